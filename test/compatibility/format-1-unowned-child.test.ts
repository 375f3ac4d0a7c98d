// The annotation and the field manager of a child without an owner reference.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ConfigMapKind } from '@crdkit/kubernetes/core/v1'
import { readDocuments } from '@crdkit/schema'
import { expect, it } from 'vitest'
import { buildWidget, createConfigMap } from '../operator/support/kinds.ts'
import { createTestFixture } from '../operator/support/memory-fixture.ts'

it('is recognized as a child, kept by create, and deleted by finalize', async () => {
  const [sample] = readDocuments(
    readFileSync(join(import.meta.dirname, 'format-1-unowned-child/objects.yaml')),
  ) as any[]
  const { startController, widgets, configMaps, getErrors } = await createTestFixture({
    objects: [buildWidget('shop'), sample],
  })
  const stored = await configMaps.patch('shop-key', { metadata: { managedFields: sample.metadata.managedFields } })
  const { waitUntilIdle } = await startController({
    owns: [{ kind: ConfigMapKind, owner: false, delete: true }],
    reconcile: async (_: unknown, { create }: any) => void (await create(createConfigMap('shop-key', { key: 'new' }))),
    async finalize(_: unknown, context: any) {
      for (const child of context.children(ConfigMapKind)) await context.delete(ConfigMapKind, child)
    },
  })
  await waitUntilIdle()
  expect(await configMaps.get('shop-key')).toEqual(stored)
  await widgets.delete('shop')
  await waitUntilIdle()
  expect([await configMaps.find('shop-key'), getErrors()]).toEqual([undefined, []])
})
