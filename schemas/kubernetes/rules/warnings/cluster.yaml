# The server's warnings for configuration, nodes and the API itself.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  core.v1.Secret:
    checks:
      - { use: findKeyPairError, warning: '{detail}' }
  core.v1.ServiceAccount:
    checks:
      - for: metadata.annotations
        since: '1.32'
        use: findNewMountableSecretsAnnotation
        warning: '{field}: deprecated in v1.32+; prefer separate namespaces to isolate access to mounted secrets'
  core.v1.ResourceQuota:
    checks:
      - { for: spec.hard, 'on': create, since: '1.35', use: findRequestsAboveLimits, warning: '{detail}' }

  core.v1.NodeSpec:
    checks:
      - { forbidden: [configSource], warning: '{field}: the feature is removed' }
      - { forbidden: [externalID], warning: '{field}: this field is deprecated, and is unused by Kubernetes' }
      - { for: 'podCIDRs[]', since: '1.33', format: standardCidr, warning: '{field}: {detail}' }
  node.v1.Scheduling:
    checks:
      - { for: 'nodeSelector[key]', field: .., format: currentNodeLabel, warning: '{field}: {detail}' }
  resource.v1.ResourceSlice:
    checks:
      - for: spec.driver
        since: '1.35'
        rule: self == self.lowerAscii()
        warning: '{field}: driver names should be lowercase; {quoted} contains uppercase characters'

  apiextensions.v1.CustomResourceDefinition:
    checks:
      - { for: spec.versions, use: findSchemaWarnings, warning: '{detail}' }

  admissionregistration.v1.ValidatingAdmissionPolicy: &admission
    checks:
      - &staticSuffix
        for: metadata.name
        since: '1.36'
        rule: "!self.endsWith('.static.k8s.io')"
        warning: >-
          {field}: names ending with ".static.k8s.io" are reserved for static manifest-based configurations and cannot
          be managed via the API
  admissionregistration.v1.ValidatingAdmissionPolicyBinding: *admission
  admissionregistration.v1|v1beta1.MutatingAdmissionPolicy: *admission
  admissionregistration.v1|v1beta1.MutatingAdmissionPolicyBinding: *admission
  admissionregistration.v1.ValidatingWebhookConfiguration: &webhooks
    checks:
      - *staticSuffix
      - for: webhooks[].rules[]
        gate: ExcludeAdmissionWebhookVirtualResources
        use: findExcludedResources
        warning: '{field}: {detail} is excluded from admission webhooks; this rule will have no effect'
  admissionregistration.v1.MutatingWebhookConfiguration: *webhooks

  core.v1.ComponentStatus:
    checks:
      - deprecation: v1 ComponentStatus is deprecated in v1.19+
  flowcontrol.v1beta3.FlowSchema: &flowControl
    checks:
      - deprecation: >-
          flowcontrol.apiserver.k8s.io/v1beta3 {kind} is deprecated in v1.29+, unavailable in v1.32+; use
          flowcontrol.apiserver.k8s.io/v1 {kind}
  flowcontrol.v1beta3.PriorityLevelConfiguration: *flowControl
  admissionregistration.v1beta1.MutatingAdmissionPolicy: &mutatingPolicy
    checks:
      - since: '1.37'
        deprecation: >-
          admissionregistration.k8s.io/v1beta1 {kind} is deprecated in v1.37+, unavailable in v1.40+; use
          admissionregistration.k8s.io/v1 {kind}
  admissionregistration.v1beta1.MutatingAdmissionPolicyBinding: *mutatingPolicy
