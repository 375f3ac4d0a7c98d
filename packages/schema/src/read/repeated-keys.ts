import type { Path } from '@crdkit/runtime/internal'
import type { Locator, RepeatedKey } from './source.ts'
import { MERGE_KEY } from './yaml-schema.ts'
import { getKeyText, type YamlNode } from './yaml-tree.ts'

/** A repeated key, with the source offsets of this occurrence and of the first. */
export interface RepeatedKeyOffsets {
  readonly path: Path
  readonly offset: number
  readonly firstOffset: number
}

/** Returns the repeated keys under `root` in source order. A key that overrides a merged key is not repeated. */
export function findRepeatedKeys(root: YamlNode | undefined): RepeatedKeyOffsets[] {
  const repeats: RepeatedKeyOffsets[] = []
  const path: Path = []

  function visitNode(node: YamlNode | undefined): void {
    for (const [index, item] of node?.items?.entries() ?? []) visitChild(index, item)
    const firstOffsets = new Map<string, number>()
    for (const { key, value } of node?.entries ?? []) {
      if (key.value === MERGE_KEY) continue
      const name = getKeyText(key)
      const firstOffset = firstOffsets.get(name)
      if (firstOffset === undefined) firstOffsets.set(name, key.start)
      else repeats.push({ path: [...path, name], offset: key.start, firstOffset })
      visitChild(name, value)
    }
  }

  function visitChild(segment: string | number, node: YamlNode | undefined): void {
    if (!node?.items && !node?.entries) return
    path.push(segment)
    visitNode(node)
    path.pop()
  }

  visitNode(root)
  return repeats
}

/**
 * Groups `repeats` by the index of their object in the document. Those of a List itself are assigned to its first item.
 */
export function groupRepeatsByObject(
  repeats: readonly RepeatedKeyOffsets[],
  isList: boolean,
  getLocator: (objectIndex: number) => Locator | undefined,
): Map<number, RepeatedKey[]> {
  const groups = new Map<number, RepeatedKey[]>()
  for (const { path, offset, firstOffset } of repeats) {
    const [key, index, ...itemPath] = path
    const isInItem = isList && key === 'items' && typeof index === 'number'
    const objectIndex = isInItem ? index : 0
    const getLocation = getLocator(objectIndex)
    if (!getLocation) continue
    const group = groups.getOrInsert(objectIndex, [])
    group.push({ path: isInItem ? itemPath : path, location: getLocation(offset), first: getLocation(firstOffset) })
  }
  return groups
}
