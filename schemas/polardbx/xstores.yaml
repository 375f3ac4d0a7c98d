# XStore, as defined by github.com/polardb/polardbx-operator
# at revision e11ca8be6e76fffd2cd2f21b2f52311c82b622b6.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: xstores.polardbx.aliyun.com
spec:
  group: polardbx.aliyun.com
  names:
    kind: XStore
    listKind: XStoreList
    plural: xstores
    shortNames: [xs]
    singular: xstore
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      additionalPrinterColumns:
        - {name: ENGINE, type: string, priority: 1, jsonPath: .spec.engine}
        - {name: LEADER, type: string, jsonPath: .status.leaderPod}
        - {name: READY, type: string, jsonPath: .status.readyStatus}
        - {name: PHASE, type: string, jsonPath: .status.phase}
        - {name: STAGE, type: string, priority: 1, jsonPath: .status.stage}
        - {name: DISK, type: string, jsonPath: .status.totalDataDirSize}
        - {name: VERSION, type: string, jsonPath: .status.engineVersion}
        - {name: AGE, type: date, jsonPath: .metadata.creationTimestamp}
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: >-
            A group of MySQL-compatible storage nodes that replicate by consensus; the data layer of a PolarDB-X
            cluster.
          type: object
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            spec:
              description: The nodes, engine settings, accounts and Services wanted for the store.
              type: object
              properties:
                config: &xStoreConfig
                  title: XStoreConfig
                  description: Settings for the database engine and for the operator's housekeeping.
                  type: object
                  properties:
                    controller:
                      title: ControllerConfig
                      description: Settings that the operator acts on, as opposed to those passed to the engine.
                      type: object
                      properties:
                        RPCProtocolVersion:
                          description: >-
                            Which generation of the private protocol compute nodes use to reach the store, as a number
                            or a string.
                          enum: [1, 2, '1', '2', '']
                          default: 1
                          anyOf: [{type: integer}, {type: string}]
                          x-kubernetes-int-or-string: true
                        diskQuota:
                          <<: &quantity
                            pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                            anyOf: [{type: integer}, {type: string}]
                            x-kubernetes-int-or-string: true
                          description: >-
                            How much data a node may hold. Usage is checked from time to time, and a store that is over
                            it gets locked.
                        logDataSeparation:
                          description: Keeps logs on a volume of their own, apart from the data files.
                          type: boolean
                        logPurgeInterval:
                          description: How often old binary logs are cleared away, as a duration such as `5m`.
                          type: string
                    engine:
                      title: EngineConfig
                      description: The `my.cnf` of the nodes, as a base and changes to it.
                      type: object
                      properties:
                        override: &configValue
                          title: ConfigValue
                          description: Options laid over those of `template`.
                          type: object
                          properties:
                            value: {type: string, description: 'The configuration text, written in place.'}
                            valueFrom:
                              title: ConfigValueSource
                              description: Reads the configuration text from another object.
                              type: object
                              properties:
                                configMap:
                                  title: ConfigMapKeyRef
                                  description: The ConfigMap entry with the text. A missing one is not an error.
                                  type: object
                                  properties:
                                    key: {type: string, description: Which entry of the ConfigMap to read.}
                                    name: {type: string, description: Name of a ConfigMap in the store's namespace.}
                        template:
                          <<: *configValue
                          description: The base file, in place of the one that comes with the engine.
                    envs:
                      description: Environment variables for the engine container, by name.
                      type: object
                      additionalProperties: {anyOf: [{type: integer}, {type: string}], x-kubernetes-int-or-string: true}
                engine:
                  description: Which database engine implementation the nodes run.
                  type: string
                  default: galaxy
                parameterTemplate:
                  title: ParameterTemplateRef
                  description: The preset of engine parameters to start from.
                  type: object
                  properties:
                    name: {type: string, description: Name of a PolarDBXParameterTemplate.}
                primaryCluster:
                  description: For a read-only store, the PolarDB-X cluster whose data it follows.
                  type: string
                primaryXStore:
                  description: For a read-only store, the XStore from which it replicates.
                  type: string
                privileges:
                  description: Database accounts that the operator sets up and keeps in place.
                  type: array
                  items:
                    title: Privilege
                    description: A database account.
                    type: object
                    properties:
                      host:
                        description: The client hosts that may log in, as a MySQL pattern in which `%` matches all.
                        type: string
                        default: '%'
                      password:
                        description: The password in clear text; leave it out to have one made up.
                        type: string
                      username: {type: string, description: The name to log in with.}
                readonly:
                  description: Makes this store a follower of `primaryXStore` that takes no writes.
                  type: boolean
                  default: false
                restore:
                  title: RestoreSpec
                  description: Fills a new store from a backup instead of starting it empty.
                  type: object
                  properties:
                    backupset:
                      description: Picks one backup by name, instead of searching with `from`.
                      type: string
                    from:
                      title: RestoreSource
                      description: Says whose backups to search when none is named.
                      type: object
                      properties:
                        backupSelector:
                          description: Labels that a backup must carry to be considered.
                          type: object
                          additionalProperties: {type: string}
                        clusterName: {type: string, description: Name of the XStore that was backed up.}
                    pitrEndpoiint:
                      description: >-
                        Address of the service that supplies logs for a point-in-time restore. The misspelling is the
                        API's.
                      type: string
                    time: {type: string, description: 'The moment to recover to, written like `2024-03-01 08:00:00`.'}
                    timezone:
                      description: The zone in which `time` is read; without it, the cluster's own.
                      type: string
                serviceLabels:
                  description: Labels added to the store's Services.
                  type: object
                  additionalProperties: {type: string}
                serviceName:
                  description: What to call the store's Service, if not the same as the XStore.
                  type: string
                serviceType:
                  description: How the store's Service is exposed, as a Kubernetes Service type.
                  type: string
                  default: NodePort
                topology: &topology
                  title: Topology
                  description: How many nodes there are, in which roles, and what their pods look like.
                  type: object
                  properties:
                    nodeSets:
                      description: The groups of nodes that together make up the store.
                      type: array
                      items:
                        title: NodeSet
                        description: A group of nodes with the same role and pod settings.
                        type: object
                        properties:
                          name: {type: string, description: Tells this group from the others; no two may share it.}
                          replicas:
                            description: How many pods the group has.
                            type: integer
                            format: int32
                            minimum: 1
                          role:
                            title: NodeRole
                            description: >-
                              A `Candidate` can become leader, a `Voter` only takes part in elections, and a `Learner`
                              only replicates.
                            type: string
                            enum: [Candidate, Voter, Learner]
                          template: &nodeTemplate
                            title: NodeTemplate
                            description: Pod settings for this group, merged with those of the topology's `template`.
                            type: object
                            properties:
                              metadata:
                                title: NodeMetadata
                                description: Labels and annotations for the pods.
                                type: object
                                properties:
                                  annotations:
                                    description: Annotations added to each pod.
                                    type: object
                                    additionalProperties: {type: string}
                                  labels:
                                    description: Labels added to each pod.
                                    type: object
                                    additionalProperties: {type: string}
                              spec:
                                title: NodeSpec
                                description: The image, resources and placement of the pods.
                                type: object
                                properties:
                                  affinity:
                                    description: >-
                                      Scheduling rules that draw the pods to some machines or pods, or keep them away.
                                    type: object
                                    properties:
                                      nodeAffinity:
                                        description: >-
                                          Nodes that the pod needs or favours, chosen by their labels and fields.
                                        type: object
                                        properties:
                                          preferredDuringSchedulingIgnoredDuringExecution:
                                            type: array
                                            items:
                                              description: >-
                                                A wish for certain nodes, and how much it counts in scheduling.
                                              type: object
                                              required: [preference, weight]
                                              properties:
                                                preference: &nodeSelectorTerm
                                                  description: >-
                                                    Tests on labels and fields, all of which a node has to pass.
                                                  type: object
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
                                              description: >-
                                                A wish about neighbouring pods, and how much it counts in scheduling.
                                              type: object
                                              required: [podAffinityTerm, weight]
                                              properties:
                                                podAffinityTerm: &podAffinityTerm
                                                  description: >-
                                                    A group of pods, and the node label that decides what counts as near
                                                    them.
                                                  type: object
                                                  required: [topologyKey]
                                                  properties:
                                                    labelSelector: &labelSelector
                                                      description: >-
                                                        Picks objects by their labels; every test given has to pass.
                                                      type: object
                                                      x-kubernetes-map-type: atomic
                                                      properties:
                                                        matchExpressions:
                                                          description: >-
                                                            Tests of a label against a set of values, or for its
                                                            presence.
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
                                  hostNetwork:
                                    description: >-
                                      Runs the pods in the machine's network namespace, on ports that the operator
                                      allots.
                                    type: boolean
                                    default: false
                                  image:
                                    description: The engine's container image; without it the operator picks one.
                                    type: string
                                  imagePullPolicy:
                                    description: >-
                                      When the kubelet fetches the engine image anew: `Always`, `IfNotPresent` or
                                      `Never`.
                                    type: string
                                  imagePullSecrets:
                                    description: Secrets with the credentials for a private registry.
                                    type: array
                                    items:
                                      description: Refers by name to an object that lives beside the pod.
                                      type: object
                                      properties:
                                        name: {type: string}
                                  resources:
                                    title: NodeResources
                                    description: CPU, memory and disk throughput of each node.
                                    type: object
                                    properties:
                                      limits:
                                        description: The most CPU and memory that a node may use.
                                        type: object
                                        additionalProperties: *quantity
                                      limits.io:
                                        description: >-
                                          Caps on disk operations (`iops`) and bytes (`bps`) a second; append `.read` or
                                          `.write` to cap one direction.
                                        type: object
                                        additionalProperties: *quantity
                                      requests:
                                        description: The CPU and memory that the scheduler reserves for a node.
                                        type: object
                                        additionalProperties: *quantity
                    template:
                      <<: *nodeTemplate
                      description: Pod settings that every node set starts from.
                upgradeStrategy:
                  title: UpgradeStrategy
                  description: Says whether an upgrade should be forced through or only attempted as far as it can go.
                  type: string
                  enum: [Force, BestEffort]
                  default: BestEffort
            status:
              description: The store as the operator last saw it, with the operator's own bookkeeping.
              type: object
              properties:
                boundVolumes:
                  description: The host directories that hold each node's files, keyed by pod name.
                  type: object
                  additionalProperties:
                    title: HostPathVolume
                    description: The directories of one node on its host, and how full they are.
                    type: object
                    properties:
                      dataSize: {type: integer, format: int64, description: Bytes taken by the data files.}
                      host: {type: string, description: The Kubernetes node on whose disk the directories lie.}
                      hostPath: {type: string, description: The directory with the data files.}
                      logHostPath: {type: string, description: The directory with the logs.}
                      logSize: {type: integer, format: int64, description: Bytes taken by the logs.}
                      pod: {type: string, description: Name of the pod that uses the directories.}
                      size: {type: integer, format: int64, description: Bytes taken in all.}
                      type: {type: string, description: 'What the path is expected to be, as in a `hostPath` volume.'}
                conditions:
                  description: Readiness of the store's parts, such as its leader and followers.
                  type: array
                  items:
                    title: XStoreCondition
                    description: One aspect of the state of a store.
                    type: object
                    required: [status, type]
                    properties:
                      lastProbeTime:
                        description: When the operator last checked this aspect.
                        type: string
                        format: date-time
                      lastTransitionTime:
                        description: When `status` last took a new value.
                        type: string
                        format: date-time
                      message: {type: string, description: The cause spelled out for people.}
                      reason: {type: string, description: 'A short code for the cause, meant for programs.'}
                      status: {type: string, description: 'Whether the condition holds: `True`, `False` or `Unknown`.'}
                      type: {type: string, description: Which aspect of the store this entry reports on.}
                engineVersion: {type: string, description: The version string that the running database reports.}
                lastLogPurgeTime: {type: string, format: date-time, description: When old logs were last cleared away.}
                lastVolumeSizeUpdateTime:
                  description: When the sizes in `boundVolumes` were last measured.
                  type: string
                  format: date-time
                leaderPod: {type: string, description: The pod that currently leads the group and takes writes.}
                observedConfig:
                  <<: *xStoreConfig
                  description: The `spec.config` that the operator last acted on.
                observedGeneration:
                  description: The `metadata.generation` that the operator last acted on.
                  type: integer
                  format: int64
                observedTopology:
                  <<: *topology
                  description: The `spec.topology` that the operator last acted on.
                parameterName: {type: string, description: Name of the parameter object applied to the store.}
                phase:
                  description: Where the store is in its life cycle, for instance `Creating` and later `Running`.
                  type: string
                podPorts:
                  description: The host port allotted to each pod that uses the host's network.
                  type: object
                  additionalProperties: {type: object, additionalProperties: {type: integer, format: int32}}
                randHash:
                  description: >-
                    A random part put in the names of the store's objects so that they do not clash with others.
                  type: string
                readyPods:
                  description: How many of `totalPods` pass their readiness check.
                  type: integer
                  format: int32
                readyStatus: {type: string, description: 'Ready and total pods as one string, such as `2/3`.'}
                restarting: {type: boolean, description: True while a restart of the pods is due or under way.}
                restartingPods:
                  title: RestartingPods
                  description: How far a restart has got.
                  type: object
                  properties:
                    lastDeletedPod: {type: string, description: The pod most recently taken down.}
                    toDeletePod: {type: array, items: {type: string}, description: The pods still waiting their turn.}
                restartingType:
                  description: Whether the pods are restarted together or one after another.
                  type: string
                stage: {type: string, description: The step reached within `phase`.}
                totalDataDirSize:
                  description: Disk space used by all nodes together, formatted for display.
                  type: string
                totalPods: {type: integer, format: int32, description: 'How many pods the store has, ready or not.'}
                updateConfigMap:
                  description: True while changed parameters have yet to be written to the store's ConfigMap.
                  type: boolean
