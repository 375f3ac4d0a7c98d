// Election, Events, probes, metrics, logs, and how an operator starts and stops.

import { createLeaseClient, LeaseKind } from '@crdkit/kubernetes/coordination/v1'
import { createEventClient, EventKind } from '@crdkit/kubernetes/events/v1'
import { createOperator, jsonLogger, LeaseLostError } from '@crdkit/operator'
import { startMemoryServer } from '@crdkit/testing'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { waitUntil } from '../support/wait-until.ts'
import { buildGadget, buildWidget, createConfigMap, GadgetKind, WidgetKind } from './support/kinds.ts'
import { createTestFixture, mirrorController, waitForQuiescence } from './support/memory-fixture.ts'

const objects = [buildWidget('a')]
const createElectionOptions = (identity: string, times = {}) => ({
  leaderElection: { identity, retryPeriodMs: 20, ...times },
})

function createLease(spec: object) {
  return { apiVersion: 'coordination.k8s.io/v1', kind: 'Lease', metadata: { name: 'widgets' }, spec }
}

describe('leader election', () => {
  it('lets one replica reconcile, renews the Lease while it drains, and then releases it', async () => {
    const { startController, server } = await createTestFixture({ objects })
    const leases = createLeaseClient(server.cluster)
    const barrier = Promise.withResolvers<void>()
    const [slow, next] = [vi.fn(() => barrier.promise), vi.fn()]
    const first = await startController({ reconcile: slow }, createElectionOptions('one'))
    await waitUntil(() => expect(slow).toHaveBeenCalled())
    const second = await startController({ reconcile: next }, createElectionOptions('two'))
    second.trigger('a')

    const stopped = first.stop()
    const { spec } = await leases.get('widgets')
    expect(spec).toMatchObject({ holderIdentity: 'one', leaseDurationSeconds: 15, leaseTransitions: 0 })
    const renewed = await leases.waitFor('widgets', (now) => now.spec.renewTime !== spec.renewTime)
    await waitForQuiescence()
    expect([renewed.spec.acquireTime, next.mock.calls, second.operator.isLeader]).toEqual([spec.acquireTime, [], false])

    const changes = leases.watch({ since: await leases.list() })
    barrier.resolve()
    await stopped
    for await (const { object } of changes) {
      if (object.spec.holderIdentity === 'one') continue
      expect(object.spec).toMatchObject({ holderIdentity: '', leaseDurationSeconds: 1 })
      break
    }
    await waitUntil(() => expect(next).toHaveBeenCalled())
    expect((await leases.get('widgets')).spec).toMatchObject({ holderIdentity: 'two', leaseTransitions: 1 })
  })

  it("measures the Lease's duration by the local clock, and ignores its timestamps", async () => {
    const held = createLease({
      holderIdentity: 'go',
      leaseDurationSeconds: 3600,
      renewTime: '2001-01-01T00:00:00.000000Z',
    })
    const { startController, server } = await createTestFixture({ objects: [held] })
    const { operator } = await startController(mirrorController, createElectionOptions('one'))
    await waitUntil(() => expect(server.requests.filter(({ verb }) => verb === 'get').length).toBeGreaterThan(3))
    expect(operator.isLeader).toBe(false)
    const spec = { leaseDurationSeconds: 1, renewTime: '2999-01-01T00:00:00.000000Z' }
    await createLeaseClient(server.cluster).patch('widgets', { spec })
    await waitUntil(() => expect(operator.isLeader).toBe(true))
  })

  it('begins no reconcile and sends no write after the event loop was blocked past the deadline', async () => {
    const { startController, takeWrites } = await createTestFixture({ objects: [buildWidget('a'), buildWidget('b')] })
    let outcome: unknown
    const reconcile = vi.fn(async (_, context) => {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1100)
      takeWrites()
      outcome = await context.apply(createConfigMap('late')).catch((error: unknown) => error)
    })
    const { stop } = await startController(
      { ...mirrorController, reconcile },
      createElectionOptions('one', { renewDeadlineMs: 1000 }),
    )
    await waitUntil(() => expect(outcome).toBeInstanceOf(LeaseLostError))
    await expect(stop()).rejects.toThrow('was not renewed within 1000 ms')
    expect([reconcile.mock.calls.length, takeWrites()]).toEqual([1, []])
  })

  it('stops at once, without waiting for reconciles or writing the Lease, when another replica holds it', async () => {
    const { startController, server } = await createTestFixture({ objects })
    const leases = createLeaseClient(server.cluster)
    const reconcile = vi.fn((_, _context) => new Promise(() => {}))
    const { stop } = await startController({ reconcile }, { ...createElectionOptions('one'), stopTimeoutMs: Infinity })
    await waitUntil(() => expect(reconcile).toHaveBeenCalled())
    await leases.patch('widgets', { spec: { holderIdentity: 'other' } })
    await waitUntil(() => expect(reconcile.mock.calls[0]![1].signal.aborted).toBe(true))
    await expect(stop()).rejects.toThrow('it is held by other')
    expect((await leases.get('widgets')).spec.holderIdentity).toBe('other')
  })

  it('survives a renewal whose response is lost, and the deletion of the Lease', async () => {
    const { startController, server } = await createTestFixture()
    const leases = createLeaseClient(server.cluster)
    const { operator, stop } = await startController(mirrorController, createElectionOptions('one'))
    await waitUntil(() => expect(operator.isLeader).toBe(true))
    server.faults.failNext({ kind: LeaseKind, verb: 'update' }, { hangUp: 'after' })
    await waitForQuiescence()
    await leases.delete('widgets')
    await leases.waitFor('widgets', ({ spec }) => spec.holderIdentity === 'one')
    await stop()
  })

  it('fails at once if the namespace of the Lease is missing', async () => {
    const { createTestOperator } = await createTestFixture()
    const operator = createTestOperator({ leaderElection: { namespace: 'absent' } })
    await expect(operator.run({ signal: new AbortController().signal })).rejects.toThrow('"absent" not found')
  })

  it('keeps the Lease if a reconcile exceeds stopTimeoutMs', async () => {
    const { startController, server } = await createTestFixture({ objects })
    const reconcile = vi.fn(() => new Promise(() => {}))
    const { stop } = await startController({ reconcile }, { ...createElectionOptions('one'), stopTimeoutMs: 20 })
    await waitUntil(() => expect(reconcile).toHaveBeenCalled())
    await expect(stop()).rejects.toThrow('still running 20 ms after the stop began')
    expect((await createLeaseClient(server.cluster).get('widgets')).spec.holderIdentity).toBe('one')
  })
})

describe('Events', () => {
  async function recordEvents(report: (event: any) => unknown, prepare = (_server: any) => {}) {
    const { createTestOperator, start, server, getErrors } = await createTestFixture({
      objects: [buildGadget('g'.repeat(253))],
    })
    prepare(server)
    const operator = createTestOperator()
    const reconcile = vi.fn(async (_, { event }) => void (await report(event)))
    operator.control(GadgetKind, { reconcile })
    const { stop } = await start(operator)
    await waitUntil(() => expect(reconcile).toHaveResolved())
    await stop()
    expect(getErrors()).toEqual([])
    return (await createEventClient(server.cluster).list({ namespace: 'default' })).items
  }

  it('are truncated at a character boundary, and repeats become a series', async () => {
    const events = await recordEvents(async (event) => {
      for (let repeat = 0; repeat < 5; repeat++) {
        event({ reason: 'Again', note: `a${'😀'.repeat(300)}` })
        if (repeat < 2) await waitForQuiescence()
      }
      event({ reason: 'Again', note: 'another', type: 'Warning' })
    })
    expect(events.toSorted((a, b) => a.note!.length - b.note!.length)).toMatchObject([
      { note: 'another', type: 'Warning', regarding: { kind: 'Gadget' }, reportingController: 'widgets' },
      { note: `a${'😀'.repeat(255)}`, series: { count: 5 } },
    ])
  })

  it('are rate-limited for each object, and one that the server rejects is dropped', async () => {
    const events = await recordEvents(
      (event) => Array.from({ length: 100 }, (_, index) => event({ reason: 'Counted', note: String(index) })),
      (server) => server.faults.failNext({ kind: EventKind }, { code: 403 }),
    )
    expect(events).toHaveLength(24)
  })
})

it('is ready once the caches are synced, without the lease, and has the metrics of controller-runtime', async () => {
  const held = createLease({ holderIdentity: 'go', leaseDurationSeconds: 3600 })
  const { startController, server } = await createTestFixture({ objects: [...objects, held] })
  const own = vi.fn()
  const probes = { port: 0, host: '127.0.0.1', health: { own }, registries: [{ metrics: () => 'own_total 1\n' }] }
  const { ports, stop } = await startController(mirrorController, { probes, ...createElectionOptions('one') })
  const get = (path: string) =>
    fetch(`http://127.0.0.1:${ports.probes}${path}`).then(
      async (response) => `${response.status} ${await response.text()}`,
    )

  expect([await get('/healthz'), await get('/readyz?verbose')]).toEqual(['200 ok\n', '200 ok\n'])
  own.mockRejectedValue(new Error('a secret reason'))
  expect(await get('/healthz')).toBe('500 [-]own failed\n')
  expect(await get('/other')).toMatch(/^404/)
  expect((await get('/metrics')).split('\n')).toEqual(
    expect.arrayContaining([
      'leader_election_master_status{name="widgets"} 0',
      'controller_runtime_reconcile_total{controller="widget",result="error"} 0',
      'controller_runtime_max_concurrent_reconciles{controller="widget"} 4',
      'workqueue_depth{name="widget",controller="widget",priority="0"} 0',
      'own_total 1',
    ]),
  )
  await createLeaseClient(server.cluster).patch('widgets', { spec: { holderIdentity: '' } })
  await waitUntil(async () => expect(await get('/metrics')).toMatch(/reconcile_total.*"success"} [12]/))
  expect(await get('/metrics')).toMatch(/^rest_client_requests_total{code="200",method="PATCH",host=".+"} 2$/m)
  await stop()
  await expect(get('/healthz')).rejects.toThrow()
})

describe('run', () => {
  it('aborts the signal of a reconcile, lets it finish its writes, and then resolves', async () => {
    const { startController, configMaps } = await createTestFixture({ objects })
    const reconcile = vi.fn(async (object, context) => {
      await new Promise((resolve) => context.signal.addEventListener('abort', resolve))
      return mirrorController.reconcile(object, context)
    })
    const { stop } = await startController({ ...mirrorController, reconcile })
    await waitUntil(() => expect(reconcile).toHaveBeenCalled())
    await stop()
    expect(await configMaps.find('a')).toBeDefined()
  })

  it('stops on SIGTERM if it has no signal, and then removes its listener', async () => {
    const { createTestOperator } = await createTestFixture()
    const before = process.listeners('SIGTERM')
    const operator = createTestOperator()
    const running = operator.run()
    await operator.started
    process.listeners('SIGTERM').at(-1)!('SIGTERM')
    await running
    expect(process.listeners('SIGTERM')).toEqual(before)
    await expect(operator.run()).rejects.toThrow('only once')
    expect(() => operator.control(WidgetKind, mirrorController)).toThrow('before run')
  })

  it('rejects if a CRD is missing', async () => {
    const server = await startMemoryServer()
    onTestFinished(() => server.stop())
    const operator = createOperator(server.cluster, { name: 'widgets', logger: jsonLogger('silent') })
    operator.control(WidgetKind, mirrorController)
    await expect(operator.run({ signal: new AbortController().signal })).rejects.toMatchObject({ reason: 'NotServed' })
    await expect(operator.started).rejects.toThrow()
  })

  it('starts no worker before the caches are synced, and names the unsynced cache on timeout', async () => {
    const { startController, server } = await createTestFixture({ objects })
    server.faults.failNext({ resource: 'configmaps' }, { code: 503, times: 1000 })
    const reconcile = vi.fn()
    await expect(startController({ ...mirrorController, reconcile }, { startTimeoutMs: 200 })).rejects.toThrow(
      /Could not list.* configmaps/,
    )
    expect(reconcile).not.toHaveBeenCalled()
  })

  it('rejects when a watch is permanently forbidden, or the connection is closed', async () => {
    const { startController, server, getErrors } = await createTestFixture()
    const [forbidden, closed] = [await startController(mirrorController), await startController({ reconcile() {} })]
    server.faults.failNext({ resource: 'configmaps' }, { code: 403, message: 'may not watch', times: 1000 })
    server.faults.cutWatches({ resource: 'configmaps' })
    await waitUntil(() => expect(getErrors()).toEqual([expect.stringContaining('may not watch')]))
    await expect(forbidden.stop()).rejects.toThrow('may not watch')
    server.cluster.close()
    await expect(closed.stop()).rejects.toThrow('was closed')
  })
})

it('logs JSON lines for any field value', () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true)
  const cyclic: any = {}
  cyclic.self = cyclic
  const log = jsonLogger().child({ name: 'a\nb' })
  log.debug({}, 'hidden')
  log.error({ err: new Error('outer', { cause: new Error('inner') }), big: 1n }, 'Failed')
  log.info(cyclic, 'Kept')
  const lines = write.mock.calls.map(([line]) => JSON.parse(line as string))
  write.mockRestore()
  expect(lines).toMatchObject([
    { level: 'error', msg: 'Failed', name: 'a\nb', big: '1', err: { message: 'outer', cause: { message: 'inner' } } },
    { msg: 'Kept' },
  ])
})
