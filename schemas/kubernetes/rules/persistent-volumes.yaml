# PersistentVolumes, with the sources that only they have. The spec also stands in a VolumeAttachment.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  core.v1.PersistentVolume:
    nameRule: subdomainName
    completedBy: completePersistentVolume
    preparedBy: preparePersistentVolume
    checks:
      - for: metadata.annotations[key]
        when: self == 'volume.beta.kubernetes.io/mount-options'
        rule: >-
          owner.spec.exists(source, source in ['awsElasticBlockStore', 'azureDisk', 'azureFile', 'cephfs', 'cinder',
          'gcePersistentDisk', 'glusterfs', 'iscsi', 'nfs', 'photonPersistentDisk', 'quobyte', 'rbd', 'vsphereVolume'])
        reason: Forbidden
        field: /metadata.annotations.volume.beta.kubernetes.io/mount-options
        message: this type of volume takes its mount options only from spec.mountOptions
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - { for: spec, required: [capacity] }
      - for: spec.capacity
        rule: size(self) == 1 && 'storage' in self
        reason: NotSupported
        message: must have storage, and nothing else
      - { for: 'spec.capacity[]', rule: "quantity(self).isGreaterThan(quantity('0'))", message: must be greater than zero }
      - { for: spec.persistentVolumeReclaimPolicy, enum: [Delete, Recycle, Retain] }
      - for: spec.persistentVolumeReclaimPolicy
        when: self == 'Recycle' && parent.hostPath.path.startsWith('/')
        rule: parent.hostPath.path.split('/').exists(part, !(part in ['', '.']))
        reason: Forbidden
        message: Recycle would erase the root of the host
      - { for: spec.storageClassName|volumeAttributesClassName, format: dns1123Subdomain }
      - { for: spec.volumeMode, enum: [Block, Filesystem] }
      - { for: spec, when: has(self.local), required: [nodeAffinity], message: a local volume must say which node has it }
      - { for: spec.nodeAffinity, required: [required] }
      - for: spec
        when: has(self.volumeAttributesClassName)
        required: [csi]
        message: only a CSI volume can have a volumeAttributesClassName
      - for: spec.iscsi
        when: has(self.initiatorName)
        rule: size(bytes(owner.metadata.name + self.targetPortal)) < 64
        at: targetPortal
        field: ../targetportal
        message: with an initiatorName, the volume's name and this may have 63 characters together

      # On update
      - for: spec
        immutable: true
        except:
          - accessModes|capacity|claimRef|mountOptions|nodeAffinity|persistentVolumeReclaimPolicy
          - storageClassName|volumeAttributesClassName|volumeMode
          - csi.controllerExpandSecretRef
        reason: Forbidden
        field: /spec.persistentvolumesource
        message: the source of a volume cannot change
      - for: spec.csi.controllerExpandSecretRef
        when: has(oldOwner.spec.csi.controllerExpandSecretRef)
        immutable: true
        reason: Forbidden
        field: /spec.persistentvolumesource
      - { for: spec.volumeMode, immutable: true, field: /volumeMode }
      # A label of the beta era may be replaced by its successor.
      - for: spec.nodeAffinity
        withoutGate: MutablePVNodeAffinity
        when: >-
          has(oldOwner.spec.nodeAffinity) &&
          !oldSelf.required.nodeSelectorTerms.exists(term, term.matchExpressions.exists(one, one.key.contains('beta.kubernetes.io/')))
        immutable: true
        field: /nodeAffinity
      - for: spec
        when: has(oldSelf.volumeAttributesClassName)
        required: [volumeAttributesClassName]
        reason: Forbidden
        message: can change, but cannot be removed

  core.v1.PersistentVolumeSpec:
    checks:
      - required: [accessModes]
      - { for: 'accessModes[]', enum: [ReadOnlyMany, ReadWriteMany, ReadWriteOnce, ReadWriteOncePod], field: .. }
      - for: accessModes
        rule: "!('ReadWriteOncePod' in self) || self.all(mode, mode == 'ReadWriteOncePod')"
        reason: Forbidden
        message: ReadWriteOncePod must be the only access mode
      - atLeastOne:
          [hostPath, gcePersistentDisk, awsElasticBlockStore, glusterfs, flocker, nfs, rbd, quobyte, cephfs, iscsi, cinder, fc,
           flexVolume, azureFile, vsphereVolume, photonPersistentDisk, portworxVolume, azureDisk, scaleIO, local, storageos, csi]
      # In the server's order, which decides which of two sources it names. It does not notice flexVolume as the second.
      - atMostOne:
          [hostPath, gcePersistentDisk, awsElasticBlockStore, glusterfs, flocker, nfs, rbd, quobyte, cephfs, iscsi, cinder, fc,
           azureFile, vsphereVolume, photonPersistentDisk, portworxVolume, azureDisk, scaleIO, local, storageos, csi]
      - atMostOne: [flexVolume, azureFile, vsphereVolume, photonPersistentDisk, portworxVolume, azureDisk, scaleIO, local, storageos, csi]
      - for: cephfs
        when: owner.exists(field, field in ['hostPath', 'gcePersistentDisk', 'awsElasticBlockStore', 'glusterfs', 'flocker', 'nfs', 'rbd', 'quobyte'])
        alias: ../cephFS

  core.v1.CSIPersistentVolumeSource:
    checks:
      - required: [driver, volumeHandle]
      - { for: driver, maxLength: 63, format: driverName }
      - for: controllerPublishSecretRef|controllerExpandSecretRef|nodePublishSecretRef|nodeExpandSecretRef
        required: [name, namespace]
      - for: controllerPublishSecretRef|controllerExpandSecretRef|nodePublishSecretRef|nodeExpandSecretRef.name
        format: dns1123Subdomain
      - for: controllerPublishSecretRef|controllerExpandSecretRef|nodePublishSecretRef|nodeExpandSecretRef.namespace
        format: dns1123Label

  core.v1.LocalVolumeSource:
    checks:
      - required: [path]
      - { for: path, rule: "!('..' in self.split('/'))", message: may not have .. as a segment }

  core.v1.AzureFilePersistentVolumeSource:
    checks:
      - required: [secretName, shareName]
      - { for: secretNamespace, minLength: 1, reason: Required }

  core.v1.CephFSPersistentVolumeSource:
    checks:
      - required: [monitors]

  core.v1.CinderPersistentVolumeSource:
    checks:
      - required: [volumeID]
      - { for: secretRef, required: [name, namespace] }

  core.v1.FlexPersistentVolumeSource:
    checks:
      - required: [driver]
      - for: options[key]
        rule: "!['.kubernetes.io', '.k8s.io'].exists(domain, ('.' + self.split('/')[0].lowerAscii()).endsWith(domain))"
        message: the domains kubernetes.io and k8s.io are reserved

  core.v1.GlusterfsPersistentVolumeSource:
    checks:
      - required: [endpoints, path]
      - { for: endpointsNamespace, format: dns1123Label }

  core.v1.ISCSIPersistentVolumeSource:
    optional: [lun]
    checks:
      - required: [targetPortal, iqn]
      - { for: iqn, format: iscsiName }
      - { for: initiatorName, format: iscsiName, field: ../initiatorname }
      - { for: lun, minimum: 0, maximum: 255 }
      - { when: self.chapAuthDiscovery || self.chapAuthSession, required: [secretRef], message: CHAP needs a secret }
      - { for: secretRef, required: [name] }

  core.v1.RBDPersistentVolumeSource:
    checks:
      - required: [monitors, image]

  core.v1.ScaleIOPersistentVolumeSource:
    optional: [secretRef]
    checks:
      - required: [gateway, system, volumeName]

  core.v1.StorageOSPersistentVolumeSource:
    checks:
      - required: [volumeName]
      - { for: volumeName|volumeNamespace, format: dns1123Label }
      - { for: secretRef, required: [name, namespace] }
