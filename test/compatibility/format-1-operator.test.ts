// The field managers, finalizers and children that an operator of version 0.1.0 left on a server.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Connection, withOwner } from '@crdkit/client'
import { ConfigMapKind, SecretKind } from '@crdkit/kubernetes/core/v1'
import { readDocuments } from '@crdkit/schema'
import { expect, it, vi } from 'vitest'
import { getNames } from '../client/support/kinds.ts'
import { createNamespaceFixture, createSecret } from '../operator/support/fixture.ts'
import { CRDS, createConfigMap } from '../operator/support/kinds.ts'
import { describeWithBothServers } from '../support/server.ts'

const SAMPLE = readFileSync(join(import.meta.dirname, 'format-1-operator/objects.yaml'), 'utf8')

/** Stores the sample in a new namespace, with the uid that the server gives its Widget. */
async function restoreSample(cluster: Connection) {
  const fixture = await createNamespaceFixture(cluster)
  const { widgets, configMaps, secrets } = fixture
  const omitIdentity = ({
    metadata: { uid: _uid, resourceVersion: _version, namespace: _namespace, ...metadata },
    ...fields
  }: any) => ({
    ...fields,
    metadata,
  })
  const [owner] = readDocuments(SAMPLE) as any[]
  const { uid } = (await widgets.create({ ...omitIdentity(owner), status: undefined })).metadata
  await widgets.patchStatus('shop', { status: owner.status })
  for (const object of readDocuments(SAMPLE.replaceAll(owner.metadata.uid, uid)) as any[]) {
    const client = { Widget: widgets, ConfigMap: configMaps, Secret: secrets }[object.kind as 'Widget']
    const { name, managedFields } = object.metadata
    if (client !== widgets) await client.create(omitIdentity(object))
    const restored = await client.patch(name, { metadata: { managedFields } })
    expect(restored.metadata.managedFields).toEqual(managedFields)
  }
  return fixture
}

/** The next release of the sample's controller. It omits one field of each child and of the status. */
const controller = {
  owns: [ConfigMapKind, SecretKind],
  prune: true,
  async reconcile(owner: any, { apply, client, setStatus }: any) {
    for (const part of owner.spec.parts) await apply(createConfigMap(part, { text: 'x' }))
    await apply(createConfigMap('adopted', { theme: 'dark' }))
    await apply(createSecret('login', { stringData: { admin: 'first' } }))
    await client(ConfigMapKind).apply(withOwner(createConfigMap('client-applied', { text: 'x' }), owner))
    await setStatus({ message: 'Migrated' })
    return { status: { detail: owner.status.detail } }
  },
}

describeWithBothServers('the objects of an operator of version 0.1.0', { crds: CRDS }, (server) => {
  it('are migrated in place, lose omitted fields, and are pruned and finalized', async () => {
    const { startControllers, widgets, configMaps, secrets, patchSpec, getErrors } = await restoreSample(
      server().cluster,
    )
    const getUids = async () => (await configMaps.list()).items.map(({ metadata }) => metadata.uid)
    const uids = await getUids()
    const finalize = vi.fn()
    const sibling = {
      name: 'settings',
      owns: [ConfigMapKind],
      reconcile: async (_: any, { apply }: any) => void (await apply(createConfigMap('settings', { text: 'y' }))),
    }
    await startControllers({ ...controller, finalize }, sibling)
    const { status } = await widgets.waitFor('shop', ({ status }: any) => !status.message)
    await configMaps.waitFor('settings', ({ data }) => data?.text === 'y')

    expect(status).toEqual({ detail: 'external-id', phase: 'Ready', observedGeneration: 1 })
    expect(await getUids()).toEqual(uids)
    expect(await configMaps.get('home')).toMatchObject({
      metadata: { managedFields: [{ manager: 'widgets/v1/widget/shop' }] },
    })
    expect((await configMaps.get('home')).data).toEqual({ text: 'x' })
    expect((await configMaps.get('adopted')).data).toEqual({ theme: 'dark', foreign: 'kept' })
    expect((await secrets.get('login')).data).toEqual({ admin: btoa('first') })

    await patchSpec('shop', { parts: ['home'] })
    await configMaps.waitForDeletion('news')
    expect(await getUids()).toHaveLength(uids.length - 1)
    await widgets.delete('shop')
    await widgets.waitForDeletion('shop')
    expect([finalize.mock.calls.length > 0, getErrors()]).toEqual([true, []])
  })

  it.each([
    ['are pruned if one controller owns their kind', [], []],
    ['are kept if two do', [{ name: 'settings', owns: [ConfigMapKind], reconcile() {} }], ['news', 'settings']],
  ])('that are never applied again %s', async (_, siblings, expected) => {
    const { startControllers, widgets, configMaps } = await restoreSample(server().cluster)
    await widgets.patch('shop', { spec: { parts: ['home'] } })
    const { stop } = await startControllers(controller, ...siblings)
    await widgets.waitFor('shop', ({ status }: any) => !status.message)
    await stop()
    const names = getNames((await configMaps.list()).items)
    expect(names).toEqual(['adopted', 'client-applied', 'client-created', 'home', ...expected])
  })
})
