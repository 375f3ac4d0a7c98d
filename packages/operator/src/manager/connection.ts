import { ApiError, type Connection, type RawRequest } from '@crdkit/client'
import type { Caches } from '../cache/caches.ts'
import type { Metrics } from '../support/metrics.ts'

/** Returns a wrapper of `connection` that uses `fieldManager` and counts its requests in `metrics`. */
export function instrumentConnection(connection: Connection, fieldManager: string, metrics: Metrics): Connection {
  const host = URL.canParse(connection.server) ? new URL(connection.server).host : connection.server
  const countRequest = ({ method = 'GET' }: RawRequest, code: number | string): void =>
    metrics.requests.inc({ code, method, host })
  const getCodeLabel = (error: unknown): number | string => (error instanceof ApiError ? error.code : '<error>')

  return {
    ...connection,
    fieldManager,
    async request<T>(request: RawRequest): Promise<T> {
      try {
        const response = await connection.request<T>(request)
        countRequest(request, request.method === 'POST' ? 201 : 200)
        return response
      } catch (error) {
        countRequest(request, getCodeLabel(error))
        throw error
      }
    },
    async *stream(request) {
      let isOpen = false
      const onOpen = (): void => {
        isOpen = true
        countRequest(request, 200)
        request.onOpen?.()
      }
      try {
        yield* connection.stream({ ...request, onOpen })
      } catch (error) {
        if (!isOpen) countRequest(request, getCodeLabel(error))
        throw error
      }
    },
  }
}

/** Returns a wrapper of `connection` that calls `assertLeading` before each write and records it in `caches`. */
export function fenceConnection(connection: Connection, caches: Caches, assertLeading: () => void): Connection {
  return {
    ...connection,
    async request<T>(request: RawRequest): Promise<T> {
      if ((request.method ?? 'GET') === 'GET') return connection.request<T>(request)
      assertLeading()
      const response = await connection.request<T>(request)
      caches.recordWrite(request, response)
      return response
    },
  }
}
