import {
  type BreakingExample,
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
import type { JsonObject } from '@crdkit/runtime'
import { deepEqual, isObject } from '@crdkit/runtime/internal'
import { dumpYaml } from '@crdkit/schema/internal/read'
import { formatTruncatedList } from '@crdkit/validate/internal/text'
import { applyStyle, type LineSegment, stdout } from '../../terminal/printer.ts'

const INDENT = ' '.repeat('  breaking  '.length)
const MAX_EXAMPLE_LENGTH = 400
const MAX_STRING_LENGTH = 40
const MAX_ITEMS = 4
/** The minimum length of a field in YAML without its key, as in `: 1, `. */
const MIN_FIELD_LENGTH = 5

/** Prints `report` as text. Findings come last, so that they stay visible at the end of a terminal or a log. */
export function printDiffText(report: DiffReport): void {
  printSection('Added', formatAdditionLines(report.additions), ([title, lines]) => {
    stdout.printLine('  ', title, ...(lines[0]?.path ? [] : [`: ${lines[0]?.note}`]))
    for (const { path, note } of lines)
      if (path) stdout.printLine('    ', applyStyle('green', path), note && ` ${note}`)
  })
  printSection('Stale in the baseline', report.stale, ({ id, place }) => stdout.printLine(`  ${id} at ${place}`))
  for (const [title, entries] of groupIntoSections(report.findings)) printSection(title, entries, printEntry)
  stdout.printLine(formatDiffSummary(report))
}

function printSection<Item>(title: string, items: readonly Item[], print: (item: Item) => void): void {
  if (items.length === 0) return
  stdout.printLine(applyStyle('bold', title))
  for (const item of items) print(item)
  stdout.printLine()
}

function printEntry(entry: ReportEntry): void {
  const [first] = entry
  const { severity, message, check, rule, oldRule, ruleMessage, example } = first
  const path = getCommonPath(entry) ?? (first.path && `${entry.length} fields`)
  const label = applyStyle(severity === 'breaking' ? 'red' : 'yellow', severity.padEnd('breaking'.length))
  const pathPrefix = path === undefined ? [] : [applyStyle('cyan', path), ': ']
  stdout.printLine(
    '  ',
    label,
    '  ',
    ...pathPrefix,
    oldRule ? 'a rule changed' : message,
    ' ',
    applyStyle('dim', `[${check}]`),
  )
  if (rule && oldRule) {
    printDetail('from', oldRule)
    printDetail('to', rule)
  }
  if (ruleMessage) printDetail('message', ruleMessage)
  if (example) printExample(example)
  if (isUnproved(first)) printDetail('unproved', 'no object was found that shows it, and no proof that there is none')
  const objects = formatAffectedObjects(entry)
  if (objects) printDetail('affects', objects.length > 0 ? formatTruncatedList(objects) : 'none of the objects')
  for (const [title, paths] of entry.length > 1 ? getEntryLocations(entry) : []) {
    printDetail('in', title, ...(paths.length === 1 ? [' ', applyStyle('cyan', paths[0] as string)] : []))
    for (const entryPath of paths.length > 1 ? paths : []) printDetail('', '  ', applyStyle('cyan', entryPath))
  }
}

function printDetail(label: string, ...segments: LineSegment[]): void {
  stdout.printLine(INDENT, applyStyle('dim', label.padEnd('unproved '.length)), ...segments)
}

function printExample({ object, stored, subresource }: BreakingExample): void {
  if (stored && !(subresource && stored.status === undefined)) printDetail('stored', formatInlineYaml(stored))
  printDetail(stored && !subresource ? 'update' : 'example', formatInlineYaml(object))
}

/** Formats an example as one line of YAML, without apiVersion, kind and the default metadata. */
function formatInlineYaml({ apiVersion, kind, metadata, ...body }: JsonObject): string {
  const fields = deepEqual(metadata, { name: 'example' }) ? body : { metadata, ...body }
  const yaml = dumpYaml(fields, { flowLevel: 0, replacer: abbreviateValue }).trimEnd()
  return yaml.length > MAX_EXAMPLE_LENGTH ? `${yaml.slice(0, MAX_EXAMPLE_LENGTH)}… (whole in --format json)` : yaml
}

/** A YAML replacer that abbreviates long arrays and strings. Only their length matters in an example. */
function abbreviateValue(_: string, value: unknown): unknown {
  if (Array.isArray(value) && value.length > MAX_ITEMS) return [value[0], `… ${value.length} items`]
  if (isObject(value)) return takeVisibleFields(value)
  return typeof value === 'string' && value.length > MAX_STRING_LENGTH
    ? `${value.slice(0, 10)}… ${value.length} characters`
    : value
}

/** Returns `object` without the fields that would start after `MAX_EXAMPLE_LENGTH` characters. */
function takeVisibleFields(object: JsonObject): object {
  const entries: [string, unknown][] = []
  let length = 0
  for (const key of Object.keys(object)) {
    if (length > MAX_EXAMPLE_LENGTH + MIN_FIELD_LENGTH) break
    entries.push([key, object[key]])
    length += key.length + MIN_FIELD_LENGTH
  }
  return Object.fromEntries(entries)
}
