import { memoize } from '@crdkit/schema/internal/model'
import type { ParsedRule } from '../proof/parsed-rule.ts'
import { getRuleFeatures, selectRelatedRules } from '../proof/related-rules.ts'

/** The minimum similarity at which an added rule counts as an edit of a removed rule. */
const MIN_SIMILARITY = 0.5

/** Maps each rule in `added` to the most similar rule in `removed`, greedily by descending similarity. */
export function pairRules(removed: readonly ParsedRule[], added: readonly ParsedRule[]): Map<ParsedRule, ParsedRule> {
  const isOnlyPair = removed.length === 1 && added.length === 1
  const candidates = added
    .flatMap((rule) =>
      selectRelatedRules(removed, getRuleFeatures(rule)).map((old) => ({
        rule,
        old,
        likeness: computeSimilarity(old, rule),
      })),
    )
    .filter(({ likeness: similarity }) => isOnlyPair || similarity >= MIN_SIMILARITY)
    .sort((a, b) => b.likeness - a.likeness)
  const predecessors = new Map<ParsedRule, ParsedRule>()
  const paired = new Set<ParsedRule>()
  for (const { rule, old } of candidates) {
    if (predecessors.has(rule) || paired.has(old)) continue
    predecessors.set(rule, old)
    paired.add(old)
  }
  return predecessors
}

/** Returns Dice's coefficient of the token bigrams, from 0 to 1, plus 1 if the messages are equal. */
function computeSimilarity(a: ParsedRule, b: ParsedRule): number {
  const [ofA, ofB] = [getTokenBigrams(a), getTokenBigrams(b)]
  const common = ofA.intersection(ofB).size
  const hasSameMessage = a.source.message !== undefined && a.source.message === b.source.message
  return (2 * common) / (ofA.size + ofB.size) + (hasSameMessage ? 1 : 0)
}

/** Returns a rule's token bigrams without child counts, which change with each added item or term. */
const getTokenBigrams = memoize(({ tokens }: ParsedRule): ReadonlySet<string> => {
  const normalized = tokens.map((token) => token.replace(/\/\d+ (0*$)?/, ' '))
  return new Set(normalized.map((token, index) => `${token} ${normalized[index + 1]}`))
})
