import { ADMISSION_GROUP, loadPolicyModule } from '@crdkit/apiserver/internal'
import { summarizeDefinedCrds } from '@crdkit/schema/internal/crd'
import { InputError, type Problem } from '@crdkit/schema/internal/read'
import { lookUpCrds } from './catalog-lookup/look-up.ts'
import { indexAdmissionConfigs } from './checks/admission/config-index.ts'
import type { ValidationContext } from './checks/context.ts'
import { CrdRegistry } from './checks/crd-registry.ts'
import { createManifestSelector, validateManifests } from './checks/validate-all.ts'
import { ResultCache } from './input/cache.ts'
import type { InputContext } from './input/context.ts'
import { checkFilterMatches } from './input/crds.ts'
import { selectFeatureGates } from './input/feature-gates.ts'
import { type Filter, getSummaryIdentity, matchesFilter } from './input/filter.ts'
import { readDeployedCrds, readInstalledCrds } from './input/installed-crds.ts'
import { selectKubernetesVersion } from './input/kubernetes-version.ts'
import { getScheme } from './input/schemes.ts'
import { OldObjectIndex } from './manifests/old-object-index.ts'
import { readOldObjects } from './manifests/old-objects.ts'
import { readPolicyInputs } from './manifests/policy-inputs.ts'
import type { ValidateOptions } from './options.ts'
import { type InputTree, readInputTree } from './read-inputs.ts'
import { buildReport } from './report/build-report.ts'
import type { Report } from './report/report.ts'
import { mergeBuildFindings, reviseResults } from './revise-findings.ts'

/** The steps of a run that an editor replaces, because it keeps their results between keystrokes. */
export interface RunSteps {
  readonly readInstalledCrds: typeof readInstalledCrds
  readonly readInputTree: typeof readInputTree
  readonly lookUpCrds: typeof lookUpCrds
  readonly createManifestSelector: typeof createManifestSelector
}

/** Reads the inputs of `options`, and validates their manifests. */
export async function runValidation(
  workspaceContext: InputContext,
  options: ValidateOptions,
  overrides: Partial<RunSteps> = {},
): Promise<Report> {
  const steps: RunSteps = { readInstalledCrds, readInputTree, lookUpCrds, createManifestSelector, ...overrides }
  const warnings = new Map<string, Problem>()
  const context: InputContext = {
    ...workspaceContext,
    reportWarning(warning) {
      // Files that turn out to belong to a root are validated a second time, with that root.
      const key = JSON.stringify([warning.message, warning.location])
      if (warnings.has(key)) return
      warnings.set(key, warning)
      workspaceContext.reportWarning(warning)
    },
  }
  const filter: Filter = { groups: options.group, kinds: options.kind, versions: options.version }
  const isSelected = steps.createManifestSelector(filter, options.skip ?? [])
  const cacheDirectory = options.cache === false ? undefined : context.cacheDirectory
  const diskCache = new ResultCache(cacheDirectory, 'built', context.isResultCacheReadOnly)
  const installedCrds = await steps.readInstalledCrds(context, options, diskCache)
  const { skipUnsupportedRules } = installedCrds
  const allInputs = [...installedCrds.inputs, ...(options.old ?? []), ...(options.policies ?? []), ...options.manifests]
  const kubernetesVersion = await selectKubernetesVersion(context, options, allInputs)
  const featureGates = await selectFeatureGates(options.featureGates, kubernetesVersion)
  const settings = {
    kubernetesVersion,
    featureGates,
    isVersionExplicit:
      options.kubernetesVersion !== undefined || allInputs.some((text) => getScheme(context, text).readMinorVersion),
    namespace: options.namespace,
    allowMissingCrds: options.allowMissingCrds ?? false,
    strict: options.strict ?? false,
    unrendered: options.unrendered ?? false,
    skipUnsupportedRules,
    includeStoredObjects: options.includeStoredObjects ?? false,
  } satisfies Partial<ValidationContext>
  const policies = await readPolicyInputs(context, options, readPolicyTree)

  async function readPolicyTree(inputs: readonly string[]): Promise<InputTree> {
    const readSettings = { kubernetesVersion, isCopy: true, searchesRoots: false }
    // `exclude` may be what keeps these files out of the manifests.
    const tree = await readInputTree(context, inputs, { ...options, exclude: [] }, readSettings)
    const errors = mergeBuildFindings(tree.rendering?.findings ?? []).filter(({ severity }) => severity === 'error')
    if (errors.length > 0) throw new InputError(...errors)
    return tree
  }

  let oldTree: InputTree | undefined

  async function readOldTree(inputs: readonly string[], { rendering }: InputTree): Promise<InputTree> {
    const readSettings = { kubernetesVersion, isCopy: true, searchesRoots: false }
    // Standard input can be read only once.
    oldTree ??= await readInputTree(context, inputs, options, readSettings)
    const tree = (rendering && (await oldTree.searchRoots?.())) ?? oldTree
    // The change may be the repair of that root.
    for (const { severity, message, location } of mergeBuildFindings(tree.rendering?.findings ?? []))
      if (severity === 'error') context.reportWarning({ message: `--old: ${message}`, location })
    return tree
  }

  async function validateTree(tree: InputTree): Promise<Report> {
    const { manifests } = tree
    const old = await readOldObjects(context, options.old ? manifests.filter(isSelected) : [], options, (inputs) =>
      readOldTree(inputs, tree),
    )
    const givenCrds = [
      ...installedCrds.crds.map(({ head }) => head),
      ...manifests.flatMap(({ document }) => summarizeDefinedCrds(document.value)),
    ]
    const deployedCrds = await readDeployedCrds(context, tree.crdFiles ?? [], givenCrds, diskCache)
    const knownCrds = [...givenCrds, ...deployedCrds.map(({ head }) => head)]
    const catalog = await steps.lookUpCrds(context, { options, manifests, isSelected, knownCrds }, diskCache)
    const crdSummaries = [...knownCrds, ...catalog.crdSummaries]
    if (crdSummaries.length > 0) checkFilterMatches(context, filter, crdSummaries.map(getSummaryIdentity), 'CRD')
    const installed = [...installedCrds.crds, ...deployedCrds].filter(({ head }) =>
      matchesFilter(filter, getSummaryIdentity(head)),
    )
    const registry = new CrdRegistry(context, installed, settings, diskCache)
    catalog.registerCrds(registry)
    const isApplied = options.apply !== undefined || manifests.some(({ root }) => root?.apply)
    const hasRenderCache = cacheDirectory && tree.rendering && old.manifests.length === 0
    const hasPolicies = [manifests, policies.manifests].some((list) =>
      list.some(({ group }) => group === ADMISSION_GROUP),
    )
    const validationContext: ValidationContext = {
      ...settings,
      settingsKey: JSON.stringify([
        settings,
        old.namespace,
        options.apply,
        options.fieldManager,
        options.forceConflicts,
      ]),
      cache: context.cache,
      cachesResults: !options.isLastRun,
      renderCache: hasRenderCache
        ? new ResultCache(cacheDirectory, 'rendered', context.isResultCacheReadOnly)
        : undefined,
      reportProgress: context.reportProgress,
      policyModule: hasPolicies ? await loadPolicyModule() : undefined,
      registry,
      oldObjects: new OldObjectIndex(old.manifests, old.namespace, manifests),
      getKubectl: isApplied
        ? (await import('./checks/apply/kubectl.ts')).createKubectlSelector(options, old.namespace)
        : undefined,
    }
    const namespace = options.apply ? old.namespace : options.namespace
    const admission = indexAdmissionConfigs(manifests, policies, namespace, validationContext)
    const results = reviseResults(
      validateManifests(manifests, filter, isSelected, { ...validationContext, admission }),
      {
        strict: settings.strict,
        isExcluded: tree.isExcluded,
        isAccepted: options.isAccepted,
      },
    )
    const rendering = tree.rendering && { ...tree.rendering, findings: mergeBuildFindings(tree.rendering.findings) }
    const hasUnusableInput =
      tree.unreadable.length > 0 ||
      registry.hasUnusableCrd ||
      (rendering?.findings.some(({ severity }) => severity === 'error') ?? false)
    return catalog.completeReport({
      ...buildReport(results, { ...tree, rendering }, old, [...warnings.values()], options),
      hasUnusableInput,
    })
  }

  const searchesRoots = options.allowEmpty ?? false
  const tree = await steps.readInputTree(context, options.manifests, options, {
    kubernetesVersion,
    isCopy: false,
    searchesRoots,
  })
  const firstReport = await validateTree(tree)
  // A file that fails on its own may be a part of a root.
  const renderedTree = hasFileErrors(firstReport) ? await tree.searchRoots?.() : undefined
  const report = renderedTree ? await validateTree(renderedTree) : firstReport
  diskCache.evictOldEntries()
  return report
}

function hasFileErrors({ summary: { invalid, tolerated, unreadable } }: Report): boolean {
  return invalid + tolerated + unreadable > 0
}
