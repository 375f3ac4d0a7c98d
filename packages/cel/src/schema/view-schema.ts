import type { SchemaNode } from '@crdkit/runtime/internal'
import type { Result } from '../values/value.ts'
import type { Raw } from './raw.ts'

/** The schema operations that a list or object view needs to convert its JSON to CEL values. */
export interface ViewSchema {
  readonly node: SchemaNode
  /** An object's fields; undefined for a map and for every other type. */
  readonly properties: SchemaNode['properties']
  /** Converts `raw` to a CEL value, or returns an error if it does not have the node's type. */
  read(raw: Raw): Result
  /** Returns the schema of a list's items or a map's values. */
  getElement(): ViewSchema | undefined
  /** Returns the schema of the value at `key` of an object or a map. */
  getField(key: string): ViewSchema | undefined
}
