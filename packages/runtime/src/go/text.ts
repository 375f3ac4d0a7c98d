// Go counts and orders its UTF-8 strings by byte or code point; JavaScript does so by UTF-16 code unit.

const NOT_ASCII = /[^\0-\x7f]/
const HIGH_SURROGATE = /[\ud800-\udbff]/
const SURROGATE_PAIR = /[\ud800-\udbff][\udc00-\udfff]/g

/** Returns the length of `text` in UTF-8 bytes, as Go's `len` does. */
export function getUtf8Length(text: string): number {
  return NOT_ASCII.test(text) ? new TextEncoder().encode(text).length : text.length
}

export function countCodePoints(text: string): number {
  return HIGH_SURROGATE.test(text) ? text.replace(SURROGATE_PAIR, ' ').length : text.length
}

/** Orders strings as Go does, where U+FFFD comes before an emoji. */
export function compareCodePoints(a: string, b: string): number {
  if (a === b) return 0
  let index = 0
  while (a.charCodeAt(index) === b.charCodeAt(index)) index++
  return (a.codePointAt(index) ?? -1) < (b.codePointAt(index) ?? -1) ? -1 : 1
}

const unicodePatterns = new Map<string, RegExp>()

/**
 * Returns `source` as a global Unicode expression. V8 builds the set of a class such as `\p{L}` when it parses a literal
 * and again when it evaluates it, which would be a quarter of the time to import the runtime.
 */
export function getUnicodePattern(source: string): RegExp {
  if (!unicodePatterns.has(source)) unicodePatterns.set(source, new RegExp(source, 'gu'))
  return unicodePatterns.get(source) as RegExp
}

/** Matches a character for which Go's `unicode.IsPrint` is false. */
export const UNPRINTABLE_CLASS = '[^\\p{L}\\p{M}\\p{N}\\p{P}\\p{S} ]'

function escapeCharacter(character: string): string {
  const short = 'abfnrtv"\\'['\x07\b\f\n\r\t\v"\\'.indexOf(character)]
  if (short) return `\\${short}`
  const code = character.codePointAt(0) as number
  const [letter, width] = code < 0x80 ? ['x', 2] : code < 0x10000 ? ['u', 4] : ['U', 8]
  return `\\${letter}${code.toString(16).padStart(width, '0')}`
}

/** Quotes as Go's `%q` does: printable characters stay, all others are escaped. */
export function quoteGoString(text: string): string {
  const needsEscape = getUnicodePattern(`["\\\\]|${UNPRINTABLE_CLASS}`)
  return `"${text.replace(needsEscape, escapeCharacter)}"`
}

/** Lowercases `text` as Go does, one code point to one. JavaScript turns a dotted capital I into two. */
export function toGoLowerCase(text: string): string {
  return text.replaceAll('İ', 'i').toLowerCase()
}
