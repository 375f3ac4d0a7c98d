import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { Quantity } from './quantity.ts'

it.each([
  ['1.5Gi', '1536Mi'],
  ['1024Ki', '1Mi'],
  ['0.5Ki', '512'],
  ['1.1Ki', '1126400m'],
  [0.5, '500m'],
  ['1000m', '1'],
  ['12000', '12k'],
  ['12e5', '1200e3'],
  ['10e-1', '1'],
  ['-0.1n', '-1n'],
  ['0Gi', '0'],
  ['9Ei', '9223372036854775807'],
  ['5000E', '5000E'],
])('formats %s as %s', (quantity, expected) => {
  expect(Quantity.format(quantity)).toBe(expected)
})

it('computes exactly', () => {
  expect(Quantity.add('100m', 0.2)).toBe('300m')
  expect(Quantity.add('0', '1Gi', '512Mi')).toBe('1536Mi')
  expect(Quantity.add()).toBe('0')
  expect(Quantity.subtract('1Gi', '1G')).toBe('73741824')
  expect(Quantity.compare('9007199254740993', '9007199254740992')).toBe(1)
  expect(['1Gi', '999m', '1G', 1].sort(Quantity.compare)).toEqual(['999m', 1, '1G', '1Gi'])
  expect(Quantity.parse('1.5Ki')).toEqual({ nanos: 1_536_000_000_000n, notation: 'binary' })
  expect(Quantity.toNumber('300m')).toBe(0.3)
})

it.each(['', '1K', '1 Gi', '1GB', 'Mi', '.', '1e1.5', '1e999999999', Number.NaN])('rejects %j', (text) => {
  expect(Quantity.isValid(text)).toBe(false)
  expect(() => Quantity.parse(text)).toThrow(/is not a quantity, such as 500m or 1Gi/)
})

it('keeps the value through formatting, adding and subtracting', async () => {
  const quantities = fc.stringMatching(/^-?\d{1,4}(\.\d{1,10})?([numkMG]|[KMG]i|e-?\d)?$/)
  const keepsValue = fc.property(quantities, quantities, (a, b) => {
    expect(Quantity.compare(Quantity.format(a), a)).toBe(0)
    expect(Quantity.compare(Quantity.subtract(Quantity.add(a, b), b), a)).toBe(0)
  })
  await fc.assert(keepsValue, { seed: 1, numRuns: 1000 })
})
