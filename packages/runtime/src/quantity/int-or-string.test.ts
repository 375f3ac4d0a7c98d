import { expect, it } from 'vitest'
import { IntOrString } from './int-or-string.ts'

it('resolves a count or a percentage', () => {
  expect(IntOrString.resolve(3, 10)).toBe(3)
  expect(IntOrString.resolve('25%', 10)).toBe(2)
  expect(IntOrString.resolve('25%', 10, { round: 'up' })).toBe(3)
  expect(IntOrString.resolve('7%', 100, { round: 'up' })).toBe(7)
})

it.each(['3', '2.5%', '%', 'http'])('rejects %j', (value) => {
  expect(IntOrString.isPercentage(value)).toBe(false)
  expect(() => IntOrString.resolve(value, 10)).toThrow(RangeError)
})
