import { inspect } from 'node:util'
import { SecretKind } from '@crdkit/kubernetes/core/v1'
import { createOperator, jsonLogger } from '@crdkit/operator'
import { hooksOf, startOperator } from '@crdkit/operator/testing'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { getSafeMessage } from '../../packages/operator/src/support/errors.ts'
import { createRedactingLogger } from '../../packages/operator/src/support/logger.ts'
import { describeWithBothServers } from '../support/server.ts'
import { waitUntil } from '../support/wait-until.ts'
import { buildWidget, CRDS, WidgetKind } from './support/kinds.ts'
import { createRecordingLogger, createTestFixture } from './support/memory-fixture.ts'

const PASSWORD = 'hunter2XYZ'
const PIN = 987654321
const SENSITIVE = new RegExp(`${PASSWORD}|${btoa(PASSWORD).replaceAll('=', '')}|${PIN}`)

const serialize = (value: unknown) => inspect(value, { depth: null, maxStringLength: null, showHidden: true })
const createSecret = (fields: object) => ({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'a' }, ...fields })
const createPodSpec = (env: unknown) => ({ restartPolicy: 'Never', containers: [{ name: 'c', image: 'i', env }] })
const createPod = (env: unknown) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name: 'a' },
  spec: createPodSpec(env),
})
const createJob = (value: string) => ({
  apiVersion: 'batch/v1',
  kind: 'Job',
  metadata: { name: 'a' },
  spec: { template: { spec: createPodSpec([{ name: 'A', value }]) } },
})

describeWithBothServers('the errors of rejected writes', { crds: CRDS }, (server) => {
  const SECRET = '/api/v1/namespaces/default/secrets/a'
  const POD = '/api/v1/namespaces/default/pods/a'
  const JOB = '/apis/batch/v1/namespaces/default/jobs/a'
  const [APPLY, MERGE, STRATEGIC] = ['apply-patch+yaml', 'merge-patch+json', 'strategic-merge-patch+json']
  const sendPatch = (path: string, type: string, body: unknown) =>
    server().cluster.request({
      method: 'PATCH',
      path,
      body,
      contentType: `application/${type}`,
      query: { fieldManager: 'test', fieldValidation: 'Strict' },
    })

  it('reach the logger without values, also when wrapped or copied', async () => {
    await sendPatch(SECRET, APPLY, createSecret({ stringData: { password: PASSWORD } }))
    await sendPatch(POD, APPLY, createPod([{ name: 'A', value: PASSWORD }]))
    await sendPatch(JOB, APPLY, createJob(PASSWORD))
    const invalidFields = [
      { stringData: { config: { password: PASSWORD } } },
      { stringData: { pin: PIN } },
      { stringData: `a]}"\n: ${PASSWORD}` },
      { data: { password: `${PASSWORD}!` } },
      { unknown: PASSWORD },
      { metadata: { name: 'a', creationTimestamp: PASSWORD } },
    ]
    const requests: Parameters<typeof sendPatch>[] = [
      ...[APPLY, MERGE, STRATEGIC].flatMap((type) =>
        invalidFields.map((fields): Parameters<typeof sendPatch> => [SECRET, type, createSecret(fields)]),
      ),
      [SECRET, 'json-patch+json', [{ op: 'add', path: '/immutable', value: 'yes' }]],
      [SECRET, STRATEGIC, { data: { $patch: 'unknown', password: PASSWORD } }],
      [POD, APPLY, createPod([{ name: 'A', value: 'changed' }])],
      [POD, APPLY, createPod({ A: PASSWORD })],
      [POD, APPLY, createPod([{ name: `A=${PASSWORD}` }])],
      [POD, STRATEGIC, createPod([{ value: PASSWORD }])],
      [JOB, APPLY, createJob(`${PASSWORD}"}: `)],
    ]
    let leakCount = 0
    for (const request of requests) {
      const err: any = await sendPatch(...request).then(
        () => expect.fail(`The server accepted ${serialize(request)}`),
        (error) => error,
      )
      leakCount += Number(SENSITIVE.test(err.message))
      const entries: any[] = []
      const wrapper = new AggregateError([new Error(`Apply failed: ${err.message}`, { cause: err })])
      const fields = { err, wrapper, json: JSON.stringify(err.status), stack: err.stack }
      createRedactingLogger(createRecordingLogger(entries)).child({ err }).error(fields, err.message)
      expect(serialize([entries, getSafeMessage(wrapper)])).not.toMatch(SENSITIVE)
      expect(entries[0].err).toMatchObject({ name: 'ApiError', code: err.code, stack: expect.stringContaining(' at ') })
    }
    expect(leakCount).toBeGreaterThan(5)
  })

  it('are logged by a controller with the field and without the value', async () => {
    const entries: any[] = []
    const operator = createOperator(server().cluster, { name: 'widgets', logger: createRecordingLogger(entries) })
    operator.control(WidgetKind, {
      owns: [SecretKind],
      async reconcile(_widget, context) {
        await context.apply(createSecret({ metadata: { name: 'b' }, stringData: { config: { PASSWORD } } }) as any)
      },
    })
    onTestFinished((await startOperator(operator)).stop)
    await sendPatch('/apis/example.com/v1/namespaces/default/widgets/a', APPLY, buildWidget('a'))
    await waitUntil(() => expect(serialize(entries)).toContain('stringData.config: expected string, got [redacted]'))
    expect(serialize(entries)).not.toMatch(SENSITIVE)
  })
})

it("removes a request's values from the denial and the warning of another program's webhook", async () => {
  const { server, startController, widgets, logs } = await createTestFixture()
  const printWarning = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => printWarning.mockRestore())
  const response = { allowed: false, status: { message: `${PASSWORD} is weak` }, warnings: [`${PASSWORD} is short`] }
  server.addHook({
    type: 'validating',
    kind: SecretKind,
    review: ({ request }: any) => ({ response: { uid: request.uid, ...response } }),
  } as any)
  await startController({
    owns: [SecretKind],
    reconcile: (_widget: unknown, context: any) =>
      context.apply(createSecret({ data: { password: btoa(PASSWORD) } })).catch((error: Error) => {
        throw new Error(`Apply failed: ${error.message}`)
      }),
  })
  await widgets.create(buildWidget('a'))
  await waitUntil(() => expect(serialize(logs)).toContain('[redacted] is weak'))
  expect(printWarning).toHaveBeenCalledWith('Warning: [redacted] is short')
  expect(serialize(logs)).not.toMatch(SENSITIVE)
})

it("removes a Secret's values from the denials, warnings and errors of the operator's own webhooks", async () => {
  const { createTestOperator, logs } = await createTestFixture()
  const operator = createTestOperator()
  operator.validate(SecretKind, (_secret, { old, deny, warn }) => {
    deny(`was ${atob(old!.data!.password!)}`, 'data.password')
    warn(`was ${old!.data!.password}`)
  })
  operator.mutate(SecretKind, (_secret, { old }) => {
    throw new Error(`Cannot connect with ${atob(old!.data!.password!)}`)
  })
  const oldObject = createSecret({ data: { password: btoa(PASSWORD) } })
  const request = { uid: 'u', operation: 'UPDATE', object: createSecret({}), oldObject }
  const review = { apiVersion: 'admission.k8s.io/v1', kind: 'AdmissionReview', request }
  const responses = await Promise.all(hooksOf(operator).map((hook) => hook.review(review)))
  expect(responses[0]).toMatchObject({
    response: { status: { message: 'data.password: was [redacted]' }, warnings: ['was [redacted]'] },
  })
  expect(logs).toMatchObject([{ err: { message: 'Cannot connect with [redacted]' } }])
  expect(serialize([responses, logs])).not.toMatch(SENSITIVE)
})

it.each([
  ['The provider is unavailable: expected string, got number', undefined],
  ['spec: Invalid value: a big widget must be dark', undefined],
  ['spec.size: Invalid value: "string": spec.size in body must be of type integer: "string"', undefined],
  [
    'Widget "a" is invalid: [a: Invalid value: "x\\": y, z": too weak, b: Duplicate value: {"k":"]"}, c: Required value]',
    'Widget "a" is invalid: [a: Invalid value: [redacted]: too weak, b: Duplicate value: [redacted], c: Required value]',
  ],
  [
    'spec.id: Invalid value: "hunter2": spec.id in body must be of type uuid: "hunter2"',
    'spec.id: Invalid value: [redacted]: spec.id in body must be of type uuid: "[redacted]"',
  ],
  [
    'spec.template: Invalid value: core.PodTemplateSpec{Env:[]core.EnvVar{{Value:"}", From:(*core.Source)(nil)}}}: field is immutable',
    'spec.template: Invalid value: [redacted]: field is immutable',
  ],
  [
    'spec: Forbidden: immutable\n\u00a0\u00a0core.PodSpec{\n-\u00a0\tValue: "a",\n\u00a0\u00a0}\n, b: Required value',
    'spec: Forbidden: immutable\n\u00a0\u00a0[redacted]\n, b: Required value',
  ],
  [`Object 'Kind' is missing in '{"data":{}}'`, "Object 'Kind' is missing in [redacted]"],
  [`Unexpected token 'h', "hunter2" is not valid JSON`, 'Unexpected token [redacted] is not valid JSON'],
])('redacts only the values in %j', (message, redacted) => {
  const expected = redacted ?? message
  expect([getSafeMessage(new Error(message)), getSafeMessage(expected)]).toEqual([expected, expected])
})

describe('nested errors', () => {
  function createCyclicError() {
    const first = new Error('first')
    const aggregate = new AggregateError([first, new TypeError('second')])
    first.cause = aggregate
    return aggregate
  }

  it('are all in the safe message', () => {
    expect(getSafeMessage(createCyclicError())).toBe('first; second')
    expect(getSafeMessage(new Error('', { cause: 'timeout' }))).toBe('timeout')
    expect([null, Object.create(null)].map(getSafeMessage)).toEqual(['null', '[object Object]'])
  })

  it('are all in the JSON log, beside a field that cannot be serialized', () => {
    const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true)
    onTestFinished(() => write.mockRestore())
    class Node {
      readonly parent = this
    }
    jsonLogger().error({ err: createCyclicError(), node: new Node(), name: 'a' }, 'Failed')
    expect(JSON.parse(write.mock.calls[0]![0] as string)).toMatchObject({
      name: 'a',
      node: '[unserializable]',
      err: { type: 'AggregateError', errors: [{ message: 'first', cause: '[circular]' }, { type: 'TypeError' }] },
    })
  })
})
