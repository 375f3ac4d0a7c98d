# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.api.rbac.v1.AggregationRule: {}
  io.k8s.api.rbac.v1.ClusterRole:
    zeroFilled: [metadata]
    nullFilled: [rules]
  io.k8s.api.rbac.v1.ClusterRoleBinding:
    zeroFilled: [metadata, roleRef]
  io.k8s.api.rbac.v1.PolicyRule:
    nullFilled: [verbs]
  io.k8s.api.rbac.v1.Role:
    zeroFilled: [metadata]
    nullFilled: [rules]
  io.k8s.api.rbac.v1.RoleBinding:
    zeroFilled: [metadata, roleRef]
  io.k8s.api.rbac.v1.RoleRef:
    zeroOmitted: [apiGroup]
    zeroFilled: [kind, name]
    defaults: {apiGroup: rbac.authorization.k8s.io}
  io.k8s.api.rbac.v1.Subject:
    zeroOmitted: [apiGroup, namespace]
    zeroFilled: [kind, name]
