// Predicates that tell whether a value demonstrates a breaking change. They serve both the example search and the check
// of a user's objects. Each runs `admit` on a schema with only the changed constraint, to exclude other errors.
import type { Issue, JsonValue } from '@crdkit/runtime'
import type { Rule } from '@crdkit/runtime/internal'
import { getOwn, isObject } from '@crdkit/runtime/internal'
import { getCelFormat, probeValue } from '@crdkit/schema/internal/analysis'
import type { Extensions, Schema, ValueChecks } from '@crdkit/schema/internal/model'
import { memoize } from '@crdkit/schema/internal/model'
import type { SchemaPath } from './schema-path.ts'

/** A partially specified value. The rest is generated from the old schema. */
export interface PartialValue {
  readonly value?: JsonValue
  /** Keywords that the value satisfies, in addition to those of its schema. */
  readonly checks?: ValueChecks
  readonly fields?: ReadonlyMap<string, PartialValue>
  /** The keys whose presence is decided: those that `fields` lacks must be absent. */
  readonly decidedKeys?: ReadonlySet<string>
  /** The items of a list, or the values of a map. */
  readonly elements?: readonly PartialValue[]
}

/** A starting point of the example search. */
export interface SearchSeed {
  readonly value: PartialValue
  /** For an update, the value that is replaced. */
  readonly stored?: PartialValue | undefined
}

export interface ValueViolation {
  /** The path of the values that `isViolatedBy` tests. For a missing field, it is the path of the parent object. */
  readonly path: SchemaPath
  isViolatedBy(value: JsonValue, stored?: JsonValue): boolean
  getSeeds(): Iterable<SearchSeed>
  /** A schema whose rules and combinators suggest fields and values for the search. */
  readonly hintSchema?: Schema
  /** The new CRD may accept the object, but then does not store the value. */
  readonly isDataLoss?: boolean
  /** Set if the check reads the old value: `always` runs only on updates, `optionally` also on creates. */
  readonly readsStored?: 'always' | 'optionally' | undefined
}

const ANY_TYPE_VALUES: readonly JsonValue[] = [
  'example',
  1,
  0.5,
  true,
  { key: 'example' },
  ['example'],
  [{ key: 1 }],
  {},
]

/** One value of each type, for a schema that accepts any type. */
export const ANY_TYPE_PARTIALS: readonly PartialValue[] = ANY_TYPE_VALUES.map((value) => ({ value }))

/** The message that distinguishes the tested rule's issues from other issues. */
const RULE_MARKER = 'the rule under test'

/** Returns a schema with the same pruning, defaults and types as `schema`, and no other constraints. */
export const stripConstraints: (schema: Schema) => Schema = memoize((schema) => {
  const { properties, additionalProperties: values, items } = schema
  const { rules, ...extensions } = schema.extensions
  const format = getCelFormat(schema)
  return {
    ...schema,
    properties: new Map([...properties].map(([key, property]) => [key, stripConstraints(property)])),
    additionalProperties: typeof values === 'object' ? stripConstraints(values) : values,
    items: items && stripConstraints(items),
    checks: format ? { format } : {},
    extensions,
  }
})

export function createViolation(
  path: SchemaPath,
  isViolatedBy: ValueViolation['isViolatedBy'],
  partials: readonly PartialValue[] = [],
): ValueViolation {
  return { path, isViolatedBy, getSeeds: () => partials.map((value) => ({ value })) }
}

/** Returns a violation by every value at `path`: each is rejected or lost. */
export function createAnyValueViolation(path: SchemaPath): ValueViolation {
  return { ...createViolation(path, () => true), isDataLoss: true }
}

export function createNullViolation(path: SchemaPath): ValueViolation {
  return { ...createViolation(path, (value) => value === null, [{ value: null }]), isDataLoss: true }
}

/** Returns a violation by an object at `path` that lacks `key`, or has a null there that the server drops. */
export function createMissingFieldViolation(path: SchemaPath, key: string, field: Schema | undefined): ValueViolation {
  const isMissing = (found: JsonValue | undefined): boolean =>
    found === undefined || (found === null && !field?.nullable)
  return createViolation(path, (value) => isObject(value) && isMissing(getOwn(value, key)))
}

/** Returns a violation by any value that `schema` rejects or prunes. */
export function createSchemaViolation(
  path: SchemaPath,
  schema: Schema,
  partials: readonly PartialValue[],
): ValueViolation {
  const isViolatedBy = (value: JsonValue): boolean => {
    const result = value !== null && probeValue(schema, value)
    return result && (!result.ok || result.isPruned)
  }
  return { ...createViolation(path, isViolatedBy, partials), hintSchema: schema }
}

/** Returns a violation by any value of `node` that fails `checks`. */
export function createKeywordViolation(
  path: SchemaPath,
  node: Schema,
  checks: ValueChecks,
  partials: readonly PartialValue[],
): ValueViolation {
  const isCause = ({ reason }: Issue): boolean => reason !== 'FieldValueDuplicate'
  return {
    ...createViolation(path, createViolationPredicate(node, { checks }, isCause), partials),
    hintSchema: { ...node, checks },
  }
}

export function createDuplicateViolation(
  path: SchemaPath,
  list: Schema,
  partials: readonly PartialValue[] = [],
): ValueViolation {
  // `probeValue` wraps the list in a field, so the path of an item has two segments.
  const isCause = ({ reason, path }: Issue): boolean => reason === 'FieldValueDuplicate' && path.length === 2
  return createViolation(path, createViolationPredicate(list, {}, isCause), [...partials, { elements: [{}, {}] }])
}

/**
 * Returns a violation by any value of `node` that fails a rule. If `accessedKeys` lists the fields that the rule reads,
 * the predicate ignores the others, so that its cost does not grow with the size of the object.
 */
export function createRuleViolation(
  path: SchemaPath,
  node: Schema,
  { rule, optionalOldSelf }: Rule,
  accessedKeys: readonly string[] | undefined,
): ValueViolation {
  const rules = [{ rule, optionalOldSelf, message: RULE_MARKER }]
  const isCause = ({ message }: Issue): boolean => message.includes(RULE_MARKER)
  const hintSchema = { ...node, checks: {}, extensions: { rules } }
  if (node.extensions.embeddedResource || !accessedKeys?.every((key) => node.properties.has(key)))
    return { ...createViolation(path, createViolationPredicate(node, { rules }, isCause)), hintSchema }

  const properties = new Map(accessedKeys.map((key) => [key, node.properties.get(key) as Schema]))
  const failsRule = createViolationPredicate({ ...node, properties }, { rules }, isCause)
  const pickFields = (value: JsonValue): JsonValue =>
    isObject(value)
      ? Object.fromEntries(
          accessedKeys.flatMap((key) => (Object.hasOwn(value, key) ? [[key, value[key] ?? null]] : [])),
        )
      : value
  return {
    ...createViolation(path, (value, stored) => failsRule(pickFields(value), stored && pickFields(stored))),
    hintSchema,
  }
}

/**
 * Returns a predicate that is true if a value has an issue that matches `isCause`. It builds its schema lazily, because
 * most violations are never tested.
 */
function createViolationPredicate(
  node: Schema,
  { checks, ...extensions }: Extensions & { checks?: ValueChecks },
  isCause: (issue: Issue) => boolean,
): ValueViolation['isViolatedBy'] {
  let schema: Schema | undefined
  return (value, stored) => {
    const unconstrained = stripConstraints(node)
    schema ??= {
      ...unconstrained,
      checks: checks ?? unconstrained.checks,
      extensions: { ...unconstrained.extensions, ...extensions },
    }
    const result = value !== null && probeValue(schema, value, stored)
    return result && !result.ok && result.issues.some(isCause)
  }
}
