import { quoteGoString } from './text.ts'

/** The bytes of an address, or Go's error message. */
type ParseResult = number[] | string

const formatParseError = (message: string, rest: string): string =>
  rest ? `${message} (at ${quoteGoString(rest)})` : message

function parseIpv4(text: string): ParseResult {
  const bytes: number[] = []
  for (let rest = text; ; rest = rest.slice(1)) {
    const digits = /^\d*/.exec(rest)?.[0] ?? ''
    if (/^0\d/.test(digits)) return 'IPv4 field has octet with leading zero'
    if (Number(digits) > 255) return 'IPv4 field has value >255'
    bytes.push(Number(digits))
    rest = rest.slice(digits.length)
    if (rest === '') return bytes.length === 4 ? bytes : 'IPv4 address too short'
    if (rest[0] !== '.') return formatParseError('unexpected character', rest)
    if (digits === '' || rest === '.') return formatParseError('IPv4 field must have at least one digit', rest)
    if (bytes.length === 4) return 'IPv4 address too long'
  }
}

/** Inserts into `bytes` the zeros that the `::` at `ellipsisIndex` stands for. */
function expandEllipsis(bytes: number[], ellipsisIndex: number | undefined): ParseResult {
  const missing = 16 - bytes.length
  if (ellipsisIndex === undefined) return missing ? 'address string too short' : bytes
  if (!missing) return 'the :: must expand to at least one field of zeros'
  return bytes.toSpliced(ellipsisIndex, 0, ...new Array<number>(missing).fill(0))
}

function parseIpv6(text: string): ParseResult {
  const bytes: number[] = []
  let ellipsisIndex = text.startsWith('::') ? 0 : undefined
  let rest = ellipsisIndex === undefined ? text : text.slice(2)
  while (rest) {
    if (bytes.length === 16) return formatParseError('trailing garbage after address', rest)
    const [field = '', hex = '', colons] = /^([\da-f]*)(:{0,2})/i.exec(rest) ?? []
    if (hex.length > 4) return formatParseError('each group must have 4 or less digits', rest)
    if (!hex) return formatParseError('each colon-separated field must have at least one digit', rest)
    if (rest[hex.length] === '.') {
      if (ellipsisIndex === undefined && bytes.length !== 12) {
        return formatParseError('embedded IPv4 address must replace the final 2 fields of the address', rest)
      }
      if (bytes.length > 12)
        return formatParseError('too many hex fields to fit an embedded IPv4 at the end of the address', rest)
      const tail = parseIpv4(rest)
      return typeof tail === 'string' ? tail : expandEllipsis([...bytes, ...tail], ellipsisIndex)
    }
    const value = Number.parseInt(hex, 16)
    bytes.push(value >> 8, value & 0xff)
    rest = rest.slice(field.length)
    if (!colons && rest) return formatParseError('unexpected character, want colon', rest)
    if (colons === ':' && !rest) return formatParseError('colon must be followed by more characters', ':')
    if (colons === '::') {
      if (ellipsisIndex !== undefined) return formatParseError('multiple :: in address', `:${rest}`)
      ellipsisIndex = bytes.length
    }
  }
  return expandEllipsis(bytes, ellipsisIndex)
}

function parseAddress(text: string): ParseResult {
  const separator = /[.:%]/.exec(text)?.[0]
  if (separator === '.') return parseIpv4(text)
  if (separator !== ':') return separator ? 'missing IPv6 address' : 'unable to parse IP'
  const zone = text.indexOf('%')
  if (zone === text.length - 1) return 'zone must be a non-empty string'
  return parseIpv6(zone < 0 ? text : text.slice(0, zone))
}

/**
 * Parses `text` as Go's `netip.ParseAddr` does. Returns 4 or 16 bytes, or Go's error message.
 * An IPv6 zone is accepted and dropped, so a caller that rejects zones must check for `%`.
 */
export function parseIp(text: string): number[] | string {
  const parsed = parseAddress(text)
  return typeof parsed === 'string' ? `ParseAddr(${quoteGoString(text)}): ${parsed}` : parsed
}

/** Returns true if `text` is an IP address without a zone. */
export function isPlainIp(text: string): boolean {
  return !text.includes('%') && typeof parseAddress(text) !== 'string'
}

/** Returns `address` with every bit after the first `bits` cleared. */
export function maskAddress(address: readonly number[], bits: number): number[] {
  return address.map((byte, index) => byte & ~(0xff >> Math.min(Math.max(bits - index * 8, 0), 8)))
}
