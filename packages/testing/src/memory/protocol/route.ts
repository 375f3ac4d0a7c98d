// Derives the verb and resource of a request from its method and URL, as k8s.io/apiserver's pkg/endpoints/request does.

import { createBadRequestError } from '@crdkit/apiserver/internal'
import { isFlagSet } from './options.ts'

/** The verbs of RBAC. A server-side apply is a `patch`. */
export type Verb = 'get' | 'list' | 'watch' | 'create' | 'update' | 'patch' | 'delete' | 'deletecollection'

/** The verb and target of a resource request. An absent part is the empty string. */
export interface ResourceRoute {
  /** `undefined` for an unsupported HTTP method. */
  readonly verb: Verb | undefined
  readonly group: string
  readonly version: string
  readonly plural: string
  readonly namespace: string
  readonly name: string
  readonly subresource: string
  readonly query: URLSearchParams
}

const VERBS_BY_METHOD = new Map<string, [objectVerb: Verb, collectionVerb: Verb]>([
  ['GET', ['get', 'list']],
  ['HEAD', ['get', 'list']],
  ['POST', ['create', 'create']],
  ['PUT', ['update', 'update']],
  ['PATCH', ['patch', 'patch']],
  ['DELETE', ['delete', 'deletecollection']],
])

/** Returns the decoded segments of `path`, without its query. Like kube-apiserver, it decodes before it splits. */
export function splitUrlPath(path: string): string[] {
  try {
    return decodeURIComponent(path.split('?', 1)[0] as string)
      .replace(/^\/+|\/$/g, '')
      .split('/')
  } catch {
    throw createBadRequestError(`the path ${JSON.stringify(path)} has malformed percent-encoding`)
  }
}

/** Server quirk: Go's net/url/url.go drops a parameter that has a semicolon or a malformed escape. */
function parseQuery(path: string): URLSearchParams {
  const pairs = path.includes('?') ? path.slice(path.indexOf('?') + 1).split('&') : []
  return new URLSearchParams(pairs.filter((pair) => !/;|%(?![\da-f]{2})/i.test(pair)).join('&'))
}

/** Returns the route of a resource request, or `undefined` for a non-resource `path`, such as discovery. */
export function parseResourceRoute(method: string, path: string): ResourceRoute | undefined {
  const [root, ...rest] = splitUrlPath(path)
  const [group = '', version = '', ...parts] = root === 'api' ? ['', ...rest] : root === 'apis' ? rest : []
  const isLegacyWatchPath = parts[0] === 'watch' && parts.shift() !== undefined
  if (parts.length === 0) return undefined

  const isInNamespace = parts[0] === 'namespaces' && !['status', 'finalize', undefined].includes(parts[2])
  const [namespace = '', plural = '', name = '', subresource = ''] = isInNamespace ? parts.slice(1) : ['', ...parts]
  const query = parseQuery(path)
  const methodVerb = VERBS_BY_METHOD.get(method)?.[name ? 0 : 1]
  const isWatch = method === 'GET' && (isLegacyWatchPath || (!name && isFlagSet(query, 'watch')))
  return { verb: isWatch ? 'watch' : methodVerb, group, version, plural, namespace, name, subresource, query }
}

/** Returns the URL path of a collection or, if `name` is set, of an object. */
export function formatResourcePath(
  { group, version, plural }: Pick<ResourceRoute, 'group' | 'version' | 'plural'>,
  { namespace, name }: { namespace?: string; name?: string } = {},
): string {
  const root = group ? ['apis', group] : ['api']
  const segments = [...root, version, ...(namespace ? ['namespaces', namespace] : []), plural, ...(name ? [name] : [])]
  return `/${segments.map(encodeURIComponent).join('/')}`
}
