# ComponentClassDefinition, as defined by github.com/1aal/kubeblocks
# at revision e1c03e598921cb3ea187bcb2f860eac1fa54144f.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: componentclassdefinitions.apps.kubeblocks.io
spec:
  group: apps.kubeblocks.io
  names:
    categories: [kubeblocks]
    kind: ComponentClassDefinition
    listKind: ComponentClassDefinitionList
    plural: componentclassdefinitions
    shortNames: [ccd]
    singular: componentclassdefinition
  scope: Cluster
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: A catalogue of named CPU and memory sizes that components can choose from.
          type: object
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            spec:
              description: The classes on offer, written out or generated from templates.
              type: object
              properties:
                groups:
                  description: Families of classes, each with a template of its own.
                  type: array
                  items:
                    title: ComponentClassGroup
                    description: Classes that are generated from one template.
                    type: object
                    properties:
                      series:
                        description: The group's classes, divided by how they are named.
                        type: array
                        items:
                          title: ComponentClassSeries
                          description: Classes that share a naming scheme.
                          type: object
                          properties:
                            classes:
                              description: >-
                                Each gives either `args` for the group's template, or its `name`, `cpu` and `memory`
                                outright.
                              type: array
                              items: &componentClass
                                title: ComponentClass
                                description: A named amount of CPU and memory.
                                type: object
                                properties:
                                  args:
                                    description: Values for the group's `vars`, in the same order.
                                    type: array
                                    items: {type: string}
                                  cpu: &quantity
                                    description: Cores that a replica of this class gets.
                                    pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                    anyOf: [{type: integer}, {type: string}]
                                    x-kubernetes-int-or-string: true
                                  memory:
                                    <<: *quantity
                                    description: RAM that a replica of this class gets.
                                  name: {type: string, description: What a component's `classDefRef` calls this class.}
                            namingTemplate:
                              description: >-
                                A Go template over the group's `vars` that yields each class's name, such as `small-{{
                                .cpu }}c`.
                              type: string
                      template:
                        description: >-
                          A Go template over `vars` that yields the YAML of a class, with its `cpu` and `memory`.
                        type: string
                      vars:
                        description: >-
                          Names of the template's variables, which each class fills by position from its `args`.
                        type: array
                        x-kubernetes-list-type: set
                        items: {type: string}
            status:
              description: The catalogue as KubeBlocks has expanded it.
              type: object
              properties:
                classes:
                  description: Every class of every group, with the templates rendered.
                  type: array
                  items: *componentClass
                observedGeneration:
                  description: The `metadata.generation` that this status reflects.
                  type: integer
                  format: int64
