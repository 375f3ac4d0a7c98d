// `setCondition`, and how a failed reconcile is reported.
import { createClient } from '@crdkit/client'
import { PodKind, SecretKind } from '@crdkit/kubernetes/core/v1'
import { createEventClient } from '@crdkit/kubernetes/events/v1'
import { TerminalError, withoutManagedFields } from '@crdkit/operator'
import { kindOf, parseCrd } from '@crdkit/schema'
import { expect, it, onTestFinished, vi } from 'vitest'
import { createSecret } from './support/fixture.ts'
import { buildWidget, CRD_DOCUMENTS, WidgetKind } from './support/kinds.ts'
import { createTestFixture } from './support/memory-fixture.ts'

const ready = { type: 'Ready', status: 'True' }
const foreign = { type: 'Foreign', status: 'True', lastTransitionTime: '2020-01-01T00:00:00Z' }
const formatConditions = ({ status }: any) =>
  (status?.conditions ?? []).map(({ type, status, reason }: any) => `${type}=${status} ${reason ?? ''}`.trim()).sort()

/** Starts a manual operator. `run` reconciles the Widget `a` with a handler, and returns the stored Widget. */
async function startManually(options: object = {}, { crd = CRD_DOCUMENTS[0] as object, cacheOptions = {} } = {}) {
  const fixture = await createTestFixture({ crds: [crd], objects: [buildWidget('a')] })
  const kind = kindOf(parseCrd(crd), 'v1')
  const reconcile = vi.fn()
  const operator = fixture.createTestOperator()
  operator.cache(kind, cacheOptions)
  operator.control(kind, { ...options, reconcile })
  const running = await fixture.start(operator, { manual: true })
  return {
    ...fixture,
    async run(handler: (object: any, context: any) => unknown) {
      reconcile.mockImplementation(handler)
      await running.reconcile(kind, 'a').catch(() => {})
      await running.waitUntilIdle()
      return fixture.widgets.get('a')
    },
    listEvents: async () => (await createEventClient(fixture.server.cluster).list()).items,
  }
}

const throwError = () => Promise.reject(new Error('disk full'))

it('merges the conditions with the returned status in one write, also after a throw', async () => {
  const { run, widgets, takeWrites } = await startManually()
  await widgets.patchStatus('a', { status: { conditions: [foreign] } })
  takeWrites()
  const first = await run((_, { setCondition }) => {
    for (const condition of [{ ...ready, status: 'False' }, { type: 'Synced', status: 'True' }, ready])
      setCondition(condition)
    return { status: { message: 'done' } }
  })
  expect(formatConditions(first)).toEqual(['Foreign=True', 'Ready=True', 'Synced=True'])
  expect(takeWrites()).toEqual(['patch widgets/status a'])

  await run((_, { setCondition }) => setCondition(ready) ?? { status: { message: 'done' } })
  expect(takeWrites()).toEqual([])

  const failed = await run((_, { setCondition }) => {
    setCondition({ type: 'Synced', status: 'False' })
    setCondition({ type: 'Ready', status: 'False', reason: 'NoQuota' })
    throw new Error('failed')
  })
  expect(formatConditions(failed)).toEqual(['Foreign=True', 'Ready=False NoQuota', 'Synced=False'])
  expect(failed.status.message).toBe('done')
  expect(takeWrites().filter((write) => write.includes('widgets'))).toHaveLength(1)
})

it.each([{}, { transform: withoutManagedFields }])(
  'reports a failure in Ready and an Event, with %o',
  async (cacheOptions) => {
    const { run, widgets, listEvents } = await startManually({}, { cacheOptions })
    await run(() => ({ status: { detail: 'kept', conditions: [ready] } }))
    await widgets.patch('a', { spec: { text: 'next' } })
    const { status } = await run((_, { setCondition }) => setCondition(ready) ?? throwError())
    expect(status).toMatchObject({
      detail: 'kept',
      observedGeneration: 1,
      conditions: [
        { type: 'Ready', status: 'False', reason: 'ReconcileFailed', message: 'disk full', observedGeneration: 2 },
      ],
    })
    expect(await listEvents()).toMatchObject([{ type: 'Warning', reason: 'ReconcileFailed', note: 'disk full' }])
  },
)

it.each<[string, (object: any, context: any) => unknown, string[]]>([
  ['nothing', () => {}, []],
  ['a copy of the status', ({ status }) => ({ status }), []],
  ['another condition', (_, { setCondition }) => setCondition({ type: 'Synced', status: 'True' }), ['Synced=True']],
  ['Ready', (_, { setCondition }) => setCondition(ready), ['Ready=True']],
])('removes the failure after a reconcile that writes %s', async (_, handler, expected) => {
  const { run } = await startManually()
  expect(formatConditions(await run(throwError))).toEqual(['Ready=False ReconcileFailed'])
  expect(formatConditions(await run(handler))).toEqual(expected)
})

it("does not take another writer's condition, or its atomic list", async () => {
  const keyed = await startManually()
  await keyed.widgets.patchStatus('a', { status: { conditions: [{ ...foreign, type: 'Ready' }] } })
  expect(formatConditions(await keyed.run(throwError))).toEqual(['Ready=True'])
  expect(await keyed.listEvents()).toHaveLength(1)

  const crd = JSON.parse(
    JSON.stringify(CRD_DOCUMENTS[0], (key, value) => (key.startsWith('x-kubernetes-list') ? undefined : value)),
  )
  const atomic = await startManually({}, { crd })
  expect(formatConditions(await atomic.run(throwError))).toEqual(['Ready=False ReconcileFailed'])
  expect(formatConditions(await atomic.run(() => {}))).toEqual([])

  await atomic.run(throwError)
  await atomic.widgets.setCondition('a', foreign)
  expect(formatConditions(await atomic.run(() => {}))).toEqual(['Foreign=True'])
  expect(formatConditions(await atomic.run(throwError))).toEqual(['Foreign=True'])
})

it.each([
  [{ failureCondition: 'Synced' }, ['Synced=False ReconcileFailed']],
  [{ failureCondition: false }, []],
])('follows the option %o', async (options, expected) => {
  const { run } = await startManually(options)
  expect(formatConditions(await run(throwError))).toEqual(expected)
})

it('reports a timeout', async () => {
  const { run } = await startManually({ timeoutMs: 1 })
  const widget = await run(
    (_, { signal }) =>
      new Promise((_resolve, reject) =>
        signal.aborted ? reject(signal.reason) : signal.addEventListener('abort', () => reject(signal.reason)),
      ),
  )
  expect(widget.status.conditions[0].message).toBe('The reconcile did not end within 1 ms')
})

it('writes no condition on a built-in kind', async () => {
  const pod = {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: 'a' },
    spec: { containers: [{ name: 'a', image: 'a' }] },
  }
  const { createTestOperator, start, takeWrites } = await createTestFixture({ objects: [pod] })
  const operator = createTestOperator()
  operator.control(PodKind, { reconcile: () => Promise.reject(new TerminalError('invalid')) })
  await (await start(operator)).waitUntilIdle()
  expect(takeWrites().filter((write) => !write.includes('selfsubject'))).toEqual(['create events'])
})

it('redacts the values of Secrets, URL credentials and credential variables', async () => {
  vi.stubEnv('BACKUP_TOKEN', 'from-environment')
  onTestFinished(() => void vi.unstubAllEnvs())
  const { run, server, listEvents } = await startManually({ owns: [SecretKind] })
  const secrets = createClient(SecretKind, server.cluster)
  await secrets.create(createSecret('cached', { stringData: { password: 'hunter2/hunter2' } }))
  await secrets.create(createSecret('fetched', { stringData: { pin: '4711' } }))
  const { status } = await run(async (_, { get, client }) => {
    await Promise.all([get(SecretKind, 'cached'), client(SecretKind).get('fetched')])
    throw new Error('-phunter2/hunter2 hunter2%2Fhunter2 4711 db://me:pw@db from-environment')
  })
  const expected = '-p[redacted] [redacted] [redacted] db://[redacted]@db [redacted]'
  expect([status.conditions[0].message, (await listEvents())[0]!.note]).toEqual([expected, expected])
})

it('does not loop when two controllers fail with messages that always differ', async () => {
  const { createTestOperator, start } = await createTestFixture({ objects: [buildWidget('a')] })
  const operator = createTestOperator()
  let attemptCount = 0
  const reconcile = () => Promise.reject(new Error(`attempt ${++attemptCount}`))
  for (const name of ['first', 'second'])
    operator.control(WidgetKind, { name, reconcile, failureCondition: name, backoff: { firstMs: 300_000 } })
  await (await start(operator)).waitUntilIdle()
  expect(attemptCount).toBeLessThan(30)
})
