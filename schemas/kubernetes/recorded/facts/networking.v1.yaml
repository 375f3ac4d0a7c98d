# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.api.networking.v1.HTTPIngressPath:
    zeroOmitted: [path]
    zeroFilled: [backend]
    nullFilled: [pathType]
  io.k8s.api.networking.v1.HTTPIngressRuleValue:
    nullFilled: [paths]
  io.k8s.api.networking.v1.IPAddress:
    zeroFilled: [metadata, spec]
  io.k8s.api.networking.v1.IPAddressSpec: {}
  io.k8s.api.networking.v1.IPBlock:
    zeroFilled: [cidr]
  io.k8s.api.networking.v1.Ingress:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.networking.v1.IngressBackend: {}
  io.k8s.api.networking.v1.IngressClass:
    zeroFilled: [metadata, spec]
  io.k8s.api.networking.v1.IngressClassParametersReference:
    zeroFilled: [kind, name]
    defaults: {scope: Cluster}
  io.k8s.api.networking.v1.IngressClassSpec:
    zeroOmitted: [controller]
  io.k8s.api.networking.v1.IngressLoadBalancerIngress:
    zeroOmitted: [hostname, ip]
  io.k8s.api.networking.v1.IngressLoadBalancerStatus: {}
  io.k8s.api.networking.v1.IngressPortStatus:
    zeroFilled: [port, protocol]
  io.k8s.api.networking.v1.IngressRule:
    zeroOmitted: [host]
  io.k8s.api.networking.v1.IngressServiceBackend:
    zeroFilled: [name, port]
  io.k8s.api.networking.v1.IngressSpec: {}
  io.k8s.api.networking.v1.IngressStatus:
    zeroFilled: [loadBalancer]
  io.k8s.api.networking.v1.IngressTLS:
    zeroOmitted: [secretName]
  io.k8s.api.networking.v1.NetworkPolicy:
    zeroFilled: [metadata, spec]
  io.k8s.api.networking.v1.NetworkPolicyEgressRule: {}
  io.k8s.api.networking.v1.NetworkPolicyIngressRule: {}
  io.k8s.api.networking.v1.NetworkPolicyPeer: {}
  io.k8s.api.networking.v1.NetworkPolicyPort:
    defaults: {protocol: TCP}
  io.k8s.api.networking.v1.NetworkPolicySpec:
    zeroFilled: [podSelector]
  io.k8s.api.networking.v1.ParentReference:
    zeroOmitted: [group, name, namespace, resource]
  io.k8s.api.networking.v1.ServiceBackendPort:
    zeroOmitted: [name, number]
  io.k8s.api.networking.v1.ServiceCIDR:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.networking.v1.ServiceCIDRSpec: {}
  io.k8s.api.networking.v1.ServiceCIDRStatus: {}
