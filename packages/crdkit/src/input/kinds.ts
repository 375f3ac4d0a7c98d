// Loads the input of `generate`, `docs` and `schema`: CRDs, and the kinds that OpenAPI documents define.
import { ClaimedNames, type EstimatedVersion, findCrdDocuments, summarizeCrd } from '@crdkit/schema/internal/crd'
import type { CrdModel } from '@crdkit/schema/internal/model'
import type { OpenApi } from '@crdkit/schema/internal/openapi'
import { InputError, type SourceDocument } from '@crdkit/schema/internal/read'
import {
  type CrdInputs,
  checkFilterMatches,
  compileCrdDocuments,
  createNoCrdProblem,
  type FilterIdentity,
  getCrdIdentity,
  getResourceIdentity,
  isOpenApi,
  matchesFilter,
  readInputs,
} from '@crdkit/validate/internal/input'
import { inputContext } from './context.ts'

export interface KindInputs {
  readonly documents: readonly SourceDocument[]
  /** The CRDs of `documents` to compile. Default: all. */
  readonly crds?: readonly SourceDocument[]
  /** Those of the remaining CRDs of the input, which are in other groups. The filter may match them. */
  readonly otherIdentities?: readonly FilterIdentity[]
}

export function readKindDocuments(source: CrdInputs): Promise<SourceDocument[]> {
  return readInputs(inputContext, source.inputs, { ...source, onlyCrds: true })
}

/** Filters and validates the kinds that were read from `source`. Throws an InputError if the input has none. */
export async function compileKinds(
  source: CrdInputs,
  { documents, crds = findCrdDocuments(documents), otherIdentities = [] }: KindInputs,
): Promise<{ models: CrdModel[]; groupsWithWarnings: Set<string> }> {
  const { inputs, filter } = source
  const openApi = await loadOpenApi(documents)
  const resources = openApi?.resources ?? []
  const identities = [
    ...crds.map(({ value }) => getCrdIdentity(value)),
    ...resources.map(getResourceIdentity),
    ...otherIdentities,
  ]
  if (identities.length === 0) throw new InputError(createNoCrdProblem(inputs, documents))
  checkFilterMatches(inputContext, filter, identities, resources.length > 0 ? 'kind' : 'CRD')

  const selectedCrds = crds.filter(({ value }) => matchesFilter(filter, getCrdIdentity(value)))
  const selectedResources = resources.filter((resource) => matchesFilter(filter, getResourceIdentity(resource)))
  const groupsWithWarnings = new Set<string>()
  // A warning, not an error, because the types of a version that exceeds the CEL cost budget are still usable.
  const warnIfOverBudget = ({ crd, version, document, issues: [issue] }: EstimatedVersion): void => {
    if (!issue) return
    groupsWithWarnings.add(summarizeCrd(document.value).group)
    inputContext.reportWarning({
      message: `${crd} ${version}: a cluster would reject this CRD for the estimated cost of its rules`,
      location: document.locate(issue.path, 'key'),
      hint: 'Run crdkit cost on it to get the bounds that would keep it within budget.',
    })
  }
  const models = compileCrdDocuments(inputContext, selectedCrds, source, { onCost: warnIfOverBudget })
  const claimedNames = new ClaimedNames()
  for (const crd of models) {
    const conflicts = claimedNames.validate(crd)
    claimedNames.add(crd)
    for (const { field, message } of conflicts)
      inputContext.reportWarning({ message: `${crd.name}: ${field}: ${message}` })
    if (conflicts.length > 0 || crd.versions.some(({ compiled }) => compiled.skippedRules.length > 0))
      groupsWithWarnings.add(crd.group)
  }
  const builtInModels = selectedResources.flatMap((resource) => openApi?.getKindModel(resource) ?? [])
  return { models: [...models, ...builtInModels], groupsWithWarnings }
}

/** Parses the OpenAPI documents in `documents`, if any. The parser is imported only in that case. */
async function loadOpenApi(documents: readonly SourceDocument[]): Promise<OpenApi | undefined> {
  if (!documents.some(isOpenApi)) return undefined
  const { readOpenApi } = await import('@crdkit/schema/internal/openapi')
  return readOpenApi(documents)
}
