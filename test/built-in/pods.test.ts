// Cases that the differential tests do not cover: admission plugins, other feature gates and malformed input.
import { admit, applyDefaults } from '@crdkit/runtime'
import { expect, it } from 'vitest'
import { describeWithServer } from '../support/server.ts'
import { findBuiltInKind } from './kinds.ts'
import { ReferenceServerClient } from './reference-server.ts'

const Pod = findBuiltInKind('v1', 'Pod')!

function createPod(spec: object): any {
  const containers = [{ name: 'web', image: 'web:1' }]
  return { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'web' }, spec: { containers, ...spec } }
}

describeWithServer('a Pod on a server with the default admission plugins', {}, (server) => {
  it('can be updated from a manifest that lacks what they added', async () => {
    const referenceServer = new ReferenceServerClient(server())
    const manifest = createPod({})
    await referenceServer.runWithStoredObject(Pod, manifest, async (old: any) => {
      expect(old.spec).toMatchObject({ priority: 0, tolerations: [{}, {}] })
      const serverResult: any = await referenceServer.sendDryRun(Pod, manifest, old)
      expect(admit(Pod, manifest, { old })).toMatchObject({ ok: true, value: { spec: serverResult.object.spec } })
    })
    referenceServer.close()
  })
})

it('accepts a projected token without a serviceAccountName, which an admission plugin supplies', () => {
  const volumes = [{ name: 'token', projected: { sources: [{ serviceAccountToken: { path: 'token' } }] } }]
  expect(admit(Pod, createPod({ volumes })).ok).toBe(true)
})

it('keeps the fields of a gate that the stored Pod shows to be on', () => {
  const gated = { hostnameOverride: 'till', volumes: [{ name: 'model', image: { reference: 'model:1' } }] }
  const pod = createPod(gated)
  const stored = { ...pod, metadata: { name: 'web', uid: '1' } }
  expect(admit(Pod, pod, { old: stored })).toMatchObject({ ok: true, value: { spec: gated } })
  expect(JSON.stringify(admit(Pod, pod))).not.toMatch(/till|model/)
})

it('does not treat an old manifest as evidence that a gate is on', () => {
  const createPodWithStopSignal = (stopSignal: string) =>
    createPod({
      containers: [{ name: 'web', image: 'web:1', lifecycle: { stopSignal } }],
      hostnameOverride: stopSignal,
    })
  expect(admit(Pod, createPodWithStopSignal('SIGHUP'), { old: createPodWithStopSignal('SIGINT') }).ok).toBe(true)
  expect(admit(Pod, createPod({}), { old: createPodWithStopSignal('SIGINT') }).ok).toBe(true)
})

it.for([{ containers: 'web' }, { containers: [{ resources: 1, ports: 2 }], hostNetwork: true }, { resources: 'all' }])(
  'applies defaults around the malformed values in %j',
  (spec) => {
    expect(applyDefaults(Pod, createPod(spec))).toMatchObject({ spec: { ...spec, restartPolicy: 'Always' } })
  },
)

it('stops matching mounts to volumes at the cost limit, and warns', () => {
  const volumes = Array.from({ length: 3000 }, (_, index) => ({ name: `v${index}` }))
  const volumeMounts = volumes.map(({ name }) => ({ name, mountPath: `/${name}` }))
  const result = admit(Pod, createPod({ volumes, containers: [{ name: 'web', image: 'web', volumeMounts }] }))
  expect(result).toMatchObject({ ok: true, warnings: [expect.stringContaining('too many items')] })
})
