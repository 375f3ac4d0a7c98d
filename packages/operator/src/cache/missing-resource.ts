import { ApiError, type Connection, ConnectionError, type RawRequest } from '@crdkit/client'

/**
 * Returns a connection on which an informer survives the absence of its CRD. An informer fails after status errors but
 * relists after a network error, so a 404 becomes a `ConnectionError` if `onNotFound` returns true.
 */
export function retryNotFound(connection: Connection, onNotFound: () => boolean): Connection {
  function convertError(error: unknown): never {
    if (!(error instanceof ApiError && error.code === 404 && onNotFound())) throw error
    throw new ConnectionError(error.message, { cause: error })
  }
  return {
    ...connection,
    request: <T>(request: RawRequest) => connection.request<T>(request).catch(convertError),
    async *stream(request) {
      try {
        yield* connection.stream(request)
      } catch (error) {
        convertError(error)
      }
    },
  }
}
