import type { Kind, ListMeta } from '@crdkit/runtime'
import { ApiError, hasReason } from '../errors.ts'
import type { List, StoredObject, Table, TableColumn } from '../types/objects.ts'
import type { CallOptions, ListOptions } from '../types/options.ts'
import type { Endpoint } from './endpoint.ts'
import { buildSelectorQuery } from './selectors.ts'

interface Page {
  metadata: ListMeta
}

interface TablePage extends Page {
  columnDefinitions: TableColumn[]
  rows: { cells: Table['rows'][number]['cells']; object: StoredObject }[] | null
}

interface PagingOptions extends ListOptions {
  exactVersion?: string | undefined
}

const DEFAULT_PAGE_SIZE = 500
const TABLE_ACCEPT_HEADER = 'application/json;as=Table;v=v1;g=meta.k8s.io'

export async function getObject(endpoint: Endpoint, name: string, options: CallOptions): Promise<StoredObject> {
  const request = { path: endpoint.objectPath({ name }, options), accept: endpoint.getAcceptHeader('object') }
  return endpoint.addTypeMeta(await endpoint.send(request, options))
}

/** Returns `undefined` if `call` rejects with `NotFound`. An unknown kind has the reason `NotServed`, and rejects. */
export async function ignoreNotFoundError<T>(call: Promise<T>): Promise<T | undefined> {
  try {
    return await call
  } catch (error) {
    if (hasReason(error, 'NotFound')) return undefined
    throw error
  }
}

/** Returns all pages as one list. With `exactVersion`, returns the collection at that resourceVersion. */
export async function listObjects(
  endpoint: Endpoint,
  options: ListOptions,
  exactVersion?: string,
): Promise<List<Kind>> {
  const pages = await fetchAllPages<List<Kind>>(
    endpoint,
    { ...options, exactVersion },
    endpoint.getAcceptHeader('list'),
  )
  return {
    apiVersion: endpoint.kind.apiVersion,
    kind: endpoint.kind.listKind,
    metadata: { resourceVersion: pages[0].metadata.resourceVersion },
    items: pages.flatMap((page) => page.items ?? []).map((item) => endpoint.addTypeMeta(item)),
  }
}

export async function* iterateObjects(endpoint: Endpoint, options: ListOptions): AsyncGenerator<StoredObject> {
  for await (const page of iteratePages<List<Kind>>(endpoint, options, endpoint.getAcceptHeader('list'))) {
    for (const object of page.items ?? []) {
      options.signal?.throwIfAborted()
      yield endpoint.addTypeMeta(object)
    }
  }
}

export async function getTable(endpoint: Endpoint, options: ListOptions): Promise<Table> {
  const pages = await fetchAllPages<TablePage>(endpoint, options, TABLE_ACCEPT_HEADER)
  const rows = pages.flatMap((page) => page.rows ?? [])
  return {
    columns: pages[0].columnDefinitions,
    rows: rows.map(({ cells, object }) => ({ cells, metadata: object.metadata })),
  }
}

/**
 * Returns every page of a list. If the continue token expires, lists again without pagination, so that it cannot expire
 * twice. The replacement token that the server offers would give an inconsistent list.
 */
async function fetchAllPages<P extends Page>(
  endpoint: Endpoint,
  options: PagingOptions,
  accept?: string,
): Promise<[P, ...P[]]> {
  const pages: P[] = []
  try {
    for await (const page of iteratePages<P>(endpoint, options, accept)) pages.push(page)
    return pages as [P, ...P[]]
  } catch (error) {
    const isExpired = error instanceof ApiError && error.code === 410
    if (!isExpired || pages.length === 0 || options.pageSize === 0) throw error
    return fetchAllPages(endpoint, { ...options, pageSize: 0 }, accept)
  }
}

/** Yields pages until the continue token is empty. With a selector, an intermediate page can be short or empty. */
async function* iteratePages<P extends Page>(
  endpoint: Endpoint,
  options: PagingOptions,
  accept?: string,
): AsyncGenerator<P> {
  const path = endpoint.getListPath(options)
  const query = { ...buildSelectorQuery(options), limit: (options.pageSize ?? DEFAULT_PAGE_SIZE) || undefined }
  const { exactVersion } = options
  const firstPageQuery = exactVersion ? { resourceVersion: exactVersion, resourceVersionMatch: 'Exact' } : {}
  let continueToken: string | undefined
  do {
    const page: P = await endpoint.send<P>(
      { path, query: { ...query, ...(continueToken ? { continue: continueToken } : firstPageQuery) }, accept },
      options,
    )
    continueToken = page.metadata.continue
    yield page
  } while (continueToken)
}
