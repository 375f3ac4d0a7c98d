# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.api.node.v1.Overhead: {}
  io.k8s.api.node.v1.RuntimeClass:
    zeroFilled: [handler, metadata]
  io.k8s.api.node.v1.Scheduling: {}
