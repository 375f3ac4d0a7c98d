# ComponentResourceConstraint, as defined by github.com/1aal/kubeblocks
# at revision e1c03e598921cb3ea187bcb2f860eac1fa54144f.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: componentresourceconstraints.apps.kubeblocks.io
spec:
  group: apps.kubeblocks.io
  names:
    categories: [kubeblocks, all]
    kind: ComponentResourceConstraint
    listKind: ComponentResourceConstraintList
    plural: componentresourceconstraints
    shortNames: [crc]
    singular: componentresourceconstraint
  scope: Cluster
  versions:
    - name: v1alpha1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: Limits the CPU, memory and storage sizes that components may ask for.
          type: object
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            spec:
              description: The permitted sizes, and the components that are held to them.
              type: object
              required: [rules]
              properties:
                rules:
                  description: Named ranges of sizes, which take effect through `selector`.
                  type: array
                  x-kubernetes-list-map-keys: [name]
                  x-kubernetes-list-type: map
                  items:
                    title: ResourceConstraintRule
                    description: One permitted range of CPU, memory and storage.
                    type: object
                    required: [cpu, memory, name]
                    properties:
                      cpu:
                        title: CPUConstraint
                        description: The permitted numbers of cores, as a list or as a range with a step.
                        type: object
                        properties:
                          max:
                            <<: &quantity
                              pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                              anyOf: [{type: integer}, {type: string}]
                              x-kubernetes-int-or-string: true
                            description: The upper end of the range; unused with `slots`.
                          min:
                            <<: *quantity
                            description: The lower end of the range; unused with `slots`.
                          slots:
                            description: The exact numbers of cores allowed, instead of a range.
                            type: array
                            items: *quantity
                          step:
                            <<: *quantity
                            description: Within the range, only multiples of this are allowed.
                      memory:
                        title: MemoryConstraint
                        description: The permitted memory, in proportion to the number of cores.
                        type: object
                        properties:
                          maxPerCPU:
                            <<: *quantity
                            description: The most memory for each core; unused with `sizePerCPU`.
                          minPerCPU:
                            <<: *quantity
                            description: The least memory for each core; unused with `sizePerCPU`.
                          sizePerCPU:
                            <<: *quantity
                            description: Fixes the memory for each core, such as `4Gi`, instead of allowing a range.
                      name: {type: string, description: What `selector` calls this rule.}
                      storage:
                        title: StorageConstraint
                        description: The permitted capacity of a volume.
                        type: object
                        properties:
                          max:
                            description: The largest volume that may be claimed.
                            default: '10Ti'
                            pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                            anyOf: [{type: integer}, {type: string}]
                            x-kubernetes-int-or-string: true
                          min:
                            description: The smallest volume that may be claimed.
                            default: '20Gi'
                            pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                            anyOf: [{type: integer}, {type: string}]
                            x-kubernetes-int-or-string: true
                selector:
                  description: Says which rules hold for which components of which engines.
                  type: array
                  x-kubernetes-list-map-keys: [clusterDefRef]
                  x-kubernetes-list-type: map
                  items:
                    title: ClusterResourceConstraintSelector
                    description: Assigns rules to the components of one ClusterDefinition.
                    type: object
                    required: [clusterDefRef, components]
                    properties:
                      clusterDefRef: {type: string, description: The ClusterDefinition whose clusters are constrained.}
                      components:
                        description: The rules for each of its component definitions.
                        type: array
                        x-kubernetes-list-map-keys: [componentDefRef]
                        x-kubernetes-list-type: map
                        items:
                          title: ComponentResourceConstraintSelector
                          description: Assigns rules to one component definition.
                          type: object
                          required: [componentDefRef, rules]
                          properties:
                            componentDefRef:
                              description: The entry of the ClusterDefinition's `componentDefs` that is constrained.
                              type: string
                            rules: {type: array, items: {type: string}, description: Names of entries in `spec.rules`.}
