// Under the new CRD, defaulting or null handling can turn the same request into a different value, which an unchanged
// constraint may reject.
import type { JsonValue } from '@crdkit/runtime'
import { getAdditionalFieldsSchema, probeValue } from '@crdkit/schema/internal/analysis'
import { memoize, type Schema } from '@crdkit/schema/internal/model'
import {
  ANY_KEY,
  canSegmentsOverlap,
  formatSchemaPath,
  ITEM,
  type SchemaPath,
  type SchemaPathSegment,
} from '../findings/schema-path.ts'
import { COMBINATORS } from './combinators.ts'

export type ChangeEffect =
  /** The field was absent and now has a value. */
  | 'appears'
  | 'disappears'
  | 'replaced'
  /** The same JSON has another type in CEL. */
  | 'retyped'
  /** The same JSON compares differently in CEL. */
  | 'recompared'

export interface ValueChange {
  /** From the root. */
  readonly path: SchemaPath
  readonly effect: ChangeEffect
  /** For a message, such as `the new default of spec.size`. */
  readonly cause: string
  /** The new value, if `effect` is `appears` or `replaced`. */
  readonly value?: JsonValue
  /** No object that the old CRD accepted had this field. */
  readonly isNewField?: boolean
}

/** Returns true if the JSON value changes, and not only its CEL type or equality. */
export function changesJsonValue({ effect }: ValueChange): boolean {
  return effect !== 'retyped' && effect !== 'recompared'
}

export function getChangeIdentity({ path, effect, value }: ValueChange): unknown[] {
  return [formatSchemaPath(path), effect, value]
}

const groupByFirstSegment = memoize((changes: readonly ValueChange[]) => Map.groupBy(changes, ({ path }) => path[0]))

/** Returns the `changes` whose first path segment can select the same value as `segment`. */
export function findChangesBelow(changes: readonly ValueChange[], segment: SchemaPathSegment): readonly ValueChange[] {
  if (changes.length === 0) return changes
  const groups = groupByFirstSegment(changes)
  if (segment !== ANY_KEY && !groups.has(ANY_KEY)) return groups.get(segment) ?? []
  return changes.filter(({ path: [first] }) => first !== undefined && canSegmentsOverlap(first, segment))
}

/** Whether a branch must keep passing, must keep failing, or both, as under `oneOf`. */
interface Polarity {
  readonly passing: boolean
  readonly failing: boolean
}

const PASSING: Polarity = { passing: true, failing: false }
const BOTH: Polarity = { passing: true, failing: true }

export const UNIQUENESS = 'the uniqueness of items'

/** Returns the keywords of `node` that `change` can violate. `relativePath` is the path from `node` to the change. */
export function findAffectedKeywords(node: Schema, relativePath: SchemaPath, change: ValueChange): string[] {
  if (!changesJsonValue(change)) return []
  const affected = findAffectedOwnKeywords(node, relativePath, change, PASSING)
  const isWithinMaxProperties =
    !getAdditionalFieldsSchema(node) && node.properties.size <= (node.checks.maxProperties ?? 0)
  return [
    ...affected.filter((keyword) => !(keyword === 'maxProperties' && isWithinMaxProperties)),
    ...(canCreateDuplicates(node, relativePath, change) ? [UNIQUENESS] : []),
  ]
}

function findAffectedOwnKeywords(
  { checks }: Schema,
  relativePath: SchemaPath,
  change: ValueChange,
  polarity: Polarity,
): string[] {
  const [segment = ITEM] = relativePath
  const grows = relativePath.length === 1 && change.effect === 'appears'
  const shrinks = relativePath.length === 1 && change.effect === 'disappears'
  const affectsUpperLimit = (grows && polarity.passing) || (shrinks && polarity.failing)
  const affectsLowerLimit = (shrinks && polarity.passing) || (grows && polarity.failing)
  const affected = {
    enum: checks.enum !== undefined,
    maxProperties: affectsUpperLimit && checks.maxProperties !== undefined,
    minProperties: affectsLowerLimit && Boolean(checks.minProperties),
    required: affectsLowerLimit && checks.required?.some((key) => canSegmentsOverlap(key, segment)),
  }
  const combinators = COMBINATORS.filter((name) =>
    [checks[name] ?? []]
      .flat()
      .some((branch) => affectsBranch(branch, relativePath, change, getBranchPolarity(name, polarity))),
  )
  return [...Object.keys(affected).filter((keyword) => affected[keyword as keyof typeof affected]), ...combinators]
}

function getBranchPolarity(combinator: string, polarity: Polarity): Polarity {
  if (combinator === 'oneOf') return BOTH
  return combinator === 'not' ? { passing: polarity.failing, failing: polarity.passing } : polarity
}

function affectsBranch(branch: Schema, relativePath: SchemaPath, change: ValueChange, polarity: Polarity): boolean {
  const [segment, ...rest] = relativePath
  if (segment === undefined) return affectsLeafBranch(branch, change, polarity)
  if (findAffectedOwnKeywords(branch, relativePath, change, polarity).length > 0) return true
  return getChildSchemas(branch, segment).some((part) => affectsBranch(part, rest, change, polarity))
}

/** Returns true if the changed value can alter the result of `branch`. An absent field satisfies every branch. */
function affectsLeafBranch(branch: Schema, { effect, value }: ValueChange, polarity: Polarity): boolean {
  if (value === undefined) return polarity.failing
  if (typeof value === 'object' && value !== null) return true
  const passes = value === null ? !branch.checks.enum : probeValue(branch, value).ok
  return passes ? polarity.failing && effect === 'replaced' : polarity.passing
}

function getChildSchemas({ items, properties }: Schema, segment: SchemaPathSegment): Schema[] {
  if (segment === ANY_KEY) return [...properties.values()]
  const part = segment === ITEM ? items : properties.get(segment)
  return part ? [part] : []
}

/** Returns true if a change can make list items equal. Adding one new field to all items or keeping a null cannot. */
function canCreateDuplicates({ extensions }: Schema, [, key]: SchemaPath, { isNewField, value }: ValueChange): boolean {
  if (isNewField || value === null) return false
  if (extensions.listType !== 'map') return extensions.listType === 'set'
  return key === undefined || (extensions.listMapKeys ?? []).some((name) => canSegmentsOverlap(name, key))
}
