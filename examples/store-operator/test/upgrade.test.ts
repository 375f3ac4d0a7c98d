import { createCustomResourceDefinitionClient } from '@crdkit/kubernetes/apiextensions/v1'
import { jsonLogger } from '@crdkit/operator'
import { installOperator } from '@crdkit/operator/testing'
import { expect, it } from 'vitest'
import { describeWithServer } from '../../../test/support/server.ts'
import { waitUntil } from '../../../test/support/wait-until.ts'
import crd from '../api/store.crd.ts'
import { createStoreClient } from '../src/generated/example.com/v1/index.ts'
import { createStoreClient as createAlphaClient } from '../src/generated/example.com/v1alpha1/index.ts'
import { createStoreOperator } from '../src/operator.ts'

/** Returns the CRD with only `versionName`, and no conversion webhook. */
function createSingleVersionCrd(versionName: string): object {
  const versions = crd.spec.versions.filter(({ name }) => name === versionName)
  return {
    ...crd,
    spec: {
      ...crd.spec,
      conversion: { strategy: 'None' },
      versions: versions.map((version) => ({ ...version, storage: true })),
    },
  }
}

describeWithServer('an upgrade from v1alpha1', { crds: createSingleVersionCrd('v1alpha1') }, (server) => {
  it('migrates the stored objects, so that v1alpha1 can be removed', async () => {
    const { cluster } = server()
    const spec = { replicas: 3, storageGi: 5 }
    await createAlphaClient(cluster).create({
      apiVersion: 'example.com/v1alpha1',
      kind: 'Store',
      metadata: { name: 'old' },
      spec,
    })

    await using installed = await installOperator(
      server(),
      (connection) => createStoreOperator(connection, { logger: jsonLogger('warn') }),
      { crds: [crd], timeoutMs: 90_000 },
    )
    await waitUntil(
      async () => {
        await installed.advanceClock(5000)
        const { status } = await createCustomResourceDefinitionClient(cluster).get('stores.example.com')
        expect(status.storedVersions).toEqual(['v1'])
      },
      { intervalMs: 100 },
    )
    await installed.stop()

    await server().installCrds(createSingleVersionCrd('v1'))
    expect((await createStoreClient(cluster).get('old')).spec).toMatchObject({ shards: 3, storage: { gibibytes: 5 } })
  })
})
