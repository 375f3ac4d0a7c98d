import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createClient, createConnection } from '@crdkit/client'
import { kindOf, parseCrd, readDocuments } from '@crdkit/schema'
import { startMemoryServer } from '@crdkit/testing'
import { expect, it, onTestFinished } from 'vitest'
import { createWidgetCrd } from '../support/arbitraries.ts'

const CRD_FILE = join(import.meta.dirname, 'support/ledger-crd.yaml')
const LedgerKind = kindOf(parseCrd(readDocuments(readFileSync(CRD_FILE, 'utf8'))[0]), 'v1')

it('keeps integers beyond 2^53 exact in a CRD file, in seeded objects and through hooks', async () => {
  const reviewedSpecs: unknown[] = []
  const patch = btoa('[{"op":"add","path":"/spec/range/ids/-","value":9007199254740995}]')
  const ledger = {
    apiVersion: 'example.com/v1',
    kind: 'Ledger',
    metadata: { name: 'a' },
    spec: { limit: 2n ** 63n - 1n },
  }
  const server = await startMemoryServer({
    crds: CRD_FILE,
    objects: [ledger],
    hooks: [
      {
        type: 'mutating',
        kind: LedgerKind,
        review({ request }) {
          reviewedSpecs.push(request.object?.spec)
          return { response: { uid: request.uid, allowed: true, patchType: 'JSONPatch', patch } }
        },
      },
    ],
  })
  onTestFinished(() => server.stop())

  const spec = { limit: 2n ** 63n - 1n, seed: 2n ** 53n + 1n, range: { ids: [-(2n ** 63n)] } }
  expect(reviewedSpecs).toEqual([spec])
  const stored = await createClient(LedgerKind, createConnection(server.transport)).get('a')
  expect(stored.spec).toEqual({ ...spec, range: { ids: [-(2n ** 63n), 2n ** 53n + 3n] } })
})

it('installs a CRD whose bound is a number beyond 2^53, and rejects such a default', async () => {
  const server = await startMemoryServer()
  onTestFinished(() => server.stop())
  const createCrd = (spec: object) =>
    createWidgetCrd({ type: 'object', properties: { spec: { type: 'integer', ...spec } } })

  await expect(server.installCrds(createCrd({ minimum: -(2 ** 63), maximum: 2 ** 60 }))).resolves.toBeUndefined()
  await expect(server.installCrds(createCrd({ default: 2 ** 60 }))).rejects.toThrow('pass a bigint')
})
