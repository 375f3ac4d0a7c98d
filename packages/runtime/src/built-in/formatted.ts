// Parses the values whose Go types have custom JSON encodings, and serializes them as the server would.
import { isInt64, isNumber } from '../go/json.ts'
import { normalizeTimestamp } from '../go/meta-time.ts'
import { quoteGoString } from '../go/text.ts'
import type { SchemaNode } from '../model/descriptor.ts'
import type { JsonValue } from '../model/json.ts'
import { type ParsedQuantity, parseQuantity } from '../quantity/parse.ts'
import { Quantity } from '../quantity/quantity.ts'
import { createTypeMismatchError } from '../schema/read-as-go.ts'

/** Returns the normalized `value` of a `node` that has a format or is an int-or-string, or the unmarshalling error. */
export function readFormatted(node: SchemaNode, value: JsonValue): JsonValue | undefined | Error {
  const { format, type, intOrString } = node
  const isString = typeof value === 'string'
  if (format === 'quantity')
    return isString || isNumber(value) ? readQuantity(value) : createTypeMismatchError(node, value)
  if (format === 'byte' && Array.isArray(value)) return readByteList(value) ?? createTypeMismatchError(node, value)
  if (isNumber(value) && type === 'number') return Number(value)
  if (isNumber(value) && (type === 'integer' || intOrString)) {
    return readInteger(value, format === 'int64' ? 64 : 32)
  }
  if (!isString || (type !== 'string' && !intOrString)) return createTypeMismatchError(node, value)
  if (format === 'byte') return readBase64(value)
  if (format === 'date-time') return normalizeTimestamp(value, 'seconds')
  return format === 'micro-time' ? normalizeTimestamp(value, 'microseconds') : value
}

function readInteger(value: number | bigint, bits: 32 | 64): number | bigint | Error {
  const isInRange = bits === 32 ? value === (Number(value) | 0) : isInt64(value)
  return isInRange ? value : new Error(`cannot unmarshal number ${value} into a field of type int${bits}`)
}

/** A quantity is stored in its canonical form, so `0.5` becomes `"500m"`. */
function readQuantity(value: string | number | bigint): string | Error {
  const text = String(value).trim()
  const parsed = parseQuantity(text)
  if (typeof parsed === 'string') return new Error(`cannot read ${quoteGoString(text)}: ${parsed}`)
  if (parsed.digits === 0n) return '0'
  return Quantity.isValid(text) && !isTakenAsCanonical(text, parsed) ? Quantity.format(text) : text
}

/** Server quirk: the test for a canonical quantity also passes for text such as `1.005`, `+1` and `1E3`, which is kept. */
function isTakenAsCanonical(text: string, { digits, exponent, notation, isInt64 }: ParsedQuantity): boolean {
  const wholePart = BigInt(/^[+-]?(\d*)/.exec(text)?.[1] ?? '')
  if (!isInt64 || wholePart === 0n) return false
  return notation === 'binary' ? wholePart % 8n !== 0n : exponent % 3 === 0 && digits % 1000n !== 0n
}

/** Normalizes base64 as Go does, which requires padding and skips line breaks but no other whitespace. */
function readBase64(text: string): string | Error {
  const compact = text.replace(/[\r\n]/g, '')
  const isValid = compact.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(compact)
  if (!isValid) return new Error('illegal base64 data')
  // The last four characters may have spare bits, which Go ignores and writes as zeros.
  return compact.slice(0, -4) + btoa(atob(compact.slice(-4)))
}

/** Returns `list` as base64, or undefined unless it holds bytes. Go also unmarshals `[]byte` from a list of numbers. */
function readByteList(list: JsonValue[]): string | undefined {
  const bytes = list.map((item) => item ?? 0)
  if (!bytes.every((byte) => typeof byte === 'number' && byte === (byte & 0xff))) return undefined
  return Uint8Array.from(bytes as number[]).toBase64()
}
