import { dump } from 'js-yaml'
import { parseJson, stringifyJson } from '../json/exact.ts'
import { isObject } from '../json/values.ts'
import { manifestSchema, writingSchema } from './writing-schema.ts'

const OPTIONS = {
  schema: writingSchema,
  lineWidth: -1,
  noRefs: true,
  // The reader has limited depth and size already, and js-yaml's default limits are lower.
  maxDepth: Number.POSITIVE_INFINITY,
  maxOutputLength: Number.POSITIVE_INFINITY,
}

/**
 * In block style, the size of a document grows with the square of its depth, and js-yaml's time with the cube. Go ends a
 * plain scalar in flow style at a `?`, hence the quotes.
 */
const DEEP_OPTIONS = { flowLevel: 64, forceQuotes: true, quotingType: '"' } as const

/** Declared here because users do not have js-yaml's types. */
interface DumpOptions {
  readonly flowLevel?: number
  readonly replacer?: (key: string, value: unknown) => unknown
}

/** Serializes `value` as YAML that kubectl parses to the same value, without aliases or folded lines. */
export function dumpYaml(value: unknown, options?: DumpOptions): string {
  return dump(value, { ...getOptions(value), ...options })
}

/**
 * Returns one YAML document for each of `objects`, which kubectl parses to the object's JSON form: `toJSON` is called, a
 * field that is `undefined` is omitted, and an int64 that is a `bigint` is exact.
 *
 * @throws TypeError if an element of `objects` is not an object.
 */
export function toYaml(objects: object | readonly object[]): string {
  const values = parseJson(stringifyJson(Array.isArray(objects) ? objects : [objects])) as unknown[]
  const documents = values.map((value, index) => {
    if (!isObject(value))
      throw new TypeError(`toYaml takes an object or an array of objects, but element ${index} is not one`)
    return dump(value, { ...getOptions(value), schema: manifestSchema })
  })
  return documents.join('---\n')
}

function getOptions(value: unknown): typeof OPTIONS {
  return isDeeperThan(value, DEEP_OPTIONS.flowLevel) ? { ...OPTIONS, ...DEEP_OPTIONS } : OPTIONS
}

function isDeeperThan(value: unknown, maxDepth: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  return maxDepth === 0 || Object.values(value).some((child) => isDeeperThan(child, maxDepth - 1))
}
