# The suffix that the server reserves for admission configuration from its own files.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  admissionregistration.v1.ValidatingAdmissionPolicy: &reserved-suffix
    checks:
      - for: metadata.name
        'on': create
        gate: ManifestBasedAdmissionControlConfig
        rule: "!self.endsWith('.static.k8s.io')"
        message: the suffix .static.k8s.io is reserved for the server's own files
  admissionregistration.v1.ValidatingAdmissionPolicyBinding: *reserved-suffix
  admissionregistration.v1|v1beta1.MutatingAdmissionPolicy: *reserved-suffix
  admissionregistration.v1|v1beta1.MutatingAdmissionPolicyBinding: *reserved-suffix
  admissionregistration.v1.ValidatingWebhookConfiguration: *reserved-suffix
  admissionregistration.v1.MutatingWebhookConfiguration: *reserved-suffix
