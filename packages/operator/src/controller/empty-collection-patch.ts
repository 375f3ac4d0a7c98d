// Server quirk, in structured-merge-diff's typed/remove.go: an apply that removes the last entry from a map or a list
// of a custom resource leaves a null, which the server then rejects. Every retry of that apply would fail.
import { type JsonPatchOperation, jsonPointer } from '@crdkit/client'
import { isObject } from '@crdkit/runtime/internal'
import { hasStatusReason } from '../support/errors.ts'
import type { AnyStored } from '../support/identity.ts'

/**
 * If `error` is that rejection of the body `applied`, returns a JSON patch that empties those fields of `stored`, after
 * which the apply succeeds. The null proves that no other manager has an entry there. Rethrows any other error.
 */
export function createEmptyCollectionPatch(
  error: unknown,
  applied: object,
  stored: AnyStored | undefined,
): JsonPatchOperation[] {
  const causes = hasStatusReason(error, 'Invalid') ? error.causes : []
  const nullPaths = causes
    .filter(({ message }) => message.startsWith('Invalid value: "null"'))
    .map(({ field }) => field)
  const emptyCollections = findEmptyCollections(applied, []).filter(({ path }) => nullPaths.includes(path.join('.')))
  if (!stored || emptyCollections.length === 0) throw error
  return [
    { op: 'replace', path: '/metadata/resourceVersion', value: stored.metadata.resourceVersion },
    ...emptyCollections.map(({ path, value }) => ({ op: 'replace' as const, path: jsonPointer(...path), value })),
  ]
}

/** Returns the empty maps and lists in `value`. Skips list items, whose applied and stored indexes may differ. */
function findEmptyCollections(value: unknown, path: string[]): { path: string[]; value: object }[] {
  if (Array.isArray(value)) return value.length === 0 ? [{ path, value }] : []
  if (!isObject(value)) return []
  const entries = Object.entries(value).filter(([, field]) => field !== undefined)
  if (entries.length === 0) return [{ path, value }]
  return entries.flatMap(([key, field]) => findEmptyCollections(field, [...path, key]))
}
