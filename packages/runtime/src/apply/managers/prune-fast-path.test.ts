import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import type { SchemaNode } from '../../model/descriptor.ts'
import type { JsonObject } from '../../model/json.ts'
import { intersectSets, subtractSets } from '../fields/field-set.ts'
import { mergeValues } from '../fields/merge.ts'
import { MergeSchema } from '../fields/merge-schema.ts'
import { toFieldSet } from '../fields/removal.ts'
import { validateTyped } from '../fields/typed-validation.ts'
import { type FieldManagerContext, UNMANAGED_FIELDS } from './context.ts'
import type { ManagerEntry } from './entries.ts'
import { pruneUnappliedFields } from './prune.ts'
import { canSkipPruning } from './prune-fast-path.ts'

const integer: SchemaNode = { type: 'integer' }
const set: SchemaNode = { type: 'array', items: integer, listType: 'set' }
const struct: SchemaNode = { type: 'object', properties: { id: { ...integer, default: 0 }, size: integer, set } }
const schema = new MergeSchema({
  type: 'object',
  properties: {
    apiVersion: { type: 'string' },
    struct,
    atomic: { ...struct, mapType: 'atomic' },
    map: { type: 'object', additionalProperties: struct },
    list: { type: 'array', items: struct, listType: 'map', listMapKeys: ['id'] },
    untyped: { preserveUnknownFields: true },
  },
})

const optionalFields = (fields: Record<string, fc.Arbitrary<unknown>>) =>
  fc.record(fields, { requiredKeys: [], noNullPrototype: true })
const addNull = (value: fc.Arbitrary<unknown>) => fc.option(value, { freq: 20 })
const structValue = optionalFields({ id: fc.nat(1), size: addNull(fc.nat(1)), set: addNull(fc.subarray([0, 1])) })
const objectValue = optionalFields({
  struct: addNull(structValue),
  atomic: structValue,
  map: optionalFields({ a: addNull(structValue), b: structValue }),
  list: addNull(fc.array(structValue, { maxLength: 2 })),
  untyped: fc.oneof(fc.nat(1), structValue),
}).map((fields) => ({ apiVersion: 'v1', ...fields }) as JsonObject)

it('skips pruning only if that would change nothing', async () => {
  const context = { apiVersion: 'v1', getVersionSchema: (_) => schema } as FieldManagerContext
  const createEntry = (fields: ManagerEntry['fields']) =>
    ({ manager: 'a', operation: 'Apply', apiVersion: 'v1', fields }) as const
  const isApplicable = (value: JsonObject) => validateTyped(schema, value, { allowsDuplicates: false }).length === 0
  const outcomes = new Set<boolean>()

  const inputs = [objectValue, objectValue.filter(isApplicable), objectValue, objectValue, fc.nat(2)] as const
  const property = fc.property(...inputs, (live, applied, earlier, foreign, choice) => {
    const fields = toFieldSet(schema, applied)
    const earlierFields = toFieldSet(schema, earlier)
    const lastFields = [fields, earlierFields, intersectSets(fields, earlierFields)][choice]!
    const last = createEntry(subtractSets(lastFields, UNMANAGED_FIELDS))
    const others = [createEntry(toFieldSet(schema, foreign))]
    const isSkipped = canSkipPruning({ schema, apiVersion: 'v1', applied, fields, last, others })
    outcomes.add(isSkipped)
    if (!isSkipped) return
    const merged = mergeValues(schema, live, applied) as JsonObject
    expect(pruneUnappliedFields(context, merged, last, [...others, createEntry(fields)])).toEqual(merged)
  })
  await fc.assert(property, {
    numRuns: Number(process.env.CRDKIT_RUNS ?? 2000),
    seed: Number(process.env.CRDKIT_SEED ?? 1),
  })
  expect(outcomes.size).toBe(2)
})
