import type { CrdModel } from '@crdkit/schema/internal/model'
import { escapeMarkdown, joinMarkdownBlocks, renderLink } from '../markdown/index.ts'
import type { OutputFile } from '../output-file.ts'
import { type NamingOptions, nameTypes } from '../typescript/name-types.ts'
import { createIndexEntry, generateIndexPage, type IndexEntry } from './index-page.ts'
import { renderKindSection } from './kind-section.ts'
import { DocPage, getPagePath, INDEX_PATH, splitIntoPages, TYPES_HEADING, TypeIndex } from './pages.ts'
import { renderTypeSection } from './type-section.ts'

/** The options of `generateDocs`. */
export interface DocsOptions extends NamingOptions {
  /** Moves each kind, with the types that only it uses, to `<group>/<version>/<Kind>.md`. */
  readonly pagePerKind?: boolean | undefined
}

/** The pages of one group and version. */
export interface ApiPages {
  readonly files: readonly OutputFile[]
  readonly indexEntry: IndexEntry
  /** The keys of the `names` setting that match one of its types. */
  readonly usedNameKeys: readonly string[]
}

/**
 * Returns the Markdown API reference: an index, and a page per group and served version. Type names match the generated
 * code.
 */
export function generateDocs(crds: readonly CrdModel[], options: DocsOptions = {}): OutputFile[] {
  const apis = generateApiPages(crds, options)
  return [generateIndexPage(apis.map(({ indexEntry }) => indexEntry)), ...apis.flatMap(({ files }) => files)]
}

/** Returns the files of `generateDocs` other than the index, grouped by API version. */
export function generateApiPages(crds: readonly CrdModel[], options: DocsOptions = {}): ApiPages[] {
  const index = new TypeIndex()
  // A page may link to another, so all are in `index` before the first is rendered.
  const apis = nameTypes(crds, options)
    .filter(({ types }) => types.length > 0)
    .map((api) => ({
      usedNameKeys: api.usedNameKeys,
      docPages: splitIntoPages(api, options.pagePerKind ?? false).map((content) => new DocPage(content, index)),
    }))
  return apis.map(({ usedNameKeys, docPages }) => ({
    files: docPages.map((docPage) => ({ path: docPage.path, text: renderPage(docPage) })),
    indexEntry: createIndexEntry(docPages[0] as DocPage),
    usedNameKeys,
  }))
}

function isApiVersionPage({ api, path }: DocPage): boolean {
  return path === getPagePath(api)
}

function renderPage(docPage: DocPage): string {
  const { title, kinds, types } = docPage
  return joinMarkdownBlocks([
    `# ${escapeMarkdown(title)}`,
    ...renderNavigation(docPage),
    ...kinds.flatMap((kind) => renderKindSection(kind, docPage)),
    ...(types.length > 0 ? [`## ${TYPES_HEADING}`] : []),
    ...types.flatMap((type) => renderTypeSection(type, docPage)),
  ])
}

/** Returns the navigation links at the top of the page. */
function renderNavigation(docPage: DocPage): string[] {
  const { api, title } = docPage
  const reference = renderLink('API reference', docPage.getHref(INDEX_PATH))
  if (!isApiVersionPage(docPage))
    return [`Part of ${renderLink(escapeMarkdown(title), docPage.getHref(getPagePath(api)))} in the ${reference}.`]
  return [
    `Part of the ${reference}.${api.kinds.length > 0 ? ' Kinds:' : ''}`,
    api.kinds.map(({ type }) => `- ${docPage.renderTypeLink(type)}`).join('\n'),
  ]
}
