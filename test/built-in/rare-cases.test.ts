// Cases that random mutation rarely produces: several related changes, and large or special values.
import { admit, type JsonObject } from '@crdkit/runtime'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { describeWithServer } from '../support/server.ts'
import { applyChanges, type EdgeCase } from './edge-case.ts'
import { OTHER_CREATES, OTHER_UPDATES } from './rare-other-cases.ts'
import { POD_CREATES, POD_UPDATES } from './rare-pod-cases.ts'
import { REFERENCE_SERVER_OPTIONS, ReferenceServerClient } from './reference-server.ts'
import { seeds } from './seeds.ts'

describeWithServer('rare cases', REFERENCE_SERVER_OPTIONS, (server) => {
  let referenceServer: ReferenceServerClient
  beforeAll(() => {
    referenceServer = new ReferenceServerClient(server())
  })
  afterAll(() => referenceServer?.close())

  const findSeed = (title: string) => seeds.find((seed) => seed.title === title)!

  async function expectAgreement([title, changes, field]: EdgeCase, old?: JsonObject): Promise<void> {
    const { kind, object: seed } = findSeed(title)
    const object = applyChanges(old ?? seed, changes)
    const serverResult = await referenceServer.sendDryRun(kind, object, old)
    const result = admit(kind, object, { old })
    const fields = field ? expect.arrayContaining([field]) : []
    expect({
      server:
        serverResult.outcome === 'accepted' ? [] : serverResult.causes.map((cause) => cause.field ?? cause.message),
      ours: result.ok ? [] : result.issues.map((issue) => issue.field),
    }).toEqual({ server: fields, ours: fields })
  }

  it.for([...POD_CREATES, ...OTHER_CREATES])('create %#: %s', (row) => expectAgreement(row))

  it('reads an int-or-string into 32 bits', async () => {
    const { kind, object: seed } = findSeed('Service/shop')
    const object = applyChanges(seed, { 'spec.ports.0.targetPort': 2 ** 31 })
    expect((await referenceServer.sendDryRun(kind, object)).outcome).toBe('malformed')
    expect(admit(kind, object)).toMatchObject({ issues: [{ message: expect.stringContaining('int32') }] })
  })

  it('validates the name and the finalizers of each kind as the server does', async () => {
    const names = ['a.b', '1a', 'A:b', 'x'.repeat(64)].map((name): EdgeCase[1] => ({ 'metadata.name': name }))
    const disagreements: string[] = []
    for (const { kind, object: seed } of new Map(seeds.map((each) => [each.kind, each])).values()) {
      for (const changes of seed.metadata ? [...names, { 'metadata.finalizers': ['plain'] }] : []) {
        const object = applyChanges(seed, changes)
        const { outcome } = await referenceServer.sendDryRun(kind, object)
        if (admit(kind, object).ok === (outcome === 'accepted')) continue
        disagreements.push(`${kind.apiVersion} ${kind.kind} is ${outcome} with ${JSON.stringify(changes)}`)
      }
    }
    expect(disagreements).toEqual([])
  })

  it.for([...POD_UPDATES, ...OTHER_UPDATES])('update %#: %s', (row) => {
    const { kind, object } = findSeed(row[0])
    return referenceServer.runWithStoredObject(kind, object, (stored) => expectAgreement(row, stored))
  })
})

it("keeps a Secret's values out of every message", () => {
  const { kind, object } = seeds.find(({ title }) => title === 'Secret/frozen')!
  const stringData = { 'bad key': 'hunter2', '.dockercfg': 'hunter2' }
  const results = [
    admit(kind, { ...object, type: 'kubernetes.io/dockercfg', stringData }, { old: object }),
    admit(kind, { ...object, data: { a: 'hunter2' } }),
    admit(kind, { ...object, stringData: { a: 20_240_102 } }),
  ]
  expect(results.map(({ ok }) => ok)).toEqual([false, false, false])
  expect(JSON.stringify(results)).not.toMatch(/hunter2|aHVudGVyMg|20240102/)
})
