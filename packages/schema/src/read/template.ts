import { SourceTextError } from './source-text-error.ts'
import { parseYamlTree } from './yaml-tree.ts'

/** Bounds the time to match `LEADING_ACTION` on a very long line. */
const MAX_LINE_PREFIX_LENGTH = 500
const TEMPLATE_ACTION = /\{\{[^{}]*\}\}/g
/** A template action where a key or a value would start. */
const LEADING_ACTION = /^[\s-]*([^\s#]+:\s+)?\{\{/

export const RENDER_TEMPLATE_HINT = 'Render it first, for instance with "helm template", and give crdkit the result.'

/**
 * Returns an error that reports `text` as a Go template, if template actions cause `error`. `{{ }}` alone is not
 * sufficient, because descriptions and alerting rules often contain it.
 */
export function findTemplateError(text: string, error: SourceTextError): SourceTextError | undefined {
  if (!text.includes('{{')) return undefined
  const lineStart = text.lastIndexOf('\n', error.offset - 1) + 1
  const newline = text.indexOf('\n', error.offset)
  const lineEnd = newline < 0 ? text.length : newline
  const isAtAction = LEADING_ACTION.test(text.slice(lineStart, Math.min(lineEnd, lineStart + MAX_LINE_PREFIX_LENGTH)))
  if (!isAtAction && !(isSyntaxError(error) && findErrorOffsetWithoutActions(text) > lineEnd)) return undefined
  const actionOffset = text.slice(0, lineEnd).indexOf('{{', lineStart)
  const offset = actionOffset >= 0 ? actionOffset : text.lastIndexOf('{{', lineStart)
  if (offset < 0) return undefined
  return new SourceTextError(offset, 'this looks like an unrendered Helm template, not YAML', RENDER_TEMPLATE_HINT)
}

function isSyntaxError(error: SourceTextError): boolean {
  return error.message.startsWith('invalid YAML')
}

/** Returns the offset of the first error in `text` with its actions replaced by spaces, or infinity if it parses. */
function findErrorOffsetWithoutActions(text: string): number {
  try {
    parseYamlTree(text.replace(TEMPLATE_ACTION, (action) => action.replace(/[^\n]/g, ' ')))
    return Number.POSITIVE_INFINITY
  } catch (error) {
    if (error instanceof SourceTextError) return error.offset
    throw error
  }
}
