// Prints an explanation in the layout of `kubectl explain`.
import { formatDetails, formatSignature } from '../../explain/describe-field.ts'
import type { ExplainedField, Explanation } from '../../explain/explain-kind.ts'
import { applyStyle, stdout } from '../../terminal/printer.ts'

const HEADER_WIDTH = 12
const MIN_TEXT_WIDTH = 20

export function printExplanation(explanation: Explanation, isRecursive: boolean): void {
  const { apiVersion, kind, path, fields = [] } = explanation
  const [version, group] = apiVersion.split('/').reverse()
  const header = {
    GROUP: group,
    KIND: kind,
    VERSION: version,
    SCOPE: explanation.scope,
    SOURCE: explanation.source,
    REFERENCE: explanation.referenceUrl,
    DEPRECATED: explanation.deprecationWarning,
  }
  for (const [label, value] of Object.entries(header))
    if (value) stdout.printLine(applyStyle('bold', `${label}:`.padEnd(HEADER_WIDTH)), value)
  if (path.length > 0) printHeading('FIELD:', ` ${formatSignature(explanation)}`)
  const details = formatDetails(explanation)
  if (details.length > 0) printHeading('DESCRIPTION:')
  printWrapped(details, '    ')
  if (fields.length > 0) printHeading('FIELDS:')
  if (isRecursive) printFieldTree(fields, '  ')
  else printFieldDetails(fields)
}

function printHeading(label: string, text = ''): void {
  stdout.printLine()
  stdout.printLine(applyStyle('bold', label), text)
}

function printFieldDetails(fields: readonly ExplainedField[]): void {
  for (const [index, field] of fields.entries()) {
    if (index > 0) stdout.printLine()
    stdout.printLine('  ', applyStyle('cyan', formatSignature(field)))
    printWrapped(formatDetails(field), '    ')
  }
}

function printFieldTree(fields: readonly ExplainedField[], indentation: string): void {
  for (const field of fields) {
    stdout.printLine(indentation, formatSignature(field))
    printFieldTree(field.fields ?? [], `${indentation}  `)
  }
}

/** Wraps `lines` at the width of the terminal. Other output keeps its lines, so that a search finds a whole phrase. */
function printWrapped(lines: readonly string[], indentation: string): void {
  const { columns } = stdout.stream
  const width = Math.max(columns - indentation.length, MIN_TEXT_WIDTH)
  const row = columns ? new RegExp(`(.{1,${width}}|\\S+)(?: +|$)`, 'gs') : /(.+)/gs
  for (const line of lines) {
    if (line === '') stdout.printLine()
    for (const [, text = ''] of line.matchAll(row)) stdout.printLine(indentation, text)
  }
}
