import type { Informer, Stored } from '@crdkit/client'
import type { Kind } from '@crdkit/runtime'
import * as fc from 'fast-check'
import { expect } from 'vitest'
import { compactHistory } from '../../support/etcd.ts'
import { waitUntil } from '../../support/wait-until.ts'
import type { Fault } from './fault-proxy.ts'
import type { ClientFixture } from './fixture.ts'
import { buildWidget } from './kinds.ts'

interface FaultRunResult {
  informer: Informer
  /** The objects as reported to the handlers. */
  mirror: Map<string, Stored<Kind>>
  /** How often each fault happened. */
  injected: Record<string, number>
}

const WRITES_PER_ROUND = 50
const NAME_COUNT = 40

/**
 * Sends seeded writes while an informer watches them through the proxy. Each round of writes gets one fault, and begins
 * only once the informer has reconnected, so that every fault affects an open watch.
 */
export async function runWithFaults(fixture: ClientFixture, writeCount: number): Promise<FaultRunResult> {
  const mirror = new Map<string, Stored<Kind>>()
  const informer = fixture.widgets.informer({
    pageSize: 10,
    reconnectAfterMs: 1000,
    timeoutMs: 2000,
    onAdd: (object) => {
      expect(mirror.has(object.metadata.name)).toBe(false)
      mirror.set(object.metadata.name, object)
    },
    onUpdate: (object, old) => {
      expect(old).toBe(mirror.get(object.metadata.name))
      expect(object.metadata.uid).toBe(old.metadata.uid)
      expect(Number(object.metadata.resourceVersion)).toBeGreaterThan(Number(old.metadata.resourceVersion))
      mirror.set(object.metadata.name, object)
    },
    onDelete: ({ metadata }) => expect(mirror.delete(metadata.name)).toBe(true),
  })
  await informer.start()

  const operations = await fc.sample(fc.record({ name: fc.nat(NAME_COUNT - 1), deletes: fc.nat(3) }), {
    seed: 1,
    numRuns: writeCount,
    unbiased: true,
  })
  const all = Object.entries(createFaults(fixture))
  // A restart costs more than all the other faults together, so only one cycle in four has one.
  const quick = all.filter(([name]) => name !== 'restart')
  const faults = [...all, ...quick, ...quick, ...quick]
  const injected: Record<string, number> = {}
  for (let start = 0; start < writeCount; start += WRITES_PER_ROUND) {
    const [name, runWithFault] = faults[(start / WRITES_PER_ROUND) % faults.length]!
    await Promise.race([informer.done, waitForLiveWatch(fixture, informer, start)])
    await runWithFault(() => runWrites(fixture, operations.slice(start, start + WRITES_PER_ROUND), start))
    injected[name] = (injected[name] ?? 0) + 1
  }
  return { informer, mirror, injected }
}

/** Waits until an event has come through an open watch, which also ends the backoff of the last fault. */
async function waitForLiveWatch({ proxy, other }: ClientFixture, informer: Informer, mark: number): Promise<void> {
  await waitUntil(() => expect(proxy.openWatchCount).toBe(1))
  const marker = await other.apply(buildWidget('marker', { replicas: mark }))
  await waitUntil(() => expect(informer.get('marker')).toEqual(marker))
}

/** Sends one effective write for each of `operations`: a delete of an existing object, or an apply of a new value. */
async function runWrites(
  { other }: ClientFixture,
  operations: { name: number; deletes: number }[],
  first: number,
): Promise<void> {
  for (const [index, operation] of operations.entries()) {
    const name = `w${operation.name}`
    if (operation.deletes === 0 && (await other.find(name))) await other.delete(name)
    else await other.apply(buildWidget(name, { replicas: first + index }))
  }
}

function createFaults({
  proxy,
  server,
}: ClientFixture): Record<string, (sendWrites: () => Promise<void>) => Promise<void>> {
  /** Disconnects the watch during the writes, and applies `faults` to the informer's next requests. */
  const createDisconnectFault =
    (...faults: Fault[]) =>
    async (sendWrites: () => Promise<void>) => {
      const requestCount = proxy.requests.length
      const pendingWrites = sendWrites()
      proxy.injectFaults(faults)
      proxy.disconnectWatches()
      await pendingWrites
      await waitUntil(() => expect(proxy.requests.length).toBeGreaterThan(requestCount + faults.length))
    }
  return {
    disconnect: createDisconnectFault('disconnect'),
    429: createDisconnectFault({ code: 429, headers: { 'retry-after': '1' }, body: 'Too many requests' }),
    500: createDisconnectFault({ code: 500 }),
    async stall(sendWrites) {
      const requestCount = proxy.requests.length
      proxy.stallWatches()
      await sendWrites()
      await waitUntil(() => expect(proxy.requests.length).toBeGreaterThan(requestCount))
    },
    async restart(sendWrites) {
      await server.restart()
      await sendWrites()
    },
    async compaction(sendWrites) {
      let hasListed = false
      proxy.fault = () => 'disconnect'
      proxy.disconnectWatches()
      await sendWrites()
      await compactHistory(server)
      // Also drops the response for one continuation page of the new list.
      proxy.fault = ({ query }) => {
        if (hasListed || !query.continue) return undefined
        hasListed = true
        return 'drop-response'
      }
      await waitUntil(() => expect(hasListed).toBe(true))
    },
  }
}
