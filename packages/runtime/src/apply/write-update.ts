// Handles a create, a PUT or a patch up to mutating admission.
// The server quirks here are those of apimachinery's pkg/util/managedfields/internal/fieldmanager.go.
import { formatGoJson, formatGoValue } from '../go/json.ts'
import { quoteGoString } from '../go/text.ts'
import { createBadRequestIssue, createInvalidIssue } from '../issues/builders.ts'
import { getExplanation } from '../issues/explain.ts'
import { deepEqual, isObject } from '../json/values.ts'
import { dedupeOwnerReferences } from '../metadata/owners.ts'
import type { Issue } from '../model/issue.ts'
import type { JsonObject, JsonValue } from '../model/json.ts'
import type { ManagedFieldsEntry } from '../model/meta.ts'
import { applyJsonPatch } from '../patch/json-patch.ts'
import { applyMergePatch } from '../patch/merge-patch.ts'
import { applyStrategicPatch } from '../patch/strategic.ts'
import { decodeBody } from '../write/decode.ts'
import { IssueCollector, type ResourceJson } from '../write/request.ts'
import { replaceManagedFields, toFieldManagerInput, type WriteEndpoint } from './endpoint.ts'
import { TypedValidationError } from './managers/context.ts'
import { decodeManagedFields, encodeManagedFields } from './managers/entries.ts'
import { trackUpdate } from './managers/update.ts'
import { copyAsJson } from './read-json.ts'
import type { WriteRequest } from './request.ts'
import { createInvalidError, createStatusError, type StatusError } from './status-error.ts'

/** Returns the decoded body, or the patched live object, with updated `managedFields`. */
export function handleUpdate(endpoint: WriteEndpoint, request: WriteRequest, collector: IssueCollector): ResourceJson {
  const { type, body, unknownFields = 'error' } = request
  const isPatch = type !== 'create' && type !== 'update'
  const patch = isPatch ? copyAsJson(body) : null
  const sent = isPatch ? applyPatch(endpoint, type, patch) : body

  const decodeCollector = new IssueCollector()
  const options = { unknownFields: unknownFields === 'error' ? 'error' : 'warn' } as const
  const object = decodeBody(endpoint.strategy, sent, options, decodeCollector)?.value
  if (object && endpoint.isBuiltIn && object.kind !== endpoint.strategy.kind) {
    decodeCollector.reject('request', [createBadRequestIssue(['kind'], `the kind in the data is ${object.kind}`)])
  }
  if (!object || decodeCollector.issues.length > 0) {
    if (isPatch && !endpoint.isBuiltIn) assertSameVersion(endpoint, sent as ResourceJson)
    if (!isPatch) throw createDecodingError(endpoint, decodeCollector.issues)
    const patchText = type === 'strategicMergePatch' ? formatGoValue(patch) : formatGoJson(sent as JsonValue)
    const cause = createInvalidIssue(['patch'], patchText, formatDecodingIssues(decodeCollector.issues))
    throw createInvalidError({ group: '', kind: '' }, [cause], decodeCollector.issues)
  }
  if (unknownFields === 'warn') collector.warn(decodeCollector.warnings)
  if (!isPatch && object.metadata.ownerReferences) collector.warn(dedupeOwnerReferences(object.metadata))
  if (type === 'create') {
    delete object.metadata.deletionTimestamp
    delete object.metadata.deletionGracePeriodSeconds
  }
  return replaceManagedFields(object, computeManagedFields(endpoint, object, sent))
}

function applyPatch(
  { live, fieldManagerContext: context }: WriteEndpoint,
  type: WriteRequest['type'],
  patch: JsonValue,
): JsonValue {
  const object = live as JsonObject
  if (patch === null && type !== 'mergePatch') return object
  if (type === 'jsonPatch') {
    if (Array.isArray(patch) && patch.every(isObject)) return applyJsonPatch(object, patch)
    throw createStatusError(400, 'error decoding patch: a JSON patch must be a list of operations')
  }
  if (!isObject(patch)) throw createStatusError(400, 'error decoding patch: a merge patch must be an object')
  return type === 'mergePatch' ? applyMergePatch(object, patch) : applyStrategicPatch(context.schema, object, patch)
}

/**
 * Throws if `patched` has another `apiVersion`. For a custom resource that is a validation error, not a decoding one.
 */
function assertSameVersion({ strategy }: WriteEndpoint, patched: ResourceJson | null): void {
  const apiVersion = patched?.apiVersion
  if (typeof apiVersion !== 'string' || apiVersion === strategy.apiVersion || strategy.kind === 'Scale') return
  const objectRef = { group: apiVersion.split('/').at(-2) ?? '', kind: strategy.kind, name: patched?.metadata?.name }
  throw createInvalidError(objectRef, [
    createInvalidIssue(['apiVersion'], apiVersion, `must be ${strategy.apiVersion}`),
  ])
}

/**
 * Returns true if `managedFields` is `[{}]`. Server quirk: `[]` resets too, but decoding a custom resource drops it.
 */
function isManagedFieldsReset({ isBuiltIn }: WriteEndpoint, sent: unknown, decoded: ResourceJson): boolean {
  if (deepEqual(decoded.metadata.managedFields as JsonValue, [{}])) return true
  return isBuiltIn && deepEqual((sent as Partial<ResourceJson>).metadata?.managedFields as JsonValue, [])
}

/** Returns the `managedFields` of `object` after the update, which replace those in the request. */
function computeManagedFields(endpoint: WriteEndpoint, object: ResourceJson, body: unknown): ManagedFieldsEntry[] {
  const { live, fieldManagerContext: context } = endpoint
  const sent = decodeManagedFields(object.metadata.managedFields)
  const usesSentEntries = !context.subresource && (sent.length > 0 || isManagedFieldsReset(endpoint, body, object))
  const entries = usesSentEntries ? sent : decodeManagedFields(live?.metadata.managedFields)
  // An object without entries gets none until its first apply.
  if (live && entries.length === 0) return []
  try {
    return encodeManagedFields(
      trackUpdate(context, entries, toFieldManagerInput(endpoint, live), toFieldManagerInput(endpoint, object, body)),
    )
  } catch (error) {
    // Server quirk: if field management fails, the update succeeds and all entries are dropped.
    if (error instanceof TypedValidationError) return []
    throw error
  }
}

function createDecodingError({ strategy: { kind, apiVersion } }: WriteEndpoint, issues: Issue[]): StatusError {
  const [{ path, message }] = issues as [Issue]
  if (path[0] === 'apiVersion') return createStatusError(400, message, issues)
  const version = quoteGoString(apiVersion.slice(apiVersion.indexOf('/') + 1))
  return createStatusError(
    400,
    `${kind} in version ${version} cannot be handled as a ${kind}: ${formatDecodingIssues(issues)}`,
    issues,
  )
}

function formatDecodingIssues(issues: Issue[]): string {
  const [first] = issues as [Issue]
  if (getExplanation(first)?.check !== 'unknownField') return first.message
  return `strict decoding error: ${issues.map(({ message }) => message).join(', ')}`
}
