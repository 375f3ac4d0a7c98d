// Checks that a value conforms to its merge schema, as field management requires. This precedes schema validation, and
// is less strict.
// The messages are those of structured-merge-diff's typed package.
// The server quirks here are those of structured-merge-diff's typed/helpers.go.
import { formatGoValue, getGoTypeName, isNumber } from '../../go/json.ts'
import { quoteGoString } from '../../go/text.ts'
import { createIssue, formatValue } from '../../issues/builders.ts'
import { attachExplanation } from '../../issues/explain.ts'
import { isObject } from '../../json/values.ts'
import type { Issue, Path } from '../../model/issue.ts'
import type { JsonObject, JsonValue } from '../../model/json.ts'
import type { PathElement } from './field-set.ts'
import { formatPathElement } from './format.ts'
import type { MergeSchema } from './merge-schema.ts'

interface TypedValidationState {
  readonly allowsDuplicates: boolean
  readonly issues: Issue[]
  readonly path: Path
  readonly rootSchema: MergeSchema
  readonly root: JsonValue
}

/**
 * Returns the issues of `value` against `schema`. A stored set or map list may have duplicates; an applied one may not.
 */
export function validateTyped(schema: MergeSchema, value: JsonValue, { allowsDuplicates = true } = {}): Issue[] {
  const state: TypedValidationState = { allowsDuplicates, issues: [], path: [], rootSchema: schema, root: value }
  checkTypedValue(state, schema, value)
  return state.issues
}

/** Joins `issues` into one message. */
export function formatTypedValidationIssues(issues: readonly Issue[]): string {
  const lines = issues.map(({ field, message }) => `${field}: ${message}`)
  return lines.length === 1 ? lines.join() : ['errors:', ...lines].join('\n  ')
}

function checkTypedValue(state: TypedValidationState, schema: MergeSchema, value: JsonValue): void {
  if (value === null) return
  const atomKind = schema.getAtomKind(value)
  if (atomKind === 'map' && isObject(value)) checkFields(state, schema, value)
  else if (atomKind === 'list' && Array.isArray(value)) checkItems(state, schema, value)
  else if (atomKind !== 'scalar') reportIssue(state, `expected ${atomKind}, got &{${formatGoValue(value)}}`)
  else {
    const error = findScalarError(schema, value)
    if (error) reportIssue(state, error)
  }
}

function checkFields(state: TypedValidationState, schema: MergeSchema, object: JsonObject): void {
  for (const key of Object.keys(object)) {
    const field = schema.getFieldSchema(key)
    state.path.push(key)
    if (field) checkTypedValue(state, field, object[key] as JsonValue)
    else {
      const knownFields = Object.keys(schema.properties ?? {})
      attachExplanation(reportIssue(state, 'field not declared in schema'), { check: 'unknownField', knownFields })
    }
    state.path.pop()
  }
}

function checkItems(state: TypedValidationState, schema: MergeSchema, list: JsonValue[]): void {
  const hasIdentity = !schema.isAtomic('list')
  const seen = hasIdentity && !state.allowsDuplicates && list.length > 1 ? new Set<PathElement>() : undefined
  for (let index = 0; index < list.length; index++) {
    const item = list[index] as JsonValue
    const error = hasIdentity && findItemKeyError(schema, item)
    if (error) {
      reportIssue(state, `element ${index}: ${error}`, index)
      return
    }
    if (seen) {
      const element = schema.getItemElement(item)
      if (seen.has(element)) reportIssue(state, `duplicate entries for key ${formatPathElement(element)}`, index)
      seen.add(element)
    }
    state.path.push(index)
    checkTypedValue(state, schema.items, item)
    state.path.pop()
  }
}

/**
 * Returns why `item` has no key in its list, if so. Server quirk: a set of objects or lists cannot be owned or applied.
 */
function findItemKeyError(schema: MergeSchema, item: JsonValue): string | undefined {
  const { listMapKeys } = schema.node
  if (!listMapKeys) {
    if (Array.isArray(item)) return 'not supported: associative list with lists as elements'
    if (typeof item !== 'object') return undefined
    return `associative list without keys has an element that's ${item ? 'a map type' : 'an explicit null'}`
  }
  if (item === null) return 'associative list with keys may not have a null element'
  if (!isObject(item)) return 'associative list with keys may not have non-map elements'
  if (Object.hasOwn(item, listMapKeys[0] as string) || Object.keys(schema.getItemKeys(item)).length > 0)
    return undefined
  return (
    `associative list with keys has an element that omits all key fields [${listMapKeys.map(quoteGoString).join(' ')}] ` +
    "(and doesn't have default values for any key fields)"
  )
}

function findScalarError({ node: { type, format } }: MergeSchema, value: JsonValue): string | undefined {
  if (type === 'integer' || type === 'number') {
    return isNumber(value) ? undefined : `expected numeric (int or float), got ${getGoTypeName(value)}`
  }
  if (type === 'boolean')
    return typeof value === 'boolean' ? undefined : `expected boolean, got &{${formatGoValue(value)}}`
  if (type === 'string' && (!format || format === 'byte')) {
    if (typeof value === 'string') return undefined
    return `expected string, got &value.valueUnstructured{Value:${formatGoLiteral(value)}}`
  }
  return typeof value === 'object' ? `expected any scalar, got &{${formatGoValue(value)}}` : undefined
}

/** Formats `value` as Go's `%#v` does. */
function formatGoLiteral(value: JsonValue): string {
  if (value === null) return 'interface {}(nil)'
  if (typeof value !== 'object') return formatValue(value)
  const parts = Array.isArray(value)
    ? value.map(formatGoLiteral)
    : Object.keys(value)
        .sort()
        .map((key) => `${quoteGoString(key)}:${formatGoLiteral(value[key] as JsonValue)}`)
  return `${getGoTypeName(value)}{${parts.join(', ')}}`
}

/** Adds an issue for the current value. The index `item` is part of its `path`, but not of its `field`. */
function reportIssue({ issues, path, rootSchema, root }: TypedValidationState, message: string, item?: number): Issue {
  const field = formatField(rootSchema, root, path)
  const issue = createIssue({ field, path: item === undefined ? path : [...path, item] }, 'InternalError', message)
  issues.push(issue)
  return issue
}

/** Formats `path` into `root` with the keys, instead of the index, of each item of a set or map list. */
function formatField(rootSchema: MergeSchema, root: JsonValue, path: Path): string {
  let schema = rootSchema
  let value = root
  let field = ''
  for (const segment of path) {
    value = (value as JsonObject)[segment] as JsonValue
    if (typeof segment === 'string') field += `.${segment}`
    else field += schema.isAtomic('list') ? `[${segment}]` : formatPathElement(schema.getItemElement(value))
    // Only the last segment can be an undeclared field, which has no schema.
    schema = typeof segment === 'string' ? (schema.getFieldSchema(segment) as MergeSchema) : schema.items
  }
  return field
}
