# Recorded by scripts/record-kubernetes.ts. Do not edit.
openapi: 3.0.0
info:
  title: Kubernetes
  version: '1.38'
components:
  schemas:
    io.k8s.api.authorization.v1.AuthorizationOptions:
      type: object
      required:
        - handledDecisionTypes
      properties:
        handledDecisionTypes: {type: array, items: {type: string, enum: [Allow, ConditionsMap, Deny, NoOpinion, Union]}, x-kubernetes-list-type: set}
    io.k8s.api.authorization.v1.Condition:
      type: object
      required:
        - id
      properties:
        condition: {type: string}
        description: {type: string}
        id: {type: string}
        type: {type: string}
    io.k8s.api.authorization.v1.ConditionsAwareDecision:
      type: object
      required:
        - type
      properties:
        allow: {allOf: [{$ref: '#/components/schemas/io.k8s.api.authorization.v1.UnconditionalDecision'}]}
        conditionsMap: {allOf: [{$ref: '#/components/schemas/io.k8s.api.authorization.v1.ConditionsMap'}]}
        deny: {allOf: [{$ref: '#/components/schemas/io.k8s.api.authorization.v1.UnconditionalDecision'}]}
        noOpinion: {allOf: [{$ref: '#/components/schemas/io.k8s.api.authorization.v1.UnconditionalDecision'}]}
        type: {type: string, enum: [Allow, ConditionsMap, Deny, NoOpinion, Union]}
        union: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.authorization.v1.NamedConditionsAwareDecision'}, x-kubernetes-list-map-keys: [authorizerName], x-kubernetes-list-type: map}
    io.k8s.api.authorization.v1.ConditionsMap:
      type: object
      properties:
        allowConditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.authorization.v1.Condition'}, x-kubernetes-list-map-keys: [id], x-kubernetes-list-type: map}
        denyConditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.authorization.v1.Condition'}, x-kubernetes-list-map-keys: [id], x-kubernetes-list-type: map}
        noOpinionConditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.authorization.v1.Condition'}, x-kubernetes-list-map-keys: [id], x-kubernetes-list-type: map}
    io.k8s.api.authorization.v1.FieldSelectorAttributes:
      type: object
      properties:
        rawSelector: {type: string}
        requirements: {type: array, items: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.FieldSelectorRequirement'}, x-kubernetes-list-type: atomic}
    io.k8s.api.authorization.v1.LabelSelectorAttributes:
      type: object
      properties:
        rawSelector: {type: string}
        requirements: {type: array, items: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement'}, x-kubernetes-list-type: atomic}
    io.k8s.api.authorization.v1.LocalSubjectAccessReview:
      type: object
      required:
        - spec
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.authorization.v1.SubjectAccessReviewSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.authorization.v1.SubjectAccessReviewStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: authorization.k8s.io, kind: LocalSubjectAccessReview, version: v1}
    io.k8s.api.authorization.v1.NamedConditionsAwareDecision:
      type: object
      required:
        - authorizerName
        - decision
      properties:
        authorizerName: {type: string}
        decision: {allOf: [{$ref: '#/components/schemas/io.k8s.api.authorization.v1.ConditionsAwareDecision'}]}
    io.k8s.api.authorization.v1.NonResourceAttributes:
      type: object
      properties:
        path: {type: string}
        verb: {type: string}
    io.k8s.api.authorization.v1.NonResourceRule:
      type: object
      required:
        - verbs
      properties:
        nonResourceURLs: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        verbs: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
    io.k8s.api.authorization.v1.ResourceAttributes:
      type: object
      properties:
        fieldSelector: {allOf: [{$ref: '#/components/schemas/io.k8s.api.authorization.v1.FieldSelectorAttributes'}]}
        group: {type: string}
        labelSelector: {allOf: [{$ref: '#/components/schemas/io.k8s.api.authorization.v1.LabelSelectorAttributes'}]}
        name: {type: string}
        namespace: {type: string}
        resource: {type: string}
        subresource: {type: string}
        verb: {type: string}
        version: {type: string}
    io.k8s.api.authorization.v1.ResourceRule:
      type: object
      required:
        - verbs
      properties:
        apiGroups: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        resourceNames: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        resources: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        verbs: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
    io.k8s.api.authorization.v1.SelfSubjectAccessReview:
      type: object
      required:
        - spec
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.authorization.v1.SelfSubjectAccessReviewSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.authorization.v1.SubjectAccessReviewStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: authorization.k8s.io, kind: SelfSubjectAccessReview, version: v1}
    io.k8s.api.authorization.v1.SelfSubjectAccessReviewSpec:
      type: object
      properties:
        authorizationOptions: {allOf: [{$ref: '#/components/schemas/io.k8s.api.authorization.v1.AuthorizationOptions'}]}
        nonResourceAttributes: {allOf: [{$ref: '#/components/schemas/io.k8s.api.authorization.v1.NonResourceAttributes'}]}
        resourceAttributes: {allOf: [{$ref: '#/components/schemas/io.k8s.api.authorization.v1.ResourceAttributes'}]}
    io.k8s.api.authorization.v1.SelfSubjectRulesReview:
      type: object
      required:
        - spec
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.authorization.v1.SelfSubjectRulesReviewSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.authorization.v1.SubjectRulesReviewStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: authorization.k8s.io, kind: SelfSubjectRulesReview, version: v1}
    io.k8s.api.authorization.v1.SelfSubjectRulesReviewSpec:
      type: object
      properties:
        namespace: {type: string}
    io.k8s.api.authorization.v1.SubjectAccessReview:
      type: object
      required:
        - spec
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.authorization.v1.SubjectAccessReviewSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.authorization.v1.SubjectAccessReviewStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: authorization.k8s.io, kind: SubjectAccessReview, version: v1}
    io.k8s.api.authorization.v1.SubjectAccessReviewSpec:
      type: object
      properties:
        authorizationOptions: {allOf: [{$ref: '#/components/schemas/io.k8s.api.authorization.v1.AuthorizationOptions'}]}
        extra: {type: object, additionalProperties: {type: array, items: {type: string}}}
        groups: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        nonResourceAttributes: {allOf: [{$ref: '#/components/schemas/io.k8s.api.authorization.v1.NonResourceAttributes'}]}
        resourceAttributes: {allOf: [{$ref: '#/components/schemas/io.k8s.api.authorization.v1.ResourceAttributes'}]}
        uid: {type: string}
        user: {type: string}
    io.k8s.api.authorization.v1.SubjectAccessReviewStatus:
      type: object
      required:
        - allowed
      properties:
        allowed: {type: boolean, default: false}
        conditionalDecision: {allOf: [{$ref: '#/components/schemas/io.k8s.api.authorization.v1.ConditionsAwareDecision'}]}
        denied: {type: boolean}
        evaluationError: {type: string}
        reason: {type: string}
    io.k8s.api.authorization.v1.SubjectRulesReviewStatus:
      type: object
      required:
        - incomplete
        - nonResourceRules
        - resourceRules
      properties:
        evaluationError: {type: string}
        incomplete: {type: boolean, default: false}
        nonResourceRules: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.authorization.v1.NonResourceRule'}, x-kubernetes-list-type: atomic}
        resourceRules: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.authorization.v1.ResourceRule'}, x-kubernetes-list-type: atomic}
    io.k8s.api.authorization.v1.UnconditionalDecision:
      type: object
      properties:
        evaluationError: {type: string}
        reason: {type: string}
