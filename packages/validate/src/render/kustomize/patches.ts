import { getValueAtPath, type Path } from '@crdkit/runtime/internal'
import type { SourceDocument } from '@crdkit/schema/internal/read'
import { getItems, getString, getSubdocument, parseEmbeddedDocuments } from '../documents.ts'
import type { Configuration, KustomizationNode } from './load.ts'

/** One document of a patch: a partial object, or a list of JSON patch operations. */
export interface Patch {
  readonly document: SourceDocument
  /** The selector that overrides the kind and name of `document`. */
  readonly target: unknown
  /** The path of the list item in its kustomization, or an empty path in the configuration of a plugin. */
  readonly itemPath: Path
}

/** In the order in which kustomize applies them. */
const PATCH_LISTS = ['patchesStrategicMerge', 'patches', 'patchesJson6902']

const patchCache = new WeakMap<KustomizationNode, Patch[]>()

/** Returns the patches of `node` in the order of their application. */
export function listPatches(node: KustomizationNode): readonly Patch[] {
  return patchCache.getOrInsertComputed(node, () => [
    ...PATCH_LISTS.flatMap((list) =>
      getItems(node.document, list).flatMap((_, index) => readPatches(node, [list, index])),
    ),
    ...node.entries.flatMap(({ plugins = [] }) => plugins.flatMap((plugin) => readPatches(plugin, []))),
  ])
}

/** Returns true if a patch in the lists of `node` is empty or cannot be parsed, so that `listPatches` lacks it. */
export function hasUnreadablePatch(node: KustomizationNode): boolean {
  const itemCount = PATCH_LISTS.flatMap((list) => getItems(node.document, list)).length
  const readItems = new Set(listPatches(node).flatMap(({ itemPath }) => itemPath.join() || []))
  return readItems.size < itemCount
}

function readPatches({ document, entries }: Configuration, itemPath: Path): Patch[] {
  const item = getSubdocument(document, ...itemPath)
  const patchEntries = entries.filter(
    ({ role, fieldPath }) => role === 'patch' && itemPath.every((segment, index) => segment === fieldPath[index]),
  )
  const documents =
    patchEntries.length > 0
      ? patchEntries.flatMap(({ file }) => file?.documents ?? [])
      : parseEmbeddedDocuments(getString(item) ? item : getSubdocument(item, 'patch'))
  const target = getValueAtPath(item.value, ['target']) ?? undefined
  return documents.map((patch) => ({ document: patch, target, itemPath }))
}
