import { InputError } from '@crdkit/schema/internal/read'
import { formatCount } from '@crdkit/validate/internal/text'
import { printDiagnostic } from '../terminal/diagnostic.ts'
import { stderr } from '../terminal/printer.ts'

/** One invalid line in a subschema that a CRD repeats can cause thousands of diagnostics. */
const MAX_DIAGNOSTICS = 50

/** Prints the error that ended a command. Only a bug in crdkit gets a stack trace. */
export function printCommandError(error: unknown): void {
  if (error instanceof InputError) {
    for (const diagnostic of error.problems.slice(0, MAX_DIAGNOSTICS)) printDiagnostic(stderr, 'error', diagnostic)
    const omittedCount = error.problems.length - MAX_DIAGNOSTICS
    if (omittedCount > 0) stderr.printLine(`… and ${formatCount(omittedCount, 'more error')}`)
  } else if (error instanceof Error && 'syscall' in error) {
    printDiagnostic(stderr, 'error', { message: error.message })
  } else {
    const detail = error instanceof Error ? error.stack : error
    printDiagnostic(stderr, 'error', { message: `internal error: ${detail}`, hint: 'This is a bug in crdkit.' })
  }
}
