// Sets of field paths: the fields that one manager owns, or that a write changed.
// The server quirks here are those of structured-merge-diff's fieldpath/serialize-pe.go.

import { formatGoJson } from '../../go/json.ts'
import { parseJson } from '../../json/exact.ts'
import { isObject } from '../../json/values.ts'
import type { JsonObject, JsonValue } from '../../model/json.ts'

/**
 * One path element in `fieldsV1` notation: `f:name` for a field or map key, `k:{"name":"a"}` for an item of a map list,
 * and `v:"a"` for a member of a set.
 */
export type PathElement = string

/** An immutable tree of path elements. No child is empty. */
export interface FieldSet {
  /** True if this node's own path is in the set, regardless of its children. */
  readonly isMember: boolean
  readonly children: ReadonlyMap<PathElement, FieldSet>
}

const STRING_OR_SHORT_EXPONENT = /"(?:[^"\\]|\\.)*"|e-(?=\d\b)/g

/** Matches the usual elements of list items, which have one plain string and so only one serialization. */
const NORMALIZED_ITEM = /^(?:v:"[\w./:-]*"|k:\{"\w+":"[\w./:-]*"\})$/

const NO_CHILDREN: ReadonlyMap<PathElement, FieldSet> = new Map()

export const EMPTY: FieldSet = { isMember: false, children: NO_CHILDREN }

/** The set that contains only the node itself. */
export const LEAF: FieldSet = { isMember: true, children: NO_CHILDREN }

/** The children of a set that is being built. Most sets have none, so the map is created with the first one. */
export type Children = Map<PathElement, FieldSet> | undefined

/** Adds `child` to `children` unless it is empty, and returns them. */
export function addChild(children: Children, element: PathElement, child: FieldSet): Children {
  return child === EMPTY ? children : (children ?? new Map()).set(element, child)
}

export function createFieldSet(isMember: boolean, children: FieldSet['children'] | undefined): FieldSet {
  if (children?.size) return { isMember, children }
  return isMember ? LEAF : EMPTY
}

/** Returns the set that contains `paths`, each a list of field names. */
export function createFieldSetFromPaths(...paths: readonly (readonly string[])[]): FieldSet {
  const addParent = (child: FieldSet, key: string): FieldSet => createFieldSet(false, new Map([[`f:${key}`, child]]))
  return unionAllSets(paths.map((keys) => keys.reduceRight(addParent, LEAF)))
}

export function getChildSet(set: FieldSet, element: PathElement): FieldSet {
  return set.children.get(element) ?? EMPTY
}

/** Returns a set whose children are those of `set`, mapped by `replace`. An unchanged set is not copied. */
export function mapChildren(
  set: FieldSet,
  isMember: boolean,
  replace: (child: FieldSet, element: PathElement) => FieldSet,
): FieldSet {
  let children: Children
  let unchangedCount = 0
  let isChanged = false
  for (const [element, child] of set.children) {
    const replacement = replace(child, element)
    if (!isChanged && replacement !== child) {
      isChanged = true
      if (unchangedCount > 0) children = new Map(set.children.entries().take(unchangedCount))
    }
    if (isChanged) children = addChild(children, element, replacement)
    else unchangedCount++
  }
  if (isChanged) return createFieldSet(isMember, children)
  return isMember === set.isMember ? set : createFieldSet(isMember, set.children)
}

export function unionSets(a: FieldSet, b: FieldSet): FieldSet {
  if (a === EMPTY || a === b) return b
  if (b === EMPTY) return a
  if (a === LEAF) return createFieldSet(true, b.children)
  const children = new Map(a.children)
  for (const [element, child] of b.children) children.set(element, unionSets(getChildSet(a, element), child))
  return { isMember: a.isMember || b.isMember, children }
}

/** Returns the union of `sets`. Unlike `unionSets` for each, it does not copy a growing result repeatedly. */
export function unionAllSets(sets: readonly FieldSet[]): FieldSet {
  if (sets.length <= 1) return sets[0] ?? EMPTY
  const half = sets.length >> 1
  return unionSets(unionAllSets(sets.slice(0, half)), unionAllSets(sets.slice(half)))
}

/** Returns true if every member of `a` is in `b`. */
export function isSubset(a: FieldSet, b: FieldSet): boolean {
  if (a === b) return true
  if (a.isMember && !b.isMember) return false
  for (const [element, child] of a.children) if (!isSubset(child, getChildSet(b, element))) return false
  return true
}

export function intersectSets(a: FieldSet, b: FieldSet): FieldSet {
  if (a === EMPTY || b === EMPTY) return EMPTY
  return mapChildren(a, a.isMember && b.isMember, (child, element) => intersectSets(child, getChildSet(b, element)))
}

/** Returns the members of `a` that are not in `b`. Descendants of a removed member are kept. */
export function subtractSets(a: FieldSet, b: FieldSet): FieldSet {
  if (a === EMPTY || b === EMPTY) return a
  return mapChildren(a, a.isMember && !b.isMember, (child, element) => subtractSets(child, getChildSet(b, element)))
}

/** Returns the members of `a` that are neither in `b` nor descendants of a member of `b`. */
export function subtractSubtrees(a: FieldSet, b: FieldSet): FieldSet {
  if (b.isMember) return EMPTY
  return b === EMPTY
    ? a
    : mapChildren(a, a.isMember, (child, element) => subtractSubtrees(child, getChildSet(b, element)))
}

/**
 * Returns the path element of a list item with the keys or value `identity`. Server quirk: an exponent has two digits.
 */
export function createItemElement(prefix: 'k:' | 'v:', identity: JsonValue): PathElement {
  const json = formatGoJson(identity)
  return (
    prefix +
    (json.includes('e-') ? json.replace(STRING_OR_SHORT_EXPONENT, (text) => (text === 'e-' ? 'e-0' : text)) : json)
  )
}

/**
 * Parses `fieldsV1` into a set.
 *
 * @throws {SyntaxError} if `fields` is malformed.
 */
export function readFieldsV1(fields: JsonValue, isRoot = true): FieldSet {
  if (!isObject(fields)) throw new SyntaxError('expected an object')
  const elements = Object.keys(fields)
  if (elements.length === 0) return isRoot ? EMPTY : LEAF
  let children: Children
  let isMember = false
  for (const element of elements) {
    if (element === '.') isMember = !isRoot
    else children = addChild(children, normalizeElement(element), readFieldsV1(fields[element] as JsonValue, false))
  }
  return createFieldSet(isMember, children)
}

/** Reserializes the JSON in `element`, which another client may have formatted differently. */
function normalizeElement(element: string): PathElement {
  if (element.startsWith('f:') || NORMALIZED_ITEM.test(element)) return element
  const prefix = element.slice(0, 2)
  if (prefix === 'k:' || prefix === 'v:') return createItemElement(prefix, parseJson(element.slice(2)) as JsonValue)
  if (element[1] !== ':') throw new SyntaxError(`missing colon: ${element}`)
  return element
}

export function writeFieldsV1({ isMember, children }: FieldSet): JsonObject {
  if (children.size === 0) return {}
  const fields: JsonObject = isMember ? { '.': {} } : {}
  for (const element of [...children.keys()].sort()) fields[element] = writeFieldsV1(children.get(element) as FieldSet)
  return fields
}
