# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.api.admissionregistration.v1beta1.ApplyConfiguration:
    zeroOmitted: [expression]
  io.k8s.api.admissionregistration.v1beta1.JSONPatch:
    zeroOmitted: [expression]
  io.k8s.api.admissionregistration.v1beta1.MatchCondition:
    zeroFilled: [expression, name]
  io.k8s.api.admissionregistration.v1beta1.MatchResources:
    zeroFilled: [namespaceSelector, objectSelector]
    defaults: {matchPolicy: Equivalent}
  io.k8s.api.admissionregistration.v1beta1.MutatingAdmissionPolicy:
    zeroFilled: [metadata, spec]
  io.k8s.api.admissionregistration.v1beta1.MutatingAdmissionPolicyBinding:
    zeroFilled: [metadata, spec]
  io.k8s.api.admissionregistration.v1beta1.MutatingAdmissionPolicyBindingSpec:
    zeroOmitted: [policyName]
  io.k8s.api.admissionregistration.v1beta1.MutatingAdmissionPolicySpec:
    zeroOmitted: [reinvocationPolicy]
    defaults: {failurePolicy: Fail}
  io.k8s.api.admissionregistration.v1beta1.Mutation:
    zeroFilled: [patchType]
  io.k8s.api.admissionregistration.v1beta1.NamedRuleWithOperations:
    defaults: {scope: '*'}
  io.k8s.api.admissionregistration.v1beta1.ParamKind:
    zeroOmitted: [apiVersion, kind]
  io.k8s.api.admissionregistration.v1beta1.ParamRef:
    zeroOmitted: [name, namespace]
  io.k8s.api.admissionregistration.v1beta1.Variable:
    zeroFilled: [expression, name]
