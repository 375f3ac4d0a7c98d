// Compares the constraints of two schema nodes. The caller compares their properties and items.

import type { Extensions, Schema, ValueChecks } from '@crdkit/schema/internal/model'
import { type DifferenceReporter, describeChange, formatJsonValue, stringifyRounded } from '../findings/finding.ts'
import { getIdFingerprint } from '../findings/fingerprint.ts'
import type { SchemaPath } from '../findings/schema-path.ts'
import { createDuplicateViolation, createKeywordViolation } from '../findings/violation.ts'
import { createFailingPartials, pickKeyword } from '../keywords/boundary-values.ts'
import { COMBINATORS, findUnmetCombinators } from '../keywords/combinators.ts'
import {
  findPatternMismatch,
  findUnmetKeywords,
  formatKeywordValue,
  isEnforcedFormat,
  KEYWORD_NAMES,
  type KeywordName,
  subtractMembers,
} from '../keywords/keywords.ts'
import { createKnownValue, type KnownValue } from '../keywords/known-value.ts'
import { hasEnforcedNumberFormat, isBoundOutOfRange } from '../keywords/number-formats.ts'
import { overflowsInt64 } from '../keywords/numbers.ts'

/** The keywords that have a dedicated comparison. A change to any other is reported as `other`. */
const HANDLED_KEYWORDS: ReadonlySet<string> = new Set<keyof ValueChecks | keyof Extensions>([
  ...KEYWORD_NAMES,
  ...COMBINATORS,
  'required',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'intOrString',
  'preserveUnknownFields',
  'embeddedResource',
  'listType',
  'listMapKeys',
  'mapType',
  'rules',
])

export function compareChecks(old: Schema, next: Schema, path: SchemaPath, report: DifferenceReporter): void {
  const known = createKnownValue(old)
  const unmet = findUnmetKeywords(known, next)
  for (const name of unmet) {
    const identity =
      name === 'enum'
        ? getEnumIdentity(old.checks, next.checks)
        : [name, ...[old, next].map(({ checks }) => formatKeywordValue(checks, name, { isRounded: true }))]
    const violation = createKeywordViolation(
      path,
      next,
      { ...pickKeyword(next.checks, name), ...(isBoundOutOfRange(next, name) && { format: next.checks.format }) },
      isBoundOutOfRange(next, name) ? [{}] : createFailingPartials(next.checks, name, old),
    )
    reportKeyword(name, known, next, (check, message) => report(check, message, { identity, violation }))
  }
  if (!unmet.includes('enum')) reportWiderEnum(old.checks, next.checks, report)
  if (!unmet.includes('format')) reportUncheckedFormat(old.checks.format, next, report)
  for (const name of findUnmetCombinators(known, next)) {
    const changeText = old.checks[name] ? 'changed' : 'was added'
    const identity = [name, ...[old, next].map(({ checks }) => checks[name] && getIdFingerprint(checks[name]))]
    const violation = createKeywordViolation(
      path,
      next,
      { [name]: next.checks[name] },
      createFailingPartials(next.checks, name, old),
    )
    report('combinator-tightened', `${name} ${changeText}, and may reject values that were valid`, {
      identity,
      violation,
    })
  }
  if (old.type === 'array' && next.type === 'array') compareListTypes(old, next, path, report)
  if (old.type === 'object' && next.type === 'object') compareMapTypes(old.extensions, next.extensions, report)
  reportUnhandledChanges(
    { ...old.checks, ...old.extensions },
    { ...next.checks, ...next.extensions },
    HANDLED_KEYWORDS,
    report,
  )
}

/** Reports each property that differs between `old` and `next` and is not in `handledKeys`. */
export function reportUnhandledChanges(
  old: object,
  next: object,
  handledKeys: ReadonlySet<string>,
  report: DifferenceReporter,
): void {
  const [before, after] = [new Map(Object.entries(old)), new Map(Object.entries(next))]
  for (const key of new Set([...before.keys(), ...after.keys()])) {
    if (handledKeys.has(key) || formatJsonValue(before.get(key)) === formatJsonValue(after.get(key))) continue
    const identity = [key, before.get(key), after.get(key)]
    report('other', describeChange(key, formatJsonValue(before.get(key)), formatJsonValue(after.get(key))), {
      identity,
    })
  }
}

/** Returns the identity of an enum change: the removed members, or all new members if `old` has no enum. */
function getEnumIdentity(old: ValueChecks, { enum: members = [] }: ValueChecks): unknown[] {
  return [
    old.enum !== undefined,
    (old.enum ? subtractMembers(old.enum, members) : members).map(stringifyRounded).sort(),
  ]
}

function reportKeyword(name: KeywordName, known: KnownValue, nextSchema: Schema, report: DifferenceReporter): void {
  const [old, next] = [known.node.checks, nextSchema.checks]
  if (name === 'enum') {
    const removed = old.enum && subtractMembers(old.enum, next.enum ?? [])
    report(
      'enum-narrowed',
      removed ? `no longer allows ${formatValueList(removed)}` : `now allows only ${formatValueList(next.enum ?? [])}`,
    )
    return
  }
  const change = describeChange(name, formatKeywordValue(old, name), formatKeywordValue(next, name))
  if (name === 'format') {
    report('format-changed', change)
  } else if (name === 'pattern') {
    const mismatch = next.pattern && findPatternMismatch(known, next.pattern)
    const showsWitness = mismatch?.outcome === 'found' && old.pattern && !old.enum && !old.format
    report('pattern-changed', showsWitness ? `${change}, which rejects ${formatJsonValue(mismatch.text)}` : change)
  } else if (isBoundOutOfRange(nextSchema, name)) {
    report('bound-tightened', `${change}, which is not a valid ${next.format ?? 'int64'} and so rejects every number`)
  } else {
    const wraps = name === 'maximum' && overflowsInt64(next.maximum ?? 0)
    report('bound-tightened', wraps ? `${change}, which overflows int64 and rejects every integer` : change)
  }
}

function reportWiderEnum(old: ValueChecks, next: ValueChecks, report: DifferenceReporter): void {
  if (!old.enum) return
  const added = next.enum && subtractMembers(next.enum, old.enum)
  if (!added) report('enum-widened', 'is no longer an enum, so readers may meet any value')
  else if (added.length > 0)
    report('enum-widened', `now also allows ${formatValueList(added)}, which readers may not know`, {
      identity: added.map(stringifyRounded).sort(),
    })
}

/** Reports a change to a format that rejects no valid value, but may select a type in code generators. */
function reportUncheckedFormat(old: string | undefined, schema: Schema, report: DifferenceReporter): void {
  const next = schema.checks.format
  if (old === next || next === undefined || isEnforcedFormat(next)) return
  const effect = hasEnforcedNumberFormat(schema)
    ? 'which every valid number meets'
    : 'which the server does not enforce'
  report('other', `${describeChange('format', old, next)}, ${effect}`, { identity: ['format', old, next] })
}

function compareListTypes(old: Schema, next: Schema, path: SchemaPath, report: DifferenceReporter): void {
  const [before, after] = [formatListType(old.extensions), formatListType(next.extensions)]
  if (before === after) return
  const change = describeChange('list type', before, after)
  const identity = [before, after]
  if (preservesUniqueness(old.extensions, next.extensions)) {
    report('merge-changed', `${change}, so server-side apply merges it differently`, { identity })
  } else {
    const violation = createDuplicateViolation(path, next)
    report('list-type-tightened', `${change}, which rejects duplicates that were valid`, { identity, violation })
  }
}

/** Returns true if a list without duplicates under the `old` list type has none under `next`. */
function preservesUniqueness(old: Extensions, next: Extensions): boolean {
  if (next.listType === 'set') return old.listType === 'map'
  if (next.listType !== 'map') return true
  return old.listMapKeys?.every((key) => next.listMapKeys?.includes(key)) ?? false
}

/** Returns a list type as text, such as `atomic` or `map by name, port`. */
export function formatListType({ listType = 'atomic', listMapKeys = [] }: Extensions): string {
  return listType === 'map' ? `map by ${listMapKeys.toSorted().join(', ')}` : listType
}

function compareMapTypes(old: Extensions, next: Extensions, report: DifferenceReporter): void {
  const [before, after] = [old.mapType ?? 'granular', next.mapType ?? 'granular']
  if (before === after) return
  const change = describeChange('map type', before, after)
  report('merge-changed', `${change}, so server-side apply merges it differently`, { identity: [before, after] })
}

function formatValueList(values: readonly unknown[]): string {
  return values.map(formatJsonValue).join(', ')
}
