// The schema that random rules are written against, and random objects for it.

import type { JsonObject, JsonValue } from '@crdkit/runtime'
import { parseJson, stringifyJson } from '@crdkit/runtime/internal'
import * as fc from 'fast-check'
import { TEXTS } from './texts.ts'

const pick = (...values: JsonValue[]): fc.Arbitrary<JsonValue> => fc.constantFrom(...values)
const text = pick(...TEXTS.plain)
const integer = pick(0, 1, 2, 3, -1, -5, 255, 2 ** 31, 2 ** 53 - 1, 2n ** 62n + 1n)
const number = pick(0, 1, 2.5, -0.5, 1e-7, 1234567.891, 1e21, 0.125, 9.9999999, 2n ** 53n)
const duration = pick('0s', '1h', '90m', '1.5s', '2d', '-3ms')
const small = pick(1, 2, 3)

/** A property: its schema and its values. */
type Field = readonly [schema: JsonObject, values: fc.Arbitrary<JsonValue>]

const stringField = (values: fc.Arbitrary<JsonValue>, format?: string): Field => [
  { type: 'string', ...(format && { format }) },
  values,
]
const nullableField = ([schema, values]: Field): Field => [
  { ...schema, nullable: true },
  fc.option(values, { freq: 3 }),
]

function listField([items, values]: Field, extensions: JsonObject = {}): Field {
  const key = (extensions['x-kubernetes-list-map-keys'] as string[] | undefined)?.[0]
  const selector = (item: JsonValue): unknown => (key ? (item as JsonObject)[key] : item)
  const arrays = extensions['x-kubernetes-list-type']
    ? fc.uniqueArray(values, { maxLength: 3, selector })
    : fc.array(values, { maxLength: 3 })
  return [{ type: 'array', items, ...extensions }, arrays]
}

/** At most one entry, because the server visits a map's keys in random order. */
function mapField([additionalProperties, values]: Field): Field {
  const entries = fc.dictionary(fc.constantFrom('a', 'a-b', 'constructor'), values, { maxKeys: 1 })
  return [{ type: 'object', additionalProperties }, entries]
}

function objectField(fields: Record<string, Field>, required: string[] = []): Field {
  const mapFields = <T>(transform: (field: Field) => T): Record<string, T> =>
    Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, transform(field)]))
  const values = fc.record(
    mapFields(([, arbitrary]) => arbitrary),
    { requiredKeys: required },
  )
  return [{ type: 'object', properties: mapFields(([schema]) => schema), required }, values as fc.Arbitrary<JsonValue>]
}

const int: Field = [{ type: 'integer' }, integer]
const smallInt: Field = [{ type: 'integer' }, small]
const double: Field = [{ type: 'number' }, number]
const intOrString: Field = [{ 'x-kubernetes-int-or-string': true }, fc.oneof(small, text)]
const SET = { 'x-kubernetes-list-type': 'set' }

const FIELDS: Record<string, Field> = {
  i: int,
  n: smallInt,
  x: double,
  p: [{ type: 'boolean' }, fc.boolean()],
  s: stringField(text),
  v: intOrString,
  d: stringField(duration, 'duration'),
  at: stringField(
    pick(
      '2024-02-29T23:30:15.678Z',
      '2000-01-01T00:00:00+02:00',
      '2024-01-01t00:00:00z',
      '2024-01-01T00:00:00+25:00',
      '2024-01-01T00:00:00x5Z',
    ),
    'date-time',
  ),
  day: stringField(pick('2024-02-29', '0000-01-01'), 'date'),
  b: stringField(pick('aGk=', 'w6k=', 'gA==', 'ab+/'), 'byte'),
  ints: listField(int),
  nullInts: listField(nullableField(smallInt)),
  intSet: listField(smallInt, SET),
  doubles: listField(double),
  doubleSet: listField(double, SET),
  strings: listField(stringField(text)),
  stringSet: listField(stringField(pick('a', 'b', 'ab')), SET),
  durations: listField(stringField(duration, 'duration')),
  dyns: listField(intOrString),
  counts: mapField(nullableField(smallInt)),
  items: listField(objectField({ name: stringField(pick('a', 'b', 'c')), n: smallInt }, ['name']), {
    'x-kubernetes-list-type': 'map',
    'x-kubernetes-list-map-keys': ['name'],
  }),
  o: objectField({
    n: nullableField(smallInt),
    x: double,
    'a-b': smallInt,
    namespace: stringField(text),
    d: stringField(duration, 'duration'),
    ints: listField(smallInt, SET),
  }),
  ...Object.fromEntries(Object.entries(TEXTS).map(([name, texts]) => [name, stringField(pick(...texts))])),
}

const [specSchema, specs] = objectField(FIELDS, Object.keys(FIELDS))

/** A resource with a random `spec`. */
export const subjectArbitrary: fc.Arbitrary<JsonObject> = specs.map(
  (spec) => parseJson(stringifyJson({ kind: 'Subject', metadata: { name: 'sample' }, spec })) as JsonObject,
)

/** Returns the CRD, with `rules` on `spec`. */
export function createSubjectCrd(group: string, rules: readonly object[]): any {
  const spec = { ...specSchema, 'x-kubernetes-validations': rules }
  const schema = { openAPIV3Schema: { type: 'object', properties: { spec } } }
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `subjects.${group}` },
    spec: {
      group,
      scope: 'Cluster',
      names: { kind: 'Subject', listKind: 'SubjectList', plural: 'subjects', singular: 'subject' },
      versions: [{ name: 'v1', served: true, storage: true, schema }],
    },
  }
}
