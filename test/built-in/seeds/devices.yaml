apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: { name: gpu.example.com }
spec:
  selectors: [{ cel: { expression: device.driver == 'gpu.example.com' } }]
  config: [{ opaque: { driver: gpu.example.com, parameters: { sharing: none } } }]
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: { name: gpus }
spec:
  devices:
    requests:
      - { name: main, exactly: { deviceClassName: gpu.example.com, count: 2, tolerations: [{ key: worn, value: slightly }] } }
      - name: spare
        firstAvailable:
          - { name: all, deviceClassName: gpu.example.com, allocationMode: All }
          - { name: one, deviceClassName: gpu.example.com, selectors: [{ cel: { expression: 'true' } }] }
    constraints: [{ requests: [main, spare/one], matchAttribute: example.com/model }]
    config: [{ requests: [main], opaque: { driver: gpu.example.com, parameters: { sharing: none } } }]
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: { name: gpu }
spec:
  metadata: { labels: { app: shop }, annotations: { note: a } }
  spec: { devices: { requests: [{ name: main, exactly: { deviceClassName: gpu.example.com } }], constraints: [{ matchAttribute: example.com/model }] } }
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: { name: node-a }
spec:
  driver: gpu.example.com
  nodeName: node-a
  pool: { name: east/node-a, generation: 1, resourceSliceCount: 1 }
  devices:
    - name: gpu-0
      attributes: { model: { string: large }, example.com/cores: { int: 8 }, firmware: { version: 1.2.3-rc.1 } }
      capacity: { memory: { value: 8Gi } }
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: { name: east }
spec:
  driver: gpu.example.com
  nodeSelector: { nodeSelectorTerms: [{ matchExpressions: [{ key: zone, operator: In, values: [east] }] }] }
  pool: { name: east, generation: 1, resourceSliceCount: 1 }
