// For a long run: CRDKIT_RUNS=20000 CRDKIT_SEED=7 npx vitest run test/reports/diff-soundness --testTimeout 0

import { diffCrds } from '@crdkit/diff/internal'
import { admit, type JsonObject } from '@crdkit/runtime'
import { parseCrdModel } from '@crdkit/schema/internal/crd'
import { createKindFromModel } from '@crdkit/schema/internal/model'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { hasWrongType } from './support/quirks.ts'
import { ruleUpgrades } from './support/rule-upgrades.ts'
import { type ParsedDocument, schemaUpgrades, tryParseDocument } from './support/upgrades.ts'

const numRuns = Number(process.env.CRDKIT_RUNS ?? 50)
const seed = Number(process.env.CRDKIT_SEED ?? 1)

function filterAccepted({ document, model }: ParsedDocument, objects: readonly JsonObject[]): JsonObject[] {
  const kind = createKindFromModel(model, model.versions[0]!)
  const schema = document.spec.versions[0].schema.openAPIV3Schema
  return objects.filter((object) => !hasWrongType(schema, object) && admit(kind, object).ok)
}

it('finds a breaking change whenever the new CRD rejects a create that the old one accepts', async () => {
  const counts = { breaking: 0, compatible: 0, confirmed: 0, creates: 0 }

  function checkPair(old: ParsedDocument, next: ParsedDocument, objects: readonly JsonObject[]): void {
    const accepted = filterAccepted(old, objects)
    const kind = createKindFromModel(next.model, next.model.versions[0]!)
    const rejected = accepted.find((object) => !admit(kind, object).ok)
    if (diffCrds([old.model], [next.model]).some(({ severity }) => severity === 'breaking')) {
      counts.breaking++
      if (rejected) counts.confirmed++
      return
    }
    counts.compatible++
    counts.creates += accepted.length
    if (!rejected) return
    const [before, after] = [old, next].map(({ document }) => document.spec.versions[0])
    throw new Error(JSON.stringify({ before, after, rejected, result: admit(kind, rejected) }))
  }

  const property = fc.property(schemaUpgrades, ({ base, others, objects }) => {
    expect(diffCrds([base.model], [parseCrdModel(base.document)])).toEqual([])
    for (const other of others.map(tryParseDocument)) {
      if (!other || JSON.stringify(other.document) === JSON.stringify(base.document)) continue
      checkPair(base, other, objects)
      checkPair(other, base, objects)
    }
  })
  await fc.assert(property, { seed, numRuns, endOnFailure: true })

  // Calling everything breaking would be sound too, and a pair without a valid object proves nothing.
  const pairs = counts.breaking + counts.compatible
  console.info(`${pairs} changed pairs: ${JSON.stringify(counts)}`)
  expect(counts.breaking / pairs).toBeGreaterThan(0.25)
  expect(counts.compatible / pairs).toBeGreaterThan(0.25)
  expect(counts.creates / counts.compatible).toBeGreaterThan(3)
})

it('calls a rule safe only if no create and no update that was valid fails it', async () => {
  const counts = { breaking: 0, proved: 0, writes: 0 }

  const property = fc.property(ruleUpgrades, ({ base, others, objects }) => {
    const oldKind = createKindFromModel(base.model, 'v1')
    const stored = objects.flatMap((object) => {
      const result = admit(oldKind, object)
      return result.ok ? [{ object, value: result.value }] : []
    })
    const updates = stored.flatMap(({ object }, index) =>
      [0, 1, 2].map((offset) => ({ object, old: stored[(index + offset) % stored.length]!.value })),
    )
    const writes = [
      ...stored.map(({ object }) => ({ object, old: undefined })),
      ...updates.filter(({ object, old }) => admit(oldKind, object, { old }).ok),
    ]

    for (const next of others.flatMap((other) => tryParseDocument(other) ?? [])) {
      if (diffCrds([base.model], [next.model]).some(({ severity }) => severity === 'breaking')) {
        counts.breaking++
        continue
      }
      counts.proved++
      counts.writes += writes.length
      const kind = createKindFromModel(next.model, 'v1')
      const rejected = writes.find(({ object, old }) => !admit(kind, object, { old }).ok)
      if (!rejected) continue
      const [before, after] = [base, next].map(({ document }) => document.spec.versions[0].schema)
      throw new Error(JSON.stringify({ before, after, rejected, result: admit(kind, rejected.object, rejected) }))
    }
  })
  await fc.assert(property, { seed, numRuns, endOnFailure: true })

  const pairs = counts.breaking + counts.proved
  console.info(`${pairs} changed pairs: ${JSON.stringify(counts)}`)
  expect(counts.breaking / pairs).toBeGreaterThan(0.25)
  expect(counts.proved / pairs).toBeGreaterThan(0.25)
  expect(counts.writes / counts.proved).toBeGreaterThan(20)
})
