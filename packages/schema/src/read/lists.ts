import { isObject } from '@crdkit/runtime/internal'
import { SourceValueError } from './normalize-yaml.ts'

interface ListDocument {
  readonly apiVersion?: unknown
  readonly kind: string
  readonly items: unknown
}

/** kubectl treats an object of any kind with `items` as a List. */
export function isList(document: unknown): document is ListDocument {
  return isObject(document) && typeof document.kind === 'string' && document.items !== undefined
}

/** Returns the objects of `list`. */
export function unpackList(list: ListDocument): unknown[] {
  const items = list.items ?? []
  if (!Array.isArray(items)) {
    throw new SourceValueError(
      ['items'],
      '"items" must be a list, because kubectl treats any object with "items" as a List',
    )
  }
  return items.map((item, index) => {
    if (!isObject(item)) return item
    if (Array.isArray(item.items))
      throw new SourceValueError(['items', index], 'kubectl does not read a List inside a List')
    if (item.kind || item.apiVersion) return item
    // The server omits `apiVersion` and `kind` from the items of a typed list, such as a PodList.
    return { ...item, apiVersion: list.apiVersion, kind: list.kind.replace(/List$/, '') }
  })
}
