# The sources of volumes that a storage system provides. A PersistentVolume shares some of these types.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  core.v1.CSIVolumeSource:
    checks:
      - required: [driver]
      - { for: driver, maxLength: 63, format: driverName }
      - { for: nodePublishSecretRef, required: [name] }
      - { for: nodePublishSecretRef.name, format: dns1123Subdomain, field: ../../name }

  core.v1.NFSVolumeSource:
    checks:
      - required: [server, path]
      - { for: path, rule: self.startsWith('/'), message: must be an absolute path }

  core.v1.ISCSIVolumeSource:
    checks:
      - required: [targetPortal, iqn]
      - { for: iqn, format: iscsiName }
      - { for: initiatorName, format: iscsiName, field: ../initiatorname }
      - { for: lun, minimum: 0, maximum: 255 }
      - when: self.chapAuthDiscovery || self.chapAuthSession
        required: [secretRef]
        message: CHAP needs a secret

  core.v1.FCVolumeSource:
    checks:
      - { atLeastOne: [targetWWNs, wwids], at: targetWWNs }
      - { atMostOne: [wwids, targetWWNs], reason: Invalid }
      - { when: has(self.targetWWNs), required: [lun], message: targetWWNs needs a lun }
      - { for: lun, when: has(owner.targetWWNs), minimum: 0, maximum: 255 }

  core.v1.FlexVolumeSource:
    checks:
      - required: [driver]
      - for: options[key]
        rule: "['.kubernetes.io', '.k8s.io'].all(domain, !('.' + self.lowerAscii().split('/')[0]).endsWith(domain))"
        message: the domains kubernetes.io and k8s.io are reserved

  core.v1.GitRepoVolumeSource:
    checks:
      - required: [repository]
      - { for: directory, format: relativePath }

  core.v1.AWSElasticBlockStoreVolumeSource:
    checks:
      - required: [volumeID]
      - { for: partition, minimum: 1, maximum: 255 }

  core.v1.GCEPersistentDiskVolumeSource:
    checks:
      - { required: [pdName], field: ../../persistentDisk/pdName }
      - { for: partition, minimum: 1, maximum: 255, field: ../../persistentDisk/partition }

  core.v1.AzureFileVolumeSource:
    checks:
      - required: [secretName, shareName]

  core.v1.AzureDiskVolumeSource:
    checks:
      - required: [diskName, diskURI]
      - { for: cachingMode, enum: [None, ReadOnly, ReadWrite] }
      - { for: kind, enum: [Dedicated, Managed, Shared] }
      - for: diskURI
        rule: "self.startsWith(owner.kind == 'Managed' ? '/subscriptions/' : 'https://')"
        reason: NotSupported
        message: must start with /subscriptions/ for the kind Managed, and with https:// for the others

  core.v1.CephFSVolumeSource:
    checks:
      - required: [monitors]

  core.v1.RBDVolumeSource:
    checks:
      - required: [monitors, image]

  core.v1.CinderVolumeSource:
    checks:
      - required: [volumeID]
      - { for: secretRef, required: [name] }

  core.v1.GlusterfsVolumeSource:
    checks:
      - required: [endpoints, path]

  core.v1.FlockerVolumeSource:
    checks:
      - atLeastOne: [datasetName, datasetUUID]
      - { atMostOne: [datasetName, datasetUUID], reason: Invalid, field: .. }
      - { for: datasetName, rule: "!self.contains('/')", message: may not contain a slash }

  core.v1.QuobyteVolumeSource:
    checks:
      - required: [registry, volume]
      - { for: tenant, maxLength: 64, reason: Required }
      - for: registry
        rule: self.split(',').all(address, address.split(':').size() == 2 || address.contains(']:'))
        message: must be one host:port, or several with commas between them

  core.v1.ScaleIOVolumeSource:
    checks:
      - required: [gateway, system, volumeName]

  core.v1.StorageOSVolumeSource:
    checks:
      - required: [volumeName]
      - { for: volumeName|volumeNamespace, format: dns1123Label }
      - { for: secretRef, required: [name] }

  core.v1.PortworxVolumeSource:
    checks:
      - required: [volumeID]

  core.v1.PhotonPersistentDiskVolumeSource:
    checks:
      - required: [pdID]

  core.v1.VsphereVirtualDiskVolumeSource:
    checks:
      - required: [volumePath]
