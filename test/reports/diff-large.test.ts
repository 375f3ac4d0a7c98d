// Upgrades with more rules or fields than `diff` examines for one finding.
// For a long run: CRDKIT_RUNS=500 CRDKIT_SEED=7 npx vitest run test/reports/diff-large --testTimeout 0
import { CounterexampleFinder, diffCrds } from '@crdkit/diff/internal'
import { probeValue } from '@crdkit/schema/internal/analysis'
import { parseCrdModel } from '@crdkit/schema/internal/crd'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { sliceSchema } from '../../packages/diff/src/examples/slice-schema.ts'
import { acceptsCreate, createWidgetDocument, integer, list, object, rules, string, widgetCrd } from './support/crds.ts'
import { ruleUpgrades } from './support/rule-upgrades.ts'
import { tryParseDocument } from './support/upgrades.ts'

const numRuns = Number(process.env.CRDKIT_RUNS ?? 6)
const seed = Number(process.env.CRDKIT_SEED ?? 1)

const NAMES = Array.from({ length: 70 }, (_, index) => `f${index}`)
const createFields = (field: object, names = NAMES): object => Object.fromEntries(names.map((name) => [name, field]))
const createRuleSpec = (formatRule: (name: string) => string, names = NAMES): object =>
  object(createFields(integer(), names), rules(...names.map(formatRule)))

/** Returns the breaking findings, and asserts that each has an example that only the old CRD accepts. */
function findConfirmedChanges(oldSpec: object, newSpec: object) {
  const [old, next] = [widgetCrd(oldSpec), widgetCrd(newSpec)]
  const finder = new CounterexampleFinder([old], [next])
  return diffCrds([old], [next]).map((finding) => {
    const example = finder.findCounterexample(finding)?.object
    expect([acceptsCreate(old, example), acceptsCreate(next, example)], finding.message).toEqual([true, false])
    return { ...finding, spec: example?.spec }
  })
}

it.each([
  ['a length', object(createFields(string()), { required: NAMES }), string({ minLength: 10 })],
  ['a maximum', object(createFields(integer()), { required: NAMES }), integer({ maximum: 5 })],
  ['required', object(createFields(string())), string()],
])('has an example for each of many required fields: %s', (_, old, field) => {
  expect(findConfirmedChanges(old, object(createFields(field), { required: NAMES }))).toHaveLength(NAMES.length)
})

it.each([
  ['list', list(string()), { maxItems: 20_000 }],
  ['string', string(), { maxLength: 1_000_000 }],
])('has an example for a high limit of a %s', (_, old, limit) => {
  expect(findConfirmedChanges(old, { ...old, ...limit })).toHaveLength(1)
})

it('pairs each of many changed rules with its predecessor, and finds an example with only its field', () => {
  const names = Array.from({ length: 400 }, (_, index) => `f${index}`)
  const formatRule = (name: string, limit: number): string => `!has(self.${name}) || self.${name} < ${limit}`
  const [old, next] = [10, 5].map((limit) => createRuleSpec((name) => formatRule(name, limit), names))
  expect(findConfirmedChanges(old!, next!).map(({ oldRule, spec }) => [oldRule, spec])).toEqual(
    names.map((name) => [formatRule(name, 10), { [name]: 5 }]),
  )
})

it('adds the fields that the other rules need to an example', () => {
  const [old, next] = [10, 5].map((limit) => createRuleSpec((name) => `self.${name} < ${limit}`))
  expect(findConfirmedChanges(old!, next!)).toHaveLength(NAMES.length)
})

it('proves each of many rules on one field from its predecessor', () => {
  const old = createRuleSpec((name) => `has(self.f0) || self.${name} < 5`)
  expect(
    findConfirmedChanges(
      old,
      createRuleSpec((name) => `has(self.f0) || self.${name} < 10`),
    ),
  ).toEqual([])
})

it('has an example for a removed CRD, unless a CRD with another plural serves its objects', () => {
  const document = createWidgetDocument(string())
  const old = parseCrdModel(document)
  const names = { ...document.spec.names, plural: 'gadgets' }
  const renamed = parseCrdModel({
    ...document,
    metadata: { name: 'gadgets.example.com' },
    spec: { ...document.spec, names },
  })
  const examples = [[], [renamed]].map((next) =>
    new CounterexampleFinder([old], next).findUnservedExample(diffCrds([old], next)[0]!),
  )
  expect(examples.map((example) => example && acceptsCreate(old, example.object))).toEqual([true, undefined])
})

it('gets the same result from a slice of a schema as from the whole', async () => {
  let omittedRuleCount = 0
  const property = fc.property(ruleUpgrades, ({ others, objects }) => {
    for (const { model } of others.flatMap((other) => tryParseDocument(other) ?? [])) {
      const schema = model.versions[0]!.schema.properties.get('spec')!
      for (const [index, { spec = {} }] of objects.slice(0, 12).entries()) {
        const stored = index % 2 === 0 ? undefined : objects[index - 1]!.spec
        const slice = sliceSchema(schema, [spec, stored ?? null], 1)
        omittedRuleCount += (schema.extensions.rules?.length ?? 0) - (slice.extensions.rules?.length ?? 0)
        const [actual, expected] = [slice, schema].map((candidate) => {
          const result = probeValue(candidate, spec, stored)
          return result.ok ? result : result.issues.map(({ message }) => message).sort()
        })
        expect(actual).toEqual(expected)
      }
    }
  })
  await fc.assert(property, { seed, numRuns, endOnFailure: true })
  expect(omittedRuleCount).toBeGreaterThan(0)
})
