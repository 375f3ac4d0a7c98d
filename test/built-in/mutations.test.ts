// Sends mutated built-in objects to `admit` and to a real API server. False negatives are tolerated, false positives
// not.
// For a long run: CRDKIT_RUNS=500 CRDKIT_SEED=7 CRDKIT_KINDS=Pod,Job npx vitest run test/built-in/mutations
// It compares with the version of the server in KUBEBUILDER_ASSETS. CRDKIT_FEATURE_GATES sets gates on both sides.
import { admit, type JsonObject } from '@crdkit/runtime'
import * as fc from 'fast-check'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { createArbitrary } from '../support/arbitraries/random.ts'
import { describeWithServer } from '../support/server.ts'
import { ComparisonReport } from './comparison-report.ts'
import { listBuiltInKinds } from './kinds.ts'
import { generateMutant, type Mutant } from './mutate.ts'
import { REFERENCE_SERVER_OPTIONS, ReferenceServerClient } from './reference-server.ts'
import { type Seed, seeds } from './seeds.ts'

/** The number of creates, and of updates, that are made from each seed. */
const RUNS = Number(process.env.CRDKIT_RUNS ?? 10)
const SEED = Number(process.env.CRDKIT_SEED ?? 1)
const KINDS = process.env.CRDKIT_KINDS?.split(',')

const MIN_EQUAL_WARNINGS_RATE = 0.98
const MIN_DETECTION_RATE = 0.97

/**
 * Only a scheduler writes a Binding, a kubelet a PodCertificateRequest, and nobody a ComponentStatus. A
 * ClusterTrustBundle needs a real certificate. CRDs have their own tests.
 */
const WITHOUT_SEED = [
  'Binding',
  'ClusterTrustBundle',
  'PodCertificateRequest',
  'ComponentStatus',
  'CustomResourceDefinition',
]

const isChosen = ({ kind }: { kind: string }): boolean => KINDS?.includes(kind) ?? true
const chosenSeeds = seeds.filter(({ kind }) => isChosen(kind))

/** Returns the mutants of `seed`. Each seed has its own random sequence, independent of the other seeds. */
async function generateMutants(seed: Seed, bases: JsonObject[]): Promise<Mutant[]> {
  const randomSeed = [...seed.title].reduce(
    (hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0,
    SEED + bases.length,
  )
  const mutants = createArbitrary((random) => generateMutant(random, seed, random.pick(bases)))
  return [
    { object: seed.object, changes: ['unchanged'] },
    { object: seed.original, changes: ['with the fields of all versions'] },
    ...(await fc.sample(mutants, { seed: randomSeed, numRuns: RUNS })),
  ]
}

it('has a seed of every kind that people write', () => {
  const missing = listBuiltInKinds()
    .filter((kind) => isChosen(kind) && !WITHOUT_SEED.includes(kind.kind))
    .filter((kind) => !seeds.some((seed) => seed.kind === kind))
  expect(missing.map(({ group, version, kind }) => `${group}/${version} ${kind}`)).toEqual([])
})

describeWithServer('mutated built-in objects', REFERENCE_SERVER_OPTIONS, (server) => {
  let referenceServer: ReferenceServerClient
  beforeAll(() => {
    referenceServer = new ReferenceServerClient(server())
  })
  afterAll(() => referenceServer?.close())

  async function compareMutants(report: ComparisonReport, seed: Seed, old?: JsonObject): Promise<void> {
    const { kind, title } = seed
    // An update is either the manifest sent again, or an edit of what was read.
    const mutants = await generateMutants(seed, old ? [seed.object, old] : [seed.object])
    const serverResults = await Promise.all(mutants.map(({ object }) => referenceServer.sendDryRun(kind, object, old)))
    for (const [index, { object, changes }] of mutants.entries()) {
      const isManifest = (object.metadata as JsonObject | undefined)?.uid === undefined
      const example = `${old ? 'update' : 'create'} ${title}: ${changes.join('; ')}`
      const serverResult = serverResults[index]!
      report.add(kind.kind, example, admit(kind, object, { old }), serverResult)
      // Users also pass the previous manifest as `old`, which lacks the fields that the server has added.
      if (old && isManifest)
        report.addIfFalsePositive(
          kind.kind,
          `${example} (old: the seed)`,
          admit(kind, object, { old: seed.object }),
          serverResult,
        )
    }
  }

  it('starts from objects that the server accepts', async () => {
    const rejections: string[] = []
    for (const { title, kind, object } of chosenSeeds) {
      const serverResult = await referenceServer.sendDryRun(kind, object)
      if (serverResult.outcome !== 'accepted') rejections.push(`${title}: ${JSON.stringify(serverResult.causes)}`)
    }
    expect(rejections).toEqual([])
  })

  it('never rejects what the server accepts, and detects most of the rest', { timeout: 0 }, async () => {
    const report = new ComparisonReport()
    for (const seed of chosenSeeds) {
      await compareMutants(report, seed)
      if (!seed.kind.verbs?.includes('update')) continue
      await referenceServer.runWithStoredObject(seed.kind, seed.object, (stored) =>
        compareMutants(report, seed, stored),
      )
    }
    process.stdout.write(`${report.formatReport()}\n`)
    expect([...report.falsePositives.keys(), ...report.failedChecks.keys()]).toEqual([])
    expect(report.detectionRate).toBeGreaterThanOrEqual(MIN_DETECTION_RATE)
    expect(report.equalWarningsRate).toBeGreaterThanOrEqual(MIN_EQUAL_WARNINGS_RATE)
  })
})
