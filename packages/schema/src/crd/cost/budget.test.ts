import { expect, it } from 'vitest'
import { createWidgetCrd } from '../../../../../test/support/arbitraries/crd.ts'
import { CrdError } from '../issues/crd-error.ts'
import { parseCrdModel } from '../parse-model.ts'

const STRING = { type: 'string' }
const createRules = (...texts: string[]) => ({ 'x-kubernetes-validations': texts.map((rule) => ({ rule })) })
const createListSchema = (items: object, rest?: object) => ({ type: 'array', items, ...rest })
const createObjectSchema = (properties: object, rest?: object) => ({ type: 'object', properties, ...rest })
const createSpecCrd = (spec: object) => createWidgetCrd(createObjectSchema({ spec }) as any)
const UNIQUE = createRules('self.all(a, self.exists_one(b, a == b))')

function getErrorMessages(document: unknown, options = {}): string[] {
  try {
    parseCrdModel(document, options)
    return []
  } catch (error) {
    if (error instanceof CrdError) return error.issues.map(({ message }) => message)
    throw error
  }
}

const getAdvice = (spec: object): string[] =>
  getErrorMessages(createSpecCrd(spec)).flatMap((message) => message.split('\n').slice(1))

it.each<[advice: string, createSpec: (bound?: number) => object]>([
  [
    'To fit, add maxItems to spec, at most',
    (maxItems) => createListSchema({ ...STRING, maxLength: 10 }, { maxItems, ...UNIQUE }),
  ],
  [
    'To fit, add maxLength to spec[*], at most',
    (maxLength) => createListSchema({ ...STRING, maxLength }, { maxItems: 99, ...UNIQUE }),
  ],
  [
    'Or add maxItems to spec and maxLength to spec[*], each at most',
    (bound) => createListSchema({ ...STRING, maxLength: bound }, { maxItems: bound, ...UNIQUE }),
  ],
  [
    'To fit, lower maxItems of spec, at most',
    (maxItems = 5000) => createListSchema({ ...STRING, maxLength: 10 }, { maxItems, ...UNIQUE }),
  ],
  [
    'To fit, add maxProperties to spec, at most',
    (maxProperties) => {
      const additionalProperties = { ...STRING, ...createRules("self.contains('a')") }
      return { type: 'object', maxProperties, additionalProperties }
    },
  ],
  // The first rule alone would allow more.
  [
    'To fit, add maxLength to spec, at most',
    (maxLength) => ({ ...STRING, maxLength, ...createRules('self.contains(self)', 'self.contains(self + self)') }),
  ],
  // Each rule fits, but not their total.
  [
    'To fit, lower maxLength of spec, at most',
    (maxLength = 7000) => ({ ...STRING, maxLength, ...createRules(...Array(20).fill('self.contains(self)')) }),
  ],
])('names the largest bound that fits: %s', (advice, createSpec) => {
  const line = getAdvice(createSpec()).find((each) => each.startsWith(advice))
  const largest = Number(line?.slice(advice.length, -1))
  expect(largest).toBeGreaterThan(1)
  expect(getErrorMessages(createSpecCrd(createSpec(largest)))).toEqual([])
  expect(getErrorMessages(createSpecCrd(createSpec(largest + 1)))).not.toEqual([])
})

it('points at a value of unknown size, which no bound fixes', () => {
  expect(getAdvice({ type: 'integer', ...createRules("'a' + string(self) != ''") })).toEqual([
    'No bound makes it fit: the server cannot tell the size of one part, and assumes the worst.',
    "  | 'a' + string(self) != ''",
    '  |             ^',
  ])
})

it.each([
  ["'port ' + string(self.port) != ''", "'port %d'.format([self.port]) != ''"],
  ['self.?a == self.?b', 'has(self.a) == has(self.b) && (!has(self.a) || self.a == self.b)'],
  ["self.namespace.contains('a')", "self.__namespace__.contains('a')"],
  ["self.m.key.contains('a')", "self.m['key'].contains('a')"],
  ['ip(self.a) != ip(self.b)', '!(ip(self.a) == ip(self.b))'],
])('rejects %s and accepts %s, as the manual says', (unsized, replacement) => {
  const m = { type: 'object', additionalProperties: STRING }
  const fields = { port: { type: 'integer' }, a: STRING, b: STRING, namespace: STRING, m }
  expect(getAdvice(createObjectSchema(fields, createRules(unsized)))[0]).toMatch(/^No bound/)
  expect(getErrorMessages(createSpecCrd(createObjectSchema(fields, createRules(replacement))))).toEqual([])
})

it('lets an update keep an expensive rule only in an unchanged schema', () => {
  const createExpensiveCrd = (maxLength: number) =>
    createSpecCrd({ ...STRING, maxLength, ...createRules('self.contains(self)') })
  expect(getErrorMessages(createExpensiveCrd(9000))).toEqual([expect.stringContaining('by factor of 1.296000x')])
  expect(getErrorMessages(createExpensiveCrd(9000), { old: createExpensiveCrd(9000) })).toEqual([])
  expect(getErrorMessages(createExpensiveCrd(9000), { old: createExpensiveCrd(9001) })).toHaveLength(1)
  expect(getErrorMessages(createExpensiveCrd(90_000), { old: createExpensiveCrd(90_000) }).at(-1)).toContain(
    'cost total',
  )
  expect(getErrorMessages(createExpensiveCrd(90_000), { isInstalled: true })).toEqual([])
})
