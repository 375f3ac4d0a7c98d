// POST, PUT and PATCH: from the HTTP request to the write handler.
// The server quirks here are those of update.go and patch.go in k8s.io/apiserver's pkg/endpoints/handlers.

import {
  ADMISSION_GROUP,
  createBadRequestError,
  createIdentifier,
  createInvalidError,
  createNotFoundError,
  createUnsupportedMediaTypeError,
  handleWrite,
  loadPolicyModule,
  runAsync,
  StatusError,
  type WriteResult,
} from '@crdkit/apiserver/internal'
import type { JsonValue } from '@crdkit/runtime'
import type { WriteRequest } from '@crdkit/runtime/apply'
import { createInvalidIssue as invalidValue, type ResourceJson } from '@crdkit/runtime/internal'
import {
  assertPatchTestsCanPass,
  getMediaType,
  type ParsedBody,
  parseJsonBody,
  parseRequestBody,
  parseYamlBody,
} from '../protocol/body.ts'
import type { HttpResponse } from '../protocol/http.ts'
import { parseWriteOptions, type WriteParameters } from '../protocol/options.ts'
import { createWriteContext, decodeStored, findStored, requireStored, type VerbCall } from './call.ts'
import { createObjectResponse } from './get.ts'
import { saveNewObject, saveUpdatedObject } from './save.ts'

const PATCH_TYPES = new Map<string, WriteRequest['type']>([
  ['application/json-patch+json', 'jsonPatch'],
  ['application/merge-patch+json', 'mergePatch'],
  ['application/apply-patch+yaml', 'apply'],
  ['application/strategic-merge-patch+json', 'strategicMergePatch'],
])

interface ParsedWrite {
  readonly type: WriteRequest['type']
  readonly body: JsonValue
  readonly options: WriteParameters
}

export async function handleCreate(call: VerbCall): Promise<HttpResponse> {
  const options = parseWriteOptions('create', call.route.query, call.request)
  const body = validateBody(call, await parseRequestBody(call.request), options)
  const result = await runWrite(call, { type: 'create', body, options })
  return createObjectResponse(call, 201, (await saveNewObject(call, result, options.dryRun)) as ResourceJson)
}

export async function handleUpdate(call: VerbCall): Promise<HttpResponse> {
  const options = parseWriteOptions('update', call.route.query, call.request)
  const body = validateBody(call, await parseRequestBody(call.request), options)
  return writeByName(call, { type: 'update', body, options })
}

export async function handlePatch(call: VerbCall): Promise<HttpResponse> {
  const { request, route, served } = call
  const type = PATCH_TYPES.get(getMediaType(request))
  if (!type && served.kind.builtIn)
    throw new StatusError(415, 'UnsupportedMediaType', '415: Unsupported Media Type', {})
  if (!type || (type === 'strategicMergePatch' && !served.kind.builtIn)) {
    throw createUnsupportedMediaTypeError([...PATCH_TYPES.keys()].slice(0, -1))
  }
  const options = parseWriteOptions(type, route.query, request)
  if (type !== 'apply') requireStored(call)
  const body =
    type === 'apply' ? await parseYamlBody(request.body) : parseJsonBody(request.body, 'error decoding patch')
  if (type === 'jsonPatch') assertPatchTestsCanPass(request.body, body.value)
  return writeByName(call, { type, body: validateBody(call, body, options), options })
}

/** Writes to the object that the URL names. Retries if a concurrent write changes it while a hook is running. */
async function writeByName(call: VerbCall, write: ParsedWrite): Promise<HttpResponse> {
  for (;;) {
    const stored = findStored(call)
    const result = await (stored
      ? runWrite(call, write, await decodeStored(call, stored))
      : createMissingObject(call, write))
    const { dryRun } = write.options
    const saved = await (stored ? saveUpdatedObject(call, result, stored, dryRun) : saveNewObject(call, result, dryRun))
    if (saved) return createObjectResponse(call, stored ? 200 : 201, saved)
  }
}

/**
 * Runs a write to an absent object as a create. Throws a 404 unless it is an apply, or a PUT of certain built-in kinds.
 */
function createMissingObject(call: VerbCall, write: ParsedWrite): Promise<WriteResult> {
  const { route, served } = call
  const isPut = write.type === 'update' && route.subresource !== 'scale'
  const createError = (): Error => createNotFoundError(createIdentifier(served.kind, route.name))
  if (!isPut && (write.type !== 'apply' || route.subresource)) throw createError()
  return runWrite(call, { ...write, type: isPut ? 'create' : 'apply' }, undefined, ({ metadata }) => {
    // Server quirk: the body of a PUT is decoded before the object is looked up.
    if (isPut && (route.subresource || !served.traits.isCreatedByUpdate)) throw createError()
    delete metadata.resourceVersion
  })
}

/** Runs the write handler. `onDecoded` may reject or change the object before admission. */
async function runWrite(
  call: VerbCall,
  { type, body, options: { dryRun, ...options } }: ParsedWrite,
  old?: ResourceJson,
  onDecoded?: (object: ResourceJson) => void,
): Promise<WriteResult> {
  const { route, state } = call
  if (route.group === ADMISSION_GROUP) state.policyModule ??= await loadPolicyModule()
  const subresource: WriteRequest['subresource'] =
    old && (route.subresource === 'status' || route.subresource === 'scale') ? route.subresource : undefined
  const checkUrl = (object: ResourceJson): void => {
    matchObjectToUrl(call, object)
    onDecoded?.(object)
  }
  const request = { ...options, type, body, old, subresource, now: new Date(state.now()) }
  return runAsync(handleWrite({ ...createWriteContext(call, dryRun), checkUrl }, request))
}

/** Sets `metadata.namespace` from the URL, and rejects a name or a namespace that differs from the URL's. */
export function matchObjectToUrl({ route }: VerbCall, { metadata }: ResourceJson): void {
  if (metadata.namespace && metadata.namespace !== route.namespace) {
    throw createBadRequestError('the namespace of the provided object does not match the namespace sent on the request')
  }
  if (route.namespace) metadata.namespace = route.namespace
  if (route.verb !== 'create' && metadata.name !== route.name) {
    throw createBadRequestError(
      metadata.name
        ? `the name of the object (${metadata.name}) does not match the name on the URL (${route.name})`
        : `the name of the object (${route.name} based on URL) was undeterminable: name must be provided`,
    )
  }
}

/**
 * Returns the value of a body. Its duplicate keys are an error, warnings or ignored, as `options.unknownFields` says.
 */
function validateBody(
  { served, request, warnings }: VerbCall,
  { value, duplicates }: ParsedBody,
  options: WriteParameters,
): JsonValue {
  if (duplicates.length > 0 && options.unknownFields === 'error') {
    const { kind, version } = served.kind
    const cause = `strict decoding error: ${duplicates.join(', ')}`
    if (request.method === 'PATCH' && PATCH_TYPES.get(getMediaType(request)) !== 'apply') {
      throw createInvalidError({ name: '', group: '', kind: '' }, [invalidValue(['patch'], request.body, cause)])
    }
    throw createBadRequestError(`${kind} in version "${version}" cannot be handled as a ${kind}: ${cause}`)
  }
  if (options.unknownFields === 'warn') warnings.push(...duplicates)
  // Go decodes `null` as an empty struct.
  return served.kind.builtIn && request.method !== 'PATCH' ? (value ?? {}) : value
}
