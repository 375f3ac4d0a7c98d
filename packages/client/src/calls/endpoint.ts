import type { Kind, ObjectMeta } from '@crdkit/runtime'
import { defineKind } from '@crdkit/runtime/codegen'
import { assertVersion, getDescriptor } from '@crdkit/runtime/internal'
import type { Connection, RawRequest, RequestOptions } from '../connection/connection.ts'
import { ConnectionError } from '../errors.ts'
import type { StoredObject } from '../types/objects.ts'
import type { CallOptions, ClientOptions, ListOptions } from '../types/options.ts'

export type Subresource = 'status' | 'scale'

/**
 * The property key of a client's endpoint. The functions of pods.ts in another installed version of this package use it
 * too, so the members that they access keep their names: `kind`, `connection`, `objectPath`, `prepare` and `send`.
 */
export const ENDPOINT: unique symbol = /* @__PURE__ */ Symbol.for('crdkit.endpoint')

/** Returns an `Accept` header for metadata only. An aggregated API that does not support it sends whole objects. */
export function getMetadataAcceptHeader(responseType: 'object' | 'list'): string {
  return `application/json;as=PartialObjectMetadata${responseType === 'list' ? 'List' : ''};g=meta.k8s.io;v=v1,application/json`
}

/** Builds the URL paths of one kind, and sends requests over one connection with a client's default options. */
export class Endpoint {
  readonly kind: Kind
  /** `kind` as the option `validate` checks it: on `defaults.kubernetesVersion`. */
  readonly validatedKind: Kind
  readonly connection: Connection
  readonly defaults: ClientOptions
  /** Whether the kind is a result of `metadataOf`. */
  readonly #isMetadataOnly: boolean

  constructor(kind: Kind, connection: Connection, defaults: ClientOptions) {
    const { kubernetesVersion } = defaults
    if (kubernetesVersion !== undefined) assertVersion(kubernetesVersion)
    this.kind = kind
    this.validatedKind = kubernetesVersion ? defineKind({ ...getDescriptor(kind), kubernetesVersion }) : kind
    this.connection = connection
    this.defaults = defaults
    this.#isMetadataOnly = 'metadataOnly' in kind
  }

  /**
   * Returns the namespace of `metadata` or of the call's options, else the client's, else the connection's. Returns
   * `undefined` for a cluster-scoped kind.
   */
  resolveNamespace({ namespace }: CallOptions, metadata?: ObjectMeta): string | undefined {
    if (this.kind.scope === 'Cluster') {
      if (namespace !== undefined)
        throw new TypeError(`${this.kind.kind} is cluster-scoped, so options.namespace is not allowed`)
      return undefined
    }
    const objectNamespace = metadata?.namespace || undefined
    if (objectNamespace !== undefined && namespace !== undefined && objectNamespace !== namespace) {
      throw new TypeError(
        `metadata.namespace is ${JSON.stringify(objectNamespace)}, but options.namespace is ${JSON.stringify(namespace)}`,
      )
    }
    return objectNamespace ?? namespace ?? this.defaults.namespace ?? this.connection.namespace
  }

  getCollectionPath(options: CallOptions, metadata?: ObjectMeta): string {
    return this.#buildCollectionPath(this.resolveNamespace(options, metadata))
  }

  /** Like `getCollectionPath`, but supports `options.allNamespaces`. */
  getListPath(options: ListOptions): string {
    if (!options.allNamespaces) return this.getCollectionPath(options)
    if (options.namespace !== undefined)
      throw new TypeError('Set either options.namespace or options.allNamespaces, not both')
    return this.#buildCollectionPath(undefined)
  }

  /** Returns the URL path of an object or its `subresource`. Throws for an invalid name or a missing subresource. */
  objectPath(metadata: ObjectMeta | undefined, options: CallOptions, subresource?: Subresource): string {
    const path = `${this.getCollectionPath(options, metadata)}/${encodePathSegment('name', metadata?.name)}`
    if (!subresource) return path
    if (!this.kind.subresources[subresource]) throw new TypeError(`${this.kind.kind} has no ${subresource} subresource`)
    return `${path}/${subresource}`
  }

  /** Returns the `Accept` header of a read, or `undefined` for the default. A watch uses `'object'`. */
  getAcceptHeader(responseType: 'object' | 'list'): string | undefined {
    return this.#isMetadataOnly ? getMetadataAcceptHeader(responseType) : undefined
  }

  /**
   * Returns `object` with the `apiVersion` and `kind` of this endpoint. The list items of a built-in kind lack them,
   * and a metadata-only response has the kind `PartialObjectMetadata`.
   */
  addTypeMeta(object: StoredObject): StoredObject {
    const typeMeta = { apiVersion: this.kind.apiVersion, kind: this.kind.kind }
    if (this.#isMetadataOnly) return { ...typeMeta, metadata: object?.metadata, metadataOnly: true }
    return object?.kind ? object : Object.assign(typeMeta, object)
  }

  /** Returns `request` with the signal, retries, timeout and warning handler of `options` or the client's defaults. */
  prepare(request: RawRequest, options: RequestOptions): RawRequest {
    const { signal, retries, timeoutMs = this.defaults.timeoutMs, onWarning = this.defaults.onWarning } = options
    return { ...request, signal, retries, timeoutMs, onWarning }
  }

  async send<T = StoredObject>(request: RawRequest, options: RequestOptions): Promise<T> {
    if (this.#isMetadataOnly && request.method) {
      throw new TypeError(`A metadata-only client is read-only, and cannot send ${request.method} ${request.path}`)
    }
    const response = await this.connection.request<{ kind?: unknown; metadata?: unknown } | null>(
      this.prepare(request, options),
    )
    if (response?.kind || response?.metadata) return response as T
    throw new ConnectionError(`${request.method ?? 'GET'} ${request.path}: the response is not a Kubernetes object`)
  }

  warn(warning: string, options: RequestOptions): void {
    const handler = options.onWarning ?? this.defaults.onWarning ?? this.connection.onWarning
    handler(warning)
  }

  #buildCollectionPath(namespace: string | undefined): string {
    const { group, version, plural } = this.kind
    const scope = namespace === undefined ? '' : `/namespaces/${encodePathSegment('namespace', namespace)}`
    return `${group ? `/apis/${group}` : '/api'}/${version}${scope}/${plural}`
  }
}

/**
 * Returns `value` as a URL path segment, or throws. Escaping is not sufficient: an empty name addresses the whole
 * collection, URL parsers resolve `..`, and the server decodes `%2F` before routing.
 */
function encodePathSegment(field: string, value: unknown): string {
  if (typeof value !== 'string' || value === '') throw new TypeError(`The ${field} must be a non-empty string`)
  if (value === '.' || value === '..' || /[/%]/.test(value)) {
    throw new TypeError(
      `${JSON.stringify(value)} is not a valid ${field}: it may not be "." or "..", or contain "/" or "%"`,
    )
  }
  return encodeURIComponent(value)
}
