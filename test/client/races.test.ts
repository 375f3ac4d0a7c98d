import { readFileSync } from 'node:fs'
import { type Client, ConnectionError, createClient, isConditionTrue, type Stored, TimeoutError } from '@crdkit/client'
import type { Kind } from '@crdkit/runtime'
import { kindOf, parseCrd, readDocuments } from '@crdkit/schema'
import { describe, expect } from 'vitest'
import { describeWithBothServers } from '../support/server.ts'
import { createItWithFixture } from './support/fixture.ts'
import { buildWidget, CRDS, createWidgetClient } from './support/kinds.ts'

describeWithBothServers('calls under faults and concurrent writes', { crds: CRDS }, (server) => {
  const it = createItWithFixture(server)

  describe('faults', () => {
    it('do not stop a read', async ({ widgets, other, proxy }) => {
      const stored = await other.create(buildWidget('a'))
      proxy.injectFaults(['disconnect', { code: 500 }, { code: 429, body: 'Too many requests' }])
      expect(await widgets.get('a')).toEqual(stored)
    })

    it('never duplicate a create', async ({ widgets, other, proxy }) => {
      const object = { ...buildWidget(''), metadata: { generateName: 'w-' } }
      proxy.injectFaults(['drop-response', { code: 504, headers: { 'retry-after': '0' } }, 'stall'])
      await expect(widgets.create(object)).rejects.toBeInstanceOf(ConnectionError)
      await expect(widgets.create(object)).rejects.toMatchObject({ code: 504 })
      await expect(widgets.create(object, { timeoutMs: 300 })).rejects.toBeInstanceOf(TimeoutError)
      expect(proxy.requests.length).toBeLessThanOrEqual(3)
      expect((await other.list()).items).toHaveLength(1)
    })

    it('never duplicate a mutation', async ({ widgets, other, proxy }) => {
      await other.create(buildWidget('a'))
      proxy.injectFaults(['drop-response'], ({ method }) => method === 'PUT')
      await expect(widgets.mutate('a', incrementReplicas)).rejects.toBeInstanceOf(ConnectionError)
      expect((await other.get('a')).spec).toEqual({ replicas: 2 })
    })
  })

  describe('read-modify-write', () => {
    it('loses none of 20 concurrent mutations', async ({ widgets }) => {
      await widgets.create(buildWidget('a', { replicas: 0 }))
      await Promise.all(Array.from({ length: 20 }, () => widgets.mutate('a', incrementReplicas)))
      expect((await widgets.get('a')).spec).toEqual({ replicas: 20 })
    })

    it('stays conditional when the change omits the resourceVersion, and fails after maxAttempts', async ({
      widgets,
      other,
    }) => {
      await widgets.create(buildWidget('a'))
      let callCount = 0
      const changeWithConflict = async () => {
        await other.patch('a', { spec: { replicas: 10 + ++callCount } })
        return buildWidget('a', { colour: 'red' })
      }
      await expect(widgets.mutate('a', changeWithConflict, { maxAttempts: 3 })).rejects.toMatchObject({
        reason: 'Conflict',
      })
      expect(callCount).toBe(3)
    })

    it('writes nothing for undefined, and nothing to another object', async ({ widgets, other, proxy }) => {
      const stored = await other.create(buildWidget('a'))
      expect(await widgets.mutate('a', () => undefined)).toEqual(stored)
      await expect(widgets.mutate('a', () => buildWidget('b'))).rejects.toThrow('may not change metadata.name')
      expect(proxy.requests.map(({ method }) => method)).toEqual(['GET', 'GET'])
    })

    it('adds and removes finalizers concurrently', async ({ widgets }) => {
      await widgets.create(buildWidget('a'))
      const finalizers = ['a', 'b', 'c', 'd'].map((name) => `example.com/${name}`)
      await Promise.all([...finalizers, ...finalizers].map((finalizer) => widgets.addFinalizer('a', finalizer)))
      expect((await widgets.delete('a'))?.metadata.finalizers?.sort()).toEqual(finalizers)
      await expect(widgets.addFinalizer('a', 'example.com/late')).rejects.toMatchObject({ code: 422 })

      const [last, ...rest] = finalizers
      await Promise.all(rest.map((finalizer) => widgets.removeFinalizer('a', finalizer)))
      expect((await widgets.removeFinalizer('a', 'example.com/absent'))?.metadata.finalizers).toEqual([last])
      expect(await widgets.removeFinalizer('a', last!)).toBeUndefined()
      expect(await widgets.find('a')).toBeUndefined()
      expect(await widgets.removeFinalizer('a', last!)).toBeUndefined()
    })

    it('sets conditions concurrently, and writes only when they change', async ({ widgets, proxy }) => {
      await widgets.create(buildWidget('a'))
      await Promise.all(
        ['A', 'B', 'C'].map((type) => widgets.setCondition('a', { type, status: 'True', reason: 'Why' })),
      )
      proxy.requests.length = 0
      const { status } = await widgets.setCondition('a', { reason: 'Why', status: 'True', type: 'B' })
      expect((status as any).conditions.map(({ type }: any) => type).sort()).toEqual(['A', 'B', 'C'])
      expect(proxy.requests.map(({ method }) => method)).toEqual(['GET'])
    })

    it('records in a condition the generation of the copy that was read', async ({ widgets }) => {
      const read = await widgets.create(buildWidget('a'))
      const current = await widgets.patch('a', { spec: { replicas: 2 } })
      const ready = { type: 'Ready', status: 'True' }
      const outdated: any = await widgets.setCondition(read, ready)
      expect(outdated.status.conditions).toMatchObject([{ observedGeneration: 1 }])
      expect(isConditionTrue(outdated, 'Ready')).toBe(false)
      expect(isConditionTrue((await widgets.setCondition(current, ready)) as any, 'Ready')).toBe(true)
    })

    it('omits observedGeneration from conditions that lack the field', async ({ server, namespace }) => {
      const text = readFileSync(CRDS, 'utf8').replace(/^ +observedGeneration:.*\n/m, '')
      const older = createClient(kindOf(parseCrd(readDocuments(text)[0]), 'v1'), server.cluster, { namespace })
      const { status }: any = await older.setCondition(await older.create(buildWidget('a')), {
        type: 'A',
        status: 'True',
      })
      expect(Object.keys(status.conditions[0]).sort()).toEqual(['lastTransitionTime', 'status', 'type'])
    })
  })

  describe('a write whose target is the object that was read', () => {
    const status = { phase: 'Ready' }
    const finalizers = ['example.com/held']
    const WRITES: Record<string, (widgets: Client, read: Stored<Kind>) => Promise<unknown>> = {
      'merge patch': (widgets, read) => widgets.patch(read, { spec: { colour: 'red' } }),
      'JSON patch': (widgets, read) => widgets.patch(read, [{ op: 'add', path: '/spec/colour', value: 'red' }]),
      mutate: (widgets, read) => widgets.mutate(read, incrementReplicas),
      delete: (widgets, read) => widgets.delete(read),
      addFinalizer: (widgets, read) => widgets.addFinalizer(read, 'example.com/more'),
      removeFinalizer: (widgets, read) => widgets.removeFinalizer(read, finalizers[0]!),
      setScale: (widgets, read) => widgets.setScale(read, 7),
      setCondition: (widgets, read) => widgets.setCondition(read, { type: 'Ready', status: 'True' }),
      mutateStatus: (widgets, read) => widgets.mutateStatus(read, (current) => ({ ...current, status })),
      'merge patch of the status': (widgets, read) => widgets.patchStatus(read, { status }),
      'JSON patch of the status': (widgets, read) =>
        widgets.patchStatus(read, [{ op: 'add', path: '/status', value: status }]),
      'patchStatus with only its uid': (widgets, { metadata: { name, namespace, uid } }) =>
        widgets.patchStatus(name, { metadata: { uid }, status }, { namespace }),
      'applyStatus with only its uid': (widgets, { apiVersion, kind, metadata: { name, namespace, uid } }) =>
        widgets.applyStatus({ apiVersion, kind, metadata: { name, namespace, uid }, status }),
      'apply with only its uid': (widgets, { metadata: { name, namespace, uid } }) =>
        widgets.apply(buildWidget(name, { colour: 'red' }, { namespace, uid })),
    }

    for (const [name, write] of Object.entries(WRITES)) {
      it(`${name}: succeeds after it has changed, and never modifies a recreated one`, async ({ other, server }) => {
        // This client has a different default namespace, so the object's must be used.
        const widgets = createWidgetClient(server.cluster)
        const read = await other.create(buildWidget('a', {}, { finalizers }))
        const changed = await other.patch('a', { spec: { tags: ['x'] } })
        await write(widgets, read)
        expect((await other.get('a')).metadata.resourceVersion).not.toBe(changed.metadata.resourceVersion)

        await other.patch('a', { metadata: { finalizers: null } })
        await other.delete('a', { ignoreNotFound: true })
        const getWriteResult = () => write(widgets, read).catch((error) => error.reason)
        const expectedResult = name === 'removeFinalizer' ? undefined : 'NotFound'
        expect(await getWriteResult()).toBe(expectedResult)
        const later = await other.create(buildWidget('a', {}, { finalizers }))
        expect(await getWriteResult()).toBe(expectedResult)
        expect(await other.get('a')).toEqual(later)
      })
    }

    it('does not modify an object that is recreated between the read and the write', async ({
      widgets,
      other,
      proxy,
    }) => {
      const read = await other.create(buildWidget('a'))
      await other.patch('a', { spec: { replicas: 2 } })
      let patchCount = 0
      proxy.fault = async ({ method }) => {
        if (method === 'PATCH' && ++patchCount === 2) await other.delete('a').then(() => other.create(buildWidget('a')))
        return undefined
      }
      await expect(widgets.patchStatus(read, { status })).rejects.toMatchObject({ reason: 'NotFound' })
      expect((await other.get('a')).status).toBeUndefined()
    })

    it('sends one request if the copy is current, and passes other errors through', async (fixture) => {
      const { widgets, other, proxy } = fixture
      const read = await other.create(buildWidget('a'))
      await widgets.patchStatus(read, { status })
      expect(proxy.requests).toHaveLength(1)
      const metadata = { resourceVersion: read.metadata.resourceVersion }
      await expect(widgets.patchStatus(read, { metadata, status })).rejects.toMatchObject({ reason: 'Conflict' })
      await expect(widgets.patch(read, { spec: { replicas: -1 } })).rejects.toMatchObject({ reason: 'Invalid' })
      await expect(widgets.delete(buildWidget('a') as any)).rejects.toThrow('has no uid')
    })
  })
})

function incrementReplicas(current: any) {
  current.spec.replicas++
  return current
}
