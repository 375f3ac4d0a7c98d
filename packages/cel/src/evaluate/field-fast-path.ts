// A fast path for `self.a.b` and `has(self.a.b)`, which make up most of real rules. The general code in access.ts
// unescapes each name, looks up its schema and creates a view for every segment. This does the first two once per
// schema, and reads the JSON directly. Without it, `admit` runs about a quarter more instructions.
//
// It applies only if the variable is an object of the resource, each name is a declared property, and each intermediate
// value is a JSON object. The last value is converted by the same schema as in access.ts. In any other case, such as an
// optional, a map or a missing field, it falls back to the general code before it charges or changes anything.
// field-fast-path.test.ts compares the values and costs of the two.
import { chargeCost } from '../cost/meter.ts'
import { ObjectView } from '../schema/object-view.ts'
import { isRawObject, type Raw } from '../schema/raw.ts'
import type { ViewSchema } from '../schema/view-schema.ts'
import { unescapeName } from '../syntax/names.ts'
import { CelError } from '../values/value.ts'
import type { Evaluate } from './program.ts'

/** One or more fields that are selected from a variable. */
export interface FieldChain {
  /** The variable's index in the frame. */
  readonly slot: number
  /** The escaped field names, as in the rule. */
  readonly names: readonly string[]
  /** Whether the chain is the argument of `has`. */
  readonly isPresenceTest: boolean
}

/** The property keys of a chain in one schema, and the schema of the last one. */
interface ResolvedChain {
  readonly keys: readonly string[]
  readonly end: ViewSchema
}

/** Returns an optimized equivalent of `fallback`, which evaluates the chain and charges `cost` for it. */
export function compileFieldFastPath(
  { slot, names, isPresenceTest }: FieldChain,
  cost: number,
  fallback: Evaluate,
): Evaluate {
  // A variable nearly always has one schema, so the chain is cached only for the most recent one.
  // Its parts are separate variables, since each further object that a rule reads is likely a CPU cache miss.
  let schema: ViewSchema | undefined
  let firstKey = ''
  let otherKeys: readonly string[] | undefined
  let end: ViewSchema | undefined

  return (frame) => {
    const start = frame[slot]
    if (!(start instanceof ObjectView)) return fallback(frame)
    if (start.schema !== schema) {
      schema = start.schema
      const resolved = resolveChain(schema, names)
      firstKey = resolved?.keys[0] ?? ''
      otherKeys = names.length > 1 ? resolved?.keys.slice(1) : undefined
      end = resolved?.end
    }
    if (end === undefined) return fallback(frame)

    // `raw[key]` is slower here: V8's inline cache is keyed by object shape, and there are more shapes than it holds.
    let raw: Raw = Reflect.get(start.raw, firstKey)
    for (let index = 0; otherKeys !== undefined && index < otherKeys.length; index++) {
      if (!isRawObject(raw)) return fallback(frame)
      raw = Reflect.get(raw, otherKeys[index] as string)
    }
    const isAbsent = raw === undefined || raw === null
    if (isAbsent && !isPresenceTest) return fallback(frame)

    chargeCost(cost)
    if (isAbsent) return false
    const value = end.read(raw)
    return isPresenceTest && !(value instanceof CelError) ? true : value
  }
}

/**
 * Resolves `names` from the schema `start`. Returns undefined unless each is a declared property of an object, and not
 * one of `Object.prototype`.
 */
function resolveChain(start: ViewSchema, names: readonly string[]): ResolvedChain | undefined {
  const keys: string[] = []
  let end = start
  for (const name of names) {
    const unescapedName = unescapeName(name)
    const isObject = end.node.type === 'object' && !end.node.intOrString
    if (unescapedName === undefined || !Object.hasOwn(end.properties ?? {}, unescapedName)) return undefined
    // Use the copy of the name that V8 has internalized as a property key.
    const key = Object.keys({ [unescapedName]: true })[0] as string
    if (!isObject || key in Object.prototype) return undefined
    keys.push(key)
    end = end.getField(key) as ViewSchema
  }
  return { keys, end }
}
