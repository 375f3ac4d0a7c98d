import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { InputError, readSource } from './index.ts'
import { splitJsonList, splitYamlList } from './list-items.ts'

const RUN_OPTIONS = { seed: Number(process.env.CRDKIT_SEED ?? 1), numRuns: Number(process.env.CRDKIT_RUNS ?? 5) * 100 }
const PATHS = [[], ['kind'], ['metadata'], ['metadata', 'name'], ['data', 'text'], ['data', 'list', 1], ['missing']]

/** Returns the documents of `text` with their locations, or its errors. */
function describeDocuments(text: string): string {
  try {
    const documents = readSource('a.yaml', text).map(({ value, repeatedKeys, locate }) => ({
      value,
      repeatedKeys: repeatedKeys ?? [],
      locations: PATHS.flatMap((path) => [locate(path), locate(path, 'key'), locate(path, 'value', 1)]),
    }))
    return JSON.stringify(documents)
  } catch (error) {
    if (error instanceof InputError) return JSON.stringify(error.problems)
    throw error
  }
}

const ITEMS = [
  '- apiVersion: v1\n  kind: ConfigMap\n  metadata:\n    name: a\n  data:\n    text: |+\n      x\n\n',
  '- metadata: {name: b}\n  data:\n    list:\n    - 1\n    - 2 # note\n',
  '- kind: Secret\n  data:\n    text: "c\n      d"\n',
  '- {kind: A, metadata: {name: e}}\n',
  '- text\n',
]

const LINES = [
  ...[
    'a: 1',
    'b:',
    '- c',
    '-',
    '- -',
    '- # note',
    'items:',
    'items: []',
    'kind: B',
    'text',
    '',
    ' ',
    '# note',
    '\t',
    '\td: 1',
  ],
  ...[
    'e: |',
    'f: |2',
    'g: "open',
    'shut"',
    "h: 'open",
    "shut'",
    'i: {',
    '{',
    '}',
    'j: [',
    ']',
    ',',
    '? k',
    ': l',
    '!!map',
    '- !!map',
  ],
  ...[
    'm: &x 1',
    '- &x {}',
    'n: *x',
    '- *x',
    '<<: {o: 1}',
    '<<: {items: []}',
    '...',
    'p: 1\r- q',
    'r: .inf',
    '- - s',
    '#\u2028- t',
  ],
]

it('splits the output of kubectl, whose kind follows the items', () => {
  const list = splitYamlList({ start: 0, text: `apiVersion: v1\nitems:\n${ITEMS.join('')}kind: List\n` })
  expect(list?.items.map(({ text }) => text)).toEqual(ITEMS)
})

it('reads a split YAML List as it reads a whole one, also an invalid one', async () => {
  const edit = fc.tuple(fc.nat(), fc.constantFrom(0, 0, 1, 2, 4, 6), fc.constantFrom(...LINES))
  const list = fc.record({
    items: fc.array(fc.constantFrom(...ITEMS), { minLength: 1, maxLength: 3 }),
    edits: fc.array(edit, { maxLength: 3 }),
    indentation: fc.constantFrom('', '  '),
    isKindLast: fc.boolean(),
    lineBreak: fc.constantFrom('\n', '\r\n'),
  })
  const property = fc.property(list, ({ items, edits, indentation, isKindLast, lineBreak }) => {
    const body = `items:\n${items.join('').replace(/^(?=.)/gm, indentation)}`
    const lines = `apiVersion: v1\n${isKindLast ? `${body}kind: AList\n` : `kind: AList\n${body}`}`.split('\n')
    for (const [index, width, line] of edits) lines.splice(index % lines.length, 0, ' '.repeat(width) + line)
    // A List whose header has an asterisk is not split.
    const describeWithComment = (comment: string): string => describeDocuments([comment, ...lines].join(lineBreak))
    expect(describeWithComment('# +')).toBe(describeWithComment('# *').replaceAll('# *', '# +'))
  })
  await fc.assert(property, RUN_OPTIONS)
})

it('splits a JSON List at its items, and at no other array', () => {
  const json = { a: [{}], b: 'items', c: { items: [{}] }, items: [{ d: '"}]\\' }, { e: [{}] }], f: [{}] }
  const items = splitJsonList({ start: 0, text: JSON.stringify(json), json })
  expect(items.flatMap(({ text }) => JSON.parse(text))).toEqual(json.items)
})

it('locates the items of a split JSON List as those of a whole one', async () => {
  const name = fc.string({ unit: fc.constantFrom(...'a"\\{}[]:,') })
  const object = fc.record({ kind: fc.constantFrom('A', 'Secret'), metadata: fc.record({ name }) })
  const items = fc.array(fc.oneof({ arbitrary: object, weight: 8 }, fc.constantFrom(1, [{}])), { maxLength: 4 })
  const property = fc.property(items, fc.constantFrom(0, 2), (items, indentation) => {
    const body = JSON.stringify(items, null, indentation)
    // A List whose key has an escape is not split.
    const describeWithKey = (key: string): string => describeDocuments(`{"kind": "List", ${key}\n:\n${body}}`)
    expect(describeWithKey('"items"')).toBe(describeWithKey('"\\u0069tems"'))
  })
  await fc.assert(property, { ...RUN_OPTIONS, numRuns: RUN_OPTIONS.numRuns / 5 })
})
