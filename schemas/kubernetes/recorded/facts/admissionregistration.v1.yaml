# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.api.admissionregistration.v1.ApplyConfiguration:
    zeroOmitted: [expression]
  io.k8s.api.admissionregistration.v1.AuditAnnotation:
    zeroFilled: [key, valueExpression]
  io.k8s.api.admissionregistration.v1.ExpressionWarning:
    zeroFilled: [fieldRef, warning]
  io.k8s.api.admissionregistration.v1.JSONPatch:
    zeroOmitted: [expression]
  io.k8s.api.admissionregistration.v1.MatchCondition:
    zeroFilled: [expression, name]
  io.k8s.api.admissionregistration.v1.MatchResources:
    zeroFilled: [namespaceSelector, objectSelector]
    defaults: {matchPolicy: Equivalent}
  io.k8s.api.admissionregistration.v1.MutatingAdmissionPolicy:
    zeroFilled: [metadata, spec]
  io.k8s.api.admissionregistration.v1.MutatingAdmissionPolicyBinding:
    zeroFilled: [metadata, spec]
  io.k8s.api.admissionregistration.v1.MutatingAdmissionPolicyBindingSpec:
    zeroOmitted: [policyName]
  io.k8s.api.admissionregistration.v1.MutatingAdmissionPolicySpec:
    zeroOmitted: [reinvocationPolicy]
    defaults: {failurePolicy: Fail}
  io.k8s.api.admissionregistration.v1.MutatingWebhook:
    zeroFilled: [clientConfig, name, namespaceSelector, objectSelector]
    nullFilled: [admissionReviewVersions, sideEffects]
    defaults: {failurePolicy: Fail, matchPolicy: Equivalent, reinvocationPolicy: Never, timeoutSeconds: 10}
  io.k8s.api.admissionregistration.v1.MutatingWebhookConfiguration:
    zeroFilled: [metadata]
  io.k8s.api.admissionregistration.v1.Mutation:
    zeroFilled: [patchType]
  io.k8s.api.admissionregistration.v1.NamedRuleWithOperations:
    defaults: {scope: '*'}
  io.k8s.api.admissionregistration.v1.ParamKind:
    zeroOmitted: [apiVersion, kind]
  io.k8s.api.admissionregistration.v1.ParamRef:
    zeroOmitted: [name, namespace]
  io.k8s.api.admissionregistration.v1.RuleWithOperations:
    defaults: {scope: '*'}
  io.k8s.api.admissionregistration.v1.ServiceReference:
    zeroFilled: [name, namespace]
    defaults: {port: 443}
  io.k8s.api.admissionregistration.v1.TypeChecking: {}
  io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicy:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicyBinding:
    zeroFilled: [metadata, spec]
  io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec:
    zeroOmitted: [policyName]
  io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicySpec:
    defaults: {failurePolicy: Fail}
  io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicyStatus:
    zeroOmitted: [observedGeneration]
  io.k8s.api.admissionregistration.v1.ValidatingWebhook:
    zeroFilled: [clientConfig, name, namespaceSelector, objectSelector]
    nullFilled: [admissionReviewVersions, sideEffects]
    defaults: {failurePolicy: Fail, matchPolicy: Equivalent, timeoutSeconds: 10}
  io.k8s.api.admissionregistration.v1.ValidatingWebhookConfiguration:
    zeroFilled: [metadata]
  io.k8s.api.admissionregistration.v1.Validation:
    zeroOmitted: [message, messageExpression]
    zeroFilled: [expression]
  io.k8s.api.admissionregistration.v1.Variable:
    zeroFilled: [expression, name]
  io.k8s.api.admissionregistration.v1.WebhookClientConfig:
    zeroOmitted: [caBundle]
