import { checkRoundTrip, hooksOf } from '@crdkit/operator/testing'
import { startMemoryServer } from '@crdkit/testing'
import { beforeEach, it } from 'vitest'
import { alphaConversion } from '../src/conversion.ts'
import { createStore, itBehavesAsTheStoreOperator, type TestFixture } from './behaviour.ts'
import { runStoreOperator } from './run-operator.ts'

let fixture: TestFixture

beforeEach(async () => {
  const server = await startMemoryServer({ crds: new URL('../crds', import.meta.url), collectGarbage: true })
  let removals: (() => void)[] = []
  const { restart, stop } = await runStoreOperator(server.cluster, { webhooks: undefined }, (operator) => {
    for (const remove of removals) remove()
    removals = hooksOf(operator).map((hook) => server.addHook(hook))
  })
  fixture = { cluster: server.cluster, restart }
  return () => stop().finally(() => server.stop())
})

itBehavesAsTheStoreOperator(() => fixture)

it('converts without loss', () => {
  checkRoundTrip(alphaConversion, [
    createStore('plain'),
    {
      ...createStore('full', { shards: 3, settings: 'tuning', storage: { gibibytes: 9, keep: true } }),
      status: { readyShards: 1 },
    },
    { apiVersion: 'example.com/v1alpha1', kind: 'Store', metadata: { name: 'old' }, spec: { configMapName: 'tuning' } },
  ])
})
