// Reads a server's discovery documents, OpenAPI types and feature gates.
import type { Connection } from '@crdkit/client'

/** The keywords of an OpenAPI schema that the recording looks at. */
export interface OpenApiSchema {
  readonly $ref?: string
  readonly allOf?: readonly OpenApiSchema[]
  readonly type?: string
  readonly format?: string
  readonly enum?: readonly string[]
  readonly required?: readonly string[]
  readonly properties?: Readonly<Record<string, OpenApiSchema>>
  readonly additionalProperties?: OpenApiSchema
  readonly items?: OpenApiSchema
  readonly 'x-kubernetes-group-version-kind'?: readonly { group: string; version: string; kind: string }[]
}

export interface ResourceList {
  readonly groupVersion: string
  readonly resources: readonly { name: string; kind: string; namespaced: boolean; verbs: string[] }[]
}

export interface ServedKind {
  readonly apiVersion: string
  readonly kind: string
  /** The name of its type in the OpenAPI. */
  readonly type: string
  /** The URL path of its collection, in the namespace `default` if it has one. */
  readonly path: string
  readonly verbs: readonly string[]
}

export interface ServedApi {
  readonly discovery: readonly ResourceList[]
  readonly kinds: readonly ServedKind[]
  /** The types that are reachable from the kinds, without descriptions. */
  readonly types: OpenApiTypes
}

export type OpenApiTypes = ReadonlyMap<string, OpenApiSchema>

interface OpenApiDocument {
  readonly components: { readonly schemas: Record<string, OpenApiSchema> }
}

export async function readServedApi(cluster: Connection): Promise<ServedApi> {
  const { groups } = await cluster.request<{ groups: { versions: { groupVersion: string }[] }[] }>({ path: '/apis' })
  const prefixes = [
    '/api/v1',
    ...groups.flatMap(({ versions }) => versions.map((each) => `/apis/${each.groupVersion}`)),
  ]
  const discovery: ResourceList[] = []
  const kinds: ServedKind[] = []
  const types = new Map<string, OpenApiSchema>()
  for (const prefix of prefixes) {
    const list = await cluster.request<ResourceList>({ path: prefix })
    const document = await cluster.request<OpenApiDocument>({ path: `/openapi/v3${prefix}` })
    const { schemas } = document.components
    discovery.push(list)
    for (const { name, kind, namespaced, verbs } of list.resources.filter(({ name }) => !name.includes('/'))) {
      const type = findKindTypeName(schemas, list.groupVersion, kind)
      const path = `${prefix}${namespaced ? '/namespaces/default' : ''}/${name}`
      kinds.push({ apiVersion: list.groupVersion, kind, type, path, verbs })
      addReachableTypes(type, schemas, types)
    }
  }
  return { discovery, kinds, types }
}

/** Returns the state of each feature gate, such as `beta on`, by name. The server publishes them as a metric. */
export async function readFeatureGates(cluster: Connection): Promise<Record<string, string>> {
  const metrics = await cluster.request<string>({ path: '/metrics', accept: 'text/plain', asText: true })
  const samples = metrics.matchAll(/^kubernetes_feature_enabled\{name="(\w+)",stage="(\w*)"\} (\d)$/gm)
  return Object.fromEntries(
    samples.map(([, name, stage, value]) => [
      name,
      `${stage?.toLowerCase() || 'stable'} ${value === '1' ? 'on' : 'off'}`,
    ]),
  )
}

/** Returns the name of the type that `schema` references, if any. */
export function getReferencedTypeName(schema: OpenApiSchema): string | undefined {
  return (schema.allOf?.[0] ?? schema).$ref?.split('/').at(-1)
}

export function listReferencedTypeNames(schema: OpenApiSchema): string[] {
  return Array.from(JSON.stringify(schema).matchAll(/"#\/components\/schemas\/([^"]+)"/g), ([, name = '']) => name)
}

export function findKindTypeName(
  schemas: Readonly<Record<string, OpenApiSchema>>,
  apiVersion: string,
  kind: string,
): string {
  const found = Object.keys(schemas).find((name) =>
    schemas[name]?.['x-kubernetes-group-version-kind']?.some(
      (each) => each.kind === kind && [each.group, each.version].filter(Boolean).join('/') === apiVersion,
    ),
  )
  if (!found) throw new Error(`The OpenAPI of ${apiVersion} has no type for ${kind}`)
  return found
}

function addReachableTypes(
  name: string,
  schemas: Record<string, OpenApiSchema>,
  types: Map<string, OpenApiSchema>,
): void {
  if (types.has(name)) return
  // A field that is called `description` has a schema, not a string.
  const text = JSON.stringify(schemas[name], (key, value) => {
    return key === 'description' && typeof value === 'string' ? undefined : value
  })
  const schema: OpenApiSchema = JSON.parse(text)
  types.set(name, schema)
  for (const referencedName of listReferencedTypeNames(schema)) addReachableTypes(referencedName, schemas, types)
}
