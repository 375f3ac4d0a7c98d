import { type CollectOptions, collectCrds, type EstimatedVersion, findCrdDocuments } from '@crdkit/schema/internal/crd'
import type { CrdModel } from '@crdkit/schema/internal/model'
import { InputError, type Problem, type SourceDocument } from '@crdkit/schema/internal/read'
import { formatCount, formatSuggestion, formatTruncatedList } from '../text/format.ts'
import type { Input, InputContext, ReadOptions } from './context.ts'
import { createArgumentInputs, readInputs } from './documents.ts'
import {
  FILTER_KEYS,
  type Filter,
  type FilterIdentity,
  filterCrdVersions,
  getCrdIdentity,
  matchesFilter,
  matchesFilterValue,
} from './filter.ts'
import { formatInputName } from './schemes.ts'

/** The flags that filter and configure the CRDs of the inputs. */
export interface InputFlags {
  readonly group?: readonly string[]
  readonly kind?: readonly string[]
  readonly version?: readonly string[]
  readonly skipUnsupportedRules?: boolean
  readonly kubeconfig?: string
}

/** The inputs and filter of a set of CRDs, from flags or from a target of the config file. */
export interface CrdInputs extends ReadOptions {
  readonly inputs: readonly Input[]
  readonly filter: Filter
  readonly skipUnsupportedRules: boolean
}

export function createCrdInputs(inputs: readonly string[], flags: InputFlags): CrdInputs {
  return applyInputFlags({ inputs: createArgumentInputs(inputs), filter: {}, skipUnsupportedRules: false }, flags)
}

/** Returns `source` with each setting overridden by the flag of the same name, if `flags` has it. */
export function applyInputFlags(source: CrdInputs, flags: InputFlags): CrdInputs {
  const { groups, kinds, versions } = source.filter
  return {
    inputs: source.inputs,
    filter: { groups: flags.group ?? groups, kinds: flags.kind ?? kinds, versions: flags.version ?? versions },
    skipUnsupportedRules: flags.skipUnsupportedRules ?? source.skipUnsupportedRules,
    kubeconfig: flags.kubeconfig ?? source.kubeconfig,
  }
}

/** Reads, filters and validates CRDs. Returns at least one, sorted by name. */
export async function loadCrds(
  context: InputContext,
  source: CrdInputs,
  options?: CollectOptions,
): Promise<CrdModel[]> {
  return compileCrdDocuments(context, await readCrdDocuments(context, source), source, options)
}

/**
 * Returns the models of `documents`, with only the versions that match `source.filter`. Calls `options.onCost` once for
 * each of those versions, in order.
 */
export function compileCrdDocuments(
  context: InputContext,
  documents: readonly SourceDocument[],
  source: CrdInputs,
  options: CollectOptions = {},
): CrdModel[] {
  context.reportProgress(`Checking ${formatCount(documents.length, 'CRD')}`)
  const { filter, skipUnsupportedRules } = source
  const estimates = new Map<string, EstimatedVersion>()
  const onCost = options.onCost && ((cost: EstimatedVersion) => estimates.set(`${cost.crd}/${cost.version}`, cost))
  const crds = collectCrds(documents, { ...options, skipUnsupportedRules, onCost }).map((crd) =>
    filterCrdVersions(crd, filter),
  )
  for (const { name, versions } of crds) {
    for (const version of versions) options.onCost?.(estimates.get(`${name}/${version.name}`) as EstimatedVersion)
    const skipped = new Set(versions.flatMap(({ compiled }) => compiled.skippedRules))
    for (const message of skipped) context.reportWarning({ message: `${name}: ${message}` })
  }
  return crds
}

/** Returns the unvalidated CRDs that match `source.filter`. @throws InputError if there is none. */
export async function readCrdDocuments(context: InputContext, source: CrdInputs): Promise<SourceDocument[]> {
  const documents = await readInputs(context, source.inputs, { ...source, onlyCrds: true })
  const crds = findCrdDocuments(documents)
  if (crds.length === 0) throw new InputError(createNoCrdProblem(source.inputs, documents))
  checkFilterMatches(
    context,
    source.filter,
    crds.map(({ value }) => getCrdIdentity(value)),
    'CRD',
  )
  return crds.filter(({ value }) => matchesFilter(source.filter, getCrdIdentity(value)))
}

export function isOpenApi({ value }: SourceDocument): boolean {
  return Boolean((value as { openapi?: unknown } | null)?.openapi)
}

/**
 * Throws if `filter` matches none of `identities`, and warns about each filter value without a match. `noun` names the
 * items in the message.
 */
export function checkFilterMatches(
  context: InputContext,
  filter: Filter,
  identities: readonly FilterIdentity[],
  noun: string,
): void {
  const unmatched = findUnmatchedValues(filter, identities)
  if (!identities.some((identity) => matchesFilter(filter, identity))) {
    const message = `no ${noun} is left: the filters keep none of ${formatCount(identities.length, noun)}`
    throw new InputError({ message }, ...unmatched)
  }
  for (const problem of unmatched) context.reportWarning(problem)
}

export function createNoCrdProblem(inputs: readonly Input[], documents: readonly SourceDocument[]): Problem {
  const names = inputs.map(({ text }) => formatInputName(text))
  return {
    message: `no CRD found in ${formatTruncatedList(names)}`,
    location: inputs[0]?.location,
    hint: getExpectedInputHint(documents),
  }
}

function getExpectedInputHint(documents: readonly SourceDocument[]): string {
  const values = documents.map(({ value }) => (value ?? {}) as { kind?: unknown; openapi?: unknown; swagger?: unknown })
  if (values.some(({ openapi, swagger }) => openapi ?? swagger)) {
    return (
      "generate, docs and schema also read Kubernetes' OpenAPI, but only version 3, and not for custom resources. " +
      'Get it as in: kubectl get --raw /openapi/v3/apis/apps/v1'
    )
  }
  const otherKinds = [...new Set(values.map(({ kind }) => kind))].filter((kind) => typeof kind === 'string')
  return otherKinds.length > 0
    ? `Expected kind CustomResourceDefinition of apiextensions.k8s.io/v1, and found only ${formatTruncatedList(otherKinds)}.`
    : 'Expected YAML or JSON with kind CustomResourceDefinition. In a directory, .yaml, .yml, .json and .crd.ts files are read.'
}

/** Returns a warning for each value of `filter` without a match: a misspelt one would otherwise drop CRDs silently. */
function findUnmatchedValues(filter: Filter, identities: readonly FilterIdentity[]): Problem[] {
  return FILTER_KEYS.flatMap((filterKey) => {
    const names = [...new Set(identities.flatMap((identity) => identity[filterKey]))].sort()
    return (filter[filterKey] ?? [])
      .filter((pattern) => !names.some((name) => matchesFilterValue(pattern, name)))
      .map((pattern) => ({
        message: `${JSON.stringify(pattern)} is not among the ${filterKey} of the input`,
        hint: formatSuggestion(pattern, names) ?? `They are ${formatTruncatedList(names)}.`,
      }))
  })
}
