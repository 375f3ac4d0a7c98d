import { InputError, type Problem } from '@crdkit/schema/internal/read'
import type { InputContext } from '../input/context.ts'
import { getScheme } from '../input/schemes.ts'
import type { ValidateOptions } from '../options.ts'
import { createManifest, type Manifest } from './manifest.ts'
import { findMissingOldPaths } from './missing-old-paths.ts'
import type { ManifestTree } from './read-tree.ts'

/** The objects of `--old`. */
export interface OldObjects {
  readonly manifests: readonly Manifest[]
  /** The namespace of the objects that have none. */
  readonly namespace: string
  /** Names the objects that a server did not return. */
  readonly warnings: readonly Problem[]
  /** The paths that do not exist because the manifests are new. */
  readonly missingPaths: readonly string[]
}

/** Reads every file of `options.old`, and from a server only the objects that `newManifests` name. */
export async function readOldObjects(
  context: InputContext,
  newManifests: readonly Manifest[],
  options: ValidateOptions,
  readTree: (inputs: readonly string[]) => Promise<ManifestTree>,
): Promise<OldObjects> {
  const { old = [], kubeconfig } = options
  const missingPaths = await findMissingOldPaths(context, old, options.manifests)
  const fileInputs = old.filter((input) => !getScheme(context, input).readObjects && !missingPaths.includes(input))
  const tree = fileInputs.length > 0 ? await readTree(fileInputs) : undefined
  if (tree && tree.unreadable.length > 0) throw new InputError(...tree.unreadable)
  let manifests = tree?.manifests.filter(isCompleteObject) ?? []
  let { namespace } = options
  const warnings: Problem[] = []
  for (const input of old) {
    const request = { objects: newManifests.filter(isCompleteObject), namespace, kubeconfig }
    const live = await getScheme(context, input).readObjects?.(context, input, request)
    if (!live) continue
    manifests = manifests.concat(live.documents.map((document) => createManifest(document)))
    namespace = live.namespace
    warnings.push(...live.warnings)
  }
  return { manifests, namespace: namespace ?? 'default', warnings, missingPaths }
}

function isCompleteObject({ role }: Manifest): boolean {
  return role === 'object'
}
