targets:
  relics:
    inputs: [crds.yaml]
    filter: {groups: [example.com], kinds: [Relic], versions: [v1]}
    skipUnsupportedRules: false
    outputs: {code: generated, docs: reference, schema: json-schema}
    names: {Relic.spec.source: Provenance}
