// From Kubernetes 1.36 on, `int32` and `float` bound a number, and a bound outside its format rejects every number.
import { getNumberFormat, isInFormatRange, serverHas } from '@crdkit/runtime/internal'
import { EMPTY_SCHEMA, type Schema } from '@crdkit/schema/internal/model'
import type { KnownValue } from './known-value.ts'
import { meetsBound } from './numbers.ts'

const BOUND_KEYWORDS = ['minimum', 'maximum', 'multipleOf'] as const

/** The formats that are narrower than their type. */
export const FORMAT_RANGES: ReadonlyMap<string | undefined, { minimum: number; maximum: number }> = new Map([
  ['int32', { minimum: -(2 ** 31), maximum: 2 ** 31 - 1 }],
  ['float', { minimum: -3.4028234e38, maximum: 3.4028234e38 }],
])

function toNumberSchema({ type, checks, extensions }: Schema): Parameters<typeof getNumberFormat>[0] {
  return { type, format: checks.format, intOrString: extensions.intOrString }
}

/** Returns true if the server enforces the `format` of `schema` as a range of numbers. */
export function hasEnforcedNumberFormat(schema: Schema): boolean {
  return serverHas('numberRanges') && getNumberFormat(toNumberSchema(schema)) !== undefined
}

/** Returns true if every number that `known` allows is in the range of the numeric format of `target`. */
export function meetsNumberFormat(known: KnownValue, target: Schema): boolean {
  const { format } = target.checks
  const range = FORMAT_RANGES.get(format)
  if (!range || known.schemas.some((schema) => getNumberFormat(toNumberSchema(schema)) === format)) return true
  // Every int64 is in the range of a float.
  const types = known.types.filter((type) => format !== 'float' || type !== 'integer')
  return meetsBound({ ...known, types }, range, 'minimum') && meetsBound({ ...known, types }, range, 'maximum')
}

/** Returns `known` with the range of `format: int32` as bounds, if the server enforces it. */
export function assumeFormatRange(known: KnownValue): KnownValue {
  const { node } = known
  const checks = node.checks.format === 'int32' && hasEnforcedNumberFormat(node) && FORMAT_RANGES.get('int32')
  return checks ? { ...known, schemas: [...known.schemas, { ...EMPTY_SCHEMA, checks }] } : known
}

/** Returns true if the keyword `name` of `schema` is a bound that makes the server reject every number. */
export function isBoundOutOfRange(schema: Schema, name: string): boolean {
  const keyword = BOUND_KEYWORDS.find((candidate) => candidate === name)
  const bound = keyword && schema.checks[keyword]
  return bound !== undefined && serverHas('numberRanges') && !isInFormatRange(bound, toNumberSchema(schema))
}

export function rejectsEveryNumber({ schemas }: KnownValue): boolean {
  return schemas.some((schema) => BOUND_KEYWORDS.some((keyword) => isBoundOutOfRange(schema, keyword)))
}
