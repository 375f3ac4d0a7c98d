# Recorded by scripts/record-kubernetes.ts. Do not edit.
openapi: 3.0.0
info:
  title: Kubernetes
  version: '1.38'
components:
  schemas:
    io.k8s.api.networking.v1.HTTPIngressPath:
      type: object
      required:
        - backend
        - pathType
      properties:
        backend: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.networking.v1.IngressBackend'}]}
        path: {type: string}
        pathType: {type: string, enum: [Exact, ImplementationSpecific, Prefix]}
    io.k8s.api.networking.v1.HTTPIngressRuleValue:
      type: object
      required:
        - paths
      properties:
        paths: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.networking.v1.HTTPIngressPath'}, x-kubernetes-list-type: atomic}
    io.k8s.api.networking.v1.IPAddress:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.networking.v1.IPAddressSpec'}]}
      x-kubernetes-group-version-kind:
        - {group: networking.k8s.io, kind: IPAddress, version: v1}
    io.k8s.api.networking.v1.IPAddressSpec:
      type: object
      required:
        - parentRef
      properties:
        parentRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.networking.v1.ParentReference'}]}
    io.k8s.api.networking.v1.IPBlock:
      type: object
      required:
        - cidr
      properties:
        cidr: {type: string, default: ''}
        except: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
    io.k8s.api.networking.v1.Ingress:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.networking.v1.IngressSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.networking.v1.IngressStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: networking.k8s.io, kind: Ingress, version: v1}
    io.k8s.api.networking.v1.IngressBackend:
      type: object
      properties:
        resource: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.TypedLocalObjectReference'}]}
        service: {allOf: [{$ref: '#/components/schemas/io.k8s.api.networking.v1.IngressServiceBackend'}]}
    io.k8s.api.networking.v1.IngressClass:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.networking.v1.IngressClassSpec'}]}
      x-kubernetes-group-version-kind:
        - {group: networking.k8s.io, kind: IngressClass, version: v1}
    io.k8s.api.networking.v1.IngressClassParametersReference:
      type: object
      required:
        - kind
        - name
      properties:
        apiGroup: {type: string}
        kind: {type: string, default: ''}
        name: {type: string, default: ''}
        namespace: {type: string}
        scope: {type: string}
    io.k8s.api.networking.v1.IngressClassSpec:
      type: object
      properties:
        controller: {type: string}
        parameters: {allOf: [{$ref: '#/components/schemas/io.k8s.api.networking.v1.IngressClassParametersReference'}]}
    io.k8s.api.networking.v1.IngressLoadBalancerIngress:
      type: object
      properties:
        hostname: {type: string}
        ip: {type: string}
        ports: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.networking.v1.IngressPortStatus'}, x-kubernetes-list-type: atomic}
    io.k8s.api.networking.v1.IngressLoadBalancerStatus:
      type: object
      properties:
        ingress: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.networking.v1.IngressLoadBalancerIngress'}, x-kubernetes-list-type: atomic}
    io.k8s.api.networking.v1.IngressPortStatus:
      type: object
      required:
        - port
        - protocol
      properties:
        error: {type: string}
        port: {type: integer, format: int32, default: 0}
        protocol: {type: string, default: '', enum: [SCTP, TCP, UDP]}
    io.k8s.api.networking.v1.IngressRule:
      type: object
      properties:
        host: {type: string}
        http: {allOf: [{$ref: '#/components/schemas/io.k8s.api.networking.v1.HTTPIngressRuleValue'}]}
    io.k8s.api.networking.v1.IngressServiceBackend:
      type: object
      required:
        - name
      properties:
        name: {type: string, default: ''}
        port: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.networking.v1.ServiceBackendPort'}]}
    io.k8s.api.networking.v1.IngressSpec:
      type: object
      properties:
        defaultBackend: {allOf: [{$ref: '#/components/schemas/io.k8s.api.networking.v1.IngressBackend'}]}
        ingressClassName: {type: string}
        rules: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.networking.v1.IngressRule'}, x-kubernetes-list-type: atomic}
        tls: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.networking.v1.IngressTLS'}, x-kubernetes-list-type: atomic}
    io.k8s.api.networking.v1.IngressStatus:
      type: object
      properties:
        loadBalancer: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.networking.v1.IngressLoadBalancerStatus'}]}
    io.k8s.api.networking.v1.IngressTLS:
      type: object
      properties:
        hosts: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        secretName: {type: string}
    io.k8s.api.networking.v1.NetworkPolicy:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.networking.v1.NetworkPolicySpec'}]}
      x-kubernetes-group-version-kind:
        - {group: networking.k8s.io, kind: NetworkPolicy, version: v1}
    io.k8s.api.networking.v1.NetworkPolicyEgressRule:
      type: object
      properties:
        ports: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.networking.v1.NetworkPolicyPort'}, x-kubernetes-list-type: atomic}
        to: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.networking.v1.NetworkPolicyPeer'}, x-kubernetes-list-type: atomic}
    io.k8s.api.networking.v1.NetworkPolicyIngressRule:
      type: object
      properties:
        from: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.networking.v1.NetworkPolicyPeer'}, x-kubernetes-list-type: atomic}
        ports: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.networking.v1.NetworkPolicyPort'}, x-kubernetes-list-type: atomic}
    io.k8s.api.networking.v1.NetworkPolicyPeer:
      type: object
      properties:
        ipBlock: {allOf: [{$ref: '#/components/schemas/io.k8s.api.networking.v1.IPBlock'}]}
        namespaceSelector: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}]}
        podSelector: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}]}
    io.k8s.api.networking.v1.NetworkPolicyPort:
      type: object
      properties:
        endPort: {type: integer, format: int32}
        port: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.util.intstr.IntOrString'}]}
        protocol: {type: string, enum: [SCTP, TCP, UDP]}
    io.k8s.api.networking.v1.NetworkPolicySpec:
      type: object
      properties:
        egress: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.networking.v1.NetworkPolicyEgressRule'}, x-kubernetes-list-type: atomic}
        ingress: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.networking.v1.NetworkPolicyIngressRule'}, x-kubernetes-list-type: atomic}
        podSelector: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}]}
        policyTypes: {type: array, items: {type: string, enum: [Egress, Ingress]}, x-kubernetes-list-type: atomic}
    io.k8s.api.networking.v1.ParentReference:
      type: object
      required:
        - name
        - resource
      properties:
        group: {type: string}
        name: {type: string}
        namespace: {type: string}
        resource: {type: string}
    io.k8s.api.networking.v1.ServiceBackendPort:
      type: object
      properties:
        name: {type: string}
        number: {type: integer, format: int32}
      x-kubernetes-map-type: atomic
    io.k8s.api.networking.v1.ServiceCIDR:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.networking.v1.ServiceCIDRSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.networking.v1.ServiceCIDRStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: networking.k8s.io, kind: ServiceCIDR, version: v1}
    io.k8s.api.networking.v1.ServiceCIDRSpec:
      type: object
      properties:
        cidrs: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
    io.k8s.api.networking.v1.ServiceCIDRStatus:
      type: object
      properties:
        conditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Condition'}, x-kubernetes-list-map-keys: [type], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: type, x-kubernetes-patch-strategy: merge}
