// Writes random admission policies to a real and an in-memory API server, sends both the same requests, and expects the
// same type errors, rejections, warnings and mutations.
// For a long run: CRDKIT_RUNS=1000 CRDKIT_SEED=1 npx vitest run test/admission/policies-differential
import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { ApiError } from '@crdkit/client'
import { startMemoryServer } from '@crdkit/testing'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { createArbitrary } from '../support/arbitraries/random.ts'
import { describeWithServer, type EitherServer } from '../support/server.ts'
import { SERVER_VERSION } from '../support/server-version.ts'
import { waitUntil } from '../support/wait-until.ts'
import {
  FIXTURES,
  generatePolicyCase,
  NAMESPACE,
  type PolicyCase,
  type PolicyRequest,
  WIDGET_CRD,
} from './random-policies.ts'

/** The number of policies of each kind. Each has a seed of its own, counted up from `SEED`. */
const POLICY_COUNT = Number(process.env.CRDKIT_RUNS ?? 25)
const SEED = Number(process.env.CRDKIT_SEED ?? 1)
/** The real server takes a second to notice a change of policies, and is slowed by each one that it has. */
const BATCH_SIZE = 100
const MAX_RETRIES = 120

const IS_BETA = SERVER_VERSION === '1.34' || SERVER_VERSION === '1.35'
const MUTATING_VERSION = IS_BETA ? 'v1beta1' : SERVER_VERSION >= '1.36' ? 'v1' : undefined
const BETA_ARGS = [
  '--feature-gates=MutatingAdmissionPolicy=true',
  '--runtime-config=admissionregistration.k8s.io/v1beta1=true',
]

async function sendRequest({ cluster }: EitherServer, request: PolicyRequest, query = {}): Promise<any> {
  const warnings: string[] = []
  const onWarning = (warning: string) =>
    void (warning.includes('AdmissionPolicy') && warnings.push(normalizeMessage(warning)))
  try {
    const { metadata, spec, status } = await cluster.request<any>({ ...request, query, onWarning, retries: 0 })
    const { labels, annotations, finalizers } = metadata
    return { warnings, labels, annotations, finalizers, spec, replicas: status?.replicas }
  } catch (error) {
    if (!(error instanceof ApiError)) throw error
    const { code, reason, message, details } = error.status as any
    // The messages of plain validation have tests of their own.
    if (/^\S+ "[^"]*" is invalid: /.test(message)) return { code, invalid: details.causes }
    return { code, reason, warnings, message: normalizeMessage(message), causeCount: details?.causes?.length }
  }
}

/** The update of a custom resource needs the stored resourceVersion, which differs between the servers. */
async function sendDryRun(server: EitherServer, request: PolicyRequest): Promise<any> {
  const stored = request.method === 'PUT' && (await server.cluster.request<any>({ path: request.path }))
  const metadata = stored && { ...request.body.metadata, resourceVersion: stored.metadata.resourceVersion }
  return sendRequest(server, stored ? { ...request, body: { ...request.body, metadata } } : request, { dryRun: 'All' })
}

/** Removes what the real server prints in Go's map order, or with the names of Go's types. */
function normalizeMessage(message: string): string {
  return message
    .replace('json: ', '')
    .replace(
      /(cannot unmarshal|invalid qualifier type|typed object: errors:|arrays, maps or structs:(?=.*, )|&value\.valueUnstructured|proto:).*/s,
      '$1',
    )
}

const listInvalidFields = ({ invalid }: any) => invalid && [...new Set(invalid.map(({ field }: any) => field))].sort()

function isSameResponse(real: any, memory: any): boolean {
  return real.invalid
    ? isDeepStrictEqual(listInvalidFields(real), listInvalidFields(memory))
    : isDeepStrictEqual(real, memory)
}

/** Errors that the real server words by the expansion of a macro, or with a Go type. */
const GO_SPECIFIC_ERROR = /'_\?_:_'|invalid qualifier type/

/** The real server reports every error of an expression, and crdkit one of them. */
function isSameTypeCheck(real: any, memory: any): boolean {
  if (!real.invalid || !memory.invalid) return real.code === memory.code
  const isReported = ({ field, message }: any) =>
    real.invalid.some(
      (cause: any) =>
        cause.field === field &&
        (GO_SPECIFIC_ERROR.test(cause.message) || cause.message.includes(/ERROR: .*/s.exec(message)?.[0] ?? message)),
    )
  return isSameResponse(real, memory) && memory.invalid.every(isReported)
}

function getCollectionPath({ apiVersion, kind }: any): string {
  return `/apis/${apiVersion}/${kind.toLowerCase().replace(/y$/, 'ie')}s`
}

/** Binds a policy that rejects the ConfigMap `name`, and waits until it does. The server has then seen all earlier ones. */
async function waitForPolicies(server: EitherServer, { policy, binding }: PolicyCase, name: string): Promise<void> {
  const rule = {
    apiGroups: [''],
    apiVersions: ['v1'],
    operations: ['CREATE'],
    resources: ['configmaps'],
    resourceNames: [name],
  }
  const expression = "[JSONPatch{op: 'remove', path: '/absent'}]"
  const action = policy.spec.mutations
    ? { mutations: [{ patchType: 'JSONPatch', jsonPatch: { expression } }], reinvocationPolicy: 'Never' }
    : { validations: [{ expression: 'false' }] }
  const specs = [
    [policy, { matchConstraints: { resourceRules: [rule] }, ...action }],
    [binding, { policyName: name, validationActions: binding.spec.validationActions && ['Deny'] }],
  ]
  for (const [object, spec] of specs)
    await server.cluster.request({
      method: 'POST',
      path: getCollectionPath(object),
      body: { ...object, metadata: { name }, spec },
    })
  const probe = {
    method: 'POST',
    path: `/api/v1/namespaces/${NAMESPACE}/configmaps`,
    body: { metadata: { name } },
  } as const
  await waitUntil(
    async () => expect((await sendRequest(server, probe, { dryRun: 'All' })).message).toContain('denied'),
    { intervalMs: 50 },
  )
}

describeWithServer('random policies', { crds: WIDGET_CRD, args: IS_BETA ? BETA_ARGS : [] }, (getRealServer) => {
  it('have the same effect in memory as on the real server', { timeout: 120_000 + POLICY_COUNT * 2000 }, async () => {
    await using memory = await startMemoryServer({ crds: WIDGET_CRD, kubernetesVersion: SERVER_VERSION })
    const real = getRealServer()
    const sendToBoth = (request: PolicyRequest, query = {}) =>
      Promise.all([real, memory].map((server) => sendRequest(server, request, query)))
    const differences: object[] = []
    const outcomes = new Set<string>()
    for (const request of FIXTURES) await sendToBoth(request)

    /** Returns true if both servers accept the policy. */
    async function createPolicy({ policy, binding, stored }: PolicyCase): Promise<boolean> {
      const [expected, actual] = await sendToBoth({ method: 'POST', path: getCollectionPath(policy), body: policy })
      if (!isSameTypeCheck(expected, actual))
        differences.push({ policy: policy.metadata.name, expected: expected.invalid, actual: actual.invalid })
      if (expected.code || actual.code) return false
      await sendToBoth(stored)
      await sendToBoth({ method: 'POST', path: getCollectionPath(binding), body: binding })
      return true
    }

    async function compareRequests({ policy, requests }: PolicyCase): Promise<void> {
      for (const request of requests) {
        const actual = await sendDryRun(memory, request)
        let expected = await sendDryRun(real, request)
        // The real server polls for the schema of a new CRD, and cannot mutate its objects before that.
        for (let retryCount = 0; retryCount < MAX_RETRIES && expected.code === 503; retryCount++) {
          await sleep(250)
          expected = await sendDryRun(real, request)
        }
        outcomes.add(`${policy.kind} ${expected.code ?? (expected.warnings.length > 0 ? 'warned' : 'accepted')}`)
        if (!isSameResponse(expected, actual)) return void differences.push({ policy, request, expected, actual })
      }
    }

    for (let start = SEED; start < SEED + POLICY_COUNT; start += BATCH_SIZE) {
      const groups: PolicyCase[][] = []
      for (const version of MUTATING_VERSION ? [undefined, MUTATING_VERSION] : [undefined]) {
        const group: PolicyCase[] = []
        for (let seed = start; seed < Math.min(start + BATCH_SIZE, SEED + POLICY_COUNT); seed++) {
          const arbitrary = createArbitrary((random) =>
            generatePolicyCase(random, `${version ? 'mutating' : 'validating'}-${seed}`, version),
          )
          const [policyCase] = await fc.sample(arbitrary, { seed, numRuns: 1 })
          if (await createPolicy(policyCase!)) group.push(policyCase!)
        }
        groups.push(group)
      }
      await Promise.all(groups.map(([first], index) => waitForPolicies(real, first!, `ready-${start}-${index}`)))
      for (const policyCase of groups.flat()) await compareRequests(policyCase)
      for (const object of groups.flatMap(([first]) => [first!.binding, first!.policy]))
        await sendToBoth({ method: 'DELETE', path: getCollectionPath(object) })
    }
    expect(differences.slice(0, 3)).toEqual([])
    expect([...outcomes]).toEqual(
      expect.arrayContaining(['accepted', 'warned', '422'].map((outcome) => `ValidatingAdmissionPolicy ${outcome}`)),
    )
  })
})
