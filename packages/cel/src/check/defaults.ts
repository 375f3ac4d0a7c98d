import type { Issue, JsonValue } from '@crdkit/runtime'
import type { KubernetesVersion, SchemaNode } from '@crdkit/runtime/internal'
import { Correlation, runWithVersion } from '@crdkit/runtime/internal'
import { getFullEnvironment } from '../libraries/all.ts'
import { createRulePlanner } from '../rules/rule-plan.ts'
import { RuleValidator } from '../rules/rule-validator.ts'
import { violationToIssue } from '../rules/violations.ts'
import { getCelSchema } from '../schema/cel-schema.ts'

const getPlan = createRulePlanner(getFullEnvironment)

/**
 * Runs the rules of `node` and its descendants on the default `value`, and returns issues with paths relative to it.
 * The server validates a default as a no-op update, and then as a create.
 */
export function runRulesOnDefault(node: SchemaNode, value: JsonValue, version: KubernetesVersion): Issue[] {
  const plan = getPlan(getCelSchema(node))
  if (!plan || value === null) return []
  const runRules = (correlation?: Correlation): Issue[] => {
    const validator = new RuleValidator({ skipsTransitions: false, ratchets: false })
    runWithVersion(version, () => validator.visit(plan, value, correlation))
    return validator.violations.map(violationToIssue)
  }
  const updateIssues = runRules(new Correlation(node, value, value))
  return updateIssues.length > 0 ? updateIssues : runRules()
}
