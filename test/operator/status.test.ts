// How a status is merged, defaulted and truncated.

import { createClient } from '@crdkit/client'
import { SecretKind } from '@crdkit/kubernetes/core/v1'
import { createEventClient } from '@crdkit/kubernetes/events/v1'
import { withoutManagedFields } from '@crdkit/operator'
import { expect, it, vi } from 'vitest'
import { describeWithBothServers } from '../support/server.ts'
import { waitUntil } from '../support/wait-until.ts'
import { createNamespaceFixture, createSecret } from './support/fixture.ts'
import { buildGadget, buildWidget, CRDS, GadgetKind, WidgetKind } from './support/kinds.ts'
import { createTestFixture } from './support/memory-fixture.ts'

const foreign = { type: 'Foreign', status: 'True', observedGeneration: 1, lastTransitionTime: '2020-01-01T00:00:00Z' }
const getCondition = ({ status }: any, type: string) => status?.conditions?.find((each: any) => each.type === type)

describeWithBothServers('a status', { crds: CRDS }, (server) => {
  it('is merged by setStatus and finalize, and replaced by the result of reconcile', async () => {
    const { startControllers, widgets, patchSpec } = await createNamespaceFixture(server().cluster)
    await widgets.create(buildWidget('a'))
    await widgets.patchStatus('a', { status: { members: { foreign: 'up' }, conditions: [foreign] } })
    await startControllers({
      async reconcile({ spec }: any, { setStatus }: any) {
        if (spec.text === 'short') return { status: { detail: 'id' } }
        const conditions = ['Ready', 'Synced'].map((type) => ({ type, status: 'True', reason: 'Done' }))
        if (!spec.text) return { status: { detail: 'id', members: { a: 'up' }, conditions } }
        const failed = { conditions: [{ type: 'Ready', status: 'False' }] }
        await Promise.all([setStatus({ members: { b: 'down' } }), setStatus(failed)])
        throw new Error('failed')
      },
      finalize: () => ({ status: { message: 'Deleting' }, requeueAfterMs: 60_000 }),
    })
    await patchSpec('a', {})
    await patchSpec('a', { text: 'fail' })
    const merged = await widgets.waitFor('a', (object: any) => getCondition(object, 'Ready').status === 'False')
    expect(merged.status).toMatchObject({ detail: 'id', members: { a: 'up', b: 'down', foreign: 'up' } })
    expect(['Foreign', 'Synced'].map((type) => getCondition(merged, type))).toMatchObject([
      foreign,
      { observedGeneration: 1 },
    ])
    expect(getCondition(merged, 'Ready').reason).toBeUndefined()

    const { status } = await patchSpec('a', { text: 'short' })
    expect(status).toEqual({ detail: 'id', members: { foreign: 'up' }, conditions: [foreign], observedGeneration: 3 })
    await widgets.delete('a')
    expect((await widgets.waitFor('a', ({ status }: any) => status.message)).status.detail).toBe('id')
  })

  it.each([
    ['a message over maxLength', { message: '😀'.repeat(101) }, {}, { message: '😀'.repeat(100) }],
    ['another invalid field', { reason: 'Failed' }, { phase: 'Unknown' }, { reason: 'Failed' }],
    ['an invalid reason', { reason: 'not a word' }, {}, { reason: 'StatusRejected' }],
  ])('with %s does not leave Ready=True', async (_, conditionFields, statusFields, expected) => {
    const { startControllers, widgets, patchSpec } = await createNamespaceFixture(server().cluster)
    await widgets.create(buildWidget('a'))
    await startControllers({
      reconcile: ({ spec }: any) => ({
        status: spec.text
          ? { ...statusFields, conditions: [{ type: 'Ready', status: 'False', ...conditionFields }] }
          : { conditions: [{ type: 'Ready', status: 'True' }] },
      }),
    })
    await patchSpec('a', {})
    expect(getCondition(await patchSpec('a', { text: 'fail' }), 'Ready')).toMatchObject({
      status: 'False',
      ...expected,
    })
  })
})

it("spreading the old status advances observedGeneration, and does not revert another writer's change", async () => {
  const ready = { ...foreign, type: 'Ready' }
  const { startController, widgets } = await createTestFixture({ objects: [buildWidget('a')] })
  await widgets.patchStatus('a', { status: { detail: 'old', conditions: [foreign] } })
  await startController({
    filter: (object: any, old: any) => object.metadata.generation !== old.metadata.generation,
    async reconcile({ spec, status }: any) {
      if (!spec.text) return { status: { conditions: [ready] } }
      await widgets.patchStatus('a', { status: { detail: 'new' } })
      return { status: { ...status, message: spec.text } }
    },
  })
  await widgets.waitFor('a', ({ status }: any) => status.observedGeneration)
  await widgets.patch('a', { spec: { text: 'second' } })
  const { status } = await widgets.waitFor('a', ({ status }: any) => status.message)
  expect(status).toEqual({
    message: 'second',
    detail: 'new',
    observedGeneration: 2,
    conditions: [foreign, { ...ready, observedGeneration: 2 }],
  })
})

it('a reconcile of an outdated object does not overwrite the status of the previous leader', async () => {
  const { startController, widgets } = await createTestFixture({ objects: [buildWidget('a')] })
  const failover = Promise.withResolvers<void>()
  const reconcile = vi.fn(async ({ status }) => {
    await failover.promise
    return { status: { detail: status?.detail ?? 'second id', message: 'second' } }
  })
  await startController({ reconcile })
  await waitUntil(() => expect(reconcile).toHaveBeenCalled())
  const leader = await startController({ reconcile: () => ({ status: { detail: 'first id' } }) })
  await widgets.waitFor('a', ({ status }: any) => status)
  await leader.stop()
  failover.resolve()
  expect((await widgets.waitFor('a', ({ status }: any) => status.message)).status.detail).toBe('first id')
})

it('setStatus merges without the subresource, and with a cache that has no managedFields', async () => {
  const { createTestOperator, start, server } = await createTestFixture({
    objects: [buildWidget('a'), buildGadget('a')],
  })
  const operator = createTestOperator()
  for (const kind of [WidgetKind, GadgetKind]) {
    operator.cache(kind, { transform: withoutManagedFields })
    operator.control(kind, {
      async reconcile({ status }: any, { setStatus }) {
        if (!status) return { status: { message: 'kept' }, requeueAfterMs: 0 }
        await setStatus({ observedGeneration: 7 })
        return undefined
      },
    })
  }
  await start(operator)
  for (const kind of [WidgetKind, GadgetKind]) {
    const client: any = createClient(kind, server.cluster)
    const { status } = await client.waitFor('a', ({ status }: any) => status?.observedGeneration === 7)
    expect(status.message).toBe('kept')
  }
})

it("a server error that is copied into a status or an Event does not reveal a Secret's value", async () => {
  const { startController, widgets, server } = await createTestFixture({ objects: [buildWidget('a')] })
  let message = ''
  const { stop } = await startController({
    owns: [SecretKind],
    async reconcile(_: unknown, { apply, event }: any) {
      message = await apply(createSecret('a', { stringData: { pin: 987654 } })).catch((error: Error) => error.message)
      event({ reason: 'Failed', note: message })
      return { status: { message, conditions: [{ type: 'Ready', status: 'False', message: message.slice(-90) }] } }
    },
  })
  const { status } = await widgets.waitFor('a', ({ status }: any) => status)
  await stop()
  const [event] = (await createEventClient(server.cluster).list()).items
  expect(message).toContain('987654')
  for (const text of [status.message, status.conditions[0].message, event!.note])
    expect(text).toMatch(/got \[redacted]$/)
})
