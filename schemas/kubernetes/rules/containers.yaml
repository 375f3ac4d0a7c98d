# A container: its ports, mounts, probes and hooks.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  core.v1.Container:
    completedBy: completeContainer
    checks:
      - required: [name, image]
      - { for: name, format: dns1123Label }
      - { for: imagePullPolicy, enum: [Always, IfNotPresent, Never] }
      - { for: terminationMessagePolicy, enum: [File, FallbackToLogsOnError] }
      - { for: 'ports[].name', unique: true }

      - { for: livenessProbe|startupProbe.successThreshold, enum: [1], reason: Invalid, message: must be 1 }
      - for: readinessProbe
        forbidden: [terminationGracePeriodSeconds]
        reason: Invalid
        message: a readiness probe stops no container, so it has no grace period

      - { for: restartPolicy, gate: ContainerRestartRules, enum: [Always, Never, OnFailure] }
      - { when: has(self.restartPolicyRules), required: [restartPolicy], message: restartPolicyRules need one }
      - { for: restartPolicyRules, maxItems: 20 }

      - { for: 'resizePolicy[].resourceName', unique: true, field: .. }
      - { for: 'resizePolicy[]', required: [resourceName, restartPolicy], field: ../.. }
      - { for: 'resizePolicy[].resourceName', enum: [cpu, memory], field: ../.. }
      - { for: 'resizePolicy[].restartPolicy', enum: [NotRequired, RestartContainer], field: ../.. }

      - { for: 'volumeMounts[].mountPath', unique: true, reason: Invalid, message: must be unique }
      - { for: 'volumeDevices[].name', unique: true, reason: Invalid, message: must be unique }
      - { for: 'volumeDevices[].devicePath', unique: true, reason: Invalid, message: must be unique }
      - for: volumeMounts[].name
        rule: owner.volumeDevices.all(device, device.name != self)
        message: may not also be in volumeDevices
      - for: volumeDevices[].name
        rule: owner.volumeMounts.all(mount, mount.name != self)
        message: may not also be in volumeMounts
      - for: volumeMounts[].mountPath
        rule: owner.volumeDevices.all(device, device.devicePath != self)
        message: may not also be a path in volumeDevices
      - for: volumeDevices[].devicePath
        rule: owner.volumeMounts.all(mount, mount.mountPath != self)
        message: may not also be a path in volumeMounts
      - for: volumeMounts[].mountPropagation
        rule: self != 'Bidirectional' || owner.securityContext.privileged
        reason: Forbidden
        field: ../../mountPropagation
        message: Bidirectional needs a privileged container

  # Only a subresource can add one, so a write of the object is refused for having any that are new.
  core.v1.EphemeralContainer:
    completedBy: completeContainer

  core.v1.ContainerRestartRule:
    checks:
      - required: [exitCodes]
      - { required: [action], reason: NotSupported, message: must name an action }
      - { for: exitCodes, required: [operator], reason: NotSupported, message: must be In or NotIn }
      - { for: action, gate: RestartAllContainersOnContainerExits, enum: [Restart, RestartAllContainers] }
      - { for: action, withoutGate: RestartAllContainersOnContainerExits, enum: [Restart] }
      - { for: exitCodes.operator, enum: [In, NotIn] }
      - { for: exitCodes.values, maxItems: 255 }

  core.v1.ContainerPort:
    checks:
      - required: [containerPort]
      - { for: containerPort|hostPort, minimum: 1, maximum: 65535 }
      - { for: name, format: portName }
      - { for: protocol, enum: [SCTP, TCP, UDP] }

  # The server leaves the mount's index out of most of these fields.
  core.v1.VolumeMount:
    checks:
      - required: [name, mountPath]
      - { for: subPath, format: relativePath, field: ../../subPath }
      - { for: subPathExpr, format: relativePath, field: ../../subPathExpr }
      - { atMostOne: [subPath, subPathExpr], reason: Invalid }
      - { for: mountPropagation, enum: [Bidirectional, HostToContainer, None], field: ../../mountPropagation }
      - { for: 'bindMountOptions[]', enum: [nodev, noexec, nosuid], unique: true }
      - { for: recursiveReadOnly, enum: [Disabled, Enabled, IfPossible], field: ../../recursiveReadOnly }
      - for: recursiveReadOnly
        when: self in ['Enabled', 'IfPossible']
        rule: owner.readOnly && owner.mountPropagation in ['', 'None']
        reason: Forbidden
        field: ../../recursiveReadOnly
        message: needs readOnly, and no mountPropagation other than None

  core.v1.VolumeDevice:
    checks:
      - required: [name, devicePath]
      - { for: devicePath, format: pathWithoutBacksteps }

  core.v1.Probe:
    checks:
      - atLeastOne: &probe-actions [exec, httpGet, tcpSocket, grpc]
        atMostOne: *probe-actions
      - { for: initialDelaySeconds|timeoutSeconds|periodSeconds|successThreshold|failureThreshold, minimum: 0 }
      - { for: terminationGracePeriodSeconds, minimum: 1 }

  core.v1.LifecycleHandler:
    checks:
      - atLeastOne: &hook-actions [exec, httpGet, tcpSocket, sleep]
        atMostOne: *hook-actions

  core.v1.ExecAction:
    checks:
      - required: [command]

  core.v1.HTTPGetAction:
    checks:
      - &port-number-or-name { for: port, minimum: 1, maximum: 65535, format: portName }
      - { for: scheme, enum: [HTTP, HTTPS] }
      - { for: 'httpHeaders[].name', format: httpHeaderName, field: ../.. }
      - { for: protocol, enum: [HTTP1, HTTP2] }
      - { for: protocol, rule: self != 'HTTP2' || owner.scheme == 'HTTP', message: HTTP2 needs the scheme HTTP }
      - { when: self.protocol == 'HTTP2', forbidden: [host], reason: Invalid, message: may not be set with HTTP2 }

  core.v1.TCPSocketAction:
    checks:
      - *port-number-or-name

  core.v1.GRPCAction:
    checks:
      - { for: port, minimum: 1, maximum: 65535 }
      - { for: mode, enum: [Plaintext, TLS] }

  # What a container must be, given the pod that it is in.
  core.v1.PodSpec:
    unchecked: [ephemeralContainers]
    checks:
      - required: [containers]
      - { for: 'containers|initContainers[].name', unique: true }
      - for: initContainers[]
        when: self.restartPolicy != 'Always'
        forbidden: [lifecycle, livenessProbe, readinessProbe, startupProbe]
        message: an init container has this only as a sidecar, with restartPolicy Always
      - for: containers|initContainers[].lifecycle.postStart|preStop.sleep.seconds
        rule: self >= 0 && self <= owner.terminationGracePeriodSeconds
        field: ..
        message: must be between 0 and the pod's terminationGracePeriodSeconds
      - for: containers|initContainers[].lifecycle.postStart|preStop.sleep.seconds
        withoutGate: PodLifecycleSleepActionAllowZero
        rule: self != 0
        field: ..
        message: may be 0 only with the feature gate PodLifecycleSleepActionAllowZero
      - for: containers|initContainers[].lifecycle.stopSignal
        rule: has(owner.os)
        reason: Forbidden
        message: needs the pod's os.name
      - for: containers|initContainers[].lifecycle.stopSignal
        when: owner.os.name == 'windows'
        enum: [SIGKILL, SIGTERM]

      - { for: 'containers[]', until: '1.33', forbidden: [restartPolicy], message: only an init container can have one }
      - { for: 'initContainers[].restartPolicy', until: '1.33', enum: [Always] }
      - for: initContainers[]
        when: self.restartPolicy == 'Always'
        withoutGate: RestartAllContainersOnContainerExits
        forbidden: [restartPolicyRules]
        message: a sidecar can have them only with the feature gate RestartAllContainersOnContainerExits
      - for: initContainers[]
        until: '1.31'
        forbidden: [resizePolicy]
        reason: Invalid
        message: an init container cannot have one
      - for: initContainers[]
        since: '1.36'
        when: self.restartPolicy != 'Always'
        rule: self.resizePolicy.all(policy, policy.restartPolicy != 'RestartContainer')
        at: resizePolicy
        message: an init container can have RestartContainer only as a sidecar
      - for: containers|initContainers[].resizePolicy[].restartPolicy
        rule: self == 'NotRequired' || owner.restartPolicy != 'Never'
        field: ../..
        message: must be NotRequired in a pod whose restartPolicy is Never

      - for: containers|initContainers[].volumeMounts|volumeDevices[].name
        rule: owner.volumes.exists(volume, volume.name == self)
        reason: NotFound
        message: the pod has no volume of this name
      - for: containers|initContainers[].volumeDevices[].name
        rule: owner.volumes.all(volume, volume.name != self || has(volume.persistentVolumeClaim) || has(volume.ephemeral))
        message: only a persistentVolumeClaim or an ephemeral volume can be a block device

      - for: containers|initContainers[].volumeMounts[].subPath|subPathExpr
        until: '1.32'
        rule: &is-not-image '!owner.volumes.exists(volume, volume.name == parent.name && has(volume.image))'
        message: &not-for-image may not be set for an image volume
      - { for: 'containers|initContainers[].volumeMounts[].bindMountOptions', rule: *is-not-image, message: *not-for-image }

      - for: containers[].ports[].hostPort
        unique: "[parent.protocol, parent.hostIP, string(self)].join('/')"
      # Init containers run one at a time, so each may reuse the ports of another.
      - for: initContainers[].ports
        rule: >-
          self.all(port, port.hostPort == 0 || self.exists_one(other,
          [other.protocol, other.hostIP, other.hostPort] == [port.protocol, port.hostIP, port.hostPort]))
        reason: Duplicate
        message: two ports have the same hostPort
      - for: containers[].ports[].hostPort
        rule: '!owner.hostNetwork || self == parent.containerPort'
        message: must equal containerPort in a pod with hostNetwork
