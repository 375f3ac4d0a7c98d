// Sends random sequences of requests on random CRDs to a real and an in-memory API server, and expects the same
// statuses, objects, managedFields, warnings and watch events.
// For a long run: CRDKIT_RUNS=2000 CRDKIT_SEED=1 npx vitest run test/memory-server/differential
import { beforeAll, expect, it } from 'vitest'
import { describeWithServer } from '../support/server.ts'
import { compareSequence, type SequenceResult } from './support/comparison.ts'
import { generateRandomCrd } from './support/random-requests.ts'

/** The number of sequences. Each CRD has a seed of its own, counted up from `SEED`, so one can be run again alone. */
const SEQUENCE_COUNT = Number(process.env.CRDKIT_RUNS ?? 20)
const SEED = Number(process.env.CRDKIT_SEED ?? 1)

const SEQUENCES_PER_CRD = 10

/** A server slows down with every CRD that it has seen. */
const CRDS_PER_SERVER = 50

const counts: Record<string, number> = {}

const lastSeed = SEED + Math.ceil(SEQUENCE_COUNT / SEQUENCES_PER_CRD) - 1
for (let firstSeed = SEED; firstSeed <= lastSeed; firstSeed += CRDS_PER_SERVER) {
  const seeds = Array.from(
    { length: Math.min(CRDS_PER_SERVER, lastSeed + 1 - firstSeed) },
    (_, index) => firstSeed + index,
  )
  const crds = new Map<number, any>()
  for (const seed of seeds) crds.set(seed, await generateRandomCrd(`s${seed}.example.com`, seed))
  describeWithServer(`random CRDs ${firstSeed} to ${seeds.at(-1)}`, {}, (server) => {
    beforeAll(() => server().installCrds([...crds.values()]), 0)

    it.concurrent.for(seeds)('both servers agree, seed %i', { timeout: 900_000 }, async (seed, { expect }) => {
      const crd = crds.get(seed)
      for (let sequence = 0; sequence < SEQUENCES_PER_CRD; sequence++) {
        let outcome: SequenceResult | undefined
        while (!outcome) outcome = await compareSequence(server(), crd, seed * SEQUENCES_PER_CRD + sequence)
        const { real, memory, ...context } = outcome.difference ?? {}
        expect(memory, `CRDKIT_SEED=${seed} ${JSON.stringify({ ...context, crd })}`).toStrictEqual(real)
        for (const label of outcome.labels) counts[label] = (counts[label] ?? 0) + 1
      }
    })

    // Agreement would prove little if the random requests were all rejected, or all accepted.
    it.runIf(seeds.length >= 4)('the sequences cover successes, errors and watch events', () => {
      if (process.env.CRDKIT_RUNS) console.log(JSON.stringify(counts, Object.keys(counts).sort()))
      const expectedOutcomes = [
        'apply-patch+yaml 200',
        'apply-patch+yaml 409',
        'PUT 200',
        'PUT 422',
        'MODIFIED',
        'DELETED',
      ]
      expect(Object.keys(counts)).toEqual(expect.arrayContaining(expectedOutcomes))
    })
  })
}
