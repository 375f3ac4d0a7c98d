// Decides whether the source of a Flux or Argo CD object is the repository that is being validated. Its URL may be
// unknown, or that of a fork or a mirror, so the paths that the source is used with count as evidence too.
import { dirname, join, resolve } from 'node:path'
import type { SourceDocument } from '@crdkit/schema/internal/read'
import { isWithin, iterateAncestors } from '../input/file-cache.ts'
import { getItems, getString, getSubdocument } from './documents.ts'
import { DEFINITION_TEXT, type Inventory } from './inventory.ts'
import { findDirectory, type Repository } from './repository.ts'

/** A path that a file deploys from a source. */
interface SourceUse {
  /** A normalized URL, or `KIND/NAME` of a Flux source. */
  readonly source: string
  /** The directory of the file. */
  readonly directory: string
  readonly path: string
}

export class OwnSources {
  readonly #repository: Repository
  readonly #inventory: Inventory
  readonly #results = new Map<string, boolean>()
  readonly #pathsByName: ReadonlyMap<string, string>
  #uses: readonly SourceUse[] | undefined
  /** The uses with a specific path, by source. */
  #usesBySource: ReadonlyMap<string, readonly SourceUse[]> | undefined
  /** The uses by the absolute path that they deploy. */
  #usesByTarget: ReadonlyMap<string | undefined, readonly SourceUse[]> | undefined
  #remoteUrls: readonly string[] | undefined
  #isRemoteMentioned: boolean | undefined

  constructor(repository: Repository, inventory: Inventory) {
    this.#repository = repository
    this.#inventory = inventory
    this.#pathsByName = new Map(inventory.deployerFiles.map(({ name, path }) => [name, path]))
  }

  /**
   * Returns the directory that `path` in a source starts at: the repository's root, or else the nearest ancestor of
   * `document`'s file that has `path`. A source may be packaged from any directory.
   */
  findBaseDirectory(document: SourceDocument, path: string): string {
    const file = this.#pathsByName.get(document.file)
    return (file && this.#findBase(dirname(file), path)) ?? this.#repository.root
  }

  /** `source` is a URL, or `KIND/NAME` of a Flux source with `url`. `path` is one that it is used with. */
  isOwnSource(source: string, url: string | undefined, path: string): boolean {
    const key = normalizeUrl(source)
    this.#remoteUrls ??= this.#repository.getRemoteUrls().map(normalizeUrl)
    if (url && this.#remoteUrls.includes(normalizeUrl(url))) return true
    const isRejected = url !== undefined && this.#isForeignUrl(normalizeUrl(url), this.#remoteUrls)
    if (isRejected) return false
    this.#usesBySource ??= Map.groupBy(
      this.#listUses().filter((use) => isSpecificPath(use.path)),
      (use) => use.source,
    )
    const uses = this.#usesBySource.get(key) ?? []
    const hasEvidence = this.#results.getOrInsertComputed(key, () => {
      // The name that `flux bootstrap` gives its source makes a typo in the last segment likelier than another repository.
      const toTest = (text: string): string => (key.endsWith('/flux-system') ? dirname(text) : text)
      const existing = uses.filter(
        (use) =>
          this.#findBase(use.directory, use.path) ??
          (isSpecificPath(toTest(use.path)) && this.#findBase(use.directory, toTest(use.path))),
      )
      return existing.length > 0 && existing.length * 2 >= uses.length
    })
    // The object may come from a template, and be in no file.
    const isUnlisted = uses.length === 0
    return (
      hasEvidence || (isUnlisted && isSpecificPath(path) && this.#findBase(this.#repository.root, path) !== undefined)
    )
  }

  /** Returns true if a file in another directory deploys a directory that contains `path`. */
  isDeployedPath(path: string): boolean {
    this.#usesByTarget ??= Map.groupBy(this.#listUses(), (use) => {
      const base = this.#findBase(use.directory, use.path)
      return base && resolve(join(base, use.path))
    })
    return iterateAncestors(path).some((target) =>
      this.#usesByTarget?.get(target)?.some((use) => !isWithin(use.directory, path)),
    )
  }

  /** A URL is another repository's if its name differs from that of a remote which the manifests use too. */
  #isForeignUrl(url: string, remoteUrls: readonly string[]): boolean {
    const getName = (text: string): string | undefined => text.split('/').at(-1)
    if (remoteUrls.length === 0 || remoteUrls.map(getName).includes(getName(url))) return false
    this.#isRemoteMentioned ??= this.#inventory.deployerFiles.some(({ text }) =>
      remoteUrls.some((remote) => text.toLowerCase().includes(remote)),
    )
    return this.#isRemoteMentioned
  }

  #findBase(directory: string, path: string): string | undefined {
    const { root } = this.#repository
    if (findDirectory(this.#repository, join(root, path))) return root
    for (let base = directory; base !== root && isWithin(base, root); base = dirname(base))
      if (findDirectory(this.#repository, join(base, path))) return base
    return undefined
  }

  #listUses(): readonly SourceUse[] {
    this.#uses ??= this.#inventory.deployerFiles
      .filter((file) => file.matches(DEFINITION_TEXT))
      .flatMap((file) =>
        file.documents.flatMap(listDocumentUses).map(([source, path]) => ({
          source: normalizeUrl(source),
          directory: dirname(file.path),
          // Only the directories before a wildcard or a parameter can be looked up.
          path: path.replace(/(^|\/)[^/]*[*?[{$].*/, ''),
        })),
      )
    return this.#uses
  }
}

function listDocumentUses(document: SourceDocument): [source: string, path: string][] {
  const spec = getSubdocument(document, 'spec')
  const chart = getSubdocument(spec, 'chart', 'spec')
  const formatSource = (parent: SourceDocument): string =>
    `${getString(parent, 'sourceRef', 'kind')}/${getString(parent, 'sourceRef', 'name')}`
  const argoSources = [spec, getSubdocument(spec, 'template', 'spec')].flatMap((parent) => [
    getSubdocument(parent, 'source'),
    ...getItems(parent, 'sources'),
  ])
  const uses = [
    [formatSource(spec), getString(spec, 'path')],
    [formatSource(chart), getString(chart, 'chart')],
    ...argoSources.map((source) => [getString(source, 'repoURL'), getString(source, 'path')]),
    ...getItems(spec, 'generators').flatMap((generator) =>
      [...getItems(generator, 'git', 'directories'), ...getItems(generator, 'git', 'files')].map((item) => [
        getString(generator, 'git', 'repoURL'),
        getString(item, 'path'),
      ]),
    ),
  ]
  return uses.flatMap(([source, path]) => (source && path ? [[source, path]] : []))
}

/** Returns false for the root, which exists in every repository. */
function isSpecificPath(path: string): boolean {
  return /[^./]/.test(path)
}

/** Returns `HOST/PATH` of a git URL in any syntax. */
export function normalizeUrl(url: string): string {
  return url
    .toLowerCase()
    .replace(/^[a-z+]+:\/\//, '')
    .replace(/^[^/@]*@/, '')
    .replace(/^([^/:]+):(\d+\/)?/, '$1/')
    .replace(/(\.git)?\/*$/, '')
}
