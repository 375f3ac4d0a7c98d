import type { CrdSummary } from '@crdkit/schema/internal/crd'
import { InputError } from '@crdkit/schema/internal/read'
import type { ValidateOptions } from '../options.ts'
import type { ResultCache } from './cache.ts'
import type { InputContext } from './context.ts'
import { type IndexedCrd, indexCrds } from './crd-index.ts'
import { type CrdInputs, checkFilterMatches, createCrdInputs, createNoCrdProblem, isOpenApi } from './crds.ts'
import { findSources } from './documents.ts'
import { parseOrSkip } from './file-category.ts'
import { getSummaryIdentity, matchesFilter } from './filter.ts'

/** The unvalidated CRDs of `--crds`, or else of the config file. */
export interface InstalledCrds {
  readonly crds: readonly IndexedCrd[]
  readonly skipUnsupportedRules: boolean
  /** The text of each input, as the user wrote it. */
  readonly inputs: readonly string[]
}

export async function readInstalledCrds(
  context: InputContext,
  flags: ValidateOptions,
  cache: ResultCache,
): Promise<InstalledCrds> {
  // Without the filter flags: they apply to all sources and manifests together, so one source may have no match.
  const sources = flags.crds ? [createCrdInputs(flags.crds, { kubeconfig: flags.kubeconfig })] : (flags.targets ?? [])
  const crds: IndexedCrd[][] = []
  // A target of the config file may exist only to generate code from OpenAPI.
  for (const source of sources) crds.push(await indexCrdInputs(context, source, cache, !flags.crds))
  return {
    crds: crds.flat(),
    inputs: sources.flatMap((source) => source.inputs.map(({ text }) => text)),
    skipUnsupportedRules: flags.skipUnsupportedRules ?? sources.some((source) => source.skipUnsupportedRules),
  }
}

/** Returns the CRDs in `files` whose kinds none of `knownCrds` defines. An error in a file is not this run's concern. */
export async function readDeployedCrds(
  context: InputContext,
  files: readonly string[],
  knownCrds: readonly CrdSummary[],
  cache: ResultCache,
): Promise<IndexedCrd[]> {
  const getKey = ({ group, names }: CrdSummary): string => `${group}/${names.kind}`
  const knownKeys = new Set(knownCrds.map(getKey))
  const crds: IndexedCrd[] = []
  for (const file of files) {
    try {
      crds.push(...(await indexCrdInputs(context, createCrdInputs([file], {}), cache, false)))
    } catch (error) {
      if (!(error instanceof InputError)) throw error
    }
  }
  return crds.filter(({ head }) => !knownKeys.has(getKey(head)))
}

/** Returns the CRDs that match `crdInputs.filter`. Throws if there is none, unless `mayBeOpenApi` and it is OpenAPI. */
async function indexCrdInputs(
  context: InputContext,
  crdInputs: CrdInputs,
  cache: ResultCache,
  mayBeOpenApi: boolean,
): Promise<IndexedCrd[]> {
  const sources = await findSources(context, crdInputs.inputs, { ...crdInputs, onlyCrds: true })
  const crds = indexCrds(context, sources, cache)
  if (crds.length === 0) {
    const documents = sources.flatMap((source) => parseOrSkip(context, source, source.read))
    if (mayBeOpenApi && documents.some(isOpenApi)) return []
    throw new InputError(createNoCrdProblem(crdInputs.inputs, documents))
  }
  checkFilterMatches(
    context,
    crdInputs.filter,
    crds.map(({ head }) => getSummaryIdentity(head)),
    'CRD',
  )
  const selectedCrds = crds.filter(({ head }) => matchesFilter(crdInputs.filter, getSummaryIdentity(head)))
  // No object looks up such a CRD, so its error would otherwise not be reported.
  for (const crd of selectedCrds.filter(({ head }) => !head.group || !head.names.kind)) {
    context.reportWarning({
      message: 'this CRD lacks spec.group or spec.names.kind, so it is not used',
      location: crd.read().locate([]),
    })
  }
  return selectedCrds
}
