# Widget has every feature that a client can use. Gadget is cluster-scoped, without subresources or conditions.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.example.com
spec:
  group: example.com
  scope: Namespaced
  names: { kind: Widget, plural: widgets }
  versions:
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
        scale: { specReplicasPath: .spec.replicas, statusReplicasPath: .status.replicas }
      additionalPrinterColumns:
        - { name: Colour, type: string, jsonPath: .spec.colour }
        - { name: Replicas, type: integer, jsonPath: .spec.replicas, priority: 1 }
      selectableFields:
        - jsonPath: .spec.colour
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              default: {}
              properties:
                replicas: { type: integer, minimum: 0, default: 1 }
                colour: { type: string }
                serial:
                  type: string
                  x-kubernetes-validations: [{ rule: self == oldSelf, message: is immutable }]
                bytes: { type: integer, format: int64 }
                tags: { type: array, items: { type: string } }
                settings: { type: object, x-kubernetes-preserve-unknown-fields: true }
                ports: &ports
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  items:
                    type: object
                    required: [name, port]
                    properties:
                      name: { type: string }
                      port: { type: integer }
                zones:
                  type: object
                  additionalProperties:
                    type: object
                    properties:
                      ports: *ports
            status:
              type: object
              properties:
                phase: { type: string, enum: [Pending, Ready] }
                replicas: { type: integer }
                conditions:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [type]
                  items:
                    type: object
                    required: [type, status, lastTransitionTime]
                    properties:
                      type: { type: string }
                      status: { type: string, enum: ["True", "False", Unknown] }
                      reason: { type: string }
                      observedGeneration: { type: integer }
                      lastTransitionTime: { type: string, format: date-time }
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: gadgetry.example.com
spec:
  group: example.com
  scope: Cluster
  names: { kind: Gadget, plural: gadgetry, listKind: GadgetCollection }
  versions:
    - name: v1
      served: true
      storage: true
      schema: &gadget
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                size: { type: integer }
            status:
              type: object
              properties:
                phase: { type: string }
    - name: v1beta1
      served: true
      storage: false
      deprecated: true
      deprecationWarning: 'use "v1", not this — it goes soon'
      schema: *gadget
