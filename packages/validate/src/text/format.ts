import { distance } from 'fastest-levenshtein'

/** Returns `amount` and `noun`, pluralized: `1 file`, `2 files`. */
export function formatCount(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`
}

/** Joins the first `maxCount` of `names`, and appends the number of omitted ones. */
export function formatTruncatedList(names: readonly string[], maxCount = 8): string {
  const shown = names.slice(0, maxCount).join(', ')
  return names.length > maxCount ? `${shown} and ${names.length - maxCount} more` : shown
}

/** Returns the candidate that `input` is most likely a misspelling of, if one is within the edit distance limit. */
export function findClosestMatch(input: string, candidates: Iterable<string>): string | undefined {
  const lowercaseInput = input.toLowerCase()
  let bestMatch: string | undefined
  let bestDistance = Math.floor(Math.max(lowercaseInput.length, 3) / 3) + 1
  for (const candidate of candidates) {
    if (candidate === input || Math.abs(candidate.length - lowercaseInput.length) >= bestDistance) continue
    const editCount = getEditDistance(lowercaseInput, candidate.toLowerCase())
    // `a` is one edit from `b`, but not a misspelling of it.
    if (editCount < bestDistance && editCount < lowercaseInput.length)
      [bestMatch, bestDistance] = [candidate, editCount]
  }
  return bestMatch
}

/** Returns a hint such as `Did you mean "replicas"?`, if one of `candidates` is similar to `input`. */
export function formatSuggestion(input: string, candidates: Iterable<string>): string | undefined {
  const suggestion = findClosestMatch(input, candidates)
  return suggestion === undefined ? undefined : `Did you mean ${JSON.stringify(suggestion)}?`
}

/** Returns the Levenshtein distance of `a` and `b`. A transposition, the most common typo, counts as one edit. */
function getEditDistance(a: string, b: string): number {
  const editCount = distance(a, b)
  return editCount === 2 && [...a].sort().join('') === [...b].sort().join('') ? 1 : editCount
}
