import { CounterexampleFinder, diffCrds } from '@crdkit/diff/internal'
import type { JsonValue } from '@crdkit/runtime'
import { KUBERNETES_VERSIONS, type KubernetesVersion } from '@crdkit/runtime/internal'
import { describe, expect, it } from 'vitest'
import {
  ATOMIC,
  acceptsCreate,
  createWidget,
  EMBEDDED,
  INT_OR_STRING,
  integer,
  keyedBy,
  list,
  map,
  number,
  object,
  PRESERVE,
  rules,
  SET,
  string,
  widgetCrd,
} from './support/crds.ts'

/** Returns the findings for two schemas of `spec`, each as its check and path. */
function diffSpecs(old: object, next: object): { severity: string; text: string }[] {
  return diffCrds([widgetCrd(old)], [widgetCrd(next)]).map(({ severity, check, path }) => ({
    severity,
    text: `${check} ${path}`,
  }))
}

const a = string()
const defaulted = string({ default: 'x' })
const either = { oneOf: [{ required: ['a'] }, { required: ['b'] }] }
const createPairSchema = (keywords: object = {}): object => object({ a, b: a }, keywords)
const createPortSchema = (name: object, keywords: object = {}): object =>
  object({ name, port: integer() }, { required: ['port'], ...keywords })
const nullInDefault = { default: { a: null }, enum: [{ a: null }], required: ['a'] }
const swapped = rules('size(self) != 2 || self == [self[1], self[0]]')

/** Each case has a `spec` that the old schema accepts and the new schema rejects. */
const REJECTING: [name: string, old: object, next: object, finding: string, counterexample: JsonValue][] = [
  ['a removed field', createPairSchema(), object({ a }), 'field-removed spec.b', { b: '' }],
  ['a field with an odd name', object({ 'x.y': a, a }), object({ a }), 'field-removed spec["x.y"]', { 'x.y': '' }],
  ['a type', list(map(a)), list(map(integer())), 'type-changed spec[*].*', [{ k: '' }]],
  ['a narrower number', number(), integer(), 'type-changed spec', 0.5],
  ['a narrower int-or-string', INT_OR_STRING, integer(), 'type-changed spec', '1'],
  ['a required field', createPairSchema(), createPairSchema({ required: ['a'] }), 'required-added spec.a', {}],
  ['a new required field', object({ a }), createPairSchema({ required: ['b'] }), 'required-added spec.b', {}],
  ['a new enum', a, string({ enum: ['x'] }), 'enum-narrowed spec', 'y'],
  ['a smaller enum', string({ enum: ['x', 'y'] }), string({ enum: ['x'] }), 'enum-narrowed spec', 'y'],
  ['null items', list(string({ nullable: true })), list(a), 'null-refused spec[*]', [null]],
  ['null items that lose their default', list(defaulted), list(a), 'null-refused spec[*]', [null]],
  [
    'a null that now reaches an enum',
    string({ enum: ['x'] }),
    string({ enum: ['x'], nullable: true }),
    'null-refused spec',
    null,
  ],
  ['a new pattern', a, string({ pattern: '^a' }), 'pattern-changed spec', 'b'],
  ['a stricter pattern', string({ pattern: '^[a-z]*$' }), string({ pattern: '^[a-z]+$' }), 'pattern-changed spec', ''],
  ['a format', a, string({ format: 'date' }), 'format-changed spec', 'x'],
  ['another format', string({ format: 'uuid' }), string({ format: 'uuid4' }), 'format-changed spec', '0'.repeat(32)],
  [
    'a format that loses its type',
    integer({ format: 'byte' }),
    { ...PRESERVE, format: 'byte' },
    'format-changed spec',
    1,
  ],
  [
    'a null in a default, which is not dropped',
    object({ b: object({ a: PRESERVE }, nullInDefault) }),
    object({ b: object({ a: { ...PRESERVE, default: 1 } }, nullInDefault) }),
    'default-invalid spec.b',
    {},
  ],
  ['minimum', integer({ minimum: 1 }), integer({ minimum: 2 }), 'bound-tightened spec', 1],
  ['maximum', number(), number({ maximum: 2 }), 'bound-tightened spec', 2.5],
  [
    'exclusiveMinimum',
    number({ minimum: 1 }),
    number({ minimum: 1, exclusiveMinimum: true }),
    'bound-tightened spec',
    1,
  ],
  [
    'exclusiveMaximum',
    integer({ maximum: 1 }),
    integer({ maximum: 1, exclusiveMaximum: true }),
    'bound-tightened spec',
    1,
  ],
  [
    'a bound that is truncated for integers',
    number({ minimum: 1.5 }),
    number({ minimum: 1.25, exclusiveMinimum: true }),
    'bound-tightened spec',
    1,
  ],
  ['a maximum beyond int64', integer({ maximum: 9 }), integer({ maximum: 2 ** 63 }), 'bound-tightened spec', 1],
  ['multipleOf', integer({ multipleOf: 2 }), integer({ multipleOf: 4 }), 'bound-tightened spec', 2],
  ['a fractional multipleOf', number({ multipleOf: 1 }), number({ multipleOf: 0.5 }), 'bound-tightened spec', 1],
  ['a negative multipleOf', integer({ multipleOf: 4 }), integer({ multipleOf: -2 }), 'bound-tightened spec', 4],
  ['minLength', a, string({ minLength: 1 }), 'bound-tightened spec', ''],
  ['maxLength', string({ maxLength: 2 }), string({ maxLength: 1 }), 'bound-tightened spec', 'ab'],
  ['minItems', list(a), list(a, { minItems: 1 }), 'bound-tightened spec', []],
  ['maxItems', list(a), list(a, { maxItems: 0 }), 'bound-tightened spec', ['']],
  ['minProperties', map(a), map(a, { minProperties: 1 }), 'bound-tightened spec', {}],
  ['maxProperties', map(a), map(a, { maxProperties: 0 }), 'bound-tightened spec', { k: '' }],
  ['a set', list(a), list(a, SET), 'list-type-tightened spec', ['', '']],
  [
    'fewer list keys',
    list(createPortSchema(defaulted), keyedBy('port', 'name')),
    list(createPortSchema(defaulted), keyedBy('port')),
    'list-type-tightened spec',
    [{ port: 1 }, { port: 1, name: '' }],
  ],
  ['pruning', createPairSchema(PRESERVE), createPairSchema(), 'unknown-fields-pruned spec', { c: 1 }],
  ['a map that becomes an object', map(a), createPairSchema(), 'unknown-fields-pruned spec', { c: '' }],
  ['emptied values', object({}, PRESERVE), map(true as never), 'unknown-fields-pruned spec.*', { c: { d: 1 } }],
  [
    'declaring a preserved field',
    object({ a }, PRESERVE),
    createPairSchema(PRESERVE),
    'field-declared spec.b',
    { b: 1 },
  ],
  ['a new rule', integer(), integer(rules('self > 0')), 'rule-added spec', 0],
  ['a changed rule', integer(rules('self > 0')), integer(rules('self > 1')), 'rule-changed spec', 1],
  ['a new oneOf', createPairSchema(), createPairSchema(either), 'combinator-tightened spec', {}],
  [
    'anyOf as oneOf',
    createPairSchema({ anyOf: either.oneOf }),
    createPairSchema(either),
    'combinator-tightened spec',
    { a: '', b: '' },
  ],
  [
    'loosening under not',
    string({ not: { maxLength: 1 } }),
    string({ not: { maxLength: 2 } }),
    'combinator-tightened spec',
    'ab',
  ],
  [
    'loosening under oneOf',
    integer({ oneOf: [{ maximum: 1 }, { minimum: 3 }] }),
    integer({ oneOf: [{ maximum: 3 }, { minimum: 3 }] }),
    'combinator-tightened spec',
    3,
  ],
  [
    'a default against a rule',
    createPairSchema(rules('!has(self.a)')),
    object({ a: defaulted, b: a }, rules('!has(self.a)')),
    'value-trips-check spec',
    {},
  ],
  [
    'a default against a distant rule',
    list(createPairSchema(), { maxItems: 9, ...rules('self.all(x, !has(x.a))') }),
    list(object({ a: defaulted, b: a }), { maxItems: 9, ...rules('self.all(x, !has(x.a))') }),
    'value-trips-check spec',
    [{}],
  ],
  [
    'a default against oneOf',
    createPairSchema(either),
    object({ a: defaulted, b: a }, either),
    'value-trips-check spec',
    { b: '' },
  ],
  [
    'a default against a count',
    object({ a }, { maxProperties: 1 }),
    object({ a, b: defaulted }, { maxProperties: 1 }),
    'value-trips-check spec',
    { a: '' },
  ],
  [
    'a default against an enum',
    createPairSchema({ enum: [{}] }),
    object({ a: defaulted, b: a }, { enum: [{}] }),
    'value-trips-check spec',
    {},
  ],
  [
    'a default against a set',
    list(createPairSchema(ATOMIC), SET),
    list(object({ a: defaulted, b: a }, ATOMIC), SET),
    'value-trips-check spec',
    [{}, { a: 'x' }],
  ],
  [
    'a default of a list key',
    list(createPortSchema(defaulted), keyedBy('name')),
    list(createPortSchema(string({ default: 'y' })), keyedBy('name')),
    'value-trips-check spec',
    [{ port: 1 }, { port: 2, name: 'y' }],
  ],
  [
    'a required field that loses its default',
    object({ a: defaulted }, { required: ['a'] }),
    object({ a }, { required: ['a'] }),
    'value-trips-check spec',
    {},
  ],
  [
    'a default that its nested defaults invalidate',
    object({ a }),
    object({ a, b: object({ c: defaulted }, { default: {}, maxProperties: 0 }) }),
    'default-invalid spec.b',
    {},
  ],
  [
    'a kept null against a count',
    map(a, { maxProperties: 0 }),
    map(string({ nullable: true }), { maxProperties: 0 }),
    'value-trips-check spec',
    { k: null },
  ],
  [
    'a format that changes the CEL type',
    string({ format: 'duration', ...rules('type(self) != string') }),
    string(rules('type(self) != string')),
    'value-trips-check spec',
    '1h',
  ],
  [
    'a list type that changes equality',
    list(integer(), { ...SET, ...swapped }),
    list(integer(), swapped),
    'value-trips-check spec',
    [1, 2],
  ],
  [
    'a null that stays but that a rule can no longer read',
    object({ a: list({ ...PRESERVE, nullable: true }) }, rules('self == self')),
    object({ a: list(PRESERVE) }, rules('self == self')),
    'value-trips-check spec',
    { a: [null] },
  ],
]

/** These break stored objects or updates, so no create is a counterexample. */
const UPDATE_BREAKING: [name: string, old: object, next: object, finding: string][] = [
  ['immutability', a, string(rules('self == oldSelf')), 'immutable spec'],
  ['immutability, the other way round', a, string(rules('oldSelf==self')), 'immutable spec'],
  ['a rule on updates', integer(), integer(rules('self >= oldSelf')), 'rule-added spec'],
  ['a null that is no longer stored', string({ nullable: true }), a, 'null-refused spec'],
  [
    'another default for an immutable field',
    string({ default: 'x', ...rules('self == oldSelf') }),
    string({ default: 'y', ...rules('self == oldSelf') }),
    'value-trips-check spec',
  ],
]

const WARNING: [name: string, old: object, next: object, finding: string][] = [
  ['a field no longer required', createPairSchema({ required: ['a'] }), createPairSchema(), 'required-removed spec.a'],
  ['a new enum value', string({ enum: ['x'] }), string({ enum: ['x', 'y'] }), 'enum-widened spec'],
  ['an enum that is removed', string({ enum: ['x'] }), a, 'enum-widened spec'],
  ['a wider type', integer(), INT_OR_STRING, 'type-widened spec'],
  ['nullable', a, string({ nullable: true }), 'nullable-added spec'],
  ['a new default', a, defaulted, 'default-changed spec'],
  ['another default', defaulted, string({ default: 'y' }), 'default-changed spec'],
  [
    'a default that no rule reads',
    createPairSchema(rules("self.b != ''")),
    object({ a: defaulted, b: a }, rules("self.b != ''")),
    'default-changed spec.a',
  ],
  [
    'a default that helps anyOf',
    createPairSchema({ anyOf: either.oneOf }),
    object({ a: defaulted, b: a }, { anyOf: either.oneOf }),
    'default-changed spec.a',
  ],
  ['a field that is only preserved', createPairSchema(), object({ a }, PRESERVE), 'field-undeclared spec.b'],
  ['a set that becomes atomic', list(a, SET), list(a), 'merge-changed spec'],
  ['a map type', map(a), map(a, ATOMIC), 'merge-changed spec'],
  ['a format that checks nothing', string(), string({ format: 'color' }), 'other spec'],
  [
    'int32 within its bounds',
    integer({ minimum: 0, maximum: 9 }),
    integer({ minimum: 0, maximum: 9, format: 'int32' }),
    'other spec',
  ],
]

const COMPATIBLE: [name: string, old: object, next: object][] = [
  ['rewording', string({ description: 'A', title: 'A', example: 'a' }), string({ description: 'B' })],
  [
    'reordering',
    object({ a: string({ enum: ['x', 'y'] }), b: a }, { required: ['a', 'b'], ...either, ...rules('1 < 2', '2 < 3') }),
    object(
      { b: a, a: string({ enum: ['y', 'x'] }) },
      { required: ['b', 'a'], oneOf: either.oneOf.toReversed(), ...rules('2 < 3', '1 < 2') },
    ),
  ],
  [
    'the layout and message of a rule',
    string(rules("self!='a'")),
    string({ 'x-kubernetes-validations': [{ rule: '( self != "a" )', message: 'not a' }] }),
  ],
  ['a looser rule', integer(rules('self > 0 && self < 9')), integer(rules('self > 0 || self == -1'))],
  ['a rule that only a new field can fail', object({ a }), createPairSchema(rules('!(has(self.a) && has(self.b))'))],
  [
    'a required field in a new optional object',
    object({ a }),
    object({ a, b: createPairSchema({ required: ['a'], ...rules("self.a != ''") }) }),
  ],
  ['a new required field with a default', object({ a }), object({ a, b: defaulted }, { required: ['b'] })],
  [
    'a new default in an immutable object',
    object({ a }, rules('self == oldSelf')),
    object({ a, b: defaulted }, rules('self == oldSelf')),
  ],
  ['looser bounds', string({ minLength: 2, maxLength: 3, format: 'uuid4' }), string({ minLength: 1, format: 'uuid' })],
  ['a looser pattern', string({ pattern: '^[a-z]+$' }), string({ pattern: '^[a-z][-a-z0-9]*$' })],
  ['a length that the pattern implied', string({ pattern: '^a{1,3}$' }), string({ minLength: 1, maxLength: 3 })],
  ['limits that every member meets', string({ enum: ['x'] }), string({ enum: ['x'], maxLength: 1, pattern: 'x' })],
  ['a factor that nothing meets, unchanged', integer({ multipleOf: 0 }), integer({ multipleOf: 0 })],
  ['a divisor', integer({ multipleOf: 4 }), integer({ multipleOf: 2 })],
  ['the same integers', integer({ minimum: 0, exclusiveMinimum: true }), integer({ minimum: 1 })],
  [
    'making implied keywords explicit',
    list(map(INT_OR_STRING)),
    list(map({ ...INT_OR_STRING, anyOf: [integer(), a] }, { 'x-kubernetes-map-type': 'granular' }), {
      minItems: 0,
      'x-kubernetes-list-type': 'atomic',
    }),
  ],
  [
    'declaring the fields of a resource',
    object({ a }, EMBEDDED),
    object({ a, kind: a, metadata: object({ labels: map(a) }) }, EMBEDDED),
  ],
  ['preserving unknown fields', createPairSchema(), createPairSchema(PRESERVE)],
  ['an object that becomes a map', createPairSchema(), map(a)],
  ['tightening under not', string({ not: { maxLength: 2 } }), string({ not: { maxLength: 1 } })],
  [
    'loosening under anyOf',
    integer({ anyOf: [{ maximum: 1 }, { minimum: 5 }] }),
    integer({ anyOf: [{ minimum: 4 }, { maximum: 2 }] }),
  ],
  ['oneOf as anyOf', createPairSchema(either), createPairSchema({ anyOf: either.oneOf })],
  [
    'a oneOf branch for a new field',
    createPairSchema(either),
    object({ a, b: a, c: a }, { oneOf: [...either.oneOf, { required: ['c'] }] }),
  ],
  ['a keyword that moves into allOf', string({ maxLength: 1 }), string({ allOf: [{ maxLength: 1 }] })],
]

const findBreakingChanges = (old: object, next: object): string[] =>
  diffSpecs(old, next).flatMap(({ severity, text }) => (severity === 'breaking' ? text : []))

describe('a change of schema', () => {
  it.each(REJECTING)('rejects objects: %s', (_, old, next, finding, counterexample) => {
    expect([old, next].map((spec) => acceptsCreate(widgetCrd(spec), createWidget(counterexample)))).toEqual([
      true,
      false,
    ])
    expect(findBreakingChanges(old, next)).toEqual([finding])
  })

  it.each(REJECTING)('has an example, and affects the counterexample: %s', (_, old, next, __, counterexample) => {
    const crds = [widgetCrd(old), widgetCrd(next)] as const
    const finding = diffCrds([crds[0]], [crds[1]]).find(({ severity }) => severity === 'breaking')!
    const finder = new CounterexampleFinder([crds[0]], [crds[1]])
    const example = finder.findCounterexample(finding)?.object
    expect(crds.map((crd) => acceptsCreate(crd, example))).toEqual([true, false])
    expect(finder.affectsObject(finding, createWidget(counterexample))).toBe(true)
  })

  it.each(UPDATE_BREAKING)('breaks updates or stored objects: %s', (_, old, next, finding) => {
    expect(findBreakingChanges(old, next)).toEqual([finding])
  })

  it.each(WARNING)('only affects readers: %s', (_, old, next, text) => {
    expect(diffSpecs(old, next)).toEqual([{ severity: 'warning', text }])
  })

  it.each(COMPATIBLE)('breaks nothing: %s', (_, old, next) => {
    expect(diffSpecs(old, next)).toEqual([])
  })

  it('names a string that a changed pattern rejects', () => {
    const [old, next] = ['^[a-z-]+$', '^[a-z]([a-z-]*[a-z])?$'].map((pattern) => widgetCrd(string({ pattern })))
    expect(diffCrds([old!], [next!])[0]?.message).toMatch(/which rejects "-"$/)
  })
})

describe('a change that only newer servers enforce', () => {
  it.each<[string, object, object, KubernetesVersion]>([
    ['int32', integer({ format: 'int64' }), integer({ format: 'int32' }), '1.36'],
    [
      'int32 with a large enum member',
      integer({ enum: [1, 2 ** 31] }),
      integer({ enum: [1, 2 ** 31], format: 'int32' }),
      '1.36',
    ],
    ['float', { type: 'number' }, { type: 'number', format: 'float' }, '1.36'],
    [
      'a looser maximum beyond int32',
      integer({ format: 'int32', maximum: 9 }),
      integer({ format: 'int32', maximum: 2 ** 32 }),
      '1.36',
    ],
    ['a looser, fractional minimum', integer({ minimum: 2 }), integer({ minimum: 1.5 }), '1.36'],
    ['k8s-short-name', string(), string({ format: 'k8s-short-name' }), '1.35'],
  ])('is breaking from its first version on: %s', (_, old, next, since) => {
    const crds = [[widgetCrd(old)], [widgetCrd(next)]] as const
    const findBreaking = (version: KubernetesVersion) =>
      diffCrds(...crds, version).find(({ severity }) => severity === 'breaking')
    expect(KUBERNETES_VERSIONS.filter(findBreaking)).toEqual(KUBERNETES_VERSIONS.filter((version) => version >= since))
    expect(new CounterexampleFinder(...crds, since).findCounterexample(findBreaking(since)!)).toBeDefined()
  })
})
