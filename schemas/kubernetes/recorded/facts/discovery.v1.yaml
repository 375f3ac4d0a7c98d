# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.api.discovery.v1.Endpoint:
    zeroFilled: [conditions]
    nullFilled: [addresses]
  io.k8s.api.discovery.v1.EndpointConditions: {}
  io.k8s.api.discovery.v1.EndpointHints:
    history: {forNodes: {since: '1.33'}}
  io.k8s.api.discovery.v1.EndpointPort:
    zeroFilled: [name]
    defaults: {protocol: TCP}
  io.k8s.api.discovery.v1.EndpointSlice:
    zeroFilled: [addressType, metadata]
    nullFilled: [endpoints, ports]
  io.k8s.api.discovery.v1.ForNode:
    zeroFilled: [name]
  io.k8s.api.discovery.v1.ForZone:
    zeroFilled: [name]
