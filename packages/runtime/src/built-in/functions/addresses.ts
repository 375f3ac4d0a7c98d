// Formats of IP addresses, CIDRs and host names.
import { validateDns1123Label, validateDns1123Subdomain } from '../../formats/names.ts'
import { parseIp } from '../../go/ip.ts'
import { createInvalidIssue } from '../../issues/builders.ts'
import type { Issue } from '../../model/issue.ts'
import type { JsonValue } from '../../model/json.ts'
import { checkCondition } from '../check-condition.ts'
import type { CheckContext } from '../named-functions.ts'
import {
  containsAddress,
  formatBits,
  formatCanonicalIp,
  type IpRange,
  readLenientIp,
  readLenientRange,
} from '../networks.ts'
import { lenientIp } from './shared-formats.ts'

const INVALID_CIDR_MESSAGE = 'must be a range of addresses, such as 192.0.2.0/24 or 2001:db8::/64'
const HOST_BITS_MESSAGE = 'may not have bits set beyond its prefix'

/** Unspecified, loopback and link-local addresses. */
const LOCAL_RANGES = ['0.0.0.0/32', '127.0.0.0/8', '169.254.0.0/16', '224.0.0.0/24', '::/127', 'fe80::/10']

/** Validates an IP address that must be in canonical form. */
export function canonicalIp(text: string): string[] {
  const address = readLenientIp(text)
  if (!address) return lenientIp(text)
  return formatCanonicalIp(address) === text ? [] : [`must be written as ${formatCanonicalIp(address)}`]
}

/** Validates an endpoint's IP address, which may not be unspecified, loopback or link-local. */
export function endpointIp(text: string): string[] {
  const address = readLenientIp(text)
  if (!address) return lenientIp(text)
  const isLinkMulticast = address.length === 16 && /^1{8}.{4}0010/.test(formatBits(address))
  const isLocal =
    isLinkMulticast || LOCAL_RANGES.some((range) => containsAddress(readLenientRange(range) as IpRange, address))
  return isLocal ? ['may not be an unspecified, loopback or link-local address'] : []
}

/** Validates a CIDR that may have leading zeros and host bits. */
export function lenientCidr(text: string): string[] {
  return readLenientRange(text) ? [] : [INVALID_CIDR_MESSAGE]
}

/** Validates a CIDR that must be in canonical form, with no host bits. */
export function canonicalCidr(text: string): string[] {
  const range = readLenientRange(text)
  if (!range) return [INVALID_CIDR_MESSAGE]
  if (hasHostBits(range)) return [HOST_BITS_MESSAGE]
  const canonical = `${formatCanonicalIp(range.address)}/${range.bits}`
  return canonical === text ? [] : [`must be written as ${canonical}`]
}

/** Rejects the ambiguous forms of a valid IP address: leading zeros, and IPv4 mapped into IPv6. */
export function unambiguousIp(text: string): string[] {
  const address = readLenientIp(text)
  if (!address) return []
  if (typeof parseIp(text) === 'string') return ['may not have leading zeros']
  return checkCondition(address.length === 16 || !text.includes(':'), 'may not be an IPv4 address mapped into IPv6')
}

/** Rejects the ambiguous forms of each valid CIDR in a comma-separated list: those of an address, and host bits. */
export function unambiguousCidrs(list: string): string[] {
  return list.split(',').flatMap((untrimmed) => {
    const range = readLenientRange(untrimmed.trim())
    if (!range) return []
    const [address = '', length = ''] = untrimmed.trim().split('/')
    return [
      ...unambiguousIp(address),
      ...checkCondition(!/^0\d/.test(length), 'may not have leading zeros in its prefix length'),
      ...checkCondition(!hasHostBits(range), HOST_BITS_MESSAGE),
    ]
  })
}

function hasHostBits({ address, bits }: IpRange): boolean {
  return formatBits(address).includes('1', bits)
}

/** Validates a load balancer source range, ignoring surrounding whitespace. */
export function sourceRange(text: string): string[] {
  return lenientCidr(text.trim())
}

/** Validates a comma-separated list of load balancer source ranges. */
export function sourceRangeList(text: string): string[] {
  return text.trim() === '' ? [] : text.split(',').flatMap(sourceRange)
}

/** Returns an issue unless the `except` CIDR `text` of an `ipBlock` is a strict subset of its `cidr`. */
export function exceptedRangeFaults(text: JsonValue, { fieldPath, owner }: CheckContext): Issue[] {
  const [outer, inner] = [owner.cidr, text].map((cidrText) => readLenientRange(cidrText as string))
  if (!outer || !inner || (inner.bits > outer.bits && containsAddress(outer, inner.address))) return []
  return [createInvalidIssue(fieldPath, text, 'must lie inside cidr, and be smaller')]
}

/** Returns an issue if the CIDR list `texts` has two entries of one IP family. */
export function dualStackFaults(texts: JsonValue, { fieldPath }: CheckContext): Issue[] {
  const sizes = (texts as string[]).flatMap((text) => readLenientRange(text)?.address.length ?? [])
  return new Set(sizes).size === sizes.length
    ? []
    : [createInvalidIssue(fieldPath, texts, 'may have one range of each IP family')]
}

/** Validates a DNS subdomain with an optional trailing dot. */
export function hostNameWithFinalDot(text: string): string[] {
  return validateDns1123Subdomain(text.replace(/\.$/, ''))
}

/** Validates a domain name of at least two DNS labels. */
export function domainName(text: string): string[] {
  const labels = text.replace(/\.$/, '').split('.')
  if (labels.length < 2) return ['must be a domain with at least one dot, such as example.com']
  const errors = hostNameWithFinalDot(text)
  return errors.length > 0 ? errors : labels.flatMap(validateDns1123Label)
}

/** Validates a DNS subdomain whose first label may be `*`. */
export function wildcardHostName(text: string): string[] {
  if (text.lastIndexOf('*') > 0) return ['a wildcard may only be the first label, as in *.example.com']
  return validateDns1123Subdomain(text.replace(/^\*\./, 'x.'))
}

/** Validates the host of an Ingress rule, which may not be an IP address. */
export function ingressHost(text: string): string[] {
  return readLenientIp(text) ? ['must be the name of a host, not an IP address'] : wildcardHostName(text)
}
