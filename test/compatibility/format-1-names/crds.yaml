apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: kites.example.com }
spec:
  group: example.com
  scope: Namespaced
  names: { kind: Kite, plural: kites }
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
              line:
                type: object
                properties:
                  reel: { type: object, properties: { turns: { type: integer } } }
                  spare: { type: object, properties: { turns: { type: integer } } }
              paint.top: { type: object, properties: { colour: { type: string } } }
              lineReel: { type: object, properties: { brand: { type: string } } }
              tails: { type: array, items: { type: object, properties: { length: { type: integer } } } }
              trim: { type: object, properties: { colour: { type: string } } }
  - name: v2
    served: true
    storage: false
    schema:
      openAPIV3Schema: { type: object }
