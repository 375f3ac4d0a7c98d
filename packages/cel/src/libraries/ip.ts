// Upstream: apiserver's pkg/cel/library/ip.go.
import { parseIp, quoteGoString } from '@crdkit/runtime/internal'
import { SCAN, SCAN_TWICE } from '../cost/cost.ts'
import type { Library, LibraryDefinition } from '../declarations/library.ts'
import type { Declarations } from '../declarations/overload.ts'
import { Opaque, type OpaqueType } from '../values/opaque.ts'
import { CelError, type Result } from '../values/value.ts'

/** `ip`, `isIP`, `ip.isCanonical`, and the methods of an address. */
export const ipLibrary: Library = { name: 'ip', define }

/** Four bytes or sixteen. */
export type Address = readonly number[]

export const IP_TYPE: OpaqueType<Address> = { name: 'net.IP', goType: 'netip.Addr', format: formatAddress }

function define(): LibraryDefinition {
  const wrapPredicate = (predicate: (address: Address) => boolean) => (ip: Opaque<Address>) => predicate(ip.data)
  const functions: Declarations = {
    'ip(string): net.IP': { run: toIp, cost: SCAN },
    'isIP(string): bool': { run: (text: string) => !(readAddress(text) instanceof CelError), cost: SCAN },
    'ip.isCanonical(string): bool': { run: isCanonical, cost: SCAN_TWICE },
    'string(net.IP): string': String,
    '(net.IP).family(): int': ({ data }: Opaque<Address>) => (data.length === 4 ? 4 : 6),
    '(net.IP).isUnspecified(): bool': wrapPredicate(isUnspecified),
    '(net.IP).isLoopback(): bool': wrapPredicate(isLoopback),
    '(net.IP).isLinkLocalMulticast(): bool': wrapPredicate(isLinkLocalMulticast),
    '(net.IP).isLinkLocalUnicast(): bool': wrapPredicate(isLinkLocalUnicast),
    '(net.IP).isGlobalUnicast(): bool': wrapPredicate(isGlobalUnicast),
  }
  return { since: '1.31', functions }
}

function toIp(text: string): Result {
  const address = readAddress(text)
  return address instanceof CelError ? address : new Opaque(IP_TYPE, address)
}

function isCanonical(text: string): Result {
  const address = readAddress(text)
  return address instanceof CelError ? address : formatAddress(address) === text
}

/** Parses `text` as an IP address. Like the server, rejects a zone and an IPv4-mapped IPv6 address. */
export function readAddress(text: string): Address | CelError {
  const address = parseIp(text)
  if (typeof address === 'string') {
    return new CelError(`IP Address ${quoteGoString(text)} parse error during conversion from string: ${address}`)
  }
  if (text.includes('%')) return new CelError(`IP address ${quoteGoString(text)} with zone value is not allowed`)
  return validateNotIpv4Mapped(address, text) ?? address
}

/** Returns an error if `address` is IPv4-mapped, such as `::ffff:192.0.2.1`. */
export function validateNotIpv4Mapped(address: Address, text: string): CelError | undefined {
  const isMapped = address.length === 16 && address.slice(0, 12).every((byte, index) => byte === (index < 10 ? 0 : 255))
  return isMapped ? new CelError(`IPv4-mapped IPv6 address ${quoteGoString(text)} is not allowed`) : undefined
}

/** Returns `address` in the canonical form of RFC 5952. */
export function formatAddress(address: Address): string {
  if (address.length === 4) return address.join('.')
  const groups = address.flatMap((byte, index) =>
    index % 2 ? [] : (byte * 256 + (address[index + 1] ?? 0)).toString(16),
  )
  const text = groups.join(':')
  const runs = text.match(/\b0(?::0)+\b/g) ?? []
  const longest = runs.reduce((best, run) => (run.length > best.length ? run : best), '')
  return longest ? text.replace(new RegExp(`:?\\b${longest}\\b:?`), '::') : text
}

function isUnspecified(address: Address): boolean {
  return address.every((byte) => byte === 0)
}

function isLoopback(address: Address): boolean {
  return address.length === 4 ? address[0] === 127 : isUnspecified(address.slice(0, 15)) && address[15] === 1
}

function isLinkLocalMulticast(address: Address): boolean {
  const [first, second = 0, third] = address
  return address.length === 4 ? first === 224 && second === 0 && third === 0 : first === 0xff && (second & 0x0f) === 2
}

function isLinkLocalUnicast(address: Address): boolean {
  const [first, second = 0] = address
  return address.length === 4 ? first === 169 && second === 254 : first === 0xfe && (second & 0xc0) === 0x80
}

/** As in Go, private addresses are global unicast too. */
function isGlobalUnicast(address: Address): boolean {
  const [first = 0] = address
  const isMulticastOrBroadcast =
    address.length === 4 ? (first & 0xf0) === 0xe0 || address.every((byte) => byte === 255) : first === 0xff
  return !(isMulticastOrBroadcast || isUnspecified(address) || isLoopback(address) || isLinkLocalUnicast(address))
}
