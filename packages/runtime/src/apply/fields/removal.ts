// Converts a value to a field set, and removes a field set from a value.
// The server quirks here are those of structured-merge-diff's typed/tofieldset.go and typed/remove.go.
import { isObject, setOwn } from '../../json/values.ts'
import type { JsonObject, JsonValue } from '../../model/json.ts'
import {
  addChild,
  type Children,
  createFieldSet,
  EMPTY,
  type FieldSet,
  getChildSet,
  LEAF,
  mapChildren,
} from './field-set.ts'
import { isEmptyContainer, type MergeSchema, toListOrEmpty, toObjectOrEmpty } from './merge-schema.ts'

/**
 * Returns the fields that a manager owns by applying `value`: its leaves, list items and undeclared keys.
 * Server quirk: a declared object is a member only if it is empty or null, and an empty set or map list never is.
 */
export function toFieldSet(schema: MergeSchema, value: JsonValue, isMember = false): FieldSet {
  const atomKind = schema.getAtomKind(value)
  if (schema.isAtomic(atomKind)) return LEAF
  let children: Children
  if (atomKind === 'list') {
    for (const item of toListOrEmpty(value)) {
      const element = schema.getItemElement(item)
      // Several items with the same key count as one leaf.
      children = addChild(children, element, children?.has(element) ? LEAF : toFieldSet(schema.items, item, true))
    }
  } else if (isObject(value)) {
    for (const key of Object.keys(value)) {
      const child = value[key] as JsonValue
      const field = schema.getField(key)
      const isOwned = !field.isDeclared || isNullOrEmptyObject(child)
      children = addChild(children, field.element, toFieldSet(field.schema, child, isOwned))
    }
  }
  return createFieldSet(isMember, children)
}

function isNullOrEmptyObject(value: JsonValue): boolean {
  return value === null || (isObject(value) && Object.keys(value).length === 0)
}

/** Returns `set` plus every declared field that has a descendant in it. */
export function addParentFields(schema: MergeSchema, set: FieldSet, isMember = set.isMember): FieldSet {
  if (set === LEAF) return set
  return mapChildren(set, isMember, (child, element) => {
    if (child === LEAF) return child
    const childSchema = schema.getChildSchema(element)
    const isDeclared = element.startsWith('f:') && schema.hasProperty(element.slice(2))
    return childSchema ? addParentFields(childSchema, child, child.isMember || isDeclared) : child
  })
}

/** Returns `value` without the members of `removed`. Server quirk: a container that becomes empty becomes null. */
export function removeFields(schema: MergeSchema, value: JsonValue, removed: FieldSet): JsonValue {
  const atomKind = schema.getAtomKind(value)
  if (removed === EMPTY || atomKind === 'scalar') return value
  if (schema.isAtomic(atomKind)) return null
  const kept =
    atomKind === 'map'
      ? removeFromObject(schema, toObjectOrEmpty(value), removed)
      : removeFromList(schema, toListOrEmpty(value), removed)
  return isEmptyContainer(kept) ? null : kept
}

function removeFromObject(schema: MergeSchema, object: JsonObject, removed: FieldSet): JsonObject {
  const kept: JsonObject = {}
  for (const key of Object.keys(object)) {
    const field = schema.getField(key)
    const childSet = getChildSet(removed, field.element)
    if (!childSet.isMember) setOwn(kept, key, removeFields(field.schema, object[key] as JsonValue, childSet))
  }
  return kept
}

function removeFromList(schema: MergeSchema, list: JsonValue[], removed: FieldSet): JsonValue[] {
  const kept: JsonValue[] = []
  for (const item of list) {
    const childSet = getChildSet(removed, schema.getItemElement(item))
    if (!childSet.isMember) kept.push(removeFields(schema.items, item, childSet))
  }
  return kept
}

/** Adapts `set` to a changed `schema`: a manager of part of a value that has become atomic owns the whole value. */
export function reconcileWithSchema(schema: MergeSchema, set: FieldSet): FieldSet {
  if (set.children.size === 0) return set
  const atomKind = schema.getAtomKind(null)
  if (atomKind !== 'scalar' && schema.isAtomic(atomKind)) return LEAF
  return mapChildren(set, set.isMember, (child, element) => {
    const childSchema = child !== LEAF && schema.getChildSchema(element)
    return childSchema ? reconcileWithSchema(childSchema, child) : child
  })
}
