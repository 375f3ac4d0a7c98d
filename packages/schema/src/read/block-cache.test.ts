import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { InputError, readDocuments, readSource, YamlBlockCache } from './index.ts'

const indentLines = (text: string, width = 2): string => text.replace(/^(?=.)/gm, ' '.repeat(width))
const formatField = (name: string, body: string): string => `${name}:\n${indentLines(body)}`

const DESCRIPTION = `description: ${'Long enough to be looked up by its opening. '.repeat(3).trim()}\n`
const BLOCK = formatField('properties', formatField('name', `${DESCRIPTION}type: string\n`))

/** Returns the values of `text`, or its errors with their locations, as JSON. */
function readAsJson(text: string, blockCache?: YamlBlockCache): string {
  try {
    return JSON.stringify(readSource('a.yaml', text, blockCache).map(({ value }) => value))
  } catch (error) {
    if (error instanceof InputError) return JSON.stringify(error.problems)
    throw error
  }
}

it.each([
  ['LF', '\n'],
  ['CRLF', '\r\n'],
])('parses a block once for all documents and files, with %s', (_, lineBreak) => {
  const text = (formatField('a', BLOCK) + formatField('b', BLOCK)).replaceAll('\n', lineBreak)
  const blockCache = new YamlBlockCache()
  const [first, second] = ['1.yaml', '2.yaml'].map((file) => readSource(file, text, blockCache)[0]!.value as any)
  expect(first.a.properties.name.type).toBe('string')
  expect(first.b.properties).toBe(first.a.properties)
  expect(second.b.properties).toBe(first.a.properties)
})

it('shares no objects in the result of readDocuments, which callers may mutate', () => {
  const [{ a, b }] = readDocuments(`apiVersion: v1\nkind: A\n${formatField('a', BLOCK)}${formatField('b', BLOCK)}`) as [
    any,
  ]
  expect(a.properties).toEqual(b.properties)
  expect(a.properties).not.toBe(b.properties)
})

it.each([
  ['inside a description', `a: |\n${indentLines(BLOCK)}`],
  ['inside quotes', `a: "x\n${indentLines(BLOCK)}  "\n`],
  ['inside braces', `a: {\n${indentLines(BLOCK)}  }\n`],
  ['that continues', `${formatField('a', BLOCK)}    more: 1\n`],
  ['that continues after a comment', `${formatField('a', BLOCK)}# note\n    more: 1\n`],
  ['that is not below its key', formatField('a', BLOCK).replace('  properties', '    properties')],
  ['that redefines an anchor', `x: &k 1\n${formatField('a', `${BLOCK}  x: &k 2\n`)}z: *k\n`],
  ['with quotes that are closed outside it', `${formatField('a', `${BLOCK}  x: "1\n`)}z: 2"\n`],
  ['that keeps its last line breaks', `${formatField('a', `${BLOCK}  x: |+\n    text\n\n\n`)}z: 1\n`],
])('parses text that resembles a cached block as without a cache: a block %s', (_, text) => {
  const file = `${formatField('known', BLOCK)}---\n${text}`
  expect(readAsJson(file, new YamlBlockCache())).toBe(readAsJson(file))
})

it('does not match a cached block against the prefix of a longer one', () => {
  const known = formatField('a', `${BLOCK}  x: |\n    text\n`)
  const [, longer] = readSource('a.yaml', `${known}---\n${known}      # more\n`, new YamlBlockCache())
  expect(longer!.value).toMatchObject({ a: { properties: { x: 'text\n# more\n' } } })
})

const LINES = [
  ...['a: 1', 'b: 1.5', 'c: null', 'd:', '- e', '-', '- properties:', 'properties:', 'properties: {}', 'text', ''],
  ...['f: |', 'g: |+', 'h: >-', '# note', ' ', 'i: "open', 'shut"', "j: 'open", "shut'", 'k: {', '}', 'l: [', ']', ','],
  ...['m: &x 1', 'n: *x', '&x', '<<: {o: 1}', '? p', ': q', '!!map', '...', '---', 'r: 1\rs: 2', '\tt: 1', 'u: .inf'],
]

const { schema } = fc.letrec<{ schema: string }>((tie) => ({
  schema: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(DESCRIPTION, BLOCK, 'type: string\n'),
    fc.array(tie('schema'), { minLength: 1, maxLength: 3 }).map((fields) => {
      return formatField('properties', fields.map((body, index) => formatField(`f${index}`, body)).join(''))
    }),
  ),
}))

const edit = fc.tuple(fc.nat(), fc.integer({ min: -4, max: 4 }), fc.constantFrom(...LINES))

/** Returns `text` with the lines of `edits` inserted, each indented relative to the line that follows it. */
function applyEdits(text: string, edits: [number, number, string][]): string {
  const lines = text.split('\n')
  for (const [position, shift, line] of edits) {
    const lineIndex = position % lines.length
    lines.splice(lineIndex, 0, ' '.repeat(Math.max(lines[lineIndex]!.search(/\S/) + shift, 0)) + line)
  }
  return lines.join('\n')
}

it('returns the same result as without a cache, also for invalid documents', async () => {
  const property = fc.property(schema, fc.array(edit, { maxLength: 3 }), fc.boolean(), (body, edits, isCrlf) => {
    const clean = formatField('a', body) + formatField('b', body)
    const blockCache = new YamlBlockCache()
    for (const text of [clean, applyEdits(clean, edits), applyEdits(clean, edits.slice(1)), clean.trimEnd()]) {
      const saved = isCrlf ? text.replaceAll('\n', '\r\n') : text
      expect(readAsJson(saved, blockCache)).toBe(readAsJson(saved))
    }
  })
  await fc.assert(property, {
    seed: Number(process.env.CRDKIT_SEED ?? 1),
    numRuns: Number(process.env.CRDKIT_RUNS ?? 20) * 100,
  })
})
