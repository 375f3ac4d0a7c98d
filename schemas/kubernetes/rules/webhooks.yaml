# Admission webhooks, the rules by which they and policies match requests, and APIServices.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  admissionregistration.v1.ValidatingWebhookConfiguration:
    nameRule: subdomainName
    checks:
      - { for: 'webhooks[].name', unique: true }

  admissionregistration.v1.MutatingWebhookConfiguration:
    nameRule: subdomainName
    checks:
      - { for: 'webhooks[].name', unique: true }
      - { for: 'webhooks[].reinvocationPolicy', enum: [IfNeeded, Never] }

  admissionregistration.v1.ValidatingWebhook:
    checks: &webhook
      - required: [name, sideEffects, admissionReviewVersions]
      - { for: name, format: dns1123Subdomain }
      - { for: name, rule: size(self.split('.')) >= 3, message: 'needs at least three parts, as in check.example.com' }
      - { for: failurePolicy, enum: [Fail, Ignore] }
      - { for: matchPolicy, enum: [Equivalent, Exact] }
      - { for: sideEffects, enum: [None, NoneOnDryRun] }
      - { for: timeoutSeconds, minimum: 1, maximum: 30 }
      - { for: 'admissionReviewVersions[]', format: dns1035Label, unique: true, reason: Invalid }
      - for: admissionReviewVersions
        rule: "'v1' in self || 'v1beta1' in self"
        message: must include v1 or v1beta1
      - { for: matchConditions, maxItems: 64 }
      - { for: 'matchConditions[].name', unique: true }

  admissionregistration.v1.MutatingWebhook:
    checks: *webhook

  admissionregistration.v1.WebhookClientConfig:
    checks:
      - { rule: has(self.url) != has(self.service), reason: Required, message: must have either url or service }
      - { for: url, format: webhookUrl }

  admissionregistration.v1.ServiceReference:
    checks:
      # The server mixes these two up.
      - { required: [name], field: ../namespace, message: the Service's name is missing }
      - { required: [namespace], field: ../name, message: the Service's namespace is missing }
      - { for: port, minimum: 1, maximum: 65535 }
      - { for: path, format: webhookPath }

  admissionregistration.v1|v1beta1.MatchCondition:
    checks:
      - required: [name, expression]
      - { for: name, format: qualifiedName }
      - { for: expression, rule: isExpression(self), message: is not written in CEL's syntax }

  admissionregistration.v1.RuleWithOperations:
    checks: &matchingRule
      - required: [operations, apiGroups, apiVersions, resources]
      - for: operations|apiGroups|apiVersions
        rule: size(self) == 1 || !('*' in self)
        message: "* must stand alone"
      - { for: 'operations[]', enum: ['*', CONNECT, CREATE, DELETE, UPDATE] }
      - { for: 'apiVersions|resources[]', minLength: 1, reason: Required }
      - { for: scope, enum: ['*', Cluster, Namespaced] }
      - { for: resources, rule: "size(self) == 1 || !('*/*' in self)", message: "*/* must stand alone" }
      # The server overlooks a resource that comes before the wildcard that covers it.
      - for: resources
        when: "'*' in self"
        rule: self.lastIndexOf('*') == self.map(name, name != '' && !name.contains('/')).lastIndexOf(true)
        message: beside *, only subresources may be named
      - for: resources[]
        when: self.contains('/')
        rule: >-
          [self.split('/', 2)[0] + '/*', '*/' + self.split('/', 2)[1]].all(wildcard,
            !(wildcard in owner.resources) || owner.resources.indexOf(wildcard) >= key)
        message: an earlier wildcard covers this

  admissionregistration.v1|v1beta1.NamedRuleWithOperations:
    checks: *matchingRule

  apiregistration.v1.APIService:
    nameRule: pathSegmentName
    checks:
      - rule: self.metadata.name == self.spec.version + '.' + self.spec.group
        at: metadata.name
        message: must be spec.version, a dot, and spec.group

  apiregistration.v1.APIServiceSpec:
    checks:
      - { when: self.version != 'v1', required: [group] }
      - { required: [version], reason: Invalid, message: must be given }
      - { for: group, format: dns1123Subdomain }
      - { for: version, format: dns1035Label }
      - { for: groupPriorityMinimum, minimum: 1, maximum: 20000 }
      - { for: versionPriority, minimum: 1, maximum: 1000 }
      - when: "!has(self.service)"
        forbidden: [caBundle, insecureSkipTLSVerify]
        reason: Invalid
        message: needs a service
      - { atMostOne: [caBundle, insecureSkipTLSVerify], reason: Invalid }
      - { for: service, required: [namespace, name] }
      - { for: service.port, minimum: 1, maximum: 65535 }
