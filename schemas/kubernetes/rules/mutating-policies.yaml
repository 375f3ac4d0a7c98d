# MutatingAdmissionPolicies and their bindings. admission-policies.yaml has the types that they share with validating ones.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  admissionregistration.v1beta1.MutatingAdmissionPolicy:
    servedWith: MutatingAdmissionPolicy

  admissionregistration.v1beta1.MutatingAdmissionPolicyBinding:
    servedWith: MutatingAdmissionPolicy

  admissionregistration.v1|v1beta1.MutatingAdmissionPolicy:
    nameRule: subdomainName

  admissionregistration.v1|v1beta1.MutatingAdmissionPolicySpec:
    checks:
      - required: [matchConstraints, mutations, reinvocationPolicy]
      - { for: matchConstraints, required: [resourceRules] }
      - for: matchConstraints.resourceRules[].operations[]
        enum: &mutating-operations ['*', CONNECT, CREATE, UPDATE]
        field: /spec.matchConstraints.resourceRules.operations
      - { for: failurePolicy, enum: [Fail, Ignore] }
      - { for: reinvocationPolicy, enum: [IfNeeded, Never] }
      - { for: matchConditions, maxItems: 64 }
      - { for: 'matchConditions[].name', unique: true }

  admissionregistration.v1|v1beta1.Mutation:
    checks:
      - required: [patchType]
      - { for: patchType, enum: [ApplyConfiguration, JSONPatch] }
      - { when: &is-json-patch self.patchType == 'JSONPatch', required: [jsonPatch], message: the patchType needs it }
      - when: *is-json-patch
        forbidden: [applyConfiguration]
        reason: Invalid
        message: needs the patchType ApplyConfiguration
      - when: &is-apply self.patchType == 'ApplyConfiguration'
        required: [applyConfiguration]
        message: the patchType needs it
      - { when: *is-apply, forbidden: [jsonPatch], reason: Invalid, message: needs the patchType JSONPatch }
      - { for: applyConfiguration|jsonPatch, required: [expression] }
      - for: applyConfiguration|jsonPatch.expression
        rule: isExpression(self)
        message: is not written in CEL's syntax

  admissionregistration.v1|v1beta1.MutatingAdmissionPolicyBinding:
    nameRule: subdomainName

  admissionregistration.v1|v1beta1.MutatingAdmissionPolicyBindingSpec:
    checks:
      - required: [policyName]
      - { for: policyName, format: dns1123Subdomain }
      - for: matchResources.resourceRules[].operations[]
        enum: *mutating-operations
        field: /spec.matchResources.resourceRules.operations
