// The server may be newer than the schema from which a kind was generated. The stored object then shows what else the
// server accepts, and the option `validate` must not reject a write for keeping that.
import { admit, type Issue, type Kind } from '@crdkit/runtime'
import { getDescriptor, getExplanation, getOwn, isObject, type SchemaNode } from '@crdkit/runtime/internal'
import type { JsonPatchOperation } from '../types/patches.ts'

type FieldPath = Readonly<Issue['path']>

/**
 * Returns the issues of a write, without those that the stored object `old` has too. `admitBody` returns the issues of
 * a body: an object, a merge patch, or a JSON patch, which is an array. `body` is not modified.
 */
export function findIssuesOfWrite(
  kind: Kind,
  { body, old }: { body: unknown; old: unknown },
  admitBody: (body: unknown) => Issue[],
): Issue[] {
  const issues = admitBody(body)
  if (issues.length === 0 || !old) return issues

  const { schema } = getDescriptor(kind)
  const storedIssues = getIssues(admit(kind, old, { stored: true }))
  const newerFields = new Set(
    storedIssues
      .filter((issue) => getExplanation(issue)?.check === 'unknownField')
      .map(({ path }) => getSchemaPath(schema, path)),
  )
  const isNewerField = (path: FieldPath): boolean => newerFields.has(getSchemaPath(schema, path))

  // Without its newer fields an object can violate any constraint, such as "exactly one volume source". For an object
  // that has none, only the issues of a no-op update are ignored, such as a newer enum value of a built-in kind.
  const hasNewerFields = newerFields.size > 0
  const ignoredIssues = hasNewerFields ? storedIssues : getIssues(admit(kind, old, { old }))
  const getIssueKey = ({ path, reason, message }: Issue): string => `${getSchemaPath(schema, path)}${reason} ${message}`
  const ignoredKeys = new Set(ignoredIssues.map(getIssueKey))
  const remainingIssues = hasNewerFields ? admitBody(omitFromBody(body, isNewerField)) : issues
  return remainingIssues.filter((issue) => !ignoredKeys.has(getIssueKey(issue)))
}

function getIssues(result: { ok: true } | { ok: false; issues: Issue[] }): Issue[] {
  return result.ok ? [] : result.issues
}

/** Returns `path` as a string that is equal for all items of a list and all values of a map. */
function getSchemaPath(root: SchemaNode, path: FieldPath): string {
  let node: SchemaNode | undefined = root
  const segments = path.map((segment) => {
    const property: SchemaNode | undefined = node?.properties && getOwn(node.properties, String(segment))
    const element = node?.items ?? node?.additionalProperties
    node = property ?? (typeof element === 'object' ? element : undefined)
    // The lists in `metadata` have no schema node.
    return !property && (element || /^(\d+|-)$/.test(String(segment))) ? null : segment
  })
  return JSON.stringify(segments)
}

function omitFromBody(body: unknown, isOmitted: (path: FieldPath) => boolean): unknown {
  if (!Array.isArray(body)) return omitFields(body, [], isOmitted)
  const isInOmittedField = (pointer: string | undefined): boolean =>
    parsePointer(pointer).some((_, index, path) => isOmitted(path.slice(0, index + 1)))
  return (body as (JsonPatchOperation & { from?: string; value?: unknown })[])
    .filter(({ path, from }) => !isInOmittedField(path) && !isInOmittedField(from))
    .map((operation) => ({ ...operation, value: omitFields(operation.value, parsePointer(operation.path), isOmitted) }))
}

/** Returns a copy of `value`, which is at `path`, without the fields that match `isOmitted`. */
function omitFields(value: unknown, path: FieldPath, isOmitted: (path: FieldPath) => boolean): unknown {
  if (Array.isArray(value)) return value.map((item, index) => omitFields(item, [...path, index], isOmitted))
  if (!isObject(value) || typeof value.toJSON === 'function') return value
  return Object.fromEntries(
    Object.entries(value)
      .filter(([key]) => !isOmitted([...path, key]))
      .map(([key, child]) => [key, omitFields(child, [...path, key], isOmitted)]),
  )
}

function parsePointer(pointer = ''): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'))
}
