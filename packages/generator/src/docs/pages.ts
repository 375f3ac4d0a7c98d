// Computes the path of each reference page and the anchor of each heading.
import { formatApiVersion } from '@crdkit/runtime/internal'
import type { ApiPackage } from '@crdkit/schema/internal/model'
import { getPackageDirectory } from '@crdkit/schema/internal/model'
import GithubSlugger from 'github-slugger'
import { escapeMarkdown, renderLink } from '../markdown/index.ts'
import { assignFileNames } from '../typescript/names/file-names.ts'
import { getReferencedType } from '../typescript/types/expression.ts'
import type { ApiTypes, KindTypes, NamedType } from '../typescript/types/model.ts'

export const INDEX_PATH = 'README.md'
export const TYPES_HEADING = 'Types'

export function getPagePath(api: ApiPackage): string {
  return `${getPackageDirectory(api)}.md`
}

/**
 * The page and anchor of each type, and the types that reference it. A built-in type may be referenced from another
 * page.
 */
export class TypeIndex {
  readonly sections = new Map<NamedType, { readonly path: string; readonly anchor: string }>()
  readonly referrers = new Map<NamedType, Set<NamedType>>()
}

/** The kinds and types that one page documents. */
export interface PageContent {
  readonly api: ApiTypes
  readonly path: string
  /** The kinds that have their sections here. */
  readonly kinds: readonly KindTypes[]
  /** The types other than kinds that have their sections here. */
  readonly types: readonly NamedType[]
}

/**
 * Returns the page of `api`, then one page per kind if `pagePerKind` is true. Types that several kinds use stay on the
 * first page.
 */
export function splitIntoPages(api: ApiTypes, pagePerKind: boolean): [PageContent, ...PageContent[]] {
  const roots = new Set(api.kinds.map(({ type }) => type))
  const types = api.types.filter((type) => !roots.has(type)).sort((a, b) => (a.name < b.name ? -1 : 1))
  if (!pagePerKind) return [{ api, path: getPagePath(api), kinds: api.kinds, types }]
  const kindNames = new Set(api.kinds.map(({ crd }) => crd.names.kind))
  const typesByKind = Map.groupBy(types, ({ kinds: [kind = '', another] }) =>
    !another && kindNames.has(kind) ? kind : '',
  )
  const kindPages = [...assignFileNames(api.kinds)].map(([kind, name]) => {
    return {
      api,
      path: `${getPackageDirectory(api)}/${name}.md`,
      kinds: [kind],
      types: typesByKind.get(kind.crd.names.kind) ?? [],
    }
  })
  return [{ api, path: getPagePath(api), kinds: [], types: typesByKind.get('') ?? [] }, ...kindPages]
}

/** One page of the reference: its sections in order, and its links to other pages. */
export class DocPage implements PageContent {
  readonly api: ApiTypes
  readonly path: string
  readonly title: string
  readonly kinds: readonly KindTypes[]
  readonly types: readonly NamedType[]
  readonly #index: TypeIndex

  /** Adds the page's types to `index`, which all pages share. */
  constructor({ api, path, kinds, types }: PageContent, index: TypeIndex) {
    this.api = api
    this.path = path
    this.title = formatApiVersion(api)
    this.kinds = kinds
    this.types = types
    this.#index = index

    // GitHub appends a number to duplicate anchors, ignoring case, so the slugger must receive every heading in order.
    const slugger = new GithubSlugger()
    const addSection = (type: NamedType): void => {
      index.sections.set(type, { path, anchor: slugger.slug(type.name) })
      for (const used of getReferencedTypes(type)) index.referrers.getOrInsertComputed(used, () => new Set()).add(type)
    }
    slugger.slug(this.title)
    for (const { type } of kinds) addSection(type)
    slugger.slug(TYPES_HEADING)
    types.forEach(addSection)
  }

  /** Returns the relative URL from this page to `path`, which is relative to the root of the reference. */
  getHref(path: string): string {
    const depth = this.path.split('/').length - 1
    return path === this.path ? '' : '../'.repeat(depth) + path
  }

  /** Renders a link to the section of `type`, relative to this page, or to the index page if `onIndex` is true. */
  renderTypeLink(type: NamedType, { onIndex = false } = {}): string {
    const { path = '', anchor } = this.#index.sections.get(type) ?? {}
    return renderLink(escapeMarkdown(type.name), `${onIndex ? path : this.getHref(path)}#${anchor}`)
  }

  /** Returns the relative URL of the page of another `version` of this group. */
  getVersionHref(version: string): string {
    return `${this.path === getPagePath(this.api) ? '' : '../'}${version}.md`
  }

  /** Returns the types that have a field of type `type`, or are an alias of it. */
  getReferrers(type: NamedType): NamedType[] {
    return [...(this.#index.referrers.get(type) ?? [])]
  }
}

function getReferencedTypes({ body }: NamedType): NamedType[] {
  const expressions = body.form === 'object' ? body.fields.map(({ type }) => type) : [body.type]
  return expressions.flatMap((expression) => getReferencedType(expression) ?? [])
}
