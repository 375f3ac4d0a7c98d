// The report of `crdkit diff`, and its grouping for display: one entry for each change, with its locations.
import type { Addition } from '../compare/additions.ts'
import type { BreakingExample } from '../examples/version-pair-validator.ts'
import type { DiffFinding } from '../findings/finding.ts'

/** One of the user's own objects. */
export interface ObjectName {
  readonly kind: string
  readonly namespace?: string | undefined
  readonly name?: string | undefined
  /** Absent for an object of a cluster. */
  readonly file?: string
  readonly line?: number
}

export interface ReportedFinding extends DiffFinding {
  readonly example?: BreakingExample | undefined
  /** The affected objects, if the user provided objects to check. */
  readonly objects?: readonly ObjectName[] | undefined
}

export interface AcceptedFinding extends ReportedFinding {
  readonly reason: string
}

/** A location in a baseline entry that matches no finding. */
export interface StaleLocation {
  readonly id: string
  readonly place: string
}

export interface DiffReport {
  readonly findings: readonly ReportedFinding[]
  /** The findings that the baseline accepts. They are not in `findings`. */
  readonly accepted: readonly AcceptedFinding[]
  readonly stale: readonly StaleLocation[]
  readonly additions: readonly Addition[]
}

/** Findings with the same check and message. The first represents the group. */
export type ReportEntry = readonly [ReportedFinding, ...ReportedFinding[]]

export const SHARED_TITLE = 'In several places'

/** Returns true if a finding on a value has neither a safety proof nor a counterexample. */
export function isUnproved({ violation, example }: ReportedFinding): boolean {
  return violation !== undefined && example === undefined
}

export function formatSectionTitle({ crd, version }: Pick<DiffFinding, 'crd' | 'version'>): string {
  return version ? `${crd} ${version}` : crd
}

/** Groups entries by section title, breaking entries first. Entries with several locations go under `SHARED_TITLE`. */
export function groupIntoSections(findings: readonly ReportedFinding[]): Map<string, ReportEntry[]> {
  const entries = [
    ...Map.groupBy(findings, (finding) => `${finding.check} ${isUnproved(finding)} ${finding.message}`).values(),
  ]
  const getSeverityRank = ([{ severity }]: ReportEntry): number => (severity === 'breaking' ? 0 : 1)
  const sections = Map.groupBy(
    entries.toSorted((a, b) => Number(a.length > 1) - Number(b.length > 1)),
    (entry) => (entry.length > 1 ? SHARED_TITLE : formatSectionTitle(entry[0])),
  )
  return new Map(
    [...sections].map(([title, group]) => [title, group.toSorted((a, b) => getSeverityRank(a) - getSeverityRank(b))]),
  )
}

/**
 * Returns the path of `entry` if all its findings have one path, or their common suffix, such as `…oauth2.tokenUrl`.
 */
export function getCommonPath(entry: ReportEntry): string | undefined {
  const [first = [], ...others] = entry.map(({ path }) => path?.split('.').reverse() ?? [])
  const mismatchIndex = first.findIndex((segment, index) => others.some((other) => other[index] !== segment))
  if (mismatchIndex < 0 && others.every(({ length }) => length === first.length)) return entry[0].path
  const shared = mismatchIndex < 0 ? first : first.slice(0, mismatchIndex)
  return shared.length > 0 ? `…${shared.reverse().join('.')}` : undefined
}

/** Returns the paths of the findings in `entry` by section title, excluding a path that all of them share. */
export function getEntryLocations(entry: ReportEntry): [title: string, paths: string[]][] {
  const common = getCommonPath(entry)
  const getPaths = (group: ReportEntry): string[] => group.flatMap(({ path }) => (path && path !== common ? path : []))
  return [...Map.groupBy(entry, formatSectionTitle)].map(([title, group]) => [title, getPaths(group)])
}

/** Returns labels such as `prod/web (web.yaml:1)` for the objects that `entry` affects, if any were checked. */
export function formatAffectedObjects(entry: ReportEntry): string[] | undefined {
  if (!entry[0].objects) return undefined
  const labels = entry
    .flatMap(({ objects = [] }) => objects)
    .map(({ kind, namespace, name = '(unnamed)', file, line }) => {
      const label = `${kind} ${namespace ? `${namespace}/` : ''}${name}`
      return file ? `${label} (${file}:${line})` : label
    })
  return [...new Set(labels)]
}

/** Returns the additions by section title. Fields whose last two path segments are equal get one line with a count. */
export function formatAdditionLines(
  additions: readonly Addition[],
): [title: string, { path?: string; note: string }[]][] {
  const getGroupKey = ({ crd, version, path }: Addition): string => `${crd} ${version} ${path?.split('.').slice(-2)}`
  const lines = [...Map.groupBy(additions, getGroupKey).values()].map(([first, ...others]) => {
    const countNote =
      others.length > 0 ? `and in ${others.length} more ${others.length === 1 ? 'place' : 'places'}` : ''
    const note = { crd: 'the CRD', version: 'the version', field: countNote }[first.added]
    return { title: formatSectionTitle(first), note, ...(first.path && { path: first.path }) }
  })
  return [...Map.groupBy(lines, ({ title }) => title)]
}

/** Returns a summary such as `2 breaking changes in 40 places, 1 warning, 3 additions`. */
export function formatDiffSummary({ findings, accepted, stale, additions }: DiffReport): string {
  const entries = [...groupIntoSections(findings).values()].flat()
  const formatCount = (count: number, noun: string): string => `${count || 'no'} ${noun}${count === 1 ? '' : 's'}`
  const formatSeverityCount = (expectedSeverity: string, noun: string): string => {
    const matching = entries.filter(([{ severity }]) => severity === expectedSeverity)
    const locationCount = matching.flat().length
    return formatCount(matching.length, noun) + (locationCount > matching.length ? ` in ${locationCount} places` : '')
  }
  const unprovedCount = findings.filter(isUnproved).length
  const parts = [
    formatSeverityCount('breaking', 'breaking change') + (unprovedCount > 0 ? ` (${unprovedCount} unproved)` : ''),
    formatSeverityCount('warning', 'warning'),
    ...(additions.length > 0 ? [formatCount(additions.length, 'addition')] : []),
    ...(accepted.length > 0 ? [`${accepted.length} accepted`] : []),
    ...(stale.length > 0 ? [`${stale.length} stale in the baseline`] : []),
  ]
  return parts.join(', ').replace(/^no/, 'No')
}
