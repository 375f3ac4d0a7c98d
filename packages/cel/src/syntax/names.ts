// Escaping of property names that are not CEL identifiers.
// Upstream: apiserver's pkg/cel/escaping.go.

const RESERVED =
  /^(?:true|false|null|in|as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return|var|void|while)$/

const ESCAPED = ['__', '.', '-', '/']
const ESCAPES = ['__underscores__', '__dot__', '__dash__', '__slash__']

/** Returns true if `word` is a CEL keyword or reserved word. */
export function isReserved(word: string): boolean {
  return RESERVED.test(word)
}

/** Returns the CEL name of `property`, such as `a__dash__b` for `a-b`, or undefined if it cannot be escaped. */
export function escapeName(property: string): string | undefined {
  if (isReserved(property)) return `__${property}__`
  if (!/^(?!\d)[\w./-]+$/.test(property)) return undefined
  return property.replace(/__|[./-]/g, (part) => ESCAPES[ESCAPED.indexOf(part)] as string)
}

/** Returns the property for the CEL `name`, or undefined if `name` contains an unknown escape. */
export function unescapeName(name: string): string | undefined {
  if (!name.includes('__')) return name
  let isValid = true
  const property = name.replace(/__([^_]+)__/g, (sequence, word: string) => {
    const part = ESCAPED[ESCAPES.indexOf(sequence)]
    isValid &&= part !== undefined || (sequence === name && isReserved(word))
    return part ?? word
  })
  return isValid ? property : undefined
}
