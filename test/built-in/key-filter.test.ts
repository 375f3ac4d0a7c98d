// Compares validation with and without the key filter, on mutated objects.
import { admit } from '@crdkit/runtime'
import * as fc from 'fast-check'
import { expect, it, vi } from 'vitest'
import { createArbitrary } from '../support/arbitraries/random.ts'
import { generateMutant } from './mutate.ts'
import { seeds } from './seeds.ts'

const filter = vi.hoisted(() => ({ isEnabled: true, skipCount: 0 }))

vi.mock('../../packages/runtime/src/built-in/checks/key-filter.ts', async (importOriginal) => {
  const original: any = await importOriginal()
  function matchesKeyFilter(...args: unknown[]) {
    const isMatch = !filter.isEnabled || original.matchesKeyFilter(...args)
    if (!isMatch) filter.skipCount++
    return isMatch
  }
  return { ...original, matchesKeyFilter }
})

it('gives the same result as running every check', async () => {
  const writes = createArbitrary((random) => {
    const seed = random.pick(seeds)
    const { object } = generateMutant(random, seed, seed.original)
    return { kind: seed.kind, object, old: random.pickBoolean(0.3) ? seed.object : undefined }
  })
  const options = { seed: Number(process.env.CRDKIT_SEED ?? 1), numRuns: Number(process.env.CRDKIT_RUNS ?? 600) }
  for (const { kind, object, old } of await fc.sample(writes, options)) {
    const [filtered, unfiltered] = [true, false].map((isEnabled) => {
      filter.isEnabled = isEnabled
      return admit(kind, object, { old })
    })
    expect(filtered).toEqual(unfiltered)
  }
  expect(filter.skipCount).toBeGreaterThan(options.numRuns)
})
