// An object whose managedFields name a version that its CRD does not have.
import { expect, it } from 'vitest'
import { describeWithBothServers } from '../support/server.ts'

const schema = { openAPIV3Schema: { type: 'object', properties: { heat: { type: 'integer' } } } }
const crd = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'kilns.example.com' },
  spec: {
    group: 'example.com',
    scope: 'Cluster',
    names: { kind: 'Kiln', plural: 'kilns' },
    versions: [{ name: 'v1', served: true, storage: true, schema }],
  },
}

describeWithBothServers('managedFields of a removed version', { crds: crd }, (server) => {
  it('fail an apply, and are dropped by an update', async () => {
    const { cluster } = server()
    const withOldVersion = structuredClone(crd)
    withOldVersion.spec.versions.push({ name: 'v1alpha1', served: true, storage: false, schema })
    await server().installCrds(withOldVersion)
    const apply = (version: string, heat: number) =>
      cluster.request({
        method: 'PATCH',
        path: `/apis/example.com/${version}/kilns/one`,
        query: { fieldManager: version, force: true },
        contentType: 'application/apply-patch+yaml',
        body: { apiVersion: `example.com/${version}`, kind: 'Kiln', metadata: { name: 'one' }, heat },
      })
    await apply('v1alpha1', 900)
    await server().installCrds(crd)
    await expect
      .poll(() => cluster.request({ path: '/apis/example.com/v1alpha1/kilns' }).catch(() => 'gone'))
      .toBe('gone')

    await expect(apply('v1', 1000)).rejects.toMatchObject({
      code: 500,
      message: expect.stringContaining('request to convert CR to an invalid group/version: example.com/v1alpha1'),
    })
    const patched = await cluster.request<any>({
      method: 'PATCH',
      path: '/apis/example.com/v1/kilns/one',
      body: { heat: 1 },
    })
    expect([patched.heat, patched.metadata.managedFields]).toEqual([1, undefined])
  })
})
