# LimitRanges and ResourceQuotas.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  core.v1.LimitRange:
    nameRule: subdomainName
    preparedBy: prepareLimitRange
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }

  core.v1.LimitRangeSpec:
    optional: [limits]
    checks:
      - { for: 'limits[].type', unique: true }

  core.v1.LimitRangeItem:
    completedBy: completeLimitRangeItem
    checks:
      - for: type
        format: qualifiedName
        rule: self.contains('/') || self in ['Pod', 'Container', 'PersistentVolumeClaim']
        message: must be Pod, Container, PersistentVolumeClaim, or a name such as example.com/thing
      - for: max|min|default|defaultRequest|maxLimitRequestRatio[key]
        when: owner.type in ['Pod', 'Container']
        format: containerResourceName
      - { for: 'max|min|default|defaultRequest|maxLimitRequestRatio[key]', format: anyResourceName }
      - { when: self.type == 'Pod', forbidden: [default, defaultRequest], message: the type Pod has no defaults }
      - when: self.type == 'PersistentVolumeClaim'
        rule: "'storage' in self.min || 'storage' in self.max"
        reason: Required
        field: limits
        message: a limit for claims needs min.storage or max.storage

      # For each resource: min ≤ defaultRequest ≤ default ≤ max.
      - for: min[]
        rule: "!(key in owner.max) || !quantity(self).isGreaterThan(quantity(owner.max[key]))"
        message: may not be above max
      - for: default|defaultRequest[]
        rule: >-
          !(key in owner.min && quantity(self).isLessThan(quantity(owner.min[key]))) &&
          !(key in owner.max && quantity(self).isGreaterThan(quantity(owner.max[key])))
        message: must lie between min and max
      - for: defaultRequest[]
        when: key in owner.default
        rule: "!quantity(self).isGreaterThan(quantity(owner.default[key]))"
        message: may not be above default, which is the default limit
      - for: defaultRequest[]
        when: key in owner.default && (key.startsWith('hugepages-') || key.contains('/') && !key.contains('kubernetes.io/'))
        rule: quantity(self).compareTo(quantity(owner.default[key])) == 0
        message: must equal default, since this resource cannot be overcommitted
      - for: maxLimitRequestRatio[]
        rule: "!quantity(self).isLessThan(quantity('1'))"
        message: must be at least 1
      # The margin keeps rounding from refusing a ratio that is exactly the largest.
      - for: maxLimitRequestRatio[]
        when: key in owner.min && key in owner.max && quantity(owner.min[key]).isGreaterThan(quantity('0'))
        rule: >-
          quantity(self).asApproximateFloat() * quantity(owner.min[key]).asApproximateFloat() <=
          quantity(owner.max[key]).asApproximateFloat() * 1.000001
        message: may not be above max divided by min

  core.v1.ResourceQuota:
    nameRule: subdomainName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }

  core.v1.ResourceQuotaSpec:
    checks:
      - { for: 'hard[key]', format: quotaResourceName }
      - { for: 'hard[]', use: resourceAmountFaults }
      - for: scopes[]
        enum: &scopes [BestEffort, CrossNamespacePodAffinity, NotBestEffort, NotTerminating, PriorityClass, Terminating, VolumeAttributesClass]
        reason: Invalid
        field: ..
      - for: scopes[]
        until: '1.32'
        rule: &is-older-scope self != 'VolumeAttributesClass'
        field: ..
        message: &newer-scope needs Kubernetes 1.33
      - { for: 'scopes[]', use: quotaScopeFaults, field: .. }
      - for: scopes
        rule: "!['BestEffort', 'Terminating'].exists(scope, scope in self && 'Not' + scope in self)"
        message: &opposites may not have both a scope and its opposite
      - rule: self.scopes.all(scope, scope in oldSelf.scopes) && oldSelf.scopes.all(scope, scope in self.scopes)
        at: scopes
        message: field is immutable

      # The server names the fields of an expression without its index.
      - { for: 'scopeSelector.matchExpressions[].scopeName', enum: *scopes, reason: Invalid, field: ../../scopeName }
      - for: scopeSelector.matchExpressions[].scopeName
        until: '1.32'
        rule: *is-older-scope
        field: ../../scopeName
        message: *newer-scope
      - { for: 'scopeSelector.matchExpressions[].scopeName', use: quotaScopeFaults, field: ../.. }
      - for: scopeSelector.matchExpressions
        rule: >-
          !['BestEffort', 'Terminating'].exists(scope,
            self.exists(one, one.scopeName == scope) && self.exists(one, one.scopeName == 'Not' + scope))
        message: *opposites

  core.v1.ScopedResourceSelectorRequirement:
    checks:
      - { for: operator, enum: [In, NotIn, Exists, DoesNotExist], reason: Invalid, field: ../../operator }
      - for: operator
        rule: self == 'Exists' || owner.scopeName in ['PriorityClass', 'VolumeAttributesClass']
        field: ../../operator
        message: must be Exists, unless the scope is PriorityClass or VolumeAttributesClass
      - when: self.operator in ['In', 'NotIn']
        required: [values]
        field: ../../values
        message: In and NotIn need values
      - when: self.operator in ['Exists', 'DoesNotExist']
        forbidden: [values]
        reason: Invalid
        field: ../../values
        message: Exists and DoesNotExist take no values
