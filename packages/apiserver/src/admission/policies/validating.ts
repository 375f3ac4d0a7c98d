// The plugin for ValidatingAdmissionPolicies. Upstream: apiserver's pkg/admission/plugin/policy/validating/dispatcher.go.
import type { Kind } from '@crdkit/runtime'
import { stringifyJson } from '@crdkit/runtime/internal'
import { createForbiddenError, StatusError } from '../../status.ts'
import { runEagerly, type Task } from '../../task.ts'
import { type AdmissionSource, addAdmissionWarning, setErrorSource } from '../observer.ts'
import type { AdmissionPlugin, AdmissionRequest } from '../plugin.ts'
import { type FailedInvocation, type Invocation, isParamRequired, listInvocations } from './invocations.ts'
import { findPolicies } from './policy-index.ts'
import { PolicyRequest, type VersionedRequest } from './policy-request.ts'
import { combineUnknowns, isUnknown, type UnknownValue } from './unknown-inputs.ts'
import { evaluateInvocation, type Failure, type InvocationResult } from './validations.ts'

const KIND = 'ValidatingAdmissionPolicy'
const FAILURE_ANNOTATION = 'validation.policy.admission.k8s.io/validation_failure'
const MAX_ANNOTATION_LENGTH = 10 * 1024
const STATUS_CODES: { readonly [reason: string]: number } = {
  Unauthorized: 401,
  Forbidden: 403,
  RequestEntityTooLarge: 413,
}

export const validatingPolicyPlugin: AdmissionPlugin = {
  phase: 'validating',
  handles: (attributes) => findPolicies(KIND, attributes).length > 0,
  admit: (request) => runEagerly(runPolicies(request)),
}

/** Evaluates every policy, for its warnings, and then throws the first denial. */
function* runPolicies(attributes: AdmissionRequest): Task<undefined> {
  const request = new PolicyRequest(attributes, 'validating')
  const versions = new Map<Kind, VersionedRequest | UnknownValue>()
  const auditValues = new Map<string, Set<string>>()
  let denial: StatusError | undefined
  for (const invocation of yield* listInvocations(request, findPolicies(KIND, attributes))) {
    let result: InvocationResult
    if (invocation.error === undefined) {
      const version = versions.get(invocation.kind) ?? (yield* request.toVersion(invocation.kind))
      versions.set(invocation.kind, version)
      result = isUnknown(version)
        ? { failures: [{ path: [], message: version }] }
        : evaluateInvocation(invocation, version)
      result = addMissingParamFailure(invocation, result)
    } else {
      const isIgnored = invocation.policy.spec.failurePolicy === 'Ignore'
      result = { failures: isIgnored ? [] : [{ path: ['paramKind'], message: invocation.error, ignoresActions: true }] }
    }
    for (const failure of result.failures) {
      const error = enforceFailure(request, invocation, failure, result.unknownConditions)
      denial ??= error
    }
    if (result.auditValues) collectAuditValues(auditValues, invocation, result)
  }
  for (const [key, values] of auditValues) attributes.observer?.onAuditAnnotation?.(key, [...values].join(', '))
  if (denial) throw denial
}

/** A param that the reader lacks may be missing in the cluster too, whatever the expressions read. */
function addMissingParamFailure(invocation: Invocation, result: InvocationResult): InvocationResult {
  const { params } = invocation
  if (!isUnknown(params) || !isParamRequired(invocation)) return result
  return { ...result, failures: [...result.failures, { path: ['paramKind'], message: params, ignoresActions: true }] }
}

/** Takes the binding's `validationActions` for `failure`, or reports it as undecided. Returns the denial, if any. */
function enforceFailure(
  request: PolicyRequest,
  invocation: Invocation | FailedInvocation,
  { path, message, reason = 'Invalid', ignoresActions }: Failure,
  unknownConditions: UnknownValue | undefined,
): StatusError | undefined {
  const { policy, binding, unknownMatch } = invocation
  const { observer } = request.attributes
  const actions = ignoresActions ? ['Deny'] : (binding?.spec.validationActions ?? [])
  const isDenied = actions.includes('Deny')
  const source: AdmissionSource = { plugin: KIND, object: policy.object, path: ['spec', ...path] }
  // Without its param the policy is skipped, unless that rejects the request too.
  const params = invocation.error === undefined && !(isDenied && isParamRequired(invocation)) && invocation.params
  const unknown = combineUnknowns(unknownMatch, params, unknownConditions, message)
  if (unknown) {
    if (isDenied || actions.includes('Warn')) observer?.onUndecided?.(source, unknown.inputs)
    return undefined
  }

  const subject = `${KIND} '${policy.name}'${binding ? ` with binding '${binding.name}'` : ''}`
  if (actions.includes('Warn'))
    addAdmissionWarning(request.attributes, `Validation failed for ${subject}: ${message}`, source)
  if (actions.includes('Audit')) {
    const entry = {
      message,
      policy: policy.name,
      binding: binding?.name,
      expressionIndex: path[1] ?? 0,
      validationActions: actions,
    }
    observer?.onAuditAnnotation?.(FAILURE_ANNOTATION, stringifyJson([entry]))
  }
  if (!isDenied) return undefined
  const detail = `${subject} denied request: ${message}`
  const forbidden = createForbiddenError(request.identifier, detail)
  const details = { ...forbidden.status.details, causes: [{ message: detail }] }
  return setErrorSource(new StatusError(STATUS_CODES[reason] ?? 422, reason, forbidden.message, details), source)
}

/** Adds the values of an invocation's audit annotations to `valuesByKey`. */
function collectAuditValues(
  valuesByKey: Map<string, Set<string>>,
  { policy }: Invocation | FailedInvocation,
  { auditValues }: InvocationResult,
): void {
  for (const [index, { key }] of (policy.spec.auditAnnotations ?? []).entries()) {
    const value = auditValues?.[index]
    const text = typeof value === 'string' ? value.trim().slice(0, MAX_ANNOTATION_LENGTH) : ''
    if (text) valuesByKey.getOrInsertComputed(`${policy.name}/${key}`, () => new Set()).add(text)
  }
}
