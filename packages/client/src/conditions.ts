/** The fields that the conditions of all kinds share. */
interface Condition {
  type?: string | undefined
  status?: string | undefined
  lastTransitionTime?: string | null | undefined
}

/** The condition `C` as the caller provides it: `lastTransitionTime` is optional, and is computed. */
export type ConditionChange<C> = { [Field in keyof C as Exclude<Field, 'lastTransitionTime'>]: C[Field] } & {
  type: string
  status: string
  lastTransitionTime?: string
}

/**
 * Returns a copy of `conditions` in which `change` replaces the condition of its type, or is appended.
 * `lastTransitionTime` is updated only when `status` changes.
 */
export function withCondition<C extends Condition>(
  conditions: readonly C[] | null | undefined,
  change: NoInfer<ConditionChange<C>>,
): C[] {
  const existing = conditions ?? []
  const old = existing.find(({ type }) => type === change.type)
  const unchangedSince = old?.status === change.status ? old.lastTransitionTime : undefined
  const next = {
    ...change,
    lastTransitionTime: unchangedSince ?? change.lastTransitionTime ?? formatCurrentTime(),
  } as C
  return old ? existing.map((condition) => (condition === old ? next : condition)) : [...existing, next]
}

/** Returns true if the condition `type` of `object` is `True`, unless its `observedGeneration` is outdated. */
export function isConditionTrue(
  object: {
    metadata: { generation?: number | undefined }
    status?: { conditions?: readonly (Condition & { observedGeneration?: number })[] | null } | null
  },
  type: string,
): boolean {
  const condition = object.status?.conditions?.find((candidate) => candidate.type === type)
  const { generation = 0 } = object.metadata
  return condition?.status === 'True' && (condition.observedGeneration ?? generation) >= generation
}

/** Returns the current time in RFC 3339 with whole seconds, as Kubernetes formats it. */
function formatCurrentTime(): string {
  return new Date().toISOString().replace(/\.\d+/, '')
}
