// The options, members and limits of the in-memory API server.
import { existsSync } from 'node:fs'
import { createClient, createConnection } from '@crdkit/client'
import { connect } from '@crdkit/client/node'
import { createConfigMapClient, createEventClient } from '@crdkit/kubernetes/core/v1'
import { createEventClient as createNewEventClient } from '@crdkit/kubernetes/events/v1'
import { startMemoryServer } from '@crdkit/testing'
import { describe, expect, it, vi } from 'vitest'
import {
  buildGadget,
  buildWidget,
  CRDS,
  DeprecatedGadgetKind,
  GadgetKind,
  getNames,
  WidgetKind,
} from '../client/support/kinds.ts'
import { createWidgetCrd } from '../support/arbitraries.ts'
import { openWatch, startTestFixture } from './support/server.ts'

const WIDGETS = '/apis/example.com/v1/namespaces/default/widgets'
const CRD_PATH = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions'

describe('startMemoryServer', () => {
  it('creates options.objects, with their status and namespaces, and logs none of that', async () => {
    const objects = [
      { ...buildWidget('a', {}, { namespace: 'shop', resourceVersion: '7' }), status: { phase: 'Ready' } },
      { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'c' }, data: { a: 'b' } },
    ]
    const { server, widgets } = await startTestFixture({ objects, now: () => Date.parse('2030-01-02T03:04:05.6Z') })
    expect(server.requests).toEqual([])
    expect(await widgets.get('a', { namespace: 'shop' })).toMatchObject({
      metadata: { generation: 1, creationTimestamp: '2030-01-02T03:04:05Z' },
      spec: { replicas: 1 },
      status: { phase: 'Ready' },
    })
    expect((await createConfigMapClient(server.cluster).get('c')).data).toEqual({ a: 'b' })
  })

  it('keeps the identity of options.objects, and collects no dependent that precedes its owner', async () => {
    const identity = { uid: 'owner-uid', generation: 4, creationTimestamp: '2020-01-01T00:00:00Z' }
    const createReference = (name: string) => ({
      ownerReferences: [{ apiVersion: 'example.com/v1', kind: 'Widget', name, uid: `${name}-uid` }],
    })
    const objects = [
      buildWidget('dependent', {}, createReference('owner')),
      buildWidget('orphan', {}, createReference('absent')),
      { ...buildWidget('owner', {}, identity), status: { phase: 'Ready' } },
    ]
    const { widgets } = await startTestFixture({ objects, collectGarbage: true })
    expect(getNames((await widgets.list()).items)).toEqual(['dependent', 'owner'])
    expect((await widgets.get('owner')).metadata).toMatchObject(identity)
    expect((await widgets.create(buildWidget('later', {}, identity))).metadata.uid).not.toBe(identity.uid)
  })

  it('starts with a terminating namespace that has objects', async () => {
    const deletionTimestamp = '2020-01-01T00:00:00Z'
    const objects = [
      {
        apiVersion: 'v1',
        kind: 'Namespace',
        metadata: { name: 'shop', deletionTimestamp },
        status: { phase: 'Terminating' },
      },
      buildWidget('held', {}, { namespace: 'shop', deletionTimestamp, finalizers: ['example.com/f'] }),
    ]
    const { widgets } = await startTestFixture({ objects })
    expect((await widgets.get('held', { namespace: 'shop' })).metadata).toMatchObject({ deletionTimestamp })
    await expect(widgets.create(buildWidget('late', {}, { namespace: 'shop' }))).rejects.toThrow('being terminated')
  })

  it('fails for an object that is invalid or not served, and for an invalid CRD', async () => {
    await expect(startTestFixture({ objects: [buildWidget('a', { replicas: -1 })] })).rejects.toMatchObject({
      code: 422,
    })
    await expect(startTestFixture({ objects: [buildWidget('a', { color: 'red' })] })).rejects.toThrow('spec.color')
    await expect(startMemoryServer({ objects: [buildWidget('a')] })).rejects.toThrow(
      'add it to options.crds or options.kinds',
    )
    await expect(startMemoryServer({ crds: createWidgetCrd({ type: 'string' }) })).rejects.toMatchObject({ code: 422 })
  })

  it('serves the versions of a generated kind from one collection', async () => {
    const { server } = await startTestFixture({ kinds: [GadgetKind, DeprecatedGadgetKind] })
    await createClient(GadgetKind, server.cluster).create(buildGadget('g', { size: 1 }))
    const old = await createClient(DeprecatedGadgetKind, server.cluster, { onWarning() {} }).get('g')
    expect(old).toMatchObject({ apiVersion: 'example.com/v1beta1', spec: { size: 1 } })
  })
})

describe('the transports', () => {
  it('serve the same objects, and all close on stop', async () => {
    const { server, widgets } = await startTestFixture()
    const created = await widgets.create(buildWidget('a'))
    const { kubeconfig } = server
    for (const connection of [await connect({ kubeconfig }), createConnection(server.transport)]) {
      expect(await createClient(WidgetKind, connection).get('a')).toEqual(created)
      connection.close()
    }
    const fetchWithToken = (token: string) =>
      fetch(`${server.url}${WIDGETS}/a`, { headers: { authorization: `Bearer ${token}` } })
    expect(await (await fetchWithToken(server.token)).json()).toEqual(created)
    expect((await fetchWithToken('wrong')).status).toBe(401)
    expect(new URL(server.url).hostname).toBe('127.0.0.1')

    await server.stop()
    expect(existsSync(kubeconfig)).toBe(false)
    await expect(widgets.get('a')).rejects.toThrow('was closed')
    const late = createConnection(server.transport, { retries: 0 }).request({ path: WIDGETS })
    await expect(late).rejects.toMatchObject({ name: 'ConnectionError' })
  })

  it('share no object with the caller', async () => {
    const { widgets } = await startTestFixture()
    const sent = buildWidget('a', { tags: ['x'] }) as any
    ;(await widgets.create(sent)).spec.tags.push('y')
    sent.spec.tags.push('z')
    expect((await widgets.get('a')).spec.tags).toEqual(['x'])
  })
})

describe('a CRD', () => {
  const createSchema = (properties: object) =>
    ({ type: 'object', properties: { spec: { type: 'object', properties } } }) as any

  it('can be replaced, which ends its watches and gives old objects the new defaults', async () => {
    const { server, widgets } = await startTestFixture({
      crds: createWidgetCrd(createSchema({ a: { type: 'integer' } })),
    })
    await widgets.create(buildWidget('w', { a: 1 }))
    const watch = await openWatch(server, WIDGETS)
    await server.installCrds(createWidgetCrd(createSchema({ b: { type: 'integer', default: 2 } })))
    expect(await watch.ended).toBe('ended')
    expect((await widgets.get('w')).spec).toEqual({ b: 2 })
    await expect(server.installCrds(createWidgetCrd(createSchema({}), { scope: 'Cluster' }))).rejects.toThrow(
      'spec.scope',
    )
  })

  it('is removed after its objects, and rejects creates while terminating', async () => {
    const { server, widgets } = await startTestFixture({ crds: CRDS })
    await widgets.create(buildWidget('free'))
    await widgets.create(buildWidget('held', {}, { finalizers: ['example.com/f'] }))
    const path = `${CRD_PATH}/widgets.example.com`
    await server.cluster.request({ method: 'DELETE', path })
    expect(getNames((await widgets.list()).items)).toEqual(['held'])
    await expect(widgets.create(buildWidget('late'))).rejects.toThrow('terminating')
    await widgets.removeFinalizer('held', 'example.com/f')
    await expect(server.cluster.request({ path })).rejects.toMatchObject({ reason: 'NotFound' })
    await expect(widgets.list()).rejects.toMatchObject({ reason: 'NotServed' })
  })

  it('is not served while another CRD uses its kind name', async () => {
    const first = createWidgetCrd(createSchema({}))
    const { server } = await startTestFixture({ crds: first })
    const names = { kind: 'Widget', plural: 'others', singular: 'other' }
    const second = { ...first, metadata: { name: 'others.example.com' }, spec: { ...first.spec, names } }
    await expect(server.installCrds(second)).rejects.toThrow('is already in use')
    await server.cluster.request({ method: 'DELETE', path: `${CRD_PATH}/widgets.example.com` })
    expect(await server.cluster.request({ path: '/apis/example.com/v1/others' })).toMatchObject({ items: [] })
  })
})

it('keeps the Events of both groups in one collection', async () => {
  const { server } = await startTestFixture()
  await createNewEventClient(server.cluster).create({
    apiVersion: 'events.k8s.io/v1',
    kind: 'Event',
    metadata: { name: 'e' },
    ...{ type: 'Normal', reason: 'Made', action: 'Make', note: 'done', eventTime: '2030-01-01T00:00:00.000000Z' },
    ...{
      reportingController: 'example.com/c',
      reportingInstance: 'one',
      regarding: { name: 'a', namespace: 'default' },
    },
  })
  const { items } = await createEventClient(server.cluster).list({ fieldSelector: { 'involvedObject.name': 'a' } })
  expect(items).toMatchObject([{ message: 'done', reportingComponent: 'example.com/c' }])
})

describe('an unimplemented feature', () => {
  const json = { 'content-type': 'application/json' }
  it.each([
    ['pods/exec', '/api/v1/namespaces/default/pods/p/exec', {}],
    ['tokenreviews', '/apis/authentication.k8s.io/v1/tokenreviews', { method: 'POST', headers: json, body: '{}' }],
    ['protobuf', WIDGETS, { method: 'POST', headers: { 'content-type': 'application/vnd.kubernetes.protobuf' } }],
    ['responses in YAML', WIDGETS, { headers: { accept: 'application/yaml' } }],
    ['OpenAPI schemas', '/openapi/v2', {}],
  ])('gets a 501 that names it: %s', async (feature, path, init) => {
    const { server } = await startTestFixture()
    const response = await fetch(server.url + path, init)
    expect(response.status).toBe(501)
    expect(((await response.json()) as any).message).toContain(`does not model ${feature}`)
  })

  it('gets a warning if it is only stored', async () => {
    const onWarning = vi.fn()
    const { server } = await startTestFixture({ connection: { onWarning } })
    const path = '/api/v1/namespaces/default/resourcequotas'
    await server.cluster.request({ method: 'POST', path, body: { metadata: { name: 'q' } } })
    expect(onWarning.mock.calls).toEqual([[expect.stringContaining('does not act on it')]])
  })
})
