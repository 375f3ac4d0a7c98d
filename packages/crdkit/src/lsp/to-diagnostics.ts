// Converts findings to the protocol's diagnostics. Both count columns in UTF-16 code units.
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Location, Position, Problem } from '@crdkit/schema/internal/read'
import type { FileFinding } from '@crdkit/validate/internal/editor'
import type { Diagnostic, Range } from 'vscode-languageserver'

const SEVERITIES = { error: 1, warning: 2 } as const

/** The name of a download, a cluster or a file of a git repository starts with a scheme. */
const REMOTE_NAME = /^[a-z][a-z+-]+:/

/** The file names in `finding` are relative to `rootDirectory`. */
export function toDiagnostic(finding: FileFinding, rootDirectory: string): Diagnostic {
  const { severity, reason, location, replacement, causes = [] } = finding
  const { linked = [], unlinked = [] } = Object.groupBy(causes, (cause) =>
    cause.location && !REMOTE_NAME.test(cause.location.file) ? 'linked' : 'unlinked',
  )
  const relatedInformation = linked.map((cause) => ({
    message: formatProblem(cause),
    location: {
      uri: pathToFileURL(resolve(rootDirectory, cause.location?.file ?? '')).href,
      range: toRange(cause.location),
    },
  }))
  return {
    range: toRange(location),
    severity: SEVERITIES[severity],
    code: reason,
    source: 'crdkit',
    message: [finding, ...unlinked].map(formatProblem).join('\n'),
    ...(replacement && { data: { replacement } }),
    ...(linked.length > 0 && { relatedInformation }),
  }
}

export function formatProblem({ message, hint }: Problem): string {
  return hint === undefined ? message : `${message}\n${hint}`
}

/** Validation ignores a byte order mark, and a client that sends one counts it as a column of the first line. */
export function skipByteOrderMark({ range, ...diagnostic }: Diagnostic): Diagnostic {
  const [start = range.start, end = range.end] = [range.start, range.end].map(({ line, character }) => ({
    line,
    character: line === 0 ? character + 1 : character,
  }))
  return { ...diagnostic, range: { start, end } }
}

/** Without a `location`, returns the first line. */
function toRange(location: Location | undefined): Range {
  if (!location) return { start: { line: 0, character: 0 }, end: { line: 1, character: 0 } }
  const toPosition = ({ line, column }: Position): Range['start'] => ({ line: line - 1, character: column - 1 })
  return { start: toPosition(location), end: toPosition(location.end ?? location) }
}
