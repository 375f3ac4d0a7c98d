// Runs random sequences of requests, until the server and `admitRequest` differ.
import type { Kind } from '@crdkit/runtime'
import * as fc from 'fast-check'
import { createArbitrary, type RandomSource } from '../support/arbitraries/random.ts'
import { compareRequest, readObject, type Server } from './compare.ts'
import { compareKubectl, type KubectlRequest } from './kubectl.ts'
import { generateRequest, type TestTarget } from './random-requests.ts'

export async function sampleOnce<T>(seed: number, generate: (random: RandomSource) => T): Promise<T> {
  return (await fc.sample(createArbitrary(generate), { seed, numRuns: 1 }))[0]!
}

function generateKubectlRequest(random: RandomSource, target: TestTarget, kind: Kind): KubectlRequest {
  const { versions } = target
  return {
    kind,
    versions,
    body: target.generateObject(random, kind),
    serverSide: random.pickBoolean(0.25),
    force: random.pickBoolean(0.5),
  }
}

/**
 * Returns the server's status codes, and the first difference. `kubectlRate` is the fraction of requests by kubectl.
 */
export async function runSequence(
  server: Server,
  target: TestTarget,
  seed: number,
  { steps = 25, kubectlRate = 0 } = {},
) {
  const codes: number[] = []
  for (let index = 0; index < steps; index++) {
    const requestSeed = seed * 100 + index
    const [kind, byKubectl] = await sampleOnce(-requestSeed, (random) => {
      return [target.versions.at(random.pickBoolean(0.25) ? -1 : 0)!, random.pickBoolean(kubectlRate)] as const
    })
    const old = await readObject(server, kind, target.name)
    const compare = await sampleOnce(requestSeed, (random) => {
      const request = byKubectl
        ? generateKubectlRequest(random, target, kind)
        : generateRequest(random, target, kind, old)
      return () =>
        'serverSide' in request
          ? compareKubectl(server, target.name, old, request)
          : compareRequest(server, target.name, old, request)
    })
    const { code, difference } = await compare()
    codes.push(code)
    if (difference) return { codes, difference: { seed, index, ...difference } }
  }
  return { codes }
}
