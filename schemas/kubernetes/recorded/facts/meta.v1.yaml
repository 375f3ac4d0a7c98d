# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.apimachinery.pkg.apis.meta.v1.Condition:
    zeroOmitted: [observedGeneration]
    zeroFilled: [message, reason, status, type]
    nullFilled: [lastTransitionTime]
  io.k8s.apimachinery.pkg.apis.meta.v1.FieldSelectorRequirement:
    zeroFilled: [key, operator]
  io.k8s.apimachinery.pkg.apis.meta.v1.GroupResource:
    zeroFilled: [group, resource]
  io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector: {}
  io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement:
    zeroFilled: [key, operator]
  io.k8s.apimachinery.pkg.apis.meta.v1.ManagedFieldsEntry:
    zeroOmitted: [apiVersion, fieldsType, manager, operation, subresource]
  io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta:
    zeroOmitted: [generateName, generation, name, namespace, resourceVersion, selfLink, uid]
    history: {creationTimestamp: {earlier: [{until: '1.33', nullFilled: true}]}}
  io.k8s.apimachinery.pkg.apis.meta.v1.OwnerReference:
    zeroFilled: [apiVersion, kind, name, uid]
