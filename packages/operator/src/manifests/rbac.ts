import type { ServiceAccount } from '@crdkit/kubernetes/core/v1'
import type { ClusterRole, ClusterRoleBinding, PolicyRule, Role, RoleBinding } from '@crdkit/kubernetes/rbac/v1'
import type { ResolvedPermission } from '../support/permission.ts'
import { createOperatorMetadata, type Installation } from './options.ts'

type RbacObject = ServiceAccount | Role | RoleBinding | ClusterRole | ClusterRoleBinding

const apiGroup = 'rbac.authorization.k8s.io'
const apiVersion = 'rbac.authorization.k8s.io/v1'

/** Returns the ServiceAccount, a ClusterRole if needed, a Role for each namespace in `permissions`, and bindings. */
export function createRbacObjects(
  installation: Installation,
  permissions: readonly ResolvedPermission[],
): RbacObject[] {
  const { name, namespace: operatorNamespace } = installation
  const subjects = [{ kind: 'ServiceAccount', name, namespace: operatorNamespace }]
  const objects: RbacObject[] = [
    { apiVersion: 'v1', kind: 'ServiceAccount', metadata: createOperatorMetadata(installation, operatorNamespace) },
  ]

  const clusterRules = createPolicyRules(permissions.filter(({ namespaces }) => !namespaces))
  if (clusterRules.length > 0) {
    const metadata = createOperatorMetadata(installation)
    objects.push(
      { apiVersion, kind: 'ClusterRole', metadata, rules: clusterRules },
      { apiVersion, kind: 'ClusterRoleBinding', metadata, roleRef: { apiGroup, kind: 'ClusterRole', name }, subjects },
    )
  }
  for (const namespace of new Set(permissions.flatMap(({ namespaces = [] }) => namespaces))) {
    const metadata = createOperatorMetadata(installation, namespace)
    const rules = createPolicyRules(permissions.filter(({ namespaces }) => namespaces?.includes(namespace)))
    objects.push(
      { apiVersion, kind: 'Role', metadata, rules },
      { apiVersion, kind: 'RoleBinding', metadata, roleRef: { apiGroup, kind: 'Role', name }, subjects },
    )
  }
  return objects
}

/** Returns one rule for each resource, sorted so that the order of `permissions` has no effect. */
function createPolicyRules(permissions: readonly ResolvedPermission[]): PolicyRule[] {
  const rules = new Map<string, PolicyRule>()
  for (const { kind, subresource, name, verbs } of permissions) {
    const resource = subresource ? `${kind.plural}/${subresource}` : kind.plural
    const key = `${kind.group} ${resource} ${name ?? ''}`
    rules.set(key, {
      apiGroups: [kind.group],
      resources: [resource],
      ...(name && { resourceNames: [name] }),
      verbs: [...new Set([...(rules.get(key)?.verbs ?? []), ...verbs])].sort(),
    })
  }
  return [...rules.keys()].sort().map((key) => rules.get(key) as PolicyRule)
}
