# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.api.authorization.v1.AuthorizationOptions:
    nullFilled: [handledDecisionTypes]
  io.k8s.api.authorization.v1.Condition:
    zeroOmitted: [condition, description, type]
    zeroFilled: [id]
  io.k8s.api.authorization.v1.ConditionsAwareDecision:
    zeroFilled: [type]
  io.k8s.api.authorization.v1.ConditionsMap: {}
  io.k8s.api.authorization.v1.FieldSelectorAttributes:
    zeroOmitted: [rawSelector]
  io.k8s.api.authorization.v1.LabelSelectorAttributes:
    zeroOmitted: [rawSelector]
  io.k8s.api.authorization.v1.LocalSubjectAccessReview:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.authorization.v1.NamedConditionsAwareDecision:
    zeroFilled: [authorizerName, decision]
  io.k8s.api.authorization.v1.NonResourceAttributes:
    zeroOmitted: [path, verb]
  io.k8s.api.authorization.v1.NonResourceRule:
    nullFilled: [verbs]
  io.k8s.api.authorization.v1.ResourceAttributes:
    zeroOmitted: [group, name, namespace, resource, subresource, verb, version]
    history: {fieldSelector: {since: '1.31'}, labelSelector: {since: '1.31'}}
  io.k8s.api.authorization.v1.ResourceRule:
    nullFilled: [verbs]
  io.k8s.api.authorization.v1.SelfSubjectAccessReview:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.authorization.v1.SelfSubjectAccessReviewSpec:
    history: {authorizationOptions: {since: '1.38'}}
  io.k8s.api.authorization.v1.SelfSubjectRulesReview:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.authorization.v1.SelfSubjectRulesReviewSpec:
    zeroOmitted: [namespace]
  io.k8s.api.authorization.v1.SubjectAccessReview:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.authorization.v1.SubjectAccessReviewSpec:
    zeroOmitted: [uid, user]
    history: {authorizationOptions: {since: '1.38'}}
  io.k8s.api.authorization.v1.SubjectAccessReviewStatus:
    zeroOmitted: [denied, evaluationError, reason]
    zeroFilled: [allowed]
    history: {conditionalDecision: {since: '1.38'}}
  io.k8s.api.authorization.v1.SubjectRulesReviewStatus:
    zeroOmitted: [evaluationError]
    zeroFilled: [incomplete]
    nullFilled: [nonResourceRules, resourceRules]
  io.k8s.api.authorization.v1.UnconditionalDecision:
    zeroOmitted: [evaluationError, reason]
