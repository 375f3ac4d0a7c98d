apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: { name: shop, annotations: { kubernetes.io/ingress.class: edge } }
spec:
  ingressClassName: edge
  tls: [{ hosts: [shop.example.test, '*.example.test'], secretName: shop-tls }]
  rules:
    - host: shop.example.test
      http:
        paths:
          - { path: /cart, pathType: Prefix, backend: { service: { name: shop, port: { number: 80 } } } }
          - { pathType: ImplementationSpecific, backend: { service: { name: shop, port: { name: http } } } }
    - host: '*.example.test'
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: { name: fallback }
spec:
  defaultBackend: { resource: { apiGroup: example.com, kind: Bucket, name: pages } }
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: { name: edge }
spec:
  controller: example.com/edge
  parameters: { apiGroup: example.com, kind: Settings, name: edge, scope: Namespace, namespace: edge }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: shop }
spec:
  podSelector: { matchLabels: { app: shop } }
  policyTypes: [Ingress, Egress]
  ingress:
    - from: [{ podSelector: {}, namespaceSelector: { matchExpressions: [{ key: team, operator: In, values: [a] }] } }]
      ports: [{ port: http }, { port: 8000, endPort: 8100, protocol: UDP }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: outward }
spec:
  egress:
    - to:
        - ipBlock: { cidr: 192.0.0.0/16, except: [192.0.2.0/24] }
        - ipBlock: { cidr: '2001:db8::/32', except: ['2001:db8::/64'] }
---
apiVersion: networking.k8s.io/v1
kind: ServiceCIDR
metadata: { name: spare }
spec: { cidrs: [198.51.100.0/24] }
---
apiVersion: networking.k8s.io/v1
kind: ServiceCIDR
metadata: { name: spare-pair }
spec: { cidrs: [203.0.113.0/24, 'fd00:20::/112'] }
---
apiVersion: networking.k8s.io/v1
kind: IPAddress
metadata: { name: 192.0.2.9 }
spec: { parentRef: { group: example.com, resource: gateways, namespace: edge, name: main } }
