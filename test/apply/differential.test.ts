// Random sequences of creates, updates, patches and applies by three managers, on a real server and on `admitRequest`.
// For a long run: CRDKIT_RUNS=300 CRDKIT_SEED=7 npx vitest run test/apply/differential
import { existsSync } from 'node:fs'
import { beforeAll, describe, expect, it } from 'vitest'
import { describeWithServer } from '../support/server.ts'
import { createBuiltInTarget } from './built-in-targets.ts'
import { createCustomTarget, generateCrd } from './custom-targets.ts'
import { KUBECTL } from './kubectl.ts'
import type { TestTarget } from './random-requests.ts'
import { runSequence, sampleOnce } from './sequences.ts'

/** The number of CRDs. Each has its own seed, counted up from `SEED`, so one can be rerun alone. */
const RUNS = Number(process.env.CRDKIT_RUNS ?? 9)
const SEED = Number(process.env.CRDKIT_SEED ?? 1)

const seeds = Array.from({ length: RUNS }, (_, index) => SEED + index)
const crds = new Map(
  await Array.fromAsync(
    seeds,
    async (seed) => [seed, await sampleOnce(seed, (random) => generateCrd(random, `s${seed}.example.com`))] as const,
  ),
)

describeWithServer('random sequences of writes', {}, (server) => {
  const codes = new Set<number>()
  beforeAll(() => server().installCrds([...crds.values()]), 0)

  async function expectSameResults(target: TestTarget, seed: number, options = {}) {
    const result = await runSequence(server(), target, seed, options)
    for (const code of result.codes) codes.add(code)
    const { ours, theirs, ...context } = result.difference ?? {}
    expect(ours, JSON.stringify(context)).toEqual(theirs)
    expect(result.difference).toBeUndefined()
  }

  it.each(seeds)('give the same results on a built-in kind, seed %i', (seed) =>
    expectSameResults(createBuiltInTarget(seed, `b${seed}`), seed),
  )

  it.each(seeds)('give the same results on a random CRD, seed %i', async (seed) => {
    await Promise.all(
      [0, 1].map((n) => expectSameResults(createCustomTarget(crds.get(seed)!, `c${n}`), seed * 100 + n)),
    )
  })

  describe.skipIf(!existsSync(KUBECTL))('with kubectl apply among them', () => {
    it.each(seeds.filter((_, index) => index % 8 === 0))('give the same results, seed %i', async (seed) => {
      const targets = [createBuiltInTarget(seed + 1, `k${seed}`), createCustomTarget(crds.get(seed)!, 'k')]
      await Promise.all(targets.map((target) => expectSameResults(target, seed, { steps: 10, kubectlRate: 0.7 })))
    })
  })

  it.skipIf(RUNS < 18)('cover every status code', () => {
    expect([...codes]).toEqual(expect.arrayContaining([200, 201, 409, 422, 500]))
  })
})
