# The kinds that keep a number of pods running.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  apps.v1.Deployment:
    nameRule: subdomainName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }

  apps.v1.DeploymentSpec:
    checks:
      - required: [selector]
      - &selector-is-not-empty
        for: selector
        minProperties: 1
        message: an empty selector would select every pod
      - &selector-matches-template
        rule: >-
          has(self.selector) && [self.template.metadata.labels].all(labels,
          self.selector.matchLabels.all(name, name in labels && labels[name] == self.selector.matchLabels[name]) &&
          self.selector.matchExpressions.all(each,
          each.operator == 'In' ? each.key in labels && labels[each.key] in each.values :
          each.operator == 'NotIn' ? !(each.key in labels && labels[each.key] in each.values) :
          each.operator == 'Exists' ? each.key in labels :
          each.operator != 'DoesNotExist' || !(each.key in labels)))
        at: template.metadata.labels
        message: &does-not-match the selector does not match these labels
      - &selector-is-immutable { for: selector, immutable: true }
      - &pods-restart { for: template.spec.restartPolicy, enum: [Always] }
      - &pods-have-no-deadline
        for: template.spec
        forbidden: [activeDeadlineSeconds]
        message: the pods of this kind run without a deadline
      - { for: replicas|minReadySeconds|revisionHistoryLimit|progressDeadlineSeconds, minimum: 0 }
      - for: progressDeadlineSeconds
        rule: self > owner.minReadySeconds
        message: must be greater than minReadySeconds

  apps.v1.DeploymentStrategy:
    defaults: { rollingUpdate: null }
    completedBy: completeDeploymentStrategy
    checks:
      - { for: type, enum: [Recreate, RollingUpdate], field: .. }
      - when: self.type == 'Recreate'
        forbidden: [rollingUpdate]
        message: may not be set for the type Recreate

  apps.v1.RollingUpdateDeployment:
    defaults: { maxSurge: null, maxUnavailable: null }
    checks:
      - { for: maxSurge, minimum: 0, format: percentage }
      - { for: maxUnavailable, minimum: 0, format: percentageOfWhole }
      - for: maxUnavailable
        rule: &one-is-not-zero "[self, owner.maxSurge].exists(each, !(string(each).replace('0', '') in ['', '%']))"
        message: may not be 0 when maxSurge is 0

  apps.v1.ReplicaSet:
    nameRule: subdomainName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }

  apps.v1.ReplicaSetSpec:
    checks:
      - required: [selector]
      - *selector-is-not-empty
      - *selector-matches-template
      - *selector-is-immutable
      - *pods-restart
      - *pods-have-no-deadline
      - { for: replicas|minReadySeconds, minimum: 0 }

  core.v1.ReplicationController:
    nameRule: subdomainName
    completedBy: completeReplicationController
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }

  core.v1.ReplicationControllerSpec:
    checks:
      - required: [selector, template]
      - for: template
        rule: owner.selector.all(name, name in self.metadata.labels && self.metadata.labels[name] == owner.selector[name])
        at: metadata.labels
        message: *does-not-match
      - *pods-restart
      - *pods-have-no-deadline
      - { for: replicas|minReadySeconds, minimum: 0 }

  apps.v1.DaemonSet:
    nameRule: subdomainName
    preparedBy: prepareDaemonSet
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }

  apps.v1.DaemonSetSpec:
    checks:
      - *selector-is-not-empty
      - *selector-matches-template
      - *selector-is-immutable
      - *pods-restart
      - *pods-have-no-deadline
      - { for: minReadySeconds|revisionHistoryLimit, minimum: 0 }

  apps.v1.DaemonSetUpdateStrategy:
    completedBy: completeDaemonSetStrategy
    checks:
      - { for: type, enum: [RollingUpdate, OnDelete], field: .. }
      - { for: rollingUpdate, when: owner.type != 'RollingUpdate', exempt: true }

  apps.v1.RollingUpdateDaemonSet:
    defaults: { maxSurge: null, maxUnavailable: null }
    checks:
      - { for: maxSurge|maxUnavailable, minimum: 0, format: percentageOfWhole }
      - for: maxSurge
        rule: "[self, owner.maxUnavailable].exists(each, string(each).replace('0', '') in ['', '%'])"
        message: needs maxUnavailable to be 0, and that is 1 unless it is set
      - for: maxUnavailable
        rule: *one-is-not-zero
        reason: Required
        message: may not be 0 when maxSurge is 0

  apps.v1.StatefulSet:
    nameRule: labelName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }

  apps.v1.StatefulSetSpec:
    completedBy: completeStatefulSetSpec
    checks:
      - required: [selector]
      - *selector-is-not-empty
      - *selector-matches-template
      - *pods-restart
      - *pods-have-no-deadline
      - { for: replicas|minReadySeconds, minimum: 0 }
      - { for: ordinals.start, minimum: 0 }
      - { for: serviceName, since: '1.33', when: self != '', format: dns1123Label }
      - { for: podManagementPolicy, enum: [OrderedReady, Parallel], reason: Invalid }
      - { for: persistentVolumeClaimRetentionPolicy.whenDeleted|whenScaled, enum: [Retain, Delete] }
      - immutable: true
        except:
          - replicas|ordinals|template|updateStrategy|revisionHistoryLimit|persistentVolumeClaimRetentionPolicy
          - minReadySeconds
        reason: Forbidden
        message: >-
          an update can only change replicas, ordinals, template, updateStrategy, revisionHistoryLimit,
          persistentVolumeClaimRetentionPolicy and minReadySeconds

      - { for: revisionHistoryLimit, until: '1.32', immutable: true, reason: Forbidden, field: .. }

      # Older servers leave most of the templates to be checked when the controller creates a pod or a claim.
      - { for: template.spec, until: '1.33', exempt: true, except: [restartPolicy|activeDeadlineSeconds] }
      - { for: volumeClaimTemplates, until: '1.33', exempt: true }

      # The controller names each pod's host, and gives it a volume for each claim, in place of any of the same name.
      # The server counts those volumes first, in any order, so its indexes of volumes are not the manifest's.
      - { for: template.spec.hostname|subdomain, exempt: true }
      - for: template.spec.volumes[]
        when: owner.volumeClaimTemplates.exists(claim, claim.metadata.name == self.name)
        exempt: true
      - for: template.spec.containers|initContainers[].volumeMounts|volumeDevices[].name
        when: owner.volumeClaimTemplates.exists(claim, claim.metadata.name == self)
        exempt: true
      - { for: 'volumeClaimTemplates[].metadata', required: [name], field: '/spec.template.spec.volumes[0].name' }
      - for: volumeClaimTemplates[].metadata.name
        format: dns1123Label
        field: /spec.template.spec.volumes[0].name

  apps.v1.StatefulSetUpdateStrategy:
    defaults: { type: null }
    completedBy: completeStatefulSetStrategy
    checks:
      - for: type
        gate: StatefulSetRecreateStrategy
        enum: [RollingUpdate, OnDelete, Recreate]
        reason: Invalid
        field: ..
      - { for: type, withoutGate: StatefulSetRecreateStrategy, enum: [RollingUpdate, OnDelete], reason: Invalid, field: .. }
      - { for: rollingUpdate.partition, minimum: 0 }
      - { for: rollingUpdate.maxUnavailable, minimum: 1, format: percentageOfWhole }
      - { for: rollingUpdate.maxUnavailable, rule: "string(self).replace('0', '') != '%'", message: may not be 0% }
      - when: self.type in ['OnDelete', 'Recreate']
        forbidden: [rollingUpdate]
        reason: Invalid
        message: needs the type RollingUpdate

  apps.v1.RollingUpdateStatefulSetStrategy:
    defaults: { maxUnavailable: null }

  apps.v1.ControllerRevision:
    nameRule: subdomainName
    optional: [revision]
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - required: [data]
      - { for: data, since: '1.31', rule: type(self) == map, reason: Required, message: must be an object }
      - { for: data, immutable: true }
      - { for: revision, minimum: 0 }
