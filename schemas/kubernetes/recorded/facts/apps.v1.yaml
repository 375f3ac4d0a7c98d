# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.api.apps.v1.ControllerRevision:
    zeroFilled: [metadata, revision]
    nullFilled: [data]
  io.k8s.api.apps.v1.DaemonSet:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.apps.v1.DaemonSetCondition:
    zeroOmitted: [message, reason]
    zeroFilled: [status, type]
    nullFilled: [lastTransitionTime]
  io.k8s.api.apps.v1.DaemonSetSpec:
    zeroOmitted: [minReadySeconds]
    zeroFilled: [template, updateStrategy]
    nullFilled: [selector]
    defaults: {revisionHistoryLimit: 10}
  io.k8s.api.apps.v1.DaemonSetStatus:
    zeroOmitted: [numberAvailable, numberUnavailable, observedGeneration, updatedNumberScheduled]
    zeroFilled: [currentNumberScheduled, desiredNumberScheduled, numberMisscheduled, numberReady]
  io.k8s.api.apps.v1.DaemonSetUpdateStrategy:
    zeroOmitted: [type]
    defaults: {type: RollingUpdate}
  io.k8s.api.apps.v1.Deployment:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.apps.v1.DeploymentCondition:
    zeroOmitted: [message, reason]
    zeroFilled: [status, type]
    nullFilled: [lastTransitionTime, lastUpdateTime]
  io.k8s.api.apps.v1.DeploymentSchedulingConfiguration: {}
  io.k8s.api.apps.v1.DeploymentSpec:
    zeroOmitted: [minReadySeconds, paused]
    zeroFilled: [strategy, template]
    nullFilled: [selector]
    defaults: {progressDeadlineSeconds: 600, replicas: 1, revisionHistoryLimit: 10}
    history: {scheduling: {since: '1.38'}}
  io.k8s.api.apps.v1.DeploymentStatus:
    zeroOmitted: [availableReplicas, observedGeneration, readyReplicas, replicas, unavailableReplicas, updatedReplicas]
    history: {terminatingReplicas: {since: '1.33'}}
  io.k8s.api.apps.v1.DeploymentStrategy:
    zeroOmitted: [type]
    defaults: {type: RollingUpdate}
  io.k8s.api.apps.v1.ReplicaSet:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.apps.v1.ReplicaSetCondition:
    zeroOmitted: [message, reason]
    zeroFilled: [status, type]
    nullFilled: [lastTransitionTime]
  io.k8s.api.apps.v1.ReplicaSetSpec:
    zeroOmitted: [minReadySeconds]
    zeroFilled: [template]
    nullFilled: [selector]
    defaults: {replicas: 1}
  io.k8s.api.apps.v1.ReplicaSetStatus:
    zeroOmitted: [availableReplicas, fullyLabeledReplicas, observedGeneration, readyReplicas]
    zeroFilled: [replicas]
    history: {terminatingReplicas: {since: '1.33'}}
  io.k8s.api.apps.v1.RollingUpdateDaemonSet:
    zeroFilled: [maxSurge, maxUnavailable]
  io.k8s.api.apps.v1.RollingUpdateDeployment:
    zeroFilled: [maxSurge, maxUnavailable]
  io.k8s.api.apps.v1.RollingUpdateStatefulSetStrategy:
    zeroFilled: [partition]
  io.k8s.api.apps.v1.StatefulSet:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.apps.v1.StatefulSetCondition:
    zeroOmitted: [message, reason]
    zeroFilled: [status, type]
    nullFilled: [lastTransitionTime]
  io.k8s.api.apps.v1.StatefulSetOrdinals:
    zeroFilled: [start]
  io.k8s.api.apps.v1.StatefulSetPersistentVolumeClaimRetentionPolicy:
    zeroOmitted: [whenDeleted, whenScaled]
    defaults: {whenDeleted: Retain, whenScaled: Retain}
  io.k8s.api.apps.v1.StatefulSetSpec:
    zeroOmitted: [minReadySeconds, podManagementPolicy]
    zeroFilled: [persistentVolumeClaimRetentionPolicy, serviceName, template, updateStrategy]
    nullFilled: [selector]
    defaults: {podManagementPolicy: OrderedReady, replicas: 1, revisionHistoryLimit: 10}
  io.k8s.api.apps.v1.StatefulSetStatus:
    zeroOmitted: [currentReplicas, currentRevision, observedGeneration, readyReplicas, updateRevision, updatedReplicas]
    zeroFilled: [availableReplicas, replicas]
  io.k8s.api.apps.v1.StatefulSetUpdateStrategy:
    zeroOmitted: [type]
    defaults: {type: RollingUpdate}
