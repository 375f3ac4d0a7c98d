# JivaVolumePolicy, as defined by github.com/sealerio/sealer
# at revision 37a2bdaa8173ced337447df82ead6e7909f0305f.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: jivavolumepolicies.openebs.io
spec:
  group: openebs.io
  names:
    kind: JivaVolumePolicy
    listKind: JivaVolumePolicyList
    plural: jivavolumepolicies
    shortNames: [jvp]
    singular: jivavolumepolicy
  scope: Namespaced
  versions:
    - name: v1alpha1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: Reusable settings for the pods behind Jiva volumes, which a StorageClass selects by name.
          type: object
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            spec:
              description: The settings copied into each volume provisioned under this policy.
              type: object
              required: [autoScaling, enableBufio]
              properties:
                autoScaling:
                  description: >-
                    A switch for automatic scaling. The schema demands it, but the operator does not act on it.
                  type: boolean
                enableBufio:
                  description: A switch for buffered I/O. The schema demands it, but the operator does not act on it.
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
                      description: Scheduling rules for the replica pods, for instance to keep them on different nodes.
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
                                            description: Tests of a label against a set of values, or for its presence.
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
                  description: The StorageClass, normally one of local volumes, from which each replica claims its disk.
                  type: string
                serviceAccountName:
                  description: >-
                    The ServiceAccount that the volume's pods run as, for clusters with pod security policies.
                  type: string
                target:
                  title: TargetSpec
                  description: >-
                    Settings of the target pod, which serves the volume over iSCSI and forwards writes to the replicas.
                  type: object
                  nullable: true
                  properties:
                    affinity:
                      <<: *affinity
                      description: Scheduling rules for the target pod, for instance to keep it near the application.
                    auxResources:
                      <<: *resourceRequirements
                      description: CPU and memory of each sidecar beside the target.
                    monitor: {type: boolean, description: Adds a sidecar that exports the volume's metrics.}
                    nodeSelector:
                      description: Labels that a node must carry to host the target.
                      type: object
                      additionalProperties: {type: string}
                    replicationFactor:
                      description: How many copies of the data to keep; the target admits no more replicas than this.
                      type: integer
                    resources:
                      <<: *resourceRequirements
                      description: CPU and memory of the target's Jiva container.
                    tolerations:
                      description: Node taints that do not keep the target away.
                      type: array
                      items: *toleration
            status:
              description: What the operator has recorded about the policy.
              type: object
              required: [phase]
              properties:
                phase: {type: string, description: The state of the policy in one word.}
