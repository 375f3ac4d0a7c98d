// Schemas and values share these few strings and numbers, so that values often hit a bound or equal each other.

/** Mostly plain names, and a few that JavaScript, CEL or the server's paths treat specially. */
export const FIELD_NAMES = [
  'a',
  'b',
  'c',
  'd',
  'e',
  'f',
  'g',
  'kind',
  'metadata',
  'x-y',
  'p.q',
  '__proto__',
  'toString',
]

export const MAP_KEYS = ['a', 'b', 'k', 'k2', 'é', 'a.b', '.x', '10', '9', '<&>', '__proto__', 'constructor', '']

export const STRINGS = ['a', 'ab', 'abc', 'b', '', 'A', 'a-1', '12', '50%', 'é', '😀😀', 'a\nb', '"<x>"', '\ud800']

export const INTEGERS = [1, 2, 0, 3, 4, 6, 10, -1, -4, 65, 2 ** 31, 2 ** 53 - 1]

export const FLOATS = [0.5, 1.5, 2.25, -0.5, 0.07, 19.99, 1e-7, 250000000.5, 1e21, 1e19]

export const BOUNDS = [0, 1, 2, 4, 10, -1, 0.5, 2.5]

export const FACTORS = [1, 2, 3, 0.5, 0.01, 2.5]

export const PATTERNS = ['^a', '^[a-z]*$', 'b$', '^\\d+%?$', '(?i)^A', '^\\pL+$', '^.{0,2}$', '^(ab|a)(-1)?$']

/** Strings that pass each format, and near misses. */
export const FORMATS: Record<string, string[]> = {
  'date-time': ['2024-03-09T12:00:00Z', '2024-03-09t12:00:00.5+02:00', '2024-02-30T12:00:00Z'],
  date: ['2024-02-29', '2024-03-09', '2023-02-29'],
  duration: ['1h30m', '3 days', '1'],
  byte: ['YQ==', 'YWJj', 'YQ'],
  uuid: ['123e4567-e89b-12d3-a456-426614174000', '123e4567'],
  ipv4: ['10.0.0.1', '010.0.0.1', '256.0.0.1'],
  ipv6: ['::1', 'fe80::1', '1::2::3'],
  cidr: ['10.0.0.0/8', '::/0', '10.0.0.0/33'],
  hostname: ['example.com', 'a', 'my-host'],
  uri: ['https://example.com/a', '/a', 'a/b'],
  email: ['a@example.com', 'A <a@b>', 'a@'],
  password: ['secret'],
  int32: ['a'],
  'k8s-short-name': ['a', 'A'],
}
