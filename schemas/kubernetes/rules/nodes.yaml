# Nodes, and what steers pods to them or keeps them there.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  # A Node is the one kind whose status a create may set.
  core.v1.Node:
    nameRule: subdomainName
    preparedBy: prepareNode
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - { for: 'status.capacity|allocatable[]', use: resourceAmountFaults }

  core.v1.NodeSpec:
    completedBy: completeNodeSpec
    checks:
      - { for: 'podCIDRs[]', format: lenientCidr }
      - { for: 'podCIDRs[]', gate: StrictIPCIDRValidation, format: unambiguousCidrs }
      - { for: podCIDRs, use: dualStackFaults }
      - { for: podCIDRs, when: has(oldOwner.podCIDRs), immutable: true, reason: Forbidden }
      - { for: providerID, when: has(oldOwner.providerID), immutable: true, reason: Forbidden }
      - { for: externalID, immutable: true, reason: Forbidden }
      # The server reports taints as if they were metadata.
      - { for: 'taints[].key', format: qualifiedName, field: '/metadata.taints[key].key' }
      - { for: 'taints[].value', format: labelValue, field: '/metadata.taints[key].value' }
      - { for: 'taints[]', required: [effect], field: '/metadata.taints[key].effect' }
      - { for: 'taints[].effect', enum: [NoSchedule, PreferNoSchedule, NoExecute], field: '/metadata.taints[key].effect' }
      - for: taints[]
        unique: self.key + ':' + self.effect
        field: '/metadata.taints[key]'
        message: another taint has this key and effect

  core.v1.Binding:
    checks:
      - { for: target, required: [name] }
      - { for: target.kind, enum: [Node] }

  node.v1.RuntimeClass:
    nameRule: subdomainName
    checks:
      - { for: handler, format: dns1123Label, immutable: true }

  # The server checks an overhead as it does the limits of a container.
  node.v1.Overhead:
    checks:
      - { for: 'podFixed[key]', format: containerResourceName, field: '../../limits/[key]' }
      - { for: 'podFixed[]', use: resourceAmountFaults, field: '../../limits/[key]' }
      - { for: 'podFixed[]', use: hugePageFaults, field: '../../limits/[key]' }
      - when: self.podFixed.exists(name, name.startsWith('hugepages-'))
        rule: "'cpu' in self.podFixed || 'memory' in self.podFixed"
        reason: Forbidden
        message: huge pages need cpu or memory beside them

  node.v1.Scheduling:
    checks:
      - { for: 'nodeSelector[key]', format: qualifiedName, field: .. }
      - { for: 'nodeSelector[]', format: labelValue, field: .. }
      - { for: tolerations, until: '1.34', alias: tolerations }
      - { for: 'tolerations[].operator', gate: TaintTolerationComparisonOperators, enum: [Equal, Exists] }
      - for: tolerations[]
        unique: "[self.key, self.operator, self.value, self.effect].join(' ')"

  scheduling.v1.PriorityClass:
    nameRule: subdomainName
    optional: [value]
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - for: metadata.name
        'on': create
        when: self.startsWith('system-')
        rule: >-
          !owner.globalDefault &&
          [self, owner.value] in [['system-node-critical', 2000001000], ['system-cluster-critical', 2000000000]]
        reason: Forbidden
        message: names that start with system- are kept for the classes that Kubernetes itself creates
      - { for: value, when: "!owner.metadata.name.startsWith('system-')", maximum: 1000000000, reason: Forbidden }
      - { for: value, immutable: true, reason: Forbidden }
      - { for: preemptionPolicy, enum: [PreemptLowerPriority, Never], immutable: true }

  # Any name that fits in a URL will do.
  policy.v1.PodDisruptionBudget:
    nameRule: pathSegmentName

  policy.v1.PodDisruptionBudgetSpec:
    checks:
      - rule: "!has(self.minAvailable) || !has(self.maxUnavailable)"
        message: may have minAvailable or maxUnavailable, but not both
      - { for: minAvailable|maxUnavailable, minimum: 0, format: percentageOfWhole }
      - { for: unhealthyPodEvictionPolicy, enum: [AlwaysAllow, IfHealthyBudget] }
