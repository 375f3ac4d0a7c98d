import { createJsonSchema, generateJsonSchemas } from '@crdkit/generator/internal/json-schema'
import { admit, type JsonValue } from '@crdkit/runtime'
import { parseCrdModel } from '@crdkit/schema/internal/crd'
import { type CrdModel, createKindFromModel } from '@crdkit/schema/internal/model'
import type { ValidateFunction } from 'ajv'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { crdArbitrary, createWidgetCrd, objectArbitrary } from '../support/arbitraries.ts'
import { compileJsonSchema } from './support/ajv.ts'
import {
  ATOMIC,
  acceptsCreate,
  createWidget,
  EMBEDDED,
  INT_OR_STRING,
  integer,
  list,
  listYamlFiles,
  map,
  number,
  object,
  PRESERVE,
  readCrds,
  SCHEMAS_DIRECTORY,
  SET,
  string,
  widgetCrd,
} from './support/crds.ts'
import { hasWrongType } from './support/quirks.ts'

function createValidator(crd: CrdModel): ValidateFunction {
  return compileJsonSchema(JSON.parse(JSON.stringify(createJsonSchema(crd, crd.versions[0]!))))
}

const a = string()
const either = { oneOf: [{ required: ['a'] }, { required: ['b'] }] }

/** Values of `spec` on which the JSON Schema and the server agree. */
const CASES: [name: string, schema: object, valid: JsonValue[], invalid: JsonValue[]][] = [
  ['unknown fields', object({ a }), [{ a: '' }], [{ b: '' }, { a: 1 }, []]],
  ['preserved fields', object({ a }, PRESERVE), [{ b: { c: [null] } }], [{ a: 1 }]],
  ['maps', map(integer(), { maxProperties: 1 }), [{ k: 1 }, { k: 1, l: null }], [{ k: '' }, { k: 1, l: 2 }]],
  ['required', object({ a, b: string({ default: 'x' }) }, { required: ['a', 'b'] }), [{ a: '' }], [{}, { a: null }]],
  ['null fields', object({ a: string({ enum: ['x'] }) }), [{ a: null }], [{ a: 'y' }]],
  ['null items', object({ a: list(a), b: list(string({ nullable: true })) }), [{ b: [null] }], [{ a: [null] }]],
  [
    'int-or-string',
    { ...INT_OR_STRING, anyOf: [integer(), a], pattern: '%$', minimum: 1 },
    [1, '5%'],
    [0, '5', 1.5, true],
  ],
  ['exclusive bounds', number({ minimum: 0, exclusiveMinimum: true, maximum: 1.5 }), [0.5, 1.5], [0, 2]],
  ['multiples', object({ a: number({ multipleOf: 0.01 }), b: integer({ multipleOf: 2 }) }), [{ a: 0.07 }], [{ b: 1 }]],
  ['sets', list(a, { ...SET, minItems: 1 }), [['x', 'y']], [[], ['x', 'x']]],
  ['oneOf', object({ a, b: a }, either), [{ a: '' }, { a: '', b: null }, null], [{}, { a: '', b: '' }]],
  ['oneOf with a default', object({ a: string({ default: 'x' }), b: a }, either), [{}], [{ b: '' }]],
  ['not', string({ not: { enum: ['x'] } }), ['y'], ['x']],
  ['not with a format', string({ not: { format: 'date' } }), ['2023-02-30'], []],
  [
    "Go's formats",
    object({ a: string({ format: 'duration' }), b: integer({ format: 'int32' }), c: string({ format: 'uri' }) }),
    [{ a: '1h30m', b: 2 ** 30, c: '/a b' }],
    [{ a: 'soon' }],
  ],
  ["Go's patterns", string({ pattern: '(?i)^[[:alpha:]]\\:\\pL\\z' }), ['A:é'], ['1:é']],
  [
    'embedded resources',
    object({}, { ...EMBEDDED, ...PRESERVE }),
    [{ apiVersion: 'v1', kind: 'Pod', metadata: { name: 'a' } }],
    [{ kind: 'Pod' }],
  ],
  [
    'names that every JavaScript object has',
    object({ constructor: a, ['__proto__']: a }),
    [{}, { ['__proto__']: '' }],
    [{ constructor: 1 }],
  ],
  ['such names in a set', list(map(a, ATOMIC), SET), [[{ toString: 'x' }, { toString: 'y' }]], [[1]]],
  ['names that are keywords', object({ $ref: a, $id: a, properties: a }), [{ $ref: 'x' }], [{ $id: 1 }]],
  [
    'odd but valid CRDs',
    object({ a: string({ maxLength: -1 }), b: string({ enum: ['x', 'x'] }) }),
    [{ b: 'x' }],
    [{ a: '' }],
  ],
]

describe('a JSON Schema', () => {
  it.each(CASES)('validates as the server does: %s', (_, schema, valid, invalid) => {
    const crd = widgetCrd(schema)
    const objects = [...valid, ...invalid].map(createWidget)
    const results = objects.map((_, index) => index < valid.length)
    expect(objects.map((one) => acceptsCreate(crd, one))).toEqual(results)
    expect(objects.map((one) => createValidator(crd)(one))).toEqual(results)
  })

  it('checks the identity and the metadata of an object', () => {
    const validate = createValidator(widgetCrd(a))
    const edits = [
      { kind: 'Gadget' },
      { apiVersion: 'example.com/v2' },
      { metadata: {} },
      { metadata: { name: 'a', lables: {} } },
    ]
    expect(edits.map((edit) => validate({ ...createWidget(''), ...edit }))).toEqual([false, false, false, false])
    expect(validate({ ...createWidget(''), metadata: { generateName: 'a-', creationTimestamp: null } })).toBe(true)
  })

  it('ignores a status that the server ignores', () => {
    const schema = object({ spec: a, status: object({ a }, { required: ['a'] }) })
    const results = [true, false].map((status) =>
      createValidator(parseCrdModel(createWidgetCrd(schema, { status })))({ ...createWidget(''), status: {} }),
    )
    expect(results).toEqual([true, false])
  })

  it('accepts every create that the server does, and rejects most others', async () => {
    const counts = { accepted: 0, rejected: 0, caught: 0 }
    const cases = crdArbitrary().chain((crd) =>
      fc.tuple(fc.constant(crd), fc.array(objectArbitrary(crd), { minLength: 20 })),
    )
    const property = fc.property(cases, ([document, objects]) => {
      const crd = parseCrdModel(document)
      const [kind, validate] = [createKindFromModel(crd, crd.versions[0]!), createValidator(crd)]
      for (const one of objects) {
        if (!admit(kind, one).ok) {
          counts.rejected++
          if (!validate(one)) counts.caught++
        } else if (!hasWrongType(document.spec.versions[0].schema.openAPIV3Schema, one)) {
          counts.accepted++
          if (!validate(one)) throw new Error(JSON.stringify({ one, errors: validate.errors, document }))
        }
      }
    })
    const [seed, numRuns] = [process.env.CRDKIT_SEED ?? 1, process.env.CRDKIT_RUNS ?? 80].map(Number)
    await fc.assert(property, { seed, numRuns, endOnFailure: true })
    expect(counts.accepted).toBeGreaterThan(300)
    expect(counts.caught / counts.rejected).toBeGreaterThan(0.5)
  })

  it('is written for each vendor kind at the path that kubeconform reads, and compiles', () => {
    const files = generateJsonSchemas(readCrds(listYamlFiles(SCHEMAS_DIRECTORY)))
    expect(files.map(({ path }) => path)).toContain('apps.kubeblocks.io/clusterdefinition_v1alpha1.json')
    for (const { text } of files) expect(compileJsonSchema(JSON.parse(text))({})).toBe(false)
  })
})
