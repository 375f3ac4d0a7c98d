import type { Kind } from '@crdkit/runtime'
import { type AdmissionOperation, isObject, type LabelSelector, parseJson } from '@crdkit/runtime/internal'
import { formatGroupResource } from '../support/identity.ts'

/** Which writes the API server sends to a webhook, and how often. */
export interface AdmissionMatching {
  /** Matches the labels of a namespaced object's namespace. */
  namespaceSelector?: LabelSelector | undefined
  /** Matches the labels of the new or the old object. */
  objectSelector?: LabelSelector | undefined
  /** CEL expressions over `object`, `oldObject`, `request` and `authorizer`, which must all be true. */
  matchConditions?: readonly { name: string; expression: string }[] | undefined
  /** With `IfNeeded`, a mutator is called again if the object was changed after its first call. Default: `Never`. */
  reinvocationPolicy?: 'Never' | 'IfNeeded' | undefined
}

/** The settings of an admission webhook in its webhook configuration. */
export interface AdmissionSettings {
  name: string
  operations: readonly AdmissionOperation[]
  failurePolicy: 'Fail' | 'Ignore'
  timeoutSeconds: number
  sideEffects: 'None' | 'NoneOnDryRun'
  matching: AdmissionMatching
}

interface WebhookBase {
  kind: Kind
  path: string
  /** Returns the JSON of the response to the review in `body`. */
  handleReview(body: string): Promise<string>
}

export interface AdmissionWebhook extends WebhookBase, AdmissionSettings {
  type: 'validating' | 'mutating'
}

export interface ConversionWebhook extends WebhookBase {
  type: 'conversion'
}

/** One endpoint, independent of its transport: HTTPS or the in-memory API server. */
export type Webhook = AdmissionWebhook | ConversionWebhook

/** The request body is not a valid review, so it gets an HTTP error instead of a review response. */
export class MalformedReviewError extends Error {}

export function formatWebhookPath(verb: string, kind: Kind, ...rest: string[]): string {
  return ['', verb, formatGroupResource(kind), ...rest].join('/')
}

/** Parses `body` as a review of `type`, and returns its `request`. */
export function parseReviewRequest(body: string, type: { apiVersion: string; kind: string }): { uid: string } {
  let review: unknown
  try {
    review = parseJson(body)
  } catch {
    // The parser's message would quote the body, which may hold a Secret.
    throw new MalformedReviewError('The body is not JSON')
  }
  if (!isObject(review) || review.apiVersion !== type.apiVersion || review.kind !== type.kind) {
    throw new MalformedReviewError(`Expected an object of kind ${type.kind} and apiVersion ${type.apiVersion}`)
  }
  const { request } = review
  if (!isObject(request) || typeof request.uid !== 'string' || !request.uid) {
    throw new MalformedReviewError('The review has no request.uid')
  }
  return request as { uid: string }
}
