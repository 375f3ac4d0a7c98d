// A fast path for validating many small values against a node with hundreds of rules, which would take quadratic time.
// It is safe because a rule that reads only fields that a value omits has the same result as on an empty object. If
// that result is true, removing the rule changes nothing, apart from a negligible part of the cost budget.
import type { JsonValue } from '@crdkit/runtime'
import { getOwn, isObject } from '@crdkit/runtime/internal'
import { memoize, type Schema } from '@crdkit/schema/internal/model'
import { createRuleViolation } from '../findings/violation.ts'
import { getParsedRules, type ParsedRule } from '../proof/parsed-rule.ts'
import { createFieldFeature, getRuleFeatures, type RuleFeature } from '../proof/related-rules.ts'
import { getAccessedKeys } from '../rules/field-accesses.ts'

/** Fewer rules than this run faster than a slice compiles. */
const MIN_SLICED_RULES = 400
/** Each rule of a slice is compiled again, so a node that would keep more rules or fields stays whole. */
const MAX_SLICE_SIZE = 32

/**
 * Returns a schema that gives the same result as `schema` for each of `values`, and for an update from one to another.
 * It is `schema` itself unless some node has at least `minRuleCount` rules.
 */
export function sliceSchema(schema: Schema, values: readonly JsonValue[], minRuleCount = MIN_SLICED_RULES): Schema {
  /** `outerFeatures` are those of the ancestors' rules, which compile only if the fields that they name exist. */
  function sliceNode(node: Schema, provided: readonly JsonValue[], outerFeatures: readonly RuleFeature[]): Schema {
    if (getMaxRuleCount(node) < minRuleCount) return node
    const nodeValues = node.default === undefined ? provided : [...provided, node.default]
    const objects = nodeValues.filter(isObject)
    const presentKeys = objects.flatMap(Object.keys)
    const isSliced = getParsedRules(node).length >= minRuleCount
    const rules = isSliced ? selectRules(node, presentKeys) : getParsedRules(node)
    if (isSliced && rules.length > MAX_SLICE_SIZE) return node

    const features = [...outerFeatures, ...rules.flatMap(getRuleFeatures)]
    const { defaultedKeys, keysByFeature } = getKeyIndex(node)
    const keys = new Set([
      ...presentKeys,
      ...defaultedKeys,
      ...features.flatMap((name) => keysByFeature.get(name) ?? []),
    ])
    const properties = [...keys].flatMap((key): [string, Schema][] => {
      const field = node.properties.get(key)
      const fieldValues = objects.map((object) => getOwn(object, key) ?? null)
      return field ? [[key, sliceNode(field, fieldValues, features)]] : []
    })
    const { items, additionalProperties: entries } = node
    return {
      ...node,
      properties: new Map(properties),
      items: items && sliceNode(items, nodeValues.filter(Array.isArray).flat(), features),
      additionalProperties:
        typeof entries === 'object' ? sliceNode(entries, objects.flatMap(Object.values), features) : entries,
      extensions: { ...node.extensions, rules: rules.map(({ source }) => source) },
    }
  }
  return sliceNode(schema, values, [])
}

/** Returns the highest number of rules of one node, in `schema` or below it. */
function getMaxRuleCount(schema: Schema): number {
  return maxRuleCounts.getOrInsertComputed(schema, ({ properties, items, additionalProperties, extensions }) =>
    [...properties.values(), items, additionalProperties].reduce(
      (max, child) => Math.max(max, typeof child === 'object' ? getMaxRuleCount(child) : 0),
      extensions.rules?.length ?? 0,
    ),
  )
}

const maxRuleCounts = new WeakMap<Schema, number>()

const getKeyIndex = memoize(({ properties }: Schema) => ({
  defaultedKeys: [...properties.keys().filter((key) => properties.get(key)?.default !== undefined)],
  keysByFeature: new Map(properties.keys().map((key) => [createFieldFeature(key), key])),
}))

/** Returns the rules of `node` that can fail on an object with `presentKeys`. */
function selectRules(node: Schema, presentKeys: readonly string[]): readonly ParsedRule[] {
  const rulesByKey = getRulesByKey(node)
  return [...new Set([undefined, ...presentKeys].flatMap((key) => rulesByKey.get(key) ?? []))]
}

/** Indexes the rules of `node` by the fields that they read. Those under `undefined` can fail on any value. */
const getRulesByKey = memoize((node: Schema) => {
  const index = new Map<string | undefined, ParsedRule[]>()
  for (const rule of getParsedRules(node)) {
    const keys = node.type === 'object' ? getAccessedKeys(rule.tree) : undefined
    const { isViolatedBy } = createRuleViolation([], node, rule.source, keys)
    const acceptsEmpty = keys && !isViolatedBy({}) && (rule.runsOn === 'writes' || !isViolatedBy({}, {}))
    for (const key of acceptsEmpty ? keys : [undefined]) index.getOrInsert(key, []).push(rule)
  }
  return index
})
