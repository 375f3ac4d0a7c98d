// File names, keys and messages come from untrusted pull requests, and are printed to terminals and CI logs.
// `crdkit --help` loads this file, so it imports nothing.

/** Control characters except tab, line separators, and bidirectional control characters. */
const UNPRINTABLE = /[^\P{Cc}\t]|[\u2028\u2029\p{Bidi_Control}]/gu
/** The subset of `UNPRINTABLE` that `JSON.stringify` does not escape. */
const UNPRINTABLE_IN_JSON = /[\u007f-\u009f\u2028\u2029\p{Bidi_Control}]/gu
/** CI runners execute `##[name]` (GitHub) and `##vso[name]` (Azure) anywhere in a line. */
const INLINE_COMMAND = /(##(?:vso)?)\[/gi
/** GitHub executes `::name::` at the start of a line, after any indentation. */
const LEADING_COMMAND = /^(\s*)::/

/** Replaces each control character in `text`, including line breaks, with a `\uXXXX` escape. */
export function escapeUnprintable(text: string): string {
  return text.replace(UNPRINTABLE, toUnicodeEscape)
}

/** Escapes the CI runner commands in `line`. It must be a whole line, as concatenation can form a command. */
export function escapeRunnerCommands(line: string): string {
  return line.replace(LEADING_COMMAND, '$1\\::').replace(INLINE_COMMAND, '$1\\[')
}

/** Returns JSON text that is safe to print, and parses to the same value as `json`. */
export function escapeJson(json: string): string {
  return json.replace(UNPRINTABLE_IN_JSON, toUnicodeEscape).replace(INLINE_COMMAND, '$1\\u005b')
}

function toUnicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
}
