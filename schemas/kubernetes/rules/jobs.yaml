# Jobs and CronJobs.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  batch.v1.Job:
    nameRule: subdomainName
    completedBy: completeJob
    preparedBy: prepareJob
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - 'on': create
        for: metadata.name
        when: owner.spec.completionMode == 'Indexed' && owner.spec.completions > 0
        rule: "!self.contains('.') && self.size() + string(owner.spec.completions - 1).size() < 63"
        message: with a dash and the highest index, must make a host name of at most 63 characters and without dots

      # Without manualSelector, the server makes the selector and the template's labels from the Job's name and uid.
      - 'on': create
        for: spec.template.metadata.labels[]
        when: "!owner.spec.manualSelector && key in ['job-name', 'batch.kubernetes.io/job-name']"
        rule: self == owner.metadata.name
        message: must be the Job's name, unless manualSelector is true
      - 'on': create
        for: spec.template.metadata.labels[]
        when: '!owner.spec.manualSelector'
        rule: "!(key in ['controller-uid', 'batch.kubernetes.io/controller-uid'])"
        message: the server sets this label, unless manualSelector is true
      - 'on': create
        for: spec.selector
        when: '!owner.spec.manualSelector'
        rule: >-
          self.matchLabels.all(name, name.endsWith('job-name') && self.matchLabels[name] == owner.metadata.name) &&
          self.matchExpressions.all(each, each.operator in ['NotIn', 'DoesNotExist'] ||
          each.key.endsWith('job-name') || each.key.endsWith('controller-uid'))
        message: the server makes the selector, unless manualSelector is true
      - for: spec.template.metadata.labels
        when: has(owner.metadata.uid) && !owner.spec.manualSelector
        rule: >-
          'job-name' in self && self['job-name'] == owner.metadata.name &&
          'controller-uid' in self && self['controller-uid'] == owner.metadata.uid
        message: must have the Job's name as job-name and its uid as controller-uid, unless manualSelector is true
      - for: spec
        when: &has-whole-selector self.manualSelector || has(owner.metadata.uid)
        required: [selector]
      - for: spec
        when: *has-whole-selector
        rule: >-
          has(self.selector) && [self.template.metadata.labels].all(labels,
          self.selector.matchLabels.all(name, name in labels && labels[name] == self.selector.matchLabels[name]) &&
          self.selector.matchExpressions.all(each,
          each.operator == 'In' ? each.key in labels && labels[each.key] in each.values :
          each.operator == 'NotIn' ? !(each.key in labels && labels[each.key] in each.values) :
          each.operator == 'Exists' ? each.key in labels :
          each.operator != 'DoesNotExist' || !(each.key in labels)))
        at: template.metadata.labels
        message: the selector does not match these labels

      - for: spec.selector|completionMode|podFailurePolicy|successPolicy|backoffLimitPerIndex|managedBy
        immutable: true
      - { for: spec.completions, when: owner.spec.completionMode != 'Indexed', immutable: true }
      - for: spec.completions
        when: owner.spec.completionMode == 'Indexed'
        rule: self == oldSelf || self == owner.spec.parallelism
        message: an update can only change it to the value of parallelism
      # A suspended Job that has not started may still be told where to run. Feature gates extend that to its resources,
      # and to a Job that has been stopped by its suspension.
      - for: spec.template
        withoutGate: MutableSchedulingDirectivesForSuspendedJobs
        when: '!oldOwner.spec.suspend || has(oldOwner.status.startTime)'
        immutable: true
        except: ['spec.containers|initContainers[].resources']
      - for: spec.template
        when: >-
          !oldOwner.spec.suspend || oldOwner.status.active > 0 || has(oldOwner.status.startTime) &&
          !oldOwner.status.conditions.exists(each, each.type == 'Suspended' && each.status == 'True')
        gate: MutableSchedulingDirectivesForSuspendedJobs
        immutable: true
      - for: spec.template.spec.containers|initContainers[].resources
        withoutGate: MutablePodResourcesForSuspendedJobs
        immutable: true
        field: /spec.template
      - for: spec.template.metadata
        withoutGate: MutablePodResourcesForSuspendedJobs
        immutable: true
        except: [labels|annotations]
        field: /spec.template
      - for: spec.template
        immutable: true
        except:
          - metadata
          - spec.nodeSelector|tolerations|schedulingGates|affinity
          - spec.containers|initContainers[].resources
      - { for: spec.template.spec.affinity.podAffinity|podAntiAffinity, immutable: true, field: /spec.template }

  batch.v1.JobSpec:
    checks:
      - { for: parallelism|completions|activeDeadlineSeconds|ttlSecondsAfterFinished, minimum: 0 }
      - { for: backoffLimit|backoffLimitPerIndex|maxFailedIndexes, minimum: 0 }
      - { for: managedBy, maxLength: 63, format: domainPrefixedPath }
      - { for: completionMode, enum: [NonIndexed, Indexed] }
      - { for: podReplacementPolicy, when: '!has(owner.podFailurePolicy)', enum: [Failed, TerminatingOrFailed] }
      - for: template.spec.restartPolicy
        rule: self != 'Always'
        reason: Required
        message: must be OnFailure or Never, and is Always unless it is set

      # Indexes.
      - when: self.completionMode != 'Indexed'
        forbidden: [backoffLimitPerIndex, maxFailedIndexes, successPolicy]
        reason: Invalid
        message: needs the completionMode Indexed
      - when: &is-indexed owner.completionMode == 'Indexed'
        required: [completions]
        message: the completionMode Indexed needs it
      - { for: parallelism|maxFailedIndexes, when: *is-indexed, maximum: 100000 }
      - { when: has(self.maxFailedIndexes), required: [backoffLimitPerIndex], message: maxFailedIndexes needs it }
      - for: maxFailedIndexes
        when: owner.completionMode == 'Indexed' && has(owner.completions)
        rule: self <= owner.completions
        message: must be less than or equal to completions
      - when: &tracks-many-indexes has(owner.backoffLimitPerIndex) && owner.completions > 100000
        required: [maxFailedIndexes]
        message: backoffLimitPerIndex needs it when completions is above 100000
      - for: parallelism|maxFailedIndexes
        when: *tracks-many-indexes
        maximum: 10000
        message: may be at most 10000 with backoffLimitPerIndex when completions is above 100000
      - { for: 'successPolicy.rules[]', when: *is-indexed, use: succeededIndexFaults }
      - for: successPolicy.rules[].succeededCount
        when: *is-indexed
        rule: self <= owner.completions
        message: must be less than or equal to completions

      # What a policy for failed pods needs of the rest.
      - { for: podReplacementPolicy, when: has(owner.podFailurePolicy), enum: [Failed] }
      - for: template.spec.restartPolicy
        when: has(owner.podFailurePolicy)
        rule: self != 'OnFailure'
        message: must be Never in a Job with a podFailurePolicy
      - for: podFailurePolicy.rules[].action
        rule: self != 'FailIndex' || has(owner.backoffLimitPerIndex)
        message: needs backoffLimitPerIndex
      - for: podFailurePolicy.rules[].onExitCodes.containerName
        rule: (owner.template.spec.containers + owner.template.spec.initContainers).exists(each, each.name == self)
        message: the template has no container of this name

  batch.v1.PodFailurePolicy:
    optional: [rules]
    checks:
      - { for: rules, maxItems: 20 }

  batch.v1.PodFailurePolicyRule:
    checks:
      - required: [action]
      - { for: action, enum: [Count, FailIndex, FailJob, Ignore] }
      - { for: onPodConditions, maxItems: 20 }
      - rule: has(self.onExitCodes) != has(self.onPodConditions)
        message: 'must have exactly one of: onExitCodes, onPodConditions'

  batch.v1.PodFailurePolicyOnExitCodesRequirement:
    checks:
      - required: [operator]
      - { for: operator, enum: [In, NotIn] }
      - { required: [values], reason: Invalid, message: must have at least one exit code }
      - { for: values, maxItems: 255 }
      - { for: values, rule: self.isSorted(), message: must be in ascending order }
      - { for: 'values[]', unique: true }
      - { for: 'values[]', rule: self != 0 || owner.operator != 'In', message: may not be 0 for the operator In }

  batch.v1.PodFailurePolicyOnPodConditionsPattern:
    optional: [status]
    checks:
      - { for: type, format: qualifiedName }
      - { for: status, enum: ['False', 'True', Unknown] }

  batch.v1.SuccessPolicy:
    checks:
      - required: [rules]
      - { for: rules, maxItems: 20 }

  batch.v1.SuccessPolicyRule:
    checks:
      - atLeastOne: [succeededCount, succeededIndexes]
      - { for: succeededCount, minimum: 0 }
      - { for: succeededIndexes, maxLength: 65536 }

  batch.v1.CronJob:
    nameRule: subdomainName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - 'on': create
        for: metadata.name
        maxLength: 52
        reason: Invalid
        message: must be no more than 52 characters, since the names of its Jobs are 11 longer

  batch.v1.CronJobSpec:
    checks:
      - required: [schedule]
      - { for: schedule, format: cronSchedule }
      - { for: timeZone, format: timeZone }
      - 'on': create
        for: schedule
        rule: "!self.contains('TZ')"
        message: &zone-has-a-field may not have TZ or CRON_TZ; set timeZone instead
      - for: schedule
        rule: "!self.contains('TZ') || oldSelf.contains('TZ') && !has(owner.timeZone)"
        message: *zone-has-a-field
      - { for: concurrencyPolicy, enum: [Allow, Forbid, Replace] }
      - { for: startingDeadlineSeconds|successfulJobsHistoryLimit|failedJobsHistoryLimit, minimum: 0 }
      - for: jobTemplate.spec
        forbidden: [selector]
        reason: Invalid
        message: the server makes the selector of each Job
      - { for: jobTemplate.spec.manualSelector, enum: [false] }
