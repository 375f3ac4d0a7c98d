# Recorded by scripts/record-kubernetes.ts. Do not edit.
openapi: 3.0.0
info:
  title: Kubernetes
  version: '1.38'
components:
  schemas:
    io.k8s.api.events.v1.Event:
      type: object
      required:
        - eventTime
      properties:
        action: {type: string}
        apiVersion: {type: string}
        deprecatedCount: {type: integer, format: int32}
        deprecatedFirstTimestamp: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        deprecatedLastTimestamp: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        deprecatedSource: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.EventSource'}]}
        eventTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.MicroTime'}]}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        note: {type: string}
        reason: {type: string}
        regarding: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ObjectReference'}]}
        related: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.ObjectReference'}]}
        reportingController: {type: string}
        reportingInstance: {type: string}
        series: {allOf: [{$ref: '#/components/schemas/io.k8s.api.events.v1.EventSeries'}]}
        type: {type: string}
      x-kubernetes-group-version-kind:
        - {group: events.k8s.io, kind: Event, version: v1}
    io.k8s.api.events.v1.EventSeries:
      type: object
      required:
        - count
        - lastObservedTime
      properties:
        count: {type: integer, format: int32, default: 0}
        lastObservedTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.MicroTime'}]}
