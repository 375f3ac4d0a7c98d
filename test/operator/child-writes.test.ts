// A child write changes only the state that the reconcile read, and removes the fields that it omits.

import { randomUUID } from 'node:crypto'
import { createClient, metadataOf } from '@crdkit/client'
import { ConfigMapKind, SecretKind } from '@crdkit/kubernetes/core/v1'
import { describe, expect, it, vi } from 'vitest'
import { describeWithBothServers } from '../support/server.ts'
import { waitUntil } from '../support/wait-until.ts'
import { createNamespaceFixture, createSecret } from './support/fixture.ts'
import { buildWidget, CRDS, createConfigMap, WidgetKind } from './support/kinds.ts'
import { createTestFixture, mirrorController } from './support/memory-fixture.ts'

describe('while the watch of children is delayed, apply', () => {
  it("does not overwrite another writer's object, and still creates and adopts", async () => {
    const { startController, server, configMaps, widgets, getErrors } = await createTestFixture()
    await startController({
      owns: [ConfigMapKind],
      async reconcile({ metadata: { name } }: any, { apply }: any) {
        await apply(createConfigMap(name, { text: 'applied' }), { adopt: name === 'adopted' })
        return { status: {} }
      },
    })
    server.faults.delayWatches({ kind: ConfigMapKind })
    const foreign = await configMaps.create(createConfigMap('foreign', { text: 'original' }))
    await configMaps.create(createConfigMap('adopted', { text: 'original' }))
    for (const name of ['foreign', 'adopted', 'absent']) await widgets.create(buildWidget(name))
    for (const name of ['adopted', 'absent']) {
      await widgets.waitFor(name, ({ status }: any) => status)
      expect((await configMaps.get(name)).data).toEqual({ text: 'applied' })
    }
    await waitUntil(() => expect(getErrors()[0]).toContain('adopt: true'))
    expect(await configMaps.get('foreign')).toEqual(foreign)
  })

  it('does not overwrite an object that has replaced the cached child', async () => {
    const { startController, server, configMaps, widgets, getErrors } = await createTestFixture({
      objects: [buildWidget('a')],
    })
    await startController(mirrorController)
    await widgets.waitFor('a', ({ status }: any) => status)
    server.faults.delayWatches({ kind: ConfigMapKind })
    await configMaps.delete('a')
    const foreign = await configMaps.create(createConfigMap('a', { text: 'original' }))
    await widgets.patch('a', { spec: { text: 'new' } })
    await waitUntil(() => expect(getErrors()[0]).toContain('adopt: true'))
    expect(await configMaps.get('a')).toEqual(foreign)
  })

  const readers: Record<string, (context: any) => unknown> = {
    get: (context) => context.get(ConfigMapKind, 'a'),
    list: (context) => context.list(ConfigMapKind)[0],
    children: (context) => context.children(ConfigMapKind)[0],
  }
  it.each(Object.keys(readers).flatMap((reader) => [true, false].map((resumes) => ({ reader, resumes }))))(
    'keeps the password of the previous leader: read by $reader, watch resumes before the write: $resumes',
    async ({ reader, resumes }) => {
      const { startController, createTestOperator, start, server, configMaps, widgets, getErrors } =
        await createTestFixture()
      const standby = createTestOperator()
      const cache = standby.cache(ConfigMapKind)
      const failover = Promise.withResolvers<void>()
      const createController = (detail: string, afterRead: () => unknown, isLeading?: Promise<void>) => ({
        owns: [ConfigMapKind],
        async reconcile(_: unknown, context: any) {
          await isLeading
          const text = ((await readers[reader]!(context)) as any)?.data.text ?? randomUUID()
          await afterRead()
          await context.apply(createConfigMap('a', { text }))
          return { status: { detail } }
        },
      })
      async function resumeWatch() {
        if (!resumes) return
        resume()
        await waitUntil(() => expect(cache.list()).toHaveLength(1))
      }
      standby.control(WidgetKind, createController('second', resumeWatch, failover.promise))
      await start(standby)
      const leader = await startController(createController('first', () => {}))
      const resume = server.faults.delayWatches({ kind: ConfigMapKind })
      await widgets.create(buildWidget('a'))
      await widgets.waitFor('a', ({ status }: any) => status)
      const { data } = await configMaps.get('a')
      await leader.stop()
      failover.resolve()
      await widgets.waitFor('a', ({ status }: any) => status.detail === 'second')
      expect([(await configMaps.get('a')).data, getErrors()]).toEqual([data, []])
    },
  )
})

it.each([
  ['whole objects', ConfigMapKind],
  ['metadata', metadataOf(ConfigMapKind)],
])('apply does not revert a change made after the read, with a cache of %s', async (_, kind) => {
  const { startController, configMaps, widgets } = await createTestFixture({
    objects: [buildWidget('a'), createConfigMap('a', { text: 'old' })],
  })
  const reconcile = vi.fn(async (_, { get, apply }) => {
    const { data } = await get(ConfigMapKind, 'a')
    if (reconcile.mock.calls.length === 1) await configMaps.patch('a', { data: { text: 'rotated' } })
    await apply(createConfigMap('a', data), { adopt: true })
    return { status: {} }
  })
  await startController({ owns: [kind], reconcile })
  await widgets.waitFor('a', ({ status }: any) => status)
  expect((await configMaps.get('a')).data).toEqual({ text: 'rotated' })
})

it('an orphaned child is adopted by an owner of the same name, and by no other', async () => {
  const { startController, configMaps, widgets, getErrors } = await createTestFixture({
    objects: [buildWidget('a')],
    collectGarbage: true,
  })
  await startController({
    owns: [ConfigMapKind],
    reconcile: async ({ metadata }: any, { apply }: any) =>
      void (await apply(createConfigMap('x', { uid: metadata.uid }))),
  })
  await configMaps.waitFor('x', Boolean)
  await widgets.delete('a', { propagationPolicy: 'Orphan' })
  await widgets.waitForDeletion('a')
  const orphan = await configMaps.get('x')
  await widgets.create(buildWidget('b'))
  await waitUntil(() => expect(getErrors().at(-1)).toContain('was not applied for Widget "b"'))
  expect(await configMaps.get('x')).toEqual(orphan)
  const { uid } = (await widgets.create(buildWidget('a'))).metadata
  await configMaps.waitFor('x', ({ data }) => data?.uid === uid)
})

it('mutating a result of get or children does not change the cache, and one of list throws', async () => {
  const { startController, configMaps, widgets } = await createTestFixture({
    objects: [buildWidget('a', { text: 'first' })],
  })
  let listed: any
  await startController({
    owns: [ConfigMapKind],
    async reconcile({ spec }: any, { get, children, list, apply }: any) {
      for (const child of children(ConfigMapKind)) child.data.text = spec.text
      const child = (await get(ConfigMapKind, 'a')) ?? createConfigMap('a')
      child.data.text = spec.text
      await apply(child)
      listed = list(ConfigMapKind)[0]
      return { status: { message: spec.text } }
    },
  })
  await widgets.waitFor('a', ({ status }: any) => status)
  await widgets.patch('a', { spec: { text: 'second' } })
  await widgets.waitFor('a', ({ status }: any) => status.message === 'second')
  expect((await configMaps.get('a')).data).toEqual({ text: 'second' })
  expect(() => Object.assign(listed.data, { text: 'third' })).toThrow('read only')
})

describeWithBothServers('apply', { crds: CRDS }, (server) => {
  const toValues = (parts: string[]) => Object.fromEntries(parts.map((part) => [part, 'é']))

  it('removes a key that is dropped from stringData, and keeps the keys of others', async () => {
    const { startControllers, widgets, secrets, patchSpec } = await createNamespaceFixture(server().cluster)
    await widgets.create(buildWidget('a', { parts: ['admin', 'guest'] }))
    await startControllers({
      owns: [SecretKind],
      async reconcile({ spec }: any, { apply }: any) {
        await apply(createSecret('a', { stringData: toValues(spec.parts) }))
        return { status: {} }
      },
    })
    await patchSpec('a', {})
    await secrets.patch('a', { data: { foreign: 'eA==' } })
    await patchSpec('a', { parts: ['admin'] })
    expect((await secrets.get('a')).data).toEqual({ admin: 'w6k=', foreign: 'eA==' })
    await patchSpec('a', { parts: [] })
    expect((await secrets.get('a')).data).toEqual({ foreign: 'eA==' })
  })

  it.each(['create', 'apply'] as const)('removes a dropped key that the creator had set by %s', async (verb) => {
    const { startControllers, widgets, configMaps, patchSpec } = await createNamespaceFixture(server().cluster)
    await configMaps[verb](createConfigMap('a', toValues(['first', 'later', 'shared', 'foreign'])), {
      fieldManager: 'installer',
    })
    await widgets.create(buildWidget('a', { parts: ['first', 'shared'] }))
    await startControllers({
      owns: [ConfigMapKind],
      async reconcile({ spec }: any, { apply }: any) {
        await apply(createConfigMap('a', toValues(spec.parts)), { adopt: true })
        return { status: {} }
      },
    })
    await patchSpec('a', {})
    await configMaps.apply(createConfigMap('a', toValues(['shared'])), { fieldManager: 'other' })
    await patchSpec('a', { parts: ['later', 'shared'] })
    await patchSpec('a', { parts: [] })
    expect((await configMaps.get('a')).data).toEqual(toValues(['shared', 'foreign']))
  })

  it('preserves an integer beyond 2^53 in a child and a status, and then writes nothing', async () => {
    const { startControllers, widgets, namespace, getErrors } = await createNamespaceFixture(server().cluster)
    const reconcile = vi.fn(async ({ metadata, spec }, { apply, setStatus }) => {
      if (metadata.name !== 'parent') return undefined
      await apply(buildWidget('child', { size: spec.size }))
      await setStatus({ size: spec.size })
      return { status: { size: spec.size } }
    })
    const first = await startControllers({ owns: [WidgetKind], reconcile })
    await widgets.create(buildWidget('parent', { size: 2n ** 53n }))
    await widgets.waitFor('parent', ({ status }: any) => status)
    // As a `number`, it would equal the first.
    const size = 2n ** 53n + 1n
    await widgets.patch('parent', { spec: { size } })
    await widgets.waitFor('parent', ({ status }: any) => status.observedGeneration === 2)
    await first.stop()
    const { items } = await createClient(WidgetKind, server().cluster).list({ namespace })
    expect(items).toMatchObject([{ spec: { size } }, { status: { size } }])

    reconcile.mockClear()
    const second = await startControllers({ owns: [WidgetKind], reconcile })
    await waitUntil(() => expect(reconcile).toHaveResolvedTimes(2))
    await second.stop()
    expect([(await widgets.list()).items, getErrors()]).toEqual([items, []])
  })

  it('accepts an owner whose name is longer than a field manager', async () => {
    const { startControllers, widgets, configMaps } = await createNamespaceFixture(server().cluster)
    const name = 'a'.repeat(253)
    await widgets.create(buildWidget(name))
    await startControllers(mirrorController)
    const { metadata } = await configMaps.waitFor(name, Boolean)
    expect(metadata.managedFields).toMatchObject([
      { manager: expect.stringMatching(/^widgets\/v1\/widget\/a+~\w{16}$/) },
    ])
  })
})
