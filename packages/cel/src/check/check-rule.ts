import type { Pattern, Rule, SchemaNode } from '@crdkit/runtime/internal'
import {
  type FeatureVersion,
  getNextVersion,
  type KubernetesVersion,
  NEWEST_VERSION,
  quoteGoString,
} from '@crdkit/runtime/internal'
import type { TypedExpression } from '../estimate/index.ts'
import { getFullEnvironment } from '../libraries/all.ts'
import { parseFieldPath } from '../rules/field-path.ts'
import { getCelSchema } from '../schema/cel-schema.ts'
import { CompileError, type Expression, readsOldSelf } from '../syntax/ast.ts'
import { trimSpace } from '../values/text.ts'
import { checkExpression, type RuleDependencies } from './check-expression.ts'
import { checkRemovedOverloads, type FeatureUse } from './features.ts'

/** The server that compiles a rule. */
export interface CompileTarget {
  readonly version: KubernetesVersion
  /** The rule is stored already, so it may use the features of the next version. */
  readonly isStored?: boolean
}

/** The position of a rule in its schema. Without `version`, the rule is a stored one on the newest server. */
export interface RuleContext extends Partial<CompileTarget> {
  readonly isRoot: boolean
  /** False below any list other than a map list, where a value cannot be correlated with an old value. */
  readonly correlatable: boolean
}

/** One error for which the server would reject a rule. */
export interface RuleError {
  readonly key: Exclude<keyof Rule, 'patterns'>
  /** Such as `FieldValueInvalid`. */
  readonly reason: string
  /** One line, without the invalid value. */
  readonly message: string
  /** The UTF-16 offset of the error in the value of `key`. */
  readonly offset?: number
  /** True if the rule uses a function or syntax that this server lacks, so that it may be valid on another. */
  readonly unsupported: boolean
  /** The first Kubernetes version that accepts the rule, if known. */
  readonly since?: FeatureVersion
}

/** A type-checked expression of a rule, as `estimateCost` takes it. */
export interface RuleExpression extends TypedExpression {
  readonly key: 'rule' | 'messageExpression'
}

export type RuleCheck =
  | {
      readonly ok: true
      readonly usesOldSelf: boolean
      readonly libraries: string[]
      readonly patterns: Pattern[]
      readonly expressions: RuleExpression[]
    }
  | { readonly ok: false; readonly errors: RuleError[] }

const REASONS = ['FieldValueDuplicate', 'FieldValueForbidden', 'FieldValueInvalid', 'FieldValueRequired']

/** Runs all of the server's checks on `rule`, a rule of `node`, except for the cost estimate. */
export function checkRule(node: SchemaNode, rule: Rule, ruleContext: RuleContext): RuleCheck {
  const errors = [...validateRuleText(rule), ...validateReportingFields(node, rule)]
  if (errors.length > 0) return { ok: false, errors }
  const self = getCelSchema(node, ruleContext.isRoot)
  if (!self.isTyped()) {
    const message = 'rules need a type, but the schema gives none to this value or to its items'
    return { ok: false, errors: [createRuleError('rule', message, 'InternalError')] }
  }

  const dependencies: RuleDependencies = { libraries: new Set(), patterns: new Map() }
  const expressions: RuleExpression[] = []
  const { version = NEWEST_VERSION, isStored = ruleContext.version === undefined } = ruleContext
  const featureVersion = isStored ? getNextVersion(version) : version
  const context = { environment: getFullEnvironment(), self, optionalOldSelf: rule.optionalOldSelf === true }
  const checkKey = (key: 'rule' | 'messageExpression', expectedType: string): Expression | undefined => {
    const keyPrefix = key === 'rule' ? '' : `${key} `
    try {
      const { tree, type, types, features } = checkExpression(rule[key] ?? '', context, dependencies, version)
      if (ruleContext.version !== undefined) checkRemovedOverloads(types, version)
      const newest = features.reduce<FeatureUse | undefined>((a, b) => (a && a.since >= b.since ? a : b), undefined)
      if (type !== expectedType) {
        errors.push(
          createRuleError(key, `${keyPrefix || 'cel expression '}must evaluate to a ${expectedType}, not ${type}`),
        )
      } else if (newest && newest.since > featureVersion) {
        const { feature, since, offset } = newest
        const message = `${keyPrefix}compilation failed: ${feature} needs Kubernetes ${since} or later`
        errors.push({ ...createRuleError(key, message), offset, unsupported: true, since })
      } else {
        expressions.push({ key, tree, types })
        return tree
      }
    } catch (error) {
      if (!(error instanceof CompileError)) throw error
      const { message, offset, unsupported } = error
      errors.push({ ...createRuleError(key, `${keyPrefix}compilation failed: ${message}`), offset, unsupported })
    }
    return undefined
  }

  const tree = checkKey('rule', 'bool')
  if (!tree) return { ok: false, errors }
  if (rule.messageExpression) checkKey('messageExpression', 'string')
  const usesOldSelf = readsOldSelf(tree)
  if (usesOldSelf && !ruleContext.correlatable) {
    errors.push(createRuleError('rule', 'oldSelf cannot be used on the uncorrelatable portion of the schema'))
  }
  if (!usesOldSelf && rule.optionalOldSelf !== undefined) {
    errors.push(createRuleError('optionalOldSelf', 'may not be set if oldSelf is not used in rule'))
  }
  if (errors.length > 0) return { ok: false, errors }
  return {
    ok: true,
    usesOldSelf,
    libraries: [...dependencies.libraries].sort(),
    patterns: [...dependencies.patterns.values()],
    expressions,
  }
}

function createRuleError(key: RuleError['key'], message: string, reason = 'FieldValueInvalid'): RuleError {
  return { key, reason, message, unsupported: false }
}

const isBlank = (text: string): boolean => trimSpace(text) === ''
const hasLineBreak = (text: string): boolean => /[\n\r]/.test(text)

/** Validates the text of `rule` and `message`. Like the server, returns only the first error. */
function validateRuleText({ rule, message = '' }: Rule): RuleError[] {
  if (isBlank(rule)) return [createRuleError('rule', 'rule is not specified', 'FieldValueRequired')]
  if (message && isBlank(message)) return [createRuleError('message', 'must be non-empty if specified')]
  if (hasLineBreak(trimSpace(message))) return [createRuleError('message', 'must not contain line breaks')]
  if (message || !hasLineBreak(trimSpace(rule))) return []
  return [createRuleError('message', 'message must be specified if rule contains line breaks', 'FieldValueRequired')]
}

/** Validates the fields that control how a failure is reported: `messageExpression`, `reason` and `fieldPath`. */
function validateReportingFields(node: SchemaNode, { messageExpression, reason, fieldPath }: Rule): RuleError[] {
  const errors: RuleError[] = []
  if (messageExpression && isBlank(messageExpression)) {
    errors.push(
      createRuleError('messageExpression', 'messageExpression must be non-empty if specified', 'FieldValueRequired'),
    )
  }
  if (reason !== undefined && !REASONS.includes(reason)) {
    errors.push(
      createRuleError('reason', `supported values: ${REASONS.map(quoteGoString).join(', ')}`, 'FieldValueNotSupported'),
    )
  }
  if (fieldPath && isBlank(fieldPath)) errors.push(createRuleError('fieldPath', 'must be non-empty if specified'))
  if (fieldPath && hasLineBreak(fieldPath)) errors.push(createRuleError('fieldPath', 'must not contain line breaks'))
  if (fieldPath && !parseFieldPath(fieldPath, node)) errors.push(createRuleError('fieldPath', 'must be a valid path'))
  return errors
}
