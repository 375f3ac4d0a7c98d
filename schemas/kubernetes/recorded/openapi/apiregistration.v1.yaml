# Recorded by scripts/record-kubernetes.ts. Do not edit.
openapi: 3.0.0
info:
  title: Kubernetes
  version: '1.38'
components:
  schemas:
    io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIService:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIServiceSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIServiceStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: apiregistration.k8s.io, kind: APIService, version: v1}
    io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIServiceCondition:
      type: object
      required:
        - status
        - type
      properties:
        lastTransitionTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        message: {type: string}
        reason: {type: string}
        status: {type: string, default: ''}
        type: {type: string, default: ''}
    io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIServiceSpec:
      type: object
      required:
        - groupPriorityMinimum
        - versionPriority
      properties:
        caBundle: {type: string, format: byte, x-kubernetes-list-type: atomic}
        group: {type: string}
        groupPriorityMinimum: {type: integer, format: int32, default: 0}
        insecureSkipTLSVerify: {type: boolean}
        service: {allOf: [{$ref: '#/components/schemas/io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.ServiceReference'}]}
        version: {type: string}
        versionPriority: {type: integer, format: int32, default: 0}
    io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIServiceStatus:
      type: object
      properties:
        conditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIServiceCondition'}, x-kubernetes-list-map-keys: [type], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: type, x-kubernetes-patch-strategy: merge}
    io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.ServiceReference:
      type: object
      properties:
        name: {type: string}
        namespace: {type: string}
        port: {type: integer, format: int32}
