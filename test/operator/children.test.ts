// Applying and pruning children, and their caches.

import { metadataOf, withOwner } from '@crdkit/client'
import { ConfigMapKind, SecretKind } from '@crdkit/kubernetes/core/v1'
import { withoutManagedFields } from '@crdkit/operator'
import { describe, expect, it, vi } from 'vitest'
import { waitUntil } from '../support/wait-until.ts'
import { buildGadget, buildWidget, createConfigMap, GadgetKind, WidgetKind } from './support/kinds.ts'
import { createTestFixture, mirrorController, waitForQuiescence } from './support/memory-fixture.ts'

const objects = [buildWidget('a', { text: 'x' })]
const hasText = (text: string) => (map: any) => map.data?.text === text

describe('apply', () => {
  it('sets the owner, repairs drift, recreates a deleted child, and keeps the fields of other managers', async () => {
    const { startController, configMaps, widgets } = await createTestFixture({ objects })
    await startController(mirrorController)
    const child = await configMaps.waitFor('a', hasText('x'))
    const { uid } = (await widgets.get('a')).metadata
    expect(child.metadata.ownerReferences).toMatchObject([{ kind: 'Widget', uid, controller: true }])

    await configMaps.patch('a', { metadata: { ownerReferences: null }, data: { text: 'drift', theirs: 'y' } })
    expect(await configMaps.waitFor('a', hasText('x'))).toMatchObject({
      metadata: { ownerReferences: [{ uid }] },
      data: { theirs: 'y' },
    })
    await configMaps.delete('a')
    await configMaps.waitFor('a', hasText('x'))
  })

  it('removes a field that is no longer applied', async () => {
    const { startController, configMaps } = await createTestFixture({ objects })
    const startWithData = (data: any) =>
      startController({
        ...mirrorController,
        reconcile: (_: any, { apply }: any) => apply(createConfigMap('a', data)).then(() => {}),
      })
    const first = await startWithData({ text: 'x', more: 'y' })
    await configMaps.waitFor('a', hasText('x'))
    await first.stop()
    await startWithData({ text: 'x' })
    await configMaps.waitFor('a', ({ data }) => !data?.more)
  })

  it("rejects a foreign object, another owner's child, another namespace and an undeclared kind", async () => {
    const foreign = createConfigMap('theirs', { text: 'precious' })
    const { startController, configMaps, widgets } = await createTestFixture({ objects: [...objects, foreign] })
    await configMaps.create(withOwner(createConfigMap('taken'), await widgets.create(buildWidget('b'))))
    let outcomes: unknown
    await startController({
      owns: [ConfigMapKind],
      async reconcile({ metadata }: any, { apply }: any) {
        if (metadata.name !== 'a') return
        const attempts = [
          apply(createConfigMap('theirs')),
          apply(createConfigMap('taken'), { adopt: true }),
          apply(createConfigMap('x', {}, { namespace: 'kube-system' })),
          apply({ ...createConfigMap('x'), kind: 'Secret' }),
          apply(createConfigMap('')),
        ]
        outcomes ??= await Promise.all(attempts.map((attempt) => attempt.catch(({ message }: Error) => message)))
        await apply(createConfigMap('theirs'), { adopt: true })
      },
    })
    await configMaps.waitFor('theirs', ({ metadata }) => metadata.ownerReferences)
    expect(outcomes).toEqual(
      [
        'adopt: true',
        'controlled by Widget "b"',
        'cannot own an object in kube-system',
        'add its kind to owns',
        'needs metadata.name',
      ].map((part) => expect.stringContaining(part)),
    )
  })

  it('transfers a child to its recreated owner', async () => {
    const { startController, configMaps, widgets } = await createTestFixture({ objects })
    await startController(mirrorController)
    await configMaps.waitFor('a', hasText('x'))
    await widgets.delete('a')
    const { uid } = (await widgets.create(buildWidget('a', { text: 'y' }))).metadata
    expect((await configMaps.waitFor('a', hasText('y'))).metadata.ownerReferences).toMatchObject([{ uid }])
  })

  it('does not adopt a child that was orphaned by a deletion that is not in the cache yet', async () => {
    const { startController, configMaps, widgets, server, getErrors } = await createTestFixture({
      objects,
      collectGarbage: true,
    })
    await startController(mirrorController)
    await widgets.waitFor('a', ({ status }: any) => status)
    const release = server.faults.delayWatches({ kind: WidgetKind })
    await widgets.delete('a', { propagationPolicy: 'Orphan' })
    await waitUntil(() => expect(getErrors()).toContain('Widget "a" was deleted, so it cannot adopt a child'))
    release()
    expect((await configMaps.get('a')).metadata.ownerReferences).toBeUndefined()
  })

  it('of a cluster-scoped owner needs a namespace, and a change to the child reconciles the owner', async () => {
    const { createTestOperator, start, configMaps } = await createTestFixture({ objects: [buildGadget('g')] })
    const operator = createTestOperator()
    operator.control(GadgetKind, {
      owns: [ConfigMapKind],
      async reconcile(_, { apply }) {
        await expect(apply(createConfigMap('a'))).rejects.toThrow('needs a namespace')
        await apply(createConfigMap('a', { text: 'x' }, { namespace: 'default' }))
      },
    })
    await start(operator)
    await configMaps.delete(await configMaps.waitFor('a', hasText('x')))
    await configMaps.waitFor('a', hasText('x'))
  })

  it.each([
    ['metadata only', metadataOf(ConfigMapKind), {}],
    ['no managedFields', ConfigMapKind, { transform: withoutManagedFields }],
    ['a selector', ConfigMapKind, { labelSelector: { ours: 'yes' } }],
  ])('repairs drift, and writes nothing after a restart, with a cache of %s', async (_, kind: any, options) => {
    const { createTestOperator, start, configMaps, takeWrites } = await createTestFixture({ objects })
    const reconcile = vi.fn(
      async (_, { apply }) => void (await apply(createConfigMap('a', { text: 'x' }, { labels: { ours: 'yes' } }))),
    )
    const startInstance = () => {
      const operator = createTestOperator()
      operator.cache(kind, options)
      operator.control(WidgetKind, { owns: [kind], reconcile })
      return start(operator)
    }
    const first = await startInstance()
    await configMaps.waitFor('a', hasText('x'))
    await configMaps.patch('a', { metadata: { labels: null }, data: { text: 'drift' } })
    await configMaps.waitFor('a', hasText('x'))
    await first.stop()

    takeWrites()
    reconcile.mockClear()
    await startInstance()
    await waitUntil(() => expect(reconcile).toHaveResolved())
    expect(takeWrites()).toEqual([])
  })
})

it('prunes a previously applied child, but not after a failure or keepChildren, and no foreign object', async () => {
  const { startController, configMaps, widgets, getErrors } = await createTestFixture({
    objects: [buildWidget('a', { parts: ['x', 'y'] })],
  })
  await configMaps.create(withOwner(createConfigMap('by-hand'), await widgets.get('a')))
  await startController({
    owns: [ConfigMapKind],
    prune: true,
    async reconcile({ spec }: any, { apply }: any) {
      if (spec.text === 'fail') throw new Error('failed')
      if (spec.text === 'wait') return { keepChildren: true, status: {} }
      for (const part of spec.parts) await apply(createConfigMap(part))
      return { status: {} }
    },
  })
  const getChildNames = async (generation: number) => {
    await widgets.waitFor('a', ({ status }: any) => status?.observedGeneration === generation)
    return (await configMaps.list()).items.map(({ metadata }) => metadata.name)
  }
  expect(await getChildNames(1)).toEqual(['by-hand', 'x', 'y'])
  await widgets.patch('a', { spec: { text: 'fail' } })
  await waitUntil(() => expect(getErrors()).toContain('failed'))
  await widgets.patch('a', { spec: { text: 'wait' } })
  expect(await getChildNames(3)).toEqual(['by-hand', 'x', 'y'])
  await widgets.patch('a', { spec: { text: null, parts: ['y'] } })
  expect(await getChildNames(4)).toEqual(['by-hand', 'y'])
})

describe('caches', () => {
  it('reflect every type of own write while the watches are delayed', async () => {
    const { startController, server, getErrors } = await createTestFixture({
      objects: [...objects, createConfigMap('old')],
    })
    const barrier = Promise.withResolvers<void>()
    const reconcile = vi.fn(async (_, context) => {
      await barrier.promise
      if (reconcile.mock.calls.length > 1) return undefined
      const client = context.client(ConfigMapKind)
      await context.apply(createConfigMap('child', { text: 'applied' }))
      await client.patch('child', { data: { text: 'patched' } })
      await client.create(createConfigMap('trial'), { dryRun: true })
      await client.delete('child', { dryRun: true })
      await client.delete('old')
      expect(context.children(ConfigMapKind)).toMatchObject([{ data: { text: 'patched' } }])
      expect(context.list(ConfigMapKind)).toHaveLength(1)
      expect(await context.get(ConfigMapKind, 'old')).toBeUndefined()
      return { status: { message: 'written' }, requeueAfterMs: 0 }
    })
    await startController({ owns: [ConfigMapKind], reconcile })
    const release = server.faults.delayWatches()
    barrier.resolve()
    await waitUntil(() => expect(reconcile).toHaveBeenCalledTimes(2))
    release()
    expect([getErrors(), reconcile.mock.calls[1]![0].status?.message]).toEqual([[], 'written'])
  })

  it('detect a child that was created and deleted while the watch was disconnected', async () => {
    const { startController, server, widgets, configMaps } = await createTestFixture()
    await startController(mirrorController)
    const release = server.faults.delayWatches({ kind: ConfigMapKind })
    await widgets.create(objects[0])
    await widgets.waitFor('a', ({ status }: any) => status)
    await configMaps.delete('a')
    server.faults.expireVersions()
    server.faults.cutWatches({ kind: ConfigMapKind })
    release()
    await configMaps.waitFor('a', hasText('x'))
  })

  it('are shared by kind and namespace, between controllers and with metadata-only kinds', async () => {
    const { createTestOperator, start, server, getErrors } = await createTestFixture({
      objects: [...objects, buildWidget('b', {}, { namespace: 'other' })],
    })
    const operator = createTestOperator({ namespaces: ['default', 'kube-public'] })
    const reconcile = vi.fn((_, context) => context.get(SecretKind, 'x'))
    operator.control(WidgetKind, { owns: [metadataOf(ConfigMapKind)], reconcile })
    operator.control(WidgetKind, { ...mirrorController, name: 'second' })
    const byText = operator.cache(WidgetKind).index(({ spec }: any) => spec.text)
    await start(operator)
    await waitUntil(() => expect(getErrors()[0]).toContain('add its kind to owns or watches'))
    await waitForQuiescence()

    const watches = server.requests.filter(({ verb }) => verb === 'watch')
    expect(watches.map(({ resource, namespace }) => `${resource} ${namespace}`).sort()).toEqual([
      'configmaps default',
      'configmaps kube-public',
      'widgets default',
      'widgets kube-public',
    ])
    expect(byText('x')).toMatchObject([{ metadata: { name: 'a' } }])
    expect(reconcile.mock.calls.every(([{ metadata }]) => metadata.name === 'a')).toBe(true)
  })

  it('fall back to the server for an excluded object or a metadata-only kind', async () => {
    const secret = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 's' }, data: { a: 'YQ==' } }
    const { createTestOperator, start } = await createTestFixture({
      objects: [...objects, secret, createConfigMap('hidden', { a: 'b' })],
    })
    const operator = createTestOperator()
    operator.cache(ConfigMapKind, { labelSelector: 'ours' })
    let read: any[] = []
    operator.control(WidgetKind, {
      owns: [ConfigMapKind, metadataOf(SecretKind)],
      async reconcile(_, { get }) {
        read = await Promise.all([get(ConfigMapKind, 'hidden'), get(SecretKind, 's'), get(metadataOf(SecretKind), 's')])
      },
    })
    await start(operator)
    await waitUntil(() => expect(read.map(({ data }) => data)).toEqual([{ a: 'b' }, secret.data, undefined]))
  })
})
