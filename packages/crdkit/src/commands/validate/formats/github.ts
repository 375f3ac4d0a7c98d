import { relative, resolve, sep } from 'node:path'
import {
  describeSummary,
  formatFindingText,
  formatNotes,
  getAllFindings,
  type Report,
} from '@crdkit/validate/internal/report'
import { escapeRunnerCommands, escapeUnprintable } from '@crdkit/validate/internal/safe-text'
import { stdout } from '../../../terminal/printer.ts'

/** Prints `report` as GitHub Actions workflow commands, which annotate each finding's line in a pull request. */
export function printGithub(report: Report): void {
  for (const finding of getAllFindings(report)) {
    const { severity, location, reason } = finding
    const position = location && { file: getAnnotationPath(location.file), line: location.line, col: location.column }
    const properties = Object.entries({ ...position, title: reason })
      .map(([name, value]) => `${name}=${escapeWorkflowData(String(value)).replace(/[:,]/g, encodeURIComponent)}`)
      .join(',')
    // Only ten annotations of a step are shown at their lines, and the log shows only the message.
    const text = (position ? `${position.file}:${position.line}: ` : '') + formatFindingText(finding)
    stdout.printRaw(`::${severity} ${properties}::${text.split('\n').map(escapeWorkflowData).join('%0A')}`)
  }
  for (const note of formatNotes(report.summary)) stdout.printLine(note)
  stdout.printLine(describeSummary(report.summary))
}

/** Returns `file` relative to the repository root, which GitHub requires regardless of the working directory. */
export function getRepositoryPath(file: string): string {
  return relative(process.env.GITHUB_WORKSPACE || '.', file).replaceAll(sep, '/')
}

function getAnnotationPath(file: string): string {
  const path = getRepositoryPath(file)
  return path.startsWith('../') ? resolve(file) : path
}

function escapeWorkflowData(line: string): string {
  return escapeRunnerCommands(escapeUnprintable(line)).replaceAll('%', '%25')
}
