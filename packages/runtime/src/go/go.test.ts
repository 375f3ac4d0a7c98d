// The expected values are the results of Go 1.25.
import { expect, it } from 'vitest'
import { parseGoDuration } from './duration.ts'
import { formatGoFloat } from './float.ts'
import { parseIp } from './ip.ts'
import { compareCodePoints, countCodePoints, getUtf8Length, quoteGoString } from './text.ts'
import { parseRfc3339 } from './time.ts'
import { parseRequestUri, parseUrl } from './url.ts'

it('counts, orders and quotes text', () => {
  expect([getUtf8Length('aé😀'), countCodePoints('aé😀')]).toEqual([7, 3])
  expect(['😀', '\ufffd', 'ab', 'a'].sort(compareCodePoints)).toEqual(['a', 'ab', '\ufffd', '😀'])
  expect(quoteGoString('é"\n\x7f\u00a0')).toBe('"é\\"\\n\\x7f\\u00a0"')
})

it('prints floats', () => {
  const floats = [123456.5, 1e6, 0.0001, 0.00001, 1.5e300, -Infinity]
  expect(floats.map(formatGoFloat)).toEqual(['123456.5', '1e+06', '0.0001', '1e-05', '1.5e+300', '-Inf'])
})

it.each([
  ['-1h30.5m', -5_430_000_000_000n],
  ['0.333333333333333333333h', 1_200_000_000_000n],
  ['2562047h47m16.854775807s', 2n ** 63n - 1n],
  ['2562047h47m16.854775808s', undefined],
  ['1d', undefined],
  ['', undefined],
])('reads the duration %j', (text, expected) => {
  expect(parseGoDuration(text)).toBe(expected)
})

it('reads timestamps', () => {
  expect(parseRfc3339('1970-01-01T1:00:00,5+01:00')).toEqual({ seconds: 0, nanos: 5e8, offsetSeconds: 3600 })
  expect(parseRfc3339('2023-02-29T00:00:00Z')).toBeUndefined()
})

it('reads addresses', () => {
  expect(parseIp('::ffff:1.2.3.4')).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 1, 2, 3, 4])
  expect(parseIp('1::2::3')).toBe('ParseAddr("1::2::3"): multiple :: in address (at ":3")')
})

it('reads URLs', () => {
  expect(parseUrl('HTTP://u@Example.com:80/a/../b?q#f')).toEqual({
    scheme: 'http',
    opaque: '',
    userinfo: 'u',
    host: 'Example.com:80',
    path: '/a/../b',
    query: 'q',
    fragment: 'f',
  })
  expect(parseRequestUri('http://a#f')).toBe('parse "http://a#f": invalid character "#" in host name')
})
