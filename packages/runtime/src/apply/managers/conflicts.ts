// Formats the conflicts of an apply as the server does.
import { compareCodePoints, quoteGoString } from '../../go/text.ts'
import { createIssue } from '../../issues/builders.ts'
import type { FieldPath } from '../../issues/field-path.ts'
import { getOwn } from '../../json/values.ts'
import type { Issue } from '../../model/issue.ts'
import type { JsonObject, JsonValue } from '../../model/json.ts'
import { type FieldSet, getChildSet, type PathElement } from '../fields/field-set.ts'
import { formatPathElement, sortPathElements } from '../fields/format.ts'
import { type MergeSchema, toListOrEmpty, toObjectOrEmpty } from '../fields/merge-schema.ts'
import { formatManagerId, type ManagerEntry } from './entries.ts'

/** The index of each item in the lists of the applied object. Many managers may have conflicts in one list. */
type ItemIndexes = Map<JsonValue | undefined, Map<PathElement | undefined, number>>

/** Returns one issue for each conflicting field, with a path into `applied`, and the message of the 409 response. */
export function describeConflicts(
  conflicts: readonly ManagerEntry[],
  schema: MergeSchema,
  applied: JsonObject,
): { issues: Issue[]; message: string } {
  const indexesByList: ItemIndexes = new Map()
  const groups = conflicts
    .toSorted((a, b) => compareCodePoints(formatManagerId(a), formatManagerId(b)))
    .map((entry) => ({
      manager: formatManager(entry),
      fieldPaths: [...listFieldPaths(entry.fields, schema, applied, { field: '', path: [] }, indexesByList)],
    }))
  const issues = groups.flatMap(({ manager, fieldPaths }) =>
    fieldPaths.map((fieldPath) => createIssue(fieldPath, 'FieldManagerConflict', `conflict with ${manager}`)),
  )
  const [first] = issues
  if (first && issues.length === 1) {
    return { issues, message: `Apply failed with 1 conflict: ${first.message}: ${first.field}` }
  }
  const lines = groups.flatMap(({ manager, fieldPaths }) => [
    `conflicts with ${manager}:`,
    ...fieldPaths.map(({ field }) => `- ${field}`),
  ])
  return { issues, message: `Apply failed with ${issues.length} conflicts: ${lines.join('\n')}` }
}

function formatManager({ manager, operation, apiVersion, subresource }: ManagerEntry): string {
  const name = subresource
    ? `${quoteGoString(manager)} with subresource ${quoteGoString(subresource)}`
    : quoteGoString(manager)
  return operation === 'Update' ? `${name} using ${apiVersion}` : name
}

/** Yields the paths of the members of `set` in the server's order: direct children first, then their descendants. */
function* listFieldPaths(
  set: FieldSet,
  schema: MergeSchema | undefined,
  value: JsonValue | undefined,
  parentPath: FieldPath,
  indexesByList: ItemIndexes,
): Generator<FieldPath> {
  if (set.children.size === 0) return
  const indexes = indexesByList.getOrInsertComputed(
    value,
    () => new Map(toListOrEmpty(value).map((item, index) => [schema?.getItemElement(item), index])),
  )
  const children = sortPathElements([...set.children.keys()]).map((element) => {
    const child = getChildSet(set, element)
    const key = element.startsWith('f:') ? element.slice(2) : indexes.get(element)
    const fieldPath = {
      field: parentPath.field + formatPathElement(element, { wasStored: true }),
      path: key === undefined ? parentPath.path : [...parentPath.path, key],
    }
    const childValue = typeof key === 'string' ? getOwn(toObjectOrEmpty(value), key) : toListOrEmpty(value)[key ?? -1]
    return { element, child, fieldPath, childValue }
  })
  for (const { child, fieldPath } of children) if (child.isMember) yield fieldPath
  for (const { element, child, fieldPath, childValue } of children) {
    yield* listFieldPaths(child, schema?.getChildSchema(element), childValue, fieldPath, indexesByList)
  }
}
