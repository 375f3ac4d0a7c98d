// The static types of a policy's variables. Upstream: apiserver's pkg/admission/plugin/cel/compile.go and composition.go.
import { getOwn } from '@crdkit/runtime/internal'
import { createType, type Type } from '../declarations/signature.ts'

export const DYN = createType('dyn')
export const STRING = createType('string')
const INT = createType('int')
const TIMESTAMP = createType('timestamp')
const STRING_LIST = createType('list', STRING)
const STRING_MAP = createType('map', STRING, STRING)

export function createObjectType(name: string, fields: Readonly<Record<string, Type>>): Type {
  return { name, params: [], getFieldType: (field) => getOwn(fields, field) }
}

const KIND = createObjectType('kubernetes.GroupVersionKind', { group: STRING, version: STRING, kind: STRING })
const RESOURCE = createObjectType('kubernetes.GroupVersionResource', {
  group: STRING,
  version: STRING,
  resource: STRING,
})

export const REQUEST_TYPE = createObjectType('kubernetes.AdmissionRequest', {
  kind: KIND,
  resource: RESOURCE,
  subResource: STRING,
  requestKind: KIND,
  requestResource: RESOURCE,
  requestSubResource: STRING,
  name: STRING,
  namespace: STRING,
  operation: STRING,
  userInfo: createObjectType('kubernetes.UserInfo', {
    username: STRING,
    uid: STRING,
    groups: STRING_LIST,
    extra: createType('map', STRING, STRING_LIST),
  }),
  dryRun: createType('bool'),
  options: DYN,
})

const NAMESPACE_CONDITION = createObjectType('kubernetes.NamespaceCondition', {
  status: STRING,
  type: STRING,
  lastTransitionTime: TIMESTAMP,
  message: STRING,
  reason: STRING,
})

export const NAMESPACE_TYPE = createObjectType('kubernetes.Namespace', {
  metadata: createObjectType('kubernetes.NamespaceMetadata', {
    name: STRING,
    generateName: STRING,
    namespace: STRING,
    labels: STRING_MAP,
    annotations: STRING_MAP,
    // Server quirk: the value has this field as `uid`, so neither name can read it.
    UID: STRING,
    creationTimestamp: TIMESTAMP,
    deletionGracePeriodSeconds: INT,
    deletionTimestamp: TIMESTAMP,
    generation: INT,
    resourceVersion: STRING,
    finalizers: STRING_LIST,
  }),
  spec: createObjectType('kubernetes.NamespaceSpec', { finalizers: STRING_LIST }),
  status: createObjectType('kubernetes.NamespaceStatus', {
    conditions: createType('list', NAMESPACE_CONDITION),
    phase: STRING,
  }),
})

const SCALAR_TYPE_NAME = /^(?:bool|bytes|double|int|uint|string|null_type|google\.protobuf\.(?:Duration|Timestamp))$/

/** Returns the type of `variables`, whose fields have the result types in `variableTypes`. */
export function createVariablesType(variableTypes: ReadonlyMap<string, { readonly type: Type }>): Type {
  const getFieldType = (name: string): Type | undefined => {
    const variable = variableTypes.get(name)
    return variable && toFieldType(variable.type)
  }
  return { name: 'kubernetes.variables', params: [], getFieldType }
}

/** Only scalars, lists and maps keep their type in a variable. */
function toFieldType({ name, params }: Type): Type {
  if (name === 'list' || name === 'map') return { name, params: params.map(toFieldType) }
  return SCALAR_TYPE_NAME.test(name) ? { name, params } : DYN
}
