// The operator's tests for both servers. Neither runs pods, so the tests simulate the StatefulSet controller.
import { type Connection, isConditionTrue } from '@crdkit/client'
import { createStatefulSetClient } from '@crdkit/kubernetes/apps/v1'
import {
  createConfigMapClient,
  createPersistentVolumeClaimClient,
  createSecretClient,
  createServiceClient,
} from '@crdkit/kubernetes/core/v1'
import { createEventClient } from '@crdkit/kubernetes/events/v1'
import { expect, it, vi } from 'vitest'
import { STORE_LABEL } from '../src/children.ts'
import { createStoreClient, type Store } from '../src/generated/example.com/v1/index.ts'
import { createStoreClient as createAlphaClient } from '../src/generated/example.com/v1alpha1/index.ts'

export interface TestFixture {
  cluster: Connection
  /** Restarts the operator. Once it has reconciled, resolves to its writes, except those to the Lease. */
  restart(): Promise<string[]>
}

export function createStore(name: string, spec: Store['spec'] = {}): Store {
  return { apiVersion: 'example.com/v1', kind: 'Store', metadata: { name }, spec }
}

export function itBehavesAsTheStoreOperator(getFixture: () => TestFixture): void {
  const createClients = ({ cluster } = getFixture()) => ({
    stores: createStoreClient(cluster),
    alphaStores: createAlphaClient(cluster),
    sets: createStatefulSetClient(cluster),
    services: createServiceClient(cluster),
    secrets: createSecretClient(cluster),
    configMaps: createConfigMapClient(cluster),
    claims: createPersistentVolumeClaimClient(cluster),
    events: createEventClient(cluster),
  })

  it('creates the children, reports their readiness, repairs drift, and writes nothing after a restart', async () => {
    const { stores, sets, services, secrets } = createClients()
    await stores.create(createStore('shop', { shards: 2 }))
    await stores.waitFor('shop', ({ status }) => status?.conditions?.[0]?.reason === 'RollingOut')
    const { data } = await secrets.get('shop')

    await services.delete('shop')
    await secrets.patch('shop', { metadata: { labels: null } })
    await sets.setScale('shop', 5)
    await services.waitFor('shop', ({ spec }) => spec.clusterIP === 'None')
    expect((await secrets.waitFor('shop', ({ metadata }) => metadata.labels)).data).toEqual(data)
    const { metadata } = await sets.waitFor('shop', ({ spec }) => spec.replicas === 2)

    const status = { observedGeneration: metadata.generation, replicas: 2, updatedReplicas: 2, readyReplicas: 2 }
    await sets.patchStatus('shop', { status })
    await stores.waitFor('shop', (current) => isConditionTrue(current, 'Ready'))
    expect(await getFixture().restart()).toEqual([])
  })

  it('waits for its ConfigMap, and applies changes to it', async () => {
    const { stores, sets, configMaps, events } = createClients()
    const onWarning = vi.fn()
    await stores.create(createStore('tuned', { settings: 'tuning' }), { onWarning })
    expect(onWarning).toHaveBeenCalledWith('there is no ConfigMap tuning yet')
    await stores.waitFor('tuned', ({ status }) => status?.conditions?.[0]?.reason === 'SettingsMissing')
    const getEventReasons = async () => (await events.list()).items.map(({ reason }) => reason)
    await expect.poll(getEventReasons, { timeout: 60_000 }).toContain('SettingsMissing')

    for (const maxmemory of ['1gb', '2gb']) {
      await configMaps.apply({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'tuning' }, data: { maxmemory } })
      await sets.waitFor('tuned', ({ spec }) => spec.template.spec?.containers[0]?.args?.includes(maxmemory))
    }
  })

  it.each([
    ['dropped', false],
    ['kept', true],
  ])('cleans up after a Store whose volumes are %s', async (name, keep) => {
    const { stores, claims } = createClients()
    await stores.create(createStore(name, { storage: { keep } }))
    await stores.waitFor(name, ({ status }) => status)
    await claims.create({
      apiVersion: 'v1',
      kind: 'PersistentVolumeClaim',
      metadata: { name, labels: { [STORE_LABEL]: name } },
      spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
    })
    await stores.delete(name)
    await stores.waitForDeletion(name)
    const claim = await claims.find(name)
    expect(claim !== undefined && !claim.metadata.deletionTimestamp).toBe(keep)
  })

  it('records the creator, and rejects an invalid name and the deletion of a protected Store', async () => {
    const { stores } = createClients()
    await expect(stores.create(createStore('1st'))).rejects.toMatchObject({
      code: 422,
      causes: [{ field: 'metadata.name' }],
    })
    const { annotations } = (await stores.create(createStore('vault'))).metadata
    expect(annotations).toEqual({ 'example.com/created-by': expect.any(String) })
    const forged = { 'example.com/created-by': 'another', 'example.com/protected': 'yes' }
    expect((await stores.patch('vault', { metadata: { annotations: forged } })).metadata.annotations).toMatchObject(
      annotations ?? {},
    )
    await expect(stores.delete('vault')).rejects.toThrow('remove the annotation example.com/protected first')
  })

  it('serves v1alpha1 without losing the fields that it lacks', async () => {
    const { stores, alphaStores, sets } = createClients()
    await stores.create(createStore('old', { storage: { gibibytes: 5, keep: true } }))
    expect((await alphaStores.patch('old', { spec: { replicas: 3 } })).spec).toMatchObject({
      replicas: 3,
      storageGi: 5,
    })
    expect((await stores.get('old')).spec).toMatchObject({ shards: 3, storage: { gibibytes: 5, keep: true } })
    await sets.waitFor('old', ({ spec }) => spec.replicas === 3)
  })
}
