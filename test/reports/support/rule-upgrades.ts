// Upgrades that add and edit rules. The fields are few and their values come from a small set, so that some of the
// random objects fail any rule that an object can fail.
import type { JsonObject, JsonValue } from '@crdkit/runtime'
import * as fc from 'fast-check'
import { createRandomSource, type RandomSource } from '../../support/arbitraries/random.ts'
import type { OpenApiSchema } from '../../support/arbitraries.ts'
import { createWidget, createWidgetDocument } from './crds.ts'
import {
  formatRuleTree,
  type GrammarContext,
  generateRule,
  mutateRuleTree,
  NUMBERS,
  type RuleTree,
  TEXTS,
  type VariableType,
} from './random-rules.ts'
import { tryParseDocument, type Upgrades } from './upgrades.ts'

const UPGRADES_PER_CRD = 12
const OBJECTS_PER_CRD = 120

/** The nodes that get rules. */
const RULE_TARGETS = ['spec', 'spec', 'spec', 'o', 'l'] as const
type RuleTarget = (typeof RULE_TARGETS)[number]

interface TargetedRule {
  readonly target: RuleTarget
  readonly tree: RuleTree
}

function generateScalarSchema(dice: RandomSource, type: string, limits: readonly OpenApiSchema[]): OpenApiSchema {
  const schema: OpenApiSchema = {
    type,
    ...(type === 'string' && { maxLength: 4 }),
    ...(dice.pickBoolean(0.4) && dice.pick(limits)),
  }
  if (dice.pickBoolean(0.12)) schema.default = generateValue(dice, schema)
  return dice.pickBoolean(0.08) ? { ...schema, nullable: true } : schema
}

const generateStringSchema = (dice: RandomSource): OpenApiSchema =>
  generateScalarSchema(dice, 'string', [
    { enum: ['a', 'b'] },
    { enum: ['', 'a', 'ab'] },
    { minLength: 1 },
    { maxLength: 1 },
    { pattern: '^a' },
  ])
const generateIntSchema = (dice: RandomSource): OpenApiSchema =>
  generateScalarSchema(dice, 'integer', [
    { minimum: 0 },
    { maximum: 2 },
    { minimum: 0, exclusiveMinimum: true },
    { enum: [0, 2] },
  ])

function generateObjectSchema(dice: RandomSource, more: Record<string, OpenApiSchema> = {}): OpenApiSchema {
  const properties = {
    s: generateStringSchema(dice),
    n: generateIntSchema(dice),
    b: generateScalarSchema(dice, 'boolean', [{}]),
    ...more,
  }
  const generateBranch = (): OpenApiSchema => ({ required: dice.pickSubset(['s', 'n', 'b'], 1, 2) })
  const combinator = dice.pick([
    { oneOf: [generateBranch(), generateBranch()] },
    { anyOf: [generateBranch(), generateBranch()] },
    { not: generateBranch() },
  ])
  const required = Object.keys(properties).filter(() => dice.pickBoolean(0.3))
  return { type: 'object', properties, required, ...(dice.pickBoolean(0.15) && combinator) }
}

function generateSpecSchema(dice: RandomSource): OpenApiSchema {
  return generateObjectSchema(dice, {
    't-u': generateStringSchema(dice),
    m: generateIntSchema(dice),
    d: generateScalarSchema(dice, 'number', [{ minimum: 0.5 }, { maximum: 1, exclusiveMaximum: true }, { minimum: 1 }]),
    w: { type: 'string', maxLength: 4, ...(dice.pickBoolean(0.5) && { enum: ['1s', '1m'] }) },
    o: generateObjectSchema(dice),
    l: { type: 'array', maxItems: 3, minItems: dice.pick([0, 0, 1]), items: generateObjectSchema(dice) },
    k: { type: 'object', maxProperties: 3, additionalProperties: generateStringSchema(dice) },
  })
}

/** Returns a value that is usually valid. `presence` is the probability that an optional field is set. */
function generateValue(dice: RandomSource, schema: OpenApiSchema, presence = 0.7): JsonValue {
  const { type, properties, items, additionalProperties: values, minimum = -9, maximum = 9 } = schema
  const generateChild = (part: OpenApiSchema): JsonValue =>
    dice.pickBoolean(part.nullable ? 0.2 : 0.01) ? null : generateValue(dice, part, presence)
  if (schema.enum) return dice.pick(schema.enum)
  if (items) return dice.generateArray(schema.minItems ?? 0, 3, () => generateChild(items))
  if (typeof values === 'object')
    return Object.fromEntries(dice.pickSubset(TEXTS, 0, 3).map((key) => [key, generateChild(values)]))
  if (properties) {
    const keys = Object.keys(properties).filter((key) => schema.required?.includes(key) || dice.pickBoolean(presence))
    return Object.fromEntries(
      keys.map((key) => [
        key,
        key === 'w' && !properties.w!.enum ? dice.pick(['1s', '1m', '0s', 'a']) : generateChild(properties[key]!),
      ]),
    )
  }
  if (type === 'boolean') return dice.pickBoolean(0.5)
  if (type === 'string') {
    const { minLength = 0, maxLength = 9, pattern = '' } = schema
    return dice.pick(
      TEXTS.filter((text) => text.length >= minLength && text.length <= maxLength && text.match(pattern)),
    )
  }
  // The server truncates a bound for integers, so 0 satisfies a minimum of 0.5.
  const numbers = type === 'number' ? [0, 0.5, 1, 1.5, 0.25] : NUMBERS
  return dice.pick(
    numbers.filter(
      (number) => number >= Math.trunc(minimum) + Number(schema.exclusiveMinimum ?? 0) && number <= maximum,
    ),
  )
}

function getTargetNode(spec: OpenApiSchema, target: RuleTarget): OpenApiSchema {
  return target === 'spec' ? spec : target === 'o' ? spec.properties!.o! : spec.properties!.l!.items!
}

function generateTargetedRule(dice: RandomSource, isNew: boolean): TargetedRule {
  const target = dice.pick(RULE_TARGETS)
  const variableType: VariableType = target === 'spec' ? 'spec' : 'inner'
  const names = target !== 'l' && dice.pickBoolean(0.2) ? ['oldSelf', 'self'] : ['self']
  const context: GrammarContext = { dice, variables: names.map((name) => [name, variableType]), isNew, depth: 0 }
  return { target, tree: generateRule(context) }
}

/** Returns the rule `text` of the node `target`, rewritten as an equivalent rule on `spec`. */
function rewriteForParent(text: string, target: RuleTarget): string {
  const renameSelf = (to: string): string => text.replace(/\bself\b/g, to).replace(/\boldSelf\b/g, 'oldSelf.o')
  return target === 'o'
    ? `!has(self.o) || ${renameSelf('self.o')}`
    : `!has(self.l) || self.l.all(item, ${renameSelf('item')})`
}

function addRules(dice: RandomSource, baseSpec: OpenApiSchema, rules: readonly TargetedRule[]): OpenApiSchema {
  const spec = structuredClone(baseSpec)
  for (const { target, tree } of rules) {
    const isMoved = target !== 'spec' && dice.pickBoolean(0.3)
    const node = isMoved ? spec : getTargetNode(spec, target)
    const rule = isMoved ? rewriteForParent(formatRuleTree(tree), target) : formatRuleTree(tree)
    node['x-kubernetes-validations'] = [...(node['x-kubernetes-validations'] ?? []), { rule }]
  }
  return spec
}

/** Returns `old` with new fields, and sometimes a change that is compatible by itself but alters what rules read. */
function upgradeSpec(dice: RandomSource, old: OpenApiSchema): OpenApiSchema {
  const spec = structuredClone(old)
  for (const target of new Set(RULE_TARGETS)) {
    const x = { type: 'string', maxLength: 4, ...(dice.pickBoolean(0.1) && { default: 'a' }) }
    Object.assign(getTargetNode(spec, target).properties!, {
      x,
      y: { type: 'integer', ...(dice.pickBoolean(0.1) && { default: 1 }) },
    })
  }
  for (const _ of dice.generateArray(0, 2, () => 0)) {
    const parent = getTargetNode(spec, dice.pick(RULE_TARGETS))
    const field = dice.pickBoolean(0.1)
      ? (spec.properties!.k!.additionalProperties as OpenApiSchema)
      : parent.properties![dice.pick(['s', 'n', 'b'])]!
    dice.pick([
      () => Object.assign(field, { default: generateValue(dice, field) }),
      () => Object.assign(field, { default: generateValue(dice, field) }),
      () => delete field.default,
      () => Object.assign(field, { nullable: !field.enum }),
      () => Object.assign(parent, { required: [] }),
      () => delete field.enum,
    ])()
  }
  return spec
}

function generateUpgrades(dice: RandomSource): Upgrades | undefined {
  const spec = generateSpecSchema(dice)
  const rules = dice.generateArray(0, 2, () => generateTargetedRule(dice, false))
  const base = tryParseDocument(createWidgetDocument(addRules(dice, spec, rules)))
  if (!base) return undefined
  const others = dice.generateArray(UPGRADES_PER_CRD, UPGRADES_PER_CRD, () => {
    const chosen = rules.length > 0 && dice.pickBoolean(0.7) ? dice.pick(rules) : undefined
    const changed = chosen ? { ...chosen, tree: mutateRuleTree(dice, chosen.tree) } : generateTargetedRule(dice, true)
    return createWidgetDocument(
      addRules(dice, upgradeSpec(dice, spec), [...rules.filter((rule) => rule !== chosen), changed]),
    )
  })
  const generateWidget = (): JsonObject => createWidget(generateValue(dice, spec, dice.pick([0.3, 0.7, 0.95])))
  return { base, others, objects: dice.generateArray(OBJECTS_PER_CRD, OBJECTS_PER_CRD, generateWidget) }
}

/** Each upgrade needs thousands of random choices, so it is generated from one seed and does not shrink. */
export const ruleUpgrades: fc.Arbitrary<Upgrades> = fc
  .noBias(fc.nat())
  .map((seed) => generateUpgrades(createSeededDice(seed)))
  .filter((upgrades) => upgrades !== undefined)

function createSeededDice(seed: number): RandomSource {
  let state = seed
  return createRandomSource(() => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return Math.floor((state / 2 ** 32) * 1000)
  })
}
