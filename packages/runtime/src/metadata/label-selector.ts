import { compareCodePoints } from '../go/text.ts'
import { getOwn } from '../json/values.ts'

/** A label selector as Kubernetes objects hold one. */
export interface LabelSelector {
  matchLabels?: Record<string, string> | undefined
  matchExpressions?: readonly { key: string; operator: string; values?: readonly string[] | undefined }[] | undefined
}

type Requirement = NonNullable<LabelSelector['matchExpressions']>[number]

/**
 * Formats a selector, or a plain map of labels, in the server's canonical form: keys and values are sorted.
 *
 * @throws TypeError for an invalid key, value or operator.
 */
export function formatLabelSelector(selector: Record<string, string> | LabelSelector): string {
  return getTerms(selector)
    .sort(([a], [b]) => compareCodePoints(a, b))
    .map(([, term]) => term)
    .join(',')
}

function getTerms(selector: Record<string, string> | LabelSelector): [key: string, term: string][] {
  return Object.entries(selector).flatMap(([key, value]) => {
    // A label may itself be named matchLabels, and then its value is a string.
    if (typeof value !== 'string') {
      if (key === 'matchLabels') return getTerms(value ?? {})
      if (key === 'matchExpressions')
        return (value ?? []).map((item: Requirement) => [item.key, formatRequirement(item)])
    }
    return [[key, `${checkToken(key)}=${checkToken(value)}`]]
  })
}

function formatRequirement({ key, operator, values = [] }: Requirement): string {
  if (operator === 'Exists') return checkToken(key)
  if (operator === 'DoesNotExist') return `!${checkToken(key)}`
  if ((operator === 'In' || operator === 'NotIn') && values.length > 0) {
    return `${checkToken(key)} ${operator.toLowerCase()} (${values.map(checkToken).sort().join(',')})`
  }
  throw new TypeError(`The selector for ${JSON.stringify(key)} needs Exists, DoesNotExist, or In or NotIn with values`)
}

/** Returns `text` if it is one token. Label selectors have no escapes, so `a,b` would become a second requirement. */
function checkToken(text: unknown): string {
  if (typeof text === 'string' && /^[\w./-]*$/.test(text)) return text
  throw new TypeError(`${JSON.stringify(text)} cannot be the key or value of a label`)
}

/** Returns the requirements of `selector`, which must all hold. An empty selector has none, and matches everything. */
export function listRequirements({ matchLabels = {}, matchExpressions = [] }: LabelSelector = {}): Requirement[] {
  const equalities = Object.entries(matchLabels).map(([key, value]) => ({ key, operator: 'In', values: [value] }))
  return [...equalities, ...matchExpressions]
}

export function matchesRequirements(
  requirements: readonly Requirement[],
  labels: { readonly [key: string]: string } | undefined,
): boolean {
  return requirements.every(({ key, operator, values = [] }) => {
    const value = getOwn(labels, key)
    if (operator === 'Exists' || operator === 'DoesNotExist') return (value !== undefined) === (operator === 'Exists')
    return (value !== undefined && values.includes(value)) === (operator === 'In')
  })
}
