import { expect, it } from 'vitest'
import { parseJson, stringifyJson, toInt64 } from './exact.ts'
import { deepEqual } from './values.ts'

it('round-trips every int64 through JSON, and leaves strings and floats alone', () => {
  const text = '{"a":[9007199254740991,9007199254740993,-9223372036854775808],"b":":9007199254740993","c":1e+30}'
  const value = parseJson(text)
  expect(value).toEqual({ a: [2 ** 53 - 1, 2n ** 53n + 1n, -(2n ** 63n)], b: ':9007199254740993', c: 1e30 })
  expect(stringifyJson(value)).toBe(text)
})

it('toInt64 returns a number only if it is exact, and throws outside int64', () => {
  expect([toInt64(5n), toInt64(2n ** 53n)]).toEqual([5, 2n ** 53n])
  expect(() => toInt64(2n ** 63n)).toThrow(RangeError)
})

it('deepEqual compares a number with a bigint by their JSON', () => {
  expect(deepEqual({ a: 1e18 }, { a: 10n ** 18n })).toBe(true)
  expect(deepEqual({ a: 1e18 }, { a: 10n ** 18n + 1n })).toBe(false)
})
