# StorageNode, as defined by github.com/libopenstorage/operator
# at revision 1255bf5349804bb55ce6bfc01ff23307ea1b0443.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: storagenodes.core.libopenstorage.org
spec:
  group: core.libopenstorage.org
  names:
    kind: StorageNode
    listKind: StorageNodeList
    plural: storagenodes
    singular: storagenode
    shortNames: [sn]
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      additionalPrinterColumns:
        - name: ID
          type: string
          jsonPath: .status.nodeUid
          description: The identifier that the storage cluster gave this node.
        - {name: Status, type: string, jsonPath: .status.phase, description: Where the node is in its life cycle.}
        - {name: Version, type: string, jsonPath: .spec.version, description: The Portworx release on this node.}
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
          description: Time since this object was created.
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: One machine's part in a Portworx storage cluster, as the operator reports it.
          type: object
          properties:
            spec:
              description: Records how the node is set up. Editing it reconfigures nothing; the StorageCluster decides.
              type: object
              properties:
                version: {type: string, description: The Portworx release that this machine runs.}
                cloudStorage:
                  title: CloudStorage
                  description: The disks provisioned for this node from a cloud provider.
                  type: object
                  properties:
                    driveConfigs:
                      description: One entry for each provisioned disk.
                      type: array
                      items:
                        title: CloudDriveConfig
                        description: The type, size and speed of one cloud disk.
                        type: object
                        properties:
                          type:
                            description: The provider's name for the disk class, such as `gp2` or `pd-ssd`.
                            type: string
                          sizeInGiB:
                            description: Capacity of the disk, in units of 2^30 bytes.
                            type: integer
                            format: int64
                            minimum: 0
                          iops:
                            description: How many I/O operations a second the disk must sustain.
                            type: integer
                            format: int64
                            minimum: 0
                          options:
                            description: Further provider-specific settings, kept as written.
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
            status:
              description: Health, addresses and capacity as last reported, which can lag behind the node.
              type: object
              properties:
                nodeUid: {type: string, description: The identifier that the storage cluster gave this node.}
                phase:
                  description: The node's state in one word, such as `Online`; `conditions` has the detail.
                  type: string
                network:
                  title: NetworkStatus
                  description: The addresses on which Portworx communicates from this node.
                  type: object
                  properties:
                    dataIP:
                      description: The address that carries volume reads, writes and replication.
                      type: string
                    mgmtIP: {type: string, description: The address that carries control and API requests.}
                storage:
                  title: StorageStatus
                  description: Capacity and usage, summed over the node's pools.
                  type: object
                  properties:
                    totalSize:
                      description: How much the pools can hold, as a quantity such as `100Gi`.
                      type: string
                    usedSize: {type: string, description: How much of `totalSize` is taken.}
                conditions:
                  description: Observations from which `phase` is derived.
                  type: array
                  items:
                    title: NodeCondition
                    description: One aspect of the state of a storage node.
                    type: object
                    properties:
                      type: {type: string, description: Which aspect of the node this entry reports on.}
                      status: {type: string, description: 'The state of that aspect, such as `Online` or `Failed`.'}
                      reason: {type: string, description: 'A short code for the cause, meant for programs.'}
                      message: {type: string, description: The cause spelled out for people.}
                      lastTransitionTime:
                        description: When `status` last took a new value.
                        type: string
                        format: date-time
                geography:
                  title: Geography
                  description: The failure domains that the node belongs to, used to keep replicas apart.
                  type: object
                  properties:
                    region: {type: string, description: 'The widest failure domain, usually a cloud region.'}
                    zone: {type: string, description: The availability zone within the region.}
                    rack: {type: string, description: 'The narrowest failure domain, within the zone.'}
    - name: v1alpha1
      served: false
      storage: false
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: An earlier version without a schema, which the cluster no longer serves.
          type: object
          x-kubernetes-preserve-unknown-fields: true
