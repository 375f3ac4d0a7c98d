// cel-go has the conversions as `ConvertToType` of each type, in common/types.
import { parseGoDuration, parseRfc3339, serverHas } from '@crdkit/runtime/internal'
import { SCAN } from '../cost/cost.ts'
import { countOperations } from '../cost/meter.ts'
import { type Declarations, declareForTypes } from '../declarations/overload.ts'
import { createType } from '../declarations/signature.ts'
import { Bytes } from '../values/bytes.ts'
import { Double, toInt, toUint, type Uint } from '../values/numbers.ts'
import { Duration, type Timestamp, toTimestamp } from '../values/time.ts'
import { CelError, getTypeName, type Int, type Result, TypeValue, type Value } from '../values/value.ts'

/** Matches the functions that the server constant-folds when it compiles a rule. */
export const CONVERSION = /^(?:bool|bytes|double|duration|dyn|int|string|timestamp|type|uint)$/

/** Returns the declarations of the standard type conversions. */
export function declareConversions(): Declarations {
  return {
    ...declareForTypes('bool bytes double duration int string timestamp uint', 'T(T): T', (value: Value) => value),
    ...declareForTypes('bool double duration int timestamp uint', 'string(T): string', String),
    'dyn(A): dyn': (value: Value) => value,
    'type(A): type(A)': (value: Value) => new TypeValue(getTypeName(value)),
    'bool(string): bool': createStringConversion('bool', parseBool),
    'bytes(string): bytes': { run: Bytes.of, cost: SCAN, resultSize: 'encoded' },
    'string(bytes): string': { run: (bytes: Bytes) => bytes.decode(), cost: SCAN, resultSize: 'decoded' },
    'double(int): double': (value: Int) => new Double(Number(value)),
    'double(uint): double': ({ value }: Uint) => new Double(Number(value)),
    'double(string): double': createStringConversion('double', parseDouble),
    // The minimum int is rejected as well.
    'int(double): int': ({ value }: Double) => toInt(Math.abs(value) < 2 ** 63 ? BigInt(Math.trunc(value)) : 1n << 64n),
    'int(uint): int': ({ value }: Uint) => toInt(value),
    'int(string): int': createStringConversion('int', (text) => parseInteger(text, /^[+-]?\d+$/, toInt)),
    'int(duration): int': ({ nanos }: Duration) => toInt(nanos),
    'int(timestamp): int': ({ instant }: Timestamp) => instant.seconds,
    'uint(double): uint': ({ value }: Double) =>
      toUint(value >= 0 && value < 2 ** 64 ? BigInt(Math.trunc(value)) : -1n),
    'uint(int): uint': (value: Int) => toUint(BigInt(value)),
    'uint(string): uint': createStringConversion('uint', (text) => parseInteger(text, /^\d+$/, toUint)),
    'duration(string): duration': createStringConversion('duration', (text) => {
      const nanos = parseGoDuration(text)
      return nanos === undefined ? undefined : new Duration(nanos)
    }),
    // Server quirk: this overload is declared, but always fails.
    'duration(int): duration': () =>
      serverHas('noDurationFromInt')
        ? new CelError('no such overload: duration(int)')
        : createConversionError('int', 'duration'),
    'timestamp(string): timestamp': createStringConversion('timestamp', (text) => {
      const instant = parseRfc3339(text)
      return instant && toTimestamp(instant)
    }),
    'timestamp(int): timestamp': (seconds: Int) =>
      toTimestamp({ seconds: Number(seconds), nanos: 0, offsetSeconds: 0 }),
  }
}

function createConversionError(from: string, to: string): CelError {
  return new CelError(`type conversion error from '${from}' to '${createType(to).name}'`)
}

function createStringConversion(type: string, parse: (text: string) => Result | undefined): (text: string) => Result {
  return (text) => {
    countOperations(text.length)
    return parse(text) ?? createConversionError('string', type)
  }
}

function parseBool(text: string): boolean | undefined {
  if (/^(?:1|t|T|true|True|TRUE)$/.test(text)) return true
  return /^(?:0|f|F|false|False|FALSE)$/.test(text) ? false : undefined
}

function parseInteger(text: string, syntax: RegExp, convert: (value: bigint) => Result): Result | undefined {
  // The size is tested first, because reading a megabyte of digits as a bigint is slow.
  const value = syntax.test(text) && Math.abs(Number(text)) < 1e20 ? convert(BigInt(text)) : undefined
  return value instanceof CelError ? undefined : value
}

const DECIMAL_FLOAT = /^(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i
const HEX_FLOAT = /^0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?p([+-]?\d+)$/i

/** Go's `ParseFloat`, which also reads `Inf`, `NaN`, hexadecimal, and underscores between digits. */
function parseDouble(text: string): Double | undefined {
  if (/^nan$/i.test(text)) return new Double(Number.NaN)
  const sign = text.startsWith('-') ? -1 : 1
  const unsigned = text.replace(/^[+-]/, '')
  if (/^inf(?:inity)?$/i.test(unsigned)) return new Double(sign * Number.POSITIVE_INFINITY)
  const digits = unsigned.replace(/^0x/i.test(unsigned) ? /(?<=[\da-fx])_(?=[\da-f])/gi : /(?<=\d)_(?=\d)/g, '')
  const size = DECIMAL_FLOAT.test(digits) ? Number(digits) : parseHexFloat(digits)
  return Number.isFinite(size) ? new Double(sign * size) : undefined
}

function parseHexFloat(text: string): number {
  const [, whole, fraction = '', exponent] = HEX_FLOAT.exec(text) ?? []
  if (whole === undefined) return Number.NaN
  const mantissa = Number(`0x0${whole}${fraction}`)
  const power = Number(exponent) - 4 * fraction.length
  // In two steps, so that a power beyond the range of a double may still give a result within it.
  return mantissa && mantissa * 2 ** Math.floor(power / 2) * 2 ** Math.ceil(power / 2)
}
