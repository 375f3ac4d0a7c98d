import type { FieldPath } from '../issues/field-path.ts'
import type { Path } from '../model/issue.ts'
import type { JsonObject, JsonValue } from '../model/json.ts'
import type { SchemaPlan } from './plan.ts'

/** Called for each visited value. `path` is reused, so copy it to keep it. */
export type Visitor = (plan: SchemaPlan, value: JsonValue, path: Readonly<Path>) => void

/** Calls `visitor` for every object and list in `value` that has a schema, in pre-order. */
export function visitContainers(
  plan: SchemaPlan | undefined,
  value: JsonValue,
  visitor: Visitor,
  path: Path = [],
): void {
  if (!plan || typeof value !== 'object' || value === null) return
  visitor(plan, value, path)
  const keys = Array.isArray(value) ? undefined : Object.keys(value)
  for (let index = 0; index < (keys ?? (value as JsonValue[])).length; index++) {
    const segment = keys ? (keys[index] as string) : index
    const child = (value as JsonObject)[segment] as JsonValue
    if (typeof child !== 'object') continue
    path.push(segment)
    visitContainers(typeof segment === 'number' ? plan.items : plan.getField(segment), child, visitor, path)
    path.pop()
  }
}

/**
 * Returns the `FieldPath` of `path` as the server's non-schema checks format it: a field as `a.b`, a map key as `a[b]`.
 */
export function resolveFieldPath(root: SchemaPlan, path: Readonly<Path>): FieldPath {
  let plan: SchemaPlan | undefined = root
  let field = ''
  for (const segment of path) {
    const isMapKey = typeof segment === 'string' && plan?.values && !plan.getProperty(segment)
    if (typeof segment === 'number' || segment === '' || isMapKey) field += `[${segment}]`
    else field += field ? `.${segment}` : segment
    plan = typeof segment === 'number' ? plan?.items : plan?.getField(segment)
  }
  return { field: field || '<nil>', path: [...path] }
}
