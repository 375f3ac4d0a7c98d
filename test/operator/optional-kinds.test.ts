import { createClient } from '@crdkit/client'
import { ConfigMapKind } from '@crdkit/kubernetes/core/v1'
import { expect, it } from 'vitest'
import { buildWidget, CRD_DOCUMENTS, createConfigMap, WidgetKind } from './support/kinds.ts'
import { createTestFixture } from './support/memory-fixture.ts'

it('starts without an optional kind, and follows its CRD', async () => {
  const { createTestOperator, start, server, logs } = await createTestFixture({
    crds: [],
    objects: [createConfigMap('a')],
  })
  const operator = createTestOperator()
  const cache = operator.cache(WidgetKind, { labelSelector: '!ignored' })
  const observations: unknown[] = []
  operator.control(ConfigMapKind, {
    owns: [{ kind: WidgetKind, optional: true }],
    prune: true,
    async reconcile(_, { isServed, apply, get, list }) {
      if (isServed(WidgetKind)) await apply(buildWidget('a'))
      observations.push([isServed(WidgetKind), list(WidgetKind).length, (await get(WidgetKind, 'a'))?.metadata.name])
    },
  })
  const { waitUntilIdle } = await start(operator)
  const expectServed = async (isServed: boolean) => {
    await waitUntilIdle()
    expect([cache.isServed, observations.at(-1)]).toEqual([isServed, isServed ? [true, 1, 'a'] : [false, 0, undefined]])
  }
  await expectServed(false)
  await server.installCrds(CRD_DOCUMENTS as object[])
  await expectServed(true)
  await createClient(WidgetKind, server.cluster).delete('a')
  await expectServed(true)
  expect(logs.filter(({ level }) => level === 'warn' || level === 'error')).toEqual([])

  const path = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions/widgets.example.com'
  await server.cluster.request({ method: 'DELETE', path })
  await expectServed(false)
  await server.installCrds(CRD_DOCUMENTS as object[])
  await expectServed(true)
})

it('requires a kind that one controller declares without optional', async () => {
  const { createTestOperator, start } = await createTestFixture({ crds: [] })
  const operator = createTestOperator()
  operator.control(ConfigMapKind, { watches: [{ kind: WidgetKind, optional: true, map: () => 'a' }], reconcile() {} })
  operator.control(WidgetKind, { reconcile() {} })
  await expect(start(operator)).rejects.toMatchObject({ code: 404 })
})
