# NetworkPolicies, and the ranges and addresses of Services.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  networking.v1.NetworkPolicy:
    nameRule: subdomainName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }

  networking.v1.NetworkPolicySpec:
    completedBy: completeNetworkPolicySpec
    checks:
      - { for: policyTypes, maxItems: 2, reason: Invalid }
      - { for: 'policyTypes[]', enum: [Ingress, Egress] }

  networking.v1.NetworkPolicyPort:
    checks:
      - { for: protocol, enum: [TCP, UDP, SCTP] }
      - { for: port|endPort, minimum: 1, maximum: 65535 }
      - { for: port, format: portName }
      - for: endPort
        rule: has(owner.port) && type(owner.port) == int && owner.port <= self
        message: needs a port that is a number, and no greater than this

  networking.v1.NetworkPolicyPeer:
    checks:
      - atLeastOne: [podSelector, namespaceSelector, ipBlock]
      - when: has(self.ipBlock)
        rule: "!has(self.podSelector) && !has(self.namespaceSelector)"
        reason: Forbidden
        message: an ipBlock cannot share a peer with a selector; make it an item of its own

  networking.v1.IPBlock:
    checks:
      - required: [cidr]
      - { for: 'cidr', format: lenientCidr }
      - { for: 'except[]', format: lenientCidr, use: exceptedRangeFaults }
      - { for: cidr, gate: StrictIPCIDRValidation, format: unambiguousCidrs }
      - { for: 'except[]', gate: StrictIPCIDRValidation, format: unambiguousCidrs }

  networking.v1.ServiceCIDR:
    nameRule: subdomainName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }

  networking.v1.ServiceCIDRSpec:
    checks:
      - required: [cidrs]
      - { for: cidrs, use: dualStackFaults }
      - { for: 'cidrs[]', format: canonicalCidr }
      # A range of the other family may be added.
      - { for: 'cidrs[]', when: key < size(oldOwner.cidrs), immutable: true }
      - for: cidrs
        rule: size(self) >= size(oldSelf)
        message: a range cannot be removed

  networking.v1.IPAddress:
    nameRule: canonicalIp
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }

  networking.v1.IPAddressSpec:
    checks:
      - required: [parentRef]
      - { for: parentRef, immutable: true }

  networking.v1.ParentReference:
    checks:
      - required: [resource, name]
      - { for: group, format: dns1123Subdomain }
      - { for: resource|name|namespace, format: pathSegmentName }
