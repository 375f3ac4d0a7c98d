# ClusterDefinition, as defined by github.com/1aal/kubeblocks
# at revision e1c03e598921cb3ea187bcb2f860eac1fa54144f.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: clusterdefinitions.apps.kubeblocks.io
spec:
  group: apps.kubeblocks.io
  names:
    categories: [kubeblocks]
    kind: ClusterDefinition
    listKind: ClusterDefinitionList
    plural: clusterdefinitions
    shortNames: [cd]
    singular: clusterdefinition
  scope: Cluster
  versions:
    - name: v1alpha1
      served: true
      storage: true
      additionalPrinterColumns:
        - name: MAIN-COMPONENT-NAME
          type: string
          jsonPath: .spec.componentDefs[0].name
          description: The first of the component definitions.
        - {name: STATUS, type: string, jsonPath: .status.phase, description: Whether clusters can use the definition.}
        - {name: AGE, type: date, jsonPath: .metadata.creationTimestamp}
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: 'Teaches KubeBlocks one database engine: the components that it consists of and how each is run.'
          type: object
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            spec:
              description: The components of the engine and how clients log in to it.
              type: object
              required: [componentDefs]
              properties:
                componentDefs:
                  description: The building blocks that a Cluster can instantiate, such as a server and a proxy.
                  type: array
                  minItems: 1
                  x-kubernetes-list-map-keys: [name]
                  x-kubernetes-list-type: map
                  items:
                    title: ClusterComponentDefinition
                    description: How one kind of component is run, configured, watched and scaled.
                    type: object
                    required: [name, workloadType]
                    x-kubernetes-validations:
                      - rule: "has(self.workloadType) && self.workloadType == 'Consensus' ? (has(self.consensusSpec) || has(self.rsmSpec)) : !has(self.consensusSpec)"
                        message: >-
                          a Consensus workload needs rsmSpec or consensusSpec, and no other workload may have
                          consensusSpec
                    properties:
                      characterType:
                        description: >-
                          Names an engine that KubeBlocks knows, such as `mysql` or `redis`, to get its ready-made
                          monitoring and role detection.
                        type: string
                      componentDefRef:
                        description: Facts about sibling components, such as their addresses, to pass to this one.
                        type: array
                        x-kubernetes-list-map-keys: [componentDefName]
                        x-kubernetes-list-type: map
                        items:
                          title: ComponentDefRef
                          description: Passes facts about another component to this one.
                          type: object
                          required: [componentDefName]
                          properties:
                            componentDefName: {type: string, description: The entry of `componentDefs` to read from.}
                            componentRefEnv:
                              description: The environment variables that carry those facts.
                              type: array
                              x-kubernetes-list-map-keys: [name]
                              x-kubernetes-list-type: map
                              items:
                                title: ComponentRefEnv
                                description: An environment variable that describes another component.
                                type: object
                                required: [name]
                                properties:
                                  name:
                                    description: The variable's name, made of letters, digits and underscores.
                                    type: string
                                    pattern: ^[A-Za-z_][A-Za-z0-9_]*$
                                  value:
                                    description: A literal to assign, as an alternative to `valueFrom`.
                                    type: string
                                  valueFrom:
                                    title: ComponentValueFrom
                                    description: Computes the value from the other component.
                                    type: object
                                    required: [type]
                                    properties:
                                      fieldPath:
                                        description: >-
                                          For `FieldRef`, a JSONPath that starts at `componentDef` (the definition) or
                                          `components` (its instances).
                                        type: string
                                      format:
                                        description: >-
                                          For `HeadlessServiceRef`, how to write each pod's address; may use
                                          `$POD_NAME`, `$POD_FQDN` and `$POD_ORDINAL`.
                                        type: string
                                        default: '="$POD_FQDN"'
                                      joinWith:
                                        description: For `HeadlessServiceRef`, the separator put between addresses.
                                        type: string
                                        default: ','
                                      type:
                                        description: >-
                                          Reads a field (`FieldRef`), the Service's name (`ServiceRef`) or every pod's
                                          address (`HeadlessServiceRef`).
                                        type: string
                                        allOf:
                                          - {enum: [FieldRef, ServiceRef, HeadlessServiceRef]}
                                          - {enum: [FieldRef, ServiceRef, HeadlessServiceRef]}
                            failurePolicy:
                              description: Whether to `Fail` or to `Ignore` it when the cluster has no such component.
                              type: string
                              allOf: [{enum: [Ignore, Fail]}, {enum: [Ignore, Fail]}]
                      configSpecs:
                        description: Templates from which each cluster's configuration files are rendered.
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
                      consensusSpec:
                        title: ConsensusSetSpec
                        description: 'Deprecated: use `rsmSpec`. The roles and update order of a `Consensus` workload.'
                        type: object
                        required: [leader]
                        properties:
                          followers:
                            description: The roles that vote but do not lead.
                            type: array
                            items: &consensusMember
                              title: ConsensusMember
                              description: A role in a consensus group, and how many pods take it.
                              type: object
                              required: [accessMode, name]
                              properties:
                                accessMode:
                                  title: AccessMode
                                  description: Whether pods in this role serve writes, only reads, or no clients at all.
                                  type: string
                                  enum: [None, Readonly, ReadWrite]
                                  default: ReadWrite
                                name:
                                  description: What the engine calls the role, as the role probe reports it.
                                  type: string
                                  default: leader
                                replicas:
                                  description: >-
                                    How many pods take this role. Followers normally get those that are neither leader
                                    nor learner.
                                  type: integer
                                  format: int32
                                  default: 0
                                  minimum: 0
                          leader:
                            <<: *consensusMember
                            description: The role held by exactly one pod at a time.
                          learner:
                            <<: *consensusMember
                            description: The role that replicates without a vote.
                          llPodManagementPolicy:
                            description: >-
                              Passed to the StatefulSet: `OrderedReady` starts and stops pods one at a time, `Parallel`
                              all at once.
                            type: string
                          llUpdateStrategy: &statefulSetUpdateStrategy
                            description: >-
                              Passed to the StatefulSet as its update strategy, and takes precedence over
                              `updateStrategy`.
                            type: object
                            properties:
                              rollingUpdate:
                                description: Which pods a rolling update touches, and how many at a time.
                                type: object
                                properties:
                                  maxUnavailable: &intOrString
                                    anyOf: [{type: integer}, {type: string}]
                                    x-kubernetes-int-or-string: true
                                  partition: {type: integer, format: int32}
                              type: {type: string}
                          updateStrategy:
                            title: UpdateStrategy
                            description: >-
                              Replaces pods one by one (`Serial`), as many at once as keeps a majority up
                              (`BestEffortParallel`), or all together.
                            type: string
                            enum: [Serial, BestEffortParallel, Parallel]
                            default: Serial
                      customLabelSpecs:
                        description: Extra labels for the objects that KubeBlocks creates for the component.
                        type: array
                        x-kubernetes-list-map-keys: [key]
                        x-kubernetes-list-type: map
                        items:
                          title: CustomLabelSpec
                          description: A label and the objects that get it.
                          type: object
                          required: [key, value]
                          properties:
                            key: {type: string, description: The label's key.}
                            resources:
                              description: Which objects get the label.
                              type: array
                              items:
                                title: GVKResource
                                description: Picks objects by their kind and labels.
                                type: object
                                required: [gvk]
                                properties:
                                  gvk:
                                    description: >-
                                      The API version and kind joined by a slash, such as `apps/v1/Deployment`.
                                    type: string
                                  selector:
                                    description: Labels that an object must already carry to be picked.
                                    type: object
                                    additionalProperties: {type: string}
                            value: {type: string, description: 'What the label is set to, replacing any earlier value.'}
                      description: {type: string, description: Free text that tells people what the component is for.}
                      horizontalScalePolicy:
                        title: HorizontalScalePolicy
                        description: How a replica that is added gets its data.
                        type: object
                        properties:
                          backupPolicyTemplateName:
                            description: The BackupPolicyTemplate used to copy the data.
                            type: string
                          type:
                            title: HScaleDataClonePolicyType
                            description: >-
                              `None` starts new replicas empty; `CloneVolume` copies data by snapshot, or else by backup
                              tool. `Snapshot` is an old name for the latter.
                            type: string
                            enum: [None, CloneVolume, Snapshot]
                            default: None
                          volumeMountsName:
                            description: The mount whose data is copied, if not the container's first.
                            type: string
                      logConfigs:
                        description: >-
                          The log files that the engine can write, which a Cluster turns on with `enabledLogs`.
                        type: array
                        x-kubernetes-list-map-keys: [name]
                        x-kubernetes-list-type: map
                        items:
                          title: LogConfig
                          description: One log of the engine and where it is written.
                          type: object
                          required: [filePathPattern, name]
                          properties:
                            filePathPattern:
                              description: >-
                                Where the files are in the container. It has to agree with the engine's own settings.
                              type: string
                              maxLength: 4096
                            name:
                              description: What `enabledLogs` calls this log, such as `error` or `slow`.
                              type: string
                              maxLength: 128
                      monitor:
                        title: MonitorConfig
                        description: How the component's metrics are collected.
                        type: object
                        properties:
                          builtIn:
                            description: >-
                              Leaves collecting to KubeBlocks. If false, the pod needs its own exporter, described by
                              `exporterConfig`.
                            type: boolean
                            default: false
                          exporterConfig:
                            title: ExporterConfig
                            description: Where the pod's own exporter listens; unused with `builtIn`.
                            type: object
                            required: [scrapePort]
                            properties:
                              scrapePath:
                                description: The HTTP path that returns the metrics.
                                type: string
                                default: /metrics
                                maxLength: 128
                              scrapePort:
                                <<: *intOrString
                                description: The exporter's container port, by number or name.
                      name:
                        description: >-
                          What a Cluster's `componentDefRef` calls this definition. It may end up in Service names,
                          hence the tight limits.
                        type: string
                        pattern: ^[a-z]([a-z0-9\-]*[a-z0-9])?$
                        maxLength: 22
                      podSpec:
                        description: The pod that each replica runs. A ClusterVersion can fill in or replace its images.
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                        required: [containers]
                        properties:
                          activeDeadlineSeconds: {type: integer, format: int64}
                          affinity:
                            description: >-
                              Scheduling rules that draw a pod to some nodes or pods, or keep it away from them.
                            type: object
                            properties:
                              nodeAffinity:
                                description: Nodes that the pod needs or favours, chosen by their labels and fields.
                                type: object
                                properties:
                                  preferredDuringSchedulingIgnoredDuringExecution:
                                    type: array
                                    items:
                                      description: A wish for certain nodes, and how much it counts in scheduling.
                                      type: object
                                      required: [preference, weight]
                                      properties:
                                        preference: &nodeSelectorTerm
                                          description: Tests on labels and fields, all of which a node has to pass.
                                          type: object
                                          x-kubernetes-map-type: atomic
                                          properties:
                                            matchExpressions:
                                              type: array
                                              items: &selectorRequirement
                                                description: One test of a key against a list of values.
                                                type: object
                                                required: [key, operator]
                                                properties:
                                                  key: {type: string}
                                                  operator: {type: string}
                                                  values: {type: array, items: {type: string}}
                                            matchFields:
                                              type: array
                                              items: *selectorRequirement
                                        weight: {type: integer, format: int32}
                                  requiredDuringSchedulingIgnoredDuringExecution:
                                    description: Picks the nodes that meet at least one of its terms.
                                    type: object
                                    x-kubernetes-map-type: atomic
                                    required: [nodeSelectorTerms]
                                    properties:
                                      nodeSelectorTerms:
                                        type: array
                                        items: *nodeSelectorTerm
                              podAffinity: &podAffinity
                                description: Other pods that this one must or should run near.
                                type: object
                                properties:
                                  preferredDuringSchedulingIgnoredDuringExecution:
                                    type: array
                                    items:
                                      description: A wish about neighbouring pods, and how much it counts in scheduling.
                                      type: object
                                      required: [podAffinityTerm, weight]
                                      properties:
                                        podAffinityTerm: &podAffinityTerm
                                          description: >-
                                            A group of pods, and the node label that decides what counts as near them.
                                          type: object
                                          required: [topologyKey]
                                          properties:
                                            labelSelector: &labelSelector
                                              description: Picks objects by their labels; every test given has to pass.
                                              type: object
                                              x-kubernetes-map-type: atomic
                                              properties:
                                                matchExpressions:
                                                  description: >-
                                                    Tests of a label against a set of values, or for its presence.
                                                  type: array
                                                  items: *selectorRequirement
                                                matchLabels:
                                                  description: Labels that must have exactly these values.
                                                  type: object
                                                  additionalProperties: {type: string}
                                            namespaceSelector: *labelSelector
                                            namespaces: {type: array, items: {type: string}}
                                            topologyKey: {type: string}
                                        weight: {type: integer, format: int32}
                                  requiredDuringSchedulingIgnoredDuringExecution:
                                    type: array
                                    items: *podAffinityTerm
                              podAntiAffinity:
                                <<: *podAffinity
                                description: Other pods that this one must or should stay away from.
                          automountServiceAccountToken: {type: boolean}
                          containers:
                            type: array
                            items: &container
                              description: 'One container of a pod: its image, command, environment and mounts.'
                              type: object
                              required: [name]
                              properties:
                                args: {type: array, items: {type: string}}
                                command: {type: array, items: {type: string}}
                                env:
                                  type: array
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
                                          fieldRef: &objectFieldSelector
                                            description: Reads the pod's own name, labels or the like.
                                            type: object
                                            x-kubernetes-map-type: atomic
                                            required: [fieldPath]
                                            properties:
                                              apiVersion: {type: string}
                                              fieldPath: {type: string}
                                          resourceFieldRef: &resourceFieldSelector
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
                                envFrom:
                                  type: array
                                  items: &envFromSource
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
                                lifecycle: &lifecycle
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
                                              items: &httpHeader
                                                description: A header sent with the request.
                                                type: object
                                                required: [name, value]
                                                properties:
                                                  name: {type: string}
                                                  value: {type: string}
                                            path: {type: string}
                                            port: *intOrString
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
                                  items: &containerPort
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
                                  items: &containerResizePolicy
                                    description: Whether resizing one resource restarts the container.
                                    type: object
                                    required: [resourceName, restartPolicy]
                                    properties:
                                      resourceName: {type: string}
                                      restartPolicy: {type: string}
                                resources: &resourceRequirements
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
                                securityContext: &securityContext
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
                                    seLinuxOptions: &seLinuxOptions
                                      description: The SELinux label that processes run under.
                                      type: object
                                      properties:
                                        level: {type: string}
                                        role: {type: string}
                                        type: {type: string}
                                        user: {type: string}
                                    seccompProfile: &seccompProfile
                                      description: The filter that limits which system calls are allowed.
                                      type: object
                                      required: [type]
                                      properties:
                                        localhostProfile: {type: string}
                                        type: {type: string}
                                    windowsOptions: &windowsSecurityContextOptions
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
                                  items: &volumeDevice
                                    description: Where a raw block volume appears in a container.
                                    type: object
                                    required: [devicePath, name]
                                    properties:
                                      devicePath: {type: string}
                                      name: {type: string}
                                volumeMounts:
                                  type: array
                                  items: &volumeMount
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
                          dnsConfig:
                            description: Additions to the pod's resolver settings.
                            type: object
                            properties:
                              nameservers: {type: array, items: {type: string}}
                              options:
                                type: array
                                items:
                                  description: One option of the resolver.
                                  type: object
                                  properties:
                                    name: {type: string}
                                    value: {type: string}
                              searches: {type: array, items: {type: string}}
                          dnsPolicy: {type: string}
                          enableServiceLinks: {type: boolean}
                          ephemeralContainers:
                            type: array
                            items:
                              description: A short-lived container added to a running pod for debugging.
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
                                  items: *envFromSource
                                image: {type: string}
                                imagePullPolicy: {type: string}
                                lifecycle: *lifecycle
                                livenessProbe: *probe
                                name: {type: string}
                                ports:
                                  type: array
                                  x-kubernetes-list-map-keys: [containerPort, protocol]
                                  x-kubernetes-list-type: map
                                  items: *containerPort
                                readinessProbe: *probe
                                resizePolicy:
                                  type: array
                                  x-kubernetes-list-type: atomic
                                  items: *containerResizePolicy
                                resources: *resourceRequirements
                                restartPolicy: {type: string}
                                securityContext: *securityContext
                                startupProbe: *probe
                                stdin: {type: boolean}
                                stdinOnce: {type: boolean}
                                targetContainerName: {type: string}
                                terminationMessagePath: {type: string}
                                terminationMessagePolicy: {type: string}
                                tty: {type: boolean}
                                volumeDevices:
                                  type: array
                                  items: *volumeDevice
                                volumeMounts:
                                  type: array
                                  items: *volumeMount
                                workingDir: {type: string}
                          hostAliases:
                            type: array
                            items:
                              description: Extra host names that resolve to one address inside the pod.
                              type: object
                              properties:
                                hostnames: {type: array, items: {type: string}}
                                ip: {type: string}
                          hostIPC: {type: boolean}
                          hostNetwork: {type: boolean}
                          hostPID: {type: boolean}
                          hostUsers: {type: boolean}
                          hostname: {type: string}
                          imagePullSecrets:
                            type: array
                            items:
                              description: Refers by name to an object that lives beside the pod.
                              type: object
                              x-kubernetes-map-type: atomic
                              properties:
                                name: {type: string}
                          initContainers:
                            type: array
                            items: *container
                          nodeName: {type: string}
                          nodeSelector:
                            type: object
                            x-kubernetes-map-type: atomic
                            additionalProperties: {type: string}
                          os:
                            description: The operating system that the containers are built for.
                            type: object
                            required: [name]
                            properties:
                              name: {type: string}
                          overhead:
                            type: object
                            additionalProperties: *quantity
                          preemptionPolicy: {type: string}
                          priority: {type: integer, format: int32}
                          priorityClassName: {type: string}
                          readinessGates:
                            type: array
                            items:
                              description: A further condition that must hold before the pod counts as ready.
                              type: object
                              required: [conditionType]
                              properties:
                                conditionType: {type: string}
                          resourceClaims:
                            type: array
                            x-kubernetes-list-map-keys: [name]
                            x-kubernetes-list-type: map
                            items:
                              description: A dynamically allocated resource that containers can use by name.
                              type: object
                              required: [name]
                              properties:
                                name: {type: string}
                                source:
                                  description: An existing ResourceClaim, or a template to make one from.
                                  type: object
                                  properties:
                                    resourceClaimName: {type: string}
                                    resourceClaimTemplateName: {type: string}
                          restartPolicy: {type: string}
                          runtimeClassName: {type: string}
                          schedulerName: {type: string}
                          schedulingGates:
                            type: array
                            x-kubernetes-list-map-keys: [name]
                            x-kubernetes-list-type: map
                            items:
                              description: Keeps the pod from being scheduled until it is removed.
                              type: object
                              required: [name]
                              properties:
                                name: {type: string}
                          securityContext:
                            description: The user, groups and confinement shared by the containers of a pod.
                            type: object
                            properties:
                              fsGroup: {type: integer, format: int64}
                              fsGroupChangePolicy: {type: string}
                              runAsGroup: {type: integer, format: int64}
                              runAsNonRoot: {type: boolean}
                              runAsUser: {type: integer, format: int64}
                              seLinuxOptions: *seLinuxOptions
                              seccompProfile: *seccompProfile
                              supplementalGroups: {type: array, items: {type: integer, format: int64}}
                              sysctls:
                                type: array
                                items:
                                  <<: *httpHeader
                                  description: A kernel parameter set for the pod.
                              windowsOptions: *windowsSecurityContextOptions
                          serviceAccount: {type: string, description: 'Deprecated: write `serviceAccountName` instead.'}
                          serviceAccountName: {type: string}
                          setHostnameAsFQDN: {type: boolean}
                          shareProcessNamespace: {type: boolean}
                          subdomain: {type: string}
                          terminationGracePeriodSeconds: {type: integer, format: int64}
                          tolerations:
                            type: array
                            items:
                              description: Lets a pod run on nodes that carry a matching taint.
                              type: object
                              properties:
                                effect:
                                  description: Narrows the toleration to one effect, such as `NoSchedule`.
                                  type: string
                                key: {type: string, description: 'Which taint is tolerated; without it, any is.'}
                                operator:
                                  description: '`Equal` compares `value` too; `Exists` looks at the key alone.'
                                  type: string
                                tolerationSeconds:
                                  description: How long a running pod may stay once a `NoExecute` taint appears.
                                  type: integer
                                  format: int64
                                value: {type: string, description: The taint value that `Equal` looks for.}
                          topologySpreadConstraints:
                            type: array
                            x-kubernetes-list-map-keys: [topologyKey, whenUnsatisfiable]
                            x-kubernetes-list-type: map
                            items:
                              description: How evenly matching pods are to be spread over zones, nodes or other domains.
                              type: object
                              required: [maxSkew, topologyKey, whenUnsatisfiable]
                              properties:
                                labelSelector: *labelSelector
                                matchLabelKeys: {type: array, x-kubernetes-list-type: atomic, items: {type: string}}
                                maxSkew: {type: integer, format: int32}
                                minDomains: {type: integer, format: int32}
                                nodeAffinityPolicy: {type: string}
                                nodeTaintsPolicy: {type: string}
                                topologyKey: {type: string}
                                whenUnsatisfiable: {type: string}
                          volumes:
                            type: array
                            items:
                              description: >-
                                Named storage that the containers of a pod can mount, from exactly one source.
                              type: object
                              required: [name]
                              properties:
                                awsElasticBlockStore:
                                  description: An existing Amazon EBS disk.
                                  type: object
                                  required: [volumeID]
                                  properties:
                                    fsType: {type: string}
                                    partition: {type: integer, format: int32}
                                    readOnly: {type: boolean}
                                    volumeID: {type: string}
                                azureDisk:
                                  description: An existing Azure disk.
                                  type: object
                                  required: [diskName, diskURI]
                                  properties:
                                    cachingMode: {type: string}
                                    diskName: {type: string}
                                    diskURI: {type: string}
                                    fsType: {type: string}
                                    kind: {type: string}
                                    readOnly: {type: boolean}
                                azureFile:
                                  description: A share in Azure Files.
                                  type: object
                                  required: [secretName, shareName]
                                  properties:
                                    readOnly: {type: boolean}
                                    secretName: {type: string}
                                    shareName: {type: string}
                                cephfs:
                                  description: A directory of a Ceph file system.
                                  type: object
                                  required: [monitors]
                                  properties:
                                    monitors: {type: array, items: {type: string}}
                                    path: {type: string}
                                    readOnly: {type: boolean}
                                    secretFile: {type: string}
                                    secretRef:
                                      description: Refers by name to an object that lives beside the pod.
                                      type: object
                                      x-kubernetes-map-type: atomic
                                      properties:
                                        name: {type: string}
                                    user: {type: string}
                                cinder:
                                  description: An existing OpenStack Cinder disk.
                                  type: object
                                  required: [volumeID]
                                  properties:
                                    fsType: {type: string}
                                    readOnly: {type: boolean}
                                    secretRef:
                                      description: Refers by name to an object that lives beside the pod.
                                      type: object
                                      x-kubernetes-map-type: atomic
                                      properties:
                                        name: {type: string}
                                    volumeID: {type: string}
                                configMap:
                                  description: The entries of a ConfigMap, as files.
                                  type: object
                                  x-kubernetes-map-type: atomic
                                  properties:
                                    defaultMode: {type: integer, format: int32}
                                    items:
                                      type: array
                                      items: &keyToPath
                                        description: Maps one key of a ConfigMap or Secret to a file.
                                        type: object
                                        required: [key, path]
                                        properties:
                                          key: {type: string}
                                          mode: {type: integer, format: int32}
                                          path: {type: string}
                                    name: {type: string}
                                    optional: {type: boolean}
                                csi:
                                  description: Storage that a CSI driver provides for the life of the pod.
                                  type: object
                                  required: [driver]
                                  properties:
                                    driver: {type: string}
                                    fsType: {type: string}
                                    nodePublishSecretRef:
                                      description: Refers by name to an object that lives beside the pod.
                                      type: object
                                      x-kubernetes-map-type: atomic
                                      properties:
                                        name: {type: string}
                                    readOnly: {type: boolean}
                                    volumeAttributes: {type: object, additionalProperties: {type: string}}
                                downwardAPI:
                                  description: Files filled with facts about the pod.
                                  type: object
                                  properties:
                                    defaultMode: {type: integer, format: int32}
                                    items:
                                      type: array
                                      items: &downwardAPIVolumeFile
                                        description: A file filled with a fact about the pod.
                                        type: object
                                        required: [path]
                                        properties:
                                          fieldRef: *objectFieldSelector
                                          mode: {type: integer, format: int32}
                                          path: {type: string}
                                          resourceFieldRef: *resourceFieldSelector
                                emptyDir:
                                  description: Scratch space that starts empty and goes with the pod.
                                  type: object
                                  properties:
                                    medium: {type: string}
                                    sizeLimit: *quantity
                                ephemeral:
                                  description: A persistent volume claimed for this pod and deleted with it.
                                  type: object
                                  properties:
                                    volumeClaimTemplate:
                                      description: The claim to create for the pod.
                                      type: object
                                      required: [spec]
                                      properties:
                                        metadata:
                                          description: Labels, annotations and other metadata for the claim.
                                          type: object
                                          properties:
                                            annotations: {type: object, additionalProperties: {type: string}}
                                            finalizers: {type: array, items: {type: string}}
                                            labels: {type: object, additionalProperties: {type: string}}
                                            name: {type: string}
                                            namespace: {type: string}
                                        spec:
                                          description: The size, class and access modes asked of a persistent volume.
                                          type: object
                                          properties:
                                            accessModes: {type: array, items: {type: string}}
                                            dataSource:
                                              description: >-
                                                Names an object of any kind, such as a snapshot to fill a volume from.
                                              type: object
                                              x-kubernetes-map-type: atomic
                                              required: [kind, name]
                                              properties:
                                                apiGroup: {type: string}
                                                kind: {type: string}
                                                name: {type: string}
                                            dataSourceRef:
                                              description: >-
                                                Names an object of any kind, such as a snapshot to fill a volume from.
                                              type: object
                                              required: [kind, name]
                                              properties:
                                                apiGroup: {type: string}
                                                kind: {type: string}
                                                name: {type: string}
                                                namespace: {type: string}
                                            resources: *resourceRequirements
                                            selector: *labelSelector
                                            storageClassName: {type: string}
                                            volumeMode: {type: string}
                                            volumeName: {type: string}
                                fc:
                                  description: A disk reached over Fibre Channel.
                                  type: object
                                  properties:
                                    fsType: {type: string}
                                    lun: {type: integer, format: int32}
                                    readOnly: {type: boolean}
                                    targetWWNs: {type: array, items: {type: string}}
                                    wwids: {type: array, items: {type: string}}
                                flexVolume:
                                  description: Storage attached by a FlexVolume plugin on the node.
                                  type: object
                                  required: [driver]
                                  properties:
                                    driver: {type: string}
                                    fsType: {type: string}
                                    options: {type: object, additionalProperties: {type: string}}
                                    readOnly: {type: boolean}
                                    secretRef:
                                      description: Refers by name to an object that lives beside the pod.
                                      type: object
                                      x-kubernetes-map-type: atomic
                                      properties:
                                        name: {type: string}
                                flocker:
                                  description: A data set that Flocker manages.
                                  type: object
                                  properties:
                                    datasetName: {type: string}
                                    datasetUUID: {type: string}
                                gcePersistentDisk:
                                  description: An existing Compute Engine disk.
                                  type: object
                                  required: [pdName]
                                  properties:
                                    fsType: {type: string}
                                    partition: {type: integer, format: int32}
                                    pdName: {type: string}
                                    readOnly: {type: boolean}
                                gitRepo:
                                  description: >-
                                    Deprecated: clone into an `emptyDir` from an init container. A checkout of a Git
                                    repository.
                                  type: object
                                  required: [repository]
                                  properties:
                                    directory: {type: string}
                                    repository: {type: string}
                                    revision: {type: string}
                                glusterfs:
                                  description: A GlusterFS volume.
                                  type: object
                                  required: [endpoints, path]
                                  properties:
                                    endpoints: {type: string}
                                    path: {type: string}
                                    readOnly: {type: boolean}
                                hostPath:
                                  description: A file or directory of the node.
                                  type: object
                                  required: [path]
                                  properties:
                                    path: {type: string}
                                    type: {type: string}
                                iscsi:
                                  description: A disk reached over iSCSI.
                                  type: object
                                  required: [iqn, lun, targetPortal]
                                  properties:
                                    chapAuthDiscovery: {type: boolean}
                                    chapAuthSession: {type: boolean}
                                    fsType: {type: string}
                                    initiatorName: {type: string}
                                    iqn: {type: string}
                                    iscsiInterface: {type: string}
                                    lun: {type: integer, format: int32}
                                    portals: {type: array, items: {type: string}}
                                    readOnly: {type: boolean}
                                    secretRef:
                                      description: Refers by name to an object that lives beside the pod.
                                      type: object
                                      x-kubernetes-map-type: atomic
                                      properties:
                                        name: {type: string}
                                    targetPortal: {type: string}
                                name: {type: string}
                                nfs:
                                  description: A directory exported by an NFS server.
                                  type: object
                                  required: [path, server]
                                  properties:
                                    path: {type: string}
                                    readOnly: {type: boolean}
                                    server: {type: string}
                                persistentVolumeClaim:
                                  description: The storage bound to an existing claim.
                                  type: object
                                  required: [claimName]
                                  properties:
                                    claimName: {type: string}
                                    readOnly: {type: boolean}
                                photonPersistentDisk:
                                  description: An existing Photon Controller disk.
                                  type: object
                                  required: [pdID]
                                  properties:
                                    fsType: {type: string}
                                    pdID: {type: string}
                                portworxVolume:
                                  description: An existing Portworx volume.
                                  type: object
                                  required: [volumeID]
                                  properties:
                                    fsType: {type: string}
                                    readOnly: {type: boolean}
                                    volumeID: {type: string}
                                projected:
                                  description: Several Secrets, ConfigMaps and other sources combined in one directory.
                                  type: object
                                  properties:
                                    defaultMode: {type: integer, format: int32}
                                    sources:
                                      type: array
                                      items:
                                        description: One of the sources combined in a projected volume.
                                        type: object
                                        properties:
                                          configMap: &projection
                                            description: Entries of a ConfigMap or Secret to add to the directory.
                                            type: object
                                            x-kubernetes-map-type: atomic
                                            properties:
                                              items:
                                                type: array
                                                items: *keyToPath
                                              name: {type: string}
                                              optional: {type: boolean}
                                          downwardAPI:
                                            description: Facts about the pod to add to the directory.
                                            type: object
                                            properties:
                                              items:
                                                type: array
                                                items: *downwardAPIVolumeFile
                                          secret: *projection
                                          serviceAccountToken:
                                            description: A file with a short-lived token of the pod's ServiceAccount.
                                            type: object
                                            required: [path]
                                            properties:
                                              audience: {type: string}
                                              expirationSeconds: {type: integer, format: int64}
                                              path: {type: string}
                                quobyte:
                                  description: A Quobyte volume.
                                  type: object
                                  required: [registry, volume]
                                  properties:
                                    group: {type: string}
                                    readOnly: {type: boolean}
                                    registry: {type: string}
                                    tenant: {type: string}
                                    user: {type: string}
                                    volume: {type: string}
                                rbd:
                                  description: A Ceph block device image.
                                  type: object
                                  required: [image, monitors]
                                  properties:
                                    fsType: {type: string}
                                    image: {type: string}
                                    keyring: {type: string}
                                    monitors: {type: array, items: {type: string}}
                                    pool: {type: string}
                                    readOnly: {type: boolean}
                                    secretRef:
                                      description: Refers by name to an object that lives beside the pod.
                                      type: object
                                      x-kubernetes-map-type: atomic
                                      properties:
                                        name: {type: string}
                                    user: {type: string}
                                scaleIO:
                                  description: A ScaleIO volume.
                                  type: object
                                  required: [gateway, secretRef, system]
                                  properties:
                                    fsType: {type: string}
                                    gateway: {type: string}
                                    protectionDomain: {type: string}
                                    readOnly: {type: boolean}
                                    secretRef:
                                      description: Refers by name to an object that lives beside the pod.
                                      type: object
                                      x-kubernetes-map-type: atomic
                                      properties:
                                        name: {type: string}
                                    sslEnabled: {type: boolean}
                                    storageMode: {type: string}
                                    storagePool: {type: string}
                                    system: {type: string}
                                    volumeName: {type: string}
                                secret:
                                  description: The entries of a Secret, as files.
                                  type: object
                                  properties:
                                    defaultMode: {type: integer, format: int32}
                                    items:
                                      type: array
                                      items: *keyToPath
                                    optional: {type: boolean}
                                    secretName: {type: string}
                                storageos:
                                  description: A StorageOS volume.
                                  type: object
                                  properties:
                                    fsType: {type: string}
                                    readOnly: {type: boolean}
                                    secretRef:
                                      description: Refers by name to an object that lives beside the pod.
                                      type: object
                                      x-kubernetes-map-type: atomic
                                      properties:
                                        name: {type: string}
                                    volumeName: {type: string}
                                    volumeNamespace: {type: string}
                                vsphereVolume:
                                  description: An existing vSphere disk.
                                  type: object
                                  required: [volumePath]
                                  properties:
                                    fsType: {type: string}
                                    storagePolicyID: {type: string}
                                    storagePolicyName: {type: string}
                                    volumePath: {type: string}
                      probes:
                        title: ClusterDefinitionProbes
                        description: Checks that KubeBlocks runs against the database itself, from a sidecar.
                        type: object
                        properties:
                          roleProbe: &clusterDefinitionProbe
                            title: ClusterDefinitionProbe
                            description: Finds out which role each pod has at the moment.
                            type: object
                            properties:
                              commands:
                                title: ClusterDefinitionProbeCMDs
                                description: The statements that the check sends to the database.
                                type: object
                                properties:
                                  queries:
                                    description: Statements that prove the database can be read.
                                    type: array
                                    items: {type: string}
                                  writes:
                                    description: Statements that prove the database can be written.
                                    type: array
                                    items: {type: string}
                              failureThreshold:
                                description: How many misses in a row count as a failure.
                                type: integer
                                format: int32
                                default: 3
                                minimum: 2
                              periodSeconds:
                                description: Seconds from one check to the next.
                                type: integer
                                format: int32
                                default: 1
                                minimum: 1
                              timeoutSeconds:
                                description: Seconds that a check may take before it counts as a miss.
                                type: integer
                                format: int32
                                default: 1
                                minimum: 1
                          roleProbeTimeoutAfterPodsReady:
                            description: >-
                              Seconds that ready pods may go without a role before the component counts as failed or
                              abnormal; 60 if unset.
                            type: integer
                            format: int32
                            minimum: 30
                          runningProbe:
                            <<: *clusterDefinitionProbe
                            description: Finds out whether the database process is up.
                          statusProbe:
                            <<: *clusterDefinitionProbe
                            description: Finds out whether the database answers reads and writes.
                      replicationSpec:
                        title: ReplicationSetSpec
                        description: How the pods of a `Replication` workload are started and replaced.
                        type: object
                        properties:
                          llPodManagementPolicy:
                            description: >-
                              Passed to the StatefulSet: `OrderedReady` starts and stops pods one at a time, `Parallel`
                              all at once.
                            type: string
                          llUpdateStrategy: *statefulSetUpdateStrategy
                          updateStrategy:
                            title: UpdateStrategy
                            description: >-
                              Replaces pods one by one (`Serial`), as many at once as keeps a majority up
                              (`BestEffortParallel`), or all together.
                            type: string
                            enum: [Serial, BestEffortParallel, Parallel]
                            default: Serial
                      rsmSpec:
                        title: RSMSpec
                        description: >-
                          Roles, role detection and membership changes for the ReplicatedStateMachine that runs the
                          pods.
                        type: object
                        properties:
                          memberUpdateStrategy:
                            title: MemberUpdateStrategy
                            description: >-
                              Replaces members one by one (`Serial`), as many at once as keeps a majority up
                              (`BestEffortParallel`), or all together.
                            type: string
                            enum: [Serial, BestEffortParallel, Parallel]
                          membershipReconfiguration:
                            title: MembershipReconfiguration
                            description: >-
                              Commands that change the group while it runs. One without an image reuses that of an
                              earlier action.
                            type: object
                            properties:
                              logSyncAction: &memberAction
                                title: MemberAction
                                description: Makes a new member begin to catch up on the log.
                                type: object
                                required: [command]
                                properties:
                                  command:
                                    description: The program to run, followed by its arguments.
                                    type: array
                                    items: {type: string}
                                  image: {type: string, description: A container image that has the program.}
                              memberJoinAction:
                                <<: *memberAction
                                description: Introduces a new member to the group.
                              memberLeaveAction:
                                <<: *memberAction
                                description: Takes a member out of the group.
                              promoteAction:
                                <<: *memberAction
                                description: Gives a member that has caught up its vote.
                              switchoverAction:
                                <<: *memberAction
                                description: >-
                                  Hands leadership to another member. Runs in BusyBox unless it names an image.
                          roleProbe:
                            title: RoleProbe
                            description: How KubeBlocks learns which role each pod has.
                            type: object
                            properties:
                              builtinHandlerName:
                                description: >-
                                  Uses the detection that KubeBlocks ships for an engine, such as `mysql` or `etcd`.
                                type: string
                              customHandler:
                                description: >-
                                  For other engines, commands run in turn, the last of which prints the name of one of
                                  `roles`.
                                type: array
                                items:
                                  <<: *memberAction
                                  description: A command, and the image in which it runs.
                              failureThreshold:
                                description: How many misses in a row count as a failure.
                                type: integer
                                format: int32
                                default: 3
                                minimum: 1
                              initialDelaySeconds:
                                description: Seconds to leave a new container alone before the first check.
                                type: integer
                                format: int32
                                default: 0
                                minimum: 0
                              periodSeconds:
                                description: Seconds from one check to the next.
                                type: integer
                                format: int32
                                default: 2
                                minimum: 1
                              roleUpdateMechanism:
                                title: RoleUpdateMechanism
                                description: >-
                                  Whether a new role is announced through the readiness probe's events or straight to
                                  the API server.
                                type: string
                                enum: [ReadinessProbeEventUpdate, DirectAPIServerEventUpdate]
                                default: ReadinessProbeEventUpdate
                              successThreshold:
                                description: How many passes in a row end a failure.
                                type: integer
                                format: int32
                                default: 1
                                minimum: 1
                              timeoutSeconds:
                                description: Seconds that a check may take before it counts as a miss.
                                type: integer
                                format: int32
                                default: 1
                                minimum: 1
                          roles:
                            description: Every role that a member can have.
                            type: array
                            items:
                              title: ReplicaRole
                              description: A role in a replicated group, and what its holder may do.
                              type: object
                              required: [accessMode, name]
                              properties:
                                accessMode:
                                  title: AccessMode
                                  description: Whether pods in this role serve writes, only reads, or no clients at all.
                                  type: string
                                  enum: [None, Readonly, ReadWrite]
                                  default: ReadWrite
                                canVote:
                                  description: Counts pods in this role towards elections and quorum.
                                  type: boolean
                                  default: true
                                isLeader:
                                  description: Marks the role that heads the group.
                                  type: boolean
                                  default: false
                                name:
                                  description: What the engine calls the role, as the role probe reports it.
                                  type: string
                                  default: leader
                      scriptSpecs:
                        description: Templates from which each cluster's helper scripts are rendered.
                        type: array
                        x-kubernetes-list-map-keys: [name]
                        x-kubernetes-list-type: map
                        items:
                          title: ComponentTemplateSpec
                          description: A template of files, and where its output is mounted.
                          type: object
                          required: [name, templateRef, volumeName]
                          properties:
                            defaultMode:
                              description: Permission bits of the mounted files, as a number (365 is `r-xr-xr-x`).
                              type: integer
                              format: int32
                            name:
                              description: >-
                                Identifies the template within the component, for instance in `scriptSpecSelectors`.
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
                      service:
                        title: ServiceSpec
                        description: >-
                          The Service through which clients reach the component. For `Consensus` it leads to the
                          writable member.
                        type: object
                        properties:
                          ports:
                            description: What the Service listens on.
                            type: array
                            x-kubernetes-list-map-keys: [port, protocol]
                            x-kubernetes-list-type: map
                            items:
                              title: ServicePort
                              description: A port of the component's Service.
                              type: object
                              required: [port]
                              properties:
                                appProtocol:
                                  description: A hint to proxies about what is spoken on the port, such as `mysql`.
                                  type: string
                                name:
                                  description: >-
                                    Tells the port from the Service's others; `$(SVC_PORT_name)` in
                                    `connectionCredential` refers to it.
                                  type: string
                                port: {type: integer, format: int32, description: The number to which clients connect.}
                                protocol:
                                  description: The transport that the port carries.
                                  type: string
                                  enum: [TCP, UDP, SCTP]
                                  default: TCP
                                targetPort:
                                  <<: *intOrString
                                  description: >-
                                    The container port, by number or name, that gets the traffic if it differs from
                                    `port`.
                      serviceRefDeclarations:
                        description: >-
                          Other services that the component depends on, which each Cluster binds in `serviceRefs`.
                        type: array
                        items:
                          title: ServiceRefDeclaration
                          description: A dependency on another service.
                          type: object
                          required: [name, serviceRefDeclarationSpecs]
                          properties:
                            name: {type: string, description: What a Cluster's `serviceRefs` calls this dependency.}
                            serviceRefDeclarationSpecs:
                              description: The services that would do; matching any one is enough.
                              type: array
                              items:
                                title: ServiceRefDeclarationSpec
                                description: An acceptable product and its versions.
                                type: object
                                required: [serviceKind, serviceVersion]
                                properties:
                                  serviceKind:
                                    description: >-
                                      The product, such as `zookeeper`. Case does not matter, and usual short forms like
                                      `zk` are understood.
                                    type: string
                                  serviceVersion:
                                    description: A regular expression that the product's version has to match.
                                    type: string
                      statefulSpec:
                        title: StatefulSetSpec
                        description: How the pods of a `Stateful` workload are started and replaced.
                        type: object
                        properties:
                          llPodManagementPolicy:
                            description: >-
                              Passed to the StatefulSet: `OrderedReady` starts and stops pods one at a time, `Parallel`
                              all at once.
                            type: string
                          llUpdateStrategy: *statefulSetUpdateStrategy
                          updateStrategy:
                            title: UpdateStrategy
                            description: >-
                              Replaces pods one by one (`Serial`), as many at once as keeps a majority up
                              (`BestEffortParallel`), or all together.
                            type: string
                            enum: [Serial, BestEffortParallel, Parallel]
                            default: Serial
                      statelessSpec:
                        title: StatelessSetSpec
                        description: How the pods of a `Stateless` workload are replaced.
                        type: object
                        properties:
                          updateStrategy:
                            description: Passed to the Deployment as its rollout strategy.
                            type: object
                            properties:
                              rollingUpdate:
                                description: How far the pod count may rise or fall during a rolling update.
                                type: object
                                properties:
                                  maxSurge: *intOrString
                                  maxUnavailable: *intOrString
                              type: {type: string}
                      switchoverSpec:
                        title: SwitchoverSpec
                        description: >-
                          Commands that move the primary or leader role. A `Replication` workload uses them only under
                          the `Noop` switch policy.
                        type: object
                        properties:
                          withCandidate: &switchoverAction
                            title: SwitchoverAction
                            description: Run when the request names the pod that is to take over.
                            type: object
                            required: [cmdExecutorConfig]
                            properties:
                              cmdExecutorConfig: &cmdExecutorConfig
                                title: CmdExecutorConfig
                                description: The container that performs the switch.
                                type: object
                                required: [command, image]
                                properties:
                                  args:
                                    description: Arguments appended to `command`.
                                    type: array
                                    items: {type: string}
                                  command:
                                    description: The program that the container starts.
                                    type: array
                                    minItems: 1
                                    items: {type: string}
                                  env:
                                    description: Variables set in the container.
                                    type: array
                                    x-kubernetes-preserve-unknown-fields: true
                                    items: *envVar
                                  image: {type: string, description: A container image with a client for the database.}
                              scriptSpecSelectors:
                                description: Scripts to mount in that container, so that the command can call them.
                                type: array
                                items:
                                  title: ScriptSpecSelector
                                  description: Picks one of the component's script templates.
                                  type: object
                                  required: [name]
                                  properties:
                                    name:
                                      description: The `name` of an entry in `scriptSpecs`.
                                      type: string
                                      pattern: ^[a-z0-9]([a-z0-9\.\-]*[a-z0-9])?$
                                      maxLength: 63
                          withoutCandidate:
                            <<: *switchoverAction
                            description: Run when the choice of successor is left to the engine.
                      systemAccounts:
                        title: SystemAccountSpec
                        description: The database logins that KubeBlocks needs for its own work, and how to set them up.
                        type: object
                        required: [accounts, cmdExecutorConfig, passwordConfig]
                        properties:
                          accounts:
                            description: The logins to provide.
                            type: array
                            minItems: 1
                            x-kubernetes-list-map-keys: [name]
                            x-kubernetes-list-type: map
                            items:
                              title: SystemAccountConfig
                              description: One login for KubeBlocks' own use.
                              type: object
                              required: [name, provisionPolicy]
                              properties:
                                name:
                                  title: AccountName
                                  description: >-
                                    Which duty the login serves: administration, backup, probing, monitoring or
                                    replication.
                                  type: string
                                  enum: [kbadmin, kbdataprotection, kbprobe, kbmonitoring, kbreplicator]
                                provisionPolicy:
                                  title: ProvisionPolicy
                                  description: Whether the login is created or already exists.
                                  type: object
                                  required: [scope, type]
                                  properties:
                                    scope:
                                      description: >-
                                        Runs the statements on one pod (`AnyPods`) or, where logins do not replicate, on
                                        each (`AllPods`).
                                      type: string
                                      default: AnyPods
                                    secretRef:
                                      title: ProvisionSecretRef
                                      description: For `ReferToExisting`, the Secret with the login's credentials.
                                      type: object
                                      required: [name, namespace]
                                      properties:
                                        name: {type: string, description: Which Secret to read.}
                                        namespace: {type: string, description: Where that Secret lives.}
                                    statements:
                                      title: ProvisionStatements
                                      description: For `CreateByStmt`, what to send to the database.
                                      type: object
                                      required: [creation]
                                      properties:
                                        creation: {type: string, description: Adds the login and grants it its rights.}
                                        deletion:
                                          description: >-
                                            Deprecated: use `update`. Drops the login so that `creation` can run again.
                                          type: string
                                        update: {type: string, description: Gives an existing login a new password.}
                                    type:
                                      description: >-
                                        `CreateByStmt` to run `statements`, or `ReferToExisting` to use `secretRef`.
                                      type: string
                          cmdExecutorConfig:
                            <<: *cmdExecutorConfig
                            description: The container that sends the statements to the database.
                          passwordConfig:
                            title: PasswordConfig
                            description: What the random passwords of these logins look like.
                            type: object
                            properties:
                              length:
                                description: Total number of characters.
                                type: integer
                                format: int32
                                default: 10
                                minimum: 8
                                maximum: 32
                              letterCase:
                                description: 'Which letters are used: `LowerCases`, `UpperCases` or `MixedCases`.'
                                type: string
                                default: MixedCases
                              numDigits:
                                description: How many of the characters are 0 to 9.
                                type: integer
                                format: int32
                                default: 2
                                minimum: 0
                                maximum: 20
                              numSymbols:
                                description: How many of the characters are punctuation.
                                type: integer
                                format: int32
                                default: 0
                                minimum: 0
                                maximum: 20
                      volumeProtectionSpec:
                        title: VolumeProtectionSpec
                        description: Locks an instance, for example against writes, before its disks fill up.
                        type: object
                        properties:
                          highWatermark:
                            description: >-
                              The percentage of a volume in use above which the instance is locked, until all volumes
                              are below it again.
                            type: integer
                            default: 90
                            minimum: 0
                            maximum: 100
                          volumes:
                            description: The volumes whose usage is watched.
                            type: array
                            items:
                              title: ProtectedVolume
                              description: A volume watched for running full.
                              type: object
                              properties:
                                highWatermark:
                                  description: A percentage for this volume alone, in place of the component's.
                                  type: integer
                                  minimum: 0
                                  maximum: 100
                                name: {type: string, description: The volume's name in the pod.}
                      volumeTypes:
                        description: >-
                          Says which volumes hold data and which hold logs. A component without it cannot be backed up.
                        type: array
                        x-kubernetes-list-map-keys: [name]
                        x-kubernetes-list-type: map
                        items:
                          title: VolumeTypeSpec
                          description: What one volume is used for.
                          type: object
                          required: [name]
                          properties:
                            name:
                              description: The volume, as the containers' `volumeMounts` name it.
                              type: string
                              pattern: ^[a-z0-9]([a-z0-9\.\-]*[a-z0-9])?$
                            type:
                              title: VolumeType
                              description: Whether the volume holds the database's files or its logs.
                              type: string
                              enum: [data, log]
                      workloadType:
                        title: WorkloadType
                        description: >-
                          How replicas relate: interchangeable, each with its own storage, electing a leader, or primary
                          and secondaries.
                        type: string
                        enum: [Stateless, Stateful, Consensus, Replication]
                connectionCredential:
                  description: >-
                    The entries of each cluster's connection Secret. Values may use placeholders such as
                    `$(RANDOM_PASSWD)`, `$(UUID)`, `$(SVC_FQDN)` and `$(SVC_PORT_name)`.
                  type: object
                  additionalProperties: {type: string}
                type:
                  description: The database product that this defines, such as `postgresql`.
                  type: string
                  pattern: ^[a-z0-9]([a-z0-9\-]*[a-z0-9])?$
                  maxLength: 24
            status:
              description: Whether KubeBlocks has accepted the definition.
              type: object
              properties:
                message: {type: string, description: 'Explains `phase`, chiefly why the definition cannot be used.'}
                observedGeneration:
                  description: The `metadata.generation` that this status reflects.
                  type: integer
                  format: int64
                phase:
                  title: Phase
                  description: Clusters can refer to the definition once this is `Available`.
                  type: string
                  enum: [Available, Unavailable]
