import type { BreakingExample } from '@crdkit/diff/internal'
import {
  type DiffReport,
  formatAdditionLines,
  formatAffectedObjects,
  formatDiffSummary,
  getCommonPath,
  getEntryLocations,
  groupIntoSections,
  isUnproved,
  type ReportEntry,
} from '@crdkit/diff/internal'
import {
  escapeMarkdown,
  joinMarkdownBlocks,
  renderCodeBlock,
  renderCodeSpan,
  renderMarkdownTable,
} from '@crdkit/generator/internal/markdown'
import { stringifyJson } from '@crdkit/runtime/internal'

/** A pull request comment is limited to 65,536 characters. `--format json` has the complete data. */
const MAX_EXAMPLE_LENGTH = 2000
const MAX_OBJECTS = 20

/** Formats `report` as Markdown for a pull request comment or a job summary. */
export function formatDiffMarkdown(report: DiffReport): string {
  const sections = [...groupIntoSections(report.findings)].flatMap(([title, entries]) => [
    `### ${escapeMarkdown(title)}`,
    renderMarkdownTable(['Severity', 'Path', 'Change', 'Check'], entries.map(formatEntryRow)),
    ...wrapInDetails('Examples and places', entries.flatMap(formatEntryDetails)),
  ])
  const added = formatAdditionLines(report.additions).map(([title, lines]) => {
    const items = lines.map(({ path, note }) => [path && renderCodeSpan(path), note].filter(Boolean).join(' '))
    return `- ${escapeMarkdown(title)}: ${items.join(', ')}`
  })
  const stale = report.stale.map(({ id, place }) => `- ${renderCodeSpan(id)} at ${renderCodeSpan(place)}`)
  return joinMarkdownBlocks([
    `**${formatDiffSummary(report)}**`,
    ...sections,
    ...wrapInDetails('Added', added.length > 0 ? [added.join('\n')] : []),
    ...wrapInDetails('Stale in the baseline', stale.length > 0 ? [stale.join('\n')] : []),
  ])
}

function formatEntryRow(entry: ReportEntry): string[] {
  const [first] = entry
  const { severity, check, ruleMessage } = first
  const path = getCommonPath(entry)
  const location = [path && renderCodeSpan(path), entry.length > 1 && `${entry.length} places`]
    .filter(Boolean)
    .join(' in ')
  const objects = formatAffectedObjects(entry)
  const notes = [
    ...(ruleMessage ? [`Message: ${escapeMarkdown(ruleMessage)}`] : []),
    ...(isUnproved(first) ? ['**Unproved.**'] : []),
    ...(objects ? [`Affects ${objects.length || 'none'} of the objects.`] : []),
  ]
  const change = [formatChange(entry), ...notes].join('<br>')
  return [severity === 'breaking' ? '**breaking**' : severity, location, change, renderCodeSpan(check)]
}

/** Formats the message of an entry, with CEL rules as code spans. */
function formatChange([{ message, rule, oldRule }]: ReportEntry): string {
  if (rule && oldRule) return `a rule changed<br>from ${renderCodeSpan(oldRule)}<br>to ${renderCodeSpan(rule)}`
  return rule && message.endsWith(rule)
    ? `${escapeMarkdown(message.slice(0, -rule.length).trim())} ${renderCodeSpan(rule)}`
    : escapeMarkdown(message)
}

function formatEntryDetails(entry: ReportEntry): string[] {
  const [{ example }] = entry
  const path = getCommonPath(entry)
  const objects = formatAffectedObjects(entry) ?? []
  const objectList = objects.slice(0, MAX_OBJECTS).map(renderCodeSpan).join(', ')
  const locationItems = getEntryLocations(entry).map(
    ([title, paths]) => `- ${[escapeMarkdown(title), ...paths.map(renderCodeSpan)].join(' ')}`,
  )
  const blocks = [
    ...(entry.length > 1 ? [locationItems.join('\n')] : []),
    ...(objects.length > 0 ? [`Affects ${objectList}${objects.length > MAX_OBJECTS ? ' and more' : ''}.`] : []),
    ...(example ? formatExampleBlocks(example) : []),
  ]
  const heading = path ? `${renderCodeSpan(path)}: ${formatChange(entry)}` : formatChange(entry)
  return blocks.length > 0 ? [`#### ${heading}`, ...blocks] : []
}

function formatExampleBlocks({ object, stored, subresource }: BreakingExample): string[] {
  const formatJsonBlock = (value: unknown): string => {
    const json = stringifyJson(value)
    return json.length > MAX_EXAMPLE_LENGTH
      ? `It is too long to show; ${renderCodeSpan('--format json')} has it.`
      : renderCodeBlock('json', json)
  }
  return stored
    ? [
        'This object:',
        formatJsonBlock(stored),
        `${subresource ? 'With its status updated' : 'Updated'} to:`,
        formatJsonBlock(object),
      ]
    : [formatJsonBlock(object)]
}

/** Wraps `blocks` in a collapsed `<details>` element. Returns an empty list if `blocks` is empty. */
function wrapInDetails(summary: string, blocks: readonly string[]): string[] {
  return blocks.length > 0 ? [`<details><summary>${summary}</summary>`, ...blocks, '</details>'] : []
}
