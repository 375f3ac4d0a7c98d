// A CEL rule fails at the map that has its operands. In a rendered object, an operand that a patch or a values file has
// set is a likelier cause than the base that has the map.
import { getValueAtPath, type SchemaNode } from '@crdkit/runtime/internal'
import type { SourceDocument } from '@crdkit/schema/internal/read'
import { getIssueCheck } from '../manifests/issue-groups.ts'
import { toRecord } from '../manifests/manifest.ts'
import type { ValidationFinding } from '../report/report.ts'
import { getChildSchema } from './unrendered/placeholders.ts'
import { mayHaveRaised } from './unrendered/suppress-errors.ts'

/** Returns `finding` at the operand of its rule that another file than that of `document` has set, if there is one. */
export function locateAtRuleOperand(
  finding: ValidationFinding,
  document: SourceDocument,
  schema: SchemaNode,
): ValidationFinding {
  const { issue } = finding
  if (!issue || getIssueCheck(issue) !== 'rule' || finding.location?.file !== document.file) return finding
  const rules = issue.path.reduce(getChildSchema, schema)?.rules?.filter((rule) => mayHaveRaised(rule, issue)) ?? []
  const operands = new Set(rules.flatMap(({ rule }) => [...rule.matchAll(/\bself\.\??(\w+)/g)].map(([, name]) => name)))
  const location = Object.keys(toRecord(getValueAtPath(document.value, issue.path)))
    .filter((key) => operands.has(key))
    .map((key) => document.locate([...issue.path, key]))
    .find(({ file }) => file !== document.file)
  return location ? { ...finding, location } : finding
}
