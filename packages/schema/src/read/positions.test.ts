import type { Path } from '@crdkit/runtime/internal'
import { describe, expect, it } from 'vitest'
import { type Location, readSource } from './index.ts'

const YAML = `first: 1
---
# a comment
map:
  base: &base
    shared: one
  merged:
    <<: *base
    own: "two"
  alias: *base
list:
-
- name: a
  ports: [1, {b: 2, c}, d: 3]
- - inner
twice: old
twice: new
on: 7
empty:
rule: |
  self.a > 0 &&
    self.b.oops()
`

const formatLocation = ({ line, column, lineText }: Location): string => `${line} ${lineText.slice(column - 1)}`

const variants: [string, string | Uint8Array][] = [
  ['LF', YAML],
  ['CRLF', YAML.replaceAll('\n', '\r\n')],
  ['UTF-16', Buffer.from(`\ufeff${YAML}`, 'utf16le')],
]

describe.each(variants)('positions in YAML with %s', (_, input) => {
  const document = readSource('a.yaml', input)[1]!

  it.each<[Path, string]>([
    [[], '4 map:'],
    [['map', 'merged', 'own'], '9 "two"'],
    [['map', 'merged', 'shared'], '6 one'],
    [['map', 'alias', 'shared'], '6 one'],
    [['list', 1, 'name'], '13 a'],
    [['list', 1, 'ports', 1, 'b'], '14 2, c}, d: 3]'],
    [['list', 1, 'ports', 1, 'c'], '14 c}, d: 3]'],
    [['list', 1, 'ports', 2, 'd'], '14 3]'],
    [['list', 2, 0], '15 inner'],
    [['twice'], '17 new'],
    [['true'], '18 7'],
    [['empty'], '19 empty:'],
    [['map', 'merged', 'missing', 'deeper'], '7 merged:'],
  ])('finds %j', (path, expected) => {
    expect(formatLocation(document.locate(path))).toBe(expected)
  })

  it.each<[Path, string]>([
    [[], '4:4'],
    [['map', 'merged', 'own'], '9:15'],
    [['map', 'merged'], '9:15'],
    [['map', 'alias'], '10:15'],
    [['list'], '15:10'],
    [['list', 1, 'ports'], '14:30'],
    [['empty'], '19:6'],
    [['rule'], '22:18'],
  ])('finds the end of %j', (path, expected) => {
    const { end } = document.locate(path)
    expect(`${end?.line}:${end?.column}`).toBe(expected)
  })

  it('locates a key, and a character of a string', () => {
    expect(formatLocation(document.locate(['list', 1, 'ports'], 'key'))).toBe('14 ports: [1, {b: 2, c}, d: 3]')
    const index = (document.value as { rule: string }).rule.indexOf('oops')
    expect(formatLocation(document.locate(['rule'], 'value', index))).toBe('22 oops()')
  })
})

it('finds values in a stream of JSON, inside the items of a List', () => {
  const text = '{"a": 1}\n{"kind": "List", "items": [\n\t{"kind": "A"},\n\t{"kind": "B", "b"\n\t: [null,\n"x\\/y"]}]}'
  const [first, , last] = readSource('a.json', text)
  expect(formatLocation(last!.locate([]))).toBe('4 {"kind": "B", "b"')
  expect(formatLocation(first!.locate(['a']))).toBe('1 1}')
  expect(last!.locate(['b', 1])).toEqual({
    file: 'a.json',
    line: 6,
    column: 1,
    end: { line: 6, column: 7 },
    lineText: '"x\\/y"]}]}',
  })
})

it.each(['a: two words  # comment\nb: 1', 'a: two words\n  # comment\n\nb: 1', 'a:\n- x: y z\n# comment\nb: 1'])(
  'excludes trailing comments from the range in %j',
  (text) => {
    const { end } = readSource('a.yaml', text)[0]!.locate(['a'])
    expect(text.split('\n')[end!.line - 1]!.slice(0, end!.column - 1)).toMatch(/(words|y z)$/)
  },
)
