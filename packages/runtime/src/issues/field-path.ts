import type { Issue, Path } from '../model/issue.ts'

/** The location of an issue: the `path` to the value, and the `field` string that the server reports. */
export type FieldPath = Pick<Issue, 'field' | 'path'>

/** Prints a path as `spec.nodes[0].name`, and the root as `<nil>`, as the server does. */
export function formatPath(path: Readonly<Path>): string {
  if (path.length === 0) return '<nil>'
  return path
    .map((segment, index) => (typeof segment === 'number' ? `[${segment}]` : index ? `.${segment}` : segment))
    .join('')
}

/** Returns the `FieldPath` of a `path` whose string segments are all field names. */
export function toFieldPath(path: Readonly<Path>): FieldPath {
  return { field: formatPath(path), path: [...path] }
}

/** Returns `parent` extended by `segments`. */
export function extendFieldPath(parent: FieldPath, ...segments: Path): FieldPath {
  const path = [...parent.path, ...segments]
  return { field: formatPath(parent.path.length > 0 ? [parent.field, ...segments] : segments), path }
}
