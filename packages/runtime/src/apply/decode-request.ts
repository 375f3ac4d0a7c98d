// The part of a request before mutating admission: from its body to an object with `managedFields`.
import { createForbiddenIssue, createRequiredIssue } from '../issues/builders.ts'
import { toFieldPath } from '../issues/field-path.ts'
import { checkManagedFields, METADATA_PATH } from '../metadata/check.ts'
import type { Issue } from '../model/issue.ts'
import type { Kind } from '../model/kind.ts'
import { decodeStored } from '../write/decode.ts'
import type { IssueCollector, ResourceJson } from '../write/request.ts'
import { getStrategy } from '../write/strategy-cache.ts'
import { createClientSideApplyRequest } from './client-side.ts'
import { type Convert, createObjectEndpoint, type DefaultedObject } from './endpoint.ts'
import { copyAsJson } from './read-json.ts'
import type { RequestType, WriteRequest } from './request.ts'
import { createScaleEndpoint } from './scale.ts'
import { createInvalidError, createStatusError } from './status-error.ts'
import { handleApply } from './write-apply.ts'
import { handleUpdate } from './write-update.ts'

/** A request that is ready for mutating admission. */
export interface DecodedRequest {
  readonly ok: true
  readonly kind: Kind
  readonly request: WriteRequest
  /** The parent object, also for a subresource. The caller may mutate or replace it; no manager owns such changes. */
  object: ResourceJson
  readonly old: ResourceJson | undefined
  readonly hiddenMetadata: DefaultedObject['hiddenMetadata']
  /** Holds the warnings so far. */
  readonly collector: IssueCollector
}

/** Passed by a caller that has its own storage. The `old` object of a custom kind is then not decoded or mutated. */
export interface ServerHooks {
  /** Without a converter, conversion changes only `apiVersion`. */
  readonly convert: Convert
}

/** The kind of the options object for each request type. */
const OPTIONS_KINDS: { readonly [type in RequestType]: string } = {
  create: 'CreateOptions',
  update: 'UpdateOptions',
  apply: 'PatchOptions',
  clientSideApply: 'PatchOptions',
  mergePatch: 'PatchOptions',
  jsonPatch: 'PatchOptions',
  strategicMergePatch: 'PatchOptions',
}

/** Validates the request's options, decodes or merges its body, and updates `managedFields`. */
export function decodeRequest(
  kind: Kind,
  rawRequest: WriteRequest,
  collector: IssueCollector,
  server?: ServerHooks,
): DecodedRequest {
  assertValidRequest(rawRequest)
  const strategy = getStrategy(kind)
  checkRoute(kind, rawRequest)
  checkOptions(rawRequest)
  const isOldDecoded = server !== undefined && !kind.builtIn
  const old = (
    rawRequest.old && !isOldDecoded ? decodeStored(strategy, rawRequest.old, collector) : rawRequest.old || undefined
  ) as DecodedRequest['old']
  if (rawRequest.old && !old) throw createStatusError(400, collector.issues[0]?.message as string, collector.issues)
  const request =
    rawRequest.type === 'clientSideApply'
      ? { ...rawRequest, ...createClientSideApplyRequest(kind, copyAsJson(rawRequest.body), old) }
      : rawRequest

  const objectEndpoint = createObjectEndpoint(kind, request, old, server?.convert)
  const endpoint = request.subresource === 'scale' ? createScaleEndpoint(kind, objectEndpoint, request) : objectEndpoint
  const { object: written, hiddenMetadata }: DefaultedObject =
    request.type === 'apply'
      ? handleApply(endpoint, copyAsJson(request.body), request.force === true)
      : { object: handleUpdate(endpoint, request, collector) }
  const object = endpoint.toParentObject(written)
  // The URL supplies the namespace.
  if (!strategy.isNamespaced) delete object.metadata.namespace
  else if (old?.metadata.namespace) object.metadata.namespace ||= old.metadata.namespace
  return { ok: true, kind, request, object, old, hiddenMetadata, collector }
}

/** @throws {TypeError} if the fields of the request are invalid or conflict. */
function assertValidRequest({ type, old, subresource, unknownFields = 'error' }: WriteRequest): void {
  const assertOneOf = (name: string, value: string, allowed: string[]): void => {
    if (!allowed.includes(value))
      throw new TypeError(`request.${name} must be one of ${allowed.join(', ')}; got ${value}`)
  }
  assertOneOf('type', type, Object.keys(OPTIONS_KINDS))
  assertOneOf('unknownFields', unknownFields, ['error', 'warn', 'ignore'])
  if (subresource !== undefined) assertOneOf('subresource', subresource, ['status', 'scale'])
  if (type === 'create' && old) throw new TypeError("request.old must not be set if request.type is 'create'")
  if (type === 'clientSideApply' && subresource)
    throw new TypeError("request.subresource must not be set if request.type is 'clientSideApply'")
  const canCreate = !subresource && (type === 'create' || type === 'apply' || type === 'clientSideApply')
  if (!old && !canCreate)
    throw new TypeError(
      `request.old is required for ${subresource ? `subresource '${subresource}'` : `type '${type}'`}`,
    )
}

/** Throws a 404 or 415 `StatusError` if the kind does not support the request's subresource or patch type. */
function checkRoute({ kind, subresources, builtIn }: Kind, { type, subresource }: WriteRequest): void {
  if (subresource && !subresources[subresource])
    throw createStatusError(404, `${kind} has no ${subresource} subresource`)
  if (type === 'strategicMergePatch' && !builtIn) {
    const types = 'application/json-patch+json, application/merge-patch+json, application/apply-patch+yaml'
    throw createStatusError(
      415,
      `the body of the request was in an unknown format - accepted media types include: ${types}`,
    )
  }
}

function checkOptions(request: WriteRequest): void {
  const issues = validateFieldManagerOptions(request)
  if (issues.length > 0) throw createInvalidError({ group: 'meta.k8s.io', kind: OPTIONS_KINDS[request.type] }, issues)
}

/** Returns the issues of the options `fieldManager` and `force`. */
export function validateFieldManagerOptions({
  type,
  fieldManager,
  force,
}: Pick<WriteRequest, 'type' | 'fieldManager' | 'force'>): Issue[] {
  const issues = checkManagedFields([{ operation: 'Update', manager: fieldManager }], METADATA_PATH).map((issue) => ({
    ...issue,
    ...toFieldPath(['fieldManager']),
  }))
  if (type === 'apply' && !fieldManager)
    issues.unshift(createRequiredIssue(['fieldManager'], 'is required for apply patch'))
  if (type !== 'apply' && force)
    issues.unshift(createForbiddenIssue(['force'], 'may not be specified for non-apply patch'))
  return issues
}
