// Finds the fields that a CEL rule accesses, so that changes to other fields are not reported for it.
import { type Expression, getSubexpressions, unescapeName } from '@crdkit/cel/internal'
import { memoize } from '@crdkit/schema/internal/model'
import { ANY_KEY, canSegmentsOverlap, ITEM, type SchemaPath, type SchemaPathSegment } from '../findings/schema-path.ts'
import type { ValueChange } from '../keywords/value-change.ts'

/** What an access reads: only the value's presence, also its keys or length, or the whole value. */
type AccessDepth = 'presence' | 'keys' | 'whole'

/** An item of a list or a value of a map: the syntax does not tell which. */
const ELEMENT: unique symbol = Symbol('element')

type AccessPath = readonly (SchemaPathSegment | typeof ELEMENT)[]

export interface FieldAccess {
  readonly path: AccessPath
  readonly depth: AccessDepth
}

/** The path of each variable's value relative to `self`. A variable that holds a computed value has no entry. */
type VariablePaths = ReadonlyMap<string, AccessPath>

export const getFieldAccesses: (rule: Expression) => readonly FieldAccess[] = memoize(findFieldAccesses)

/** Returns the keys of the fields of `self` that `rule` accesses, or undefined if it may access any. */
export function getAccessedKeys(rule: Expression): string[] | undefined {
  const keys = [...new Set(getFieldAccesses(rule).map(({ path }) => path[0]))]
  return keys.every((key) => typeof key === 'string') ? keys : undefined
}

function findFieldAccesses(rule: Expression): FieldAccess[] {
  const accesses: FieldAccess[] = []

  function recordAccess(expression: Expression, scope: VariablePaths, depth: AccessDepth = 'whole'): void {
    const path = resolvePath(expression, scope)
    if (path) accesses.push({ path, depth })
  }

  /**
   * Returns the path of `expression` if it is a value in the object. Otherwise records the accesses of its operands.
   */
  function resolvePath(expression: Expression, scope: VariablePaths): AccessPath | undefined {
    switch (expression.kind) {
      case 'identifier':
        return scope.get(expression.name)
      case 'select':
      case 'has': {
        const parent = resolvePath(expression.operand, scope)
        // Property names are escaped and map keys are not, so a `field` that unescaping changes is `ANY_KEY`.
        const segment = unescapeName(expression.field) === expression.field ? expression.field : ANY_KEY
        const path: AccessPath | undefined = parent && [...parent, segment]
        if (expression.kind === 'select' || !path) return path
        accesses.push({ path, depth: 'presence' })
        return undefined
      }
      case 'index': {
        recordAccess(expression.index, scope)
        const parent = resolvePath(expression.operand, scope)
        return parent && [...parent, ELEMENT]
      }
      case 'macro': {
        const inner = createMacroScope(expression, scope)
        for (const part of [expression.filter, expression.body]) if (part) recordAccess(part, inner)
        return undefined
      }
      default: {
        const isSize = expression.kind === 'call' && expression.name === 'size'
        for (const child of getSubexpressions(expression)) recordAccess(child, scope, isSize ? 'keys' : 'whole')
        return undefined
      }
    }
  }

  function createMacroScope(
    { name, range, variables }: Expression & { kind: 'macro' },
    scope: VariablePaths,
  ): VariablePaths {
    const path = resolvePath(range, scope)
    const inner = new Map(scope)
    for (const variable of variables) inner.delete(variable)
    if (!path) return inner
    const unwraps = name === 'optMap' || name === 'optFlatMap' || name === 'bind'
    accesses.push({ path, depth: 'keys' })
    return inner.set(variables.at(-1) as string, unwraps ? path : [...path, ELEMENT])
  }

  recordAccess(rule, new Map(['self', 'oldSelf'].map((name) => [name, []])))
  return accesses
}

/**
 * Returns true if a value change can alter what a field access reads. `relativePath` is the schema path from the rule's
 * node to the changed node.
 */
export function isAccessAffected(
  { path, depth }: FieldAccess,
  relativePath: SchemaPath,
  { effect, value }: ValueChange,
): boolean {
  const canOverlap = (segment: AccessPath[number], other: SchemaPathSegment): boolean =>
    segment === ELEMENT || canSegmentsOverlap(segment, other)
  if (!path.every((segment, index) => index >= relativePath.length || canOverlap(segment, relativePath[index] ?? ITEM)))
    return false

  const changesPresence = effect === 'appears' || effect === 'disappears'
  if (path.length < relativePath.length) {
    return depth === 'whole' || (depth === 'keys' && changesPresence && relativePath.length === path.length + 1)
  }
  if (effect === 'recompared') return depth === 'whole' && path.length === relativePath.length
  return depth !== 'presence' || path.length > relativePath.length || changesPresence || value === null
}
