// Compares two values that conform to a merge schema.
import { deepEqual, getOwn } from '../../json/values.ts'
import type { JsonValue } from '../../model/json.ts'
import {
  addChild,
  type Children,
  createFieldSet,
  EMPTY,
  type FieldSet,
  LEAF,
  type PathElement,
  unionSets,
} from './field-set.ts'
import { type AtomKind, groupItems, type MergeSchema, toObjectOrEmpty } from './merge-schema.ts'

/** The fields that a write changes. A container is included only if it is added or removed. */
export interface FieldChanges {
  /** Added or modified. */
  readonly written: FieldSet
  readonly removed: FieldSet
}

type OptionalValue = JsonValue | undefined

const NO_CHANGES: FieldChanges = { written: EMPTY, removed: EMPTY }
const WRITTEN: FieldChanges = { written: LEAF, removed: EMPTY }
const REMOVED: FieldChanges = { written: EMPTY, removed: LEAF }

/** Returns the fields that differ between `before` and `after`. An undefined value is an absent one. */
export function compareValues(schema: MergeSchema, before: OptionalValue, after: OptionalValue): FieldChanges {
  if (before === after) return NO_CHANGES
  if (before === undefined)
    return mergeChanges(WRITTEN, compareAsAtomKind(schema.getAtomKind(after as JsonValue), schema, before, after))
  const atomKind = schema.getAtomKind(before)
  const changes = compareAsAtomKind(atomKind, schema, before, after)
  if (after === undefined) return mergeChanges(REMOVED, changes)
  // Under an untyped node a scalar can replace a map: the map's fields are removed, and the node itself is written.
  const atomKindAfter = schema.getAtomKind(after)
  return atomKindAfter === atomKind
    ? changes
    : mergeChanges(changes, compareAsAtomKind(atomKindAfter, schema, before, after))
}

function compareAsAtomKind(
  atomKind: AtomKind,
  schema: MergeSchema,
  before: OptionalValue,
  after: OptionalValue,
): FieldChanges {
  const changes = schema.isAtomic(atomKind)
    ? undefined
    : (atomKind === 'map' ? compareFields : compareItems)(schema, before, after)
  if (changes) return changes
  if (after === undefined) return REMOVED
  return deepEqual(before, after) ? NO_CHANGES : WRITTEN
}

/** Collects the changes of the children of one container. */
class ChangeCollector {
  #written: Children
  #removed: Children
  #hasChildren = false

  add(element: PathElement, { written, removed }: FieldChanges): void {
    this.#hasChildren = true
    this.#written = addChild(this.#written, element, written)
    this.#removed = addChild(this.#removed, element, removed)
  }

  /** Returns undefined if the container has no children, before or after the write. */
  getChanges(): FieldChanges | undefined {
    if (!(this.#written || this.#removed)) return this.#hasChildren ? NO_CHANGES : undefined
    return { written: createFieldSet(false, this.#written), removed: createFieldSet(false, this.#removed) }
  }
}

function compareFields(schema: MergeSchema, before: OptionalValue, after: OptionalValue): FieldChanges | undefined {
  const old = toObjectOrEmpty(before)
  const next = toObjectOrEmpty(after)
  const collector = new ChangeCollector()
  for (const key of Object.keys(next)) {
    const field = schema.getField(key)
    collector.add(field.element, compareValues(field.schema, getOwn(old, key), next[key]))
  }
  for (const key of Object.keys(old)) {
    if (Object.hasOwn(next, key)) continue
    const field = schema.getField(key)
    collector.add(field.element, compareValues(field.schema, old[key], undefined))
  }
  return collector.getChanges()
}

function compareItems(schema: MergeSchema, before: OptionalValue, after: OptionalValue): FieldChanges | undefined {
  // Comparing is several times cheaper than computing the path elements of the items.
  if (deepEqual(before, after)) return NO_CHANGES
  const old = groupItems(schema, before)
  const next = groupItems(schema, after)
  const collector = new ChangeCollector()
  for (const [element, items] of old)
    collector.add(element, compareGroups(schema.items, items, next.get(element) ?? []))
  for (const [element, items] of next)
    if (!old.has(element)) collector.add(element, compareGroups(schema.items, [], items))
  return collector.getChanges()
}

/** Compares the items that have one key. Several items with the same key count as one leaf. */
function compareGroups(schema: MergeSchema, before: JsonValue[], after: JsonValue[]): FieldChanges {
  if (before.length > 1 && after.length > 1) return deepEqual(before, after) ? NO_CHANGES : WRITTEN
  if (before.length > 1) return mergeChanges(REMOVED, compareValues(schema, undefined, after[0]))
  if (after.length > 1) return mergeChanges(WRITTEN, compareValues(schema, before[0], undefined))
  return compareValues(schema, before[0], after[0])
}

function mergeChanges(a: FieldChanges, b: FieldChanges): FieldChanges {
  return a === b ? a : { written: unionSets(a.written, b.written), removed: unionSets(a.removed, b.removed) }
}
