// The server quirks here are those of kube-openapi's pkg/validation/strfmt/default.go.

import { isPlainIp } from '../go/ip.ts'
import { getUnicodePattern, getUtf8Length } from '../go/text.ts'
import { parseRequestUri } from '../go/url.ts'
import { serverHas } from '../model/emulated-version.ts'

/** `format: uri`: the target of an HTTP request, so `/a` is one and `a/b` is not. */
export function uri(text: string): boolean {
  return typeof parseRequestUri(text) !== 'string'
}

// Server quirks: symbols count as letters, and a single label may have a dash only as its second character.
const LONE_LABEL = '^[\\d\\p{S}\\p{L}]-?[\\d\\p{S}\\p{L}]*$'
const INNER_LABEL = '^(?!-)[\\d\\p{S}\\p{L}-]*[\\d\\p{S}\\p{L}]$'
const TOP_LABEL = '^\\p{L}{2,}$'

/** `format: hostname` */
export function hostname(text: string): boolean {
  if (getUtf8Length(text) > 255) return false
  const labels = text.split('.')
  const last = labels.length === 1 ? LONE_LABEL : TOP_LABEL
  return labels.every(
    (label, index) =>
      getUtf8Length(label) <= 63 &&
      label.search(getUnicodePattern(index < labels.length - 1 ? INNER_LABEL : last)) === 0,
  )
}

/**
 * Returns true if `text` is an IP address. Server quirk: `ipv4` and `cidr` allow leading zeros, though `ipv6` does not.
 */
export function isLenientIp(text: string): boolean {
  return isPlainIp(text.replace(/(^|[.:])0+(?=[\da-f])/gi, '$1'))
}

/** `format: ipv4`. Server quirk: an IPv6 address with a dotted tail passes. */
export function ipv4(text: string): boolean {
  return text.includes('.') && isLenientIp(text)
}

/** `format: ipv6` */
export function ipv6(text: string): boolean {
  return text.includes(':') && isPlainIp(text)
}

/** `format: cidr` */
export function cidr(text: string): boolean {
  const [, address = '', bits] = /^([^/]*)\/(\d+)$/.exec(text) ?? []
  return isLenientIp(address) && Number(bits) <= (address.includes(':') ? 128 : 32)
}

/** `format: mac`: 6, 8 or 20 bytes, in pairs of digits, in dotted fours or, on newer servers, without separators. */
export function mac(text: string): boolean {
  const bytes = text.replace(/[:.-]/g, '').length / 2
  return (
    [6, 8, 20].includes(bytes) &&
    (/^(?:\w\w([:-])(?:\w\w\1)+\w\w|(?:\w{4}\.)+\w{4})$/.test(text) ||
      (/^\w+$/.test(text) && serverHas('bareMacAddresses'))) &&
    !/[g-z_]/i.test(text)
  )
}
