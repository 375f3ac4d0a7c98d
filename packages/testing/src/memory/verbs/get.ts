import { createInternalError, createVersionTooLargeError, setValueAtPath } from '@crdkit/apiserver/internal'
import { formatLabelSelector, getValueAtPath, type LabelSelector, type ResourceJson } from '@crdkit/runtime/internal'
import { getScale } from '@crdkit/runtime/internal/apply'
import { createJsonResponse, type HttpResponse } from '../protocol/http.ts'
import { parseReadRevision } from '../protocol/options.ts'
import { decodeStored, requireStored, type VerbCall } from './call.ts'

export async function handleGet(call: VerbCall): Promise<HttpResponse> {
  const { state, route, served } = call
  const revision = parseReadRevision(route.query.get('resourceVersion') ?? '')
  if (revision > state.store.revision) throw createVersionTooLargeError(revision, state.store.revision)
  const object = await decodeStored(call, requireStored(call))
  const path = served.kind.subresources.scale?.specReplicasPath
  if (route.subresource === 'scale' && path && getValueAtPath(object, path) === undefined) {
    throw createInternalError(`the spec replicas field "${path}" does not exist`)
  }
  return createObjectResponse(call, 200, object)
}

/** Returns a response with `object` or, for the `scale` subresource, with its Scale. */
export function createObjectResponse(
  { route, served: { kind }, view }: VerbCall,
  code: number,
  object: ResourceJson,
): HttpResponse {
  if (route.subresource !== 'scale') return createJsonResponse(code, view.renderObject(object))
  const scale = getScale(kind, object)
  const selector = kind.builtIn && formatLabelSelector((getValueAtPath(object, 'spec.selector') ?? {}) as LabelSelector)
  return createJsonResponse(
    code,
    view.renderObject(selector ? setValueAtPath(scale, 'status.selector', selector) : scale),
  )
}
