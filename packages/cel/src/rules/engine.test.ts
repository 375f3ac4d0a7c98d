import type { JsonObject, JsonValue } from '@crdkit/runtime'
import type { Rule, SchemaNode } from '@crdkit/runtime/internal'
import { describe, expect, it } from 'vitest'
import { ruleEngine } from '../index.ts'
import { fullRuleEngine, runRulesOnDefault } from '../internal.ts'

const integerSchema = (...rules: Rule[]): SchemaNode => ({ type: 'integer', rules })
const objectSchema = (properties: Record<string, SchemaNode>, ...rules: Rule[]): SchemaNode => ({
  type: 'object',
  properties,
  rules,
})
const listSchema = (items: SchemaNode, more: SchemaNode = {}): SchemaNode => ({ type: 'array', items, ...more })
const POSITIVE = { rule: 'self > 0' }

/** Validates `spec`, and returns the issues and then the warnings as strings. */
function runRules(node: SchemaNode, spec: JsonValue, old?: JsonValue, stored = false): string[] {
  const request = {
    schema: objectSchema({ spec: node }),
    value: { spec },
    old: old === undefined ? old : { spec: old },
    stored,
  }
  const { issues, warnings } = fullRuleEngine(request)
  return [...issues.map(({ field, message }) => `${field}: ${message}`), ...warnings.map((text) => `warning ${text}`)]
}

it.each(['distinct()', 'sort()', 'sortBy(n, n)'])(
  'fails a rule that calls %s on an absent list, even beside ||',
  (call) => {
    const node = objectSchema(
      { xs: listSchema(integerSchema()) },
      { rule: `self.xs.${call}.size() < 3 || !has(self.xs)` },
    )
    expect(runRules(node, { xs: [2, 1] })).toEqual([])
    expect(runRules(node, {})).toEqual([expect.stringContaining('internal error')])
  },
)

describe('a false rule', () => {
  it('has the path of the value, and the same field as on the server', () => {
    const schema = objectSchema({ spec: listSchema({ type: 'object', additionalProperties: integerSchema(POSITIVE) }) })
    const value: JsonObject = { spec: [{ a: 1 }, { 'b.c': 0 }] }
    expect(fullRuleEngine({ schema, value, old: undefined, stored: false }).issues).toEqual([
      {
        reason: 'FieldValueInvalid',
        field: 'spec[1][b.c]',
        message: 'Invalid value: 0: failed rule: self > 0',
        path: ['spec', 1, 'b.c'],
      },
    ])
  })

  it.each<[Omit<Rule, 'rule'>, string]>([
    [{ message: ' too low ' }, 'spec: Invalid value: too low'],
    [{ message: 'm', messageExpression: "'is %d'.format([self.n])" }, 'spec: Invalid value: is 0'],
    [{ message: 'm', messageExpression: "'a\\nb'" }, 'spec: Invalid value: m'],
    [{ message: 'm', messageExpression: 'string(1 / self.n)' }, 'spec: Invalid value: m'],
    [{ message: 'm', reason: 'FieldValueForbidden', fieldPath: "['n']" }, 'spec.n: Forbidden: m'],
    [{ message: 'm', reason: 'FieldValueDuplicate' }, 'spec: Duplicate value'],
  ])('is reported according to %j', (keys, expected) => {
    expect(runRules(objectSchema({ n: integerSchema() }, { rule: 'self.n > 0', ...keys }), { n: 0 })).toEqual([
      expected,
    ])
  })
})

describe('on an update', () => {
  const growing = objectSchema({
    name: { type: 'string' },
    n: integerSchema({ rule: 'self >= oldSelf', message: 'shrank' }),
  })

  it('correlates the items of a map list by key', () => {
    const node = listSchema(growing, { listType: 'map', listMapKeys: ['name'] })
    const items = (...pairs: [string, number][]): JsonValue => pairs.map(([name, n]) => ({ name, n }))
    expect(runRules(node, items(['c', 0], ['b', 5], ['a', 1]), items(['a', 2], ['b', 4]))).toEqual([
      'spec[2].n: Invalid value: 1: shrank',
    ])
  })

  it('ratchets a false rule on an unchanged value, but not an error', () => {
    const node = objectSchema({ a: integerSchema(POSITIVE, { rule: '1 / self == 1' }), b: integerSchema(POSITIVE) })
    expect(runRules(node, { a: 0, b: -1 }, { a: 0, b: -2 })).toEqual([
      'spec.a: Invalid value: "integer": division by zero evaluating rule: 1 / self == 1',
      'spec.b: Invalid value: -1: failed rule: self > 0',
      'warning spec.a: Invalid value: 0: failed rule: self > 0',
    ])
  })

  it('ratchets an item of an atomic list only while the whole list is unchanged', () => {
    expect(runRules(listSchema(integerSchema(POSITIVE)), [0, 1], [0, 1])[0]).toMatch(/^warning/)
    expect(runRules(listSchema(integerSchema(POSITIVE)), [0, 2], [0, 1])[0]).toMatch(/^spec\[0\]/)
  })
})

describe('without an old object', () => {
  const node = integerSchema({ rule: 'self < oldSelf' }, { rule: 'oldSelf.hasValue()', optionalOldSelf: true })

  it('a create runs only the rules for which it is optional', () => {
    expect(runRules(node, 1)).toEqual(['spec: Invalid value: 1: failed rule: oldSelf.hasValue()'])
  })

  it('a stored object skips those too', () => {
    expect(runRules(node, 1, undefined, true)).toEqual([])
  })

  it('a default is validated as an update and as a create', () => {
    expect(runRulesOnDefault(node, 1)[0]?.message).toContain('self < oldSelf')
    expect(runRulesOnDefault({ ...node, rules: node.rules!.slice(1) }, 1)[0]?.message).toContain('hasValue')
  })
})

describe('cost', () => {
  const createRange = (length: number): number[] => Array.from({ length }, (_, index) => index)
  const pairs = { rule: 'self.all(a, self.all(b, a + b >= 0)) || true', message: 'pairs' }

  it('aborts an expression at the same cost as the server, and skips the remaining rules', () => {
    const node = listSchema(integerSchema(), { rules: [pairs, { rule: 'false' }] })
    expect(runRules(node, createRange(377))).toEqual([expect.stringContaining('failed rule: false')])
    expect(runRules(node, createRange(378))).toEqual([
      expect.stringContaining('call cost exceeds limit for rule: pairs'),
    ])
  })

  it('stops when the total cost exceeds the budget of one object', () => {
    const node = listSchema(listSchema(integerSchema(), { rules: [pairs] }))
    expect(runRules(node, Array(20).fill(createRange(370)))).toEqual([
      expect.stringMatching(/^spec\[10\].*out of cost budget/),
    ])
  })

  it.each<[string, SchemaNode, (index: number) => JsonValue]>([
    ['set', listSchema(integerSchema(), { listType: 'set' }), (index) => index],
    [
      'map list',
      listSchema(objectSchema({ n: integerSchema() }), { listType: 'map', listMapKeys: ['n'] }),
      (n) => ({ n }),
    ],
  ])('lets a %s of 100,000 items be compared in any order', (_name, node, createItem) => {
    const items = createRange(100_000).map(createItem)
    const immutable = { ...node, rules: [{ rule: 'self == oldSelf' }] }
    expect(runRules(immutable, items, items.toReversed())).toEqual([])
    expect(runRules(immutable, items, items.with(0, createItem(-1)))).toHaveLength(1)
  })
})

it('treats the names of Object.prototype as ordinary keys', () => {
  const node = objectSchema(
    { constructor: integerSchema(POSITIVE), toString: integerSchema() },
    { rule: '!has(self.toString)' },
  )
  expect(runRules(node, {})).toEqual([])
  expect(runRules(node, { constructor: 0, toString: 1 })).toHaveLength(2)
})

it.each([
  ["'A'.lowerAscii() == 'a'", "undeclared reference to 'lowerAscii'"],
  ["'a'.matches('a')", '@crdkit/cel/dynamic-regex'],
])('reports %s as an issue if the engine lacks a required library', (rule, cause) => {
  const { issues } = ruleEngine([])({ schema: objectSchema({}, { rule }), value: {}, old: undefined, stored: false })
  expect(issues).toEqual([expect.objectContaining({ field: '<nil>', message: expect.stringContaining(cause) })])
})
