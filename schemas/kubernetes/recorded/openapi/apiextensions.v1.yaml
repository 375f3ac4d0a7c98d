# Recorded by scripts/record-kubernetes.ts. Do not edit.
openapi: 3.0.0
info:
  title: Kubernetes
  version: '1.38'
components:
  schemas:
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceColumnDefinition:
      type: object
      required:
        - jsonPath
        - name
        - type
      properties:
        description: {type: string}
        format: {type: string}
        jsonPath: {type: string, default: ''}
        name: {type: string, default: ''}
        priority: {type: integer, format: int32}
        type: {type: string, default: ''}
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceConversion:
      type: object
      required:
        - strategy
      properties:
        strategy: {type: string, default: ''}
        webhook: {allOf: [{$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.WebhookConversion'}]}
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinition:
      type: object
      required:
        - spec
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: apiextensions.k8s.io, kind: CustomResourceDefinition, version: v1}
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionCondition:
      type: object
      required:
        - status
        - type
      properties:
        lastTransitionTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        message: {type: string}
        observedGeneration: {type: integer, format: int64}
        reason: {type: string}
        status: {type: string, default: ''}
        type: {type: string, default: ''}
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionNames:
      type: object
      required:
        - kind
        - plural
      properties:
        categories: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        kind: {type: string, default: ''}
        listKind: {type: string}
        plural: {type: string, default: ''}
        shortNames: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        singular: {type: string}
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionSpec:
      type: object
      required:
        - group
        - names
        - scope
        - versions
      properties:
        conversion: {allOf: [{$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceConversion'}]}
        group: {type: string, default: ''}
        names: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionNames'}]}
        preserveUnknownFields: {type: boolean}
        scope: {type: string, default: ''}
        versions: {type: array, items: {$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionVersion'}, x-kubernetes-list-type: atomic}
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionStatus:
      type: object
      properties:
        acceptedNames: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionNames'}]}
        conditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionCondition'}, x-kubernetes-list-map-keys: [type], x-kubernetes-list-type: map}
        observedGeneration: {type: integer, format: int64}
        storedVersions: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionVersion:
      type: object
      required:
        - name
        - served
        - storage
      properties:
        additionalPrinterColumns: {type: array, items: {$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceColumnDefinition'}, x-kubernetes-list-type: atomic}
        deprecated: {type: boolean}
        deprecationWarning: {type: string}
        name: {type: string, default: ''}
        schema: {allOf: [{$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceValidation'}]}
        selectableFields: {type: array, items: {$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.SelectableField'}, x-kubernetes-list-type: atomic}
        served: {type: boolean, default: false}
        storage: {type: boolean, default: false}
        subresources: {allOf: [{$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceSubresources'}]}
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceSubresourceScale:
      type: object
      required:
        - specReplicasPath
        - statusReplicasPath
      properties:
        labelSelectorPath: {type: string}
        specReplicasPath: {type: string, default: ''}
        statusReplicasPath: {type: string, default: ''}
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceSubresourceStatus:
      type: object
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceSubresources:
      type: object
      properties:
        scale: {allOf: [{$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceSubresourceScale'}]}
        status: {allOf: [{$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceSubresourceStatus'}]}
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceValidation:
      type: object
      properties:
        openAPIV3Schema: {allOf: [{$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaProps'}]}
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.ExternalDocumentation:
      type: object
      properties:
        description: {type: string}
        url: {type: string}
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSON: {}
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaProps:
      type: object
      properties:
        $ref: {type: string}
        $schema: {type: string}
        additionalItems: {$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaPropsOrBool'}
        additionalProperties: {$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaPropsOrBool'}
        allOf: {type: array, items: {$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaProps'}, x-kubernetes-list-type: atomic}
        anyOf: {type: array, items: {$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaProps'}, x-kubernetes-list-type: atomic}
        default: {allOf: [{$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSON'}]}
        definitions: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaProps'}}
        dependencies: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaPropsOrStringArray'}}
        description: {type: string}
        enum: {type: array, items: {$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSON'}, x-kubernetes-list-type: atomic}
        example: {$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSON'}
        exclusiveMaximum: {type: boolean}
        exclusiveMinimum: {type: boolean}
        externalDocs: {$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.ExternalDocumentation'}
        format: {type: string}
        id: {type: string}
        items: {$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaPropsOrArray'}
        maxItems: {type: integer, format: int64}
        maxLength: {type: integer, format: int64}
        maxProperties: {type: integer, format: int64}
        maximum: {type: number, format: double}
        minItems: {type: integer, format: int64}
        minLength: {type: integer, format: int64}
        minProperties: {type: integer, format: int64}
        minimum: {type: number, format: double}
        multipleOf: {type: number, format: double}
        not: {$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaProps'}
        nullable: {type: boolean}
        oneOf: {type: array, items: {$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaProps'}, x-kubernetes-list-type: atomic}
        pattern: {type: string}
        patternProperties: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaProps'}}
        properties: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaProps'}}
        required: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        title: {type: string}
        type: {type: string}
        uniqueItems: {type: boolean}
        x-kubernetes-embedded-resource: {type: boolean}
        x-kubernetes-int-or-string: {type: boolean}
        x-kubernetes-list-map-keys: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        x-kubernetes-list-type: {type: string}
        x-kubernetes-map-type: {type: string}
        x-kubernetes-preserve-unknown-fields: {type: boolean}
        x-kubernetes-validations: {type: array, items: {$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.ValidationRule'}, x-kubernetes-list-map-keys: [rule], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: rule, x-kubernetes-patch-strategy: merge}
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaPropsOrArray: {}
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaPropsOrBool: {}
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaPropsOrStringArray: {}
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.SelectableField:
      type: object
      required:
        - jsonPath
      properties:
        jsonPath: {type: string, default: ''}
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.ServiceReference:
      type: object
      required:
        - name
        - namespace
      properties:
        name: {type: string, default: ''}
        namespace: {type: string, default: ''}
        path: {type: string}
        port: {type: integer, format: int32}
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.ValidationRule:
      type: object
      required:
        - rule
      properties:
        fieldPath: {type: string}
        message: {type: string}
        messageExpression: {type: string}
        optionalOldSelf: {type: boolean}
        reason: {type: string, enum: [FieldValueDuplicate, FieldValueForbidden, FieldValueInvalid, FieldValueRequired]}
        rule: {type: string, default: ''}
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.WebhookClientConfig:
      type: object
      properties:
        caBundle: {type: string, format: byte}
        service: {allOf: [{$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.ServiceReference'}]}
        url: {type: string}
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.WebhookConversion:
      type: object
      required:
        - conversionReviewVersions
      properties:
        clientConfig: {allOf: [{$ref: '#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.WebhookClientConfig'}]}
        conversionReviewVersions: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
