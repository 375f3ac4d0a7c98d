# ValidatingAdmissionPolicies and their bindings. Of an expression, only the syntax is checked.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  admissionregistration.v1.ValidatingAdmissionPolicy:
    nameRule: subdomainName

  admissionregistration.v1.ValidatingAdmissionPolicySpec:
    checks:
      - required: [matchConstraints]
      - { for: matchConstraints, required: [resourceRules] }
      - { atLeastOne: [validations, auditAnnotations], at: validations }
      - { for: failurePolicy, enum: [Fail, Ignore] }
      - { for: matchConditions, maxItems: 64 }
      - { for: 'matchConditions[].name', unique: true }
      - { for: auditAnnotations, maxItems: 20, reason: Invalid }
      - { for: 'auditAnnotations[].key', unique: true }

  admissionregistration.v1|v1beta1.ParamKind:
    checks:
      - required: [apiVersion, kind]
      - { for: apiVersion, format: groupVersion }
      - { for: kind, format: kindName }

  admissionregistration.v1|v1beta1.MatchResources:
    checks:
      - { for: matchPolicy, enum: [Equivalent, Exact] }
      - { for: 'resourceRules|excludeResourceRules[].resourceNames[]', format: pathSegmentName }
      - for: resourceRules|excludeResourceRules[].resourceNames[]
        rule: parent.resourceNames.indexOf(self) == key
        reason: Duplicate
        message: name each object once

  admissionregistration.v1.Validation:
    checks:
      - required: [expression]
      - { for: expression|messageExpression, rule: isExpression(self), message: &notCel is not written in CEL's syntax }
      - for: message
        rule: self.trim() != '' && !self.trim().contains('\n')
        message: must be one line of text
      - { for: reason, enum: [Forbidden, Invalid, RequestEntityTooLarge] }

  admissionregistration.v1|v1beta1.Variable:
    checks:
      - required: [name, expression]
      - { for: name, format: celIdentifier }
      - { for: expression, rule: isExpression(self), message: *notCel }

  # The server puts the policy's name and a slash before the key.
  admissionregistration.v1.AuditAnnotation:
    checks:
      - required: [valueExpression]
      - { for: key, format: qualifiedName }
      - { for: key, rule: "!self.contains('/')", message: may not have a slash }
      - { for: valueExpression, rule: size(bytes(self.trim())) <= 5120, reason: Required, message: may have at most 5120 bytes }
      - { for: valueExpression, rule: isExpression(self), message: *notCel }

  admissionregistration.v1.ValidatingAdmissionPolicyBinding:
    nameRule: subdomainName

  admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec:
    checks:
      - required: [policyName, validationActions]
      - { for: policyName, format: dns1123Subdomain }
      - { for: 'validationActions[]', enum: [Audit, Deny, Warn], unique: true }
      - for: validationActions
        rule: "!('Deny' in self && 'Warn' in self)"
        message: may have Deny or Warn, but not both

  admissionregistration.v1|v1beta1.ParamRef:
    checks:
      - required: [parameterNotFoundAction]
      - { for: parameterNotFoundAction, enum: [Deny, Allow] }
      - { atLeastOne: [name, selector], atMostOne: [selector, name] }
      - { for: name, format: pathSegmentName }
