# Security contexts, the host's namespaces, and what each operating system allows.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  core.v1.SecurityContext:
    checks:
      - { for: runAsUser|runAsGroup, minimum: 0, maximum: 2147483647 }
      - { for: procMount, enum: [Default, Unmasked] }
      - when: has(self.allowPrivilegeEscalation) && !self.allowPrivilegeEscalation
        rule: "!self.privileged && !('CAP_SYS_ADMIN' in self.capabilities.add)"
        message: allowPrivilegeEscalation cannot be false in a container that is privileged or adds CAP_SYS_ADMIN

  core.v1.PodSecurityContext:
    checks:
      - { for: runAsUser|runAsGroup|fsGroup, minimum: 0, maximum: 2147483647 }
      - { for: 'supplementalGroups[]', minimum: 0, maximum: 2147483647 }
      - { for: fsGroupChangePolicy, enum: [Always, OnRootMismatch] }
      - { for: supplementalGroupsPolicy, enum: [Merge, Strict] }
      - { for: seLinuxChangePolicy, gate: SELinuxMount, enum: [MountOption, Recursive] }
      - { for: seLinuxChangePolicy, withoutGate: SELinuxMount, enum: [Recursive] }
      - { for: 'sysctls[].name', unique: true }

  core.v1.Sysctl:
    checks:
      - required: [name]
      - { for: name, format: sysctlName }

  core.v1.SeccompProfile:
    checks:
      - required: [type]
      - { for: type, gate: SecurityProfileOCI, enum: [Localhost, OCI, RuntimeDefault, Unconfined] }
      - { for: type, withoutGate: SecurityProfileOCI, enum: [Localhost, RuntimeDefault, Unconfined] }
      - &localhost-needs-profile
        when: self.type == 'Localhost'
        required: [localhostProfile]
        message: the type Localhost needs a profile
      - &profile-needs-localhost
        for: localhostProfile
        rule: owner.type == 'Localhost'
        message: needs the type Localhost
      - { for: localhostProfile, format: relativePath }

  core.v1.AppArmorProfile:
    checks:
      - required: [type]
      - { for: type, enum: [Localhost, RuntimeDefault, Unconfined] }
      - *localhost-needs-profile
      - *profile-needs-localhost
      - { for: localhostProfile, minLength: 1, reason: Required }
      - { for: localhostProfile, maxLength: 4095 }
      - { for: localhostProfile, rule: self == self.trim(), message: may not start or end with white space }

  core.v1.WindowsSecurityContextOptions:
    checks:
      - { for: gmsaCredentialSpecName, format: dns1123Subdomain }
      - { for: gmsaCredentialSpec, minLength: 1, maxLength: 65536, reason: Invalid }
      - { for: runAsUserName, format: windowsUserName }

  core.v1.PodOS:
    checks:
      - required: [name]
      - { for: name, enum: [linux, windows], field: .. }

  core.v1.PodSpec:
    checks:
      # The host's namespaces.
      - for: shareProcessNamespace
        rule: '!(self && owner.hostPID)'
        field: ../securityContext/shareProcessNamespace
        message: may not be true together with hostPID
      - for: securityContext.sysctls[].name
        when: owner.hostNetwork
        rule: "!self.startsWith('net.') && !self.startsWith('net/')"
        message: a pod with hostNetwork may not set a sysctl of the network
      - for: securityContext.sysctls[].name
        when: owner.hostIPC
        rule: >-
          !self.startsWith('fs.mqueue.') && !self.startsWith('fs/mqueue/') && !(self.replace('/', '.') in
          ['sem', 'msg', 'msgmax', 'msgmnb', 'msgmni', 'shm', 'shmall', 'shmmax', 'shmmni', 'shm_rmid_forced']
          .map(name, 'kernel.' + name))
        message: a pod with hostIPC may not set a sysctl of IPC

      # A user namespace of the pod's own.
      - when: &has-own-users has(owner.hostUsers) && !owner.hostUsers
        withoutGate: UserNamespacesHostNetworkSupport
        forbidden: [hostNetwork]
        message: &needs-host-users may not be set when hostUsers is false
      - { when: *has-own-users, forbidden: [hostPID], field: ../HostPID, message: *needs-host-users }
      - { when: *has-own-users, forbidden: [hostIPC], field: ../HostIPC, message: *needs-host-users }
      - for: containers|initContainers[]
        when: *has-own-users
        since: '1.34'
        forbidden: [volumeDevices]
        message: *needs-host-users
      - for: containers|initContainers[].securityContext.procMount
        when: self == 'Unmasked'
        rule: *has-own-users
        message: needs hostUsers to be false

      # Windows' host processes. A container that does not say takes the pod's setting.
      - for: containers|initContainers[].securityContext.windowsOptions.hostProcess
        when: has(owner.securityContext.windowsOptions.hostProcess)
        rule: self == owner.securityContext.windowsOptions.hostProcess
        message: must equal the pod's hostProcess
      - when: >-
          !self.securityContext.windowsOptions.hostProcess &&
          (self.containers + self.initContainers).exists(each, each.securityContext.windowsOptions.hostProcess)
        rule: (self.containers + self.initContainers).all(each, each.securityContext.windowsOptions.hostProcess)
        message: if one container is a host process, all must be
      - when: ([self] + self.containers + self.initContainers).exists(each, each.securityContext.windowsOptions.hostProcess)
        rule: self.hostNetwork
        at: hostNetwork
        message: must be true in a pod with host processes

      # The operating system.
      - for: securityContext
        when: &is-linux owner.os.name == 'linux'
        forbidden: [windowsOptions]
        message: &not-on-linux may not be set in a Linux pod
      - for: containers|initContainers[].securityContext
        when: *is-linux
        forbidden: [windowsOptions]
        message: *not-on-linux
      - when: &is-windows owner.os.name == 'windows'
        forbidden: [hostUsers, hostPID, hostIPC, shareProcessNamespace]
        message: &not-on-windows may not be set in a Windows pod
      - { when: *is-windows, since: '1.34', forbidden: [resources], message: *not-on-windows }
      - for: securityContext
        when: *is-windows
        forbidden:
          - appArmorProfile
          - fsGroup
          - fsGroupChangePolicy
          - runAsGroup
          - runAsUser
          - seLinuxChangePolicy
          - seLinuxOptions
          - seccompProfile
          - supplementalGroups
          - supplementalGroupsPolicy
          - sysctls
        message: *not-on-windows
      - for: containers|initContainers[].securityContext
        when: *is-windows
        forbidden:
          - allowPrivilegeEscalation
          - appArmorProfile
          - capabilities
          - privileged
          - procMount
          - readOnlyRootFilesystem
          - runAsGroup
          - runAsUser
          - seLinuxOptions
          - seccompProfile
        message: *not-on-windows
