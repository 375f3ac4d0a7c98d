// What the comparison with a real server cannot cover: logs, a token's claims, and concurrent evictions.
import { evict, followLog, readLog } from '@crdkit/client'
import { createPodClient } from '@crdkit/kubernetes/core/v1'
import { describe, expect, it } from 'vitest'
import { startTestFixture } from './support/server.ts'

const buildPod = (name: string, containerNames = ['app']) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name },
  spec: { containers: containerNames.map((containerName) => ({ name: containerName, image: 'app:1' })) },
  status: { phase: 'Running', conditions: [{ type: 'Ready', status: 'True' }] },
})

async function startWithPods(objects: object[], options = {}) {
  const { server } = await startTestFixture({ objects, ...options })
  return { server, pods: createPodClient(server.cluster) }
}

describe("a Pod's log", () => {
  it('is filtered by the options of the request', async () => {
    let time = Date.parse('2030-01-01T00:00:00Z')
    const { server, pods } = await startWithPods([buildPod('a')], { now: () => time })
    server.logs.set('a', 'replaced')
    server.logs.set('a', 'one\n\ntwo\n')
    time += 60_000
    server.logs.append('a', 'three')
    expect(await readLog(pods, 'a')).toBe('one\n\ntwo\nthree\n')
    expect(await readLog(pods, 'a', { tailLines: 2 })).toBe('two\nthree\n')
    expect(await readLog(pods, 'a', { tailLines: 0 })).toBe('')
    expect(await readLog(pods, 'a', { limitBytes: 2 })).toBe('on')
    expect(await readLog(pods, 'a', { sinceTime: '2030-01-01T00:00:01Z' })).toBe('three\n')
    expect(await readLog(pods, 'a', { sinceSeconds: 30, timestamps: true })).toBe(
      '2030-01-01T00:01:00.000000000Z three\n',
    )
    expect(await (await fetch(`${server.url}/api/v1/namespaces/default/pods/a/log?tailLines=1`)).text()).toBe('three\n')
  })

  it('belongs to a container and a run, and is removed with the Pod', async () => {
    const { server, pods } = await startWithPods([buildPod('a', ['x', 'y'])])
    server.logs.set('a', 'any')
    server.logs.set(await pods.get('a'), 'own', { container: 'y' })
    server.logs.set('a', 'crash', { container: 'y', previous: true })
    server.logs.set('a', 'elsewhere', { container: 'x', namespace: 'other' })
    expect(await readLog(pods, 'a', { container: 'x' })).toBe('any\n')
    expect(await readLog(pods, 'a', { container: 'y' })).toBe('own\n')
    expect(await readLog(pods, 'a', { container: 'y', previous: true })).toBe('crash\n')
    await pods.delete('a')
    await pods.create({ ...buildPod('a'), status: undefined })
    expect(await readLog(pods, 'a')).toBe('')
  })

  it.each([
    ['is deleted', (pods) => pods.delete('a')],
    ['succeeds', (pods) => pods.patchStatus('a', { status: { phase: 'Succeeded' } })],
  ])('is followed until the Pod %s', async (_, endPod) => {
    const { server, pods } = await startWithPods([buildPod('a')])
    server.logs.set('a', 'one')
    const lines = followLog(pods, 'a')
    expect((await lines.next()).value).toBe('one')
    const next = lines.next()
    server.logs.append('a', 'two')
    expect((await next).value).toBe('two')
    await endPod(pods)
    expect(await Array.fromAsync(lines)).toEqual([])
  })

  it('loses its follower on a restart', async () => {
    const { server, pods } = await startWithPods([buildPod('a')])
    server.logs.set('a', 'one')
    const lines = followLog(pods, 'a')
    await lines.next()
    await server.restart()
    await expect(lines.next()).rejects.toMatchObject({ name: 'ConnectionError' })
  })
})

it('lets concurrent evictions spend a budget only once', async () => {
  const names = ['a', 'b', 'c']
  const budget = {
    apiVersion: 'policy/v1',
    kind: 'PodDisruptionBudget',
    metadata: { name: 'all' },
    spec: { selector: {}, maxUnavailable: 1 },
    status: { observedGeneration: 1, disruptionsAllowed: 1 },
  }
  const { pods } = await startWithPods([budget, ...names.map((name) => buildPod(name))])
  const results = await Promise.all(names.map((name) => evict(pods, name).catch(({ code }) => code)))
  expect(results.sort()).toEqual([429, 429, undefined])
  expect((await pods.list()).items).toHaveLength(2)
})

it('puts the account, the audiences and the expiration in the claims of a token', async () => {
  const objects = [{ apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'builder', uid: 'u' } }]
  const { server } = await startTestFixture({ objects, now: () => 5_000_000 })
  const path = '/api/v1/namespaces/default/serviceaccounts/builder/token'
  const { status } = await server.cluster.request<any>({ method: 'POST', path, body: { spec: { audiences: ['x'] } } })
  expect(JSON.parse(Buffer.from(status.token.split('.')[1], 'base64url').toString())).toMatchObject({
    sub: 'system:serviceaccount:default:builder',
    aud: ['x'],
    exp: 8600,
    'kubernetes.io': { serviceaccount: { name: 'builder', uid: 'u' } },
  })
})
