import { createClient } from '@crdkit/client'
import { kindOf, parseCrd } from '@crdkit/schema'
import type { AdmissionHook, AdmissionReviewRequest, ConversionHook } from '@crdkit/testing'
import { describe, expect, it, vi } from 'vitest'
import { buildWidget, WidgetKind } from '../client/support/kinds.ts'
import { createWidgetCrd } from '../support/arbitraries.ts'
import { startTestFixture } from './support/server.ts'

type Request = AdmissionReviewRequest['request']

function createHook(
  type: AdmissionHook['type'],
  getResponse: (request: Request) => object | undefined | Promise<object | undefined>,
  overrides = {},
): AdmissionHook {
  const review = async ({ request }: AdmissionReviewRequest) => ({
    response: { uid: request.uid, allowed: true, ...(await getResponse(request)) },
  })
  return { type, kind: WidgetKind, name: 'w.example.com', review, ...overrides }
}

const createAddPatch = (path: string, value: unknown) => ({
  patchType: 'JSONPatch',
  patch: btoa(JSON.stringify([{ op: 'add', path, value }])),
})

describe('admission', () => {
  it('lets a hook change an object before it is validated, and assigns the change to no field manager', async () => {
    const hooks = [createHook('mutating', () => ({ ...createAddPatch('/spec/replicas', 3), warnings: ['corrected'] }))]
    const onWarning = vi.fn()
    const { server, widgets } = await startTestFixture({ hooks, connection: { onWarning } })
    server.addHook(
      createHook('mutating', ({ object }: any) => createAddPatch('/spec/colour', `${object.spec.replicas} reds`)),
    )
    const { spec, metadata } = await widgets.create(buildWidget('a', { replicas: -1 }))
    expect(spec).toEqual({ replicas: 3, colour: '3 reds' })
    expect(metadata.managedFields[0].fieldsV1).toEqual({ 'f:spec': { '.': {}, 'f:replicas': {} } })
    expect(onWarning.mock.calls).toEqual([['corrected']])
  })

  it('passes a validating hook the object to store, for its operations only', async () => {
    const reviewed: Request[] = []
    const recordRequest = (request: Request) => void reviewed.push(request)
    const hooks = [
      createHook('validating', recordRequest, { operations: ['CREATE', 'DELETE'] }),
      createHook('validating', recordRequest, { subresource: 'status' }),
    ]
    const { widgets } = await startTestFixture({ hooks })
    await widgets.create(buildWidget('a', { replicas: -1 })).catch(() => {})
    const { uid } = (await widgets.create(buildWidget('a'))).metadata
    await widgets.patch('a', { spec: { replicas: 2 } })
    await widgets.patchStatus('a', { status: { phase: 'Ready' } }, { dryRun: true })
    await widgets.delete('a')
    expect(reviewed).toMatchObject([
      {
        operation: 'CREATE',
        name: 'a',
        namespace: 'default',
        oldObject: null,
        object: { metadata: { uid, generation: 1 } },
      },
      { operation: 'UPDATE', subResource: 'status', dryRun: true, object: { status: { phase: 'Ready' } } },
      { operation: 'DELETE', object: null, oldObject: { spec: { replicas: 2 } } },
    ])
  })

  it.each([
    [{ allowed: false }, 400, 'admission webhook "w.example.com" denied the request without explanation'],
    [{ allowed: false, status: { code: 403, message: 'no' } }, 403, 'denied the request: no'],
    [{ uid: 'other' }, 500, 'failed calling webhook "w.example.com": expected response.uid'],
    [createAddPatch('/spec/colour', 'red'), 500, 'validating webhook may not return response.patch'],
    [new Error('broken'), 500, 'failed calling webhook "w.example.com": broken'],
  ])('rejects the write for the response %j', async (result, code, message) => {
    const { server, widgets } = await startTestFixture()
    const removeHook = server.addHook(
      createHook('validating', () => (result instanceof Error ? Promise.reject(result) : result)),
    )
    await expect(widgets.create(buildWidget('a'))).rejects.toMatchObject({
      code,
      message: expect.stringContaining(message),
    })
    removeHook()
    await widgets.create(buildWidget('a'))
  })

  it('loses no concurrent write while a hook is running', async () => {
    const slowHook = createHook('validating', () => new Promise((resolve) => setTimeout(() => resolve({}), 1)))
    const { widgets } = await startTestFixture({ hooks: [slowHook] })
    const keys = [...'abcdef']
    await Promise.all(
      keys.map((key) => widgets.apply(buildWidget('w', {}, { labels: { [key]: '' } }), { fieldManager: key })),
    )
    expect(Object.keys((await widgets.get('w')).metadata.labels).sort()).toEqual(keys)
  })

  it('does not block a client past its timeout', async () => {
    const { widgets } = await startTestFixture({ hooks: [createHook('mutating', () => new Promise(() => {}))] })
    await expect(widgets.create(buildWidget('a'), { timeoutMs: 20 })).rejects.toMatchObject({ name: 'TimeoutError' })
  })
})

describe('conversion', () => {
  const createVersion = (name: string, field: string) => {
    const spec = { type: 'object', properties: { [field]: { type: 'integer' } } } as const
    return {
      ...createWidgetCrd({ type: 'object', properties: { spec } }).spec.versions[0],
      name,
      storage: name === 'v1',
    }
  }
  const webhook = { clientConfig: { service: { namespace: 'n', name: 's' } }, conversionReviewVersions: ['v1'] }
  const base = createWidgetCrd({})
  const versions = [createVersion('v1', 'size'), createVersion('v2', 'count')]
  const crd = { ...base, spec: { ...base.spec, versions, conversion: { strategy: 'Webhook', webhook } } }
  const [V1, V2] = [kindOf(parseCrd(crd), 'v1'), kindOf(parseCrd(crd), 'v2')]
  const createV2Widget = (spec: object) => ({ ...buildWidget('a', spec), apiVersion: 'example.com/v2' })

  const conversionHook: ConversionHook = {
    type: 'conversion',
    kind: V1,
    async review({ request: { uid, desiredAPIVersion: apiVersion, objects } }) {
      const convertSpec = ({ size, count }: any) => (apiVersion.endsWith('v1') ? { size: count } : { count: size })
      const convertedObjects = objects.map((object: any) => ({
        ...object,
        apiVersion,
        spec: object.spec && convertSpec(object.spec),
      }))
      return { response: { uid, result: { status: 'Success' }, convertedObjects } }
    },
  }

  it.each([{ crds: crd }, { kinds: [V1, V2] }])('serves reads, writes, ownership and other hooks', async (options) => {
    const reviewed: unknown[] = []
    const v1Hook = createHook('validating', ({ object }) => void reviewed.push(object?.spec), { kind: V1 })
    const { server } = await startTestFixture({ ...options, hooks: [conversionHook, v1Hook] })
    const [v1, v2] = [createClient(V1, server.cluster), createClient(V2, server.cluster)]
    const events = v2.watch()
    await v1.apply(buildWidget('a', { size: 1 }), { fieldManager: 'old' })
    expect((await events.next()).value).toMatchObject({ object: { spec: { count: 1 } } })
    const conflicts = [{ field: '.spec.size', manager: 'old' }]
    await expect(v2.apply(createV2Widget({ count: 2 }))).rejects.toMatchObject({ conflicts })
    expect((await v2.apply(createV2Widget({ count: 2 }), { force: true })).spec).toEqual({ count: 2 })
    expect((await v1.list()).items).toMatchObject([{ spec: { size: 2 } }])
    expect(reviewed).toEqual([{ size: 1 }, { size: 2 }])
  })

  it('fails without a hook, or with one that fails', async () => {
    const { server } = await startTestFixture({ crds: crd, objects: [buildWidget('a')] })
    const v2 = createClient(V2, server.cluster)
    await expect(v2.get('a')).rejects.toThrow('Add a hook of the type "conversion"')
    const result = { status: 'Failure', message: 'cannot' }
    server.addHook({ ...conversionHook, review: ({ request: { uid } }) => ({ response: { uid, result } }) })
    await expect(v2.get('a')).rejects.toThrow('conversion webhook for example.com/v1, Kind=Widget failed: cannot')
  })
})
