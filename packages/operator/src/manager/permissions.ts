import type { Connection } from '@crdkit/client'
import { createSelfSubjectAccessReviewClient } from '@crdkit/kubernetes/authorization/v1'
import { getSafeMessage } from '../support/errors.ts'
import { formatGroupResource } from '../support/identity.ts'
import type { Logger } from '../support/logger.ts'
import type { ResolvedPermission } from '../support/permission.ts'

/** One verb on one resource, in one namespace or cluster-wide. */
interface AccessCheck {
  permission: ResolvedPermission
  verb: string
  namespace: string | undefined
}

/**
 * Sends a SelfSubjectAccessReview for each of `permissions`, and throws an error that lists the required ones that are
 * denied. Otherwise a rarely used one could fail weeks later. The reviews store nothing, and every user may send them.
 */
export async function checkPermissions(
  permissions: readonly ResolvedPermission[],
  { connection, log, signal }: { connection: Connection; log: Logger; signal: AbortSignal },
): Promise<void> {
  const reviews = createSelfSubjectAccessReviewClient(connection)
  async function reviewAccess(check: AccessCheck): Promise<AccessCheck[]> {
    const { verb, namespace, permission } = check
    const { kind, subresource, name } = permission
    const resourceAttributes = { verb, group: kind.group, resource: kind.plural, subresource, name, namespace }
    const { status } = await reviews.create(
      { apiVersion: 'authorization.k8s.io/v1', kind: 'SelfSubjectAccessReview', spec: { resourceAttributes } },
      { signal },
    )
    return status.allowed ? [] : [check]
  }

  const checks = permissions.flatMap((permission) =>
    (permission.namespaces ?? [undefined]).flatMap((namespace) =>
      permission.verbs.map((verb) => ({ permission, verb, namespace })),
    ),
  )
  let denied: AccessCheck[]
  try {
    denied = (await Promise.all(checks.map(reviewAccess))).flat()
  } catch (error) {
    signal.throwIfAborted()
    // Not fatal: the caches retry an unavailable server, and report a Forbidden error themselves.
    return log.warn({ cause: getSafeMessage(error) }, 'The permissions could not be checked')
  }

  const required = denied.filter(({ permission }) => !permission.isOptional)
  if (required.length > 0)
    throw new Error(`The operator lacks permission to ${formatAccessChecks(required).join('; to ')}`)
  if (denied.length > 0)
    log.warn({ missing: formatAccessChecks(denied) }, 'The operator lacks permissions that it may need')
}

/** Returns one string for each resource and namespace, such as `list, watch secrets in namespace db`. */
function formatAccessChecks(checks: AccessCheck[]): string[] {
  const verbsByTarget = new Map<string, Set<string>>()
  for (const { verb, namespace, permission } of checks) {
    const { kind, subresource } = permission
    const scopeSuffix = namespace ? ` in namespace ${namespace}` : kind.scope === 'Cluster' ? '' : ' in all namespaces'
    const target = `${formatGroupResource(kind)}${subresource ? `/${subresource}` : ''}${scopeSuffix}`
    verbsByTarget.getOrInsert(target, new Set()).add(verb)
  }
  return Array.from(verbsByTarget, ([target, verbs]) => `${[...verbs].join(', ')} ${target}`)
}
