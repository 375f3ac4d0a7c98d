// Decodes a built-in kind: the server unmarshals the request into Go structs, and then sets defaults.
import { decodeValue } from '../decode/index.ts'
import type { Decoded } from '../decode/state.ts'
import { createBadRequestIssue } from '../issues/builders.ts'
import { attachExplanation } from '../issues/explain.ts'
import { isObject } from '../json/values.ts'
import type { SchemaNode } from '../model/descriptor.ts'
import type { JsonObject, JsonValue } from '../model/json.ts'
import { getSchemaPlan, type SchemaPlan } from '../schema/plan.ts'
import { type GoReader, getZeroValue, isSet, readAsGo } from '../schema/read-as-go.ts'
import { resolveFieldPath } from '../schema/visit.ts'
import { readFormatted } from './formatted.ts'

const ANY_JSON: SchemaNode = {}

interface DecodeOptions {
  /** Calls the function that a type names as `completedBy`. */
  readonly setComputedDefaults?: (functionName: string, struct: JsonObject) => void
  /** Retains unknown fields and malformed values. */
  readonly keepsInvalidFields?: boolean
}

/**
 * Returns a decoded and defaulted copy of `input`.
 *
 * @throws {SerializationError} if `input` cannot be serialized as JSON.
 */
export function decodeBuiltIn(
  root: SchemaPlan,
  input: unknown,
  { setComputedDefaults, keepsInvalidFields }: DecodeOptions = {},
): Decoded {
  const decoded = decodeValue(getSchemaPlan(ANY_JSON), input, { prune: false, defaults: false, isResource: false })
  if (!isObject(decoded.value)) return decoded
  const reader: GoReader = {
    mutatesInput: true,
    readFormatted,
    finishStruct(plan, struct) {
      setStructDefaults(plan, struct, reader)
      // Defaulting functions rely on the types of their input, which a retained malformed value would violate.
      const { completedBy } = plan.node
      const isWellTyped = !keepsInvalidFields || decoded.malformed.length === 0
      if (completedBy && isWellTyped) setComputedDefaults?.(completedBy, struct)
      return struct
    },
    onMalformed(path, error, value, node) {
      const check = error instanceof TypeError ? 'type' : 'format'
      decoded.malformed.push(
        attachExplanation(createBadRequestIssue(resolveFieldPath(root, path), error.message), { check, node }),
      )
      return keepsInvalidFields ? value : undefined
    },
    onUnknown(path, parent, value) {
      decoded.unknownFields.push({ fieldPath: resolveFieldPath(root, path), parent, section: 'body' })
      return keepsInvalidFields ? value : undefined
    },
  }
  decoded.value = readAsGo(root, decoded.value, reader)
  return decoded
}

/** Sets the static defaults of `struct`, and the zero values that the server always serializes. */
function setStructDefaults(plan: SchemaPlan, struct: JsonObject, reader: GoReader): void {
  const { node } = plan
  for (const { key, plan: field } of plan.defaulted ?? []) {
    if (isSet(node, struct, key)) continue
    const value = typeof field.default === 'object' ? structuredClone(field.default) : (field.default as JsonValue)
    struct[key] = readAsGo(field, value, reader) as JsonValue
  }
  for (const key of node.zeroFilled ?? []) {
    const zero = Object.hasOwn(struct, key) ? undefined : getZeroValue(plan.getProperty(key) as SchemaPlan, reader)
    if (zero !== undefined) struct[key] = zero
  }
}
