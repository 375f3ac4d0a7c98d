catalog:
  relics:
    repository: https://git.example.com/museum/relics
    tag: release-{version}
    latest: 9.0.0
    crds:
      - since: 1.0.0
        paths: [crds]
        format: plain
    kinds:
      example.com: [Relic]
    charts:
      - name: relic-stack
        publisher: museum
        appVersion:
          repository: https://git.example.com/museum/relics
          tag: chart-{version}
          path: chart/Chart.yaml
  cert-manager:
    version: 1.21.1
validate:
  manifests: [deploy]
  skip: [source.toolkit.fluxcd.io]
