apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: ledgers.example.com
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Ledger, plural: ledgers}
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
                seed: {type: integer, format: int64, default: 9007199254740993}
                limit: {type: integer, format: int64, enum: [1, 9223372036854775807]}
                range:
                  type: object
                  default: {ids: [-9223372036854775808]}
                  properties:
                    ids: {type: array, items: {type: integer, format: int64}}
