// What `diff` can prove of a rule: that it is safe, or by an example that it is not.
import { CounterexampleFinder, diffCrds } from '@crdkit/diff/internal'
import { parseCrdModel } from '@crdkit/schema/internal/crd'
import { describe, expect, it } from 'vitest'
import { createWidgetCrd } from '../support/arbitraries.ts'
import { ATOMIC, integer, keyedBy, list, map, number, object, rules, SET, string, widgetCrd } from './support/crds.ts'

const STRING = string({ maxLength: 20 })
const BOOLEAN = { type: 'boolean' }
const item = object({ kind: STRING, port: integer() })
const FIELDS = {
  a: STRING,
  b: STRING,
  'a-b': STRING,
  mode: string({ enum: ['x', 'y'] }),
  n: integer(),
  m: integer({ minimum: 1 }),
  ratio: number(),
  wait: string({ format: 'duration' }),
  tls: object({ on: BOOLEAN }),
  refs: list(item, { maxItems: 10 }),
  labels: map(STRING, { maxProperties: 10 }),
}
const NEW_FIELDS = {
  ...FIELDS,
  added: STRING,
  tls: object({ on: BOOLEAN, added: BOOLEAN }),
  refs: list(object({ kind: STRING, port: integer(), added: STRING }), { maxItems: 10 }),
}

const createOldSpec = (...texts: string[]): object =>
  object(FIELDS, { required: ['a', 'mode', 'n', 'm'], ...rules(...texts) })
const createNewSpec = (...texts: string[]): object => ({ ...createOldSpec(...texts), properties: NEW_FIELDS })
const changeRule = (old: string, next: string): [object, object] => [createOldSpec(old), createNewSpec(next)]
const addRule = (rule: string): [object, object] => [createOldSpec(), createNewSpec(rule)]
const createOptionalOldSelfRule = (rule: string): object => ({
  'x-kubernetes-validations': [{ rule, optionalOldSelf: true }],
})

const many = Array.from({ length: 60 }, (_, index) => `f${index}`)
const createExactlyOneSchema = (names: string[]): object =>
  object(
    Object.fromEntries(names.map((name) => [name, BOOLEAN])),
    rules(`[${names.map((name) => `has(self.${name})`)}].filter(x, x).size() == 1`),
  )

const LONG_ENUM = string({ enum: many })
const createLongEnumSpec = (...texts: string[]): object =>
  object({ a: LONG_ENUM }, { required: ['a'], ...rules(...texts) })

const PARENT = object(
  { name: STRING, namespace: STRING, section: STRING, port: integer({ minimum: 1 }) },
  { required: ['name'] },
)
const createParentList = (rule: string): object => list(PARENT, { maxItems: 9, ...rules(rule) })
const compareField = (key: string): string =>
  `(!has(a.${key}) && !has(b.${key}) || has(a.${key}) && has(b.${key}) && a.${key} == b.${key})`
const IS_SAME_PARENT = `a.name == b.name && ${compareField('__namespace__')}`

const sumTerms = Array.from({ length: 16 }, (_, index) => `(size(self.l) > ${index} ? self.l[${index}] : 0)`)
const createSpecWithSum = (limit: number): object =>
  object(
    { l: list(integer(), { maxItems: 16 }), n: integer(rules(`self < ${limit}`)) },
    rules(`!has(self.l) || ${sumTerms.join(' + ')} < 99`),
  )

const createLabelsSchema = (...exceptions: string[]): object => {
  const formatRule = (domain: string, keys: string[]): string =>
    `self.all(k, k in ${JSON.stringify(keys)} || !k.find('^[^/]+').endsWith('${domain}'))`
  const others = many.slice(0, 8).map((domain) =>
    formatRule(
      domain,
      many.slice(0, 5).map((name) => `${domain}/${name}`),
    ),
  )
  return map(STRING, { maxProperties: 9, ...rules(...others, formatRule('last', exceptions)) })
}

function findBreakingChanges(old: object, next: object) {
  const crds = [[widgetCrd(old)], [widgetCrd(next)]] as const
  const finder = new CounterexampleFinder(...crds)
  const findings = diffCrds(...crds).filter(({ severity }) => severity === 'breaking')
  return findings.map((finding) => ({ ...finding, example: finder.findCounterexample(finding) }))
}

const SAFE: [name: string, old: object, next: object][] = [
  ['a new field, at depth', ...addRule('!has(self.tls) || !has(self.tls.added)')],
  ['a new field of every item', ...addRule('!has(self.refs) || self.refs.all(r, !has(r.added))')],
  ['a filter that no item passes', ...addRule('!has(self.refs) || self.refs.filter(r, has(r.added)).size() == 0')],
  ['a new field through optionals', ...addRule("!self.?tls.?added.orValue(false) && self.?added.orValue('') == ''")],
  ['a required field', ...addRule('has(self.a) || has(self.added)')],
  ['an enum', ...addRule("self.mode != 'z' && self.mode.upperAscii() in ['X', 'Y']")],
  ['a bound', ...addRule('self.m > 0 && size(self.a) <= 20')],
  ['a longer list after in', ...changeRule("self.a == 'x'", "self.a in ['y', 'x']")],
  ['the same of a result', ...changeRule("self.a.lowerAscii() in ['x']", "self.a.lowerAscii() in ['x', 'y']")],
  ['a count with a new field', ...addRule('[has(self.b), has(self.added)].filter(x, x).size() <= 1')],
  ['one more of sixty', createExactlyOneSchema(many), createExactlyOneSchema([...many, 'added'])],
  [
    'an equivalent count',
    ...changeRule('has(self.b) != has(self.tls)', '(has(self.tls) ? 1 : 0) + (has(self.b) ? 1 : 0) == 1'),
  ],
  ['a looser comparison', ...changeRule('self.n > 3 && self.n < self.m', 'self.n >= 2 && self.m >= self.n')],
  ['a looser double', ...changeRule('self.ratio < 0.5', 'self.ratio <= 0.5')],
  ['a looser duration', ...changeRule("self.wait >= duration('1m')", "self.wait > duration('1s')")],
  ['a looser pattern', ...changeRule("self.a.matches('^[a-z]+$')", "self.a.matches('^[a-z0-9]*$')")],
  ['an equivalent test for emptiness', ...changeRule("self.a__dash__b != ''", 'size(self.a__dash__b) > 0')],
  ['a looser body', ...changeRule("self.refs.all(r, r.kind == 'x')", "!self.refs.exists(s, !(s.kind in ['x', 'y']))")],
  [
    'the first of all items',
    ...changeRule('size(self.refs) > 0 && self.refs.all(r, r.port > 1)', 'self.refs[0].port > 0'),
  ],
  ['values of a map', ...changeRule("self.labels.all(k, self.labels[k] == 'x')", "self.labels.all(k, v, v != 'y')")],
  [
    'a loop in a loop',
    ...changeRule(
      'self.refs.all(r, self.refs.exists_one(s, r.kind == s.kind))',
      'has(self.added) || self.refs.all(x, self.refs.exists_one(y, y.kind == x.kind))',
    ),
  ],
  [
    'two old rules together',
    createOldSpec('!has(self.b) || has(self.tls)', 'has(self.b)'),
    createNewSpec('has(self.tls)'),
  ],
  [
    'a rule that moves up',
    object({ item: { ...item, ...rules('has(self.port)') } }),
    object({ item }, rules('!has(self.item) || has(self.item.port)')),
  ],
  [
    'a rule that moves down into the items',
    list(item, { maxItems: 10, ...rules('self.all(r, has(r.port))') }),
    list({ ...item, ...rules('has(self.port)') }, { maxItems: 10 }),
  ],
  [
    'oneOf as a rule',
    object({ a: STRING, b: STRING }, { oneOf: [{ required: ['a'] }, { required: ['b'] }] }),
    object({ a: STRING, b: STRING }, rules('has(self.a) != has(self.b)')),
  ],
  [
    'a default that passes',
    object({ n: integer() }, rules('!has(self.n) || self.n > 0')),
    object({ n: integer({ default: 1 }) }, rules('!has(self.n) || self.n > 0')),
  ],
  [
    'a looser body of nested loops',
    createParentList(
      `self.all(a, self.all(b, ${IS_SAME_PARENT} ? has(a.section) == has(b.section) && has(a.port) == has(b.port) : true))`,
    ),
    createParentList(`self.all(a, self.all(b, ${IS_SAME_PARENT} ? has(a.section) == has(b.section) : true))`),
  ],
  [
    'a longer list for a part of a string',
    ...changeRule("self.a.split('@')[0] in ['x']", "self.a.split('@')[0] in ['x', 'y']"),
  ],
  ['a field of an immutable object', ...changeRule('self == oldSelf', '!has(oldSelf.b) || self.b == oldSelf.b')],
  ['all members of a long enum', createLongEnumSpec(), createLongEnumSpec(`self.a in ${JSON.stringify(many)}`)],
  ['a function of a long enum', createLongEnumSpec(), createLongEnumSpec("self.a.startsWith('f')")],
  [
    'the range of int32',
    integer({ format: 'int32' }),
    integer({ format: 'int32', maximum: 2 ** 31 - 1, ...rules('self < 3000000000') }),
  ],
  ['a looser rule below a rule that no proof can evaluate', createSpecWithSum(5), createSpecWithSum(9)],
  [
    'a field that is only named metadata',
    object({ metadata: object({ n: integer(rules('self < 5')) }) }),
    object({ metadata: object({ n: integer(rules('self < 9')) }) }),
  ],
  ['one of many loops over a map', createLabelsSchema('x'), createLabelsSchema('x', 'y')],
  ['a shorter prefix', ...changeRule("self.a.startsWith('a.b/')", "self.a.startsWith('a.') && self.a.contains('/')")],
  [
    'a prefix that a pattern completes',
    string({ maxLength: 20, pattern: '^(http|oci)://', ...rules("self.startsWith('h')") }),
    string({ maxLength: 20, pattern: '^(http|oci)://', ...rules("self.startsWith('http://')") }),
  ],
  ['a looser rule on updates', ...changeRule('self.n > oldSelf.n', 'oldSelf.n <= self.n')],
  ['a new field that is immutable', ...addRule('has(self.added) == has(oldSelf.added)')],
  [
    'an exception for creates',
    integer(createOptionalOldSelfRule('self > 0 && oldSelf.hasValue()')),
    integer(createOptionalOldSelfRule('self > 0 || !oldSelf.hasValue()')),
  ],
]

/** Each case has the expected `spec` of the example and, for an update, of the old object. */
const BROKEN: [name: string, old: object, next: object, spec: unknown, stored?: unknown][] = [
  ['a missing field, which is an error', ...addRule("self.b != 'x' || self.b == 'x'"), { a: 'example' }],
  [
    'three conditions at once',
    ...addRule("!(self.mode == 'y' && self.n > 7 && has(self.tls))"),
    { mode: 'y', n: 8, tls: {} },
  ],
  [
    'one item',
    ...addRule("!has(self.refs) || self.refs.all(r, !has(r.kind) || r.kind != 'x')"),
    { refs: [{ kind: 'x' }] },
  ],
  ['no item', ...changeRule('self.refs.all(r, has(r.port))', 'self.refs.exists(r, has(r.port))'), { refs: [] }],
  ['an opaque function', ...addRule("!self.a.startsWith('kube-')"), { a: 'kube-' }],
  [
    'two equal items',
    list(STRING, { maxItems: 9 }),
    list(STRING, { maxItems: 9, ...rules('self.all(x, self.exists_one(y, x == y))') }),
    ['example', 'example'],
  ],
  [
    'a null, which has does not see',
    object({ a: string({ nullable: true }) }, { required: ['a'] }),
    object({ a: string({ nullable: true }) }, { required: ['a'], ...rules('has(self.a)') }),
    { a: null },
  ],
  [
    'a new field with a default',
    object({ a: STRING }),
    object({ a: STRING, b: string({ default: 'x' }) }, rules('!has(self.b)')),
    {},
  ],
  [
    'two items that differ in one field',
    createParentList(`self.all(a, self.exists_one(b, ${IS_SAME_PARENT} && ${compareField('port')}))`),
    createParentList(`self.all(a, self.exists_one(b, ${IS_SAME_PARENT}))`),
    [{ name: 'example', port: 1 }, { name: 'example' }],
  ],
  [
    'one member of a long enum',
    createLongEnumSpec(),
    createLongEnumSpec(`self.a in ${JSON.stringify(many.toSpliced(7, 1))}`),
    { a: 'f7' },
  ],
  [
    'a string that a format accepts and a function rejects',
    string({ format: 'ipv4', maxLength: 20 }),
    string({ format: 'ipv4', maxLength: 20, ...rules('isIP(self)') }),
    '0192.0.2.1',
  ],
  [
    'a string that a pattern accepts and a function rejects',
    string({ maxLength: 20, ...rules("self.matches('^([01]?[0-9]?[0-9][.]){3}[01]?[0-9]?[0-9]$')") }),
    string({ maxLength: 20, ...rules('isIP(self)') }),
    expect.stringMatching(/0\d/),
  ],
  [
    'a prefix that only an old rule has',
    ...changeRule("self.a.startsWith('http') && self.a.endsWith('.git')", "self.a.startsWith('https:')"),
    { a: 'http.git' },
  ],
  [
    'an item other than the first, which a rule constrains',
    object({ a: STRING, l: list(STRING, { maxItems: 9 }) }, rules('self.l[0] == self.a && self.a.size() < 8')),
    object(
      { a: STRING, l: list({ ...STRING, ...rules('size(self) < 9') }, { maxItems: 9 }) },
      rules('self.l[0] == self.a && self.a.size() < 8'),
    ),
    { l: ['example', expect.any(String)] },
  ],
  ['an immutable field', STRING, { ...STRING, ...rules('self == oldSelf') }, expect.any(String), 'example'],
  ['a number that may only grow', ...addRule('self.n >= oldSelf.n'), { n: expect.any(Number) }, { n: 1 }],
  [
    'an item that is correlated by its key',
    list({ ...item, required: ['kind'] }, { maxItems: 9, ...keyedBy('kind') }),
    list(
      { ...item, required: ['kind'], ...rules('!has(oldSelf.port) || has(self.port)') },
      { maxItems: 9, ...keyedBy('kind') },
    ),
    [{ kind: 'example' }],
    [{ kind: 'example', port: 1 }],
  ],
  [
    'an error that no || absorbs',
    list(object({ n: integer() }, ATOMIC), { maxItems: 3, ...SET }),
    list(object({ n: integer() }, ATOMIC), { maxItems: 3, ...SET, ...rules('self == self || true') }),
    [{}],
  ],
]

describe('a new or changed rule', () => {
  it.each(SAFE)('is proved safe: %s', (_, old, next) => {
    expect(findBreakingChanges(old, next)).toEqual([])
  })

  it.each(BROKEN)('is proved to break: %s', (_, old, next, spec, stored) => {
    const example = { object: { spec }, ...(stored !== undefined && { stored: { spec: stored } }) }
    expect(findBreakingChanges(old, next)).toMatchObject([{ example }])
  })

  it('stays breaking if neither is proved', () => {
    expect(findBreakingChanges(...addRule('self.n % 2 < 2'))).toMatchObject([
      { check: 'rule-added', example: undefined },
    ])
  })

  it('stays breaking if equal objects may differ in the field, because another is nullable', () => {
    const fields = { a: string({ nullable: true }), b: STRING }
    const [old, next] = ['self == oldSelf', 'has(self.b) == has(oldSelf.b)'].map((rule) => object(fields, rules(rule)))
    expect(findBreakingChanges(old!, next!)).toHaveLength(1)
  })

  it.each([
    ['has(self.spec) == has(oldSelf.spec)', { object: { kind: 'Widget' }, stored: { kind: 'Widget' } }],
    ["self.metadata.name != 'default' || has(self.spec)", { object: { metadata: { name: 'default' } } }],
  ])('has an example at the root: %s', (rule, expected) => {
    const schema = object({ spec: object({ a: STRING }) })
    const [old, next] = [schema, { ...schema, ...rules(rule) }].map((root) => [
      parseCrdModel(createWidgetCrd(root as never)),
    ])
    const [finding] = diffCrds(old!, next!)
    expect(new CounterexampleFinder(old!, next!).findCounterexample(finding!)).toMatchObject(expected)
  })

  it('stays breaking if it is always true, but may exceed the cost limit', () => {
    const createSchemaPair = (maxItems: number): [object, object] => [
      list(integer(), { maxItems }),
      list(integer(), { maxItems, ...rules('self.all(x, self.all(y, x <= y || y <= x))') }),
    ]
    expect([100, 800].map((size) => findBreakingChanges(...createSchemaPair(size)).length)).toEqual([0, 1])
  })

  it('is paired with the most similar old rule', () => {
    const [first, second] = ["self.a in ['x', 'y', 'z']", 'self.n > 0 && self.n < self.m && self.m < 9']
    const next = createNewSpec('self.n > 0 && self.n < self.m && self.m < 5', 'has(self.tls)', "self.a in ['x', 'y']")
    expect(
      findBreakingChanges(createOldSpec(first, second), next).map(({ check, oldRule }) => [check, oldRule]),
    ).toEqual([
      ['rule-changed', second],
      ['rule-added', undefined],
      ['rule-changed', first],
    ])
  })
})
