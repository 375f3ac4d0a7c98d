import type { ResourceJson, ResourceList } from '@crdkit/runtime/internal'

/** An item of a LimitRange's `spec.limits`. */
export interface Limit {
  readonly type: string
  readonly min?: ResourceList
  readonly max?: ResourceList
  readonly maxLimitRequestRatio?: ResourceList
  readonly default?: ResourceList
  readonly defaultRequest?: ResourceList
}

export function listLimits({ spec }: ResourceJson): readonly Limit[] {
  return (spec as { limits?: Limit[] } | undefined)?.limits ?? []
}
