import { compileRules, type RuleFailure } from '../../model/compile-rules.ts'
import type { CompiledSchema } from '../../model/crd.ts'
import type { NodeTable } from '../../model/node-table.ts'
import type { Schema } from '../../model/schema.ts'
import type { CrdIssueCollector } from '../issues/issue-collector.ts'
import { formatSkippedRuleWarning, isUnsupportedRule, reportRuleFailure } from './rules.ts'

/** Compiles the structural schema `root`, which is at `collector.path`, and reports the rules that do not compile. */
export function compileSchema(
  root: Schema,
  collector: CrdIssueCollector,
  { table, skipUnsupportedRules }: { table: NodeTable; skipUnsupportedRules: boolean },
): CompiledSchema {
  const { node, dependencies } = table.getEntry(root, true)
  const rootDepth = collector.path.length
  const skippedRules: string[] = []
  const onFailure = (failure: RuleFailure): void => {
    if (!skipUnsupportedRules || !isUnsupportedRule(failure)) reportRuleFailure(failure, collector)
    else skippedRules.push(formatSkippedRuleWarning(failure, collector.path.slice(rootDepth)))
  }
  findFailures(root, true, { table, collector, onFailure })
  return {
    root: node,
    formats: [...dependencies.formats].sort(),
    celLibraries: dependencies.libraries && [...dependencies.libraries].sort(),
    skippedRules,
  }
}

interface FailureSearch {
  readonly table: NodeTable
  readonly collector: CrdIssueCollector
  readonly onFailure: (failure: RuleFailure) => void
}

/**
 * Calls `search.onFailure` for each failing rule in `schema` or below it, and skips subtrees that cannot have one.
 * `correlatable` is true if a value here can be correlated with the old object, which `oldSelf` requires.
 */
function findFailures(schema: Schema, correlatable: boolean, search: FailureSearch): void {
  const { node, rules, hasFailures, usesOldSelf } = search.table.getEntry(schema)
  if (!hasFailures && !usesOldSelf) return
  const { properties, additionalProperties, items, extensions } = schema
  const isUncorrelatable = rules?.usesOldSelf && !correlatable
  const context = { isRoot: false, correlatable, ...search.table.target }
  const compiled = isUncorrelatable ? compileRules(node, extensions.rules ?? [], context) : rules
  compiled?.failures.forEach(search.onFailure)

  const visitChild = (segments: string[], child: Schema, isCorrelatable = correlatable): void =>
    search.collector.runAtPath(segments, () => findFailures(child, isCorrelatable, search))
  for (const [name, field] of properties) visitChild(['properties', name], field)
  if (typeof additionalProperties === 'object') visitChild(['additionalProperties'], additionalProperties)
  if (items) visitChild(['items'], items, correlatable && extensions.listType === 'map')
}
