import type { Location, Problem } from '@crdkit/schema/internal/read'
import { escapeUnprintable } from '@crdkit/validate/internal/safe-text'
import { applyStyle, type LineSegment, type Printer, type Style, stderr } from './printer.ts'

export type DiagnosticLevel = 'error' | 'warning'

const STYLES: Record<DiagnosticLevel, Style> = { error: ['bold', 'red'], warning: ['bold', 'yellow'] }
/** The number of characters shown on each side of the column. A minified file is one long line. */
const CONTEXT_LENGTH = 80

let mayQuoteFile: ((file: string) => boolean) | undefined

/** From now on, prints the source line only of a file for which `predicate` is true. */
export function restrictExcerpts(predicate: (file: string) => boolean): void {
  mayQuoteFile = predicate
}

/** Prints a diagnostic in compiler style: location, message, the source line with a caret, and hint. */
export function printDiagnostic(
  printer: Printer,
  severity: DiagnosticLevel,
  { message, location, hint }: Problem,
): void {
  const [firstLine = '', ...details] = message.split('\n')
  const locationPrefix: LineSegment = location
    ? applyStyle('bold', `${location.file}:${location.line}:${location.column}: `)
    : ''
  printer.printLine(locationPrefix, applyStyle(STYLES[severity], `${severity}: `), firstLine)
  for (const line of details) printer.printLine('  ', line)
  if (location && mayQuoteFile?.(location.file) !== false) printExcerpt(printer, location, STYLES[severity])
  for (const line of hint?.split('\n') ?? []) printer.printLine('  ', applyStyle('cyan', line))
}

/** Prints a warning to standard error. */
export function printWarning(diagnostic: Problem): void {
  printDiagnostic(stderr, 'warning', diagnostic)
}

function printExcerpt(printer: Printer, { line, column, lineText }: Location, style: Style): void {
  if (lineText === '') return
  const columnIndex = column - 1
  const start = Math.max(0, columnIndex - CONTEXT_LENGTH)
  const end = columnIndex + CONTEXT_LENGTH
  const before = (start > 0 ? '…' : '') + lineText.slice(start, columnIndex)
  const after = lineText.slice(columnIndex, end) + (end < lineText.length ? '…' : '')
  const lineNumber = String(line).padStart(4)
  printer.printLine(applyStyle('dim', `${lineNumber} | `), before, after)
  printer.printLine(
    applyStyle('dim', `${' '.repeat(lineNumber.length)} | `),
    toCaretPadding(escapeUnprintable(before)),
    applyStyle(style, '^'),
  )
}

/** Replaces each character of `text` with a space, except tabs, so that the caret aligns at any tab width. */
function toCaretPadding(text: string): string {
  return text.replace(/[^\t]/gu, ' ')
}
