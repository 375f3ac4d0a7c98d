// The discovery endpoints, in unaggregated form. Clients request aggregated discovery first, and all fall back to this.
import { createHash } from 'node:crypto'
import {
  createMethodNotAllowedError,
  createNotImplementedError,
  createUnknownPathError,
  type KindRegistry,
  type ServedKind,
} from '@crdkit/apiserver/internal'
import type { Kind, KubernetesVersion } from '@crdkit/runtime'
import { createJsonResponse, createTextResponse, type HttpRequest, type HttpResponse } from '../protocol/http.ts'
import { splitUrlPath } from '../protocol/route.ts'
import { OPERATION_SUBRESOURCES } from '../subresources/table.ts'
import { handleOpenApiRequest } from './openapi.ts'

interface ApiResource {
  readonly name: string
  readonly [field: string]: unknown
}

const CUSTOM_VERBS = ['delete', 'deletecollection', 'get', 'list', 'patch', 'create', 'update', 'watch']

/** Handles the discovery, health, version and OpenAPI paths. Returns `undefined` for an unknown path. */
export async function handleNonResourceRequest(
  registry: KindRegistry,
  request: HttpRequest,
): Promise<HttpResponse | undefined> {
  const [root = '', ...segments] = splitUrlPath(request.path)
  if (/^(healthz|livez|readyz)(\/ping)?$/.test([root, ...segments].join('/'))) return createTextResponse(200, 'ok')
  if (root === 'metrics') throw createNotImplementedError('/metrics')
  if (root === 'openapi') return handleOpenApiRequest(registry, segments, request)
  const document =
    root === 'version'
      ? createVersionInfo(registry.kubernetesVersion)
      : await createDiscoveryDocument(registry, root, segments)
  const isBuiltIn =
    root === 'api' ||
    root === 'version' ||
    (root === 'apis' && segments.length > 0 && registry.builtIn.hasGroup(segments[0] as string))
  if (isBuiltIn && !document) throw createUnknownPathError()
  if (isBuiltIn && request.method !== 'GET') throw createMethodNotAllowedError()
  return document && createJsonResponse(200, document)
}

async function createDiscoveryDocument(
  registry: KindRegistry,
  root: string,
  segments: string[],
): Promise<object | undefined> {
  if (root !== 'api' && root !== 'apis') return undefined
  if (segments.length === (root === 'api' ? 1 : 2)) {
    const groupVersion = segments.join('/')
    const kinds = registry.listGroupVersion(groupVersion)
    const resources = kinds.flatMap(getApiResources)
    if (kinds[0]?.kind.builtIn) resources.sort((a, b) => (a.name < b.name ? -1 : 1))
    return resources.length > 0
      ? { kind: 'APIResourceList', apiVersion: root === 'api' ? undefined : 'v1', groupVersion, resources }
      : undefined
  }
  if (root === 'api') return { kind: 'APIVersions', versions: ['v1'], serverAddressByClientCIDRs: [] }
  const groups = await listApiGroups(registry)
  if (segments.length === 0) return { kind: 'APIGroupList', apiVersion: 'v1', groups }
  const group = groups.find(({ name }) => name === segments[0])
  return group && { kind: 'APIGroup', apiVersion: 'v1', ...group }
}

async function listApiGroups(registry: KindRegistry): Promise<{ name: string }[]> {
  const { compareVersionNames } = await import('@crdkit/schema/internal/model')
  const groups = new Map<string, Set<string>>()
  for (const { kind } of registry.listAll()) {
    if (kind.group) groups.getOrInsertComputed(kind.group, () => new Set()).add(kind.version)
  }
  return [...groups].map(([name, names]) => {
    const versions = [...names]
      .sort(compareVersionNames)
      .map((version) => ({ groupVersion: `${name}/${version}`, version }))
    return { name, versions, preferredVersion: versions[0] }
  })
}

function getApiResources(served: ServedKind): ApiResource[] {
  const { plural, singular, kind, scope, verbs = CUSTOM_VERBS, shortNames, categories, subresources } = served.kind
  const namespaced = scope === 'Namespaced'
  const names = { ...(shortNames.length > 0 && { shortNames }), ...(categories.length > 0 && { categories }) }
  const storageVersionHash = verbs.includes('watch') ? getStorageVersionHash(served.kindVersions.storage) : undefined
  const subresourceFields = { singularName: '', namespaced, kind, verbs: ['get', 'patch', 'update'] }
  const scale = { group: 'autoscaling', version: 'v1', kind: 'Scale' }
  return [
    { name: plural, singularName: singular, namespaced, kind, verbs, ...names, storageVersionHash },
    ...(subresources.status ? [{ name: `${plural}/status`, ...subresourceFields }] : []),
    ...(subresources.scale ? [{ name: `${plural}/scale`, ...subresourceFields, ...scale }] : []),
    ...(served.collection === 'namespaces'
      ? [{ name: `${plural}/finalize`, ...subresourceFields, verbs: ['update'] }]
      : []),
    ...OPERATION_SUBRESOURCES.filter(({ collection }) => collection === served.collection).map(
      ({ name, verb, type }) => ({ name: `${plural}/${name}`, ...subresourceFields, ...type, verbs: [verb] }),
    ),
  ]
}

function getStorageVersionHash({ group, version, kind }: Kind): string {
  return createHash('sha256').update(`${group}/${version}/${kind}`).digest().toString('base64', 0, 8)
}

function createVersionInfo(version: KubernetesVersion): object {
  const minor = version.slice('1.'.length)
  return {
    ...{ major: '1', minor, emulationMajor: '1', emulationMinor: minor },
    ...{
      minCompatibilityMajor: '1',
      minCompatibilityMinor: `${Number(minor) - 1}`,
      gitVersion: `v${version}.0+crdkit`,
    },
    // Generated clients require these fields.
    ...{ gitCommit: '', gitTreeState: '', buildDate: '', goVersion: '', compiler: '', platform: '' },
  }
}
