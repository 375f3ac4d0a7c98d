import { OLDEST_VERSION } from '@crdkit/runtime/internal'
import type { Library, LibraryDefinition } from '../declarations/library.ts'
import type { Declaration, Declarations, Implementation } from '../declarations/overload.ts'
import { Bytes } from '../values/bytes.ts'
import { Double, Uint } from '../values/numbers.ts'
import { Duration, SECOND, Timestamp } from '../values/time.ts'
import type { Int, Result, Value } from '../values/value.ts'

/** Literals of protobuf's time and wrapper messages, such as `google.protobuf.Duration{seconds: 90}`. */
export const protobufLibrary: Library = { name: 'protobuf', define }

function define(): LibraryDefinition {
  const functions: Declarations = {
    ...declareTimeMessage('Duration', (nanos) => new Duration(clampToInt64(nanos))),
    ...declareTimeMessage('Timestamp', (nanos) =>
      new Timestamp({ seconds: 0, nanos: 0, offsetSeconds: 0 }).plus(nanos),
    ),
    ...declareWrapper('BoolValue', 'bool', false),
    ...declareWrapper('BytesValue', 'bytes', new Bytes('')),
    ...declareWrapper('DoubleValue', 'double', new Double(0)),
    ...declareWrapper('Int64Value', 'int', 0),
    ...declareWrapper('StringValue', 'string', ''),
    ...declareWrapper('UInt64Value', 'uint', new Uint(0n)),
  }
  return { since: OLDEST_VERSION, functions }
}

/** The estimate takes 40 units for building a message. */
function declareMessage(run: Implementation): Declaration {
  return { run, estimate: () => 40 }
}

function clampToInt64(value: bigint): bigint {
  const limit = 1n << 63n
  return value < -limit ? -limit : value >= limit ? limit - 1n : value
}

/** The parser names a literal's function after the fields that it sets, in their order. */
function declareTimeMessage(name: string, fromNanos: (nanos: bigint) => Result): Declarations {
  const functions: Record<string, Declaration> = {}
  for (const fields of [[], ['seconds'], ['nanos'], ['seconds', 'nanos'], ['nanos', 'seconds']]) {
    const signature = `google.protobuf.${name}{${fields.join(';')}}(${fields.map(() => 'int')}): google.protobuf.${name}`
    functions[signature] = declareMessage((...values: Int[]) => {
      const getField = (key: string): bigint => BigInt(values[fields.indexOf(key)] ?? 0)
      return fromNanos(getField('seconds') * SECOND + getField('nanos'))
    })
  }
  return functions
}

function declareWrapper(name: string, type: string, zero: Value): Declarations {
  return {
    [`google.protobuf.${name}{}(): ${type}`]: declareMessage(() => zero),
    [`google.protobuf.${name}{value}(${type}): ${type}`]: declareMessage((value: Value) => value),
  }
}
