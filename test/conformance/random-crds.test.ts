import { CrdError, parseCrd } from 'crdkit'
import { expect, it } from 'vitest'
import { describeWithServer } from '../support/server.ts'
import { SERVER_VERSION } from '../support/server-version.ts'
import { formatCrdkitCauses, formatServerCauses } from './crd-causes.ts'
import { generateMutatedCrds } from './mutated-crds.ts'
import { CRDS_PATH, sendRecordedRequest } from './record-server.ts'

const RUNS = Number(process.env.CRDKIT_RUNS ?? 15) * 10
const SEED = Number(process.env.CRDKIT_SEED ?? 1)

/** Returns the causes for which crdkit rejects `crd`; empty if it is accepted. */
function getRejectionCauses(crd: unknown): string[] {
  try {
    parseCrd(crd, { kubernetesVersion: SERVER_VERSION })
    return []
  } catch (error) {
    if (error instanceof CrdError) return formatCrdkitCauses(error.issues)
    throw error
  }
}

/** The server compiles no rule of a schema that has an invalid default. crdkit does, and reports those that fail. */
function isHiddenByDefault(cause: string, expected: string[]): boolean {
  return cause.includes('.x-kubernetes-validations') && expected.some((other) => /\.default\b/.test(other))
}

describeWithServer('random CRDs', {}, (server) => {
  it("are rejected exactly when the server rejects them, and for the server's causes", {
    timeout: 120_000 + RUNS * 100,
  }, async () => {
    const query = { dryRun: 'All', fieldValidation: 'Ignore' }
    let [rejectedCount, exactMatchCount] = [0, 0]
    for (const { crd, edits } of await generateMutatedCrds(RUNS, SEED)) {
      const response = await sendRecordedRequest(server().cluster, {
        method: 'POST',
        path: CRDS_PATH,
        query,
        body: crd,
      })
      const expected = response.accepted ? [] : formatServerCauses(response, crd)
      const actual = getRejectionCauses(crd)
      const report = JSON.stringify({ edits, expected, actual }, null, 2)
      expect.soft(actual.length === 0, report).toBe(response.accepted)
      // crdkit may report fewer errors, because it stops after the first validation stage that finds one.
      const unexpected = actual.filter((cause) => !expected.includes(cause) && !isHiddenByDefault(cause, expected))
      expect.soft(unexpected, report).toEqual([])
      if (response.accepted) continue
      rejectedCount++
      if (actual.join() === expected.join()) exactMatchCount++
    }
    expect(rejectedCount / RUNS).toBeGreaterThan(0.2)
    expect(rejectedCount / RUNS).toBeLessThan(0.8)
    expect(exactMatchCount / rejectedCount).toBeGreaterThan(0.85)
  })
})
