import type { SchemaNode } from '@crdkit/runtime/internal'

/** References can multiply paths exponentially. No known CRD or built-in kind approaches this limit. */
const MAX_PATHS = 10_000

const pathsByNode = new WeakMap<SchemaNode, readonly string[]>()

/**
 * Returns the paths of the list map keys in `root` that have no default, as in `KindTraits.listKeys`:
 * `spec.ports[].name`.
 */
export function getListKeyPaths(root: SchemaNode): string[] {
  return getRelativeKeyPaths(root).map((path) => path.slice(1))
}

/** Returns the key paths relative to `node`, each starting with `.` or `[]`. A recursive type is visited once. */
function getRelativeKeyPaths(node: SchemaNode): readonly string[] {
  const cached = pathsByNode.get(node)
  if (cached) return cached
  pathsByNode.set(node, [])
  const { properties = {}, items, additionalProperties: values, listMapKeys = [] } = node
  const paths = listMapKeys.filter((key) => items?.properties?.[key]?.default === undefined).map((key) => `[].${key}`)
  const addChildPaths = (child: SchemaNode, segment: string): void => {
    for (const path of getRelativeKeyPaths(child)) if (paths.length < MAX_PATHS) paths.push(segment + path)
  }
  for (const [name, field] of Object.entries(properties)) addChildPaths(field, `.${name}`)
  if (items) addChildPaths(items, '[]')
  if (typeof values === 'object') addChildPaths(values, '.*')
  pathsByNode.set(node, paths)
  return paths
}
