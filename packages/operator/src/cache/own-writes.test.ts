import { expect, it, vi } from 'vitest'
import { OwnWrites } from './own-writes.ts'

const createObject = (resourceVersion: string, uid = 'u'): any => ({ metadata: { name: 'a', uid, resourceVersion } })

function createFixture() {
  const watch: { object?: any } = {}
  const onMissedDelete = vi.fn()
  const writes = new OwnWrites({ getInformerObject: () => watch.object, onMissedDelete, hasSelector: false })
  writes.advanceTo('9')
  return { watch, onMissedDelete, writes, getVisibleVersion: () => writes.get('/a')?.object.metadata.resourceVersion }
}

it('returns the newest response until the watch reaches its resourceVersion, compared as a number', () => {
  const { writes, watch, getVisibleVersion, onMissedDelete } = createFixture()
  for (const version of ['100', '10']) writes.recordWrite(createObject(version), false)
  writes.advanceTo('99')
  expect(getVisibleVersion()).toBe('100')
  watch.object = createObject('100')
  writes.advanceTo('100')
  expect([getVisibleVersion(), onMissedDelete.mock.calls]).toEqual([undefined, []])
})

it.each(['before', 'after'])('does not restore an object that a relist omitted %s the response', (when) => {
  const { writes, getVisibleVersion, onMissedDelete } = createFixture()
  if (when === 'before') writes.advanceTo('20')
  writes.recordWrite(createObject('10'), false)
  writes.advanceTo('20')
  expect([getVisibleVersion(), onMissedDelete.mock.calls]).toEqual([undefined, [[createObject('10')]]])
})

it('hides a deleted object until the watch removes it, and returns its replacement', () => {
  const { writes, watch } = createFixture()
  watch.object = createObject('5')
  writes.recordWrite(createObject('5'), true)
  writes.advanceTo('12')
  expect(writes.get('/a')?.isRemoved).toBe(true)
  writes.recordWrite(createObject('14', 'next'), false)
  const write = writes.get('/a')
  expect([write?.isRemoved, write?.object]).toEqual([false, createObject('14', 'next')])
})

it('discards its writes after an etcd restore', () => {
  const { writes, getVisibleVersion } = createFixture()
  writes.recordWrite(createObject('10'), false)
  writes.advanceTo('3')
  expect(getVisibleVersion()).toBeUndefined()
})
