# Recorded by scripts/record-kubernetes.ts. Do not edit.
openapi: 3.0.0
info:
  title: Kubernetes
  version: '1.38'
components:
  schemas:
    io.k8s.api.batch.v1.CronJob:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.batch.v1.CronJobSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.batch.v1.CronJobStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: batch, kind: CronJob, version: v1}
    io.k8s.api.batch.v1.CronJobSpec:
      type: object
      required:
        - jobTemplate
        - schedule
      properties:
        concurrencyPolicy: {type: string, enum: [Allow, Forbid, Replace]}
        failedJobsHistoryLimit: {type: integer, format: int32}
        jobTemplate: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.batch.v1.JobTemplateSpec'}]}
        schedule: {type: string, default: ''}
        startingDeadlineSeconds: {type: integer, format: int64}
        successfulJobsHistoryLimit: {type: integer, format: int32}
        suspend: {type: boolean}
        timeZone: {type: string}
    io.k8s.api.batch.v1.CronJobStatus:
      type: object
      properties:
        active: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.ObjectReference'}, x-kubernetes-list-type: atomic}
        lastScheduleTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        lastSuccessfulTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
    io.k8s.api.batch.v1.Job:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.batch.v1.JobSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.batch.v1.JobStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: batch, kind: Job, version: v1}
    io.k8s.api.batch.v1.JobCondition:
      type: object
      required:
        - status
        - type
      properties:
        lastProbeTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        lastTransitionTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        message: {type: string}
        reason: {type: string}
        status: {type: string, default: ''}
        type: {type: string, default: ''}
    io.k8s.api.batch.v1.JobSchedulingConfiguration:
      type: object
      properties:
        disruptionMode: {allOf: [{$ref: '#/components/schemas/io.k8s.api.scheduling.v1.WorkloadPodGroupDisruptionMode'}]}
        resourceClaims: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.scheduling.v1.WorkloadPodGroupResourceClaim'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
        schedulingConstraints: {allOf: [{$ref: '#/components/schemas/io.k8s.api.scheduling.v1.WorkloadPodGroupSchedulingConstraints'}]}
        schedulingPolicy: {allOf: [{$ref: '#/components/schemas/io.k8s.api.scheduling.v1.WorkloadPodGroupSchedulingPolicy'}]}
    io.k8s.api.batch.v1.JobSpec:
      type: object
      required:
        - template
      properties:
        activeDeadlineSeconds: {type: integer, format: int64}
        backoffLimit: {type: integer, format: int32}
        backoffLimitPerIndex: {type: integer, format: int32}
        completionMode: {type: string, enum: [Indexed, NonIndexed]}
        completions: {type: integer, format: int32}
        managedBy: {type: string}
        manualSelector: {type: boolean}
        maxFailedIndexes: {type: integer, format: int32}
        parallelism: {type: integer, format: int32}
        podFailurePolicy: {allOf: [{$ref: '#/components/schemas/io.k8s.api.batch.v1.PodFailurePolicy'}]}
        podReplacementPolicy: {type: string, enum: [Failed, TerminatingOrFailed]}
        scheduling: {allOf: [{$ref: '#/components/schemas/io.k8s.api.batch.v1.JobSchedulingConfiguration'}]}
        selector: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}]}
        successPolicy: {allOf: [{$ref: '#/components/schemas/io.k8s.api.batch.v1.SuccessPolicy'}]}
        suspend: {type: boolean}
        template: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PodTemplateSpec'}]}
        ttlSecondsAfterFinished: {type: integer, format: int32}
    io.k8s.api.batch.v1.JobStatus:
      type: object
      properties:
        active: {type: integer, format: int32}
        completedIndexes: {type: string}
        completionTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        conditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.batch.v1.JobCondition'}, x-kubernetes-list-type: atomic, x-kubernetes-patch-merge-key: type, x-kubernetes-patch-strategy: merge}
        failed: {type: integer, format: int32}
        failedIndexes: {type: string}
        ready: {type: integer, format: int32}
        startTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        succeeded: {type: integer, format: int32}
        terminating: {type: integer, format: int32}
        uncountedTerminatedPods: {allOf: [{$ref: '#/components/schemas/io.k8s.api.batch.v1.UncountedTerminatedPods'}]}
    io.k8s.api.batch.v1.JobTemplateSpec:
      type: object
      properties:
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.batch.v1.JobSpec'}]}
    io.k8s.api.batch.v1.PodFailurePolicy:
      type: object
      required:
        - rules
      properties:
        rules: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.batch.v1.PodFailurePolicyRule'}, x-kubernetes-list-type: atomic}
    io.k8s.api.batch.v1.PodFailurePolicyOnExitCodesRequirement:
      type: object
      required:
        - operator
        - values
      properties:
        containerName: {type: string}
        operator: {type: string, default: '', enum: [In, NotIn]}
        values: {type: array, items: {type: integer, format: int32}, x-kubernetes-list-type: set}
    io.k8s.api.batch.v1.PodFailurePolicyOnPodConditionsPattern:
      type: object
      required:
        - status
        - type
      properties:
        status: {type: string, default: ''}
        type: {type: string, default: ''}
    io.k8s.api.batch.v1.PodFailurePolicyRule:
      type: object
      required:
        - action
      properties:
        action: {type: string, default: '', enum: [Count, FailIndex, FailJob, Ignore]}
        name: {type: string}
        onExitCodes: {allOf: [{$ref: '#/components/schemas/io.k8s.api.batch.v1.PodFailurePolicyOnExitCodesRequirement'}]}
        onPodConditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.batch.v1.PodFailurePolicyOnPodConditionsPattern'}, x-kubernetes-list-type: atomic}
    io.k8s.api.batch.v1.SuccessPolicy:
      type: object
      required:
        - rules
      properties:
        rules: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.batch.v1.SuccessPolicyRule'}, x-kubernetes-list-type: atomic}
    io.k8s.api.batch.v1.SuccessPolicyRule:
      type: object
      properties:
        succeededCount: {type: integer, format: int32}
        succeededIndexes: {type: string}
    io.k8s.api.batch.v1.UncountedTerminatedPods:
      type: object
      properties:
        failed: {type: array, items: {type: string}, x-kubernetes-list-type: set}
        succeeded: {type: array, items: {type: string}, x-kubernetes-list-type: set}
