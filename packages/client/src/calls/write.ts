import { admit, type Resource } from '@crdkit/runtime'
import type { RawRequest } from '../connection/connection.ts'
import { isStatus } from '../connection/responses.ts'
import type { NameOrObject, StoredObject } from '../types/objects.ts'
import type { ApplyOptions, FieldValidation, SaveOptions, UpdateOptions, WriteOptions } from '../types/options.ts'
import { serializeApplyBody } from './apply-body.ts'
import type { Endpoint } from './endpoint.ts'
import { assertNotMetadataOnly, assertPatchNotIgnored, type StatusSubresource, throwInvalidError } from './guards.ts'
import { isJsonSubset, isSameJson } from './same-json.ts'
import { findIssuesOfWrite } from './schema-skew.ts'
import {
  getObjectIdentity,
  mapUidMismatchToNotFound,
  mergePatchIdentity,
  type ObjectIdentity,
  writeWithVersionGuard,
} from './target.ts'
import type { PatchRequest } from './validate-patch.ts'

const JSON_PATCH = 'application/json-patch+json'
const MERGE_PATCH = 'application/merge-patch+json'
const STRATEGIC_PATCH = 'application/strategic-merge-patch+json'
const APPLY_PATCH = 'application/apply-patch+yaml'

/** Never used for an apply, which deletes the fields that its manager applied before and omits this time. */
const DEFAULT_FIELD_MANAGER = 'crdkit'

export async function createObject(endpoint: Endpoint, object: Resource, options: SaveOptions): Promise<StoredObject> {
  const { name, generateName } = object.metadata ?? {}
  const path = endpoint.getCollectionPath(options, object.metadata)
  // A review, such as a TokenReview, is not stored, so it needs no name.
  const needsName = !generateName && (endpoint.kind.verbs?.includes('get') ?? true)
  // Validates the name: it is not in this request's path, but every later call needs it as a path segment.
  if (name || needsName) endpoint.objectPath(object.metadata, options)
  if (shouldValidate(endpoint, options)) validateObject(endpoint, object, options, {})
  const response = await sendWrite(endpoint, { method: 'POST', path, body: object }, options)
  // The response to a Binding is a `Status`.
  if (isStatus(response)) return object as StoredObject
  if (!isJsonSubset(getStatus(object), response.status)) warnAboutIgnoredStatus(endpoint, object, options)
  return response
}

/** Replaces the object or its `subresource`. `old` is the stored object, if the caller has already read it. */
export async function updateObject(
  endpoint: Endpoint,
  object: Resource,
  { subresource, old }: { subresource?: StatusSubresource; old?: StoredObject },
  options: UpdateOptions,
): Promise<StoredObject> {
  const path = endpoint.objectPath(object.metadata, options, subresource)
  assertNotMetadataOnly(object)
  // The server parses an empty resourceVersion as 0, which means "no precondition".
  const isConditional = !/^0*$/.test(object.metadata.resourceVersion ?? '')
  if (!isConditional && !options.unconditional) {
    throw new TypeError(
      `${subresource ? 'updateStatus' : 'update'} requires metadata.resourceVersion, or it would erase concurrent changes. ` +
        'Pass the object that was read, use mutate or apply, or set options.unconditional',
    )
  }
  if (shouldValidate(endpoint, options)) {
    const stored = old ?? (await endpoint.send<StoredObject>({ path }, options))
    // Validated against a newer stored object, a stale object could seem invalid. The server reports it as a conflict.
    if (!isConditional || stored.metadata.resourceVersion === object.metadata.resourceVersion) {
      /** Runs `admit` on `object`, and throws a 422 Invalid error if it has issues. */
      validateObject(endpoint, object, options, { old: stored, ...(subresource && { subresource }) })
    }
  }
  const response = await sendWrite(endpoint, { method: 'PUT', path, body: object }, options)
  if (!subresource && !isSameJson(getStatus(object), response.status)) warnAboutIgnoredStatus(endpoint, object, options)
  return response
}

export async function patchObject(
  endpoint: Endpoint,
  target: NameOrObject,
  { subresource, body, isStrategic }: { subresource?: StatusSubresource; body: object; isStrategic?: boolean },
  options: SaveOptions,
): Promise<StoredObject> {
  const identity = getObjectIdentity(target)
  const path = endpoint.objectPath(identity, options, subresource)
  if (typeof body !== 'object' || body === null)
    throw new TypeError('The patch must be an object or an array of JSON patch operations')
  assertPatchNotIgnored(endpoint, body, subresource)
  if (shouldValidate(endpoint, options)) {
    const type = isStrategic ? 'strategicMergePatch' : Array.isArray(body) ? 'jsonPatch' : 'mergePatch'
    await validatePatch(endpoint, identity, { type, body, subresource }, options)
  }
  const contentType = isStrategic ? STRATEGIC_PATCH : Array.isArray(body) ? JSON_PATCH : MERGE_PATCH
  const send = (guardedBody: object): Promise<StoredObject> =>
    sendWrite(endpoint, { method: 'PATCH', path, body: guardedBody, contentType }, options)
  const { uid } = identity

  if (Array.isArray(body)) {
    const uidTests = uid ? [{ op: 'test', path: '/metadata/uid', value: uid }] : []
    return mapUidMismatchToNotFound(endpoint, identity, options, send([...uidTests, ...body]))
  }
  const metadata = (body as { metadata?: ObjectIdentity | null }).metadata ?? {}
  const sendWithMetadata = (guard: ObjectIdentity): Promise<StoredObject> =>
    send({ ...body, metadata: { ...metadata, ...guard } })
  const targetIdentity = mergePatchIdentity(identity, metadata)
  if (!targetIdentity.uid) return send(body)
  if (!subresource)
    return mapUidMismatchToNotFound(endpoint, identity, options, sendWithMetadata({ uid: targetIdentity.uid }))
  return writeWithVersionGuard(
    endpoint,
    { identity: targetIdentity, requiredVersion: metadata.resourceVersion },
    options,
    (resourceVersion) => sendWithMetadata({ resourceVersion }),
  )
}

/** Sends `body` as a merge patch, without guards or validation. */
export function sendMergePatch(
  endpoint: Endpoint,
  path: string,
  body: object,
  options: WriteOptions,
): Promise<StoredObject> {
  return sendWrite(endpoint, { method: 'PATCH', path, body, contentType: MERGE_PATCH }, options)
}

/** Sends a server-side apply. With `metadata.uid`, it neither creates the object nor changes a recreated one. */
export async function applyObject(
  endpoint: Endpoint,
  object: Resource,
  subresource: StatusSubresource,
  options: ApplyOptions,
): Promise<StoredObject> {
  const { metadata } = object
  const path = endpoint.objectPath(metadata, options, subresource)
  if (subresource && getStatus(object) === undefined)
    throw new TypeError('applyStatus requires a status; pass status: {} to release all fields of this manager')
  if (!findFieldManager(endpoint, options)) {
    throw new TypeError(
      `${subresource ? 'applyStatus' : 'apply'} requires a fieldManager that is unique to this program, because programs that ` +
        "share one delete each other's fields. Set it in the options of the connection, the client or the call",
    )
  }

  // An object that was read has managedFields, which the server rejects in an apply.
  const createBody = (resourceVersion?: string): object => ({
    ...object,
    metadata: { ...metadata, resourceVersion, managedFields: undefined },
  })
  if (shouldValidate(endpoint, options)) {
    const request = {
      type: 'apply',
      body: createBody(metadata.resourceVersion),
      subresource,
      force: options.force,
    } as const
    await validatePatch(endpoint, metadata, request, options)
  }
  const send = (resourceVersion: string | undefined): Promise<StoredObject> => {
    const body = createBody(resourceVersion)
    const query = { force: options.force || undefined }
    return sendWrite(endpoint, { method: 'PATCH', path, query, body, contentType: APPLY_PATCH }, options)
  }
  if (subresource)
    return writeWithVersionGuard(
      endpoint,
      { identity: metadata, requiredVersion: metadata.resourceVersion },
      options,
      send,
    )
  const response = await mapUidMismatchToNotFound(endpoint, metadata, options, send(metadata.resourceVersion))
  if (!isJsonSubset(getStatus(object), response.status)) warnAboutIgnoredStatus(endpoint, object, options)
  return response
}

/** Sends `request` with the query parameters of every write: `fieldManager`, `fieldValidation` and `dryRun`. */
export function sendWrite<T = StoredObject>(
  endpoint: Endpoint,
  request: RawRequest & { body: object },
  options: WriteOptions,
): Promise<T> {
  assertNotMetadataOnly(request.body)
  const query = {
    ...request.query,
    fieldManager: findFieldManager(endpoint, options) ?? DEFAULT_FIELD_MANAGER,
    fieldValidation: getFieldValidation(endpoint, options),
    dryRun: options.dryRun ? 'All' : undefined,
  }
  const body = request.contentType === APPLY_PATCH ? serializeApplyBody(request.body) : request.body
  return endpoint.send({ ...request, query, body }, options)
}

function findFieldManager(endpoint: Endpoint, options: WriteOptions): string | undefined {
  return options.fieldManager || endpoint.defaults.fieldManager || endpoint.connection.fieldManager
}

function getFieldValidation(endpoint: Endpoint, options: WriteOptions): FieldValidation {
  return options.fieldValidation ?? endpoint.defaults.fieldValidation ?? 'Strict'
}

function shouldValidate(endpoint: Endpoint, options: SaveOptions): boolean {
  return options.validate ?? endpoint.defaults.validate ?? false
}

function validateObject(
  endpoint: Endpoint,
  object: Resource,
  options: SaveOptions,
  request: { old?: Resource; subresource?: 'status' },
): void {
  const namespace = endpoint.resolveNamespace(options, object.metadata)
  const namespacedObject = { ...object, metadata: { ...object.metadata, ...(namespace && { namespace }) } }
  const kind = endpoint.validatedKind
  const issues = findIssuesOfWrite(kind, { body: namespacedObject, old: request.old }, (body) => {
    const result = admit(kind, body, { ...request, unknownFields: getUnknownFieldsMode(endpoint, options) })
    return result.ok ? [] : result.issues
  })
  if (issues.length > 0) throwInvalidError(kind, object.metadata?.name ?? '', issues)
}

async function validatePatch(
  endpoint: Endpoint,
  identity: ObjectIdentity,
  request: Omit<PatchRequest, 'fieldManager'>,
  options: SaveOptions,
): Promise<void> {
  const validationModule = await import('./validate-patch.ts')
  const settings = {
    fieldManager: findFieldManager(endpoint, options) ?? DEFAULT_FIELD_MANAGER,
    unknownFields: getUnknownFieldsMode(endpoint, options),
  }
  await validationModule.validatePatch(endpoint, identity, { ...request, ...settings }, options)
}

function getUnknownFieldsMode(endpoint: Endpoint, options: WriteOptions): 'error' | 'warn' {
  return getFieldValidation(endpoint, options) === 'Strict' ? 'error' : 'warn'
}

/** Warns if `object` has a status that the server ignored. Not an error, since exported manifests commonly have one. */
function warnAboutIgnoredStatus(endpoint: Endpoint, object: Resource, options: WriteOptions): void {
  const { kind, subresources } = endpoint.kind
  if (!subresources.status || Object.keys(getStatus(object) ?? {}).length === 0) return
  endpoint.warn(
    `create, update and apply ignore the status of a ${kind}: use updateStatus, patchStatus or applyStatus`,
    options,
  )
}

function getStatus(object: Resource): unknown {
  return (object as { status?: unknown }).status
}
