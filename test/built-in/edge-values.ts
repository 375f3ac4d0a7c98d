// Values at the edges of what built-in kinds allow.

export const EDGE_NUMBERS = [
  ...[-1, 0, 1, 2, 3, 31, 100, 101, 256, 599, 600, 1801, 3601, 10_001, 30_080, 65_535, 65_536, 86_401],
  ...[1_000_000_001, 2 ** 31 - 1, 2 ** 31, 2 ** 32 + 1, -(2 ** 31), 1.5],
]

export const EDGE_QUANTITIES = ['0', '-1', '1m', '0.5', '1', '3', '1500m', '1e3', '3Mi', '900Ti', '1GB', '', 2, 0.25]

export const EDGE_TIMES = ['2024-02-03T04:05:06Z', '2024-02-03T04:05:06.000007Z', '2024-02-03', '']

export const EDGE_STRINGS = [
  ...['', ' ', 'a', 'other', 'Other', 'a_b', 'a b', 'a.b', 'a.b.c', 'a:b', '1a', '80', '-', 'é', 'a\nb', 'None'],
  ...['.', '..', '..a', '*', '*/*', '*/a', '*.a.test', '%', '0%', '50%', '101%', '-1%'],
  ...['/', '/a', '/a/', '/a//b', '/a/../b', '/a/*', '../a', 'a/b', 'a/b/c', 'a.test/b', 'kubernetes.io/a', 'system-a'],
  ...['192.0.2.1', '192.0.2.01', '127.0.0.1', '0.0.0.0', '169.254.1.1', '2001:db8::1', '2001:DB8:0::1', 'fe80::1'],
  ...['::ffff:192.0.2.1', '192.0.2.0/24', '192.0.2.1/24', '192.0.2.0/33', '2001:db8::/64'],
  ...['http://a.test', 'https://a.test/b', 'https://u@a.test', 'https://a.test?b', 'https://'],
  ...[16, 64, 129, 254, 1100].map((length) => 'x'.repeat(length)),
]

/** Typos. */
export const STRING_EDITS: ((text: string) => string)[] = [
  (text) => text.toUpperCase(),
  (text) => text.toLowerCase(),
  (text) => text.slice(1),
  (text) => text.slice(0, -1),
  (text) => ` ${text}`,
  (text) => `/${text}`,
  ...['x', ' ', '-', '.', '/', '_x', '.x', '/x', '/..'].map((end) => (text: string) => text + end),
]
