import { type Client, createClient, metadataOf, TimeoutError, type WatchEvent } from '@crdkit/client'
import { startServer, type TestServer } from '@crdkit/testing'
import { describe, expect, onTestFinished } from 'vitest'
import { compactHistory, putInEtcd } from '../support/etcd.ts'
import { describeWithBothServers } from '../support/server.ts'
import { waitUntil } from '../support/wait-until.ts'
import { runWithFaults } from './support/fault-run.ts'
import { type ClientFixture, createItWithFixture } from './support/fixture.ts'
import { buildWidget, CRDS, createWidgetClient, getNames, WidgetKind } from './support/kinds.ts'

/**
 * Consumes `events` in the background, until the test's connection closes. Returns a function that waits for the next
 * events and expects them to equal `expected`.
 */
function recordEvents(events: AsyncIterable<WatchEvent>): (...expected: string[]) => Promise<void> {
  const received: string[] = []
  void (async () => {
    for await (const { type, object } of events) received.push(`${type} ${object.metadata.name}`)
  })()
  return async (...expected) => {
    await waitUntil(() => expect(received.length).toBeGreaterThanOrEqual(expected.length))
    expect(received.splice(0)).toEqual(expected)
  }
}

function waitForOpenWatches({ proxy }: ClientFixture, count = 1): Promise<void> {
  return waitUntil(() => expect(proxy.openWatchCount).toBe(count))
}

/** Stalls the open watch, calls `sendWrites`, compacts etcd and then disconnects, so that resuming gets a 410. */
async function runWhileDisconnected(fixture: ClientFixture, sendWrites: () => Promise<unknown>): Promise<void> {
  await waitForOpenWatches(fixture)
  fixture.proxy.stallWatches()
  await sendWrites()
  await compactHistory(fixture.server)
  fixture.proxy.disconnectWatches()
}

describeWithBothServers('watching a collection', { crds: CRDS }, (server, isReal) => {
  const it = createItWithFixture(server)
  const itOnRealServer = isReal ? it : () => {}

  describe('a watch', () => {
    it('reports existing objects, then each change, and DELETED for an object that stops matching', async ({
      widgets,
      other,
    }) => {
      const labels = { tier: 'db' }
      await other.create(buildWidget('a', {}, { labels }))
      const expectEvents = recordEvents(widgets.watch({ labelSelector: labels }))
      await expectEvents('ADDED a')
      await other.create(buildWidget('b', {}, { labels }))
      await other.patch('a', { spec: { replicas: 2 } })
      await other.delete('a')
      await other.patch('b', { metadata: { labels: null } })
      await expectEvents('ADDED b', 'MODIFIED a', 'DELETED a', 'DELETED b')
    })

    it('resumes after a disconnect, a stall and a normal end, with no event lost or replayed', async (fixture) => {
      const { widgets, other, proxy, warnings } = fixture
      await other.create(buildWidget('a'))
      const expectEvents = recordEvents(widgets.watch({ reconnectAfterMs: 1000 }))
      await expectEvents('ADDED a')

      await waitForOpenWatches(fixture)
      proxy.disconnectWatches()
      await other.create(buildWidget('b'))
      await expectEvents('ADDED b')

      proxy.stallWatches()
      await other.create(buildWidget('c'))
      await expectEvents('ADDED c')
      expect(warnings.join()).toMatch(/connection .* failed.*did not end the watch/)

      const requestCount = proxy.requests.length
      await waitUntil(() => expect(proxy.requests.length).toBeGreaterThan(requestCount))
      await other.create(buildWidget('d'))
      await expectEvents('ADDED d')
      // A `limit=1` list only reads the server's resourceVersion, and a list at a resourceVersion checks for a restore.
      const lists = proxy.requests.filter(({ isWatch, query }) => !isWatch && query.limit !== '1')
      expect(lists.filter(({ query }) => !query.resourceVersion)).toHaveLength(1)
    })

    it('lists again after a 410, and reports changed, deleted and recreated objects', async (fixture) => {
      const { widgets, other } = fixture
      for (const name of ['changed', 'gone', 'replaced', 'same']) await other.create(buildWidget(name))
      const expectEvents = recordEvents(widgets.watch())
      await expectEvents('ADDED changed', 'ADDED gone', 'ADDED replaced', 'ADDED same')
      await runWhileDisconnected(fixture, async () => {
        await other.patch('changed', { spec: { replicas: 2 } })
        await other.delete('gone')
        await other.delete('replaced')
        await other.create(buildWidget('replaced'))
        await other.create(buildWidget('new'))
      })
      await expectEvents('DELETED gone', 'DELETED replaced', 'MODIFIED changed', 'ADDED new', 'ADDED replaced')
      await other.delete('same')
      await expectEvents('DELETED same')
    })

    it('continues a list, even one that is too old', async ({ widgets, other, server }) => {
      for (const name of ['a', 'b']) await other.create(buildWidget(name))
      const since = await other.list()
      await other.delete('a')
      await recordEvents(widgets.watch({ resourceVersion: since.metadata.resourceVersion }))('DELETED a')
      await compactHistory(server)
      await recordEvents(widgets.watch({ since }))('DELETED a')
      const expired = widgets.watch({ resourceVersion: since.metadata.resourceVersion })
      await expect(expired.next()).rejects.toMatchObject({ code: 410 })
    })

    it('replays every event of an outage', async (fixture) => {
      const { widgets, other, proxy } = fixture
      const expectEvents = recordEvents(widgets.watch())
      await waitForOpenWatches(fixture)
      proxy.fault = () => ({ code: 503 })
      proxy.disconnectWatches()
      await other.create(buildWidget('a'))
      await other.delete('a')
      await waitUntil(() => expect(proxy.requests.at(-1)?.query.resourceVersionMatch).toBe('Exact'))
      proxy.fault = () => undefined
      await expectEvents('ADDED a', 'DELETED a')
    })

    it('closes its connection on abort, on leaving the loop, and on return while it waits', async (fixture) => {
      const { widgets, other } = fixture
      const controller = new AbortController()
      const [aborted, returned] = [widgets.watch({ signal: controller.signal }), widgets.watch()]
      const finalResults = Promise.all([aborted.next(), returned.next()])
      await waitForOpenWatches(fixture, 2)
      controller.abort()
      await returned.return?.()
      expect(await finalResults).toMatchObject([{ done: true }, { done: true }])
      await waitForOpenWatches(fixture, 0)

      const created = waitForOpenWatches(fixture).then(() => other.create(buildWidget('a')))
      for await (const _ of widgets.watch()) break
      await created
      await waitForOpenWatches(fixture, 0)
    })

    it('fails at once for a non-retryable error', async ({ widgets, server }) => {
      await expect(widgets.watch({ labelSelector: 'a b c' }).next()).rejects.toMatchObject({ code: 400 })
      const missing = createClient({ ...WidgetKind, plural: 'others' }, server.cluster)
      await expect(missing.watch().next()).rejects.toMatchObject({ reason: 'NotServed' })
      await expect(missing.informer().start()).rejects.toMatchObject({ reason: 'NotServed' })
    })
  })

  describe('an informer', () => {
    it('syncs its cache, calls handlers in order, and opens one watch however often it is started', async (fixture) => {
      const { widgets, other, proxy } = fixture
      const stored = await other.create(buildWidget('a'))
      const calls: string[] = []
      const informer = widgets.informer({
        onAdd: ({ metadata }) => calls.push(`add ${metadata.name}`),
        onUpdate: (object: any, old: any) => calls.push(`update ${old.spec.replicas} to ${object.spec.replicas}`),
        onDelete: ({ metadata }) => calls.push(`delete ${metadata.name}`),
      })
      expect(() => informer.list()).toThrow('await start()')
      await Promise.all([informer.start(), informer.start()])
      expect(informer.get('a')).toEqual(stored)
      expect(informer.get('a', { namespace: 'default' })).toBeUndefined()

      await other.patch('a', { spec: { replicas: 2 } })
      await other.delete('a')
      await waitUntil(() => expect(calls).toEqual(['add a', 'update 1 to 2', 'delete a']))
      expect(informer.list()).toEqual([])

      informer.stop()
      await informer.done
      await expect(informer.start()).rejects.toThrow('was stopped')
      await waitForOpenWatches(fixture, 0)
      expect(proxy.requests.map(({ isWatch }) => isWatch)).toEqual([false, true])
    })

    it('applies a new list completely before it calls handlers', async (fixture) => {
      await fixture.other.create(buildWidget('old'))
      const caches: string[] = []
      const recordCache = () => caches.push(getNames(informer.list()).join())
      const informer = fixture.widgets.informer({ onAdd: recordCache, onDelete: recordCache })
      await informer.start()
      await runWhileDisconnected(fixture, async () => {
        await fixture.other.delete('old')
        for (const name of ['a', 'b']) await fixture.other.create(buildWidget(name))
      })
      await waitUntil(() => expect(caches).toEqual(['old', 'a,b', 'a,b', 'a,b']))
    })

    it('shares one watch among subscribers and indexes added before or after start', async (fixture) => {
      const { widgets, other, proxy } = fixture
      await other.create(buildWidget('a', { tags: ['x', 'y'] }))
      const informer = widgets.informer()
      const byTag = informer.index(({ spec }: any) => spec.tags)
      const early: string[] = []
      const late: string[] = []
      const unsubscribe = informer.subscribe({ onAdd: ({ metadata }) => early.push(metadata.name) })
      expect(() => byTag('x')).toThrow('await start()')
      await informer.start()
      await other.create(buildWidget('b', { tags: ['y'], colour: 'red' }))
      await waitUntil(() => expect(early).toEqual(['a', 'b']))

      unsubscribe()
      const byColour = informer.index(({ spec }: any) => spec.colour)
      expect([byTag('x'), byTag('y'), byColour('red')].map(getNames)).toEqual([['a'], ['a', 'b'], ['b']])
      informer.subscribe({
        onAdd: ({ metadata }) => late.push(`add ${metadata.name}`),
        onDelete: ({ metadata }) => late.push(`delete ${metadata.name}`),
      })
      await other.patch('a', { spec: { tags: ['z'] } })
      await other.delete('b')
      await other.create(buildWidget('c'))
      await waitUntil(() => expect(late).toEqual(['add a', 'add b', 'delete b', 'add c']))
      expect([byTag('y'), byTag('z'), byColour('red')].map(getNames)).toEqual([[], ['a'], []])
      expect(early).toEqual(['a', 'b'])
      expect(proxy.requests).toHaveLength(2)
    })

    // A second server simulates the first after a restore: it has the same object, and its own revision.
    itOnRealServer(
      'converges after etcd is restored to an earlier revision, or to one that then passes the watched version',
      async (fixture) => {
        const { widgets, other, proxy, server, namespace } = fixture
        const restored = await startServer({ crds: CRDS })
        onTestFinished(() => restored.stop())
        const kept = await other.create(buildWidget('kept', { colour: 'red' }))
        const backup = { ...kept, metadata: { ...kept.metadata, resourceVersion: undefined } }
        await putInEtcd(restored, `/registry/example.com/widgets/${namespace}/kept`, backup)
        await putInEtcd(restored, `/registry/example.com/widgets/${namespace}/old`, {
          ...backup,
          metadata: { ...backup.metadata, name: 'old', uid: 'old' },
        })
        const restoredWidgets = createWidgetClient(restored.cluster, { namespace })
        const getRevision = async (client: Client) => Number((await client.list()).metadata.resourceVersion)
        const missingRevisionCount = (await getRevision(restoredWidgets)) + 100 - (await getRevision(other))
        for (let tick = 0; tick < missingRevisionCount; tick++) await putInEtcd(server as TestServer, '/tick', tick)
        await other.patch('kept', { spec: { colour: 'blue' } })
        await other.create(buildWidget('lost'))

        const informer = widgets.informer()
        await informer.start()
        const watched = new Map<string, unknown>()
        void (async () => {
          for await (const { type, object } of widgets.watch()) {
            if (type === 'DELETED') watched.delete(object.metadata.name)
            else watched.set(object.metadata.name, object)
          }
        })()
        const expectConverged = async (client: Client) => {
          const { items } = await client.list()
          await waitUntil(() => expect(new Set(informer.list())).toEqual(new Set(items)))
          await waitUntil(() => expect(new Set(watched.values())).toEqual(new Set(items)))
          await waitUntil(() => expect(proxy.openWatchCount).toBe(2))
        }
        await expectConverged(other)
        proxy.target = restored
        proxy.disconnectWatches()
        await expectConverged(restoredWidgets)

        proxy.target = server
        proxy.injectFaults([{ code: 503 }, { code: 503 }])
        proxy.disconnectWatches()
        await expectConverged(other)
      },
    )

    it("passes a handler's error to onError and continues, or else fails with it", async ({ widgets, other }) => {
      for (const name of ['a', 'b']) await other.create(buildWidget(name))
      const onAdd = ({ metadata }: any) => Promise.reject(new Error(`bad ${metadata.name}`))
      const errors: unknown[] = []
      await widgets.informer({ onAdd, onError: (error) => errors.push(error) }).start()
      await waitUntil(() => expect(errors).toEqual([new Error('bad a'), new Error('bad b')]))

      const unguarded = widgets.informer({ onAdd })
      await Promise.all([unguarded.start(), expect(unguarded.done).rejects.toThrow('bad a')])
    })
  })

  describe('a metadata-only object', () => {
    const toMetadataOnly = ({ apiVersion, kind, metadata }: any) => ({ apiVersion, kind, metadata, metadataOnly: true })

    it('is all that the server sends, and keeps a cache current through a 410', async (fixture) => {
      const { connection, other, proxy } = fixture
      const metadataClient = createClient(metadataOf(WidgetKind), connection)
      const a = toMetadataOnly(await other.create(buildWidget('a', { colour: 'red' })))
      expect(await metadataClient.get('a')).toEqual(a)
      expect(await metadataClient.list()).toMatchObject({
        apiVersion: 'example.com/v1',
        kind: 'WidgetList',
        items: [a],
      })
      expect((await metadataClient.iterate().next()).value).toEqual(a)

      const informer = metadataClient.informer()
      await informer.start()
      const b = toMetadataOnly(await other.create(buildWidget('b')))
      await waitUntil(() => expect(informer.list()).toEqual([a, b]))
      await runWhileDisconnected(fixture, () => other.delete('a'))
      await waitUntil(() => expect(informer.list()).toEqual([b]))

      expect(fixture.warnings).toEqual([expect.stringContaining('connection')])
      // Repeats the recorded requests to check the raw responses.
      await other.create(buildWidget('a'))
      for (const { path, query, headers } of proxy.requests) {
        const request = { path, query: { ...query, resourceVersion: undefined }, accept: headers.accept }
        for await (const chunk of fixture.server.cluster.stream(request)) {
          expect(Buffer.from(chunk).toString()).toContain('"kind":"PartialObjectMetadata')
          break
        }
      }
    })

    it('can be the target of a write, but never its body', async ({ connection, widgets }) => {
      const metadataClient: Client = createClient(metadataOf(WidgetKind), connection)
      await widgets.create(buildWidget('a', { colour: 'red' }))
      const partialWidget = await metadataClient.get('a')
      await expect(widgets.update({ ...partialWidget })).rejects.toThrow('only the metadata')
      await expect(widgets.apply(structuredClone(partialWidget))).rejects.toThrow('only the metadata')
      await expect(metadataClient.mutate('a', () => buildWidget('a'))).rejects.toThrow('is read-only')
      expect((await widgets.patch(partialWidget, { spec: { replicas: 2 } })).spec).toEqual({
        colour: 'red',
        replicas: 2,
      })
    })
  })

  describe('waiting', () => {
    it('ends when the object exists and passes the test', async (fixture) => {
      const { widgets, other } = fixture
      const isReady = ({ status }: any) => status?.phase === 'Ready'
      const waiting = widgets.waitFor('a', isReady)
      await waitForOpenWatches(fixture)
      for (const name of ['b', 'a']) {
        await other.create(buildWidget(name))
        await other.patchStatus(name, { status: { phase: 'Ready' } })
      }
      expect(await waiting).toEqual(await other.get('a'))
      expect(await widgets.waitFor('a', isReady)).toEqual(await waiting)
      await waitForOpenWatches(fixture, 0)
    })

    it('ends when the object is gone', async (fixture) => {
      const { widgets, other } = fixture
      await widgets.waitForDeletion('a')
      await other.create(buildWidget('a', {}, { finalizers: ['example.com/x'] }))
      await other.delete('a')
      await expect(widgets.waitForDeletion('a', { timeoutMs: 200 })).rejects.toThrow(
        'Widget "a" was not deleted within 200 ms',
      )
      await waitForOpenWatches(fixture, 0)
      const waiting = widgets.waitForDeletion('a')
      await waitForOpenWatches(fixture)
      await other.removeFinalizer('a', 'example.com/x')
      await waiting
    })

    it('for the deletion of an object that was read ends if it was recreated', async ({ widgets, other }) => {
      const first = await other.create(buildWidget('a'))
      await other.delete('a')
      await other.create(buildWidget('a'))
      await widgets.waitForDeletion(first)
    })

    it('fails after timeoutMs, or with the abort reason', async ({ widgets }) => {
      await expect(widgets.waitFor('a', () => true, { timeoutMs: 50 })).rejects.toBeInstanceOf(TimeoutError)
      await expect(widgets.waitFor('a', () => true, { signal: AbortSignal.abort('why') })).rejects.toBe('why')
    })
  })

  // Last, since it restarts the server. The long run is the same with CRDKIT_FAULT_WRITES=5000.
  const writeCount = Number(process.env.CRDKIT_FAULT_WRITES ?? 300)
  it(
    `an informer's cache equals a fresh list after ${writeCount} writes under faults`,
    async (fixture) => {
      const { informer, mirror, injected } = await runWithFaults(fixture, writeCount)
      const { items } = await fixture.other.list()
      const sortByName = (objects: typeof items) =>
        objects.toSorted((a, b) => (a.metadata.name < b.metadata.name ? -1 : 1))
      await waitUntil(() => expect(sortByName(informer.list())).toEqual(sortByName(items)))
      await waitUntil(() => expect(sortByName([...mirror.values()])).toEqual(sortByName(items)))

      console.info(`${writeCount} writes, ${items.length} objects left, faults: ${JSON.stringify(injected)}`)
      expect(items.length).toBeGreaterThan(0)
      expect(Object.keys(injected).sort()).toEqual(['429', '500', 'compaction', 'disconnect', 'restart', 'stall'])
    },
    120_000 + writeCount * 200,
  )
})
