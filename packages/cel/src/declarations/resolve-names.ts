// Resolves qualified function and type names, which parse as methods and fields, for the type checker and compiler.
import { type Call, type Expression, getQualifiedName } from '../syntax/ast.ts'
import type { Environment } from './library.ts'

/** A call with its target, if it has one, as the first argument. */
export interface Invocation {
  readonly name: string
  readonly isMethod: boolean
  readonly args: readonly Expression[]
}

const NAMESPACES = ['format', 'ip', 'jsonpatch', 'lists', 'optional', 'sets', 'strings']

/** Resolves a call to either a namespaced function, such as `sets.contains(a, b)`, or a method. */
export function resolveInvocation({ name, target, args }: Call, environment: Environment): Invocation {
  if (!target) return { name, isMethod: false, args }
  const qualifiedName = target.kind === 'identifier' && NAMESPACES.includes(target.name) && `${target.name}.${name}`
  if (qualifiedName && environment.getOverloads(qualifiedName)) return { name: qualifiedName, isMethod: false, args }
  return { name, isMethod: true, args: [target, ...args] }
}

/** The types that a rule can name. */
const TYPE_NAME =
  /^(?:bool|bytes|double|int|list|map|null_type|optional_type|string|type|uint|net\.IP|net\.CIDR|google\.protobuf\.(?:Duration|Timestamp))$/

/** Returns the name of the type that `expression` refers to, unless one of `variables` shadows it. */
export function resolveTypeName(expression: Expression, variables: readonly string[]): string | undefined {
  const name = getQualifiedName(expression)
  return name && TYPE_NAME.test(name) && !variables.includes(name) ? name : undefined
}
