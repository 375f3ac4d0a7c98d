# ClusterVersion, as defined by github.com/1aal/kubeblocks
# at revision e1c03e598921cb3ea187bcb2f860eac1fa54144f.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: clusterversions.apps.kubeblocks.io
spec:
  group: apps.kubeblocks.io
  names:
    categories: [kubeblocks]
    kind: ClusterVersion
    listKind: ClusterVersionList
    plural: clusterversions
    shortNames: [cv]
    singular: clusterversion
  scope: Cluster
  versions:
    - name: v1alpha1
      served: true
      storage: true
      additionalPrinterColumns:
        - name: CLUSTER-DEFINITION
          type: string
          jsonPath: .spec.clusterDefinitionRef
          description: The ClusterDefinition that this version completes.
        - {name: STATUS, type: string, jsonPath: .status.phase, description: Whether clusters can use the version.}
        - {name: AGE, type: date, jsonPath: .metadata.creationTimestamp}
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: 'One release of a database engine: the images and settings that complete a ClusterDefinition.'
          type: object
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            spec:
              description: What this release changes in each component of the definition.
              type: object
              required: [clusterDefinitionRef, componentVersions]
              properties:
                clusterDefinitionRef:
                  description: The ClusterDefinition that this version completes.
                  type: string
                  pattern: ^[a-z0-9]([a-z0-9\.\-]*[a-z0-9])?$
                componentVersions:
                  description: One entry for each component definition that needs images or other overrides.
                  type: array
                  minItems: 1
                  x-kubernetes-list-map-keys: [componentDefRef]
                  x-kubernetes-list-type: map
                  items:
                    title: ClusterComponentVersion
                    description: What one release changes in one component definition.
                    type: object
                    required: [componentDefRef, versionsContext]
                    properties:
                      componentDefRef:
                        description: The entry of the ClusterDefinition's `componentDefs` that is overridden.
                        type: string
                        pattern: ^[a-z0-9]([a-z0-9\.\-]*[a-z0-9])?$
                        maxLength: 63
                      configSpecs:
                        description: >-
                          Configuration templates particular to this release, merged with those of the definition.
                        type: array
                        x-kubernetes-list-map-keys: [name]
                        x-kubernetes-list-type: map
                        items:
                          title: ComponentConfigSpec
                          description: A configuration template, where its output is mounted and what checks it.
                          type: object
                          required: [name, templateRef, volumeName]
                          properties:
                            asEnvFrom:
                              description: Containers that also receive the rendered settings as environment variables.
                              type: array
                              x-kubernetes-list-type: set
                              items: {type: string}
                            constraintRef:
                              description: The ConfigConstraint that validates these files and says how to reload them.
                              type: string
                              pattern: ^[a-z0-9]([a-z0-9\.\-]*[a-z0-9])?$
                              maxLength: 63
                            defaultMode:
                              description: Permission bits of the mounted files, as a number (420 is `rw-r--r--`).
                              type: integer
                              format: int32
                            keys:
                              description: Narrows `constraintRef` to these files; without it every file is covered.
                              type: array
                              x-kubernetes-list-type: set
                              items: {type: string}
                            legacyRenderedConfigSpec:
                              title: LazyRenderedTemplateSpec
                              description: A second template, rendered afterwards and combined with the first.
                              type: object
                              required: [templateRef]
                              properties:
                                namespace:
                                  description: Where the second template's ConfigMap lives.
                                  type: string
                                  default: default
                                  pattern: ^[a-z0-9]([a-z0-9\-]*[a-z0-9])?$
                                  maxLength: 63
                                policy:
                                  title: MergedPolicy
                                  description: >-
                                    Whether its output amends (`patch`), supplants (`replace`) or leaves alone (`none`)
                                    the first one's.
                                  type: string
                                  enum: [patch, replace, none]
                                  default: none
                                templateRef:
                                  description: The ConfigMap that holds the second template.
                                  type: string
                                  pattern: ^[a-z0-9]([a-z0-9\.\-]*[a-z0-9])?$
                                  maxLength: 63
                            name:
                              description: >-
                                Identifies the template within the component, for instance in a reconfigure request.
                              type: string
                              pattern: ^[a-z0-9]([a-z0-9\.\-]*[a-z0-9])?$
                              maxLength: 63
                            namespace:
                              description: Where the template's ConfigMap lives.
                              type: string
                              default: default
                              pattern: ^[a-z0-9]([a-z0-9\-]*[a-z0-9])?$
                              maxLength: 63
                            templateRef:
                              description: The ConfigMap that holds the template, one entry for each file.
                              type: string
                              pattern: ^[a-z0-9]([a-z0-9\.\-]*[a-z0-9])?$
                              maxLength: 63
                            volumeName:
                              description: >-
                                The pod volume that receives the rendered files; a container in `podSpec` has to mount
                                it.
                              type: string
                              pattern: ^[a-z]([a-z0-9\-]*[a-z0-9])?$
                              maxLength: 63
                      switchoverSpec:
                        title: SwitchoverShortSpec
                        description: Gives the definition's switchover commands another image and environment.
                        type: object
                        required: [cmdExecutorConfig]
                        properties:
                          cmdExecutorConfig: &commandExecutorEnvItem
                            title: CommandExecutorEnvItem
                            description: The image and variables in which a switchover runs.
                            type: object
                            required: [image]
                            properties:
                              env:
                                description: Variables for the container, in place of the definition's.
                                type: array
                                x-kubernetes-preserve-unknown-fields: true
                                items: &envVar
                                  description: An environment variable, given literally or read from another source.
                                  type: object
                                  required: [name]
                                  properties:
                                    name: {type: string}
                                    value: {type: string}
                                    valueFrom:
                                      description: >-
                                        Where an environment variable gets its value when the container starts.
                                      type: object
                                      properties:
                                        configMapKeyRef: &keySelector
                                          description: Points at one entry of a ConfigMap or Secret.
                                          type: object
                                          x-kubernetes-map-type: atomic
                                          required: [key]
                                          properties:
                                            key: {type: string}
                                            name: {type: string}
                                            optional: {type: boolean}
                                        fieldRef:
                                          description: Reads the pod's own name, labels or the like.
                                          type: object
                                          x-kubernetes-map-type: atomic
                                          required: [fieldPath]
                                          properties:
                                            apiVersion: {type: string}
                                            fieldPath: {type: string}
                                        resourceFieldRef:
                                          description: Points at a resource request or limit of a container.
                                          type: object
                                          x-kubernetes-map-type: atomic
                                          required: [resource]
                                          properties:
                                            containerName: {type: string}
                                            divisor: &quantity
                                              pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                              anyOf: [{type: integer}, {type: string}]
                                              x-kubernetes-int-or-string: true
                                            resource: {type: string}
                                        secretKeyRef: *keySelector
                              image:
                                description: A container image with a client for this release of the database.
                                type: string
                      systemAccountSpec:
                        title: SystemAccountShortSpec
                        description: Gives the definition's account statements another image and environment.
                        type: object
                        required: [cmdExecutorConfig]
                        properties:
                          cmdExecutorConfig:
                            <<: *commandExecutorEnvItem
                            description: >-
                              The image and variables in which the statements run. An empty `env` clears the
                              definition's.
                      versionsContext:
                        title: VersionsContext
                        description: >-
                          Changes to the containers in the definition's `podSpec`, most often just their images.
                        type: object
                        properties:
                          containers:
                            description: Laid over the definition's containers of the same name.
                            type: array
                            x-kubernetes-list-map-keys: [name]
                            x-kubernetes-list-type: map
                            x-kubernetes-preserve-unknown-fields: true
                            items: &container
                              description: 'One container of a pod: its image, command, environment and mounts.'
                              type: object
                              required: [name]
                              properties:
                                args: {type: array, items: {type: string}}
                                command: {type: array, items: {type: string}}
                                env:
                                  type: array
                                  items: *envVar
                                envFrom:
                                  type: array
                                  items:
                                    description: A ConfigMap or Secret whose keys all become environment variables.
                                    type: object
                                    properties:
                                      configMapRef: &optionalReference
                                        description: Names a ConfigMap or Secret, and says whether it may be absent.
                                        type: object
                                        x-kubernetes-map-type: atomic
                                        properties:
                                          name: {type: string}
                                          optional: {type: boolean}
                                      prefix: {type: string}
                                      secretRef: *optionalReference
                                image: {type: string}
                                imagePullPolicy: {type: string}
                                lifecycle:
                                  description: Hooks run just after a container starts and just before it stops.
                                  type: object
                                  properties:
                                    postStart: &lifecycleHandler
                                      description: 'What a container hook does: run a command or make a network call.'
                                      type: object
                                      properties:
                                        exec:
                                          description: A command run inside the container, without a shell.
                                          type: object
                                          properties:
                                            command: {type: array, items: {type: string}}
                                        httpGet: &httpGetAction
                                          description: An HTTP GET sent to the container.
                                          type: object
                                          required: [port]
                                          properties:
                                            host: {type: string}
                                            httpHeaders:
                                              type: array
                                              items:
                                                description: A header sent with the request.
                                                type: object
                                                required: [name, value]
                                                properties:
                                                  name: {type: string}
                                                  value: {type: string}
                                            path: {type: string}
                                            port: &intOrString
                                              anyOf: [{type: integer}, {type: string}]
                                              x-kubernetes-int-or-string: true
                                            scheme: {type: string}
                                        tcpSocket: &tcpSocketAction
                                          description: >-
                                            Deprecated: a hook of this sort is accepted but fails when it runs.
                                          type: object
                                          required: [port]
                                          properties:
                                            host: {type: string}
                                            port: *intOrString
                                    preStop: *lifecycleHandler
                                livenessProbe: &probe
                                  description: A health check that the kubelet repeats on a container.
                                  type: object
                                  properties:
                                    exec:
                                      description: A command run inside the container, without a shell.
                                      type: object
                                      properties:
                                        command: {type: array, items: {type: string}}
                                    failureThreshold: {type: integer, format: int32}
                                    grpc:
                                      description: A call to the gRPC health service of the container.
                                      type: object
                                      required: [port]
                                      properties:
                                        port: {type: integer, format: int32}
                                        service: {type: string}
                                    httpGet: *httpGetAction
                                    initialDelaySeconds: {type: integer, format: int32}
                                    periodSeconds: {type: integer, format: int32}
                                    successThreshold: {type: integer, format: int32}
                                    tcpSocket:
                                      <<: *tcpSocketAction
                                      description: An attempt to open a TCP connection to the container.
                                    terminationGracePeriodSeconds: {type: integer, format: int64}
                                    timeoutSeconds: {type: integer, format: int32}
                                name: {type: string}
                                ports:
                                  type: array
                                  x-kubernetes-list-map-keys: [containerPort, protocol]
                                  x-kubernetes-list-type: map
                                  items:
                                    description: A port on which a container listens.
                                    type: object
                                    required: [containerPort]
                                    properties:
                                      containerPort: {type: integer, format: int32}
                                      hostIP: {type: string}
                                      hostPort: {type: integer, format: int32}
                                      name: {type: string}
                                      protocol: {type: string, default: TCP}
                                readinessProbe: *probe
                                resizePolicy:
                                  type: array
                                  x-kubernetes-list-type: atomic
                                  items:
                                    description: Whether resizing one resource restarts the container.
                                    type: object
                                    required: [resourceName, restartPolicy]
                                    properties:
                                      resourceName: {type: string}
                                      restartPolicy: {type: string}
                                resources:
                                  description: Amounts of resources to reserve, and the most that may be used.
                                  type: object
                                  properties:
                                    claims:
                                      type: array
                                      x-kubernetes-list-map-keys: [name]
                                      x-kubernetes-list-type: map
                                      items:
                                        description: Names one of the pod's dynamically allocated resources.
                                        type: object
                                        required: [name]
                                        properties:
                                          name: {type: string}
                                    limits:
                                      description: The most that may be used, by resource name.
                                      type: object
                                      additionalProperties: *quantity
                                    requests:
                                      description: What is reserved, by resource name.
                                      type: object
                                      additionalProperties: *quantity
                                restartPolicy: {type: string}
                                securityContext:
                                  description: The user, privileges and confinement of one container.
                                  type: object
                                  properties:
                                    allowPrivilegeEscalation: {type: boolean}
                                    capabilities:
                                      description: Linux capabilities to grant or withhold.
                                      type: object
                                      properties:
                                        add: {type: array, items: {type: string}}
                                        drop: {type: array, items: {type: string}}
                                    privileged: {type: boolean}
                                    procMount: {type: string}
                                    readOnlyRootFilesystem: {type: boolean}
                                    runAsGroup: {type: integer, format: int64}
                                    runAsNonRoot: {type: boolean}
                                    runAsUser: {type: integer, format: int64}
                                    seLinuxOptions:
                                      description: The SELinux label that processes run under.
                                      type: object
                                      properties:
                                        level: {type: string}
                                        role: {type: string}
                                        type: {type: string}
                                        user: {type: string}
                                    seccompProfile:
                                      description: The filter that limits which system calls are allowed.
                                      type: object
                                      required: [type]
                                      properties:
                                        localhostProfile: {type: string}
                                        type: {type: string}
                                    windowsOptions:
                                      description: Identity settings that apply on Windows nodes only.
                                      type: object
                                      properties:
                                        gmsaCredentialSpec: {type: string}
                                        gmsaCredentialSpecName: {type: string}
                                        hostProcess: {type: boolean}
                                        runAsUserName: {type: string}
                                startupProbe: *probe
                                stdin: {type: boolean}
                                stdinOnce: {type: boolean}
                                terminationMessagePath: {type: string}
                                terminationMessagePolicy: {type: string}
                                tty: {type: boolean}
                                volumeDevices:
                                  type: array
                                  items:
                                    description: Where a raw block volume appears in a container.
                                    type: object
                                    required: [devicePath, name]
                                    properties:
                                      devicePath: {type: string}
                                      name: {type: string}
                                volumeMounts:
                                  type: array
                                  items:
                                    description: Where a volume appears in the file system of a container.
                                    type: object
                                    required: [mountPath, name]
                                    properties:
                                      mountPath: {type: string}
                                      mountPropagation: {type: string}
                                      name: {type: string}
                                      readOnly: {type: boolean}
                                      subPath: {type: string}
                                      subPathExpr: {type: string}
                                workingDir: {type: string}
                          initContainers:
                            description: Laid over the definition's init containers of the same name.
                            type: array
                            x-kubernetes-list-map-keys: [name]
                            x-kubernetes-list-type: map
                            x-kubernetes-preserve-unknown-fields: true
                            items: *container
            status:
              description: Whether KubeBlocks has accepted the version.
              type: object
              properties:
                clusterDefGeneration:
                  description: The generation of the ClusterDefinition that the version was last checked against.
                  type: integer
                  format: int64
                message: {type: string, description: 'Explains `phase`, chiefly why the version cannot be used.'}
                observedGeneration:
                  description: The `metadata.generation` that this status reflects.
                  type: integer
                  format: int64
                phase:
                  title: Phase
                  description: Clusters can refer to the version once this is `Available`.
                  type: string
                  enum: [Available, Unavailable]
