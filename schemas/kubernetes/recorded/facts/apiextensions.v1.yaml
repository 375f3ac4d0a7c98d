# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceColumnDefinition:
    zeroOmitted: [description, format, priority]
    zeroFilled: [jsonPath, name, type]
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceConversion:
    zeroFilled: [strategy]
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinition:
    zeroFilled: [metadata, spec, status]
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionCondition:
    zeroOmitted: [message, observedGeneration, reason]
    zeroFilled: [status, type]
    nullFilled: [lastTransitionTime]
    history: {observedGeneration: {since: '1.35'}}
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionNames:
    zeroOmitted: [listKind, singular]
    zeroFilled: [kind, plural]
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionSpec:
    zeroOmitted: [preserveUnknownFields]
    zeroFilled: [group, names, scope]
    nullFilled: [versions]
    defaults: {conversion: {strategy: None}}
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionStatus:
    zeroOmitted: [observedGeneration]
    zeroFilled: [acceptedNames]
    nullFilled: [conditions, storedVersions]
    history: {observedGeneration: {since: '1.35'}}
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionVersion:
    zeroOmitted: [deprecated]
    zeroFilled: [name, served, storage]
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceSubresourceScale:
    zeroFilled: [specReplicasPath, statusReplicasPath]
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceSubresources: {}
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceValidation: {}
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.ExternalDocumentation:
    zeroOmitted: [description, url]
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaProps:
    zeroOmitted: [$schema, description, exclusiveMaximum, exclusiveMinimum, format, id, nullable, pattern, title, type, uniqueItems, x-kubernetes-embedded-resource, x-kubernetes-int-or-string]
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.SelectableField:
    zeroFilled: [jsonPath]
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.ServiceReference:
    zeroFilled: [name, namespace]
    defaults: {port: 443}
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.ValidationRule:
    zeroOmitted: [fieldPath, message, messageExpression]
    zeroFilled: [rule]
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.WebhookClientConfig:
    zeroOmitted: [caBundle]
  io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.WebhookConversion:
    nullFilled: [conversionReviewVersions]
