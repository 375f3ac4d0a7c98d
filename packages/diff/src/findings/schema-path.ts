/** Every item of a list. */
export const ITEM: unique symbol = Symbol('item')

/** Every key of an object that the schema does not name. */
export const ANY_KEY: unique symbol = Symbol('any key')

export type SchemaPathSegment = string | typeof ITEM | typeof ANY_KEY

/** The path of a schema node. It matches any number of values in an object. */
export type SchemaPath = readonly SchemaPathSegment[]

/** Formats `path` as `spec.ports[*].name`, `spec.limits.*` or `spec["a.b"]`. The root is `(root)`. */
export function formatSchemaPath(path: SchemaPath): string {
  return path.length === 0 ? '(root)' : path.map(formatSegment).join('').replace(/^\./, '')
}

function formatSegment(segment: SchemaPathSegment): string {
  if (segment === ITEM) return '[*]'
  if (segment === ANY_KEY) return '.*'
  return /^[\w$-]+$/.test(segment) ? `.${segment}` : `[${JSON.stringify(segment)}]`
}

/** Returns true if the segments `a` and `b` can select the same value. */
export function canSegmentsOverlap(a: SchemaPathSegment, b: SchemaPathSegment): boolean {
  return a === b || (a === ANY_KEY && b !== ITEM) || (b === ANY_KEY && a !== ITEM)
}
