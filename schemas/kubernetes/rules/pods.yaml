# Pods and their templates. More checks of a PodSpec stand with containers, volumes, resources, security and scheduling.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  core.v1.PodSpec:
    completedBy: completePodSpec
    checks:
      - { for: restartPolicy, enum: [Always, OnFailure, Never] }
      - { for: activeDeadlineSeconds, minimum: 1, maximum: 2147483647 }
      - { for: serviceAccountName, format: dns1123Subdomain }
      - { for: 'readinessGates[].conditionType', format: qualifiedName }
      - { for: hostname|subdomain, format: dns1123Label }
      - { for: hostnameOverride, maxLength: 64, format: dns1123Subdomain }
      - when: self.setHostnameAsFQDN || self.hostNetwork
        forbidden: [hostnameOverride]
        message: may not be set together with setHostnameAsFQDN or hostNetwork
      - { for: dnsPolicy, enum: [ClusterFirstWithHostNet, ClusterFirst, Default, None] }
      - { when: self.dnsPolicy == 'None', required: [dnsConfig], message: the dnsPolicy None needs one }
      - for: dnsConfig
        when: owner.dnsPolicy == 'None'
        required: [nameservers]
        message: the dnsPolicy None needs at least one

  core.v1.PodDNSConfig:
    checks:
      - { for: nameservers, maxItems: 3, reason: Invalid }
      - { for: 'nameservers[]', format: lenientIp }
      - { for: 'nameservers[]', gate: StrictIPCIDRValidation, format: unambiguousIp }
      - { for: searches, maxItems: 32, reason: Invalid }
      - for: searches
        rule: self.join(' ').size() <= 2048
        message: may have 2048 characters in all, with a space between the domains
      - { for: 'searches[]', gate: RelaxedDNSSearchValidation, format: searchDomain }
      - { for: 'searches[]', withoutGate: RelaxedDNSSearchValidation, format: hostNameWithFinalDot }
      - { for: 'options[]', required: [name], field: .. }

  core.v1.HostAlias:
    checks:
      - { for: ip, format: lenientIp }
      - { for: ip, gate: StrictIPCIDRValidation, format: unambiguousIp }
      - { for: 'hostnames[]', format: dns1123Subdomain }

  core.v1.PodTemplateSpec:
    checks:
      # The server names a template's labels and annotations without `metadata`.
      - { for: 'metadata.labels[key]', format: qualifiedName, field: ../../../labels }
      - { for: 'metadata.labels[]', format: labelValue, field: ../../../labels }
      - { for: 'metadata.annotations[key]', format: qualifiedNameInAnyCase, field: ../../../annotations }
      - { for: metadata.annotations, use: podAnnotationFaults, field: ../../annotations }
      - for: metadata.annotations
        rule: self.map(name, name.size() + self[name].size()).sum() <= 262144
        reason: TooLong
        field: ../../annotations
        message: may not be more than 262144 bytes
      - { use: profileConflictFaults }
      - { for: spec, forbidden: [ephemeralContainers], message: a template cannot have any }

  core.v1.PodTemplate:
    nameRule: subdomainName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }

  core.v1.Pod:
    nameRule: subdomainName
    completedBy: completePod
    preparedBy: preparePod
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - { for: metadata.annotations, use: podAnnotationFaults }
      - for: spec.containers|initContainers[].image
        rule: self == self.trim()
        message: may not start or end with white space
      # The claim of an ephemeral volume is named after the pod and the volume.
      - for: spec.volumes[].name
        when: has(parent.ephemeral)
        rule: owner.metadata.name.size() + self.size() < 253
        message: this and the pod's name may have 252 characters together, since they make the name of a claim
      - for: spec.volumes[].persistentVolumeClaim.claimName
        rule: "!owner.spec.volumes.exists(each, has(each.ephemeral) && owner.metadata.name + '-' + each.name == self)"
        message: is the claim of one of the pod's ephemeral volumes

      - for: spec
        when: "'kubernetes.io/config.mirror' in owner.metadata.annotations"
        forbidden: [resourceClaims]
        message: a mirror pod cannot have any

      - 'on': create
        for: spec
        forbidden: [ephemeralContainers]
        message: only the subresource ephemeralcontainers can add one
      - 'on': create
        for: spec
        when: has(self.schedulingGates)
        forbidden: [nodeName]
        message: may not be set while the pod has schedulingGates
      - { 'on': create, use: profileConflictFaults }

      # An update can change very little. Each exception has a check of its own below.
      - for: spec
        when: >-
          owner.spec.containers.size() == oldOwner.spec.containers.size() &&
          owner.spec.initContainers.size() == oldOwner.spec.initContainers.size()
        immutable: true
        except:
          - containers|initContainers[].image
          - activeDeadlineSeconds|tolerations|schedulingGates
          - nodeSelector|affinity|priority|preemptionPolicy
        reason: Forbidden
        message: &pod-is-fixed >-
          an update of a pod can only change images, shorten activeDeadlineSeconds, add tolerations and remove
          schedulingGates
      - for: spec.containers|initContainers
        'on': update
        rule: self.size() == oldSelf.size()
        reason: Forbidden
        message: an update cannot add or remove containers
      - for: spec.initContainers
        when: self.size() == 0
        immutable: true
        reason: Forbidden
        message: an update cannot add or remove containers
      - for: spec
        when: has(oldSelf.activeDeadlineSeconds)
        rule: has(self.activeDeadlineSeconds) && self.activeDeadlineSeconds <= oldSelf.activeDeadlineSeconds
        at: activeDeadlineSeconds
        message: an update cannot remove or extend it
      - for: spec
        rule: >-
          oldSelf.tolerations.all(old, self.tolerations.exists(new,
          [new.key, new.operator, new.value, new.effect] == [old.key, old.operator, old.value, old.effect]))
        at: tolerations
        reason: Forbidden
        message: an update can add tolerations and change tolerationSeconds, but nothing else
      - for: spec.schedulingGates[].name
        rule: oldOwner.spec.schedulingGates.exists(gate, gate.name == self)
        reason: Forbidden
        message: an update can only remove gates
      # An admission plugin fills these two in, so a stored pod may have them though its manifest has not.
      - for: spec.priority|preemptionPolicy
        when: has(oldOwner.spec.priority)
        immutable: true
        reason: Forbidden
        field: /spec
        message: *pod-is-fixed
      - for: metadata.annotations[]
        when: key == 'kubernetes.io/config.mirror' || key.startsWith('container.apparmor.security.beta.kubernetes.io/')
        immutable: true
        reason: Forbidden
        message: an update cannot add, change or remove this annotation

      # While a pod has scheduling gates, an update may narrow its choice of nodes.
      - for: spec.nodeSelector|affinity
        when: '!has(oldOwner.spec.schedulingGates)'
        immutable: true
        reason: Forbidden
        field: /spec
        message: *pod-is-fixed
      - for: spec.affinity.podAffinity|podAntiAffinity
        immutable: true
        reason: Forbidden
        field: /spec
        message: *pod-is-fixed
      - for: spec
        when: has(oldSelf.schedulingGates)
        rule: oldSelf.nodeSelector.all(name, name in self.nodeSelector && self.nodeSelector[name] == oldSelf.nodeSelector[name])
        at: nodeSelector
        message: an update can only add labels
      - for: spec
        when: has(oldSelf.schedulingGates)
        rule: >-
          [oldSelf.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms.size()].all(count,
          count in [0, self.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms.size()])
        at: affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms
        message: an update cannot add or remove terms
      - for: spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[]
        when: has(oldOwner.spec.schedulingGates)
        rule: >-
          ['matchExpressions', 'matchFields'].all(list, oldSelf[list].all(old, self[list].indexOf(old) == oldSelf[list].indexOf(old)))
        message: an update can only add requirements at the end of a term
