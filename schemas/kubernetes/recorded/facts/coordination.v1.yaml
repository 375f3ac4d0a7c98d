# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.api.coordination.v1.Lease:
    zeroFilled: [metadata, spec]
  io.k8s.api.coordination.v1.LeaseSpec:
    history: {preferredHolder: {since: '1.31'}, strategy: {since: '1.31'}}
