// Selects the rules of a node that are relevant to one goal, so that the work for a goal does not grow with the node's
// rule count. A proof that omits an assumption stays sound.
import { type Expression, getSubexpressions, unescapeName } from '@crdkit/cel/internal'
import { getLiteralKey } from '@crdkit/schema/internal/analysis'
import { memoize, type Schema } from '@crdkit/schema/internal/model'
import type { ParsedRule } from './parsed-rule.ts'

/** A field name, a literal or a message. Rules that share a feature are related. */
export type RuleFeature = string

/** In a list of at most this many rules, every rule is relevant. */
const MAX_UNINDEXED_RULES = 64
/** The number of rules that are selected from a longer list, in addition to one for each feature of the goal. */
const MAX_RELATED_RULES = 16

const FIELD_PREFIX = '.'
/** The feature of every goal, and of each rule that names no field. */
const WHOLE_VALUE: RuleFeature = FIELD_PREFIX

/** Returns true if a proof assumes only some of the rules of `node`. */
export function hasManyRules({ extensions }: Schema): boolean {
  return (extensions.rules?.length ?? 0) > MAX_UNINDEXED_RULES
}

export function createFieldFeature(key: string): RuleFeature {
  return `${FIELD_PREFIX}${key}`
}

export const getRuleFeatures: (rule: ParsedRule) => readonly RuleFeature[] = memoize(({ tree, source }) => {
  const features = new Set(generateFeatures(tree))
  if (!features.values().some(isFieldFeature)) features.add(WHOLE_VALUE)
  if (source.message !== undefined) features.add(`message ${source.message}`)
  return [...features]
})

function* generateFeatures(expression: Expression): Generator<RuleFeature> {
  if (expression.kind === 'literal') yield getLiteralKey(expression.value)
  if (expression.kind === 'select' || expression.kind === 'has')
    yield createFieldFeature(unescapeName(expression.field) ?? expression.field)
  for (const child of getSubexpressions(expression)) yield* generateFeatures(child)
}

function isFieldFeature(feature: RuleFeature): boolean {
  return feature.startsWith(FIELD_PREFIX)
}

/** Indexes `rules` by feature. A literal or a message that many of them share is omitted: it relates nothing. */
const getRulesByFeature = memoize((rules: readonly ParsedRule[]) => {
  const index = new Map<RuleFeature, ParsedRule[]>()
  for (const rule of rules) for (const feature of getRuleFeatures(rule)) index.getOrInsert(feature, []).push(rule)
  return new Map([...index].filter(([feature, { length }]) => isFieldFeature(feature) || length <= MAX_RELATED_RULES))
})

/** Returns the `rules` that a breadth-first search reaches from `goalFeatures`, through the rarest features first. */
export function selectRelatedRules(
  rules: readonly ParsedRule[],
  goalFeatures: readonly RuleFeature[],
): readonly ParsedRule[] {
  if (rules.length <= MAX_UNINDEXED_RULES) return rules
  const index = getRulesByFeature(rules)
  const selected = new Set<ParsedRule>()
  let visited = new Set<RuleFeature>()
  let frontier = new Set([...goalFeatures, WHOLE_VALUE])
  while (frontier.size > 0) {
    const groups = [...frontier].map((feature) => index.get(feature) ?? []).sort((a, b) => a.length - b.length)
    for (const rule of Iterator.concat(...groups)) {
      if (selected.add(rule).size >= MAX_RELATED_RULES + goalFeatures.length) return [...selected]
    }
    visited = visited.union(frontier)
    frontier = new Set([...selected].flatMap(getRuleFeatures)).difference(visited)
  }
  return [...selected]
}
