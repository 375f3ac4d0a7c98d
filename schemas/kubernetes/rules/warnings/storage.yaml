# The server's warnings for volumes, claims, storage classes and CSI.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  core.v1.PersistentVolumeClaim:
    checks:
      # The claim templates of a StatefulSet have this type too.
      - for: metadata.annotations[key]
        rule: self != 'volume.beta.kubernetes.io/storage-class' || root.kind != 'PersistentVolumeClaim'
        warning: &storageClass '{field}: deprecated since v1.8; use "storageClassName" attribute instead'
      - for: spec
        when: root.kind == 'PersistentVolumeClaim'
        use: findFractionalStorage
        warning: '{field}: {detail}'
  core.v1.PersistentVolume:
    checks:
      - for: metadata.annotations[key]
        rule: self != 'volume.beta.kubernetes.io/storage-class'
        warning: *storageClass
      - for: metadata.annotations[key]
        since: '1.31'
        rule: self != 'volume.beta.kubernetes.io/mount-options'
        warning: '{field}: deprecated since v1.31; use "mountOptions" attribute instead'
      - for: spec.persistentVolumeReclaimPolicy
        rule: self != 'Recycle'
        warning: >-
          {field}: The Recycle reclaim policy is deprecated. Instead, the recommended approach is to use dynamic
          provisioning.
      - for: spec.nodeAffinity.required.nodeSelectorTerms[].matchExpressions[].key
        format: currentNodeLabel
        warning: '{field}: {value} is {detail}'
      - { for: spec, forbidden: [photonPersistentDisk], warning: '{field}: deprecated in v1.11, non-functional in v1.16+' }
      - { for: spec, forbidden: [scaleIO], warning: '{field}: deprecated in v1.16, non-functional in v1.22+' }
      - { for: spec, forbidden: [storageos], warning: 'spec.storageOS: deprecated in v1.22, non-functional in v1.25+' }
      - { for: spec, forbidden: [glusterfs], warning: '{field}: deprecated in v1.25, non-functional in v1.26+' }
      - { for: spec, forbidden: [cephfs, rbd], warning: '{field}: deprecated in v1.28, non-functional in v1.31+' }

  storage.v1.StorageClass:
    checks:
      - { for: 'allowedTopologies[].matchLabelExpressions[].key', format: currentNodeLabel, warning: '{field}: {detail}' }
  storage.v1.CSIStorageCapacity:
    checks:
      - { for: 'nodeTopology.matchExpressions[].key', format: currentNodeLabel, warning: '{field}: {value} is {detail}' }
      - for: nodeTopology.matchLabels[key]
        format: currentNodeLabel
        warning: 'nodeTopology.matchLabels.{value}: {detail}'
  storage.v1.CSIDriver:
    checks:
      - { for: spec, silentUnlessChanged: [spec.tokenRequests] }
      - for: spec
        gate: CSIServiceAccountTokenSecrets
        when: has(self.tokenRequests)
        required: [serviceAccountTokenInSecrets]
        warning: >-
          {field} is unset; if supported by this CSI driver, set to true to prevent possible logging of tokens in volume
          attributes
