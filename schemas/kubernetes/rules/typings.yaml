# Corrections that only concern the TypeScript types.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  # The server's own replies may have null here.
  authorization.v1.SubjectRulesReviewStatus:
    optional: [nonResourceRules, resourceRules]
  events.v1.Event:
    optional: [eventTime]
  events.v1.EventSeries:
    optional: [lastObservedTime]

  # With null among their types, a PodSpec would not fit the copy inside a CRD.
  core.v1.ProjectedVolumeSource:
    typedWithoutNull: [sources]
  core.v1.TypedLocalObjectReference:
    typedWithoutNull: [apiGroup]
  core.v1.TypedObjectReference:
    typedWithoutNull: [apiGroup]

  # Only 1.30 writes null here, which is not worth a null in every program.
  batch.v1.PodFailurePolicyRule:
    typedWithoutNull: [onExitCodes, onPodConditions]
  batch.v1.PodFailurePolicyOnExitCodesRequirement:
    typedWithoutNull: [containerName]
