import type { PrinterColumn } from '@crdkit/runtime'
import { buildExample } from '@crdkit/schema/internal/example'
import type { CrdModel, CrdVersion } from '@crdkit/schema/internal/model'
import { dumpYaml } from '@crdkit/schema/internal/read'
import {
  escapeMarkdown,
  renderCellDescription,
  renderCodeBlock,
  renderCodeSpan,
  renderDescription,
  renderLink,
  renderMarkdownTable,
} from '../markdown/index.ts'
import type { KindTypes } from '../typescript/types/model.ts'
import { renderConstraints } from './constraints.ts'
import type { DocPage } from './pages.ts'
import { renderReferenceLink, renderTypeBody } from './type-section.ts'

/**
 * Returns the Markdown blocks of one kind. Subsections use bold labels, not headings, so that every anchor is a type
 * name.
 */
export function renderKindSection({ crd, version, type }: KindTypes, docPage: DocPage): string[] {
  const constraints = renderConstraints(version.schema).map((line) => `- ${line}`)
  const example = buildExample(crd, version)
  const yaml = example && dumpYaml(example)
  return [
    `## ${escapeMarkdown(type.name)}`,
    ...(version.deprecationWarning ? [`> **Deprecated:** ${escapeMarkdown(version.deprecationWarning)}`] : []),
    ...renderDescription(version.schema.description ?? ''),
    ...renderReferenceLink(type),
    renderResourceSummary(crd, version, docPage),
    ...renderTypeBody(type, docPage),
    ...addLabel('Checks on the whole object', constraints.join('\n')),
    ...addLabel('Columns of `kubectl get`', renderPrinterColumns(version.printerColumns)),
    ...addLabel('Minimal example', yaml && renderCodeBlock('yaml', yaml)),
  ]
}

function addLabel(label: string, block: string | undefined): string[] {
  return block ? [`**${label}**`, block] : []
}

/** Renders the list of the resource's name, scope, subresources and versions. Empty entries are omitted. */
function renderResourceSummary(
  { name, scope, names, versions }: CrdModel,
  version: CrdVersion,
  docPage: DocPage,
): string {
  const { status, scale } = version.subresources
  const scalePaths =
    scale && `${renderCodeSpan('scale')} (${Object.values(scale).filter(Boolean).map(renderCodeSpan).join(', ')})`
  const served = versions.filter((other) => other.served || other.storage)
  const summary = {
    Resource: [renderCodeSpan(name)],
    Scope: [scope],
    'Short names': names.shortNames.map(renderCodeSpan),
    Categories: names.categories.map(renderCodeSpan),
    Verbs: version.builtIn?.verbs.map(renderCodeSpan) ?? [],
    Subresources: [...(status ? [renderCodeSpan('status')] : []), ...(scalePaths ? [scalePaths] : [])],
    'Selectable fields': version.selectableFields.map(renderCodeSpan),
    Versions: served.length > 1 ? served.map((other) => renderVersion(other, version, docPage)) : [],
  }
  return Object.entries(summary)
    .filter(([, values]) => values.length > 0)
    .map(([label, values]) => `- ${label}: ${values.join(', ')}`)
    .join('\n')
}

function renderVersion({ name, served, storage }: CrdVersion, current: CrdVersion, docPage: DocPage): string {
  const label =
    served && name !== current.name
      ? renderLink(escapeMarkdown(name), docPage.getVersionHref(name))
      : escapeMarkdown(name)
  return storage ? `${label} (stored)` : label
}

function renderPrinterColumns(columns: readonly PrinterColumn[]): string | undefined {
  const rows = columns.map(({ name, type, jsonPath, description = '', priority }) => [
    escapeMarkdown(name) + (priority ? ` (with ${renderCodeSpan('-o wide')})` : ''),
    escapeMarkdown(type),
    renderCodeSpan(jsonPath),
    renderCellDescription(description),
  ])
  return rows.length > 0 ? renderMarkdownTable(['Column', 'Type', 'Path', 'Description'], rows) : undefined
}
