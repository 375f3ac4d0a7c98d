import type { Rule, SchemaNode } from '@crdkit/runtime/internal'
import { expect, it } from 'vitest'
import * as dynamicRegex from '../dynamic-regex.ts'
import * as published from '../index.ts'
import { checkRule, libraryImports, type RuleCheck } from '../internal.ts'

const pair: SchemaNode = { type: 'object', properties: { n: { type: 'integer' } } }
const NODE: SchemaNode = {
  type: 'object',
  properties: {
    n: { type: 'integer' },
    s: { type: 'string' },
    v: { intOrString: true },
    xs: { type: 'array', items: { type: 'number' } },
    a: pair,
    b: pair,
    raw: { preserveUnknownFields: true },
  },
}

function checkTestRule(rule: string | Rule, correlatable = true): RuleCheck {
  return checkRule(NODE, typeof rule === 'string' ? { rule } : rule, { isRoot: false, correlatable })
}

it.each([
  ['self.n > 0 && duration(self.s) > duration("1s")', []],
  ['string(self.v) == self.?s.orValue("")', []],
  ['string(dyn(cidr(self.s).ip())) != ""', ['cidr', 'ip']],
  ["self.s.split(',').all(part, isIP(part))", ['ip', 'strings']],
  ['self.v.indexOf(self.v) > 0', ['lists', 'strings']],
  ['self.xs.sum() < 1.0', ['lists', 'staticTypes']],
  ['self.s.matches(self.s + "$")', ['dynamicRegex']],
])('%s needs the libraries %j', (rule, libraries) => {
  expect(checkTestRule(rule)).toMatchObject({ ok: true, libraries })
})

it('compiles the literal patterns of a rule and of its message, each once', () => {
  const result = checkTestRule({
    rule: "self.s.matches('^a') || self.s.matches('^a')",
    messageExpression: "self.s.find('b+')",
  })
  expect(result).toMatchObject({ libraries: ['regex'], patterns: [{ source: '^a' }, { source: 'b+' }] })
})

it('has an export for every library', () => {
  const modules: Record<string, any> = { '@crdkit/cel': published, '@crdkit/cel/dynamic-regex': dynamicRegex }
  const names = Object.values(libraryImports).map(({ module, name }) => modules[module][name].name)
  expect(names).toEqual(Object.keys(libraryImports))
  expect(names).toContain('dynamicRegex')
})

// `^` precedes the character at the expected error offset.
it.each([
  ['self.n > ^', 'expected a value but found the end'],
  ['self.n ^= 1', 'unexpected character "="'],
  ["self.s.matches('a^\\d')", 'invalid escape'],
  ["'😀' + self^.nope == ''", "undefined field 'nope'"],
  ['^slef.n > 0', "undeclared reference to 'slef'"],
  ['self.n ^== 1.0', "no matching overload for '_==_' applied to '(int, double)'"],
  ['self.a ^== self.b', "'(object(self.a), object(self.b))'"],
  ['has^(self.raw)', "undefined field 'raw'"],
  ['self.xs.all(x, ^x)', "expected type 'bool' but found 'double'"],
  ["self.v in [1, ^'a']", "expected type 'int' but found 'string'"],
  ["self.s.matches(^'(')", 'missing closing )'],
  ["duration(^'1d') > duration(self.s)", 'type conversion error'],
  ["'%d'.format([self^.s]) != ''", 'decimal clause can only be used on integers'],
])('reports the error offset in %s', (marked, message) => {
  const error = {
    key: 'rule',
    offset: marked.indexOf('^'),
    message: expect.stringContaining(message),
    unsupported: false,
  }
  expect(checkTestRule(marked.replace('^', ''))).toMatchObject({ ok: false, errors: [error] })
})

it.each([['math.abs(self.n) > 0', "'math.abs'"]])('reports %s as unsupported', (rule, message) => {
  expect(checkTestRule(rule)).toMatchObject({
    errors: [{ unsupported: true, message: expect.stringContaining(message) }],
  })
})

it.each<[Rule, string]>([
  [{ rule: 'self.n' }, 'rule'],
  [{ rule: 'true\n|| false' }, 'message'],
  [{ rule: 'true', messageExpression: 'self.v' }, 'messageExpression'],
  [{ rule: 'true', reason: 'Bad' }, 'reason'],
  [{ rule: 'true', fieldPath: '.xs[0]' }, 'fieldPath'],
  [{ rule: 'true', optionalOldSelf: false }, 'optionalOldSelf'],
])('reports the invalid key of %j', (rule, key) => {
  expect(checkTestRule(rule)).toMatchObject({ errors: [{ key }] })
})

it('allows oldSelf only on a correlatable node', () => {
  expect(checkTestRule('self == oldSelf')).toMatchObject({ ok: true, usesOldSelf: true })
  expect(checkTestRule('self == oldSelf', false)).toMatchObject({ ok: false })
  expect(checkTestRule("self.s != 'oldSelf'", false)).toMatchObject({ ok: true, usesOldSelf: false })
})
