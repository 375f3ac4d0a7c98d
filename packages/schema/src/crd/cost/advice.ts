// Finds the bounds that would bring a schema within the cost budget, by trying values for those that the estimate uses.
import type { BoundLocation, CostDrivers } from '@crdkit/cel/internal'
import type { KubernetesVersion, SchemaNode } from '@crdkit/runtime/internal'
import { formatSchemaFieldPath } from '../check/rules.ts'
import {
  EXPRESSION_BUDGET,
  estimateOccurrenceCost,
  getCountKeyword,
  type RuleOccurrence,
  SCHEMA_BUDGET,
  type SchemaKeyPath,
  walkSchemaPath,
} from './rule-occurrences.ts'

/** The maximum request size. A greater bound has no effect. */
const MAX_USEFUL_BOUND = 3 * 1024 * 1024

/** The number of bounds that are tried for one overrun, and the number of suggestions that are reported. */
const MAX_BOUNDS_TRIED = 12
const MAX_SUGGESTIONS = 3

/** The string formats for which the server's estimate assumes a small size. */
const FIXED_SIZE_FORMATS = ['date', 'date-time', 'duration']

/** A size keyword, with its value if the schema sets it. Its path is relative to the root. */
interface Bound extends BoundLocation {
  readonly value: number | undefined
}

/** An expression that exceeds its budget, or the schema's total. */
type BudgetOverrun = RuleOccurrence | 'total'

/** Suggests fixes for the budget overruns of one schema. */
export class CostAdvisor {
  readonly #root: SchemaNode
  readonly #occurrences: readonly RuleOccurrence[]
  readonly #version: KubernetesVersion

  constructor(root: SchemaNode, occurrences: readonly RuleOccurrence[], version: KubernetesVersion) {
    this.#root = root
    this.#occurrences = occurrences
    this.#version = version
  }

  /**
   * Returns suggestions that fix `overrun`, whose main contributors are `causes`. `offset` locates a subexpression of
   * unknown size, if the suggestions refer to one.
   */
  suggestBounds(
    overrun: BudgetOverrun,
    causes: readonly RuleOccurrence[],
  ): { lines: string[]; offset?: number | undefined } {
    const { bounds, unsizedAt } = this.#findCostDrivers(causes)
    const missing = bounds.filter(({ value }) => value === undefined)
    const present = bounds.filter(({ value }) => value !== undefined)
    const suggestEach = (candidates: Bound[]): string[] =>
      candidates.slice(0, MAX_BOUNDS_TRIED).flatMap((candidate) => this.#formatSuggestion(overrun, [candidate]))
    const suggestCombined = (candidates: Bound[]): string[] =>
      candidates.length > 1 ? this.#formatSuggestion(overrun, candidates) : []

    // Adding a bound is preferred, because lowering a published one is a breaking change.
    let suggestions = [...suggestEach(missing).slice(0, MAX_SUGGESTIONS), ...suggestCombined(missing)]
    if (suggestions.length === 0) suggestions = suggestEach(present).slice(0, MAX_SUGGESTIONS)
    if (suggestions.length === 0) suggestions = suggestCombined(bounds)
    if (suggestions.length > 0)
      return { lines: suggestions.map((suggestion, index) => `${index === 0 ? 'To fit,' : 'Or'} ${suggestion}.`) }
    if (unsizedAt === undefined) return { lines: ['No bound makes it fit.'] }
    const line = 'No bound makes it fit: the server cannot tell the size of one part, and assumes the worst.'
    return { lines: [line], offset: unsizedAt }
  }

  /** Returns the size keywords that the cost of a rule depends on, and that the schema lacks. */
  findMissingBounds(): BoundLocation[] {
    return this.#findCostDrivers(this.#occurrences).bounds.filter(({ schemaPath, value }) => {
      const node = walkSchemaPath(this.#root, schemaPath)
      return value === undefined && !node?.enum && !FIXED_SIZE_FORMATS.includes(node?.format ?? '')
    })
  }

  /** Returns the bounds that the cost of `occurrences` depends on: of the values read, and of enclosing collections. */
  #findCostDrivers(occurrences: readonly RuleOccurrence[]): { bounds: Bound[]; unsizedAt: number | undefined } {
    const bounds = new Map<string, Bound>()
    const addBound = (schemaPath: SchemaKeyPath, keyword: Bound['keyword']): void => {
      const node = walkSchemaPath(this.#root, schemaPath)
      if (node) bounds.set(JSON.stringify(schemaPath), { schemaPath, keyword, value: node[keyword] })
    }
    let unsizedAt: number | undefined
    for (const occurrence of occurrences) {
      walkSchemaPath(this.#root, occurrence.schemaPath, (parent, depth) => {
        const keyword = getCountKeyword(parent)
        if (keyword) addBound(occurrence.schemaPath.slice(0, depth), keyword)
      })
      const drivers: CostDrivers = { bounds: [] }
      estimateOccurrenceCost(occurrence, this.#root, this.#version, drivers)
      for (const { schemaPath, keyword } of drivers.bounds.toSorted(
        (a, b) => a.schemaPath.length - b.schemaPath.length,
      )) {
        addBound([...occurrence.schemaPath, ...schemaPath], keyword)
      }
      unsizedAt ??= drivers.unsizedAt
    }
    return { bounds: [...bounds.values()], unsizedAt }
  }

  /** Returns a suggestion with the largest value of `bounds` that fixes `overrun`, or none if no value does. */
  #formatSuggestion(overrun: BudgetOverrun, bounds: readonly Bound[]): string[] {
    const value = this.#findLargestBound(overrun, bounds)
    if (value === undefined) return []
    const formatBound = ({ schemaPath, keyword, value: old }: Bound): string =>
      `${keyword} ${old === undefined ? 'to' : 'of'} ${formatSchemaFieldPath(schemaPath) || 'the root'}`
    const added = bounds.filter((bound) => bound.value === undefined).map(formatBound)
    const lowered = bounds.filter((bound) => (bound.value ?? 0) > value).map(formatBound)
    const changes = Object.entries({ add: added, lower: lowered })
      .filter(([, names]) => names.length > 0)
      .map(([verb, names]) => `${verb} ${names.join(' and ')}`)
    return [`${changes.join(', and ')}, ${added.length + lowered.length > 1 ? 'each ' : ''}at most ${value}`]
  }

  /** Returns the largest value of `bounds` that fixes `overrun` and every other overrun that they can fix. */
  #findLargestBound(overrun: BudgetOverrun, bounds: readonly Bound[]): number | undefined {
    const unfixable = new Set(this.#findOverruns(bounds, 1))
    if (unfixable.has(overrun)) return undefined
    let largestPassing = 1
    let smallestFailing = Math.max(...bounds.map(({ value }) => value ?? MAX_USEFUL_BOUND + 1))
    while (smallestFailing - largestPassing > 1 && largestPassing < MAX_USEFUL_BOUND) {
      const middle = Math.min(MAX_USEFUL_BOUND, Math.floor((largestPassing + smallestFailing) / 2))
      if (this.#findOverruns(bounds, middle).every((other) => unfixable.has(other))) largestPassing = middle
      else smallestFailing = middle
    }
    return largestPassing
  }

  /** Returns the overruns that remain if each of `bounds` is at most `value`. */
  #findOverruns(bounds: readonly Bound[], value: number): BudgetOverrun[] {
    const root = bounds.reduce(
      (node, { schemaPath, keyword, value: old = value }) =>
        setKeywordsAtPath(node, schemaPath, { [keyword]: Math.min(old, value) }),
      this.#root,
    )
    const overruns: BudgetOverrun[] = []
    let total = 0
    for (const occurrence of this.#occurrences) {
      const { cost } = estimateOccurrenceCost(occurrence, root, this.#version)
      if (cost > EXPRESSION_BUDGET) overruns.push(occurrence)
      total += cost
    }
    return total > SCHEMA_BUDGET ? [...overruns, 'total'] : overruns
  }
}

/** Returns a copy of `node` with `keywords` set at a path. Subtrees outside the path are shared. */
function setKeywordsAtPath(node: SchemaNode, [segment, ...rest]: SchemaKeyPath, keywords: SchemaNode): SchemaNode {
  if (segment === undefined) return { ...node, ...keywords }
  if (segment !== 'properties')
    return { ...node, [segment]: setKeywordsAtPath(node[segment as 'items'] as SchemaNode, rest, keywords) }
  const [key = '', ...remaining] = rest
  const field = setKeywordsAtPath(node.properties?.[key] as SchemaNode, remaining, keywords)
  return { ...node, properties: { ...node.properties, [key]: field } }
}
