# FlowSchemas and PriorityLevelConfigurations. The fixed specs of `exempt` and `catch-all` are not checked.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  flowcontrol.v1|v1beta3.FlowSchema:
    nameRule: subdomainName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - for: spec.matchingPrecedence
        rule: self != 1 || owner.metadata.name == 'exempt'
        message: 1 is kept for the FlowSchema named exempt

  flowcontrol.v1|v1beta3.FlowSchemaSpec:
    checks:
      - { for: matchingPrecedence, minimum: 1, maximum: 10000 }
      - { for: distinguisherMethod.type, enum: [ByNamespace, ByUser] }
      - { for: priorityLevelConfiguration, required: [name] }
      - { for: priorityLevelConfiguration.name, format: dns1123Subdomain }

  flowcontrol.v1|v1beta3.PolicyRulesWithSubjects:
    checks:
      - { required: [subjects], atLeastOne: [resourceRules, nonResourceRules] }
      - for: resourceRules|nonResourceRules[].verbs[]
        enum: ['*', create, delete, deletecollection, get, list, patch, proxy, update, watch]
        field: ..

  flowcontrol.v1|v1beta3.Subject:
    checks:
      - { for: kind, enum: [Group, ServiceAccount, User] }
      - { when: self.kind == 'User', required: [user], forbidden: [group, serviceAccount] }
      - { when: self.kind == 'Group', required: [group], forbidden: [user, serviceAccount] }
      - { when: self.kind == 'ServiceAccount', required: [serviceAccount], forbidden: [user, group] }
      - { for: user|group, required: [name] }

  flowcontrol.v1|v1beta3.ServiceAccountSubject:
    checks:
      - required: [name, namespace]
      - { for: name, when: self != '*', format: dns1123Subdomain }
      - { for: namespace, format: dns1123Label }

  flowcontrol.v1|v1beta3.ResourcePolicyRule:
    checks:
      - required: [verbs, apiGroups, resources]
      - { when: "!self.clusterScope", required: [namespaces], message: 'name at least one, or set clusterScope' }
      - for: verbs|apiGroups|resources|namespaces
        rule: &wildcardAlone size(self) == 1 || !('*' in self)
        message: &standsAlone "* must stand alone"
      - { for: 'namespaces[]', when: self != '*', format: dns1123Label }

  flowcontrol.v1|v1beta3.NonResourcePolicyRule:
    checks:
      - required: [verbs, nonResourceURLs]
      - { for: verbs|nonResourceURLs, rule: *wildcardAlone, message: *standsAlone }
      - for: nonResourceURLs[]
        when: self != '*'
        rule: >-
          self.startsWith('/') && !self.contains(' ') && !self.contains('//') &&
          (!self.contains('*') || self.endsWith('/*') && self.indexOf('*') == size(self) - 1)
        message: must be a path without blanks or empty segments, in which only the last segment may be *

  flowcontrol.v1|v1beta3.PriorityLevelConfiguration:
    nameRule: subdomainName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - for: spec.type
        rule: (self == 'Exempt') == (owner.metadata.name == 'exempt')
        message: the level named exempt has the type Exempt, and no other does

  flowcontrol.v1|v1beta3.PriorityLevelConfigurationSpec:
    checks:
      - { for: type, enum: [Exempt, Limited] }
      - { when: self.type == 'Limited', required: [limited], forbidden: [exempt] }
      - { when: self.type == 'Exempt', forbidden: [limited] }
      - { for: limited|exempt.nominalConcurrencyShares, minimum: 0 }
      - { for: limited|exempt.lendablePercent, minimum: 0, maximum: 100 }
      - { for: limited.borrowingLimitPercent, minimum: 0 }

  flowcontrol.v1|v1beta3.LimitResponse:
    checks:
      - { for: type, enum: [Queue, Reject] }
      - { when: self.type == 'Queue', required: [queuing] }
      - { when: self.type == 'Reject', forbidden: [queuing], message: needs the type Queue }

  flowcontrol.v1|v1beta3.QueuingConfiguration:
    checks:
      - { for: queueLengthLimit|handSize, minimum: 1 }
      - { for: queues, minimum: 1, maximum: 10000000 }
      - { for: handSize, rule: self <= owner.queues, message: may not be above queues }
      - { for: handSize, use: handSizeFaults }
