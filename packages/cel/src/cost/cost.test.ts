import { expect, it } from 'vitest'
import { compileExpression } from '../evaluate/compile.ts'
import { getFullEnvironment } from '../libraries/all.ts'
import { compilePattern } from '../patterns/compile-pattern.ts'
import { getOperatorOverloads } from '../standard/operator-overloads.ts'
import { parse } from '../syntax/parser.ts'
import type { SizeProvider } from './cost.ts'
import { getCurrentCost, resetCost } from './meter.ts'

// `self` is a string of 100 code points, and reading it costs one unit.
it.each([
  ['size(self)', 2],
  ["self == ''", 1],
  ['self == self', 12],
  ['self < self', 12],
  ['1 < 2', 1],
  ['self + self', 22],
  ["self in ['a', 'b']", 1],
  ["'a' in [self, self, self]", 16],
  ["self.startsWith('a')", 11],
  ['self.contains(self)', 102],
  ["self.matches('^abcd')", 23],
  ["matches(self, '^abcd')", 2],
  ["self.split(',')", 21],
  ["['a', 'b'].join(self)", 22],
  ["self.indexOf('a')", 21],
  ['sets.equivalent([1, 2], [1, 2, 3])', 13],
  ['format.uuid().validate(self)', 200],
  ["cidr('::/128').containsCIDR('::/128')", 9],
])('%s costs %i', (text, cost) => {
  const patterns = { getLiteralPattern: compilePattern, getDynamicCompiler: () => compilePattern }
  const evaluate = compileExpression(parse(text), { environment: getFullEnvironment(), calls: undefined, patterns })
  resetCost()
  evaluate(['é'.repeat(100), null])
  expect(getCurrentCost()).toBe(cost)
})

it.each([
  ['contains', 500],
  ['startsWith', 5],
  ['find', 1313],
  ['join', 100],
  ['validate', 160],
])('the declaration of %s estimates the worst case from bounds alone', (name, worstCase) => {
  const bounds: SizeProvider<number> = {
    size: (bound) => bound,
    traversal: (bound) => bound,
    innerSize: (bound) => bound,
    amount: (bound) => bound,
  }
  const [overload] = getOperatorOverloads(name) ?? getFullEnvironment().getOverloads(name)!
  expect(overload!.estimate(bounds, 1000, 50)).toBe(worstCase)
})
