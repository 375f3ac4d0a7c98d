// URLs as Go's `net/url` reads them, which differs from WHATWG's `URL` in what it accepts and normalises nothing.
import { serverHas } from '../model/emulated-version.ts'
import { parseIp } from './ip.ts'
import { quoteGoString } from './text.ts'

/** The components of a URL. All are verbatim, except the lowercased scheme and the unescaped host. */
export interface GoUrl {
  scheme: string
  /** What follows the scheme when that is not a path, as in `mailto:a@example.com`. */
  opaque: string
  userinfo: string | undefined
  /** With its port, and with brackets around an IPv6 address. */
  host: string
  path: string
  query: string | undefined
  fragment: string
}

/** Replaces each `%XX` by its byte. Bytes that are not UTF-8 become U+FFFD. */
export function percentDecode(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, (run) =>
    new TextDecoder('utf-8', { ignoreBOM: true }).decode(
      Uint8Array.from(run.slice(1).split('%'), (hex) => Number.parseInt(hex, 16)),
    ),
  )
}

const BAD_ESCAPE = /%(?![\da-f]{2})/i
// A host may escape only `%` and bytes beyond ASCII; a zone, only what a host may hold unescaped, and a space.
const BAD_IN_HOST = /%(?!25|[89a-f][\da-f])|[ #/?@\\^`{|}]/i
const BAD_IN_ZONE = /%(?!2[0-24-9a-e]|3[\da-e]|4[1-9a-f]|5[\dabdf]|6[1-9a-f]|7[\dae])|[ #/?@\\^`{|}]/i

function findCharacterError(text: string, invalidPattern: RegExp = BAD_ESCAPE): string | undefined {
  const index = text.search(invalidPattern)
  if (index < 0) return undefined
  return text[index] === '%'
    ? `invalid URL escape ${quoteGoString(text.slice(index, index + 3))}`
    : `invalid character ${quoteGoString(text.charAt(index))} in host name`
}

function findPortError(port: string): string | undefined {
  return /^(:\d*)?$/.test(port) ? undefined : `invalid port ${quoteGoString(port)} after host`
}

function findIpLiteralError(address: string): string | undefined {
  const [beforeZone = ''] = address.split('%25', 1)
  const error =
    findCharacterError(beforeZone, BAD_IN_HOST) ?? findCharacterError(address.slice(beforeZone.length), BAD_IN_ZONE)
  if (error) return error
  const ip = parseIp(percentDecode(address))
  if (typeof ip === 'string') return `invalid host: ${ip}`
  return ip.length === 4 ? 'invalid IP-literal' : undefined
}

function findHostError(host: string, scheme: string): string | undefined {
  const isStrict = serverHas('strictUrlHosts')
  const open = host.lastIndexOf('[')
  if (open > 0 && isStrict) return 'invalid IP-literal'
  if (open < 0) {
    const colon = isStrict && /^https?$/.test(scheme) ? host.indexOf(':') : host.lastIndexOf(':')
    return findPortError(colon < 0 ? '' : host.slice(colon)) ?? findCharacterError(host, BAD_IN_HOST)
  }
  const close = host.lastIndexOf(']')
  if (close < 0) return "missing ']' in host"
  return findPortError(host.slice(close + 1)) ?? findIpLiteralError(host.slice(open + 1, close))
}

function findUserinfoError(userinfo = ''): string | undefined {
  return /^[\w.:~!$&'()*+,;=%@-]*$/.test(userinfo) ? findCharacterError(userinfo) : 'net/url: invalid userinfo'
}

function splitUrl(text: string, isRequest: boolean): GoUrl | string {
  if (/[^ -~\x80-\uffff]/.test(text)) return 'net/url: invalid control character in URL'
  if (text === '' && isRequest) return 'empty url'
  if (text.startsWith(':')) return 'missing protocol scheme'
  const [, scheme = '', rest = '', query] = /^(?:([a-z][a-z\d+.-]*):)?([^?]*)(?:\?(.*))?$/is.exec(text) ?? []
  const url: GoUrl = {
    scheme: scheme.toLowerCase(),
    opaque: '',
    userinfo: undefined,
    host: '',
    path: rest,
    query,
    fragment: '',
  }

  if (!rest.startsWith('/') && text !== '*') {
    if (scheme) return { ...url, opaque: rest, path: '' }
    if (isRequest) return 'invalid URI for request'
    if (/^[^/]*:/.test(rest)) return 'first path segment in URL cannot contain colon'
  }
  const hasAuthority = rest.startsWith('//') && (scheme !== '' || !(isRequest || rest.startsWith('///')))
  if (!hasAuthority) return findCharacterError(rest) ?? url

  const [, userinfo, host = '', path = ''] = /^\/\/(?:([^/]*)@)?([^/]*)(.*)$/s.exec(rest) ?? []
  const error = findHostError(host, url.scheme) ?? findUserinfoError(userinfo) ?? findCharacterError(path)
  // An older server drops everything before an opening bracket.
  return error ?? { ...url, userinfo, host: percentDecode(host.slice(Math.max(host.lastIndexOf('['), 0))), path }
}

const formatParseError = (text: string, message: string): string => `parse ${quoteGoString(text)}: ${message}`

/**
 * Parses an absolute URL or path as Go's `url.ParseRequestURI` does: `#` starts no fragment. A string result is the
 * error.
 */
export function parseRequestUri(text: string): GoUrl | string {
  const url = splitUrl(text, true)
  return typeof url === 'string' ? formatParseError(text, url) : url
}

/** Parses a URL or a relative reference as Go's `url.Parse` does. A string result is the error. */
export function parseUrl(text: string): GoUrl | string {
  const [target = ''] = text.split('#', 1)
  const url = splitUrl(target, false)
  if (typeof url === 'string') return formatParseError(target, url)
  const fragment = text.slice(target.length + 1)
  const error = findCharacterError(fragment)
  return error ? formatParseError(text, error) : { ...url, fragment }
}
