// Calls one admission hook, and interprets its response as k8s.io/apiserver's pkg/admission/plugin/webhook does.

import { randomUUID } from 'node:crypto'
import { type AdmissionRequest, createInternalError, StatusError } from '@crdkit/apiserver/internal'
import type { JsonObject, JsonValue, Kind, UnknownResource } from '@crdkit/runtime'
import {
  type AdmissionReviewRequest,
  type AdmissionReviewResponse,
  getErrorMessage,
  parseJson,
  type ResourceJson,
  stringifyJson,
} from '@crdkit/runtime/internal'
import { applyJsonPatch } from '@crdkit/runtime/internal/apply'
import { type AdmissionHook, callHook } from './hook.ts'

type HookResponse = NonNullable<AdmissionReviewResponse['response']>

const OPTIONS_KINDS = { CREATE: 'CreateOptions', UPDATE: 'UpdateOptions', DELETE: 'DeleteOptions' }

/**
 * Calls `hook` with `admission`, whose objects must be in the version of `hook.kind`. Returns the patched object, or
 * `undefined` if the response has no patch.
 *
 * @throws {StatusError} if the hook denies the write, or fails.
 */
export async function callAdmissionHook(
  hook: AdmissionHook,
  admission: AdmissionRequest,
): Promise<JsonValue | undefined> {
  const name = stringifyJson(hook.name ?? `${hook.type}.${hook.kind.plural}`)
  try {
    const response = await callHook(hook, createAdmissionReview(hook.kind, admission))
    if (response.patch && hook.type === 'validating')
      throw new Error('validating webhook may not return response.patch')
    if (response.patch && response.patchType !== 'JSONPatch') throw new Error('response.patchType must be JSONPatch')
    admission.warnings.push(...(response.warnings ?? []))
    if (!response.allowed) throw createDenialError(name, response)
    const patch = response.patch ? (parseJson(Buffer.from(response.patch, 'base64').toString()) as JsonObject[]) : []
    if (patch.length === 0) return undefined
    if (!admission.object)
      throw new Error('it attempted to modify the object, which is not supported for this operation')
    return applyJsonPatch(admission.object, patch)
  } catch (error) {
    throw error instanceof StatusError
      ? error
      : createInternalError(`failed calling webhook ${name}: ${getErrorMessage(error)}`)
  }
}

function createAdmissionReview(
  { group, version, kind, plural }: Kind,
  admission: AdmissionRequest,
): AdmissionReviewRequest {
  const { object = null, old = null, dryRun, operation } = admission
  const { name, namespace } = ((object ?? old) as ResourceJson).metadata
  const subresource = admission.subresource || undefined
  const request: AdmissionReviewRequest['request'] = {
    uid: randomUUID(),
    kind: { group, version, kind },
    resource: { group, version, resource: plural },
    subResource: subresource,
    requestKind: { group, version: admission.served.kind.version, kind },
    requestResource: { group, version: admission.served.kind.version, resource: plural },
    requestSubResource: subresource,
    name,
    namespace,
    operation,
    userInfo: admission.user as AdmissionReviewRequest['request']['userInfo'],
    object: object as UnknownResource | null,
    oldObject: old as UnknownResource | null,
    dryRun,
    options: { apiVersion: 'meta.k8s.io/v1', kind: OPTIONS_KINDS[operation], ...admission.options },
  }
  return { apiVersion: 'admission.k8s.io/v1', kind: 'AdmissionReview', request }
}

function createDenialError(
  name: string,
  { status: { code = 0, reason, message, details } = {} }: HookResponse,
): StatusError {
  const explanation = message || reason
  const fullMessage = `admission webhook ${name} denied the request${explanation ? `: ${explanation}` : ' without explanation'}`
  return new StatusError(Math.max(code, 400), reason, fullMessage, details)
}
