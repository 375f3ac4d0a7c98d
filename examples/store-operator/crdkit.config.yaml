# yaml-language-server: $schema=node_modules/crdkit/config.schema.json
targets:
  api:
    inputs: [api]
    outputs: { crd: crds, code: src/generated }
    importExtension: ts
validate:
  strict: true
  # The manifests of an operator with webhooks have an Issuer and a Certificate.
  skip: [cert-manager.io]
