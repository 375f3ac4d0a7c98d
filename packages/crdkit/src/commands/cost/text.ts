// Prints a table of cost estimates for each schema that has rules, and a diagnostic for each exceeded budget.
import {
  type EstimatedVersion,
  EXPRESSION_BUDGET,
  type ExpressionCost,
  SCHEMA_BUDGET,
  toCrdDiagnostic,
} from '@crdkit/schema/internal/crd'
import { formatCount } from '@crdkit/validate/internal/text'
import { printDiagnostic } from '../../terminal/diagnostic.ts'
import { applyStyle, stdout } from '../../terminal/printer.ts'

/** A longer rule is truncated. */
const MAX_RULE_LENGTH = 72

/** A larger cost results from multiplying an unbounded size, and is printed as "unlimited". */
const MAX_PRINTED_COST = 10 ** 15

export function printCostText(estimates: readonly EstimatedVersion[], kubernetesVersion: string): void {
  for (const estimate of estimates) if (estimate.expressions.length > 0) printSchema(estimate)
  const expressions = estimates.reduce((sum, { expressions }) => sum + expressions.length, 0)
  const crdCount = new Set(estimates.map(({ crd }) => crd)).size
  const overBudgetCount = new Set(estimates.filter(({ issues }) => issues.length > 0).map(({ crd }) => crd)).size
  const result = overBudgetCount > 0 ? `${formatCount(overBudgetCount, 'CRD')} over budget` : 'within budget'
  stdout.printLine(
    `${formatCount(expressions, 'expression')} in ${formatCount(crdCount, 'CRD')}: ${result} on Kubernetes ${kubernetesVersion}`,
  )
}

function printSchema({ crd, version, document, total, expressions, issues }: EstimatedVersion): void {
  const summary = `: ${formatCost(total)} in all, ${formatBudgetPercent(total, SCHEMA_BUDGET)} of a schema's budget`
  stdout.printLine(applyStyle('bold', `${crd} ${version}`), summary)
  const headers = ['Budget', 'Cost', 'Times']
  const rows = expressions.map(({ cost, times }) => [
    formatBudgetPercent(cost, EXPRESSION_BUDGET),
    formatCost(cost),
    formatCost(times),
  ])
  const widths = headers.map((title, columnIndex) =>
    rows.reduce((maxWidth, row) => Math.max(maxWidth, row[columnIndex]?.length ?? 0), title.length),
  )
  const alignCells = (cells: string[]): string =>
    cells.map((cell, columnIndex) => cell.padStart((widths[columnIndex] ?? 0) + 2)).join('')
  stdout.printLine(applyStyle('dim', `${alignCells(headers)}  Field and rule`))
  for (const [index, expression] of expressions.entries()) {
    const numbers = alignCells(rows[index] ?? [])
    const styledNumbers = expression.cost > EXPRESSION_BUDGET ? applyStyle('red', numbers) : numbers
    stdout.printLine(
      styledNumbers,
      '  ',
      applyStyle('cyan', expression.field || '(root)'),
      ': ',
      truncateExpression(expression),
    )
  }
  for (const issue of issues) if (!issue.isRedundant) printDiagnostic(stdout, 'error', toCrdDiagnostic(issue, document))
  stdout.printLine()
}

function formatCost(cost: number): string {
  return cost > MAX_PRINTED_COST ? 'unlimited' : cost.toLocaleString('en-US')
}

/** Formats `cost` as a percentage of `budget`. Rounds up, so that a cost over budget never shows as 100%. */
function formatBudgetPercent(cost: number, budget: number): string {
  return cost > 100 * budget ? '>10000%' : `${(Math.ceil((cost * 1000) / budget) / 10).toFixed(1)}%`
}

function truncateExpression({ key, text }: ExpressionCost): string {
  const characters = [...text.trim().replace(/\s+/g, ' ')]
  const line =
    characters.length > MAX_RULE_LENGTH ? `${characters.slice(0, MAX_RULE_LENGTH - 1).join('')}…` : characters.join('')
  return key === 'rule' ? line : `(message) ${line}`
}
