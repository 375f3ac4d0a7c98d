import type { Connection, RawRequest } from '@crdkit/client'

const OBJECT_PATH =
  /^\/(?:api\/(?<coreVersion>[^/]+)|apis\/(?<groupVersion>[^/]+\/[^/]+))(?:\/namespaces\/(?<namespace>[^/]+))?\/(?<plural>[^/]+)(?:\/(?<name>[^/]+)(?:\/[^/]+)?)?$/

export interface ObjectPath {
  apiVersion: string | undefined
  plural: string | undefined
  namespace: string | undefined
  /** Absent in the path of a collection. */
  name: string | undefined
}

/** Parses the path of a collection, an object or a subresource. */
export function parseObjectPath(path: string): ObjectPath | undefined {
  const groups = OBJECT_PATH.exec(path)?.groups
  if (!groups) return undefined
  const { coreVersion, groupVersion, namespace, plural, name } = groups
  return { apiVersion: coreVersion ?? groupVersion, plural, namespace, name: name && decodeURIComponent(name) }
}

/** Returns a connection that passes each request, except a dry run, to `listener` with its response or error. */
export function interceptRequests(
  connection: Connection,
  listener: (request: RawRequest, outcome: unknown) => void,
): Connection {
  return {
    ...connection,
    async request<T>(request: RawRequest): Promise<T> {
      if (isDryRun(request)) return connection.request<T>(request)
      const response = await connection.request<T>(request).catch((error: unknown) => {
        listener(request, error)
        throw error
      })
      listener(request, response)
      return response
    },
  }
}

export function isDryRun({ query, body }: RawRequest): boolean {
  return Boolean(query?.dryRun || (body as { dryRun?: unknown } | undefined)?.dryRun)
}
