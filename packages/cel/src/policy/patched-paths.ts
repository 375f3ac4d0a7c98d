// Finds from its syntax which fields a mutation may change, for a run that cannot know whether or how it applies.
import { type Expression, getSubexpressions } from '../syntax/ast.ts'
import type { PolicyExpression } from './compile.ts'
import { parseStructLiteral } from './patch-types.ts'

/** Returns paths at or below which all changes of `mutation` are. An empty path is the whole object. */
export function findPatchedPaths({ tree, role }: PolicyExpression): string[][] {
  return role === 'jsonPatch' ? findJsonPatchPaths(tree) : findAppliedPaths(tree, [])
}

function findAppliedPaths(expression: Expression, path: string[]): string[][] {
  if (expression.kind === 'conditional')
    return [expression.whenTrue, expression.whenFalse].flatMap((branch) => findAppliedPaths(branch, path))
  if (expression.kind === 'map')
    return expression.entries.map(({ key }) => (key.kind === 'literal' ? [...path, String(key.value)] : path))
  if (expression.kind !== 'call') return [path]
  const fields = parseStructLiteral(expression.name)?.fields
  return (
    fields?.flatMap(({ name }, index) => findAppliedPaths(expression.args[index] as Expression, [...path, name])) ?? [
      path,
    ]
  )
}

function findJsonPatchPaths(expression: Expression): string[][] {
  const literal = expression.kind === 'call' ? parseStructLiteral(expression.name) : undefined
  const children = getSubexpressions(expression)
  if (literal?.type.name !== 'JSONPatch') return children.flatMap(findJsonPatchPaths)
  return children
    .filter((_, index) => /^(?:path|from)$/.test(literal.fields[index]?.name ?? ''))
    .map(parsePointerPrefix)
}

/** Returns the constant leading segments of a JSON pointer such as `'/metadata/labels/' + key`. */
function parsePointerPrefix(pointer: Expression): string[] {
  let start = pointer
  while (start.kind === 'call' && start.name === '_+_') start = start.args[0] as Expression
  if (start.kind !== 'literal') return []
  const segments = String(start.value)
    .split('/')
    .slice(1, start === pointer ? undefined : -1)
  return segments.map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'))
}
