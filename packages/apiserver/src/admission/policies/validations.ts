// Evaluates one invocation of a validating policy. Upstream: apiserver's pkg/admission/plugin/policy/validating/validator.go.
import { Activation, CelError, type CelResult, EXPRESSION_LIMIT } from '@crdkit/cel/internal/policy'
import { getUtf8Length, type Path } from '@crdkit/runtime/internal'
import type { Validation } from './api.ts'
import { BUDGET_EXCEEDED, evaluateAll, matchConditions, POLICY_BUDGET } from './evaluate.ts'
import { findCompileFailure, type Invocation } from './invocations.ts'
import type { VersionedRequest } from './policy-request.ts'
import { isUnknown, type UnknownValue } from './unknown-inputs.ts'

const MAX_MESSAGE_BYTES = 5 * 1024
const ABSENT_AUTHORIZER = new CelError('no such attribute(s): authorizer')

/** A validation that is false, or an error that `failurePolicy` does not ignore. */
export interface Failure {
  /** The path in the policy's `spec`. */
  readonly path: Path
  /** Unknown if the run cannot tell whether there is a failure. */
  readonly message: string | UnknownValue
  readonly reason?: string | undefined
  /** True if it rejects the request even under `Warn` or `Audit`. */
  readonly ignoresActions?: boolean
}

export interface InvocationResult {
  readonly failures: readonly Failure[]
  /** Parallel to the policy's `auditAnnotations`. */
  readonly auditValues?: readonly CelResult[] | undefined
  /** Defined if it is unknown whether the match conditions hold. */
  readonly unknownConditions?: UnknownValue | undefined
}

const PASSED: InvocationResult = { failures: [] }

export function evaluateInvocation(invocation: Invocation, request: VersionedRequest): InvocationResult {
  const { policy, params } = invocation
  const { program, spec } = policy
  const compileFailure = findCompileFailure(policy)
  if (compileFailure) return { failures: [{ path: [], message: compileFailure }] }
  const isErrorIgnored = spec.failurePolicy === 'Ignore'
  const failWith = (path: string, message: string): InvocationResult =>
    isErrorIgnored ? PASSED : { failures: [{ path: [path], message }] }

  const match = matchConditions(program.conditions, request.conditionInputs, params)
  if (match === false) return PASSED
  const unknownConditions = isUnknown(match) ? match : undefined
  if (match !== true && !unknownConditions) return failWith('matchConditions', match.message)

  const failures = runValidations(invocation, request, isErrorIgnored)
  if (!failures) return { ...failWith('validations', BUDGET_EXCEEDED), unknownConditions }
  if (program.auditAnnotations.length === 0) return { failures, unknownConditions }

  const auditValues = evaluateAll(createReportActivation(invocation, request), program.auditAnnotations)
  if (!auditValues) return { ...failWith('auditAnnotations', BUDGET_EXCEEDED), unknownConditions }
  // An unknown value, such as the name of the user, is taken to be no error.
  for (const [index, value] of auditValues.entries()) {
    if (value instanceof CelError && !value.isUnknown && !isErrorIgnored)
      failures.push({ path: ['auditAnnotations', index], message: value.message, ignoresActions: true })
  }
  return { failures, auditValues, unknownConditions }
}

/** Messages and audit annotations compute the variables again, and have no `authorizer`. */
function createReportActivation({ policy, params }: Invocation, { inputs }: VersionedRequest): Activation {
  return new Activation({ ...inputs, authorizer: ABSENT_AUTHORIZER }, params, policy.program.variables)
}

/** Returns undefined if the validations exceed the cost budget. */
function runValidations(
  invocation: Invocation,
  request: VersionedRequest,
  isErrorIgnored: boolean,
): Failure[] | undefined {
  const { program, spec } = invocation.policy
  const activation = new Activation(request.inputs, invocation.params, program.variables)
  const results = evaluateAll(activation, program.validations)
  if (!results) return undefined

  // The server evaluates every message, which matters for a request that passes only if they could exceed the budget.
  const remainingBudget = POLICY_BUDGET - activation.cost
  const maxMessageCost = (program.messageCount + program.variables.size) * EXPRESSION_LIMIT
  if (maxMessageCost < remainingBudget && results.every((result) => result === true)) return []
  const messages = evaluateAll(createReportActivation(invocation, request), program.messages, remainingBudget)

  return results.flatMap((result, index): Failure | [] => {
    const path = ['validations', index]
    if (isUnknown(result)) return { path, message: result }
    if (result instanceof CelError) return isErrorIgnored ? [] : { path, message: result.message }
    if (!messages) return isErrorIgnored ? [] : { path, message: `failed messageExpression: ${BUDGET_EXCEEDED}` }
    const validation = spec.validations?.[index] as Validation
    return result === true
      ? []
      : { path, message: selectMessage(validation, messages[index]), reason: validation.reason }
  })
}

function selectMessage({ expression, message }: Validation, computed: CelResult | undefined): string {
  const text = typeof computed === 'string' ? computed.trim() : ''
  const isUsable = text !== '' && !text.includes('\n') && getUtf8Length(text) <= MAX_MESSAGE_BYTES
  return isUsable ? text : message?.trim() || `failed expression: ${expression.trim()}`
}
