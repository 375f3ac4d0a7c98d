// Compiles the expressions of a policy, each with the variables that the server declares for it.
import {
  compilePolicyExpression,
  ExpressionError,
  type ExpressionRole,
  type ExpressionScope,
  type PolicyExpression,
} from '@crdkit/cel/internal/policy'
import type { KubernetesVersion } from '@crdkit/runtime'
import type { Path } from '@crdkit/runtime/internal'
import type { PolicyKind, PolicySpec } from './api.ts'

/** An expression that does not compile. */
export interface ExpressionFailure {
  /** Relative to the `spec` of a policy, or to a webhook. */
  readonly path: Path
  readonly source: string
  readonly error: ExpressionError
}

/** The lists are parallel to those of the policy. They are complete only if there are no `failures`. */
export interface PolicyProgram {
  readonly conditions: readonly PolicyExpression[]
  readonly variables: ReadonlyMap<string, PolicyExpression>
  readonly validations: readonly PolicyExpression[]
  readonly messages: readonly (PolicyExpression | undefined)[]
  /** The number of `messages` that are defined. */
  readonly messageCount: number
  readonly auditAnnotations: readonly PolicyExpression[]
  readonly mutations: readonly PolicyExpression[]
  readonly failures: readonly ExpressionFailure[]
}

export interface CompileOptions {
  /** Undefined for a webhook. */
  readonly kind: PolicyKind | undefined
  readonly version: KubernetesVersion
  /** Returns true if the server has already stored the expression `source`. */
  isStored(source: string): boolean
}

/** The type of a variable that does not compile, so that the expressions that read it report no further error. */
const UNTYPED_VARIABLE = { type: { name: 'dyn', params: [] }, sharingKey: undefined }

/** Compiles a policy's `spec`, or the `matchConditions` of a webhook. */
export function compilePolicy(spec: PolicySpec, { kind, version, isStored }: CompileOptions): PolicyProgram {
  const failures: ExpressionFailure[] = []
  const variables = new Map<string, PolicyExpression>()
  const variableTypes = new Map<string, Pick<PolicyExpression, 'type' | 'sharingKey'>>()
  const hasParams = spec.paramKind !== undefined
  const hasVariables = kind === 'MutatingAdmissionPolicy' || Boolean(spec.variables?.length)

  /** Returns one expression, or none if `source` is invalid. */
  function compile(path: Path, role: ExpressionRole, source = ''): PolicyExpression[] {
    const isDeclared = hasVariables && path[0] !== 'matchConditions'
    const scope: ExpressionScope = {
      version,
      hasParams,
      isStored: isStored(source),
      variables: isDeclared ? variableTypes : undefined,
    }
    try {
      return [compilePolicyExpression(source, role, scope)]
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error
      failures.push({ path, source, error })
      return []
    }
  }

  const conditions = (spec.matchConditions ?? []).flatMap(({ expression }, index) =>
    compile(['matchConditions', index, 'expression'], 'condition', expression),
  )
  for (const [index, { name, expression }] of (spec.variables ?? []).entries()) {
    const [variable] = compile(['variables', index, 'expression'], 'variable', expression)
    if (variable) variables.set(name, variable)
    variableTypes.set(name, variable ?? UNTYPED_VARIABLE)
  }
  const messages: (PolicyExpression | undefined)[] = []
  const validations = (spec.validations ?? []).flatMap(({ expression, messageExpression }, index) => {
    const validation = compile(['validations', index, 'expression'], 'condition', expression)
    messages.push(
      messageExpression
        ? compile(['validations', index, 'messageExpression'], 'message', messageExpression)[0]
        : undefined,
    )
    return validation
  })
  const auditAnnotations = (spec.auditAnnotations ?? []).flatMap(({ valueExpression }, index) =>
    compile(['auditAnnotations', index, 'valueExpression'], 'auditAnnotation', valueExpression),
  )
  const mutations = (spec.mutations ?? []).flatMap((mutation, index) => {
    const role = mutation.patchType === 'JSONPatch' ? 'jsonPatch' : 'applyConfiguration'
    return compile(['mutations', index, role, 'expression'], role, mutation[role]?.expression)
  })
  return {
    conditions,
    variables,
    validations,
    messages,
    messageCount: messages.filter(Boolean).length,
    auditAnnotations,
    mutations,
    failures,
  }
}
