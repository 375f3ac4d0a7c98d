// Leader-only tasks, and the test helpers that control time.
import { once } from 'node:events'
import { ConfigMapKind } from '@crdkit/kubernetes/core/v1'
import { expect, it, vi } from 'vitest'
import { waitUntil } from '../support/wait-until.ts'
import { buildWidget, createConfigMap, WidgetKind } from './support/kinds.ts'
import { createTestFixture } from './support/memory-fixture.ts'

const HOUR_MS = 3_600_000

it('runs a task only on the leader, which keeps the lease until the task has ended', async () => {
  const { createTestOperator, start } = await createTestFixture()
  const calls: string[] = []
  const startReplica = (identity: string) => {
    const operator = createTestOperator({ leaderElection: { identity, retryPeriodMs: 10 } })
    operator.addTask('poll', async ({ signal, client }) => {
      calls.push(`start ${identity}`)
      await once(signal, 'abort')
      await client(ConfigMapKind).create(createConfigMap(identity))
      calls.push(`end ${identity}`)
    })
    return start(operator)
  }
  const leader = await startReplica('first')
  await waitUntil(() => expect(calls).toHaveLength(1))
  await startReplica('second')
  await leader.stop()
  await waitUntil(() => expect(calls).toEqual(['start first', 'end first', 'start second']))
})

it('repeats a task at its interval, and retries a failure sooner', async () => {
  const { createTestOperator, start, getErrors } = await createTestFixture()
  const operator = createTestOperator()
  const handler = vi.fn().mockRejectedValueOnce(new Error('unavailable'))
  operator.addTask('report', handler, { intervalMs: HOUR_MS })
  expect(() => operator.addTask('report', handler)).toThrow('Two tasks')
  const { advanceClock } = await start(operator)
  await advanceClock(2.5 * HOUR_MS)
  expect([handler.mock.calls.length, getErrors()]).toEqual([4, ['unavailable']])
})

it('advanceClock runs each requeue at its time', async () => {
  const { startController } = await createTestFixture({ objects: [buildWidget('a')] })
  const times: number[] = []
  const { advanceClock } = await startController({
    reconcile: (_: unknown, { now }: any) => times.push(now().getTime()) && { requeueAfterMs: HOUR_MS },
  })
  await advanceClock(3.5 * HOUR_MS)
  expect(times.map((time) => Math.round((time - times[0]!) / HOUR_MS))).toEqual([0, 1, 2, 3])
})

it('waitUntilIdle waits for a delayed watch, and names a controller that never becomes idle', async () => {
  const { createTestOperator, start, server, widgets } = await createTestFixture()
  const operator = createTestOperator()
  operator.control(WidgetKind, { reconcile: () => ({ requeueAfterMs: 0 }) })
  const { waitUntilIdle, reconcile } = await start(operator, { timeoutMs: 50 })
  const resume = server.faults.delayWatches()
  await widgets.create(buildWidget('a'))
  await expect(waitUntilIdle()).rejects.toThrow('the cache of Widget differs')
  resume()
  await waitUntil(() => expect(waitUntilIdle()).rejects.toThrow(/widget is running|requeued without a delay/))
  await expect(reconcile(WidgetKind, 'a')).rejects.toThrow('manual: true')
})
