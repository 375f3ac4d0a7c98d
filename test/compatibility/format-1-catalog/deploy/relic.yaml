apiVersion: source.toolkit.fluxcd.io/v1
kind: OCIRepository
metadata: {name: relics}
spec:
  url: oci://registry.example.com/museum/relic-stack
  ref: {semver: 4.x}
---
apiVersion: example.com/v1
kind: Relic
metadata: {name: urn}
