// Decides which manifests are applied to one cluster. A rendered manifest names its cluster. For other files, paths are
// the only evidence: two files share a cluster unless they are in different variants, such as `staging/` and `prod/`.
import type { JsonValue } from '@crdkit/runtime'
import { deepEqual } from '@crdkit/runtime/internal'
import { getClusterKey, getHookAnnotation, type Manifest } from './manifest.ts'

/** Maps each word that names an environment to its usual spelling. */
const ENVIRONMENTS = new Map([
  ...['dev', 'preprod', 'prod', 'qa', 'sandbox', 'staging', 'uat'].map((word) => [word, word] as const),
  ['development', 'dev'],
  ['prd', 'prod'],
  ['production', 'prod'],
  ['stage', 'staging'],
  ['stg', 'staging'],
])

/** Each subdirectory of a directory with one of these names is a variant, unless `SHARED_DIRECTORIES` has it. */
const VARIANT_PARENTS = new Set(['clusters', 'environments', 'envs', 'overlays'])
const SHARED_DIRECTORIES = new Set(['all', 'base', 'common', 'global', 'shared'])

/** By set of mutually exclusive variants, those that a file is in. */
type Variants = Map<string | number, string[]>

export class ClusterIndex {
  readonly #manifests: readonly Manifest[]
  readonly #variantsByFile = new Map<string, Variants>()
  readonly #scopeKeysByFile = new Map<string, string>()
  #siblingSetIds: Map<string, number[]> | undefined

  constructor(manifests: readonly Manifest[]) {
    this.#manifests = manifests
  }

  /** Returns a key that two manifests share only if `sharesCluster` treats them alike. */
  getScopeKey(manifest: Manifest): string {
    if (manifest.root) return `root ${getClusterKey(manifest)}`
    return this.#scopeKeysByFile.getOrInsertComputed(manifest.document.file, () =>
      JSON.stringify([...this.getVariants(manifest)]),
    )
  }

  sharesCluster(a: Manifest, b: Manifest): boolean {
    if (a.root || b.root) return getClusterKey(a) === getClusterKey(b)
    const variantsOfB = this.getVariants(b)
    return this.getVariants(a)
      .entries()
      .every(([set, own]) => {
        const other = variantsOfB.get(set) ?? []
        return own.every((variant) => other.includes(variant)) || other.every((variant) => own.includes(variant))
      })
  }

  /** For a manifest without a root. */
  getVariants({ document: { file } }: Manifest): Variants {
    return this.#variantsByFile.getOrInsertComputed(file, () => {
      const variants: Variants = new Map()
      const segments = splitPath(file)
      const directories = segments.slice(0, -1)
      for (const word of file.toLowerCase().split(/[^a-z]+/)) {
        const environment = ENVIRONMENTS.get(word)
        if (environment) variants.getOrInsert('environment', []).push(environment)
      }
      for (const [index, directory] of directories.entries()) {
        const parent = directories[index - 1] ?? ''
        if (VARIANT_PARENTS.has(parent) && !SHARED_DIRECTORIES.has(directory))
          variants.getOrInsert(parent, []).push(directory)
      }
      this.#siblingSetIds ??= indexSiblingSets(this.#manifests)
      for (const sibling of [...directories, file])
        for (const id of this.#siblingSetIds.get(sibling) ?? []) variants.getOrInsert(id, []).push(sibling)
      return variants
    })
  }
}

/** Returns, by directory name or file path, the ids of the sets of siblings with which it has an object in common. */
function indexSiblingSets(manifests: readonly Manifest[]): Map<string, number[]> {
  const objects = manifests.filter(
    ({ role, root, name, document }) => role === 'object' && !root && name && !getHookAnnotation(document.value),
  )
  const siblingSets = new Set(
    Map.groupBy(objects, getObjectIdentity)
      .values()
      .filter((copies) => copies.length > 1 && !isRepeatedNamespace(copies))
      .flatMap((copies) => listSiblingSets(copies.map(({ document }) => document.file)))
      .map((siblings) => siblings.sort().join('\0')),
  )
  const idsBySibling = new Map<string, number[]>()
  for (const [id, siblings] of [...siblingSets].entries())
    for (const sibling of siblings.split('\0')) idsBySibling.getOrInsert(sibling, []).push(id)
  return idsBySibling
}

export function getObjectIdentity({ group, kind, namespace = '', name }: Manifest): string {
  return `${group}/${kind}/${namespace}/${name}`
}

/** Several applications of one cluster often each include the same Namespace. */
function isRepeatedNamespace(copies: readonly Manifest[]): boolean {
  return copies[0]?.kind === 'Namespace' && haveEqualContent(copies)
}

export function haveEqualContent([first, ...others]: readonly Manifest[]): boolean {
  return others.every(({ document }) => deepEqual(document.value as JsonValue, first?.document.value as JsonValue))
}

/** Returns, for each directory at which the paths of `files` diverge, the subdirectory names and file paths that follow. */
function listSiblingSets(files: readonly string[]): string[][] {
  const childrenByParent = new Map<string, Set<string>>()
  for (const file of files) {
    let parent = ''
    for (const segment of [...splitPath(file).slice(0, -1), file]) {
      childrenByParent.getOrInsertComputed(parent, () => new Set()).add(segment)
      parent += `${segment}/`
    }
  }
  return [...childrenByParent.values()].filter(({ size }) => size > 1).map((children) => [...children])
}

function splitPath(file: string): string[] {
  return file.split(/[\\/]/)
}
