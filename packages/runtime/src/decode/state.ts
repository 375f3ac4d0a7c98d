import type { Issue, Path } from '../model/issue.ts'
import type { JsonValue } from '../model/json.ts'
import type { InlineValidator } from '../schema/inline-validator.ts'
import type { SchemaPlan } from '../schema/plan.ts'
import type { UnknownField } from './unknown-fields.ts'

/** What decoding does in addition to copying and dropping nulls. */
export interface DecodeOptions {
  /** Removes unknown fields, and reads the metadata of resources. */
  readonly prune: boolean
  readonly defaults: boolean
  /** Whether the root has `apiVersion`, `kind` and `metadata`, whatever its schema says. */
  readonly isResource: boolean
  /** Keeps the nulls that are neither allowed nor defaulted, as a server-side apply and a CRD without pruning do. */
  readonly keepsNulls?: boolean
  /** Receives every decoded value except the root. */
  readonly inlineValidator?: InlineValidator | undefined
}

/** A deep copy that shares no references with the input or the schema, and the errors found while copying. */
export interface Decoded {
  /** Undefined if `JSON.stringify` would return undefined. */
  value: JsonValue | undefined
  readonly unknownFields: UnknownField[]
  /** Values in `apiVersion`, `kind` or `metadata` that have the wrong type. */
  readonly malformed: Issue[]
  /** True if a default contained a null that the next decoding drops. */
  hasDefaultedNull: boolean
}

/** The state of one decoding. */
export interface DecodeState extends Decoded {
  readonly root: SchemaPlan
  readonly options: DecodeOptions
  readonly inlineValidator: InlineValidator | undefined
  /** The path of the object or list that is being copied. */
  readonly path: Path
  /** The input's objects and lists along `path`, for cycle detection. */
  readonly ancestors: object[]
  remainingValueCount: number
  /** True if the current value comes from a schema default, not from the request. */
  inDefault: boolean
}

/** What happens to a key that has no schema. These are numbers because V8 compares those faster than strings. */
export type Pruning = typeof PRUNE | typeof PRESERVE | typeof KEEP

/** Removes the key. */
export const PRUNE = 0
/** Keeps the key in this object, but prunes inside the declared fields. */
export const PRESERVE = 1
/** Keeps the key here and at every level below. */
export const KEEP = 2
