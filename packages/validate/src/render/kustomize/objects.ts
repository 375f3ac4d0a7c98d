// Connects each object that kustomize has built with its sources.
import { containsSecret, type SourceDocument } from '@crdkit/schema/internal/read'
import { getString, omitExcerpt } from '../documents.ts'
import type { RenderedObject } from '../plan.ts'
import type { SourceFile } from '../source-file.ts'
import { type BuiltObject, parseObject } from './builder.ts'
import type { KustomizationNode } from './load.ts'
import { findGenerators, locateField, type ObjectSources } from './locate.ts'
import { listDirectories, type StagedDirectory } from './stage.ts'

/**
 * Returns the objects of the build of `root`, in the order of their files. Those that pass through one of
 * `partialNodes` may lack fields.
 */
export function createObjects(
  root: StagedDirectory,
  builtObjects: readonly BuiltObject[],
  partialNodes: ReadonlySet<KustomizationNode>,
): RenderedObject[] {
  const directories = listDirectories(root)
  const directoriesById = new Map(directories.map((directory) => [directory.id, directory]))
  const filesById = new Map(directories.flatMap(({ resources }) => resources.map((file) => [file.id, file])))

  // The order of kustomize's output depends on the batch.
  return builtObjects
    .toSorted((a, b) => compareText(a.text, b.text))
    .map(({ text, value, directoryId = '', fileId = '' }): RenderedObject => {
      const getValue = memoize(() => value ?? parseObject(text))
      const origin = directoriesById.get(directoryId)
      const { directory, file } = origin
        ? { directory: origin, file: filesById.get(fileId) }
        : findOrigin(directories, getValue())
      const getLayers = memoize(() => listLayers(root, directory))
      const getSources = memoize(
        (): ObjectSources => ({ base: findBase(directory, file, getValue()), layers: getLayers() }),
      )
      const document: SourceDocument = {
        // Flux parses another text if the object has variables.
        get value() {
          return getValue()
        },
        file: file?.name ?? directory.node.document.file,
        maxJsonBytes: text.length * 6,
        locate(path, part, index) {
          const location = locateField(getValue(), getSources(), path, part, index)
          return containsSecret(getValue()) ? omitExcerpt(location) : location
        },
      }
      return {
        document,
        text,
        role: partialNodes.size > 0 && getLayers().some((node) => partialNodes.has(node)) ? 'patch' : 'object',
        dependsOn: (predicate) =>
          (file !== undefined && predicate(file)) ||
          getLayers().some(({ settingFiles }) => settingFiles.some(predicate)),
      }
    })
    .sort(({ document: a }, { document: b }) => compareText(a.file, b.file))
}

/** Searches all resources for the source of `object`, whose origin annotation a patch has removed. */
function findOrigin(
  directories: readonly StagedDirectory[],
  object: unknown,
): { directory: StagedDirectory; file: SourceFile | undefined } {
  const candidates = directories.flatMap((directory) =>
    directory.resources.flatMap((file) => file.documents.map((document) => ({ directory, file, document }))),
  )
  return selectBySimilarity(candidates, object) ?? { directory: directories[0] as StagedDirectory, file: undefined }
}

function findBase({ node }: StagedDirectory, file: SourceFile | undefined, object: unknown): SourceDocument {
  const candidates = (file?.documents ?? []).map((document) => ({ document }))
  const resource = selectBySimilarity(candidates, object) ?? candidates[0]
  return resource?.document ?? findGenerators(node.document, object)[0] ?? node.document
}

/** Returns the candidate of the kind of `object` whose name, and then whose namespace, is nearest to that of `object`. */
function selectBySimilarity<T extends { document: SourceDocument }>(candidates: T[], object: unknown): T | undefined {
  const built = { value: object }
  const builtName = getString(built, 'metadata', 'name') ?? ''
  const getScore = ({ document }: T): number => {
    const name = getString(document, 'metadata', 'name') ?? ''
    const hasNamespace = getString(document, 'metadata', 'namespace') === getString(built, 'metadata', 'namespace')
    return (builtName.includes(name) ? name.length * 2 : 0) + Number(hasNamespace)
  }
  return candidates
    .filter(({ document }) => getString(document, 'kind') === getString(built, 'kind'))
    .sort((a, b) => getScore(b) - getScore(a))[0]
}

/** Returns the kustomizations from `origin` up to `root`, each preceded by its components. */
function listLayers(root: StagedDirectory, origin: StagedDirectory): KustomizationNode[] {
  const includesOrigin = new Map([[origin, true]])
  const layers = new Set<KustomizationNode>()

  function addLayer({ node, children }: StagedDirectory): void {
    if (layers.has(node)) return
    for (const { directory, isComponent } of children) if (isComponent) addLayer(directory)
    layers.add(node)
  }

  function visit(directory: StagedDirectory): boolean {
    const isAncestor = includesOrigin.getOrInsertComputed(directory, () =>
      directory.children.map((child) => visit(child.directory)).includes(true),
    )
    if (isAncestor) addLayer(directory)
    return isAncestor
  }

  visit(root)
  return [...layers]
}

function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b)
}

function memoize<T>(compute: () => T): () => T {
  let result: { value: T } | undefined
  return () => {
    result ??= { value: compute() }
    return result.value
  }
}
