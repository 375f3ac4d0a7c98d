# Ingresses and their classes.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  networking.v1.Ingress:
    nameRule: subdomainName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - for: metadata.annotations[]
        'on': create
        when: key == 'kubernetes.io/ingress.class' && has(owner.spec.ingressClassName)
        rule: self == owner.spec.ingressClassName
        field: /annotations.kubernetes.io/ingress.class
        message: must equal spec.ingressClassName, or be left out

  networking.v1.IngressSpec:
    checks:
      - { atLeastOne: [defaultBackend, rules], reason: Invalid }
      - { for: ingressClassName, format: dns1123Subdomain }

  networking.v1.IngressTLS:
    checks:
      - { for: 'hosts[]', format: wildcardHostName }
      - { for: secretName, format: dns1123Subdomain }

  networking.v1.IngressRule:
    checks:
      - { for: host, format: ingressHost }
      - { for: http, required: [paths] }

  networking.v1.HTTPIngressPath:
    checks:
      - required: [pathType]
      - { for: pathType, enum: [Exact, ImplementationSpecific, Prefix] }
      - when: has(self.path) || self.pathType in ['Exact', 'Prefix']
        rule: self.path.startsWith('/')
        at: path
        message: must start with a slash
      - for: path
        when: owner.pathType in ['Exact', 'Prefix']
        rule: >-
          !['//', '/./', '/../', '%2f', '%2F'].exists(part, self.contains(part)) &&
          !self.endsWith('/.') && !self.endsWith('/..')
        message: may not have an empty segment, a segment of one or two dots, or an escaped slash

  networking.v1.IngressBackend:
    checks:
      - rule: has(self.service) != has(self.resource)
        message: must have either service or resource
      - { for: service, required: [name] }
      - { for: service.name, gate: RelaxedServiceNameValidation, format: dns1123Label }
      - { for: service.name, withoutGate: RelaxedServiceNameValidation, format: dns1035Label }
      - { for: service.port, atLeastOne: [name, number], field: ../.. }
      - for: service.port
        rule: "!has(self.name) || !has(self.number)"
        field: ../..
        message: may have a name or a number, but not both
      - { for: service.port.name, format: portName }
      - { for: service.port.number, minimum: 1, maximum: 65535 }
      - { for: resource, required: [kind, name] }
      - { for: resource.apiGroup, format: dns1123Subdomain }
      - { for: resource.kind|name, format: pathSegmentName }

  networking.v1.IngressClass:
    nameRule: subdomainName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }

  networking.v1.IngressClassSpec:
    checks:
      - { 'on': create, required: [controller] }
      - { for: controller, maxLength: 250, format: domainPrefixedPath }
      - { for: controller, immutable: true }

  networking.v1.IngressClassParametersReference:
    checks:
      - required: [kind, name]
      - { for: apiGroup, format: dns1123Subdomain }
      - { for: kind|name, format: pathSegmentName }
      - { for: scope, enum: [Cluster, Namespace] }
      - { when: self.scope == 'Namespace', required: [namespace], message: the scope Namespace needs one }
      - { when: self.scope == 'Cluster', forbidden: [namespace], message: needs the scope Namespace }
      - { for: namespace, format: dns1123Label }
