# Where a pod may run: affinity, tolerations and topology spread.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  core.v1.PreferredSchedulingTerm:
    checks:
      - { for: weight, minimum: 1, maximum: 100 }

  core.v1.WeightedPodAffinityTerm:
    checks:
      - { for: weight, minimum: 1, maximum: 100 }

  core.v1.PodAffinityTerm:
    checks:
      - required: [topologyKey]
      - { for: topologyKey, format: qualifiedName }
      - { for: 'namespaces[]', format: dns1123Label, field: ../../namespace }
      - { for: 'matchLabelKeys|mismatchLabelKeys[]', when: has(owner.labelSelector), format: qualifiedName }
      - when: '!has(self.labelSelector)'
        forbidden: [matchLabelKeys, mismatchLabelKeys]
        message: needs a labelSelector
      - for: matchLabelKeys[]
        rule: '!(self in owner.mismatchLabelKeys)'
        message: may not also be in mismatchLabelKeys
      # A new Pod's selector has gained one expression for the key by now, so only a second use is a fault.
      - for: matchLabelKeys[]
        rule: &key-is-selected-once >-
          owner.labelSelector.matchExpressions.filter(each, each.key == self).size()
          <= (self in owner.labelSelector.matchLabels ? 0 : 1)
        field: ../../[key]
        message: may not also be a key of labelSelector

  core.v1.TopologySpreadConstraint:
    checks:
      - required: [topologyKey]
      - { for: maxSkew|minDomains, minimum: 1 }
      - { for: whenUnsatisfiable, enum: [DoNotSchedule, ScheduleAnyway] }
      - { for: nodeAffinityPolicy|nodeTaintsPolicy, enum: [Honor, Ignore] }
      - for: minDomains
        rule: owner.whenUnsatisfiable == 'DoNotSchedule'
        message: needs whenUnsatisfiable to be DoNotSchedule
      - { for: 'matchLabelKeys[]', when: has(owner.labelSelector), format: qualifiedName }
      - { when: '!has(self.labelSelector)', forbidden: [matchLabelKeys], message: needs a labelSelector }
      - for: matchLabelKeys[]
        gate: MatchLabelKeysInPodTopologySpreadSelectorMerge
        rule: *key-is-selected-once
        field: ../../[key]
        message: &also-selected may not also be a key of labelSelector
      - for: matchLabelKeys[]
        withoutGate: MatchLabelKeysInPodTopologySpreadSelectorMerge
        rule: '!(self in owner.labelSelector.matchLabels) && owner.labelSelector.matchExpressions.all(each, each.key != self)'
        message: *also-selected

  core.v1.Toleration:
    checks:
      - { for: key, format: qualifiedName }
      - { for: operator, gate: TaintTolerationComparisonOperators, enum: [Equal, Exists, Gt, Lt] }
      - { for: operator, withoutGate: TaintTolerationComparisonOperators, enum: [Equal, Exists] }
      - when: self.operator in ['Gt', 'Lt']
        gate: TaintTolerationComparisonOperators
        required: [value]
        reason: Invalid
        message: Gt and Lt need an integer
      - { for: value, when: "owner.operator in ['Gt', 'Lt']", gate: TaintTolerationComparisonOperators, format: decimalInt64 }
      - { for: effect, enum: [NoSchedule, PreferNoSchedule, NoExecute] }
      - { for: value, when: "owner.operator in ['', 'Equal']", format: labelValue, field: ../operator }
      - for: value
        rule: owner.operator != 'Exists'
        field: ../operator
        message: the operator Exists takes no value
      - rule: has(self.key) || self.operator == 'Exists'
        at: operator
        message: must be Exists in a toleration without a key
      - rule: "!has(self.tolerationSeconds) || self.effect == 'NoExecute'"
        at: effect
        message: must be NoExecute in a toleration with tolerationSeconds

  core.v1.PodSpec:
    checks:
      - { for: 'nodeSelector[key]', format: qualifiedName, field: .. }
      - { for: 'nodeSelector[]', format: labelValue, field: .. }
      - { for: nodeName|priorityClassName|runtimeClassName, format: dns1123Subdomain }
      - { for: schedulingGroup, required: [podGroupName], reason: Invalid, message: must name a PodGroup }
      - { for: schedulingGroup.podGroupName, format: dns1123Subdomain }
      - { for: preemptionPolicy, enum: [PreemptLowerPriority, Never] }
      - { for: 'schedulingGates[].name', format: qualifiedName, unique: true, field: .. }
      # The server reports the earlier one of a pair.
      - for: topologySpreadConstraints[]
        rule: >-
          owner.topologySpreadConstraints.map(each, [each.topologyKey, each.whenUnsatisfiable])
          .lastIndexOf([self.topologyKey, self.whenUnsatisfiable]) == key
        reason: Duplicate
        field: '{topologyKey, whenUnsatisfiable}'
        message: a later constraint has the same topologyKey and whenUnsatisfiable
