// Candidate strings and numbers, the most readable first. They are not validated here.

import type { JsonValue } from '@crdkit/runtime'
import type { Pattern } from '@crdkit/runtime/internal'
import { normalizeFormatName } from '@crdkit/runtime/internal'
import { findRegexWitness } from '../analysis/regex-witness.ts'
import { toExactBound } from '../model/exact-bound.ts'
import type { Schema, ValueChecks } from '../model/index.ts'
import { isQuantityPattern } from '../model/quantity-pattern.ts'
import { getPositiveBranches } from './hints.ts'

/** The maximum length of a string in a readable example. */
const MAX_LENGTH = 1024
/** The number of distinct values that are generated, which limits the size of a set. */
const VARIANT_COUNT = 16

/** For each format, a function that returns its `n`th sample, from 0. */
const FORMAT_SAMPLES: ReadonlyMap<string, (n: number) => string> = new Map<string, (n: number) => string>([
  ['uri', (n) => `https://example.com/${n || ''}`],
  ['ipv4', (n) => `192.0.2.${n + 1}`],
  ['cidr', (n) => `10.${n}.0.0/16`],
  ['duration', (n) => `${n + 1}m`],
  ['hostname', (n) => `example${n || ''}.com`],
  ['email', (n) => `user${n || ''}@example.com`],
  ['datetime', (n) => `${2025 + n}-01-01T00:00:00Z`],
  ['date', (n) => `${2025 + n}-01-01`],
  ['ipv6', (n) => `2001:db8::${n + 1}`],
  ['mac', (n) => `00:00:5e:00:53:${10 + n}`],
  ['byte', (n) => btoa(`example${n || ''}`)],
  ['bsonobjectid', (n) => String(n + 1).padStart(24, '0')],
  ['hexcolor', (n) => `#3366${10 + n}`],
  ['rgbcolor', (n) => `rgb(${n},102,153)`],
  ['ssn', (n) => `000-00-00${10 + n}`],
  ['uuid', (n) => createUuid(4, n)],
  ['uuid3', (n) => createUuid(3, n)],
  ['uuid4', (n) => createUuid(4, n)],
  ['uuid5', (n) => createUuid(5, n)],
  ['isbn', () => '0000000000'],
  ['isbn10', () => '0000000000'],
  ['isbn13', () => '9780000000002'],
  ['creditcard', () => '4111111111111111'],
])

/** Strings that patterns and rules often require: a name, a version, a quantity, a path, an image. */
const COMMON_STRINGS = [
  'Example',
  'example.com/example',
  '1.0.0',
  '1Gi',
  '/example',
  'example.com/example:1.0',
  `example.com/example@sha256:${'0'.repeat(64)}`,
]

function createUuid(version: number, n: number): string {
  return `00000000-0000-${version}000-8000-0000000000${10 + n}`
}

export function* generateStrings(schema: Schema): Generator<JsonValue> {
  const { format = '', pattern, minLength = 0, maxLength = MAX_LENGTH } = schema.checks
  if (minLength > MAX_LENGTH) return
  const createWord = (n: number): string => {
    const suffix = `${n || ''}`
    return 'example'.padEnd(minLength, 'x').slice(0, Math.max(0, maxLength - suffix.length)) + suffix
  }
  const createSample = FORMAT_SAMPLES.get(normalizeFormatName(format)) ?? createWord
  if (pattern && isQuantityPattern(pattern.source)) yield '1'
  for (let n = 0; n < VARIANT_COUNT; n++) yield createSample(n)
  yield* COMMON_STRINGS
  for (const other of FORMAT_SAMPLES.values()) yield other(0)
  for (const checks of getCheckAlternatives(schema)) yield* generatePatternMatches(checks)
  yield ''
}

/** Returns lists of checks to satisfy together: those of `schema` and its `allOf`, alone and with each branch. */
function getCheckAlternatives(schema: Schema): ValueChecks[][] {
  const always = [schema, ...(schema.checks.allOf ?? [])].map(({ checks }) => checks)
  return [always, ...getPositiveBranches(schema).map(({ checks }) => [...always, checks])]
}

/** Yields strings of increasing length that match every pattern in `checkList`. */
function* generatePatternMatches(checkList: readonly ValueChecks[]): Generator<string> {
  const getPatterns = (list: readonly (ValueChecks | undefined)[]): Pattern[] =>
    list.flatMap((valueChecks) => valueChecks?.pattern ?? [])
  const [matching, avoiding] = [getPatterns(checkList), getPatterns(checkList.map(({ not }) => not?.checks))]
  const maxLength = Math.min(MAX_LENGTH, ...checkList.map((checks) => checks.maxLength ?? Infinity))
  let minLength = Math.max(1, ...checkList.map((checks) => checks.minLength ?? 0))
  for (let n = 0; n < VARIANT_COUNT; n++) {
    const search = findRegexWitness({ matching, avoiding, minLength, maxLength })
    if (search.outcome !== 'found') return
    yield search.text
    minLength = [...search.text].length + 1
  }
}

export function* generateNumbers(schema: Schema): Generator<JsonValue> {
  for (const { checks } of [schema, ...getPositiveBranches(schema)]) {
    const { minimum = -Infinity, maximum = Infinity, multipleOf: step = 1 } = { ...schema.checks, ...checks }
    const first = Math.ceil(Math.min(Math.max(1, minimum), maximum) / step)
    // The server lets 0 pass a minimum of 0.5, which would make a confusing example.
    const isInRange = (value: number): boolean => value >= minimum && value <= maximum
    for (let n = 0; n < VARIANT_COUNT; n++) yield* [(first + n) * step].filter(isInRange).map(toExactBound)
    yield* [(minimum + maximum) / 2].filter(Number.isFinite)
    for (let n = 1; n < VARIANT_COUNT; n++) yield* [(first - n) * step].filter(isInRange).map(toExactBound)
  }
}
