import { createClient, ownerReference } from '@crdkit/client'
import {
  createConfigMapClient,
  createNamespaceClient,
  createPersistentVolumeClaimClient,
  createPodClient,
} from '@crdkit/kubernetes/core/v1'
import type { MemoryServer } from '@crdkit/testing'
import { expect, it, vi } from 'vitest'
import { buildGadget, buildWidget, GadgetKind, WidgetKind } from '../client/support/kinds.ts'
import { startTestFixture } from './support/server.ts'

const FINALIZER = 'example.com/f'

interface TestFixture {
  server: MemoryServer
  widgets: any
  createWidget(name: string, owners?: any[], metadata?: object): Promise<any>
  /** Returns the names of all widgets, with a `!` appended for a terminating one. */
  listRemainingNames(): Promise<string[]>
}

async function createTestFixture(collectGarbage = true): Promise<TestFixture> {
  const { server, widgets } = await startTestFixture({ collectGarbage })
  const createWidget = (name: string, owners: any[] = [], metadata = {}) => {
    const ownerReferences = owners.map((owner) => ({
      ...ownerReference(owner),
      controller: false,
      blockOwnerDeletion: true,
    }))
    return widgets.create(buildWidget(name, {}, { ownerReferences, ...metadata }))
  }
  const listRemainingNames = async () =>
    (await widgets.list()).items.map(({ metadata }: any) => metadata.name + (metadata.deletionTimestamp ? '!' : ''))
  return { server, widgets, createWidget, listRemainingNames }
}

it('deletes no dependents unless collectGarbage is set', async () => {
  const { widgets, createWidget, listRemainingNames } = await createTestFixture(false)
  await createWidget('child', [await createWidget('owner')])
  await widgets.delete('owner')
  expect(await listRemainingNames()).toEqual(['child'])
})

it('deletes dependents at any depth before it responds, but none that has another owner', async () => {
  const { server, widgets, createWidget, listRemainingNames } = await createTestFixture()
  const gadgets = createClient(GadgetKind, server.cluster)
  const [owner, other] = [await gadgets.create(buildGadget('owner')), await createWidget('other')]
  await createWidget('grandchild', [await createWidget('child', [owner])])
  await createWidget('shared', [owner, other])
  await gadgets.delete('owner')
  expect(await listRemainingNames()).toEqual(['other', 'shared'])
  expect((await widgets.get('shared')).metadata.ownerReferences).toMatchObject([{ name: 'other' }])
})

it('deletes an object whose owner UID does not exist, even if the name is reused', async () => {
  const { widgets, createWidget, listRemainingNames } = await createTestFixture()
  const first = await createWidget('owner')
  await widgets.delete('owner')
  await createWidget('owner')
  await createWidget('late', [first])
  await createWidget('foreign', [{ ...first, apiVersion: 'unknown.example/v1' }])
  expect(await listRemainingNames()).toEqual(['foreign', 'owner'])
})

it('blocks a foreground deletion until the dependents are removed', async () => {
  const { widgets, createWidget, listRemainingNames } = await createTestFixture()
  await createWidget('grandchild', [await createWidget('child', [await createWidget('owner')])], {
    finalizers: [FINALIZER],
  })
  await widgets.delete('owner', { propagationPolicy: 'Foreground' })
  expect(await listRemainingNames()).toEqual(['child!', 'grandchild!', 'owner!'])
  await widgets.removeFinalizer('grandchild', FINALIZER)
  expect(await listRemainingNames()).toEqual([])
})

it('deletes an ownership cycle', async () => {
  const { widgets, createWidget, listRemainingNames } = await createTestFixture()
  const second = await createWidget('second', [await createWidget('first')])
  await widgets.patch('first', {
    metadata: { ownerReferences: [{ ...ownerReference(second), blockOwnerDeletion: true }] },
  })
  await widgets.delete('first', { propagationPolicy: 'Foreground' })
  expect(await listRemainingNames()).toEqual([])
})

it('orphans dependents with the Orphan policy', async () => {
  const { widgets, createWidget, listRemainingNames } = await createTestFixture()
  await createWidget('child', [await createWidget('owner')])
  await widgets.delete('owner', { propagationPolicy: 'Orphan' })
  expect(await listRemainingNames()).toEqual(['child'])
  expect((await widgets.get('child')).metadata.ownerReferences).toBeUndefined()
})

it('retries while a hook denies the delete', async () => {
  const { server, widgets, createWidget, listRemainingNames } = await createTestFixture()
  await createWidget('child', [await createWidget('owner')])
  const removeHook = server.addHook({
    type: 'validating',
    kind: WidgetKind,
    operations: ['DELETE'],
    review: ({ request: { uid, name } }) => ({ response: { uid, allowed: name !== 'child' } }),
  })
  await widgets.delete('owner')
  expect(await listRemainingNames()).toEqual(['child'])
  removeHook()
  await vi.waitFor(async () => expect(await listRemainingNames()).toEqual([]), 30_000)
})

it('deletes the objects of a namespace, and then the namespace', async () => {
  const { server, widgets, createWidget } = await createTestFixture()
  const namespace = 'shop'
  const [namespaces, configMaps] = [
    createNamespaceClient(server.cluster),
    createConfigMapClient(server.cluster, { namespace }),
  ]
  await namespaces.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } })
  await configMaps.create({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'c' } })
  const finalizedWidget = await createWidget('held', [], { namespace, finalizers: [FINALIZER] })
  await namespaces.delete(namespace)
  expect(await configMaps.find('c')).toBeUndefined()
  expect((await namespaces.get(namespace)).status).toEqual({ phase: 'Terminating' })
  await widgets.removeFinalizer(finalizedWidget, FINALIZER)
  expect(await namespaces.find(namespace)).toBeUndefined()
})

it('removes a terminating claim once no scheduled pod uses it', async () => {
  const { server } = await createTestFixture()
  const [claims, pods] = [createPersistentVolumeClaimClient(server.cluster), createPodClient(server.cluster)]
  const header = { apiVersion: 'v1', metadata: { name: 'a' } } as const
  const resources = { requests: { storage: '1Gi' } }
  await claims.create({ ...header, kind: 'PersistentVolumeClaim', spec: { accessModes: ['ReadWriteOnce'], resources } })
  const volumes = [{ name: 'data', persistentVolumeClaim: { claimName: 'a' } }]
  await pods.create({
    ...header,
    kind: 'Pod',
    spec: { nodeName: 'n', containers: [{ name: 'a', image: 'a' }], volumes },
  })
  await claims.delete('a')
  expect((await claims.get('a')).metadata.finalizers).toEqual(['kubernetes.io/pvc-protection'])
  await pods.delete('a', { gracePeriodSeconds: 0 })
  expect(await claims.find('a')).toBeUndefined()
})
