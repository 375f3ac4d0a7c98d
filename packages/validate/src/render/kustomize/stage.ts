// Rewrites a graph of kustomizations into directories that reference only each other and their own files. kustomize
// then has no URL, plugin or path of the user's to follow, and the name of a directory is a hash of all that it reads.
import { basename } from 'node:path'
import { getValueAtPath, isObject, stringifyJson } from '@crdkit/runtime/internal'
import type { SourceDocument } from '@crdkit/schema/internal/read'
import { computeSha256 } from '../../input/digest.ts'
import { toRecord } from '../../manifests/manifest.ts'
import { getString } from '../documents.ts'
import { SourceFile } from '../source-file.ts'
import type { Configuration, Entry, KustomizationNode } from './load.ts'
import { listPatches } from './patches.ts'

export interface StagedDirectory {
  /** The name of the directory. */
  readonly id: string
  readonly node: KustomizationNode
  /** The content of its kustomization.yaml. */
  readonly kustomization: string
  /** Each is stored under its `id`. */
  readonly files: ReadonlySet<SourceFile>
  readonly resources: readonly SourceFile[]
  readonly children: readonly { readonly directory: StagedDirectory; readonly isComponent: boolean }[]
}

export interface StageOptions {
  /** The output of the `generators` of each node. */
  readonly generatedFiles: ReadonlyMap<KustomizationNode, readonly SourceFile[]>
  /** The resources, patches and kustomizations to leave out. */
  readonly omitted: ReadonlySet<SourceFile | KustomizationNode>
  /** True if resources are left out, so that a patch may have nothing to merge into. */
  readonly isIncomplete: boolean
}

type Fields = Record<string | number, unknown>

/** Marks a list item for removal, so that the indexes of the others stay valid until all are rewritten. */
const OMITTED = Symbol('omitted')

export function stageKustomization(root: KustomizationNode, options: StageOptions): StagedDirectory {
  const directories = new Map<KustomizationNode, StagedDirectory>()

  function stageNode(node: KustomizationNode): StagedDirectory {
    const generatedFiles = options.generatedFiles.get(node) ?? []
    const files = new Set(generatedFiles)
    const resources = [...generatedFiles]
    const children: StagedDirectory['children'][number][] = []

    function stageEntry({ role, text, key, file, node: child, plugins }: Entry): string | typeof OMITTED {
      if (plugins) return plugins.map((plugin) => `${stringifyJson(removeOmitted(rewrite(plugin)))}\n`).join('---\n')
      if (child && !options.omitted.has(child)) {
        const directory = directories.getOrInsertComputed(child, stageNode)
        children.push({ directory, isComponent: role === 'component' })
        return `../${directory.id}`
      }
      if (!file || options.omitted.has(file)) return OMITTED
      files.add(file)
      if (role === 'resource') resources.push(file)
      return role === 'keyedData' ? `${key ?? basename(text)}=${file.id}` : file.id
    }

    function rewrite({ document, entries }: Configuration): Fields {
      const fields: Fields = structuredClone(toRecord(document.value))
      for (const entry of entries) {
        const replacement = stageEntry(entry)
        // An item such as `{path, target}` means nothing without its file.
        const isItemOmitted = replacement === OMITTED && entry.fieldPath.length > 1 && entry.fieldPath.at(-1) === 'path'
        const path = isItemOmitted ? entry.fieldPath.slice(0, -1) : entry.fieldPath
        const parent = getValueAtPath(fields, path.slice(0, -1)) as Fields
        parent[path.at(-1) ?? ''] = replacement
      }
      return fields
    }

    const { helmCharts, helmGlobals, ...fields } = rewrite(node)
    if (generatedFiles.length > 0)
      fields.resources = [fields.resources ?? [], generatedFiles.map(({ id }) => id)].flat()
    if (options.isIncomplete) tolerateMissingTargets(node, fields)
    // kustomize rejects a kustomization that has no field left.
    if (options.isIncomplete || node.generators.length > 0) fields.buildMetadata ??= ['originAnnotations']
    const kustomization = stringifyJson(removeOmitted(fields))
    const hash = computeSha256(node.file?.id ?? '', kustomization, ...[...files].map((file) => file.hash))
    return { id: `dir-${hash.slice(0, 32)}`, node, kustomization, files, resources, children }
  }

  return stageNode(root)
}

/** Returns `root` and all its descendants, each once. */
export function listDirectories(root: StagedDirectory): StagedDirectory[] {
  const directories = new Set([root])
  for (const { children } of directories) for (const { directory } of children) directories.add(directory)
  return [...directories]
}

/** Returns the file that stands for `document`, an object that another build has rendered. */
export function createObjectFile(document: SourceDocument): SourceFile {
  return SourceFile.fromText(document.file, stringifyJson(document.value), [document])
}

/** Gives each patch a `target`, which may match nothing. */
function tolerateMissingTargets(node: KustomizationNode, fields: Fields): void {
  const targetedPatches = listPatches(node).flatMap(({ document, target, itemPath }) => {
    const [list = '', index = 0] = itemPath
    const [kind, name] = [getString(document, 'kind'), getString(document, 'metadata', 'name')]
    const items = fields[list]
    if (target || !kind || !name || !Array.isArray(items)) return []
    items[index as number] = OMITTED
    return [{ patch: stringifyJson(document.value), target: { kind, name: name.replace(/[^\w-]/g, '\\$&') } }]
  })
  if (targetedPatches.length > 0) fields.patches = [targetedPatches, fields.patches ?? []].flat()
}

function removeOmitted(value: unknown): unknown {
  if (Array.isArray(value)) return value.filter((item) => item !== OMITTED).map(removeOmitted)
  if (!isObject(value)) return value
  const entries = Object.entries(value as Fields).filter(([, child]) => child !== OMITTED)
  return Object.fromEntries(entries.map(([key, child]) => [key, removeOmitted(child)]))
}
