// Applies the `JSONPatch{…}` list of a mutation. The server quirks here are those of apiserver's
// pkg/admission/plugin/policy/mutating/patch/json_patch.go, and the messages are those of evanphx/json-patch.
import { CelError, type CelResult, PatchPanic, toJsonPatch } from '@crdkit/cel/internal/policy'
import type { JsonObject, JsonValue, KubernetesVersion } from '@crdkit/runtime'
import { getOwn, isObject, quoteGoString, type ResourceJson } from '@crdkit/runtime/internal'
import { applyJsonPatch, createUnknownFieldIssues, PatchError } from '@crdkit/runtime/internal/apply'
import { setMetadata } from '../../json.ts'
import { createInternalError } from '../../status.ts'
import { type ObjectType, toSerializedObject } from './versioned-object.ts'

/**
 * Returns `object` with `patch` applied and with defaults, or the error of the mutation. A failed `test` discards the
 * whole patch, and is no error.
 *
 * @throws {StatusError} if the result cannot be decoded or the server would crash, whatever the `failurePolicy`.
 */
export function applyPolicyJsonPatch(
  type: ObjectType,
  object: ResourceJson,
  patch: CelResult,
  version: KubernetesVersion,
): ResourceJson | CelError {
  const operations = toJsonPatch(patch, version)
  if (operations instanceof PatchPanic) throw createInternalError(operations.message)
  if (operations instanceof CelError) return operations
  const document = toSerializedObject(type, object)
  let patched: JsonValue
  try {
    patched = applyJsonPatch(document, operations.map(failNullTest))
  } catch (error) {
    if (!(error instanceof PatchError)) throw error
    if (error.operationIndex === undefined) return new CelError(`JSON Patch: ${error.message}`)
    const before = applyJsonPatch(document, operations.slice(0, error.operationIndex))
    const cause = describeFailure(before, operations[error.operationIndex] as JsonObject)
    return cause === undefined ? object : new CelError(`JSON Patch: ${cause}`)
  }
  const { value, malformed, unknownFields } = type.decode(patched)
  if (!isObject(value)) throw createInternalError('the patched document is not an object')
  if (type.isBuiltIn && malformed[0]) throw createInternalError(malformed[0].message)
  if (type.isBuiltIn && unknownFields.length > 0) {
    const messages = createUnknownFieldIssues(unknownFields).map(({ message }) => message)
    throw createInternalError(`strict decoding error: ${messages.join(', ')}`)
  }
  // A custom resource loses its unknown fields instead, and each field of its metadata that has a malformed value.
  const malformedFields = malformed.flatMap(({ path: [root, field] }) =>
    root === 'metadata' ? [[field, undefined]] : [],
  )
  return setMetadata(value as ResourceJson, Object.fromEntries(malformedFields))
}

/** Server quirk: unlike in a PATCH request, a `test` for null fails even on an absent key. No JSON value equals NaN. */
function failNullTest(operation: JsonObject): JsonObject {
  return operation.op === 'test' && operation.value === null ? { ...operation, value: Number.NaN } : operation
}

/** Returns the server's error for an `operation` that fails on `document`, or undefined if it is a `test` of another value. */
function describeFailure(document: JsonValue, operation: JsonObject): string | undefined {
  const { op, path, from } = operation as { op: string; path: string; from?: string }
  if (op === 'move' || op === 'copy') return describeTransferFailure(document, op, from, path)
  if (!['add', 'remove', 'replace', 'test'].includes(op)) return `Unexpected kind: ${op}`
  if (op === 'test' && path === '') return undefined
  const location = findLocation(document, path)
  if (!location) {
    const text = op === 'add' || op === 'remove' ? `"${path}"` : path
    return `${op} operation does not apply: ${op === 'test' ? '' : 'doc '}is missing path: ${text}: missing value`
  }
  if (op === 'replace') return `replace operation does not apply: doc is missing key: ${path}: missing value`
  const cause = findKeyError(location, op)
  return cause && `error in ${op} for path: '${path}': ${cause}`
}

function describeTransferFailure(document: JsonValue, op: string, from: string | undefined, path: string): string {
  if (from === undefined) return `${op} operation failed to decode from: operation, missing from field: missing value`
  const source = findLocation(document, from)
  if (!source) return `${op} operation does not apply: doc is missing from path: ${from}: missing value`
  const sourceError = findKeyError(source, op === 'move' ? 'remove' : 'test')
  if (sourceError)
    return `error in ${op} for ${op === 'move' ? `path: '${source.key}'` : `from: '${from}'`}: ${sourceError}`
  const remaining = op === 'move' ? applyJsonPatch(document as JsonObject, [{ op: 'remove', path: from }]) : document
  const target = findLocation(remaining, path)
  if (!target) return `${op} operation does not apply: doc is missing destination path: ${path}: missing value`
  const cause = findKeyError(target, 'add') ?? 'the accumulated size increase from copy exceeds the limit'
  return op === 'move'
    ? `error in move for path: '${path}': ${cause}`
    : `error while adding value during copy: ${cause}`
}

/** The last segment of a JSON pointer, and the list or object that it is looked up in. */
interface Location {
  readonly parent: JsonValue[] | JsonObject
  readonly key: string
}

function findLocation(document: JsonValue, pointer: string): Location | undefined {
  const keys = pointer
    .split('/')
    .slice(1)
    .map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'))
  const key = keys.pop()
  const parent = keys.reduce<JsonValue | undefined>((value, segment) => {
    if (Array.isArray(value)) return isInteger(segment) ? value.at(Number(segment)) : undefined
    return isObject(value) ? getOwn(value, segment) : undefined
  }, document)
  return key !== undefined && typeof parent === 'object' && parent !== null ? { parent, key } : undefined
}

function findKeyError({ parent, key }: Location, op: string): string | undefined {
  if (!Array.isArray(parent))
    return op === 'remove' && !Object.hasOwn(parent, key)
      ? `Unable to remove nonexistent key: ${key}: missing value`
      : undefined
  if (!isInteger(key)) {
    const cause = `strconv.Atoi: parsing ${quoteGoString(key)}: invalid syntax`
    return op === 'add' ? `value was not a proper array index: '${key}': ${cause}` : cause
  }
  const [index, indexCount] = [Number(key), parent.length + (op === 'add' ? 1 : 0)]
  return index >= -indexCount && index < indexCount
    ? undefined
    : `Unable to access invalid index: ${index}: invalid index referenced`
}

function isInteger(text: string): boolean {
  return /^[+-]?\d+$/.test(text)
}
