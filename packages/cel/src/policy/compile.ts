// Type-checks and compiles one expression of an admission policy, with the errors of apiserver's
// pkg/admission/plugin/cel/compile.go.
import { hasBehaviour, type KubernetesVersion, type Pattern, runWithVersion } from '@crdkit/runtime/internal'
import { findVersionedFeatures } from '../check/features.ts'
import { checkLiterals, checkTemplates } from '../check/literals.ts'
import { ONE_UNIT } from '../cost/cost.ts'
import type { Environment, ResolvedCalls } from '../declarations/library.ts'
import type { Type } from '../declarations/signature.ts'
import { compileExpression } from '../evaluate/compile.ts'
import type { Evaluate, PatternSource } from '../evaluate/program.ts'
import { ALL_LIBRARIES } from '../libraries/all.ts'
import { compileDynamicPattern } from '../libraries/dynamic-regex.ts'
import { listExtensionLibrary } from '../libraries/list-extension.ts'
import { setsLibrary } from '../libraries/sets.ts'
import { createEnvironment } from '../standard/environment.ts'
import { CompileError, type Expression, getQualifiedName, getSubexpressions } from '../syntax/ast.ts'
import { parse } from '../syntax/parser.ts'
import { type CheckedTypes, checkTypesWithVariables, type Variables } from '../types/checker.ts'
import { CelError } from '../values/value.ts'
import { AUTHORIZER_TYPE, authorizerLibrary } from './authorizer.ts'
import { formatCompileError } from './format-error.ts'
import { addPatchTypes, checkStructLiterals } from './patch-types.ts'
import { createVariablesType, DYN, NAMESPACE_TYPE, REQUEST_TYPE } from './variable-types.ts'

/** By the role of an expression, the types that it may have. A variable may have any. */
const RESULT_TYPES = {
  variable: undefined,
  condition: ['bool'],
  message: ['string'],
  auditAnnotation: ['string', 'null_type'],
  applyConfiguration: ['Object'],
  jsonPatch: ['list(JSONPatch)'],
}

export type ExpressionRole = keyof typeof RESULT_TYPES

/** The names of the slots in the frame of every expression. */
export const FRAME_SLOTS = [
  'object',
  'oldObject',
  'request',
  'namespaceObject',
  'authorizer',
  'params',
  'variables',
] as const

export interface ExpressionScope {
  readonly version: KubernetesVersion
  /** True if the server has stored the expression already. It may then use functions that a new one may not. */
  readonly isStored: boolean
  readonly hasParams: boolean
  /** The variables that precede the expression. Undefined if `variables` is not declared. */
  readonly variables: ReadonlyMap<string, Pick<PolicyExpression, 'type' | 'sharingKey'>> | undefined
}

export interface PolicyExpression {
  readonly source: string
  readonly role: ExpressionRole
  readonly tree: Expression
  readonly type: Type
  readonly evaluate: Evaluate
  /**
   * Defined if it depends only on `object` and `oldObject`, directly or through variables. Expressions with equal keys then
   * have the same result in every policy.
   */
  readonly sharingKey: string | undefined
}

/** An expression that the server rejects. The message is the detail of its field error. */
export class ExpressionError extends Error {
  /** True if the server reports an internal error instead of an invalid value. */
  readonly isInternal: boolean

  constructor(message: string, isInternal = false) {
    super(message)
    this.isInternal = isInternal
  }
}

const MAX_SHARING_KEY_LENGTH = 10_000

let baseEnvironment: Environment | undefined

/** @throws {ExpressionError} if the server would reject `source`. */
export function compilePolicyExpression(
  source: string,
  role: ExpressionRole,
  scope: ExpressionScope,
): PolicyExpression {
  baseEnvironment ??= createEnvironment([...ALL_LIBRARIES, authorizerLibrary])
  const isMutation = role === 'applyConfiguration' || role === 'jsonPatch'
  const environment = isMutation ? addPatchTypes(baseEnvironment) : baseEnvironment
  const { version } = scope
  try {
    const tree = parse(source)
    const types = checkTypesWithVariables(tree, environment, declareVariables(role, scope))
    if (isMutation) checkStructLiterals(tree, types)
    checkLiterals(tree, types)
    if (hasBehaviour(version, 'checkedTemplates')) checkTemplates(tree, types, version)
    if (!scope.isStored) checkFeatures(tree, types, version)
    const type = types.getType(tree)
    checkResultType(type, RESULT_TYPES[role])
    const calls = hasBehaviour(version, 'strictPolicyCost') ? types.calls : removeLibraryCosts(types.calls)
    const evaluate = runWithVersion(version, () => compileProgram(tree, environment, calls))
    return {
      source,
      role,
      tree,
      type,
      evaluate,
      sharingKey: role === 'variable' || !scope.variables ? getSharingKey(source, tree, scope) : undefined,
    }
  } catch (error) {
    throw error instanceof CompileError
      ? new ExpressionError(`compilation failed: ${formatCompileError(error, source)}`)
      : error
  }
}

function declareVariables(role: ExpressionRole, { hasParams, variables }: ExpressionScope): Variables {
  const types: Record<(typeof FRAME_SLOTS)[number], Type | undefined> = {
    object: DYN,
    oldObject: DYN,
    request: REQUEST_TYPE,
    namespaceObject: NAMESPACE_TYPE,
    authorizer: role === 'message' ? undefined : AUTHORIZER_TYPE,
    params: hasParams ? DYN : undefined,
    variables: variables && createVariablesType(variables),
  }
  return Object.entries(types).flatMap(([name, type]) => (type ? [[name, type] as const] : []))
}

function checkFeatures(tree: Expression, types: CheckedTypes, version: KubernetesVersion): void {
  const use = findVersionedFeatures(tree, types).find(({ since }) => since > version)
  if (use) throw new CompileError(`${use.feature} needs Kubernetes ${use.since} or later`, use.offset)
}

function checkResultType(type: Type, expected: readonly string[] | undefined): void {
  const actual = formatFullType(type)
  if (!expected || expected.includes(actual)) return
  const description = expected.length === 1 ? expected[0] : `one of [${expected.join(' ')}]`
  throw new ExpressionError(`must evaluate to ${description} but got ${actual}`)
}

/** Unlike `formatType`, it does not shorten names such as `null_type`. */
function formatFullType({ name, params }: Type): string {
  return params.length === 0 ? name : `${name}(${params.map(formatFullType).join(', ')})`
}

/** Returns `calls` with a cost of one unit for each function whose cost Kubernetes defines, and not cel-go. */
function removeLibraryCosts(calls: ResolvedCalls): ResolvedCalls {
  const chargedLibraries = [undefined, setsLibrary.name, listExtensionLibrary.name]
  return new Map(
    Array.from(calls, ([call, overloads]) => [
      call,
      overloads.map((overload) =>
        chargedLibraries.includes(overload.library) ? overload : { ...overload, cost: ONE_UNIT },
      ),
    ]),
  )
}

const PATTERNS: PatternSource = {
  getLiteralPattern(source, offset): Pattern {
    const pattern = compileDynamicPattern(source)
    if (pattern instanceof CelError) throw new CompileError(pattern.message, offset)
    return pattern
  },
  getDynamicCompiler: () => compileDynamicPattern,
}

/** The type checker validates the literal argument of three functions. Any other bad constant fails in the planner. */
function compileProgram(tree: Expression, environment: Environment, calls: ResolvedCalls): Evaluate {
  try {
    return compileExpression(tree, { environment, calls, patterns: PATTERNS, hasDynamicVariables: true }, FRAME_SLOTS)
  } catch (error) {
    if (!(error instanceof CompileError)) throw error
    const call = calls.keys().find(({ args: [first] }) => first?.kind === 'literal' && first.offset === error.offset)
    if (call && ['duration', 'timestamp', 'matches'].includes(call.name))
      throw new CompileError(`invalid ${call.name} argument`, error.offset)
    throw new ExpressionError(`program instantiation failed: ${error.message}`, true)
  }
}

/** Returns `source` with the keys of the variables that it reads, or undefined if it reads a value that is not shared. */
function getSharingKey(source: string, tree: Expression, { variables }: ExpressionScope): string | undefined {
  function listDependencyKeys(expression: Expression): (string | undefined)[] {
    if ('field' in expression && getQualifiedName(expression.operand) === 'variables')
      return [variables?.get(expression.field)?.sharingKey]
    if (expression.kind !== 'identifier') return getSubexpressions(expression).flatMap(listDependencyKeys)
    return FRAME_SLOTS.indexOf(expression.name as never) > FRAME_SLOTS.indexOf('oldObject') ? [undefined] : []
  }
  const keys = listDependencyKeys(tree)
  const key = keys.includes(undefined) ? undefined : `${source.length}:${source}${keys.join('')}`
  // A chain of variables can double the length at each step.
  return key && key.length <= MAX_SHARING_KEY_LENGTH ? key : undefined
}
