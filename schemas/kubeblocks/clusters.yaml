# Cluster, as defined by github.com/1aal/kubeblocks
# at revision e1c03e598921cb3ea187bcb2f860eac1fa54144f.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: clusters.apps.kubeblocks.io
spec:
  group: apps.kubeblocks.io
  names:
    categories: [kubeblocks, all]
    kind: Cluster
    listKind: ClusterList
    plural: clusters
    singular: cluster
  scope: Namespaced
  versions:
    - name: v1alpha1
      served: true
      storage: true
      additionalPrinterColumns:
        - name: CLUSTER-DEFINITION
          type: string
          jsonPath: .spec.clusterDefinitionRef
          description: The ClusterDefinition that the cluster is built from.
        - name: VERSION
          type: string
          jsonPath: .spec.clusterVersionRef
          description: The ClusterVersion that supplies its images.
        - name: TERMINATION-POLICY
          type: string
          jsonPath: .spec.terminationPolicy
          description: What deleting the cluster would remove.
        - {name: STATUS, type: string, jsonPath: .status.phase, description: Where the cluster is in its life cycle.}
        - {name: AGE, type: date, jsonPath: .metadata.creationTimestamp}
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: A running database, assembled by KubeBlocks from a ClusterDefinition and a ClusterVersion.
          type: object
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            spec:
              description: The engine, components, placement and backups wanted for the database.
              type: object
              required: [clusterDefinitionRef, terminationPolicy]
              properties:
                affinity: &affinity
                  title: Affinity
                  description: Placement rules for the components that have none of their own.
                  type: object
                  properties:
                    nodeLabels:
                      description: Labels that a node must carry to host the pods.
                      type: object
                      additionalProperties: {type: string}
                    podAntiAffinity:
                      title: PodAntiAffinity
                      description: >-
                        Whether keeping a component's pods in different `topologyKeys` domains is a wish or a must.
                      type: string
                      enum: [Preferred, Required]
                      default: Preferred
                    tenancy:
                      title: TenancyType
                      description: Whether a pod may share its node with other database pods or gets one to itself.
                      type: string
                      enum: [SharedNode, DedicatedNode]
                      default: SharedNode
                    topologyKeys:
                      description: >-
                        The node labels that mark out the domains to spread over, such as the host name or zone label.
                      type: array
                      x-kubernetes-list-type: set
                      items: {type: string}
                availabilityPolicy:
                  title: AvailabilityPolicyType
                  description: >-
                    The failure that the cluster should outlive by spreading its pods: of a zone, of a node, or none.
                  type: string
                  enum: [zone, node, none]
                backup:
                  title: ClusterBackup
                  description: Scheduled backups of this cluster.
                  type: object
                  properties:
                    cronExpression: {type: string, description: 'When backups start, in cron syntax and UTC.'}
                    enabled: {type: boolean, default: false, description: Switches the schedule on.}
                    method: {type: string, description: Which of the backup policy's methods the schedule runs.}
                    pitrEnabled:
                      description: Archives logs as well, so that the database can be restored to any moment.
                      type: boolean
                      default: false
                    repoName:
                      description: The BackupRepo that stores the backups, if not the default one.
                      type: string
                    retentionPeriod:
                      description: >-
                        The age at which backups are removed, in the units `y`, `mo`, `d`, `h` and `m`, such as `1d12h`.
                      type: string
                      default: '7d'
                    startingDeadlineMinutes:
                      description: How many minutes late a missed backup may still begin.
                      type: integer
                      format: int64
                      minimum: 0
                      maximum: 1440
                clusterDefinitionRef:
                  description: The ClusterDefinition that says which engine this is and what components it can have.
                  type: string
                  pattern: ^[a-z0-9]([a-z0-9\.\-]*[a-z0-9])?$
                  maxLength: 63
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: clusterDefinitionRef is immutable and has to keep its value}
                clusterVersionRef:
                  description: The ClusterVersion that supplies the images, and so the engine's release.
                  type: string
                  pattern: ^[a-z0-9]([a-z0-9\.\-]*[a-z0-9])?$
                  maxLength: 63
                componentSpecs:
                  description: The components to run. Their settings can change later, but none can be added or removed.
                  type: array
                  minItems: 1
                  maxItems: 128
                  x-kubernetes-list-map-keys: [name]
                  x-kubernetes-list-type: map
                  x-kubernetes-validations:
                    - rule: self.all(x, size(self.filter(c, c.name == x.name)) == 1)
                      message: two components have the same name
                    - rule: self.all(x, oldSelf.exists(y, y.name == x.name))
                      message: an existing cluster cannot gain a component
                    - rule: oldSelf.all(x, self.exists(y, y.name == x.name))
                      message: an existing cluster cannot lose a component
                  items:
                    title: ClusterComponentSpec
                    description: 'One component of a cluster: its size, storage, Services and placement.'
                    type: object
                    required: [componentDefRef, name, replicas]
                    properties:
                      affinity:
                        <<: *affinity
                        description: Placement rules for this component, in place of the cluster's.
                      classDefRef:
                        title: ClassDefRef
                        description: Takes CPU and memory from a predefined class.
                        type: object
                        required: [class]
                        properties:
                          class: {type: string, description: 'Which class to use, such as `general-2c4g`.'}
                          name:
                            description: The ComponentClassDefinition in which to look for it.
                            type: string
                            pattern: ^[a-z0-9]([a-z0-9\.\-]*[a-z0-9])?$
                            maxLength: 63
                      componentDefRef:
                        description: >-
                          The entry of the ClusterDefinition's `componentDefs` that this component instantiates.
                        type: string
                        pattern: ^[a-z]([a-z0-9\-]*[a-z0-9])?$
                        maxLength: 22
                        x-kubernetes-validations:
                          - {rule: self == oldSelf, message: componentDefRef is immutable and has to keep its value}
                      enabledLogs:
                        description: The logs to turn on, by their names in the definition's `logConfigs`.
                        type: array
                        x-kubernetes-list-type: set
                        items: {type: string}
                      issuer:
                        title: Issuer
                        description: Where the certificates come from; needed when `tls` is true.
                        type: object
                        required: [name]
                        properties:
                          name:
                            title: IssuerName
                            description: >-
                              Has the operator sign certificates (`KubeBlocks`) or takes yours from `secretRef`
                              (`UserProvided`).
                            type: string
                            enum: [KubeBlocks, UserProvided]
                            default: KubeBlocks
                          secretRef:
                            title: TLSSecretRef
                            description: For `UserProvided`, the Secret with the certificates and the entries to read.
                            type: object
                            required: [ca, cert, key, name]
                            properties:
                              ca: {type: string, description: The entry with the certificate of the signing authority.}
                              cert: {type: string, description: The entry with the server's certificate.}
                              key: {type: string, description: The entry with the server's private key.}
                              name: {type: string, description: Which Secret in the cluster's namespace to read.}
                      monitor: {type: boolean, default: false, description: Has the component's metrics collected.}
                      name:
                        description: >-
                          Tells the component from the cluster's others. It becomes part of Service names, hence the
                          tight limits.
                        type: string
                        pattern: ^[a-z]([a-z0-9\-]*[a-z0-9])?$
                        maxLength: 22
                        x-kubernetes-validations:
                          - {rule: self == oldSelf, message: name is immutable and has to keep its value}
                      noCreatePDB:
                        description: Leaves the component without a PodDisruptionBudget.
                        type: boolean
                        default: false
                      replicas:
                        description: How many pods to run; zero stops the component.
                        type: integer
                        format: int32
                        default: 1
                        minimum: 0
                      resources: &resourceRequirements
                        description: CPU and memory of each replica.
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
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
                            additionalProperties: &quantity
                              pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                              anyOf: [{type: integer}, {type: string}]
                              x-kubernetes-int-or-string: true
                          requests:
                            description: What is reserved, by resource name.
                            type: object
                            additionalProperties: *quantity
                      serviceAccountName:
                        description: The ServiceAccount that the component's pods run as.
                        type: string
                      serviceRefs:
                        description: >-
                          Binds the dependencies that the definition declares. Within one cluster, a name has to be
                          bound the same way everywhere.
                        type: array
                        items:
                          title: ServiceRef
                          description: Binds one declared dependency to a Cluster or an outside service.
                          type: object
                          required: [name]
                          properties:
                            cluster:
                              description: >-
                                Another KubeBlocks Cluster to use, through its connection Secret. Wins over
                                `serviceDescriptor`, and is not checked for kind or version.
                              type: string
                            name:
                              description: Which of the definition's `serviceRefDeclarations` this binds.
                              type: string
                            namespace:
                              description: Where the Cluster or ServiceDescriptor lives, if not beside this cluster.
                              type: string
                            serviceDescriptor:
                              description: >-
                                A ServiceDescriptor for a service that KubeBlocks does not run. Its kind and version
                                have to fit the declaration.
                              type: string
                      services:
                        description: Further Services in front of the component, for instance to reach it from outside.
                        type: array
                        items:
                          title: ClusterComponentService
                          description: An additional Service in front of a component.
                          type: object
                          required: [name]
                          properties:
                            annotations:
                              description: Annotations put on the Service, for instance to tune a cloud load balancer.
                              type: object
                              additionalProperties: {type: string}
                            name:
                              description: >-
                                Tells the Service from the component's others, and becomes part of its full name.
                              type: string
                              maxLength: 15
                            serviceType:
                              title: ServiceType
                              description: >-
                                Reachable inside the Kubernetes cluster only, on a port of every node, or through a load
                                balancer.
                              type: string
                              enum: [ClusterIP, NodePort, LoadBalancer]
                              default: ClusterIP
                              x-kubernetes-preserve-unknown-fields: true
                      switchPolicy:
                        title: ClusterSwitchPolicy
                        description: For a `Replication` workload, what KubeBlocks does when the primary fails.
                        type: object
                        properties:
                          type:
                            title: SwitchPolicyType
                            description: '`Noop`, the only choice, leaves failover to the engine or to you.'
                            type: string
                            enum: [Noop]
                            default: Noop
                      tls:
                        description: Mounts certificates from `issuer` so that clients can connect over TLS.
                        type: boolean
                      tolerations:
                        description: Node taints that do not keep this component away, in place of the cluster's list.
                        type: array
                        x-kubernetes-preserve-unknown-fields: true
                        items: &toleration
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
                      userResourceRefs:
                        title: UserResourceRefs
                        description: Your own ConfigMaps and Secrets to mount in the component's pods.
                        type: object
                        properties:
                          configMapRefs:
                            description: The ConfigMaps to mount.
                            type: array
                            x-kubernetes-list-map-keys: [name]
                            x-kubernetes-list-type: map
                            items:
                              title: ConfigMapRef
                              description: A ConfigMap and where it is mounted.
                              type: object
                              required: [configMap, mountPoint, name]
                              properties:
                                asVolumeFrom:
                                  description: The containers that get the mount.
                                  type: array
                                  x-kubernetes-list-type: set
                                  items: {type: string}
                                configMap:
                                  description: Which ConfigMap to use, and which of its entries become files.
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
                                mountPoint:
                                  description: The path at which the files appear.
                                  type: string
                                  pattern: ^/[a-z]([a-z0-9\-]*[a-z0-9])?$
                                  maxLength: 256
                                name:
                                  description: Identifies this mount among the component's others.
                                  type: string
                                  pattern: ^[a-z0-9]([a-z0-9\.\-]*[a-z0-9])?$
                                  maxLength: 63
                                subPath: {type: string, description: Mounts only this file or folder of the volume.}
                          secretRefs:
                            description: The Secrets to mount.
                            type: array
                            x-kubernetes-list-map-keys: [name]
                            x-kubernetes-list-type: map
                            items:
                              title: SecretRef
                              description: A Secret and where it is mounted.
                              type: object
                              required: [mountPoint, name, secret]
                              properties:
                                asVolumeFrom:
                                  description: The containers that get the mount.
                                  type: array
                                  x-kubernetes-list-type: set
                                  items: {type: string}
                                mountPoint:
                                  description: The path at which the files appear.
                                  type: string
                                  pattern: ^/[a-z]([a-z0-9\-]*[a-z0-9])?$
                                  maxLength: 256
                                name:
                                  description: Identifies this mount among the component's others.
                                  type: string
                                  pattern: ^[a-z0-9]([a-z0-9\.\-]*[a-z0-9])?$
                                  maxLength: 63
                                secret:
                                  description: Which Secret to use, and which of its entries become files.
                                  type: object
                                  properties:
                                    defaultMode: {type: integer, format: int32}
                                    items:
                                      type: array
                                      items: *keyToPath
                                    optional: {type: boolean}
                                    secretName: {type: string}
                                subPath: {type: string, description: Mounts only this file or folder of the volume.}
                      volumeClaimTemplates:
                        description: The persistent volumes that each replica gets.
                        type: array
                        items:
                          title: ClusterComponentVolumeClaimTemplate
                          description: A persistent volume claimed once for each replica.
                          type: object
                          required: [name]
                          properties:
                            name:
                              description: The volume mount in the definition's containers that this claim backs.
                              type: string
                            spec:
                              title: PersistentVolumeClaimSpec
                              description: The size, class and access modes to claim.
                              type: object
                              properties:
                                accessModes:
                                  description: How the volume can be attached, such as `ReadWriteOnce`.
                                  type: array
                                  x-kubernetes-preserve-unknown-fields: true
                                  items: {type: string}
                                resources:
                                  <<: *resourceRequirements
                                  description: The capacity to ask for, under `requests.storage`.
                                storageClassName:
                                  description: The StorageClass that provisions the volume, if not the default one.
                                  type: string
                                volumeMode:
                                  description: '`Filesystem` for a mounted volume, or `Block` for a raw device.'
                                  type: string
                monitor:
                  title: ClusterMonitor
                  description: How closely the cluster's metrics are followed.
                  type: object
                  properties:
                    monitoringInterval:
                      description: The time between two collections of metrics; 0 turns collecting off.
                      anyOf: [{type: integer}, {type: string}]
                      x-kubernetes-int-or-string: true
                network:
                  title: ClusterNetwork
                  description: From where clients can reach the cluster.
                  type: object
                  properties:
                    hostNetworkAccessible:
                      description: Opens the cluster to clients on the nodes' network.
                      type: boolean
                      default: false
                    publiclyAccessible:
                      description: Opens the cluster to clients on the internet.
                      type: boolean
                      default: false
                replicas:
                  description: Shorthand for the first component's `replicas`, which wins if both are given.
                  type: integer
                  format: int32
                resources:
                  title: ClusterResources
                  description: Shorthand for the first component's `resources`, which win if both are given.
                  type: object
                  properties:
                    cpu:
                      <<: *quantity
                      description: Cores for each replica, such as `2` or `500m`.
                    memory:
                      <<: *quantity
                      description: RAM for each replica, such as `4Gi`.
                storage:
                  title: ClusterStorage
                  description: >-
                    Shorthand for the first component's volume, whose own claim template wins if both are given.
                  type: object
                  properties:
                    size:
                      <<: *quantity
                      description: Capacity of each replica's volume, such as `20Gi`.
                tenancy:
                  title: TenancyType
                  description: Whether a pod may share its node with other database pods or gets one to itself.
                  type: string
                  enum: [SharedNode, DedicatedNode]
                terminationPolicy:
                  title: TerminationPolicyType
                  description: >-
                    How far deleting the Cluster goes: refused (`DoNotTerminate`), pods only (`Halt`), volumes too
                    (`Delete`), or even backups (`WipeOut`).
                  type: string
                  enum: [DoNotTerminate, Halt, Delete, WipeOut]
                tolerations:
                  description: Node taints that do not keep the cluster's pods away.
                  type: array
                  x-kubernetes-preserve-unknown-fields: true
                  items: *toleration
            status:
              description: The health of the cluster and its components, as KubeBlocks last saw it.
              type: object
              properties:
                clusterDefGeneration:
                  description: The generation of the ClusterDefinition that the cluster was last built from.
                  type: integer
                  format: int64
                components:
                  description: The state of each component, keyed by its name.
                  type: object
                  additionalProperties:
                    title: ClusterComponentStatus
                    description: The health of one component and the roles of its pods.
                    type: object
                    properties:
                      consensusSetStatus:
                        title: ConsensusSetStatus
                        description: For a `Consensus` workload, which pod has which role.
                        type: object
                        required: [leader]
                        properties:
                          followers:
                            description: The pods that vote but do not lead.
                            type: array
                            items: &consensusMemberStatus
                              title: ConsensusMemberStatus
                              description: A pod and its role in a consensus group.
                              type: object
                              required: [accessMode, name, pod]
                              properties:
                                accessMode:
                                  title: AccessMode
                                  description: Whether the pod serves writes, only reads, or no clients at all.
                                  type: string
                                  enum: [None, Readonly, ReadWrite]
                                  default: ReadWrite
                                name:
                                  description: What the engine calls the pod's role.
                                  type: string
                                  default: leader
                                pod:
                                  description: The pod in this role, or `Unknown` until one is found.
                                  type: string
                                  default: Unknown
                          leader:
                            <<: *consensusMemberStatus
                            description: The pod that heads the group.
                          learner:
                            <<: *consensusMemberStatus
                            description: The pod that replicates without a vote.
                      membersStatus:
                        description: Each pod whose role is known, whatever the workload type.
                        type: array
                        items:
                          title: MemberStatus
                          description: A pod and the role that it has now.
                          type: object
                          required: [podName, role]
                          properties:
                            podName:
                              description: The pod in this role, or `Unknown` until one is found.
                              type: string
                              default: Unknown
                            role:
                              title: ReplicaRole
                              description: The role that the probe last reported for the pod.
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
                      message:
                        title: ComponentMessageMap
                        description: Explanations of `phase`, keyed by the object concerned, such as `Pod/db-mysql-0`.
                        type: object
                        additionalProperties: {type: string}
                      phase:
                        title: ClusterComponentPhase
                        description: >-
                          Where the component is in its life cycle. With failed pods it is `Abnormal` while it still
                          serves, and `Failed` once it does not.
                        type: string
                        enum: [Creating, Running, Updating, Stopping, Stopped, Deleting, Failed, Abnormal]
                      podsReady: {type: boolean, description: True when no pod of the component is unready.}
                      podsReadyTime:
                        description: When the last of the pods became ready.
                        type: string
                        format: date-time
                      replicationSetStatus:
                        title: ReplicationSetStatus
                        description: For a `Replication` workload, which pod has which role.
                        type: object
                        required: [primary]
                        properties:
                          primary: &replicationMemberStatus
                            title: ReplicationMemberStatus
                            description: The pod that takes writes.
                            type: object
                            required: [pod]
                            properties:
                              pod:
                                description: The pod in this role, or `Unknown` until one is found.
                                type: string
                                default: Unknown
                          secondaries:
                            description: The pods that replicate from the primary.
                            type: array
                            items:
                              <<: *replicationMemberStatus
                              description: A pod of a primary and secondary group.
                conditions:
                  description: >-
                    Milestones and problems, such as whether provisioning began and whether replicas are ready.
                  type: array
                  items:
                    description: One aspect of the state of an object, with when and why it last changed.
                    type: object
                    required: [lastTransitionTime, message, reason, status, type]
                    properties:
                      lastTransitionTime:
                        description: When `status` last took a new value.
                        type: string
                        format: date-time
                      message: {type: string, maxLength: 32768, description: The cause spelled out for people.}
                      observedGeneration:
                        description: The `metadata.generation` that this entry reflects.
                        type: integer
                        format: int64
                        minimum: 0
                      reason:
                        description: A short code for the cause, meant for programs.
                        type: string
                        pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                        minLength: 1
                        maxLength: 1024
                      status:
                        description: Whether the condition holds; `Unknown` if that cannot be told.
                        type: string
                        enum: ['True', 'False', Unknown]
                      type:
                        description: Which aspect of the object this entry reports on.
                        type: string
                        pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                        maxLength: 316
                message: {type: string, description: Explains `phase` for people.}
                observedGeneration:
                  description: The `metadata.generation` that this status reflects.
                  type: integer
                  format: int64
                phase:
                  title: ClusterPhase
                  description: >-
                    The components' phases summed up: `Failed` if all have failed, `Abnormal` if only some are in
                    trouble.
                  type: string
                  enum: [Creating, Running, Updating, Stopping, Stopped, Deleting, Failed, Abnormal]
