// The representations of objects in a response: unconverted, Table or PartialObjectMetadata.
// The server quirks here are those of k8s.io/apiserver's pkg/endpoints/handlers/response.go, and of apimachinery's
// unstructured_list.go.

import { createBadRequestError, createGenericError, StatusError } from '@crdkit/apiserver/internal'
import type { Kind, ListMeta } from '@crdkit/runtime'
import type { ResourceJson } from '@crdkit/runtime/internal'
import type { ResponseKind } from './accept.ts'
import { createTableColumns } from './table.ts'

export interface ResponseView {
  /** True if objects are returned unconverted. */
  readonly isPlain: boolean
  renderObject(resource: ResourceJson): object
  renderList(objects: ResourceJson[], metadata: ListMeta): object
}

export function createResponseView(
  responseKind: ResponseKind | undefined,
  kind: Kind,
  query: URLSearchParams,
  now: () => number,
): ResponseView {
  if (responseKind?.kind === 'Table')
    return createTableView(responseKind, kind, query.get('includeObject') || 'Metadata', now)
  return responseKind ? createMetadataView(responseKind, kind) : createPlainView(kind)
}

/**
 * Server quirk: the list items of a built-in kind lack `apiVersion` and `kind`; a custom list always has `continue`.
 */
function createPlainView({ apiVersion, listKind: kind, builtIn }: Kind): ResponseView {
  return {
    isPlain: true,
    renderObject: (object) => object,
    renderList: (objects, metadata) =>
      builtIn
        ? { kind, apiVersion, metadata, items: objects.map(({ apiVersion: _, kind: __, ...item }) => item) }
        : { apiVersion, kind, metadata: { ...metadata, continue: metadata.continue ?? '' }, items: objects },
  }
}

function toPartialObjectMetadata({ metadata }: ResourceJson, { apiVersion }: ResponseKind): object {
  return { kind: 'PartialObjectMetadata', apiVersion, metadata }
}

function createMetadataView(responseKind: ResponseKind, { builtIn }: Kind): ResponseView {
  const isListRequested = responseKind.kind.endsWith('List')
  const createNotAcceptableError = (description: string): StatusError =>
    new StatusError(
      406,
      'NotAcceptable',
      `you requested ${responseKind.kind}, but the requested object is ${description}`,
    )
  return {
    isPlain: false,
    renderObject(object) {
      if (isListRequested)
        throw builtIn ? createNotAcceptableError('not a list') : createGenericError('content is not a list')
      return toPartialObjectMetadata(object, responseKind)
    },
    renderList(objects, metadata) {
      if (!isListRequested) throw createNotAcceptableError('a list')
      const items = objects.map((object) => toPartialObjectMetadata(object, responseKind))
      return { ...responseKind, metadata, items: items.length > 0 ? items : null }
    },
  }
}

function createTableView(
  responseKind: ResponseKind,
  kind: Kind,
  includeObject: string,
  now: () => number,
): ResponseView {
  if (!['None', 'Metadata', 'Object'].includes(includeObject)) {
    throw createBadRequestError(
      `Unable to convert to Table as requested: includeObject: must be 'Metadata', 'Object' or 'None'`,
    )
  }
  const { definitions, getCells } = createTableColumns(kind)
  const createRow = (object: ResourceJson): object => ({
    cells: getCells(object, now()),
    object:
      includeObject === 'Object'
        ? object
        : includeObject === 'Metadata'
          ? toPartialObjectMetadata(object, responseKind)
          : null,
  })
  let unsentColumns: object[] | null = definitions
  const renderList: ResponseView['renderList'] = (objects, metadata) => {
    const table = { ...responseKind, metadata, columnDefinitions: unsentColumns, rows: objects.map(createRow) }
    // Only the first event of a watch has `columnDefinitions`.
    unsentColumns = null
    return table
  }
  return {
    isPlain: false,
    renderList,
    renderObject: (object) => renderList([object], { resourceVersion: object.metadata.resourceVersion }),
  }
}
