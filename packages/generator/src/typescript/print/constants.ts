// Names the schema nodes and patterns of one API version, so that a descriptor's constants match its type names.

import type { Pattern, SchemaNode } from '@crdkit/runtime/internal'
import { isQuantityPattern } from '@crdkit/schema/internal/model'
import { splitWords } from '../names/words.ts'
import type { KindTypes, NamedType, TypeExpression } from '../types/model.ts'
import { PROTOTYPE_KEYS } from './literals.ts'

/** A schema node or pattern that is declared once and referred to by name. */
export interface Constant {
  readonly name: string
  readonly type: 'SchemaNode' | 'Pattern'
  readonly value: SchemaNode | Pattern
  /** One kind, or two of those that use it. */
  readonly kinds: readonly string[]
}

/** The first occurrence of a node. */
interface Origin {
  /** The enclosing type's name. */
  readonly owner: string
  readonly key: string
  readonly type: TypeExpression | undefined
}

/** A distinct node or pattern, and how the kinds use it. */
interface Usage {
  readonly value: SchemaNode | Pattern
  readonly origin: Origin
  readonly kinds: string[]
  references: number
  /** The name of its type. If it has several, the shortest, which is usually the most general. */
  typeName: string | undefined
  /** True under a key such as `constructor`, where the compiler would type a literal as the inherited method. */
  needsAnnotation: boolean
}

const PLAIN_KEYWORDS = new Set(
  'type format items additionalProperties intOrString anyOf pattern preserveUnknownFields mapType'.split(' '),
)

/** Returns the constants for the schemas in `roots`, in dependency order. No name is in `reservedNames`. */
export function planConstants(
  roots: readonly (readonly [KindTypes, SchemaNode])[],
  reservedNames: ReadonlySet<string>,
): Constant[] {
  const usages = new Map<object, Usage>()
  for (const [{ crd, type }, schema] of roots) {
    recordUsage(schema, { owner: '', key: type.name, type: { form: 'named', type } }, crd.names.kind, usages, 2)
  }
  const declared = [...usages.values()].filter(needsConstant)
  const preferred = assignShortNames(declared, reservedNames)
  const used = new Set([...reservedNames, ...preferred.values()])
  return declared.map((usage) => {
    const { value, kinds, origin } = usage
    const name =
      preferred.get(usage) ?? reserveConstantName(createIdentifier(`${origin.owner} ${origin.key}`, value), used)
    return { name, type: isPattern(value) ? 'Pattern' : 'SchemaNode', value, kinds }
  })
}

/**
 * Returns the short names of the `usages` that get one. A type can have several nodes, as when one field has a default.
 * The most referenced node then gets the type's name, so that a new variant renames nothing. A name derived from a key
 * goes to no node if several share it, because it would not distinguish them.
 */
function assignShortNames(usages: readonly Usage[], reservedNames: ReadonlySet<string>): Map<Usage, string> {
  const names = new Map<Usage, string>()
  for (const [name, competing] of Map.groupBy(usages, getShortName)) {
    const eligible = competing.length === 1 ? competing : competing.filter(({ typeName }) => typeName !== undefined)
    const [selected] = eligible.toSorted((a, b) => b.references - a.references || countKeywords(a) - countKeywords(b))
    if (selected && !reservedNames.has(name)) names.set(selected, name)
  }
  return names
}

function countKeywords({ value }: Usage): number {
  return Object.keys(value).length
}

/** Adds `preferredName` to `used`, with a number if it is in use, and returns it. These names are not public. */
function reserveConstantName(preferredName: string, used: Set<string>): string {
  let name = preferredName
  for (let number = 2; used.has(name); number++) name = `${preferredName}$${number}`
  used.add(name)
  return name
}

/**
 * Records a usage of `value` in `usages`, and adds `count` to its references. Its children are visited the first time,
 * and again, uncounted, when a second kind uses it, because they must then move to the shared file with it.
 */
function recordUsage(
  value: SchemaNode | Pattern,
  origin: Origin,
  kind: string,
  usages: Map<object, Usage>,
  count: number,
): void {
  const existing = usages.get(value)
  const needsAnnotation = PROTOTYPE_KEYS.has(origin.key)
  const typeName = isPattern(value) ? undefined : formatTypeName(origin.type)
  if (existing) {
    existing.references += count
    existing.typeName = getShorterName(existing.typeName, typeName)
    existing.needsAnnotation ||= needsAnnotation
    if (existing.kinds.length > 1 || existing.kinds[0] === kind) return
    existing.kinds.push(kind)
  }
  if (!isPattern(value))
    forEachChild(value, origin, (child, childOrigin) => recordUsage(child, childOrigin, kind, usages, existing ? 0 : 1))
  if (!existing) usages.set(value, { value, origin, kinds: [kind], references: count, typeName, needsAnnotation })
}

function getShorterName(a: string | undefined, b: string | undefined): string | undefined {
  return a === undefined || (b !== undefined && b.length < a.length) ? b : a
}

function forEachChild(
  node: SchemaNode,
  origin: Origin,
  visitChild: (child: SchemaNode | Pattern, childOrigin: Origin) => void,
): void {
  const { properties, items, additionalProperties, allOf, anyOf, oneOf, not, pattern, rules } = node
  const type = resolveAliases(origin.type)
  if (properties) {
    const named = getNamedType(type)
    const fieldTypes = getFieldTypes(named)
    const owner = named?.name ?? `${origin.owner} ${origin.key}`
    for (const [key, field] of Object.entries(properties)) visitChild(field, { owner, key, type: fieldTypes.get(key) })
  }
  const { owner, key } = origin
  const element = items ?? additionalProperties
  if (typeof element === 'object') {
    visitChild(element, { owner, key: `${key} item`, type: type && 'of' in type ? type.of : undefined })
  }
  if (allOf ?? anyOf ?? oneOf ?? not) {
    const childOrigin = { owner, key: `${key} branch`, type: undefined }
    for (const branch of [allOf, anyOf, oneOf, not].flat()) if (branch) visitChild(branch, childOrigin)
  }
  if (pattern) visitChild(pattern, origin)
  if (rules) for (const { patterns = [] } of rules) for (const member of patterns) visitChild(member, origin)
}

function getNamedType(type: TypeExpression | undefined): NamedType | undefined {
  return type?.form === 'named' ? type.type : undefined
}

function resolveAliases(type: TypeExpression | undefined): TypeExpression | undefined {
  if (type?.form === 'nullable') return resolveAliases(type.of)
  return type?.form === 'named' && type.type.body.form === 'alias' ? resolveAliases(type.type.body.type) : type
}

function getFieldTypes(type: NamedType | undefined): Map<string, TypeExpression> {
  return new Map(type?.body.form === 'object' ? type.body.fields.map((field) => [field.name, field.type]) : [])
}

function needsConstant({ value, origin, references, needsAnnotation }: Usage): boolean {
  if (isPattern(value) || needsAnnotation) return true
  // An object has a constant even if it is used once. That keeps the code flat, and a second use then moves nothing.
  if (value.properties && origin.type) return true
  if (references === 1) return false
  // A branch of a combinator has no declared type, and is more readable inline.
  if (!origin.type) return value.type !== undefined && getPlainName(value) !== undefined
  // A short node such as `{ type: 'boolean', default: false }` stays inline, where it is clearer than a name.
  const isShort = Object.keys(value).length <= 3 && Object.values(value).every((member) => typeof member !== 'object')
  return !isShort || getPlainName(value) !== undefined
}

function getShortName({ value, origin: { key }, typeName }: Usage): string {
  if (isPattern(value)) return createIdentifier(isQuantityPattern(value.source) ? 'quantity' : key, value)
  return createIdentifier(getPlainName(value) ?? typeName ?? key, value)
}

/** Returns a name such as `Port list` if `type` is a declared type, or a list or map of one. */
function formatTypeName(type: TypeExpression | undefined): string | undefined {
  if (type?.form === 'named') return type.type.name
  if (!type || !('of' in type)) return undefined
  const inner = formatTypeName(type.of)
  return inner && `${inner} ${{ array: 'list', map: 'map', nullable: 'or null' }[type.form]}`
}

/** Returns a name such as `string list` if `node` has only type keywords. Such nodes are shared by unrelated fields. */
function getPlainName(node: SchemaNode): string | undefined {
  if (!Object.keys(node).every((keyword) => PLAIN_KEYWORDS.has(keyword))) return undefined
  const { type, format, items, additionalProperties, intOrString, anyOf, pattern, preserveUnknownFields } = node
  if (anyOf && !intOrString) return undefined
  if (pattern) return intOrString && isQuantityPattern(pattern.source) ? 'quantity' : undefined
  if (intOrString) return anyOf ? 'int or string' : 'bare int or string'
  const element = items ?? additionalProperties
  const atomic = node.mapType ?? ''
  if (typeof element !== 'object') return `${atomic} ${preserveUnknownFields ? 'any' : ''} ${format ?? type ?? 'value'}`
  const inner = getPlainName(element)
  return inner && `${atomic} ${inner} ${items ? 'list' : 'map'}`
}

function createIdentifier(text: string, value: SchemaNode | Pattern): string {
  const suffix = isPattern(value) ? 'Pattern' : 'Schema'
  const [first = 'field', ...rest] = splitWords(text).slice(-12)
  return `${/^\d/.test(first) ? '_' : ''}${first.toLowerCase()}${rest.join('')}${suffix}`
}

function isPattern(value: SchemaNode | Pattern): value is Pattern {
  return 'program' in value
}
