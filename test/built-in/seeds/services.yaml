apiVersion: v1
kind: Service
metadata:
  name: shop
  labels: { app: shop }
  annotations: { service.kubernetes.io/topology-mode: Auto, service.kubernetes.io/topology-aware-hints: Auto }
  finalizers: [example.com/keep]
spec:
  selector: { app: shop }
  sessionAffinity: ClientIP
  sessionAffinityConfig: { clientIP: { timeoutSeconds: 600 } }
  trafficDistribution: PreferClose
  ports:
    - { name: http, port: 80, targetPort: web, appProtocol: http }
    - { name: dns, port: 53, targetPort: 5353, protocol: UDP }
---
apiVersion: v1
kind: Service
metadata: { name: headless }
spec: { clusterIP: None, selector: { app: db }, publishNotReadyAddresses: true, ports: [{ port: 5432 }] }
---
apiVersion: v1
kind: Service
metadata: { name: headless-without-selector }
spec: { clusterIP: None }
---
apiVersion: v1
kind: Service
metadata: { name: alias }
spec: { type: ExternalName, externalName: db.example.test }
---
apiVersion: v1
kind: Service
metadata: { name: on-nodes }
spec:
  type: NodePort
  selector: { app: shop }
  externalIPs: [192.0.2.7]
  ports: [{ name: a, port: 80, nodePort: 30080 }, { name: b, port: 81 }]
---
apiVersion: v1
kind: Service
metadata: { name: balanced }
spec:
  type: LoadBalancer
  loadBalancerClass: example.com/edge
  loadBalancerSourceRanges: [192.0.2.0/24]
  allocateLoadBalancerNodePorts: true
  externalTrafficPolicy: Local
  internalTrafficPolicy: Local
  healthCheckNodePort: 30090
  ports: [{ port: 443 }]
---
apiVersion: v1
kind: Service
metadata:
  name: balanced-by-annotation
  annotations: { service.beta.kubernetes.io/load-balancer-source-ranges: '192.0.2.0/24, 198.51.100.0/24' }
spec: { type: LoadBalancer, ports: [{ port: 443 }] }
---
apiVersion: v1
kind: Service
metadata: { name: two-families }
spec:
  clusterIP: 10.0.0.9
  clusterIPs: [10.0.0.9, 'fd00:10::9']
  ipFamilies: [IPv4, IPv6]
  ipFamilyPolicy: RequireDualStack
  ports: [{ port: 80 }]
---
apiVersion: v1
kind: Endpoints
metadata: { name: shop }
subsets:
  - addresses: [{ ip: 192.0.2.4, hostname: first, nodeName: node-a, targetRef: { kind: Pod, name: shop-1 } }]
    notReadyAddresses: [{ ip: '2001:db8::4' }]
    ports: [{ name: http, port: 80, appProtocol: http }, { name: dns, port: 53, protocol: UDP }]
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: { name: shop-v4 }
addressType: IPv4
endpoints:
  - addresses: [192.0.2.4]
    hostname: first
    nodeName: node-a
    zone: east
    conditions: { ready: true }
    hints: { forZones: [{ name: east }], forNodes: [{ name: node-a }] }
ports: [{ name: http, port: 80, appProtocol: http }, { port: 53, protocol: UDP }]
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: { name: shop-v6 }
addressType: IPv6
endpoints: [{ addresses: ['2001:db8::4'] }]
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: { name: shop-names }
addressType: FQDN
endpoints: [{ addresses: [db.example.test] }]
