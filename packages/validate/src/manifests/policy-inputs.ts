import { InputError } from '@crdkit/schema/internal/read'
import type { InputContext } from '../input/context.ts'
import { getScheme } from '../input/schemes.ts'
import type { ValidateOptions } from '../options.ts'
import { createManifest, type Manifest } from './manifest.ts'
import type { ManifestTree } from './read-tree.ts'

/** The objects of `--policies`. */
export interface PolicyInputs {
  readonly manifests: readonly Manifest[]
  /** Those of `manifests` that a server returned, and that are therefore valid and defaulted. */
  readonly live: ReadonlySet<Manifest>
}

/** Reads every file of `options.policies`, and from a server its admission configuration. */
export async function readPolicyInputs(
  context: InputContext,
  options: ValidateOptions,
  readTree: (inputs: readonly string[]) => Promise<ManifestTree>,
): Promise<PolicyInputs> {
  const { policies = [] } = options
  const fileInputs = policies.filter((input) => !getScheme(context, input).readAdmissionConfig)
  const tree = fileInputs.length > 0 ? await readTree(fileInputs) : undefined
  if (tree && tree.unreadable.length > 0) throw new InputError(...tree.unreadable)
  if (tree?.manifests.every(({ kind }) => kind === undefined))
    context.reportWarning({ message: `--policies ${tree.firstInput} contains no object` })
  const live = new Set<Manifest>()
  for (const input of policies) {
    const documents = await getScheme(context, input).readAdmissionConfig?.(context, input, options)
    for (const document of documents ?? []) live.add(createManifest(document))
  }
  return { manifests: [...(tree?.manifests ?? []), ...live], live }
}
