# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.api.flowcontrol.v1.ExemptPriorityLevelConfiguration:
    zeroFilled: [lendablePercent, nominalConcurrencyShares]
  io.k8s.api.flowcontrol.v1.FlowDistinguisherMethod:
    zeroFilled: [type]
  io.k8s.api.flowcontrol.v1.FlowSchema:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.flowcontrol.v1.FlowSchemaCondition:
    zeroOmitted: [message, reason, status, type]
    nullFilled: [lastTransitionTime]
  io.k8s.api.flowcontrol.v1.FlowSchemaSpec:
    zeroOmitted: [matchingPrecedence]
    zeroFilled: [priorityLevelConfiguration]
    defaults: {matchingPrecedence: 1000}
  io.k8s.api.flowcontrol.v1.FlowSchemaStatus: {}
  io.k8s.api.flowcontrol.v1.GroupSubject:
    zeroFilled: [name]
  io.k8s.api.flowcontrol.v1.LimitResponse:
    zeroFilled: [type]
  io.k8s.api.flowcontrol.v1.LimitedPriorityLevelConfiguration:
    zeroFilled: [lendablePercent, limitResponse]
    defaults: {nominalConcurrencyShares: 30}
  io.k8s.api.flowcontrol.v1.NonResourcePolicyRule:
    nullFilled: [nonResourceURLs, verbs]
  io.k8s.api.flowcontrol.v1.PolicyRulesWithSubjects:
    nullFilled: [subjects]
  io.k8s.api.flowcontrol.v1.PriorityLevelConfiguration:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.flowcontrol.v1.PriorityLevelConfigurationCondition:
    zeroOmitted: [message, reason, status, type]
    nullFilled: [lastTransitionTime]
  io.k8s.api.flowcontrol.v1.PriorityLevelConfigurationReference:
    zeroFilled: [name]
  io.k8s.api.flowcontrol.v1.PriorityLevelConfigurationSpec:
    zeroFilled: [type]
  io.k8s.api.flowcontrol.v1.PriorityLevelConfigurationStatus: {}
  io.k8s.api.flowcontrol.v1.QueuingConfiguration:
    zeroOmitted: [handSize, queueLengthLimit, queues]
    defaults: {handSize: 8, queueLengthLimit: 50, queues: 64}
  io.k8s.api.flowcontrol.v1.ResourcePolicyRule:
    zeroOmitted: [clusterScope]
    nullFilled: [apiGroups, namespaces, resources, verbs]
  io.k8s.api.flowcontrol.v1.ServiceAccountSubject:
    zeroFilled: [name, namespace]
  io.k8s.api.flowcontrol.v1.Subject:
    zeroFilled: [kind]
  io.k8s.api.flowcontrol.v1.UserSubject:
    zeroFilled: [name]
