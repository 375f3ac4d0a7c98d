import type { Value } from '../values/value.ts'

/** A syntax or type error in an expression. */
export class CompileError extends Error {
  /** The UTF-16 offset of the error, if it has a single location. */
  readonly offset: number | undefined
  /** True if the expression uses a function or syntax that crdkit lacks, so that it may be valid on another server. */
  readonly unsupported: boolean

  constructor(message: string, offset?: number, unsupported = false) {
    super(message)
    this.offset = offset
    this.unsupported = unsupported
  }
}

interface Located {
  /** Where the server's caret points: the operator, the dot, or the opening bracket. */
  readonly offset: number
}

export interface Literal extends Located {
  readonly kind: 'literal'
  readonly value: Value
}

export interface Identifier extends Located {
  readonly kind: 'identifier'
  readonly name: string
}

/** `operand.field`, or `operand.?field`. */
export interface Select extends Located {
  readonly kind: 'select'
  readonly operand: Expression
  readonly field: string
  readonly optional: boolean
  /** True if `field` is written in backticks. */
  readonly isQuoted?: boolean | undefined
}

/** `has(operand.field)`. */
export interface Has extends Located {
  readonly kind: 'has'
  readonly operand: Expression
  readonly field: string
  readonly isQuoted?: boolean | undefined
}

/** `operand[index]`, or `operand[?index]`. */
export interface Index extends Located {
  readonly kind: 'index'
  readonly operand: Expression
  readonly index: Expression
  readonly optional: boolean
}

/** A function, a method (which has a `target`), or an operator under its CEL name, such as `_+_`. */
export interface Call extends Located {
  readonly kind: 'call'
  readonly name: string
  readonly target?: Expression
  readonly args: readonly Expression[]
}

/** A whole chain of `&&` or of `||`, kept flat so that a long one needs no recursion. */
export interface Logical extends Located {
  readonly kind: 'and' | 'or'
  readonly terms: readonly Expression[]
}

export interface Conditional extends Located {
  readonly kind: 'conditional'
  readonly condition: Expression
  readonly whenTrue: Expression
  readonly whenFalse: Expression
}

/** One item of a list literal; an optional one is written `?value`. */
export interface Item {
  readonly value: Expression
  readonly optional: boolean
}

export interface MapEntry extends Item {
  readonly key: Expression
}

export interface ListLiteral extends Located {
  readonly kind: 'list'
  readonly items: readonly Item[]
}

export interface MapLiteral extends Located {
  readonly kind: 'map'
  readonly entries: readonly MapEntry[]
}

/**
 * The kind of a macro. `filter` and `transformList` are forms of `map`. `bind` is internal: it binds its variable to
 * the whole range, and `sortBy` expands to it.
 */
export type MacroName =
  'all' | 'exists' | 'existsOne' | 'map' | 'transformMap' | 'transformMapEntry' | 'optMap' | 'optFlatMap' | 'bind'

/** A macro that binds one or two variables, such as `range.all(x, body)`. */
export interface Macro extends Located {
  readonly kind: 'macro'
  readonly name: MacroName
  readonly range: Expression
  readonly variables: readonly string[]
  /** Items for which it is false are skipped. */
  readonly filter: Expression | undefined
  readonly body: Expression
}

export type Expression =
  Literal | Identifier | Select | Has | Index | Call | Logical | Conditional | ListLiteral | MapLiteral | Macro

/** Returns the direct subexpressions of `expression`, in source order. */
export function getSubexpressions(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case 'select':
    case 'has':
      return [expression.operand]
    case 'index':
      return [expression.operand, expression.index]
    case 'call':
      return expression.target ? [expression.target, ...expression.args] : expression.args
    case 'and':
    case 'or':
      return expression.terms
    case 'conditional':
      return [expression.condition, expression.whenTrue, expression.whenFalse]
    case 'list':
      return expression.items.map(({ value }) => value)
    case 'map':
      return expression.entries.flatMap(({ key, value }) => [key, value])
    case 'macro':
      return [expression.range, ...(expression.filter ? [expression.filter] : []), expression.body]
    default:
      return []
  }
}

/** Returns `a.b.c` if `expression` consists only of names and dots. Types and some functions have such names. */
export function getQualifiedName(expression: Expression): string | undefined {
  let fields = ''
  let start = expression
  for (; start.kind === 'select' && !start.optional; start = start.operand) fields = `.${start.field}${fields}`
  return start.kind === 'identifier' ? start.name + fields : undefined
}

/** Returns true if `expression` reads `oldSelf`. Server quirk: a loop variable of that name counts too. */
export function readsOldSelf(expression: Expression): boolean {
  return expression.kind === 'identifier'
    ? expression.name === 'oldSelf'
    : getSubexpressions(expression).some(readsOldSelf)
}
