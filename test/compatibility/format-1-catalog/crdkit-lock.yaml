# Written by `crdkit catalog sync`. Commit it, and do not edit it.
format: 1
releases:
  - project: relics
    version: 1.2.0
    requests:
      - chart relic-stack 4.x
    sources:
      - repository: https://git.example.com/museum/relics
        tag: release-1.2.0
        commit: e9075e0af2440d64c543e364647dc7029bc47eaf
        paths:
          - crds
        sha256: d1500a6e63f04e953b023c00802b4a904f4c60b88da8018dfe4ebe4e957ae269
