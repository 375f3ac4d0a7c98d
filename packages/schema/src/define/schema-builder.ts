import type { JsonObject } from '@crdkit/runtime'
import { isObject } from '@crdkit/runtime/internal'
import { formatValue, OptionError } from './check-options.ts'
import { getChildSchema, type JsonSchema, mergeKeys, splitSchemaPath } from './json-schema.ts'
import {
  type AnyOptions,
  addPresenceRules,
  applyOptions,
  applyOptionsAtPath,
  isImmutable,
  removePresenceRules,
} from './options.ts'
import { copyWithOrigins, getOriginRecorder } from './origin.ts'

/** Whether a field is listed in `required`. If undefined, it is unless it has a default. */
type Presence = 'required' | 'optional' | undefined

/** The implementation of `Schema`, without its type parameters. */
export class SchemaBuilder {
  readonly json: JsonSchema
  readonly #presence: Presence

  constructor(json: JsonSchema, presence?: Presence) {
    this.json = json
    this.#presence = presence
  }

  get isRequired(): boolean {
    return this.#presence ? this.#presence === 'required' : this.json.default === undefined
  }

  optional(): SchemaBuilder {
    return new SchemaBuilder(this.json, 'optional')
  }

  required(): SchemaBuilder {
    return new SchemaBuilder(this.json, 'required')
  }

  with(options: AnyOptions = {}): SchemaBuilder {
    return new SchemaBuilder(applyOptions(this.json, options), this.#presence)
  }

  at(path: string, options: AnyOptions): SchemaBuilder {
    return new SchemaBuilder(applyOptionsAtPath(this.json, splitSchemaPath(path), options), this.#presence)
  }

  get(path: string): SchemaBuilder {
    return new SchemaBuilder(splitSchemaPath(path).reduce(getChildSchema, this.json)).with()
  }

  pick(...names: string[]): SchemaBuilder {
    for (const name of names) getChildSchema(this.json, name)
    return this.omit(...Object.keys(this.json.properties ?? {}).filter((name) => !names.includes(name)))
  }

  omit(...names: string[]): SchemaBuilder {
    for (const name of names) getChildSchema(this.json, name)
    return this.#replaceFields(names, [])
  }

  extend(fields: unknown): SchemaBuilder {
    if (this.json.type !== 'object') throw new TypeError(`extend needs a schema of type object, not ${this.json.type}`)
    const entries = toFieldEntries(fields)
    return this.#replaceFields(
      entries.map(([name]) => name),
      entries,
    )
  }

  toJSON(): JsonObject {
    return copyWithOrigins(this.json) as JsonObject
  }

  #replaceFields(removedNames: readonly string[], added: readonly FieldEntry[]): SchemaBuilder {
    const removed = new Set(removedNames)
    const oldFields = Object.entries(this.json.properties ?? {})
    const getImmutableNames = (fields: readonly (readonly [string, JsonSchema])[]): string[] =>
      fields.filter(([, field]) => isImmutable(field)).map(([name]) => name)
    const addedFields = added.map(([name, { json }]) => [name, json] as const)
    const fields = [...oldFields.filter(([name]) => !removed.has(name)), ...addedFields]
    const required = [
      ...(this.json.required ?? []).filter((name) => !removed.has(name)),
      ...added.filter(([, field]) => field.isRequired).map(([name]) => name),
    ]
    const object = mergeKeys(
      removePresenceRules(this.json, getImmutableNames(oldFields.filter(([name]) => removed.has(name)))),
      {
        required: required.length > 0 ? required : undefined,
        properties: fields.length > 0 ? Object.fromEntries(fields) : undefined,
      },
    )
    const json = addPresenceRules(object, getImmutableNames(addedFields))
    getOriginRecorder()?.recordCall(json, this.json)
    return new SchemaBuilder(json, this.#presence)
  }
}

type FieldEntry = readonly [name: string, schema: SchemaBuilder]

/** Returns `value`, which is the argument or field `name`. @throws TypeError if it is not a schema. */
export function toSchemaBuilder(value: unknown, name: string): SchemaBuilder {
  // Not `instanceof`: a schema may come from another installed copy of crdkit.
  if (isObject(value) && 'json' in value && 'isRequired' in value) return value as unknown as SchemaBuilder
  throw new OptionError(name, `${name} must be a schema, such as s.string(), not ${formatValue(value)}`)
}

/** Returns the entries of `fields`. @throws TypeError unless it is an object of schemas. */
export function toFieldEntries(fields: unknown): FieldEntry[] {
  if (!isObject(fields) || typeof fields.toJSON === 'function')
    throw new TypeError('fields must be an object such as { name: s.string() }')
  return Object.entries(fields).map(([name, field]) => [name, toSchemaBuilder(field, name)])
}
