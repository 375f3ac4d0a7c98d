// Selects the CRDs of a check from the sources of a session, and indexes only the files that may have them.
import { ignoreInputError } from '@crdkit/schema/internal/read'
import { ResultCache } from '../input/cache.ts'
import { type IndexedCrd, indexCrds } from '../input/crd-index.ts'
import { type Filter, getSummaryIdentity, matchesFilter } from '../input/filter.ts'
import type { InstalledCrds } from '../input/installed-crds.ts'
import type { Source } from '../input/source.ts'
import type { ValidateOptions } from '../options.ts'
import { type IndexedFile, scanFile } from './scan-file.ts'
import { forEachInSlices } from './scheduling.ts'
import type { SessionContext } from './session-context.ts'

const DEFINING_KINDS = ['CustomResourceDefinition', 'CompositeResourceDefinition', 'ConstraintTemplate']
/** Each keystroke in `kind` makes a new selection. */
const MAX_SELECTIONS = 100

export interface CrdSetSources {
  readonly modules: readonly Source[]
  readonly workspaceFiles: readonly Source[]
  readonly configInputs: readonly { readonly sources: readonly Source[]; readonly filter: Filter }[]
  /** Returns true if the `manifests` of the options include the file `name`. */
  isManifest(name: string): boolean
}

/** An object's result depends on the CRDs that have its group, for name conflicts, or its kind, for suggestions. */
export interface CrdQuery {
  readonly groups: ReadonlySet<string>
  readonly kinds: ReadonlySet<string>
}

export interface SelectedCrds {
  readonly crds: readonly IndexedCrd[]
  /** Those of `crds` that come from the workspace's files. */
  readonly workspaceCrds: ReadonlySet<IndexedCrd>
}

/** A snapshot: it is replaced when one of its sources changes. */
export class CrdSet {
  readonly #session: SessionContext
  readonly #sources: CrdSetSources
  readonly #selections = new Map<string, Promise<SelectedCrds>>()
  #allCrds: Promise<SelectedCrds> | undefined

  constructor(session: SessionContext, sources: CrdSetSources) {
    this.#session = session
    this.#sources = sources
  }

  selectAll(): Promise<SelectedCrds> {
    this.#allCrds ??= this.#select(() => true)
    return this.#allCrds
  }

  /** Returns at least the CRDs that match `query`. */
  select(query: CrdQuery): Promise<SelectedCrds> {
    if (this.#selections.size >= MAX_SELECTIONS) this.#selections.clear()
    return this.#selections.getOrInsertComputed(JSON.stringify([[...query.groups], [...query.kinds]]), () =>
      this.#select(({ isOnDisk, name }) => {
        const file = isOnDisk && scanFile(this.#session.context, name)
        return !file || mayMatchQuery(file, query)
      }),
    )
  }

  /** Of the definitions of one kind, those of modules take precedence, then manifests, then the config file's inputs. */
  async #select(isNeeded: (source: Source) => boolean): Promise<SelectedCrds> {
    const { modules, workspaceFiles, configInputs, isManifest } = this.#sources
    const fileCrds = await this.#indexSources(workspaceFiles.filter(isNeeded))
    const configCrds: IndexedCrd[][] = []
    for (const { sources, filter } of configInputs) {
      const crds = await this.#indexSources(sources.filter(isNeeded))
      configCrds.push(crds.filter(({ head }) => matchesFilter(filter, getSummaryIdentity(head))))
    }
    const crds = selectByPrecedence([
      await this.#indexSources(modules),
      fileCrds.filter(({ file }) => isManifest(file)),
      configCrds.flat(),
      fileCrds,
    ])
    return { crds, workspaceCrds: new Set(fileCrds).intersection(new Set(crds)) }
  }

  /** Indexes each source separately, so that a syntax error or an edit affects only its own file. */
  async #indexSources(sources: readonly Source[]): Promise<IndexedCrd[]> {
    const { context, options, isUnsaved } = this.#session
    const directory = options.cache === false ? undefined : context.cacheDirectory
    const [diskCache, readOnlyCache] = [new ResultCache(directory), new ResultCache(directory, 'built', true)]
    const indexSource = (source: Source): IndexedCrd[] =>
      ignoreInputError(() => indexCrds(context, [source], isUnsaved(source.name) ? readOnlyCache : diskCache)) ?? []
    const crds: IndexedCrd[][] = []
    await forEachInSlices(sources, (source) =>
      crds.push(context.cache.memoize('editor index', source, [], () => indexSource(source))),
    )
    diskCache.evictOldEntries()
    return crds.flat()
  }
}

export function mayDefineCrds({ kinds }: IndexedFile): boolean {
  return DEFINING_KINDS.some((kind) => kinds.has(kind))
}

/** A ConstraintTemplate does not name the group that it defines, and an alias hides it. */
function mayMatchQuery({ groups, kinds }: IndexedFile, query: CrdQuery): boolean {
  return (
    !groups.isDisjointFrom(query.groups) ||
    !kinds.isDisjointFrom(query.kinds) ||
    kinds.has('ConstraintTemplate') ||
    groups.has('*')
  )
}

/** Returns, for each kind, its CRDs in the first of `tiers` that has any. */
export function selectByPrecedence(tiers: readonly (readonly IndexedCrd[])[]): IndexedCrd[] {
  const crdsByKind = new Map<string, IndexedCrd[]>()
  for (const tier of tiers) {
    for (const [key, crds] of Map.groupBy(new Set(tier), ({ head }) => `${head.group}/${head.names.kind}`))
      crdsByKind.getOrInsert(key, crds)
  }
  return [...crdsByKind.values()].flat()
}

export function toInstalledCrds(crds: readonly IndexedCrd[], options: ValidateOptions): InstalledCrds {
  const { skipUnsupportedRules, targets = [] } = options
  return {
    crds,
    inputs: [],
    skipUnsupportedRules: skipUnsupportedRules ?? targets.some((target) => target.skipUnsupportedRules),
  }
}
