// Recovery from failing reconciles, obsolete finalizers, deleted CRDs and hung reconciles.

import { randomUUID } from 'node:crypto'
import { createClient } from '@crdkit/client'
import { createCustomResourceDefinitionClient } from '@crdkit/kubernetes/apiextensions/v1'
import { ConfigMapKind } from '@crdkit/kubernetes/core/v1'
import { describe, expect, it, vi } from 'vitest'
import { describeWithBothServers } from '../support/server.ts'
import { waitUntil } from '../support/wait-until.ts'
import { createNamespaceFixture } from './support/fixture.ts'
import { buildGadget, buildWidget, CRDS, createConfigMap, GadgetKind, WidgetKind } from './support/kinds.ts'
import { createTestFixture, waitForQuiescence } from './support/memory-fixture.ts'

const FINALIZER = 'example.com/widgets'
const backoff = { firstMs: 3_600_000, longestMs: 3_600_000 }

describe('the backoff of a failing reconcile', () => {
  const writers: Record<string, (context: any) => Promise<unknown>> = {
    'applies a child': ({ apply }) => apply(createConfigMap('child', { text: randomUUID() })),
    'recreates a child': async ({ apply, client }) => {
      await client(ConfigMapKind).delete('child', { ignoreNotFound: true })
      await apply(createConfigMap('child'))
    },
    'patches a watched object': ({ client }) => client(ConfigMapKind).patch('watched', { data: { id: randomUUID() } }),
    'patches its own object': ({ client }) =>
      client(WidgetKind).patch('a', { metadata: { labels: { id: randomUUID() } } }),
  }
  it.each(Object.keys(writers))('is not interrupted when it %s, but is by another writer', async (name) => {
    const { startController, configMaps } = await createTestFixture({
      objects: [buildWidget('a'), createConfigMap('watched')],
    })
    const reconcile = vi.fn(async (_, context) => {
      await writers[name]!(context)
      throw new Error('failed')
    })
    const watches = [{ kind: ConfigMapKind, references: () => 'watched' }]
    await startController({ owns: [ConfigMapKind], watches, reconcile, backoff })
    for (const count of [1, 2]) {
      await waitUntil(() => expect(reconcile.mock.settledResults[count - 1]?.type).toBe('rejected'))
      await waitForQuiescence()
      expect(reconcile).toHaveBeenCalledTimes(count)
      await configMaps.patch('watched', { data: { count: String(count) } })
    }
  })

  it('stays in effect when two failing controllers trigger each other', async () => {
    const { createTestOperator, start } = await createTestFixture({ objects: [buildWidget('a')] })
    const operator = createTestOperator()
    let count = 0
    for (const name of ['first', 'second']) {
      operator.control(WidgetKind, {
        name,
        owns: [ConfigMapKind],
        backoff,
        async reconcile(_, { apply }) {
          await apply(createConfigMap(name, { count: String(++count) }))
          throw new Error('failed')
        },
      })
    }
    await start(operator)
    await waitUntil(async () => {
      const previousCount = count
      await waitForQuiescence()
      expect([count > 2, count]).toEqual([true, previousCount])
    })
    expect(count).toBeLessThanOrEqual(12)
  })
})

describe('a finalizer of an earlier release', () => {
  const finalizers = ['example.com/other', FINALIZER, 'example.com/custom']
  it.each([
    ['without finalize', {}, ['example.com/other', 'example.com/custom']],
    ['without finalize that names it', { finalizer: 'example.com/custom' }, ['example.com/other']],
    ['with another finalizer', { finalizer: 'example.com/custom', finalize() {} }, ['example.com/other']],
  ])('is removed by a controller %s', async (_, options, expected) => {
    const { startController, widgets } = await createTestFixture({ objects: [buildWidget('a', {}, { finalizers })] })
    await startController({ reconcile() {}, ...options })
    await widgets.delete('a')
    await waitUntil(async () => expect((await widgets.get('a')).metadata.finalizers).toEqual(expected))
  })

  it('is kept by a controller with a selector, since another process may use it', async () => {
    const labels = { shard: '2' }
    const { createTestOperator, start, widgets } = await createTestFixture({
      objects: [buildWidget('a', {}, { finalizers, labels })],
    })
    const operator = createTestOperator()
    operator.cache(WidgetKind, { labelSelector: labels })
    operator.control(WidgetKind, { finalizer: 'example.com/custom', reconcile() {}, finalize() {} })
    await start(operator)
    await widgets.delete('a')
    const { metadata } = await widgets.waitFor('a', ({ metadata }: any) => metadata.finalizers.length < 3)
    expect(metadata.finalizers).toEqual(['example.com/other', FINALIZER])
  })

  it('is kept while a sibling controller uses it', async () => {
    const { createTestOperator, start, widgets } = await createTestFixture({
      objects: [buildWidget('a', {}, { finalizers })],
    })
    const operator = createTestOperator()
    const finalize = vi.fn(() => ({ requeueAfterMs: 10 }))
    operator.control(WidgetKind, { reconcile() {} })
    operator.control(WidgetKind, { name: 'storage', reconcile() {}, finalize })
    await start(operator)
    await widgets.delete('a')
    await waitUntil(() => expect(finalize.mock.calls.length).toBeGreaterThan(4))
    expect((await widgets.get('a')).metadata.finalizers).toEqual(finalizers)
  })
})

it('finalizes an object that was deleted despite its newly added finalizer', async () => {
  const { startController, widgets, server } = await createTestFixture({ objects: [buildWidget('a')] })
  const [reconcile, finalize] = [vi.fn(), vi.fn().mockRejectedValueOnce(new Error('failed'))]
  await startController({ reconcile, finalize })
  await waitUntil(() => expect(reconcile).toHaveBeenCalled())
  await waitForQuiescence()
  // Reproduces the result of the server's race: a last state with the finalizer and no deletionTimestamp.
  const resume = server.faults.delayWatches()
  const { uid } = (await widgets.patch('a', { metadata: { finalizers: null } })).metadata
  await widgets.delete('a')
  server.faults.expireVersions()
  server.faults.cutWatches()
  resume()
  await waitUntil(() => expect(finalize).toHaveResolved())
  expect(finalize.mock.calls.map(([{ metadata }]) => metadata.uid)).toEqual([uid, uid])
})

describeWithBothServers('an operator', { crds: CRDS }, (server) => {
  it('survives the deletion of a CRD that it depends on, and reconciles once it is reinstalled', async () => {
    const { cluster } = server()
    const { startControllers, widgets, logs } = await createNamespaceFixture(cluster)
    const crds = createCustomResourceDefinitionClient(cluster)
    const gadgets = createClient(GadgetKind, cluster)
    await widgets.create(buildWidget('a'))
    await startControllers({
      watches: [{ kind: GadgetKind, references: () => 'g' }],
      backoff,
      async reconcile(_: any, { get, client }: any) {
        if (!(await get(GadgetKind, 'g'))) await client(GadgetKind).create(buildGadget('g'))
      },
    })
    await gadgets.waitFor('g', Boolean)
    await crds.delete('gadgets.example.com')
    // An informer fails at the fifth status error.
    await waitUntil(() => expect(logs.filter(({ cache }) => cache).length).toBeGreaterThanOrEqual(5))
    await server().installCrds(CRDS)
    await gadgets.delete(await gadgets.waitFor('g', Boolean))
    await gadgets.waitFor('g', Boolean)
  })
})

describe('a reconcile that ignores its timeout', () => {
  it('fails /healthz until it ends', async () => {
    const { startController } = await createTestFixture({ objects: [buildWidget('a')] })
    const barrier = Promise.withResolvers<void>()
    const probes = { port: 0, host: '127.0.0.1' }
    const { ports } = await startController({ reconcile: () => barrier.promise, timeoutMs: 20, backoff }, { probes })
    const getHealth = async () => (await fetch(`http://127.0.0.1:${ports.probes}/healthz`)).text()
    await waitUntil(async () => expect(await getHealth()).toBe('[-]reconciles failed\n'))
    barrier.resolve()
    await waitUntil(async () => expect(await getHealth()).toBe('ok\n'))
  })

  it('stops the operator after stopTimeoutMs', async () => {
    const { createTestOperator } = await createTestFixture({ objects: [buildWidget('a')] })
    const operator = createTestOperator({ stopTimeoutMs: 20 })
    operator.control(WidgetKind, { reconcile: () => new Promise<void>(() => {}), timeoutMs: 20 })
    const running = operator.run({ signal: new AbortController().signal })
    await expect(running).rejects.toThrow(
      'The reconcile of Widget default/a was still running 20 ms after it timed out',
    )
  })
})
