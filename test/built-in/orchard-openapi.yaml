openapi: 3.0.0
info: {title: Orchard, version: '1.0'}
components:
  schemas:
    com.example.orchard.v1.Tree:
      description: A tree that bears fruit.
      type: object
      x-kubernetes-group-version-kind: [{group: orchard.example.com, version: v1, kind: Tree}]
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/com.example.orchard.v1.TreeSpec'}]}
        status: {type: object, properties: {replicas: {type: integer, format: int32}}}
    com.example.orchard.v1.TreeSpec:
      type: object
      required: [species]
      properties:
        species: {description: What grows on it., type: string, default: ''}
        season: {type: string, default: Autumn, enum: [Autumn, Summer]}
        replicas: {type: integer, format: int32}
        plantedAt: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}
        water: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}
        row: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.util.intstr.IntOrString'}
        notes: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.runtime.RawExtension'}
        photo: {type: string, format: byte}
        trunk: {$ref: '#/components/schemas/com.example.orchard.v1.Branch'}
        gardener: {$ref: '#/components/schemas/com.example.people.v1.Person'}
    com.example.orchard.v1.Branch:
      type: object
      properties:
        name: {type: string, default: ''}
        leaves: {type: integer, format: int64, default: 1}
        branches:
          type: array
          items: {default: {}, allOf: [{$ref: '#/components/schemas/com.example.orchard.v1.Branch'}]}
          x-kubernetes-list-type: map
          x-kubernetes-list-map-keys: [name]
          x-kubernetes-patch-strategy: merge
          x-kubernetes-patch-merge-key: name
    com.example.people.v1.Person:
      type: object
      x-kubernetes-map-type: atomic
      properties:
        name: {type: string}
    io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta:
      type: object
      properties:
        name: {type: string}
        namespace: {type: string}
        labels: {type: object, additionalProperties: {type: string, default: ''}}
    io.k8s.apimachinery.pkg.apis.meta.v1.Time: {type: string, format: date-time}
    io.k8s.apimachinery.pkg.api.resource.Quantity: {oneOf: [{type: string}, {type: number}]}
    io.k8s.apimachinery.pkg.util.intstr.IntOrString: {format: int-or-string, oneOf: [{type: integer}, {type: string}]}
    io.k8s.apimachinery.pkg.runtime.RawExtension: {type: object}
---
apiVersion: v1
kind: APIResourceList
groupVersion: orchard.example.com/v1
resources:
  - {name: trees, singularName: tree, namespaced: true, kind: Tree, verbs: [create, get, list], shortNames: [tr]}
  - {name: trees/status, namespaced: true, kind: Tree, verbs: [get, update]}
  - {name: trees/scale, namespaced: true, group: autoscaling, version: v1, kind: Scale, verbs: [get, update]}
