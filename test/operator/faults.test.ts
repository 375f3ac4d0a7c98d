// Three replica processes on a real server, with concurrent changes and injected faults. The seed fixes the order of
// the faults and the changes, though not their timing. CRDKIT_RUNS is how often each fault is injected.

import { setTimeout as sleep } from 'node:timers/promises'
import { createClient } from '@crdkit/client'
import { createLeaseClient, type LeaseSpec } from '@crdkit/kubernetes/coordination/v1'
import { createConfigMapClient } from '@crdkit/kubernetes/core/v1'
import * as fc from 'fast-check'
import { expect, it, onTestFinished } from 'vitest'
import { FaultProxy } from '../client/support/fault-proxy.ts'
import { describeWithServer } from '../support/server.ts'
import { waitUntil } from '../support/wait-until.ts'
import { buildWidget, CRDS, createConfigMap, WidgetKind } from './support/kinds.ts'
import { type JournalEntry, Replicas } from './support/replicas.ts'

const ROUNDS = Number(process.env.CRDKIT_RUNS ?? 1)
const SEED = Number(process.env.CRDKIT_SEED ?? 1)
const FAULTS = ['kill', 'freeze', 'terminate', 'restart the server', 'cut the watches', 'delay the watches'] as const
const NAMES = Array.from({ length: 12 }, (_, index) => `w${index}`)

const change = fc.record({
  action: fc.constantFrom('write', 'write', 'delete', 'recreate', 'corrupt a child', 'delete a child', 'collide'),
  name: fc.constantFrom(...NAMES),
  spec: fc.record({
    text: fc.nat().map(String),
    parts: fc.subarray(['a', 'b', 'c']),
    source: fc.constantFrom('', 'shared-1', 'shared-2'),
  }),
})
const changes = fc.array(change, { minLength: 15, maxLength: 15 })
const round = fc.record({
  faults: fc.shuffledSubarray([...FAULTS], { minLength: FAULTS.length }),
  batches: fc.array(fc.tuple(changes, changes), { minLength: FAULTS.length, maxLength: FAULTS.length }),
})

const POLLING = { timeoutMs: 120_000, intervalMs: 50 }

/** Returns true if the Lease's `history` shows the entry's replica as the leader at its time. All share one clock. */
function wasLeading({ identity, at }: JournalEntry, history: LeaseSpec[]): boolean {
  const latest = history.findLast(({ renewTime }) => Date.parse(renewTime!) <= at)
  const own = history.findLast(
    ({ renewTime, holderIdentity }) => holderIdentity === identity && Date.parse(renewTime!) <= at,
  )
  return own !== undefined && own === latest && at < Date.parse(own.renewTime!) + own.leaseDurationSeconds! * 1000
}

describeWithServer('an operator under faults', { crds: CRDS }, (server) => {
  it('ends with correct children, no foreign object changed, no finalizer skipped, and no reconcile without the lease', {
    timeout: ROUNDS * 400_000,
  }, async () => {
    const { cluster } = server()
    const [widgets, configMaps, leases] = [
      createClient(WidgetKind, cluster),
      createConfigMapClient(cluster),
      createLeaseClient(cluster),
    ]
    const history: LeaseSpec[] = []
    const stopController = new AbortController()
    const recording = (async () => {
      const options = { since: await leases.list(), signal: stopController.signal, onRetry() {} }
      for await (const { object } of leases.watch(options)) history.push(object.spec)
    })()
    const childEvents: { type: string; object: any }[] = []
    const childRecording = (async () => {
      const options = { since: await configMaps.list(), signal: stopController.signal, onRetry() {} }
      for await (const event of configMaps.watch(options)) childEvents.push(event)
    })()
    const foreignObjects: any[] = []
    let collisionCount = 0
    for (const name of ['busy1', 'busy2']) await widgets.create(buildWidget(name, { text: name, parts: ['a'] }))
    const proxy = await FaultProxy.start(server())
    const replicas = new Replicas(proxy.url, 3)
    onTestFinished(async ({ task }) => {
      if (task.result?.state === 'fail') console.error(replicas.log)
      stopController.abort()
      await Promise.all([replicas.close(), recording, childRecording])
      await proxy.close()
    })

    /**
     * Deletes a Widget with a resourceVersion precondition. A delete that has begun on an object without finalizers
     * ignores a concurrently added one, which no operator can prevent.
     */
    async function deleteWidget(name: string): Promise<void> {
      const object = await widgets.find(name)
      const preconditions = { resourceVersion: object?.metadata.resourceVersion }
      if (object) await widgets.delete(object, { preconditions, ignoreNotFound: true })
    }

    /** Creates a foreign object with the name of a child, just before or just after the spec that names it. */
    async function createCollision(name: string, spec: object, isForeignFirst: boolean): Promise<void> {
      const source = `foreign-${++collisionCount}`
      const applyOwner = () => widgets.apply(buildWidget(name, { ...spec, source }))
      if (!isForeignFirst) await applyOwner()
      try {
        foreignObjects.push(await configMaps.create(createConfigMap(source, { text: 'foreign' })))
      } catch (error: any) {
        // The operator was faster, so the object is its child.
        if (error.reason !== 'AlreadyExists') throw error
      }
      if (isForeignFirst) await applyOwner()
    }

    async function applyChange({ action, name, spec }: any): Promise<void> {
      const child = `${name}-a`
      if (action === 'corrupt a child')
        await configMaps.patch(child, { data: { text: 'corrupt' } }).catch(ignoreNotFound)
      if (action === 'collide') await createCollision(name, spec, collisionCount % 2 === 0)
      if (action === 'delete a child') await configMaps.delete(child, { ignoreNotFound: true })
      if (action === 'delete' || action === 'recreate') await waitUntil(() => deleteWidget(name), POLLING)
      if (action === 'recreate') await widgets.waitForDeletion(name, { timeoutMs: 200 }).catch(() => {})
      if (action === 'write' || action === 'recreate') await widgets.apply(buildWidget(name, spec))
    }

    /** Waits for a replica that is reconciling, other than `excludedIdentity`. */
    const waitForLeader = (excludedIdentity?: string) => {
      const since = Date.now()
      return waitUntil(() => {
        const { identity, at } = replicas.journal.at(-1)!
        expect(at > since && identity !== excludedIdentity && replicas.processes.has(identity)).toBe(true)
        return { identity, child: replicas.processes.get(identity)! }
      }, POLLING)
    }

    for (const { faults, batches } of await fc.sample(round, { seed: SEED, numRuns: ROUNDS })) {
      for (const [index, fault] of faults.entries()) {
        const [before, during] = batches[index]!
        await waitForLeader()
        for (const each of before) await applyChange(each)
        const { identity, child } = await waitForLeader()
        if (fault === 'kill') child.kill('SIGKILL')
        if (fault === 'freeze') child.kill('SIGSTOP')
        if (fault === 'terminate') child.kill('SIGTERM')
        if (fault === 'restart the server') await server().restart()
        const delay = Promise.withResolvers<undefined>()
        if (fault === 'delay the watches') {
          proxy.fault = ({ isWatch, path }) => (isWatch && path.endsWith('/configmaps') ? delay.promise : undefined)
          proxy.disconnectWatches()
        }
        for (const each of during) {
          if (fault === 'cut the watches') proxy.disconnectWatches()
          await applyChange(each)
        }
        if (fault === 'delay the watches') {
          // Neither the leader nor its successor has the foreign object or the new password in its cache.
          const name = `late${collisionCount}`
          await createCollision(name, { text: name, parts: ['a'] }, true)
          const { uid } = (await widgets.get(name)).metadata
          const waitForRejections = (replicaCount: number) =>
            waitUntil(() => {
              const entries = replicas.journal.filter((entry) => entry.call === 'rejected foreign' && entry.uid === uid)
              expect(new Set(entries.map((entry) => entry.identity)).size).toBeGreaterThanOrEqual(replicaCount)
            }, POLLING)
          await waitForRejections(1)
          ;(await waitForLeader()).child.kill('SIGTERM')
          await waitForRejections(2)
          delay.resolve(undefined)
        }
        if (fault !== 'freeze') continue
        // Resumed after another replica has become the leader, it must exit by itself.
        await waitForLeader(identity)
        child.kill('SIGCONT')
        await waitUntil(() => expect(child.exitCode).toBe(1), POLLING)
      }
    }

    const existingUids = await waitUntil(async () => {
      const [{ items }, { items: children }] = await Promise.all([widgets.list(), configMaps.list()])
      for (const { metadata, spec, status } of items as any[]) {
        expect(metadata.deletionTimestamp, metadata.name).toBeUndefined()
        expect(status, metadata.name).toEqual({ message: spec.text, observedGeneration: metadata.generation })
        // This server has no garbage collector, so the children of earlier objects stay.
        const own = children.filter((child) => child.metadata.ownerReferences?.[0]?.uid === metadata.uid)
        expect(own.map((child) => child.metadata.name)).toContain(`password-${metadata.name}`)
        expect(own.filter(({ data }) => data?.text).map((child) => [child.metadata.name, child.data])).toEqual(
          spec.parts.map((part: string) => [`${metadata.name}-${part}`, { text: spec.text }]),
        )
      }
      return new Set(items.map(({ metadata }) => metadata.uid))
    }, POLLING)

    await replicas.close()
    await sleep(100)
    const { spec: last } = await leases.get('widgets')
    await waitUntil(() => expect(history).toContainEqual(last), POLLING)
    for (const object of foreignObjects) expect(await configMaps.get(object.metadata.name)).toEqual(object)
    const marker = await configMaps.create(createConfigMap('end'))
    await waitUntil(() => expect(childEvents.at(-1)?.object).toEqual(marker), POLLING)
    const countDistinct = (values: unknown[]) => new Set(values).size
    // A password never changes and is never pruned, and a name that two owners apply stays with the first.
    for (const [name, events] of Map.groupBy(childEvents, ({ object }) => object.metadata.name)) {
      if (name.startsWith('password-')) {
        expect(countDistinct(events.map(({ object }) => object.data.password)), name).toBe(1)
        expect(
          events.map(({ type }) => type),
          name,
        ).not.toContain('DELETED')
      }
      if (!name.startsWith('shared-')) continue
      for (const versions of Map.groupBy(events, ({ object }) => object.metadata.uid).values()) {
        const owners = versions.flatMap(({ object }) => [object.data.owner, object.metadata.ownerReferences[0].name])
        expect(countDistinct(owners), name).toBe(1)
      }
    }

    const { journal } = replicas
    const countCalls = (expected: string) => journal.filter(({ call }) => call === expected).length
    const rejections = { foreign: countCalls('rejected foreign'), taken: countCalls('rejected taken') }
    expect(Math.min(foreignObjects.length, rejections.foreign, rejections.taken)).toBeGreaterThan(0)
    const reconciles = journal.filter(({ call }) => call === 'reconcile')
    const deletedUids = [...new Set(reconciles.map(({ uid }) => uid))].filter((uid) => !existingUids.has(uid))
    const finalized = new Set(journal.filter(({ call }) => call === 'finalized').map(({ uid }) => uid))
    expect(deletedUids.filter((uid) => !finalized.has(uid))).toEqual([])
    expect(reconciles.filter((entry) => !wasLeading(entry, history))).toEqual([])

    const leaders = new Set(reconciles.map(({ identity }) => identity)).size
    expect(Math.min(leaders, deletedUids.length)).toBeGreaterThan(3)
    const counts = {
      faults: ROUNDS * FAULTS.length,
      leaders,
      reconciles: reconciles.length,
      deleted: deletedUids.length,
    }
    if (process.env.CRDKIT_RUNS) console.log({ ...counts, foreignObjects: foreignObjects.length, rejections })
  })
})

function ignoreNotFound(error: any): void {
  if (error.reason !== 'NotFound') throw error
}
