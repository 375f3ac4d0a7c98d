apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: ovens.bakery.example.com}
spec:
  group: bakery.example.com
  scope: Cluster
  names: {kind: Oven, plural: ovens}
  versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            status: {type: object}
            spec:
              type: object
              required: [heat]
              oneOf: [{required: [fuel]}, {properties: {door: {enum: [left]}}}]
              x-kubernetes-validations:
                - rule: '!has(self.heat) || self.heat < 250'
                - rule: '!has(self.steam)'
                - rule: >-
                    self.?trays.orValue([]).all(t, t in ['a', "b"]) ? {'k': 1.5}['k'] > 0.0 : b'x'.size() == int(1u) && null != null
              properties:
                heat: {type: integer, maximum: 350, exclusiveMaximum: true}
                fuel: {type: string, enum: [gas], x-kubernetes-validations: [{rule: self == oldSelf}]}
                door: {type: string, enum: [left, right]}
                label: {type: string, maxLength: 20, pattern: '^[a-z]+$'}
                lit: {type: string, format: date}
                note: {type: string}
                size: {type: integer}
                steam: {type: boolean, default: true}
                trays: {type: array, maxItems: 9, items: {type: string, maxLength: 9}, x-kubernetes-list-type: set}
                timer: {type: object, maxProperties: 1, properties: {hours: {type: integer, default: 1}, minutes: {type: integer}}}
                extras: {type: object, properties: {lamp: {type: boolean}}}
                limits: {type: object, additionalProperties: {type: integer}, default: {b: 2, a: 1}, x-kubernetes-map-type: atomic}
