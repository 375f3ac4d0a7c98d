# YBUniverse, as defined by github.com/yugabyte/yugabyte-k8s-operator
# at revision 0bf091c0c4b81c6889acc42479f2ea97f43b0bae.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: ybuniverses.operator.yugabyte.io
spec:
  group: operator.yugabyte.io
  names:
    kind: YBUniverse
    plural: ybuniverses
    singular: ybuniverse
    shortNames: [ybuniverse]
    categories: [all, yugabyte]
  scope: Namespaced
  versions:
    - name: v1alpha1
      served: true
      storage: true
      additionalPrinterColumns:
        - name: State
          type: string
          jsonPath: .status.universeState
          description: Where the universe is in its life cycle.
        - name: Software Version
          type: string
          jsonPath: .spec.ybSoftwareVersion
          description: The YugabyteDB version that the spec asks for.
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: A YugabyteDB cluster, made of master and tablet server pods that the operator runs.
          type: object
          properties:
            spec:
              description: The size, version, APIs and security settings wanted for the universe.
              type: object
              x-kubernetes-validations:
                - {rule: self.replicationFactor <= self.numNodes, message: numNodes must be at least replicationFactor}
              properties:
                universeName:
                  description: What the universe is called in YugabyteDB Anywhere.
                  type: string
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: universeName is immutable}
                numNodes:
                  description: How many tablet servers to run; no fewer than `replicationFactor`.
                  type: integer
                replicationFactor:
                  description: How many copies of each tablet are kept, on different nodes.
                  type: integer
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: replicationFactor is immutable}
                gFlags:
                  title: GFlags
                  description: Command-line flags passed to the database servers, by flag name.
                  type: object
                  properties:
                    tserverGFlags:
                      description: Flags that every tablet server starts with.
                      type: object
                      additionalProperties: {type: string}
                    masterGFlags:
                      description: Flags that every master starts with.
                      type: object
                      additionalProperties: {type: string}
                    perAZ:
                      description: Flags that apply in one availability zone only, keyed by zone.
                      type: object
                      additionalProperties:
                        title: ZoneGFlags
                        description: The server flags of one availability zone.
                        type: object
                        properties:
                          tserverGFlags:
                            description: Flags for the tablet servers in this zone.
                            type: object
                            additionalProperties: {type: string}
                          masterGFlags:
                            description: Flags for the masters in this zone.
                            type: object
                            additionalProperties: {type: string}
                enableYSQL:
                  description: Serves YSQL, the PostgreSQL-compatible API.
                  type: boolean
                  default: true
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: enableYSQL is immutable}
                enableNodeToNodeEncrypt:
                  description: Protects traffic among the database servers with TLS.
                  type: boolean
                  default: true
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: enableNodeToNodeEncrypt is immutable}
                enableClientToNodeEncrypt:
                  description: Protects connections from applications with TLS.
                  type: boolean
                  default: true
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: enableClientToNodeEncrypt is immutable}
                ybSoftwareVersion:
                  description: The YugabyteDB release that the servers run; changing it upgrades them.
                  type: string
                providerName:
                  description: A Kubernetes provider, already set up in YugabyteDB Anywhere, to deploy through.
                  type: string
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: providerName is immutable}
                zoneFilter:
                  description: The availability zones that may host nodes; without it, any zone may.
                  type: array
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: zoneFilter is immutable}
                  items: {type: string}
                enableYSQLAuth:
                  description: Makes YSQL clients log in; the password comes from `ysqlPassword`.
                  type: boolean
                  default: false
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: enableYSQLAuth is immutable}
                ysqlPassword:
                  title: PasswordSecretRef
                  description: Where the YSQL password is kept; read when `enableYSQLAuth` is true.
                  type: object
                  required: [secretName]
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: ysqlPassword is immutable}
                  properties:
                    secretName: {type: string, description: Name of the Secret that holds the password.}
                enableYCQL:
                  description: Serves YCQL, the Cassandra-compatible API.
                  type: boolean
                  default: false
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: enableYCQL is immutable}
                enableYCQLAuth:
                  description: Makes YCQL clients log in; the password comes from `ycqlPassword`.
                  type: boolean
                  default: false
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: enableYCQLAuth is immutable}
                ycqlPassword:
                  title: PasswordSecretRef
                  description: Where the YCQL password is kept; read when `enableYCQLAuth` is true.
                  type: object
                  required: [secretName]
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: ycqlPassword is immutable}
                  properties:
                    secretName: {type: string, description: Name of the Secret that holds the password.}
                enableIPV6:
                  description: Has the servers communicate over IPv6.
                  type: boolean
                  default: false
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: enableIPV6 is immutable}
                enableLoadBalancer:
                  description: Exposes masters and tablet servers outside the cluster through LoadBalancer Services.
                  type: boolean
                  default: false
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: enableLoadBalancer is immutable}
                deviceInfo:
                  title: DeviceInfo
                  description: The persistent disks given to each node.
                  type: object
                  properties:
                    volumeSize: {type: integer, default: 100, description: 'Capacity of each disk, in GiB.'}
                    numVolumes:
                      description: How many data disks a node gets.
                      type: integer
                      default: 1
                      x-kubernetes-validations:
                        - {rule: self == oldSelf, message: numVolumes is immutable}
                    storageClass:
                      description: The StorageClass from which the disks are provisioned.
                      type: string
                      x-kubernetes-validations:
                        - {rule: self == oldSelf, message: storageClass is immutable}
                kubernetesOverrides:
                  title: KubernetesOverrides
                  description: Values laid over those of the Helm chart that deploys the universe.
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    resource:
                      title: ResourceOverrides
                      description: CPU and memory for each of the two kinds of server.
                      type: object
                      properties:
                        master: &serverResources
                          title: ServerResources
                          description: CPU and memory requests and limits of a master.
                          type: object
                          properties:
                            requests: &resourceAmounts
                              title: ResourceAmounts
                              description: What the scheduler reserves for each server.
                              type: object
                              properties:
                                cpu: &intOrString
                                  description: Number of cores, as a quantity such as `"2"` or `500m`.
                                  type: string
                                  x-kubernetes-int-or-string: true
                                memory:
                                  <<: *intOrString
                                  description: Bytes of RAM, as a quantity such as `4Gi`.
                            limits:
                              <<: *resourceAmounts
                              description: The most that each server may use.
                        tserver:
                          <<: *serverResources
                          description: CPU and memory requests and limits of a tablet server.
                    master: &podOverrides
                      title: PodOverrides
                      description: Additions to the master pods.
                      type: object
                      properties:
                        affinity:
                          title: AffinityOverrides
                          description: >-
                            Scheduling rules for these pods. The layout resembles a pod's `affinity` but is not the
                            same.
                          type: object
                          properties:
                            podAffinity:
                              title: PodAffinityOverrides
                              description: Other pods that these must or should run near.
                              type: object
                              properties:
                                preferredDuringSchedulingIgnoredDuringExecution:
                                  type: array
                                  items:
                                    description: A wish about neighbouring pods, and how much it counts in scheduling.
                                    type: object
                                    required: [weight, podAffinityTerm]
                                    properties:
                                      podAffinityTerm: &podAffinityTerm
                                        description: >-
                                          A group of pods, and the node label that decides what counts as near them.
                                        type: object
                                        required: [topologyKey]
                                        properties:
                                          labelSelector:
                                            description: Picks objects by their labels; every test given has to pass.
                                            type: object
                                            properties:
                                              matchExpressions:
                                                description: >-
                                                  Tests of a label against a set of values, or for its presence.
                                                type: array
                                                items:
                                                  description: One test of a key against a list of values.
                                                  type: object
                                                  required: [key, operator]
                                                  properties:
                                                    key: {type: string}
                                                    operator: {type: string}
                                                    values: {type: array, items: {type: string}}
                                              matchLabels:
                                                description: Labels that must have exactly these values.
                                                type: object
                                                additionalProperties: {type: string}
                                          namespaces: {type: array, items: {type: string}}
                                          topologyKey: {type: string}
                                      weight: {type: integer, format: int32}
                                requiredDuringSchedulingIgnoredDuringExecution:
                                  type: array
                                  items: *podAffinityTerm
                            podAntiAffinity:
                              title: PodAntiAffinityOverrides
                              description: Other pods that these must or should stay away from.
                              type: object
                              properties:
                                requiredDuringSchedulingIgnoredDuringExecution:
                                  type: array
                                  items:
                                    description: >-
                                      A group of pods, and the node label that decides what counts as near them.
                                    type: object
                                    properties:
                                      topologyKey: {type: string}
                                      labelSelector:
                                        description: Picks objects by their labels; every test given has to pass.
                                        type: object
                                        properties:
                                          matchExpressions:
                                            description: Tests of a label against a set of values, or for its presence.
                                            type: array
                                            items: &selectorRequirement
                                              description: One test of a key against a list of values.
                                              type: object
                                              properties:
                                                key: {type: string}
                                                operator: {type: string, enum: [In, NotIn, Exists, DoesNotExist]}
                                                values: {type: array, items: {type: string}}
                                          matchLabels:
                                            description: Labels that must have exactly these values.
                                            type: object
                                            additionalProperties: {type: string}
                                      namespaces: {type: array, items: {type: string}}
                                preferredDuringSchedulingIgnoredDuringExecution:
                                  type: array
                                  items:
                                    description: A wish about neighbouring pods, and how much it counts in scheduling.
                                    type: object
                                    properties:
                                      weight: {type: integer}
                                      podAffinityTerm:
                                        description: >-
                                          A group of pods, and the node label that decides what counts as near them.
                                        type: object
                                        properties:
                                          topologyKey: {type: string}
                                          labelSelector:
                                            description: Picks objects by their labels; every test given has to pass.
                                            type: object
                                            properties:
                                              topologyKey: {type: string}
                                              matchExpressions:
                                                description: >-
                                                  Tests of a label against a set of values, or for its presence.
                                                type: array
                                                items: *selectorRequirement
                                              matchLabels:
                                                description: Labels that must have exactly these values.
                                                type: object
                                                additionalProperties: {type: string}
                                          namespaces: {type: array, items: {type: string}}
                            nodeAffinity:
                              title: NodeAffinityOverrides
                              description: >-
                                Nodes that these pods are confined to. The required terms are a list here, where a pod
                                has one selector.
                              type: object
                              properties:
                                requiredDuringSchedulingIgnoredDuringExecution:
                                  type: array
                                  items:
                                    description: Picks the nodes that meet at least one of its terms.
                                    type: object
                                    properties:
                                      nodeSelectorTerms:
                                        type: array
                                        items: &nodeSelectorTerm
                                          description: Tests on labels and fields, all of which a node has to pass.
                                          type: object
                                          properties:
                                            matchExpressions:
                                              type: array
                                              items: &nodeSelectorRequirement
                                                description: One test of a key against a list of values.
                                                type: object
                                                properties:
                                                  key: {type: string}
                                                  operator:
                                                    type: string
                                                    enum: [In, NotIn, Exists, DoesNotExist, Gt, Lt, Eq]
                                                  values: {type: array, items: {type: string}}
                            preferredDuringSchedulingIgnoredDuringExecution:
                              description: Weighted wishes for nodes, which a pod would list under `nodeAffinity`.
                              type: array
                              items:
                                type: object
                                properties:
                                  weight: {type: integer, description: How much the wish counts against the others.}
                                  preference:
                                    <<: *nodeSelectorTerm
                                    description: The label tests that a favoured node passes.
                            nodeSelectorTerms:
                              description: Alternative sets of label tests for nodes.
                              type: array
                              items: *nodeSelectorTerm
                            topologyKey:
                              description: The node label whose value decides what counts as the same place.
                              type: string
                            matchExpressions:
                              description: Tests on node labels.
                              type: array
                              items: *nodeSelectorRequirement
                        extraEnv:
                          description: More environment variables for the server, with literal values.
                          type: array
                          items:
                            title: ExtraEnvVar
                            description: An environment variable with a literal value.
                            type: object
                            properties:
                              name: {type: string, description: The variable's name as the server sees it.}
                              value: {type: string, description: The text assigned to the variable.}
                        secretEnv:
                          description: More environment variables for the server, with values read from Secrets.
                          type: array
                          items:
                            title: SecretEnvVar
                            description: An environment variable filled from a Secret.
                            type: object
                            properties:
                              name: {type: string, description: The variable's name as the server sees it.}
                              secretKeyRef:
                                title: SecretKeyRef
                                description: The Secret entry that supplies the value.
                                type: object
                                properties:
                                  name:
                                    description: Which Secret to read; it has to live beside the pods.
                                    type: string
                                  key: {type: string, description: Which entry of the Secret to read.}
                        podAnnotations:
                          description: Annotations added to each of these pods.
                          type: object
                          additionalProperties: {type: string}
                        podLabels:
                          description: Labels added to each of these pods.
                          type: object
                          additionalProperties: {type: string}
                        tolerations:
                          description: Node taints that do not keep these pods away.
                          type: array
                          items:
                            description: Lets a pod run on nodes that carry a matching taint.
                            type: object
                            properties:
                              key: {type: string, description: 'Which taint is tolerated; without it, any is.'}
                              operator:
                                description: '`Equal` compares `value` too; `Exists` looks at the key alone.'
                                type: string
                                enum: [Exists, Equal, NotEqual, DoesNotExist]
                              value: {type: string, description: The taint value that `Equal` looks for.}
                              effect:
                                description: Narrows the toleration to one effect, such as `NoSchedule`.
                                type: string
                                enum: [NoSchedule, PreferNoSchedule, NoExecute]
                              tolerationSeconds:
                                description: How long a running pod may stay once a `NoExecute` taint appears.
                                type: integer
                        extraVolumes:
                          description: Existing claims to attach to the pods besides the data disks.
                          type: array
                          items:
                            title: ExtraVolume
                            description: A pod volume backed by an existing claim.
                            type: object
                            properties:
                              name:
                                description: The name by which `extraVolumeMounts` refers to this volume.
                                type: string
                              persistentVolumeClaim:
                                title: ExtraVolumeClaim
                                description: The claim that provides the storage.
                                type: object
                                properties:
                                  claimName:
                                    description: Which PersistentVolumeClaim to use; it has to live beside the pods.
                                    type: string
                        extraVolumeMounts:
                          description: Where the extra volumes appear in the server's container.
                          type: array
                          items:
                            title: ExtraVolumeMount
                            description: Places one extra volume in the container.
                            type: object
                            properties:
                              name: {type: string, description: Which entry of `extraVolumes` to mount.}
                              mountPath: {type: string, description: The directory at which the volume appears.}
                    tserver:
                      <<: *podOverrides
                      description: Additions to the tablet server pods.
                    serviceEndpoints:
                      description: The Services that the chart creates in front of the servers.
                      type: array
                      items:
                        title: ServiceEndpoint
                        description: One Service in front of the masters or tablet servers.
                        type: object
                        properties:
                          name: {type: string, description: What the chart calls the Service.}
                          type:
                            description: A Kubernetes Service type, such as `ClusterIP` or `LoadBalancer`.
                            type: string
                          annotations:
                            description: Annotations put on the Service, for instance to tune a cloud load balancer.
                            type: object
                            additionalProperties: {type: string}
                          app:
                            description: Which servers get the traffic, `yb-master` or `yb-tserver`.
                            type: string
                          ports:
                            description: Port numbers, written as strings and keyed by port name.
                            type: object
                            additionalProperties: {type: string}
                    nodeSelector:
                      description: Labels that a node must carry to host the universe's pods.
                      type: object
                      additionalProperties: {type: string}
            status:
              description: The universe as the operator last saw it.
              type: object
              properties:
                universeState:
                  description: Where the universe is in its life cycle, for instance `Creating` and later `Ready`.
                  type: string
                sqlEndpoints:
                  description: Addresses to which YSQL clients connect.
                  type: array
                  items: {type: string}
                cqlEndpoints:
                  description: Addresses to which YCQL clients connect.
                  type: array
                  items: {type: string}
                resourceUUID: {type: string, description: ID under which YugabyteDB Anywhere knows the universe.}
                actions:
                  description: Operations on the universe that are waiting, under way or have failed.
                  type: array
                  items:
                    title: UniverseAction
                    description: One operation that the operator runs on a universe.
                    type: object
                    properties:
                      action_type: {type: string, description: What sort of operation this is.}
                      message: {type: string, description: The operator's latest note on the operation.}
                      taskUUID: {type: string, description: ID of the YugabyteDB Anywhere task that carries it out.}
                      status:
                        title: UniverseActionState
                        description: Whether the operation is waiting its turn, in progress or has failed.
                        type: string
                        enum: [queued, running, failed]
