// Builds a valid object around a value, one level at a time from the inside out.
import type { JsonObject, JsonValue } from '@crdkit/runtime'
import { isObject } from '@crdkit/runtime/internal'
import { getItemSchema } from '@crdkit/schema/internal/analysis'
import { countIssues, type ExampleSearch } from '@crdkit/schema/internal/example'
import type { Schema } from '@crdkit/schema/internal/model'
import { ITEM, type SchemaPath, type SchemaPathSegment } from '../findings/schema-path.ts'
import type { PartialValue } from '../findings/violation.ts'
import { findValidPartialValues } from '../proof/valid-partial-values.ts'
import { MISSING_VIOLATION_PENALTY, shrinkValue } from './find-values.ts'
import { createMapKey, generateMatchingValues, generatePaddedLists, isValidValue } from './generate-values.ts'
import { findOccurrences, getChildSchema } from './path-lookup.ts'

/** The number of values of one level that are tried in the parent level. */
const MAX_VALUES_PER_LEVEL = 4

export interface EnclosingContext {
  readonly search: ExampleSearch
  /** The `apiVersion`, `kind` and `metadata` of the object. */
  readonly identityFields: JsonObject
  /** Returns true if the innermost value is still usable after an outer level has modified it. */
  isUsableValue(value: JsonValue): boolean
}

/** Returns an object of `root` with `value` at `path`, and only required fields besides. It may be invalid. */
export function encloseWithRequiredFields(
  value: JsonValue,
  root: Schema,
  path: SchemaPath,
  { search, identityFields }: EnclosingContext,
): JsonObject | undefined {
  const enclose = (schema: Schema, depth: number): JsonValue | undefined => {
    const segment = path[depth]
    if (segment === undefined) return value
    const inner = enclose(getChildSchema(schema, segment) as Schema, depth + 1)
    if (inner === undefined) return undefined
    if (segment === ITEM) return generatePaddedLists([inner], schema, search).next().value
    const fields = { [getSegmentKey(segment)]: inner }
    return search.addRequiredFields(schema, depth === 0 ? addIdentityFields(fields, identityFields) : fields)
  }
  const object = enclose(root, 0)
  return isObject(object) ? addIdentityFields(object, identityFields) : undefined
}

/** Yields objects of the schema `root` that have one of `values` at `path`. */
export function* generateEnclosingObjects(
  values: Iterable<JsonValue>,
  root: Schema,
  path: SchemaPath,
  context: EnclosingContext,
): Generator<JsonObject> {
  for (const object of generateEnclosingValues(values, root, path, context, context.identityFields)) {
    if (isObject(object)) yield addIdentityFields(object, context.identityFields)
  }
}

function* generateEnclosingValues(
  values: Iterable<JsonValue>,
  schema: Schema,
  path: SchemaPath,
  context: EnclosingContext,
  identityFields?: JsonObject,
): Generator<JsonValue> {
  const [segment, ...rest] = path
  if (segment === undefined) return yield* values
  const { search, isUsableValue } = context
  const innerValues = generateEnclosingValues(values, getChildSchema(schema, segment) as Schema, rest, context)
  let innerCount = 0
  for (const inner of innerValues.take(MAX_VALUES_PER_LEVEL)) {
    if (segment === ITEM) {
      yield* generateEnclosingLists(inner, schema, search).take(innerCount++ === 0 ? 2 : 1)
      continue
    }
    const key = getSegmentKey(segment)
    const keepsValue = (object: JsonObject): boolean =>
      object[key] === inner || findOccurrences(object, schema, path).some(({ value }) => isUsableValue(value))
    const providedFields = identityFields ? addIdentityFields({ [key]: inner }, identityFields) : { [key]: inner }
    yield* generateObjectsWithFields(providedFields, key, schema, search, keepsValue).take(1)
  }
}

/** Yields valid objects with `providedFields`. It adds the required fields, then solves the rules, then searches. */
function* generateObjectsWithFields(
  providedFields: JsonObject,
  key: string,
  schema: Schema,
  search: ExampleSearch,
  keepsValue: (object: JsonObject) => boolean,
): Generator<JsonValue> {
  const start = search.addRequiredFields(schema, providedFields)
  if (!start) return
  if (isValidValue(schema, start)) yield start
  const isUsable = (object: JsonValue): boolean => keepsValue(object as JsonObject) && isValidValue(schema, object)
  const pinned = Object.entries(providedFields).map(([name, value]): [string, PartialValue] => [name, { value }])
  for (const partial of findValidPartialValues(schema, key)) {
    const fields = new Map([...(partial.fields ?? []), ...pinned])
    for (const object of generateMatchingValues({ ...partial, fields }, schema, search)) {
      if (isUsable(object)) yield shrinkValue(object, isUsable)
    }
  }
  yield* search.searchObjects(start, schema, (object) =>
    keepsValue(object) ? countIssues(schema, object) : MISSING_VIOLATION_PENALTY,
  )
}

function* generateEnclosingLists(item: JsonValue, schema: Schema, search: ExampleSearch): Generator<JsonValue> {
  for (const list of generatePaddedLists([item], schema, search)) if (isValidValue(schema, list)) yield list
  // A rule, also one of a parent, may constrain the first item or require a second.
  for (const other of search.takeValues(getItemSchema(schema), MAX_VALUES_PER_LEVEL))
    yield* [
      [other, item],
      [item, other],
    ].filter((list) => isValidValue(schema, list))
}

function getSegmentKey(segment: SchemaPathSegment): string {
  return typeof segment === 'string' ? segment : createMapKey(0)
}

export function addIdentityFields(object: JsonObject, identityFields: JsonObject): JsonObject {
  const metadata = { ...(identityFields.metadata as JsonObject), ...(isObject(object.metadata) && object.metadata) }
  return {
    ...identityFields,
    ...object,
    apiVersion: identityFields.apiVersion ?? null,
    kind: identityFields.kind ?? null,
    metadata,
  }
}
