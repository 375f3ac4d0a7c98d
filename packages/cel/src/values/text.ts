import { Bytes } from './bytes.ts'

/** Go's white space, which has U+0085 and lacks U+FEFF. */
const SPACE = /[\t-\r \x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/

/** Go's `strings.TrimSpace`. */
export function trimSpace(text: string): string {
  let start = 0
  let end = text.length
  while (start < end && SPACE.test(text.charAt(start))) start++
  while (end > start && SPACE.test(text.charAt(end - 1))) end--
  return text.slice(start, end)
}

/** Returns two hexadecimal digits for each byte of `value`. A string is encoded as UTF-8. */
export function toHexBytes(value: string | Bytes): string[] {
  const { latin1 } = typeof value === 'string' ? Bytes.of(value) : value
  return Array.from(latin1, (character) => character.charCodeAt(0).toString(16).padStart(2, '0'))
}
