// Finds each occurrence of an expression in a schema, and the server's cost estimate for it. The server has this in
// apiextensions-apiserver's pkg/apis/apiextensions/validation/cel_validation.go.
import { type CostDrivers, estimateCost, getMaxCardinality, getResourceFieldSchema } from '@crdkit/cel/internal'
import type { KubernetesVersion, SchemaNode } from '@crdkit/runtime/internal'
import { getOwn } from '@crdkit/runtime/internal'
import type { CompiledExpression } from '../../model/compile-rules.ts'
import type { NodeTable } from '../../model/node-table.ts'
import type { Schema } from '../../model/schema.ts'

/** The maximum estimated cost of one rule or `messageExpression`. */
export const EXPRESSION_BUDGET = 10_000_000

/** The maximum total estimated cost of one version's schema. */
export const SCHEMA_BUDGET = 100_000_000

/** The keys from a schema to a descendant, such as `properties`, `ports`, `items`. */
export type SchemaKeyPath = readonly string[]

/** One expression at one schema path. */
export interface RuleOccurrence {
  readonly schemaPath: SchemaKeyPath
  readonly expression: CompiledExpression
}

/** The cost estimate for a `RuleOccurrence`. */
export interface OccurrenceCost {
  /** The cost of one evaluation. */
  readonly each: number
  /** The maximum number of evaluations for one object. A `messageExpression` counts once. */
  readonly times: number
  readonly cost: number
}

/** Returns the expressions in `root` in the server's order, which is post-order. */
export function findRuleOccurrences(root: Schema, table: NodeTable): RuleOccurrence[] {
  const occurrences: RuleOccurrence[] = []
  const schemaPath: string[] = []
  function visit(schema: Schema, ...segments: string[]): void {
    const { rules, dependencies } = table.getEntry(schema)
    if (!dependencies.libraries) return
    schemaPath.push(...segments)
    for (const [name, field] of schema.properties) visit(field, 'properties', name)
    if (typeof schema.additionalProperties === 'object') visit(schema.additionalProperties, 'additionalProperties')
    if (schema.items) visit(schema.items, 'items')
    for (const expression of rules?.expressions ?? []) occurrences.push({ schemaPath: [...schemaPath], expression })
    schemaPath.length -= segments.length
  }
  visit(root)
  return occurrences
}

/** The last estimate of each expression. Equal nodes are one object, so a repeated rule is estimated once. */
const estimates = new WeakMap<CompiledExpression, { node: SchemaNode; version: KubernetesVersion; each: number }>()

/** Estimates an occurrence under the bounds of `root`, which may differ from those that it was compiled with. */
export function estimateOccurrenceCost(
  { schemaPath, expression }: RuleOccurrence,
  root: SchemaNode,
  version: KubernetesVersion,
  drivers?: CostDrivers,
): OccurrenceCost {
  const { node, cardinality } = resolveSelfSchema(root, schemaPath)
  const isRoot = schemaPath.length === 0
  let cached = estimates.get(expression)
  if (cached?.node !== node || cached.version !== version || drivers) {
    cached = { node, version, each: estimateCost(expression, { node, isRoot, version }, drivers) }
    estimates.set(expression, cached)
  }
  const times = expression.key === 'rule' ? (cardinality ?? getMaxCardinality(node, isRoot)) : 1
  return { each: cached.each, times, cost: cached.each * times }
}

/** Returns the node at `schemaPath`. Calls `visit` for each ancestor, with the next property's name, if any. */
export function walkSchemaPath(
  root: SchemaNode,
  schemaPath: SchemaKeyPath,
  visit?: (parent: SchemaNode, depth: number, key: string | undefined) => void,
): SchemaNode | undefined {
  let node: SchemaNode | undefined = root
  for (let depth = 0; node && depth < schemaPath.length; depth++) {
    const segment = schemaPath[depth] as 'properties' | 'items' | 'additionalProperties'
    const key = segment === 'properties' ? schemaPath[depth + 1] : undefined
    visit?.(node, depth, key)
    node = key === undefined ? (node[segment] as SchemaNode | undefined) : getOwn(node.properties, key)
    if (key !== undefined) depth++
  }
  return node
}

/** Returns the keyword that bounds the size of a list or map, or undefined for any other schema. */
export function getCountKeyword({ type, additionalProperties }: SchemaNode): 'maxItems' | 'maxProperties' | undefined {
  if (type === 'array') return 'maxItems'
  return type === 'object' && additionalProperties !== undefined ? 'maxProperties' : undefined
}

/**
 * Returns the schema of `self` at `schemaPath`, and its cardinality if every enclosing list and map has a bound.
 *
 * Server quirk: below a rule, the name and type of a resource are what that rule would see, which can be unbounded.
 */
function resolveSelfSchema(
  root: SchemaNode,
  schemaPath: SchemaKeyPath,
): { node: SchemaNode; cardinality: number | undefined } {
  let cardinality: number | undefined = 1
  let isBelowRule = false
  let effectiveNode: SchemaNode | undefined
  const node = walkSchemaPath(root, schemaPath, (parent, depth, key) => {
    const keyword = getCountKeyword(parent)
    const count = keyword ? parent[keyword] : 1
    cardinality =
      cardinality === undefined || count === undefined ? undefined : Math.min(2 ** 64, cardinality * Math.max(0, count))
    isBelowRule ||= parent.rules !== undefined
    if (key === undefined || !isBelowRule) effectiveNode = undefined
    else if (depth === 0 || parent.embeddedResource) effectiveNode = getResourceFieldSchema(parent, key, depth === 0)
    else effectiveNode = getOwn(effectiveNode?.properties, key)
  })
  return { node: effectiveNode ?? (node as SchemaNode), cardinality }
}
