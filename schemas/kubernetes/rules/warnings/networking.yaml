# The server's warnings for Services, endpoints, Ingresses and network policies.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  core.v1.Service:
    checks:
      - for: metadata.annotations[key]
        rule: self != 'service.kubernetes.io/topology-aware-hints'
        warning: annotation {value} is deprecated, please use service.kubernetes.io/topology-mode instead
      - &loadBalancerIp
        for: status.loadBalancer.ingress[].ip
        since: '1.33'
        field: ..
        format: standardIp
        warning: '{field}: {detail}'
  core.v1.ServiceSpec:
    checks:
      - { for: 'clusterIPs|externalIPs[]', format: standardIp, warning: '{field}: {detail}' }
      - { for: loadBalancerIP, format: standardIp, warning: '{field}: {detail}' }
      - { for: 'loadBalancerSourceRanges[]', format: standardCidr, warning: '{field}: {detail}' }
      - when: &headless self.type == 'ClusterIP' && self.clusterIP == 'None'
        since: '1.34'
        forbidden: [loadBalancerIP, externalIPs]
        warning: '{field} is ignored for headless services'
      - when: *headless
        since: '1.34'
        rule: self.sessionAffinity == 'None'
        warning: spec.SessionAffinity is ignored for headless services
      - for: externalIPs
        rule: owner.type != 'ExternalName'
        warning: '{field} is ignored when spec.type is "ExternalName"'
      - for: externalIPs
        since: '1.36'
        rule: owner.type == 'ExternalName' || (owner.type == 'ClusterIP' && owner.clusterIP == 'None')
        warning: '{field} is deprecated and may no longer be implemented in some clusters'
      - for: externalName
        rule: owner.type == 'ExternalName'
        warning: '{field} is ignored when spec.type is not "ExternalName"'
      - for: trafficDistribution
        since: '1.35'
        rule: self != 'PreferClose'
        warning: '{field}: {quoted} is deprecated; use "PreferSameZone"'

  core.v1.Endpoints:
    checks:
      - { since: '1.33', deprecation: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice }
      - for: subsets[].addresses|notReadyAddresses[].ip
        since: '1.33'
        when: >-
          !('endpoints.kubernetes.io/managed-by' in root.metadata.labels) ||
          root.metadata.labels['endpoints.kubernetes.io/managed-by'] != 'endpoint-controller'
        format: standardIp
        warning: '{field}: {detail}'
  discovery.v1.EndpointSlice:
    checks:
      - { for: addressType, 'on': create, enum: [IPv4, IPv6], warning: 'spec.addressType: FQDN endpoints are deprecated' }
      - for: endpoints[].addresses[]
        since: '1.33'
        when: >-
          !('endpointslice.kubernetes.io/managed-by' in root.metadata.labels) ||
          !(root.metadata.labels['endpointslice.kubernetes.io/managed-by'] in
          ['endpointslice-controller.k8s.io', 'endpointslicemirroring-controller.k8s.io'])
        format: standardIp
        warning: '{field}: {detail}'

  networking.v1.Ingress:
    checks:
      - for: metadata.annotations[key]
        'on': create
        rule: self != 'kubernetes.io/ingress.class' || has(root.spec.ingressClassName)
        warning: annotation {quoted} is deprecated, please use 'spec.ingressClassName' instead
      - *loadBalancerIp
  networking.v1.IPBlock:
    checks:
      - { for: cidr, since: '1.33', format: standardCidr, warning: '{field}: {detail}' }
      - { for: 'except[]', since: '1.33', format: standardCidr, warning: '{field}: {detail}' }
