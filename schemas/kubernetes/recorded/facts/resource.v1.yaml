# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.api.resource.v1.AllocatedDeviceStatus:
    zeroFilled: [device, driver, pool]
    nullFilled: [conditions]
  io.k8s.api.resource.v1.AllocationResult:
    zeroFilled: [devices]
  io.k8s.api.resource.v1.CELDeviceSelector:
    zeroFilled: [expression]
  io.k8s.api.resource.v1.CapacityRequestPolicy:
    nullFilled: [default]
  io.k8s.api.resource.v1.CapacityRequestPolicyRange: {}
  io.k8s.api.resource.v1.CapacityRequirements: {}
  io.k8s.api.resource.v1.Counter:
    zeroFilled: [value]
    history: {consumptionPolicy: {since: '1.38'}}
  io.k8s.api.resource.v1.CounterRequirement: {}
  io.k8s.api.resource.v1.CounterSet:
    zeroFilled: [name]
  io.k8s.api.resource.v1.CounterSetConsumption:
    zeroFilled: [counterSet]
    nullFilled: [counters]
  io.k8s.api.resource.v1.CounterValueFrom:
    zeroFilled: [capacityName]
  io.k8s.api.resource.v1.Device:
    zeroFilled: [name]
    history: {nodeAllocatableResourceMappings: {since: '1.36', until: '1.36'}, nodeAllocatableResources: {since: '1.37'}}
  io.k8s.api.resource.v1.DeviceAllocationConfiguration:
    zeroFilled: [source]
  io.k8s.api.resource.v1.DeviceAllocationResult: {}
  io.k8s.api.resource.v1.DeviceAttribute:
    history: {bools: {since: '1.36'}, ints: {since: '1.36'}, strings: {since: '1.36'}, versions: {since: '1.36'}}
  io.k8s.api.resource.v1.DeviceCapacity:
    zeroFilled: [value]
  io.k8s.api.resource.v1.DeviceClaim:
    nullFilled: [requests]
  io.k8s.api.resource.v1.DeviceClaimConfiguration: {}
  io.k8s.api.resource.v1.DeviceClass:
    zeroFilled: [metadata, spec]
  io.k8s.api.resource.v1.DeviceClassConfiguration: {}
  io.k8s.api.resource.v1.DeviceClassSpec:
    history: {extendedResourceRequest: {since: '1.38'}}
  io.k8s.api.resource.v1.DeviceConstraint: {}
  io.k8s.api.resource.v1.DeviceCounterConsumption:
    zeroFilled: [counterSet]
    history: {compatibilityGroups: {since: '1.37'}}
  io.k8s.api.resource.v1.DeviceDerivedAttribute:
    zeroFilled: [expression, name]
  io.k8s.api.resource.v1.DeviceRequest:
    zeroFilled: [name]
  io.k8s.api.resource.v1.DeviceRequestAllocationResult:
    zeroFilled: [device, driver, pool, request]
    history: {consumedCounters: {since: '1.38'}, skipNodeOperations: {since: '1.37'}}
  io.k8s.api.resource.v1.DeviceSelector: {}
  io.k8s.api.resource.v1.DeviceSubRequest:
    zeroOmitted: [allocationMode, count]
    zeroFilled: [deviceClassName, name]
    defaults: {allocationMode: ExactCount}
    history: {derivedAttributes: {since: '1.37'}}
  io.k8s.api.resource.v1.DeviceTaint:
    zeroOmitted: [value]
    zeroFilled: [effect, key]
  io.k8s.api.resource.v1.DeviceTaintRule:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.resource.v1.DeviceTaintRuleSpec:
    zeroFilled: [taint]
  io.k8s.api.resource.v1.DeviceTaintRuleStatus: {}
  io.k8s.api.resource.v1.DeviceTaintSelector:
    history: {all: {since: '1.38'}}
  io.k8s.api.resource.v1.DeviceToleration:
    zeroOmitted: [effect, key, operator, value]
    defaults: {operator: Equal}
  io.k8s.api.resource.v1.ExactDeviceRequest:
    zeroOmitted: [allocationMode, count]
    zeroFilled: [deviceClassName]
    defaults: {allocationMode: ExactCount}
    history: {derivedAttributes: {since: '1.37'}}
  io.k8s.api.resource.v1.ExtendedResourceRequest: {}
  io.k8s.api.resource.v1.NetworkDeviceData:
    zeroOmitted: [hardwareAddress, interfaceName]
  io.k8s.api.resource.v1.NodeAllocatableMapping: {}
  io.k8s.api.resource.v1.NodeAllocatableOverhead: {}
  io.k8s.api.resource.v1.NodeAllocatableResource: {}
  io.k8s.api.resource.v1.NodeAllocatableResourceMapping:
    defaults: {allocationMultiplier: '1'}
  io.k8s.api.resource.v1.OpaqueDeviceConfiguration:
    zeroFilled: [driver]
    nullFilled: [parameters]
  io.k8s.api.resource.v1.ResourceClaim:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.resource.v1.ResourceClaimConsumerReference:
    zeroOmitted: [apiGroup]
    zeroFilled: [name, resource, uid]
  io.k8s.api.resource.v1.ResourceClaimSpec:
    zeroFilled: [devices]
  io.k8s.api.resource.v1.ResourceClaimStatus: {}
  io.k8s.api.resource.v1.ResourceClaimTemplate:
    zeroFilled: [metadata, spec]
  io.k8s.api.resource.v1.ResourceClaimTemplateSpec:
    zeroFilled: [metadata, spec]
  io.k8s.api.resource.v1.ResourcePool:
    zeroFilled: [generation, name, resourceSliceCount]
  io.k8s.api.resource.v1.ResourceSlice:
    zeroFilled: [metadata, spec]
    selectableFields: [.spec.driver, .spec.nodeName]
  io.k8s.api.resource.v1.ResourceSliceSpec:
    zeroFilled: [driver, pool]
    history: {devices: {earlier: [{until: '1.35', nullFilled: true}]}, partitionTypeAttribute: {since: '1.37'}, skipNodeOperations: {since: '1.37'}}
