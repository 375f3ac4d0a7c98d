// Type inference by the server's rules, which bind type variables eagerly and widen a binding towards `dyn`.
// Upstream: cel-go's checker/types.go.
import { createType, isTypeParameter, type Type } from '../declarations/signature.ts'
import { CompileError } from '../syntax/ast.ts'

/** Chained macros can make a type grow exponentially. No real rule comes near this many steps. */
const MAX_STEPS = 2_000_000

/** Macros can also nest a type far deeper than the source is nested. */
const MAX_DEPTH = 600

const NEVER_NULL = /^(?:bool|bytes|double|int|uint|string|list|map|type)$/

export const isDyn = (type: Type): boolean => type.name === 'dyn'

/** Returns true if `type` is a type variable. */
export const isVariable = (type: Type): boolean => type.name.startsWith('_')

/** Formats a type as in the server's messages. */
export function formatType({ name, params }: Type): string {
  const short =
    name === 'null_type' ? 'null' : name.replace(/^google\.protobuf\.(\w+)$/, (_, word) => word.toLowerCase())
  return params.length === 0 ? short : `${short}(${params.map(formatType).join(', ')})`
}

export function isSameType(left: Type, right: Type): boolean {
  return left.name === right.name && matchesPairwise(left.params, right.params, isSameType)
}

function matchesPairwise(
  left: readonly Type[],
  right: readonly Type[],
  predicate: (left: Type, right: Type) => boolean,
): boolean {
  return left.length === right.length && left.every((type, index) => predicate(type, right[index] as Type))
}

function isAsGeneral(left: Type, right: Type): boolean {
  if (isDyn(left) || isVariable(left)) return true
  return left.name === right.name && (left.name === 'type' || matchesPairwise(left.params, right.params, isAsGeneral))
}

export function pickMoreGeneral(left: Type, right: Type): Type {
  return isAsGeneral(left, right) ? left : right
}

export class Unifier {
  private readonly bindings = new Map<string, Type>()
  /** The bindings that the current `unify` call has overwritten, for rollback. */
  private trail: [variable: string, previous: Type | undefined][] = []
  private variableCount = 0
  private steps = 0

  createVariable(): Type {
    return createType(`_var${this.variableCount++}`)
  }

  /** Returns `types` with a new type variable for each type parameter. */
  instantiate(types: readonly Type[], variables = new Map<string, Type>()): Type[] {
    return types.map((type) => {
      if (!isTypeParameter(type)) {
        return type.params.length ? { ...type, params: this.instantiate(type.params, variables) } : type
      }
      return variables.getOrInsertComputed(type.name, () => this.createVariable())
    })
  }

  /** Unifies `actual` with `expected` pairwise. On failure, rolls the bindings back and returns false. */
  unify(actual: readonly Type[], expected: readonly Type[]): boolean {
    this.trail = []
    if (matchesPairwise(actual, expected, (left, right) => this.isAssignable(left, right))) return true
    for (const [variable, previous] of this.trail.reverse()) {
      if (previous) this.bindings.set(variable, previous)
      else this.bindings.delete(variable)
    }
    return false
  }

  /** Returns `type` with its variables substituted. With `isFinal`, unbound variables become `dyn`. */
  resolve(type: Type, isFinal = false, depth = 0): Type {
    this.countStep(depth)
    const bound = this.bindings.get(type.name)
    if (bound) return this.resolve(bound, isFinal, depth + 1)
    if (isFinal && isVariable(type)) return createType('dyn')
    return type.params.length
      ? { ...type, params: type.params.map((param) => this.resolve(param, isFinal, depth + 1)) }
      : type
  }

  private isAssignable(left: Type, right: Type): boolean {
    this.countStep()
    if (isVariable(right)) {
      if (this.bind(right, left)) return true
      if (this.bindings.has(right.name)) return false
    }
    if (isVariable(left)) return this.bind(left, right)
    if (isDyn(left) || isDyn(right)) return true
    // Server quirk: objects, times and libraries' types may be null, and others may not, whatever `nullable` says.
    if (left.name === 'null_type' || right.name === 'null_type') {
      return !NEVER_NULL.test(left.name) && !NEVER_NULL.test(right.name)
    }
    if (left.name !== right.name) return false
    return left.name === 'type' || matchesPairwise(left.params, right.params, (a, b) => this.isAssignable(a, b))
  }

  private bind(variable: Type, type: Type): boolean {
    if (type.name === variable.name) return true
    const previous = this.bindings.get(variable.name)
    if (previous && !this.isAssignable(type, previous)) return false
    const next = previous ? pickMoreGeneral(type, previous) : type
    if (this.occurs(variable, next)) return previous !== undefined
    this.trail.push([variable.name, this.bindings.get(variable.name)])
    this.bindings.set(variable.name, next)
    return true
  }

  private occurs(variable: Type, type: Type): boolean {
    this.countStep()
    if (type.name === variable.name) return true
    const bound = this.bindings.get(type.name)
    return bound ? this.occurs(variable, bound) : type.params.some((param) => this.occurs(variable, param))
  }

  private countStep(depth = 0): void {
    if (++this.steps > MAX_STEPS || depth > MAX_DEPTH) {
      throw new CompileError('the types of the expression are too complex')
    }
  }
}
