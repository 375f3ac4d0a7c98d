// Compares the cursor, which is found without a parser, with the parser's positions.
import { getValueAtPath, isObject, type Path } from '@crdkit/runtime/internal'
import { readSource } from '@crdkit/schema/internal/read'
import * as fc from 'fast-check'
import { dump } from 'js-yaml'
import { expect, it } from 'vitest'
import { TextDocument } from 'vscode-languageserver-textdocument'
import { findCursor } from '../../packages/crdkit/src/lsp/features/find-cursor.ts'

const PARAMETERS = { numRuns: Number(process.env.CRDKIT_RUNS ?? 150), seed: Number(process.env.CRDKIT_SEED ?? 1) }

const keyArbitrary = fc.constantFrom('a', 'name', 'x.io/y', 'two words', 'on', 'a: b', '- c', 'p#q', '{')
const scalarArbitrary = fc.constantFrom(
  1,
  true,
  null,
  '',
  'text',
  'k: v',
  '{ "',
  "it's",
  '# no',
  'a: 1\n- b: [\n',
  'u://v',
)
const { object: objectArbitrary } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, scalarArbitrary, tie('object'), fc.array(tie('value'), { maxLength: 3 })),
  object: fc.dictionary(keyArbitrary, tie('value'), { minKeys: 1, maxKeys: 4, noNullPrototype: true }),
}))
const yamlOptions = fc.record({
  indent: fc.constantFrom(2, 4),
  noArrayIndent: fc.boolean(),
  flowLevel: fc.constantFrom(-1, -1, 0, 1, 2),
  noRefs: fc.constant(true),
})
const textArbitrary = fc
  .tuple(
    fc.oneof(
      fc.tuple(objectArbitrary, fc.constantFrom(0, 2)).map(([value, indent]) => JSON.stringify(value, null, indent)),
      fc
        .tuple(fc.array(objectArbitrary, { minLength: 1, maxLength: 2 }), yamlOptions)
        .map(([values, options]) => values.map((value) => `# Comment\n${dump(value, options)}`).join('---\n')),
    ),
    fc.constantFrom('\n', '\r\n'),
  )
  .map(([text, lineBreak]) => text.replaceAll('\n', lineBreak))

function* listKeyPaths(value: unknown, path: Path = []): Generator<Path> {
  if (typeof path.at(-1) === 'string') yield path
  const children = Array.isArray(value) ? value.entries() : isObject(value) ? Object.entries(value) : []
  for (const [segment, child] of children) yield* listKeyPaths(child, [...path, segment])
}

it('finds the path and the siblings of every key', async () => {
  await fc.assert(
    fc.property(textArbitrary, (text) => {
      const textDocument = TextDocument.create('', 'yaml', 1, text)
      for (const document of readSource('file.yaml', text)) {
        for (const path of listKeyPaths(document.value)) {
          const { line, column } = document.locate(path, 'key')
          const cursor = findCursor(text, textDocument.offsetAt({ line: line - 1, character: column }))
          const siblings = Object.keys(getValueAtPath(document.value, path.slice(0, -1)) as object)
          expect({
            role: cursor?.role,
            path: cursor?.parents.map((parent) => (parent === 'list' ? 0 : parent.key)),
            siblings: new Set((cursor?.parents.at(-1) as any)?.entries.keys()),
          }).toEqual({
            role: 'key',
            path: path.map((segment) => (typeof segment === 'number' ? 0 : segment)),
            siblings: new Set(siblings.filter((key) => key !== path.at(-1))),
          })
        }
      }
    }),
    PARAMETERS,
  )
})

it('returns a token on the line of the cursor, in any part of a document', async () => {
  await fc.assert(
    fc.property(textArbitrary, fc.nat(), fc.nat(20), (whole, position, removedLength) => {
      const offset = position % whole.length
      const text = whole.slice(0, offset) + whole.slice(offset + removedLength)
      const token = findCursor(text, offset)?.token ?? { start: offset, end: offset }
      expect(token.start).toBeLessThanOrEqual(offset)
      expect(text.slice(token.start, Math.max(token.end, offset))).not.toContain('\n')
    }),
    { ...PARAMETERS, numRuns: PARAMETERS.numRuns * 5 },
  )
})

it('finds the same cursor in an item of a List from the text near it', async () => {
  const formats = [(value: object) => dump(value, { noRefs: true }), (value: object) => JSON.stringify(value, null, 2)]
  let windowedCount = 0
  await fc.assert(
    fc.property(
      fc.array(objectArbitrary, { minLength: 1 }),
      fc.constantFrom(...formats),
      fc.nat(),
      (specs, format, position) => {
        const items = specs.map((spec) => ({ apiVersion: 'v1', spec, kind: 'Item' }))
        const text = format({ apiVersion: 'v1', items: Array(12).fill(items).flat(), kind: 'List' })
        const windowRadius = Math.floor(text.length / 11)
        const offset = position % text.length
        const [actual, whole] = [findCursor(text, offset, windowRadius), findCursor(text, offset, Infinity)]
        const isWindowed = actual?.parents.length !== whole?.parents.length
        if (isWindowed) windowedCount++
        expect(actual).toEqual(isWindowed ? { ...whole, parents: whole?.parents.slice(2) } : whole)
      },
    ),
    PARAMETERS,
  )
  expect(windowedCount).toBeGreaterThan(0)
})
