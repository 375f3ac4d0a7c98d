import type { Client } from '@crdkit/client'
import { expect, it } from 'vitest'
import { describeWithServer } from '../support/server.ts'
import { buildWidget, CRDS, createTestNamespace, createWidgetClient } from './support/kinds.ts'
import { createScriptedConnection } from './support/scripted-connection.ts'

const STORED = { ...buildWidget('a'), metadata: { name: 'a', uid: '1', resourceVersion: '1' } }

const WRITES: Record<string, (widgets: Client, bytes: any) => Promise<unknown>> = {
  create: (widgets, bytes) => widgets.create(buildWidget('a', { bytes })),
  update: (widgets, bytes) => widgets.update({ ...STORED, spec: { bytes } }),
  mutate: (widgets, bytes) => widgets.mutate('a', (current) => ({ ...current, spec: { bytes } })),
  'merge patch': (widgets, bytes) => widgets.patch('a', { spec: { bytes } }),
  'JSON patch': (widgets, bytes) => widgets.patch('a', [{ op: 'add', path: '/spec', value: { bytes } }]),
  strategicPatch: (widgets, bytes) => widgets.strategicPatch('a', { spec: { bytes } }),
  apply: (widgets, bytes) => widgets.apply(buildWidget('a', { bytes })),
  updateStatus: (widgets, replicas) => widgets.updateStatus({ ...STORED, status: { replicas } }),
  patchStatus: (widgets, replicas) => widgets.patchStatus('a', { status: { replicas } }),
  applyStatus: (widgets, replicas) => widgets.applyStatus({ ...buildWidget('a'), status: { replicas } }),
  setScale: (widgets, replicas) => widgets.setScale('a', replicas),
  deleteCollection: (widgets, id) => widgets.deleteCollection({ fieldSelector: { 'spec.id': id } }),
  delete: (widgets, gracePeriodSeconds) => widgets.delete('a', { gracePeriodSeconds }),
}

it.each(Object.entries(WRITES))('%s sends no number that may be rounded', async (_, write) => {
  const { connection, requests } = createScriptedConnection([{ json: STORED }], { fieldManager: 'test' })
  for (const value of [2 ** 53, -(2 ** 53), 2 ** 63, { toJSON: () => 2 ** 60 }]) {
    await expect(write(createWidgetClient(connection), value)).rejects.toThrow('is beyond 2^53')
  }
  await expect(write(createWidgetClient(connection), 2n ** 63n)).rejects.toThrow('is outside the int64 range')
  expect(requests.filter(({ method }) => method !== 'GET')).toEqual([])
  for (const value of [2 ** 53 - 1, 1e300, -(2n ** 63n)]) await write(createWidgetClient(connection), value)
})

it('a raw request names the field path of a number that may be rounded', async () => {
  const request = createScriptedConnection([]).connection.request({
    method: 'POST',
    path: '/',
    body: { items: [{ id: 2 ** 60 }] },
  })
  await expect(request).rejects.toThrow('items.0.id is beyond 2^53')
})

describeWithServer('an int64 beyond 2^53', { crds: CRDS }, (server) => {
  it.each([false, true])('is exact in every write, read and event (validate: %s)', async (validate) => {
    const namespace = await createTestNamespace(server().cluster)
    const widgets = createWidgetClient(server().cluster, { namespace, fieldManager: 'test', validate })
    const [max, min, odd] = [2n ** 63n - 1n, -(2n ** 63n), 2n ** 53n + 1n] as any[]
    const since = await widgets.list()

    const created = await widgets.create(buildWidget('a', { bytes: max }))
    await widgets.update({ ...created, spec: { bytes: max, colour: 'red' } })
    await widgets.patch('a', { spec: { bytes: min } })
    await widgets.mutate('a', (current) => ({ ...current, spec: { ...(current.spec as object), colour: 'blue' } }))
    await widgets.patch('a', [{ op: 'replace', path: '/spec/bytes', value: odd }])
    await widgets.apply(buildWidget('a', { bytes: odd + 2n }), { force: true })

    const expected = [max, max, min, min, odd, odd + 2n]
    const observed = []
    for await (const { object } of widgets.watch({ since })) {
      if (observed.push((object.spec as any).bytes) === expected.length) break
    }
    expect(observed).toEqual(expected)
    expect((await widgets.list()).items).toMatchObject([{ spec: { bytes: odd + 2n } }])
  })

  it('is shown in the timeout error of waitFor', async () => {
    const text =
      '{"metadata":{"resourceVersion":"1"},"items":[{"metadata":{"name":"a","resourceVersion":"1"},"status":{"id":9007199254740993}}]}'
    const widgets = createWidgetClient(createScriptedConnection([{ text }, { hang: true }]).connection)
    await expect(widgets.waitFor('a', () => false, { timeoutMs: 50 })).rejects.toThrow('{"id":9007199254740993}')
  })
})
