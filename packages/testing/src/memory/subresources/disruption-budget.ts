// Decides by the `status` of a PodDisruptionBudget whether a Pod may be evicted. In a cluster, a controller writes it.
import {
  createGenericError,
  formatTimestamp,
  type LabelSelector,
  listRequirements,
  matchesRequirements,
  type ServedKind,
  StatusError,
} from '@crdkit/apiserver/internal'
import type { JsonObject } from '@crdkit/runtime'
import { getValueAtPath, type ResourceJson, stringifyJson } from '@crdkit/runtime/internal'
import type { VerbCall } from '../verbs/call.ts'
import { handleUpdate } from '../verbs/write.ts'
import { setCondition } from './conditions.ts'

const UNPROTECTED_PHASES = ['Pending', 'Succeeded', 'Failed']

interface BudgetStatus {
  readonly observedGeneration?: number
  readonly disruptionsAllowed?: number
  readonly currentHealthy?: number
  readonly desiredHealthy?: number
  readonly disruptedPods?: JsonObject
  readonly conditions?: JsonObject[]
}

/**
 * Records the eviction of `pod` in the budget that selects it, if one does and the eviction counts against it.
 *
 * @throws {StatusError} with code 429 if the budget allows no disruption.
 */
export async function reserveDisruption(call: VerbCall, pod: ResourceJson, dryRun: boolean): Promise<void> {
  if (pod.metadata.deletionTimestamp || UNPROTECTED_PHASES.includes(`${getValueAtPath(pod, 'status.phase')}`)) return
  const { state, route } = call
  const served = state.registry.findByKind('policy/v1', 'PodDisruptionBudget') as ServedKind
  const [budget, ...others] = state.reader
    .list(served.collection, route.namespace)
    .filter((candidate) => selectsPod(candidate, pod))
  if (others.length > 0)
    throw createGenericError(
      'This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.',
    )
  if (!budget || (!isReady(pod) && allowsUnhealthyEviction(budget))) return
  assertDisruptionAllowed(budget)
  if (dryRun) return

  const status = spendDisruption(getStatus(budget), route.name, formatTimestamp(state.now()))
  const headers = { 'user-agent': 'kube-apiserver' }
  try {
    await handleUpdate({
      ...call,
      served,
      request: { method: 'PUT', path: '', headers, body: stringifyJson({ ...budget, status }) },
      route: {
        ...route,
        verb: 'update',
        name: `${budget.metadata.name}`,
        subresource: 'status',
        query: new URLSearchParams(),
      },
    })
  } catch (error) {
    // A concurrent eviction has changed the budget.
    if (!(error instanceof StatusError && error.status.code === 409)) throw error
    await reserveDisruption(call, pod, dryRun)
  }
}

function getStatus(budget: ResourceJson): BudgetStatus {
  return (budget.status ?? {}) as BudgetStatus
}

/** An absent selector matches no Pod, and an empty one matches all. */
function selectsPod(budget: ResourceJson, pod: ResourceJson): boolean {
  const selector = getValueAtPath(budget, 'spec.selector') as LabelSelector | undefined
  return selector !== undefined && matchesRequirements(listRequirements(selector), pod.metadata.labels)
}

function isReady(pod: ResourceJson): boolean {
  const conditions = (getValueAtPath(pod, 'status.conditions') ?? []) as JsonObject[]
  return conditions.some(({ type, status }) => type === 'Ready' && status === 'True')
}

function allowsUnhealthyEviction(budget: ResourceJson): boolean {
  const { currentHealthy = 0, desiredHealthy = 0 } = getStatus(budget)
  const isAlwaysAllowed = getValueAtPath(budget, 'spec.unhealthyPodEvictionPolicy') === 'AlwaysAllow'
  return isAlwaysAllowed || (desiredHealthy > 0 && currentHealthy >= desiredHealthy)
}

function assertDisruptionAllowed(budget: ResourceJson): void {
  const { name, generation = 0 } = budget.metadata
  const { observedGeneration = 0, disruptionsAllowed = 0, currentHealthy = 0, desiredHealthy = 0 } = getStatus(budget)
  const createError = (detail: string, retryAfterSeconds?: number): StatusError =>
    new StatusError(429, 'TooManyRequests', "Cannot evict pod as it would violate the pod's disruption budget.", {
      causes: [{ reason: 'DisruptionBudget', message: `The disruption budget ${name} ${detail}` }],
      retryAfterSeconds,
    })
  if (observedGeneration < generation) throw createError('is still being processed by the server.', 10)
  if (disruptionsAllowed <= 0)
    throw createError(`needs ${desiredHealthy} healthy pods and has ${currentHealthy} currently`)
}

function spendDisruption(status: BudgetStatus, podName: string, timestamp: string): BudgetStatus {
  const disruptionsAllowed = (status.disruptionsAllowed ?? 0) - 1
  const spent = { ...status, disruptionsAllowed, disruptedPods: { ...status.disruptedPods, [podName]: timestamp } }
  if (disruptionsAllowed > 0) return spent
  const { observedGeneration = 0 } = status
  const condition = {
    type: 'DisruptionAllowed',
    status: 'False',
    reason: 'InsufficientPods',
    message: '',
    observedGeneration,
  }
  return { ...spent, conditions: setCondition(status.conditions, condition, timestamp) }
}
