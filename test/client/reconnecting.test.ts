import { ConnectionError, TimeoutError, type WatchEvent } from '@crdkit/client'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { buildWidget, createWidgetClient, getNames } from './support/kinds.ts'
import { createScriptedConnection, type ScriptedResponse, type SentRequest } from './support/scripted-connection.ts'

const MINUTE = 60_000
const HANG = { hang: true }

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

function buildStoredWidget(name: string, resourceVersion: string, spec = {}) {
  return buildWidget(name, spec, { resourceVersion, uid: name })
}

function buildListResponse(resourceVersion: string, ...items: unknown[]): ScriptedResponse {
  return { json: { metadata: { resourceVersion }, items } }
}

function formatEvent(type: string, object: unknown): string {
  return `${JSON.stringify({ type, object })}\n`
}

function summarizeRequests(requests: SentRequest[]): string[] {
  return requests.map(({ query }) => (query.watch ? `watch ${query.resourceVersion}` : 'list'))
}

/** Starts a watch on a scripted connection, and advances the fake clock by `ms`. */
async function runWatch(ms: number, responses: (ScriptedResponse | Error)[], options = {}) {
  const { connection, requests, warnings } = createScriptedConnection(responses)
  const controller = new AbortController()
  const events: WatchEvent[] = []
  const ended = (async () => {
    for await (const event of createWidgetClient(connection).watch({ ...options, signal: controller.signal }))
      events.push(event)
  })().catch((error) => error)
  await vi.advanceTimersByTimeAsync(ms)
  const requestSummary = summarizeRequests(requests)
  const summary = events.map(({ type, object }) => `${type} ${object.metadata.name}`)
  return { sent: requests, steps: requestSummary, events, summary, warnings, controller, ended }
}

describe('a stream', () => {
  it('has a timeout of 5 to 10 minutes, and is aborted soon after it if the server does not end it', async () => {
    const { sent: requests } = await runWatch(
      60 * MINUTE,
      Array(20)
        .fill([buildListResponse('1'), HANG])
        .flat(),
    )
    const watches = requests.filter(({ query }) => query.watch)
    expect(new Set(watches.map(({ query }) => query.timeoutSeconds)).size).toBeGreaterThan(1)
    for (const [index, { query, sentAt, signal }] of watches.slice(0, -1).entries()) {
      const timeoutMs = Number(query.timeoutSeconds) * 1000
      expect(timeoutMs).toBeGreaterThanOrEqual(5 * MINUTE)
      expect(timeoutMs).toBeLessThanOrEqual(10 * MINUTE)
      expect(signal.aborted).toBe(true)
      expect(watches[index + 1]!.sentAt - sentAt - timeoutMs).toSatisfy((late: number) => late > 0 && late < 31_000)
    }
  })

  it('may be split anywhere, even inside a character', async () => {
    const objects = [buildStoredWidget('a', '2', { colour: 'grün 🟢' }), buildStoredWidget('b', '3')]
    const bytes = Buffer.from(objects.map((object) => formatEvent('ADDED', object)).join(''))
    const { events } = await runWatch(0, [
      buildListResponse('1'),
      { chunks: [...bytes].map((byte) => Uint8Array.of(byte)), hang: true },
    ])
    expect(events.map(({ object }) => object)).toEqual(objects)
  })

  it('resumes from its last whole event', async () => {
    const chunks = [
      formatEvent('ADDED', buildStoredWidget('a', '2')),
      formatEvent('ADDED', buildStoredWidget('b', '3')).slice(0, 40),
    ]
    const { steps: requestSummary, summary } = await runWatch(MINUTE, [buildListResponse('1'), { chunks }, HANG])
    expect(requestSummary).toEqual(['list', 'watch 1', 'watch 2'])
    expect(summary).toEqual(['ADDED a'])
  })

  it('resumes from a bookmark, which is no event', async () => {
    const chunks = [formatEvent('BOOKMARK', { kind: 'Widget', metadata: { resourceVersion: '9' } })]
    const {
      steps: requestSummary,
      events,
      sent: requests,
      warnings,
    } = await runWatch(MINUTE, [buildListResponse('1'), { chunks }, HANG])
    expect(requests[1]?.query.allowWatchBookmarks).toBe('true')
    expect(requestSummary).toEqual(['list', 'watch 1', 'watch 9'])
    expect([...events, ...warnings]).toEqual([])
  })

  it('skips events that it cannot parse, warns, and lists again afterwards', async () => {
    const [a, b] = [buildStoredWidget('a', '3', { replicas: 'not a number' }), buildStoredWidget('b', '2')]
    const chunks = [
      '{"type": oops\n',
      formatEvent('ADDED', null),
      formatEvent('MODIFIED', { metadata: {} }),
      formatEvent('ADDED', a),
    ]
    const { summary, warnings } = await runWatch(MINUTE, [
      buildListResponse('1', null),
      { chunks },
      buildListResponse('3', a, b),
      HANG,
    ])
    expect(summary).toEqual(['ADDED a', 'ADDED b'])
    expect(warnings).toEqual(Array(4).fill(expect.stringContaining('was skipped')))
  })
})

describe('a resourceVersion from which the server cannot resume', () => {
  const buildStatus = (code: number, overrides = {}) => ({
    apiVersion: 'v1',
    kind: 'Status',
    code,
    message: 'whatever',
    ...overrides,
  })
  const tooLarge = buildStatus(504, { details: { causes: [{ reason: 'ResourceVersionTooLarge' }] } })

  it.each<[string, ScriptedResponse]>([
    ['an ERROR event with 410', { chunks: [formatEvent('ERROR', buildStatus(410))], hang: true }],
    ['HTTP 410', { status: 410, text: 'Gone' }],
    ['an object that it cannot send', { chunks: [formatEvent('ERROR', buildStatus(500))] }],
    ['a version from before a restore', { status: 504, json: tooLarge }],
  ])("leads to a new list, and a watch from the list's version: %s", async (_, failure) => {
    const responses = [
      buildListResponse('5', buildStoredWidget('a', '2')),
      failure,
      buildListResponse('9', buildStoredWidget('b', '7')),
      HANG,
    ]
    const { steps: requestSummary, summary, sent: requests } = await runWatch(MINUTE, responses)
    expect(requestSummary).toEqual(['list', 'watch 5', 'list', 'watch 9'])
    expect(summary).toEqual(['ADDED a', 'DELETED a', 'ADDED b'])
    expect(requests[1]?.signal.aborted).toBe(true)
  })
})

describe('reconnecting', () => {
  const getRetryDelays = (requests: { sentAt: number }[]): number[] =>
    requests.slice(2).map(({ sentAt }, index) => sentAt - requests[index + 1]!.sentAt)

  it.each<[string, ScriptedResponse | Error]>([
    ['streams that end at once', {}],
    ['lost connections', new ConnectionError('lost')],
    ['server errors', { status: 500 }],
  ])('backs off to one attempt in 5 to 10 seconds, with jitter, on %s', async (_, failure) => {
    const delays = getRetryDelays((await runWatch(10 * MINUTE, [buildListResponse('1'), failure])).sent)
    expect(delays[0]).toBeLessThanOrEqual(200)
    const late = delays.slice(8)
    expect(late.every((delay) => delay >= 5000 && delay <= 10_000)).toBe(true)
    expect(new Set(late).size).toBeGreaterThan(10)
  })

  it('resets the backoff after a healthy stream', async () => {
    const healthyStream = { chunks: [formatEvent('ADDED', buildStoredWidget('a', '2'))] }
    const { sent: requests } = await runWatch(3 * MINUTE, [
      buildListResponse('1'),
      ...Array(8).fill({ status: 429 }),
      healthyStream,
      HANG,
    ])
    expect(getRetryDelays(requests).slice(7)).toEqual([
      expect.toSatisfy((delay) => delay >= 5000),
      expect.toSatisfy((delay) => delay <= 200),
    ])
  })

  it('waits for Retry-After', async () => {
    const { sent: requests } = await runWatch(2 * MINUTE, [
      buildListResponse('1'),
      { status: 429, headers: { 'retry-after': '45' } },
      HANG,
    ])
    expect(getRetryDelays(requests)[0]).toBeGreaterThanOrEqual(45_000)
  })

  it('retries the 4xx responses of a starting server, but throws if they persist', async () => {
    const temporary = await runWatch(MINUTE, [buildListResponse('1'), {}, { status: 403 }, { status: 404 }, HANG])
    expect(temporary.sent.at(-1)?.signal.aborted).toBe(false)
    const persistent = await runWatch(MINUTE, [buildListResponse('1'), {}, { status: 403 }])
    expect(await persistent.ended).toMatchObject({ code: 403 })
  })

  it('stops permanently on an abort during the backoff', async () => {
    const { controller, ended, sent: requests } = await runWatch(MINUTE, [buildListResponse('1'), { status: 500 }])
    const before = requests.length
    controller.abort()
    expect(await ended).toBeUndefined()
    expect(vi.getTimerCount()).toBe(0)
    expect(requests).toHaveLength(before)
  })
})

describe('a synced informer', () => {
  async function runInformer(ms: number, responses: (ScriptedResponse | Error)[]) {
    const { connection, requests } = createScriptedConnection(responses)
    const updates: unknown[] = []
    const informer = createWidgetClient(connection).informer({ onUpdate: ({ spec }) => updates.push(spec) })
    await informer.start()
    await Promise.race([informer.done, vi.advanceTimersByTimeAsync(ms)])
    return { informer, sent: requests, updates }
  }

  it('recovers from a credential plugin that fails for more than a minute', async () => {
    const outage = Array(20).fill(new Error('The credential plugin failed'))
    const responses = [buildListResponse('1'), ...outage, buildListResponse('2', buildStoredWidget('a', '2')), HANG]
    const { informer, sent: requests } = await runInformer(4 * MINUTE, responses)
    expect(requests[20]!.sentAt - requests[1]!.sentAt).toBeGreaterThan(MINUTE)
    expect(getNames(informer.list())).toEqual(['a'])
  })

  it('recovers from a 403 on its first watch', async () => {
    const chunks = [formatEvent('ADDED', buildStoredWidget('a', '2'))]
    const { informer } = await runInformer(MINUTE, [buildListResponse('1'), { status: 403 }, { chunks, hang: true }])
    expect(getNames(informer.list())).toEqual(['a'])
  })

  it('holds objects that a reader cannot change', async () => {
    const chunks = [formatEvent('ADDED', buildStoredWidget('b', '3', { tags: [] }))]
    const { informer } = await runInformer(0, [
      buildListResponse('2', buildStoredWidget('a', '2', { tags: [] })),
      { chunks, hang: true },
    ])
    expect(getNames(informer.list())).toEqual(['a', 'b'])
    for (const { spec } of informer.list() as any[]) expect(() => spec.tags.push('changed')).toThrow(TypeError)
  })

  it('lists after an outage, and detects a change under a resourceVersion that a restored etcd reused', async () => {
    const [before, after] = ['red', 'blue'].map((colour) =>
      buildListResponse('5', buildStoredWidget('a', '5', { colour }), buildStoredWidget('b', '4')),
    )
    const { sent: requests, updates } = await runInformer(MINUTE, [before!, new ConnectionError('lost'), after!, HANG])
    expect(summarizeRequests(requests)).toEqual(['list', 'watch 5', 'list', 'watch 5'])
    expect(updates).toEqual([{ colour: 'blue' }])
  })
})

describe('after an outage', () => {
  const OUTAGE = new ConnectionError('lost')
  const BEFORE = buildListResponse('5', buildStoredWidget('a', '5', { colour: 'red' }), buildStoredWidget('lost', '4'))
  const RESTORED = buildListResponse(
    '5',
    buildStoredWidget('a', '5', { colour: 'blue' }),
    buildStoredWidget('old', '3'),
  )

  it('a watch reports what an etcd restore changed, although the revision has passed its version', async () => {
    const { summary, sent: requests } = await runWatch(MINUTE, [BEFORE, OUTAGE, RESTORED, HANG])
    expect(summary.slice(2)).toEqual(['DELETED lost', 'MODIFIED a', 'ADDED old'])
    expect(requests[2]?.query).toMatchObject({ resourceVersion: '5', resourceVersionMatch: 'Exact' })
  })

  it('a watch lists the latest state if its version was compacted', async () => {
    const { summary, sent: requests } = await runWatch(MINUTE, [BEFORE, OUTAGE, { status: 410 }, RESTORED, HANG])
    expect(summary.slice(2)).toEqual(['DELETED lost', 'MODIFIED a', 'ADDED old'])
    expect(requests[3]?.query.resourceVersion).toBeUndefined()
  })

  it('a watch from a resourceVersion reports the restore of objects that it got no event for', async () => {
    const { summary } = await runWatch(MINUTE, [BEFORE, OUTAGE, RESTORED, HANG], { resourceVersion: '5' })
    expect(summary).toEqual(['DELETED lost', 'MODIFIED a', 'ADDED old'])
  })

  it('a watch from a resourceVersion resumes if it may not list', async () => {
    const { steps: requestSummary } = await runWatch(MINUTE, [{ status: 403 }, OUTAGE, { status: 403 }, HANG], {
      resourceVersion: '5',
    })
    expect(requestSummary).toEqual(['list', 'watch 5', 'list', 'watch 5'])
  })

  it('waitFor and waitForDeletion see the restored state', async () => {
    const createClient = (after: ScriptedResponse) =>
      createWidgetClient(
        createScriptedConnection([buildListResponse('5', buildStoredWidget('a', '5')), OUTAGE, after, HANG]).connection,
      )
    const waits = Promise.all([
      createClient(buildListResponse('5', buildStoredWidget('a', '5', { colour: 'blue' }))).waitFor(
        'a',
        ({ spec }: any) => spec.colour,
      ),
      createClient(buildListResponse('5')).waitForDeletion('a'),
    ])
    await vi.advanceTimersByTimeAsync(MINUTE)
    expect(await waits).toMatchObject([{ spec: { colour: 'blue' } }, undefined])
  })
})

describe('the timeout error of waitFor describes the last observed state', () => {
  const terminatingMetadata = {
    generation: 3,
    deletionTimestamp: '2026-01-01T00:00:00Z',
    finalizers: ['example.com/x'],
  }
  const changed = { ...buildStoredWidget('a', '2', { password: 'secret' }), status: { phase: 'Pending' } }

  it.each<[string, ScriptedResponse[]]>([
    ['The server had not responded', [HANG]],
    ['It did not exist', [buildListResponse('1'), HANG]],
    [
      'Last seen: status {"phase":"Pending"}',
      [buildListResponse('1', buildStoredWidget('a', '1')), { chunks: [formatEvent('MODIFIED', changed)], hang: true }],
    ],
    [
      'Last seen: generation 3, being deleted, finalizers ["example.com/x"], no status',
      [buildListResponse('1', buildWidget('a', {}, { resourceVersion: '1', ...terminatingMetadata })), HANG],
    ],
  ])('%s', async (lastSeen, responses) => {
    const widgets = createWidgetClient(createScriptedConnection(responses).connection)
    const failure = widgets.waitFor('a', () => false, { timeoutMs: 5000 }).catch((error) => error)
    await vi.advanceTimersByTimeAsync(5000)
    expect(await failure).toEqual(
      new TimeoutError(`Widget "a" did not reach the awaited state within 5000 ms. ${lastSeen}`),
    )
  })
})

describe('an informer that is stopped', () => {
  it('before its first list fails to start, and is done', async () => {
    const informer = createWidgetClient(createScriptedConnection([HANG]).connection).informer()
    const started = informer.start()
    informer.stop()
    await expect(started).rejects.toThrow('was stopped')
    await informer.done
    expect(vi.getTimerCount()).toBe(0)
  })

  it('before it was started is done', async () => {
    const informer = createWidgetClient(createScriptedConnection([HANG]).connection).informer({
      signal: AbortSignal.abort(),
    })
    await expect(informer.done).resolves.toBeUndefined()
  })

  it('lets the running handler finish, and starts no other', async () => {
    const finished: string[] = []
    const informer = createWidgetClient(
      createScriptedConnection([buildListResponse('3', buildStoredWidget('a', '1'), buildStoredWidget('b', '2'))])
        .connection,
    ).informer({
      async onAdd({ metadata }) {
        await new Promise((resolve) => setTimeout(resolve, 1000))
        finished.push(metadata.name)
      },
    })
    await informer.start()
    informer.stop()
    const [whenDone] = await Promise.all([informer.done.then(() => [...finished]), vi.runAllTimersAsync()])
    expect([whenDone, finished]).toEqual([['a'], ['a']])
  })
})
