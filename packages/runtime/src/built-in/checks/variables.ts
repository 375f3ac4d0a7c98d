// The environment of the CEL expressions in the rules of built-in kinds.
import type { CheckVariables, SchemaNode, TypedValue } from '../../model/descriptor.ts'
import { getSchemaPlan } from '../../schema/plan.ts'
import type { FieldContext } from './field-context.ts'

/** The CEL cost limit, as for a custom resource. Some checks compare two lists, which could otherwise take minutes. */
export const MAX_COST_PER_OBJECT = 10_000_000

const KEY: SchemaNode = { intOrString: true }

/** Returns the variables of an expression on `self`. They are computed on demand, since an expression names few. */
export function createCheckVariables(root: FieldContext, owner: FieldContext, self: FieldContext): CheckVariables {
  return (name) => {
    switch (name) {
      case 'self':
        return self
      case 'owner':
        return owner
      case 'root':
        return root
      case 'key':
        return { plan: getSchemaPlan(KEY), value: self.segment }
      case 'parent':
        return findStruct(self.parent ?? self)
      case 'oldSelf':
        return getOldValue(self)
      case 'oldOwner':
        return getOldValue(owner)
      case 'oldRoot':
        return getOldValue(root)
    }
  }
}

/** Returns `context` if it is a struct, or else the nearest struct that holds it. */
function findStruct(context: FieldContext): FieldContext {
  return context.parent && !context.plan.node.properties ? findStruct(context.parent) : context
}

function getOldValue({ plan, old }: FieldContext): TypedValue {
  return { plan, value: old }
}
