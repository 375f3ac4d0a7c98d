// Random edits of a CRD, of the kinds that an upgrade brings. The result need not be a valid CRD.
import type { CrdDocument, OpenApiSchema } from '../../support/arbitraries/crd.ts'
import { createWidgetCrd } from '../../support/arbitraries/crd.ts'
import { generateCombinators, generateConstraints } from '../../support/arbitraries/keywords.ts'
import type { RandomSource } from '../../support/arbitraries/random.ts'
import { PATTERNS } from '../../support/arbitraries/sample-values.ts'
import { generateValue } from '../../support/arbitraries/values.ts'

type Mutation = (dice: RandomSource, node: OpenApiSchema) => void

const NAMES = ['a', 'b', 'c', 'k']
const BOUNDS = [
  'minimum',
  'maximum',
  'multipleOf',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
  'minProperties',
  'maxProperties',
] as const

const dropKeyword: Mutation = (dice, node) => {
  const keywords = Object.keys(node).filter((keyword) => !['type', 'items', 'properties'].includes(keyword))
  for (const keyword of dice.pickSubset(keywords, 1, 1)) delete node[keyword as keyof OpenApiSchema]
}

const moveBound: Mutation = (dice, node) => {
  const present = BOUNDS.filter((bound) => node[bound] !== undefined)
  for (const bound of dice.pickSubset(present, 1, 1))
    node[bound]! += dice.pick([1, -1, 2, bound.endsWith('mum') ? 0.25 : 1])
}

const editLists: Mutation = (dice, node) => {
  const edit = <T>(items: T[], createItem: () => T): T[] =>
    dice.pick([() => items.toReversed(), () => items.slice(1), () => [...items, createItem()]])()
  if (node.enum) node.enum = edit(node.enum, () => generateValue(dice, { ...node, enum: undefined }, 0))
  for (const name of ['allOf', 'anyOf', 'oneOf'] as const) {
    if (node[name]) node[name] = edit(node[name], () => generateCombinators(dice, node).not ?? { required: ['k'] })
  }
}

const addChecks: Mutation = (dice, node) => Object.assign(node, generateConstraints(dice, node, 0.3))
const addCombinators: Mutation = (dice, node) => Object.assign(node, generateCombinators(dice, node))
const setDefault: Mutation = (dice, node) => Object.assign(node, { default: generateValue(dice, node, 0) })
const toggleNullable: Mutation = (_, node) => Object.assign(node, { nullable: !node.nullable })

const swapCombinator: Mutation = (_, node) => {
  ;[node.anyOf, node.oneOf] = [node.oneOf, node.anyOf]
}

const changeType: Mutation = (dice, node) => {
  node.type = dice.pick(['number', 'integer', 'string', undefined, undefined])
  if (!node.type) node[dice.pick(['x-kubernetes-int-or-string', 'x-kubernetes-preserve-unknown-fields'])] = true
}

const editString: Mutation = (dice, node) => {
  if (dice.pickBoolean(0.6)) node.pattern = dice.pick(PATTERNS)
  else node.format = dice.pick(['date-time', 'datetime', 'duration', 'byte', 'password', 'int32'])
}

const addField: Mutation = (dice, node) => {
  const field = dice.pick<OpenApiSchema>([
    { type: 'string' },
    { type: 'string', default: 'b' },
    { type: 'integer', default: -1 },
    { 'x-kubernetes-preserve-unknown-fields': true },
    { type: 'object', required: ['a'], properties: { a: { type: 'string' } } },
    { type: 'object', default: {}, maxProperties: 0, properties: { a: { type: 'string', default: 'a' } } },
  ])
  node.properties = { [dice.pick(NAMES)]: field, ...node.properties }
}

const removeField: Mutation = (dice, node) => {
  for (const name of dice.pickSubset(Object.keys(node.properties ?? {}), 1, 1)) delete node.properties![name]
}

const editRequired: Mutation = (dice, node) => {
  node.required = dice.pickSubset(Object.keys(node.properties ?? {}), 0, 2)
}

const editOtherFields: Mutation = (dice, node) => {
  const [first = { type: 'string' }] = Object.values(node.properties ?? {})
  const values = node.additionalProperties
  const choice = dice.pick<OpenApiSchema>([
    { 'x-kubernetes-preserve-unknown-fields': true },
    { 'x-kubernetes-embedded-resource': true },
    { additionalProperties: true },
    { additionalProperties: first, properties: undefined },
    { additionalProperties: undefined, properties: { a: typeof values === 'object' ? values : first } },
  ])
  Object.assign(node, choice)
}

const editListType: Mutation = (dice, node) => {
  const type = dice.pick(['atomic', 'set', 'map'])
  node['x-kubernetes-list-type'] = type
  node['x-kubernetes-list-map-keys'] = type === 'map' ? dice.pickSubset(['name', 'port'], 1, 2) : undefined
}

/** Adds a rule that reads the node or its descendants. A rule that does not compile makes the CRD invalid. */
export const addRule: Mutation = (dice, node) => {
  const fields = Object.keys(node.properties ?? {}).filter((name) => /^\w$|^spec$/.test(name))
  const field = fields.length > 0 ? dice.pick(fields) : undefined
  const [path, schema] = field ? [`self.${field}`, node.properties![field]!] : ['self', node]
  const element = schema.items ?? schema
  const inner = dice.pick(
    Object.keys(element.properties ?? {})
      .filter((name) => /^\w$/.test(name))
      .concat('name'),
  )
  const bodies = [
    `${path} == ${path}`,
    `type(${path}) != string && type(${path}) != double`,
    ...(schema.type === 'integer' ? [`${path} < 3`, `string(${path}) != '1'`] : []),
    ...(schema.type === 'string' ? [`dyn(${path}) != 'a'`, `dyn(${path}) != 'b'`] : []),
    ...(schema.items || schema.additionalProperties ? [`size(${path}) != 1`, `size(${path}) < 2`] : []),
    ...(schema.items ? [`size(${path}) != 2 || ${path} == [${path}[1], ${path}[0]]`] : []),
    ...(schema.items ? [`size(${path}) != 2 || ${path}[0] != ${path}[1]`] : []),
    ...(schema.items?.properties ? [`${path}.all(x, has(x.${inner}))`, `!${path}.exists(x, has(x.${inner}))`] : []),
    ...(schema.properties ? [`has(${path}.${inner})`, `!${path}.?${inner}.hasValue()`] : []),
  ]
  const rule = field
    ? dice.pick([`!has(${path})`, `!has(${path}) || ${dice.pick(bodies)}`, dice.pick(bodies)])
    : dice.pick(bodies)
  node['x-kubernetes-validations'] = [...(node['x-kubernetes-validations'] ?? []), { rule }]
}

/** A mutation that is listed twice is twice as likely. */
const NODE_MUTATIONS = [dropKeyword, dropKeyword, dropKeyword, moveBound, editLists, addChecks, swapCombinator]
const FIELD_MUTATIONS = [setDefault, setDefault, setDefault, toggleNullable, toggleNullable, addCombinators, addRule]
const MUTATIONS_BY_TYPE: Record<string, Mutation[]> = {
  object: [addField, addField, addField, removeField, editRequired, editOtherFields],
  array: [editListType, editListType],
  string: [editString, changeType],
  integer: [changeType, changeType],
  number: [changeType],
}

/** Returns `schema` and its structural descendants, excluding combinator branches. */
export function collectNodes(schema: OpenApiSchema): OpenApiSchema[] {
  const { properties = {}, items, additionalProperties: values } = schema
  const children = [...Object.values(properties), items, values].filter((child) => typeof child === 'object')
  return [schema, ...children.flatMap(collectNodes)]
}

function collectBranches({ allOf = [], anyOf = [], oneOf = [], not }: OpenApiSchema): OpenApiSchema[] {
  const nodes = [...allOf, ...anyOf, ...oneOf, ...(not ? [not] : [])].flatMap(collectNodes)
  return [...nodes, ...nodes.flatMap(collectBranches)]
}

/** Returns a copy of `crd` with one random mutation. */
export function mutateCrd(dice: RandomSource, crd: CrdDocument): CrdDocument {
  const copy: CrdDocument = JSON.parse(JSON.stringify(crd))
  const [version] = copy.spec.versions
  const nodes = collectNodes(version.schema.openAPIV3Schema)
  const branches = nodes.flatMap(collectBranches)
  if (dice.pickBoolean(0.03)) {
    version.subresources = createWidgetCrd(
      {},
      { status: dice.pickBoolean(0.6), scale: dice.pickBoolean(0.5) },
    ).spec.versions[0].subresources
  } else if (branches.length > 0 && dice.pickBoolean(0.2)) {
    dice.pick([...NODE_MUTATIONS, editRequired, editString])(dice, dice.pick(branches))
  } else {
    const node = dice.pick(nodes)
    dice.pick([...NODE_MUTATIONS, ...FIELD_MUTATIONS, ...(MUTATIONS_BY_TYPE[node.type ?? ''] ?? [])])(dice, node)
  }
  return JSON.parse(JSON.stringify(copy))
}
