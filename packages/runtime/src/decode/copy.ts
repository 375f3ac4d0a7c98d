// Copies a value as the server decodes it: unknown fields are pruned, nulls dropped and defaults filled in.
// The server makes one pass for each. Here one traversal does all three, since each pass would cost as much as the
// copy.
// The server quirks here are those of apiextensions-apiserver's pkg/apiserver/schema: pruning/algorithm.go,
// defaulting/algorithm.go and defaulting/prunenulls.go.
import { toFieldPath } from '../issues/field-path.ts'
import { isInInt64Range, narrowInteger } from '../json/exact.ts'
import { setOwn } from '../json/values.ts'
import { MAX_DEPTH, MAX_VALUES, replaceLoneSurrogates, SerializationError, toJsonValue } from '../json/wire.ts'
import type { JsonObject, JsonValue } from '../model/json.ts'
import { STRING } from '../schema/json-types.ts'
import type { SchemaPlan } from '../schema/plan.ts'
import { isResourceField, readResourceField } from './resource-fields.ts'
import { type DecodeState, KEEP, PRESERVE, PRUNE, type Pruning } from './state.ts'

/** The schema of a value. Undefined under an unknown or preserved key. */
type OptionalPlan = SchemaPlan | undefined

/** Returns the decoded copy of the root value `input`. */
export function copyRoot(state: DecodeState, input: unknown): JsonValue | undefined {
  const sent = toJsonValue(input, '')
  if (typeof sent !== 'object' || sent === null) return sent as JsonValue | undefined
  const { root, options } = state
  const pruning = options.prune ? PRUNE : KEEP
  state.ancestors.push(sent)
  return Array.isArray(sent)
    ? copyList(state, sent, root, pruning)
    : copyObject(state, sent, root, pruning, options.isResource)
}

/** Returns the decoded copy of the field or item at `segment`. */
function copyChild(
  state: DecodeState,
  sent: unknown,
  plan: OptionalPlan,
  pruning: Pruning,
  segment: string | number,
): JsonValue {
  let copy = sent as JsonValue
  if (sent === null) {
    // A nullable value keeps its null, even if it has a default.
    const isDefaulted = plan?.default !== undefined && !plan.nullable && state.options.defaults
    if (isDefaulted) return copyDefault(state, plan, pruning, segment, false)
  } else if (typeof sent === 'object') {
    const { path, ancestors } = state
    path.push(segment)
    if (ancestors.includes(sent)) throw new SerializationError('the value is cyclic', path)
    if (ancestors.push(sent) > MAX_DEPTH)
      throw new SerializationError(`the object is nested more than ${MAX_DEPTH} levels deep`, path.slice(0, 8))
    copy = Array.isArray(sent) ? copyList(state, sent, plan, pruning) : copyObject(state, sent, plan, pruning, false)
    ancestors.pop()
    path.pop()
  } else if (typeof sent === 'bigint') {
    if (!isInInt64Range(sent))
      throw new SerializationError(`the BigInt ${sent} is outside int64`, [...state.path, segment])
    copy = narrowInteger(sent)
  }
  if (plan !== undefined) state.inlineValidator?.checkValue(plan, copy)
  return copy
}

/** Server quirk: a list that preserves unknown fields passes that on to its items. */
function copyList(state: DecodeState, list: unknown[], plan: OptionalPlan, outer: Pruning): JsonValue[] {
  const pruning = outer === PRUNE && plan?.preservesUnknown ? PRESERVE : outer
  const items = plan?.items
  countValues(state, list.length)
  const copy = new Array<JsonValue>(list.length)
  for (let index = 0; index < copy.length; index++) {
    copy[index] = copyChild(state, toJsonValue(list[index], index) ?? null, items, pruning, index)
  }
  return copy
}

function copyObject(
  state: DecodeState,
  object: object,
  plan: OptionalPlan,
  pruning: Pruning,
  isRootResource: boolean,
): JsonObject {
  // Server quirk: the metadata in a default is decoded with the CRD, so even where nothing is pruned.
  const isResource = (isRootResource || plan?.isEmbedded === true) && (pruning !== KEEP || state.inDefault)
  const childPruning = pruning === KEEP ? KEEP : PRUNE
  const keys = Object.keys(object)
  countValues(state, keys.length)
  const copy: JsonObject = {}
  let requiredCount = 0
  for (let index = 0; index < keys.length; index++) {
    const rawKey = keys[index] as string
    const sent = toJsonValue((object as JsonObject)[rawKey], rawKey)
    const property = plan?.findProperty(rawKey)
    const child = property !== undefined ? property.plan : plan?.values
    if (sent === undefined || (sent === null && child && shouldDropNull(state, child))) continue
    if (property?.isRequired === true) requiredCount++
    const key = property !== undefined ? rawKey : replaceLoneSurrogates(rawKey)

    let value: JsonValue
    if (isResource && isResourceField(key)) value = copyResourceField(state, sent, child, key)
    else if (typeof sent === 'string' && property !== undefined && (property.unconstrainedTypes & STRING) !== 0)
      value = sent
    // Server quirk: `additionalProperties: true` keeps a key but gives it no schema, so objects below it are emptied.
    else if (child !== undefined || pruning === KEEP || plan?.allowsOtherKeys !== undefined)
      value = copyChild(state, sent, child, childPruning, key)
    else {
      // An unknown field is copied even if it is pruned, to reject a value that cannot be serialized.
      value = copyChild(state, sent, undefined, KEEP, key)
      if (pruning === PRUNE && !plan?.preservesUnknown) {
        recordUnknownField(state, plan, key)
        continue
      }
    }
    setOwn(copy, key, value)
  }
  if (plan === undefined) return copy
  // Field defaults apply only to an object that is present. An absent one stays absent.
  if (plan.defaulted !== undefined && state.options.defaults) {
    for (const { key, plan: field, isRequired } of plan.defaulted) {
      if (Object.hasOwn(copy, key)) continue
      setOwn(copy, key, copyDefault(state, field, childPruning, key, isResource && isResourceField(key)))
      if (isRequired) requiredCount++
    }
  }
  // The count falls short too if a required key is not declared.
  if (requiredCount < plan.requiredCount) state.inlineValidator?.checkRequired(plan, copy)
  return copy
}

function countValues(state: DecodeState, values: number): void {
  state.remainingValueCount -= values
  if (state.remainingValueCount < 0) throw new SerializationError(`the object holds more than ${MAX_VALUES} values`, [])
}

/**
 * Returns true if a null field is dropped: it is neither nullable nor defaulted. A null list item stays, and is
 * rejected.
 */
function shouldDropNull(state: DecodeState, plan: SchemaPlan): boolean {
  if (plan.nullable || plan.default !== undefined || state.options.keepsNulls) return false
  // Server quirk: nulls are dropped before defaults are applied, so the checks see those inside a default.
  state.hasDefaultedNull ||= state.inDefault
  return !state.inDefault
}

function recordUnknownField(state: DecodeState, parent: OptionalPlan, key: string): void {
  if (state.inDefault) return
  state.unknownFields.push({ fieldPath: toFieldPath([...state.path, key]), parent: parent?.node, section: 'body' })
}

/** Returns a copy of the default of `plan`. It is pruned and defaulted like any value, but pruning is not reported. */
function copyDefault(
  state: DecodeState,
  plan: SchemaPlan,
  pruning: Pruning,
  segment: string | number,
  isResourceKey: boolean,
): JsonValue {
  const { inDefault } = state
  state.inDefault = true
  const value = isResourceKey
    ? copyResourceField(state, plan.default, plan, segment as string)
    : copyChild(state, plan.default, plan, pruning, segment)
  state.inDefault = inDefault
  return value
}

/** Returns a copy of `apiVersion`, `kind` or `metadata`, as Kubernetes' Go types decode it. */
function copyResourceField(state: DecodeState, sent: unknown, plan: OptionalPlan, key: string): JsonValue {
  // Server quirk: these fields are decoded before defaulting, so a null is never replaced by a default.
  const value = readResourceField(state, key, sent === null ? null : copyChild(state, sent, plan, KEEP, key))
  // Decoding removes empty values, whose defaults then apply.
  return plan?.defaulted ? readResourceField(state, key, copyChild(state, value, plan, KEEP, key)) : value
}
