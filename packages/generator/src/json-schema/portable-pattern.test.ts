import { compilePattern, PatternError } from '@crdkit/cel/internal'
import { getMatcher } from '@crdkit/runtime/internal'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { toPortablePattern } from './portable-pattern.ts'

it.each([
  ['^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\\.\\d{1,3})*$', '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\\.\\d{1,3})*$'],
  ['(?i)^ab|c', '^[Aa][Bb]|[Cc]'],
  ['((?i)a)b(?i:c)d', '([Aa])b(?:[Cc])d'],
  ['\\A.\\s\\z', '^[^\\x0a][\\x09-\\x0a\\x0c-\\x0d ]$'],
  ['[[:digit:]][]a][\\w-.]', '[0-9][\\]a][\\--.0-9A-Z_a-z]'],
  ['\\Qa.b\\E\\:\\x{e9}', 'a\\.b:é'],
  ['(?P<n>a){,2}', '(a)\\{,2\\}'],
  ['(?m)^a$', undefined],
  ['[^a]$', '^[\\s\\S]*?(?:[^a]$)'],
  ['^$|^(a|[^b])$', '^$|^(a|[^b])$'],
  ['[a-z]$', '[a-z]$'],
])('rewrites %s', (source, expected) => {
  expect(toPortablePattern(source)).toBe(expected)
})

it.each([
  ['[^a]$', '😀', true],
  ['b.$', 'bb😀', true],
  ['(?s).x\\z', '😀x', true],
  ['^a$|\\S{2}$', '😀😀', true],
  ['(^a|[\\W])$', '😀', true],
  ['[b-\\x{10ffff}]$', '😀', true],
  ['\\B', 'a😀b', false],
  ['^x|a?\\B', 'a😀b', false],
])('rewrites %s so that a search in %s starts at a code point', (source, text, expected) => {
  expect(compileGoMatcher(source)!(text)).toBe(expected)
  expect(new RegExp(toPortablePattern(source)!, 'u').test(text)).toBe(expected)
})

const TOKENS =
  String.raw`a b K é 😀 - _ ] { } . ^ $ | * + ? {2} {1,2} {01} (?i) (?s) (?-i) \d \W \s \S \b \B \A \z \pL \p{Greek} \PL \. \- \n \x41 \101 \Q.+\E [a-c] [^a] [\w-.] []a] [^]] [a-] [+-\.] [[:alpha:]] [[a] [\s\d] [^\S]`.split(
    ' ',
  )
const CHARACTERS = [...'abABkK\u212aéα😀-_]{}.,+[01 \n\r\v\u00a0\u2028']

function compileGoMatcher(source: string): ((text: string) => boolean) | undefined {
  try {
    return getMatcher(compilePattern(source))
  } catch (error) {
    if (error instanceof PatternError) return undefined
    throw error
  }
}

it('returns a pattern that matches, in Go and in JavaScript, what the original matches in Go', async () => {
  const tokenSequence = fc.string({ unit: fc.constantFrom(...TOKENS), maxLength: 3 })
  const group = fc
    .tuple(fc.constantFrom('(', '(?:', '(?i:', '(?P<n>'), tokenSequence)
    .map(([open, inner]) => `${open}${inner})`)
  const sources = fc
    .array(fc.oneof(tokenSequence, tokenSequence, group), { minLength: 1, maxLength: 2 })
    .map((parts) => parts.join(''))
  const texts = fc.array(fc.string({ unit: fc.constantFrom(...CHARACTERS), maxLength: 4 }), { minLength: 30 })
  const property = fc.property(sources, texts, (source, samples) => {
    const original = compileGoMatcher(source)
    const portable = original && toPortablePattern(source)
    fc.pre(portable !== undefined)
    const expected = samples.map(original!)
    expect(samples.map(compileGoMatcher(portable!)!)).toEqual(expected)
    expect(samples.map((text) => new RegExp(portable!, 'u').test(text))).toEqual(expected)
  })
  await fc.assert(property, { seed: 1, numRuns: 1000 })
})
