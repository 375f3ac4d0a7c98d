// For a long run: CRDKIT_RUNS=2000 CRDKIT_SEED=7 npx vitest run test/reports/diff-examples --testTimeout 0

import { type BreakingExample, CounterexampleFinder, type DiffFinding, diffCrds } from '@crdkit/diff/internal'
import { admit } from '@crdkit/runtime'
import { createKindFromModel } from '@crdkit/schema/internal/model'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { ruleUpgrades } from './support/rule-upgrades.ts'
import { type ParsedDocument, schemaUpgrades, tryParseDocument } from './support/upgrades.ts'

const numRuns = Number(process.env.CRDKIT_RUNS ?? 12)
const seed = Number(process.env.CRDKIT_SEED ?? 1)

/** The checks whose example may be accepted but lose a value. Any other loss is an unknown field, which is rejected. */
const DATA_LOSS_CHECKS = ['null-refused', 'status-subresource']

function expectCounterexample(
  finding: DiffFinding,
  { object, stored, subresource }: BreakingExample,
  old: ParsedDocument,
  next: ParsedDocument,
): void {
  const [before, after] = [old, next].map(({ model }) =>
    admit(createKindFromModel(model, 'v1'), object, { old: stored, subresource }),
  )
  const isStorable = !stored || admit(createKindFromModel(old.model, 'v1'), stored, { stored: true }).ok
  const isLost =
    after!.ok &&
    before!.ok &&
    DATA_LOSS_CHECKS.includes(finding.check) &&
    JSON.stringify(before!.value) !== JSON.stringify(after!.value)
  if (isStorable && before!.ok && (!after!.ok || isLost)) return
  const schemas = [old, next].map(({ document }) => document.spec.versions[0])
  throw new Error(JSON.stringify({ schemas, message: finding.message, object, stored, before, after }))
}

it.each([
  ['schemas', schemaUpgrades],
  ['rules', ruleUpgrades],
])('gives only examples that the old CRD accepts and the new one rejects or prunes: %s', async (_, upgrades) => {
  const counts = { findings: 0, examples: 0, updates: 0, broken: 0, brokenWithExample: 0 }

  const property = fc.property(upgrades, ({ base, others, objects }) => {
    const accepted = objects.filter((object) => admit(createKindFromModel(base.model, 'v1'), object).ok)
    for (const next of others.flatMap((other) => tryParseDocument(other) ?? [])) {
      const finder = new CounterexampleFinder([base.model], [next.model])
      const findings = diffCrds([base.model], [next.model]).filter(({ violation }) => violation)
      const examples = findings.flatMap((finding) => {
        const example = finder.findCounterexample(finding)
        if (example) expectCounterexample(finding, example, base, next)
        return example ?? []
      })
      const kind = createKindFromModel(next.model, 'v1')
      const isBroken = findings.length > 0 && accepted.some((object) => !admit(kind, object).ok)
      counts.findings += findings.length
      counts.examples += examples.length
      counts.updates += examples.filter(({ stored }) => stored).length
      counts.broken += Number(isBroken)
      counts.brokenWithExample += Number(isBroken && examples.length > 0)
    }
  })
  await fc.assert(property, { seed, numRuns, endOnFailure: true })

  // Returning no example would also pass. If a random object is a counterexample, the search should find one too.
  console.info(JSON.stringify(counts))
  expect(counts.brokenWithExample / counts.broken).toBeGreaterThan(0.8)
})
