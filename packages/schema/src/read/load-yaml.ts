import { type LoadOptions, loadAll, YAMLException } from 'js-yaml'
import { findSyntaxHint } from './hints.ts'
import { MAX_NESTING } from './limits.ts'
import { SourceTextError } from './source-text-error.ts'
import { inputSchema } from './yaml-schema.ts'

export const NESTING_LIMIT_MESSAGE: string = `maps and lists are nested more than ${MAX_NESTING} deep, which is crdkit's limit`

const OPTIONS = {
  schema: inputSchema,
  // Only prevents a stack overflow. js-yaml also counts scalars and look-ahead, so `normalizeYaml` enforces the exact
  // limit.
  maxDepth: MAX_NESTING + 3,
}

/** The alias or tag that a js-yaml message quotes. An unquoted password that starts with `*` or `!` is parsed as one. */
const QUOTED_SOURCE = /(?<=alias|handle) ".*|(?<=characters|malformed): .*| !<.*>/s

/** Aborts a parse without positions, which cannot report where a key is repeated. */
export class RepeatedKeyError extends SourceTextError {}

/**
 * Parses `text`, which is between two document separators. Returns `undefined` if it is empty.
 * With `listener`, a repeated key gets its last value, as in kubectl. Without one, it throws a `RepeatedKeyError`.
 */
export function loadYaml(text: string, listener?: LoadOptions['listener']): unknown {
  let documents: unknown[]
  try {
    documents = loadAll(text, null, { ...OPTIONS, listener, json: listener !== undefined })
  } catch (error) {
    throw error instanceof YAMLException ? toSourceTextError(error, text) : error
  }
  if (documents.slice(1).some((document) => document !== null)) {
    throw new SourceTextError(
      Math.max(text.search(/^(\.\.\.|---)\s/m), 0),
      'kubectl would silently ignore the document after this line',
      'Separate documents with a line of "---", and end lines with LF or CRLF.',
    )
  }
  return documents[0]
}

function toSourceTextError({ reason, mark }: YAMLException, text: string): SourceTextError {
  const offset = Math.min(mark.position, text.trimEnd().length)
  if (reason === 'duplicated mapping key') return new RepeatedKeyError(offset, reason)
  if (reason.startsWith('nesting exceeded')) return new SourceTextError(offset, NESTING_LIMIT_MESSAGE)
  return new SourceTextError(
    offset,
    `invalid YAML: ${reason.replace(QUOTED_SOURCE, '')}`,
    findSyntaxHint(reason, text, offset),
  )
}
