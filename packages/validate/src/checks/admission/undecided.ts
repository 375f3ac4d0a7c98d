// Reports the admission outcomes that depend on what a run cannot know, once for each cause.
import { type AdmissionSource, UNKNOWN_NAMESPACE, type UnknownInput } from '@crdkit/apiserver/internal'
import { formatManifestLabel, type Manifest } from '../../manifests/manifest.ts'
import type { ManifestResult, UndecidedCheck, ValidationFinding } from '../../report/report.ts'
import { formatCount, formatTruncatedList } from '../../text/format.ts'
import { createWarningFinding } from '../results.ts'
import type { ConfigEntry } from './config.ts'
import type { AdmissionLog } from './log.ts'

const MAX_LISTED_NAMES = 3
const NAMESPACE_VARIABLES = new Set([UNKNOWN_NAMESPACE.path, 'object.metadata.namespace', 'namespaceObject'])

export function createUndecidedCheck(
  { plugin, object }: AdmissionSource,
  cause: Omit<UndecidedCheck, 'check'>,
): UndecidedCheck {
  return { ...cause, check: plugin === 'PodSecurity' ? 'Pod Security' : `${object.kind}/${object.metadata.name}` }
}

/** Returns the checks that the plugins left undecided in the request of `log`. */
export function listUndecidedChecks({ undecided, ambiguous }: AdmissionLog): UndecidedCheck[] {
  const entries = [...ambiguous]
  const isAmbiguous = (input: UnknownInput): boolean =>
    input.type === 'object' &&
    entries.some(({ name, definitions }) => name === input.name && definitions[0]?.kind === input.kind)
  return [
    ...entries.map(describeAmbiguity),
    ...undecided
      .filter(({ input }) => !isAmbiguous(input))
      .map(({ source, input }) => createUndecidedCheck(source, describeUnknownInput(input))),
  ]
}

function describeAmbiguity({ definitions }: ConfigEntry): UndecidedCheck {
  const label = formatManifestLabel(definitions[0] as Manifest)
  const files = definitions.map(({ document }) => document.file)
  return {
    check: label,
    cause: `its definitions differ in ${formatTruncatedList(files, MAX_LISTED_NAMES)}`,
    hint: 'Validate the manifests of each cluster in a run of their own.',
  }
}

function describeUnknownInput(input: UnknownInput): Omit<UndecidedCheck, 'check'> {
  if (input.type === 'variable') {
    return NAMESPACE_VARIABLES.has(input.path)
      ? { cause: 'a manifest has no namespace', hint: 'Set metadata.namespace, or pass --namespace.' }
      : { cause: `the outcome depends on ${input.path}` }
  }
  const { kind, namespace, name } = input
  const scope = namespace ? ` in the namespace ${namespace}` : ''
  return {
    cause: name ? `${kind}/${name}${scope} is not among the inputs` : `the inputs may lack a ${kind}${scope}`,
    hint: 'Add it to the manifests, or pass it with --policies.',
  }
}

/** Adds one warning for each cause in the `undecided` checks of `results`, to the first object that has it. */
export function reportUndecidedChecks(results: readonly ManifestResult[]): readonly ManifestResult[] {
  const occurrences = results.flatMap((result) => result.undecided?.map((check) => ({ result, ...check })) ?? [])
  const warnings = new Map<ManifestResult, ValidationFinding[]>()
  for (const [cause, group] of Map.groupBy(occurrences, (occurrence) => occurrence.cause)) {
    const { result, hint } = group[0] as (typeof group)[number]
    const checks = formatTruncatedList([...new Set(group.map(({ check }) => check))], MAX_LISTED_NAMES)
    const otherCount = new Set(group.map((occurrence) => occurrence.result)).size - 1
    const others = otherCount > 0 ? ` (also for ${formatCount(otherCount, 'other object')})` : ''
    const message = `not checked against ${checks}, because ${cause}${others}`
    warnings
      .getOrInsert(result, [])
      .push({ ...createWarningFinding(result.manifest, 'AdmissionUndecided', message), hint })
  }
  if (warnings.size === 0) return results
  return results.map((result) =>
    warnings.has(result) ? { ...result, findings: [...result.findings, ...(warnings.get(result) ?? [])] } : result,
  )
}
