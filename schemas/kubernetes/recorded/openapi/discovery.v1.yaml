# Recorded by scripts/record-kubernetes.ts. Do not edit.
openapi: 3.0.0
info:
  title: Kubernetes
  version: '1.38'
components:
  schemas:
    io.k8s.api.discovery.v1.Endpoint:
      type: object
      required:
        - addresses
      properties:
        addresses: {type: array, items: {type: string}, x-kubernetes-list-type: set}
        conditions: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.discovery.v1.EndpointConditions'}]}
        deprecatedTopology: {type: object, additionalProperties: {type: string}}
        hints: {allOf: [{$ref: '#/components/schemas/io.k8s.api.discovery.v1.EndpointHints'}]}
        hostname: {type: string}
        nodeName: {type: string}
        targetRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ObjectReference'}]}
        zone: {type: string}
    io.k8s.api.discovery.v1.EndpointConditions:
      type: object
      properties:
        ready: {type: boolean}
        serving: {type: boolean}
        terminating: {type: boolean}
    io.k8s.api.discovery.v1.EndpointHints:
      type: object
      properties:
        forNodes: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.discovery.v1.ForNode'}, x-kubernetes-list-type: atomic}
        forZones: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.discovery.v1.ForZone'}, x-kubernetes-list-type: atomic}
    io.k8s.api.discovery.v1.EndpointPort:
      type: object
      properties:
        appProtocol: {type: string}
        name: {type: string}
        port: {type: integer, format: int32}
        protocol: {type: string, enum: [SCTP, TCP, UDP]}
      x-kubernetes-map-type: atomic
    io.k8s.api.discovery.v1.EndpointSlice:
      type: object
      required:
        - addressType
        - endpoints
      properties:
        addressType: {type: string, default: '', enum: [FQDN, IPv4, IPv6]}
        apiVersion: {type: string}
        endpoints: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.discovery.v1.Endpoint'}, x-kubernetes-list-type: atomic}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        ports: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.discovery.v1.EndpointPort'}, x-kubernetes-list-type: atomic}
      x-kubernetes-group-version-kind:
        - {group: discovery.k8s.io, kind: EndpointSlice, version: v1}
    io.k8s.api.discovery.v1.ForNode:
      type: object
      required:
        - name
      properties:
        name: {type: string, default: ''}
    io.k8s.api.discovery.v1.ForZone:
      type: object
      required:
        - name
      properties:
        name: {type: string, default: ''}
