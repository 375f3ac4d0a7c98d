# Services. What depends on the cluster's ranges of addresses and ports is not checked.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  core.v1.Service:
    nameRule: serviceName
    preparedBy: prepareService
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - for: metadata.annotations[]
        when: key == 'service.kubernetes.io/topology-mode' && 'service.kubernetes.io/topology-aware-hints' in parent.annotations
        rule: self == parent.annotations['service.kubernetes.io/topology-aware-hints']
        message: must equal the older annotation service.kubernetes.io/topology-aware-hints, or stand alone
      # The annotation counts only where the field that replaced it is absent.
      - for: metadata.annotations[]
        when: &rangesInAnnotation key == 'service.beta.kubernetes.io/load-balancer-source-ranges' && !has(owner.spec.loadBalancerSourceRanges)
        rule: owner.spec.type == 'LoadBalancer'
        reason: Forbidden
        message: &needsLoadBalancer is only for a Service of the type LoadBalancer
      - { for: 'metadata.annotations[]', when: *rangesInAnnotation, format: sourceRangeList }
      - { for: 'metadata.annotations[]', when: *rangesInAnnotation, gate: StrictIPCIDRValidation, format: unambiguousCidrs }

  core.v1.ServiceSpec:
    completedBy: completeServiceSpec
    checks:
      - { for: type, enum: [ClusterIP, ExternalName, LoadBalancer, NodePort] }
      - { for: 'selector[key]', format: qualifiedName, field: .. }
      - { for: 'selector[]', format: labelValue, field: .. }
      - { for: sessionAffinity, enum: [ClientIP, None] }
      - { for: sessionAffinityConfig.clientIP.timeoutSeconds, minimum: 1, maximum: 86400 }
      - { for: trafficDistribution, gate: PreferSameTrafficDistribution, enum: [PreferClose, PreferSameZone, PreferSameNode] }
      - { for: trafficDistribution, withoutGate: PreferSameTrafficDistribution, enum: [PreferClose] }
      - { for: internalTrafficPolicy, enum: [Cluster, Local] }
      - { for: 'externalIPs[]', format: endpointIp }
      - { for: 'externalIPs|clusterIPs[]', gate: StrictIPCIDRValidation, format: unambiguousIp }

      # Ports
      - when: self.type != 'ExternalName' && self.clusterIP != 'None'
        required: [ports]
      - { for: 'ports[]', when: size(owner.ports) > 1, required: [name], message: each of several ports needs a name }
      - { for: 'ports[].name', unique: true }
      - { for: 'ports[]', unique: "self.protocol + '/' + string(self.port)", message: another port has this number and protocol }
      - { for: 'ports[].nodePort', unique: "parent.protocol + '/' + string(self)" }
      - for: ports[]
        when: owner.type == 'ClusterIP'
        forbidden: [nodePort]
        message: is only for a Service of the type NodePort or LoadBalancer

      # ExternalName
      - { when: self.type == 'ExternalName', required: [externalName] }
      - { for: externalName, when: owner.type == 'ExternalName', format: hostNameWithFinalDot }
      - when: self.type == 'ExternalName'
        forbidden: [clusterIPs, ipFamilies, ipFamilyPolicy]
        message: a Service of the type ExternalName has no address of its own

      # Addresses in the cluster
      - { when: self.type != 'ExternalName', use: clusterIpFaults }
      - for: clusterIPs[]
        when: owner.type in ['NodePort', 'LoadBalancer']
        rule: self != 'None'
        message: a Service of the type NodePort or LoadBalancer cannot be headless
      - { for: 'ipFamilies[]', enum: [IPv4, IPv6] }
      - { for: 'ipFamilies[]', unique: true }
      - { for: ipFamilyPolicy, enum: [PreferDualStack, RequireDualStack, SingleStack] }
      - for: ipFamilyPolicy
        when: self == 'SingleStack'
        rule: size(owner.clusterIPs) < 2 && size(owner.ipFamilies) < 2
        message: two addresses or families need PreferDualStack or RequireDualStack

      # Addresses on update. A second one may come and go, but none may change.
      - for: clusterIPs[]
        when: owner.type != 'ExternalName' && key < size(oldOwner.clusterIPs)
        rule: self == oldSelf
        message: &keepsAddress cannot change once it is set; delete the Service and create it again
      - for: clusterIP
        when: owner.type != 'ExternalName' && oldOwner.type != 'ExternalName' && !has(oldOwner.clusterIPs)
        rule: "has(oldOwner.clusterIP) ? self == oldSelf : self != 'None'"
        field: ../clusterIPs[0]
        message: *keepsAddress
      - for: ipFamilies[]
        when: owner.type != 'ExternalName' && owner.clusterIP != 'None' && key < size(oldOwner.ipFamilies)
        rule: self == oldSelf
        message: *keepsAddress
      - for: ipFamilyPolicy
        when: self != 'SingleStack' && owner.type != 'ExternalName'
        rule: >-
          !(size(owner.clusterIPs) == 1 && size(oldOwner.clusterIPs) == 2) &&
          !(size(owner.ipFamilies) == 1 && size(oldOwner.ipFamilies) == 2)
        message: must be SingleStack to give up the second address or family

      # Traffic from outside
      - for: externalTrafficPolicy
        rule: owner.type in ['NodePort', 'LoadBalancer'] || owner.type == 'ClusterIP' && has(owner.externalIPs)
        message: is only for a Service of the type NodePort or LoadBalancer, or one with externalIPs
      - { for: externalTrafficPolicy, enum: [Cluster, Local] }
      - for: healthCheckNodePort
        rule: owner.type == 'LoadBalancer' && owner.externalTrafficPolicy == 'Local'
        message: is only for a Service of the type LoadBalancer whose externalTrafficPolicy is Local
      - { for: healthCheckNodePort, minimum: 1, maximum: 65535 }
      - for: healthCheckNodePort
        when: has(oldOwner.healthCheckNodePort) && owner.type == 'LoadBalancer' && owner.externalTrafficPolicy == 'Local'
        immutable: true
        reason: Forbidden

      # Load balancers. The server spells one of these fields with a capital.
      - when: self.type != 'LoadBalancer'
        forbidden: [allocateLoadBalancerNodePorts, loadBalancerClass]
        message: *needsLoadBalancer
      - when: self.type != 'LoadBalancer'
        forbidden: [loadBalancerSourceRanges]
        field: /spec.LoadBalancerSourceRanges
        message: *needsLoadBalancer
      - { for: 'loadBalancerSourceRanges[]', format: sourceRange, field: '/spec.LoadBalancerSourceRanges[key]' }
      - for: loadBalancerSourceRanges[]
        gate: StrictIPCIDRValidation
        format: unambiguousCidrs
        field: /spec.LoadBalancerSourceRanges[key]
      - for: ports[]
        until: '1.32'
        rule: owner.type != 'LoadBalancer' || self.port != 10250
        message: a load balancer may not expose the kubelet's port, 10250
      - { for: loadBalancerClass, format: qualifiedName }
      - { for: loadBalancerClass, when: owner.type == 'LoadBalancer' && oldOwner.type == 'LoadBalancer', immutable: true }

  core.v1.ServicePort:
    completedBy: completeServicePort
    checks:
      - { for: name, format: dns1123Label }
      - { for: port|targetPort, minimum: 1, maximum: 65535 }
      - { for: targetPort, format: portName }
      - { for: protocol, enum: [SCTP, TCP, UDP] }
      - { for: appProtocol, format: qualifiedName }
