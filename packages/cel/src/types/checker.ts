// Infers the static type of each subexpression, as cel-go's checker/checker.go does.
import type { Environment, ResolvedCalls, TypeContext } from '../declarations/library.ts'
import type { Overload } from '../declarations/overload.ts'
import { resolveInvocation, resolveTypeName } from '../declarations/resolve-names.ts'
import { createType, type Type } from '../declarations/signature.ts'
import { getOperatorOverloads } from '../standard/operator-overloads.ts'
import {
  type Call,
  CompileError,
  type Expression,
  getQualifiedName,
  type Has,
  type Identifier,
  type Item,
  type Macro,
  type Select,
} from '../syntax/ast.ts'
import { getTypeName } from '../values/value.ts'
import { getFieldType, getSchemaType, isObjectType } from './schema-types.ts'
import { formatType, isDyn, isSameType, isVariable, pickMoreGeneral, Unifier } from './unifier.ts'

/** The types and resolved overloads of an expression and its subexpressions. */
export interface CheckedTypes {
  getType(expression: Expression): Type
  readonly calls: ResolvedCalls
}

/** The variables in scope; a later one shadows an earlier one. */
export type Variables = readonly (readonly [name: string, type: Type])[]

/** Infers the types of `expression`, a rule of the schema `context.self`. Throws `CompileError` at the first type error. */
export function checkTypes(expression: Expression, context: TypeContext): CheckedTypes {
  const self = getSchemaType(context.self, 'self')
  const oldSelf = context.optionalOldSelf ? createType('optional', self) : self
  return checkTypesWithVariables(expression, context.environment, [
    ['self', self],
    ['oldSelf', oldSelf],
  ])
}

/** Infers the types of `expression`, in which `variables` are declared. Throws `CompileError` at the first type error. */
export function checkTypesWithVariables(
  expression: Expression,
  environment: Environment,
  variables: Variables,
): CheckedTypes {
  const checker = new Checker(environment)
  checker.check(expression, variables)
  return checker
}

class Checker implements CheckedTypes {
  readonly calls = new Map<Call, readonly Overload[]>()
  private readonly types = new Map<Expression, Type>()
  private readonly unifier = new Unifier()
  private readonly environment: Environment

  constructor(environment: Environment) {
    this.environment = environment
  }

  getType(expression: Expression): Type {
    // The namespace in `sets.contains` is not a value, and has no type.
    return this.unifier.resolve(this.types.get(expression) ?? createType('dyn'), true)
  }

  check(expression: Expression, variables: Variables): Type {
    const type = this.infer(expression, variables)
    this.types.set(expression, type)
    return type
  }

  private infer(expression: Expression, variables: Variables): Type {
    const named = resolveTypeName(
      expression,
      variables.map(([name]) => name),
    )
    if (named) return createType('type', createType(named, ...getTypeParameters(named)))
    const apply = (name: string, ...args: Expression[]): Type =>
      this.resolveOverloads(
        name,
        false,
        args.map((argument) => this.check(argument, variables)),
        expression.offset,
      ).type

    switch (expression.kind) {
      case 'literal':
        return createType(getTypeName(expression.value))
      case 'identifier':
        return this.checkVariable(expression, variables)
      case 'select':
        return this.checkSelect(expression, variables)
      case 'has':
        this.checkSelect(expression, variables)
        return createType('bool')
      case 'index':
        return apply(expression.optional ? '_[?_]' : '_[_]', expression.operand, expression.index)
      case 'conditional':
        return apply('_?_:_', expression.condition, expression.whenTrue, expression.whenFalse)
      case 'call':
        return this.checkCall(expression, variables)
      case 'and':
      case 'or':
        for (const term of expression.terms) this.expect(term, createType('bool'), variables)
        return createType('bool')
      case 'list':
        return createType('list', this.join(expression.items.map((item) => this.checkItem(item, variables))))
      case 'map': {
        const keys = this.join(expression.entries.map(({ key }) => this.check(key, variables)))
        return createType('map', keys, this.join(expression.entries.map((entry) => this.checkItem(entry, variables))))
      }
      case 'macro':
        return this.unifier.resolve(this.checkMacro(expression, variables))
    }
  }

  private checkVariable({ name, offset }: Identifier, variables: Variables): Type {
    const type = variables.findLast(([variable]) => variable === name)?.[1] ?? throwUndeclared(name, offset)
    // Server quirk: a variable that holds a type is treated as a type name.
    if (this.unifier.resolve(type).name === 'type') {
      throw new CompileError(`reference to undefined type: ${name}`, offset)
    }
    return type
  }

  private expect(expression: Expression, expected: Type, variables: Variables): Type {
    const type = this.check(expression, variables)
    if (!this.unifier.unify([type], [expected])) {
      throw createTypeMismatchError(this.unifier.resolve(expected, true), this.getType(expression), expression)
    }
    return type
  }

  private checkSelect(expression: Select | Has, variables: Variables): Type {
    const { operand, field, offset } = expression
    const operandType = this.unifier.resolve(this.check(operand, variables))
    const isOptional = operandType.name === 'optional_type'
    const container = isOptional ? (operandType.params[0] as Type) : operandType
    let type: Type | undefined
    if (container.name === 'map') type = container.params[1]
    else if (isObjectType(container)) type = getFieldType(container, field)
    else if (container.getFieldType) type = container.getFieldType(field)
    else if (this.unifiesWithDyn(container)) type = createType('dyn')
    else throw new CompileError(`type '${formatType(container)}' does not support field selection`, offset)
    if (!type) throw new CompileError(`undefined field '${field}'`, offset)
    return isOptional || (expression.kind === 'select' && expression.optional) ? createType('optional', type) : type
  }

  /** Returns true if `type` is `dyn`, or a type variable that can be bound to `dyn`, which this then does. */
  private unifiesWithDyn(type: Type): boolean {
    return isDyn(type) || (isVariable(type) && this.unifier.unify([createType('dyn')], [type]))
  }

  private checkCall(call: Call, variables: Variables): Type {
    const { name, isMethod, args } = resolveInvocation(call, this.environment)
    if (!this.getOverloads(name)) {
      // In `math.abs(x)` it is the whole name that is unknown.
      const prefix = call.target && getQualifiedName(call.target)
      const isVariablePrefix = variables.some(([variable]) => variable === prefix?.split('.')[0])
      throwUndeclared(prefix && !isVariablePrefix ? `${prefix}.${name}` : name, call.offset, true)
    }
    const types = args.map((argument) => this.check(argument, variables))
    const { type, overloads } = this.resolveOverloads(name, isMethod, types, call.offset)
    this.calls.set(call, overloads)
    return type
  }

  private getOverloads(name: string): readonly Overload[] | undefined {
    return getOperatorOverloads(name) ?? this.environment.getOverloads(name)
  }

  /** Returns the overloads that match `args`, and their result type: `dyn` if they disagree. */
  private resolveOverloads(
    name: string,
    isMethod: boolean,
    args: Type[],
    offset: number,
  ): { type: Type; overloads: Overload[] } {
    const overloads: Overload[] = []
    let type: Type | undefined
    for (const overload of this.getOverloads(name) ?? []) {
      if (overload.isMethod !== isMethod) continue
      const [declared, ...params] = this.unifier.instantiate([overload.result, ...overload.params])
      if (!this.unifier.unify(args, params)) continue
      const result = this.unifier.resolve(declared as Type)
      type = !type || isSameType(type, result) ? result : createType('dyn')
      overloads.push(overload)
    }
    if (type) return { type, overloads }
    const shown = args.map((argument) => formatType(this.unifier.resolve(argument, true)))
    const target = isMethod ? `${shown.shift()}.` : ''
    throw new CompileError(
      `found no matching overload for '${name}' applied to '${target}(${shown.join(', ')})'`,
      offset,
    )
  }

  private checkItem({ value, optional }: Item, variables: Variables): Type {
    const type = this.check(value, variables)
    if (!optional || isDyn(type)) return type
    if (type.name !== 'optional_type') throw createTypeMismatchError(createType('optional', type), type, value)
    return type.params[0] as Type
  }

  /**
   * Returns the common type of a literal's items, or `dyn`. `checkLiterals` rejects mixed items later, except in
   * `format`.
   */
  private join(types: readonly Type[]): Type {
    if (types.length === 0) return this.unifier.createVariable()
    return types.reduce((joined, type) =>
      this.unifier.unify([joined], [type]) ? pickMoreGeneral(joined, type) : createType('dyn'),
    )
  }

  private checkMacro(macro: Macro, outer: Variables): Type {
    const bound = this.getLoopVariableTypes(macro, outer)
    const variables = [...outer, ...macro.variables.map((name, index) => [name, bound[index] as Type] as const)]
    const createTypeVariable = (): Type => this.unifier.createVariable()
    if (macro.filter) this.expect(macro.filter, createType('bool'), variables)
    switch (macro.name) {
      case 'map':
        return createType('list', this.check(macro.body, variables))
      case 'transformMap':
        return createType('map', bound[0] as Type, this.check(macro.body, variables))
      case 'transformMapEntry': {
        const map = createType('map', createTypeVariable(), createTypeVariable())
        this.expect(macro.body, map, variables)
        return map
      }
      case 'bind':
        return this.check(macro.body, variables)
      case 'optMap':
        return createType('optional', this.check(macro.body, variables))
      case 'optFlatMap':
        return this.expect(macro.body, createType('optional', createTypeVariable()), variables)
      default:
        this.expect(macro.body, createType('bool'), variables)
        return createType('bool')
    }
  }

  private getLoopVariableTypes({ name, range, variables }: Macro, outer: Variables): readonly Type[] {
    if (name === 'optMap' || name === 'optFlatMap') {
      const value = this.unifier.createVariable()
      this.expect(range, createType('optional', value), outer)
      return [this.unifier.resolve(value)]
    }
    const type = this.unifier.resolve(this.check(range, outer))
    if (name === 'bind') return [type]
    if (type.name === 'map') return type.params
    if (type.name === 'list') return variables.length === 2 ? [createType('int'), ...type.params] : type.params
    if (this.unifiesWithDyn(type)) return [createType('dyn'), createType('dyn')]
    const advice = 'cannot be range of a comprehension (must be list, map, or dynamic)'
    throw new CompileError(`expression of type '${formatType(type)}' ${advice}`, range.offset)
  }
}

function getTypeParameters(name: string): Type[] {
  return Array.from({ length: name === 'map' ? 2 : name === 'list' ? 1 : 0 }, () => createType('dyn'))
}

function throwUndeclared(name: string, offset: number, isFunction = false): never {
  throw new CompileError(`undeclared reference to '${name}'`, offset, isFunction)
}

/** Returns the error for an expression that has the type `found` instead of `expected`. */
export function createTypeMismatchError(expected: Type, found: Type, { offset }: Expression): CompileError {
  return new CompileError(`expected type '${formatType(expected)}' but found '${formatType(found)}'`, offset)
}
