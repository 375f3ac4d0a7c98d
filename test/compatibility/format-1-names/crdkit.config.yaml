targets:
  kites:
    inputs: [crds.yaml]
    outputs: { code: generated }
    package: { name: kites }
