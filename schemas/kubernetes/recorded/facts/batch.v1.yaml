# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.api.batch.v1.CronJob:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.batch.v1.CronJobSpec:
    zeroOmitted: [concurrencyPolicy]
    zeroFilled: [jobTemplate, schedule, suspend]
    defaults: {concurrencyPolicy: Allow, failedJobsHistoryLimit: 1, successfulJobsHistoryLimit: 3}
  io.k8s.api.batch.v1.CronJobStatus: {}
  io.k8s.api.batch.v1.Job:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.batch.v1.JobCondition:
    zeroOmitted: [message, reason]
    zeroFilled: [status, type]
    nullFilled: [lastProbeTime, lastTransitionTime]
  io.k8s.api.batch.v1.JobSchedulingConfiguration: {}
  io.k8s.api.batch.v1.JobSpec:
    zeroFilled: [template]
    history: {scheduling: {since: '1.37'}}
  io.k8s.api.batch.v1.JobStatus:
    zeroOmitted: [active, completedIndexes, failed, succeeded]
  io.k8s.api.batch.v1.JobTemplateSpec:
    zeroFilled: [metadata, spec]
  io.k8s.api.batch.v1.PodFailurePolicy:
    nullFilled: [rules]
  io.k8s.api.batch.v1.PodFailurePolicyOnExitCodesRequirement:
    zeroFilled: [operator]
    nullFilled: [values]
    history: {containerName: {earlier: [{until: '1.30', nullFilled: true}]}}
  io.k8s.api.batch.v1.PodFailurePolicyOnPodConditionsPattern:
    zeroOmitted: [status]
    zeroFilled: [type]
    defaults: {status: 'True'}
    history: {status: {earlier: [{until: '1.33', zeroFilled: true}]}}
  io.k8s.api.batch.v1.PodFailurePolicyRule:
    zeroFilled: [action]
    history: {name: {since: '1.38'}, onExitCodes: {earlier: [{until: '1.30', nullFilled: true}]}, onPodConditions: {earlier: [{until: '1.30', nullFilled: true}]}}
  io.k8s.api.batch.v1.SuccessPolicy:
    nullFilled: [rules]
  io.k8s.api.batch.v1.SuccessPolicyRule: {}
  io.k8s.api.batch.v1.UncountedTerminatedPods: {}
