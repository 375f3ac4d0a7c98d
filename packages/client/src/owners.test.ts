import { expect, it } from 'vitest'
import { isOwnedBy, ownerReference, withOwner } from './owners.ts'

const owner = { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'a', namespace: 'home', uid: '1' } }
const child = { metadata: { name: 'child' } }

it("returns a copy with a controller reference, in the owner's namespace", () => {
  const reference = {
    apiVersion: 'example.com/v1',
    kind: 'Widget',
    name: 'a',
    uid: '1',
    controller: true,
    blockOwnerDeletion: true,
  }
  const owned = withOwner(child, owner)
  expect(owned).toEqual({ metadata: { name: 'child', namespace: 'home', ownerReferences: [reference] } })
  expect([isOwnedBy(owned, owner), isOwnedBy(child, owner)]).toEqual([true, false])
})

it('replaces the reference to a recreated owner, and allows other owners that are not controllers', () => {
  const successor = { ...owner, apiVersion: 'example.com/v2', metadata: { ...owner.metadata, uid: '2' } }
  const other = { ...owner, kind: 'Gadget', metadata: { name: 'a', uid: '3' } }
  const owned = withOwner(withOwner(withOwner(child, owner), successor), other, { controller: false })
  expect([owner, successor, other].map((candidate) => isOwnedBy(owned, candidate))).toEqual([false, true, true])
  expect(() => withOwner(owned, other)).toThrow('already controlled by Widget a')
})

it('rejects an owner that the garbage collector would not find', () => {
  expect(() => withOwner({ metadata: { namespace: 'away' } }, owner)).toThrow('cannot own an object in away')
  expect(() => ownerReference({ ...owner, metadata: { name: 'a', uid: '' } })).toThrow('read from the server')
  expect(() => ownerReference({ metadata: owner.metadata })).toThrow('has no apiVersion or kind')
})
