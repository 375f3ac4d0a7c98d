// Which children prune deletes.

import { randomUUID } from 'node:crypto'
import { withOwner } from '@crdkit/client'
import { ConfigMapKind } from '@crdkit/kubernetes/core/v1'
import { expect, it, vi } from 'vitest'
import { getNames } from '../client/support/kinds.ts'
import { describeWithBothServers } from '../support/server.ts'
import { waitUntil } from '../support/wait-until.ts'
import { createNamespaceFixture } from './support/fixture.ts'
import { buildWidget, CRDS, createConfigMap, WidgetKind } from './support/kinds.ts'
import { createTestFixture } from './support/memory-fixture.ts'

const pruneOptions = { owns: [ConfigMapKind], prune: true }

describeWithBothServers('prune', { crds: CRDS }, (server) => {
  it('keeps the children of a sibling controller and of context.client, and their fields in a shared child', async () => {
    const { startControllers, widgets, configMaps, patchSpec } = await createNamespaceFixture(server().cluster)
    await widgets.create(buildWidget('a', { parts: ['kept', 'pruned', 'shared'] }))
    await startControllers(
      {
        ...pruneOptions,
        async reconcile(owner: any, { apply, client }: any) {
          for (const part of owner.spec.parts) await apply(createConfigMap(part, { first: 'x' }))
          if (owner.metadata.generation === 1)
            await client(ConfigMapKind).apply(withOwner(createConfigMap('client'), owner))
          return { status: {} }
        },
      },
      {
        ...pruneOptions,
        name: 'sibling',
        async reconcile(_: any, { apply }: any) {
          for (const name of ['shared', 'sibling']) await apply(createConfigMap(name, { second: 'y' }))
        },
      },
    )
    await patchSpec('a', {})
    const sibling = await configMaps.waitFor('sibling', Boolean)
    const { uid } = (await configMaps.waitFor('shared', ({ data }) => data?.first && data.second)).metadata
    await patchSpec('a', { parts: ['kept'] })
    await configMaps.waitFor('shared', ({ data }) => !data?.first)
    const { items } = await configMaps.list()
    expect(getNames(items)).toEqual(['client', 'kept', 'shared', 'sibling'])
    expect(items.slice(2)).toMatchObject([{ metadata: { uid }, data: { second: 'y' } }, sibling])
  })
})

it('deletes nothing after a reconcile that applied nothing, unless keepChildren is false', async () => {
  const { startController, configMaps, widgets } = await createTestFixture({ objects: [buildWidget('a')] })
  await startController({
    ...pruneOptions,
    async reconcile({ spec }: any, { apply }: any) {
      if (!spec.text) await apply(createConfigMap('x'))
      return { status: {}, ...(spec.text === 'none' && { keepChildren: false }) }
    },
  })
  await configMaps.waitFor('x', Boolean)
  await widgets.patch('a', { spec: { text: 'wait' } })
  await widgets.waitFor('a', ({ status }: any) => status?.observedGeneration === 2)
  expect(await configMaps.find('x')).toBeDefined()
  await widgets.patch('a', { spec: { text: 'none' } })
  await configMaps.waitForDeletion('x')
})

it('deletes nothing after a reconcile that returned because the operator is stopping', async () => {
  const { startController, configMaps } = await createTestFixture({ objects: [buildWidget('a')] })
  const reconcile = vi.fn(async (_, { apply, signal }) => {
    await apply(createConfigMap('x'))
    if (reconcile.mock.calls.length === 1) await apply(createConfigMap('y'))
    else if (!signal.aborted) await new Promise((resolve) => signal.addEventListener('abort', resolve))
  })
  const { stop } = await startController({ ...pruneOptions, reconcile })
  await waitUntil(() => expect(reconcile).toHaveBeenCalledTimes(2))
  await stop()
  expect(await configMaps.find('y')).toBeDefined()
})

it('keeps a child that the previous leader created for a spec that is not in the cache yet', async () => {
  const { startController, configMaps, widgets, server, takeWrites } = await createTestFixture({
    objects: [buildWidget('a', { parts: ['x'] })],
  })
  const createController = (isLeading?: Promise<void>) => ({
    ...pruneOptions,
    reconcile: vi.fn(async ({ spec }, { apply }) => {
      await isLeading
      for (const part of spec.parts) await apply(createConfigMap(part))
    }),
  })
  const failover = Promise.withResolvers<void>()
  const standby = createController(failover.promise)
  await startController(standby)
  await waitUntil(() => expect(standby.reconcile).toHaveBeenCalled())
  server.faults.delayWatches({ kind: WidgetKind })
  await widgets.patch('a', { spec: { parts: ['x', 'y'] } })
  const leader = await startController(createController())
  await configMaps.waitFor('y', Boolean)
  await leader.stop()
  takeWrites()
  failover.resolve()
  await waitUntil(() => expect(standby.reconcile).toHaveResolvedTimes(3))
  expect(takeWrites()).toEqual([])
})

it.each([
  { cycle: 'a child that is applied only while it is absent', message: 'once it is absent', deleteCount: 1 },
  { cycle: 'a child with a random name', message: 'stable names', deleteCount: 11 },
])('stops the cycle of $cycle', async ({ message, deleteCount }) => {
  const { startController, getErrors, takeWrites } = await createTestFixture({ objects: [buildWidget('a')] })
  await startController({
    ...pruneOptions,
    backoff: { firstMs: 3_600_000 },
    async reconcile(_: any, { apply, get }: any) {
      await apply(createConfigMap('stable'))
      const name = deleteCount === 1 ? 'once' : randomUUID()
      if (!(await get(ConfigMapKind, name))) await apply(createConfigMap(name))
    },
  })
  await waitUntil(() => expect(getErrors()[0]).toContain(message))
  expect(takeWrites().filter((write) => write.startsWith('delete'))).toHaveLength(deleteCount)
})

it.each([
  { cycle: 'a child with a finalizer', finalizers: ['example.com/protection'], deleteCount: 1 },
  { cycle: 'a child that is applied until it is ready', finalizers: [], deleteCount: 3 },
])('stops the cycle of $cycle', async ({ finalizers, deleteCount }) => {
  const { startController, getErrors, takeWrites, configMaps } = await createTestFixture({
    objects: [buildWidget('a')],
  })
  await startController({
    ...pruneOptions,
    backoff: { firstMs: 3_600_000 },
    async reconcile(_: any, { apply, get }: any) {
      await apply(createConfigMap('stable'))
      const child = await get(ConfigMapKind, 'x')
      if (!child) await apply(createConfigMap('x', {}, { finalizers }))
      else if (child.metadata.deletionTimestamp) await configMaps.removeFinalizer('x', finalizers[0]!)
      else if (finalizers.length === 0 && !child.data?.ready) await apply(createConfigMap('x', { ready: 'true' }))
    },
  })
  await waitUntil(() => expect(getErrors()[0]).toContain('Apply-prune cycle'))
  expect(takeWrites().filter((write) => write.startsWith('delete'))).toHaveLength(deleteCount)
})

it('keeps the child of a cycle after a restart, and prunes it again once it has been applied', async () => {
  const { startController, getErrors, configMaps, widgets } = await createTestFixture({ objects: [buildWidget('a')] })
  const controller = {
    ...pruneOptions,
    async reconcile({ spec }: any, { apply, get }: any) {
      await apply(createConfigMap('stable'))
      if (spec.text === 'apply' || (spec.text !== 'omit' && !(await get(ConfigMapKind, 'x'))))
        await apply(createConfigMap('x'))
      return { status: {} }
    },
  }
  const setText = async (text: string) => {
    const { generation } = (await widgets.patch('a', { spec: { text } })).metadata
    await widgets.waitFor('a', ({ status }: any) => status.observedGeneration === generation)
  }
  const first = await startController(controller)
  await waitUntil(() => expect(getErrors()[0]).toContain('Apply-prune cycle'))
  await first.stop()
  const child = await configMaps.get('x')
  await startController(controller)
  await setText('restarted')
  expect(await configMaps.get('x')).toEqual(child)
  await setText('apply')
  await setText('omit')
  expect(await configMaps.find('x')).toBeUndefined()
})

it('does not report a cycle for a child that depends on an external input', async () => {
  const { startController, configMaps, getErrors } = await createTestFixture({ objects: [buildWidget('a')] })
  let isEnabled = false
  const reconcile = vi.fn(async (_, { apply }) => {
    for (const name of isEnabled ? ['stable', 'optional'] : ['stable']) await apply(createConfigMap(name))
  })
  const { trigger } = await startController({ ...pruneOptions, reconcile })
  for (let iteration = 0; iteration < 10; iteration++) {
    await waitUntil(() => expect(reconcile.mock.settledResults.at(1)?.type).toBe('fulfilled'))
    reconcile.mockClear()
    isEnabled = !isEnabled
    trigger('a')
    await waitUntil(async () => expect((await configMaps.find('optional')) !== undefined).toBe(isEnabled))
  }
  expect(getErrors()).toEqual([])
})
