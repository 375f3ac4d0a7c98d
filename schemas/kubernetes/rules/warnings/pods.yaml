# The server's warnings for pods, and for the pod templates of workloads.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  core.v1.PodTemplateSpec:
    checks:
      - &criticalPod
        for: metadata.annotations[key]
        rule: self != 'scheduler.alpha.kubernetes.io/critical-pod'
        warning: '{field}: non-functional in v1.16+; use the "priorityClassName" field instead'
      - &sysctls
        for: metadata.annotations[key]
        rule: "!(self in ['security.alpha.kubernetes.io/sysctls', 'security.alpha.kubernetes.io/unsafe-sysctls'])"
        warning: '{field}: non-functional in v1.11+; use the "sysctls" field instead'
      - &profiles { for: metadata.annotations, use: findProfileAnnotations, warning: '{field}: {detail}' }
  core.v1.Pod:
    checks:
      - *criticalPod
      - *sysctls
      - *profiles
      - { for: metadata|spec, silentUnlessChanged: [] }
      - for: metadata.name
        format: recommendedLabelName
        warning: >-
          {field}: this is used in the Pod's hostname, which can result in surprising behavior; a DNS label is
          recommended: {detail}
      - { for: 'status.podIPs|hostIPs[].ip', since: '1.33', format: standardIp, warning: '{field}: {detail}' }

  core.v1.PodSpec:
    checks:
      - { for: 'nodeSelector[key]', format: currentNodeLabel, warning: '{field}: {detail}' }
      - { for: 'hostAliases[].ip', unique: true, warning: '{field}: duplicate ip {quoted}' }
      - { for: 'hostAliases[].ip', since: '1.33', format: standardIp, warning: '{field}: {detail}' }
      - { for: 'imagePullSecrets[]', unique: self.name, at: name, warning: '{field}: duplicate name {quoted}' }
      - { for: 'imagePullSecrets[]', required: [name], warning: '{field}: invalid empty name ""' }
      - { for: overhead.memory|ephemeral-storage, format: wholeBytes, warning: '{field}: {detail}' }
      - for: terminationGracePeriodSeconds
        minimum: 0
        warning: '{field}: must be >= 0; negative values are invalid and will be treated as 1'
      - { use: findPortConflicts, warning: '{field}: {detail}' }
  core.v1.PodDNSConfig:
    checks:
      - { for: 'nameservers[]', since: '1.33', format: standardIp, warning: '{field}: {detail}' }
  core.v1.Container:
    checks:
      - for: resources.limits|requests.memory|ephemeral-storage
        format: wholeBytes
        warning: '{field}: {detail}'
      - { for: env, use: findHiddenVariables, warning: '{field}: {detail}' }

  core.v1.NodeAffinity:
    checks:
      - for: requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[].matchExpressions[].key
        format: currentNodeLabel
        warning: '{field}: {value} is {detail}'
  core.v1.PreferredSchedulingTerm:
    checks:
      - { for: 'preference.matchExpressions[].key', format: currentNodeLabel, warning: '{field}: {value} is {detail}' }
      - for: preference.matchExpressions[].values[]
        since: '1.33'
        format: labelValue
        warning: '{field}: {value} is invalid, {detail}'
  core.v1.PodAffinityTerm:
    checks:
      - &nullSelector { required: [labelSelector], warning: '{field}: a null labelSelector results in matching no pod' }
  core.v1.TopologySpreadConstraint:
    checks:
      - *nullSelector
      - { for: topologyKey, format: currentNodeLabel, warning: '{field}: {value} is {detail}' }

  core.v1.Volume:
    checks:
      - { forbidden: [photonPersistentDisk], warning: '{field}: deprecated in v1.11, non-functional in v1.16+' }
      - { forbidden: [scaleIO], warning: '{field}: deprecated in v1.16, non-functional in v1.22+' }
      - { forbidden: [flocker, quobyte], warning: '{field}: deprecated in v1.22, non-functional in v1.25+' }
      - { forbidden: [storageos], field: ../storageOS, warning: '{field}: deprecated in v1.22, non-functional in v1.25+' }
      - { forbidden: [glusterfs], warning: '{field}: deprecated in v1.25, non-functional in v1.26+' }
      - { forbidden: [cephfs, rbd], warning: '{field}: deprecated in v1.28, non-functional in v1.31+' }
      - { forbidden: [gitRepo], until: '1.32', warning: '{field}: deprecated in v1.11' }
      - { forbidden: [gitRepo], gate: GitRepoVolumeDriver, warning: '{field}: deprecated in v1.11' }
      - forbidden: [gitRepo]
        since: '1.33'
        withoutGate: GitRepoVolumeDriver
        warning: '{field}: deprecated in v1.11, and disabled by default in v1.33+'
      - { for: ephemeral.volumeClaimTemplate.spec, use: findFractionalStorage, warning: '{field}: {detail}' }
      - { since: '1.32', use: findOverlappingPaths, warning: '{detail}' }
