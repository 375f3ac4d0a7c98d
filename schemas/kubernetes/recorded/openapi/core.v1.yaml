# Recorded by scripts/record-kubernetes.ts. Do not edit.
openapi: 3.0.0
info:
  title: Kubernetes
  version: '1.38'
components:
  schemas:
    io.k8s.api.core.v1.AWSElasticBlockStoreVolumeSource:
      type: object
      required:
        - volumeID
      properties:
        fsType: {type: string}
        partition: {type: integer, format: int32}
        readOnly: {type: boolean}
        volumeID: {type: string, default: ''}
    io.k8s.api.core.v1.Affinity:
      type: object
      properties:
        nodeAffinity: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.NodeAffinity'}]}
        podAffinity: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PodAffinity'}]}
        podAntiAffinity: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PodAntiAffinity'}]}
    io.k8s.api.core.v1.AppArmorProfile:
      type: object
      required:
        - type
      properties:
        localhostProfile: {type: string}
        type: {type: string, default: '', enum: [Localhost, RuntimeDefault, Unconfined]}
      x-kubernetes-unions:
        - {discriminator: type, fields-to-discriminateBy: {localhostProfile: LocalhostProfile}}
    io.k8s.api.core.v1.AttachedVolume:
      type: object
      required:
        - devicePath
        - name
      properties:
        devicePath: {type: string, default: ''}
        name: {type: string, default: ''}
    io.k8s.api.core.v1.AzureDiskVolumeSource:
      type: object
      required:
        - diskName
        - diskURI
      properties:
        cachingMode: {type: string, default: ReadWrite, enum: [None, ReadOnly, ReadWrite]}
        diskName: {type: string, default: ''}
        diskURI: {type: string, default: ''}
        fsType: {type: string, default: ext4}
        kind: {type: string, default: Shared, enum: [Dedicated, Managed, Shared]}
        readOnly: {type: boolean, default: false}
    io.k8s.api.core.v1.AzureFilePersistentVolumeSource:
      type: object
      required:
        - secretName
        - shareName
      properties:
        readOnly: {type: boolean}
        secretName: {type: string, default: ''}
        secretNamespace: {type: string}
        shareName: {type: string, default: ''}
    io.k8s.api.core.v1.AzureFileVolumeSource:
      type: object
      required:
        - secretName
        - shareName
      properties:
        readOnly: {type: boolean}
        secretName: {type: string, default: ''}
        shareName: {type: string, default: ''}
    io.k8s.api.core.v1.Binding:
      type: object
      required:
        - target
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        target: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ObjectReference'}]}
      x-kubernetes-group-version-kind:
        - {group: '', kind: Binding, version: v1}
    io.k8s.api.core.v1.CSIPersistentVolumeSource:
      type: object
      required:
        - driver
        - volumeHandle
      properties:
        controllerExpandSecretRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.SecretReference'}]}
        controllerPublishSecretRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.SecretReference'}]}
        driver: {type: string, default: ''}
        fsType: {type: string}
        nodeExpandSecretRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.SecretReference'}]}
        nodePublishSecretRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.SecretReference'}]}
        nodeStageSecretRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.SecretReference'}]}
        readOnly: {type: boolean}
        volumeAttributes: {type: object, additionalProperties: {type: string}}
        volumeHandle: {type: string, default: ''}
    io.k8s.api.core.v1.CSIVolumeSource:
      type: object
      required:
        - driver
      properties:
        driver: {type: string, default: ''}
        fsType: {type: string}
        nodePublishSecretRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.LocalObjectReference'}]}
        readOnly: {type: boolean}
        volumeAttributes: {type: object, additionalProperties: {type: string}}
    io.k8s.api.core.v1.Capabilities:
      type: object
      properties:
        add: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        drop: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
    io.k8s.api.core.v1.CephFSPersistentVolumeSource:
      type: object
      required:
        - monitors
      properties:
        monitors: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        path: {type: string}
        readOnly: {type: boolean}
        secretFile: {type: string}
        secretRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.SecretReference'}]}
        user: {type: string}
    io.k8s.api.core.v1.CephFSVolumeSource:
      type: object
      required:
        - monitors
      properties:
        monitors: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        path: {type: string}
        readOnly: {type: boolean}
        secretFile: {type: string}
        secretRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.LocalObjectReference'}]}
        user: {type: string}
    io.k8s.api.core.v1.CgroupOptions:
      type: object
      properties:
        mountMode: {type: string, enum: [ReadOnly, ReadWrite]}
    io.k8s.api.core.v1.CinderPersistentVolumeSource:
      type: object
      required:
        - volumeID
      properties:
        fsType: {type: string}
        readOnly: {type: boolean}
        secretRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.SecretReference'}]}
        volumeID: {type: string, default: ''}
    io.k8s.api.core.v1.CinderVolumeSource:
      type: object
      required:
        - volumeID
      properties:
        fsType: {type: string}
        readOnly: {type: boolean}
        secretRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.LocalObjectReference'}]}
        volumeID: {type: string, default: ''}
    io.k8s.api.core.v1.ClaimSource:
      type: object
      properties:
        resourceClaimName: {type: string}
        resourceClaimTemplateName: {type: string}
    io.k8s.api.core.v1.ClientIPConfig:
      type: object
      properties:
        timeoutSeconds: {type: integer, format: int32}
    io.k8s.api.core.v1.ClusterTrustBundleProjection:
      type: object
      required:
        - path
      properties:
        labelSelector: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}]}
        name: {type: string}
        optional: {type: boolean}
        path: {type: string, default: ''}
        signerName: {type: string}
        user: {type: integer, format: int64}
    io.k8s.api.core.v1.ComponentCondition:
      type: object
      required:
        - status
        - type
      properties:
        error: {type: string}
        message: {type: string}
        status: {type: string, default: ''}
        type: {type: string, default: ''}
    io.k8s.api.core.v1.ComponentStatus:
      type: object
      properties:
        apiVersion: {type: string}
        conditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.ComponentCondition'}, x-kubernetes-list-map-keys: [type], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: type, x-kubernetes-patch-strategy: merge}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
      x-kubernetes-group-version-kind:
        - {group: '', kind: ComponentStatus, version: v1}
    io.k8s.api.core.v1.ConfigMap:
      type: object
      properties:
        apiVersion: {type: string}
        binaryData: {type: object, additionalProperties: {type: string, format: byte}}
        data: {type: object, additionalProperties: {type: string}}
        immutable: {type: boolean}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
      x-kubernetes-group-version-kind:
        - {group: '', kind: ConfigMap, version: v1}
    io.k8s.api.core.v1.ConfigMapEnvSource:
      type: object
      properties:
        name: {type: string, default: ''}
        optional: {type: boolean}
    io.k8s.api.core.v1.ConfigMapKeySelector:
      type: object
      required:
        - key
      properties:
        key: {type: string, default: ''}
        name: {type: string, default: ''}
        optional: {type: boolean}
      x-kubernetes-map-type: atomic
    io.k8s.api.core.v1.ConfigMapNodeConfigSource:
      type: object
      required:
        - kubeletConfigKey
        - name
        - namespace
      properties:
        kubeletConfigKey: {type: string, default: ''}
        name: {type: string, default: ''}
        namespace: {type: string, default: ''}
        resourceVersion: {type: string}
        uid: {type: string}
    io.k8s.api.core.v1.ConfigMapProjection:
      type: object
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.KeyToPath'}, x-kubernetes-list-type: atomic}
        name: {type: string, default: ''}
        optional: {type: boolean}
    io.k8s.api.core.v1.ConfigMapVolumeSource:
      type: object
      properties:
        defaultMode: {type: integer, format: int32}
        defaultUser: {type: integer, format: int64}
        items: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.KeyToPath'}, x-kubernetes-list-type: atomic}
        name: {type: string, default: ''}
        optional: {type: boolean}
    io.k8s.api.core.v1.Container:
      type: object
      required:
        - name
      properties:
        args: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        command: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        env: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.EnvVar'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
        envFrom: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.EnvFromSource'}, x-kubernetes-list-type: atomic}
        hostCgroupNamespace: {type: boolean}
        image: {type: string}
        imagePullPolicy: {type: string, enum: [Always, IfNotPresent, Never]}
        lifecycle: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.Lifecycle'}]}
        livenessProbe: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.Probe'}]}
        name: {type: string, default: ''}
        ports: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.ContainerPort'}, x-kubernetes-list-map-keys: [containerPort, protocol], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: containerPort, x-kubernetes-patch-strategy: merge}
        readinessProbe: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.Probe'}]}
        resizePolicy: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.ContainerResizePolicy'}, x-kubernetes-list-type: atomic}
        resources: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ResourceRequirements'}]}
        restartPolicy: {type: string}
        restartPolicyRules: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.ContainerRestartRule'}, x-kubernetes-list-type: atomic}
        securityContext: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.SecurityContext'}]}
        startupProbe: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.Probe'}]}
        stdin: {type: boolean}
        stdinOnce: {type: boolean}
        terminationMessagePath: {type: string}
        terminationMessagePolicy: {type: string, enum: [FallbackToLogsOnError, File]}
        tty: {type: boolean}
        volumeDevices: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.VolumeDevice'}, x-kubernetes-list-map-keys: [devicePath], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: devicePath, x-kubernetes-patch-strategy: merge}
        volumeMounts: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.VolumeMount'}, x-kubernetes-list-map-keys: [mountPath], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: mountPath, x-kubernetes-patch-strategy: merge}
        workingDir: {type: string}
    io.k8s.api.core.v1.ContainerExtendedResourceRequest:
      type: object
      required:
        - containerName
        - requestName
        - resourceName
      properties:
        containerName: {type: string, default: ''}
        requestName: {type: string, default: ''}
        resourceName: {type: string, default: ''}
    io.k8s.api.core.v1.ContainerImage:
      type: object
      properties:
        names: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        sizeBytes: {type: integer, format: int64}
    io.k8s.api.core.v1.ContainerPort:
      type: object
      required:
        - containerPort
      properties:
        containerPort: {type: integer, format: int32, default: 0}
        hostIP: {type: string}
        hostPort: {type: integer, format: int32}
        name: {type: string}
        protocol: {type: string, default: TCP, enum: [SCTP, TCP, UDP]}
    io.k8s.api.core.v1.ContainerResizePolicy:
      type: object
      required:
        - resourceName
        - restartPolicy
      properties:
        resourceName: {type: string, default: ''}
        restartPolicy: {type: string, default: ''}
    io.k8s.api.core.v1.ContainerRestartRule:
      type: object
      required:
        - action
      properties:
        action: {type: string}
        exitCodes: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ContainerRestartRuleOnExitCodes'}]}
    io.k8s.api.core.v1.ContainerRestartRuleOnExitCodes:
      type: object
      required:
        - operator
      properties:
        operator: {type: string}
        values: {type: array, items: {type: integer, format: int32}, x-kubernetes-list-type: set}
    io.k8s.api.core.v1.ContainerState:
      type: object
      properties:
        running: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ContainerStateRunning'}]}
        terminated: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ContainerStateTerminated'}]}
        waiting: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ContainerStateWaiting'}]}
    io.k8s.api.core.v1.ContainerStateRunning:
      type: object
      properties:
        startedAt: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
    io.k8s.api.core.v1.ContainerStateTerminated:
      type: object
      required:
        - exitCode
      properties:
        containerID: {type: string}
        exitCode: {type: integer, format: int32, default: 0}
        finishedAt: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        message: {type: string}
        reason: {type: string}
        signal: {type: integer, format: int32}
        startedAt: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
    io.k8s.api.core.v1.ContainerStateWaiting:
      type: object
      properties:
        message: {type: string}
        reason: {type: string}
    io.k8s.api.core.v1.ContainerStatus:
      type: object
      required:
        - image
        - imageID
        - name
        - ready
        - restartCount
      properties:
        allocatedResources: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
        allocatedResourcesStatus: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.ResourceStatus'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
        containerID: {type: string}
        image: {type: string, default: ''}
        imageID: {type: string, default: ''}
        lastState: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ContainerState'}]}
        name: {type: string, default: ''}
        ready: {type: boolean, default: false}
        resources: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ResourceRequirements'}]}
        restartCount: {type: integer, format: int32, default: 0}
        started: {type: boolean}
        state: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ContainerState'}]}
        stopSignal: {type: string, enum: [SIGABRT, SIGALRM, SIGBUS, SIGCHLD, SIGCLD, SIGCONT, SIGFPE, SIGHUP, SIGILL, SIGINT, SIGIO, SIGIOT, SIGKILL, SIGPIPE, SIGPOLL, SIGPROF, SIGPWR, SIGQUIT, SIGRTMAX, SIGRTMAX-1, SIGRTMAX-10, SIGRTMAX-11, SIGRTMAX-12, SIGRTMAX-13, SIGRTMAX-14, SIGRTMAX-2, SIGRTMAX-3, SIGRTMAX-4, SIGRTMAX-5, SIGRTMAX-6, SIGRTMAX-7, SIGRTMAX-8, SIGRTMAX-9, SIGRTMIN, SIGRTMIN+1, SIGRTMIN+10, SIGRTMIN+11, SIGRTMIN+12, SIGRTMIN+13, SIGRTMIN+14, SIGRTMIN+15, SIGRTMIN+2, SIGRTMIN+3, SIGRTMIN+4, SIGRTMIN+5, SIGRTMIN+6, SIGRTMIN+7, SIGRTMIN+8, SIGRTMIN+9, SIGSEGV, SIGSTKFLT, SIGSTOP, SIGSYS, SIGTERM, SIGTRAP, SIGTSTP, SIGTTIN, SIGTTOU, SIGURG, SIGUSR1, SIGUSR2, SIGVTALRM, SIGWINCH, SIGXCPU, SIGXFSZ]}
        user: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ContainerUser'}]}
        volumeMounts: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.VolumeMountStatus'}, x-kubernetes-list-map-keys: [mountPath], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: mountPath, x-kubernetes-patch-strategy: merge}
    io.k8s.api.core.v1.ContainerUser:
      type: object
      properties:
        linux: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.LinuxContainerUser'}]}
    io.k8s.api.core.v1.DaemonEndpoint:
      type: object
      required:
        - Port
      properties:
        Port: {type: integer, format: int32, default: 0}
    io.k8s.api.core.v1.DownwardAPIProjection:
      type: object
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.DownwardAPIVolumeFile'}, x-kubernetes-list-type: atomic}
    io.k8s.api.core.v1.DownwardAPIVolumeFile:
      type: object
      required:
        - path
      properties:
        fieldRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ObjectFieldSelector'}]}
        mode: {type: integer, format: int32}
        path: {type: string, default: ''}
        resourceFieldRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ResourceFieldSelector'}]}
        user: {type: integer, format: int64}
    io.k8s.api.core.v1.DownwardAPIVolumeSource:
      type: object
      properties:
        defaultMode: {type: integer, format: int32}
        defaultUser: {type: integer, format: int64}
        items: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.DownwardAPIVolumeFile'}, x-kubernetes-list-type: atomic}
    io.k8s.api.core.v1.EmptyDirVolumeSource:
      type: object
      properties:
        medium: {type: string}
        mode: {type: integer, format: int32}
        sizeLimit: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}]}
    io.k8s.api.core.v1.EndpointAddress:
      type: object
      required:
        - ip
      properties:
        hostname: {type: string}
        ip: {type: string, default: ''}
        nodeName: {type: string}
        targetRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ObjectReference'}]}
      x-kubernetes-map-type: atomic
    io.k8s.api.core.v1.EndpointPort:
      type: object
      required:
        - port
      properties:
        appProtocol: {type: string}
        name: {type: string}
        port: {type: integer, format: int32, default: 0}
        protocol: {type: string, enum: [SCTP, TCP, UDP]}
      x-kubernetes-map-type: atomic
    io.k8s.api.core.v1.EndpointSubset:
      type: object
      properties:
        addresses: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.EndpointAddress'}, x-kubernetes-list-type: atomic}
        notReadyAddresses: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.EndpointAddress'}, x-kubernetes-list-type: atomic}
        ports: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.EndpointPort'}, x-kubernetes-list-type: atomic}
    io.k8s.api.core.v1.Endpoints:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        subsets: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.EndpointSubset'}, x-kubernetes-list-type: atomic}
      x-kubernetes-group-version-kind:
        - {group: '', kind: Endpoints, version: v1}
    io.k8s.api.core.v1.EnvFromSource:
      type: object
      properties:
        configMapRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ConfigMapEnvSource'}]}
        prefix: {type: string}
        secretRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.SecretEnvSource'}]}
    io.k8s.api.core.v1.EnvVar:
      type: object
      required:
        - name
      properties:
        name: {type: string, default: ''}
        value: {type: string}
        valueFrom: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.EnvVarSource'}]}
    io.k8s.api.core.v1.EnvVarSource:
      type: object
      properties:
        configMapKeyRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ConfigMapKeySelector'}]}
        fieldRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ObjectFieldSelector'}]}
        fileKeyRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.FileKeySelector'}]}
        resourceFieldRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ResourceFieldSelector'}]}
        secretKeyRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.SecretKeySelector'}]}
    io.k8s.api.core.v1.EphemeralContainer:
      type: object
      required:
        - name
      properties:
        args: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        command: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        env: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.EnvVar'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
        envFrom: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.EnvFromSource'}, x-kubernetes-list-type: atomic}
        hostCgroupNamespace: {type: boolean}
        image: {type: string}
        imagePullPolicy: {type: string, enum: [Always, IfNotPresent, Never]}
        lifecycle: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.Lifecycle'}]}
        livenessProbe: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.Probe'}]}
        name: {type: string, default: ''}
        ports: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.ContainerPort'}, x-kubernetes-list-map-keys: [containerPort, protocol], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: containerPort, x-kubernetes-patch-strategy: merge}
        readinessProbe: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.Probe'}]}
        resizePolicy: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.ContainerResizePolicy'}, x-kubernetes-list-type: atomic}
        resources: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ResourceRequirements'}]}
        restartPolicy: {type: string}
        restartPolicyRules: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.ContainerRestartRule'}, x-kubernetes-list-type: atomic}
        securityContext: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.SecurityContext'}]}
        startupProbe: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.Probe'}]}
        stdin: {type: boolean}
        stdinOnce: {type: boolean}
        targetContainerName: {type: string}
        terminationMessagePath: {type: string}
        terminationMessagePolicy: {type: string, enum: [FallbackToLogsOnError, File]}
        tty: {type: boolean}
        volumeDevices: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.VolumeDevice'}, x-kubernetes-list-map-keys: [devicePath], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: devicePath, x-kubernetes-patch-strategy: merge}
        volumeMounts: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.VolumeMount'}, x-kubernetes-list-map-keys: [mountPath], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: mountPath, x-kubernetes-patch-strategy: merge}
        workingDir: {type: string}
    io.k8s.api.core.v1.EphemeralVolumeSource:
      type: object
      properties:
        volumeClaimTemplate: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PersistentVolumeClaimTemplate'}]}
    io.k8s.api.core.v1.Event:
      type: object
      required:
        - involvedObject
        - metadata
      properties:
        action: {type: string}
        apiVersion: {type: string}
        count: {type: integer, format: int32}
        eventTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.MicroTime'}]}
        firstTimestamp: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        involvedObject: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ObjectReference'}]}
        kind: {type: string}
        lastTimestamp: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        message: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        reason: {type: string}
        related: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ObjectReference'}]}
        reportingComponent: {type: string, default: ''}
        reportingInstance: {type: string, default: ''}
        series: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.EventSeries'}]}
        source: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.EventSource'}]}
        type: {type: string}
      x-kubernetes-group-version-kind:
        - {group: '', kind: Event, version: v1}
    io.k8s.api.core.v1.EventSeries:
      type: object
      properties:
        count: {type: integer, format: int32}
        lastObservedTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.MicroTime'}]}
    io.k8s.api.core.v1.EventSource:
      type: object
      properties:
        component: {type: string}
        host: {type: string}
    io.k8s.api.core.v1.EvictionResponder:
      type: object
      required:
        - name
        - priority
      properties:
        name: {type: string, default: ''}
        priority: {type: integer, format: int32}
      x-kubernetes-map-type: atomic
    io.k8s.api.core.v1.ExecAction:
      type: object
      properties:
        command: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
    io.k8s.api.core.v1.ExtraNodeAllocatableResource:
      type: object
      required:
        - containerName
        - limits
      properties:
        containerName: {type: string}
        limits: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
        requests: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
    io.k8s.api.core.v1.FCVolumeSource:
      type: object
      properties:
        fsType: {type: string}
        lun: {type: integer, format: int32}
        readOnly: {type: boolean}
        targetWWNs: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        wwids: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
    io.k8s.api.core.v1.FileKeySelector:
      type: object
      required:
        - key
        - path
        - volumeName
      properties:
        key: {type: string, default: ''}
        optional: {type: boolean, default: false}
        path: {type: string, default: ''}
        volumeName: {type: string, default: ''}
      x-kubernetes-map-type: atomic
    io.k8s.api.core.v1.FlexPersistentVolumeSource:
      type: object
      required:
        - driver
      properties:
        driver: {type: string, default: ''}
        fsType: {type: string}
        options: {type: object, additionalProperties: {type: string}}
        readOnly: {type: boolean}
        secretRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.SecretReference'}]}
    io.k8s.api.core.v1.FlexVolumeSource:
      type: object
      required:
        - driver
      properties:
        driver: {type: string, default: ''}
        fsType: {type: string}
        options: {type: object, additionalProperties: {type: string}}
        readOnly: {type: boolean}
        secretRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.LocalObjectReference'}]}
    io.k8s.api.core.v1.FlockerVolumeSource:
      type: object
      properties:
        datasetName: {type: string}
        datasetUUID: {type: string}
    io.k8s.api.core.v1.GCEPersistentDiskVolumeSource:
      type: object
      required:
        - pdName
      properties:
        fsType: {type: string}
        partition: {type: integer, format: int32}
        pdName: {type: string, default: ''}
        readOnly: {type: boolean}
    io.k8s.api.core.v1.GRPCAction:
      type: object
      required:
        - port
      properties:
        mode: {type: string, enum: [Plaintext, TLS]}
        port: {type: integer, format: int32, default: 0}
        service: {type: string, default: ''}
    io.k8s.api.core.v1.GitRepoVolumeSource:
      type: object
      required:
        - repository
      properties:
        directory: {type: string}
        repository: {type: string, default: ''}
        revision: {type: string}
    io.k8s.api.core.v1.GlusterfsPersistentVolumeSource:
      type: object
      required:
        - endpoints
        - path
      properties:
        endpoints: {type: string, default: ''}
        endpointsNamespace: {type: string}
        path: {type: string, default: ''}
        readOnly: {type: boolean}
    io.k8s.api.core.v1.GlusterfsVolumeSource:
      type: object
      required:
        - endpoints
        - path
      properties:
        endpoints: {type: string, default: ''}
        path: {type: string, default: ''}
        readOnly: {type: boolean}
    io.k8s.api.core.v1.HTTPGetAction:
      type: object
      required:
        - port
      properties:
        host: {type: string}
        httpHeaders: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.HTTPHeader'}, x-kubernetes-list-type: atomic}
        path: {type: string}
        port: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.util.intstr.IntOrString'}]}
        protocol: {type: string, enum: [HTTP1, HTTP2]}
        scheme: {type: string, enum: [HTTP, HTTPS]}
    io.k8s.api.core.v1.HTTPHeader:
      type: object
      required:
        - name
        - value
      properties:
        name: {type: string, default: ''}
        value: {type: string, default: ''}
    io.k8s.api.core.v1.HostAlias:
      type: object
      required:
        - ip
      properties:
        hostnames: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        ip: {type: string, default: ''}
    io.k8s.api.core.v1.HostIP:
      type: object
      required:
        - ip
      properties:
        ip: {type: string, default: ''}
    io.k8s.api.core.v1.HostPathVolumeSource:
      type: object
      required:
        - path
      properties:
        path: {type: string, default: ''}
        type: {type: string, enum: ['', BlockDevice, CharDevice, Directory, DirectoryOrCreate, File, FileOrCreate, Socket]}
    io.k8s.api.core.v1.ISCSIPersistentVolumeSource:
      type: object
      required:
        - iqn
        - lun
        - targetPortal
      properties:
        chapAuthDiscovery: {type: boolean}
        chapAuthSession: {type: boolean}
        fsType: {type: string}
        initiatorName: {type: string}
        iqn: {type: string, default: ''}
        iscsiInterface: {type: string, default: default}
        lun: {type: integer, format: int32, default: 0}
        portals: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        readOnly: {type: boolean}
        secretRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.SecretReference'}]}
        targetPortal: {type: string, default: ''}
    io.k8s.api.core.v1.ISCSIVolumeSource:
      type: object
      required:
        - iqn
        - lun
        - targetPortal
      properties:
        chapAuthDiscovery: {type: boolean}
        chapAuthSession: {type: boolean}
        fsType: {type: string}
        initiatorName: {type: string}
        iqn: {type: string, default: ''}
        iscsiInterface: {type: string, default: default}
        lun: {type: integer, format: int32, default: 0}
        portals: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        readOnly: {type: boolean}
        secretRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.LocalObjectReference'}]}
        targetPortal: {type: string, default: ''}
    io.k8s.api.core.v1.ImageVolumeSource:
      type: object
      properties:
        pullPolicy: {type: string, enum: [Always, IfNotPresent, Never]}
        reference: {type: string}
    io.k8s.api.core.v1.ImageVolumeStatus:
      type: object
      required:
        - imageRef
      properties:
        imageRef: {type: string}
    io.k8s.api.core.v1.KeyToPath:
      type: object
      required:
        - key
        - path
      properties:
        key: {type: string, default: ''}
        mode: {type: integer, format: int32}
        path: {type: string, default: ''}
        user: {type: integer, format: int64}
    io.k8s.api.core.v1.Lifecycle:
      type: object
      properties:
        postStart: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.LifecycleHandler'}]}
        preStop: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.LifecycleHandler'}]}
        stopSignal: {type: string, enum: [SIGABRT, SIGALRM, SIGBUS, SIGCHLD, SIGCLD, SIGCONT, SIGFPE, SIGHUP, SIGILL, SIGINT, SIGIO, SIGIOT, SIGKILL, SIGPIPE, SIGPOLL, SIGPROF, SIGPWR, SIGQUIT, SIGRTMAX, SIGRTMAX-1, SIGRTMAX-10, SIGRTMAX-11, SIGRTMAX-12, SIGRTMAX-13, SIGRTMAX-14, SIGRTMAX-2, SIGRTMAX-3, SIGRTMAX-4, SIGRTMAX-5, SIGRTMAX-6, SIGRTMAX-7, SIGRTMAX-8, SIGRTMAX-9, SIGRTMIN, SIGRTMIN+1, SIGRTMIN+10, SIGRTMIN+11, SIGRTMIN+12, SIGRTMIN+13, SIGRTMIN+14, SIGRTMIN+15, SIGRTMIN+2, SIGRTMIN+3, SIGRTMIN+4, SIGRTMIN+5, SIGRTMIN+6, SIGRTMIN+7, SIGRTMIN+8, SIGRTMIN+9, SIGSEGV, SIGSTKFLT, SIGSTOP, SIGSYS, SIGTERM, SIGTRAP, SIGTSTP, SIGTTIN, SIGTTOU, SIGURG, SIGUSR1, SIGUSR2, SIGVTALRM, SIGWINCH, SIGXCPU, SIGXFSZ]}
    io.k8s.api.core.v1.LifecycleHandler:
      type: object
      properties:
        exec: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ExecAction'}]}
        httpGet: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.HTTPGetAction'}]}
        sleep: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.SleepAction'}]}
        tcpSocket: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.TCPSocketAction'}]}
    io.k8s.api.core.v1.LimitRange:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.LimitRangeSpec'}]}
      x-kubernetes-group-version-kind:
        - {group: '', kind: LimitRange, version: v1}
    io.k8s.api.core.v1.LimitRangeItem:
      type: object
      required:
        - type
      properties:
        default: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
        defaultRequest: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
        max: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
        maxLimitRequestRatio: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
        min: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
        type: {type: string, default: ''}
    io.k8s.api.core.v1.LimitRangeSpec:
      type: object
      required:
        - limits
      properties:
        limits: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.LimitRangeItem'}, x-kubernetes-list-type: atomic}
    io.k8s.api.core.v1.LinuxContainerUser:
      type: object
      required:
        - gid
        - uid
      properties:
        gid: {type: integer, format: int64, default: 0}
        supplementalGroups: {type: array, items: {type: integer, format: int64}, x-kubernetes-list-type: atomic}
        uid: {type: integer, format: int64, default: 0}
    io.k8s.api.core.v1.LoadBalancerIngress:
      type: object
      properties:
        hostname: {type: string}
        ip: {type: string}
        ipMode: {type: string}
        ports: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.PortStatus'}, x-kubernetes-list-type: atomic}
    io.k8s.api.core.v1.LoadBalancerStatus:
      type: object
      properties:
        ingress: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.LoadBalancerIngress'}, x-kubernetes-list-type: atomic}
    io.k8s.api.core.v1.LocalObjectReference:
      type: object
      properties:
        name: {type: string, default: ''}
      x-kubernetes-map-type: atomic
    io.k8s.api.core.v1.LocalVolumeSource:
      type: object
      required:
        - path
      properties:
        fsType: {type: string}
        path: {type: string, default: ''}
    io.k8s.api.core.v1.ModifyVolumeStatus:
      type: object
      required:
        - status
      properties:
        status: {type: string, default: '', enum: [InProgress, Infeasible, Pending]}
        targetVolumeAttributesClassName: {type: string}
    io.k8s.api.core.v1.NFSVolumeSource:
      type: object
      required:
        - path
        - server
      properties:
        path: {type: string, default: ''}
        readOnly: {type: boolean}
        server: {type: string, default: ''}
    io.k8s.api.core.v1.Namespace:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.NamespaceSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.NamespaceStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: '', kind: Namespace, version: v1}
    io.k8s.api.core.v1.NamespaceCondition:
      type: object
      required:
        - status
        - type
      properties:
        lastTransitionTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        message: {type: string}
        reason: {type: string}
        status: {type: string, default: ''}
        type: {type: string, default: ''}
    io.k8s.api.core.v1.NamespaceSpec:
      type: object
      properties:
        finalizers: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
    io.k8s.api.core.v1.NamespaceStatus:
      type: object
      properties:
        conditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.NamespaceCondition'}, x-kubernetes-list-map-keys: [type], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: type, x-kubernetes-patch-strategy: merge}
        phase: {type: string, enum: [Active, Terminating]}
    io.k8s.api.core.v1.Node:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.NodeSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.NodeStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: '', kind: Node, version: v1}
    io.k8s.api.core.v1.NodeAddress:
      type: object
      required:
        - address
        - type
      properties:
        address: {type: string, default: ''}
        type: {type: string, default: ''}
    io.k8s.api.core.v1.NodeAffinity:
      type: object
      properties:
        preferredDuringSchedulingIgnoredDuringExecution: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.PreferredSchedulingTerm'}, x-kubernetes-list-type: atomic}
        requiredDuringSchedulingIgnoredDuringExecution: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.NodeSelector'}]}
    io.k8s.api.core.v1.NodeAllocatableMappedResources:
      type: object
      required:
        - name
        - quantity
      properties:
        name: {type: string, default: ''}
        quantity: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}]}
    io.k8s.api.core.v1.NodeAllocatableOverheadResources:
      type: object
      required:
        - name
      properties:
        name: {type: string, default: ''}
        perContainer: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}]}
        perPod: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}]}
    io.k8s.api.core.v1.NodeAllocatableResourceClaimStatus:
      type: object
      required:
        - resourceClaimName
        - resources
      properties:
        containers: {type: array, items: {type: string}, x-kubernetes-list-type: set}
        mapping: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.NodeAllocatableMappedResources'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
        overhead: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.NodeAllocatableOverheadResources'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
        resourceClaimName: {type: string, default: ''}
        resources: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
    io.k8s.api.core.v1.NodeCondition:
      type: object
      required:
        - status
        - type
      properties:
        lastHeartbeatTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        lastTransitionTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        message: {type: string}
        reason: {type: string}
        status: {type: string, default: ''}
        type: {type: string, default: ''}
    io.k8s.api.core.v1.NodeConfigSource:
      type: object
      properties:
        configMap: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ConfigMapNodeConfigSource'}]}
    io.k8s.api.core.v1.NodeConfigStatus:
      type: object
      properties:
        active: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.NodeConfigSource'}]}
        assigned: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.NodeConfigSource'}]}
        error: {type: string}
        lastKnownGood: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.NodeConfigSource'}]}
    io.k8s.api.core.v1.NodeDaemonEndpoints:
      type: object
      properties:
        kubeletEndpoint: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.DaemonEndpoint'}]}
    io.k8s.api.core.v1.NodeFeatures:
      type: object
      properties:
        supplementalGroupsPolicy: {type: boolean}
    io.k8s.api.core.v1.NodePodPreemptionPolicy:
      type: object
      properties:
        disableResizePreemption: {type: array, items: {type: string}, x-kubernetes-list-type: set}
    io.k8s.api.core.v1.NodeRuntimeHandler:
      type: object
      properties:
        features: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.NodeRuntimeHandlerFeatures'}]}
        name: {type: string, default: ''}
    io.k8s.api.core.v1.NodeRuntimeHandlerFeatures:
      type: object
      properties:
        cgroupNamespaces: {type: boolean}
        recursiveReadOnlyMounts: {type: boolean}
        userNamespaces: {type: boolean}
    io.k8s.api.core.v1.NodeSelector:
      type: object
      required:
        - nodeSelectorTerms
      properties:
        nodeSelectorTerms: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.NodeSelectorTerm'}, x-kubernetes-list-type: atomic}
      x-kubernetes-map-type: atomic
    io.k8s.api.core.v1.NodeSelectorRequirement:
      type: object
      required:
        - key
        - operator
      properties:
        key: {type: string, default: ''}
        operator: {type: string, default: '', enum: [DoesNotExist, Exists, Gt, In, Lt, NotIn]}
        values: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
    io.k8s.api.core.v1.NodeSelectorTerm:
      type: object
      properties:
        matchExpressions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.NodeSelectorRequirement'}, x-kubernetes-list-type: atomic}
        matchFields: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.NodeSelectorRequirement'}, x-kubernetes-list-type: atomic}
      x-kubernetes-map-type: atomic
    io.k8s.api.core.v1.NodeSpec:
      type: object
      properties:
        configSource: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.NodeConfigSource'}]}
        externalID: {type: string}
        podCIDR: {type: string}
        podCIDRs: {type: array, items: {type: string}, x-kubernetes-list-type: set, x-kubernetes-patch-strategy: merge}
        podPreemptionPolicy: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.NodePodPreemptionPolicy'}]}
        providerID: {type: string}
        taints: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.Taint'}, x-kubernetes-list-type: atomic}
        unschedulable: {type: boolean}
    io.k8s.api.core.v1.NodeStatus:
      type: object
      properties:
        addresses: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.NodeAddress'}, x-kubernetes-list-map-keys: [type], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: type, x-kubernetes-patch-strategy: merge}
        allocatable: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
        capacity: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
        conditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.NodeCondition'}, x-kubernetes-list-map-keys: [type], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: type, x-kubernetes-patch-strategy: merge}
        config: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.NodeConfigStatus'}]}
        daemonEndpoints: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.NodeDaemonEndpoints'}]}
        declaredFeatures: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        features: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.NodeFeatures'}]}
        images: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.ContainerImage'}, x-kubernetes-list-type: atomic}
        nodeInfo: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.NodeSystemInfo'}]}
        phase: {type: string, enum: [Pending, Running, Terminated]}
        runtimeHandlers: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.NodeRuntimeHandler'}, x-kubernetes-list-type: atomic}
        volumesAttached: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.AttachedVolume'}, x-kubernetes-list-type: atomic}
        volumesInUse: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
    io.k8s.api.core.v1.NodeSwapStatus:
      type: object
      properties:
        capacity: {type: integer, format: int64}
    io.k8s.api.core.v1.NodeSystemInfo:
      type: object
      required:
        - architecture
        - bootID
        - containerRuntimeVersion
        - kernelVersion
        - kubeProxyVersion
        - kubeletVersion
        - machineID
        - operatingSystem
        - osImage
        - systemUUID
      properties:
        architecture: {type: string, default: ''}
        bootID: {type: string, default: ''}
        containerRuntimeVersion: {type: string, default: ''}
        kernelVersion: {type: string, default: ''}
        kubeProxyVersion: {type: string, default: ''}
        kubeletVersion: {type: string, default: ''}
        machineID: {type: string, default: ''}
        operatingSystem: {type: string, default: ''}
        osImage: {type: string, default: ''}
        runningInUserNamespace: {type: boolean}
        swap: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.NodeSwapStatus'}]}
        systemUUID: {type: string, default: ''}
    io.k8s.api.core.v1.ObjectFieldSelector:
      type: object
      required:
        - fieldPath
      properties:
        apiVersion: {type: string}
        fieldPath: {type: string, default: ''}
      x-kubernetes-map-type: atomic
    io.k8s.api.core.v1.ObjectReference:
      type: object
      properties:
        apiVersion: {type: string}
        fieldPath: {type: string}
        kind: {type: string}
        name: {type: string}
        namespace: {type: string}
        resourceVersion: {type: string}
        uid: {type: string}
      x-kubernetes-map-type: atomic
    io.k8s.api.core.v1.PersistentVolume:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PersistentVolumeSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PersistentVolumeStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: '', kind: PersistentVolume, version: v1}
    io.k8s.api.core.v1.PersistentVolumeClaim:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PersistentVolumeClaimSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PersistentVolumeClaimStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: '', kind: PersistentVolumeClaim, version: v1}
    io.k8s.api.core.v1.PersistentVolumeClaimCondition:
      type: object
      required:
        - status
        - type
      properties:
        lastProbeTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        lastTransitionTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        message: {type: string}
        reason: {type: string}
        status: {type: string, default: ''}
        type: {type: string, default: ''}
    io.k8s.api.core.v1.PersistentVolumeClaimSpec:
      type: object
      properties:
        accessModes: {type: array, items: {type: string, enum: [ReadOnlyMany, ReadWriteMany, ReadWriteOnce, ReadWriteOncePod]}, x-kubernetes-list-type: atomic}
        dataSource: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.TypedLocalObjectReference'}]}
        dataSourceRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.TypedObjectReference'}]}
        resources: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.VolumeResourceRequirements'}]}
        selector: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}]}
        storageClassName: {type: string}
        volumeAttributesClassName: {type: string}
        volumeMode: {type: string, enum: [Block, Filesystem]}
        volumeName: {type: string}
    io.k8s.api.core.v1.PersistentVolumeClaimStatus:
      type: object
      properties:
        accessModes: {type: array, items: {type: string, enum: [ReadOnlyMany, ReadWriteMany, ReadWriteOnce, ReadWriteOncePod]}, x-kubernetes-list-type: atomic}
        allocatedResourceStatuses: {type: object, additionalProperties: {type: string, enum: [ControllerResizeFailed, ControllerResizeInProgress, ControllerResizeInfeasible, NodeResizeFailed, NodeResizeInProgress, NodeResizeInfeasible, NodeResizePending]}, x-kubernetes-map-type: granular}
        allocatedResources: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
        capacity: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
        conditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.PersistentVolumeClaimCondition'}, x-kubernetes-list-map-keys: [type], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: type, x-kubernetes-patch-strategy: merge}
        currentVolumeAttributesClassName: {type: string}
        healthStatus: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.VolumeHealthStatus'}]}
        modifyVolumeStatus: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ModifyVolumeStatus'}]}
        phase: {type: string, enum: [Bound, Lost, Pending]}
    io.k8s.api.core.v1.PersistentVolumeClaimTemplate:
      type: object
      required:
        - spec
      properties:
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PersistentVolumeClaimSpec'}]}
    io.k8s.api.core.v1.PersistentVolumeClaimVolumeSource:
      type: object
      required:
        - claimName
      properties:
        claimName: {type: string, default: ''}
        readOnly: {type: boolean}
    io.k8s.api.core.v1.PersistentVolumeSpec:
      type: object
      properties:
        accessModes: {type: array, items: {type: string, enum: [ReadOnlyMany, ReadWriteMany, ReadWriteOnce, ReadWriteOncePod]}, x-kubernetes-list-type: atomic}
        awsElasticBlockStore: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.AWSElasticBlockStoreVolumeSource'}]}
        azureDisk: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.AzureDiskVolumeSource'}]}
        azureFile: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.AzureFilePersistentVolumeSource'}]}
        capacity: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
        cephfs: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.CephFSPersistentVolumeSource'}]}
        cinder: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.CinderPersistentVolumeSource'}]}
        claimRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ObjectReference'}], x-kubernetes-map-type: granular}
        csi: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.CSIPersistentVolumeSource'}]}
        fc: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.FCVolumeSource'}]}
        flexVolume: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.FlexPersistentVolumeSource'}]}
        flocker: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.FlockerVolumeSource'}]}
        gcePersistentDisk: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.GCEPersistentDiskVolumeSource'}]}
        glusterfs: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.GlusterfsPersistentVolumeSource'}]}
        hostPath: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.HostPathVolumeSource'}]}
        iscsi: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ISCSIPersistentVolumeSource'}]}
        local: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.LocalVolumeSource'}]}
        mountOptions: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        nfs: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.NFSVolumeSource'}]}
        nodeAffinity: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.VolumeNodeAffinity'}]}
        persistentVolumeReclaimPolicy: {type: string, enum: [Delete, Recycle, Retain]}
        photonPersistentDisk: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PhotonPersistentDiskVolumeSource'}]}
        portworxVolume: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PortworxVolumeSource'}]}
        quobyte: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.QuobyteVolumeSource'}]}
        rbd: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.RBDPersistentVolumeSource'}]}
        scaleIO: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ScaleIOPersistentVolumeSource'}]}
        storageClassName: {type: string}
        storageos: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.StorageOSPersistentVolumeSource'}]}
        volumeAttributesClassName: {type: string}
        volumeMode: {type: string, enum: [Block, Filesystem]}
        vsphereVolume: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.VsphereVirtualDiskVolumeSource'}]}
    io.k8s.api.core.v1.PersistentVolumeStatus:
      type: object
      properties:
        lastPhaseTransitionTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        message: {type: string}
        phase: {type: string, enum: [Available, Bound, Failed, Pending, Released]}
        reason: {type: string}
    io.k8s.api.core.v1.PhotonPersistentDiskVolumeSource:
      type: object
      required:
        - pdID
      properties:
        fsType: {type: string}
        pdID: {type: string, default: ''}
    io.k8s.api.core.v1.Pod:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PodSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PodStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: '', kind: Pod, version: v1}
    io.k8s.api.core.v1.PodAffinity:
      type: object
      properties:
        preferredDuringSchedulingIgnoredDuringExecution: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.WeightedPodAffinityTerm'}, x-kubernetes-list-type: atomic}
        requiredDuringSchedulingIgnoredDuringExecution: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.PodAffinityTerm'}, x-kubernetes-list-type: atomic}
    io.k8s.api.core.v1.PodAffinityTerm:
      type: object
      required:
        - topologyKey
      properties:
        labelSelector: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}]}
        matchLabelKeys: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        mismatchLabelKeys: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        namespaceSelector: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}]}
        namespaces: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        topologyKey: {type: string, default: ''}
    io.k8s.api.core.v1.PodAntiAffinity:
      type: object
      properties:
        preferredDuringSchedulingIgnoredDuringExecution: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.WeightedPodAffinityTerm'}, x-kubernetes-list-type: atomic}
        requiredDuringSchedulingIgnoredDuringExecution: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.PodAffinityTerm'}, x-kubernetes-list-type: atomic}
    io.k8s.api.core.v1.PodCertificateProjection:
      type: object
      required:
        - keyType
        - signerName
      properties:
        certificateChainPath: {type: string}
        credentialBundlePath: {type: string}
        keyPath: {type: string}
        keyType: {type: string}
        maxExpirationSeconds: {type: integer, format: int32}
        signerName: {type: string}
        user: {type: integer, format: int64}
        userAnnotations: {type: object, additionalProperties: {type: string}}
    io.k8s.api.core.v1.PodCondition:
      type: object
      required:
        - status
        - type
      properties:
        lastProbeTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        lastTransitionTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        message: {type: string}
        observedGeneration: {type: integer, format: int64}
        reason: {type: string}
        status: {type: string, default: ''}
        type: {type: string, default: ''}
    io.k8s.api.core.v1.PodDNSConfig:
      type: object
      properties:
        nameservers: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        options: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.PodDNSConfigOption'}, x-kubernetes-list-type: atomic}
        searches: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
    io.k8s.api.core.v1.PodDNSConfigOption:
      type: object
      properties:
        name: {type: string}
        value: {type: string}
    io.k8s.api.core.v1.PodExtendedResourceClaimStatus:
      type: object
      required:
        - requestMappings
        - resourceClaimName
      properties:
        requestMappings: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.ContainerExtendedResourceRequest'}, x-kubernetes-list-type: atomic}
        resourceClaimName: {type: string, default: ''}
    io.k8s.api.core.v1.PodIP:
      type: object
      required:
        - ip
      properties:
        ip: {type: string, default: ''}
    io.k8s.api.core.v1.PodOS:
      type: object
      required:
        - name
      properties:
        name: {type: string, default: ''}
    io.k8s.api.core.v1.PodReadinessGate:
      type: object
      required:
        - conditionType
      properties:
        conditionType: {type: string, default: ''}
    io.k8s.api.core.v1.PodResourceClaim:
      type: object
      required:
        - name
      properties:
        name: {type: string, default: ''}
        resourceClaimName: {type: string}
        resourceClaimTemplateName: {type: string}
        source: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ClaimSource'}]}
    io.k8s.api.core.v1.PodResourceClaimStatus:
      type: object
      required:
        - name
      properties:
        name: {type: string, default: ''}
        resourceClaimName: {type: string}
    io.k8s.api.core.v1.PodSchedulingGate:
      type: object
      required:
        - name
      properties:
        name: {type: string, default: ''}
    io.k8s.api.core.v1.PodSchedulingGroup:
      type: object
      properties:
        podGroupName: {type: string}
      x-kubernetes-unions:
        - {fields-to-discriminateBy: {podGroupName: PodGroupName}}
    io.k8s.api.core.v1.PodSecurityContext:
      type: object
      properties:
        appArmorProfile: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.AppArmorProfile'}]}
        fsGroup: {type: integer, format: int64}
        fsGroupChangePolicy: {type: string, enum: [Always, OnRootMismatch]}
        runAsGroup: {type: integer, format: int64}
        runAsNonRoot: {type: boolean}
        runAsUser: {type: integer, format: int64}
        seLinuxChangePolicy: {type: string}
        seLinuxOptions: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.SELinuxOptions'}]}
        seccompProfile: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.SeccompProfile'}]}
        supplementalGroups: {type: array, items: {type: integer, format: int64}, x-kubernetes-list-type: atomic}
        supplementalGroupsPolicy: {type: string, enum: [Merge, Strict]}
        sysctls: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.Sysctl'}, x-kubernetes-list-type: atomic}
        windowsOptions: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.WindowsSecurityContextOptions'}]}
    io.k8s.api.core.v1.PodSpec:
      type: object
      required:
        - containers
      properties:
        activeDeadlineSeconds: {type: integer, format: int64}
        affinity: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.Affinity'}]}
        automountServiceAccountToken: {type: boolean}
        containers: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.Container'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
        dnsConfig: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PodDNSConfig'}]}
        dnsPolicy: {type: string, enum: [ClusterFirst, ClusterFirstWithHostNet, Default, None]}
        enableServiceLinks: {type: boolean}
        ephemeralContainers: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.EphemeralContainer'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
        evictionResponders: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.EvictionResponder'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
        hostAliases: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.HostAlias'}, x-kubernetes-list-map-keys: [ip], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: ip, x-kubernetes-patch-strategy: merge}
        hostIPC: {type: boolean}
        hostNetwork: {type: boolean}
        hostPID: {type: boolean}
        hostUsers: {type: boolean}
        hostname: {type: string}
        hostnameOverride: {type: string}
        imagePullSecrets: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.LocalObjectReference'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
        initContainers: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.Container'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
        nodeName: {type: string}
        nodeSelector: {type: object, additionalProperties: {type: string}, x-kubernetes-map-type: atomic}
        os: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PodOS'}]}
        overhead: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
        podNetwork: {type: string, enum: [Default, Isolated]}
        preemptionPolicy: {type: string, enum: [Never, PreemptLowerPriority]}
        priority: {type: integer, format: int32}
        priorityClassName: {type: string}
        readinessGates: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.PodReadinessGate'}, x-kubernetes-list-type: atomic}
        resourceClaims: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.PodResourceClaim'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: 'merge,retainKeys'}
        resources: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ResourceRequirements'}]}
        restartPolicy: {type: string, enum: [Always, Never, OnFailure]}
        runtimeClassName: {type: string}
        schedulerName: {type: string}
        schedulingGates: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.PodSchedulingGate'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
        schedulingGroup: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PodSchedulingGroup'}]}
        securityContext: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PodSecurityContext'}]}
        serviceAccount: {type: string}
        serviceAccountName: {type: string}
        setHostnameAsFQDN: {type: boolean}
        shareProcessNamespace: {type: boolean}
        subdomain: {type: string}
        terminationGracePeriodSeconds: {type: integer, format: int64}
        tolerations: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.Toleration'}, x-kubernetes-list-type: atomic}
        topologySpreadConstraints: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.TopologySpreadConstraint'}, x-kubernetes-list-map-keys: [topologyKey, whenUnsatisfiable], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: topologyKey, x-kubernetes-patch-strategy: merge}
        volumes: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.Volume'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: 'merge,retainKeys'}
        workloadRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.WorkloadReference'}]}
    io.k8s.api.core.v1.PodStatus:
      type: object
      properties:
        allocatedResources: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
        conditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.PodCondition'}, x-kubernetes-list-map-keys: [type], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: type, x-kubernetes-patch-strategy: merge}
        containerStatuses: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.ContainerStatus'}, x-kubernetes-list-type: atomic}
        ephemeralContainerStatuses: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.ContainerStatus'}, x-kubernetes-list-type: atomic}
        extendedResourceClaimStatus: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PodExtendedResourceClaimStatus'}]}
        extraNodeAllocatableResources: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.ExtraNodeAllocatableResource'}, x-kubernetes-list-map-keys: [containerName], x-kubernetes-list-type: map}
        hostIP: {type: string}
        hostIPs: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.HostIP'}, x-kubernetes-list-type: atomic, x-kubernetes-patch-merge-key: ip, x-kubernetes-patch-strategy: merge}
        initContainerStatuses: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.ContainerStatus'}, x-kubernetes-list-type: atomic}
        message: {type: string}
        nodeAllocatableResourceClaimStatuses: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.NodeAllocatableResourceClaimStatus'}, x-kubernetes-list-map-keys: [resourceClaimName], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: resourceClaimName, x-kubernetes-patch-strategy: merge}
        nominatedNodeName: {type: string}
        observedGeneration: {type: integer, format: int64}
        phase: {type: string, enum: [Failed, Pending, Running, Succeeded, Unknown]}
        podIP: {type: string}
        podIPs: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.PodIP'}, x-kubernetes-list-map-keys: [ip], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: ip, x-kubernetes-patch-strategy: merge}
        qosClass: {type: string, enum: [BestEffort, Burstable, Guaranteed]}
        reason: {type: string}
        resize: {type: string}
        resourceClaimStatuses: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.PodResourceClaimStatus'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: 'merge,retainKeys'}
        resources: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ResourceRequirements'}]}
        startTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        volumeHealth: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.PodVolumeHealth'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map}
        volumeStatuses: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.PodVolumeStatus'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
    io.k8s.api.core.v1.PodTemplate:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        template: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PodTemplateSpec'}]}
      x-kubernetes-group-version-kind:
        - {group: '', kind: PodTemplate, version: v1}
    io.k8s.api.core.v1.PodTemplateSpec:
      type: object
      properties:
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PodSpec'}]}
    io.k8s.api.core.v1.PodVolumeHealth:
      type: object
      required:
        - name
      properties:
        healthConditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.VolumeHealthCondition'}, x-kubernetes-list-map-keys: [status, reason], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: status, x-kubernetes-patch-strategy: merge}
        lastTransitionTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        name: {type: string, default: ''}
    io.k8s.api.core.v1.PodVolumeStatus:
      type: object
      required:
        - name
      properties:
        healthStatus: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.VolumeHealthStatus'}]}
        hostPhase: {type: string, enum: [HostMounted, Pending, Unmounting]}
        name: {type: string}
    io.k8s.api.core.v1.PortStatus:
      type: object
      required:
        - port
        - protocol
      properties:
        error: {type: string}
        port: {type: integer, format: int32, default: 0}
        protocol: {type: string, default: '', enum: [SCTP, TCP, UDP]}
    io.k8s.api.core.v1.PortworxVolumeSource:
      type: object
      required:
        - volumeID
      properties:
        fsType: {type: string}
        readOnly: {type: boolean}
        volumeID: {type: string, default: ''}
    io.k8s.api.core.v1.PreferredSchedulingTerm:
      type: object
      required:
        - preference
        - weight
      properties:
        preference: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.NodeSelectorTerm'}]}
        weight: {type: integer, format: int32, default: 0}
    io.k8s.api.core.v1.Probe:
      type: object
      properties:
        exec: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ExecAction'}]}
        failureThreshold: {type: integer, format: int32}
        grpc: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.GRPCAction'}]}
        httpGet: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.HTTPGetAction'}]}
        initialDelaySeconds: {type: integer, format: int32}
        periodSeconds: {type: integer, format: int32}
        successThreshold: {type: integer, format: int32}
        tcpSocket: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.TCPSocketAction'}]}
        terminationGracePeriodSeconds: {type: integer, format: int64}
        timeoutSeconds: {type: integer, format: int32}
    io.k8s.api.core.v1.ProjectedVolumeSource:
      type: object
      properties:
        defaultMode: {type: integer, format: int32}
        defaultUser: {type: integer, format: int64}
        sources: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.VolumeProjection'}, x-kubernetes-list-type: atomic}
    io.k8s.api.core.v1.QuobyteVolumeSource:
      type: object
      required:
        - registry
        - volume
      properties:
        group: {type: string}
        readOnly: {type: boolean}
        registry: {type: string, default: ''}
        tenant: {type: string}
        user: {type: string}
        volume: {type: string, default: ''}
    io.k8s.api.core.v1.RBDPersistentVolumeSource:
      type: object
      required:
        - image
        - monitors
      properties:
        fsType: {type: string}
        image: {type: string, default: ''}
        keyring: {type: string, default: /etc/ceph/keyring}
        monitors: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        pool: {type: string, default: rbd}
        readOnly: {type: boolean}
        secretRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.SecretReference'}]}
        user: {type: string, default: admin}
    io.k8s.api.core.v1.RBDVolumeSource:
      type: object
      required:
        - image
        - monitors
      properties:
        fsType: {type: string}
        image: {type: string, default: ''}
        keyring: {type: string, default: /etc/ceph/keyring}
        monitors: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        pool: {type: string, default: rbd}
        readOnly: {type: boolean}
        secretRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.LocalObjectReference'}]}
        user: {type: string, default: admin}
    io.k8s.api.core.v1.ReplicationController:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ReplicationControllerSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ReplicationControllerStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: '', kind: ReplicationController, version: v1}
    io.k8s.api.core.v1.ReplicationControllerCondition:
      type: object
      required:
        - status
        - type
      properties:
        lastTransitionTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        message: {type: string}
        reason: {type: string}
        status: {type: string, default: ''}
        type: {type: string, default: ''}
    io.k8s.api.core.v1.ReplicationControllerSpec:
      type: object
      properties:
        minReadySeconds: {type: integer, format: int32, default: 0}
        replicas: {type: integer, format: int32, default: 1}
        selector: {type: object, additionalProperties: {type: string}, x-kubernetes-map-type: atomic}
        template: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PodTemplateSpec'}]}
    io.k8s.api.core.v1.ReplicationControllerStatus:
      type: object
      required:
        - replicas
      properties:
        availableReplicas: {type: integer, format: int32}
        conditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.ReplicationControllerCondition'}, x-kubernetes-list-map-keys: [type], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: type, x-kubernetes-patch-strategy: merge}
        fullyLabeledReplicas: {type: integer, format: int32}
        observedGeneration: {type: integer, format: int64}
        readyReplicas: {type: integer, format: int32}
        replicas: {type: integer, format: int32, default: 0}
    io.k8s.api.core.v1.ResourceClaim:
      type: object
      required:
        - name
      properties:
        name: {type: string, default: ''}
        request: {type: string}
    io.k8s.api.core.v1.ResourceFieldSelector:
      type: object
      required:
        - resource
      properties:
        containerName: {type: string}
        divisor: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}]}
        resource: {type: string, default: ''}
      x-kubernetes-map-type: atomic
    io.k8s.api.core.v1.ResourceHealth:
      type: object
      required:
        - resourceID
      properties:
        health: {type: string}
        message: {type: string}
        resourceID: {type: string, default: ''}
    io.k8s.api.core.v1.ResourceQuota:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ResourceQuotaSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ResourceQuotaStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: '', kind: ResourceQuota, version: v1}
    io.k8s.api.core.v1.ResourceQuotaSpec:
      type: object
      properties:
        hard: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
        scopeSelector: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ScopeSelector'}]}
        scopes: {type: array, items: {type: string, enum: [BestEffort, CrossNamespacePodAffinity, NotBestEffort, NotTerminating, PriorityClass, Terminating, VolumeAttributesClass]}, x-kubernetes-list-type: atomic}
    io.k8s.api.core.v1.ResourceQuotaStatus:
      type: object
      properties:
        hard: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
        used: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
    io.k8s.api.core.v1.ResourceRequirements:
      type: object
      properties:
        claims: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.ResourceClaim'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map}
        limits: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
        requests: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
    io.k8s.api.core.v1.ResourceStatus:
      type: object
      required:
        - name
      properties:
        name: {type: string, default: ''}
        resources: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.ResourceHealth'}, x-kubernetes-list-map-keys: [resourceID], x-kubernetes-list-type: map}
    io.k8s.api.core.v1.SELinuxOptions:
      type: object
      properties:
        level: {type: string}
        role: {type: string}
        type: {type: string}
        user: {type: string}
    io.k8s.api.core.v1.ScaleIOPersistentVolumeSource:
      type: object
      required:
        - gateway
        - secretRef
        - system
      properties:
        fsType: {type: string, default: xfs}
        gateway: {type: string, default: ''}
        protectionDomain: {type: string}
        readOnly: {type: boolean}
        secretRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.SecretReference'}]}
        sslEnabled: {type: boolean}
        storageMode: {type: string, default: ThinProvisioned}
        storagePool: {type: string}
        system: {type: string, default: ''}
        volumeName: {type: string}
    io.k8s.api.core.v1.ScaleIOVolumeSource:
      type: object
      required:
        - gateway
        - secretRef
        - system
      properties:
        fsType: {type: string, default: xfs}
        gateway: {type: string, default: ''}
        protectionDomain: {type: string}
        readOnly: {type: boolean}
        secretRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.LocalObjectReference'}]}
        sslEnabled: {type: boolean}
        storageMode: {type: string, default: ThinProvisioned}
        storagePool: {type: string}
        system: {type: string, default: ''}
        volumeName: {type: string}
    io.k8s.api.core.v1.ScopeSelector:
      type: object
      properties:
        matchExpressions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.ScopedResourceSelectorRequirement'}, x-kubernetes-list-type: atomic}
      x-kubernetes-map-type: atomic
    io.k8s.api.core.v1.ScopedResourceSelectorRequirement:
      type: object
      required:
        - operator
        - scopeName
      properties:
        operator: {type: string, default: '', enum: [DoesNotExist, Exists, In, NotIn]}
        scopeName: {type: string, default: '', enum: [BestEffort, CrossNamespacePodAffinity, NotBestEffort, NotTerminating, PriorityClass, Terminating, VolumeAttributesClass]}
        values: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
    io.k8s.api.core.v1.SeccompProfile:
      type: object
      required:
        - type
      properties:
        localhostProfile: {type: string}
        oci: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.SecurityProfileOCI'}]}
        type: {type: string, default: '', enum: [Localhost, OCI, RuntimeDefault, Unconfined]}
      x-kubernetes-unions:
        - {discriminator: type, fields-to-discriminateBy: {localhostProfile: LocalhostProfile}}
    io.k8s.api.core.v1.Secret:
      type: object
      properties:
        apiVersion: {type: string}
        data: {type: object, additionalProperties: {type: string, format: byte}}
        immutable: {type: boolean}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        stringData: {type: object, additionalProperties: {type: string}}
        type: {type: string}
      x-kubernetes-group-version-kind:
        - {group: '', kind: Secret, version: v1}
    io.k8s.api.core.v1.SecretEnvSource:
      type: object
      properties:
        name: {type: string, default: ''}
        optional: {type: boolean}
    io.k8s.api.core.v1.SecretKeySelector:
      type: object
      required:
        - key
      properties:
        key: {type: string, default: ''}
        name: {type: string, default: ''}
        optional: {type: boolean}
      x-kubernetes-map-type: atomic
    io.k8s.api.core.v1.SecretProjection:
      type: object
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.KeyToPath'}, x-kubernetes-list-type: atomic}
        name: {type: string, default: ''}
        optional: {type: boolean}
    io.k8s.api.core.v1.SecretReference:
      type: object
      properties:
        name: {type: string}
        namespace: {type: string}
      x-kubernetes-map-type: atomic
    io.k8s.api.core.v1.SecretVolumeSource:
      type: object
      properties:
        defaultMode: {type: integer, format: int32}
        defaultUser: {type: integer, format: int64}
        items: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.KeyToPath'}, x-kubernetes-list-type: atomic}
        optional: {type: boolean}
        secretName: {type: string}
    io.k8s.api.core.v1.SecurityContext:
      type: object
      properties:
        allowPrivilegeEscalation: {type: boolean}
        appArmorProfile: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.AppArmorProfile'}]}
        capabilities: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.Capabilities'}]}
        cgroupOptions: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.CgroupOptions'}]}
        privileged: {type: boolean}
        procMount: {type: string, enum: [Default, Unmasked]}
        readOnlyRootFilesystem: {type: boolean}
        runAsGroup: {type: integer, format: int64}
        runAsNonRoot: {type: boolean}
        runAsUser: {type: integer, format: int64}
        seLinuxOptions: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.SELinuxOptions'}]}
        seccompProfile: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.SeccompProfile'}]}
        windowsOptions: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.WindowsSecurityContextOptions'}]}
    io.k8s.api.core.v1.SecurityProfileOCI:
      type: object
      required:
        - ref
      properties:
        baseProfile: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.SecurityProfileOCIBase'}]}
        ref: {type: string}
    io.k8s.api.core.v1.SecurityProfileOCIBase:
      type: object
      required:
        - type
      properties:
        localhostProfile: {type: string}
        type: {type: string, enum: [Localhost, RuntimeDefault]}
    io.k8s.api.core.v1.Service:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ServiceSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ServiceStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: '', kind: Service, version: v1}
    io.k8s.api.core.v1.ServiceAccount:
      type: object
      properties:
        apiVersion: {type: string}
        automountServiceAccountToken: {type: boolean}
        imagePullSecrets: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.LocalObjectReference'}, x-kubernetes-list-type: atomic}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        secrets: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.ObjectReference'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
      x-kubernetes-group-version-kind:
        - {group: '', kind: ServiceAccount, version: v1}
    io.k8s.api.core.v1.ServiceAccountTokenProjection:
      type: object
      required:
        - path
      properties:
        audience: {type: string}
        expirationSeconds: {type: integer, format: int64}
        path: {type: string, default: ''}
        user: {type: integer, format: int64}
    io.k8s.api.core.v1.ServicePort:
      type: object
      required:
        - port
      properties:
        appProtocol: {type: string}
        name: {type: string}
        nodePort: {type: integer, format: int32}
        port: {type: integer, format: int32, default: 0}
        protocol: {type: string, default: TCP, enum: [SCTP, TCP, UDP]}
        targetPort: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.util.intstr.IntOrString'}]}
    io.k8s.api.core.v1.ServiceSpec:
      type: object
      properties:
        allocateLoadBalancerNodePorts: {type: boolean}
        clusterIP: {type: string}
        clusterIPs: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        externalIPs: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        externalName: {type: string}
        externalTrafficPolicy: {type: string, enum: [Cluster, Local]}
        healthCheckNodePort: {type: integer, format: int32}
        internalTrafficPolicy: {type: string, enum: [Cluster, Local]}
        ipFamilies: {type: array, items: {type: string, enum: ['', IPv4, IPv6]}, x-kubernetes-list-type: atomic}
        ipFamilyPolicy: {type: string, enum: [PreferDualStack, RequireDualStack, SingleStack]}
        loadBalancerClass: {type: string}
        loadBalancerIP: {type: string}
        loadBalancerSourceRanges: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        ports: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.ServicePort'}, x-kubernetes-list-map-keys: [port, protocol], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: port, x-kubernetes-patch-strategy: merge}
        publishNotReadyAddresses: {type: boolean}
        selector: {type: object, additionalProperties: {type: string}, x-kubernetes-map-type: atomic}
        sessionAffinity: {type: string, enum: [ClientIP, None]}
        sessionAffinityConfig: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.SessionAffinityConfig'}]}
        trafficDistribution: {type: string}
        type: {type: string, enum: [ClusterIP, ExternalName, LoadBalancer, NodePort]}
    io.k8s.api.core.v1.ServiceStatus:
      type: object
      properties:
        conditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Condition'}, x-kubernetes-list-map-keys: [type], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: type, x-kubernetes-patch-strategy: merge}
        loadBalancer: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.LoadBalancerStatus'}]}
    io.k8s.api.core.v1.SessionAffinityConfig:
      type: object
      properties:
        clientIP: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ClientIPConfig'}]}
    io.k8s.api.core.v1.SleepAction:
      type: object
      required:
        - seconds
      properties:
        seconds: {type: integer, format: int64, default: 0}
    io.k8s.api.core.v1.StorageOSPersistentVolumeSource:
      type: object
      properties:
        fsType: {type: string}
        readOnly: {type: boolean}
        secretRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ObjectReference'}]}
        volumeName: {type: string}
        volumeNamespace: {type: string}
    io.k8s.api.core.v1.StorageOSVolumeSource:
      type: object
      properties:
        fsType: {type: string}
        readOnly: {type: boolean}
        secretRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.LocalObjectReference'}]}
        volumeName: {type: string}
        volumeNamespace: {type: string}
    io.k8s.api.core.v1.Sysctl:
      type: object
      required:
        - name
        - value
      properties:
        name: {type: string, default: ''}
        value: {type: string, default: ''}
    io.k8s.api.core.v1.TCPSocketAction:
      type: object
      required:
        - port
      properties:
        host: {type: string}
        port: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.util.intstr.IntOrString'}]}
    io.k8s.api.core.v1.Taint:
      type: object
      required:
        - effect
        - key
      properties:
        effect: {type: string, default: '', enum: [NoExecute, NoSchedule, PreferNoSchedule]}
        key: {type: string, default: ''}
        timeAdded: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        value: {type: string}
    io.k8s.api.core.v1.Toleration:
      type: object
      properties:
        effect: {type: string, enum: [NoExecute, NoSchedule, PreferNoSchedule]}
        key: {type: string}
        operator: {type: string, enum: [Equal, Exists, Gt, Lt]}
        tolerationSeconds: {type: integer, format: int64}
        value: {type: string}
    io.k8s.api.core.v1.TopologySelectorLabelRequirement:
      type: object
      required:
        - key
        - values
      properties:
        key: {type: string, default: ''}
        values: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
    io.k8s.api.core.v1.TopologySelectorTerm:
      type: object
      properties:
        matchLabelExpressions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.TopologySelectorLabelRequirement'}, x-kubernetes-list-type: atomic}
      x-kubernetes-map-type: atomic
    io.k8s.api.core.v1.TopologySpreadConstraint:
      type: object
      required:
        - maxSkew
        - topologyKey
        - whenUnsatisfiable
      properties:
        labelSelector: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}]}
        matchLabelKeys: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        maxSkew: {type: integer, format: int32, default: 0}
        minDomains: {type: integer, format: int32}
        nodeAffinityPolicy: {type: string, enum: [Honor, Ignore]}
        nodeTaintsPolicy: {type: string, enum: [Honor, Ignore]}
        topologyKey: {type: string, default: ''}
        whenUnsatisfiable: {type: string, default: '', enum: [DoNotSchedule, ScheduleAnyway]}
    io.k8s.api.core.v1.TypedLocalObjectReference:
      type: object
      required:
        - kind
        - name
      properties:
        apiGroup: {type: string}
        kind: {type: string, default: ''}
        name: {type: string, default: ''}
      x-kubernetes-map-type: atomic
    io.k8s.api.core.v1.TypedObjectReference:
      type: object
      required:
        - kind
        - name
      properties:
        apiGroup: {type: string}
        kind: {type: string, default: ''}
        name: {type: string, default: ''}
        namespace: {type: string}
    io.k8s.api.core.v1.Volume:
      type: object
      required:
        - name
      properties:
        awsElasticBlockStore: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.AWSElasticBlockStoreVolumeSource'}]}
        azureDisk: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.AzureDiskVolumeSource'}]}
        azureFile: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.AzureFileVolumeSource'}]}
        cephfs: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.CephFSVolumeSource'}]}
        cinder: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.CinderVolumeSource'}]}
        configMap: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ConfigMapVolumeSource'}]}
        csi: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.CSIVolumeSource'}]}
        downwardAPI: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.DownwardAPIVolumeSource'}]}
        emptyDir: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.EmptyDirVolumeSource'}]}
        ephemeral: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.EphemeralVolumeSource'}]}
        fc: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.FCVolumeSource'}]}
        flexVolume: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.FlexVolumeSource'}]}
        flocker: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.FlockerVolumeSource'}]}
        gcePersistentDisk: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.GCEPersistentDiskVolumeSource'}]}
        gitRepo: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.GitRepoVolumeSource'}]}
        glusterfs: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.GlusterfsVolumeSource'}]}
        hostPath: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.HostPathVolumeSource'}]}
        image: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ImageVolumeSource'}]}
        iscsi: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ISCSIVolumeSource'}]}
        name: {type: string, default: ''}
        nfs: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.NFSVolumeSource'}]}
        persistentVolumeClaim: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PersistentVolumeClaimVolumeSource'}]}
        photonPersistentDisk: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PhotonPersistentDiskVolumeSource'}]}
        portworxVolume: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PortworxVolumeSource'}]}
        projected: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ProjectedVolumeSource'}]}
        quobyte: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.QuobyteVolumeSource'}]}
        rbd: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.RBDVolumeSource'}]}
        scaleIO: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ScaleIOVolumeSource'}]}
        secret: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.SecretVolumeSource'}]}
        storageos: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.StorageOSVolumeSource'}]}
        vsphereVolume: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.VsphereVirtualDiskVolumeSource'}]}
    io.k8s.api.core.v1.VolumeDevice:
      type: object
      required:
        - devicePath
        - name
      properties:
        devicePath: {type: string, default: ''}
        name: {type: string, default: ''}
    io.k8s.api.core.v1.VolumeHealthCondition:
      type: object
      required:
        - reason
        - status
      properties:
        message: {type: string}
        reason: {type: string, default: ''}
        status: {type: string, default: '', enum: [DataLoss, Degraded, Healthy, Inaccessible, Unknown]}
    io.k8s.api.core.v1.VolumeHealthStatus:
      type: object
      properties:
        healthConditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.VolumeHealthCondition'}, x-kubernetes-list-map-keys: [status, reason], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: status, x-kubernetes-patch-strategy: merge}
        lastTransitionTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
    io.k8s.api.core.v1.VolumeMount:
      type: object
      required:
        - mountPath
        - name
      properties:
        bindMountOptions: {type: array, items: {type: string}, x-kubernetes-list-type: set}
        mountPath: {type: string, default: ''}
        mountPropagation: {type: string, enum: [Bidirectional, HostToContainer, None]}
        name: {type: string, default: ''}
        readOnly: {type: boolean}
        recursiveReadOnly: {type: string}
        subPath: {type: string}
        subPathExpr: {type: string}
    io.k8s.api.core.v1.VolumeMountStatus:
      type: object
      required:
        - mountPath
        - name
      properties:
        mountPath: {type: string, default: ''}
        name: {type: string, default: ''}
        readOnly: {type: boolean}
        recursiveReadOnly: {type: string}
        volumeStatus: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.VolumeStatus'}]}
    io.k8s.api.core.v1.VolumeNodeAffinity:
      type: object
      properties:
        required: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.NodeSelector'}]}
    io.k8s.api.core.v1.VolumeProjection:
      type: object
      properties:
        clusterTrustBundle: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ClusterTrustBundleProjection'}]}
        configMap: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ConfigMapProjection'}]}
        downwardAPI: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.DownwardAPIProjection'}]}
        podCertificate: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PodCertificateProjection'}]}
        secret: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.SecretProjection'}]}
        serviceAccountToken: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ServiceAccountTokenProjection'}]}
    io.k8s.api.core.v1.VolumeResourceRequirements:
      type: object
      properties:
        limits: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
        requests: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
    io.k8s.api.core.v1.VolumeStatus:
      type: object
      properties:
        image: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ImageVolumeStatus'}]}
    io.k8s.api.core.v1.VsphereVirtualDiskVolumeSource:
      type: object
      required:
        - volumePath
      properties:
        fsType: {type: string}
        storagePolicyID: {type: string}
        storagePolicyName: {type: string}
        volumePath: {type: string, default: ''}
    io.k8s.api.core.v1.WeightedPodAffinityTerm:
      type: object
      required:
        - podAffinityTerm
        - weight
      properties:
        podAffinityTerm: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PodAffinityTerm'}]}
        weight: {type: integer, format: int32, default: 0}
    io.k8s.api.core.v1.WindowsSecurityContextOptions:
      type: object
      properties:
        gmsaCredentialSpec: {type: string}
        gmsaCredentialSpecName: {type: string}
        hostProcess: {type: boolean}
        runAsUserName: {type: string}
    io.k8s.api.core.v1.WorkloadReference:
      type: object
      required:
        - name
        - podGroup
      properties:
        name: {type: string}
        podGroup: {type: string}
        podGroupReplicaKey: {type: string}
