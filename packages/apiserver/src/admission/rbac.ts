// Authorization by the Roles, ClusterRoles and bindings that a reader has, as in Kubernetes' plugin/pkg/auth/authorizer/rbac.
import type { AuthorizationCheck, AuthorizationDecision } from '@crdkit/cel/internal/policy'
import { quoteGoString, type ResourceJson } from '@crdkit/runtime/internal'
import { type LabelSelector, listRequirements, matchesRequirements } from '../label-selector.ts'
import { createNotImplementedError } from '../status.ts'
import type { ObjectReader, UserInfo } from './plugin.ts'

export type { AuthorizationCheck }

interface PolicyRule {
  readonly verbs: readonly string[]
  readonly apiGroups?: readonly string[]
  readonly resources?: readonly string[]
  readonly resourceNames?: readonly string[]
  readonly nonResourceURLs?: readonly string[]
}

interface Subject {
  readonly kind: string
  readonly name: string
  readonly namespace?: string
}

type Binding = ResourceJson & { readonly subjects?: readonly Subject[]; readonly roleRef: Subject }

const GROUP = 'rbac.authorization.k8s.io'
const CLUSTER_ROLES = `clusterroles.${GROUP}`

const CLUSTER_ADMIN_RULE: PolicyRule = { verbs: ['*'], apiGroups: ['*'], resources: ['*'], nonResourceURLs: ['*'] }

/** What a new cluster allows every authenticated user. */
const AUTHENTICATED_RULES: readonly PolicyRule[] = [
  { verbs: ['create'], apiGroups: ['authentication.k8s.io'], resources: ['selfsubjectreviews'] },
  {
    verbs: ['create'],
    apiGroups: ['authorization.k8s.io'],
    resources: ['selfsubjectaccessreviews', 'selfsubjectrulesreviews'],
  },
  {
    verbs: ['get'],
    nonResourceURLs: ['/api', '/api/*', '/apis', '/apis/*', '/openapi', '/openapi/*', '/version', '/version/'],
  },
  { verbs: ['get'], nonResourceURLs: ['/healthz', '/livez', '/readyz'] },
]

export function createServiceAccountUser(namespace: string, name: string): UserInfo {
  const groups = ['system:serviceaccounts', `system:serviceaccounts:${namespace}`]
  return { username: `system:serviceaccount:${namespace}:${name}`, groups }
}

/**
 * Returns whether `user` may do `check`.
 *
 * @throws {StatusError} if the result depends on a default ClusterRole other than `cluster-admin` that `reader` lacks.
 */
export function authorize(reader: ObjectReader, user: UserInfo, check: AuthorizationCheck): AuthorizationDecision {
  const isAllowedBy = (rules: readonly PolicyRule[]): boolean => rules.some((rule) => matchesRule(rule, check))
  const { groups } = user
  if (
    groups.includes('system:masters') ||
    (groups.includes('system:authenticated') && isAllowedBy(AUTHENTICATED_RULES))
  )
    return { allowed: true, reason: '' }
  const bindings = [
    ...reader.list(`clusterrolebindings.${GROUP}`, ''),
    ...(check.namespace ? reader.list(`rolebindings.${GROUP}`, check.namespace) : []),
  ] as Binding[]
  let missingRole: string | undefined
  for (const binding of bindings) {
    const subject = binding.subjects?.find((candidate) => isUser(candidate, user, binding.metadata.namespace))
    if (!subject) continue
    const rules = findRules(reader, binding)
    if (rules && isAllowedBy(rules)) return { allowed: true, reason: formatReason(binding, subject) }
    const { kind, name } = binding.roleRef
    if (!rules && kind === 'ClusterRole' && /^(?:admin|edit|view|system:.*)$/.test(name)) missingRole = name
  }
  if (missingRole) throw createNotImplementedError(`the default ClusterRole ${quoteGoString(missingRole)}`)
  return { allowed: false, reason: '' }
}

function isUser({ kind, name, namespace }: Subject, user: UserInfo, bindingNamespace = ''): boolean {
  if (kind === 'Group') return user.groups.includes(name)
  return (
    user.username === (kind === 'User' ? name : createServiceAccountUser(namespace || bindingNamespace, name).username)
  )
}

/** Returns the rules of the role of a binding, or undefined if the role is missing. */
function findRules(reader: ObjectReader, { roleRef: { kind, name }, metadata }: Binding): PolicyRule[] | undefined {
  const role =
    kind === 'Role' ? reader.get(`roles.${GROUP}`, metadata.namespace ?? '', name) : reader.get(CLUSTER_ROLES, '', name)
  if (!role) return kind === 'ClusterRole' && name === 'cluster-admin' ? [CLUSTER_ADMIN_RULE] : undefined
  const { clusterRoleSelectors = [] } = (role.aggregationRule ?? {}) as { clusterRoleSelectors?: LabelSelector[] }
  const aggregated = clusterRoleSelectors.flatMap((selector) =>
    reader
      .list(CLUSTER_ROLES, '')
      .filter((other) => matchesRequirements(listRequirements(selector), other.metadata.labels)),
  )
  return [role, ...aggregated].flatMap(({ rules }) => (rules ?? []) as unknown as PolicyRule[])
}

function matchesRule(
  rule: PolicyRule,
  { verb, path, group = '', resource, subresource, name = '' }: AuthorizationCheck,
): boolean {
  const includes = (values: readonly string[] = [], ...expected: string[]): boolean =>
    values.some((value) => value === '*' || expected.includes(value))
  if (!includes(rule.verbs, verb)) return false
  if (path !== undefined)
    return (rule.nonResourceURLs ?? []).some(
      (url) => url === path || (url.endsWith('*') && path.startsWith(url.slice(0, -1))),
    )
  const resources = subresource ? [`${resource}/${subresource}`, `*/${subresource}`] : [`${resource}`]
  return (
    includes(rule.apiGroups, group) &&
    includes(rule.resources, ...resources) &&
    (rule.resourceNames?.includes(name) ?? true)
  )
}

function formatReason({ metadata: { name, namespace }, roleRef }: Binding, subject: Subject): string {
  const binding = namespace
    ? `RoleBinding ${quoteGoString(`${name}/${namespace}`)}`
    : `ClusterRoleBinding ${quoteGoString(`${name}`)}`
  const subjectName =
    subject.kind === 'ServiceAccount' ? `${subject.name}/${subject.namespace || namespace}` : subject.name
  return `RBAC: allowed by ${binding} of ${roleRef.kind} ${quoteGoString(roleRef.name)} to ${subject.kind} ${quoteGoString(subjectName)}`
}
