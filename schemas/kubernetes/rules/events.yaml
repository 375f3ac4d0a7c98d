# Events, in both of their groups, and Leases. The server names an Event's fields as the core group does.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  # An Event that has an eventTime is held to the newer rules. The namespace may be left to the URL.
  core.v1.Event:
    nameRule: pathSegmentName
    optional: [involvedObject]
    checks:
      - when: "!has(self.eventTime) && has(self.metadata.namespace)"
        rule: "self.metadata.namespace == (has(self.involvedObject.namespace) ? self.involvedObject.namespace : 'default')"
        at: involvedObject.namespace
        message: must be the namespace of the Event
      - when: has(self.eventTime) && has(self.metadata.namespace) && !has(self.involvedObject.namespace)
        rule: &isOfCluster self.metadata.namespace in ['default', 'kube-system']
        at: involvedObject.namespace
        message: &needsNamespace may be missing only if the Event is in default or kube-system
      - { when: has(self.eventTime), required: [reportingComponent, reportingInstance, action, reason] }
      - { for: reportingComponent, when: has(owner.eventTime), format: qualifiedName }
      - { for: reportingInstance|action|reason, when: has(owner.eventTime), maxLength: 128, reason: Invalid }
      - { for: message, when: has(owner.eventTime), maxLength: 1024, reason: Invalid }

  # This group also shows the Events that were written to the core group, so most of its rules are for a create.
  events.v1.Event:
    nameRule: subdomainName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - 'on': create
        when: has(self.metadata.namespace) && !has(self.regarding.namespace)
        rule: *isOfCluster
        at: regarding.namespace
        field: /involvedObject.namespace
        message: *needsNamespace
      - { 'on': create, required: [eventTime, reportingController, reportingInstance, action, reason] }
      - { 'on': create, required: [type], reason: Invalid, message: must be Normal or Warning }
      - { for: type, 'on': create, enum: [Normal, Warning], reason: Invalid }
      - { for: reportingController, 'on': create, format: qualifiedName }
      - { for: reportingInstance|action|reason, 'on': create, maxLength: 128, reason: Invalid }
      - { for: note, 'on': create, maxLength: 1024, reason: Invalid, field: /message }
      - { for: series, required: [lastObservedTime] }
      - { for: series.count, minimum: 2 }

      - { 'on': create, forbidden: [deprecatedCount], reason: Invalid, field: /count, message: &retired must be left out }
      - { 'on': create, forbidden: [deprecatedFirstTimestamp], reason: Invalid, field: /firstTimestamp, message: *retired }
      - { 'on': create, forbidden: [deprecatedLastTimestamp], reason: Invalid, field: /lastTimestamp, message: *retired }
      - { for: deprecatedSource, 'on': create, forbidden: [component, host], reason: Invalid, field: /source, message: *retired }

      # An update may change only the series.
      - { for: reason|type|eventTime|action|related|reportingController|reportingInstance, immutable: true }
      - { for: regarding, immutable: true, field: /involvedObject }
      - { for: note, immutable: true, field: /message }
      - { for: deprecatedSource, immutable: true, field: /source }
      - { for: deprecatedCount, immutable: true, field: /count }
      - { for: deprecatedFirstTimestamp, immutable: true, field: /firstTimestamp }
      - { for: deprecatedLastTimestamp, immutable: true, field: /lastTimestamp }

  coordination.v1.Lease:
    nameRule: subdomainName
    checks:
      - { for: spec.leaseDurationSeconds, minimum: 1 }
      - { for: spec.leaseTransitions, minimum: 0 }
