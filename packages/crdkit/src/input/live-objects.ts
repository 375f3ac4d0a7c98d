// `--old cluster:` reads from a cluster the objects that the manifests name, and no others.
import { ApiError, type Connection } from '@crdkit/client'
import { connect } from '@crdkit/client/node'
import { InputError, readSource, type SourceDocument } from '@crdkit/schema/internal/read'
import type { LiveObjects, ObjectIdentity, ObjectRequest } from '@crdkit/validate/internal/input'
import { formatTruncatedList } from '@crdkit/validate/internal/text'
import type { ClusterConnectOptions } from './cluster.ts'

const MAX_CONCURRENT_REQUESTS = 16

/** Matches a string that is a valid URL path segment after percent-encoding. */
const URL_SEGMENT = /^(?!\.\.?$)[^/%]+$/

/** An entry of a discovery APIResourceList. */
interface ServedResource {
  readonly name: string
  readonly kind: string
  readonly namespaced: boolean
}

/** Gets `request.objects` from the cluster. An object is treated as new after a 404, or after a 403 with a warning. */
export async function readLiveObjects(
  input: string,
  connectOptions: ClusterConnectOptions,
  request: ObjectRequest,
): Promise<LiveObjects> {
  let connection: Connection | undefined
  try {
    connection = await connect({ ...connectOptions, onWarning: () => {} })
    return await new LiveObjectReader(input, connection, request.namespace ?? connection.namespace).read(
      request.objects,
    )
  } catch (error) {
    throw new InputError({ message: `cannot read the objects of "${input}": ${(error as Error).message}` })
  } finally {
    connection?.close()
  }
}

class LiveObjectReader {
  readonly #input: string
  readonly #connection: Connection
  readonly #namespace: string
  readonly #responses = new Map<string, Promise<string | undefined>>()
  readonly #resources = new Map<string, Promise<ServedResource[]>>()

  constructor(input: string, connection: Connection, namespace: string) {
    this.#input = input
    this.#connection = connection
    this.#namespace = namespace
  }

  async read(objects: readonly ObjectIdentity[]): Promise<LiveObjects> {
    const documents: SourceDocument[] = []
    const forbidden = new Set<string>()
    const queue = objects.values()
    const runWorker = async (): Promise<void> => {
      for (const object of queue) {
        try {
          documents.push(...(await this.#readObject(object)))
        } catch (error) {
          if (!(error instanceof ApiError && error.code === 403)) throw error
          forbidden.add(`${object.kind}/${object.name}`)
        }
      }
    }
    await Promise.all(Array.from({ length: MAX_CONCURRENT_REQUESTS }, runWorker))
    const message = `checked as new, because "${this.#input}" forbids reading them: ${formatTruncatedList([...forbidden].sort())}`
    return { documents, namespace: this.#namespace, warnings: forbidden.size > 0 ? [{ message }] : [] }
  }

  /** Gets the live object in the manifest's version, or else in the first other version that serves its kind. */
  async #readObject({
    group,
    version,
    kind,
    namespace = this.#namespace,
    name = '',
  }: ObjectIdentity): Promise<SourceDocument[]> {
    if (!kind || ![group || 'core', version, namespace, name].every((part) => URL_SEGMENT.test(part))) return []
    const groupPath = group ? `/apis/${encodeURIComponent(group)}` : '/api'
    for (const servedVersion of new Set([version, ...(await this.#listVersions(groupPath))])) {
      const groupVersionPath = `${groupPath}/${encodeURIComponent(servedVersion)}`
      const resource = (await this.#listResources(groupVersionPath)).find(
        (candidate) => candidate.kind === kind && !candidate.name.includes('/'),
      )
      if (!resource) continue
      const segments = [...(resource.namespaced ? ['namespaces', namespace] : []), resource.name, name]
      const text = await this.#getText(`${groupVersionPath}/${segments.map(encodeURIComponent).join('/')}`)
      return readSource(`${this.#input}/${segments.join('/')}`, text ?? '')
    }
    return []
  }

  async #listVersions(groupPath: string): Promise<string[]> {
    const { versions = [] } = JSON.parse((await this.#getText(groupPath)) ?? '{}') as {
      versions?: ({ version: string } | string)[]
    }
    return versions.map((entry) => (typeof entry === 'string' ? entry : entry.version))
  }

  #listResources(groupVersionPath: string): Promise<ServedResource[]> {
    return this.#resources.getOrInsertComputed(
      groupVersionPath,
      async () => JSON.parse((await this.#getText(groupVersionPath)) ?? '{}').resources ?? [],
    )
  }

  /** Returns the cached response body of `path`, or `undefined` for a 404. It stays text, so no integer is rounded. */
  #getText(path: string): Promise<string | undefined> {
    return this.#responses.getOrInsertComputed(path, () =>
      this.#connection.request<string>({ path, asText: true }).catch((error) => {
        if (error instanceof ApiError && error.code === 404) return undefined
        throw error
      }),
    )
  }
}
