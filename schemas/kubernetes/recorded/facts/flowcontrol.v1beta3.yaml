# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.api.flowcontrol.v1beta3.ExemptPriorityLevelConfiguration:
    zeroFilled: [lendablePercent, nominalConcurrencyShares]
  io.k8s.api.flowcontrol.v1beta3.FlowDistinguisherMethod:
    zeroFilled: [type]
  io.k8s.api.flowcontrol.v1beta3.FlowSchema:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.flowcontrol.v1beta3.FlowSchemaCondition:
    zeroOmitted: [message, reason, status, type]
    nullFilled: [lastTransitionTime]
  io.k8s.api.flowcontrol.v1beta3.FlowSchemaSpec:
    zeroOmitted: [matchingPrecedence]
    zeroFilled: [priorityLevelConfiguration]
    defaults: {matchingPrecedence: 1000}
  io.k8s.api.flowcontrol.v1beta3.FlowSchemaStatus: {}
  io.k8s.api.flowcontrol.v1beta3.GroupSubject:
    zeroFilled: [name]
  io.k8s.api.flowcontrol.v1beta3.LimitResponse:
    zeroFilled: [type]
  io.k8s.api.flowcontrol.v1beta3.LimitedPriorityLevelConfiguration:
    zeroOmitted: [nominalConcurrencyShares]
    zeroFilled: [lendablePercent, limitResponse]
    defaults: {nominalConcurrencyShares: 30}
  io.k8s.api.flowcontrol.v1beta3.NonResourcePolicyRule:
    nullFilled: [nonResourceURLs, verbs]
  io.k8s.api.flowcontrol.v1beta3.PolicyRulesWithSubjects:
    nullFilled: [subjects]
  io.k8s.api.flowcontrol.v1beta3.PriorityLevelConfiguration:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.flowcontrol.v1beta3.PriorityLevelConfigurationCondition:
    zeroOmitted: [message, reason, status, type]
    nullFilled: [lastTransitionTime]
  io.k8s.api.flowcontrol.v1beta3.PriorityLevelConfigurationReference:
    zeroFilled: [name]
  io.k8s.api.flowcontrol.v1beta3.PriorityLevelConfigurationSpec:
    zeroFilled: [type]
  io.k8s.api.flowcontrol.v1beta3.PriorityLevelConfigurationStatus: {}
  io.k8s.api.flowcontrol.v1beta3.QueuingConfiguration:
    zeroOmitted: [handSize, queueLengthLimit, queues]
    defaults: {handSize: 8, queueLengthLimit: 50, queues: 64}
  io.k8s.api.flowcontrol.v1beta3.ResourcePolicyRule:
    zeroOmitted: [clusterScope]
    nullFilled: [apiGroups, namespaces, resources, verbs]
  io.k8s.api.flowcontrol.v1beta3.ServiceAccountSubject:
    zeroFilled: [name, namespace]
  io.k8s.api.flowcontrol.v1beta3.Subject:
    zeroFilled: [kind]
  io.k8s.api.flowcontrol.v1beta3.UserSubject:
    zeroFilled: [name]
