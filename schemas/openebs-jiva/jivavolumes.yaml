# JivaVolume, as defined by github.com/sealerio/sealer
# at revision 37a2bdaa8173ced337447df82ead6e7909f0305f.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: jivavolumes.openebs.io
spec:
  group: openebs.io
  names:
    kind: JivaVolume
    listKind: JivaVolumeList
    plural: jivavolumes
    shortNames: [jv]
    singular: jivavolume
  scope: Namespaced
  versions:
    - name: v1alpha1
      served: true
      storage: true
      additionalPrinterColumns:
        - {name: ReplicaCount, type: string, jsonPath: .status.replicaCount}
        - {name: Phase, type: string, jsonPath: .status.phase}
        - {name: Status, type: string, jsonPath: .status.status}
      subresources: {}
      schema:
        openAPIV3Schema:
          description: A replicated block volume, served over iSCSI by a target pod and stored by replica pods.
          type: object
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            spec:
              description: The size, policy and attachment details of the volume, mostly filled in by the CSI driver.
              type: object
              required: [accessType, capacity, pv]
              properties:
                accessType:
                  description: Whether the application gets a raw block device or a mounted file system.
                  type: string
                capacity: {type: string, description: 'Size of the volume, as a quantity such as `4Gi`.'}
                desiredReplicationFactor:
                  description: The replica count to scale to; raise it by one at a time to add a copy of the data.
                  type: integer
                iscsiSpec:
                  title: IscsiSpec
                  description: What a node needs to log in to the volume's target.
                  type: object
                  nullable: true
                  properties:
                    iqn: {type: string, description: The iSCSI qualified name that identifies the target.}
                    targetIP: {type: string, description: Address of the Service in front of the target pod.}
                    targetPort:
                      description: TCP port of the iSCSI portal, usually 3260.
                      type: integer
                      format: int32
                mountInfo:
                  title: MountInfo
                  description: Where the volume is attached on the node that uses it.
                  type: object
                  nullable: true
                  properties:
                    devicePath: {type: string, description: The block device that the iSCSI login created on the node.}
                    fsType: {type: string, description: 'The file system on the volume, such as `ext4` or `xfs`.'}
                    stagingPath:
                      description: The node-wide directory at which the device is mounted first.
                      type: string
                    targetPath: {type: string, description: "The pod's own directory, bind-mounted from `stagingPath`."}
                policy:
                  description: This volume's copy of the policy settings, from which its pods are built.
                  type: object
                  nullable: true
                  required: [autoScaling, enableBufio]
                  properties:
                    autoScaling:
                      description: >-
                        A switch for automatic scaling. The schema demands it, but the operator does not act on it.
                      type: boolean
                    enableBufio:
                      description: >-
                        A switch for buffered I/O. The schema demands it, but the operator does not act on it.
                      type: boolean
                    priorityClassName:
                      description: The PriorityClass given to the volume's pods; empty means none.
                      type: string
                    replica:
                      title: ReplicaSpec
                      description: Placement and resources of the replica pods, which each keep a copy of the data.
                      type: object
                      nullable: true
                      properties:
                        affinity: &affinity
                          description: >-
                            Scheduling rules for the replica pods, for instance to keep them on different nodes.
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
                                          labelSelector:
                                            description: Picks objects by their labels; every test given has to pass.
                                            type: object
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
                                          namespaces: {type: array, items: {type: string}}
                                          topologyKey: {type: string}
                                      weight: {type: integer, format: int32}
                                requiredDuringSchedulingIgnoredDuringExecution:
                                  type: array
                                  items: *podAffinityTerm
                            podAntiAffinity:
                              <<: *podAffinity
                              description: Other pods that this one must or should stay away from.
                        nodeSelector:
                          description: Labels that a node must carry to host a replica.
                          type: object
                          additionalProperties: {type: string}
                        resources: &resourceRequirements
                          description: CPU and memory of each replica's Jiva container.
                          type: object
                          properties:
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
                        tolerations:
                          description: Node taints that do not keep replicas away.
                          type: array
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
                    replicaSC:
                      description: >-
                        The StorageClass, normally one of local volumes, from which each replica claims its disk.
                      type: string
                    serviceAccountName:
                      description: >-
                        The ServiceAccount that the volume's pods run as, for clusters with pod security policies.
                      type: string
                    target:
                      title: TargetSpec
                      description: >-
                        Settings of the target pod, which serves the volume over iSCSI and forwards writes to the
                        replicas.
                      type: object
                      nullable: true
                      properties:
                        affinity:
                          <<: *affinity
                          description: >-
                            Scheduling rules for the target pod, for instance to keep it near the application.
                        auxResources:
                          <<: *resourceRequirements
                          description: CPU and memory of each sidecar beside the target.
                        monitor: {type: boolean, description: Adds a sidecar that exports the volume's metrics.}
                        nodeSelector:
                          description: Labels that a node must carry to host the target.
                          type: object
                          additionalProperties: {type: string}
                        replicationFactor:
                          description: >-
                            How many copies of the data to keep; the target admits no more replicas than this.
                          type: integer
                        resources:
                          <<: *resourceRequirements
                          description: CPU and memory of the target's Jiva container.
                        tolerations:
                          description: Node taints that do not keep the target away.
                          type: array
                          items: *toleration
                pv: {type: string, description: Name of the PersistentVolume that this object backs.}
            status:
              description: Provisioning progress and the health of the replicas.
              type: object
              properties:
                phase:
                  description: How far the operator has got with the volume, for instance `Syncing` and later `Ready`.
                  type: string
                replicaCount: {type: integer, description: How many replicas are connected to the target.}
                replicaStatus:
                  description: The connected replicas, as the target reports them.
                  type: array
                  nullable: true
                  items:
                    title: ReplicaStatus
                    description: The address and health of one replica.
                    type: object
                    properties:
                      address: {type: string, description: The URL at which the target reaches the replica.}
                      mode:
                        description: '`RW` when in sync, `WO` while rebuilding, `ERR` after a failure.'
                        type: string
                status: {type: string, description: Whether the target accepts writes (`RW`) or only reads (`RO`).}
            versionDetails:
              title: VersionDetails
              description: Tracks the volume's move from one OpenEBS release to the next.
              type: object
              properties:
                autoUpgrade:
                  description: Marks the volume as one that may move to a new release unprompted.
                  type: boolean
                desired:
                  description: The release that the volume should be on, normally that of the control plane.
                  type: string
                status:
                  title: VersionStatus
                  description: Progress towards the `desired` release.
                  type: object
                  properties:
                    current: {type: string, description: The release that the volume is on now.}
                    dependentsUpgraded:
                      description: True once the objects that belong to the volume have reached `desired` too.
                      type: boolean
                    lastUpdateTime:
                      description: When this progress report last changed.
                      type: string
                      format: date-time
                      nullable: true
                    message: {type: string, description: 'What went wrong, spelled out for people.'}
                    reason: {type: string, description: 'The underlying error, if the upgrade failed.'}
                    state: {type: string, description: 'Whether the move is pending, under way or done.'}
