import { decodeValue } from '../decode/index.ts'
import type { SchemaNode } from '../model/descriptor.ts'
import type { JsonValue } from '../model/json.ts'
import { getSchemaPlan } from '../schema/plan.ts'

const UNTYPED_NODE: SchemaNode = { preserveUnknownFields: true }

/**
 * Returns a deep copy of `input` as `JSON.stringify` would serialize it, without pruning or defaulting.
 *
 * @throws {SerializationError} for a cycle, a `bigint` outside int64, or a value that exceeds the size limits.
 */
export function copyAsJson(input: unknown): JsonValue {
  return (
    decodeValue(getSchemaPlan(UNTYPED_NODE), input, { prune: false, defaults: false, isResource: false }).value ?? null
  )
}
