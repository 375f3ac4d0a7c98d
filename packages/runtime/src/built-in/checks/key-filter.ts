// A Pod has about 300 checks, and most concern fields that a given object lacks. This rules those out by the keys that
// occur anywhere in the object. It is safe because it can only err towards running a check.
import { forEachField } from '../../json/values.ts'
import type { Check } from '../../model/check.ts'
import type { JsonValue } from '../../model/json.ts'
import { parseSelector } from './selector.ts'

/** Groups of keys. A check has no effect on an object unless the object has a key of every group. */
export type KeyFilter = readonly (readonly string[])[]

/** The keys of a check that cannot have an effect unless one of its `forbidden` or `atMostOne` fields is set. */
const PRESENCE_KEYS = /^(forbidden|atMostOne|for|when|on|since|until|gate|withoutGate|warning|message|reason|at|field)$/

/** A condition that is false unless the captured field is set. */
const PRESENCE_CONDITION = /^has\([\w.]+\.(\w+)\)($| && [^|?]+$)/

/** Returns the filter of a check or a gated field. The most selective group is usually the first. */
export function createKeyFilter(check: Check): KeyFilter {
  const groups = parseSelector(check.for).filter((segment) => typeof segment !== 'string')
  const fields = [...(check.forbidden ?? []), ...(check.atMostOne ?? [])]
  if (fields.length > 0 && Object.keys(check).every((key) => PRESENCE_KEYS.test(key))) groups.push(fields)
  const conditionField = PRESENCE_CONDITION.exec(check.when ?? '')?.[1]
  if (conditionField) groups.push([conditionField])
  return groups.reverse()
}

/** Adds the keys of all objects in `value` to `keys`, and returns it. */
export function collectKeys(value: JsonValue | undefined, keys = new Set<string>()): Set<string> {
  if (typeof value !== 'object' || value === null) return keys
  if (Array.isArray(value)) for (const item of value) collectKeys(item, keys)
  else forEachField(value, (child, key) => collectKeys(child, keys.add(key)))
  return keys
}

export function matchesKeyFilter(filter: KeyFilter, keys: ReadonlySet<string>): boolean {
  return filter.every((group) => group.some((key) => keys.has(key)))
}
