// For any source text and any object, a rule returns a result or a clear error: it neither throws nor hangs.
// For a long run: CRDKIT_RUNS=200000 CRDKIT_SEED=7 npx vitest run test/cel/fuzz

import { checkRule, fullRuleEngine } from '@crdkit/cel/internal'
import type { JsonObject } from '@crdkit/runtime'
import { parseJson, stringifyJson } from '@crdkit/runtime/internal'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { expressionArbitrary } from './expressions.ts'
import { createProbeRule, SPEC } from './probe.ts'
import { subjectArbitrary } from './subject.ts'

const parameters = { numRuns: Number(process.env.CRDKIT_RUNS ?? 700), seed: Number(process.env.CRDKIT_SEED ?? 1) }

const TOKENS =
  String.raw`self oldSelf . .? [ [? ] { } ( ) , : ? ! - + * / % < == != in && || 1 0x 1u 1e .5 ' " ''' r b \ \x // true null
  has all map exists_one optMap transformMap size dyn type format matches x i o ints __proto__ constructor 😀`.split(
    /\s+/,
  )

const fragment = fc.oneof(fc.constantFrom(...TOKENS, ' ', '\n', '`'), fc.string({ unit: 'binary', maxLength: 2 }))

/** A well-typed expression with a substring replaced. */
const mutatedExpression = fc
  .tuple(expressionArbitrary, fc.nat(), fc.nat(4), fragment)
  .map(
    ([text, index, length, insert]) =>
      text.slice(0, index % text.length) + insert + text.slice((index % text.length) + length),
  )

const [sampleObject] = (await fc.sample(subjectArbitrary, { seed: 1, numRuns: 1 })) as [JsonObject]
const fieldName = fc.constantFrom(...Object.keys(SPEC.properties!))

/** An object with arbitrary JSON in some of its fields, as ratcheting allows. */
const invalidObject = fc
  .tuple(subjectArbitrary, fc.dictionary(fieldName, fc.jsonValue({ maxDepth: 2 }), { minKeys: 15 }))
  .map(([object, fields]) => parseJson(stringifyJson({ ...object, spec: { ...(object.spec as object), ...fields } })))

/** Checks and runs `expression`. It runs even if the check fails, because generated code can be edited. */
function evaluateProbe(
  expression: string,
  value = sampleObject,
  old = sampleObject,
): { compileError?: string; issue?: string } {
  const rule = createProbeRule(expression, 0, 'plain')
  const check = checkRule(SPEC, { ...rule, messageExpression: undefined }, { isRoot: false, correlatable: true })
  for (const { message, offset = 0 } of check.ok ? [] : check.errors) {
    expect(message).toMatch(/\w/)
    expect(offset).toBeLessThanOrEqual(rule.rule.length)
  }
  const schema = { type: 'object', properties: { spec: { ...SPEC, rules: [rule] } } } as const
  const { issues, warnings } = fullRuleEngine({ schema, value, old, stored: false })
  const issue = issues[0]?.message ?? warnings[0]
  if (check.ok) expect(issue ?? '').not.toMatch(/rule compile error|undefined|\[object /)
  return { compileError: check.ok ? undefined : check.errors[0]!.message, issue }
}

describe('random input', () => {
  const expectNoCrash = (text: string, value?: JsonObject, old?: JsonObject): void =>
    void evaluateProbe(text, value, old)

  it('made of tokens', async () => {
    const tokenSequence = fc.array(fragment, { maxLength: 12 }).map((parts) => parts.join(''))
    await fc.assert(
      fc.property(tokenSequence, (text) => expectNoCrash(text)),
      parameters,
    )
  })

  it('made by mutating an expression', async () => {
    await fc.assert(
      fc.property(mutatedExpression, (text) => expectNoCrash(text)),
      parameters,
    )
  })

  it('as the values that an expression reads', async () => {
    const fewer = { ...parameters, numRuns: parameters.numRuns / 3 }
    await fc.assert(fc.property(expressionArbitrary, invalidObject, invalidObject, expectNoCrash), fewer)
  })
})

const nestText = (opening: string, inner: string, closing: string, times: number): string =>
  opening.repeat(times) + inner + closing.repeat(times)

describe('extreme input', () => {
  it.each([
    ['parentheses', nestText('(', '1', ')', 40_000), /recursion limit/],
    ['lists', nestText('[', '1', ']', 40_000), /recursion limit/],
    ['conditionals', nestText('true?1:', '1', '', 10_000), /recursion limit/],
    ['a sum', nestText('', '1', '+1', 40_000), /recursion limit/],
    ['fields', nestText('', 'self', '.o', 40_000), /recursion limit/],
    ['fields in parentheses', `${nestText('(', 'a', `${'.a'.repeat(200)})`, 200)}{}`, /undeclared reference/],
    ['a text beyond the limit', `'${'a'.repeat(100_001)}'`, /size exceeds limit/],
    ['types that double', `[1]${'.map(x, {x: x})'.repeat(60)}`, /too complex/],
    ['types that deepen', `[1]${`.map(x, ${nestText('[', 'x', ']', 200)})`.repeat(200)}`, /too complex/],
  ])('is rejected: %s', (_name, expression, compileError) => {
    expect(evaluateProbe(expression).compileError).toMatch(compileError)
  })

  const compareWithItself = (list: string): string => `${list} == ${list}`
  it.each([
    ['15,000 terms', nestText('', 'true', '||true', 14_999), /\[true\]/],
    ['40,000 signs', nestText('!', 'true', '', 40_000), /\[true\]/],
    ['nesting at the limit', nestText('size([', '1', '])', 120), /\[1\]/],
    ['a text that doubles', `['ab']${'.map(x, x + x)'.repeat(60)}`, /cost limit exceeded/],
    ['a text that squares', `['abcd']${".map(x, x.replace('', x))".repeat(9)}`, /cost limit exceeded/],
    ['a list that doubles', `[[1]]${'.map(x, x + x)'.repeat(60)}`, /cost limit exceeded/],
    ['a tree that doubles', compareWithItself(`[1]${'.map(x, [x, x])'.repeat(60)}`), /cost limit exceeded/],
    [
      'values that deepen',
      compareWithItself(`[1]${`.map(x, dyn(${nestText('[', 'x', ']', 50)}))`.repeat(240)}`),
      /too deep/,
    ],
    ['a huge quantity', "quantity('1e999999999').add(1).isInteger()", /cost limit exceeded/],
    ['a huge precision', "'%.999999999f'.format([1.0])", /cost limit exceeded/],
  ])('terminates: %s', (_name, expression, issue) => {
    expect(evaluateProbe(expression)).toEqual({ issue: expect.stringMatching(issue) })
  })
})
