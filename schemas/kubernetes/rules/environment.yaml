# A container's environment, and the downward API, which volumes share.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  core.v1.EnvVar:
    checks:
      - required: [name]
      - { for: name, gate: RelaxedEnvironmentVariableValidation, format: environmentVariableName }
      - { for: name, withoutGate: RelaxedEnvironmentVariableValidation, format: strictEnvironmentVariableName }
      - for: valueFrom
        rule: '!has(owner.value)'
        message: may not be set together with value
      - for: valueFrom
        withoutGate: EnvFiles
        rule: self.size() == 1
        message: 'must have exactly one of: fieldRef, resourceFieldRef, configMapKeyRef, secretKeyRef'
      - for: valueFrom
        gate: EnvFiles
        rule: self.size() == 1
        message: 'must have exactly one of: fieldRef, resourceFieldRef, configMapKeyRef, secretKeyRef, fileKeyRef'

  core.v1.EnvVarSource:
    checks:
      - for: fieldRef.fieldPath
        rule: "!(self in ['metadata.labels', 'metadata.annotations'])"
        reason: NotSupported
        message: a variable holds only one of them, as in metadata.labels['app']
      # The server still reads spec.host as spec.nodeName.
      - for: fieldRef.fieldPath
        when: "!self.endsWith(\"']\") && !(self in ['spec.host', 'metadata.labels', 'metadata.annotations'])"
        enum:
          - metadata.name
          - metadata.namespace
          - metadata.uid
          - spec.nodeName
          - spec.serviceAccountName
          - status.hostIP
          - status.hostIPs
          - status.podIP
          - status.podIPs
        reason: Invalid

  core.v1.Container:
    checks:
      - for: envFrom[]
        rule: has(self.configMapRef) != has(self.secretRef)
        field: ..
        message: 'must have exactly one of: configMapRef, secretRef'

  core.v1.EnvFromSource:
    checks:
      - { for: prefix, gate: RelaxedEnvironmentVariableValidation, format: environmentVariableName }
      - { for: prefix, withoutGate: RelaxedEnvironmentVariableValidation, format: strictEnvironmentVariableName }
      - { for: configMapRef|secretRef, required: [name] }
      - { for: configMapRef|secretRef.name, format: subdomainPrefix }

  core.v1.ConfigMapKeySelector:
    checks: &key-selector
      - required: [key]
      - { required: [name], reason: Invalid, message: must name the object that has the key }
      - { for: name, format: dns1123Subdomain }
      - { for: key, format: dataKey }

  core.v1.SecretKeySelector:
    checks: *key-selector

  core.v1.FileKeySelector:
    checks:
      - required: [key, volumeName, path]
      - { for: key, format: environmentVariableName }
      - { for: volumeName, format: dns1123Label }
      - { for: path, format: pathWithoutBacksteps }

  core.v1.PodSpec:
    checks:
      - for: containers|initContainers[].env[].valueFrom.fileKeyRef.volumeName
        rule: owner.volumes.exists(volume, volume.name == self)
        reason: NotFound
        message: the pod has no volume of this name
      - for: containers|initContainers[].env[].valueFrom.fileKeyRef.volumeName
        rule: owner.volumes.all(volume, volume.name != self || has(volume.emptyDir))
        message: must name an emptyDir volume

  core.v1.ObjectFieldSelector:
    checks:
      - required: [fieldPath]
      - { for: apiVersion, enum: [v1], reason: Invalid, field: ../fieldPath }
      - for: fieldPath
        when: self.endsWith("']")
        rule: self.startsWith("metadata.labels['") || self.startsWith("metadata.annotations['")
        message: only metadata.labels and metadata.annotations take a key
      - { for: fieldPath, format: fieldPathKey, field: .. }

  core.v1.ResourceFieldSelector:
    checks:
      - required: [resource]
      - for: resource
        when: "!self.startsWith('limits.hugepages-') && !self.startsWith('requests.hugepages-')"
        enum:
          - limits.cpu
          - limits.ephemeral-storage
          - limits.memory
          - requests.cpu
          - requests.ephemeral-storage
          - requests.memory
      - for: divisor
        when: self != '0' && owner.resource.endsWith('s.cpu')
        enum: [1m, '1']
        reason: Invalid
      - for: divisor
        when: self != '0' && !owner.resource.endsWith('s.cpu')
        enum: ['1', 1k, 1M, 1G, 1T, 1P, 1E, 1Ki, 1Mi, 1Gi, 1Ti, 1Pi, 1Ei]
        reason: Invalid

  core.v1.DownwardAPIVolumeFile:
    checks:
      # The server names a file's fields as if they were those of the volume, without `items` or an index.
      - alias: ../..
      - required: [path]
      - { for: path, format: volumeFilePath }
      - { for: mode, minimum: 0, maximum: 511, message: 'must be between 0 and 0777 in octal, which is 511 in decimal' }
      - { for: user, minimum: 0, maximum: 2147483647 }
      - atLeastOne: [fieldRef, resourceFieldRef]
      - { atMostOne: [fieldRef, resourceFieldRef], reason: Invalid, field: .. }
      - { for: resourceFieldRef, required: [containerName] }
      - for: fieldRef.fieldPath
        when: "!self.endsWith(\"']\")"
        enum: [metadata.annotations, metadata.labels, metadata.name, metadata.namespace, metadata.uid]
