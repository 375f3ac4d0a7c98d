// Upstream: apiserver's pkg/cel/library/urls.go.
import { type GoUrl, OLDEST_VERSION, parseRequestUri, parseUrl, percentDecode } from '@crdkit/runtime/internal'
import { SCAN } from '../cost/cost.ts'
import { countOperations } from '../cost/meter.ts'
import type { Library, LibraryDefinition } from '../declarations/library.ts'
import type { Declarations } from '../declarations/overload.ts'
import { Bytes } from '../values/bytes.ts'
import { BuiltMap, StringList } from '../values/collections.ts'
import { Opaque, type OpaqueType } from '../values/opaque.ts'
import { toHexBytes } from '../values/text.ts'
import { CelError, type Result } from '../values/value.ts'

/** `url`, `isURL`, and the `get…` methods of a URL. */
export const urlLibrary: Library = { name: 'url', define }

interface ParsedUrl extends GoUrl {
  /** Go distinguishes `file:///a` from `file:/a`. */
  readonly hasSlashes: boolean
}

type Url = Opaque<ParsedUrl>

const URL_TYPE: OpaqueType<ParsedUrl> = { name: 'kubernetes.URL', goType: '*url.URL', format: formatUrl }

function define(): LibraryDefinition {
  const functions: Declarations = {
    'url(string): kubernetes.URL': { run: toUrl, cost: SCAN, resultSize: 'url' },
    'isURL(string): bool': (text: string) => {
      countOperations(text.length)
      return typeof parseRequestUri(text) !== 'string'
    },
    '(kubernetes.URL).getScheme(): string': { run: ({ data }: Url) => data.scheme, resultSize: 'urlPart' },
    '(kubernetes.URL).getHost(): string': { run: ({ data }: Url) => data.host, resultSize: 'urlPart' },
    '(kubernetes.URL).getHostname(): string': {
      run: ({ data }: Url) => data.host.replace(/:\d*$/, '').replace(/^\[(.*)\]$/s, '$1'),
      resultSize: 'urlPart',
    },
    '(kubernetes.URL).getPort(): string': {
      run: ({ data }: Url) => /:(\d*)$/.exec(data.host)?.[1] ?? '',
      resultSize: 'urlPart',
    },
    '(kubernetes.URL).getEscapedPath(): string': {
      run: ({ data }: Url) => getEscapedPath(data),
      resultSize: 'escapedUrlPart',
    },
    '(kubernetes.URL).getQuery(): map(string, list(string))': {
      run: ({ data }: Url) => parseQuery(data.query ?? ''),
      resultSize: 'urlPart',
    },
  }
  return { since: OLDEST_VERSION, functions }
}

function toUrl(text: string): Result {
  // Server quirk: the text must be a valid request URI, but is then parsed again as a URL with a fragment.
  const target = parseRequestUri(text)
  const url = typeof target === 'string' ? target : parseUrl(text)
  if (typeof url === 'string') return new CelError(`URL parse error during conversion from string: ${url}`)
  return new Opaque(URL_TYPE, { ...url, hasSlashes: text.startsWith('://', url.scheme.length) })
}

/** Decodes every percent-escape in `text`, then escapes the bytes that `unsafe` matches. */
function normalizeEscapes(text: string, unsafe: RegExp): string {
  const bytes = Bytes.of(text).latin1.replace(/%([\da-f]{2})/gi, (_, hex) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  )
  return bytes.replace(unsafe, (byte) => `%${toHexBytes(new Bytes(byte)).join('').toUpperCase()}`)
}

/** Go keeps the original encoding of a path, unless it contains a character that must be escaped. */
function getEscapedPath({ path }: GoUrl): string {
  countOperations(path.length)
  return /^[\w.~!$&'()*+,;=:@/[\]%-]*$/.test(path) ? path : normalizeEscapes(path, /[^\w.~$&+,;=:@/-]/g)
}

function getEscapedFragment({ fragment }: GoUrl): string {
  return /^[\w.~!$&'()*+,;=:@/?[\]%-]*$/.test(fragment)
    ? fragment
    : normalizeEscapes(fragment, /[^\w.~!$&()*+,;=:@/?-]/g)
}

/** Formats `url`. Two URLs have different results exactly if Go prints them differently. */
function formatUrl(url: ParsedUrl): string {
  const { scheme, opaque, userinfo, host, query, fragment } = url
  const user = userinfo?.replace(/^([^:]*)(?::(.*))?$/s, (_, name: string, password?: string) =>
    [name, ...(password === undefined ? [] : [password])]
      .map((part) => normalizeEscapes(part, /[^\w.~$&+,;=-]/g))
      .join(':'),
  )
  const authority = user === undefined ? host : `${user}@${host}`
  const rest = opaque || `${authority || (url.hasSlashes && url.path) ? '//' : ''}${authority}${getEscapedPath(url)}`
  return `${scheme && `${scheme}:`}${rest}${query === undefined ? '' : `?${query}`}${fragment && `#${getEscapedFragment(url)}`}`
}

function parseQuery(query: string): BuiltMap {
  countOperations(query.length)
  const values = new Map<string, string[]>()
  for (const pair of query.split('&')) {
    // Go skips a pair with a semicolon or an invalid escape.
    if (pair === '' || /;|%(?![\da-f]{2})/i.test(pair)) continue
    const [key = '', ...rest] = pair.replaceAll('+', ' ').split('=').map(percentDecode)
    const list = values.get(key) ?? []
    list.push(rest.join('='))
    values.set(key, list)
  }
  const map = new BuiltMap()
  for (const [key, list] of values) map.set(key, new StringList(list))
  return map
}
