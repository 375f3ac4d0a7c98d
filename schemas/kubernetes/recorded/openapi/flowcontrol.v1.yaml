# Recorded by scripts/record-kubernetes.ts. Do not edit.
openapi: 3.0.0
info:
  title: Kubernetes
  version: '1.38'
components:
  schemas:
    io.k8s.api.flowcontrol.v1.ExemptPriorityLevelConfiguration:
      type: object
      properties:
        lendablePercent: {type: integer, format: int32}
        nominalConcurrencyShares: {type: integer, format: int32}
    io.k8s.api.flowcontrol.v1.FlowDistinguisherMethod:
      type: object
      required:
        - type
      properties:
        type: {type: string, default: ''}
    io.k8s.api.flowcontrol.v1.FlowSchema:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.flowcontrol.v1.FlowSchemaSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.flowcontrol.v1.FlowSchemaStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: flowcontrol.apiserver.k8s.io, kind: FlowSchema, version: v1}
    io.k8s.api.flowcontrol.v1.FlowSchemaCondition:
      type: object
      properties:
        lastTransitionTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        message: {type: string}
        reason: {type: string}
        status: {type: string}
        type: {type: string}
    io.k8s.api.flowcontrol.v1.FlowSchemaSpec:
      type: object
      required:
        - priorityLevelConfiguration
      properties:
        distinguisherMethod: {allOf: [{$ref: '#/components/schemas/io.k8s.api.flowcontrol.v1.FlowDistinguisherMethod'}]}
        matchingPrecedence: {type: integer, format: int32, default: 0}
        priorityLevelConfiguration: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.flowcontrol.v1.PriorityLevelConfigurationReference'}]}
        rules: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.flowcontrol.v1.PolicyRulesWithSubjects'}, x-kubernetes-list-type: atomic}
    io.k8s.api.flowcontrol.v1.FlowSchemaStatus:
      type: object
      properties:
        conditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.flowcontrol.v1.FlowSchemaCondition'}, x-kubernetes-list-map-keys: [type], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: type, x-kubernetes-patch-strategy: merge}
    io.k8s.api.flowcontrol.v1.GroupSubject:
      type: object
      required:
        - name
      properties:
        name: {type: string, default: ''}
    io.k8s.api.flowcontrol.v1.LimitResponse:
      type: object
      required:
        - type
      properties:
        queuing: {allOf: [{$ref: '#/components/schemas/io.k8s.api.flowcontrol.v1.QueuingConfiguration'}]}
        type: {type: string, default: ''}
      x-kubernetes-unions:
        - {discriminator: type, fields-to-discriminateBy: {queuing: Queuing}}
    io.k8s.api.flowcontrol.v1.LimitedPriorityLevelConfiguration:
      type: object
      properties:
        borrowingLimitPercent: {type: integer, format: int32}
        lendablePercent: {type: integer, format: int32}
        limitResponse: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.flowcontrol.v1.LimitResponse'}]}
        nominalConcurrencyShares: {type: integer, format: int32}
    io.k8s.api.flowcontrol.v1.NonResourcePolicyRule:
      type: object
      required:
        - nonResourceURLs
        - verbs
      properties:
        nonResourceURLs: {type: array, items: {type: string}, x-kubernetes-list-type: set}
        verbs: {type: array, items: {type: string}, x-kubernetes-list-type: set}
    io.k8s.api.flowcontrol.v1.PolicyRulesWithSubjects:
      type: object
      required:
        - subjects
      properties:
        nonResourceRules: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.flowcontrol.v1.NonResourcePolicyRule'}, x-kubernetes-list-type: atomic}
        resourceRules: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.flowcontrol.v1.ResourcePolicyRule'}, x-kubernetes-list-type: atomic}
        subjects: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.flowcontrol.v1.Subject'}, x-kubernetes-list-type: atomic}
    io.k8s.api.flowcontrol.v1.PriorityLevelConfiguration:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.flowcontrol.v1.PriorityLevelConfigurationSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.flowcontrol.v1.PriorityLevelConfigurationStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: flowcontrol.apiserver.k8s.io, kind: PriorityLevelConfiguration, version: v1}
    io.k8s.api.flowcontrol.v1.PriorityLevelConfigurationCondition:
      type: object
      properties:
        lastTransitionTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        message: {type: string}
        reason: {type: string}
        status: {type: string}
        type: {type: string}
    io.k8s.api.flowcontrol.v1.PriorityLevelConfigurationReference:
      type: object
      required:
        - name
      properties:
        name: {type: string, default: ''}
    io.k8s.api.flowcontrol.v1.PriorityLevelConfigurationSpec:
      type: object
      required:
        - type
      properties:
        exempt: {allOf: [{$ref: '#/components/schemas/io.k8s.api.flowcontrol.v1.ExemptPriorityLevelConfiguration'}]}
        limited: {allOf: [{$ref: '#/components/schemas/io.k8s.api.flowcontrol.v1.LimitedPriorityLevelConfiguration'}]}
        type: {type: string, default: ''}
      x-kubernetes-unions:
        - {discriminator: type, fields-to-discriminateBy: {exempt: Exempt, limited: Limited}}
    io.k8s.api.flowcontrol.v1.PriorityLevelConfigurationStatus:
      type: object
      properties:
        conditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.flowcontrol.v1.PriorityLevelConfigurationCondition'}, x-kubernetes-list-map-keys: [type], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: type, x-kubernetes-patch-strategy: merge}
    io.k8s.api.flowcontrol.v1.QueuingConfiguration:
      type: object
      properties:
        handSize: {type: integer, format: int32, default: 0}
        queueLengthLimit: {type: integer, format: int32, default: 0}
        queues: {type: integer, format: int32, default: 0}
    io.k8s.api.flowcontrol.v1.ResourcePolicyRule:
      type: object
      required:
        - apiGroups
        - resources
        - verbs
      properties:
        apiGroups: {type: array, items: {type: string}, x-kubernetes-list-type: set}
        clusterScope: {type: boolean}
        namespaces: {type: array, items: {type: string}, x-kubernetes-list-type: set}
        resources: {type: array, items: {type: string}, x-kubernetes-list-type: set}
        verbs: {type: array, items: {type: string}, x-kubernetes-list-type: set}
    io.k8s.api.flowcontrol.v1.ServiceAccountSubject:
      type: object
      required:
        - name
        - namespace
      properties:
        name: {type: string, default: ''}
        namespace: {type: string, default: ''}
    io.k8s.api.flowcontrol.v1.Subject:
      type: object
      required:
        - kind
      properties:
        group: {allOf: [{$ref: '#/components/schemas/io.k8s.api.flowcontrol.v1.GroupSubject'}]}
        kind: {type: string, default: ''}
        serviceAccount: {allOf: [{$ref: '#/components/schemas/io.k8s.api.flowcontrol.v1.ServiceAccountSubject'}]}
        user: {allOf: [{$ref: '#/components/schemas/io.k8s.api.flowcontrol.v1.UserSubject'}]}
      x-kubernetes-unions:
        - {discriminator: kind, fields-to-discriminateBy: {group: Group, serviceAccount: ServiceAccount, user: User}}
    io.k8s.api.flowcontrol.v1.UserSubject:
      type: object
      required:
        - name
      properties:
        name: {type: string, default: ''}
