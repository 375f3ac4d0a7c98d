import { BuiltInKinds } from '@crdkit/apiserver/internal'
import type { FeatureGates, Issue, Kind, KubernetesVersion } from '@crdkit/runtime'
import {
  type CrdSummary,
  collectCrds,
  createParseCache,
  mergeDefinitions,
  type ParsedCrd,
  validateNameConflicts,
} from '@crdkit/schema/internal/crd'
import { type CrdModel, createKindFromModel, EMPTY_SCHEMA } from '@crdkit/schema/internal/model'
import { InputError, type Problem } from '@crdkit/schema/internal/read'
import type { ResultCache } from '../input/cache.ts'
import type { InputContext } from '../input/context.ts'
import type { IndexedCrd } from '../input/crd-index.ts'
import { findClosestMatch } from '../text/format.ts'
import { selectNearestByPath, selectShallowest } from './nearest.ts'

/** A CRD among the manifests, after validation. */
export interface AppliedCrd extends Pick<IndexedCrd, 'head' | 'file' | 'isDerived'> {
  /** Undefined if the server would reject the CRD, or not serve it. */
  readonly parsed: ParsedCrd | undefined
}

type CrdRelease = IndexedCrd | AppliedCrd

/** Returns true if a CRD applies to the objects of `file` that are deployed to `cluster`, or without it to any. */
type CrdScope = (file: string, cluster: string | undefined) => boolean

/**
 * The result of a CRD lookup. `rejected`: the CRD is a manifest, and its own result has the errors. `unusable`: it
 * cannot be compiled or merged, for the reasons in `problems`.
 */
export type CrdLookup =
  | { readonly status: 'found'; readonly crd: CrdModel }
  | { readonly status: 'rejected' }
  | { readonly status: 'unusable'; readonly name: string; readonly problems: readonly Problem[] }

interface CrdRegistryOptions {
  readonly kubernetesVersion: KubernetesVersion
  readonly featureGates: FeatureGates | undefined
  readonly skipUnsupportedRules: boolean
}

/** The CRDs of a run, by group and kind. A CRD of `--crds` is validated and compiled on its first lookup. */
export class CrdRegistry {
  readonly builtIn: BuiltInKinds
  readonly #releases = new Map<string, CrdRelease[]>()
  readonly #ids = new Map<CrdRelease, number>()
  readonly #scopes = new Map<CrdRelease, CrdScope>()
  readonly #byFile = new Map<string, CrdLookup | undefined>()
  readonly #byReleases = new Map<string, CrdLookup>()
  readonly #reportedProblems = new Set<readonly Problem[]>()
  readonly #similarCrds = new Map<string, CrdSummary | undefined>()
  readonly #nameConflicts = new Map<CrdModel, Issue[]>()
  readonly #shared = createParseCache()
  readonly #options: CrdRegistryOptions
  readonly #diskCache: ResultCache
  readonly #context: InputContext

  constructor(
    context: InputContext,
    installed: readonly IndexedCrd[],
    options: CrdRegistryOptions,
    diskCache: ResultCache,
  ) {
    this.builtIn = new BuiltInKinds(options.kubernetesVersion, options.featureGates)
    this.#options = options
    this.#diskCache = diskCache
    this.#context = context
    for (const crd of installed) this.add(crd)
  }

  /** Must be called before the first `find`, which returns a CRD with a `scope` only for the objects in that scope. */
  add(crd: CrdRelease, scope?: CrdScope): void {
    if (scope) this.#scopes.set(crd, scope)
    this.#ids.set(crd, this.#ids.size)
    this.#releases.getOrInsert(getGroupKindKey(crd.head.group, crd.head.names.kind), []).push(crd)
  }

  /** Removes and returns the installed CRDs that are replaced by applying the given CRD from `file`. */
  removeInstalled({ group, name, names }: CrdSummary, file: string): IndexedCrd[] {
    const key = getGroupKindKey(group, names.kind)
    const releases = this.#releases.get(key) ?? []
    const replaced = selectNearestByPath(this.#context, releases.filter(isInstalled), file).filter(
      ({ head }) => head.name === name,
    )
    this.#releases.set(
      key,
      releases.filter((release) => !(isInstalled(release) && replaced.includes(release))),
    )
    return replaced
  }

  /** Looks up the CRD for an object in `file`. Returns `undefined` if no CRD defines `kind` in `group`. */
  find(group: string, kind: string, file: string, cluster?: string): CrdLookup | undefined {
    const key = getGroupKindKey(group, kind)
    if (!this.#releases.has(key)) return undefined
    return this.#byFile.getOrInsertComputed(`${key} ${file}\0${cluster}`, () => {
      const releases = this.#listInScope(key, file, cluster)
      if (releases.length === 0) return undefined
      const nearestReleases = selectNearestReleases(this.#context, releases, file)
      const lookup = this.#resolveReleases(nearestReleases)
      return lookup.status === 'found'
        ? lookup
        : this.#resolveReleases(selectShallowest(this.#context, nearestReleases, file))
    })
  }

  /** Numbers the releases among which `find` selects, without compiling one. */
  listReleaseIds(group: string, kind: string, file: string, cluster: string | undefined): number[] {
    return this.#listInScope(getGroupKindKey(group, kind), file, cluster).map((release) => this.#ids.get(release) ?? -1)
  }

  /**
   * Returns the root directory, the file of each release in the order of their numbers, and the content key of each
   * installed one. Returns `undefined` if one lacks that key.
   */
  getContentKey(): unknown[] | undefined {
    const releases = [...this.#ids.keys()]
    if (releases.some((release) => isInstalled(release) && release.contentKey === undefined)) return undefined
    const { files } = this.#context
    return [
      files.getAbsolutePath('.'),
      ...releases.map((release) => [release.file, isInstalled(release) && release.contentKey]),
    ]
  }

  /** Returns `problems` on the first call with that array, and an empty array on later calls. */
  takeUnreported(problems: readonly Problem[]): readonly Problem[] {
    if (this.#reportedProblems.has(problems)) return []
    this.#reportedProblems.add(problems)
    return problems
  }

  /** True if an object has needed an unusable CRD. */
  get hasUnusableCrd(): boolean {
    return this.#reportedProblems.size > 0
  }

  /** Returns, for each kind in `group`, the served CRD that is nearest to `file`. */
  listGroupCrds(group: string, file: string): CrdSummary[] {
    return [...this.#releases.values()]
      .filter((releases) => releases[0]?.head.group === group)
      .flatMap((releases) =>
        selectShallowest(this.#context, selectNearestReleases(this.#context, releases, file), file),
      )
      .filter((release) => (isInstalled(release) ? release.head.notServedReason === undefined : release.parsed))
      .map(({ head }) => head)
  }

  /** Returns the name conflicts of `crd` in its group. Which of two installed CRDs the server serves is unknown. */
  getNameConflicts(crd: CrdModel, file: string): Issue[] {
    return this.#nameConflicts.getOrInsertComputed(crd, () =>
      validateNameConflicts(crd, this.listGroupCrds(crd.group, file)),
    )
  }

  /** Returns a CRD with a name similar to `kind` in `group`, or else with the same `kind` in another group. */
  findSimilarCrd(group: string, kind: string): CrdSummary | undefined {
    return this.#similarCrds.getOrInsertComputed(getGroupKindKey(group, kind), () => {
      const crds = [...this.#releases.values()].flat().map(({ head }) => head)
      const kindsInGroup = crds.filter((crd) => crd.group === group).map((crd) => crd.names.kind)
      const groupsOfKind = crds.filter((crd) => crd.names.kind === kind).map((crd) => crd.group)
      // Many vendors have a `Cluster`, so another group must be similar, unless `group` is invalid for a CRD.
      const otherGroup = group.includes('.') ? findClosestMatch(group, groupsOfKind) : groupsOfKind[0]
      const getSummary = (key: string): CrdSummary | undefined => this.#releases.get(key)?.[0]?.head
      return (
        getSummary(getGroupKindKey(group, findClosestMatch(kind, kindsInGroup) ?? '?')) ??
        getSummary(getGroupKindKey(otherGroup ?? '?', kind))
      )
    })
  }

  /** Returns the `Kind` of `version`. It is cached, because the runtime compiles its validator once per descriptor. */
  getKind(crd: CrdModel, version: string): Kind {
    const kinds = this.#context.cache.memoize(
      'kinds',
      crd,
      [this.#options.kubernetesVersion],
      () => new Map<string, Kind>(),
    )
    return kinds.getOrInsertComputed(version, () => createKindFromModel(crd, version, this.#options.kubernetesVersion))
  }

  #listInScope(key: string, file: string, cluster: string | undefined): CrdRelease[] {
    return this.#releases.get(key)?.filter((release) => this.#scopes.get(release)?.(file, cluster) ?? true) ?? []
  }

  /** Merges `releases`, which are all installed or all applied, into one CRD. */
  #resolveReleases(releases: readonly CrdRelease[]): CrdLookup {
    const key = releases.map((release) => this.#ids.get(release)).join()
    return this.#byReleases.getOrInsertComputed(key, (): CrdLookup => {
      const applied = releases.flatMap((release) => (isInstalled(release) ? [] : [release.parsed]))
      if (applied.includes(undefined)) return { status: 'rejected' }
      try {
        const [crd] =
          applied.length > 0
            ? this.#mergeApplied(applied as ParsedCrd[])
            : this.#compileInstalled(releases.filter(isInstalled))
        return { status: 'found', crd: crd as CrdModel }
      } catch (error) {
        if (!(error instanceof InputError)) throw error
        return { status: 'unusable', name: releases[0]?.head.name ?? '', problems: error.problems }
      }
    })
  }

  #mergeApplied(definitions: readonly ParsedCrd[]): CrdModel[] {
    const models = definitions.map(({ crd }) => crd)
    return this.#context.cache.memoize('merge', models[0] as CrdModel, models, () => mergeDefinitions(definitions))
  }

  #compileInstalled(releases: readonly IndexedCrd[]): CrdModel[] {
    const unserved = releases.find(({ head }) => head.notServedReason !== undefined)
    if (unserved) {
      const message = `the server does not serve ${unserved.head.name}: ${unserved.head.notServedReason}`
      throw new InputError({ message, location: unserved.read().locate(['status', 'conditions'], 'key') })
    }
    const compileModels = (): CrdModel[] => {
      const documents = releases.map((release) => release.read())
      return collectCrds(documents, { ...this.#options, isInstalled: true }, this.#shared).map(omitDescriptions)
    }
    const keys = releases.map(({ contentKey }) => contentKey)
    if (keys.includes(undefined)) return compileModels()
    const inputs = ['crd', keys, this.#options]
    return this.#context.cache.memoize('model', releases[0] as IndexedCrd, [JSON.stringify(inputs)], () =>
      this.#diskCache.getOrCompute(inputs, compileModels),
    )
  }
}

function isInstalled(release: CrdRelease): release is IndexedCrd {
  return 'read' in release
}

/**
 * Returns the `releases` of one kind that are nearest to `file` and have the highest precedence: applied before
 * installed, then an explicit CRD before a derived one.
 */
export function selectNearestReleases<Release extends CrdRelease>(
  context: InputContext,
  releases: readonly Release[],
  file: string,
): readonly Release[] {
  const nearest = selectNearestByPath(context, releases, file)
  const getRank = (release: CrdRelease): number => (isInstalled(release) ? 2 : 0) + (release.isDerived ? 1 : 0)
  const minRank = nearest.reduce((rank, release) => Math.min(rank, getRank(release)), Infinity)
  return nearest.filter((release) => getRank(release) === minRank)
}

/** Validation uses only each version's `compiled`. Its `schema` adds the descriptions, which are most of its size. */
function omitDescriptions(crd: CrdModel): CrdModel {
  return { ...crd, versions: crd.versions.map((version) => ({ ...version, schema: EMPTY_SCHEMA })) }
}

function getGroupKindKey(group: string, kind: string): string {
  return `${group}/${kind}`
}
