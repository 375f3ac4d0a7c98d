import { getMatcher } from '@crdkit/runtime/internal'
import * as fc from 'fast-check'
import { RE2JS } from 're2js'
import { describe, expect, it } from 'vitest'
import { compilePattern, PatternError } from './compile-pattern.ts'
import { findAll } from './find.ts'

const matches = (source: string, text: string) => getMatcher(compilePattern(source))(text)

describe("patterns have Go's semantics", () => {
  it.each([
    ['^a$', 'a\n', false],
    ['(?m)^a$', 'b\na\n', true],
    ['^\\s$', '\u00a0', false],
    ['^.$', '😀', true],
    ['^(?i)k$', '\u212a', true],
    ['^((?i)a)b$', 'AB', false],
    ['\\A[[:upper:]]{2}\\z', 'AB', true],
    ['^(?P<n>a)(?P<n>b)$', 'ab', true],
    ['^\\p{Letter}\\p{greek}\\pn$', 'éα3', true],
    ['^\\Q\\p{Emoji}\\E$', '\\p{Emoji}', true],
    ['^a{3,40}$', 'a'.repeat(40), true],
    ['^a{3,40}$', 'a'.repeat(41), false],
    ['[^\\x00-\\x{10ffff}]', 'a', false],
  ])('%s on %j is %s', (source, text, expected) => {
    expect(matches(source, text)).toBe(expected)
  })

  it.each([
    ['(?=a)', 'invalid or unsupported Perl syntax: `(?=`'],
    ['a{1001}', 'invalid repeat count: `{1001}`'],
    ['\\p{Emoji}', 'invalid character class range: `\\p{Emoji}`'],
    ['(\\pl', 'missing closing ): `(\\pl`'],
  ])('%s is rejected', (source, message) => {
    expect(() => compilePattern(source)).toThrow(new PatternError(`error parsing regexp: ${message}`))
  })

  it.each([
    ['a*', 'baac', -1, ['', 'aa', '']],
    ['a|ab', 'abab', -1, ['a', 'a']],
    ['\\d+?', '123', 2, ['1', '2']],
    ['', '😀', -1, ['', '']],
  ])('findAll of %s in %s', (source, text, limit, expected) => {
    expect(findAll(compilePattern(source), text, limit)).toEqual(expected)
  })
})

it('encodes a counted repetition once', () => {
  expect(compilePattern('^[a-z]{0,253}$').program).toBe('61-7a;^ (?507 0 )253 $ . ')
})

it('terminates on a megabyte input that makes backtracking exponential', () => {
  expect(matches('^(a+)+$', `${'a'.repeat(1_000_000)}b`)).toBe(false)
})

it('stays correct when an input has more states than the matcher caches', async () => {
  const noise = (await fc.sample(fc.constantFrom('a', 'b'), { numRuns: 40_000, seed: 1 })).join('')
  expect(matches('a[ab]{16}$', `${noise}a${'b'.repeat(16)}`)).toBe(true)
  expect(matches('a[ab]{16}$', `${noise}b${'a'.repeat(16)}`)).toBe(false)
})

it('returns the result of re2js or throws PatternError for any pattern', async () => {
  const pieces = String.raw`a b k é 😀 . ^ $ | ( ) (?: * + ? *? {2} {0,7} { [ ] [a-k] [^a] \w \s \b \B \z \n \pL \ (?i) (?m) (?s) (a|b) (|a) (a*)`
  const sources = fc.string({ unit: fc.constantFrom(...pieces.split(' ')), maxLength: 7 })
  const texts = fc.string({ unit: fc.constantFrom(...'aabkK\u212aéÉ😀 \n'), maxLength: 9 })
  let compiled = 0
  const property = fc.property(sources, texts, (source, text) => {
    let reference: RE2JS
    try {
      reference = RE2JS.compile(source)
    } catch {
      expect(() => compilePattern(source)).toThrow(PatternError)
      return
    }
    compiled++
    const matcher = reference.matcher(text)
    const first = matcher.find() ? [matcher.group()] : []
    expect(matches(source, text)).toBe(first.length > 0)
    expect(findAll(compilePattern(source), text, 1)).toEqual(first)
  })
  const numRuns = Number(process.env.CRDKIT_RUNS ?? 4000)
  await fc.assert(property, { numRuns, seed: Number(process.env.CRDKIT_SEED ?? 1) })
  expect(compiled).toBeGreaterThan(numRuns / 3)
})
