// Writes shapes as calls of `s` and `k8s`.
import type { JsonValue } from '@crdkit/runtime'
import { deepEqual } from '@crdkit/runtime/internal'
import { INT_OR_STRING, type JsonSchema } from '@crdkit/schema/internal/define'
import { singularize, splitWords } from '../typescript/names/words.ts'
import { getFunctionName } from './built-in-calls.ts'
import { type Code, type Entry, getFlatWidth, printCode, toCall, toLiteral, toObject, toProse } from './code.ts'
import { ConstantNames } from './constant-names.ts'
import { convertKeywords, isOption } from './options.ts'
import { getChildKeyword, type Shape, type ShapeUse } from './shapes.ts'

/** A repeated shape that is shorter than this reads better in place than by name. */
const MIN_NAMED_WIDTH = 60

const SCALAR_TYPES: readonly unknown[] = ['string', 'integer', 'number', 'boolean']

/** The words of each name from the version to a schema. */
type NamePath = readonly (readonly string[])[]

/** A call of a constructor, without its options. */
interface ConstructorCall {
  readonly callee: string
  readonly argument?: Code | undefined
  /** The keywords that it sets. */
  readonly keywords: readonly (string | undefined)[]
  readonly extraOptions?: readonly Entry[]
}

/** Prints the schemas of one module. */
export class SchemaPrinter {
  /** The named shapes, each after those that it uses. */
  readonly declarations: string[] = []
  usesK8s = false
  readonly #names = new ConstantNames()
  readonly #namesByShape = new Map<Shape, string>()

  /** Returns the expression for `use`, and declares the constants that it needs. The root is never named. */
  printUse({ shape, schema, keywords }: ShapeUse, path: NamePath): Code {
    const useOptions = convertKeywords(schema, keywords)
    let name = this.#namesByShape.get(shape)
    if (!name) {
      const isRoot = path.length === 1
      // Reserved before the names of its fields, so that the outer of two shapes gets the shorter name.
      if (!isRoot && isNamedObject(shape, path)) name = this.#reserveName(shape, path)
      const createCall = this.#prepareCall(shape, path)
      const isRepeated = shape.useCount > 1 && !isRoot && getFlatWidth(createCall([])) > MIN_NAMED_WIDTH
      if (!name && !isRepeated) return createCall(useOptions)
      name ??= this.#reserveName(shape, path)
      const declaration = printCode([`const ${name} = `, createCall(shape.useCount > 1 ? [] : useOptions)])
      this.declarations.push(printCopyComment(shape) + declaration)
      if (shape.useCount === 1) return name
    }
    return useOptions.length > 0 ? toCall(`${name}.with`, toObject(useOptions)) : name
  }

  #reserveName(shape: Shape, path: NamePath): string {
    const { copiedType, element } = shape
    const ownWords = copiedType ? splitWords(copiedType.name) : (path.at(-1) ?? [])
    const isUncountableList = element && singularize(ownWords).join() === ownWords.join()
    const name = this.#names.reserve(path.with(-1, isUncountableList ? [...ownWords, 'List'] : ownWords))
    this.#namesByShape.set(shape, name)
    return name
  }

  /** Returns a function from the options of a use to the call that creates `shape` with them. */
  #prepareCall(shape: Shape, path: NamePath): (useOptions: readonly Entry[]) => Code {
    const { callee, argument, keywords, extraOptions = [] } = this.#selectConstructor(shape, path)
    const ownOptions = convertKeywords(
      shape.schema,
      shape.keywords.filter((keyword) => !keywords.includes(keyword)),
    )
    return (useOptions) => {
      const entries = [...useOptions, ...ownOptions, ...extraOptions]
      const options = entries.length > 0 ? toObject(entries) : undefined
      if (callee !== 's.raw') return toCall(callee, argument, options)
      return options ? toCall([toCall(callee, argument), '.with'], options) : toCall(callee, argument)
    }
  }

  #selectConstructor(shape: Shape, path: NamePath): ConstructorCall {
    const { schema, builtInCall, element } = shape
    const { type } = schema
    if (builtInCall) {
      this.usesK8s = true
      const descriptions = builtInCall.descriptions.map(([fieldPath, text]): Entry => [fieldPath, toProse(text)])
      const extraOptions: Entry[] = descriptions.length > 0 ? [['descriptions', toObject(descriptions)]] : []
      return { callee: `k8s.${builtInCall.functionName}`, keywords: builtInCall.keywords, extraOptions }
    }
    if (element) {
      const argument = this.printUse(element, path.with(-1, singularize(path.at(-1) ?? [])))
      return {
        callee: type === 'array' ? 's.array' : 's.map',
        argument,
        keywords: ['type', getChildKeyword(schema, false, element)],
      }
    }
    if (schema['x-kubernetes-int-or-string']) {
      if (type === undefined && deepEqual(schema.anyOf as JsonValue, INT_OR_STRING.anyOf as JsonValue))
        return { callee: 's.intOrString', keywords: Object.keys(INT_OR_STRING) }
    } else if (type === 'object') return this.#printObject(shape, path)
    else if (type === 'string' && isOption(schema, 'enum'))
      return { callee: 's.enum', argument: toLiteral(schema.enum), keywords: ['type', 'enum'] }
    else if (SCALAR_TYPES.includes(type)) return { callee: `s.${type}`, keywords: ['type'] }
    else if (type === undefined && schema['x-kubernetes-preserve-unknown-fields'] && !schema.properties)
      return { callee: 's.unknown', keywords: ['x-kubernetes-preserve-unknown-fields'] }
    const keywords = Object.fromEntries(shape.keywords.map((keyword) => [keyword, schema[keyword]]))
    return { callee: 's.raw', argument: toLiteral(keywords, true), keywords: shape.keywords }
  }

  #printObject({ schema, fields }: Shape, path: NamePath): ConstructorCall {
    const { names, reproducesRequired } = orderFields([...fields.keys()], schema)
    const entries = names.map((name): Entry => {
      const use = fields.get(name) as ShapeUse
      const code = this.printUse(use, [...path, splitWords(name)])
      const method = selectPresenceMethod(use, schema.required?.includes(name) ?? false)
      return [name, method ? [code, `.${method}()`] : code]
    })
    const keywords = [
      'type',
      getChildKeyword(schema, fields.size > 0, undefined),
      reproducesRequired ? 'required' : undefined,
    ]
    return { callee: 's.object', argument: toObject(entries, entries.length > 1), keywords }
  }
}

/** Returns true for an object that is named even if it is used once: `spec`, `status`, and any but the simplest. */
function isNamedObject({ fields, copiedType }: Shape, path: NamePath): boolean {
  const hasFields = ({ shape }: ShapeUse): boolean =>
    shape.fields.size > 0 || (!!shape.element && hasFields(shape.element))
  return (
    fields.size > 0 &&
    (path.length === 2 || fields.size > 2 || copiedType !== undefined || fields.values().some(hasFields))
  )
}

function printCopyComment({ copiedType: type, builtInCall }: Shape): string {
  return type && !builtInCall
    ? `// A copy of ${type.name} of ${type.module}; compare k8s.${getFunctionName(type)}().\n`
    : ''
}

/** Returns the method that a field needs for its presence to be `isRequired`, both at run time and in its type. */
function selectPresenceMethod({ shape, schema, keywords }: ShapeUse, isRequired: boolean): string | undefined {
  const isOptionalByDefault = shape.builtInCall?.functionName === 'conditions'
  if (isRequired) return isOptionalByDefault || schema.default !== undefined ? 'required' : undefined
  return isOptionalByDefault || keywords.includes('default') ? undefined : 'optional'
}

/** The builder lists `required` in the order of the fields, so the required ones trade places to match the CRD. */
function orderFields(
  names: readonly string[],
  { required }: JsonSchema,
): { names: readonly string[]; reproducesRequired: boolean } {
  const requiredNames = new Set(required).intersection(new Set(names))
  const queue = [...new Set(required)].filter((name) => requiredNames.has(name)).values()
  const ordered = names.map((name) => (requiredNames.has(name) ? (queue.next().value as string) : name))
  // An object has its integer keys first.
  const built = Object.keys(Object.fromEntries(ordered.map((name) => [name, true]))).filter((name) =>
    requiredNames.has(name),
  )
  return { names: ordered, reproducesRequired: built.length > 0 && deepEqual(built, required as string[]) }
}
