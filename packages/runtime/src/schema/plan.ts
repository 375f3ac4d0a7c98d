import { normalizeFormatName } from '../formats/key.ts'
import { deepEqual, getOwn } from '../json/values.ts'
import type { SchemaNode } from '../model/descriptor.ts'
import type { JsonValue } from '../model/json.ts'
import { getMatcher } from '../pattern/match.ts'
import { getAllowedTypeBits } from './json-types.ts'
import { getNumberFormat, type NumberFormat } from './number-ranges.ts'

/** The keywords that bound a length, a number or a count. An absent length or count bound is 0 or `Infinity`. */
export interface Bounds {
  readonly minLength: number
  readonly maxLength: number
  readonly matchesPattern: ((text: string) => boolean) | undefined
  readonly minItems: number
  readonly maxItems: number
  readonly minProperties: number
  readonly maxProperties: number
  readonly minimum: number | undefined
  readonly maximum: number | undefined
  readonly exclusiveMinimum: boolean
  readonly exclusiveMaximum: boolean
  readonly multipleOf: number | undefined
}

/** The branches of a node's combinators. */
export interface Combinators {
  readonly anyOf: readonly SchemaPlan[]
  readonly oneOf: readonly SchemaPlan[]
  readonly allOf: readonly SchemaPlan[]
  readonly not: SchemaPlan | undefined
}

/**
 * A declared property of an object. It repeats what decoding needs of its `plan`: with many kinds in use, reading one
 * more object for each value is a CPU cache miss.
 */
export interface Property {
  readonly key: string
  readonly plan: SchemaPlan
  readonly unconstrainedTypes: number
  readonly isRequired: boolean
}

/**
 * A schema node, preprocessed for traversing objects: patterns are compiled, and derived values are computed once.
 * The plans of fields are created lazily, since objects use a small part of a large schema.
 */
export class SchemaPlan {
  // Decoding reads the first group of fields for every object and list, so they are adjacent in memory.

  /** The types whose values need no check, except for their required keys and their children. */
  readonly unconstrainedTypes: number
  readonly preservesUnknown: boolean
  readonly isEmbedded: boolean
  /** The declared fields that have a default. */
  readonly defaulted: readonly Property[] | undefined
  readonly requiredCount: number
  readonly items: SchemaPlan | undefined
  /** The plan of a map's values. */
  readonly values: SchemaPlan | undefined
  readonly #properties: Map<string, Property> | undefined
  /** `additionalProperties` as written, where a schema counts as `true`. */
  readonly allowsOtherKeys: boolean | undefined

  /** The types that the node allows, as the bits of `json-types.ts`; 0 if it is untyped. */
  readonly types: number
  readonly enum: readonly JsonValue[] | undefined
  readonly bounds: Bounds | undefined
  /** The normalized name of a string format. */
  readonly format: string | undefined
  readonly combinators: Combinators | undefined
  readonly listType: SchemaNode['listType']
  readonly default: JsonValue | undefined
  readonly node: SchemaNode
  readonly nullable: boolean
  readonly required: readonly string[] | undefined
  readonly numberFormat: NumberFormat | undefined
  /** Set for a map list. */
  readonly listMapKeys: readonly string[] | undefined

  constructor(node: SchemaNode) {
    const { properties, additionalProperties: others } = node
    this.node = node
    this.types = getAllowedTypeBits(node)
    this.nullable = node.nullable === true
    this.default = node.default ?? undefined

    this.items = node.items && getSchemaPlan(node.items)
    this.values = typeof others === 'object' ? getSchemaPlan(others) : undefined
    this.allowsOtherKeys = others === undefined ? undefined : others !== false
    this.#properties = properties && new Map()
    this.defaulted = findDefaultedKeys(node)?.map((key) => this.#planProperty(key) as Property)

    this.required = node.required
    this.requiredCount = node.required?.length ?? 0
    this.enum = node.enum?.length ? node.enum : undefined
    this.bounds = getBounds(node)
    this.format =
      node.format && !/^(int\d+|float|double)$/.test(node.format) ? normalizeFormatName(node.format) : undefined
    this.numberFormat = getNumberFormat(node)
    this.combinators = getCombinators(node)

    this.preservesUnknown = node.preserveUnknownFields === true
    this.isEmbedded = node.embeddedResource === true
    this.listType = node.listType
    this.listMapKeys = node.listType === 'map' ? node.listMapKeys : undefined

    const hasBranches = this.combinators && !hasOnlyIntOrStringAnyOf(node)
    const hasFormat = this.format || this.numberFormat === 'int32' || this.numberFormat === 'float'
    const hasKeywords = this.enum || this.bounds || hasFormat || hasBranches || others === false
    this.unconstrainedTypes = hasKeywords || this.listType || this.isEmbedded ? 0 : this.types
  }

  /** True if the node has a schema for any key. */
  get hasFields(): boolean {
    return this.#properties !== undefined || this.values !== undefined
  }

  /** Returns the plan of the declared property `key`. */
  getProperty(key: string): SchemaPlan | undefined {
    return this.findProperty(key)?.plan
  }

  /** Returns the declared property `key`. */
  findProperty(key: string): Property | undefined {
    return this.#properties && (this.#properties.get(key) ?? this.#planProperty(key))
  }

  /** Returns the plan of the value at `key`, which is a declared property or a map key. */
  getField(key: string): SchemaPlan | undefined {
    return this.getProperty(key) ?? this.values
  }

  #planProperty(key: string): Property | undefined {
    const node = getOwn(this.node.properties, key)
    if (!node) return undefined
    const plan = getSchemaPlan(node)
    const isRequired = this.node.required?.includes(key) === true
    const property = { key, plan, unconstrainedTypes: plan.unconstrainedTypes, isRequired }
    this.#properties?.set(key, property)
    return property
  }
}

const plans = /* @__PURE__ */ new WeakMap<SchemaNode, SchemaPlan>()

/** Returns the plan of `node`, created on first use and shared by all kinds that have the node. */
export function getSchemaPlan(node: SchemaNode): SchemaPlan {
  let plan = plans.get(node)
  if (!plan) {
    plan = new SchemaPlan(node)
    plans.set(node, plan)
  }
  return plan
}

function findDefaultedKeys({ properties = {} }: SchemaNode): string[] | undefined {
  const keys = Object.keys(properties).filter((key) => (properties[key]?.default ?? null) !== null)
  return keys.length > 0 ? keys : undefined
}

function getBounds(node: SchemaNode): Bounds | undefined {
  if (!Object.keys(node).some((keyword) => /^(min|max|multipleOf|pattern)/.test(keyword))) return undefined
  return {
    minLength: node.minLength ?? 0,
    maxLength: node.maxLength ?? Infinity,
    matchesPattern: node.pattern && getMatcher(node.pattern),
    minItems: node.minItems ?? 0,
    maxItems: node.maxItems ?? Infinity,
    minProperties: node.minProperties ?? 0,
    maxProperties: node.maxProperties ?? Infinity,
    minimum: node.minimum,
    maximum: node.maximum,
    exclusiveMinimum: node.exclusiveMinimum === true,
    exclusiveMaximum: node.exclusiveMaximum === true,
    multipleOf: node.multipleOf,
  }
}

function getCombinators({ anyOf = [], oneOf = [], allOf = [], not }: SchemaNode): Combinators | undefined {
  if (anyOf.length + oneOf.length + allOf.length === 0 && !not) return undefined
  return {
    anyOf: anyOf.map(getSchemaPlan),
    oneOf: oneOf.map(getSchemaPlan),
    allOf: allOf.map(getSchemaPlan),
    not: not && getSchemaPlan(not),
  }
}

/** Returns true if the only combinator is the redundant `anyOf` that controller-gen adds to an int-or-string. */
function hasOnlyIntOrStringAnyOf({ intOrString, anyOf, oneOf, allOf, not }: SchemaNode): boolean {
  const branches = [{ type: 'integer' }, { type: 'string' }]
  return intOrString === true && !(oneOf || allOf || not) && deepEqual(anyOf as JsonValue, branches)
}
