import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { dumpYaml, InputError, MAX_FILE_BYTES, type Problem, readDocuments, readSource } from './index.ts'
import { MAX_NESTING } from './limits.ts'

const readValues = (input: string | Uint8Array): unknown[] => readSource('a.yaml', input).map(({ value }) => value)

function getFirstProblem(input: string | Uint8Array): Problem {
  try {
    readSource('a.yaml', input)
  } catch (error) {
    if (error instanceof InputError) return error.problems[0]!
    throw error
  }
  throw new Error('Expected an InputError, but the input was accepted')
}

describe('values', () => {
  it.each([
    ['a: !\nb: [! ]', { a: '', b: [''] }],
    ['a:\n-\n- 1\n-\n', { a: [null, 1, null] }],
    ['a: -0.0\n9007199254740993: b', { a: 0, '9007199254740993': 'b' }],
    ['m: &m {80: a}\nx:\n  80: b\n  <<: *m\nz:\n  <<: *m\n  80: c', { m: { 80: 'a' }, x: { 80: 'a' }, z: { 80: 'c' } }],
    ['a: 1\n<<: {a: 2}\na: 3', { a: 3 }],
    ['a: &a {<<: {b: 1.5}}\nc: {<<: *a}', { a: { b: 1.5 }, c: { b: 1.5 } }],
    ['"[object Object]": 1', { '[object Object]': 1 }],
    ['a: \'x\\/y\'\nb: "x\\\\/y"\nc: "x\u2028y"', { a: 'x\\/y', b: 'x\\/y', c: 'x\u2028y' }],
    ['a: [\n\t1]\nb: c\n  \td', { a: [1], b: 'c d' }],
    ['a: |\n  {{ .Values.a }}\nb: "{{ x }}"', { a: '{{ .Values.a }}\n', b: '{{ x }}' }],
  ])('reads %j', (text, value) => {
    expect(readValues(text)).toEqual([value])
  })

  it('merges __proto__ as an ordinary key', () => {
    expect(JSON.stringify(readValues('<<: {__proto__: {a: 1}}'))).toBe('[{"__proto__":{"a":1}}]')
  })

  it('returns documents that are not Kubernetes objects, while readDocuments rejects them', () => {
    expect(readValues('a: 1\nitems: 2\n---\ntext\n')).toEqual([{ a: 1, items: 2 }, 'text'])
    expect(() => readDocuments('kind: A\napiVersion: v1\n---\nkind: B\n')).toThrow(/:4:1: .* no "apiVersion"/)
  })

  it('round-trips any value through JSON and through dumpYaml', async () => {
    const word = fc.constantFrom(
      'y',
      'No',
      '0555',
      '1_0',
      '~',
      '<<',
      '1e3',
      '.inf',
      '',
      '0b1',
      '- a',
      'a: b',
      'a\n b\n',
    )
    const text = fc.oneof(word, fc.string())
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.oneof(text, fc.integer(), fc.boolean(), fc.constantFrom(null, 1.5, 1e21)),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(text, tie('value'), { maxKeys: 3, noNullPrototype: true }),
      ),
    }))
    const roundTrip = fc.property(value, (a) => {
      expect(readValues(dumpYaml({ a }))).toEqual([{ a }])
      expect(readValues(JSON.stringify({ a }))).toEqual([{ a }])
    })
    await fc.assert(roundTrip, { seed: 1, numRuns: 300 })
  })
})

describe('errors', () => {
  it.each([
    ['a:\n- b:\n  -\n- c\n', 3, /ends in an empty item/],
    ['a: [http:, b]', 1, /read this colon as text/],
    ['a: 1\n[b]: 2', 2, /cannot be a key/],
    ['a: !!str\n  2', 2, /explicit tag/],
    ['a: 1\n# b\u2028c: 2', 2, /U\+2028/],
    ['a: 1\nb: "\u0085\u0093"', 2, /U\+0093/],
    ['a: "\\U00110000"', 1, /escape/],
    ['kind:\u00a0A\nb: 1', 2, /no-break space/],
    ['```yaml\na: 1\n```', 1, /Markdown/],
    ['{\n  // why\n  "a": 1\n}', 3, /comment/],
    ['a: 1\n<<<<<<< HEAD\nb: 1\n', 3, /merge conflict/],
    ['schedule: @daily', 1, /needs quotes/],
    ['{}\n{}\n{\n"a" 1}', 4, /invalid JSON/],
  ])('rejects %j at line %i', (text, line, cause) => {
    const { location, message, hint } = getFirstProblem(text)
    expect(`${message} ${hint}`).toMatch(cause)
    expect(location).toMatchObject({ file: 'a.yaml', line })
  })

  it.each([300, 600])('rejects a key whose %i escapes make it too long', (escapes) => {
    expect(getFirstProblem(`"${'\\x41'.repeat(escapes)}": b`).message).toMatch(/key of more than 1024 characters/)
  })

  it.each([
    ['{{- if .Values.crds }}\na: 1\n{{- end }}\n', 1],
    ['{{- if .Values.crds }}\n---\na: 1\n', 1],
    ['{{/*\nA licence.\n*/}}\na: 1\n', 1],
    ['a: 1\n---\nb:\n  c: 1\n  {{- include "labels" . | nindent 2 }}\nd: 1\n', 5],
    ['a: |\n  {{ text }}\nname: {{ .Release.Name }}-db\n', 3],
    ['a: 1\nb: "{{ include "name" . }}"\n', 2],
    ['a: 1\r\n{{ end }}\r\n', 2],
    ['a: b\n  {{- if .X }}\nc: d\n  {{- end }}\n{{- end }}\n', 5],
  ])('reports the template in %j at line %i', (text, line) => {
    expect(getFirstProblem(text)).toMatchObject({
      message: expect.stringContaining('Helm template'),
      hint: expect.stringContaining('helm template'),
      location: { line },
    })
  })

  it('does not report a template for an unrelated error in a file that contains an action', () => {
    expect(getFirstProblem('a: |\n  {{ .Values.a }}\nb: c: d\n').message).toMatch(/^invalid YAML/)
  })

  it('returns documents or throws an InputError for any text', async () => {
    const tokens = [
      'a',
      '1',
      ': ',
      '- ',
      '? ',
      '\n',
      '\n  ',
      ' ',
      '\t',
      '&x ',
      '*x',
      '<<',
      '! ',
      '!!int ',
      '"',
      '|',
      '#',
    ]
    const text = fc.array(fc.constantFrom(...tokens, ...'[]{},', '---', '...'), { maxLength: 14, size: 'max' })
    const isHandled = fc.property(text, (parts) => {
      try {
        for (const { value, locate } of readSource('a.yaml', parts.join(''))) {
          expect(JSON.parse(JSON.stringify(value))).toEqual(value)
          expect(locate(['a', 0]).line).toBeGreaterThan(0)
        }
      } catch (error) {
        if (!(error instanceof InputError)) throw error
      }
    })
    await fc.assert(isHandled, { seed: 1, numRuns: Number(process.env.CRDKIT_RUNS ?? 30) * 100 })
  })
})

describe('limits', () => {
  const nestings: [string, (depth: number) => string][] = [
    ['flow YAML', (depth) => `${'['.repeat(depth)}1${']'.repeat(depth)}`],
    ['block YAML', (depth) => `${'- '.repeat(depth)}1`],
    ['JSON', (depth) => `${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`],
  ]
  it.each(nestings)('limits the nesting of %s', (_, createNested) => {
    expect(readValues(createNested(MAX_NESTING))).toHaveLength(1)
    for (const depth of [MAX_NESTING + 1, 200_000])
      expect(getFirstProblem(createNested(depth)).message).toMatch(/nested more than/)
  })

  /** Returns `length` anchors, each of which contains `wrapAlias` of an alias to the previous one. */
  function createAliasChain(length: number, wrapAlias: (alias: string) => string): string {
    const links = Array.from({ length }, (_, index) => `a${index + 1}: &a${index + 1} ${wrapAlias(`*a${index}`)}`)
    return ['a0: &a0 {k: v}', ...links].join('\n')
  }

  it('counts the nesting that aliases add', () => {
    expect(getFirstProblem(createAliasChain(600, (alias) => `[${alias}]`)).message).toMatch(/nested more than/)
  })

  it.each([
    ['lists', createAliasChain(30, (alias) => `[${alias}, ${alias}, ${alias}]`)],
    ['merges', createAliasChain(30, (alias) => `{<<: {a: ${alias}, b: ${alias}, c: ${alias}}}`)],
    ['a long string', `a: &a ${'x'.repeat(100_000)}\nb: [${'*a,'.repeat(1000)}]`],
    ['many documents', `${createAliasChain(10, (alias) => `[${alias}, ${alias}, ${alias}]`)}\n---\n`.repeat(100)],
  ])('rejects aliases that exceed the expansion limit through %s', (_, text) => {
    expect(getFirstProblem(text).message).toMatch(/aliases expand/)
  })

  it.each(['a: &a {b: [*a]}', '&a [*a, *a]', 'a: &a\n  b:\n    <<: *a\n', 'a: &a\n  b: *a\n  c:\n'])(
    'rejects the cycle in %j',
    (text) => {
      expect(getFirstProblem(text).message).toMatch(/cyclic/)
    },
  )

  it('rejects a file that is too large without reading it', () => {
    expect(getFirstProblem(new Uint8Array(MAX_FILE_BYTES + 1)).message).toMatch(/a\.yaml is larger than 256 MiB/)
  })
})
