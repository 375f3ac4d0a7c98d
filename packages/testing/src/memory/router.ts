// Dispatches a request to the handler of its verb, or responds with the routing error.

import {
  createBadRequestError,
  createIdentifier,
  createMethodNotAllowedError,
  createNotFoundError,
  createNotImplementedError,
  createStatusDetails,
  createUnknownPathError,
  formatQualifiedName,
  type ServedKind,
  StatusError,
  toStatusError,
} from '@crdkit/apiserver/internal'
import { pathSegmentName, quoteGoString } from '@crdkit/runtime/internal'
import { assertAuthorized, getRequestUser } from './access.ts'
import { handleNonResourceRequest } from './discovery/discovery.ts'
import { MAX_BODY_BYTES } from './protocol/body.ts'
import {
  createJsonResponse,
  createTextResponse,
  formatWarningHeader,
  type HttpRequest,
  type HttpResponse,
} from './protocol/http.ts'
import { assertValidTimeout } from './protocol/options.ts'
import type { ResourceRoute, Verb } from './protocol/route.ts'
import type { ServerState } from './state.ts'
import { OPERATION_SUBRESOURCES } from './subresources/table.ts'
import type { VerbCall } from './verbs/call.ts'
import { handleDelete, handleDeleteCollection } from './verbs/delete.ts'
import { handleGet } from './verbs/get.ts'
import { handleList } from './verbs/list.ts'
import { handleReview } from './verbs/review.ts'
import { handleWatch } from './verbs/watch.ts'
import { handleCreate, handlePatch, handleUpdate } from './verbs/write.ts'
import { negotiateResponseKind } from './views/accept.ts'
import { createResponseView } from './views/view.ts'

const VERB_HANDLERS: { readonly [verb in Verb]: (call: VerbCall) => Promise<HttpResponse> } = {
  get: handleGet,
  list: handleList,
  watch: handleWatch,
  create: handleCreate,
  update: handleUpdate,
  patch: handlePatch,
  delete: handleDelete,
  deletecollection: handleDeleteCollection,
}

/** The subresources of built-in kinds that get a 501. Most need a node, a proxy or a signer. */
const UNIMPLEMENTED_SUBRESOURCES = /^(approval|attach|binding|ephemeralcontainers|exec|portforward|proxy|resize)$/

/** Returns the response to `request`; an error becomes a `Status`. `route` is `undefined` for a non-resource path. */
export async function dispatchRequest(
  state: ServerState,
  request: HttpRequest,
  route: ResourceRoute | undefined,
  auditAnnotations = new Map<string, string>(),
): Promise<HttpResponse> {
  const warnings: string[] = []
  let response: HttpResponse | undefined
  try {
    response = route
      ? await callVerbHandler(state, request, route, { warnings, auditAnnotations })
      : await handleNonResourceRequest(state.registry, request)
  } catch (error) {
    response = createErrorResponse(toStatusError(error))
  }
  response ??= createTextResponse(404, '404 page not found\n')
  if (warnings.length > 0) response.headers.warning = formatWarningHeader(warnings)
  return response
}

export function createErrorResponse({ status }: StatusError): HttpResponse {
  const response = createJsonResponse(status.code, status)
  const seconds = status.details?.retryAfterSeconds
  if (seconds !== undefined) response.headers['retry-after'] = String(seconds)
  return response
}

function callVerbHandler(
  state: ServerState,
  request: HttpRequest,
  route: ResourceRoute,
  { warnings, auditAnnotations }: Pick<VerbCall, 'warnings' | 'auditAnnotations'>,
): Promise<HttpResponse> | undefined {
  const user = getRequestUser(request)
  assertAuthorized(state.reader, user, route)
  const served = state.registry.find(route)
  if (!served || !isInScope(served, route)) {
    if (served?.kind.builtIn && !route.namespace && !route.name) throw createMethodNotAllowedError()
    if (state.registry.builtIn.hasGroup(route.group)) throw createUnknownPathError()
    return undefined
  }
  assertValidTimeout(route.query)
  // A custom kind warns before its subresource is resolved. A built-in kind does not warn for a subresource.
  if (served.deprecationWarning && !(served.kind.builtIn && route.subresource)) warnings.push(served.deprecationWarning)
  if (served.kind.builtIn && request.method === 'HEAD') throw createMethodNotAllowedError()
  const operation = OPERATION_SUBRESOURCES.find(
    ({ collection, name }) => collection === served.collection && name === route.subresource,
  )
  if (operation && operation.verb !== route.verb) throw createMethodNotAllowedError()
  const verb = operation?.verb ?? requireSupportedVerb(served, route)
  const [nameError] = pathSegmentName(route.name, false)
  if (nameError) throw createBadRequestError(`Name parameter invalid: ${quoteGoString(route.name)}: ${nameError}`)
  if (Buffer.byteLength(request.body) > MAX_BODY_BYTES) {
    throw new StatusError(413, 'RequestEntityTooLarge', `Request entity too large: limit is ${MAX_BODY_BYTES}`)
  }
  const view = createResponseView(
    operation ? undefined : negotiateResponseKind(request.headers.accept, served.kind, verb),
    served.kind,
    route.query,
    state.now,
  )
  const isStored = served.kind.verbs?.includes('watch') ?? true
  const handle = operation?.handle ?? (isStored ? VERB_HANDLERS[verb] : handleReview)
  return handle({ state, request, route, served, view, user, warnings, auditAnnotations })
}

/** Returns true if `namespace` is valid for the scope of `kind`. Only lists and watches can span namespaces. */
function isInScope({ kind }: ServedKind, { namespace, verb }: ResourceRoute): boolean {
  return kind.scope === 'Cluster' ? namespace === '' : namespace !== '' || verb === 'list' || verb === 'watch'
}

/**
 * Returns `verb`.
 *
 * @throws {StatusError} if `kind` does not have `subresource`, or does not support `verb` at this path.
 */
function requireSupportedVerb({ kind, collection }: ServedKind, { verb, name, subresource }: ResourceRoute): Verb {
  const isFinalize = collection === 'namespaces' && subresource === 'finalize'
  const isKnown = subresource === 'status' || subresource === 'scale' ? kind.subresources[subresource] : isFinalize
  if (subresource && !isKnown) {
    if (!kind.builtIn) throw createNotFoundError(createIdentifier(kind, name))
    throw UNIMPLEMENTED_SUBRESOURCES.test(subresource)
      ? createNotImplementedError(`${kind.plural}/${subresource}`)
      : createUnknownPathError()
  }

  const verbs = isFinalize ? ['update'] : subresource ? ['get', 'patch', 'update'] : kind.verbs
  const needsName = verb === 'update' || verb === 'patch'
  const identifier = createIdentifier(kind)
  if (kind.builtIn && (!verb || !verbs?.includes(verb) || (name ? verb === 'create' : needsName))) {
    throw createMethodNotAllowedError()
  }
  if (!verb || verbs?.includes(verb) === false) {
    const message = `${verb ?? ''} is not supported on resources of kind "${formatQualifiedName(identifier)}"`
    throw new StatusError(405, 'MethodNotAllowed', message, createStatusDetails(identifier))
  }
  if (needsName && !name) throw createBadRequestError('name must be provided')
  return verb
}
