# Endpoints and EndpointSlices.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  core.v1.Endpoints:
    nameRule: subdomainName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }

  core.v1.EndpointSubset:
    checks:
      - atLeastOne: [addresses, notReadyAddresses]
      - { for: 'ports[]', when: size(owner.ports) > 1, required: [name], message: each of several ports needs a name }

  core.v1.EndpointAddress:
    checks:
      - { for: ip, format: endpointIp }
      - { for: ip, gate: StrictIPCIDRValidation, format: unambiguousIp }
      - { for: hostname, format: dns1123Label }
      - { for: nodeName, format: dns1123Subdomain }

  core.v1.EndpointPort:
    checks:
      - { for: name, format: dns1123Label }
      - { for: port, minimum: 1, maximum: 65535 }
      - { for: protocol, enum: [SCTP, TCP, UDP] }
      - { for: appProtocol, format: qualifiedName }

  discovery.v1.EndpointSlice:
    nameRule: subdomainName
    optional: [endpoints]
    preparedBy: prepareEndpointSlice
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - required: [addressType]
      - { for: addressType, enum: [FQDN, IPv4, IPv6], immutable: true }
      - { for: endpoints, maxItems: 1000 }
      - { for: 'endpoints[].addresses[]', when: owner.addressType != 'FQDN', format: endpointIp }
      - { for: 'endpoints[].addresses[]', when: owner.addressType == 'IPv6', since: '1.33', format: canonicalIp }
      - { for: 'endpoints[].addresses[]', when: owner.addressType == 'IPv4', gate: StrictIPCIDRValidation, format: unambiguousIp }
      - for: endpoints[].addresses[]
        when: owner.addressType != 'FQDN' && !self.lowerAscii().contains('ffff:')
        rule: self.contains(':') == (owner.addressType == 'IPv6')
        field: ..
        message: must be of the family that addressType names
      - { for: 'endpoints[].addresses[]', when: owner.addressType == 'FQDN', format: domainName }
      - { for: ports, maxItems: 20000 }
      - { for: 'ports[].name', unique: true }

  discovery.v1.Endpoint:
    checks:
      - required: [addresses]
      - { for: addresses, maxItems: 100 }
      - { for: hostname, format: dns1123Label }
      - { for: nodeName, format: dns1123Subdomain }

  discovery.v1.EndpointHints:
    checks:
      - { for: forZones|forNodes, maxItems: 8 }
      - { for: 'forZones[].name', format: labelValue, unique: true }
      - { for: 'forNodes[].name', format: dns1123Subdomain, unique: true }

  # The server takes any number as a port here.
  discovery.v1.EndpointPort:
    checks:
      - { for: name, when: self != '', format: dns1123Label }
      - { for: protocol, enum: [SCTP, TCP, UDP] }
      - { for: appProtocol, format: qualifiedName }
