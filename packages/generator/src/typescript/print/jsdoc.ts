// Prints JSDoc that contains a CRD's text, escaped so that it cannot end the comment or become a tag or directive.

import type { JsonValue } from '@crdkit/runtime'
import { stringifyJson, type VersionRange } from '@crdkit/runtime/internal'
import { escapeInvisible, LINE_WIDTH } from './literals.ts'

const TEXT_WIDTH = LINE_WIDTH - '   * '.length

/**
 * Matches an `@` that starts a tag or link, and the directives that compilers and bundlers find anywhere in a comment.
 */
const TAG_START = /(?<=^|[\s{*/])@|@(?=internal|jsx|license|preserve|ts-|vitest-|jest-|__)|#(?=__[A-Z])/g

/** Matches text that may need escaping. This is a fast path: descriptions total megabytes, and most are plain ASCII. */
const NEEDS_ESCAPING = /[^\n -?A-~]|\*\/|#__| \n/

const LONG_LINE = new RegExp(`^.{${TEXT_WIDTH + 1},}`, 'gm')

/** Matches as many words as fit on a line, or one word that is too long. */
const WRAPPED_LINE = new RegExp(`(.{0,${TEXT_WIDTH - 1}}[^ ]| *[^ ]+)(?: +|$)`, 'gy')

/** Prints a JSDoc comment, with a trailing newline. `paragraphs` must already be escaped; empty ones are omitted. */
export function printComment(paragraphs: readonly string[], indent = ''): string {
  let text = ''
  for (const paragraph of paragraphs) if (paragraph !== '') text += text === '' ? paragraph : `\n\n${paragraph}`
  if (text === '') return ''
  if (text.length <= TEXT_WIDTH - 4 && !text.includes('\n')) return `${indent}/** ${text} */\n`
  const lines = text.split('\n').map((line) => line && ` ${line}`)
  return `${indent}/**\n${indent} *${lines.join(`\n${indent} *`)}\n${indent} */\n`
}

/** Escapes `text` for JSDoc. Its line breaks are preserved, and long lines are wrapped. */
export function escapeJsDocText(text: string): string {
  if (!NEEDS_ESCAPING.test(text)) return wrapLines(text)
  const lines = text.replaceAll('\t', '  ').split(/\r\n|[\n\r\u0085\u2028\u2029]/)
  return wrapLines(lines.map(escapeJsDocLine).join('\n'))
}

/** Escapes `text` as one JSDoc line. An `@` that could start a tag becomes an entity, which editors display as `@`. */
export function escapeJsDocLine(text: string): string {
  return escapeInvisible(text.trimEnd())
    .replaceAll('*/', '*\\/')
    .replace(TAG_START, (sign) => `&#${sign.charCodeAt(0)};`)
}

/** Prints `value` as JSON that is escaped for JSDoc and still parses to `value`. */
export function printJsDocJson(value: JsonValue): string {
  return escapeInvisible(stringifyJson(value))
    .replaceAll('*/', '*\\/')
    .replace(TAG_START, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`)
}

/** Wraps `text` in a Markdown code span. The result is not yet escaped for JSDoc. */
export function printCodeSpan(text: string): string {
  const maxBacktickCount = (text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 0)
  const fence = '`'.repeat(maxBacktickCount + 1)
  return maxBacktickCount === 0 ? fence + text + fence : `${fence} ${text} ${fence}`
}

function wrapLines(text: string): string {
  return text.length <= TEXT_WIDTH
    ? text
    : text.replace(LONG_LINE, (line) => line.replace(WRAPPED_LINE, '$1\n').trimEnd())
}

/** Prints the tags of a built-in kind or field that only some Kubernetes versions have. */
export function printVersionTags({ since, until }: VersionRange = {}): string[] {
  return [
    ...(since ? [`@since Kubernetes ${since}`] : []),
    ...(until ? [`@deprecated The last version that has it is Kubernetes ${until}.`] : []),
  ]
}
