import { CelError } from '@crdkit/cel/internal/policy'
import type { Kind } from '@crdkit/runtime'
import { createForbiddenError, createInternalError } from '../../status.ts'
import type { Task } from '../../task.ts'
import type { AdmissionPlugin, AdmissionRequest } from '../plugin.ts'
import type { NamedExpression } from './api.ts'
import { compilePolicy, type PolicyProgram } from './compile-policy.ts'
import { matchConditions } from './evaluate.ts'
import { PolicyRequest, type VersionedRequest } from './policy-request.ts'

/** A webhook whose `failurePolicy` is `Fail`. */
interface Webhook {
  readonly type: AdmissionPlugin['phase']
  /** The version in which it receives objects. */
  readonly kind: Kind
  readonly matchConditions?: readonly NamedExpression[] | undefined
}

const programs = new WeakMap<Webhook, Map<string, PolicyProgram>>()

/**
 * Returns true if the match conditions of `webhook` hold for `request`, whose reader must be complete.
 *
 * @throws {StatusError} if one does not compile, or fails to evaluate.
 */
export function* matchesWebhookConditions(webhook: Webhook, request: AdmissionRequest): Task<boolean> {
  const version = request.kubernetesVersion
  const { conditions, failures } = programs
    .getOrInsertComputed(webhook, () => new Map())
    .getOrInsertComputed(version, () =>
      compilePolicy({ matchConditions: webhook.matchConditions }, { kind: undefined, version, isStored: () => false }),
    )
  for (const { path, error } of failures)
    throw createInternalError(`matchConditions[${path[1]}] of a hook is invalid: ${error.message}`)
  const policyRequest = new PolicyRequest(request, webhook.type)
  const { conditionInputs } = (yield* policyRequest.toVersion(webhook.kind)) as VersionedRequest
  const result = matchConditions(conditions, conditionInputs, null)
  if (result instanceof CelError) throw createForbiddenError(policyRequest.identifier, result.message)
  return result
}
