import { inspect } from 'node:util'
import { ApiError, ConnectionError, createClient, createConnection, fetchTransport, TimeoutError } from '@crdkit/client'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { buildGadget, buildWidget, createWidgetClient, GadgetKind, getNames } from './support/kinds.ts'
import { createScriptedConnection } from './support/scripted-connection.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

/** Advances the fake clock until `call` settles, and returns its result or its error. */
async function runUntilSettled(call: Promise<unknown>): Promise<any> {
  const [outcome] = await Promise.all([call.catch((error) => error), vi.runAllTimersAsync()])
  return outcome
}

describe('before any request', () => {
  it.each(['', '.', '..', 'a/status', 'a%2Fstatus', undefined as any])(
    'the name or namespace %j is rejected',
    async (invalidName) => {
      const { connection, requests } = createScriptedConnection([{ json: buildWidget('a') }])
      const widgets = createWidgetClient(connection)
      const object = { ...buildWidget(invalidName), status: {} }
      const calls = [
        ...(['get', 'find', 'delete', 'getScale', 'waitForDeletion'] as const).map((method) =>
          widgets[method](invalidName),
        ),
        ...(['create', 'update', 'updateStatus', 'apply', 'applyStatus'] as const).map((method) =>
          widgets[method](object),
        ),
        ...(['mutate', 'mutateStatus', 'waitFor'] as const).map((method) =>
          widgets[method](invalidName, (same) => same),
        ),
        ...(['addFinalizer', 'removeFinalizer'] as const).map((method) =>
          widgets[method](invalidName, 'example.com/x'),
        ),
        widgets.patch(invalidName, {}),
        widgets.patchStatus(invalidName, { status: {} }),
        widgets.setScale(invalidName, 1),
        widgets.setCondition(invalidName, { type: 'Ready', status: 'True' }),
      ]
      if (invalidName !== undefined) {
        const options = { namespace: invalidName, all: true }
        calls.push(
          widgets.get('a', options),
          widgets.deleteCollection(options) as any,
          widgets.watch(options).next() as any,
        )
      }
      await Promise.all(calls.map((call) => expect(call).rejects.toThrow(TypeError)))
      expect(requests).toEqual([])
    },
  )

  it('misuse that the types of a generated kind would have caught is rejected', async () => {
    const { connection, requests } = createScriptedConnection([{}])
    const gadgets = createClient(GadgetKind, connection)
    await expect(gadgets.get('a', { namespace: 'x' })).rejects.toThrow('Gadget is cluster-scoped')
    await expect(gadgets.updateStatus(buildGadget('a'))).rejects.toThrow('Gadget has no status subresource')
    await expect(gadgets.mutateStatus('a', () => undefined)).rejects.toThrow('Gadget has no status subresource')
    await expect(gadgets.getScale('a')).rejects.toThrow('Gadget has no scale subresource')
    expect(() => createWidgetClient(Promise.resolve(connection) as any)).toThrow('await connect()')
    expect(requests).toEqual([])
  })

  it('an ambiguous or unsafe argument is rejected', async () => {
    const { connection, requests } = createScriptedConnection([{}])
    const widgets = createWidgetClient(connection)
    await expect(widgets.create(buildWidget('a', {}, { namespace: 'x' }), { namespace: 'y' })).rejects.toThrow(
      /"x", but .* "y"/,
    )
    await expect(widgets.list({ namespace: 'x', allNamespaces: true })).rejects.toThrow('not both')
    await expect(widgets.list({ labelSelector: { tier: 'db,x=y' } })).rejects.toThrow('cannot be the key or value')
    await expect(widgets.list({ labelSelector: { tier: undefined as any } })).rejects.toThrow(
      'cannot be the key or value',
    )
    await expect(widgets.patch('a', { spec: { replicas: Number.NaN } })).rejects.toThrow(
      'spec.replicas is not a finite',
    )
    await expect(widgets.applyStatus(buildWidget('a') as any)).rejects.toThrow('requires a status')
    await expect(connection.request({ path: '@other.invalid' })).rejects.toThrow('must start with "/"')
    await expect(widgets.get('a', { signal: AbortSignal.abort('why') })).rejects.toBe('why')
    for (const labelSelector of [undefined, '', ' ', {}, { matchLabels: {}, matchExpressions: [] }]) {
      await expect(widgets.deleteCollection({ labelSelector, fieldSelector: ',' })).rejects.toThrow(
        'requires a non-empty labelSelector or fieldSelector',
      )
    }
    expect(requests).toEqual([])
  })
})

describe('retries', () => {
  const ok = { json: buildWidget('a') }

  it('wait for Retry-After, also for a create that got a 429', async () => {
    const { connection, requests } = createScriptedConnection([
      { status: 429, headers: { 'retry-after': '7' }, text: 'Slow down' },
      ok,
    ])
    expect(await runUntilSettled(createWidgetClient(connection).create(buildWidget('a')))).toEqual(ok.json)
    expect(requests[1]!.sentAt - requests[0]!.sentAt).toBeGreaterThanOrEqual(7000)
  })

  it('honour it on a 504, and as a date', async () => {
    const until = Math.ceil(Date.now() / 1000) * 1000 + 9000
    const { connection, requests } = createScriptedConnection([
      { status: 504, headers: { 'retry-after': new Date(until).toUTCString() } },
      ok,
    ])
    await runUntilSettled(createWidgetClient(connection).get('a'))
    expect(requests[1]!.sentAt).toBeGreaterThanOrEqual(until)
  })

  it('are limited, and throw the last error', async () => {
    const { connection, requests } = createScriptedConnection([
      { status: 429, headers: { 'retry-after': '1' }, text: 'Slow\u001b down\n' },
    ])
    const error = await runUntilSettled(createWidgetClient(connection).get('a'))
    expect(error).toMatchObject({ code: 429, reason: 'TooManyRequests', retryAfterMs: 1000 })
    expect(error.message).toMatch(/HTTP 429 Slow {2}down$/)
    expect(requests).toHaveLength(5)
  })

  it('do not start a delay that would exceed the timeout', async () => {
    const { connection } = createScriptedConnection([{ status: 429, headers: { 'retry-after': '3600' } }])
    await expect(createWidgetClient(connection).get('a')).rejects.toMatchObject({ code: 429, retryAfterMs: 3_600_000 })
  })

  it.each([new ConnectionError('lost'), { status: 500 }, { status: 503, headers: { 'retry-after': '1' } }])(
    'exclude every write that may have been applied: %j',
    async (failure) => {
      const { connection, requests } = createScriptedConnection([failure])
      const widgets = createWidgetClient(connection)
      const calls = [
        widgets.create(buildWidget('a')),
        widgets.update(buildWidget('a', {}, { resourceVersion: '1' })),
        widgets.patch('a', []),
        widgets.delete('a'),
      ]
      await runUntilSettled(Promise.allSettled(calls))
      expect(requests.map(({ method }) => method)).toEqual(['POST', 'PUT', 'PATCH', 'DELETE'])
    },
  )
})

describe('aborting a request', () => {
  it('happens after 30 s by default, also in the middle of a response', async () => {
    const { connection, requests } = createScriptedConnection([{ hang: true }])
    const error = await runUntilSettled(createWidgetClient(connection).get('a'))
    expect(error).toBeInstanceOf(TimeoutError)
    expect(error.message).toBe('GET /apis/example.com/v1/namespaces/default/widgets/a got no response within 30000 ms')
    expect(requests[0]!.signal.aborted).toBe(true)
  })

  it.each(['abort', 'close'])('leaves no timer after %s, also between two attempts', async (trigger) => {
    const { connection } = createScriptedConnection([{ status: 429, headers: { 'retry-after': '5' } }])
    const controller = new AbortController()
    const call = createWidgetClient(connection).get('a', { signal: controller.signal })
    await vi.advanceTimersByTimeAsync(1000)
    if (trigger === 'abort') controller.abort()
    else connection.close()
    await expect(call).rejects.toMatchObject({ name: 'AbortError' })
    expect(vi.getTimerCount()).toBe(0)
  })

  it('works for many calls on one signal, without a listener for each', async () => {
    const { connection } = createScriptedConnection([{ hang: true }])
    const controller = new AbortController()
    const listen = vi.spyOn(controller.signal, 'addEventListener')
    const calls = Array.from({ length: 50 }, () =>
      createWidgetClient(connection).get('a', { signal: controller.signal }),
    )
    controller.abort('why')
    expect(await Promise.allSettled(calls)).toEqual(Array(50).fill({ status: 'rejected', reason: 'why' }))
    expect(listen).not.toHaveBeenCalled()
  })
})

describe('responses', () => {
  it('to a list continue after an empty page', async () => {
    const buildPage = (token: string, ...names: string[]) => ({
      json: { metadata: { continue: token }, items: names.map((name) => buildWidget(name)) },
    })
    const { connection, requests } = createScriptedConnection([
      buildPage('a+b/c=&', 'a'),
      buildPage('next'),
      buildPage('', 'b'),
    ])
    expect(getNames((await createWidgetClient(connection).list()).items)).toEqual(['a', 'b'])
    expect(requests.map(({ query }) => query.continue)).toEqual([undefined, 'a+b/c=&', 'next'])
  })

  it('to a delete may be a 202, or an object whose kind is Status', async () => {
    const terminating = { ...buildWidget('a'), kind: 'Status' }
    const { connection } = createScriptedConnection([{ status: 202, json: terminating }])
    expect(await createWidgetClient(connection).delete('a')).toEqual(terminating)
  })

  it.each([{ text: '<html>Log in</html>' }, { text: '' }, { json: [] }])(
    'that hold no object are errors: %j',
    async (response) => {
      expect(
        await runUntilSettled(createWidgetClient(createScriptedConnection([response]).connection).get('a')),
      ).toBeInstanceOf(ConnectionError)
    },
  )

  it('have each warning printed once, if there is no onWarning', async () => {
    const print = vi.spyOn(console, 'warn').mockImplementation(() => {})
    const { connection } = createScriptedConnection(
      [{ json: buildWidget('a'), headers: { warning: '299 - "a, \\"b\\"", 299 - "c"' } }],
      {
        onWarning: undefined,
      },
    )
    await createWidgetClient(connection).get('a')
    await createWidgetClient(connection).get('a')
    expect(print.mock.calls).toEqual([['Warning: a, "b"'], ['Warning: c']])
  })

  it('that echo the token are redacted', async () => {
    const token = 'a-very-secret-token'
    const fetch = async (_: string, { headers }: any) =>
      new Response(`Who is ${headers.authorization}?`, { status: 403 })
    const connection = createConnection(
      fetchTransport({ server: 'https://me:password@scripted.invalid/k8s/', token, fetch }),
    )
    const error = await runUntilSettled(createWidgetClient(connection).get('a'))
    expect(error.message).toContain('Who is Bearer [redacted]?')
    expect(inspect([error, connection], { depth: null, showHidden: true })).not.toMatch(/secret|password/)
    expect(connection.server).toBe('https://scripted.invalid/k8s')
  })
})

it('instanceof matches the errors of another copy of the package, and no others', async () => {
  vi.resetModules()
  const copy = await import('@crdkit/client')
  expect(copy.ApiError).not.toBe(ApiError)
  expect(new copy.ApiError('', { code: 404, reason: 'NotFound' })).toBeInstanceOf(ApiError)
  expect(new copy.TimeoutError('')).not.toBeInstanceOf(ApiError)
  expect(Object.assign(new Error(), { name: 'ApiError' })).not.toBeInstanceOf(ApiError)
})
