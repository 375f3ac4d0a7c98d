// Models a rule's reads of the object. The old and new schemas share symbolic values, so that old and new rules
// constrain the same variables. Where a default or a type differs, the new schema reads a separate value.
import { type CelValue, Double, unescapeName } from '@crdkit/cel/internal'
import {
  acceptsNull,
  getAdditionalFieldsSchema,
  getCelTypeKey,
  getFieldSchema,
  getItemSchema,
  getSchemaTypeName,
  isMapSchema,
} from '@crdkit/schema/internal/analysis'
import type { Schema } from '@crdkit/schema/internal/model'
import { ANY_KEY, ITEM, type SchemaPathSegment } from '../findings/schema-path.ts'
import {
  createKnownValue,
  enumerateValues,
  getKnownField,
  getKnownItems,
  getLongEnumMembers,
  isFieldGuaranteed,
  type KnownValue,
} from '../keywords/known-value.ts'
import { findChangesBelow, type ValueChange } from '../keywords/value-change.ts'
import { and, type BoolFormula, FALSE, not, TRUE } from './formula.ts'
import type { SymbolicState } from './symbolic-state.ts'
import { createSymbolicValue, getChildRegion, type SymbolicValue } from './symbolic-value.ts'
import {
  type Cases,
  chooseCases,
  createConstant,
  createSingleCase,
  FAILURE,
  mergeBranches,
  type ValueTerm,
} from './terms.ts'

/** The result of a lookup by name or index. */
export interface Lookup {
  readonly isPresent: BoolFormula
  /** Meaningful only where `isPresent` holds. */
  getValue(): Cases
}

const ABSENT: Lookup = { isPresent: FALSE, getValue: () => FAILURE }

const CEL_TYPES: Readonly<Record<string, string>> = { string: 'string', integer: 'int', number: 'double' }
const FORMATTED_TYPES: ReadonlyMap<string | undefined, string> = new Map([
  ['duration', 'google.protobuf.Duration'],
  ['date', 'google.protobuf.Timestamp'],
  ['date-time', 'google.protobuf.Timestamp'],
  ['byte', 'bytes'],
])

/** Returns a term for `part` under its own schema. */
export function createView(part: SymbolicValue): ValueTerm {
  return { kind: 'part', key: part.key, part, schema: part.known.node, changes: [] }
}

/** Returns a term for `part` under the new schema `schema`. `changes` are the value changes at or below it. */
export function createNewSchemaView(part: SymbolicValue, schema: Schema, changes: readonly ValueChange[]): ValueTerm {
  // A map whose null entries are resolved differently has different keys.
  const depth = isMapSchema(schema) ? 1 : 0
  const differs = changes.some(({ path, effect }) => path.length <= depth && effect !== 'recompared')
  if (differs || getCelTypeKey(schema) !== getCelTypeKey(part.known.node))
    return createUnrelatedView(part.key, schema, part.region)
  return { kind: 'part', key: changes.length > 0 ? `new(${part.key})` : part.key, part, schema, changes }
}

/** Returns a term that only `schema` constrains. Its `exists` is false, so that its unproved rules are not assumed. */
function createUnrelatedView(key: string, schema: Schema, region: SymbolicValue['region']): ValueTerm {
  return createView(createSymbolicValue(`changed(${key})`, createKnownValue(schema), FALSE, region))
}

/** Returns the cases of `view`, assuming that it is present and not null. */
export function readView(view: ValueTerm, state: SymbolicState): Cases {
  const { part, schema } = view
  if (state.depth === 0) state.readValues.add(part)
  if (schema.type === 'object' || schema.type === 'array') return createSingleCase(view)
  const { key, known } = part
  const formatted = schema.type === 'string' && FORMATTED_TYPES.get(schema.checks.format)
  // Server quirk: a rule parses such a string more strictly than the format did.
  if (formatted) return state.createOpaque('parse', [view], formatted)
  const members = encodeMembers(part, state)
  if (members) return mergeBranches(members.map(([value, when]) => [when, () => createConstant(value)]))
  return createSingleCase({ kind: 'unknown', key, known, type: CEL_TYPES[getSchemaTypeName(schema)] })
}

/** Returns each possible value of a boolean or a short enum, with the condition under which it is the value. */
export function encodeMembers(
  { key, known }: SymbolicValue,
  { table }: SymbolicState,
): [string | number | bigint | boolean, BoolFormula][] | undefined {
  if (getLongEnumMembers(known).size > 0) return undefined
  const members = [...new Set(enumerateValues(known))] as (string | number | bigint | boolean)[]
  if (members.length === 0 || members.some((member) => typeof member === 'object')) return undefined
  let isNoEarlierMember = TRUE
  return members.map((member, index) => {
    const isChosen = index === members.length - 1 ? TRUE : table.getVariable(`${key} is member ${index}`)
    const when = and(isNoEarlierMember, isChosen)
    isNoEarlierMember = and(isNoEarlierMember, not(isChosen))
    return [member, when]
  })
}

/** Looks up the field or map key `name`. Returns undefined if the result cannot be modeled. */
export function lookUpName(view: ValueTerm, name: string, state: SymbolicState): Lookup | undefined {
  const { part, schema } = view
  const key = isMapSchema(schema) ? name : unescapeName(name)
  if (schema.type !== 'object' || key === undefined || !(isMapSchema(schema) || schema.properties.has(key)))
    return undefined
  const field = getFieldSchema(schema, key) as Schema
  if (isMapSchema(schema) ? !isTypedNonNull(field) : !isTyped(field)) return undefined

  const old = getSymbolicField(part, key, state)
  const isPresent = old ? encodePresence(part, key, state) : FALSE
  const changes = getChildChanges(view, key)
  const own = changes.filter(({ path, effect }) => path.length === 0 && effect !== 'recompared')
  const readExisting = (part: SymbolicValue, nestedChanges: readonly ValueChange[]): Cases =>
    readView(createNewSchemaView(part, field, nestedChanges), state)
  if (own.length === 0) return old ? { isPresent, getValue: () => readExisting(old, changes) } : ABSENT

  const unrelated = createUnrelatedView(formatFieldKey(part, key), field, getChildRegion(part, key))
  const isOnlyDefaulted =
    own.every(({ effect }) => effect === 'appears') &&
    field.default !== undefined &&
    ![field, old?.known.node].some((node) => node?.nullable) &&
    old?.known.node.default === undefined &&
    !isMapSchema(schema) &&
    !isSetByServer(part, key)
  if (!isOnlyDefaulted)
    return { isPresent: state.table.getVariable(`has ${unrelated.key}`), getValue: () => readView(unrelated, state) }

  const fallback = getScalarDefault(field)
  const readProvided = (): Cases =>
    readExisting(
      old as SymbolicValue,
      changes.filter((change) => !own.includes(change)),
    )
  const readDefault = (): Cases => (fallback === undefined ? readView(unrelated, state) : createConstant(fallback))
  return { isPresent: TRUE, getValue: () => chooseCases(isPresent, readProvided, readDefault) }
}

/** Returns the field `key` of `parent` under the old schema, or undefined if no object can have it. */
export function getSymbolicField(parent: SymbolicValue, key: string, state: SymbolicState): SymbolicValue | undefined {
  const known = parent.fields.get(key)?.known ?? getKnownField(parent.known, key)
  if (known && !parent.fields.has(key)) {
    const exists = and(parent.exists, encodePresence(parent, key, state, known))
    parent.fields.set(key, createSymbolicValue(formatFieldKey(parent, key), known, exists, getChildRegion(parent, key)))
  }
  return parent.fields.get(key)
}

/** Returns the condition under which `parent`, if present, has a non-null field `key`. */
export function encodePresence(
  parent: SymbolicValue,
  key: string,
  state: SymbolicState,
  field = parent.fields.get(key)?.known,
): BoolFormula {
  const isCertain = isFieldGuaranteed(parent.known, key) && !acceptsNull((field as KnownValue).node)
  return isCertain && !isSetByServer(parent, key) ? TRUE : state.table.getVariable(`has ${formatFieldKey(parent, key)}`)
}

/** Returns the representative element `name` of the list or map `parent`. It exists if `when` holds. */
export function getSymbolicElement(
  parent: SymbolicValue,
  name: string,
  when: BoolFormula,
  state: SymbolicState,
): SymbolicValue {
  const { node } = parent.known
  const known =
    node.type === 'array' ? getKnownItems(parent.known) : createKnownValue(getAdditionalFieldsSchema(node) as Schema)
  const element =
    parent.elements.get(name) ??
    createSymbolicValue(`${parent.key}[${name}]`, known, and(parent.exists, when), getChildRegion(parent))
  if (state.depth === 0) parent.elements.set(name, element)
  return element
}

export function readElement(view: ValueTerm, element: SymbolicValue, state: SymbolicState): Cases {
  const isList = view.schema.type === 'array'
  const schema = isList ? getItemSchema(view.schema) : (getAdditionalFieldsSchema(view.schema) as Schema)
  const inner = createNewSchemaView(element, schema, getChildChanges(view, isList ? ITEM : ANY_KEY))
  return isTypedNonNull(schema) ? readView(inner, state) : state.createOpaque('read', [inner])
}

/** Returns true if values of `schema` have a CEL type, which is required for its own rules to run. */
export function isTyped(schema: Schema): boolean {
  const element = schema.items ?? (isMapSchema(schema) ? getAdditionalFieldsSchema(schema) : undefined)
  return schema.extensions.intOrString === true || (schema.type !== undefined && (!element || isTyped(element)))
}

/** Returns true if values of `element` always have its type. Unlike a null field, a null element is present. */
export function isTypedNonNull(element: Schema): boolean {
  return isTyped(element) && !element.nullable
}

/**
 * Returns true for `status`, which a create may drop after defaulting, and for metadata, which is decoded separately.
 */
function isSetByServer(parent: SymbolicValue, key: string): boolean {
  return parent.region === 'metadata' || (parent.region === 'root' && key === 'status')
}

function formatFieldKey(parent: SymbolicValue, key: string): string {
  return `${parent.key}.${JSON.stringify(key)}`
}

function getChildChanges({ changes }: ValueTerm, segment: SchemaPathSegment): ValueChange[] {
  return findChangesBelow(changes, segment).map((change) => ({ ...change, path: change.path.slice(1) }))
}

/** Returns the schema's default as a CEL value, if it is an unformatted scalar. */
function getScalarDefault({ type, checks, default: value }: Schema): CelValue | undefined {
  if (type === 'number') return new Double(Number(value))
  if (type === 'string') return FORMATTED_TYPES.has(checks.format) ? undefined : (value as string)
  return typeof value === 'boolean' || Number.isSafeInteger(value) ? (value as boolean | number) : undefined
}
