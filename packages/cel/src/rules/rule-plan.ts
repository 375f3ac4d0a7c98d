// Precomputes which nodes of a schema have rules, so that validation visits no others.
// The server builds the same tree in apiextensions-apiserver's pkg/apiserver/schema/cel/validation.go.
import type { Environment } from '../declarations/library.ts'
import type { CelSchema } from '../schema/cel-schema.ts'
import { CompiledRule } from './compiled-rule.ts'

/** The rules of a node, and the plans of its fields and elements. Parts of a schema without rules have no plan. */
export interface RulePlan {
  readonly schema: CelSchema
  readonly rules: readonly CompiledRule[]
  /** Whether some rule here reads `oldSelf`. */
  readonly usesOldSelf: boolean
  /** True if a rule here or below runs on a value that has no old value. */
  readonly runsWithoutOld: boolean
  readonly fields: readonly FieldPlan[]
  /** The fields to visit on a create: those whose subtree has a rule that runs without an old value. */
  readonly fieldsWithoutOld: readonly FieldPlan[]
  /** For the items of a list or the values of a map. */
  readonly element: RulePlan | undefined
}

interface FieldPlan {
  readonly key: string
  readonly plan: RulePlan
}

/** Returns a function that builds and caches the plan of a schema, with the libraries of `environment`. */
export function createRulePlanner(environment: () => Environment): (schema: CelSchema) => RulePlan | undefined {
  const plans = new WeakMap<CelSchema, RulePlan | undefined>()

  function getPlan(schema: CelSchema | undefined): RulePlan | undefined {
    return schema && plans.getOrInsertComputed(schema, buildPlan)
  }

  function buildPlan(schema: CelSchema): RulePlan | undefined {
    // Server quirk: no rule runs below a value without a type.
    if (!schema.isTyped()) return undefined
    const rules = (schema.node.rules ?? []).map((rule) => new CompiledRule(rule, schema, environment))
    const element = getPlan(schema.getElement())
    const fields = Object.keys(schema.properties ?? {}).flatMap((key) => {
      const plan = getPlan(schema.getField(key))
      return plan ? [{ key, plan }] : []
    })
    if (rules.length === 0 && fields.length === 0 && !element) return undefined
    const fieldsWithoutOld = fields.filter(({ plan }) => plan.runsWithoutOld)
    const runsWithoutOld =
      rules.some((rule) => !rule.usesOldSelf || rule.hasOptionalOldSelf) ||
      fieldsWithoutOld.length > 0 ||
      element?.runsWithoutOld === true
    const usesOldSelf = rules.some((rule) => rule.usesOldSelf)
    return { schema, rules, usesOldSelf, runsWithoutOld, fields, fieldsWithoutOld, element }
  }

  return getPlan
}
