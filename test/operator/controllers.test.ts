// When a reconcile runs, and how its result is handled.

import { createClient } from '@crdkit/client'
import { ConfigMapKind } from '@crdkit/kubernetes/core/v1'
import { generationChanged, TerminalError } from '@crdkit/operator'
import { describe, expect, it, vi } from 'vitest'
import { waitUntil } from '../support/wait-until.ts'
import { buildGadget, buildWidget, createConfigMap, GadgetKind, WidgetKind } from './support/kinds.ts'
import { createTestFixture, mirrorController, waitForQuiescence } from './support/memory-fixture.ts'

const FINALIZER = 'example.com/widgets'
const ONE_HOUR_BACKOFF = { firstMs: 3_600_000, longestMs: 3_600_000 }
const getCalledNames = (mock: any) => mock.mock.calls.map(([object]: any) => object.metadata.name)

it('sends three writes for a new object, and none in steady state or after a restart', async () => {
  const { startController, widgets, takeWrites } = await createTestFixture({
    objects: [buildWidget('a', { text: 'x' })],
  })
  takeWrites()
  const first = await startController({ ...mirrorController, finalize() {} })
  await widgets.waitFor('a', ({ status }: any) => status)
  first.trigger('a')
  await waitForQuiescence()
  expect(takeWrites()).toEqual(['patch widgets a', 'patch configmaps a', 'patch widgets/status a'])
  await first.stop()

  const reconcile = vi.fn(mirrorController.reconcile)
  const second = await startController({ ...mirrorController, reconcile, finalize() {} })
  await waitUntil(() => expect(reconcile).toHaveResolved())
  await second.stop()
  expect(takeWrites()).toEqual([])
})

describe('a status', () => {
  it('gets observedGeneration and lastTransitionTime, loses omitted fields, and keeps those of other managers', async () => {
    const { startController, widgets } = await createTestFixture({ objects: [buildWidget('a', { text: 'x' })] })
    const other = { type: 'Other', status: 'True', lastTransitionTime: '2020-01-01T00:00:00Z' }
    const ready = { ...other, type: 'Ready' }
    await widgets.patchStatus('a', { status: { conditions: [other, ready] } })
    await startController({
      reconcile: ({ spec }: any) => ({
        status: { detail: spec.text, conditions: [{ type: 'Ready', status: 'True' }] },
      }),
    })
    await widgets.waitFor('a', ({ status }: any) => status.detail === 'x')
    await widgets.patch('a', { spec: { text: null } })
    const { status } = await widgets.waitFor('a', ({ status }: any) => status.observedGeneration === 2)
    expect(status).toEqual({ observedGeneration: 2, conditions: [other, { ...ready, observedGeneration: 2 }] })
  })

  it('is not rewritten when another manager adds a field, and is restored when it is cleared', async () => {
    const { startController, widgets, takeWrites } = await createTestFixture({ objects: [buildWidget('a')] })
    await startController(mirrorController)
    await widgets.waitFor('a', ({ status }: any) => status)
    await widgets.patchStatus('a', { status: { detail: 'theirs' } })
    takeWrites()
    await waitForQuiescence()
    expect(takeWrites()).toEqual([])
    await widgets.patchStatus('a', { status: null })
    await widgets.waitFor('a', ({ status }: any) => status?.message === 'Ready')
  })

  it.each(['early', 'late'])('that differs each time causes no loop, if its event arrives %s', async (when) => {
    const { startController, server } = await createTestFixture({ objects: [buildWidget('a')] })
    const barrier = Promise.withResolvers<void>()
    const reconcile = vi.fn(async (_, context) => {
      await barrier.promise
      await context.setStatus({ message: String(Math.random()) })
      if (when === 'early') await waitForQuiescence()
      throw new Error('failed')
    })
    const { operator } = await startController({ reconcile, backoff: ONE_HOUR_BACKOFF })
    const release = when === 'late' ? server.faults.delayWatches() : () => {}
    barrier.resolve()
    await waitUntil(async () => expect(await operator.metrics()).toMatch(/reconcile_errors_total.* 1/))
    release()
    await waitForQuiescence()
    expect(reconcile).toHaveBeenCalledTimes(1)
  })

  it('has the reconciled generation, and does not hide a concurrent change', async () => {
    const { startController, widgets } = await createTestFixture({ objects: [buildWidget('a', { text: 'old' })] })
    const seen: unknown[] = []
    await startController({
      async reconcile({ spec, status }: any) {
        seen.push([spec.text, status?.observedGeneration])
        if (spec.text === 'old') await widgets.patch('a', { spec: { text: 'new' } })
        return { status: { message: spec.text } }
      },
    })
    await widgets.waitFor('a', ({ status }: any) => status?.message === 'new')
    expect(seen.slice(0, 2)).toEqual([
      ['old', undefined],
      ['new', 1],
    ])
  })

  it('is never written to a recreated object of the same name', async () => {
    const { startController, widgets, getErrors } = await createTestFixture({
      objects: [buildWidget('a', { text: 'old' })],
    })
    const reconcile = vi.fn(async ({ spec }) => {
      if (spec.text !== 'old') return undefined
      await widgets.delete('a')
      await widgets.create(buildWidget('a'))
      return { status: { message: 'for the old one' } }
    })
    await startController({ reconcile })
    await waitUntil(() => expect(reconcile).toHaveResolvedTimes(2))
    expect([(await widgets.get('a')).status, getErrors()]).toEqual([undefined, []])
  })

  it('of a kind without the subresource has no observedGeneration, since writing it increments the generation', async () => {
    const { createTestOperator, start, server } = await createTestFixture({ objects: [buildGadget('g', { size: 1 })] })
    const operator = createTestOperator()
    operator.control(GadgetKind, { reconcile: () => ({ status: { message: 'Ready' } }) })
    await start(operator)
    const { spec, status } = await createClient(GadgetKind, server.cluster).waitFor('g', ({ status }) => status)
    expect({ spec, status }).toEqual({ spec: { size: 1 }, status: { message: 'Ready' } })
  })
})

describe('a failure', () => {
  it('is retried, unless it is terminal', async () => {
    const { startController, widgets, getErrors } = await createTestFixture({ objects: [buildWidget('a')] })
    const reconcile = vi.fn().mockRejectedValueOnce('no Error').mockRejectedValueOnce(new TerminalError('terminal'))
    await startController({ reconcile, backoff: { firstMs: 1 } })
    await waitUntil(() => expect(getErrors()).toContain('terminal'))
    await waitForQuiescence()
    expect(reconcile).toHaveBeenCalledTimes(2)
    await widgets.patch('a', { spec: { text: 'fixed' } })
    await waitUntil(() => expect(reconcile).toHaveBeenCalledTimes(3))
  })

  it('by timeout releases the worker, rejects further writes, and locks the key until the reconcile ends', async () => {
    const { startController, getErrors } = await createTestFixture({
      objects: [buildWidget('hangs'), buildWidget('waits')],
    })
    const barrier = Promise.withResolvers<void>()
    const contexts: any[] = []
    const reconcile = vi.fn(async (_, context) => void (contexts.push(context) === 1 && (await barrier.promise)))
    const { trigger } = await startController({
      owns: [ConfigMapKind],
      reconcile,
      concurrency: 1,
      timeoutMs: 50,
      backoff: ONE_HOUR_BACKOFF,
    })
    await waitUntil(() => expect(getCalledNames(reconcile)).toEqual(['hangs', 'waits']))
    expect(contexts[0].signal.reason.name).toBe('TimeoutError')
    await expect(contexts[0].apply(createConfigMap('late'))).rejects.toThrow('did not end within 50 ms')
    await expect(contexts[1].apply(createConfigMap('late'))).rejects.toThrow('is an await missing?')
    trigger('hangs')
    await waitForQuiescence()
    expect(reconcile).toHaveBeenCalledTimes(2)
    barrier.resolve()
    await waitUntil(() => expect(reconcile).toHaveBeenCalledTimes(3))
    expect(getErrors()).toContain('The reconcile did not end within 50 ms')
  })
})

describe('a finalizer', () => {
  it('is added before the first reconcile, and removed only once finalize has succeeded', async () => {
    const { startController, widgets } = await createTestFixture({
      objects: [buildWidget('a', {}, { finalizers: ['example.com/other'] })],
    })
    const reconcile = vi.fn()
    const finalize = vi
      .fn()
      .mockRejectedValueOnce(new TerminalError('is retried all the same'))
      .mockResolvedValueOnce({ requeueAfterMs: 1, status: { message: 'Cleaning up' } })
    await startController({ reconcile, finalize, backoff: { firstMs: 1 } })
    await waitUntil(() => expect(reconcile).toHaveBeenCalled())
    expect(reconcile.mock.calls[0]![0].metadata.finalizers).toEqual(['example.com/other', FINALIZER])

    await widgets.delete('a')
    const remaining = await widgets.waitFor('a', ({ metadata }: any) => metadata.finalizers.length === 1)
    await waitForQuiescence()
    expect([remaining.metadata.finalizers, remaining.status.message]).toEqual([['example.com/other'], 'Cleaning up'])
    expect([reconcile.mock.calls.length, finalize.mock.calls.length]).toEqual([1, 3])
  })

  it('preserves another finalizer that is not in the cache yet', async () => {
    const { startController, widgets, server } = await createTestFixture({ objects: [buildWidget('a')] })
    server.faults.failNext({ kind: WidgetKind, verb: 'patch' })
    const { trigger } = await startController({ reconcile() {}, finalize() {}, backoff: ONE_HOUR_BACKOFF })
    await waitUntil(() => expect(server.requests.some(({ code }) => code === 500)).toBe(true))
    const release = server.faults.delayWatches()
    await widgets.addFinalizer('a', 'example.com/other')
    trigger('a')
    await waitUntil(async () =>
      expect((await widgets.get('a')).metadata.finalizers).toEqual(['example.com/other', FINALIZER]),
    )
    release()
  })

  it('is processed for an object that no longer matches the selector, also after a restart', async () => {
    const labels = { shard: '1' }
    const { createTestOperator, start, widgets } = await createTestFixture({
      objects: ['a', 'b'].map((name) => buildWidget(name, {}, { labels })),
    })
    const finalize = vi.fn()
    const startInstance = () => {
      const operator = createTestOperator()
      operator.control(WidgetKind, { reconcile() {}, finalize })
      operator.cache(WidgetKind, { labelSelector: labels })
      return start(operator)
    }
    const first = await startInstance()
    for (const name of ['a', 'b']) {
      await widgets.waitFor(name, ({ metadata }: any) => metadata.finalizers)
      await widgets.patch(name, { metadata: { labels: null } })
    }
    await waitForQuiescence()
    expect(finalize).not.toHaveBeenCalled()
    await widgets.delete('a')
    await widgets.waitForDeletion('a')
    await first.stop()
    await widgets.delete('b')
    await startInstance()
    await widgets.waitForDeletion('b')
    expect(new Set(getCalledNames(finalize))).toEqual(new Set(['a', 'b']))
  })
})

describe('a reconcile runs', () => {
  it('first for the objects that changed while no operator was running', async () => {
    const createObservedWidget = (name: string, observedGeneration: number) => ({
      ...buildWidget(name),
      status: { observedGeneration },
    })
    const { startController } = await createTestFixture({
      objects: [
        createObservedWidget('a', 1),
        createObservedWidget('b', 0),
        createObservedWidget('c', 1),
        buildWidget('d'),
      ],
    })
    const reconcile = vi.fn()
    await startController({ reconcile, concurrency: 1 })
    await waitUntil(() => expect(getCalledNames(reconcile)).toEqual(['b', 'd', 'a', 'c']))
  })

  it('again after requeueAfterMs, and at each resync', async () => {
    const { startController } = await createTestFixture({ objects: [buildWidget('a')] })
    const [requeued, resynced] = [vi.fn(() => ({ requeueAfterMs: 0 })), vi.fn()]
    await startController({ reconcile: requeued })
    await startController({ reconcile: resynced, resyncMs: 5 })
    await waitUntil(() => expect(Math.min(requeued.mock.calls.length, resynced.mock.calls.length)).toBeGreaterThan(2))
  })

  it('for a recreated object, regardless of the filter', async () => {
    const { startController, widgets, server } = await createTestFixture({ objects: [buildWidget('a')] })
    const reconcile = vi.fn()
    await startController({ reconcile, filter: generationChanged })
    await waitUntil(() => expect(reconcile).toHaveBeenCalled())
    await widgets.patch('a', { metadata: { labels: { a: 'b' } } })
    await waitForQuiescence()
    expect(reconcile).toHaveBeenCalledTimes(1)

    server.faults.cutWatches()
    await widgets.delete('a')
    const { metadata } = await widgets.create(buildWidget('a'))
    server.faults.expireVersions()
    await waitUntil(() => expect(reconcile.mock.lastCall![0].metadata.uid).toBe(metadata.uid))
  })

  it('for the former and the new controller of a child, in any version, and for no other owner', async () => {
    const { startController, configMaps } = await createTestFixture({
      objects: ['a', 'b', 'c'].map((name) => buildWidget(name)),
    })
    const createOwnerReference = (name: string, overrides: object) => ({
      apiVersion: 'example.com/v9',
      kind: 'Widget',
      name,
      uid: name,
      ...overrides,
    })
    await configMaps.create(
      createConfigMap('child', {}, { ownerReferences: [createOwnerReference('a', { controller: true })] }),
    )
    const reconcile = vi.fn()
    await startController({ owns: [ConfigMapKind], reconcile })
    await waitUntil(() => expect(reconcile).toHaveBeenCalledTimes(3))
    reconcile.mockClear()

    await configMaps.create(
      createConfigMap(
        'foreign',
        {},
        { ownerReferences: [createOwnerReference('c', { controller: true, apiVersion: 'other.io/v1' })] },
      ),
    )
    await configMaps.patch('child', {
      metadata: { ownerReferences: [createOwnerReference('b', { controller: true }), createOwnerReference('c', {})] },
    })
    await waitUntil(() => expect(getCalledNames(reconcile)).toEqual(['a', 'b']))
  })

  it('only for the updates of children that childFilter passes, and for their deletion', async () => {
    const { startController, configMaps, widgets } = await createTestFixture({
      objects: [buildWidget('a', { text: 'x' })],
    })
    await startController({ ...mirrorController, childFilter: () => false })
    await widgets.waitFor('a', ({ status }: any) => status)
    await waitForQuiescence()
    await configMaps.patch('a', { data: { text: 'drift' } })
    await waitForQuiescence()
    expect((await configMaps.get('a')).data).toEqual({ text: 'drift' })
    await configMaps.delete('a')
    await configMaps.waitFor('a', ({ data }) => data?.text === 'x')
  })

  it('for the results of references and map, even after a mapping has thrown', async () => {
    const objects = [buildWidget('a', { source: 'settings' }), buildWidget('b'), buildWidget('c')]
    const { startController, configMaps, getErrors } = await createTestFixture({ objects })
    const reconcile = vi.fn()
    const watches = [
      { kind: ConfigMapKind, references: ({ spec }: any) => spec.source },
      { kind: ConfigMapKind, map: ({ data }: any) => data.target },
    ]
    await startController({ watches, reconcile })
    await waitUntil(() => expect(reconcile).toHaveBeenCalledTimes(3))
    reconcile.mockClear()

    await configMaps.create(createConfigMap('settings'))
    await waitUntil(() => expect([getCalledNames(reconcile), getErrors().length]).toEqual([['a'], 1]))
    await configMaps.patch('settings', { data: { target: 'b' } })
    await waitUntil(() => expect(getCalledNames(reconcile)).toEqual(['a', 'a', 'b']))
    reconcile.mockClear()
    await configMaps.patch('settings', { data: { target: 'c' } })
    await waitUntil(() => expect(getCalledNames(reconcile)).toEqual(['a', 'b', 'c']))
  })
})

it.each<[string, (createOperator: any) => unknown]>([
  ['Invalid operator name "My Operator"', (createOperator) => createOperator({ name: 'My Operator' })],
  ['namespaces must be a list', (createOperator) => createOperator({ namespaces: [] })],
  [
    'leaseDurationMs > renewDeadlineMs',
    (createOperator) => createOperator({ leaderElection: { leaseDurationMs: 5000 } }),
  ],
  [
    'concurrency must be above 0',
    (createOperator) => createOperator().control(WidgetKind, { ...mirrorController, concurrency: 0 }),
  ],
  [
    'cannot own a Gadget',
    (createOperator) => createOperator().control(WidgetKind, { ...mirrorController, owns: [GadgetKind] }),
  ],
  [
    'references or map',
    (createOperator) => createOperator().control(WidgetKind, { ...mirrorController, watches: [ConfigMapKind] }),
  ],
  [
    'Invalid finalizer "a b"',
    (createOperator) => createOperator().control(WidgetKind, { ...mirrorController, finalizer: 'a b' }),
  ],
  [
    'Two controllers',
    (createOperator, operator = createOperator()) => [1, 2].map(() => operator.control(WidgetKind, mirrorController)),
  ],
  [
    'options are already set',
    (createOperator, operator = createOperator()) => [1, 2].map(() => operator.cache(WidgetKind, {})),
  ],
])('rejects an invalid declaration: %s', async (message, declare) => {
  const { createTestOperator } = await createTestFixture()
  expect(() => declare(createTestOperator)).toThrow(message)
})
