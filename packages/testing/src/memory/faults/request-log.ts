import type { Kind } from '@crdkit/runtime'
import type { HttpRequest } from '../protocol/http.ts'
import type { ResourceRoute, Verb } from '../protocol/route.ts'

/** A request that the server has received. Fields that do not apply to it are `undefined`. */
export interface LoggedRequest {
  readonly method: string
  /** Includes the query string. */
  readonly path: string
  /** The RBAC verb, so an apply is a `patch`. `undefined` for discovery. */
  readonly verb: Verb | undefined
  /** True if the verb can change objects, even if this request was rejected, a dry run or a no-op. */
  readonly isWrite: boolean
  readonly group: string | undefined
  /** The plural, such as `configmaps`. */
  readonly resource: string | undefined
  readonly subresource: string | undefined
  readonly namespace: string | undefined
  /** From the URL, so a create has none. */
  readonly name: string | undefined
  /** The HTTP status code. `undefined` until the server responds. */
  code: number | undefined
  /** What admission policies would write to the audit log. Absent if they wrote nothing. */
  auditAnnotations?: { readonly [key: string]: string }
}

/** Selects requests: a predicate, or field values that must all match. */
export type RequestMatcher =
  | ((request: LoggedRequest) => boolean)
  | (Partial<Pick<LoggedRequest, 'verb' | 'isWrite' | 'resource' | 'subresource' | 'namespace' | 'name'>> & {
      /** Matches every version of this kind. */
      kind?: Kind | undefined
    })

export function createRequestLogEntry({ method, path }: HttpRequest, route: ResourceRoute | undefined): LoggedRequest {
  return {
    method,
    path,
    verb: route?.verb,
    // A review is a POST, but stores nothing.
    isWrite:
      route?.verb !== undefined && !['GET', 'HEAD'].includes(method) && route.plural !== 'selfsubjectaccessreviews',
    group: route?.group,
    resource: route?.plural,
    subresource: route?.subresource || undefined,
    namespace: route?.namespace || undefined,
    name: route?.name || undefined,
    code: undefined,
  }
}

export function matchesRequest(matcher: RequestMatcher, request: LoggedRequest): boolean {
  if (typeof matcher === 'function') return matcher(request)
  const { kind, ...fields } = matcher
  const expected = { ...fields, ...(kind && { group: kind.group, resource: kind.plural }) }
  return Object.entries(expected).every(([key, value]) => request[key as keyof LoggedRequest] === value)
}
