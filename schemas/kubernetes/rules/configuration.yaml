# ConfigMaps, Secrets, Namespaces and ServiceAccounts.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  core.v1.ConfigMap:
    nameRule: subdomainName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - { for: 'data|binaryData[key]', format: dataKey }
      - for: data[key]
        rule: "!(self in owner.binaryData)"
        message: binaryData has this key too
      - use: dataSizeFaults
      - &staysFrozen
        for: immutable
        when: oldOwner.immutable
        immutable: true
        reason: Forbidden
        message: &frozen cannot change, since the stored object is immutable; delete it and create it again
      - { for: data|binaryData, when: oldOwner.immutable, immutable: true, reason: Forbidden, message: *frozen }

  # By the time of the checks, `stringData` has become part of `data`. No message shows a value of either.
  core.v1.Secret:
    nameRule: subdomainName
    completedBy: completeSecret
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - { for: 'data[key]', format: dataKey }
      - use: dataSizeFaults
      - use: typedSecretFaults
      - { for: type, immutable: true }
      - *staysFrozen
      - { for: data, when: oldOwner.immutable, immutable: true, reason: Forbidden, message: *frozen }

  apiextensions.v1.CustomResourceDefinitionNames:
    completedBy: completeCrdNames

  core.v1.Namespace:
    nameRule: labelName
    completedBy: completeNamespace
    preparedBy: prepareNamespace
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - { for: 'spec.finalizers[]', format: qualifiedName, field: .. }
      - { for: 'spec.finalizers[]', format: finalizerName, field: .. }

  core.v1.ServiceAccount:
    nameRule: subdomainName
    preparedBy: prepareServiceAccount
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }
