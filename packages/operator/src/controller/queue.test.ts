import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { Clock } from '../support/clock.ts'
import { Metrics } from '../support/metrics.ts'
import { type RequeueAction, WorkQueue } from './queue.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const NONE: RequeueAction = { type: 'none' }
const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))

function createQueue(work: (key: string, count: number) => RequeueAction | Promise<RequeueAction>, concurrency = 1) {
  const runs: { key: string; at: number }[] = []
  const startedAt = Date.now()
  const queue = new WorkQueue({
    name: 'test',
    concurrency,
    backoff: { firstMs: 1000, longestMs: 4000 },
    metrics: new Metrics(),
    clock: new Clock(),
    processKey: async (key) => work(key, runs.push({ key, at: Date.now() - startedAt })),
  })
  return { queue, runs, getKeys: () => runs.map(({ key }) => key) }
}

it('deduplicates a queued key, never runs it concurrently, and reruns it if it was added while running', async () => {
  const { queue, getKeys } = createQueue(() => sleep(100).then(() => NONE), 2)
  for (const key of ['a', 'a', 'b', 'c']) queue.add(key)
  await vi.advanceTimersByTimeAsync(50)
  queue.add('a')
  queue.add('a')
  await vi.advanceTimersByTimeAsync(10)
  expect(getKeys()).toEqual(['a', 'b'])
  await vi.runAllTimersAsync()
  expect(getKeys()).toEqual(['a', 'b', 'c', 'a'])
})

it('doubles the backoff after each failure up to a limit, and resets it after a success', async () => {
  const { queue, runs } = createQueue((_, count) =>
    count === 5 ? { type: 'after', delayMs: 7000 } : count < 7 ? { type: 'retry' } : NONE,
  )
  queue.add('a')
  await vi.runAllTimersAsync()
  const delays = runs.slice(1).map(({ at }, index) => Math.ceil((at - runs[index]!.at - 5) / 1000))
  expect(delays).toEqual([1, 2, 4, 4, 7, 1])
})

it('runs a delayed key at once when it is added, and cancels its timer', async () => {
  const { queue, runs } = createQueue((_, count) => (count === 1 ? { type: 'after', delayMs: 60_000 } : NONE))
  queue.add('a')
  await vi.advanceTimersByTimeAsync(10)
  queue.add('a')
  await vi.runAllTimersAsync()
  expect(runs.map(({ at }) => at < 100)).toEqual([true, true])
})

it('rate-limits the retries of many keys', async () => {
  const { queue, runs } = createQueue((_, count) => (count <= 300 ? { type: 'retry' } : NONE), 300)
  for (let key = 0; key < 300; key++) queue.add(String(key))
  await vi.advanceTimersByTimeAsync(5050)
  expect(runs.length - 300).toBe(150)
})

it('prioritizes changes over the backlog, without starving it', async () => {
  const { queue, getKeys } = createQueue(() => NONE)
  for (const key of ['old', 'older', 'changed']) queue.addToBacklog(key)
  queue.add('changed')
  for (let key = 0; key < 12; key++) queue.add(String(key))
  await vi.runAllTimersAsync()
  expect(getKeys().join(' ')).toBe('changed 0 1 2 3 4 5 6 7 old 8 9 10 11 older')
})

it('waits for running keys when it stops, and leaves no timer', async () => {
  const { queue, getKeys } = createQueue(() => sleep(100).then(() => ({ type: 'retry' })))
  for (const key of ['a', 'b', 'c']) queue.add(key)
  await vi.advanceTimersByTimeAsync(150)
  const stopped = vi.fn()
  void queue.stop().then(stopped)
  await vi.advanceTimersByTimeAsync(10)
  expect(stopped).not.toHaveBeenCalled()
  await vi.advanceTimersByTimeAsync(100)
  expect([stopped.mock.calls.length, vi.getTimerCount(), getKeys()]).toEqual([1, 0, ['a', 'b']])
})
