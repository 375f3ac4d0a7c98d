# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.api.storage.v1.CSIDriver:
    zeroFilled: [metadata, spec]
  io.k8s.api.storage.v1.CSIDriverSpec:
    zeroFilled: [podInfoOnMount, preventPodSchedulingIfMissing, requiresRepublish, seLinuxMount, storageCapacity]
    defaults: {attachRequired: true, fsGroupPolicy: ReadWriteOnceWithFSType, volumeLifecycleModes: [Persistent]}
    history: {nodeAllocatableUpdatePeriodSeconds: {since: '1.33'}, preventPodSchedulingIfMissing: {since: '1.36', earlier: [{until: '1.36'}]}, serviceAccountTokenInSecrets: {since: '1.35'}}
  io.k8s.api.storage.v1.CSINode:
    zeroFilled: [metadata, spec, status]
    history: {status: {since: '1.37'}}
  io.k8s.api.storage.v1.CSINodeDriver:
    zeroFilled: [name, nodeID]
    nullFilled: [topologyKeys]
  io.k8s.api.storage.v1.CSINodeDriverRegistration:
    zeroFilled: [name, nodeID]
  io.k8s.api.storage.v1.CSINodeSpec:
    nullFilled: [drivers]
    history: {driverRegistrations: {since: '1.38'}}
  io.k8s.api.storage.v1.CSINodeStatus: {}
  io.k8s.api.storage.v1.CSIStorageCapacity:
    zeroFilled: [metadata, storageClassName]
  io.k8s.api.storage.v1.StorageClass:
    zeroFilled: [metadata, provisioner]
    defaults: {reclaimPolicy: Delete, volumeBindingMode: Immediate}
  io.k8s.api.storage.v1.StorageHealth:
    zeroFilled: [name]
  io.k8s.api.storage.v1.StorageHealthCondition:
    zeroOmitted: [message]
    zeroFilled: [reason, status]
    nullFilled: [lastTransitionTime]
  io.k8s.api.storage.v1.TokenRequest:
    zeroFilled: [audience]
  io.k8s.api.storage.v1.VolumeAttachment:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.storage.v1.VolumeAttachmentSource: {}
  io.k8s.api.storage.v1.VolumeAttachmentSpec:
    zeroFilled: [attacher, nodeName, source]
  io.k8s.api.storage.v1.VolumeAttachmentStatus:
    zeroFilled: [attached]
  io.k8s.api.storage.v1.VolumeAttributesClass:
    zeroFilled: [driverName, metadata]
  io.k8s.api.storage.v1.VolumeError:
    zeroOmitted: [message]
    nullFilled: [time]
    history: {errorCode: {since: '1.33'}}
  io.k8s.api.storage.v1.VolumeNodeResources: {}
