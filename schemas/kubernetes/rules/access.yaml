# Roles and their bindings, signing requests, and the reviews that ask who may do what.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  rbac.v1.Role:
    nameRule: pathSegmentName
    checks:
      - &finalizers { for: 'metadata.finalizers[]', format: finalizerName }
      - { for: 'rules[]', forbidden: [nonResourceURLs], reason: Invalid, message: only a ClusterRole can grant these }

  rbac.v1.ClusterRole:
    nameRule: pathSegmentName
    checks:
      - *finalizers
      - { for: aggregationRule, required: [clusterRoleSelectors] }

  rbac.v1.PolicyRule:
    checks:
      - required: [verbs]
      - when: "!has(self.nonResourceURLs)"
        required: [apiGroups]
        message: name at least one group; the core group is ""
      - { when: "!has(self.nonResourceURLs)", required: [resources] }
      - for: nonResourceURLs
        rule: "!has(owner.apiGroups) && !has(owner.resources) && !has(owner.resourceNames)"
        message: cannot share a rule with apiGroups, resources or resourceNames

  rbac.v1.RoleBinding:
    nameRule: pathSegmentName
    checks:
      - *finalizers
      - { for: roleRef.kind, enum: [Role, ClusterRole] }
      - &keepsRole { for: roleRef, immutable: true, message: cannot change; delete the binding and create it again }

  rbac.v1.ClusterRoleBinding:
    nameRule: pathSegmentName
    checks:
      - *finalizers
      - { for: roleRef.kind, enum: [ClusterRole] }
      - *keepsRole
      - { for: 'subjects[]', when: self.kind == 'ServiceAccount', required: [namespace] }

  rbac.v1.RoleRef:
    optional: [apiGroup]
    checks:
      - required: [name]
      - { for: name, format: pathSegmentName }
      - { for: apiGroup, enum: [rbac.authorization.k8s.io] }

  rbac.v1.Subject:
    completedBy: completeSubject
    checks:
      - required: [name]
      - { for: kind, enum: [ServiceAccount, User, Group] }
      - { for: name, when: owner.kind == 'ServiceAccount', format: dns1123Subdomain }
      - { for: apiGroup, when: owner.kind == 'ServiceAccount', enum: [''] }
      - { for: apiGroup, when: "owner.kind in ['User', 'Group']", enum: [rbac.authorization.k8s.io] }

  certificates.v1.CertificateSigningRequest:
    nameRule: pathSegmentName
    preparedBy: prepareSigningRequest
    checks:
      - *finalizers

  certificates.v1.CertificateSigningRequestSpec:
    checks:
      - required: [signerName, usages]
      - { required: [request], reason: Invalid, message: must be a certificate request in PEM }
      - { for: request, format: certificateRequest }
      - { for: signerName, format: signerName }
      - for: signerName
        'on': create
        rule: self != 'kubernetes.io/legacy-unknown'
        message: this signer is no longer allowed
      - { for: expirationSeconds, minimum: 600 }
      - for: usages[]
        unique: true
        enum:
          [any, cert sign, client auth, code signing, content commitment, crl sign, data encipherment, decipher only,
           digital signature, email protection, encipher only, ipsec end system, ipsec tunnel, ipsec user, key agreement,
           key encipherment, microsoft sgc, netscape sgc, ocsp signing, s/mime, server auth, signing, timestamping]

  authentication.v1.TokenReviewSpec:
    checks:
      - required: [token]

  authorization.v1.SelfSubjectRulesReviewSpec:
    checks:
      - required: [namespace]

  # The URL's namespace is removed from an object of the cluster, and added to a local review.
  authorization.v1.SubjectAccessReview:
    checks:
      - &noMetadata
        for: metadata
        forbidden: [name, generateName, labels, annotations, finalizers, ownerReferences]
        reason: Invalid
        field: ..
        message: a review is not stored, and takes no metadata

  authorization.v1.SelfSubjectAccessReview:
    checks:
      - *noMetadata

  authorization.v1.LocalSubjectAccessReview:
    checks:
      - *noMetadata
      - { for: spec, forbidden: [nonResourceAttributes], reason: Invalid, message: needs a SubjectAccessReview }
      - for: spec.resourceAttributes
        rule: "has(self.namespace) && owner.metadata.namespace in ['', self.namespace]"
        at: namespace
        message: must be the namespace of the review

  authorization.v1.SubjectAccessReviewSpec:
    checks:
      - &someQuestion { atLeastOne: [resourceAttributes, nonResourceAttributes], reason: Invalid, at: resourceAttributes }
      - &oneQuestion { atMostOne: [resourceAttributes, nonResourceAttributes], reason: Invalid }
      - { atLeastOne: [user, groups], reason: Invalid, at: user }

  authorization.v1.SelfSubjectAccessReviewSpec:
    checks: [*someQuestion, *oneQuestion]

  # An unknown operator is allowed here, for the sake of newer clients.
  authorization.v1.FieldSelectorAttributes:
    checks:
      - &someSelector { atLeastOne: [rawSelector, requirements], at: requirements }
      - &oneSelector { atMostOne: [requirements, rawSelector], reason: Invalid }
      - &needsValues { for: 'requirements[]', when: "self.operator in ['In', 'NotIn']", required: [values] }
      - &takesNoValues { for: 'requirements[]', when: "self.operator in ['Exists', 'DoesNotExist']", forbidden: [values] }
      - { for: 'requirements[]', required: [key] }

  authorization.v1.LabelSelectorAttributes:
    unchecked: [requirements]
    checks:
      - *someSelector
      - *oneSelector
      - *needsValues
      - *takesNoValues
      - { for: 'requirements[].key', format: qualifiedName }
      - { for: 'requirements[].values[]', format: labelValue }
