import * as fc from 'fast-check'
import { dump } from 'js-yaml'
import { expect, it } from 'vitest'
import { readSource, splitSource } from './read-source.ts'

const readWithoutSchemas = (text: string): unknown[] =>
  splitSource('f', text).flatMap((part) => part.readWithoutSchemas())
const readValues = (text: string): unknown[] => readSource('f', text).map(({ value }) => value)

/** Serializes `values` with empty schemas. It also empties the annotation, whose text can be stripped like a schema. */
const serializeWithoutSchemas = (values: unknown[]): string =>
  JSON.stringify(values, (key, value) => (key === 'openAPIV3Schema' || key === 'annotation' ? {} : value))

it('returns the same values as a full read, outside the schemas', async () => {
  const line = fc.constantFrom('openAPIV3Schema:', '  openAPIV3Schema:', '    a: b', 'group: x', '# c', '', '"', '- d')
  const multilineText = fc.array(line).map((lines) => lines.join('\n'))
  const version = fc.record({
    name: fc.string(),
    schema: fc.record({ openAPIV3Schema: fc.record({ description: multilineText, enum: fc.array(fc.nat()) }) }),
    served: fc.boolean(),
  })
  const crd = fc.record({
    annotation: multilineText,
    spec: fc.record({ versions: fc.array(version), group: fc.string() }),
  })
  const style = fc.record({
    indent: fc.integer({ min: 2, max: 4 }),
    noArrayIndent: fc.boolean(),
    sortKeys: fc.boolean(),
    flowLevel: fc.constantFrom(-1, 5),
  })
  const property = fc.property(
    fc.array(crd, { maxLength: 3 }),
    style,
    fc.constantFrom('\n', '\r\n'),
    (crds, options, end) => {
      const text = crds
        .map((each) => dump(each, options))
        .join('---\n')
        .replaceAll('\n', end)
      expect(serializeWithoutSchemas(readWithoutSchemas(text))).toBe(serializeWithoutSchemas(readValues(text)))
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 200 })
})

it('skips a schema that contains unindented comments', () => {
  expect(readWithoutSchemas('a:\n  openAPIV3Schema:\n    b: [\n# c\n\n    d\n  e: 1\n')).toEqual([
    { a: { openAPIV3Schema: {}, e: 1 } },
  ])
})

it.each([
  'a:\n  openAPIV3Schema:\n    b: &name x\nc: *name\n',
  'a: "x\n  openAPIV3Schema:\n    y"\nb: 1\n',
  'a:\n  openAPIV3Schema:\n  - b\n',
])('reads all of %j, where stripping by indentation fails', (text) => {
  expect(readWithoutSchemas(text)).toEqual(readValues(text))
})

it('reports an error at its line in the whole file', () => {
  expect(() => readWithoutSchemas('a: 1\n---\nb:\n  openAPIV3Schema:\n    c: 1\nd: e: f\n')).toThrow(/^f:6:/)
})

it('applies the expansion limit to all parts together', () => {
  const part = `a: &a ${'x'.repeat(10_000)}\nb: [${'*a, '.repeat(1000)}]\nc:\n  openAPIV3Schema:\n    type: object\n---\n`
  expect(readWithoutSchemas(part)).toHaveLength(1)
  expect(() => readWithoutSchemas(part.repeat(3))).toThrow('aliases expand')
})
