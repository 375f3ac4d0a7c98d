// Random upgrades: a CRD, some edits of it, and objects to try on both.

import type { JsonObject } from '@crdkit/runtime'
import { parseCrdModel } from '@crdkit/schema/internal/crd'
import type { CrdModel } from '@crdkit/schema/internal/model'
import type * as fc from 'fast-check'
import { generateObject } from '../../support/arbitraries/objects.ts'
import { createArbitrary, type RandomSource } from '../../support/arbitraries/random.ts'
import { type CrdDocument, crdArbitrary, createWidgetCrd } from '../../support/arbitraries.ts'
import { addRule, collectNodes, mutateCrd } from './mutations.ts'

export interface ParsedDocument {
  readonly document: CrdDocument
  readonly model: CrdModel
}

export interface Upgrades {
  readonly base: ParsedDocument
  /** Not all are valid CRDs. */
  readonly others: readonly CrdDocument[]
  readonly objects: readonly JsonObject[]
}

const UPGRADES_PER_CRD = 10
const OBJECTS_PER_CRD = 40

export function tryParseDocument(document: CrdDocument): ParsedDocument | undefined {
  try {
    return { document, model: parseCrdModel(document) }
  } catch (error) {
    if (error instanceof Error && 'issues' in error) return undefined
    throw error
  }
}

/** Returns a CRD with a small subschema of `document`, so that most objects reach the mutated node. */
function extractSmallCrd(dice: RandomSource, document: CrdDocument): ParsedDocument | undefined {
  const [, ...nodes] = collectNodes(document.spec.versions[0].schema.openAPIV3Schema)
  const parents = nodes.filter((node) => collectNodes(node).length > 1 && collectNodes(node).length < 8)
  const spec = dice.pick(parents.length > 0 ? parents : nodes)
  return tryParseDocument(createWidgetCrd({ type: 'object', properties: { spec } }, { scale: dice.pickBoolean(0.1) }))
}

/** Adds a rule that reads descendants, which a default can violate. The base arbitrary's rules rarely do. */
function addRandomRule(dice: RandomSource, parsed: ParsedDocument): ParsedDocument {
  const document: CrdDocument = JSON.parse(JSON.stringify(parsed.document))
  addRule(dice, dice.pick(collectNodes(document.spec.versions[0].schema.openAPIV3Schema)))
  return tryParseDocument(document) ?? parsed
}

/** Edits of every keyword, in schemas of any form. */
export const schemaUpgrades: fc.Arbitrary<Upgrades> = crdArbitrary().chain((document) =>
  createArbitrary((dice) => {
    const start = (dice.pickBoolean(0.85) && extractSmallCrd(dice, document)) || tryParseDocument(document)!
    const base = addRandomRule(dice, addRandomRule(dice, start))
    const createMutation = (): CrdDocument =>
      mutateCrd(dice, dice.pickBoolean(0.3) ? mutateCrd(dice, base.document) : base.document)
    const others = dice.generateArray(UPGRADES_PER_CRD, UPGRADES_PER_CRD, createMutation)
    const objects = dice.generateArray(OBJECTS_PER_CRD, OBJECTS_PER_CRD, () =>
      generateObject(dice, base.document, dice.pick([0, 0.08])),
    )
    return { base, others, objects }
  }),
)
