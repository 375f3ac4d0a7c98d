// The literals `Object{…}`, `Object.spec{…}` and `JSONPatch{…}` of mutations, and `jsonpatch.escapeKey`. The parser turns
// a literal into a call of a function such as `Object{metadata;?spec}`. Upstream: apiserver's pkg/cel/mutation.
import { OLDEST_VERSION } from '@crdkit/runtime/internal'
import { SCAN } from '../cost/cost.ts'
import type { Environment } from '../declarations/library.ts'
import { type Overload, parseOverloads } from '../declarations/overload.ts'
import type { Type } from '../declarations/signature.ts'
import { getGoType, toRaw } from '../schema/raw.ts'
import { CompileError, type Expression, getSubexpressions } from '../syntax/ast.ts'
import type { CheckedTypes } from '../types/checker.ts'
import { formatType, isDyn } from '../types/unifier.ts'
import { BuiltMap } from '../values/collections.ts'
import { Optional } from '../values/optional.ts'
import { CelError, type Result, type Value } from '../values/value.ts'
import { createObjectType, DYN, STRING } from './variable-types.ts'

export const JSON_PATCH_TYPE = createObjectType('JSONPatch', { op: STRING, path: STRING, from: STRING, value: DYN })

const STRUCT_LITERAL_UNITS = 40

/** The value of a literal. */
export class StructValue extends BuiltMap {
  readonly #typeName: string

  constructor(typeName: string) {
    super()
    this.#typeName = typeName
  }

  override get type(): string {
    return this.#typeName
  }

  override equals(other: Result): boolean {
    return other instanceof StructValue && other.type === this.type && super.equals(other)
  }
}

interface StructLiteral {
  readonly type: Type
  readonly fields: readonly { readonly name: string; readonly isOptional: boolean }[]
}

/** Returns the literal that the function `name` builds, or undefined if `name` is another function. */
export function parseStructLiteral(name: string): StructLiteral | undefined {
  const [, typeName, fieldList] = /^(JSONPatch|Object(?:\.\w+)*)\{(.*)\}$/.exec(name) ?? []
  if (!typeName) return undefined
  const fields = fieldList ? fieldList.split(';') : []
  return {
    type: typeName === 'JSONPatch' ? JSON_PATCH_TYPE : { name: typeName, params: [], getFieldType: () => DYN },
    fields: fields.map((field) => ({ name: field.replace('?', ''), isOptional: field.startsWith('?') })),
  }
}

/** Returns `environment` with the literals and functions of mutations. */
export function addPatchTypes(environment: Environment): Environment {
  const escapeKey = { run: (key: string) => key.replaceAll('~', '~0').replaceAll('/', '~1'), cost: SCAN }
  const escapeKeyOverloads = parseOverloads({ 'jsonpatch.escapeKey(string): string': escapeKey }, OLDEST_VERSION)
  return {
    ...environment,
    getOverloads(name) {
      if (name === 'jsonpatch.escapeKey') return escapeKeyOverloads
      const literal = parseStructLiteral(name)
      return literal ? declareConstructor(name, literal) : environment.getOverloads(name)
    },
  }
}

/** Its parameters are `dyn`, so that `checkStructLiterals` can report a mismatch by the field's name. */
function declareConstructor(name: string, literal: StructLiteral): Overload[] {
  const declaration = { run: (...values: Value[]) => buildStruct(literal, values), cost: () => STRUCT_LITERAL_UNITS }
  const overloads = parseOverloads(
    { [`${name}(${literal.fields.map(() => 'dyn')}): dyn`]: declaration },
    OLDEST_VERSION,
  )
  return overloads.map((overload) => ({ ...overload, result: literal.type }))
}

function buildStruct({ type, fields }: StructLiteral, values: readonly Value[]): Result {
  const struct = new StructValue(type.name)
  for (const [index, { name, isOptional }] of fields.entries()) {
    let value: Result | undefined = values[index] as Value
    if (isOptional && !(value instanceof Optional))
      return new CelError(`cannot initialize optional entry '${name}' from non-optional value ${value}`)
    if (isOptional) value = (value as Optional).value
    if (value !== undefined && type.getFieldType?.(name) === STRING && typeof value !== 'string')
      return new CelError(`unexpected type ${getGoType(toRaw(value))} for JSONPatchType '${name}' field`)
    struct.set(name, value)
  }
  return struct
}

/** Throws `CompileError` for a literal with an undefined field, or with a value of the wrong type. */
export function checkStructLiterals(expression: Expression, types: CheckedTypes): void {
  const children = getSubexpressions(expression)
  const literal = expression.kind === 'call' ? parseStructLiteral(expression.name) : undefined
  for (const [index, { name, isOptional }] of literal?.fields.entries() ?? []) {
    const value = children[index] as Expression
    const expected = literal?.type.getFieldType?.(name)
    if (!expected) throw new CompileError(`undefined field '${name}'`, value.offset)
    let actual = types.getType(value)
    if (isOptional && !isDyn(actual)) {
      if (actual.name !== 'optional_type')
        throw new CompileError(
          `expected type 'optional_type(${formatType(actual)})' but found '${formatType(actual)}'`,
          value.offset,
        )
      actual = actual.params[0] as Type
    }
    if (isDyn(expected) || isDyn(actual) || actual.name === expected.name) continue
    const message = `expected type of field '${name}' is '${expected.name}' but provided type is '${formatType(actual)}'`
    throw new CompileError(message, value.offset)
  }
  for (const child of children) checkStructLiterals(child, types)
}
