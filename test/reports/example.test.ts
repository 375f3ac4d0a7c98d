import { admit, type JsonObject, type JsonValue } from '@crdkit/runtime'
import { parseCrdModel } from '@crdkit/schema/internal/crd'
import { buildExample } from '@crdkit/schema/internal/example'
import { allFormats, type CrdModel, createKindFromModel } from '@crdkit/schema/internal/model'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { crdArbitrary, createWidgetCrd } from '../support/arbitraries.ts'
import {
  acceptsCreate,
  EMBEDDED,
  integer,
  keyedBy,
  list,
  listYamlFiles,
  map,
  number,
  object,
  PRESERVE,
  readCrds,
  rules,
  SCHEMAS_DIRECTORY,
  SET,
  string,
} from './support/crds.ts'

function createCrdRequiringSpec(spec: object, keywords: object = {}): CrdModel {
  return parseCrdModel(createWidgetCrd(object({ spec }, { required: ['spec'], ...keywords })))
}

const buildFirstExample = (crd: CrdModel): JsonObject | undefined => buildExample(crd, crd.versions[0]!)

const a = string()
const bounds = object(
  { low: integer(), high: integer() },
  { required: ['low', 'high'], ...rules('self.low < self.high') },
)

const CASES: [name: string, spec: object, expected: JsonValue][] = [
  [
    'only what is required',
    object({ a, b: a, c: string({ default: 'x' }) }, { required: ['a', 'c'] }),
    { a: 'example' },
  ],
  ["the schema's own example", string({ example: 'web' }), 'web'],
  ['an enum', string({ enum: ['long', 'ok'], maxLength: 2 }), 'ok'],
  ['a pattern with a length', string({ pattern: '^v\\d+-[A-Z]$', minLength: 5 }), 'v11-A'],
  ['bounds', integer({ minimum: 10, exclusiveMinimum: true, multipleOf: 5 }), 15],
  ['a fraction', number({ minimum: 0.25, maximum: 0.75 }), 0.5],
  ['a set', list(a, { ...SET, minItems: 2 }), ['example', 'example1']],
  [
    'a map list',
    list(object({ a }, { required: ['a'] }), { ...keyedBy('a'), minItems: 2 }),
    [{ a: 'example' }, { a: 'example1' }],
  ],
  ['a map', map(integer(), { minProperties: 2 }), { key: 1, key1: 1 }],
  ['oneOf', object({ a, b: a }, { oneOf: [{ required: ['b'] }, { required: ['a'] }] }), { b: 'example' }],
  ['a rule on a value', string(rules("self.startsWith('s3://')")), 's3://'],
  ['a rule between fields', bounds, { low: 1, high: 2 }],
  ['a rule that looks deeper', object({ b: object({ a }) }, rules("self.b.a == 'x'")), { b: { a: 'x' } }],
  [
    'an embedded resource',
    object({}, { ...EMBEDDED, ...PRESERVE }),
    { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'example' } },
  ],
]

describe('an example', () => {
  it.each(CASES)('satisfies %s', (_, spec, expected) => {
    expect(buildFirstExample(createCrdRequiringSpec(spec))?.spec).toEqual(expected)
  })

  it.each(Object.keys(allFormats))('satisfies the format %s', (format) => {
    const crd = createCrdRequiringSpec(string({ format }))
    expect(acceptsCreate(crd, buildFirstExample(crd))).toBe(true)
  })

  it('has the name that a singleton must have', () => {
    expect(buildFirstExample(createCrdRequiringSpec(a, rules("self.metadata.name == 'cluster'")))?.metadata).toEqual({
      name: 'cluster',
    })
  })

  it.each([
    ['a search among preserved values', object({}, { ...PRESERVE, minProperties: 2, maxProperties: 1 })],
    ['a contradiction', string({ minLength: 2, maxLength: 1 })],
    ['an unsatisfiable rule', object({ a, b: a }, rules('has(self.a) && !has(self.a)'))],
    ['an excessive size', list(list(list(a, { minItems: 90 }), { minItems: 90 }), { minItems: 90 })],
  ])('is omitted for %s', (_, spec) => {
    expect(buildFirstExample(createCrdRequiringSpec(spec))).toBeUndefined()
  })

  it('is found for most random CRDs, and is always valid', async () => {
    const crds = (await fc.sample(crdArbitrary(), { seed: 1, numRuns: 100 })).map((document) => parseCrdModel(document))
    const examples = crds.map((crd) => ({ crd, example: buildFirstExample(crd) })).filter(({ example }) => example)
    expect(examples.filter(({ crd, example }) => !acceptsCreate(crd, example))).toEqual([])
    expect(examples.length).toBeGreaterThan(80)
  })

  it('is found for every kind of the five vendor CRD sets', () => {
    const crds = readCrds(listYamlFiles(SCHEMAS_DIRECTORY))
    expect(crds).toHaveLength(19)
    for (const crd of crds) {
      for (const version of crd.versions) {
        expect(admit(createKindFromModel(crd, version), buildExample(crd, version)), crd.name).toMatchObject({
          ok: true,
        })
      }
    }
  })
})
