import { checkExpressions } from '@crdkit/cel/built-in'
import { builtInStrategy } from '@crdkit/runtime/built-in'
import type { BuiltIn, SchemaNode, VersionRange } from '@crdkit/runtime/internal'
import * as allFunctions from '@crdkit/runtime/internal/kubernetes'
import type { Overlay } from './overlays.ts'
import { hasExpression } from './read-check.ts'

/** Returns only the functions that the kind `root` references, so that a bundle includes no others. */
export function collectBuiltInBehaviour(root: SchemaNode, overlay: Overlay, servedVersions: VersionRange): BuiltIn {
  const { nameRule, preparedBy, servedWith } = overlay
  const served = { ...servedVersions, ...(servedWith && { gate: servedWith }) }
  const nodes = [...collectNodes(root)]
  const checks = nodes.flatMap((node) => node.checks ?? [])
  const gatedFields = nodes.flatMap((node) => node.gatedFields ?? [])
  const referencedNames = new Set([
    nameRule,
    preparedBy,
    ...nodes.map(({ completedBy }) => completedBy),
    ...checks.flatMap(({ format, use }) => [format, use]),
  ])
  const functions = Object.entries(allFunctions)
    .filter(([name]) => referencedNames.has(name))
    .sort(([a], [b]) => (a < b ? -1 : 1))
  return {
    strategy: builtInStrategy,
    ...(Object.keys(served).length > 0 && { served }),
    ...(nameRule && { nameRule }),
    ...(preparedBy && { preparedBy }),
    ...(functions.length > 0 && { functions: Object.fromEntries(functions) }),
    ...([...checks, ...gatedFields].some(hasExpression) && { expressions: checkExpressions }),
  }
}

function collectNodes(root: SchemaNode): Set<SchemaNode> {
  const nodes = new Set([root])
  for (const { properties = {}, items, additionalProperties } of nodes) {
    for (const child of [...Object.values(properties), items, additionalProperties]) {
      if (typeof child === 'object') nodes.add(child)
    }
  }
  return nodes
}
