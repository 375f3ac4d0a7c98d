import { forEachField, getOwn, isObject } from '../../json/values.ts'
import type { SchemaNode, TypedValue } from '../../model/descriptor.ts'
import type { Path } from '../../model/issue.ts'
import type { JsonValue } from '../../model/json.ts'
import { getSchemaPlan, type SchemaPlan } from '../../schema/plan.ts'

const UNTYPED_NODE: SchemaNode = {}

/** A field of the written object, with its schema and its old value. Either value may be absent. */
export interface FieldContext extends TypedValue {
  readonly plan: SchemaPlan
  readonly old: JsonValue | undefined
  /** The field name, map key or index of this value in `parent`. */
  readonly segment: string | number
  readonly parent: FieldContext | undefined
}

export function createRootContext(plan: SchemaPlan, value: JsonValue, old: JsonValue | undefined): FieldContext {
  return { plan, value, old, segment: '', parent: undefined }
}

/** Returns the plan of a struct field, list item or map value. */
export function getChildPlan(plan: SchemaPlan, segment: string | number): SchemaPlan | undefined {
  return typeof segment === 'number' ? plan.items : plan.getField(segment)
}

/** Returns the context of the child at `segment`. List items are matched with old ones by index. */
export function getChildContext(parent: FieldContext, segment: string | number): FieldContext {
  return createChildContext(parent, segment, getChildValue(parent.value, segment))
}

/** Like `getChildContext`, for a caller that has the child's `value`. */
export function createChildContext(
  parent: FieldContext,
  segment: string | number,
  value: JsonValue | undefined,
): FieldContext {
  const plan = getChildPlan(parent.plan, segment) ?? getSchemaPlan(UNTYPED_NODE)
  return { plan, value, old: getChildValue(parent.old, segment), segment, parent }
}

/** Returns the contexts of the objects and lists directly in `parent`. */
export function listChildContainers(parent: FieldContext): FieldContext[] {
  const { value } = parent
  const children: FieldContext[] = []
  const addChild = (child: JsonValue | undefined, segment: string | number): void => {
    if (typeof child === 'object' && child !== null) children.push(createChildContext(parent, segment, child))
  }
  if (Array.isArray(value)) value.forEach(addChild)
  else if (isObject(value)) forEachField(value, addChild)
  return children
}

/** Returns the indexes of a list or the keys of an object, and an empty array for any other value. */
export function listChildSegments(value: JsonValue | undefined): (string | number)[] {
  return Array.isArray(value) ? value.map((_, index) => index) : isObject(value) ? Object.keys(value) : []
}

/** Returns the path from the root of the object. */
export function getContextPath({ parent, segment }: FieldContext): Path {
  return parent ? [...getContextPath(parent), segment] : []
}

export function getChildValue(value: JsonValue | undefined, segment: string | number): JsonValue | undefined {
  if (Array.isArray(value)) return value[segment as number]
  return isObject(value) ? getOwn(value, segment as string) : undefined
}
