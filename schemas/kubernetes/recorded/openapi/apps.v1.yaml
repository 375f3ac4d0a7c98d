# Recorded by scripts/record-kubernetes.ts. Do not edit.
openapi: 3.0.0
info:
  title: Kubernetes
  version: '1.38'
components:
  schemas:
    io.k8s.api.apps.v1.ControllerRevision:
      type: object
      required:
        - revision
      properties:
        apiVersion: {type: string}
        data: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.runtime.RawExtension'}]}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        revision: {type: integer, format: int64, default: 0}
      x-kubernetes-group-version-kind:
        - {group: apps, kind: ControllerRevision, version: v1}
    io.k8s.api.apps.v1.DaemonSet:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.apps.v1.DaemonSetSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.apps.v1.DaemonSetStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: apps, kind: DaemonSet, version: v1}
    io.k8s.api.apps.v1.DaemonSetCondition:
      type: object
      required:
        - status
        - type
      properties:
        lastTransitionTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        message: {type: string}
        reason: {type: string}
        status: {type: string, default: ''}
        type: {type: string, default: ''}
    io.k8s.api.apps.v1.DaemonSetSpec:
      type: object
      required:
        - selector
        - template
      properties:
        minReadySeconds: {type: integer, format: int32}
        revisionHistoryLimit: {type: integer, format: int32}
        selector: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}]}
        template: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PodTemplateSpec'}]}
        updateStrategy: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.apps.v1.DaemonSetUpdateStrategy'}]}
    io.k8s.api.apps.v1.DaemonSetStatus:
      type: object
      required:
        - currentNumberScheduled
        - desiredNumberScheduled
        - numberMisscheduled
        - numberReady
      properties:
        collisionCount: {type: integer, format: int32}
        conditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.apps.v1.DaemonSetCondition'}, x-kubernetes-list-map-keys: [type], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: type, x-kubernetes-patch-strategy: merge}
        currentNumberScheduled: {type: integer, format: int32, default: 0}
        desiredNumberScheduled: {type: integer, format: int32, default: 0}
        numberAvailable: {type: integer, format: int32}
        numberMisscheduled: {type: integer, format: int32, default: 0}
        numberReady: {type: integer, format: int32, default: 0}
        numberUnavailable: {type: integer, format: int32}
        observedGeneration: {type: integer, format: int64}
        updatedNumberScheduled: {type: integer, format: int32}
    io.k8s.api.apps.v1.DaemonSetUpdateStrategy:
      type: object
      properties:
        rollingUpdate: {allOf: [{$ref: '#/components/schemas/io.k8s.api.apps.v1.RollingUpdateDaemonSet'}]}
        type: {type: string, enum: [OnDelete, RollingUpdate]}
    io.k8s.api.apps.v1.Deployment:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.apps.v1.DeploymentSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.apps.v1.DeploymentStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: apps, kind: Deployment, version: v1}
    io.k8s.api.apps.v1.DeploymentCondition:
      type: object
      required:
        - status
        - type
      properties:
        lastTransitionTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        lastUpdateTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        message: {type: string}
        reason: {type: string}
        status: {type: string, default: ''}
        type: {type: string, default: ''}
    io.k8s.api.apps.v1.DeploymentSchedulingConfiguration:
      type: object
      properties:
        disruptionMode: {allOf: [{$ref: '#/components/schemas/io.k8s.api.scheduling.v1.WorkloadPodGroupDisruptionMode'}]}
        resourceClaims: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.scheduling.v1.WorkloadPodGroupResourceClaim'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
        schedulingConstraints: {allOf: [{$ref: '#/components/schemas/io.k8s.api.scheduling.v1.WorkloadPodGroupSchedulingConstraints'}]}
        schedulingPolicy: {allOf: [{$ref: '#/components/schemas/io.k8s.api.scheduling.v1.WorkloadPodGroupSchedulingPolicy'}]}
    io.k8s.api.apps.v1.DeploymentSpec:
      type: object
      required:
        - selector
        - template
      properties:
        minReadySeconds: {type: integer, format: int32}
        paused: {type: boolean}
        progressDeadlineSeconds: {type: integer, format: int32}
        replicas: {type: integer, format: int32}
        revisionHistoryLimit: {type: integer, format: int32}
        scheduling: {allOf: [{$ref: '#/components/schemas/io.k8s.api.apps.v1.DeploymentSchedulingConfiguration'}]}
        selector: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}]}
        strategy: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.apps.v1.DeploymentStrategy'}], x-kubernetes-patch-strategy: retainKeys}
        template: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PodTemplateSpec'}]}
    io.k8s.api.apps.v1.DeploymentStatus:
      type: object
      properties:
        availableReplicas: {type: integer, format: int32}
        collisionCount: {type: integer, format: int32}
        conditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.apps.v1.DeploymentCondition'}, x-kubernetes-list-map-keys: [type], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: type, x-kubernetes-patch-strategy: merge}
        observedGeneration: {type: integer, format: int64}
        readyReplicas: {type: integer, format: int32}
        replicas: {type: integer, format: int32}
        terminatingReplicas: {type: integer, format: int32}
        unavailableReplicas: {type: integer, format: int32}
        updatedReplicas: {type: integer, format: int32}
    io.k8s.api.apps.v1.DeploymentStrategy:
      type: object
      properties:
        rollingUpdate: {allOf: [{$ref: '#/components/schemas/io.k8s.api.apps.v1.RollingUpdateDeployment'}]}
        type: {type: string, enum: [Recreate, RollingUpdate]}
    io.k8s.api.apps.v1.ReplicaSet:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.apps.v1.ReplicaSetSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.apps.v1.ReplicaSetStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: apps, kind: ReplicaSet, version: v1}
    io.k8s.api.apps.v1.ReplicaSetCondition:
      type: object
      required:
        - status
        - type
      properties:
        lastTransitionTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        message: {type: string}
        reason: {type: string}
        status: {type: string, default: ''}
        type: {type: string, default: ''}
    io.k8s.api.apps.v1.ReplicaSetSpec:
      type: object
      required:
        - selector
      properties:
        minReadySeconds: {type: integer, format: int32}
        replicas: {type: integer, format: int32}
        selector: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}]}
        template: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PodTemplateSpec'}]}
    io.k8s.api.apps.v1.ReplicaSetStatus:
      type: object
      required:
        - replicas
      properties:
        availableReplicas: {type: integer, format: int32}
        conditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.apps.v1.ReplicaSetCondition'}, x-kubernetes-list-map-keys: [type], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: type, x-kubernetes-patch-strategy: merge}
        fullyLabeledReplicas: {type: integer, format: int32}
        observedGeneration: {type: integer, format: int64}
        readyReplicas: {type: integer, format: int32}
        replicas: {type: integer, format: int32, default: 0}
        terminatingReplicas: {type: integer, format: int32}
    io.k8s.api.apps.v1.RollingUpdateDaemonSet:
      type: object
      properties:
        maxSurge: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.util.intstr.IntOrString'}]}
        maxUnavailable: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.util.intstr.IntOrString'}]}
    io.k8s.api.apps.v1.RollingUpdateDeployment:
      type: object
      properties:
        maxSurge: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.util.intstr.IntOrString'}]}
        maxUnavailable: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.util.intstr.IntOrString'}]}
    io.k8s.api.apps.v1.RollingUpdateStatefulSetStrategy:
      type: object
      properties:
        maxUnavailable: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.util.intstr.IntOrString'}]}
        partition: {type: integer, format: int32}
    io.k8s.api.apps.v1.StatefulSet:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.apps.v1.StatefulSetSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.apps.v1.StatefulSetStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: apps, kind: StatefulSet, version: v1}
    io.k8s.api.apps.v1.StatefulSetCondition:
      type: object
      required:
        - status
        - type
      properties:
        lastTransitionTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        message: {type: string}
        reason: {type: string}
        status: {type: string, default: ''}
        type: {type: string, default: ''}
    io.k8s.api.apps.v1.StatefulSetOrdinals:
      type: object
      properties:
        start: {type: integer, format: int32, default: 0}
    io.k8s.api.apps.v1.StatefulSetPersistentVolumeClaimRetentionPolicy:
      type: object
      properties:
        whenDeleted: {type: string}
        whenScaled: {type: string}
    io.k8s.api.apps.v1.StatefulSetSpec:
      type: object
      required:
        - selector
        - template
      properties:
        minReadySeconds: {type: integer, format: int32}
        ordinals: {allOf: [{$ref: '#/components/schemas/io.k8s.api.apps.v1.StatefulSetOrdinals'}]}
        persistentVolumeClaimRetentionPolicy: {allOf: [{$ref: '#/components/schemas/io.k8s.api.apps.v1.StatefulSetPersistentVolumeClaimRetentionPolicy'}]}
        podManagementPolicy: {type: string, enum: [OrderedReady, Parallel]}
        replicas: {type: integer, format: int32}
        revisionHistoryLimit: {type: integer, format: int32}
        selector: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}]}
        serviceName: {type: string, default: ''}
        template: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PodTemplateSpec'}]}
        updateStrategy: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.apps.v1.StatefulSetUpdateStrategy'}]}
        volumeClaimTemplates: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.PersistentVolumeClaim'}, x-kubernetes-list-type: atomic}
    io.k8s.api.apps.v1.StatefulSetStatus:
      type: object
      required:
        - replicas
      properties:
        availableReplicas: {type: integer, format: int32, default: 0}
        collisionCount: {type: integer, format: int32}
        conditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.apps.v1.StatefulSetCondition'}, x-kubernetes-list-map-keys: [type], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: type, x-kubernetes-patch-strategy: merge}
        currentReplicas: {type: integer, format: int32}
        currentRevision: {type: string}
        observedGeneration: {type: integer, format: int64}
        readyReplicas: {type: integer, format: int32}
        replicas: {type: integer, format: int32, default: 0}
        updateRevision: {type: string}
        updatedReplicas: {type: integer, format: int32}
    io.k8s.api.apps.v1.StatefulSetUpdateStrategy:
      type: object
      properties:
        rollingUpdate: {allOf: [{$ref: '#/components/schemas/io.k8s.api.apps.v1.RollingUpdateStatefulSetStrategy'}]}
        type: {type: string, enum: [OnDelete, Recreate, RollingUpdate]}
