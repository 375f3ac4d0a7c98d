import { readFileSync } from 'node:fs'
import { type Client, createClient, createConnection } from '@crdkit/client'
import { createConfigMapClient, createPodClient } from '@crdkit/kubernetes/core/v1'
import { kindOf, parseCrd, readDocuments } from '@crdkit/schema'
import { startMemoryServer } from '@crdkit/testing'
import { afterAll, describe, expect, it } from 'vitest'
import { buildWidget, CRDS, createWidgetClient } from './support/kinds.ts'
import { createScriptedConnection } from './support/scripted-connection.ts'

const server = await startMemoryServer({ crds: CRDS })
afterAll(() => server.stop())

describe('a field manager', () => {
  const connection = createConnection(server.transport)

  it('is required by apply and applyStatus, which send nothing without one', async () => {
    server.requests.length = 0
    const widgets = createWidgetClient(connection, { validate: true })
    await expect(widgets.apply(buildWidget('a'))).rejects.toThrow('apply requires a fieldManager')
    await expect(widgets.apply(buildWidget('a'), { fieldManager: '' })).rejects.toThrow('apply requires a fieldManager')
    await expect(widgets.applyStatus({ ...buildWidget('a'), status: {} })).rejects.toThrow('applyStatus requires')
    expect(server.requests).toEqual([])
  })

  it('comes from the call, the client or the connection, and has a default for other writes', async () => {
    const spec = { colour: 'red' }
    const objects = [
      await createWidgetClient(connection, { fieldManager: 'client' }).apply(buildWidget('b', spec), {
        fieldManager: 'call',
      }),
      await createWidgetClient(connection, { fieldManager: 'client' }).apply(buildWidget('c', spec)),
      await createWidgetClient(createConnection(server.transport, { fieldManager: 'connection' })).apply(
        buildWidget('d', spec),
      ),
      await createWidgetClient(connection).create(buildWidget('e', spec)),
      await createWidgetClient(server.cluster).apply(buildWidget('f', spec)),
    ]
    const managers = objects.map(({ metadata }) => metadata.managedFields?.[0]?.manager)
    expect(managers).toEqual(['call', 'client', 'connection', 'crdkit', 'crdkit'])
  })
})

describe('an update without a resourceVersion', () => {
  const configMaps = createConfigMapClient(server.cluster)
  const createManifest = (name: string, resourceVersion?: string) =>
    ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name, resourceVersion }, data: { a: '1' } }) as const

  it.each([undefined, '', '0'])('is rejected before any request: %j', async (resourceVersion) => {
    server.requests.length = 0
    await expect(configMaps.update(createManifest('a', resourceVersion))).rejects.toThrow('update requires metadata.')
    const status = createWidgetClient(server.cluster).updateStatus(buildWidget('a', {}, { resourceVersion }))
    await expect(status).rejects.toThrow('updateStatus requires metadata.resourceVersion')
    expect(server.requests).toEqual([])
  })

  it('is validated and replaces the object with options.unconditional', async () => {
    await configMaps.create({ ...createManifest('b'), data: { b: '2' } })
    const invalid = { ...createManifest('b'), data: { 'not a key': '1' } }
    await expect(configMaps.update(invalid, { unconditional: true, validate: true })).rejects.toThrow('was not sent')
    expect((await configMaps.update(createManifest('b'), { unconditional: true })).data).toEqual({ a: '1' })
  })
})

describe('validate, when the stored object has fields from a newer server', () => {
  const olderCrd = readFileSync(CRDS, 'utf8')
    .replace(/^ +colour: .*\n/m, '')
    .replace(/^ +(port|phase): .*\n/gm, '')
    .replace('[name, port]', '[name]')
    .replace(/^ +(selectableFields:|- jsonPath: .*)\n/gm, '')
  const OlderKind = kindOf(parseCrd(readDocuments(olderCrd)[0]!), 'v1')
  const widgets: Client = createClient(OlderKind, server.cluster, { validate: true })
  const ports = [{ name: 'http', port: 80 }]
  const morePorts = [{ name: 'https', port: 443 }, ...ports]

  async function createNewerWidget(): Promise<any> {
    const spec = { colour: 'red', ports, zones: { a: { ports } } }
    const { metadata } = await createWidgetClient(server.cluster).create(
      buildWidget('', spec, { generateName: 'newer-' }),
    )
    return createWidgetClient(server.cluster).patchStatus(metadata.name, { status: { phase: 'Ready' } })
  }

  const WRITES: Record<string, (stored: any, spec: object) => Promise<unknown>> = {
    update: (stored, spec) => widgets.update({ ...stored, spec }),
    mutate: (stored, spec) => widgets.mutate(stored, (current) => ({ ...current, spec })),
    'merge patch': (stored, spec) => widgets.patch(stored, { spec }),
    'JSON patch': (stored, value) =>
      widgets.patch(stored, [
        { op: 'test', path: '/spec/colour', value: 'red' },
        { op: 'replace', path: '/spec', value },
      ]),
    apply: (stored, spec) => widgets.apply({ ...stored, spec }, { force: true }),
  }

  it.each(Object.entries(WRITES))('%s keeps them, and still rejects errors of the caller', async (_, write) => {
    const stored = await createNewerWidget()
    await expect(write(stored, { ...stored.spec, replicas: -1 })).rejects.toThrow(
      'was not sent: spec.replicas: Invalid',
    )
    await expect(write(stored, { ...stored.spec, color: 'red' })).rejects.toThrow(/was not sent: [^;]*color[^;]*$/)
    const spec = { ...stored.spec, replicas: 2, ports: morePorts, zones: { a: { ports }, b: { ports } } }
    expect(await write(stored, spec)).toMatchObject({ spec, status: { phase: 'Ready' } })
  })

  it('mutateStatus keeps them', async () => {
    const change = (current: any) => ({ ...current, status: { ...current.status, replicas: 1 } })
    expect((await widgets.mutateStatus(await createNewerWidget(), change)).status).toEqual({
      phase: 'Ready',
      replicas: 1,
    })
  })

  it.each([
    ['member of a union', { env: [{ name: 'A', valueFrom: { newerRef: { key: 'a' } } }] }],
    ['enum value', { imagePullPolicy: 'Newer' }],
  ])('a built-in kind may have a newer %s', async (_, fields) => {
    const metadata = { name: 'a', namespace: 'default', uid: '1', resourceVersion: '1' }
    const spec = { containers: [{ name: 'app', image: 'app:1', ...fields }] }
    const { connection, requests } = createScriptedConnection([
      { json: { apiVersion: 'v1', kind: 'Pod', metadata, spec } },
    ])
    const setLabel = (value: string) =>
      createPodClient(connection, { validate: true }).mutate('a', (pod) => ({
        ...pod,
        metadata: { ...metadata, labels: { value } },
      }))
    await expect(setLabel('not valid')).rejects.toThrow(/was not sent: metadata.labels/)
    await setLabel('valid')
    expect(requests.map(({ method }) => method)).toEqual(['GET', 'GET', 'PUT'])
  })
})
