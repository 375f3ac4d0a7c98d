apiVersion: v1
kind: PersistentVolume
metadata: { name: csi }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  storageClassName: fast
  volumeAttributesClassName: gold
  claimRef: { namespace: default, name: data }
  csi:
    driver: disks.example.com
    volumeHandle: a
    controllerPublishSecretRef: { name: login, namespace: storage }
    controllerExpandSecretRef: { name: login, namespace: storage }
    nodeStageSecretRef: { name: login, namespace: storage }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: local }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  volumeMode: Block
  local: { path: /mnt/a }
  nodeAffinity: { required: { nodeSelectorTerms: [{ matchExpressions: [{ key: host, operator: In, values: [a] }] }] } }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: host }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  persistentVolumeReclaimPolicy: Recycle
  hostPath: { path: /a }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: nfs }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  mountOptions: [hard]
  nfs: { server: files.example.test, path: /a }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: iscsi }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  iscsi:
    targetPortal: 192.0.2.5:3260
    iqn: iqn.2020-01.test.example:a
    initiatorName: iqn.2020-01.test.example:b
    lun: 1
    chapAuthSession: true
    secretRef: { name: login, namespace: storage }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: azure-file }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  azureFile: { secretName: login, secretNamespace: storage, shareName: a }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: cephfs }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  cephfs: { monitors: [192.0.2.5], secretRef: { name: login, namespace: storage } }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: cinder }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  cinder: { volumeID: a, secretRef: { name: login, namespace: storage } }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: flex }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  flexVolume: { driver: example.com/disk, options: { tier: fast } }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: glusterfs }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  glusterfs: { endpoints: files, endpointsNamespace: storage, path: a }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: rbd }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  rbd: { monitors: [192.0.2.5], image: a }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: scaleio }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  scaleIO: { gateway: files.example.test, system: a, volumeName: a, secretRef: { name: login, namespace: storage } }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: storageos }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  storageos: { volumeName: a, volumeNamespace: storage, secretRef: { name: login, namespace: storage } }
