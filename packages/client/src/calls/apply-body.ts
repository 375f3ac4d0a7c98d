// The server parses the body of an apply request as YAML, which differs from JSON for some characters and long keys.
import { serializeBody } from '../connection/request-body.ts'

/** Unless they are escaped, YAML parses these characters as line breaks or a byte order mark, or rejects them. */
const UNSAFE_CHARACTERS = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g

/** Matches an escaped backslash or an escaped surrogate. `JSON.stringify` escapes only lone surrogates. */
const LONE_SURROGATE_ESCAPES = /\\\\|\\ud[89a-f]../g

/** Matches a JSON string, and the colon that follows it if it is a key. */
const JSON_STRINGS = /"[^"\\]*(?:\\.[^"\\]*)*"(:?)/g

/** YAML requires the explicit key indicator `?` before a key that is longer than this. */
const MAX_IMPLICIT_KEY_LENGTH = 1024

/**
 * Serializes `object` so that an apply stores the same values as a create. The result is also valid JSON, unless a key
 * exceeds `MAX_IMPLICIT_KEY_LENGTH`.
 */
export function serializeApplyBody(object: object): string {
  return (
    serializeBody(object)
      .replace(UNSAFE_CHARACTERS, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
      // YAML rejects a lone surrogate, which the server's JSON parser stores as U+FFFD.
      .replace(LONE_SURROGATE_ESCAPES, (escaped) => (escaped === '\\\\' ? escaped : '\\ufffd'))
      .replace(JSON_STRINGS, (text, colon) => (colon && text.length > MAX_IMPLICIT_KEY_LENGTH ? `? ${text}` : text))
  )
}
