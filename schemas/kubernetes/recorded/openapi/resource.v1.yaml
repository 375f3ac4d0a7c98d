# Recorded by scripts/record-kubernetes.ts. Do not edit.
openapi: 3.0.0
info:
  title: Kubernetes
  version: '1.38'
components:
  schemas:
    io.k8s.api.resource.v1.AllocatedDeviceStatus:
      type: object
      required:
        - device
        - driver
        - pool
      properties:
        conditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Condition'}, x-kubernetes-list-map-keys: [type], x-kubernetes-list-type: map}
        data: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.runtime.RawExtension'}]}
        device: {type: string, default: ''}
        driver: {type: string, default: ''}
        networkData: {allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.NetworkDeviceData'}]}
        pool: {type: string, default: ''}
        shareID: {type: string}
    io.k8s.api.resource.v1.AllocationResult:
      type: object
      properties:
        allocationTimestamp: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        devices: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceAllocationResult'}]}
        nodeSelector: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.NodeSelector'}]}
    io.k8s.api.resource.v1.CELDeviceSelector:
      type: object
      required:
        - expression
      properties:
        expression: {type: string, default: ''}
    io.k8s.api.resource.v1.CapacityRequestPolicy:
      type: object
      properties:
        default: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}]}
        validRange: {allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.CapacityRequestPolicyRange'}]}
        validValues: {type: array, items: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}, x-kubernetes-list-type: atomic}
    io.k8s.api.resource.v1.CapacityRequestPolicyRange:
      type: object
      required:
        - min
      properties:
        max: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}]}
        min: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}]}
        step: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}]}
    io.k8s.api.resource.v1.CapacityRequirements:
      type: object
      properties:
        requests: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
    io.k8s.api.resource.v1.Counter:
      type: object
      required:
        - value
      properties:
        consumptionPolicy: {allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.CapacityRequestPolicy'}]}
        value: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}]}
    io.k8s.api.resource.v1.CounterRequirement:
      type: object
      properties:
        value: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}]}
        valueFrom: {allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.CounterValueFrom'}]}
    io.k8s.api.resource.v1.CounterSet:
      type: object
      required:
        - counters
        - name
      properties:
        counters: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.api.resource.v1.Counter'}}
        name: {type: string, default: ''}
    io.k8s.api.resource.v1.CounterSetConsumption:
      type: object
      required:
        - counterSet
        - counters
      properties:
        counterSet: {type: string}
        counters: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
    io.k8s.api.resource.v1.CounterValueFrom:
      type: object
      required:
        - capacityName
      properties:
        capacityName: {type: string}
    io.k8s.api.resource.v1.Device:
      type: object
      required:
        - name
      properties:
        allNodes: {type: boolean}
        allowMultipleAllocations: {type: boolean}
        attributes: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceAttribute'}}
        bindingConditions: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        bindingFailureConditions: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        bindsToNode: {type: boolean}
        capacity: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceCapacity'}}
        consumesCounters: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceCounterConsumption'}, x-kubernetes-list-type: atomic}
        name: {type: string, default: ''}
        nodeAllocatableResourceMappings: {type: object, additionalProperties: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.NodeAllocatableResourceMapping'}]}}
        nodeAllocatableResources: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.api.resource.v1.NodeAllocatableResource'}}
        nodeName: {type: string}
        nodeSelector: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.NodeSelector'}]}
        taints: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceTaint'}, x-kubernetes-list-type: atomic}
    io.k8s.api.resource.v1.DeviceAllocationConfiguration:
      type: object
      required:
        - source
      properties:
        opaque: {allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.OpaqueDeviceConfiguration'}]}
        requests: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        source: {type: string, default: ''}
    io.k8s.api.resource.v1.DeviceAllocationResult:
      type: object
      properties:
        config: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceAllocationConfiguration'}, x-kubernetes-list-type: atomic}
        results: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceRequestAllocationResult'}, x-kubernetes-list-type: atomic}
    io.k8s.api.resource.v1.DeviceAttribute:
      type: object
      properties:
        bool: {type: boolean}
        bools: {type: array, items: {type: boolean}, x-kubernetes-list-type: atomic}
        int: {type: integer, format: int64}
        ints: {type: array, items: {type: integer, format: int64}, x-kubernetes-list-type: atomic}
        string: {type: string}
        strings: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        version: {type: string}
        versions: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
    io.k8s.api.resource.v1.DeviceCapacity:
      type: object
      required:
        - value
      properties:
        requestPolicy: {allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.CapacityRequestPolicy'}]}
        value: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}]}
    io.k8s.api.resource.v1.DeviceClaim:
      type: object
      properties:
        config: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceClaimConfiguration'}, x-kubernetes-list-type: atomic}
        constraints: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceConstraint'}, x-kubernetes-list-type: atomic}
        requests: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceRequest'}, x-kubernetes-list-type: atomic}
    io.k8s.api.resource.v1.DeviceClaimConfiguration:
      type: object
      properties:
        opaque: {allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.OpaqueDeviceConfiguration'}]}
        requests: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
    io.k8s.api.resource.v1.DeviceClass:
      type: object
      required:
        - spec
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceClassSpec'}]}
      x-kubernetes-group-version-kind:
        - {group: resource.k8s.io, kind: DeviceClass, version: v1}
    io.k8s.api.resource.v1.DeviceClassConfiguration:
      type: object
      properties:
        opaque: {allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.OpaqueDeviceConfiguration'}]}
    io.k8s.api.resource.v1.DeviceClassSpec:
      type: object
      properties:
        config: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceClassConfiguration'}, x-kubernetes-list-type: atomic}
        extendedResourceName: {type: string}
        extendedResourceRequest: {allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.ExtendedResourceRequest'}]}
        selectors: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceSelector'}, x-kubernetes-list-type: atomic}
    io.k8s.api.resource.v1.DeviceConstraint:
      type: object
      properties:
        distinctAttribute: {type: string}
        matchAttribute: {type: string}
        requests: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
    io.k8s.api.resource.v1.DeviceCounterConsumption:
      type: object
      required:
        - counterSet
        - counters
      properties:
        compatibilityGroups: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        counterSet: {type: string, default: ''}
        counters: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.api.resource.v1.CounterRequirement'}}
    io.k8s.api.resource.v1.DeviceDerivedAttribute:
      type: object
      required:
        - expression
        - name
      properties:
        expression: {type: string, default: ''}
        name: {type: string, default: ''}
    io.k8s.api.resource.v1.DeviceRequest:
      type: object
      required:
        - name
      properties:
        exactly: {allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.ExactDeviceRequest'}]}
        firstAvailable: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceSubRequest'}, x-kubernetes-list-type: atomic}
        name: {type: string, default: ''}
    io.k8s.api.resource.v1.DeviceRequestAllocationResult:
      type: object
      required:
        - device
        - driver
        - pool
        - request
      properties:
        adminAccess: {type: boolean}
        bindingConditions: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        bindingFailureConditions: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        consumedCapacity: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
        consumedCounters: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.resource.v1.CounterSetConsumption'}, x-kubernetes-list-map-keys: [counterSet], x-kubernetes-list-type: map}
        device: {type: string, default: ''}
        driver: {type: string, default: ''}
        pool: {type: string, default: ''}
        request: {type: string, default: ''}
        shareID: {type: string}
        skipNodeOperations: {type: array, items: {type: string, enum: ['*', NodePrepareResources, NodeUnprepareResources]}, x-kubernetes-list-type: set}
        tolerations: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceToleration'}, x-kubernetes-list-type: atomic}
    io.k8s.api.resource.v1.DeviceSelector:
      type: object
      properties:
        cel: {allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.CELDeviceSelector'}]}
    io.k8s.api.resource.v1.DeviceSubRequest:
      type: object
      required:
        - deviceClassName
        - name
      properties:
        allocationMode: {type: string}
        capacity: {allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.CapacityRequirements'}]}
        count: {type: integer, format: int64}
        derivedAttributes: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceDerivedAttribute'}, x-kubernetes-list-type: atomic}
        deviceClassName: {type: string, default: ''}
        name: {type: string, default: ''}
        selectors: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceSelector'}, x-kubernetes-list-type: atomic}
        tolerations: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceToleration'}, x-kubernetes-list-type: atomic}
    io.k8s.api.resource.v1.DeviceTaint:
      type: object
      required:
        - effect
        - key
      properties:
        effect: {type: string, default: '', enum: [NoExecute, NoSchedule, None]}
        key: {type: string, default: ''}
        timeAdded: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        value: {type: string}
    io.k8s.api.resource.v1.DeviceTaintRule:
      type: object
      required:
        - spec
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceTaintRuleSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceTaintRuleStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: resource.k8s.io, kind: DeviceTaintRule, version: v1}
    io.k8s.api.resource.v1.DeviceTaintRuleSpec:
      type: object
      required:
        - taint
      properties:
        deviceSelector: {allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceTaintSelector'}]}
        taint: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceTaint'}]}
    io.k8s.api.resource.v1.DeviceTaintRuleStatus:
      type: object
      properties:
        conditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Condition'}, x-kubernetes-list-map-keys: [type], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: type, x-kubernetes-patch-strategy: merge}
    io.k8s.api.resource.v1.DeviceTaintSelector:
      type: object
      properties:
        all: {type: boolean}
        device: {type: string}
        driver: {type: string}
        pool: {type: string}
    io.k8s.api.resource.v1.DeviceToleration:
      type: object
      properties:
        effect: {type: string, enum: [NoExecute, NoSchedule, None]}
        key: {type: string}
        operator: {type: string, default: Equal, enum: [Equal, Exists]}
        tolerationSeconds: {type: integer, format: int64}
        value: {type: string}
    io.k8s.api.resource.v1.ExactDeviceRequest:
      type: object
      required:
        - deviceClassName
      properties:
        adminAccess: {type: boolean}
        allocationMode: {type: string}
        capacity: {allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.CapacityRequirements'}]}
        count: {type: integer, format: int64}
        derivedAttributes: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceDerivedAttribute'}, x-kubernetes-list-type: atomic}
        deviceClassName: {type: string, default: ''}
        selectors: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceSelector'}, x-kubernetes-list-type: atomic}
        tolerations: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceToleration'}, x-kubernetes-list-type: atomic}
    io.k8s.api.resource.v1.ExtendedResourceRequest:
      type: object
      properties:
        capacity: {allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.CapacityRequirements'}]}
    io.k8s.api.resource.v1.NetworkDeviceData:
      type: object
      properties:
        hardwareAddress: {type: string}
        interfaceName: {type: string}
        ips: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
    io.k8s.api.resource.v1.NodeAllocatableMapping:
      type: object
      properties:
        capacityKey: {type: string}
        capacityMultiplier: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}]}
        deviceMultiplier: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}]}
    io.k8s.api.resource.v1.NodeAllocatableOverhead:
      type: object
      properties:
        perContainer: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}]}
        perPod: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}]}
    io.k8s.api.resource.v1.NodeAllocatableResource:
      type: object
      properties:
        mapping: {allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.NodeAllocatableMapping'}]}
        overhead: {allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.NodeAllocatableOverhead'}]}
    io.k8s.api.resource.v1.NodeAllocatableResourceMapping:
      type: object
      properties:
        allocationMultiplier: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}]}
        capacityKey: {type: string}
    io.k8s.api.resource.v1.OpaqueDeviceConfiguration:
      type: object
      required:
        - driver
        - parameters
      properties:
        driver: {type: string, default: ''}
        parameters: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.runtime.RawExtension'}]}
    io.k8s.api.resource.v1.ResourceClaim:
      type: object
      required:
        - spec
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.ResourceClaimSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.ResourceClaimStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: resource.k8s.io, kind: ResourceClaim, version: v1}
    io.k8s.api.resource.v1.ResourceClaimConsumerReference:
      type: object
      required:
        - name
        - resource
        - uid
      properties:
        apiGroup: {type: string}
        name: {type: string, default: ''}
        resource: {type: string, default: ''}
        uid: {type: string, default: ''}
    io.k8s.api.resource.v1.ResourceClaimSpec:
      type: object
      properties:
        devices: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.DeviceClaim'}]}
    io.k8s.api.resource.v1.ResourceClaimStatus:
      type: object
      properties:
        allocation: {allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.AllocationResult'}]}
        devices: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.resource.v1.AllocatedDeviceStatus'}, x-kubernetes-list-map-keys: [driver, device, pool, shareID], x-kubernetes-list-type: map}
        reservedFor: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.resource.v1.ResourceClaimConsumerReference'}, x-kubernetes-list-map-keys: [uid], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: uid, x-kubernetes-patch-strategy: merge}
    io.k8s.api.resource.v1.ResourceClaimTemplate:
      type: object
      required:
        - spec
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.ResourceClaimTemplateSpec'}]}
      x-kubernetes-group-version-kind:
        - {group: resource.k8s.io, kind: ResourceClaimTemplate, version: v1}
    io.k8s.api.resource.v1.ResourceClaimTemplateSpec:
      type: object
      required:
        - spec
      properties:
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.ResourceClaimSpec'}]}
    io.k8s.api.resource.v1.ResourcePool:
      type: object
      required:
        - generation
        - name
        - resourceSliceCount
      properties:
        generation: {type: integer, format: int64, default: 0}
        name: {type: string, default: ''}
        resourceSliceCount: {type: integer, format: int64, default: 0}
    io.k8s.api.resource.v1.ResourceSlice:
      type: object
      required:
        - spec
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.ResourceSliceSpec'}]}
      x-kubernetes-group-version-kind:
        - {group: resource.k8s.io, kind: ResourceSlice, version: v1}
    io.k8s.api.resource.v1.ResourceSliceSpec:
      type: object
      required:
        - driver
        - pool
      properties:
        allNodes: {type: boolean}
        devices: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.resource.v1.Device'}, x-kubernetes-list-type: atomic}
        driver: {type: string, default: ''}
        nodeName: {type: string}
        nodeSelector: {allOf: [{$ref: '#/components/schemas/io.k8s.api.core.v1.NodeSelector'}]}
        partitionTypeAttribute: {type: string}
        perDeviceNodeSelection: {type: boolean}
        pool: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.resource.v1.ResourcePool'}]}
        sharedCounters: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.resource.v1.CounterSet'}, x-kubernetes-list-type: atomic}
        skipNodeOperations: {type: array, items: {type: string, enum: ['*', NodePrepareResources, NodeUnprepareResources]}, x-kubernetes-list-type: set}
