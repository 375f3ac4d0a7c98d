import type { Position } from '@crdkit/schema/internal/read'
import { getAllFindings, type Replacement, type Report, type Summary, type ValidationFinding } from './report.ts'

/** One error or warning. */
export interface Diagnostic {
  readonly severity: 'error' | 'warning'
  /** The server's reason, such as `FieldValueRequired`, or one of crdkit's, such as `MissingCrd`. */
  readonly reason: string
  readonly message: string
  readonly hint?: string | undefined
  /** The correction that `hint` suggests, if it replaces the key or value in `range`. */
  readonly replacement?: Replacement | undefined
  /** The field as the server names it, such as `spec.ports[0].name`. */
  readonly field?: string | undefined
  /** Relative to `rootDirectory` if its input is relative. Absent if the diagnostic is about the whole run. */
  readonly file?: string | undefined
  /** The roots that the object was rendered through. */
  readonly roots?: readonly string[] | undefined
  /** `end` is exclusive. Absent if the diagnostic is about the whole file or run. */
  readonly range?: { readonly start: Position; readonly end: Position } | undefined
}

export interface ValidationResult {
  /** True if `crdkit validate` would exit with 0. */
  readonly ok: boolean
  /** Those of objects in input order, followed by those of files and of the run. */
  readonly diagnostics: readonly Diagnostic[]
  readonly summary: Summary
  /** Empty without the option `includeStoredObjects`. */
  readonly storedObjects: readonly unknown[]
}

export function createResult(report: Report): ValidationResult {
  return {
    ok: report.ok,
    diagnostics: getAllFindings(report).map(createDiagnostic),
    summary: report.summary,
    storedObjects: report.results.flatMap(({ stored }) => stored ?? []),
  }
}

function createDiagnostic(finding: ValidationFinding): Diagnostic {
  const { severity, reason, message, hint, replacement, issue, file, location, roots } = finding
  const start = location && { line: location.line, column: location.column }
  const range = start && { start, end: location.end ?? start }
  return {
    severity,
    reason,
    message,
    hint,
    replacement,
    field: issue?.field,
    file: location?.file ?? file,
    range,
    roots,
  }
}
