import { compilePattern } from '@crdkit/cel/internal'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  admitSpec,
  anything,
  createWidget,
  expectAccepted,
  expectRejected,
  integer,
  string,
  structSchema,
} from '../../../../test/support/widget.ts'
import { MAX_ISSUES_PER_PASS } from '../issues/builders.ts'
import { MAX_DEPTH } from '../json/wire.ts'
import type { SchemaNode } from '../model/descriptor.ts'

describe('admit validates what JSON.stringify would send', () => {
  it('for any JavaScript value', async () => {
    const options = {
      withDate: true,
      withBoxedValues: true,
      withMap: true,
      withNullPrototype: true,
      withSparseArray: true,
    }
    const property = fc.property(fc.anything(options), (value) => {
      expect(expectAccepted(admitSpec(anything, [value])).spec).toEqual(JSON.parse(JSON.stringify([value])))
    })
    await fc.assert(property, { seed: 1, numRuns: 500 })
  })

  it('before it checks types, required fields and defaults', () => {
    const schema = structSchema({ at: string, n: { type: 'integer', default: 1 }, key: string }, { required: ['at'] })
    const spec = { at: new Date(0), n: Number.NaN, key: { toJSON: (key: string) => key }, extra: undefined, f() {} }
    expect(expectAccepted(admitSpec(schema, spec)).spec).toStrictEqual({
      at: '1970-01-01T00:00:00.000Z',
      n: 1,
      key: 'key',
    })
    expect(expectRejected(admitSpec(schema, Object.create({ at: 'inherited' })))).toMatchObject([{ field: 'spec.at' }])
  })

  it('with lone surrogates replaced, as the server reads them', () => {
    expect(expectAccepted(admitSpec(anything, { '\ud800': 'a\udc00' })).spec).toEqual({ '\ufffd': 'a\ufffd' })
  })

  it('with __proto__ as an ordinary key', () => {
    const { spec } = expectAccepted(admitSpec(anything, JSON.parse('{"__proto__":{"polluted":true}}')))
    expect([Object.keys(spec), spec.polluted]).toEqual([['__proto__'], undefined])
  })

  it('in declared text fields too', () => {
    const schema = structSchema({ ['__proto__']: string, a: string, inherited: string })
    const spec = Object.setPrototypeOf({ ['__proto__']: 'x', a: '\ud800' }, { inherited: 'y' })
    expect(JSON.stringify(expectAccepted(admitSpec(schema, spec)).spec)).toBe('{"__proto__":"x","a":"\ufffd"}')
  })
})

describe('a value that cannot be serialized is an issue', () => {
  const createNestedList = (levels: number): unknown => JSON.parse(`${'['.repeat(levels)}${']'.repeat(levels)}`)

  it.each([anything, structSchema({})])('a cycle, in a field that is kept or pruned: %j', (schema) => {
    const spec: any = { list: [] }
    spec.list.push(spec)
    const issues = expectRejected(admitSpec(schema, spec, { unknownFields: 'warn' }))
    expect(issues).toMatchObject([{ path: ['spec', 'list', 0], message: expect.stringContaining('cyclic') }])
  })

  it('but not one object at two paths', () => {
    const shared = { a: 1 }
    expect(expectAccepted(admitSpec(anything, [shared, shared])).spec).toEqual([shared, shared])
  })

  it.each([2n ** 63n, Object(2n ** 63n)])('a BigInt outside int64', (size) => {
    const issues = expectRejected(admitSpec(structSchema({ size: integer }), { size }))
    expect(issues).toMatchObject([{ path: ['spec', 'size'], message: expect.stringContaining('BigInt') }])
  })

  it.each([MAX_DEPTH, 100_000])('%i levels below the root', (levels) => {
    expect(expectRejected(admitSpec(anything, createNestedList(levels)))[0]?.message).toMatch('more than 500 levels')
  })

  it('but not the deepest value allowed, even where it is compared and printed', () => {
    const set: SchemaNode = { type: 'array', listType: 'set', items: { ...anything, enum: [1] } }
    const deepest = createNestedList(MAX_DEPTH - 2)
    const issues = expectRejected(admitSpec(set, [deepest, deepest], { old: createWidget([deepest, 1]) }))
    expect(issues.map(({ reason }) => reason)).toContain('FieldValueDuplicate')
  })

  it('shared references that expand beyond the limit', () => {
    let value: unknown = 0
    for (let level = 0; level < 10; level++) value = Array(100).fill(value)
    expect(expectRejected(admitSpec(anything, value))[0]?.message).toMatch('more than 5000000 values')
  })
})

// Quadratic work on any of these would not finish.
describe('large values', () => {
  const SIZE = 100_000
  const numbers = Array.from({ length: SIZE }, (_, index) => index)
  const createMap = (value: unknown): object => Object.fromEntries(numbers.map((index) => [`k${index}`, value]))

  it('a set', () => {
    const issues = expectRejected(admitSpec({ type: 'array', listType: 'set', items: integer }, [...numbers, 7]))
    expect(issues).toMatchObject([{ path: ['spec', SIZE] }])
  })

  it('a reordered map list whose old violations are ratcheted', () => {
    const items = structSchema({ a: integer, b: string, size: { type: 'integer', maximum: 0 } })
    const list = numbers.map((a) => ({ a, b: 'x', size: 1 }))
    const next = [...list.toReversed(), { a: -1, b: 'x', size: 1 }]
    const result = admitSpec({ type: 'array', listType: 'map', listMapKeys: ['a', 'b'], items }, next, {
      old: createWidget(list),
    })
    expect(expectRejected(result)).toMatchObject([{ path: ['spec', SIZE, 'size'] }])
  })

  it('a plain list whose violations are ratcheted only as a whole', () => {
    const list: SchemaNode = { type: 'array', items: string }
    expect(admitSpec(list, numbers, { old: createWidget(numbers) }).ok).toBe(true)
  })

  it('a map with a violation at every key', () => {
    const map: SchemaNode = { type: 'object', additionalProperties: string }
    expect(expectRejected(admitSpec(map, createMap(1), { old: createWidget(createMap(2)) }))).toHaveLength(
      MAX_ISSUES_PER_PASS,
    )
  })

  it('unknown fields', () => {
    expect(admitSpec(structSchema({ a: string }), createMap(1), { unknownFields: 'warn' }).warnings).toHaveLength(SIZE)
  })

  it('a string under a pattern that makes other engines backtrack', () => {
    const schema: SchemaNode = { type: 'string', pattern: compilePattern('^(a+)+$') }
    expect([admitSpec(schema, 'a'.repeat(1e6)).ok, admitSpec(schema, `${'a'.repeat(1e6)}!`).ok]).toEqual([true, false])
  })
})
