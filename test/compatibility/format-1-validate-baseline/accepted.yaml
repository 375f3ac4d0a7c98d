# Findings of `crdkit validate` that have been reviewed. Say why each is acceptable in its `reason`.
# --update-baseline keeps reasons, but not comments.
format: 1
accepted:
  - id: 5132c53f04932810
    change: unknown field "spec.prots"
    reason: An old cluster accepts it.
    places:
      - Service/web deploy/web.yaml
  - id: d9ab2ddde63e06c5
    change: 'spec.ports[0].targetPort: Invalid value: 80000: must be between 1 and 65535, inclusive'
    reason: An old cluster accepts it.
    places:
      - Service/web deploy/web.yaml
  - id: d350204e56b31b84
    change: 'spec.ports[0].port: Invalid value: 80000: must be between 1 and 65535, inclusive'
    reason: An old cluster accepts it.
    places:
      - Service/web deploy/web.yaml
  - id: c7bf6d74d85f8844
    change: 'metadata.name: Invalid value: "Settings": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, ''-'' or ''.'', and must start and end with an alphanumeric character (e.g. ''example.com'')'
    reason: An old cluster accepts it.
    places:
      - ConfigMap/Settings deploy/web.yaml
  - id: 533aa8df44ade0e0
    change: CronJob in batch/v1beta1 was removed in Kubernetes 1.25
    reason: An old cluster accepts it.
    places:
      - CronJob/nightly deploy/web.yaml
