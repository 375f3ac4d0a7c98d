# StorageConfig, as defined by github.com/yugabyte/yugabyte-k8s-operator
# at revision 0bf091c0c4b81c6889acc42479f2ea97f43b0bae.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: storageconfigs.operator.yugabyte.io
spec:
  group: operator.yugabyte.io
  scope: Namespaced
  names:
    plural: storageconfigs
    singular: storageconfig
    kind: StorageConfig
    categories: [all, yugabyte]
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: A destination for backups, with the credentials needed to reach it.
          type: object
          properties:
            status:
              description: Whether the operator could register the destination.
              type: object
              properties:
                message: {type: string, description: The operator's latest note on progress or failure.}
                success: {type: boolean, description: True once the destination is registered and backups can name it.}
                resourceUUID: {type: string, description: ID under which YugabyteDB Anywhere knows the destination.}
            spec:
              description: The kind of storage, its address and its credentials.
              type: object
              properties:
                config_type:
                  title: StorageConfigType
                  description: Chooses Amazon S3, NFS, Google Cloud Storage or Azure, and so which keys of `data` apply.
                  type: string
                  enum: [STORAGE_S3, STORAGE_NFS, STORAGE_GCS, STORAGE_AZ]
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: config_type is immutable}
                data:
                  title: StorageConfigData
                  description: Address and credentials of the storage. Secrets are stored here in clear text.
                  type: object
                  required: [BACKUP_LOCATION]
                  properties:
                    AWS_ACCESS_KEY_ID:
                      description: For S3, the ID of a key that may write to the bucket.
                      type: string
                    AWS_SECRET_ACCESS_KEY: {type: string, description: 'For S3, the secret half of that key.'}
                    USE_IAM:
                      description: >-
                        For S3 and Google Cloud Storage, signs in with the workload's cloud identity instead of a key.
                      type: boolean
                    BACKUP_LOCATION:
                      description: The bucket URL or NFS path under which backups are written.
                      type: string
                      x-kubernetes-validations:
                        - {rule: self == oldSelf, message: BACKUP_LOCATION is immutable}
                    GCS_CREDENTIALS_JSON:
                      description: For Google Cloud Storage, a service account's key file as JSON text.
                      type: string
                    AZURE_STORAGE_SAS_TOKEN:
                      description: For Azure, a shared access signature that opens the container.
                      type: string
