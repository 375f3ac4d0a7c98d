// Finds the features of an expression that the oldest supported Kubernetes version lacks.

import {
  type FeatureVersion,
  FIRST_VERSIONS,
  hasBehaviour,
  type KubernetesVersion,
  OLDEST_VERSION,
} from '@crdkit/runtime/internal'
import type { Overload } from '../declarations/overload.ts'
import {
  CompileError,
  type Expression,
  getQualifiedName,
  getSubexpressions,
  type Has,
  type Select,
} from '../syntax/ast.ts'
import { isReserved } from '../syntax/names.ts'
import type { CheckedTypes } from '../types/checker.ts'
import { isObjectType } from '../types/schema-types.ts'

/** One use of a function or language feature in an expression. */
export interface FeatureUse {
  /** The name in error messages, such as `isIP()`. */
  readonly feature: string
  readonly since: FeatureVersion
  /** The UTF-16 offset of the use in the expression's source. */
  readonly offset: number
}

/** Returns each use in `tree` of a feature that is newer than `OLDEST_VERSION`. */
export function findVersionedFeatures(tree: Expression, types: CheckedTypes): FeatureUse[] {
  const uses: FeatureUse[] = []
  function visit(expression: Expression): void {
    const use = getFeatureUse(expression, types)
    if (use && use.since !== OLDEST_VERSION) uses.push(use)
    getSubexpressions(expression).forEach(visit)
  }
  visit(tree)
  return uses
}

/** @throws {CompileError} if a call matches only an overload that `version` has removed. */
export function checkRemovedOverloads({ calls }: CheckedTypes, version: KubernetesVersion): void {
  if (!hasBehaviour(version, 'noDurationFromInt')) return
  for (const [{ offset }, overloads] of calls) {
    if (overloads.every(({ name, params }) => name === 'duration' && params[0]?.name === 'int'))
      throw new CompileError(`duration(int) was removed in Kubernetes ${FIRST_VERSIONS.noDurationFromInt}`, offset)
  }
}

function getFeatureUse(expression: Expression, types: CheckedTypes): FeatureUse | undefined {
  const { offset } = expression
  if (expression.kind === 'call') {
    // With a `dyn` argument several overloads match, and a server needs only one of them.
    const { name, since } = (types.calls.get(expression) as Overload[]).reduce(pickOlderOverload)
    return { feature: `${name.replace('@', '')}()`, since, offset }
  }
  if (expression.kind === 'macro' && expression.variables.length === 2) {
    return { feature: 'a macro with two variables', since: FIRST_VERSIONS.twoVariableMacros, offset }
  }
  if ((expression.kind === 'select' || expression.kind === 'has') && expression.isQuoted) {
    return { feature: 'a field name in backticks', since: FIRST_VERSIONS.quotedFieldNames, offset }
  }
  if ((expression.kind === 'select' || expression.kind === 'has') && selectsReservedField(expression, types)) {
    const { field } = expression
    return { feature: `writing ${field} in place of __${field}__`, since: FIRST_VERSIONS.reservedFieldNames, offset }
  }
  const name = getQualifiedName(expression)
  // A loop variable may have such a name too.
  if (!name || !NEWER_TYPE_NAMES.includes(name) || types.getType(expression).name !== 'type') return undefined
  return { feature: `the type name ${name}`, since: FIRST_VERSIONS.newerTypeNames, offset }
}

const NEWER_TYPE_NAMES = ['net.IP', 'net.CIDR', 'optional_type']

function pickOlderOverload(left: Overload, right: Overload): Overload {
  return left.since <= right.since ? left : right
}

/**
 * Returns true for a selection such as `self.namespace`, which older servers accept only as `self.__namespace__`. Map
 * keys may be reserved words.
 */
function selectsReservedField({ operand, field }: Select | Has, types: CheckedTypes): boolean {
  if (!isReserved(field)) return false
  const type = types.getType(operand)
  const [valueType = type] = type.name === 'optional_type' ? type.params : []
  return isObjectType(valueType)
}
