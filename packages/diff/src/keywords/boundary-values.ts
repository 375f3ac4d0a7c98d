// The values that are most likely to fail one keyword: those just outside its boundary.

import type { SizeKeyword } from '@crdkit/runtime/internal'
import { getPositiveBranches } from '@crdkit/schema/internal/example'
import { EMPTY_SCHEMA, type Schema, type ValueChecks } from '@crdkit/schema/internal/model'
import { ANY_TYPE_PARTIALS, type PartialValue } from '../findings/violation.ts'
import type { CombinatorKeyword } from './combinators.ts'
import { KEYWORD_NAMES, type KeywordName, subtractMembers } from './keywords.ts'
import { FORMAT_RANGES } from './number-formats.ts'

/** Returns the keyword `name` of `checks`, with the `exclusiveMinimum` and `exclusiveMaximum` flags. */
export function pickKeyword(checks: ValueChecks, name: KeywordName): ValueChecks {
  const { exclusiveMinimum, exclusiveMaximum } = checks
  return { [name]: checks[name], exclusiveMinimum, exclusiveMaximum }
}

export function createFailingPartials(
  checks: ValueChecks,
  name: KeywordName | CombinatorKeyword,
  old: Schema,
): PartialValue[] {
  if (name === 'not') return [createSatisfyingPartial(checks.not as Schema)]
  if (name === 'allOf' || name === 'anyOf' || name === 'oneOf') {
    const branches = checks[name] ?? []
    const failing = branches.flatMap((branch) => createBranchFailingPartials(branch))
    return [
      {},
      ...failing,
      ...getPositiveBranches(old).map(createSatisfyingPartial),
      ...branches.map(createSatisfyingPartial),
    ]
  }
  const range = name === 'format' && FORMAT_RANGES.get(checks.format)
  if (range) return [{ value: 2 * range.maximum }, { value: 2 * range.minimum }]
  // Server quirk: a bound is truncated when it is compared with an integer.
  const truncated = name === 'minimum' || name === 'maximum' ? [{ value: Math.trunc(checks[name] ?? 0) }] : []
  const removed = name === 'enum' ? subtractMembers(old.checks.enum ?? [], checks.enum ?? []).slice(0, 1) : []
  return [
    ...removed.map((value) => ({ value })),
    { checks: negateKeyword(checks, name) },
    ...truncated,
    ...(old.type ? [] : ANY_TYPE_PARTIALS),
  ]
}

function negateKeyword(checks: ValueChecks, name: KeywordName): ValueChecks {
  const limit = checks[name as SizeKeyword] as number
  switch (name) {
    case 'minimum':
      return { maximum: limit, ...(!checks.exclusiveMinimum && { exclusiveMaximum: true }) }
    case 'maximum':
      return { minimum: limit, ...(!checks.exclusiveMaximum && { exclusiveMinimum: true }) }
    case 'minLength':
    case 'minItems':
    case 'minProperties':
      return { [name.replace('min', 'max')]: limit - 1 }
    case 'maxLength':
    case 'maxItems':
    case 'maxProperties':
      return { [name.replace('max', 'min')]: limit + 1 }
    default:
      return { not: { ...EMPTY_SCHEMA, checks: { [name]: checks[name] } } }
  }
}

/** Returns partial values that each fail one keyword of a branch or of one of its properties. */
function createBranchFailingPartials({ checks, properties }: Schema): PartialValue[] {
  const own = KEYWORD_NAMES.filter((name) => checks[name] !== undefined).map((name) => ({
    checks: negateKeyword(checks, name),
  }))
  const inner = [...properties].flatMap(([key, property]) =>
    createBranchFailingPartials(property).map((partial) => ({ fields: new Map([[key, partial]]) })),
  )
  return [...own, ...inner]
}

function createSatisfyingPartial({ checks, properties, items }: Schema): PartialValue {
  const keys = [...(checks.required ?? []), ...properties.keys()]
  const fields = new Map(keys.map((key) => [key, createSatisfyingPartial(properties.get(key) ?? EMPTY_SCHEMA)]))
  return { checks, fields, ...(items && { elements: [createSatisfyingPartial(items)] }) }
}
