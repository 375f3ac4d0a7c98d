// The webhook request and response types of admission.k8s.io/v1 and apiextensions.k8s.io/v1.
import type { UnknownResource } from './kind.ts'

export type AdmissionOperation = 'CREATE' | 'UPDATE' | 'DELETE'

/** The request to an admission webhook. */
export interface AdmissionReviewRequest {
  apiVersion: 'admission.k8s.io/v1'
  kind: 'AdmissionReview'
  request: {
    uid: string
    /** The version that the hook asked for, and that the objects are in. */
    kind: { group: string; version: string; kind: string }
    resource: { group: string; version: string; resource: string }
    subResource?: string
    /** The version that the client used. */
    requestKind: { group: string; version: string; kind: string }
    requestResource: { group: string; version: string; resource: string }
    requestSubResource?: string
    name?: string
    namespace?: string
    operation: AdmissionOperation
    userInfo: { username: string; uid: string; groups: string[] }
    /** Null on a delete. */
    object: UnknownResource | null
    /** Null on a create. */
    oldObject: UnknownResource | null
    dryRun: boolean
    options: { apiVersion: 'meta.k8s.io/v1'; kind: string }
  }
}

/** The response of an admission webhook. */
export interface AdmissionReviewResponse {
  apiVersion?: string
  kind?: string
  response?: {
    /** The `uid` of the request. */
    uid: string
    allowed: boolean
    status?: { code?: number; reason?: string; message?: string; details?: object }
    /** A JSON patch, in base64. */
    patch?: string
    patchType?: string
    warnings?: readonly string[]
  }
}

/** The request to a conversion webhook. */
export interface ConversionReviewRequest {
  apiVersion: 'apiextensions.k8s.io/v1'
  kind: 'ConversionReview'
  request: { uid: string; desiredAPIVersion: string; objects: UnknownResource[] }
}

/** The response of a conversion webhook. */
export interface ConversionReviewResponse {
  apiVersion?: string
  kind?: string
  response?: {
    /** The `uid` of the request. */
    uid: string
    result: { status: string; message?: string }
    convertedObjects?: readonly object[]
  }
}
