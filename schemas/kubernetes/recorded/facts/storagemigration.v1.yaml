# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.api.storagemigration.v1.StorageVersionMigration:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.storagemigration.v1.StorageVersionMigrationSpec:
    zeroFilled: [resource]
  io.k8s.api.storagemigration.v1.StorageVersionMigrationStatus:
    zeroOmitted: [resourceVersion]
