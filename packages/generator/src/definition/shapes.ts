// Groups the schemas of one CRD by shape: all keywords but those that each field usually sets for itself.
import { stringifyJson } from '@crdkit/runtime/internal'
import { type BuiltInType, findCopiedType, hasExtraFields } from '@crdkit/schema/internal/built-in'
import type { JsonSchema } from '@crdkit/schema/internal/define'
import type { Schema } from '@crdkit/schema/internal/model'
import { type BuiltInCall, findExactCall, findReplacingCall } from './built-in-calls.ts'
import { isOption } from './options.ts'

/** The keywords that a use of a named shape adds with `.with()`. */
const USE_KEYWORDS = ['description', 'default']

export interface Shape {
  readonly id: number
  /** The first schema with this shape. */
  readonly schema: JsonSchema
  /** The keywords of `schema` that are part of the shape. */
  readonly keywords: readonly string[]
  readonly copiedType: BuiltInType | undefined
  /** If it is set, the shape has no `fields` or `element`. */
  readonly builtInCall: BuiltInCall | undefined
  readonly fields: ReadonlyMap<string, ShapeUse>
  /** The items of a list, or the values of a map. */
  readonly element: ShapeUse | undefined
  /** The number of places in the source that need it. */
  useCount: number
}

export interface ShapeUse {
  readonly shape: Shape
  readonly schema: JsonSchema
  /** The keywords of `schema` that are not part of the shape. */
  readonly keywords: readonly string[]
}

export class ShapeTable {
  readonly #shapes = new Map<string, Shape>()
  readonly #replacesCopies: boolean

  /** With `replacesCopies`, a copy of a built-in type becomes a call of `k8s` even if their schemas differ. */
  constructor(replacesCopies: boolean) {
    this.#replacesCopies = replacesCopies
  }

  /** Adds `schema`, whose decoded form is `model`. `listKeys` are those of the list whose item it is. */
  add(schema: JsonSchema, model: Schema | undefined, listKeys: readonly string[] = []): ShapeUse {
    const copiedType = model && findCopiedType(model)
    // The server would prune a field that only the copy has.
    const isReplaced = model && copiedType && this.#replacesCopies && !hasExtraFields(model, copiedType)
    const builtInCall =
      findExactCall(schema, copiedType) ?? (isReplaced ? findReplacingCall(copiedType, listKeys) : undefined)
    const hasChildren = !builtInCall && !schema['x-kubernetes-int-or-string']
    const fields = new Map(
      Object.entries((hasChildren && schema.type === 'object' && schema.properties) || {}).map(([name, field]) => [
        name,
        this.add(field, model?.properties.get(name)),
      ]),
    )
    const element = hasChildren && fields.size === 0 ? this.#addElement(schema, model) : undefined
    const children = [...fields, ...(element ? [['[]', element] as const] : [])]

    const useKeywords = USE_KEYWORDS.filter((keyword) => isOption(schema, keyword))
    const keywords = Object.keys(schema).filter((keyword) => !useKeywords.includes(keyword))
    const childKeywords = builtInCall?.keywords ?? [getChildKeyword(schema, fields.size > 0, element)]
    const getValues = (owner: JsonSchema, names: readonly string[]): unknown[] =>
      names.map((name) => [name, owner[name]])
    const key = stringifyJson([
      builtInCall,
      getValues(schema, keywords.filter((keyword) => !childKeywords.includes(keyword)).sort()),
      children.map(([name, use]) => [name, use.shape.id, getValues(use.schema, use.keywords)]),
    ])
    const shape = this.#shapes.getOrInsertComputed(key, () => {
      for (const [, use] of children) use.shape.useCount++
      return { id: this.#shapes.size, schema, keywords, copiedType, builtInCall, fields, element, useCount: 0 }
    })
    return { shape, schema, keywords: useKeywords }
  }

  #addElement(schema: JsonSchema, model: Schema | undefined): ShapeUse | undefined {
    const { type, items, additionalProperties: values } = schema
    if (type === 'array' && items) return this.add(items, model?.items, model?.extensions.listMapKeys)
    if (type !== 'object' || !values || values === true) return undefined
    return this.add(values, model?.additionalProperties as Schema | undefined)
  }
}

/** Returns the keyword of `schema` that holds its children, if it has any. */
export function getChildKeyword(
  schema: JsonSchema,
  hasFields: boolean,
  element: ShapeUse | undefined,
): string | undefined {
  if (hasFields) return 'properties'
  return element && (schema.type === 'array' ? 'items' : 'additionalProperties')
}
