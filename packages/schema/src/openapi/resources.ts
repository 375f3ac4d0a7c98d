// Finds the kinds that are served, with their names, scope, verbs and subresources.
import { formatApiVersion, type VersionRange } from '@crdkit/runtime/internal'
import type { DocumentCursor } from './cursor.ts'
import { readVersionRange } from './read-history.ts'
import { KIND_MARKER, type OpenApiComponent, type OpenApiSources } from './sources.ts'

/** One kind of one group and version. */
export interface ApiResource {
  readonly group: string
  readonly version: string
  readonly kind: string
  readonly plural: string
  readonly singular: string
  readonly shortNames: readonly string[]
  readonly categories: readonly string[]
  readonly namespaced: boolean
  /** Sorted. */
  readonly verbs: readonly string[]
  readonly subresources: readonly string[]
  /** The Kubernetes versions that serve it. Only the recording has bounds. */
  readonly servedVersions: VersionRange
  /** The name of its type in the OpenAPI. */
  readonly type: string
}

type ListedResource = Omit<ApiResource, 'type'>

/** These names are used in directory names, URL segments and identifiers. */
const NAME_PATTERNS = {
  group: /^([a-z\d]([a-z\d-]*[a-z\d])?(\.(?!$)|$))*$/,
  version: /^[a-z][a-z\d-]*$/,
  kind: /^[A-Za-z][A-Za-z\d-]*$/,
  plural: /^[a-z][a-z\d.-]*$/,
} as const

/** Matches a resource's path in the OpenAPI, and captures its namespace segment, plural and subresource. */
const RESOURCE_PATH =
  /^\/(?:api|apis\/[^/]+)\/[^/]+\/(?:watch\/)?(namespaces\/\{namespace\}\/)?([^/]+)(?:\/\{name\}(?:\/([^/]+))?)?$/

const VERB_BY_ACTION: ReadonlyMap<string, string> = new Map([
  ['post', 'create'],
  ['put', 'update'],
  ['watchlist', 'watch'],
])

/** Returns the resources that have a type, sorted. A group version without discovery is inferred from its paths. */
export function findApiResources(
  sources: OpenApiSources,
  components: ReadonlyMap<string, OpenApiComponent>,
): ApiResource[] {
  const types = indexTypesByKind(components)
  const discovered = sources.discovery.flatMap(readDiscoveryResources)
  const covered = new Set(discovered.map(formatApiVersion))
  const implied = sources.openApis
    .flatMap(inferResourcesFromPaths)
    .filter((resource) => !covered.has(formatApiVersion(resource)))
  const byKind = [...Map.groupBy([...discovered, ...implied], getKindKey)].sort(([a], [b]) => (a < b ? -1 : 1))
  return byKind.flatMap(([key, candidates]) => {
    // A second resource of one kind is an action on the first, such as processing a template.
    const [resource] = candidates.sort((a, b) => b.verbs.length - a.verbs.length)
    const type = types.get(key)
    return type === undefined ? [] : [{ ...resource, type }]
  })
}

function getKindKey({ group, version, kind }: Pick<ListedResource, 'group' | 'version' | 'kind'>): string {
  return `${group} ${version} ${kind}`
}

function indexTypesByKind(components: ReadonlyMap<string, OpenApiComponent>): Map<string, string> {
  const entries = [...components].flatMap(([id, { schema }]) => {
    const markers = schema.getField(KIND_MARKER).getItems()
    return markers.map((marker) => [getKindKey(readGroupVersionKind(marker)), id] as const)
  })
  return new Map(entries)
}

function readGroupVersionKind(marker: DocumentCursor): Pick<ListedResource, 'group' | 'version' | 'kind'> {
  return {
    group: validateName('group', marker.getField('group'), marker.getField('group').readOptionalString() ?? ''),
    version: validateName('version', marker.getField('version')),
    kind: validateName('kind', marker.getField('kind')),
  }
}

function validateName(role: keyof typeof NAME_PATTERNS, cursor: DocumentCursor, name = cursor.readString()): string {
  if (name.length > 253 || !NAME_PATTERNS[role].test(name))
    throw cursor.createError(`${JSON.stringify(name)} cannot be a ${role}`)
  return name
}

function readDiscoveryResources(list: DocumentCursor): ListedResource[] {
  const [version = '', group = ''] = list.getField('groupVersion').readString().split('/').reverse()
  const resources = list.getField('resources').getItems()
  const names = resources.map((resource) => resource.getField('name').readString())
  const subresources = Map.groupBy(
    names.filter((name) => name.includes('/')),
    (name) => name.split('/')[0],
  )
  return resources
    .filter((_, index) => !names[index]?.includes('/'))
    .map((resource) => {
      const kind = resource.getField('kind').readString()
      const plural = validateName('plural', resource.getField('name'))
      return {
        group,
        version,
        kind,
        plural,
        singular: resource.getField('singularName').readOptionalString() || kind.toLowerCase(),
        shortNames: resource.getField('shortNames').readStringList(),
        categories: resource.getField('categories').readStringList(),
        namespaced: resource.getField('namespaced').readBoolean(),
        verbs: resource.getField('verbs').readStringList().sort(),
        subresources: (subresources.get(plural) ?? []).map((name) => name.slice(plural.length + 1)),
        servedVersions: readVersionRange(resource),
      }
    })
}

function inferResourcesFromPaths(openApi: DocumentCursor): ListedResource[] {
  const operations = openApi
    .getField('paths')
    .getEntries()
    .flatMap(([path, item]) => {
      const [, namespace, plural, subresource] = RESOURCE_PATH.exec(path) ?? []
      if (plural === undefined) return []
      return ['get', 'post', 'put', 'patch', 'delete']
        .map((method) => item.getField(method))
        .filter((operation) => operation.getField(KIND_MARKER).exists)
        .map((operation) => ({ operation, namespace, plural: validateName('plural', item, plural), subresource }))
    })
  return [...Map.groupBy(operations, ({ plural }) => plural)].flatMap(([plural, all]) => {
    const own = all.filter(({ subresource }) => subresource === undefined)
    if (!own[0]) return []
    const identity = readGroupVersionKind(own[0].operation.getField(KIND_MARKER))
    const actions = own.map(({ operation }) => operation.getField('x-kubernetes-action').readString())
    return {
      ...identity,
      plural,
      singular: identity.kind.toLowerCase(),
      shortNames: [],
      categories: [],
      namespaced: own.some(({ namespace }) => namespace !== undefined),
      verbs: [...new Set(actions.map((action) => VERB_BY_ACTION.get(action) ?? action))].sort(),
      subresources: all.flatMap(({ subresource }) => subresource ?? []),
      servedVersions: {},
    }
  })
}
