// Parses IP addresses and CIDRs as leniently as Kubernetes' legacy fields do.
import { parseIp } from '../go/ip.ts'

/** A CIDR: an address and its prefix length in `bits`. */
export interface IpRange {
  readonly address: readonly number[]
  readonly bits: number
}

/** Returns 4 or 16 bytes. Server quirk: leading zeros are allowed, and an IPv4-mapped IPv6 address is IPv4. */
export function readLenientIp(text: string): number[] | undefined {
  const bytes = parseIp(text.replace(/(^|[.:])0+(?=[\da-f])/gi, '$1'))
  if (typeof bytes === 'string' || text.includes('%')) return undefined
  const isMapped = bytes.length === 16 && bytes.slice(0, 12).every((byte, index) => byte === (index < 10 ? 0 : 255))
  return isMapped ? bytes.slice(12) : bytes
}

/** Parses a CIDR, which may have host bits set, as in `192.0.2.1/24`. */
export function readLenientRange(text: string): IpRange | undefined {
  const [, addressText = '', length] = /^([^/]*)\/(\d+)$/.exec(text) ?? []
  const address = readLenientIp(addressText)
  const addressBits = addressText.includes(':') ? 128 : 32
  if (!address || Number(length) > addressBits) return undefined
  return { address, bits: Number(length) - (addressBits - 8 * address.length) }
}

/** Returns `address` as a string of binary digits. */
export function formatBits(address: readonly number[]): string {
  return address.map((byte) => byte.toString(2).padStart(8, '0')).join('')
}

export function containsAddress(range: IpRange, address: readonly number[]): boolean {
  const prefix = formatBits(range.address).slice(0, Math.max(range.bits, 0))
  return range.address.length === address.length && formatBits(address).startsWith(prefix)
}

/** Returns the canonical form of `address`, which newer fields require. A URL's host has the same form. */
export function formatCanonicalIp(address: readonly number[]): string {
  if (address.length === 4) return address.join('.')
  const groups = (formatBits(address).match(/.{16}/g) ?? []).map((group) => Number.parseInt(group, 2).toString(16))
  return new URL(`http://[${groups.join(':')}]`).hostname.slice(1, -1)
}

export function getIpFamily(address: readonly number[]): 'IPv4' | 'IPv6' {
  return address.length === 4 ? 'IPv4' : 'IPv6'
}
