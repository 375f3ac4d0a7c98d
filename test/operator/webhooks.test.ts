import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { once } from 'node:events'
import { request } from 'node:https'
import { connect as connectTcp } from 'node:net'
import { text } from 'node:stream/consumers'
import { connect as connectTls } from 'node:tls'
import { createClient } from '@crdkit/client'
import { defineConversion, type Operator } from '@crdkit/operator'
import { checkRoundTrip, hooksOf } from '@crdkit/operator/testing'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { createCertificateAuthority, createServerCertificate } from '../client/support/certificate.ts'
import { createTempDirectory, writeFiles } from '../support/files.ts'
import { waitUntil } from '../support/wait-until.ts'
import { buildGadget, buildWidget, GadgetKind, GadgetV2Kind, WidgetKind } from './support/kinds.ts'
import { createTestFixture } from './support/memory-fixture.ts'

const sizeConversion = defineConversion({
  hub: GadgetKind,
  spoke: GadgetV2Kind,
  toHub: ({ spec }: any) => ({ spec: { size: spec.width } }),
  fromHub: ({ spec }: any) => ({ spec: { width: spec.size } }),
})

describe('in the in-memory API server', () => {
  async function startWithHooks(declare: (operator: Operator) => void) {
    const fixture = await createTestFixture()
    const operator = fixture.createTestOperator()
    declare(operator)
    for (const hook of hooksOf(operator)) fixture.server.addHook(hook)
    return fixture
  }

  it('a mutator changes a copy, and a validator denies with fields and warnings', async () => {
    const { widgets } = await startWithHooks((operator) => {
      operator.mutate(WidgetKind, ({ metadata }, { user }) => {
        metadata.annotations = { ...metadata.annotations, 'example.com/by': user.username }
      })
      operator.validate(WidgetKind, (object: any, { deny, warn, old }) => {
        warn('two\nlines')
        if (old && object.spec.text) deny('cannot be set later', 'spec.text')
        object.spec.source = 'not a patch'
      })
    })
    const onWarning = vi.fn()
    const created = await widgets.create(buildWidget('a', {}, { annotations: { kept: 'yes' } }), { onWarning })
    expect([Object.keys(created.metadata.annotations).sort(), created.spec]).toEqual([['example.com/by', 'kept'], {}])
    expect(onWarning).toHaveBeenCalledWith('two lines')
    await expect(widgets.patch('a', { spec: { text: 'x' } })).rejects.toMatchObject({
      code: 422,
      causes: [{ field: 'spec.text', message: 'cannot be set later' }],
    })
  })

  it('calls a handler only if its selectors and conditions match', async () => {
    const objectSelector = { matchLabels: { checked: 'true' } }
    const { widgets } = await startWithHooks((operator) => {
      const optionsByName = {
        object: { objectSelector },
        namespace: { namespaceSelector: objectSelector },
        default: { namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': 'default' } } },
        condition: { matchConditions: [{ name: 'text', expression: 'has(object.spec.text)' }] },
      }
      for (const [name, options] of Object.entries(optionsByName))
        operator.mutate(WidgetKind, ({ spec }: any) => void spec.parts.push(name), { name, ...options })
      expect(() => operator.validate(WidgetKind, () => {}, { objectSelector: { a: 'b' } as any })).toThrow(
        'only matchLabels',
      )
    })
    expect((await widgets.create(buildWidget('a', { parts: [] }))).spec.parts).toEqual(['default'])
    const { spec } = await widgets.create(buildWidget('b', { parts: [], text: 'a' }, { labels: { checked: 'true' } }))
    expect(spec.parts).toEqual(['object', 'default', 'condition'])
  })

  it('reinvokes a mutator with IfNeeded only after a later change', async () => {
    const { widgets } = await startWithHooks((operator) => {
      operator.mutate(WidgetKind, ({ spec }: any) => void spec.parts.push('first'), { reinvocationPolicy: 'IfNeeded' })
      operator.mutate(WidgetKind, ({ spec }: any) => void (spec.text && spec.parts.push('second')), { name: 'second' })
    })
    expect((await widgets.create(buildWidget('a', { parts: [] }))).spec.parts).toEqual(['first'])
    expect((await widgets.create(buildWidget('b', { parts: [], text: 'a' }))).spec.parts).toEqual([
      'first',
      'second',
      'first',
    ])
  })

  it("exempts the addition of the operator's finalizer, and no other change with it", async () => {
    const { widgets } = await startWithHooks((operator) => {
      operator.control(WidgetKind, { reconcile() {}, finalize() {} })
      operator.validate(WidgetKind, (_, { deny }) => deny('frozen'), { operations: ['UPDATE'] })
    })
    await widgets.create(buildWidget('a'))
    const metadata = { finalizers: ['example.com/widgets'] }
    await expect(widgets.patch('a', { metadata, spec: { text: 'a' } })).rejects.toThrow('frozen')
    await expect(widgets.addFinalizer('a', 'example.com/other')).rejects.toThrow('frozen')
    await widgets.patch('a', { metadata })
    await expect(widgets.patch('a', { metadata: { finalizers: [] } }, { fieldManager: 'widgets' })).rejects.toThrow(
      'frozen',
    )
  })

  it('a delete passes the stored object, and a handler cannot block the removal of a finalizer', async () => {
    const { widgets } = await startWithHooks((operator) => {
      const operations = ['UPDATE', 'DELETE'] as const
      operator.validate(
        WidgetKind,
        ({ metadata }, { operation, deny }) => {
          if (operation === 'UPDATE' || metadata.name === 'kept') deny('never')
        },
        { operations },
      )
    })
    for (const name of ['a', 'kept']) await widgets.create(buildWidget(name, {}, { finalizers: ['example.com/x'] }))
    await expect(widgets.delete('kept')).rejects.toMatchObject({ code: 403 })
    await widgets.delete('a')
    await expect(widgets.patch('a', { spec: { text: 'x' } })).rejects.toThrow('never')
    const ownerReferences = [{ apiVersion: 'v1', kind: 'ConfigMap', name: 'owner', uid: 'u' }]
    await expect(widgets.patch('a', { metadata: { ownerReferences } })).rejects.toThrow('never')
    expect(await widgets.removeFinalizer('a', 'example.com/x')).toBeUndefined()
  })

  it('a handler that throws rejects the write, and only the log has the cause', async () => {
    const { widgets, getErrors } = await startWithHooks((operator) =>
      operator.validate(WidgetKind, () => Promise.reject(new Error('a secret'))),
    )
    await expect(widgets.create(buildWidget('a'))).rejects.toThrow(
      /denied the request: the webhook failed; the operator's log/,
    )
    expect(getErrors()).toEqual(['a secret'])
  })

  it('objects are converted', async () => {
    const { server } = await startWithHooks((operator) => operator.convert(sizeConversion))
    await createClient(GadgetKind, server.cluster).create(buildGadget('g', { size: 3 }))
    expect((await createClient(GadgetV2Kind, server.cluster).get('g')).spec).toEqual({ width: 3 })
  })
})

it('checkRoundTrip names the fields that are lost, pruned or invalid', () => {
  checkRoundTrip(sizeConversion, [
    buildGadget('g', { size: 1 }),
    { ...buildGadget('g', { width: 1 }), apiVersion: 'example.com/v2' },
  ])
  const copying = { ...sizeConversion, toHub: ({ spec }: any) => ({ spec }), fromHub: ({ spec }: any) => ({ spec }) }
  for (const lossy of [sizeConversion, copying]) {
    expect(() => checkRoundTrip(lossy, [buildGadget('g', { colour: 'red' })])).toThrow(
      '/spec/colour was "red", and is absent',
    )
  }
  const mistyped = { ...sizeConversion, fromHub: () => ({ spec: { width: 'wide' } }) }
  expect(() => checkRoundTrip(mistyped, [buildGadget('g')])).toThrow('is invalid as example.com/v2: spec.width')
})

it('a conversion copies the status, unless the converter returns that key', async () => {
  const { createTestOperator } = await createTestFixture()
  const objects = [{ ...buildGadget('g', { size: 1 }), status: { message: 'Ready' } }]
  const request = { uid: 'u', desiredAPIVersion: GadgetV2Kind.apiVersion, objects }
  async function convertStatus(converted: object) {
    const operator = createTestOperator()
    operator.convert({ ...sizeConversion, fromHub: () => converted })
    const review = { apiVersion: 'apiextensions.k8s.io/v1', kind: 'ConversionReview', request }
    const { response }: any = await hooksOf(operator)[0]!.review(review)
    return response.convertedObjects[0].status
  }
  expect(await convertStatus({ spec: {} })).toEqual({ message: 'Ready' })
  expect(await convertStatus({ status: { phase: 'Up' } })).toEqual({ phase: 'Up' })
  expect(await convertStatus({ status: undefined })).toBeUndefined()
})

describe('over HTTPS', () => {
  const MUTATE = '/mutate/widgets.example.com/v1'
  const CONVERT = '/convert/gadgets.example.com'
  const createAdmissionReview = (request: object) =>
    JSON.stringify({ apiVersion: 'admission.k8s.io/v1', kind: 'AdmissionReview', request: { uid: 'u', ...request } })
  const createConversionReview = (objects: unknown) =>
    JSON.stringify({
      apiVersion: 'apiextensions.k8s.io/v1',
      kind: 'ConversionReview',
      request: { uid: 'u', desiredAPIVersion: 'example.com/v2', objects },
    })
  const creationReview = createAdmissionReview({
    operation: 'CREATE',
    object: buildWidget('a', { newer: { field: 1 } }),
  })

  async function writeCertificate(directory: string): Promise<string> {
    const ca = await createCertificateAuthority('test')
    const { cert, key } = await createServerCertificate(['127.0.0.1'], ca)
    writeFiles(directory, { 'tls.crt': cert, 'tls.key': key })
    return ca.cert
  }

  async function startWebhookServer(drainMs = 0) {
    const fixture = await createTestFixture()
    const directory = createTempDirectory()
    const firstCa = await writeCertificate(directory)
    const local = { port: 0, host: '127.0.0.1' }
    const operator = fixture.createTestOperator({
      probes: local,
      webhooks: { ...local, certificateFolder: directory, reloadMs: 20, drainMs },
    })
    operator.mutate(WidgetKind, ({ spec }: any) => {
      spec.text ??= 'default'
    })
    operator.convert(sizeConversion)
    const { ports, stop } = await fixture.start(operator)
    const send = (path: string, body: string, { ca = firstCa, method = 'POST', headers = {} } = {}) =>
      new Promise<{ code: number; body: string }>((resolve, reject) => {
        const all = { 'content-type': 'application/json', connection: 'keep-alive', ...headers }
        request(
          { host: '127.0.0.1', port: ports.webhooks, path, method, ca, agent: false, headers: all },
          async (response) => resolve({ code: response.statusCode!, body: await text(response) }),
        )
          .on('error', reject)
          .end(body)
      })
    /** Opens a raw connection. Node's HTTP agent obeys the Keep-Alive header, which kube-apiserver ignores. */
    async function openConnection() {
      const socket = connectTls({ host: '127.0.0.1', port: ports.webhooks, ca: firstCa }).on('error', () => {})
      await once(socket, 'secureConnect')
      const headers = ['Host: localhost', 'Content-Type: application/json', `Content-Length: ${creationReview.length}`]
      const head = [`POST ${MUTATE} HTTP/1.1`, ...headers, '', ''].join('\r\n')
      async function exchange(data: string) {
        socket.write(data)
        return String(await once(socket, 'data'))
      }
      return { socket, head, exchange }
    }
    return { ...fixture, directory, openConnection, send, stop, ports, operator }
  }

  it('responds to a review with a patch of only the changed fields', async () => {
    const { send, operator } = await startWebhookServer()
    const { response, ...head } = JSON.parse((await send(`${MUTATE}?timeout=10s`, creationReview)).body)
    expect(head).toEqual({ apiVersion: 'admission.k8s.io/v1', kind: 'AdmissionReview' })
    expect({ ...response, patch: JSON.parse(atob(response.patch)) }).toEqual({
      uid: 'u',
      allowed: true,
      patchType: 'JSONPatch',
      patch: [{ op: 'add', path: '/spec/text', value: 'default' }],
    })
    const unchanged = await send(
      MUTATE,
      createAdmissionReview({ operation: 'CREATE', object: buildWidget('a', { text: 'x' }) }),
    )
    expect(JSON.parse(unchanged.body).response).toEqual({ uid: 'u', allowed: true })
    expect(await operator.metrics()).toContain(`webhook_requests_total{webhook="${MUTATE}",code="200"} 2`)
  })

  it('converts mixed versions in order, keeps large integers, and fails the whole list if one object fails', async () => {
    const { send } = await startWebhookServer()
    const objects = [
      buildGadget('a', { size: 42 }),
      { ...buildGadget('b', { width: 2 }), apiVersion: 'example.com/v2' },
    ]
    const { body } = await send(CONVERT, createConversionReview(objects).replace('42', '9007199254740993'))
    expect(body).toContain('{"width":9007199254740993}')
    expect(JSON.parse(body).response).toMatchObject({
      uid: 'u',
      result: { status: 'Success' },
      convertedObjects: ['a', 'b'].map((name) => ({
        apiVersion: 'example.com/v2',
        kind: 'Gadget',
        metadata: { name },
      })),
    })
    const failed = await send(
      CONVERT,
      createConversionReview([...objects, { ...buildGadget('c'), apiVersion: 'example.com/v3' }]),
    )
    expect(JSON.parse(failed.body).response).toEqual({
      uid: 'u',
      result: { status: 'Failure', message: expect.stringContaining('no conversion for example.com/v3') },
    })
  })

  it('rejects each malformed request with its cause, and keeps serving', async () => {
    const { send } = await startWebhookServer()
    const huge = ' '.repeat(7 * 2 ** 20 + 1)
    const cases: [Parameters<typeof send>, number, string][] = [
      [['/other', creationReview], 404, 'No webhook'],
      [[MUTATE, '', { method: 'GET' }], 405, 'POST'],
      [[MUTATE, creationReview, { headers: { 'content-type': 'text/plain' } }], 415, 'application/json'],
      [[MUTATE, huge], 413, '7 MiB'],
      [[MUTATE, huge, { headers: { 'transfer-encoding': 'chunked' } }], 413, '7 MiB'],
      [[MUTATE, '{'], 400, 'not JSON'],
      [[MUTATE, 'null'], 400, 'kind AdmissionReview'],
      [[MUTATE, createAdmissionReview({ uid: 1 })], 400, 'request.uid'],
      [[MUTATE, createAdmissionReview({ operation: 'constructor' })], 400, 'request.operation'],
      [
        [MUTATE, createAdmissionReview({ operation: 'CREATE', object: buildGadget('g') })],
        400,
        'request.object is not a Widget',
      ],
      [[MUTATE, createAdmissionReview({ operation: 'UPDATE', object: buildWidget('a') })], 400, 'request.oldObject'],
      [[CONVERT, createConversionReview([null])], 400, 'request.objects'],
      [[MUTATE, creationReview], 200, '"allowed":true'],
    ]
    for (const [call, code, part] of cases)
      expect(await send(...call)).toEqual({ code, body: expect.stringContaining(part) })
  })

  it('reloads a new certificate, and keeps the old one while the files are invalid', async () => {
    const { send, directory, getErrors } = await startWebhookServer()
    writeFiles(directory, { 'tls.key': '' })
    await waitUntil(() => expect(getErrors()).toContain('The certificate reload failed, so the old one stays in use'))
    expect((await send(MUTATE, creationReview)).code).toBe(200)
    const ca = await writeCertificate(directory)
    await waitUntil(() => send(MUTATE, creationReview, { ca }))
  })

  it('keeps serving reviews after a stop has begun, while /readyz fails', async () => {
    const { send, stop, ports, openConnection } = await startWebhookServer(1500)
    const { head, exchange } = await openConnection()
    const stopped = stop()
    const [review, readiness] = await Promise.all([
      send(MUTATE, creationReview),
      fetch(`http://127.0.0.1:${ports.probes}/readyz`),
    ])
    expect([review.code, readiness.status]).toEqual([200, 500])
    expect(await exchange(head + creationReview)).toMatch(/^connection: close/im)
    await stopped
    await expect(send(MUTATE, creationReview)).rejects.toThrow('ECONNREFUSED')
  })

  it("keeps a used or an unused connection for longer than kube-apiserver's 90 seconds", async () => {
    const { head, exchange } = await (await startWebhookServer()).openConnection()
    const onRequest = vi.fn()
    subscribe('http.server.request.start', onRequest)
    onTestFinished(() => void unsubscribe('http.server.request.start', onRequest))
    const response = await exchange(head + creationReview)
    expect(Number(/^keep-alive: timeout=(\d+)/im.exec(response)?.[1])).toBeGreaterThan(90)
    const { headersTimeout, requestTimeout } = onRequest.mock.calls[0]![0].server
    expect(Math.min(headersTimeout, requestTimeout)).toBeGreaterThan(90_000)
  })

  it('closes a connection whose request body is incomplete after 30 seconds', async () => {
    const { socket, head, exchange } = await (await startWebhookServer()).openConnection()
    vi.useFakeTimers({ toFake: ['setTimeout'] })
    onTestFinished(() => void vi.useRealTimers())
    expect(await exchange(head.replace('Host', 'Expect: 100-continue\r\nHost'))).toContain('100 Continue')
    vi.advanceTimersByTime(30_000)
    await once(socket, 'close')
  })

  it('on a stop, completes a review in flight with Connection: close, and waits for no unused connection', async () => {
    const { openConnection, stop, ports } = await startWebhookServer()
    const [active, unused] = [await openConnection(), await openConnection()]
    const withoutHandshake = connectTcp(ports.webhooks!, '127.0.0.1').resume()
    await once(withoutHandshake, 'connect')
    await active.exchange(active.head.replace('Host', 'Expect: 100-continue\r\nHost'))
    const closed = [unused.socket.resume(), withoutHandshake].map((socket) => once(socket, 'close'))
    const stopped = stop()
    await waitUntil(() => expect(openConnection()).rejects.toThrow('ECONNREFUSED'))
    expect(await active.exchange(creationReview)).toMatch(/^connection: close.*"allowed":true/ims)
    await Promise.all([stopped, ...closed])
  })

  it('does not start without a certificate', async () => {
    const { createTestOperator, start } = await createTestFixture()
    const operator = createTestOperator({
      webhooks: { port: 0, host: '127.0.0.1', certificateFolder: createTempDirectory() },
    })
    await expect(start(operator)).rejects.toThrow('cannot use tls.crt and tls.key in')
  })
})
