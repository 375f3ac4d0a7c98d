# RestoreJob, as defined by github.com/yugabyte/yugabyte-k8s-operator
# at revision 0bf091c0c4b81c6889acc42479f2ea97f43b0bae.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: restorejobs.operator.yugabyte.io
spec:
  group: operator.yugabyte.io
  scope: Namespaced
  names:
    plural: restorejobs
    singular: restorejob
    kind: RestoreJob
    categories: [all, yugabyte]
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: Asks the operator to load a backup into a universe.
          type: object
          properties:
            status:
              description: How far the operator has got with the restore.
              type: object
              properties:
                message: {type: string, description: The operator's latest note on progress or failure.}
                taskUUID: {type: string, description: ID of the YugabyteDB Anywhere task that loads the data.}
                resourceUUID: {type: string, description: ID under which YugabyteDB Anywhere knows the restore.}
            spec:
              description: Which backup to load, and where.
              type: object
              properties:
                actionType:
                  description: The operation to run; restoring is the only one on offer.
                  type: string
                  enum: [RESTORE]
                universe: {type: string, description: Name of the YBUniverse that receives the data.}
                backup: {type: string, description: The Backup object whose files are read.}
                keyspace: {type: string, description: The YCQL keyspace or YSQL database that the data is loaded into.}
