// Translates the string, number, size and enum keywords to JSON Schema.

import type { JsonObject } from '@crdkit/runtime'
import { deepEqual, normalizeFormatName } from '@crdkit/runtime/internal'
import type { ValueChecks } from '@crdkit/schema/internal/model'
import { allFormats, toExactBound } from '@crdkit/schema/internal/model'
import { toPortablePattern } from './portable-pattern.ts'
import {
  ACCEPT_ALL,
  createExact,
  createInexact,
  mergeTranslations,
  REJECT_ALL,
  type Translation,
  UNTRANSLATABLE,
} from './translation.ts'

type NumberType = 'integer' | 'number'

const UUID = '^[0-9A-Fa-f]{8}(-?[0-9A-Fa-f]{4}){3}-?[0-9A-Fa-f]{12}$'

/**
 * For each format, a pattern that every valid string matches. The `format` keyword is never emitted: ajv fails to
 * compile an unknown format, and names such as `duration` and `uri` have other semantics in JSON Schema.
 */
const FORMAT_PATTERNS: ReadonlyMap<string, string> = new Map([
  ['bsonobjectid', '^[0-9A-Fa-f]{24}$'],
  ['byte', '^[0-9A-Za-z+/]+={0,2}$'],
  ['cidr', '^[0-9A-Fa-f:.]+/[0-9]+$'],
  ['date', '^[0-9]{4}-[0-9]{2}-[0-9]{2}$'],
  ['datetime', '^[0-9]{4}-[0-9]{2}-[0-9]{2}[Tt][0-9]{2}:[0-9]{2}:[0-9]{2}'],
  ['duration', '[0-9]'],
  ['email', '@'],
  ['hexcolor', '^#?([0-9A-Fa-f]{3}){1,2}$'],
  ['ipv4', '^([0-9A-Fa-f:]*:)?[0-9]+(\\.[0-9]+){3}$'],
  ['ipv6', '^[0-9A-Fa-f]*:[0-9A-Fa-f:.]+$'],
  ['mac', '^[0-9A-Fa-f:.-]{14,}$'],
  ['uri', '^[*/]|:'],
  ['uuid', UUID],
  ['uuid3', UUID],
  ['uuid4', UUID],
  ['uuid5', UUID],
])

export function translateStringKeywords({ minLength, maxLength, pattern, format = '' }: ValueChecks): Translation {
  const source = pattern && toPortablePattern(pattern.source)
  const formatPattern = FORMAT_PATTERNS.get(normalizeFormatName(format))
  return mergeTranslations(
    translateSizeBounds('Length', minLength, maxLength),
    pattern && (source === undefined ? UNTRANSLATABLE : createExact({ pattern: source })),
    formatPattern === undefined ? undefined : createInexact({ pattern: formatPattern }),
  )
}

/** Returns an inexact translation if the server enforces `format`, regardless of the value's type. */
export function translateFormat({ format = '' }: ValueChecks): Translation {
  return allFormats[normalizeFormatName(format)] ? UNTRANSLATABLE : ACCEPT_ALL
}

export function translateNumberKeywords(checks: ValueChecks, type: NumberType): Translation {
  return mergeTranslations(translateBounds(checks, type), translateMultipleOf(checks, type))
}

/** Server quirk: an integer is compared with the bound truncated to an integer. */
function translateBounds(checks: ValueChecks, type: NumberType): Translation {
  const [truncatedBounds, rawBounds] = [
    createBoundKeywords(checks, Math.trunc),
    createBoundKeywords(checks, (bound) => bound),
  ]
  if (type === 'integer' || deepEqual(truncatedBounds, rawBounds)) return createExact(truncatedBounds)
  const integers = { type: 'integer', ...truncatedBounds }
  const fractions = { not: { type: 'integer' }, ...rawBounds }
  return createExact({ anyOf: [integers, fractions] })
}

function translateMultipleOf({ multipleOf }: ValueChecks, type: NumberType): Translation {
  if (multipleOf === undefined) return ACCEPT_ALL
  // Validators disagree on how to divide by a fraction.
  if (!Number.isInteger(multipleOf) || multipleOf <= 0) return UNTRANSLATABLE
  // The server rejects very large floats, even if they are multiples.
  const keyword = { multipleOf: toExactBound(multipleOf) }
  return type === 'integer' ? createExact(keyword) : createInexact(keyword)
}

function createBoundKeywords(checks: ValueChecks, adjust: (bound: number) => number): JsonObject {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum } = checks
  return {
    ...(minimum !== undefined && {
      [exclusiveMinimum ? 'exclusiveMinimum' : 'minimum']: toExactBound(adjust(minimum)),
    }),
    ...(maximum !== undefined && {
      [exclusiveMaximum ? 'exclusiveMaximum' : 'maximum']: toExactBound(adjust(maximum)),
    }),
  }
}

/** Returns the `min<noun>` and `max<noun>` keywords. A CRD may have negative bounds, which JSON Schema forbids. */
export function translateSizeBounds(noun: 'Length' | 'Items' | 'Properties', min = 0, max?: number): Translation {
  if (max !== undefined && max < 0) return REJECT_ALL
  return createExact({ ...(min > 0 && { [`min${noun}`]: min }), ...(max !== undefined && { [`max${noun}`]: max }) })
}

export function translateEnum({ enum: enumValues }: ValueChecks, acceptsNull: boolean): Translation {
  if (!enumValues) return ACCEPT_ALL
  const members = [...new Set(enumValues)].filter((member) => member !== null)
  // The server compares an object after defaulting, so an unlisted object may be valid.
  if (members.some((member) => typeof member === 'object')) return UNTRANSLATABLE
  const all = acceptsNull ? [...members, null] : members
  return all.length > 0 ? createExact({ enum: all }) : REJECT_ALL
}
