// The models of @kubernetes/client-node that have a renamed field, at any depth. That package serializes only its own
// name of a field, so a NetworkPolicy rule with `from` instead of `_from` would be stored open to every source.
import { getOwn, isObject } from '@crdkit/runtime/internal'

/** Maps a field's JSON name to its name in that package. */
export const RENAMED_FIELDS = {
  ListMeta: { continue: '_continue' },
  NetworkPolicyIngressRule: { from: '_from' },
  LimitRangeItem: { default: '_default' },
  CapacityRequestPolicy: { default: '_default' },
  DeviceAttribute: { int: '_int' },
  JSONSchemaProps: {
    $ref: 'ref',
    $schema: 'schema',
    default: '_default',
    enum: '_enum',
    'x-kubernetes-embedded-resource': 'x_kubernetes_embedded_resource',
    'x-kubernetes-int-or-string': 'x_kubernetes_int_or_string',
    'x-kubernetes-list-map-keys': 'x_kubernetes_list_map_keys',
    'x-kubernetes-list-type': 'x_kubernetes_list_type',
    'x-kubernetes-map-type': 'x_kubernetes_map_type',
    'x-kubernetes-preserve-unknown-fields': 'x_kubernetes_preserve_unknown_fields',
    'x-kubernetes-validations': 'x_kubernetes_validations',
  },
} as const

/** Maps a field to the model of its value, or of its items if it is a list. `*` matches every key of a map. */
export const CHILD_MODELS = {
  List: { metadata: 'ListMeta', items: 'Undetermined' },
  Undetermined: { metadata: 'Undetermined', spec: 'Undetermined', items: 'Undetermined' },
  NetworkPolicy: { spec: 'NetworkPolicySpec' },
  NetworkPolicySpec: { ingress: 'NetworkPolicyIngressRule' },
  LimitRange: { spec: 'LimitRangeSpec' },
  LimitRangeSpec: { limits: 'LimitRangeItem' },
  ResourceSlice: { spec: 'ResourceSliceSpec' },
  ResourceSliceSpec: { devices: 'Device' },
  Device: { basic: 'Device', attributes: 'DeviceAttributeMap', capacity: 'DeviceCapacityMap' },
  DeviceAttributeMap: { '*': 'DeviceAttribute' },
  DeviceCapacityMap: { '*': 'DeviceCapacity' },
  DeviceCapacity: { requestPolicy: 'CapacityRequestPolicy' },
  CustomResourceDefinition: { spec: 'CustomResourceDefinitionSpec' },
  CustomResourceDefinitionSpec: { versions: 'CustomResourceDefinitionVersion' },
  CustomResourceDefinitionVersion: { schema: 'CustomResourceValidation' },
  CustomResourceValidation: { openAPIV3Schema: 'JSONSchemaProps' },
  // That package types `items` and `additionalProperties` as `any`, so the schemas below them keep their JSON names.
  JSONSchemaProps: {
    allOf: 'JSONSchemaProps',
    anyOf: 'JSONSchemaProps',
    oneOf: 'JSONSchemaProps',
    not: 'JSONSchemaProps',
    definitions: 'JSONSchemaPropsMap',
    patternProperties: 'JSONSchemaPropsMap',
    properties: 'JSONSchemaPropsMap',
  },
  JSONSchemaPropsMap: { '*': 'JSONSchemaProps' },
} as const

export type ModelName = keyof typeof RENAMED_FIELDS | keyof typeof CHILD_MODELS

/** The API group of each kind that is a model. */
export const KIND_GROUPS = {
  NetworkPolicy: 'networking.k8s.io/',
  LimitRange: '',
  ResourceSlice: 'resource.k8s.io/',
  CustomResourceDefinition: 'apiextensions.k8s.io/',
} as const

/** Other groups below `k8s.io`, such as that of the Gateway API, hold custom resources. */
const BUILT_IN_API_VERSION =
  /^([^.]*$|(admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|(flowcontrol|internal)\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage|storagemigration)\.k8s\.io\/)/

type Fields = Record<string, unknown>

/** Predicates that detect the model of a fragment of an object from its fields, under either naming. */
const FRAGMENT_PREDICATES: { [Model in ModelName]?: (value: Fields) => unknown } = {
  NetworkPolicySpec: (value) => hasOnlyKeys(value, 'podSelector', 'ingress', 'egress', 'policyTypes'),
  NetworkPolicyIngressRule: (value) =>
    hasOnlyKeys(value, 'from', '_from', 'ports') && isObjectList(value.from ?? value._from),
  LimitRangeSpec: (value) => hasOnlyKeys(value, 'limits') && isObjectList(value.limits),
  LimitRangeItem: (value) =>
    hasOnlyKeys(value, 'type', 'default', '_default', 'defaultRequest', 'min', 'max', 'maxLimitRequestRatio') &&
    value.type !== 'object' &&
    isObject(value.default ?? value._default),
  ResourceSliceSpec: (value) => value.driver && isObjectList(value.devices),
  Device: (value) => isMapOfObjects(value.attributes ?? value.capacity) || (value.name && isObject(value.basic)),
  DeviceAttribute: (value) =>
    hasOnlyKeys(value, 'int', '_int', 'ints', 'bool', 'bools', 'string', 'strings', 'version', 'versions') &&
    ['number', 'bigint'].includes(typeof (value.int ?? value._int)),
  DeviceCapacity: (value) => hasOnlyKeys(value, 'value', 'requestPolicy'),
  CapacityRequestPolicy: (value) => isObject(value.validRange) || Array.isArray(value.validValues),
  CustomResourceDefinitionSpec: (value) => isObject(value.names) && isObjectList(value.versions),
  CustomResourceDefinitionVersion: (value) => isObject(value.schema) && value.schema.openAPIV3Schema,
  CustomResourceValidation: (value) => isObject(value.openAPIV3Schema),
  JSONSchemaProps: (value) =>
    ['object', 'array', 'string', 'integer', 'number', 'boolean'].includes(value.type as string) ||
    Object.keys(value).some((key) => /^x[-_]kubernetes[-_]/.test(key) && typeof value[key] !== 'string'),
  ListMeta: (value) =>
    value.resourceVersion &&
    hasOnlyKeys(value, 'continue', '_continue', 'resourceVersion', 'remainingItemCount', 'selfLink', 'shardInfo'),
}

/**
 * Returns the model of `value` by its `apiVersion` and `kind`, or by its fields if it lacks them.
 * Returns `undefined` for a kind without renamed fields, which every custom resource is.
 */
export function detectModel(value: Fields): ModelName | undefined {
  const { apiVersion, kind } = value
  if (typeof apiVersion === 'string' && !BUILT_IN_API_VERSION.test(apiVersion)) return undefined
  if (typeof apiVersion !== 'string' || typeof kind !== 'string') {
    if (Array.isArray(value.items) && isObject(value.metadata)) return 'List'
    const models = Object.keys(FRAGMENT_PREDICATES) as ModelName[]
    return models.find((model) => FRAGMENT_PREDICATES[model]?.(value)) ?? 'Undetermined'
  }
  if (kind.endsWith('List') || kind === 'Status') return 'List'
  return getOwn<string>(KIND_GROUPS, kind) === apiVersion.replace(/[^/]*$/, '') ? (kind as ModelName) : undefined
}

function hasOnlyKeys(value: Fields, ...keys: string[]): boolean {
  return Object.keys(value).every((key) => keys.includes(key))
}

function isMapOfObjects(value: unknown): boolean {
  return isObject(value) && isObjectList(Object.values(value))
}

function isObjectList(value: unknown): boolean {
  return Array.isArray(value) && value.every(isObject)
}
