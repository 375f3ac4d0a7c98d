// A field whose feature gate is off is still in the OpenAPI schema, and the server silently drops it.
import type { BuiltIn, SchemaNode } from '../model/descriptor.ts'
import type { GatedField } from '../model/history.ts'
import type { JsonObject, JsonValue } from '../model/json.ts'
import { getSchemaPlan, type SchemaPlan } from '../schema/plan.ts'
import type { ResourceJson } from '../write/request.ts'
import { createRootContext, type FieldContext, getChildPlan, listChildContainers } from './checks/field-context.ts'
import { collectKeys, createKeyFilter, type KeyFilter, matchesKeyFilter } from './checks/key-filter.ts'
import { parseSelector, selectFields } from './checks/selector.ts'
import { createCheckVariables, MAX_COST_PER_OBJECT } from './checks/variables.ts'
import type { ServerConfig } from './server-config.ts'

/** A value that `field` selects. `owner` is the value of the type that `field` belongs to. */
export interface GatedValue {
  readonly field: GatedField
  readonly owner: FieldContext
  readonly context: FieldContext
}

/** A field whose gate is off. `owner` is the node of the type that it belongs to. */
interface DisabledField {
  readonly field: GatedField
  readonly owner: SchemaNode
  readonly keyFilter: KeyFilter
}

/** The fields of one kind that one server drops. */
export class GatedFields {
  readonly #root: SchemaPlan
  readonly #builtIn: BuiltIn
  readonly #disabledFields: readonly DisabledField[]

  constructor(schema: SchemaNode, builtIn: BuiltIn, server: ServerConfig) {
    this.#root = getSchemaPlan(schema)
    this.#builtIn = builtIn
    this.#disabledFields = listDisabledFields(schema, server)
  }

  /**
   * Returns the values that the server drops from the decoded `object`. If the stored object `old` has a value of some
   * gate, the update keeps all values of that gate.
   */
  findDropped(object: ResourceJson, old: ResourceJson | undefined): GatedValue[] {
    const values = this.#findDisabled(object).filter(({ field }) => !(old && field.on === 'create'))
    if (values.length === 0 || !old?.metadata.uid) return values
    const gatesInUse = new Set(this.#findDisabled(old).map(({ field }) => field.gate))
    return values.filter(({ field }) => !gatesInUse.has(field.gate))
  }

  /** Drops the values from `object`. An `old` without a uid is a manifest, so it loses those that its create drops. */
  drop(object: ResourceJson, old: ResourceJson | undefined): void {
    if (old && !old.metadata.uid) this.drop(old, undefined)
    // In reverse, so that the removal of a list item does not shift the items that are yet to be removed.
    for (const value of this.findDropped(object, old).reverse()) removeValue(value)
  }

  /** Returns true if the undecoded `input` has a value at the path of a disabled field, whatever its `when` says. */
  mayDrop(input: unknown): boolean {
    return this.#findCandidates(createRootContext(this.#root, input as JsonValue, undefined)).length > 0
  }

  #findDisabled(object: ResourceJson): GatedValue[] {
    const root = createRootContext(this.#root, object, undefined)
    const budget = { remaining: MAX_COST_PER_OBJECT }
    return this.#findCandidates(root).filter(({ field: { when }, owner, context }) => {
      if (!when) return true
      const variables = createCheckVariables(root, owner, context)
      return budget.remaining >= 0 && this.#builtIn.expressions?.(when, variables, budget) === true
    })
  }

  /** Returns the values under `root` that the paths of disabled fields select. */
  #findCandidates(root: FieldContext): GatedValue[] {
    const keys = collectKeys(root.value)
    const fields = this.#disabledFields.filter(({ keyFilter }) => matchesKeyFilter(keyFilter, keys))
    return fields.length > 0 ? selectGatedValues(root, fields) : []
  }
}

/** Returns the gated fields of all types in `schema` that `server` drops. */
function listDisabledFields(schema: SchemaNode, server: ServerConfig): DisabledField[] {
  const nodes = new Set([schema])
  for (const { properties = {}, items, additionalProperties } of nodes) {
    for (const child of [...Object.values(properties), items, additionalProperties])
      if (typeof child === 'object') nodes.add(child)
  }
  return [...nodes].flatMap((owner) =>
    (owner.gatedFields ?? [])
      .filter(({ gate, since, until }) => server.meetsCondition({ since, until, withoutGate: gate }))
      .map((field) => ({ field, owner, keyFilter: createKeyFilter(field) })),
  )
}

/** Adds the values at or under `owner` that the paths of `fields` select to `found`, and returns it. */
function selectGatedValues(
  owner: FieldContext,
  fields: readonly DisabledField[],
  found: GatedValue[] = [],
): GatedValue[] {
  for (const { field } of fields.filter((each) => each.owner === owner.plan.node))
    for (const context of selectFields(owner, parseSelector(field.for))) found.push({ field, owner, context })
  for (const child of listChildContainers(owner))
    if (getChildPlan(owner.plan, child.segment)) selectGatedValues(child, fields, found)
  return found
}

/** Removes or resets a value. A list that becomes empty is removed too, as Go omits it. */
function removeValue({ field, context }: Omit<GatedValue, 'owner'>): void {
  const parent = context.parent as FieldContext
  const { segment } = context
  if (field.resetTo !== undefined) (parent.value as JsonObject)[segment] = field.resetTo
  else if (!Array.isArray(parent.value)) delete (parent.value as JsonObject)[segment]
  else if (parent.value.length > 1) parent.value.splice(segment as number, 1)
  else removeValue({ field, context: parent })
}
