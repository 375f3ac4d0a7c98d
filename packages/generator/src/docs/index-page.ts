import { compareVersionNames } from '@crdkit/schema/internal/model'
import { escapeMarkdown, joinMarkdownBlocks, renderLink, renderMarkdownTable } from '../markdown/index.ts'
import type { OutputFile } from '../output-file.ts'
import type { KindTypes } from '../typescript/types/model.ts'
import { type DocPage, getPagePath, INDEX_PATH } from './pages.ts'

/** The sections for the types that all CRDs share. Each heading is the type's name in the runtime. */
const COMMON_TYPES: readonly string[] = [
  '## Common types',
  '### ObjectMeta',
  `The \`metadata\` of every Kubernetes object: \`name\`, \`namespace\`, \`labels\`, \`annotations\` and more. See the ${renderLink(
    'Kubernetes reference',
    'https://kubernetes.io/docs/reference/kubernetes-api/common-definitions/object-meta/',
  )}.`,
  '### IntOrString',
  'An integer or a string, such as `8080`, `"http"` or `"25%"`.',
  '### Quantity',
  'An amount with an optional unit, such as `2`, `"500m"` or `"1Gi"`. Write a fraction as a string: `"0.5"`.',
]

/** The row of one API version in the index. */
export interface IndexEntry {
  readonly group: string
  readonly version: string
  /** Markdown. */
  readonly cells: readonly string[]
}

/** Returns the entry of `docPage`, the page of an API version. */
export function createIndexEntry(docPage: DocPage): IndexEntry {
  const { api, title } = docPage
  const renderKindLink = ({ type, version }: KindTypes): string =>
    docPage.renderTypeLink(type, { onIndex: true }) + (version.deprecationWarning ? ' (deprecated)' : '')
  const cells = [renderLink(escapeMarkdown(title), getPagePath(api)), api.kinds.map(renderKindLink).join(', ')]
  return { group: api.group, version: api.version, cells }
}

/** Returns the index: every API version with its kinds, sorted by group and then by version priority. */
export function generateIndexPage(entries: readonly IndexEntry[]): OutputFile {
  const rows = entries.toSorted(compareByGroupAndPriority).map(({ cells }) => cells)
  const contents = rows.length > 0 ? renderMarkdownTable(['API version', 'Kinds'], rows) : 'No version is served.'
  return { path: INDEX_PATH, text: joinMarkdownBlocks(['# API reference', contents, ...COMMON_TYPES]) }
}

function compareByGroupAndPriority(a: IndexEntry, b: IndexEntry): number {
  if (a.group === b.group) return compareVersionNames(a.version, b.version)
  return a.group < b.group ? -1 : 1
}
