// Renames fields between their JSON names and those of @kubernetes/client-node, in values and in types.
import { getOwn, isObject } from '@crdkit/runtime/internal'
import { CHILD_MODELS, detectModel, type KIND_GROUPS, type ModelName, RENAMED_FIELDS } from './models.ts'

type RenamedFields = typeof RENAMED_FIELDS
type ChildModels = typeof CHILD_MODELS

/** `T` with the field names of `@kubernetes/client-node`. */
export type WithClientNodeNames<T, Model = DetectedModel<T>> = [Model] extends [never]
  ? T
  : T extends readonly (infer Item)[]
    ? WithClientNodeNames<Item, Model>[]
    : T extends object
      ? { [Field in keyof T as ClientNodeName<Model, Field>]: WithClientNodeNames<T[Field], ChildModel<Model, Field>> }
      : T

type ClientNodeName<Model, Field> = Model extends keyof RenamedFields
  ? Field extends keyof RenamedFields[Model]
    ? RenamedFields[Model][Field] & string
    : Field
  : Field

type ChildModel<Model, Field> = Model extends keyof ChildModels
  ? ChildModels[Model][(Field | '*') & keyof ChildModels[Model]]
  : never

/** The counterpart of `detectModel` for a whole object and for a NetworkPolicy's spec. */
type DetectedModel<T> = T extends { apiVersion: infer ApiVersion; kind: infer Kind extends keyof typeof KIND_GROUPS }
  ? ApiVersion extends `${(typeof KIND_GROUPS)[Kind]}v${string}`
    ? Kind
    : never
  : keyof T extends 'podSelector' | 'ingress' | 'egress' | 'policyTypes'
    ? 'NetworkPolicySpec'
    : never

/** The JSON name of `Field` in the `@kubernetes/client-node` type `T`. */
export type JsonName<T, Field> = Field extends '_from' | '_default' | '_int' | '_continue'
  ? Field extends `_${infer Name}`
    ? Name
    : never
  : 'x_kubernetes_list_type' extends keyof T
    ? Field extends keyof JsonSchemaNames
      ? JsonSchemaNames[Field]
      : Field
    : Field

type JsonSchemaNames = {
  [Name in keyof RenamedFields['JSONSchemaProps'] as RenamedFields['JSONSchemaProps'][Name]]: Name
}

type ModelTable<Value> = Partial<Record<ModelName, Record<string, Value>>>

/** Returns `value` with the field names of `target`. `value` is not modified, and shares unchanged parts with the result. */
export function renameFields(
  value: unknown,
  target: 'client-node' | 'json',
  declaredModel: ModelName = 'Undetermined',
): unknown {
  if (Array.isArray(value)) return value.map((item) => renameFields(item, target, declaredModel))
  if (!isObject(value) || value instanceof Date) return value
  const model = declaredModel === 'Undetermined' ? detectModel(value) : declaredModel
  if (!model) return value

  const pairs = Object.entries((RENAMED_FIELDS as ModelTable<string>)[model] ?? {})
  const names = new Map(target === 'json' ? pairs.map(([jsonName, name]) => [name, jsonName]) : pairs)
  const childModels = (CHILD_MODELS as ModelTable<ModelName>)[model] ?? {}
  const entries = Object.entries(value).filter(([, child]) => child !== undefined)
  return Object.fromEntries(
    entries.map(([field, child]) => {
      const name = names.get(field) ?? field
      if (name !== field && value[name] !== undefined) {
        throw new TypeError(`A ${model} has both "${field}" and "${name}", which name the same field`)
      }
      const childModel = getOwn(childModels, field) ?? childModels['*']
      return [name, childModel ? renameFields(child, target, childModel) : child]
    }),
  )
}
