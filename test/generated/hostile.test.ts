// Names and text that break other generators.
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { readFiles } from '../support/files.ts'
import { createGeneratedProject, getCompileErrors, importGeneratedModule, ROOT } from './compiler.ts'
import { createCrdModel, createCrdWithSpec, integer, list, map, object, string, strings } from './crds.ts'

// The compiler that editors embed, used here to parse JSDoc.
const { ts } = createRequire(join(ROOT, 'packages/crdkit/package.json'))('ts-morph')

const KINDS =
  `Array Record Object Promise Symbol Function Index Kind Client Connection CrdkitConnection ClientOptions AdmitResult
  ObjectMeta ListMeta Quantity IntOrString SchemaNode Pattern Schema Defaulted Widget WIDGET widget wid-get WidgetSpec
  WidgetStatus WidgetKind WidgetList WidgetPool DefaultedWidget DefaultedWidgetSpec class isKind Nul`.split(/\s+/)

const KEYS = [
  '__proto__',
  'constructor',
  'toString',
  'valueOf',
  'new',
  'default',
  '',
  ' ',
  '0',
  '1e3',
  'a.b',
  'a-b',
  'a_b',
]
  .concat([
    'aB',
    'AB',
    '名前',
    '名字',
    '😀',
    "it's",
    '"',
    '\\',
    '*/',
    '\n',
    '\u2028',
    'program',
    'properties',
    'schema',
  ])
  .sort()

const TEXTS = [
  '*/ export const leaked = 1 /*',
  '**/*.log, and a last star *',
  '/ starts with a slash',
  '@deprecated',
  'one\r@ts-ignore\u2028@internal\u0085 * @param x',
  'see {@link Other} or {@inheritDoc}, ` @example `` @1 *@x',
  'a@internal, #__PURE__, @jsxImportSource evil',
  `${'word '.repeat(22)}@returns after a wrap`,
  '\0\u001b[31m\u202e\ud800 \\u002a/ ',
  '\'"`\\ $' + '{x}',
]

describe.each(['nodenext', 'bundler'] as const)('with %s resolution', (resolution) => {
  test('kinds named as built-ins, imports and each other compile', async () => {
    const crds = KINDS.map((kind, index) => {
      const fields = {
        pool: object({ size: { ...integer, default: index } }),
        shared: list(object({ tags: map(string), port: { 'x-kubernetes-int-or-string': true, default: 1 } })),
        default: { ...string, pattern: `^${index}`, format: 'date' },
      }
      return createCrdWithSpec(fields, kind, {
        names: { plural: `p${index}`, singular: `s${index}`, listKind: `L${index}` },
      })
    })
    const directory = createGeneratedProject(crds)
    expect(getCompileErrors(directory, resolution)).toEqual([])

    const exports = await importGeneratedModule(directory)
    const kinds = Object.values<any>(exports).flatMap(({ kind }) => kind ?? [])
    expect(kinds.sort()).toEqual(KINDS.toSorted())
    expect(exports.isKind({ apiVersion: 'example.com/v1', kind: 'Kind', metadata: {} })).toBe(true)
    const types = Object.values(readFiles(directory)).flatMap(
      (text) => text.match(/(?<=^export interface )\w+/gm) ?? [],
    )
    expect(new Set(types).size).toBe(types.length)
  })
})

test('any key keeps its spelling, its own type and its default', async () => {
  const fields = KEYS.map((key, index) => [
    key,
    object({ [`f${index}`]: { ...integer, default: index } }, { default: {} }),
  ])
  const uses = KEYS.map((key, index) => `export const v${index}: number = spec[${JSON.stringify(key)}].f${index}`)
  const directory = createGeneratedProject([createCrdWithSpec(Object.fromEntries(fields))], {
    'use.ts': `import type { DefaultedWidgetSpec, WidgetSpec } from './example.com/v1/index.js'
      export const empty: WidgetSpec = {}
      declare const spec: DefaultedWidgetSpec
      ${uses.join('\n')}`,
  })
  expect(getCompileErrors(directory)).toEqual([])

  const { defaultWidget } = await importGeneratedModule(directory)
  const { spec } = defaultWidget({ apiVersion: 'example.com/v1', kind: 'Widget', metadata: {}, spec: {} })
  expect(new Map(Object.entries(spec))).toEqual(new Map(KEYS.map((key, index) => [key, { [`f${index}`]: index }])))
})

test("a CRD's text ends no comment or string, and becomes no tag", async () => {
  const fields = TEXTS.map((text, index) => {
    const message = text.replace(/[\r\n]/g, ' ')
    const rules = { 'x-kubernetes-validations': [{ rule: 'self == self', message }] }
    return [`f${index}`, { ...string, description: text, title: text, default: text, enum: [text], ...rules }]
  })
  const nested = TEXTS.map((text, index) => [`o${index}`, strings(`a${index}`, { description: text, title: text })])
  const spec = object(Object.fromEntries([...fields, ...nested, ['glob', { ...string, pattern: '^a*/ @b`$' }]]))
  const additionalPrinterColumns = [{ name: 'A', type: 'string', jsonPath: '.a', description: TEXTS.join() }]
  const version = { deprecated: true, deprecationWarning: '*/ @see x', additionalPrinterColumns }
  const directory = createGeneratedProject([
    createCrdModel('Widget', object({ spec }, { description: TEXTS.join('\n') }), { version }),
  ])
  expect(getCompileErrors(directory)).toEqual([])

  const code = readFiles(directory)['example.com/v1/Widget.ts']!
  const tags = getJsDocTags(code)
  expect(new Set(tags.map(({ name }) => name))).toEqual(new Set(['default', 'deprecated']))
  expect(tags.filter(({ name }) => name === 'default')).toHaveLength(TEXTS.length)
  expect(code.match(/\/\*\*[\s\S]*?\*\//g)!.join()).not.toMatch(/@(internal|ts-|jsx)|#__|\{@link Other/)
  expect(code.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u2028\u202e]/u)

  const exports = await importGeneratedModule(directory)
  expect(exports).not.toHaveProperty('leaked')
  const { spec: defaulted } = exports.defaultWidget({ metadata: {}, spec: {} })
  const expected = TEXTS.map((text, index) => [`f${index}`, text.replace('\ud800', '\ufffd')])
  expect(defaulted).toEqual(Object.fromEntries(expected))
})

function getJsDocTags(code: string): { name: string }[] {
  const tags: { name: string }[] = []
  const visit = (node: any): void => {
    for (const comment of node.jsDoc ?? []) for (const tag of comment.tags ?? []) tags.push({ name: tag.tagName.text })
    ts.forEachChild(node, visit)
  }
  visit(ts.createSourceFile('code.ts', code, ts.ScriptTarget.Latest))
  return tags
}
