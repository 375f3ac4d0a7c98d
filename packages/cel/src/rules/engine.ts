import type { Issue } from '@crdkit/runtime'
import type { RuleEngine } from '@crdkit/runtime/internal'
import { Correlation, DEFAULT_VERSION, runWithVersion } from '@crdkit/runtime/internal'
import type { Environment, Library } from '../declarations/library.ts'
import { getCelSchema } from '../schema/cel-schema.ts'
import { createEnvironment } from '../standard/environment.ts'
import { createRulePlanner } from './rule-plan.ts'
import { RuleValidator } from './rule-validator.ts'
import { type RuleViolation, violationToIssue } from './violations.ts'

/**
 * For generated code: creates the engine that runs a kind's rules, with the standard functions and `libraries`.
 * Creating one is cheap, because each rule is compiled on first use.
 */
export function ruleEngine(libraries: readonly Library[]): RuleEngine {
  let environment: Environment | undefined
  const getPlan = createRulePlanner(() => {
    environment ??= createEnvironment(libraries)
    return environment
  })

  return ({ schema, value, old, stored, ratchets = true, kubernetesVersion = DEFAULT_VERSION }) => {
    const issues: Issue[] = []
    const warnings: string[] = []
    const plan = getPlan(getCelSchema(schema, true))
    if (!plan || !(old || plan.runsWithoutOld)) return { issues, warnings }

    const validator = new RuleValidator({ skipsTransitions: stored, ratchets })
    const correlation = old && Correlation.createForResource(schema, value, old)
    runWithVersion(kubernetesVersion, () => validator.visit(plan, value, correlation, correlation))
    for (const violation of validator.violations) {
      const issue = violationToIssue(violation)
      if (violation.isRatcheted && !isOnTypeField(violation)) warnings.push(`${issue.field}: ${issue.message}`)
      else issues.push(issue)
    }
    return { issues, warnings }
  }
}

/** The server never ratchets a resource's `kind` and `apiVersion`. */
function isOnTypeField({ segments }: RuleViolation): boolean {
  const key = segments.at(-1)?.key
  return key === 'kind' || key === 'apiVersion'
}
