// Checks a pod or a claim against the bounds of a LimitRange. The server quirks here are those of Kubernetes'
// plugin/pkg/admission/limitranger.
import { Quantity } from '@crdkit/runtime'
import {
  getValueAtPath,
  type Path,
  type Pod,
  type PodSpec,
  type ResourceJson,
  type ResourceList,
  type ResourceRequirements,
  sumPodResources,
} from '@crdkit/runtime/internal'
import type { FieldViolation } from '../observer.ts'
import { type Limit, listLimits } from './limits.ts'

const CLAIM_TYPE = 'PersistentVolumeClaim'
const NANOS_PER_MILLI = 1_000_000n

/** The resources of one container, pod or claim. */
interface Usage {
  readonly resources: ResourceRequirements
  /** The path of the `resources` field. Undefined for the totals of a pod, which are in no one field. */
  readonly path: Path | undefined
}

/** A request and a limit of one resource. */
interface Amounts {
  readonly request: string | undefined
  readonly limit: string | undefined
}

/** The end of the server's message, and which amount it is about, unless it is about both. */
type Cause = readonly [text: string, amount?: keyof Amounts]

/** Returns the violations of `limitRange` by `object`, a Pod or a PersistentVolumeClaim. */
export function checkBounds(object: ResourceJson, limitRange: ResourceJson): FieldViolation[] {
  return listLimits(limitRange).flatMap((limit) =>
    listUsages(object, limit.type).flatMap((usage) => checkUsage(usage, limit)),
  )
}

/** Returns the parts of `object` to which a limit of `type` applies. */
function listUsages(object: ResourceJson, type: string): Usage[] {
  if (object.kind === CLAIM_TYPE) {
    const requests = getValueAtPath(object, 'spec.resources.requests') as ResourceList
    return type === CLAIM_TYPE ? [{ resources: { requests }, path: ['spec', 'resources'] }] : []
  }
  const { spec } = object as unknown as Pod
  if (type === 'Pod') {
    const resources = { requests: getPodTotals(spec, 'requests'), limits: getPodTotals(spec, 'limits') }
    return [{ resources, path: undefined }]
  }
  if (type !== 'Container') return []
  return (['containers', 'initContainers'] as const).flatMap((field) =>
    (spec[field] ?? []).map(({ resources }, index) => ({ resources, path: ['spec', field, index, 'resources'] })),
  )
}

/** Pod-level `cpu` and `memory` replace the sums over the containers. */
function getPodTotals(spec: PodSpec, field: keyof ResourceRequirements): ResourceList {
  const podLevel = Object.entries(spec.resources?.[field] ?? {}).filter(([name]) => name === 'cpu' || name === 'memory')
  return Object.fromEntries([...sumPodResources(spec, field), ...podLevel])
}

function checkUsage({ resources, path }: Usage, limit: Limit): FieldViolation[] {
  const { type } = limit
  const checkEach = (
    bounds: ResourceList = {},
    describeBound: (resource: string) => string,
    findCause: (amounts: Amounts, bound: string) => Cause | undefined,
  ): FieldViolation[] =>
    Object.entries(bounds).flatMap(([resource, bound]) => {
      const cause = findCause({ request: resources.requests?.[resource], limit: resources.limits?.[resource] }, bound)
      if (!cause) return []
      const [text, amount] = cause
      return {
        message: `${describeBound(resource)} per ${type} is ${bound}${text}`,
        path: path ? [...path, ...(amount ? [`${amount}s`, resource] : [])] : ['spec'],
      }
    })
  return [
    ...checkEach(
      limit.min,
      (resource) => `minimum ${resource} usage`,
      (amounts, bound) => findExcess(amounts, 'request', (amount) => Quantity.compare(amount, bound) < 0),
    ),
    ...checkEach(
      limit.max,
      (resource) => `maximum ${resource} usage`,
      (amounts, bound) =>
        findExcess(amounts, type === CLAIM_TYPE ? 'request' : 'limit', (amount) => Quantity.compare(amount, bound) > 0),
    ),
    ...(type === CLAIM_TYPE
      ? []
      : checkEach(limit.maxLimitRequestRatio, (resource) => `${resource} max limit to request ratio`, findRatioExcess)),
  ]
}

/** Returns a cause if the amount `required` is missing, or either amount is out of bounds. */
function findExcess(
  amounts: Amounts,
  required: keyof Amounts,
  isOutOfBounds: (amount: string) => boolean,
): Cause | undefined {
  if (amounts[required] === undefined) return [`.  No ${required} is specified`, required]
  const excess = ([required, 'request', 'limit'] as const).find((name) => amounts[name] && isOutOfBounds(amounts[name]))
  return excess && [`, but ${excess} is ${amounts[excess]}`, excess]
}

function findRatioExcess(amounts: Amounts, maxRatio: string): Cause | undefined {
  const zero = (['request', 'limit'] as const).find((name) => toMillis(amounts[name]) === 0)
  if (zero) return [`, but no ${zero} is specified or ${zero} is 0`, zero]
  const ratio = toMillis(amounts.limit) / toMillis(amounts.request)
  return ratio * 1000 > toMillis(maxRatio) ? [`, but provided ratio is ${formatRatio(ratio)}`] : undefined
}

function toMillis(quantity = '0'): number {
  return Number(Quantity.parse(quantity).nanos / NANOS_PER_MILLI)
}

/** Go's `%f`. Unlike `toFixed(6)`, it rounds a tie to even. */
function formatRatio(ratio: number): string {
  const options = { minimumFractionDigits: 6, maximumFractionDigits: 6, useGrouping: false } as const
  const exactDigits = ratio.toFixed(100) as `${number}`
  return new Intl.NumberFormat('en', { ...options, roundingMode: 'halfEven' }).format(exactDigits)
}
