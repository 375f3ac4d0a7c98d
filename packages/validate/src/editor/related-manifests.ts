// The objects in other files that can change the result of a file: the configuration of admission, and the Services
// that may request the same node port or cluster IP.
import { stringifyJson } from '@crdkit/runtime/internal'
import { isCrdDocument } from '@crdkit/schema/internal/crd'
import { splitSource } from '@crdkit/schema/internal/read'
import { CONFIG_KINDS, findParamKind } from '../checks/admission/config-kinds.ts'
import type { InputContext } from '../input/context.ts'
import type { Source } from '../input/source.ts'
import type { Manifest } from '../manifests/manifest.ts'
import { mayDefineCrds } from './crd-set.ts'
import type { KustomizationGraph } from './kustomization-graph.ts'
import { parseWithRoles } from './read-open-file.ts'
import type { IndexedFile } from './scan-file.ts'

/** Returns the objects in `otherFiles` that may affect `ownManifests`. */
export function findRelatedManifests(
  context: InputContext,
  graph: KustomizationGraph,
  otherFiles: readonly IndexedFile[],
  ownManifests: readonly Manifest[],
): Manifest[] {
  function findObjects(cacheTable: string, kinds: ReadonlySet<string>): readonly Manifest[] {
    const files = otherFiles.filter((file) => !file.isKustomization && !file.kinds.isDisjointFrom(kinds))
    return context.cache.memoize(cacheTable, graph, [...kinds, ...files], () => {
      const sources = files.map((file) => omitCrds(context, file))
      return parseWithRoles(context, graph, sources).manifests.filter(({ kind = '' }) => kinds.has(kind))
    })
  }

  const configs = findObjects('admission configuration', CONFIG_KINDS)
  const paramKinds = new Set([...configs, ...ownManifests].flatMap((manifest) => findParamKind(manifest)?.kind ?? []))
  const params = findObjects('admission params', paramKinds.difference(CONFIG_KINDS))
  const services = ownManifests.some(mayRequestAllocation) ? findObjects('services', new Set(['Service'])) : []
  return [...configs, ...params, ...(paramKinds.has('Service') ? [] : services.filter(mayRequestAllocation))]
}

export function mayRequestAllocation({ kind, document }: Manifest): boolean {
  return kind === 'Service' && /nodePort|clusterIP/i.test(stringifyJson(document.value))
}

/** Returns the source of `file` without its CRDs. They are nearly all of a vendor's bundle, which also has a Namespace. */
function omitCrds({ cache }: InputContext, file: IndexedFile): Source {
  const { source } = file
  if (!mayDefineCrds(file)) return source
  return cache.memoize('without CRDs', source, [], () => ({
    ...source,
    read: () =>
      splitSource(source.name, source.bytes())
        .filter((part) => !part.readWithoutSchemas().every(isCrdDocument))
        .flatMap((part) => part.read()),
  }))
}
