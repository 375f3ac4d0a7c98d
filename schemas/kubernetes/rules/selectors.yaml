# Selectors of labels and of nodes.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  meta.v1.LabelSelector:
    checks:
      - { for: 'matchLabels[key]', format: qualifiedName, field: .. }
      - { for: 'matchLabels[]', format: labelValue, field: .. }

  meta.v1.LabelSelectorRequirement:
    checks:
      - { for: key, format: qualifiedName }
      - { for: operator, enum: [In, NotIn, Exists, DoesNotExist], reason: Invalid }
      - { for: 'values[]', format: labelValue }
      - when: self.operator in ['In', 'NotIn']
        required: [values]
        message: In and NotIn need at least one value
      - when: self.operator in ['Exists', 'DoesNotExist']
        forbidden: [values]
        message: Exists and DoesNotExist take no values

  core.v1.NodeSelector:
    checks:
      - required: [nodeSelectorTerms]
      # A term that is only preferred has no NodeSelector around it, and may have any values.
      - { for: 'nodeSelectorTerms[].matchExpressions[].values[]', since: '1.33', format: labelValue }

  # The two lists hold the same type under different rules.
  core.v1.NodeSelectorTerm:
    checks:
      - { for: 'matchExpressions[].key', format: qualifiedName }
      - { for: 'matchExpressions[].operator', enum: [In, NotIn, Exists, DoesNotExist, Gt, Lt], reason: Invalid }
      - for: matchExpressions[]
        when: self.operator in ['In', 'NotIn']
        required: [values]
        message: In and NotIn need at least one value
      - for: matchExpressions[]
        when: self.operator in ['Exists', 'DoesNotExist']
        forbidden: [values]
        message: Exists and DoesNotExist take no values
      - for: matchExpressions[]
        when: self.operator in ['Gt', 'Lt']
        rule: self.values.size() == 1
        at: values
        reason: Required
        message: Gt and Lt need exactly one value

      - { for: 'matchFields[].key', enum: [metadata.name], reason: Invalid }
      - { for: 'matchFields[].operator', enum: [In, NotIn], reason: Invalid }
      - { for: 'matchFields[].values[]', when: parent.key == 'metadata.name', format: dns1123Subdomain }
      - for: matchFields[]
        when: self.operator in ['In', 'NotIn']
        rule: self.values.size() == 1
        at: values
        reason: Required
        message: a field is matched against exactly one value
