# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.api.events.v1.Event:
    zeroOmitted: [action, deprecatedCount, note, reason, reportingController, reportingInstance, type]
    zeroFilled: [deprecatedSource, metadata, regarding]
    nullFilled: [deprecatedFirstTimestamp, deprecatedLastTimestamp, eventTime]
    selectableFields: [.reason, .regarding.apiVersion, .regarding.fieldPath, .regarding.kind, .regarding.name, .regarding.namespace, .regarding.resourceVersion, .regarding.uid, .reportingController, .type]
  io.k8s.api.events.v1.EventSeries:
    zeroFilled: [count]
    nullFilled: [lastObservedTime]
