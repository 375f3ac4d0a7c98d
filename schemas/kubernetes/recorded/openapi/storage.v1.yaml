# Recorded by scripts/record-kubernetes.ts. Do not edit.
openapi: 3.0.0
info:
  title: Kubernetes
  version: '1.38'
components:
  schemas:
    io.k8s.api.storage.v1.CSIDriver:
      type: object
      required:
        - spec
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.storage.v1.CSIDriverSpec'}]}
      x-kubernetes-group-version-kind:
        - {group: storage.k8s.io, kind: CSIDriver, version: v1}
    io.k8s.api.storage.v1.CSIDriverSpec:
      type: object
      properties:
        attachRequired: {type: boolean}
        fsGroupPolicy: {type: string}
        nodeAllocatableUpdatePeriodSeconds: {type: integer, format: int64}
        podInfoOnMount: {type: boolean}
        preventPodSchedulingIfMissing: {type: boolean}
        requiresRepublish: {type: boolean}
        seLinuxMount: {type: boolean}
        serviceAccountTokenInSecrets: {type: boolean}
        storageCapacity: {type: boolean}
        tokenRequests: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.storage.v1.TokenRequest'}, x-kubernetes-list-type: atomic}
        volumeLifecycleModes: {type: array, items: {type: string}, x-kubernetes-list-type: set}
    io.k8s.api.storage.v1.CSINode:
      type: object
      required:
        - spec
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.storage.v1.CSINodeSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.storage.v1.CSINodeStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: storage.k8s.io, kind: CSINode, version: v1}
    io.k8s.api.storage.v1.CSINodeDriver:
      type: object
      required:
        - name
        - nodeID
      properties:
        allocatable: {allOf: [{$ref: '#/components/schemas/io.k8s.api.storage.v1.VolumeNodeResources'}]}
        name: {type: string, default: ''}
        nodeID: {type: string, default: ''}
        topologyKeys: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
    io.k8s.api.storage.v1.CSINodeDriverRegistration:
      type: object
      required:
        - name
        - nodeID
      properties:
        name: {type: string}
        nodeID: {type: string}
    io.k8s.api.storage.v1.CSINodeSpec:
      type: object
      required:
        - drivers
      properties:
        driverRegistrations: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.storage.v1.CSINodeDriverRegistration'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
        drivers: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.storage.v1.CSINodeDriver'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
    io.k8s.api.storage.v1.CSINodeStatus:
      type: object
      properties:
        storageHealth: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.storage.v1.StorageHealth'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
    io.k8s.api.storage.v1.CSIStorageCapacity:
      type: object
      required:
        - storageClassName
      properties:
        apiVersion: {type: string}
        capacity: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}]}
        kind: {type: string}
        maximumVolumeSize: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}]}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        nodeTopology: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}]}
        storageClassName: {type: string, default: ''}
      x-kubernetes-group-version-kind:
        - {group: storage.k8s.io, kind: CSIStorageCapacity, version: v1}
    io.k8s.api.storage.v1.StorageClass:
      type: object
      required:
        - provisioner
      properties:
        allowVolumeExpansion: {type: boolean}
        allowedTopologies: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.TopologySelectorTerm'}, x-kubernetes-list-type: atomic}
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        mountOptions: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        parameters: {type: object, additionalProperties: {type: string}}
        provisioner: {type: string, default: ''}
        reclaimPolicy: {type: string, enum: [Delete, Recycle, Retain]}
        volumeBindingMode: {type: string, enum: [Immediate, WaitForFirstConsumer]}
      x-kubernetes-group-version-kind:
        - {group: storage.k8s.io, kind: StorageClass, version: v1}
    io.k8s.api.storage.v1.StorageHealth:
      type: object
      required:
        - name
      properties:
        healthConditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.storage.v1.StorageHealthCondition'}, x-kubernetes-list-type: atomic}
        name: {type: string, default: ''}
    io.k8s.api.storage.v1.StorageHealthCondition:
      type: object
      required:
        - reason
        - status
      properties:
        accessMode: {type: string, enum: [ReadOnlyMany, ReadWriteMany, ReadWriteOnce, ReadWriteOncePod]}
        lastTransitionTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        message: {type: string}
        reason: {type: string, default: ''}
        status: {type: string, default: '', enum: [StorageDegraded, StorageHealthUnknown, StorageHealthy, StorageUnreachable]}
        volumeMode: {type: string, enum: [Block, Filesystem]}
    io.k8s.api.storage.v1.TokenRequest:
      type: object
      required:
        - audience
      properties:
        audience: {type: string, default: ''}
        expirationSeconds: {type: integer, format: int64}
    io.k8s.api.storage.v1.VolumeAttachment:
      type: object
      required:
        - spec
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.storage.v1.VolumeAttachmentSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.storage.v1.VolumeAttachmentStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: storage.k8s.io, kind: VolumeAttachment, version: v1}
    io.k8s.api.storage.v1.VolumeAttachmentSource:
      type: object
      properties:
        inlineVolumeSpec: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.PersistentVolumeSpec'}]}
        persistentVolumeName: {type: string}
    io.k8s.api.storage.v1.VolumeAttachmentSpec:
      type: object
      required:
        - attacher
        - nodeName
        - source
      properties:
        attacher: {type: string, default: ''}
        nodeName: {type: string, default: ''}
        source: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.storage.v1.VolumeAttachmentSource'}]}
    io.k8s.api.storage.v1.VolumeAttachmentStatus:
      type: object
      required:
        - attached
      properties:
        attachError: {allOf: [{$ref: '#/components/schemas/io.k8s.api.storage.v1.VolumeError'}]}
        attached: {type: boolean, default: false}
        attachmentMetadata: {type: object, additionalProperties: {type: string}}
        detachError: {allOf: [{$ref: '#/components/schemas/io.k8s.api.storage.v1.VolumeError'}]}
    io.k8s.api.storage.v1.VolumeAttributesClass:
      type: object
      required:
        - driverName
      properties:
        apiVersion: {type: string}
        driverName: {type: string, default: ''}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        parameters: {type: object, additionalProperties: {type: string}}
      x-kubernetes-group-version-kind:
        - {group: storage.k8s.io, kind: VolumeAttributesClass, version: v1}
    io.k8s.api.storage.v1.VolumeError:
      type: object
      properties:
        errorCode: {type: integer, format: int32}
        message: {type: string}
        time: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
    io.k8s.api.storage.v1.VolumeNodeResources:
      type: object
      properties:
        count: {type: integer, format: int32}
