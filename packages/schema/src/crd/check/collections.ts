// The server's checks are in pkg/apis/apiextensions/validation/validation.go of apiextensions-apiserver.
import type { Schema } from '../../model/schema.ts'
import type { CrdIssueCollector } from '../issues/issue-collector.ts'

const LIST_TYPE = 'x-kubernetes-list-type'
const MAP_TYPE = 'x-kubernetes-map-type'
const MAP_KEYS = 'x-kubernetes-list-map-keys'

/** Checks the list and map types of the schema at `collector.path`. */
export function checkCollectionTypes({ type, extensions, items }: Schema, collector: CrdIssueCollector): void {
  const { listType, listMapKeys, mapType } = extensions
  if (mapType && type !== 'object')
    collector.addRequiredOrInvalid(['type'], type, `must be object if ${MAP_TYPE} is specified`)
  if (listType && type !== 'array')
    collector.addRequiredOrInvalid(['type'], type, `must be array if ${LIST_TYPE} is specified`)
  if (listMapKeys && listType !== 'map')
    collector.addRequiredOrInvalid([LIST_TYPE], listType, `must be map if ${MAP_KEYS} is non-empty`)
  if (listType === 'map' && !listMapKeys) collector.addRequired([MAP_KEYS], `must not be empty if ${LIST_TYPE} is map`)
  if (listType === 'map' && !items) collector.addRequired(['items'], `must have a schema if ${LIST_TYPE} is map`)
  if (!items || !listType || listType === 'atomic') return

  if (items.nullable) {
    const detail = `cannot be nullable when ${LIST_TYPE} is ${listType}`
    collector.checkUnlessExempt('listKeys', () => collector.addForbidden(['items', 'nullable'], detail))
  }
  if (listType === 'set') collector.checkUnlessExempt('atomicSetItems', () => checkSetItems(items, collector))
  else if (items.type === 'object') checkListMapKeys(listMapKeys ?? [], items, collector)
  else collector.addInvalid(['items', 'type'], items.type ?? '', `must be object if parent array's ${LIST_TYPE} is map`)
}

function checkSetItems(
  { type, extensions: { listType = 'atomic', mapType } }: Schema,
  collector: CrdIssueCollector,
): void {
  const detail = `must be atomic as item of a list with ${LIST_TYPE}=set`
  if (type === 'array' && listType !== 'atomic') collector.addInvalid(['items', LIST_TYPE], listType, detail)
  if (type === 'object' && mapType !== 'atomic') collector.addInvalid(['items', MAP_TYPE], mapType ?? null, detail)
}

function checkListMapKeys(keys: readonly string[], item: Schema, collector: CrdIssueCollector): void {
  const seen = new Set<string>()
  const required = new Set(item.checks.required)
  for (const name of keys) {
    const key = item.properties.get(name)
    if (seen.has(name)) collector.addInvalid([MAP_KEYS], name, 'must not contain duplicate entries')
    else if (!key) collector.addInvalid([MAP_KEYS], name, 'entries must all be names of item properties')
    else collector.runAtPath(['items', 'properties', name], () => checkListMapKey(key, required.has(name), collector))
    seen.add(name)
  }
}

function checkListMapKey(key: Schema, isRequired: boolean, collector: CrdIssueCollector): void {
  const prefix = `this property is in ${MAP_KEYS}, so it`
  if (key.type === 'array' || key.type === 'object')
    collector.addInvalid(['type'], key.type, `${prefix} must be a scalar`)
  collector.checkUnlessExempt('listKeys', () => {
    if (key.nullable) collector.addForbidden(['nullable'], `${prefix} cannot be nullable`)
    if (!isRequired && key.default === undefined) {
      collector.addRequired(['default'], `${prefix} must have a default or be a required property`)
    }
  })
}
