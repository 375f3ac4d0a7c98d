import { expect, it } from 'vitest'
import { hasManyObjects, readSource } from './index.ts'

const DOCUMENT = `kind: A
values: [9223372036854775807, 1e18, 1e19, -0.0, 0.1, null, "\\t\\"", 😀]
keys: {__proto__: {a: 1}, 1000: b, 2: c}
anchor: &x {d: 1}
alias: *x
`
/** Counts as many objects, and is quick to parse. */
const COMMENT = `# ${'apiVersion'.padEnd(60).repeat(30_001)}\n`

it('returns the same values from a file with many objects, whose values are compacted', () => {
  expect([DOCUMENT, DOCUMENT + COMMENT].map(hasManyObjects)).toEqual([false, true])
  const [plain, compacted] = [DOCUMENT, DOCUMENT + COMMENT].map((text) => readSource('a.yaml', text)[0]?.value)
  expect(compacted).toStrictEqual(plain)
})
