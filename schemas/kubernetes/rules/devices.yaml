# The group resource.k8s.io.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  resource.v1.DeviceClass:
    nameRule: subdomainName
    optional: [spec]
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - { for: spec.selectors|config, maxItems: 32 }
      - { for: 'spec.config[]', required: [opaque] }
      - { for: spec.extendedResourceName, format: extendedResourceName }

  resource.v1.DeviceSelector:
    checks:
      - required: [cel]
      - { for: cel, required: [expression] }
      - { for: cel.expression, maxLength: 10240 }
      - { for: cel.expression, rule: isExpression(self), message: is not written in CEL's syntax }

  resource.v1.OpaqueDeviceConfiguration:
    checks:
      - required: [driver, parameters]
      - { for: driver, maxLength: 63, format: driverName }
      - { for: parameters, rule: type(self) == map, message: must be an object }

  resource.v1.ResourceClaim:
    nameRule: subdomainName
    optional: [spec]
    checks: &claim
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - { for: spec, immutable: true }

  resource.v1.ResourceClaimTemplate:
    nameRule: subdomainName
    optional: [spec]
    checks: *claim

  resource.v1.ResourceClaimTemplateSpec:
    optional: [spec]
    checks:
      - { for: 'metadata.labels[key]', format: qualifiedName, field: .. }
      - { for: 'metadata.labels[]', format: labelValue, field: .. }
      - { for: 'metadata.annotations[key]', format: qualifiedNameInAnyCase, field: .. }
      - for: metadata
        forbidden:
          [name, generateName, namespace, selfLink, uid, resourceVersion, generation, creationTimestamp,
           deletionTimestamp, deletionGracePeriodSeconds, ownerReferences, finalizers, managedFields]
        message: a template may have only labels and annotations

  resource.v1.DeviceClaim:
    checks:
      - { for: requests|constraints|config, maxItems: 32 }
      - { for: 'requests[]', unique: self.name, at: name }
      - { for: 'constraints|config[].requests', maxItems: 32 }
      - for: constraints|config[].requests[]
        rule: >-
          owner.requests.exists(request, self == request.name ||
            request.firstAvailable.exists(choice, self == request.name + '/' + choice.name))
        message: must be the name of a request, or request/subrequest

  resource.v1.DeviceConstraint:
    checks:
      - { atLeastOne: [matchAttribute, distinctAttribute], at: matchAttribute }
      - { for: 'requests[]', unique: true }
      - { for: matchAttribute, format: attributeName }
      - for: matchAttribute|distinctAttribute
        when: key == 'matchAttribute' || !has(owner.matchAttribute)
        rule: self.contains('/')
        message: needs a domain, as in example.com/model

  resource.v1.DeviceClaimConfiguration:
    checks:
      - required: [opaque]
      - { for: 'requests[]', unique: true }

  resource.v1.DeviceRequest:
    checks:
      - { for: 'name', format: dns1123Label }
      - atLeastOne: [exactly, firstAvailable]
      - { rule: "!has(self.exactly) || !has(self.firstAvailable)", message: 'may have exactly or firstAvailable, but not both' }
      - { for: firstAvailable, maxItems: 8 }
      - { for: 'firstAvailable[]', unique: self.name, at: name }
      - { for: 'firstAvailable[].name', format: dns1123Label }

  resource.v1.ExactDeviceRequest:
    completedBy: completeDeviceRequest
    checks: &request
      - required: [deviceClassName]
      - { for: deviceClassName, format: dns1123Subdomain }
      - { for: selectors, maxItems: 32 }
      - { for: allocationMode, enum: [All, ExactCount] }
      - { for: count, minimum: 1 }
      - { when: self.allocationMode == 'All', forbidden: [count], reason: Invalid, message: needs the allocationMode ExactCount }

  resource.v1.DeviceSubRequest:
    completedBy: completeDeviceRequest
    checks: *request

  resource.v1.DeviceToleration:
    checks:
      - { for: key, format: qualifiedName }
      - { for: operator, enum: [Equal, Exists] }
      - { for: value, format: labelValue }
      - { when: self.operator == 'Exists', forbidden: [value], reason: Invalid, message: needs the operator Equal }
      - { for: effect, until: '1.34', enum: [NoExecute, NoSchedule] }
      - { for: effect, since: '1.35', enum: [NoExecute, NoSchedule, None] }

  resource.v1.DeviceTaint:
    checks:
      - required: [effect]
      - { for: key, format: qualifiedName }
      - { for: value, format: labelValue }
      - { for: effect, until: '1.34', enum: [NoExecute, NoSchedule] }
      - { for: effect, since: '1.35', enum: [NoExecute, NoSchedule, None] }

  resource.v1.DeviceTaintRule:
    nameRule: subdomainName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - { for: spec.deviceSelector.driver, maxLength: 63, format: driverName }
      - { for: spec.deviceSelector.pool, maxLength: 253, format: poolName }
      - { for: spec.deviceSelector.device, format: dns1123Label }

  resource.v1.ResourceSlice:
    nameRule: subdomainName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }

  resource.v1.ResourceSliceSpec:
    checks:
      - required: [driver]
      - { for: driver, maxLength: 63, format: driverName }
      - { for: driver|nodeName, immutable: true }
      - atLeastOne: [nodeName, nodeSelector, allNodes, perDeviceNodeSelection]
      - rule: >-
          [has(self.nodeName), has(self.nodeSelector), has(self.allNodes), has(self.perDeviceNodeSelection)]
          .filter(isSet, isSet).size() <= 1
        message: may have only one of nodeName, nodeSelector, allNodes and perDeviceNodeSelection
      - for: devices[]
        rule: >-
          [has(self.nodeName), has(self.nodeSelector), has(self.allNodes)].filter(isSet, isSet).size() ==
          (owner.perDeviceNodeSelection ? 1 : 0)
        message: must have one of nodeName, nodeSelector and allNodes with perDeviceNodeSelection, and none without
      - { since: '1.35', atMostOne: [devices, sharedCounters], reason: Invalid, field: .. }
      - { for: 'sharedCounters[]', unique: self.name, at: name }
      - { for: nodeName, format: dns1123Subdomain }
      - { for: allNodes|perDeviceNodeSelection, rule: self, message: 'must be true, or left out' }
      - { for: nodeSelector.nodeSelectorTerms, maxItems: 1, reason: Invalid }
      - { for: devices, maxItems: 128 }
      - { for: 'devices[]', unique: self.name, at: name }

  resource.v1.ResourcePool:
    optional: [generation]
    checks:
      - required: [name]
      - { for: name, maxLength: 253, format: poolName, immutable: true }
      - { for: resourceSliceCount, minimum: 1 }
      - { for: generation, minimum: 0 }

  resource.v1.Device:
    checks:
      - { for: name, format: dns1123Label }
      - { for: nodeName, format: dns1123Subdomain }
      - { for: allNodes, rule: self, message: 'must be true, or left out' }
      - { for: taints, maxItems: 16 }
      - { for: 'consumesCounters[]', unique: self.counterSet, at: counterSet }
      - { for: bindingConditions|bindingFailureConditions, maxItems: 4 }
      - { for: 'bindingConditions|bindingFailureConditions[]', format: qualifiedName, unique: true }
      - rule: has(self.bindingConditions) == has(self.bindingFailureConditions)
        message: must have both bindingConditions and bindingFailureConditions, or neither
      - for: capacity[]
        when: '!owner.allowMultipleAllocations'
        forbidden: [requestPolicy]
        message: needs allowMultipleAllocations
      - { for: 'attributes|capacity[key]', format: attributeName }
      - rule: size(self.attributes) + size(self.capacity) <= 32
        message: may have at most 32 attributes and capacities together

  resource.v1.DeviceAttribute:
    checks:
      - { rule: size(self) > 0, reason: Required, message: 'must have a value, such as bool, int, string or version' }
      - { rule: size(self) <= 1, message: may have only one value }
      - { for: 'strings|versions[]', maxLength: 64 }
      - { for: 'versions[]', format: semanticVersion }
      - { for: string|version, maxLength: 64 }
      - { for: version, format: semanticVersion }

  resource.v1.CounterSet:
    checks:
      - required: [name, counters]
      - { for: name, format: dns1123Label }
      - { for: 'counters[key]', format: dns1123Label }

  resource.v1.DeviceCounterConsumption:
    checks:
      - required: [counterSet, counters]
      - { for: counterSet, format: dns1123Label }
      - { for: 'counters[key]', format: dns1123Label }
