// Checks that the estimated cost of random rules equals that of the installed real server, to the unit.
// For a long run: CRDKIT_RUNS=100 CRDKIT_SEED=7 npx vitest run test/differential/cost

import { checkRule } from '@crdkit/cel/internal'
import type { KubernetesVersion } from '@crdkit/runtime'
import { hasBehaviour } from '@crdkit/runtime/internal'
import { EXPRESSION_BUDGET, parseCrdModel } from '@crdkit/schema/internal/crd'
import type { TestServer } from '@crdkit/testing'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import type { SchemaCost } from '../../packages/schema/src/crd/cost/budget.ts'
import { expressionArbitrary } from '../cel/expressions.ts'
import { addRandomBounds, createNestedSchema, generateLoops } from '../cel/nested.ts'
import { EVERY_CALL } from '../cel/overloads.ts'
import { createSubjectCrd } from '../cel/subject.ts'
import { formatCrdkitCauses, formatServerCauses } from '../conformance/crd-causes.ts'
import { CRDS_PATH, sendRecordedRequest } from '../conformance/record-server.ts'
import { createArbitrary, type RandomSource } from '../support/arbitraries/random.ts'
import { isVisible } from '../support/arbitraries/rules.ts'
import { createWidgetCrd, type OpenApiSchema, schemaArbitrary } from '../support/arbitraries.ts'
import { deleteFromEtcd, putInEtcd } from '../support/etcd.ts'
import { describeWithServer } from '../support/server.ts'
import { SERVER_VERSION } from '../support/server-version.ts'

const RUNS = Number(process.env.CRDKIT_RUNS ?? 1)
const SEED = Number(process.env.CRDKIT_SEED ?? 1)
const RULES = 'x-kubernetes-validations'

const SUBJECT: OpenApiSchema = createSubjectCrd('example.com', []).spec.versions[0].schema.openAPIV3Schema.properties
  .spec

/** Rules whose estimate exposes the cost of `expression`, and in the second case also the size of its result. */
const createCostRule = (expression: string): string => `[${expression}].size() > 0`
const createSizeRule = (expression: string): string => `dyn(1) in dyn(${expression})`

/** Returns a true expression whose estimated cost is exactly `units`. */
const createPadding = (units: number): string => `'' in ''.split('', ${units}) || true`

async function generateSample<T>(seed: number, make: (random: RandomSource) => T): Promise<T> {
  const [value] = await fc.sample(createArbitrary(make), { seed, numRuns: 1 })
  return value!
}

/** Estimates `schema` as that of an installed CRD, whose rules may call the functions of the next version too. */
function estimate(schema: OpenApiSchema, kubernetesVersion: KubernetesVersion): SchemaCost {
  let cost: SchemaCost | undefined
  parseCrdModel(createWidgetCrd(schema), { kubernetesVersion, isInstalled: true, onCost: (_, found) => (cost = found) })
  return cost!
}

/** Returns a root schema whose `spec` has those of `rules` that compile. */
function addValidRules(spec: OpenApiSchema, rules: readonly string[], version: KubernetesVersion): OpenApiSchema {
  const createRoot = (each: OpenApiSchema): OpenApiSchema => ({ type: 'object', properties: { spec: each } })
  const node = parseCrdModel(createWidgetCrd(createRoot(spec))).versions[0]!.compiled.root.properties!.spec!
  // Before 1.33 a server has only some of the next version's features.
  const context = { isRoot: false, correlatable: true, version, isStored: version >= '1.33' }
  return createRoot({
    ...spec,
    [RULES]: rules.map((rule) => ({ rule })).filter((rule) => checkRule(node, rule, context).ok),
  })
}

/**
 * The server reports a cost only when it is over budget, and then approximately. So each rule is padded until crdkit's
 * estimate is just within the budget, and is followed by a copy with one unit more. The server must reject exactly the
 * copies.
 */
function padToBudget(schema: OpenApiSchema, version: KubernetesVersion): { padded: OpenApiSchema; exact: number } {
  const padded = JSON.parse(JSON.stringify(schema))
  let exact = 0
  for (const { path, text, each, times } of estimate(schema, version).expressions) {
    const remaining = Math.floor(EXPRESSION_BUDGET / times) - each
    if (!(remaining >= 0 && times > 0)) continue
    const rules = path.slice(path.indexOf('openAPIV3Schema') + 1, -2).reduce((part, segment) => part[segment], padded)
    rules[path.at(-2)!].rule = `(${text}) && (${createPadding(remaining)})`
    rules.push({ rule: `(${text}) && (${createPadding(remaining + 1)})` })
    exact++
  }
  return { padded, exact }
}

/** Returns the server's causes for `schema`, sent as an update of a stored CRD that has the same rules. */
async function getServerCauses(server: TestServer, schema: OpenApiSchema): Promise<any[]> {
  const stored = createWidgetCrd({
    ...schema,
    description: 'Another schema, so that every rule is estimated.',
  } as OpenApiSchema)
  const { name } = stored.metadata
  const key = `/registry/apiextensions.k8s.io/customresourcedefinitions/${name}`
  const status = { storedVersions: ['v1'] }
  await putInEtcd(server, key, { ...stored, metadata: { name, uid: 'u', generation: 1 }, status })
  const body = { spec: createWidgetCrd(schema).spec }
  const contentType = 'application/merge-patch+json'
  const request = {
    method: 'PATCH',
    path: `${CRDS_PATH}/${name}`,
    query: { dryRun: 'All' },
    contentType,
    body,
  } as const
  const { causes = [] } = await sendRecordedRequest(server.cluster, request).finally(() => deleteFromEtcd(server, key))
  return causes
}

/** Compares the rejection of each rule, including its factor. Returns the number of rules measured to the unit. */
async function compare(server: TestServer, schema: OpenApiSchema, version: KubernetesVersion): Promise<number> {
  const { padded, exact } = padToBudget(schema, version)
  const { expressions, issues } = estimate(padded, version)
  const texts = new Map(expressions.map(({ path, text }) => [path.join('.'), text]))
  // Among rules of equal cost, the server's random field order decides which is reported as contributing to the total.
  const formatCauses = (causes: any[], locateCause: (cause: any) => string[]): string[] =>
    causes
      .filter(({ message }) => !message.includes('contributed to'))
      .map((cause) => {
        const [field = ''] = locateCause(cause)[0]!.split(': ')
        return `${texts.get(field) ?? ''} at ${field}: ${cause.message.split(/ \(try /)[0]}`
      })
  const ours = formatCauses([...issues], (issue) => formatCrdkitCauses([issue]))
  const theirs = formatCauses(await getServerCauses(server, padded), (cause) =>
    formatServerCauses({ causes: [cause] }, createWidgetCrd(padded)),
  )
  const subtract = (some: string[], others: string[]): string[] => some.filter((cause) => !others.includes(cause))
  expect({ ours: subtract(ours, theirs), theirs: subtract(theirs, ours) }).toEqual({ ours: [], theirs: [] })
  return exact
}

/** Returns a copy of `schema` with `rule` on about half of the nodes. Its cost exposes their size and cardinality. */
function addRandomRules(
  random: RandomSource,
  schema: OpenApiSchema,
  rule: string,
  depth = 0,
  isInMetadata = false,
): OpenApiSchema {
  const { properties, items, additionalProperties: values, default: _, ...copy } = schema as any
  const addRules = (inner: OpenApiSchema, key = ''): OpenApiSchema =>
    addRandomRules(random, inner, rule, depth + 1, depth === 1 ? false : isInMetadata || key === 'metadata')
  if (properties)
    copy.properties = Object.fromEntries(Object.keys(properties).map((key) => [key, addRules(properties[key], key)]))
  if (items) copy.items = addRules(items)
  if (values !== undefined) copy.additionalProperties = typeof values === 'object' ? addRules(values) : values
  if (schema.default !== undefined && typeof schema.default !== 'object') copy.default = schema.default
  const mayHaveRule = isVisible(schema) && !(depth === 1 && isInMetadata)
  copy[RULES] = mayHaveRule && random.pickBoolean(0.5) ? [{ rule }] : undefined
  return copy
}

describeWithServer('the estimated cost', {}, (server) => {
  const version = SERVER_VERSION
  const seeds = Array.from({ length: RUNS }, (_, index) => SEED + index)

  it('of every function is the one on the server', async () => {
    const spec = await generateSample(SEED, (random) =>
      addRandomBounds({ ...random, pickBoolean: () => false }, SUBJECT),
    )
    const rules = EVERY_CALL.flatMap((call) => [createCostRule(call), createSizeRule(call)])
    expect(await compare(server(), addValidRules(spec, rules, version), version)).toBeGreaterThan(EVERY_CALL.length / 2)
  })

  it('of an argument whose path its target has overwritten is the one on the server', async ({ skip }) => {
    skip(!hasBehaviour(version, 'derivedSizes'), 'older servers look every size up late')
    const spec = await generateSample(SEED, (random) =>
      addRandomBounds({ ...random, pickBoolean: () => false }, createNestedSchema(1)),
    )
    const calls = [
      'x.texts.join(x.namespace)',
      "x.s.replace('a', x.namespace)",
      'x.s.find(x.namespace)',
      'x.s.contains(x.namespace)',
    ]
    const rules = calls.map((call) => `self.list.all(x, ${call}.contains('a'))`)
    expect(await compare(server(), addValidRules(spec, rules, version), version)).toBeGreaterThan(2)
  })

  it.each(seeds)('of random expressions is the one on the server, seed %i', async (seed) => {
    const expressions = await fc.sample(expressionArbitrary, { seed, numRuns: 200 })
    const rules = expressions.map((expression, index) => (index % 2 ? createCostRule : createSizeRule)(expression))
    const spec = await generateSample(seed, (random) => addRandomBounds(random, SUBJECT))
    expect(await compare(server(), addValidRules(spec, rules, version), version)).toBeGreaterThan(40)
  })

  it.each(seeds)('of random nested loops is the one on the server, seed %i', async (seed) => {
    const spec = await generateSample(seed, (random) => addRandomBounds(random, createNestedSchema(3)))
    const rules = await generateSample(seed, (random) =>
      random.generateArray(100, 100, () => generateLoops(random, [['self', 3]])),
    )
    expect(await compare(server(), addValidRules(spec, rules, version), version)).toBeGreaterThan(5)
  })

  it.each(seeds)('of rules anywhere in random schemas is the one on the server, seed %i', async (seed) => {
    // An older server loses a size in `dyn`.
    const rule = `${hasBehaviour(version, 'derivedSizes') ? createSizeRule('self') : 'self == self'} || true`
    let exact = 0
    for (const schema of await fc.sample(schemaArbitrary(), { seed, numRuns: 10 })) {
      const schemaWithRules = await generateSample(seed, (random) => addRandomRules(random, schema, rule))
      exact += await compare(server(), schemaWithRules, version)
    }
    expect(exact).toBeGreaterThan(10)
  })
})
