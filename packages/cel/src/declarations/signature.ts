// Types and signatures, in the notation that libraries declare their functions in.
import { getOwn } from '@crdkit/runtime/internal'

/** A static type. One whose name is a capital letter is a type parameter. */
export interface Type {
  readonly name: string
  readonly params: readonly Type[]
  /** Present for an object type that has no schema. Returns undefined if the type lacks the field `name`. */
  readonly getFieldType?: (name: string) => Type | undefined
}

export interface Signature {
  readonly name: string
  readonly isMethod: boolean
  /** A method's target comes first. */
  readonly params: readonly Type[]
  readonly result: Type
}

const FULL_NAMES: Readonly<Record<string, string>> = {
  duration: 'google.protobuf.Duration',
  timestamp: 'google.protobuf.Timestamp',
  optional: 'optional_type',
}

/** Returns the type `name` with the type parameters `params`. Expands short names such as `duration`. */
export function createType(name: string, ...params: Type[]): Type {
  return { name: getOwn(FULL_NAMES, name) ?? name, params }
}

export function isTypeParameter(type: Type): boolean {
  return type.name.length === 1
}

/** Parses `name(int, T): list(T)`, or for a method `(string).name(int): bool`. */
export function parseSignature(text: string): Signature {
  const tokens = text.match(/[()]|[^(),\s]+/g) ?? []
  let position = 0

  function readTypes(): Type[] {
    const types: Type[] = []
    if (tokens[position] !== '(') return types
    position++
    while (tokens[position] !== ')') types.push(readType())
    position++
    return types
  }

  function readType(): Type {
    return createType(tokens[position++] as string, ...readTypes())
  }

  const target = readTypes()
  const name = (tokens[position++] as string).replace(/^\./, '')
  const params = [...target, ...readTypes()]
  // Skip the colon.
  position++
  return { name, isMethod: target.length > 0, params, result: readType() }
}
