// Converts the rejections and warnings of admission plugins to findings at the offending fields.
import { type AdmissionSource, type FieldViolation, POD_TEMPLATE_PATHS } from '@crdkit/apiserver/internal'
import { createIssue, getValueAtPath, type Path } from '@crdkit/runtime/internal'
import { containsSecret } from '@crdkit/schema/internal/read'
import { formatManifestLabel, type Manifest } from '../../manifests/manifest.ts'
import type { ManifestResult, UndecidedCheck, ValidationFinding } from '../../report/report.ts'
import { MAX_FINDINGS_PER_OBJECT, truncateFindings } from '../limits.ts'
import { isPlaceholder } from '../unrendered/placeholders.ts'
import { findParamKind } from './config-kinds.ts'
import { findCommonField, pathsOverlap } from './field-paths.ts'
import type { AdmissionLog } from './log.ts'
import { createUndecidedCheck, listUndecidedChecks } from './undecided.ts'

/** By the server's name for a plugin, the reason of its findings. */
const REASONS = new Map([
  ['PodSecurity', 'PodSecurity'],
  ['LimitRanger', 'LimitRange'],
  ['MutatingAdmissionPolicy', 'AdmissionPolicy'],
  ['ValidatingAdmissionPolicy', 'AdmissionPolicy'],
])

/** The start of a rejection's message, which repeats the label of the finding. */
const REJECTION_PREFIX = /^\S+ "[^"]*" is forbidden: /

const UNRENDERED_CAUSE = {
  cause: 'a placeholder may change the outcome',
  hint: 'Validate the rendered output.',
}

export function isAdmissionFinding({ reason }: ValidationFinding): boolean {
  return REASONS.values().some((known) => known === reason)
}

/** Revises the result of one request with the details in its `AdmissionLog`. */
export class AdmissionReporter {
  readonly #manifest: Manifest
  readonly #log: AdmissionLog
  readonly #placeholderPaths: readonly Path[] | undefined
  readonly #undecided: UndecidedCheck[]

  /** `placeholderPaths` is undefined unless placeholders are substituted before `manifest` is applied. */
  constructor(manifest: Manifest, log: AdmissionLog, placeholderPaths: readonly Path[] | undefined) {
    this.#manifest = manifest
    this.#log = log
    this.#placeholderPaths = placeholderPaths
    this.#undecided = listUndecidedChecks(log)
  }

  /** `collection` is that of the request. */
  revise(result: ManifestResult, collection: string): ManifestResult {
    const { rejection, warningSources, admitted, config } = this.#log
    const isChecked = config.options.hasBindings || collection === 'pods' || POD_TEMPLATE_PATHS.has(collection)
    // The request ended before validating admission, with errors that are suppressed.
    if (isChecked && !admitted && !rejection && result.outcome === 'valid')
      this.#undecided.push({ ...UNRENDERED_CAUSE, check: 'the admission configuration' })
    const findings = result.findings.flatMap((finding) => {
      if (finding.severity === 'error') return rejection ? [] : this.#addMutationHint(finding)
      const source = warningSources.get(finding.message)
      return source ? this.#createFindings('warning', finding.message, source) : finding
    })
    if (!rejection) return { ...result, findings, undecided: this.#undecided }

    const errors = this.#createFindings('error', rejection.message, rejection.source)
    const { kept, notices } = truncateFindings(errors, this.#manifest)
    return {
      ...result,
      outcome: errors.length > 0 ? 'invalid' : 'valid',
      findings: [...findings, ...kept, ...notices],
      issues: errors[0]?.issue && [errors[0].issue],
      undecided: this.#undecided,
    }
  }

  /** Returns a finding for each certain violation of `source`. The `issue` of an error has the whole `serverMessage`. */
  #createFindings(
    severity: ValidationFinding['severity'],
    serverMessage: string,
    source: AdmissionSource,
  ): ValidationFinding[] {
    const { document } = this.#manifest
    const reason = REASONS.get(source.plugin) as string
    const message = this.#mayQuoteSecret(source) ? formatStaticMessage(source) : serverMessage
    const violations = source.violations ?? [{ path: [], message: message.replace(REJECTION_PREFIX, '') }]
    return violations
      .filter((violation) => this.#checkCertainty(violation, source))
      .slice(0, MAX_FINDINGS_PER_OBJECT + 1)
      .map((violation) => {
        const path = source.violations ? violation.path : findCommonField(source)
        return {
          severity,
          reason,
          message: violation.message,
          location: document.locate(path, 'key'),
          hint: `Required by ${this.#formatSource(source)}.`,
          ...(severity === 'error' && { issue: createIssue(path, reason, message) }),
        }
      })
  }

  /** Returns false, and records why, if rendering or a mutation may resolve `violation`. */
  #checkCertainty({ path }: FieldViolation, source: AdmissionSource): boolean {
    // A validating policy has taken the undecided mutations into account itself.
    if (source.violations && this.#log.mayBeMutated(path)) return false
    const mayAffect = (changed: Readonly<Path>, offending: Path): boolean =>
      pathsOverlap(changed, offending) || pathsOverlap(changed, ['metadata', 'namespace'])
    const isUnrendered =
      this.#placeholderPaths?.some((placeholderPath) => mayAffect(placeholderPath, path)) ||
      (this.#placeholderPaths && this.#listSourceManifests(source).some(hasPlaceholder))
    if (isUnrendered) this.#undecided.push(createUndecidedCheck(source, UNRENDERED_CAUSE))
    return !isUnrendered
  }

  /** Returns the manifest of `source`, and those that may be its params. */
  #listSourceManifests({ object }: AdmissionSource): Manifest[] {
    const { config } = this.#log
    const manifest = config.getManifest(object)
    const paramKind = findParamKind(manifest)
    return [manifest, ...(paramKind ? config.listParamManifests(paramKind) : [])]
  }

  /** The message of a policy may be computed from any value of the object or of a param. */
  #mayQuoteSecret(source: AdmissionSource): boolean {
    const paramKind = getValueAtPath(source.object, 'spec.paramKind.kind')
    return !source.violations && (paramKind === 'Secret' || containsSecret(this.#manifest.document.value))
  }

  /** An error of plain validation may be in a value that the manifest does not have. */
  #addMutationHint(finding: ValidationFinding): ValidationFinding {
    const sources = new Set(this.#log.mutationSources.map((source) => this.#formatSource(source)))
    if (sources.size === 0) return finding
    const hint = [finding.hint, `The object was first mutated by ${[...sources].join(', ')}.`]
    return { ...finding, hint: hint.filter(Boolean).join('\n') }
  }

  /** Such as `Namespace/shop at deploy/namespace.yaml:5`. */
  #formatSource({ object, path = [] }: AdmissionSource): string {
    const manifest = this.#log.config.getManifest(object)
    const { file, line } = manifest.document.locate([...path], 'key')
    return `${formatManifestLabel(manifest)} at ${file}:${line}`
  }
}

function hasPlaceholder({ document }: Manifest): boolean {
  const containsPlaceholder = (value: unknown): boolean =>
    typeof value === 'object' && value !== null ? Object.values(value).some(containsPlaceholder) : isPlaceholder(value)
  return containsPlaceholder(document.value)
}

/** Returns a message for the policy `source` that has only text from the policy. */
function formatStaticMessage({ plugin, object, path = [] }: AdmissionSource): string {
  const text = getValueAtPath(object, [...path, 'message']) ?? 'its message is omitted, because it may quote a Secret'
  return `${plugin} '${object.metadata.name}' failed: ${text}`
}
