// The user of a request, and whether RBAC lets an impersonated one send it.
// The messages are those of k8s.io/apiserver's pkg/endpoints/filters and handlers/responsewriters/errors.go.
import {
  type AuthorizationCheck,
  authorize,
  createForbiddenError,
  createIdentifier,
  createServiceAccountUser,
  formatQualifiedName,
  type ObjectReader,
  StatusError,
  type UserInfo,
} from '@crdkit/apiserver/internal'
import { quoteGoString } from '@crdkit/runtime/internal'
import type { HttpRequest } from './protocol/http.ts'
import type { ResourceRoute } from './protocol/route.ts'

/** The user of every request that impersonates no other. */
const ADMIN_USER: UserInfo = { username: 'admin', uid: 'admin', groups: ['system:masters', 'system:authenticated'] }

const EXTRA_HEADER_PREFIX = 'impersonate-extra-'

export function getRequestUser({ headers }: HttpRequest): UserInfo {
  if (!headers['impersonate-user']) return ADMIN_USER
  const readHeader = (name: string): string => Buffer.from(headers[name] ?? '', 'latin1').toString()
  // Node joins the values of a repeated header.
  const readValues = (name: string): string[] => readHeader(name).split(', ').filter(Boolean)
  const username = readHeader('impersonate-user')
  const [, namespace, name] = /^system:serviceaccount:([^:]+):([^:]+)$/.exec(username) ?? []
  const groups = readValues('impersonate-group')
  if (groups.length === 0 && namespace && name) groups.push(...createServiceAccountUser(namespace, name).groups)
  const implicitGroup = username === 'system:anonymous' ? 'system:unauthenticated' : 'system:authenticated'
  if (!groups.includes(implicitGroup) && !groups.includes('system:unauthenticated')) groups.push(implicitGroup)
  const extra = Object.keys(headers)
    .filter((header) => header.startsWith(EXTRA_HEADER_PREFIX))
    .map((header) => [decodeURIComponent(header.slice(EXTRA_HEADER_PREFIX.length)), readValues(header)])
  const uid = readHeader('impersonate-uid')
  return { username, ...(uid && { uid }), groups, ...(extra.length > 0 && { extra: Object.fromEntries(extra) }) }
}

/** @throws {StatusError} if `user` may not send the request that `route` describes. */
export function assertAuthorized(reader: ObjectReader, user: UserInfo, route: ResourceRoute): void {
  const { verb = '', group, plural: resource, subresource, name } = route
  const namespace = resource === 'namespaces' && !group ? name : route.namespace
  const check: AuthorizationCheck = { verb, group, resource, subresource, namespace, name }
  if (authorize(reader, user, check).allowed) return
  const target = `resource ${quoteGoString(subresource ? `${resource}/${subresource}` : resource)} in API group ${quoteGoString(group)}`
  const scope = namespace ? `in the namespace ${quoteGoString(namespace)}` : 'at the cluster scope'
  const detail = `User ${quoteGoString(user.username)} cannot ${verb} ${target} ${scope}`
  const identifier = createIdentifier(route, name)
  const error = createForbiddenError(identifier, detail)
  throw name
    ? error
    : new StatusError(
        403,
        'Forbidden',
        `${formatQualifiedName(identifier)} is forbidden: ${detail}`,
        error.status.details,
      )
}
