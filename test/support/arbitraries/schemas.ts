// Random structural schemas.
import { parseCrd } from '@crdkit/schema'
import { createWidgetCrd, type OpenApiSchema } from './crd.ts'
import { generateCombinators, generateConstraints } from './keywords.ts'
import type { RandomSource } from './random.ts'
import { generateRule, isVisible, type RuleScope } from './rules.ts'
import { FIELD_NAMES } from './sample-values.ts'
import { generateValue } from './values.ts'

interface Position extends RuleScope {
  /** How many more levels of objects and lists may follow. */
  readonly depth: number
}

const SCALAR_TYPES = ['string', 'string', 'integer', 'integer', 'number', 'boolean'] as const

/** `restricted` omits the keywords that the root may not have beside a status subresource. */
export function generateRootSchema(random: RandomSource, { restricted }: { restricted: boolean }): OpenApiSchema {
  const position = { depth: 2, inCollection: false, correlatable: true }
  const generateTopLevelField = (): OpenApiSchema =>
    random.pickBoolean(0.1)
      ? generateSchema(random, position)
      : addKeywords(random, generateStruct(random, position), position)
  const root: OpenApiSchema = {
    type: 'object',
    properties: { spec: generateTopLevelField(), status: generateTopLevelField() },
  }
  if (random.pickBoolean(0.1)) root.required = ['spec']
  if (random.pickBoolean(0.1)) root['x-kubernetes-preserve-unknown-fields'] = true
  if (random.pickBoolean(0.15)) root['x-kubernetes-validations'] = [generateRule(random, root, position)]
  if (!restricted && random.pickBoolean(0.2)) Object.assign(root, generateCombinators(random, root))
  if (random.pickBoolean(0.15)) {
    root.properties!.metadata = { type: 'object', properties: { name: { type: 'string', maxLength: 8 } } }
  }
  return root
}

function generateSchema(random: RandomSource, position: Position): OpenApiSchema {
  const inner = { ...position, depth: position.depth - 1 }
  const isLeaf = position.depth === 0 || random.pickBoolean(0.45)
  const baseSchema = isLeaf
    ? generateLeaf(random)
    : random.pick([generateStruct, generateStruct, generateList, generateList, generateMap, generateEmbedded])(
        random,
        inner,
      )
  return addKeywords(random, baseSchema, position)
}

/** Adds the keywords that a node of any type may have. */
function addKeywords(random: RandomSource, baseSchema: OpenApiSchema, position: Position): OpenApiSchema {
  const schema = { ...generateConstraints(random, baseSchema), ...baseSchema }
  if (random.pickBoolean(0.12)) schema.nullable = true
  if (random.pickBoolean(0.07)) schema.enum = random.generateArray(1, 3, () => generateValue(random, schema, 0.05))
  if (!schema.anyOf && random.pickBoolean(0.12)) Object.assign(schema, generateCombinators(random, schema))
  if (isVisible(schema) && random.pickBoolean(0.2)) {
    schema['x-kubernetes-validations'] = random.generateArray(1, 2, () => generateRule(random, schema, position))
  }
  return random.pickBoolean(0.25) ? addDefault(random, schema) : schema
}

/** Adds a random default to `schema`, unless it fails the schema or its rules, which the server would reject. */
function addDefault(random: RandomSource, schema: OpenApiSchema): OpenApiSchema {
  // The server reads a default's embedded metadata before it looks in an enum, where it may then be missing.
  const text = JSON.stringify(schema)
  if (text.includes('"enum"') && text.includes('embedded-resource')) return schema
  const candidate = { ...schema, default: generateValue(random, schema, 0) }
  try {
    parseCrd(createWidgetCrd({ type: 'object', properties: { field: candidate } }))
    return candidate.default === null ? schema : candidate
  } catch (error) {
    if (error instanceof Error && 'issues' in error) return schema
    throw error
  }
}

function generateLeaf(random: RandomSource): OpenApiSchema {
  if (!random.pickBoolean(0.2)) return { type: random.pick(SCALAR_TYPES) }
  return random.pick<OpenApiSchema>([
    { 'x-kubernetes-int-or-string': true },
    { 'x-kubernetes-int-or-string': true, anyOf: [{ type: 'integer' }, { type: 'string' }] },
    { 'x-kubernetes-preserve-unknown-fields': true },
    { 'x-kubernetes-preserve-unknown-fields': true, type: 'object' },
    { type: 'object', additionalProperties: random.pickBoolean(0.5) },
  ])
}

function generateStruct(random: RandomSource, position: Position, names = FIELD_NAMES): OpenApiSchema {
  const fields = random.pickSubset(names, 1, position.depth > 1 ? 5 : 3)
  const schema: OpenApiSchema = {
    type: 'object',
    properties: Object.fromEntries(fields.map((name) => [name, generateSchema(random, position)])),
  }
  if (random.pickBoolean(0.3)) schema.required = random.pickSubset(fields, 1, 2)
  if (random.pickBoolean(0.1)) schema['x-kubernetes-preserve-unknown-fields'] = true
  if (random.pickBoolean(0.05)) schema['x-kubernetes-map-type'] = 'atomic'
  return schema
}

function generateMap(random: RandomSource, position: Position): OpenApiSchema {
  return { type: 'object', additionalProperties: generateSchema(random, { ...position, inCollection: true }) }
}

function generateEmbedded(random: RandomSource, position: Position): OpenApiSchema {
  const schema = generateStruct(random, position, ['spec', 'a', 'b'])
  const labels: OpenApiSchema = { type: 'object', additionalProperties: { type: 'string' } }
  const name: OpenApiSchema = { type: 'string', maxLength: 3 }
  if (random.pickBoolean(0.3))
    schema.properties!.kind = random.pick<OpenApiSchema>([{ type: 'string' }, { type: 'string', default: 'Pod' }])
  if (random.pickBoolean(0.3)) schema.properties!.metadata = { type: 'object', properties: { name, labels } }
  return { ...schema, 'x-kubernetes-embedded-resource': true }
}

function generateList(random: RandomSource, outer: Position): OpenApiSchema {
  const listType = random.pick([undefined, 'atomic', 'set', 'map', 'map'])
  const position = { ...outer, inCollection: true, correlatable: outer.correlatable && listType === 'map' }
  if (listType === 'map') return generateMapList(random, position)
  const items = listType === 'set' ? generateSetItem(random, position) : generateSchema(random, position)
  const schema: OpenApiSchema = { type: 'array', items }
  if (listType) schema['x-kubernetes-list-type'] = listType
  if (random.pickBoolean(0.08)) schema['x-kubernetes-preserve-unknown-fields'] = true
  return schema
}

function generateSetItem(random: RandomSource, position: Position): OpenApiSchema {
  if (random.pickBoolean(0.25))
    return { ...generateStruct(random, { ...position, depth: 0 }), 'x-kubernetes-map-type': 'atomic' }
  const { nullable: _, ...scalar } = addKeywords(random, { type: random.pick(SCALAR_TYPES) }, position)
  return scalar
}

/** Each key of a map list must be a scalar that is required or has a default. */
function generateMapList(random: RandomSource, position: Position): OpenApiSchema {
  const items = generateStruct(random, position)
  const keys = random.pickSubset(['name', 'port'], 1, 2)
  for (const key of keys) {
    const schema: OpenApiSchema = { type: key === 'name' ? 'string' : 'integer' }
    if (random.pickBoolean(0.3)) schema.default = key === 'name' ? 'a' : 1
    else items.required = [...(items.required ?? []), key]
    items.properties![key] = schema
  }
  return { type: 'array', items, 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': keys }
}
