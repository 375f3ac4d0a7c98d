# Templates of pods, with every source of a volume.
apiVersion: v1
kind: PodTemplate
metadata: { name: mounts }
template:
  metadata: { labels: { app: shop }, annotations: { example.com/Owner: shop } }
  spec:
    serviceAccount: shop
    containers:
      - name: web
        image: web
        securityContext: { privileged: true }
        volumeMounts:
          - { name: scratch, mountPath: /tmp, subPath: web }
          - { name: scratch, mountPath: /logs, subPathExpr: $(POD) }
          - { name: host, mountPath: /host, mountPropagation: Bidirectional }
          - { name: host, mountPath: /view, readOnly: true, recursiveReadOnly: Enabled, mountPropagation: None }
        volumeDevices: [{ name: data, devicePath: /dev/xvda }, { name: cache, devicePath: /dev/xvdb }]
    volumes:
      - { name: unnamed-source }
      - { name: scratch, emptyDir: { medium: Memory, sizeLimit: 1Gi } }
      - { name: host, hostPath: { path: /var/lib, type: Directory } }
      - { name: data, persistentVolumeClaim: { claimName: data } }
      - name: cache
        ephemeral:
          volumeClaimTemplate:
            metadata: { labels: { app: shop }, annotations: { note: cache } }
            spec: { accessModes: [ReadWriteOnce], volumeMode: Block, resources: { requests: { storage: 1Gi } } }
---
apiVersion: v1
kind: PodTemplate
metadata: { name: files }
template:
  spec:
    containers: [{ name: web, image: web }]
    volumes:
      - { name: keys, secret: { secretName: keys, defaultMode: 256, items: [{ key: id, path: ssh/id, mode: 384 }] } }
      - { name: theme, configMap: { name: theme, defaultMode: 292, items: [{ key: css, path: site.css }] } }
      - name: about
        downwardAPI:
          defaultMode: 420
          items:
            - { path: labels, mode: 292, fieldRef: { fieldPath: metadata.labels } }
            - { path: cpu, resourceFieldRef: { containerName: web, resource: limits.cpu, divisor: '1' } }
      - name: all
        projected:
          defaultMode: 420
          sources:
            - secret: { name: keys, items: [{ key: id, path: id }] }
            - configMap: { name: theme, items: [{ key: css, path: css }] }
            - downwardAPI: { items: [{ path: owner, fieldRef: { fieldPath: "metadata.annotations['Owner']" } }] }
            - serviceAccountToken: { path: token, audience: shop, expirationSeconds: 600 }
---
apiVersion: v1
kind: PodTemplate
metadata: { name: networked-storage }
template:
  spec:
    containers: [{ name: web, image: web }]
    volumes:
      - { name: csi, csi: { driver: Secrets.example.com, nodePublishSecretRef: { name: vault } } }
      - { name: nfs, nfs: { server: nfs.example.com, path: /exports } }
      - name: iscsi
        iscsi:
          targetPortal: '192.0.2.9:3260'
          iqn: 'iqn.2020-01.com.example:disk1'
          initiatorName: eui.0123456789ABCDEF
          lun: 1
          chapAuthSession: true
          secretRef: { name: chap }
      - { name: fc, fc: { targetWWNs: ['5000000000000001'], lun: 2 } }
      - { name: fc-by-id, fc: { wwids: ['3600000000000001'] } }
      - { name: flex, flexVolume: { driver: example/lvm, options: { example.com/size: 1G } } }
      - { name: git, gitRepo: { repository: 'https://example.com/site.git', directory: site } }
      - { name: cephfs, cephfs: { monitors: ['192.0.2.1:6789'] } }
      - { name: rbd, rbd: { monitors: ['192.0.2.1:6789'], image: disk } }
      - { name: gluster, glusterfs: { endpoints: gluster, path: shop } }
---
apiVersion: v1
kind: PodTemplate
metadata: { name: vendors-storage }
template:
  spec:
    containers: [{ name: web, image: web }]
    volumes:
      - { name: ebs, awsElasticBlockStore: { volumeID: vol-1, partition: 1 } }
      - { name: gce, gcePersistentDisk: { pdName: disk, partition: 1 } }
      - { name: azure-file, azureFile: { secretName: azure, shareName: shop } }
      - { name: azure-disk, azureDisk: { diskName: a, diskURI: /subscriptions/1/a, kind: Managed, cachingMode: None } }
      - { name: cinder, cinder: { volumeID: '1', secretRef: { name: cinder } } }
      - { name: flocker, flocker: { datasetName: shop } }
      - { name: quobyte, quobyte: { registry: 'a:7861,b:7861', volume: shop, tenant: acme } }
      - { name: scaleio, scaleIO: { gateway: 'https://example.com', system: a, volumeName: shop } }
      - { name: storageos, storageos: { volumeName: shop, volumeNamespace: shops, secretRef: { name: api } } }
      - { name: portworx, portworxVolume: { volumeID: shop } }
      - { name: photon, photonPersistentDisk: { pdID: shop } }
      - { name: vsphere, vsphereVolume: { volumePath: '[store] shop.vmdk' } }
