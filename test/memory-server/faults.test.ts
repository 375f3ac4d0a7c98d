import { createConnection } from '@crdkit/client'
import { nodeTransport } from '@crdkit/client/node'
import { describe, expect, it, vi } from 'vitest'
import { buildWidget, createWidgetClient, GadgetKind, getNames, WidgetKind } from '../client/support/kinds.ts'
import { openWatch, startTestFixture } from './support/server.ts'

const WIDGETS = '/apis/example.com/v1/namespaces/default/widgets'

describe('an injected failure', () => {
  it('applies only to matching requests, as many times as specified', async () => {
    const { server, widgets } = await startTestFixture()
    server.faults.failNext({ verb: 'create', kind: GadgetKind })
    server.faults.failNext({ verb: 'create', kind: WidgetKind }, { code: 429, retryAfterSeconds: 3, times: 2 })
    await widgets.list()
    const expectedError = { code: 429, reason: 'TooManyRequests', retryAfterMs: 3000 }
    await expect(widgets.create(buildWidget('a'))).rejects.toMatchObject(expectedError)
    await expect(widgets.create(buildWidget('a'))).rejects.toMatchObject(expectedError)
    await widgets.create(buildWidget('a'))

    const cancelFailure = server.faults.failNext(({ name }) => name === 'a', { times: Number.POSITIVE_INFINITY })
    await expect(widgets.get('a')).rejects.toMatchObject({ code: 500, reason: 'InternalError' })
    cancelFailure()
    await widgets.get('a')
  })

  it('can be a conflict, which applies only to writes', async () => {
    const { server, widgets } = await startTestFixture({ objects: [buildWidget('a')] })
    server.faults.conflictNext({ name: 'a' })
    await widgets.mutate('a', (current: object) => ({ ...current, spec: { replicas: 2 } }))
    expect(server.requests.map(({ verb, code }) => `${verb} ${code}`)).toEqual([
      'get 200',
      'update 409',
      'get 200',
      'update 200',
    ])
  })

  it.each(['in process', 'over HTTP'])(
    'can reset the connection before or after the write, %s',
    async (transportName) => {
      const { server, widgets } = await startTestFixture()
      const transport = transportName === 'in process' ? server.transport : nodeTransport({ server: server.url })
      const client = createWidgetClient(createConnection(transport, { retries: 0 }))
      for (const hangUp of ['before', 'after'] as const) {
        server.faults.failNext({}, { hangUp })
        await expect(client.create(buildWidget(hangUp))).rejects.toMatchObject({ name: 'ConnectionError' })
      }
      expect(getNames((await widgets.list()).items)).toEqual(['after'])
    },
  )
})

it('logs each request, so that a test can tell that nothing was written', async () => {
  const { server, widgets } = await startTestFixture({ objects: [buildWidget('a')] })
  await widgets.get('a')
  expect(server.requests.filter(({ isWrite }) => isWrite)).toEqual([])
  await widgets.patchStatus('a', { status: { phase: 'Ready' } })
  expect(server.requests.filter(({ isWrite }) => isWrite)).toMatchObject([
    { verb: 'patch', group: 'example.com', resource: 'widgets', subresource: 'status', name: 'a', code: 200 },
  ])
  const unlogged = await startTestFixture({ logRequests: false })
  await unlogged.widgets.list()
  expect(unlogged.server.requests).toEqual([])
})

describe('a watch', () => {
  it('can be paused, even if it opens later, and disconnected', async () => {
    const { server, widgets } = await startTestFixture()
    const early = await openWatch(server, WIDGETS)
    const resumeWatches = server.faults.delayWatches({ namespace: 'default' })
    const late = await openWatch(server, WIDGETS)
    const other = await openWatch(server, '/apis/example.com/v1/widgets')
    await widgets.create(buildWidget('a'))
    await vi.waitFor(() => expect(other.summarizeEvents()).toEqual(['ADDED a']))
    expect([early.events, late.events]).toEqual([[], []])
    resumeWatches()
    await vi.waitFor(() =>
      expect([early.summarizeEvents(), late.summarizeEvents()]).toEqual([['ADDED a'], ['ADDED a']]),
    )

    server.faults.cutWatches({ namespace: 'default' })
    expect(await early.ended).toBe('ConnectionError')
    await widgets.delete('a')
    await vi.waitFor(() => expect(other.summarizeEvents()).toEqual(['ADDED a', 'DELETED a']))
    await server.restart()
    expect(await other.ended).toBe('ConnectionError')
  })

  it('cannot start from an expired version, but an open one continues', async () => {
    const { server, widgets } = await startTestFixture({ objects: [buildWidget('a')] })
    const { resourceVersion } = (await widgets.list()).metadata
    const open = await openWatch(server, WIDGETS, { resourceVersion })
    server.faults.expireVersions()
    const stale = await openWatch(server, WIDGETS, { resourceVersion })
    await widgets.delete('a')
    expect(await stale.ended).toBe('ended')
    expect(stale.summarizeEvents()).toEqual(['ERROR 410'])
    await vi.waitFor(() => expect(open.summarizeEvents()).toEqual(['DELETED a']))
  })

  it('gets bookmarks on demand and at its end, if it allows them', async () => {
    const { server, widgets } = await startTestFixture()
    const query = { labelSelector: 'rare', timeoutSeconds: 1 }
    const [plain, withBookmarks] = [
      await openWatch(server, WIDGETS, query),
      await openWatch(server, WIDGETS, { ...query, allowWatchBookmarks: true }),
    ]
    const { resourceVersion } = (await widgets.create(buildWidget('a'))).metadata
    server.faults.sendBookmarks()
    expect([await plain.ended, await withBookmarks.ended]).toEqual(['ended', 'ended'])
    const bookmark = {
      type: 'BOOKMARK',
      object: { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { resourceVersion } },
    }
    expect([plain.events, withBookmarks.events]).toEqual([[], [bookmark, bookmark]])
  })

  it('receives a burst of more than historyLength writes', async () => {
    const { server, widgets } = await startTestFixture({ historyLength: 20 })
    const watch = await openWatch(server, WIDGETS)
    await Promise.all(Array.from({ length: 100 }, (_, index) => widgets.create(buildWidget(`w${index}`))))
    await vi.waitFor(() => expect(watch.events).toHaveLength(100))
  })

  it('is disconnected if it is never read, in process and over HTTP, while a read one misses nothing', async () => {
    const { server, widgets } = await startTestFixture({
      historyLength: 10,
      objects: [buildWidget('a', { colour: 'x'.repeat(200_000) })],
    })
    const request = { path: WIDGETS, query: { watch: true } }
    const unread = [server.cluster, createConnection(nodeTransport({ server: server.url }))].map((connection) =>
      connection.stream(request)[Symbol.asyncIterator](),
    )
    for (const stream of unread) await stream.next()
    const read = await openWatch(server, WIDGETS)
    // The second stream first fills the buffers of its socket.
    const writeCount = 150
    for (let replicas = 2; replicas <= writeCount; replicas++) await widgets.patch('a', { spec: { replicas } })
    await vi.waitFor(() => expect(read.events).toHaveLength(writeCount))
    for (const stream of unread) {
      const drainStream = async () => {
        while (!(await stream.next()).done);
      }
      await expect(drainStream()).rejects.toMatchObject({ name: 'ConnectionError' })
    }
  })
})
