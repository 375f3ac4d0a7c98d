// Computes the lockfile of a repository.
import { summarizeDefinedCrds } from '@crdkit/schema/internal/crd'
import { InputError } from '@crdkit/schema/internal/read'
import { createManifestSelector } from '../checks/validate-all.ts'
import { ResultCache } from '../input/cache.ts'
import { formatLockfile, type LockedRelease } from '../input/catalog/lockfile.ts'
import { getCatalogSession } from '../input/catalog/session.ts'
import type { InputContext } from '../input/context.ts'
import { findSources } from '../input/documents.ts'
import { readInstalledCrds } from '../input/installed-crds.ts'
import { selectKubernetesVersion } from '../input/kubernetes-version.ts'
import { isCatalogInput } from '../input/schemes.ts'
import type { ValidateOptions } from '../options.ts'
import { readInputTree } from '../read-inputs.ts'
import { selectMissingReleases } from './look-up.ts'

export interface SyncResult {
  readonly path: string
  readonly text: string
  readonly releases: readonly LockedRelease[]
}

/**
 * Fetches every release that validating with `options` uses, and those of its `targets`. With `update`, the existing
 * lockfile is ignored. Writes only to the cache. @throws InputError if a release cannot be fetched or a tag has moved.
 */
export async function syncCatalog(
  baseContext: InputContext,
  options: ValidateOptions,
  update: boolean,
): Promise<SyncResult> {
  const context = { ...baseContext }
  const session = getCatalogSession(context, update ? 'update' : 'sync')
  const targetInputs = options.targets?.flatMap(({ inputs }) => inputs.filter(({ text }) => isCatalogInput(text))) ?? []
  await findSources(context, targetInputs, {})
  const installed = await readInstalledCrds(context, options, new ResultCache(context.cacheDirectory))
  const kubernetesVersion = await selectKubernetesVersion(context, options, installed.inputs)
  const settings = { kubernetesVersion, isCopy: false, searchesRoots: false }
  const { manifests, unreadable, rendering } = await readInputTree(context, options.manifests, options, settings)
  const errors = [...unreadable, ...(rendering?.findings.filter(({ severity }) => severity === 'error') ?? [])]
  // The lockfile would lose the releases that only such a file needs or states.
  if (errors.length > 0) throw new InputError(...errors)
  const filter = { groups: options.group, kinds: options.kind, versions: options.version }
  const { failures } = await selectMissingReleases(context, {
    options,
    manifests,
    isSelected: createManifestSelector(filter, options.skip ?? []),
    knownCrds: [
      ...installed.crds.map(({ head }) => head),
      ...manifests.flatMap(({ document }) => summarizeDefinedCrds(document.value)),
    ],
  })
  if (failures.length > 0) throw new InputError(...failures.map(({ problem }) => problem))
  const releases = await session.listLoadedReleases()
  return { path: session.lockfilePath, text: formatLockfile(releases), releases }
}
