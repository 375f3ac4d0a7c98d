import {
  describeSummary,
  formatNotes,
  INPUT_WARNING,
  iterateLabelledFindings,
  type Report,
} from '@crdkit/validate/internal/report'
import { printDiagnostic } from '../../../terminal/diagnostic.ts'
import { applyStyle, type Printer, stderr } from '../../../terminal/printer.ts'

/** Prints `report` as text. Findings that belong to no object go to standard error, as in every command. */
export function printValidationText(report: Report, printer: Printer): void {
  for (const finding of iterateLabelledFindings(report.results)) {
    printDiagnostic(printer, finding.severity, finding)
    printer.printLine()
  }
  for (const finding of report.generalFindings) {
    if (finding.reason !== INPUT_WARNING) printDiagnostic(stderr, finding.severity, finding)
  }
  for (const note of formatNotes(report.summary)) printer.printLine(note)
  printer.printLine(applyStyle(report.ok ? 'green' : 'red', describeSummary(report.summary)))
}
