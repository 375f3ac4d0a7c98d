// Evaluates random expressions on a real API server and on our engine, and expects the same values and errors.
// For a long run: CRDKIT_RUNS=200 CRDKIT_SEED=7 npx vitest run test/differential/cel
import { ApiError, type Client, createClient } from '@crdkit/client'
import type { JsonObject, JsonValue, Kind, UnknownResource } from '@crdkit/runtime'
import type { Rule } from '@crdkit/runtime/internal'
import { kindOf, parseCrd } from '@crdkit/schema'
import type { TestServer } from '@crdkit/testing'
import * as fc from 'fast-check'
import { expect, it, vi } from 'vitest'
import { expressionArbitrary } from '../cel/expressions.ts'
import { compileProbe, createProbeRule, type Transition } from '../cel/probe.ts'
import { createSubjectCrd, subjectArbitrary } from '../cel/subject.ts'
import { putInEtcd } from '../support/etcd.ts'
import { describeWithServer } from '../support/server.ts'

/** The number of CRDs. Each has a seed of its own, counted up from `SEED`, so one can be run again alone. */
const RUNS = Number(process.env.CRDKIT_RUNS ?? 2)
const SEED = Number(process.env.CRDKIT_SEED ?? 1)

const RULES_PER_CRD = 250
const OBJECTS_PER_CRD = 5
const TRANSITIONS: Transition[] = ['none', 'none', 'none', 'plain', 'optional']

/**
 * Writes `crd` directly to etcd. The API would reject most random rules for their estimated cost; this way the server
 * runs them, and reports a rule that does not compile with every object.
 */
async function storeCrd(server: TestServer, crd: any): Promise<void> {
  const conditions = ['NamesAccepted', 'Established'].map((type) => ({ type, status: 'True' }))
  const status = { acceptedNames: crd.spec.names, storedVersions: ['v1'], conditions }
  const metadata = { ...crd.metadata, uid: crd.metadata.name, creationTimestamp: '2024-01-01T00:00:00Z' }
  const key = `/registry/apiextensions.k8s.io/customresourcedefinitions/${crd.metadata.name}`
  await putInEtcd(server, key, { ...crd, metadata, status })
}

/** Removes from `message` what only Go can print: the name of a Go type, and a value formatted with `%v`. */
function normalizeMessage(message: string | undefined): string | undefined {
  return message?.replace(
    /(qualifier type:|range type:|got '|ref\.Val:|invalid input:|non-optional value).*(?= evaluating rule)/s,
    '$1',
  )
}

/**
 * Returns true if both `messages` report that a list function received a non-list through `dyn`. Both sides fail then,
 * but not always with the same message.
 */
function isEquivalentListError(rule: string, ...messages: (string | undefined)[]): boolean {
  return (
    rule.includes('dyn(') &&
    messages.every((message) => / (evaluating|for) rule: /.test(message ?? '')) &&
    messages.some((message) => /is not traits\.Lister|no such overload: sort/.test(message ?? ''))
  )
}

/** Returns the server's error messages for an update to `spec`, which it must reject. */
async function getRejectionMessages(client: Client<Kind<UnknownResource>>, spec: JsonValue): Promise<string[]> {
  const error = await client
    .patch('sample', [{ op: 'replace', path: '/spec', value: spec }], { dryRun: true })
    .catch((thrown: unknown) => thrown)
  if (!(error instanceof ApiError) || error.code !== 422) {
    throw new Error('The update was not invalid', { cause: error })
  }
  return error.causes.map(({ message }) => message ?? '').filter((message) => !message.includes('rule compile error'))
}

async function findDifferences(server: TestServer, seed: number): Promise<object[]> {
  const group = `s${seed}.example.com`
  const expressions = await fc.sample(expressionArbitrary, { seed, numRuns: RULES_PER_CRD })
  const rules = expressions.map((expression, index) =>
    createProbeRule(expression, index, TRANSITIONS[index % TRANSITIONS.length]),
  )
  const probes = rules.map(compileProbe)
  const [first, ...objects] = await fc.sample(fc.noBias(subjectArbitrary), { seed, numRuns: OBJECTS_PER_CRD + 1 })

  await storeCrd(server, createSubjectCrd(group, rules))
  const stored = { ...first, apiVersion: `${group}/v1`, metadata: { name: 'sample', uid: 'u-1', generation: 1 } }
  await putInEtcd(server, `/registry/${group}/subjects/sample`, stored)
  const client = createClient(kindOf(parseCrd(createSubjectCrd(group, [])), 'v1'), server.cluster)
  const old = (await vi.waitFor(() => client.get('sample'), { timeout: 30_000 })) as unknown as JsonObject

  const differences = new Map<Rule, object>()
  for (const { spec } of objects) {
    const object = { ...old, spec: spec! }
    const messages = await getRejectionMessages(client, object.spec)
    expect(messages.length).toBeGreaterThan(RULES_PER_CRD / 2)
    for (const [index, rule] of rules.entries()) {
      const theirs = messages.find((message) => message.includes(`#${index}#`))
      const ours = probes[index]?.(object, old)
      if (normalizeMessage(ours) === normalizeMessage(theirs) || isEquivalentListError(rule.rule, ours, theirs))
        continue
      differences.set(rule, { rule: rule.rule, ours, theirs })
    }
  }
  return [...differences.values()]
}

describeWithServer('random CEL expressions', {}, (server) => {
  const seeds = Array.from({ length: RUNS }, (_, index) => SEED + index)
  it.each(seeds)('have the same results as on the server, seed %i', async (seed) => {
    expect(await findDifferences(server(), seed)).toEqual([])
  })
})
