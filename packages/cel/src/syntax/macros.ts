// Recognises the calls that are macros. cel-go has them in parser/macro.go, ext/comprehensions.go, ext/lists.go
// and cel/library.go.
import { type Call, CompileError, type Expression, type MacroName } from './ast.ts'

/** A macro's kind and variable count. Its arguments are the variables, an optional filter, and the body. */
type MacroForm = readonly [name: MacroName, variables: number]

/** Keyed by `name/argumentCount`. */
const FORMS: Readonly<Record<string, MacroForm>> = {
  'all/2': ['all', 1],
  'all/3': ['all', 2],
  'exists/2': ['exists', 1],
  'exists/3': ['exists', 2],
  'exists_one/2': ['existsOne', 1],
  'exists_one/3': ['existsOne', 2],
  'existsOne/3': ['existsOne', 2],
  'filter/2': ['map', 1],
  'map/2': ['map', 1],
  'map/3': ['map', 1],
  'transformList/3': ['map', 2],
  'transformList/4': ['map', 2],
  'transformMap/3': ['transformMap', 2],
  'transformMap/4': ['transformMap', 2],
  'transformMapEntry/3': ['transformMapEntry', 2],
  'transformMapEntry/4': ['transformMapEntry', 2],
  'optMap/2': ['optMap', 1],
  'optFlatMap/2': ['optFlatMap', 1],
}

/** Returns the macro expression for `call`, or `call` itself if it is not a macro. */
export function expandMacro(call: Call): Expression {
  const { name, target, args, offset } = call
  const [first] = args
  if (!target) return name === 'has' && first && args.length === 1 ? expandHas(first, offset) : call

  if (name === 'sortBy' && args.length === 2) return expandSortBy(target, call)
  const form = FORMS[`${name}/${args.length}`]
  if (!form) return call
  const variables = args.slice(0, form[1]).map(getVariableName)
  if (variables[0] === variables[1]) throw new CompileError(`duplicate variable name: ${variables[0]}`, args[1]?.offset)

  // `filter(x, test)` is `map(x, test, x)`.
  const rest = [...args.slice(form[1]), ...(name === 'filter' ? args.slice(0, 1) : [])]
  const body = rest.pop() as Expression
  return { kind: 'macro', name: form[0], range: target, variables, filter: rest[0], body, offset }
}

/** Expands `list.sortBy(x, key)` to a sort by `list.map(x, key)`. Names with `@` cannot occur in a rule. */
function expandSortBy(range: Expression, call: Call): Expression {
  const { offset } = call
  const list = { kind: 'identifier', name: '@list', offset } as const
  const keys = expandMacro({ ...call, name: 'map', target: list })
  const body: Call = { kind: 'call', name: '@sortBy', target: list, args: [keys], offset }
  return { kind: 'macro', name: 'bind', range, variables: [list.name], filter: undefined, body, offset }
}

function expandHas(argument: Expression, offset: number): Expression {
  // Server quirk: `has(has(a.b))` is `has(a.b)`.
  if (argument.kind === 'has') return argument
  if (argument.kind !== 'select' || argument.optional) {
    throw new CompileError('invalid argument to has() macro', argument.offset)
  }
  return { kind: 'has', operand: argument.operand, field: argument.field, isQuoted: argument.isQuoted, offset }
}

function getVariableName(argument: Expression): string {
  if (argument.kind !== 'identifier') throw new CompileError('argument must be a simple name', argument.offset)
  if (argument.name === '__result__') {
    throw new CompileError('iteration variable overwrites accumulator variable', argument.offset)
  }
  return argument.name
}
