// Follows the collections that enclose the cursor through the schemas of their kinds.
import { EMPTY_SCHEMA } from '@crdkit/schema/internal/model'
import { InputError } from '@crdkit/schema/internal/read'
import { expandResource, type KindIndex, type KindSchema } from '@crdkit/validate/internal/kinds'
import type { Range, TextDocumentPositionParams } from 'vscode-languageserver'
import type { TextDocument } from 'vscode-languageserver-textdocument'
import { createRootField, type Field, getField, getListItem, getMapValue } from '../../explain/fields.ts'
import type { Cursor, MapParent, Parent, Token } from './cursor.ts'
import { findCursor } from './find-cursor.ts'
import type { FeatureHost } from './host.ts'

/** What the cursor is on. */
export interface Target extends SchemaPosition {
  readonly document: TextDocument
  readonly offset: number
  readonly cursor: Cursor
  readonly index: KindIndex
}

interface SchemaPosition {
  /** The kind of the innermost object that has a known one. */
  readonly kind: KindSchema | undefined
  /** The last of the cursor's parents. */
  readonly container: Field | undefined
  /** The cursor's entry or item of `container`. */
  readonly field: Field | undefined
  /** True if `container` is a whole or an embedded object, which has `apiVersion` and `kind`. */
  readonly isResource: boolean
}

interface Header {
  readonly apiVersion: string | undefined
  readonly kind: string | undefined
}

const UNKNOWN_OBJECT = createRootField('', expandResource(EMPTY_SCHEMA))

export async function findTarget(host: FeatureHost, params: TextDocumentPositionParams): Promise<Target | undefined> {
  const document = host.getDocument(params.textDocument.uri)
  if (!document) return undefined
  const offset = document.offsetAt(params.position)
  const cursor = findCursor(document.getText(), offset)
  const index = cursor && (await host.getKindIndex(document.uri))
  return cursor && index && { document, offset, cursor, index, ...(await followParents(index, cursor.parents)) }
}

/** Returns the field that the token under the cursor names or is the value of. For `kind`, that is the whole object. */
export function getTokenField({ cursor, container, field, isResource }: Target): Field | undefined {
  const { role, token, parents } = cursor
  if (token.start === token.end) return undefined
  const isListItem = role === 'value' ? parents.at(-1) === 'list' : role === 'word' && !field
  const isHeaderValue = role === 'value' && isResource && field?.name === 'kind'
  const hasFields = container !== undefined && container.schema.properties.size > 0
  return isHeaderValue || (isListItem && !hasFields) ? container : field
}

export function getRange(document: TextDocument, { start, end }: Pick<Token, 'start' | 'end'>): Range {
  return { start: document.positionAt(start), end: document.positionAt(end) }
}

export function readHeader({ entries }: MapParent): Header {
  return { apiVersion: entries.get('apiVersion')?.value.text, kind: entries.get('kind')?.value.text }
}

async function followParents(index: KindIndex, parents: readonly Parent[], list?: Header): Promise<SchemaPosition> {
  const [root, items] = parents
  const rootHeader = typeof root === 'object' ? readHeader(root) : undefined
  if (
    !list &&
    typeof root === 'object' &&
    root.key === 'items' &&
    items === 'list' &&
    rootHeader?.kind?.endsWith('List')
  )
    return followParents(index, parents.slice(2), { ...rootHeader, kind: rootHeader.kind.replace(/List$/, '') })

  let position: SchemaPosition = { kind: undefined, container: undefined, field: UNKNOWN_OBJECT, isResource: false }
  for (const parent of parents) {
    let { kind, field: container } = position
    if (parent === 'list') {
      position = { kind, container, field: container && getListItem(container), isResource: false }
      continue
    }
    const isRoot = container === UNKNOWN_OBJECT
    const header = readHeader(parent)
    // The items of a typed list, such as a PodList, may omit their header.
    const impliedHeader = isRoot && list && !header.apiVersion && !header.kind ? list : header
    const ownKind = container && (isRoot || holdsAnyObject(container)) && (await resolveKind(index, impliedHeader))
    const isResource = isRoot || Boolean(ownKind) || container?.schema.extensions.embeddedResource === true
    if (ownKind) [kind, container] = [ownKind, createRootField(ownKind.kind, ownKind.schema)]
    const field = container && (getField(container, parent.key) ?? getMapValue(container, parent.key))
    position = { kind, container, field, isResource }
  }
  return position
}

/** Returns true if the schema of `field` leaves the fields of an object to the object's own kind. */
function holdsAnyObject({ schema: { properties, extensions } }: Field): boolean {
  const isHeaderOnly = properties.keys().every((name) => UNKNOWN_OBJECT.schema.properties.has(name))
  return extensions.preserveUnknownFields === true && isHeaderOnly
}

async function resolveKind(index: KindIndex, { apiVersion, kind }: Header): Promise<KindSchema | undefined> {
  try {
    return apiVersion && kind ? await index.resolveKind(apiVersion, kind) : undefined
  } catch (error) {
    // The diagnostics of the document report it.
    if (error instanceof InputError) return undefined
    throw error
  }
}
