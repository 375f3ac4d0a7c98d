// The annotation in which `kubectl apply` stores its manifest, and the server's handling of it for the manager
// `kubectl`.

import { formatGoJson } from '../../go/json.ts'
import { getUtf8Length } from '../../go/text.ts'
import { parseJson } from '../../json/exact.ts'
import { isObject, omitKey } from '../../json/values.ts'
import { MAX_ANNOTATION_BYTES } from '../../metadata/check.ts'
import type { JsonObject, JsonValue } from '../../model/json.ts'
import { compareValues } from '../fields/compare.ts'
import { EMPTY, type FieldSet, subtractSets, unionSets } from '../fields/field-set.ts'
import { type MergeSchema, toObjectOrEmpty } from '../fields/merge-schema.ts'
import { toFieldSet } from '../fields/removal.ts'
import { validateTyped } from '../fields/typed-validation.ts'
import { copyAsJson } from '../read-json.ts'

export const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration'

export function getAnnotations(object: JsonObject): JsonObject {
  return toObjectOrEmpty(toObjectOrEmpty(object.metadata).annotations)
}

export function replaceAnnotations(object: JsonObject, annotations: JsonObject): JsonObject {
  return { ...object, metadata: { ...toObjectOrEmpty(object.metadata), annotations } }
}

/** Returns the manifest in the annotation of `object`: `{}` if there is none, and undefined if it is malformed. */
export function parseLastApplied(object: JsonObject): JsonObject | undefined {
  try {
    const lastApplied = copyAsJson(parseJson(String(getAnnotations(object)[LAST_APPLIED] || '{}')))
    return isObject(lastApplied) ? lastApplied : undefined
  } catch {
    return undefined
  }
}

/**
 * Returns the fields of `live` that are unchanged since the last client-side apply. `kubectl` needs no force for these.
 */
export function getUnchangedLastAppliedFields(schema: MergeSchema, live: JsonObject): FieldSet {
  const lastApplied = parseLastApplied(live)
  if (!lastApplied || lastApplied.apiVersion !== live.apiVersion) return EMPTY
  if ([lastApplied, live].some((object) => validateTyped(schema, object, { allowsDuplicates: false }).length > 0))
    return EMPTY
  const { written, removed } = compareValues(schema, lastApplied, live)
  return subtractSets(toFieldSet(schema, lastApplied), unionSets(written, removed))
}

/** Sets the annotation to `applied` if `object` has it, or removes it if that exceeds the annotation size limit. */
export function updateLastApplied(object: JsonObject, applied: JsonObject): JsonObject {
  if (!getAnnotations(object)[LAST_APPLIED]) return object
  const { annotations: appliedAnnotations, ...metadata } = toObjectOrEmpty(applied.metadata)
  const lastApplied: JsonValue = isObject(appliedAnnotations)
    ? replaceAnnotations(applied, omitKey(appliedAnnotations, LAST_APPLIED))
    : { ...applied, metadata }
  const annotations = { ...getAnnotations(object), [LAST_APPLIED]: `${formatGoJson(lastApplied)}\n` }
  const isWithinLimit = getUtf8Length(Object.entries(annotations).flat().join('')) <= MAX_ANNOTATION_BYTES
  return replaceAnnotations(object, isWithinLimit ? annotations : omitKey(annotations, LAST_APPLIED))
}
