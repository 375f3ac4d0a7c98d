// Compares the results of `admit` with the server's, and summarizes the differences.
import type { AdmitResult } from '@crdkit/runtime'
import type { Cause, ServerResult } from './reference-server.ts'

/** The fields that the server generates or allocates, as `Kind path`. */
const SERVER_GENERATED = [
  / metadata\.(uid|creationTimestamp|resourceVersion|generation|managedFields|namespace|name)$/,
  /^Service spec\.(clusterIPs?|ipFamilies|healthCheckNodePort|ports\.\d+\.nodePort)\b/,
  /^CertificateSigningRequest spec\.(username|uid|groups|extra)/,
  /^(ResourceSlice|DeviceTaintRule) .*\.timeAdded$/,
  /^PersistentVolume status\.lastPhaseTransitionTime/,
  /^Job (.*controller-uid|.*job-name|spec\.selector|.*metadata\.labels$)/,
  /^(Pod status\.conditions\.\d+\.lastTransitionTime|APIService status|FlowSchema status|ServiceCIDR status)/,
  /Review (status|metadata)|^SelfSubjectRulesReview/,
]

/** Examples, grouped by heading. */
class ExampleGroups extends Map<string, string[]> {
  add(heading: string, example: string): void {
    const general = heading.replace(/\[[^\]]*\]|\.\d+\b/g, '[]')
    this.getOrInsert(general, []).push(example)
  }

  /** Returns one line for each heading, with its count and its shortest example. */
  formatLines(): string[] {
    return [...this]
      .sort(([, a], [, b]) => b.length - a.length)
      .map(([heading, all]) => `${all.length} × ${heading}\n      ${all.sort((a, b) => a.length - b.length)[0]}`)
  }
}

export class ComparisonReport {
  readonly falsePositives = new ExampleGroups()
  readonly failedChecks = new ExampleGroups()
  readonly falseNegatives = new ExampleGroups()
  readonly otherFields = new ExampleGroups()
  readonly otherReasons = new ExampleGroups()
  readonly otherValues = new ExampleGroups()
  readonly otherWarnings = new ExampleGroups()
  readonly undecided = new ExampleGroups()
  readonly #counts = { accepted: 0, malformed: 0, invalid: 0, undecided: 0 }
  readonly #detected = { malformed: 0, invalid: 0 }
  #warnedCount = 0
  #otherWarningsCount = 0

  /** Of the objects that both sides accept and either warns about, the fraction with equal warnings. */
  get equalWarningsRate(): number {
    return 1 - this.#otherWarningsCount / Math.max(this.#warnedCount, 1)
  }

  /** The fraction of the server's rejections that `admit` also rejects. */
  get detectionRate(): number {
    return (this.#detected.malformed + this.#detected.invalid) / (this.#counts.malformed + this.#counts.invalid)
  }

  /** Records only the outcomes that fail the test: a false positive, or a check that could not be run. */
  addIfFalsePositive(kind: string, example: string, ours: AdmitResult<unknown>, server: ServerResult): void {
    for (const warning of ours.warnings) if (/could not be run/.test(warning)) this.failedChecks.add(warning, example)
    if (server.outcome === 'accepted' && !ours.ok)
      this.falsePositives.add(`${kind} ${summarizeCause(ours.issues[0]!)}`, example)
  }

  add(kind: string, example: string, ours: AdmitResult<unknown>, server: ServerResult): void {
    this.#counts[server.outcome]++
    this.addIfFalsePositive(kind, example, ours, server)
    if (server.outcome === 'accepted') {
      if (!ours.ok) return
      this.#compareValues(kind, example, ours.value, server.object)
      this.#compareWarnings(kind, example, ours.warnings, server.warnings)
      return
    }
    const heading = `${kind} ${summarizeCause(server.causes[0]!)}`
    if (server.outcome === 'undecided' || ours.ok) {
      const groups = server.outcome === 'undecided' ? this.undecided : this.falseNegatives
      groups.add(heading, example)
      return
    }
    this.#detected[server.outcome]++
    if (server.outcome === 'malformed') return
    const pairs = server.causes.flatMap((cause) =>
      ours.issues.filter(({ field }) => field === cause.field).map(({ reason }) => reason === cause.reason),
    )
    const detail = `${example}; ours: ${summarizeCause(ours.issues[0]!)}`
    if (pairs.length === 0) this.otherFields.add(heading, detail)
    else if (!pairs.includes(true)) this.otherReasons.add(heading, detail)
  }

  #compareWarnings(kind: string, example: string, ours: string[], theirs: string[]): void {
    if (ours.length + theirs.length > 0) this.#warnedCount++
    const differences = new Set(ours).symmetricDifference(new Set(theirs))
    if (differences.size > 0) this.#otherWarningsCount++
    for (const warning of differences)
      this.otherWarnings.add(`${kind} ${ours.includes(warning) ? 'ours' : "the server's"}: ${warning}`, example)
  }

  #compareValues(kind: string, example: string, ours: any, theirs: any, path = ''): void {
    if (SERVER_GENERATED.some((pattern) => pattern.test(`${kind} ${path}`))) return
    if (isComposite(ours) && isComposite(theirs)) {
      for (const key of new Set([...Object.keys(ours), ...Object.keys(theirs)])) {
        this.#compareValues(kind, example, ours[key], theirs[key], path ? `${path}.${key}` : key)
      }
    } else if (formatValue(ours) !== formatValue(theirs)) {
      this.otherValues.add(
        `${kind} ${path}`,
        `${example}; ours: ${formatValue(ours)}; the server's: ${formatValue(theirs)}`,
      )
    }
  }

  formatReport(): string {
    const { accepted, malformed, invalid, undecided } = this.#counts
    const formatPercent = (share: number): string => `${(100 * share).toFixed(2)}%`
    const sections = Object.entries({
      'False positives': this.falsePositives,
      'Checks that could not be run': this.failedChecks,
      'False negatives': this.falseNegatives,
      'Rejected, but at none of the fields that the server names': this.otherFields,
      'Rejected at the same field, for another reason': this.otherReasons,
      'Accepted, with another value than the server returns': this.otherValues,
      'A warning of only one side': this.otherWarnings,
      'Not counted': this.undecided,
    })
    return [
      ...sections.flatMap(([title, found]) =>
        found.size > 0 ? [[`${title}:`, ...found.formatLines()].join('\n  ')] : [],
      ),
      `${accepted} accepted, ${malformed + invalid} rejected, ${undecided} not counted.`,
      `Equal warnings: ${formatPercent(this.equalWarningsRate)} of ${this.#warnedCount}.`,
      `Detected: ${formatPercent(this.detectionRate)}; of the ${invalid} that decode, ${formatPercent(this.#detected.invalid / invalid)}.`,
    ].join('\n')
  }
}

function isComposite(value: unknown): boolean {
  return typeof value === 'object' && value !== null
}

/** The server writes some absent fields as null or as an empty list. */
function formatValue(value: unknown): string {
  const text = JSON.stringify(value ?? null)
  return text === 'null' || text === '[]' ? 'nothing' : text.slice(0, 200)
}

/** Returns the field and message of a cause, without the values that it quotes. */
function summarizeCause({ field = '', message }: Cause): string {
  const general = message.replace(/\{.*\}|\[.*\]|"(\\.|[^"\\])*"|-?\b\d+\b/gs, '…').replaceAll('\n', ' ')
  return `${field.slice(0, 160)}: ${general.slice(0, 140)}`
}
