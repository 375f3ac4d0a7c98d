// Checks the estimated cost of a schema's rules against the server's budgets. The checks and their messages are those
// of apiextensions-apiserver's pkg/apis/apiextensions/validation/validation.go.

import type { BoundLocation } from '@crdkit/cel/internal'
import type { KubernetesVersion } from '@crdkit/runtime/internal'
import { createForbiddenIssue, type Path } from '@crdkit/runtime/internal'
import type { NodeTable } from '../../model/node-table.ts'
import type { Schema } from '../../model/schema.ts'
import { formatSchemaFieldPath, formatWithCaret } from '../check/rules.ts'
import type { CrdIssue } from '../issues/issue-collector.ts'
import { CostAdvisor } from './advice.ts'
import {
  EXPRESSION_BUDGET,
  estimateOccurrenceCost,
  findRuleOccurrences,
  type OccurrenceCost,
  type RuleOccurrence,
  SCHEMA_BUDGET,
} from './rule-occurrences.ts'

/** For an excessive total, the server reports the four most expensive expressions with at least 1% of the budget. */
const MAX_CONTRIBUTORS = 4
const MIN_CONTRIBUTOR_COST = SCHEMA_BUDGET / 100

/** Advice needs a few hundred estimates of the schema, so only the first overruns get it. */
const MAX_ADVISED_OVERRUNS = 10

/** The estimate for one rule or `messageExpression`. */
export interface ExpressionCost extends OccurrenceCost {
  /** The field that it validates, such as `spec.ports[*]`; empty for the root. */
  readonly field: string
  readonly key: 'rule' | 'messageExpression'
  readonly text: string
  /** The path of `text` in the CRD. */
  readonly path: Path
}

/** A cost error in a CRD. Its message is the server's, followed by lines with our suggestions. */
export interface CostIssue extends CrdIssue {
  /** The message on one line, without the server's general advice. */
  readonly summary: string
}

/** The estimate for the schema of one version. */
export interface SchemaCost {
  readonly expressions: readonly ExpressionCost[]
  readonly total: number
  /** The issues for which the server rejects a new CRD. */
  readonly issues: readonly CostIssue[]
  /** The issues for an update that does not change this schema, in which only the total is checked. */
  readonly issuesIfUnchanged: readonly CostIssue[]
  /** Returns the size keywords that the estimate depends on, and that the schema lacks. */
  findMissingBounds(): BoundLocation[]
}

interface CostEntry extends ExpressionCost {
  readonly occurrence: RuleOccurrence
}

/** Estimates the cost of `root`, which was compiled with `table` and is at `schemaPath` in the CRD. */
export function estimateSchemaCost(
  root: Schema,
  schemaPath: Path,
  table: NodeTable,
  version: KubernetesVersion,
): SchemaCost {
  const { node } = table.getEntry(root, true)
  const occurrences = findRuleOccurrences(root, table)
  const entries = occurrences.map((occurrence): CostEntry => {
    const { index, key, text } = occurrence.expression
    const path = [...schemaPath, ...occurrence.schemaPath, 'x-kubernetes-validations', index, key]
    return {
      occurrence,
      field: formatSchemaFieldPath(occurrence.schemaPath),
      key,
      text,
      path,
      ...estimateOccurrenceCost(occurrence, node, version),
    }
  })
  const total = entries.reduce((sum, { cost }) => sum + cost, 0)
  const advisor = new CostAdvisor(node, occurrences, version)
  const overruns = entries
    .filter(({ cost }) => cost > EXPRESSION_BUDGET)
    .map((entry, index) => createExpressionIssue(entry, index < MAX_ADVISED_OVERRUNS ? advisor : undefined))
  // If a rule exceeds its own budget, the advice for that rule replaces the advice for the total.
  const totalCostIssues =
    total > SCHEMA_BUDGET
      ? createTotalIssues(entries, total, schemaPath, overruns.length > 0 ? undefined : advisor)
      : []
  const reportedTotalIssues =
    overruns.length > 0 ? totalCostIssues.map((issue): CostIssue => ({ ...issue, isRedundant: true })) : totalCostIssues
  return {
    expressions: entries,
    total,
    issues: [...overruns, ...reportedTotalIssues],
    issuesIfUnchanged: totalCostIssues,
    findMissingBounds: () => advisor.findMissingBounds(),
  }
}

function createExpressionIssue(
  { occurrence, key, text, path, cost }: CostEntry,
  advisor: CostAdvisor | undefined,
): CostIssue {
  const { lines = [], offset } = advisor?.suggestBounds(occurrence, [occurrence]) ?? {}
  const issue = createOverrunIssue(path, `estimated ${key} cost`, cost / EXPRESSION_BUDGET, lines)
  return offset === undefined
    ? issue
    : { ...issue, offset, message: `${issue.message}\n${formatWithCaret(text, offset)}` }
}

function createTotalIssues(
  entries: readonly CostEntry[],
  total: number,
  schemaPath: Path,
  advisor: CostAdvisor | undefined,
): CostIssue[] {
  const mostExpensive = entries.toSorted((a, b) => b.cost - a.cost).slice(0, MAX_CONTRIBUTORS)
  const summary = 'contributed to estimated rule cost total exceeding cost limit for entire OpenAPIv3 schema'
  const contributors = mostExpensive
    .filter(({ cost }) => cost >= MIN_CONTRIBUTOR_COST)
    .map(({ path }): CostIssue => ({ ...createForbiddenIssue(path, summary), summary, isRedundant: true }))
  const subject = 'x-kubernetes-validations estimated rule cost total for entire OpenAPIv3 schema'
  const causes = mostExpensive.map(({ occurrence }) => occurrence)
  return [
    ...contributors,
    createOverrunIssue(schemaPath, subject, total / SCHEMA_BUDGET, advisor?.suggestBounds('total', causes).lines ?? []),
  ]
}

function createOverrunIssue(path: Path, subject: string, factor: number, advice: readonly string[]): CostIssue {
  const factorText = factor > 100 ? 'more than 100' : formatFixed(factor, factor < 1.5 ? 6 : 1)
  const headline = `${subject} exceeds budget by factor of ${factorText}x`
  const bounds = 'adding maxItems, maxProperties, and maxLength where arrays, maps, and strings are declared'
  const detail = [`${headline} (try simplifying the rule, or ${bounds})`, ...advice].join('\n')
  return { ...createForbiddenIssue(path, detail), summary: [`${headline}.`, ...advice].join(' ') }
}

/** Formats `value` as Go does, rounding a tie to even. With one decimal, `toFixed` differs only for x.25. */
function formatFixed(value: number, digits: number): string {
  return (digits === 1 && value % 1 === 0.25 ? value - 0.01 : value).toFixed(digits)
}
