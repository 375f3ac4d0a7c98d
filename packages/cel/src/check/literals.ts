// Checks on literals that the server runs after type checking.

import { FIRST_VERSIONS, hasBehaviour, type KubernetesVersion } from '@crdkit/runtime/internal'
import { createType, type Type } from '../declarations/signature.ts'
import { fillTemplate, validateClauseType } from '../libraries/format-clauses.ts'
import { type Call, CompileError, type Expression, getSubexpressions, type Item } from '../syntax/ast.ts'
import { type CheckedTypes, createTypeMismatchError } from '../types/checker.ts'
import { isDyn, isSameType } from '../types/unifier.ts'
import { CelError } from '../values/value.ts'

/** Throws `CompileError` for a list or map literal of mixed types, except inside a `format` call. */
export function checkLiterals(expression: Expression, types: CheckedTypes): void {
  if (expression.kind === 'call' && expression.name === 'format') return
  if (expression.kind === 'list') checkHomogeneous(expression.items, types)
  if (expression.kind === 'map') {
    checkHomogeneous(
      expression.entries.map(({ key }) => ({ value: key, optional: false })),
      types,
    )
    checkHomogeneous(expression.entries, types)
  }
  for (const child of getSubexpressions(expression)) checkLiterals(child, types)
}

/** Throws `CompileError` if the literal template of a `format` call does not match its arguments. */
export function checkTemplates(expression: Expression, types: CheckedTypes, version: KubernetesVersion): void {
  if (expression.kind === 'call' && expression.name === 'format') {
    // Server quirk: the first version with this check crashes on any other template, and drops the connection.
    if (expression.target?.kind !== 'literal' && !hasBehaviour(version, 'computedTemplates')) {
      const message = `a computed template crashes Kubernetes ${version}, and works from ${FIRST_VERSIONS.computedTemplates} on`
      throw new CompileError(message, expression.offset)
    }
    checkTemplate(expression, types)
  }
  for (const child of getSubexpressions(expression)) checkTemplates(child, types, version)
}

function checkHomogeneous(items: readonly Item[], types: CheckedTypes): void {
  let first: Type | undefined
  for (const { value, optional } of items) {
    const itemType = types.getType(value)
    const type = optional ? itemType.params[0] : itemType
    // The server's compiler crashes on a `dyn` after `?`, so no such CRD can be created.
    if (!type) throw createTypeMismatchError(createType('optional', itemType), itemType, value)
    first ??= type
    if (!isSameType(first, type)) throw createTypeMismatchError(first, type, value)
  }
}

function checkTemplate({ target, args: [list], offset }: Call, types: CheckedTypes): void {
  if (target?.kind !== 'literal' || typeof target.value !== 'string' || list?.kind !== 'list') return
  const { items } = list
  let usedCount = 0
  let invalidArgument: Expression | undefined

  function findTypeError(verb: string, value: Expression): CelError | undefined {
    const type = types.getType(value)
    // The string may be `NaN`, `Infinity` or `-Infinity`.
    const mayMatch = isDyn(type) || (type.name === 'string' && (verb === 'f' || verb === 'e'))
    const error = mayMatch ? undefined : validateClauseType(verb, type.name)
    if (error) invalidArgument ??= value
    const members = value.kind === 'list' || value.kind === 'map' ? getSubexpressions(value) : []
    return error ?? members.map((member) => findTypeError(verb, member)).find((found) => found)
  }

  const result = fillTemplate(
    target.value,
    items.length,
    ({ verb }) => findTypeError(verb, (items[usedCount++] as Item).value) ?? '',
  )
  if (result instanceof CelError) throw new CompileError(result.message, invalidArgument?.offset ?? offset)
  if (usedCount < items.length) {
    throw new CompileError(
      `too many arguments supplied to string.format (expected ${usedCount}, got ${items.length})`,
      offset,
    )
  }
}
