apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: [ReadWriteOnce, ReadOnlyMany]
  resources: { requests: { storage: 1Gi } }
  storageClassName: fast
  volumeAttributesClassName: gold
  volumeName: disk
  selector: { matchLabels: { tier: fast } }
status: { phase: Bound, capacity: { storage: 1Gi } }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: copy, annotations: { volume.beta.kubernetes.io/storage-class: fast } }
spec:
  accessModes: [ReadWriteOncePod]
  volumeMode: Block
  resources: { requests: { storage: 1Gi } }
  dataSource: { kind: PersistentVolumeClaim, name: data }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: filled }
spec:
  accessModes: [ReadWriteMany]
  resources: { requests: { storage: 1Gi } }
  dataSourceRef: { apiGroup: example.com, kind: Archive, name: monday }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: disks.example.com
parameters: { tier: fast }
reclaimPolicy: Retain
volumeBindingMode: WaitForFirstConsumer
allowedTopologies: [{ matchLabelExpressions: [{ key: zone, values: [east, west] }] }]
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttributesClass
metadata: { name: gold }
driverName: disks.example.com
parameters: { iops: '500' }
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: { name: disks.example.com }
spec:
  attachRequired: false
  fsGroupPolicy: File
  volumeLifecycleModes: [Persistent, Ephemeral]
  tokenRequests: [{ audience: disks, expirationSeconds: 3600 }]
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: { name: node-a }
spec:
  drivers: [{ name: disks.example.com, nodeID: a, topologyKeys: [example.com/zone], allocatable: { count: 8 } }]
---
apiVersion: storage.k8s.io/v1
kind: CSIStorageCapacity
metadata: { name: east }
storageClassName: fast
nodeTopology: { matchLabels: { zone: east } }
capacity: 1Ti
maximumVolumeSize: 100Gi
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata: { name: named }
spec: { attacher: disks.example.com, nodeName: node-a, source: { persistentVolumeName: disk } }
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata: { name: inline }
spec:
  attacher: disks.example.com
  nodeName: node-a
  source: { inlineVolumeSpec: { accessModes: [ReadWriteOnce], csi: { driver: disks.example.com, volumeHandle: a } } }
