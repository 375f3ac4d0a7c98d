import type { CrdModel } from '@crdkit/schema/internal/model'
import { QUANTITY_PATTERN } from '@crdkit/schema/internal/model'
import { describe, expect, test } from 'vitest'
import {
  createCrdModel,
  createCrdWithSpec,
  integer,
  type Json,
  list,
  map,
  object,
  PRESERVE,
  string,
  strings,
} from '../../../../test/generated/crds.ts'
import { generateTypeScript } from './generate.ts'

const INT_OR_STRING = 'x-kubernetes-int-or-string'
const RULES = 'x-kubernetes-validations'

function generateCode(model: CrdModel): string {
  return generateTypeScript([model])[0]!.text
}

/** Returns the body of the interface `name` in `code`. */
function getInterfaceBody(code: string, name: string): string {
  return new RegExp(`interface ${name} .*\\n([\\s\\S]*?)\\n}`).exec(code)?.[1] ?? ''
}

function stripComments(code: string): string {
  return code.replace(/ *\/\*\*[\s\S]*?\*\/\n/g, '').replace(/^ +/gm, '')
}

/** Returns the JSDoc lines of a field `spec.x` that has `schema`. */
function getFieldCommentLines(schema: Json): string[] {
  const lines = getInterfaceBody(generateCode(createCrdWithSpec({ x: schema })), 'WidgetSpec').split('\n')
  return lines
    .slice(0, -1)
    .map((line) => line.replace(/^ *\/?\*+\/? ?| \*\/$/g, ''))
    .filter(Boolean)
}

test.each<[Json, string]>([
  [integer, 'number'],
  [{ [INT_OR_STRING]: true }, 'IntOrString'],
  [{ [INT_OR_STRING]: true, type: 'string' }, 'IntOrString'],
  [{ [INT_OR_STRING]: true, anyOf: [integer, string] }, 'IntOrString'],
  [{ [INT_OR_STRING]: true, anyOf: [integer, string], pattern: QUANTITY_PATTERN }, 'Quantity'],
  [{ ...string, pattern: QUANTITY_PATTERN }, 'string'],
  [{ ...string, nullable: true }, 'string | null'],
  [{ ...string, enum: ['a', "it's", '\\', 'a'] }, `'a' | "it's" | '\\\\'`],
  [{ ...string, nullable: true, enum: ['a', null] }, "'a' | null"],
  [{ ...string, enum: [1] }, 'never'],
  [{ [INT_OR_STRING]: true, enum: [-1, 'auto'] }, "-1 | 'auto'"],
  [{ [PRESERVE]: true }, 'unknown'],
  [{ [PRESERVE]: true, enum: [true, 0.5] }, 'true | 0.5'],
  [list({ ...integer, nullable: true }), '(number | null)[]'],
  [map(list(string)), '{ [key: string]: string[] }'],
  [{ type: 'object' }, '{ [key: string]: never }'],
  [{ type: 'object', [PRESERVE]: true }, '{ [key: string]: unknown }'],
  [{ type: 'object', additionalProperties: true }, '{ [key: string]: unknown }'],
  [list({ type: 'object' }, { [PRESERVE]: true }), '{ [key: string]: unknown }[]'],
])('%j is %s', (schema, type) => {
  expect(stripComments(getInterfaceBody(generateCode(createCrdWithSpec({ x: schema })), 'WidgetSpec'))).toBe(
    `x?: ${type}`,
  )
})

test.each<[string, Json, string[]]>([
  ['preserved fields', strings('a', { [PRESERVE]: true }), ['a?: string', '[field: string]: unknown']],
  [
    'an embedded resource',
    strings('a', { 'x-kubernetes-embedded-resource': true }),
    ['apiVersion: string', 'kind: string', 'metadata?: ObjectMeta', 'a?: string'],
  ],
  [
    'required fields',
    object({ a: string, b: { ...string, default: '' } }, { required: ['a', 'b'] }),
    ['a: string', 'b?: string'],
  ],
])('an object with %s', (_, schema, members) => {
  expect(
    stripComments(getInterfaceBody(generateCode(createCrdWithSpec({ x: schema })), 'WidgetX')).split('\n'),
  ).toEqual(members)
})

test('declares defaulted variants only for types that contain a default', () => {
  const code = generateCode(
    createCrdWithSpec({ plain: strings('a'), pools: list(object({ size: { ...integer, default: 1 } })) }),
  )
  expect(code.match(/(?<=interface )Defaulted\w+/g)).toEqual([
    'DefaultedWidget',
    'DefaultedWidgetList',
    'DefaultedWidgetSpec',
    'DefaultedWidgetPool',
  ])
  expect(getInterfaceBody(code, 'DefaultedWidgetSpec')).toBe('  pools?: DefaultedWidgetPool[]')
  expect(getInterfaceBody(code, 'DefaultedWidgetPool')).toBe('  size: number')
  expect(generateCode(createCrdWithSpec({ a: string }))).toContain('export type DefaultedWidget = Widget\n')
})

describe('JSDoc', () => {
  test.each<[Json, string[]]>([
    [
      { ...integer, description: 'How many.', default: 3, minimum: 0, exclusiveMinimum: true, maximum: 9 },
      ['How many.', 'Minimum: 0 (exclusive). Maximum: 9.', '@default 3'],
    ],
    [{ ...string, [RULES]: [{ rule: 'self == oldSelf' }] }, ['This field is immutable.']],
    [
      { ...string, [RULES]: [{ rule: "self != 'x'", message: 'not x' }, { rule: "self != ''" }] },
      ['- May be rejected with: not x', "- Rule: `self != ''`"],
    ],
    [list({ ...string, maxLength: 5 }, { maxItems: 2 }), ['Maximum items: 2.', 'Each item: Maximum length: 5.']],
    [strings('a b', { oneOf: [{ required: ['a'] }, { required: ['b'] }] }), ['Set exactly one of `a`, `b`.']],
    [{ ...string, description: 'Deprecated: use y.' }, ['Deprecated: use y.', '@deprecated']],
    [{ ...string, description: 'Replaces the deprecated y.' }, ['Replaces the deprecated y.']],
    [{ ...string, default: '*/5 @daily' }, ['@default "*\\/5 \\u0040daily"']],
    [{ ...string, description: 'a@example.com\u2028@see */' }, ['a@example.com', '&#64;see *\\/']],
  ])('%j', (schema, lines) => {
    expect(getFieldCommentLines(schema)).toEqual(lines)
  })

  test('labels each description of a repeated shape with its fields', () => {
    const createSizeSchema = (text: string) =>
      object({ size: { ...integer, description: text } }, { description: `About ${text}` })
    const code = generateCode(
      createCrdWithSpec({
        cpu: createSizeSchema('Cores.'),
        disk: createSizeSchema('Bytes.'),
        memory: createSizeSchema('Bytes.'),
      }),
    )
    expect(getInterfaceBody(code, 'WidgetCpu')).toContain(
      '* In `cpu`: Cores.\n   *\n   * In `disk`, `memory`: Bytes.\n',
    )
    expect(code).toContain('\n\nexport interface WidgetCpu')
    expect(getInterfaceBody(code, 'WidgetSpec')).toContain('/** About Bytes. */\n  disk?: WidgetCpu')
  })

  test('marks a deprecated version', () => {
    const code = generateCode(
      createCrdWithSpec({}, 'Widget', { version: { deprecated: true, deprecationWarning: 'use v2' } }),
    )
    expect(code).toContain('/** @deprecated use v2 */\nexport interface Widget {')
  })
})

describe('the descriptor', () => {
  test('imports only the formats and CEL that the kind uses', () => {
    expect(generateCode(createCrdWithSpec({ a: string }))).not.toMatch(/@crdkit\/(cel|runtime\/formats)/)
    const code = generateCode(
      createCrdWithSpec({ at: { ...string, format: 'date-time', [RULES]: [{ rule: 'self == oldSelf' }] } }),
    )
    expect(code).toContain("import { datetime } from '@crdkit/runtime/formats'")
    expect(code).toContain("import { ruleEngine } from '@crdkit/cel'")
  })

  test('has the traits that a client is typed by', () => {
    const createMapList = (key: Json) => {
      const item = object({ name: string, protocol: key }, { required: ['name', 'protocol'] })
      return list(item, { 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': ['name', 'protocol'] })
    }
    const fields = { ports: createMapList({ ...string, default: 'TCP' }), zones: map(createMapList(string)) }
    const code = generateCode(
      createCrdWithSpec(fields, 'Widget', { scope: 'Cluster', version: { subresources: { status: {} } } }),
    )
    expect(code.replace(/\s+/g, ' ')).toContain(
      "scope: 'Cluster' listKind: 'WidgetList' status: true scale: false listKeys: " +
        "| 'spec.ports[].name' | 'spec.zones.*[].name' | 'spec.zones.*[].protocol' }",
    )
  })

  test('a new field changes no other line', () => {
    const fields = { a: string, b: string, pool: strings('c d') }
    const after = generateCode(createCrdWithSpec({ ...fields, added: object({ size: integer }) })).split('\n')
    const before = generateCode(createCrdWithSpec(fields)).split('\n')
    expect(before.filter((line) => !after.includes(line))).toEqual([])
  })
})

test('file names differ by more than case, and do not collide with index.ts', () => {
  const crds = ['Index', 'Foo', 'FOO', 'my-kind'].map((kind, index) => {
    return createCrdModel(kind, object({ spec: strings('a') }), {
      names: { plural: `p${index}`, singular: `s${index}` },
    })
  })
  expect(generateTypeScript(crds).map(({ path }) => path.replace('example.com/v1/', ''))).toEqual([
    'FOO.ts',
    'Foo_.ts',
    'Index_.ts',
    'my-kind.ts',
    '_shared.ts',
    'index.ts',
  ])
})

test.each([
  [undefined, '.js'],
  ['js', '.js'],
  ['ts', '.ts'],
  ['none', ''],
] as const)('with importExtension %s, relative imports end in "%s"', (importExtension, suffix) => {
  const crds = ['Gadget', 'Widget'].map((kind) =>
    createCrdWithSpec({ [kind]: string, owner: strings('name team') }, kind),
  )
  const code = generateTypeScript(crds, { importExtension }).map(({ text }) => text)
  expect(new Set(code.join('').match(/(?<=from ')\.[^']*/g))).toEqual(
    new Set(['./_shared', './Gadget', './Widget'].map((path) => path + suffix)),
  )
})

describe('schema constants', () => {
  const getConstantNames = (code: string): string[] => code.match(/(?<=^const )\w+/gm) ?? []
  const fields = { task: strings('id message', { title: 'Task' }), undo: strings('id message', { title: 'UndoTask' }) }

  test('are named after their type, also where two types have one schema', () => {
    expect(getConstantNames(generateCode(createCrdWithSpec(fields)))).toEqual([
      'stringSchema',
      'taskSchema',
      'widgetSpecSchema',
      'widgetSchema',
    ])
  })

  test.each<[string, Json]>([
    ['a scalar', integer],
    ['a known type', fields.task],
    ['a known type with a default', { ...fields.task, default: {} }],
    ['a new type with a known schema', { ...fields.task, title: 'AnotherTask' }],
  ])('keep their lines when %s is added as a field', (_, added) => {
    const getConstantLines = (extraFields: Json): string[] =>
      /^const [\s\S]*?^const widgetSchema/m
        .exec(generateCode(createCrdWithSpec({ ...fields, ...extraFields })))![0]
        .split('\n')
    expect(getConstantLines({ added })).toEqual(expect.arrayContaining(getConstantLines({})))
  })
})
