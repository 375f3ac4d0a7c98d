// Server quirk: it reads the numbers in stored `fieldsV1` keys as float64 (structured-merge-diff's
// fieldpath/serialize-pe.go). So it writes a list key beyond 2^53 back rounded, and that key still selects its item.
import { getOwn } from '../../json/values.ts'
import type { JsonValue } from '../../model/json.ts'
import { createItemElement, EMPTY, type FieldSet, type PathElement, unionSets } from './field-set.ts'
import { groupItems, type MergeSchema, toObjectOrEmpty } from './merge-schema.ts'

/** 2^53 has 16 digits. */
const LONG_INTEGER = /:-?\d{16}/

/** Returns `set` with each rounded list key replaced by the exact key of the item of `value` that it selects. */
export function restoreIntegerKeys(schema: MergeSchema, set: FieldSet, value: JsonValue): FieldSet {
  return hasLongInteger(set) ? restoreKeys(schema, set, value) : set
}

function hasLongInteger({ children }: FieldSet): boolean {
  for (const [element, child] of children) {
    if ((!element.startsWith('f:') && LONG_INTEGER.test(element)) || hasLongInteger(child)) return true
  }
  return false
}

function restoreKeys(schema: MergeSchema | undefined, set: FieldSet, value: JsonValue | undefined): FieldSet {
  if (!schema || value === undefined || set.children.size === 0) return set
  const items = groupItems(schema, value)
  const exactElements = new Map(items.keys().map((element) => [roundElement(element), element]))
  const children = new Map<PathElement, FieldSet>()
  for (const [stored, child] of set.children) {
    const element = items.has(stored) ? stored : (exactElements.get(stored) ?? stored)
    const childValue = element.startsWith('f:')
      ? getOwn(toObjectOrEmpty(value), element.slice(2))
      : items.get(element)?.[0]
    children.set(
      element,
      unionSets(children.get(element) ?? EMPTY, restoreKeys(schema.getChildSchema(element), child, childValue)),
    )
  }
  return { isMember: set.isMember, children }
}

function roundElement(element: PathElement): PathElement {
  return createItemElement(element.startsWith('k:') ? 'k:' : 'v:', JSON.parse(element.slice(2)))
}
