// Flux's variable substitution: a subset of bash's parameter expansion, on the text of an object.

/** Stands for a value that exists only in the cluster. */
export const UNKNOWN: unique symbol = Symbol('unknown')

/** Returns `undefined` for a variable that is certainly not set. */
export type VariableLookup = (name: string) => string | typeof UNKNOWN | undefined

export interface Substitution {
  /** An expression with an unknown value remains in it as `${NAME}`. */
  readonly text: string
  readonly hasUnknownValue: boolean
  /** The variables that are not set and have no default. */
  readonly unsetNames: readonly string[]
  /** The start of the first expression that Flux cannot parse. */
  readonly invalidExpression?: string | undefined
}

const EXPRESSION_START = /\$\$|\$\{/g
const EXPRESSION_HEAD = /(#?)([\p{L}\p{Nd}_]+)(:[-=?+]|[:=]|[,^]{1,2}|\/[/#%]?|##?|%%?|(?=\}))/uy
const DEFAULT_OPERATOR = /^(=|:[-=?+])$/

/** An unset variable becomes the empty string, or with `keepsUnset` an unknown value. */
export function substituteVariables(text: string, lookUp: VariableLookup, keepsUnset: boolean): Substitution {
  const unsetNames = new Set<string>()
  let hasUnknownValue = false
  let position = 0

  /** Evaluates the expression after the `${` at `position`. Returns `undefined` if it is invalid. */
  function readExpression(): string | undefined {
    EXPRESSION_HEAD.lastIndex = position + 2
    const [, lengthSign, name, operator = ''] = EXPRESSION_HEAD.exec(text) ?? []
    if (name === undefined) return undefined
    position = EXPRESSION_HEAD.lastIndex
    let argument = ''
    while (text[position] !== '}') {
      const part = text.startsWith('${', position) ? readExpression() : text[position++]
      if (part === undefined) return undefined
      argument += part
    }
    position++
    const value = lookUp(name)
    const isUnset = value === undefined && !DEFAULT_OPERATOR.test(operator)
    if (isUnset) unsetNames.add(name)
    if (value === UNKNOWN || (isUnset && keepsUnset)) {
      hasUnknownValue = true
      return `\${${name}}`
    }
    return lengthSign ? String((value ?? '').length) : applyOperator(value ?? '', operator, argument)
  }

  let result = ''
  while (true) {
    EXPRESSION_START.lastIndex = position
    const match = EXPRESSION_START.exec(text)
    result += text.slice(position, match?.index)
    if (!match) return { text: result, hasUnknownValue, unsetNames: [...unsetNames] }
    position = match[0] === '$$' ? match.index + 2 : match.index
    const value = match[0] === '$$' ? '$' : readExpression()
    if (value === undefined) {
      const invalidExpression = /^\$\{[^\s}]{0,40}\}?/.exec(text.slice(match.index))?.[0]
      return { text, hasUnknownValue: true, unsetNames: [], invalidExpression }
    }
    result += value
  }
}

function applyOperator(value: string, operator: string, argument: string): string {
  // Flux treats `:+` and `:?` like `:-`.
  if (DEFAULT_OPERATOR.test(operator)) return value || argument
  const [search = '', replacement = ''] = argument.split(/(?<!\\)\/+/).map((part) => part.replace(/\\([/\\])/g, '$1'))
  switch (operator) {
    case ',':
      return value.charAt(0).toLowerCase() + value.slice(1)
    case ',,':
      return value.toLowerCase()
    case '^':
      return value.charAt(0).toUpperCase() + value.slice(1)
    case '^^':
      return value.toUpperCase()
    case ':': {
      const [start = 0, length] = argument.split(':').map(Number)
      return value.slice(start).slice(0, length)
    }
    case '/':
      return value.replace(search, () => replacement)
    case '//':
      return value.replaceAll(search, () => replacement)
    case '/#':
      return value.startsWith(search) ? replacement + value.slice(search.length) : value
    case '/%':
      return value.endsWith(search) ? value.slice(0, value.length - search.length) + replacement : value
    default:
      return operator === '' ? value : removeAffix(value, argument, operator)
  }
}

/** Removes the prefix (`#`) or suffix (`%`) of `value` that matches `glob`: the shortest, or if doubled the longest. */
function removeAffix(value: string, glob: string, operator: string): string {
  const isPrefix = operator.startsWith('#')
  const lengths = Array.from({ length: value.length + 1 }, (_, length) => length)
  const length = (operator.length === 2 ? lengths.reverse() : lengths).find((candidate) =>
    matchesGlob(isPrefix ? value.slice(0, candidate) : value.slice(value.length - candidate), glob),
  )
  return isPrefix ? value.slice(length ?? 0) : value.slice(0, value.length - (length ?? 0))
}

/** Matches `*` and `?` without backtracking. */
function matchesGlob(text: string, glob: string): boolean {
  let matches = Array.from({ length: text.length + 1 }, (_, length) => length === 0)
  for (const symbol of glob) {
    const first = matches.indexOf(true)
    const previous = matches
    matches = previous.map((_, length) =>
      symbol === '*'
        ? first >= 0 && length >= first
        : previous[length - 1] === true && (symbol === '?' || symbol === text[length - 1]),
    )
  }
  return matches.at(-1) === true
}
