import type { Path } from '../model/issue.ts'
import type { JsonValue } from '../model/json.ts'
import { getOwn, isObject } from './values.ts'

/** Returns the segments of a dotted field path such as `spec.replicas` or `.spec.replicas`. */
export function splitFieldPath(path: string): string[] {
  return path.split('.').filter(Boolean)
}

/** Returns the value of `root` at `path`, a list of segments or a dotted field path. Inherited keys are ignored. */
export function getValueAtPath(root: unknown, path: Readonly<Path> | string): JsonValue | undefined {
  let value = root as JsonValue | undefined
  for (const segment of typeof path === 'string' ? splitFieldPath(path) : path) {
    if (Array.isArray(value)) value = typeof segment === 'number' ? value[segment] : undefined
    else value = isObject(value) ? getOwn(value, String(segment)) : undefined
  }
  return value
}
