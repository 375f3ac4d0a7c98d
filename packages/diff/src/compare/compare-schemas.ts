// Traverses two schemas in parallel. Pre-order, it checks that each new node accepts what the old node did. Post-order,
// it collects the values that the new schema changes, and checks whether they can violate the node's constraints.

import type { JsonValue } from '@crdkit/runtime'
import { getEmulatedVersion, isObject, type KubernetesVersion } from '@crdkit/runtime/internal'
import {
  getAdditionalFieldsSchema,
  getCelTypeKey,
  getEffectiveRootSchema,
  getFieldSchema,
  getFieldSlot,
  getItemSchema,
  getSchemaTypeName,
  getValueTypes,
  isUndeclared,
  type Slot,
} from '@crdkit/schema/internal/analysis'
import { memoize, type Schema } from '@crdkit/schema/internal/model'
import {
  type Difference,
  type DifferenceDetails,
  type DifferenceReporter,
  getDifferenceIdentity,
  isBreaking,
} from '../findings/finding.ts'
import { ANY_KEY, formatSchemaPath, ITEM, type SchemaPath } from '../findings/schema-path.ts'
import {
  ANY_TYPE_PARTIALS,
  createAnyValueViolation,
  createMissingFieldViolation,
  createSchemaViolation,
  createViolation,
} from '../findings/violation.ts'
import { reportAffectedKeywords } from '../keywords/affected-keywords.ts'
import { createKnownValue, isFieldGuaranteed } from '../keywords/known-value.ts'
import type { ValueChange } from '../keywords/value-change.ts'
import { compareRules } from '../rules/rules.ts'
import { compareChecks, formatListType } from './compare-checks.ts'
import { compareSlots } from './compare-slots.ts'
import { compareEmbedding, compareTypes } from './compare-types.ts'

export interface SchemaComparison {
  readonly differences: readonly Difference[]
  readonly changes: readonly ValueChange[]
}

/** Results by old schema, new schema and Kubernetes version. The versions of a CRD often share one interned schema. */
const getComparisonCache = memoize((_old: Schema) =>
  memoize((_next: Schema) => new Map<KubernetesVersion, SchemaComparison>()),
)

/** Compares the schemas of two versions. */
export function compareSchemas(old: Schema, next: Schema): SchemaComparison {
  return getComparisonCache(old)(next).getOrInsertComputed(getEmulatedVersion(), () => compareRoots(old, next))
}

function compareRoots(old: Schema, next: Schema): SchemaComparison {
  const [before, after] = [getEffectiveRootSchema(old), getEffectiveRootSchema(next)]
  const comparer = new SchemaComparer(before)
  const changes = comparer.compareSlot({ schema: before, position: 'root' }, { schema: after, position: 'root' }, [])
  return { differences: comparer.differences, changes }
}

/** Each `compare` method records differences, and returns the value changes at or below `path`. */
class SchemaComparer {
  readonly differences: Difference[] = []
  readonly #oldRoot: Schema

  constructor(oldRoot: Schema) {
    this.#oldRoot = oldRoot
  }

  #compareNode(old: Schema, next: Schema, path: SchemaPath): ValueChange[] {
    const report = this.#createReporter(path)
    const types = getValueTypes(old)
    if (!compareTypes(old, next, path, report)) return []
    compareEmbedding(old, next, path, report)
    compareChecks(old, next, path, report)

    const nestedChanges = [
      ...(types.includes('object') ? this.#compareFields(old, next, path) : []),
      ...(types.includes('array') ? this.#compareItems(old, next, path) : []),
    ]
    for (const change of nestedChanges) reportAffectedKeywords(next, path, change, report)
    return [...findCelChanges(old, next, path), ...nestedChanges]
  }

  /** Compares two nodes, then their handling of missing and null values, then their rules, which observe both. */
  compareSlot(old: Slot, next: Slot, path: SchemaPath): ValueChange[] {
    const report = this.#createReporter(path)
    const start = this.differences.length
    const inner = this.#compareNode(old.schema, next.schema, path)
    // A new enum or type also rejects null, which needs no separate finding.
    const end = this.differences.length
    const isRejected = (): boolean => {
      const pathText = formatSchemaPath(path)
      return this.differences.slice(start, end).some((found) => found.path === pathText && isBreaking(found))
    }
    const own = compareSlots(old, next, path, (check, message, details) => {
      if (check !== 'null-refused' || !next.schema.nullable || !isRejected()) report(check, message, details)
    })
    const changes = [...own, ...inner]
    if (next.schema.extensions.rules) {
      const nestedChanges = changes.map((change) => ({ ...change, path: change.path.slice(path.length) }))
      compareRules({ oldRoot: this.#oldRoot, path, old: old.schema, next: next.schema, changes: nestedChanges }, report)
    }
    return changes
  }

  #compareFields(old: Schema, next: Schema, path: SchemaPath): ValueChange[] {
    const keys = [...new Set([...old.properties.keys(), ...next.properties.keys()])].sort()
    const changes = keys.flatMap((key) =>
      this.#compareField(getFieldSlot(old, key), getFieldSlot(next, key), [...path, key]),
    )
    this.#compareRequired(old, next, path)

    const [oldAdditional, nextAdditional] = [getAdditionalFieldsSchema(old), getAdditionalFieldsSchema(next)]
    if (!oldAdditional || oldAdditional === nextAdditional) return changes
    if (nextAdditional)
      return [
        ...changes,
        ...this.#compareField(createEntrySlot(oldAdditional), createEntrySlot(nextAdditional), [...path, ANY_KEY]),
      ]
    const isNamed = (key: string): boolean => old.properties.has(key) || next.properties.has(key)
    const hasAdditionalFields = (value: JsonValue): boolean => isObject(value) && !Object.keys(value).every(isNamed)
    const message = 'no longer keeps fields that it does not name, so their values are lost'
    this.#createReporter(path)('unknown-fields-pruned', message, {
      violation: createViolation(path, hasAdditionalFields, [{ elements: [{}] }]),
    })
    return changes
  }

  #compareField(old: Slot | undefined, next: Slot | undefined, path: SchemaPath): ValueChange[] {
    const report = this.#createReporter(path)
    if (!next) {
      report('field-removed', 'was removed, so its values are rejected or lost', {
        violation: createAnyValueViolation(path),
      })
      return []
    }
    if (!old) return compareSlots(undefined, next, path, report)
    return isUndeclared(old.schema) || isUndeclared(next.schema)
      ? this.#compareUndeclared(old, next, path)
      : this.compareSlot(old, next, path)
  }

  #compareItems(old: Schema, next: Schema, path: SchemaPath): ValueChange[] {
    const [before, after] = [getItemSchema(old), getItemSchema(next)]
    // Undeclared schemas nest infinitely, and `#compareFields` has already compared these nodes.
    if (isUndeclared(before) && isUndeclared(after)) return []
    return this.#compareField({ schema: before, position: 'item' }, { schema: after, position: 'item' }, [
      ...path,
      ITEM,
    ])
  }

  /** Compares slots of which at least one is undeclared. Every keyword differs, so it reports at most one finding. */
  #compareUndeclared(old: Slot, next: Slot, path: SchemaPath): ValueChange[] {
    const report = this.#createReporter(path)
    const inner = new SchemaComparer(this.#oldRoot)
    const changes = inner.compareSlot(old, next, path)
    const breaking = inner.differences.filter(isBreaking)
    const hasBreakingChange = breaking.length > 0
    const identity = breaking.map((difference) => [
      difference.path?.slice(formatSchemaPath(path).length),
      ...getDifferenceIdentity(difference),
    ])
    const details: DifferenceDetails = {
      identity,
      violation: createSchemaViolation(path, next.schema, ANY_TYPE_PARTIALS),
    }
    if (!isUndeclared(next.schema)) {
      if (hasBreakingChange)
        report(
          'field-declared',
          `is now declared (${getSchemaTypeName(next.schema)}), where any value was kept`,
          details,
        )
    } else if (hasBreakingChange) {
      report(
        'unknown-fields-pruned',
        'is emptied of fields by additionalProperties: true, so their values are lost',
        details,
      )
    } else if (!isUndeclared(old.schema)) {
      report('field-undeclared', 'is kept but no longer declared, so readers may meet any value')
    }
    return [...changes, { path, effect: 'retyped', cause: `the new schema of ${formatSchemaPath(path)}` }]
  }

  #compareRequired(old: Schema, next: Schema, path: SchemaPath): void {
    const [before, after] = [createKnownValue(old), createKnownValue(next)]
    for (const key of new Set([...(old.checks.required ?? []), ...(next.checks.required ?? [])])) {
      const report = this.#createReporter([...path, key])
      if (!isFieldGuaranteed(after, key)) {
        if (getFieldSchema(next, key))
          report('required-removed', 'is no longer required, so readers may find it missing')
      } else if (!isFieldGuaranteed(before, key) && next.properties.get(key)?.default === undefined) {
        report('required-added', getFieldSchema(old, key) ? 'is now required' : 'is new and required', {
          violation: createMissingFieldViolation(path, key, getFieldSchema(next, key)),
        })
      }
    }
  }

  #createReporter(path: SchemaPath): DifferenceReporter {
    return (check, message, details) =>
      this.differences.push({ check, path: formatSchemaPath(path), message, ...details })
  }
}

function createEntrySlot(schema: Schema): Slot {
  return { schema, position: 'entry' }
}

/** Returns the changes in how CEL types or compares the same JSON value at `path`. */
function findCelChanges(old: Schema, next: Schema, path: SchemaPath): ValueChange[] {
  if (getCelTypeKey(old) !== getCelTypeKey(next))
    return [{ path, effect: 'retyped', cause: `the new CEL type of ${formatSchemaPath(path)}` }]
  if (formatListType(old.extensions) === formatListType(next.extensions)) return []
  return [{ path, effect: 'recompared', cause: `the new list type of ${formatSchemaPath(path)}` }]
}
