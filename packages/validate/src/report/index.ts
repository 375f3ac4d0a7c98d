export {
  describeSummary,
  formatFindingText,
  formatNotes,
  getAllFindings,
  INPUT_WARNING,
  iterateLabelledFindings,
  type ManifestResult,
  type Report,
  type ValidationFinding,
} from './report.ts'
