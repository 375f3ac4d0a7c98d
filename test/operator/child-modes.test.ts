// Children other than "apply every time": created once, recreated, without an owner, and deleted.
import { createClient, withOwner } from '@crdkit/client'
import { StatefulSetKind } from '@crdkit/kubernetes/apps/v1'
import { ConfigMapKind, PersistentVolumeClaimKind, SecretKind } from '@crdkit/kubernetes/core/v1'
import { ClusterRoleKind } from '@crdkit/kubernetes/rbac/v1'
import { expect, it, vi } from 'vitest'
import { getNames } from '../client/support/kinds.ts'
import { createSecret } from './support/fixture.ts'
import { buildWidget, createConfigMap, WidgetKind } from './support/kinds.ts'
import { createTestFixture } from './support/memory-fixture.ts'

/** Starts a manual operator. `run` reconciles a Widget with a handler, and returns what the handler returned. */
async function startManually(options: object) {
  const fixture = await createTestFixture({ objects: [buildWidget('a'), buildWidget('b')], collectGarbage: true })
  const reconcile = vi.fn()
  const operator = fixture.createTestOperator()
  operator.control(WidgetKind, { ...options, reconcile })
  const running = await fixture.start(operator, { manual: true })
  return {
    ...fixture,
    listNames: async () => getNames((await fixture.configMaps.list()).items),
    async run(
      handler: (context: any) => unknown,
      { name = 'a', keepChildren = undefined as boolean | undefined } = {},
    ) {
      let result: any
      reconcile.mockImplementation(async (_, context) => {
        result = await handler(context)
        return { keepChildren }
      })
      await running.reconcile(WidgetKind, name)
      return result
    },
  }
}

const createImmutable = (text: string, metadata = {}) => ({
  ...createConfigMap('a', { text }, metadata),
  immutable: true,
})

it('creates a child once, never prunes it, and does not count it as an apply', async () => {
  const { run, listNames } = await startManually({ owns: [ConfigMapKind], prune: true })
  await run(({ apply }) => Promise.all(['applied', 'converted'].map((name) => apply(createConfigMap(name)))))
  const created = await run(async ({ create }) => {
    await create(createConfigMap('converted', { text: 'ignored' }))
    return Promise.all(['1', '2'].map((text) => create(createConfigMap('once', { text }))))
  })
  expect(created[1]).toEqual(created[0])
  expect(await listNames()).toEqual(['applied', 'converted', 'once'])
  expect(await run(({ create }) => create(createConfigMap('once', { text: '3' })))).toEqual(created[0])
  await run(() => {}, { keepChildren: false })
  expect(await listNames()).toEqual(['converted', 'once'])
})

it("create rejects another writer's object, and keeps the data of one that it adopts or that was orphaned", async () => {
  const { run, configMaps, widgets } = await startManually({ owns: [ConfigMapKind] })
  await configMaps.create(createConfigMap('a', { text: 'foreign' }))
  await expect(run(({ create }) => create(createConfigMap('a')))).rejects.toThrow('adopt: true')
  const adopted = await run(({ create }) => create(createConfigMap('a'), { adopt: true }))
  expect(adopted).toMatchObject({ data: { text: 'foreign' }, metadata: { ownerReferences: [{ name: 'a' }] } })
  await expect(run(({ create }) => create(createConfigMap('a')), { name: 'b' })).rejects.toThrow('is controlled by')

  await run(({ create }) => create(createConfigMap('own', { text: 'first' })))
  await widgets.delete('a', { propagationPolicy: 'Orphan' })
  const { uid } = (await widgets.create(buildWidget('a'))).metadata
  const readopted = await run(({ create }) => create(createConfigMap('own')))
  expect(readopted).toMatchObject({ data: { text: 'first' }, metadata: { ownerReferences: [{ uid }] } })
})

it('removes the owner reference of a created child that is then applied without one', async () => {
  const { run } = await startManually({ owns: [ConfigMapKind] })
  await run(({ create }) => create(createConfigMap('a')))
  expect(
    (await run(({ apply }) => apply(createConfigMap('a'), { owner: false }))).metadata.ownerReferences,
  ).toBeUndefined()
  const { metadata } = await run(({ apply }) => apply(createConfigMap('a')))
  expect(metadata.ownerReferences).toHaveLength(1)
})

it('keeps the claims of a StatefulSet that it recreates', async () => {
  const { run, server } = await startManually({ owns: [{ kind: StatefulSetKind, recreate: true }] })
  const labels = { app: 'a' }
  const applyStatefulSet = (serviceName: string) => (context: any) =>
    context.apply({
      apiVersion: 'apps/v1',
      kind: 'StatefulSet',
      metadata: { name: 'a' },
      spec: {
        serviceName,
        persistentVolumeClaimRetentionPolicy: { whenDeleted: 'Delete' },
        selector: { matchLabels: labels },
        template: { metadata: { labels }, spec: { containers: [{ name: 'a', image: 'a' }] } },
      },
    })
  const claims: any = createClient(PersistentVolumeClaimKind, server.cluster)
  const spec = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } }
  const claim = { apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name: 'data' }, spec }
  await claims.create(withOwner(claim, await run(applyStatefulSet('first'))))
  await expect(run(applyStatefulSet('second'))).rejects.toThrow('is terminating')
  expect((await run(applyStatefulSet('second'))).spec.serviceName).toBe('second')
  expect((await claims.get('data')).metadata.deletionTimestamp).toBeUndefined()
})

it('recreates a child for an immutable field, only if that is declared and the replacement is valid', async () => {
  const undeclared = await startManually({ owns: [ConfigMapKind], prune: true })
  await undeclared.run(({ apply }) => apply(createImmutable('1')))
  await expect(undeclared.run(({ apply }) => apply(createImmutable('2')))).rejects.toThrow('immutable')

  const { run, configMaps } = await startManually({ owns: [{ kind: ConfigMapKind, recreate: true }] })
  await run(({ apply }) => apply(createImmutable('1')))
  const second = await run(({ apply }) => apply(createImmutable('2')))
  expect(second.data).toEqual({ text: '2' })
  await expect(run(({ apply }) => apply(createImmutable('3', { labels: { a: '!' } })))).rejects.toThrow('labels')
  expect(await configMaps.get('a')).toEqual(second)

  await run(({ apply }) => apply(createImmutable('3')))
  await run(({ apply }) => apply(createImmutable('4')))
  await expect(run(({ apply }) => apply(createImmutable('5')))).rejects.toThrow('not recreated again')
})

it('does not recreate an object that it adopts, or for an outdated owner, and waits for a finalizer', async () => {
  const { run, configMaps, widgets } = await startManually({ owns: [{ kind: ConfigMapKind, recreate: true }] })
  await configMaps.create(createImmutable('1'))
  await expect(run(({ apply }) => apply(createImmutable('2'), { adopt: true }))).rejects.toThrow('immutable')
  await run(({ apply }) => apply(createImmutable('1'), { adopt: true }))
  const applyAfterChange = ({ apply }: any) =>
    widgets.patch('a', { spec: { text: 'new' } }).then(() => apply(createImmutable('2')))
  await expect(run(applyAfterChange)).rejects.toThrow('Widget "a" changed')
  expect((await configMaps.addFinalizer('a', 'example.com/hold')).data).toEqual({ text: '1' })

  for (const _attempt of [1, 2])
    await expect(run(({ apply }) => apply(createImmutable('2')))).rejects.toThrow('is terminating')
  await configMaps.removeFinalizer('a', 'example.com/hold')
  expect((await run(({ apply }) => apply(createImmutable('2')))).data).toEqual({ text: '2' })
})

it('deletes only its own children, of a declared kind', async () => {
  const { run, configMaps, listNames } = await startManually({
    owns: [{ kind: ConfigMapKind, delete: true }, SecretKind],
  })
  await configMaps.create(createConfigMap('foreign'))
  await run(({ apply }) => apply(createConfigMap('other')), { name: 'b' })
  const replaced = await run(async ({ apply, create }) => {
    await apply(createConfigMap('unowned'), { owner: false })
    return create(createConfigMap('own'))
  })
  const { annotations = {} } = (await configMaps.get('unowned')).metadata
  await configMaps.create(createConfigMap('copy', {}, { annotations }))
  await configMaps.delete('own')
  await run(({ create }) => create(createConfigMap('own')))
  await expect(run((context) => context.delete(ConfigMapKind, replaced))).rejects.toThrow('changed after')

  const names = ['own', 'unowned', 'absent', 'foreign', 'other', 'copy']
  const results = await run((context) => Promise.all(names.map((name) => context.delete(ConfigMapKind, name))))
  expect(results).toEqual([true, true, false, false, false, false])
  expect(await listNames()).toEqual(['copy', 'foreign', 'other'])
  await expect(run((context) => context.delete(SecretKind, 'a'))).rejects.toThrow('delete: true')
})

it('neither prunes nor garbage-collects a child without an owner reference, and keeps it from other owners', async () => {
  const { run, widgets, listNames } = await startManually({ owns: [ConfigMapKind], prune: true })
  for (const owner of [true, false]) {
    await run(async ({ apply, create }) => {
      await apply(createConfigMap('applied'), { owner })
      await create(createConfigMap('created'), { owner })
    })
  }
  expect(getNames(await run(({ children }) => children(ConfigMapKind), { keepChildren: false })).sort()).toEqual([
    'applied',
    'created',
  ])
  const adopt = ({ apply }: any) => apply(createConfigMap('applied'), { adopt: true })
  await expect(run(adopt, { name: 'b' })).rejects.toThrow('is controlled by')
  await widgets.delete('a')
  expect(await listNames()).toEqual(['applied', 'created'])
})

it('repairs a cluster-scoped child of a namespaced owner, and deletes it in finalize', async () => {
  const { startController, server, widgets } = await createTestFixture({ objects: [buildWidget('a')] })
  const roles = createClient(ClusterRoleKind, server.cluster)
  const { waitUntilIdle } = await startController({
    owns: [{ kind: ClusterRoleKind, owner: false, delete: true }],
    reconcile: async (_: unknown, { apply }: any) =>
      void (await apply({ apiVersion: ClusterRoleKind.apiVersion, kind: 'ClusterRole', metadata: { name: 'a' } })),
    finalize: async (_: unknown, context: any) => void (await context.delete(ClusterRoleKind, 'a')),
  })
  await waitUntilIdle()
  await roles.delete('a')
  await waitUntilIdle()
  expect((await roles.get('a')).metadata.annotations).toEqual({ 'widgets.example.com/owner': 'v1/Widget/default/a' })
  await widgets.delete('a')
  await waitUntilIdle()
  expect([await roles.find('a'), await widgets.find('a')]).toEqual([undefined, undefined])
})

it('prunes only the listed kinds', async () => {
  const { run, listNames } = await startManually({ owns: [ConfigMapKind, SecretKind], prune: [ConfigMapKind] })
  await run(({ apply }) => Promise.all([apply(createConfigMap('a')), apply(createSecret('a', {}))]))
  await run(() => {}, { keepChildren: false })
  expect([await listNames(), getNames(await run(({ list }) => list(SecretKind)))]).toEqual([[], ['a']])
})

it('selects cached objects by label, and may then apply an object that the selector excluded', async () => {
  const { run } = await startManually({ owns: [ConfigMapKind] })
  await run(({ apply }) =>
    Promise.all(['db', 'web'].map((tier) => apply(createConfigMap(tier, {}, { labels: { tier } })))),
  )
  const selected = await run(async ({ list, children, apply }) => {
    const byLabels = list(ConfigMapKind, { labelSelector: { tier: 'db' } })
    await apply(createConfigMap('web', { text: 'changed' }, { labels: { tier: 'web' } }))
    const matchExpressions = [{ key: 'tier', operator: 'NotIn', values: ['db'] }]
    expect(() => list(ConfigMapKind, { labelSelector: { tier: undefined } })).toThrow(TypeError)
    return [byLabels, children(ConfigMapKind, { labelSelector: { matchExpressions } })]
  })
  expect(selected.map(getNames)).toEqual([['db'], ['web']])
})

it.each([
  ['would destroy the data', { owns: [{ kind: PersistentVolumeClaimKind, recreate: true }] }],
  ['owns must list it too', { owns: [ConfigMapKind], prune: [SecretKind] }],
  ['without owner: false', { owns: [{ kind: SecretKind, owner: false }], prune: [SecretKind] }],
])('rejects a declaration: %s', async (message, options) => {
  await expect(startManually(options)).rejects.toThrow(message)
})
