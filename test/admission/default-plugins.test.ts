// Sends random pods, workloads and claims to namespaces with random Pod Security labels and LimitRanges, on a real and
// an in-memory API server, and expects the same rejections, warnings and defaults.
// For a long run: CRDKIT_RUNS=1000 CRDKIT_SEED=1 npx vitest run test/admission/default-plugins
import { ApiError } from '@crdkit/client'
import { startMemoryServer } from '@crdkit/testing'
import * as fc from 'fast-check'
import { expect, it, onTestFinished } from 'vitest'
import { createArbitrary } from '../support/arbitraries/random.ts'
import { describeWithServer, type EitherServer } from '../support/server.ts'
import { SERVER_VERSION } from '../support/server-version.ts'
import { RandomPods } from './random-pods.ts'

/** Each namespace has a seed of its own, counted up from `SEED`. */
const NAMESPACE_COUNT = Number(process.env.CRDKIT_RUNS ?? 20)
const SEED = Number(process.env.CRDKIT_SEED ?? 1)

const DRY_RUN = { dryRun: 'All' }
const ADMISSION_WARNING = /PodSecurity|^stored-\d/

interface TestRequest {
  method: 'POST' | 'PATCH' | 'DELETE'
  path: string
  query?: Record<string, string>
  body?: any
}

function createPost(namespace: string, body: any, query = {}): TestRequest {
  const root = body.apiVersion === 'v1' ? '/api' : '/apis'
  const path = `${root}/${body.apiVersion}/namespaces/${namespace}/${body.kind.toLowerCase()}s`
  return { method: 'POST', path, query, body }
}

/** The real server's caches lag, so a namespace is configured once, before its first pod. */
function generateRequests(generator: RandomPods, seed: number): TestRequest[] {
  const [name, otherName] = [`labelled-${seed}`, `relabelled-${seed}`]
  const path = '/api/v1/namespaces'
  const labels = seed % 3 === 0 ? {} : generator.generateLabels()
  const repeat = <T>(length: number, generate: (index: number) => T) => Array.from({ length }, (_, i) => generate(i))
  return [
    { method: 'POST', path, body: { metadata: { name, labels } } },
    ...(seed % 3 === 1 ? [] : [createPost(name, generator.generateLimitRange())]),
    ...repeat(8, () => createPost(name, generator.generatePod('pod'), DRY_RUN)),
    ...repeat(2, () => createPost(name, generator.generateWorkload(), DRY_RUN)),
    createPost(name, generator.generateClaim(), DRY_RUN),
    { method: 'POST', path, body: { metadata: { name: otherName } } },
    ...repeat(3, (index) => createPost(otherName, generator.generatePod(`stored-${index}`))),
    ...repeat(2, (): TestRequest => {
      const body = { metadata: { labels: generator.generateLabels() } }
      return { method: 'PATCH', path: `${path}/${otherName}`, query: DRY_RUN, body }
    }),
  ]
}

/** Returns the parts of the response that the plugins decide. */
async function sendRequest({ cluster }: EitherServer, request: TestRequest) {
  const warnings: string[] = []
  const onWarning = (warning: string) => void (ADMISSION_WARNING.test(warning) && warnings.push(warning))
  try {
    const { metadata, spec } = await cluster.request<any>({ ...request, onWarning })
    const resources = [...(spec?.containers ?? []), ...(spec?.initContainers ?? [])].map((item) => item.resources)
    return { warnings, resources, annotation: metadata.annotations?.['kubernetes.io/limit-ranger'] }
  } catch (error) {
    if (!(error instanceof ApiError)) throw error
    // The messages of plain validation have tests of their own.
    if (error.code === 422 && !error.message.includes('pod-security')) return { code: error.code }
    // LimitRanger lists its errors in Go's map order.
    const message = error.message.replace(/(?<=is forbidden: \[).*(?=\])/, (list) =>
      list
        .split(/, (?!but)/)
        .sort()
        .join(', '),
    )
    return { code: error.code, message, warnings }
  }
}

describeWithServer('Pod Security and LimitRanger', {}, (getRealServer) => {
  /** Returns a function that sends a request to both servers, expects equal responses, and returns one as JSON. */
  async function startComparison() {
    const memory = await startMemoryServer({ kubernetesVersion: SERVER_VERSION })
    onTestFinished(() => memory.stop())
    return async (request: TestRequest) => {
      const expected = await sendRequest(getRealServer(), request)
      expect.soft(await sendRequest(memory, request), JSON.stringify(request)).toEqual(expected)
      return JSON.stringify(expected)
    }
  }

  it('both servers agree on random requests', { timeout: 0 }, async () => {
    const compareResponses = await startComparison()
    const responses: string[] = []
    for (let seed = SEED; seed < SEED + NAMESPACE_COUNT; seed++) {
      const arbitrary = createArbitrary((random) => generateRequests(new RandomPods(random), seed))
      for (const request of (await fc.sample(arbitrary, { seed, numRuns: 1 })).flat()) {
        responses.push(await compareResponses(request))
        // The real server retries the lookup of a namespace that it has rejected, which is slow.
        if (request.path === '/api/v1/namespaces' && responses.at(-1)!.includes('"code"')) break
      }
    }
    const outcomes = ['violates Pod', 'would violate', 'existing pods', 'usage per', 'ratio', 'plugin set', 'must be']
    const counts = outcomes.map((outcome) => [outcome, responses.filter((text) => text.includes(outcome)).length])
    if (process.env.CRDKIT_RUNS) console.log(responses.length, 'requests', Object.fromEntries(counts))
    expect(counts.filter(([, count]) => count === 0)).toEqual([])
  })

  it('a stored pod is checked only if an update changes an image', async () => {
    const compareResponses = await startComparison()
    const namespacePath = '/api/v1/namespaces/updates'
    const containers = [{ name: 'web', image: 'web:1' }]
    const pod = { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'stored-0' }, spec: { containers } }
    const labels = { 'pod-security.kubernetes.io/enforce': 'restricted' }
    const patchPod = (body: object): TestRequest => ({ method: 'PATCH', path: `${namespacePath}/pods/stored-0`, body })
    await compareResponses({ method: 'POST', path: '/api/v1/namespaces', body: { metadata: { name: 'updates' } } })
    await compareResponses(createPost('updates', pod))
    await compareResponses({ method: 'PATCH', path: namespacePath, body: { metadata: { labels } } })
    const imagePatch = { ...patchPod({ spec: { containers: [{ name: 'web', image: 'web:2' }] } }), query: DRY_RUN }
    await expect.poll(() => sendRequest(getRealServer(), imagePatch)).toMatchObject({ code: 403 })
    expect(await compareResponses(imagePatch)).toContain('violates PodSecurity')
    expect(await compareResponses(patchPod({ metadata: { labels: { a: 'b' } } }))).not.toContain('PodSecurity')
    const eviction = { apiVersion: 'policy/v1', kind: 'Eviction', metadata: pod.metadata }
    const evictionPath = `${namespacePath}/pods/stored-0/eviction`
    expect(await compareResponses({ method: 'POST', path: evictionPath, body: eviction })).not.toContain('PodSecurity')
  })

  it('only kube-node-lease of the system namespaces can be deleted', async () => {
    const compareResponses = await startComparison()
    for (const name of ['default', 'kube-system', 'kube-public', 'kube-node-lease']) {
      const response = await compareResponses({ method: 'DELETE', path: `/api/v1/namespaces/${name}`, query: DRY_RUN })
      expect(response.includes('may not be deleted')).toBe(name !== 'kube-node-lease')
    }
  })
})
