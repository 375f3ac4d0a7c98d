import type { JsonValue } from '@crdkit/runtime'

/** A node of an `openAPIV3Schema`, as written in a CRD. */
export interface OpenApiSchema {
  type?: 'object' | 'array' | 'string' | 'integer' | 'number' | 'boolean'
  nullable?: boolean
  default?: JsonValue
  properties?: Record<string, OpenApiSchema>
  additionalProperties?: OpenApiSchema | boolean
  items?: OpenApiSchema
  required?: string[]
  enum?: JsonValue[]
  format?: string
  pattern?: string
  minimum?: number
  exclusiveMinimum?: boolean
  maximum?: number
  exclusiveMaximum?: boolean
  multipleOf?: number
  minLength?: number
  maxLength?: number
  minItems?: number
  maxItems?: number
  minProperties?: number
  maxProperties?: number
  allOf?: OpenApiSchema[]
  anyOf?: OpenApiSchema[]
  oneOf?: OpenApiSchema[]
  not?: OpenApiSchema
  'x-kubernetes-int-or-string'?: boolean
  'x-kubernetes-preserve-unknown-fields'?: boolean
  'x-kubernetes-embedded-resource'?: boolean
  'x-kubernetes-list-type'?: 'atomic' | 'set' | 'map'
  'x-kubernetes-list-map-keys'?: string[]
  'x-kubernetes-map-type'?: 'atomic' | 'granular'
  'x-kubernetes-validations'?: OpenApiRule[]
}

export interface OpenApiRule {
  rule: string
  message?: string
  messageExpression?: string
  reason?: string
  fieldPath?: string
  optionalOldSelf?: boolean
}

export interface CrdOptions {
  group?: string | undefined
  scope?: 'Namespaced' | 'Cluster'
  /** Whether it has the status subresource. */
  status?: boolean
  /** Whether it has the scale subresource, on the fields `spec.a`, `status.a` and `status.b`. */
  scale?: boolean
}

export type CrdDocument = ReturnType<typeof createWidgetCrd>

const SCALE = { specReplicasPath: '.spec.a', statusReplicasPath: '.status.a', labelSelectorPath: '.status.b' }

/** Returns a CRD of the kind `Widget`, with `openAPIV3Schema` as the schema of its only version, `v1`. */
export function createWidgetCrd(openAPIV3Schema: OpenApiSchema, options: CrdOptions = {}) {
  const { group = 'example.com', scope = 'Namespaced', status, scale } = options
  const subresources = { ...(status && { status: {} }), ...(scale && { scale: SCALE }) }
  const version = { name: 'v1', served: true, storage: true, schema: { openAPIV3Schema }, subresources }
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `widgets.${group}` },
    spec: { group, scope, names: { kind: 'Widget', plural: 'widgets' }, versions: [version] as [typeof version] },
  }
}
