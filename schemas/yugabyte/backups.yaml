# Backup, as defined by github.com/yugabyte/yugabyte-k8s-operator
# at revision 0bf091c0c4b81c6889acc42479f2ea97f43b0bae.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: backups.operator.yugabyte.io
spec:
  group: operator.yugabyte.io
  scope: Namespaced
  names:
    plural: backups
    singular: backup
    kind: Backup
    categories: [all, yugabyte]
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: Asks the operator to copy one keyspace of a universe to external storage.
          type: object
          properties:
            status:
              description: How far the operator has got with the backup.
              type: object
              properties:
                message: {type: string, description: The operator's latest note on progress or failure.}
                resourceUUID: {type: string, description: ID under which YugabyteDB Anywhere knows the backup.}
                taskUUID: {type: string, description: ID of the YugabyteDB Anywhere task that does the copying.}
            spec:
              description: What to back up, where to put it and how long to keep it.
              type: object
              required: [keyspace, backupType, storageConfig, universe]
              properties:
                backupType:
                  title: BackupType
                  description: Which API's tables are copied, `YQL_TABLE_TYPE` for YCQL or `PGSQL_TABLE_TYPE` for YSQL.
                  type: string
                  enum: [YQL_TABLE_TYPE, PGSQL_TABLE_TYPE]
                sse: {type: boolean, description: Has the storage service encrypt the backup at rest.}
                storageConfig: {type: string, description: Name of the StorageConfig that says where the files go.}
                universe: {type: string, description: Name of the YBUniverse that holds the data.}
                tableByTableBackup:
                  description: Copies each table separately instead of the keyspace in one piece.
                  type: boolean
                keyspace: {type: string, description: The YCQL keyspace or YSQL database to copy.}
                timeBeforeDelete:
                  description: How many milliseconds the backup is kept before it expires.
                  type: integer
                  minimum: 0
