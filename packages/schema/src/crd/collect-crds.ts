import { NEWEST_VERSION } from '@crdkit/runtime/internal'
import type { CrdModel } from '../model/crd.ts'
import { InputError, type Problem } from '../read/input-error.ts'
import type { SourceDocument } from '../read/source.ts'
import { RENDER_TEMPLATE_HINT } from '../read/template.ts'
import type { SchemaCost } from './cost/budget.ts'
import { isCrdDocument } from './decode/document.ts'
import { CrdError, describeIssue, formatSkipHint } from './issues/crd-error.ts'
import type { CrdIssue } from './issues/issue-collector.ts'
import { mergeDefinitions, type ParsedCrd } from './merge-crds.ts'
import { createParseCache, type ParseCache, type ParseModelOptions, parseCrdModel } from './parse-model.ts'
import { summarizeCrd } from './summary.ts'

/** An error inside a YAML anchor is reported at every alias, so the report is truncated. */
const MAX_DIAGNOSTICS_PER_CRD = 20
const MAX_DIAGNOSTICS = 1000

/** The estimated cost of one version of a CRD. */
export interface EstimatedVersion extends SchemaCost {
  readonly crd: string
  readonly version: string
  readonly document: SourceDocument
}

/** Options of `collectCrds`. Without `kubernetesVersion`, it accepts what any known version accepts. */
export interface CollectOptions
  extends Pick<ParseModelOptions, 'skipUnsupportedRules' | 'kubernetesVersion' | 'isInstalled'> {
  /** Called with each cost estimate. If it is set, a CRD is not rejected for its cost. */
  readonly onCost?: (cost: EstimatedVersion) => void
  /** The old CRDs that these replace. */
  readonly replaced?: readonly SourceDocument[]
}

/**
 * Returns the CRDs in `documents`, sorted by name. Of CRDs with one name, duplicates are dropped and different versions
 * are merged. The result does not depend on the order of the documents.
 *
 * @throws InputError with the location of each error or conflict.
 */
export function collectCrds(
  documents: readonly SourceDocument[],
  options: CollectOptions = {},
  cache: ParseCache = createParseCache(),
): CrdModel[] {
  const server = options.kubernetesVersion ? {} : { kubernetesVersion: NEWEST_VERSION, isInstalled: true }
  const oldCrdsByName = new Map(options.replaced?.map(({ value }) => [summarizeCrd(value).name, value]))
  const definitions: ParsedCrd[] = []
  const diagnostics: Problem[] = []
  for (const document of documents) {
    if (!isCrdDocument(document.value)) continue
    try {
      const costs = new Map<string, SchemaCost>()
      const onCost = (version: string, cost: SchemaCost): unknown => costs.set(version, cost)
      const old = oldCrdsByName.get(summarizeCrd(document.value).name)
      const crd = parseCrdModel(document.value, { ...options, ...server, old, onCost: options.onCost && onCost }, cache)
      definitions.push({ crd, document })
      for (const [version, cost] of costs) options.onCost?.({ ...cost, crd: crd.name, version, document })
    } catch (error) {
      if (!(error instanceof CrdError)) throw error
      diagnostics.push(...toCrdDiagnostics(error.issues, document))
      if (diagnostics.length >= MAX_DIAGNOSTICS) break
    }
  }
  if (diagnostics.length > 0) throw new InputError(...diagnostics)
  return mergeDefinitions(definitions)
}

function toCrdDiagnostics(allIssues: readonly CrdIssue[], document: SourceDocument): Problem[] {
  const issues = allIssues.filter(({ isRedundant }) => !isRedundant)
  const diagnostics = issues.slice(0, MAX_DIAGNOSTICS_PER_CRD).map((issue) => toCrdDiagnostic(issue, document))
  const omittedCount = issues.length - diagnostics.length
  if (omittedCount > 0)
    diagnostics.push({ message: `this CRD has ${omittedCount} more errors`, location: document.locate([]) })
  return diagnostics
}

/** Converts `issue` to a diagnostic with its location in `document` and, if one applies, a hint. */
export function toCrdDiagnostic(issue: CrdIssue, document: SourceDocument): Problem {
  const isForbiddenKey = issue.reason === 'FieldValueForbidden' && issue.offset === undefined
  const pointsAtKey = issue.sourcePath || isForbiddenKey || issue.reason === 'FieldValueRequired'
  const location = document.locate(issue.sourcePath ?? issue.path, pointsAtKey ? 'key' : 'value', issue.offset)
  const diagnostic = { message: describeIssue(issue), location }
  if (/\{\{.*\}\}/.test(issue.message)) {
    return { ...diagnostic, hint: `This looks like an unrendered Helm template. ${RENDER_TEMPLATE_HINT}` }
  }
  if (issue.since && issue.since <= NEWEST_VERSION)
    return { ...diagnostic, hint: `If your cluster is that new, pass --kubernetes-version ${issue.since}.` }
  return issue.unsupported ? { ...diagnostic, hint: formatSkipHint('--skip-unsupported-rules') } : diagnostic
}
