import type { JsonValue } from '@crdkit/runtime'
import { stringifyJson } from '@crdkit/runtime/internal'
import { escapeUnprintable } from '@crdkit/validate/internal/safe-text'
import { type CompletionItem, CompletionItemKind, type CompletionParams, type TextEdit } from 'vscode-languageserver'
import { describeField, formatDetails } from '../../explain/describe-field.ts'
import { type Field, getListItem, listFields } from '../../explain/fields.ts'
import type { MapParent } from './cursor.ts'
import { listApiVersions, listKindChoices } from './header-values.ts'
import type { FeatureHost } from './host.ts'
import { findTarget, getRange, readHeader, type Target } from './target.ts'
import { createLiteralContent, formatScalar } from './text.ts'

/** A key or a value that can be inserted. */
interface Candidate {
  readonly value: JsonValue
  /** Set for a key. */
  readonly field?: Field
  /** The dashes of the lists that it starts. */
  readonly prefix?: string
  readonly detail?: string | undefined
  readonly additionalEdit?: TextEdit | undefined
}

const HEADER_KEYS = ['apiVersion', 'kind', 'metadata']

export async function listCompletions(host: FeatureHost, params: CompletionParams): Promise<CompletionItem[]> {
  const target = await findTarget(host, params)
  // A space also indents, where Enter must not accept a proposal.
  if (!target || (params.context?.triggerCharacter === ' ' && target.cursor.role !== 'value')) return []
  const { document, offset, cursor } = target
  const { token, role } = cursor
  const range = getRange(document, { start: token.start, end: Math.max(token.end, offset) })
  const quote = getQuote(target)
  const separator = document.getText()[token.start - 1] === ':' ? ' ' : ''
  const formats = host.getClientCapabilities().textDocument?.completion?.completionItem?.documentationFormat
  const candidates = await listCandidates(target)
  return candidates.map(({ value, field, prefix = '', detail, additionalEdit }, index): CompletionItem => {
    const name = typeof value === 'string' && value !== '' ? value : stringifyJson(value)
    const description = field && describeField(field)
    const details = description ? formatDetails(description) : []
    const suffix = field && role === 'word' ? formatColon(field, cursor.isFlow) : ''
    return {
      label: escapeUnprintable(name),
      kind: field ? CompletionItemKind.Property : CompletionItemKind.Value,
      detail: description ? description.type + (description.required ? ', required' : '') : detail,
      documentation: details.length > 0 ? createLiteralContent(details, formats) : undefined,
      sortText: String(index).padStart(String(candidates.length).length, '0'),
      filterText: token.quote + name,
      textEdit: { range, newText: separator + prefix + formatScalar(value, quote) + suffix },
      additionalTextEdits: additionalEdit && [additionalEdit],
    }
  })
}

async function listCandidates(target: Target): Promise<Candidate[]> {
  const { cursor, container, field, isResource } = target
  const parent = cursor.parents.at(-1)
  if (typeof parent !== 'object') return listValues(field)
  if (cursor.role === 'value') {
    const values = listValues(field)
    return isResource && values.length === 0 ? listHeaderValues(target, parent) : values
  }
  if (!container) return []
  if (cursor.role === 'key' || cursor.isFlow) return listKeys(container, parent, target)
  let [element, prefix] = [container, '']
  for (let item = getListItem(element); item; item = getListItem(item)) [element, prefix] = [item, `${prefix}- `]
  return [...listKeys(element, parent, target), ...listValues(element)].map((candidate) => ({ ...candidate, prefix }))
}

/** Returns the fields of `object` that `entries` lacks: those of the header, the required ones, and then the others. */
function listKeys(object: Field, { entries }: MapParent, { kind, isResource }: Target): Candidate[] {
  // The YAML of another tool.
  if (!kind && isResource && entries.size > 0 && !HEADER_KEYS.some((key) => entries.has(key))) return []
  const getRank = ({ name, isRequired }: Field): number =>
    isResource && HEADER_KEYS.includes(name) ? 0 : isRequired ? 1 : 2
  return listFields(object)
    .filter(({ name }) => !entries.has(name))
    .sort((a, b) => getRank(a) - getRank(b))
    .map((field) => ({ value: field.name, field }))
}

/** Returns the members of an enum, both booleans, or else a scalar default. */
function listValues(field: Field | undefined): Candidate[] {
  if (!field) return []
  const { type, checks, default: defaultValue } = field.schema
  const defaults = defaultValue === undefined || typeof defaultValue === 'object' ? [] : [defaultValue]
  const values = checks.enum ?? (type === 'boolean' ? [true, false] : defaults)
  return values.map((value) => ({ value, detail: value === defaultValue ? 'default' : undefined }))
}

async function listHeaderValues(target: Target, object: MapParent): Promise<Candidate[]> {
  const { apiVersion, kind } = readHeader(object)
  if (object.key === 'apiVersion') return (await listApiVersions(target.index, kind)).map((value) => ({ value }))
  if (object.key !== 'kind') return []
  return (await listKindChoices(target.index, apiVersion)).map((choice) => ({
    value: choice.kind,
    detail: escapeUnprintable(choice.apiVersion),
    additionalEdit: apiVersion ? undefined : createApiVersionEdit(target, object, choice.apiVersion),
  }))
}

/** Returns the edit that fills in the empty `apiVersion` of `object`, or inserts one before its `kind`. */
function createApiVersionEdit(target: Target, { entries }: MapParent, apiVersion: string): TextEdit | undefined {
  const { document, cursor } = target
  const text = document.getText()
  const quote = getQuote(target)
  const entry = `${formatScalar('apiVersion', quote)}: ${formatScalar(apiVersion, quote)}`
  const emptyEntry = entries.get('apiVersion')
  if (emptyEntry) {
    const { key, value } = emptyEntry
    const end = value.quote ? value.end : text.indexOf(':', key.end) + 1
    return { range: getRange(document, { start: key.start, end }), newText: entry }
  }
  const start = entries.get('kind')?.key.start ?? 0
  const range = getRange(document, { start, end: start })
  // A client converts a line break to that of the document.
  return { range, newText: entry + (cursor.isFlow ? ', ' : `\n${' '.repeat(range.start.character)}`) }
}

function getQuote({ document, cursor }: Target): string {
  return /^jsonc?$/.test(document.languageId) || /\.json$/i.test(document.uri) ? '"' : cursor.token.quote
}

/** The value of a list or an object starts on the next line. */
function formatColon({ schema: { type } }: Field, isFlow: boolean): string {
  return !isFlow && (type === 'object' || type === 'array') ? ':' : ': '
}
