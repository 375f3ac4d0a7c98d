// Sends random objects of random CRDs to both `admit` and a real API server, and expects the same responses.
// For a long run: CRDKIT_RUNS=2000 CRDKIT_SEED=7 npx vitest run test/differential/schema

import { isDeepStrictEqual } from 'node:util'
import { admit, type JsonObject } from '@crdkit/runtime'
import { kindOf, parseCrd } from '@crdkit/schema'
import type { TestServer } from '@crdkit/testing'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { type CrdDocument, crdArbitrary, objectArbitrary, updateArbitrary } from '../support/arbitraries.ts'
import { describeWithServer } from '../support/server.ts'
import { SERVER_VERSION } from '../support/server-version.ts'
import { type NormalizedResponse, normalizeAdmitResult, ServerOracle, type Write } from './server-oracle.ts'

/** The number of CRDs. Each has a seed of its own, counted up from `SEED`, so one can be run again alone. */
const RUNS = Number(process.env.CRDKIT_RUNS ?? 10)
const SEED = Number(process.env.CRDKIT_SEED ?? 1)

/** A server slows down with every CRD that it has seen. */
const CRDS_PER_SERVER = 100
const MAX_ATTEMPTS = 50
const ERROR_RATES = [0, 0.02, 0.1]

interface Comparison {
  readonly write: Write
  readonly server: NormalizedResponse
  readonly ours: NormalizedResponse
}

function sample<T>(arbitrary: fc.Arbitrary<T>, seed: number, numRuns: number): Promise<T[]> {
  return fc.sample(arbitrary, { seed, numRuns })
}

function isSameResponse(ours: NormalizedResponse, server: NormalizedResponse): boolean {
  // If a rule compares objects with a field that CEL cannot read, the server's random order of fields decides whether
  // it reaches that field or a difference first. It rejects the update either way.
  const dependsOnOrder = /invalid data, |hash of unhashable type/.test(JSON.stringify([ours, server]))
  return dependsOnOrder ? ours.result === server.result : isDeepStrictEqual(ours, server)
}

async function compareAll(oracle: ServerOracle, crd: CrdDocument, seed: number): Promise<Comparison[]> {
  const kind = kindOf(parseCrd(crd, { kubernetesVersion: SERVER_VERSION }), 'v1')
  const compare = async (write: Write): Promise<Comparison> => {
    const subresource = write.operation === 'updateStatus' ? 'status' : undefined
    const result = admit(kind, write.object, { old: write.old, subresource, unknownFields: 'warn' })
    const ours = normalizeAdmitResult(result, write)
    let server = await oracle.sendDryRun(crd, write)
    // The server visits fields in random order, which can change its messages. Ours must be one of its responses.
    for (let attempt = 1; attempt < MAX_ATTEMPTS && !isSameResponse(ours, server); attempt++)
      server = await oracle.sendDryRun(crd, write)
    return { write, server, ours }
  }
  const operations = kind.subresources.status ? (['update', 'updateStatus'] as const) : (['update'] as const)
  const comparisons: Comparison[] = []
  for (const [round, errorRate] of ERROR_RATES.entries()) {
    const roundSeed = seed * ERROR_RATES.length + round
    const objects = await sample(objectArbitrary(crd, errorRate), roundSeed, 6)
    const storable: JsonObject[] = []
    for (const object of objects) {
      const comparison = await compare({ operation: 'create', object })
      comparisons.push(comparison)
      if (comparison.server.result !== 'bad request' && object.kind === kind.kind) storable.push(object)
    }
    for (const [index, object] of storable.slice(0, 2).entries()) {
      // Stored once more as it was read, so that the server has the same old object as `admit`.
      const old = await oracle.store(crd, await oracle.store(crd, object))
      for (const next of await sample(updateArbitrary(crd, old), roundSeed * 2 + index, 3)) {
        for (const operation of operations) comparisons.push(await compare({ operation, object: next, old }))
      }
    }
  }
  return comparisons
}

async function expectAgreement(server: TestServer, seeds: number[]): Promise<void> {
  const crds = (await Promise.all(seeds.map((seed) => sample(crdArbitrary(`s${seed}.example.com`), seed, 1)))).flat()
  await server.installCrds(crds)
  const oracle = new ServerOracle(server)
  const seen: Record<string, number> = {}
  try {
    for (const [index, crd] of crds.entries()) {
      const comparisons = await compareAll(oracle, crd, seeds[index]!)
      for (const { write, server } of comparisons) {
        const outcome = `${write.operation} ${server.result}`
        seen[outcome] = (seen[outcome] ?? 0) + 1
      }
      const difference = comparisons.find(({ server, ours }) => !isSameResponse(ours, server))
      const context = `CRDKIT_SEED=${seeds[index]} ${JSON.stringify({ ...crd.spec.versions[0], ...difference?.write })}`
      expect.soft(difference?.ours, context).toEqual(difference?.server)
    }
  } finally {
    oracle.close()
  }
  if (process.env.CRDKIT_RUNS) console.log(seen)
  // Agreement would prove little if the random objects were all rejected, or all accepted.
  else expect(Object.keys(seen).filter((outcome) => /accepted|invalid/.test(outcome))).toHaveLength(6)
}

for (let first = SEED; first < SEED + RUNS; first += CRDS_PER_SERVER) {
  const seeds = Array.from({ length: Math.min(CRDS_PER_SERVER, SEED + RUNS - first) }, (_, index) => first + index)
  describeWithServer(`random CRDs ${first} to ${seeds.at(-1)}`, {}, (server) => {
    it('admit returns the same responses as the server', () => expectAgreement(server(), seeds), 600_000)
  })
}
