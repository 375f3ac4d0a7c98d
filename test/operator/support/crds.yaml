# Widget has a status subresource, with conditions. Gadget has no namespace, and its status is a plain field.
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
      subresources: { status: {} }
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              default: {}
              properties:
                text: { type: string }
                parts: { type: array, items: { type: string } }
                source: { type: string }
                size: { type: integer, format: int64 }
            status:
              type: object
              properties:
                message: { type: string }
                detail: { type: string }
                size: { type: integer, format: int64 }
                members: { type: object, additionalProperties: { type: string } }
                phase: { type: string, enum: [Pending, Ready] }
                observedGeneration: { type: integer }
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
                      reason: { type: string, pattern: '^[A-Za-z]+$' }
                      message: { type: string, maxLength: 100 }
                      observedGeneration: { type: integer }
                      lastTransitionTime: { type: string, format: date-time }
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: gadgets.example.com
spec:
  group: example.com
  scope: Cluster
  names: { kind: Gadget, plural: gadgets }
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                size: { type: integer }
                colour: { type: string }
            status:
              type: object
              properties:
                message: { type: string }
                observedGeneration: { type: integer }
    - name: v2
      served: true
      storage: false
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                width: { type: integer }
