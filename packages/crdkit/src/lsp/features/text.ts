// Keeps text from a CRD literal, both where an editor displays it and where it is inserted into a document.
import { renderCodeBlock } from '@crdkit/generator/internal/markdown'
import type { JsonValue } from '@crdkit/runtime'
import { stringifyJson } from '@crdkit/runtime/internal'
import { resolvePlainScalar } from '@crdkit/schema/internal/read'
import { escapeJson, escapeUnprintable } from '@crdkit/validate/internal/safe-text'
import type { MarkupContent, MarkupKind } from 'vscode-languageserver'

const PLAIN_STRING = /^[\w/$][\w./$-]*$/

/** Returns `lines` as plain text, or as a code block if the client's `formats` have only Markdown. */
export function createLiteralContent(lines: readonly string[], formats: MarkupKind[] | undefined): MarkupContent {
  const value = lines.map(escapeUnprintable).join('\n')
  return formats?.includes('markdown') && !formats.includes('plaintext')
    ? { kind: 'markdown', value: renderCodeBlock('text', value) }
    : { kind: 'plaintext', value }
}

/** Returns YAML for `value`. A string gets quotes if it needs them, or if `quote` is not empty. */
export function formatScalar(value: JsonValue, quote: string): string {
  const isPlain = typeof value === 'string' && PLAIN_STRING.test(value)
  if (isPlain && (quote !== '' || !resolvePlainScalar(value))) return quote + value + quote
  return escapeJson(stringifyJson(value))
}
