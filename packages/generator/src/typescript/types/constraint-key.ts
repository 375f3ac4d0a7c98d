import { NUMBER_KEYWORDS, SIZE_KEYWORDS, stringifyJson } from '@crdkit/runtime/internal'
import { memoize, NO_KEYWORDS, type Schema } from '@crdkit/schema/internal/model'

const CHECKS = ['enum', 'format', ...NUMBER_KEYWORDS, ...SIZE_KEYWORDS] as const

/**
 * Returns a comparison key of the type, default and constraints of `schema`, excluding its description, fields and
 * items. Shapes are merged only if their fields have equal keys, so the defaults and bounds in JSDoc apply to every
 * use.
 */
export const getConstraintKey: (schema: Schema) => string = memoize(computeConstraintKey)

function computeConstraintKey({ type, nullable, default: defaultValue, checks, extensions }: Schema): string {
  const { listType, listMapKeys, rules } = extensions
  let key = `${type}${nullable ? '?' : ''}`
  if (defaultValue !== undefined) key += ` default=${stringifyJson(defaultValue)}`
  if (listType && listType !== 'atomic') key += ` ${listType}=${stringifyJson(listMapKeys)}`
  if (rules) key += stringifyJson(rules.map(({ rule, message, optionalOldSelf }) => [rule, message, optionalOldSelf]))
  if (checks === NO_KEYWORDS) return key

  for (const name of CHECKS) if (checks[name] !== undefined) key += ` ${name}=${stringifyJson(checks[name])}`
  if (checks.pattern) key += ` pattern=${stringifyJson(checks.pattern.source)}`
  for (const name of ['allOf', 'anyOf', 'oneOf'] as const) {
    // With `x-kubernetes-int-or-string`, an `anyOf` of types is redundant.
    if (name === 'anyOf' && extensions.intOrString && checks.anyOf?.every((branch) => branch.type)) continue
    if (checks[name]) key += ` ${name}=${checks[name].map(getBranchKey)}`
  }
  return checks.not ? `${key} not=${getBranchKey(checks.not)}` : key
}

/** Returns the key of a combinator's `branch`. It has no declared type, so the key includes its fields and items. */
function getBranchKey(branch: Schema): string {
  const { checks, properties, items } = branch
  const fields = [...properties].map(([name, field]) => stringifyJson(name) + getBranchKey(field))
  return `(${getConstraintKey(branch)} ${stringifyJson(checks.required)} ${fields} ${items && getBranchKey(items)})`
}
