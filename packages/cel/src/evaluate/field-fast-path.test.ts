import type { SchemaNode } from '@crdkit/runtime/internal'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { getCurrentCost, resetCost } from '../cost/meter.ts'
import { getCelSchema } from '../schema/cel-schema.ts'
import { createEnvironment } from '../standard/environment.ts'
import { parse } from '../syntax/parser.ts'
import { getTypeName, type Result } from '../values/value.ts'
import { compileExpression } from './compile.ts'

const key = fc.constantFrom('a', 'a', 'a', 'a-b', 'constructor', 'metadata')
const name = fc.constantFrom('a', 'a', 'a', 'a', 'a__dash__b', 'constructor', 'metadata', 'a__bad__b')

const leafNode = fc.constantFrom<SchemaNode>(
  { type: 'integer' },
  { type: 'string', nullable: true },
  { type: 'string', format: 'duration' },
  { type: 'array', items: { type: 'integer' } },
  { intOrString: true },
  { preserveUnknownFields: true },
)

function objectSchemaArbitrary(depth: number): fc.Arbitrary<SchemaNode> {
  const child = depth === 0 ? leafNode : fc.oneof(leafNode, { arbitrary: objectSchemaArbitrary(depth - 1), weight: 2 })
  const properties = fc.dictionary(key, child, { minKeys: 1, maxKeys: 3 })
  const object = fc.record({ type: fc.constant('object'), properties, embeddedResource: fc.boolean() })
  const map = fc.record({ type: fc.constant('object'), additionalProperties: child })
  return fc.oneof({ arbitrary: object, weight: 4 }, map)
}

/** Objects that may violate the schema, as ratcheting allows. */
function objectArbitrary(depth: number): fc.Arbitrary<unknown> {
  const leaf = fc.constantFrom<unknown>(1, 1.5, '1h', 'text', null, [1], {})
  const child = depth === 0 ? leaf : fc.oneof(leaf, { arbitrary: objectArbitrary(depth - 1), weight: 2 })
  return fc.dictionary(key, child, { minKeys: 1, maxKeys: 3, noNullPrototype: true })
}

/** Compiles `text`, which has no patterns, to a function that returns its value and cost. */
function compile(text: string): (self: Result) => { value: Result; cost: number } {
  const context = { environment: createEnvironment([]), calls: undefined, patterns: undefined as never }
  const evaluate = compileExpression(parse(text), context)
  return (self) => {
    resetCost()
    return { value: evaluate([self, null]), cost: getCurrentCost() }
  }
}

it('returns the same value and cost as the general evaluation', async () => {
  const forms = fc.constantFrom('CHAIN', 'has(CHAIN)', 'true ? CHAIN : 0', 'true ? has(CHAIN) : false')
  const chains = fc.array(name, { minLength: 1, maxLength: 3 })
  // Several inputs for one compiled expression, so that the schema changes between evaluations.
  const inputs = fc.array(fc.tuple(objectSchemaArbitrary(2), objectArbitrary(2)), { minLength: 2, maxLength: 3 })
  const typesSeen = new Set<string>()

  const property = fc.property(forms, chains, inputs, (form, names, pairs) => {
    const fastPath = compile(form.replace('CHAIN', ['self', ...names].join('.')))
    // A chain that starts at a conditional never takes the fast path, and the conditional costs nothing.
    const general = compile(form.replace('CHAIN', ['(true ? self : self)', ...names].join('.')))
    for (const [node, raw] of pairs) {
      const self = getCelSchema(node).read(raw)
      const outcome = fastPath(self)
      expect(outcome).toEqual(general(self))
      typesSeen.add(getTypeName(outcome.value))
    }
  })
  await fc.assert(property, {
    numRuns: Number(process.env.CRDKIT_RUNS ?? 1500),
    seed: Number(process.env.CRDKIT_SEED ?? 1),
  })
  expect([...typesSeen]).toEqual(expect.arrayContaining(['bool', 'error', 'int', 'map', 'string']))
})
