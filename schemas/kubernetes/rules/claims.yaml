# PersistentVolumeClaims. The spec also stands in the templates of StatefulSets and ephemeral volumes.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  core.v1.PersistentVolumeClaim:
    nameRule: subdomainName
    preparedBy: prepareClaim
    checks:
      - { for: 'metadata.finalizers[]', when: root.kind == 'PersistentVolumeClaim', format: finalizerName }

      # On update. The fields that `except` frees have rules of their own below.
      - for: spec
        when: root.kind == 'PersistentVolumeClaim'
        immutable: true
        except: [resources.requests.storage, volumeAttributesClassName, volumeName, storageClassName, dataSource, dataSourceRef]
        reason: Forbidden
        message: only the requested storage and volumeAttributesClassName can change after a claim is created
      - for: spec
        when: root.kind == 'PersistentVolumeClaim' && oldOwner.status.phase != 'Bound'
        rule: >-
          self.volumeAttributesClassName == oldSelf.volumeAttributesClassName &&
          !('storage' in self.resources.requests && 'storage' in oldSelf.resources.requests &&
            quantity(self.resources.requests.storage).compareTo(quantity(oldSelf.resources.requests.storage)) != 0)
        reason: Forbidden
        message: the requested storage and volumeAttributesClassName can change only once the claim is bound
      - for: spec.volumeName
        when: root.kind == 'PersistentVolumeClaim' && has(oldOwner.spec.volumeName)
        immutable: true
        reason: Forbidden
        field: ..
      - for: spec.storageClassName
        when: root.kind == 'PersistentVolumeClaim' && has(oldOwner.spec.storageClassName)
        immutable: true
        reason: Forbidden
        field: ..
      - for: spec.storageClassName
        when: >-
          root.kind == 'PersistentVolumeClaim' && !has(oldOwner.spec.storageClassName) &&
          'volume.beta.kubernetes.io/storage-class' in oldOwner.metadata.annotations
        rule: self == oldOwner.metadata.annotations['volume.beta.kubernetes.io/storage-class']
        reason: Forbidden
        field: ..
        message: must be the class that the annotation volume.beta.kubernetes.io/storage-class names
      - { for: spec.volumeMode, when: root.kind == 'PersistentVolumeClaim', immutable: true, field: /volumeMode }
      # Either field stands for the other, and a stored claim may have only one.
      - for: spec
        when: root.kind == 'PersistentVolumeClaim' && (has(oldSelf.dataSourceRef) || !has(oldSelf.dataSource))
        rule: has(self.dataSourceRef) == has(oldSelf.dataSourceRef) && self.dataSourceRef == oldSelf.dataSourceRef
        reason: Forbidden
        message: &keepsSource the source of a claim's data cannot change
      - for: spec
        when: root.kind == 'PersistentVolumeClaim' && oldSelf.dataSource.kind == 'PersistentVolumeClaim' && oldSelf.dataSource.apiGroup == ''
        rule: self.dataSource == oldSelf.dataSource
        reason: Forbidden
        message: *keepsSource
      - for: spec.resources.requests.storage
        when: >-
          root.kind == 'PersistentVolumeClaim' && 'storage' in oldOwner.status.capacity &&
          quantity(self).isLessThan(quantity(oldSelf))
        rule: quantity(self).isGreaterThan(quantity(oldOwner.status.capacity.storage))
        reason: Forbidden
        field: ../../requests.storage
        message: a volume cannot shrink; ask for more than status.capacity
      # The annotation that once named the class may give way to the field, with the same value.
      - when: root.kind == 'PersistentVolumeClaim'
        rule: >-
          ['volume.beta.kubernetes.io/storage-class'].all(name,
            (name in self.metadata.annotations ? self.metadata.annotations[name] : '') ==
            (name in oldSelf.metadata.annotations ? oldSelf.metadata.annotations[name] : '') ||
            name in oldSelf.metadata.annotations && !(name in self.metadata.annotations) &&
            has(self.spec.storageClassName) && self.spec.storageClassName == oldSelf.metadata.annotations[name])
        at: metadata.annotations
        field: /metadata.annotations.volume.beta.kubernetes.io/storage-class
        message: the annotation volume.beta.kubernetes.io/storage-class cannot change

  core.v1.PersistentVolumeClaimSpec:
    checks:
      - required: [accessModes]
      - { for: 'accessModes[]', enum: [ReadOnlyMany, ReadWriteMany, ReadWriteOnce, ReadWriteOncePod], field: .. }
      - for: accessModes
        rule: "!('ReadWriteOncePod' in self) || self.all(mode, mode == 'ReadWriteOncePod')"
        reason: Forbidden
        message: ReadWriteOncePod must be the only access mode
      - for: resources
        rule: "'storage' in self.requests"
        reason: Required
        at: requests.storage
        field: ../../../resources[storage]
        message: say how much storage the claim requests
      - for: resources.requests[]
        when: key == 'storage'
        rule: quantity(self).isGreaterThan(quantity('0'))
        field: ../../../resources[storage]
        message: must be greater than zero
      - { for: storageClassName|volumeAttributesClassName, when: self != '', format: dns1123Subdomain }
      - { for: volumeMode, enum: [Block, Filesystem] }

      - { for: dataSource|dataSourceRef, required: [name, kind] }
      - for: dataSource|dataSourceRef
        rule: self.apiGroup != '' || self.kind == 'PersistentVolumeClaim'
        message: needs an apiGroup, unless its kind is PersistentVolumeClaim
      - { for: dataSource|dataSourceRef.apiGroup, when: self != '', format: dns1123Subdomain }
      - { for: dataSourceRef.namespace, when: self != '', format: dns1123Label }
      - when: has(self.dataSource) && has(self.dataSourceRef)
        rule: >-
          self.dataSourceRef.namespace == '' && self.dataSource.apiGroup == self.dataSourceRef.apiGroup &&
          self.dataSource.kind == self.dataSourceRef.kind && self.dataSource.name == self.dataSourceRef.name
        message: dataSource and dataSourceRef must name the same object; one of them is enough
