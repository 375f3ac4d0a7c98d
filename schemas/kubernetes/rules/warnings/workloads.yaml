# The server's warnings for workloads. Those of a pod template are repeated only by an update that changes the generation.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  apps.v1.Deployment:
    checks:
      - &name
        for: metadata.name
        'on': create
        format: recommendedLabelName
        warning: >-
          {field}: this is used in Pod names and hostnames, which can result in surprising behavior; a DNS label is
          recommended: {detail}
      - { for: spec, silentUnlessChanged: [spec, metadata.annotations] }
  apps.v1.ReplicaSet: &workload
    checks:
      - *name
      - { for: spec, silentUnlessChanged: [spec] }
  core.v1.ReplicationController: *workload
  batch.v1.Job: *workload
  apps.v1.DaemonSet:
    checks:
      - { for: spec, silentUnlessChanged: [spec.template] }
  core.v1.PodTemplate:
    checks:
      - { for: template, silentUnlessChanged: [template] }

  apps.v1.StatefulSet:
    checks:
      - { for: spec.template, silentUnlessChanged: [spec] }
      - for: spec.volumeClaimTemplates[].spec
        'on': create
        field: ..
        use: findFractionalStorage
        warning: '{field}: {detail}'
      - for: spec.volumeClaimTemplates[].spec
        'on': update
        field: ../Spec
        use: findFractionalStorage
        warning: '{field}: {detail}'
      - for: spec.revisionHistoryLimit
        since: '1.33'
        minimum: 0
        warning: '{field}: a negative value retains all historical revisions; a value >= 0 is recommended'

  batch.v1.JobSpec:
    checks:
      - rule: self.completionMode != 'Indexed' || self.completions <= 100000 || self.parallelism <= 10000
        warning: >-
          {field}: In Indexed Jobs with a number of completions higher than 10^5 and a parallelism higher than 10^4,
          Kubernetes might not be able to track completedIndexes when a big number of indexes fail
  batch.v1.CronJob:
    checks:
      - *name
      - { for: spec.jobTemplate, silentUnlessChanged: [spec] }
      - for: spec.schedule
        'on': update
        rule: "!self.contains('TZ')"
        warning: >-
          cannot use TZ or CRON_TZ in spec.spec.schedule, use timeZone instead, see
          https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/ for more details
