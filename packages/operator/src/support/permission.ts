import type { Kind } from '@crdkit/runtime'

/** A permission that the operator needs. It is added to the generated RBAC, and checked at startup. */
export interface Permission {
  /** A kind, or just its `group` and `plural`. */
  kind: Pick<Kind, 'group' | 'plural'> & Partial<Pick<Kind, 'scope'>>
  verbs: readonly string[]
  /** Such as `status` or `log`. */
  subresource?: string | undefined
  /** Limits it to the object of this name. */
  name?: string | undefined
  /** Default: the operator's `namespaces`. */
  namespaces?: readonly string[] | undefined
}

/** A permission with its default applied: if `namespaces` is `undefined`, it is cluster-wide. */
export interface ResolvedPermission extends Permission {
  /** The operator can run without it, or needs it only on some clusters. */
  isOptional?: boolean
}
