import type { SchemaNode } from '@crdkit/runtime/internal'

/** A struct or kind of a stable version of a built-in API. */
export interface BuiltInType {
  /** The entry point of `@crdkit/kubernetes` that exports it, such as `core/v1`. */
  readonly module: string
  readonly name: string
  /** Set for a whole kind. */
  readonly apiVersion?: string
  /** Every use of the type has the same `properties` object. */
  readonly node: SchemaNode
}

export function isObjectMeta({ properties }: SchemaNode): boolean {
  return properties !== undefined && 'managedFields' in properties && 'ownerReferences' in properties
}
