# The groups storage.k8s.io and storagemigration.k8s.io.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  storage.v1.StorageClass:
    nameRule: subdomainName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - required: [provisioner]
      - { for: provisioner, format: qualifiedNameInAnyCase }
      - &fewParameters { for: parameters, maxProperties: 512, reason: TooLong }
      - &namedParameters { for: 'parameters[key]', minLength: 1, field: .., message: a parameter needs a name }
      - { for: reclaimPolicy, when: self != '', enum: [Delete, Retain] }
      - { for: volumeBindingMode, enum: [Immediate, WaitForFirstConsumer], immutable: true }
      - { for: parameters|provisioner|reclaimPolicy, immutable: true, reason: Forbidden }
      - { for: 'allowedTopologies[]', unique: true, field: matchLabelExpressions }

  core.v1.TopologySelectorTerm:
    checks:
      - required: [matchLabelExpressions]
      - { for: 'matchLabelExpressions[].key', format: qualifiedName, unique: true }

  core.v1.TopologySelectorLabelRequirement:
    checks:
      - required: [values]
      - { for: 'values[]', unique: true }

  storage.v1.VolumeAttributesClass:
    nameRule: subdomainName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - required: [driverName, parameters]
      - { for: driverName, format: qualifiedNameInAnyCase }
      - *fewParameters
      - *namedParameters
      - { for: driverName|parameters, immutable: true, reason: Forbidden }

  storage.v1.CSIDriver:
    nameRule: subdomainName
    optional: [spec]
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }

  storage.v1.CSIDriverSpec:
    defaults: { preventPodSchedulingIfMissing: null }
    completedBy: completeCsiDriverSpec
    checks:
      - { for: nodeAllocatableUpdatePeriodSeconds, minimum: 10 }
      - { for: serviceAccountTokenInSecrets, rule: has(owner.tokenRequests), message: needs tokenRequests }
      - { for: fsGroupPolicy, enum: [File, None, ReadWriteOnceWithFSType] }
      - { for: 'volumeLifecycleModes[]', enum: [Persistent, Ephemeral], field: .. }
      - { for: 'tokenRequests[].audience', unique: true }
      - { for: 'tokenRequests[].expirationSeconds', minimum: 600, maximum: 4294967296 }
      - { for: attachRequired, immutable: true, field: ../attachedRequired }
      - { for: volumeLifecycleModes, immutable: true }

  storage.v1.TokenRequest:
    optional: [audience]

  storage.v1.CSINode:
    optional: [spec]
    nameRule: subdomainName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }

  storage.v1.CSINodeSpec:
    optional: [drivers]
    checks:
      - { for: 'drivers[].name', unique: true }
      - for: drivers[]
        rule: >-
          oldOwner.drivers.all(stored, stored.name != self.name ||
          stored.nodeID == self.nodeID && stored.topologyKeys == self.topologyKeys)
        field: ..
        message: &driver-is-fixed a driver's entry cannot change; remove it, then add it again
      - for: drivers[]
        withoutGate: MutableCSINodeAllocatableCount
        rule: >-
          oldOwner.drivers.all(stored, stored.name != self.name ||
          has(stored.allocatable) == has(self.allocatable) && stored.allocatable == self.allocatable)
        field: ..
        message: *driver-is-fixed

  storage.v1.CSINodeDriver:
    checks:
      - required: [name, nodeID]
      - { for: name, maxLength: 63, format: driverName }
      - { for: nodeID, maxLength: 256, reason: Invalid }
      - { for: allocatable.count, minimum: 0 }
      - { for: 'topologyKeys[]', format: qualifiedName, field: ../.. }
      - { for: 'topologyKeys[]', unique: true, field: ../.. }

  storage.v1.CSIStorageCapacity:
    nameRule: subdomainName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - { for: storageClassName, format: dns1123Subdomain }
      - { for: capacity, rule: "!quantity(self).isLessThan(quantity('0'))", message: may not be negative }
      - { for: nodeTopology|storageClassName, immutable: true }

  storage.v1.VolumeAttachment:
    nameRule: subdomainName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - { for: spec, immutable: true }

  storage.v1.VolumeAttachmentSpec:
    checks:
      - required: [attacher]
      - { for: attacher, maxLength: 63, format: driverName }
      - { for: nodeName, format: dns1123Subdomain }

  storage.v1.VolumeAttachmentSource:
    checks:
      - atLeastOne: [inlineVolumeSpec, persistentVolumeName]
      - rule: "!has(self.inlineVolumeSpec) || !has(self.persistentVolumeName)"
        reason: Forbidden
        message: may have inlineVolumeSpec or persistentVolumeName, but not both
      - { for: persistentVolumeName, minLength: 1, reason: Required }
      - { for: persistentVolumeName, format: dns1123Subdomain }
      - for: inlineVolumeSpec
        required: [csi]
        forbidden: [claimRef, capacity, nodeAffinity, storageClassName]
      - { for: inlineVolumeSpec.persistentVolumeReclaimPolicy, enum: [Retain], reason: Forbidden }
      - { for: inlineVolumeSpec.volumeMode, enum: [Filesystem], reason: Forbidden }

  storagemigration.v1.StorageVersionMigration:
    nameRule: subdomainName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - { for: spec, immutable: true }
      - { for: spec.resource, required: [resource] }
      - { for: spec.resource.resource, format: dns1035Label }
      - { for: spec.resource.group, when: self != '', format: dns1123Subdomain }
