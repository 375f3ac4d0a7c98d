# A pod's volumes, and the sources that Kubernetes itself provides. pod-volume-drivers.yaml has the others.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  core.v1.Volume:
    completedBy: completeVolume
    checks:
      - required: [name]
      - { for: name, format: dns1123Label }
      # In the server's order, which decides which of two sources is the one too many.
      - atMostOne:
          [
            emptyDir, hostPath, gitRepo, gcePersistentDisk, awsElasticBlockStore, secret, nfs, iscsi, glusterfs,
            flocker, persistentVolumeClaim, rbd, cinder, cephfs, quobyte, downwardAPI, fc, flexVolume, configMap,
            azureFile, vsphereVolume, photonPersistentDisk, portworxVolume, azureDisk, storageos, projected, scaleIO,
            csi, ephemeral, image,
          ]
      - { for: secret|configMap|downwardAPI|projected.defaultUser, minimum: 0, maximum: 2147483647 }
      - for: name
        when: has(owner.iscsi.initiatorName)
        rule: self.size() + owner.iscsi.targetPortal.size() < 64
        message: with an initiatorName, this and iscsi.targetPortal may have 63 characters together

  core.v1.PodSpec:
    checks:
      - { for: 'volumes[].name', unique: true }

  core.v1.EmptyDirVolumeSource:
    checks:
      - for: sizeLimit
        rule: sign(quantity(self)) >= 0
        reason: Forbidden
        message: may not be negative
      - { for: mode, minimum: 0, maximum: 1023, message: 'must be between 0 and 01777 in octal, which is 1023 in decimal' }

  core.v1.ImageVolumeSource:
    defaults: { pullPolicy: null }
    completedBy: completeImageVolume
    checks:
      - { when: root.kind == 'Pod', until: '1.36', required: [reference] }
      - { since: '1.37', required: [reference] }
      - { for: pullPolicy, enum: [Always, IfNotPresent, Never] }

  core.v1.HostPathVolumeSource:
    checks:
      - required: [path]
      - { for: path, format: pathWithoutBacksteps }
      - { for: type, enum: ['', BlockDevice, CharDevice, Directory, DirectoryOrCreate, File, FileOrCreate, Socket] }

  core.v1.PersistentVolumeClaimVolumeSource:
    checks:
      - required: [claimName]

  core.v1.EphemeralVolumeSource:
    checks:
      - required: [volumeClaimTemplate]

  core.v1.PersistentVolumeClaimTemplate:
    checks:
      - { for: 'metadata.labels[key]', format: qualifiedName, field: .. }
      - { for: 'metadata.labels[]', format: labelValue, field: .. }
      - { for: 'metadata.annotations[key]', format: qualifiedNameInAnyCase, field: .. }
      - for: metadata
        forbidden:
          [
            name, generateName, namespace, selfLink, uid, resourceVersion, generation, creationTimestamp,
            deletionTimestamp, deletionGracePeriodSeconds, ownerReferences, finalizers, managedFields,
          ]
        message: the template of a claim can only have labels and annotations

  core.v1.SecretVolumeSource:
    checks:
      - required: [secretName]
      - &default-mode
        for: defaultMode
        minimum: 0
        maximum: 511
        message: &mode-range must be between 0 and 0777 in octal, which is 511 in decimal

  core.v1.ConfigMapVolumeSource:
    checks:
      - required: [name]
      - *default-mode

  core.v1.DownwardAPIVolumeSource:
    checks:
      - *default-mode

  core.v1.KeyToPath:
    checks:
      - required: [key, path]
      - { for: path, format: volumeFilePath }
      - { for: mode, minimum: 0, maximum: 511, message: *mode-range }
      - { for: user, minimum: 0, maximum: 2147483647 }

  core.v1.ProjectedVolumeSource:
    checks:
      - *default-mode
      - for: sources[].secret|configMap|downwardAPI.items[].path
        when: self != ''
        unique: true
        reason: Invalid
        field: ../../../../../..
        message: another file of this volume has the same path

  core.v1.VolumeProjection:
    checks:
      - { atMostOne: [secret, configMap, downwardAPI, serviceAccountToken, clusterTrustBundle, podCertificate], field: .. }
      - { for: serviceAccountToken|clusterTrustBundle|podCertificate.user, minimum: 0, maximum: 2147483647 }
      - { for: secret|configMap, required: [name] }

  core.v1.ServiceAccountTokenProjection:
    checks:
      - { required: [path], field: ../../../../path }
      - { for: path, format: volumeFilePath, field: ../../../../path }
      - { for: expirationSeconds, minimum: 600, maximum: 4294967296 }

  core.v1.ClusterTrustBundleProjection:
    checks:
      - required: [path]
      - { for: path, format: volumeFilePath }
      - { atLeastOne: [name, signerName] }
      - { atMostOne: [name, signerName], reason: Invalid, field: .. }
      - { for: name, minLength: 1, reason: Required }
      - { for: signerName, format: signerName }
      - { when: has(self.name), forbidden: [labelSelector], reason: Invalid, message: needs signerName instead of name }

  core.v1.PodCertificateProjection:
    checks:
      - required: [signerName]
      - { for: signerName, format: signerName }
      - { required: [keyType], reason: NotSupported, message: must name a type of key }
      - { for: keyType, withoutGate: PodCertificateMLDSA, enum: [RSA3072, RSA4096, ECDSAP256, ECDSAP384, ECDSAP521, ED25519] }
      - { for: maxExpirationSeconds, minimum: 3600, maximum: 7862400 }
      - atLeastOne: [credentialBundlePath, keyPath, certificateChainPath]
      - { for: credentialBundlePath|keyPath|certificateChainPath, format: volumeFilePath }
      - { for: credentialBundlePath|keyPath|certificateChainPath, unique: true, reason: Invalid, message: must be unique }
