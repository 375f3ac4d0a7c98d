// Compares the warnings for the objects in warning-cases.yaml with those of a real API server.
import { readFileSync } from 'node:fs'
import { admit, type JsonObject, type Kind } from '@crdkit/runtime'
import { loadAll } from 'js-yaml'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { describeWithServer } from '../support/server.ts'
import { findBuiltInKind } from './kinds.ts'
import { REFERENCE_SERVER_OPTIONS, ReferenceServerClient } from './reference-server.ts'

const CASES = loadAll(readFileSync(new URL('warning-cases.yaml', import.meta.url), 'utf8')) as any[]

describeWithServer('the warnings for a built-in object', REFERENCE_SERVER_OPTIONS, (server) => {
  let referenceServer: ReferenceServerClient
  beforeAll(() => {
    referenceServer = new ReferenceServerClient(server())
  })
  afterAll(() => referenceServer?.close())

  /** Returns false if both sides reject `object`. */
  async function expectSameWarnings(kind: Kind, object: JsonObject, old?: JsonObject): Promise<boolean> {
    const theirs = await referenceServer.sendDryRun(kind, object, old)
    const ours = admit(kind, object, { old })
    expect(ours.ok ? ours.warnings.toSorted() : 'rejected', JSON.stringify(theirs)).toEqual(
      theirs.outcome === 'accepted' ? theirs.warnings.toSorted() : 'rejected',
    )
    return ours.ok
  }

  it.for(CASES)("are the server's for the $kind $metadata.name", async (object, { skip }) => {
    const kind = findBuiltInKind(object.apiVersion, object.kind)!
    skip(!(await expectSameWarnings(kind, object)), 'this version rejects the object')
    await referenceServer.runWithStoredObject(kind, object, async (old) => {
      await expectSameWarnings(kind, old, old)
      const { metadata, spec } = old as any
      const annotations = { ...metadata.annotations, note: 'changed' }
      await expectSameWarnings(kind, { ...old, metadata: { ...metadata, annotations } }, old)
      if (spec?.replicas) await expectSameWarnings(kind, { ...old, spec: { ...spec, replicas: 2 } }, old)
    })
  })
})

it('gives no warning for an object that is rejected', () => {
  const deployment = CASES.find(({ kind }) => kind === 'Deployment')
  const kind = findBuiltInKind('apps/v1', 'Deployment')!
  expect(admit(kind, deployment).warnings).toHaveLength(3)
  expect(admit(kind, { ...deployment, spec: { ...deployment.spec, replicas: -1 } })).toMatchObject({
    ok: false,
    warnings: [],
  })
})

it('gives the warnings of status only to a status update', () => {
  const kind = findBuiltInKind('v1', 'Pod')!
  const old = CASES.find((object) => object.kind === 'Pod')
  const object = { ...old, status: { podIPs: [{ ip: '2001:DB8::1' }] } }
  expect(admit(kind, object, { old, subresource: 'status', kubernetesVersion: '1.34' }).warnings).toEqual([
    'status.podIPs[0].ip: IPv6 address "2001:DB8::1" should be in RFC 5952 canonical format ("2001:db8::1")',
  ])
  expect(admit(kind, object, { stored: true }).warnings).toEqual([])
})
