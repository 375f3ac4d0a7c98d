apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: ovens.bakery.example.com}
spec:
  group: bakery.example.com
  scope: Namespaced
  names: {kind: Oven, plural: ovens, shortNames: [ov]}
  versions:
    - name: v1
      served: true
      storage: true
      additionalPrinterColumns: [{name: Heat, type: integer, jsonPath: .spec.heat}]
      schema:
        openAPIV3Schema:
          type: object
          properties:
            status: {type: object}
            spec:
              type: object
              required: [fuel]
              x-kubernetes-validations:
                - rule: '!has(self.heat) || self.heat < 300'
                - rule: '!has(self.steam)'
              properties:
                heat: {type: integer, maximum: 400}
                fuel: {type: string, enum: [gas, wood]}
                door: {type: string, enum: [left]}
                label: {type: string, maxLength: 20, pattern: '^[a-z]*$'}
                lit: {type: string}
                note: {type: string, nullable: true}
                size: {type: number}
                smoke: {type: boolean}
                steam: {type: boolean}
                trays: {type: array, maxItems: 9, items: {type: string, maxLength: 9}}
                timer: {type: object, maxProperties: 1, properties: {hours: {type: integer}, minutes: {type: integer}}}
                extras: {type: object, x-kubernetes-preserve-unknown-fields: true}
                limits: {type: object, additionalProperties: {type: integer}}
    - {name: v1beta1, served: true, storage: false, schema: {openAPIV3Schema: {type: object}}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: mills.bakery.example.com}
spec:
  group: bakery.example.com
  scope: Cluster
  names: {kind: Mill, plural: mills}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
