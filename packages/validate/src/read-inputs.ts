// Reads the manifests of a run, and renders them if they may belong to a kustomization, a chart or a deployer.
import { basename, join } from 'node:path'
import type { InputContext } from './input/context.ts'
import { CHART_FILE } from './input/files.ts'
import { isPathInput, STDIN_NAME } from './input/schemes.ts'
import type { Source } from './input/source.ts'
import { findAncestorFiles } from './manifests/file-roles.ts'
import { KUSTOMIZATION_FILES } from './manifests/kustomization.ts'
import type { Manifest } from './manifests/manifest.ts'
import {
  type FoundSources,
  findManifestSources,
  type ManifestTree,
  parseManifestSources,
} from './manifests/read-tree.ts'
import type { ValidateOptions } from './options.ts'
import type { RenderedTree } from './report/build-report.ts'

const ROOT_FILES = [...KUSTOMIZATION_FILES, CHART_FILE]

export interface InputTree extends RenderedTree {
  /** The files of the repository with CRDs that are deployed, and are not among the manifests. */
  readonly crdFiles?: readonly string[]
  /**
   * Set if nothing suggested that the files are deployed through a root. Searches their repository for one, which is
   * slow in a large repository, and returns the rendered tree if that differs.
   */
  readonly searchRoots?: () => Promise<InputTree | undefined>
}

export interface ReadSettings {
  readonly kubernetesVersion: string
  /** True for `--old`. */
  readonly isCopy: boolean
  /** True to call `searchRoots` at once. A changed file may be no manifest itself, such as the values of a chart. */
  readonly searchesRoots: boolean
}

export async function readInputTree(
  context: InputContext,
  inputs: readonly string[],
  options: ValidateOptions,
  { kubernetesVersion, isCopy, searchesRoots }: ReadSettings,
): Promise<InputTree> {
  const { render = 'local' } = options
  const found = await findManifestSources(context, inputs, options, isCopy)

  async function parseSources(sources = found.sources): Promise<ManifestTree> {
    const tree = parseManifestSources(context, { ...found, sources }, options)
    const piped = sources.find(
      ({ name, bytes }) => name === STDIN_NAME && Buffer.from(bytes?.() ?? []).includes('\n# Source: '),
    )
    if (!piped) return tree
    const { locatePipedManifests } = await import('./render/render-sources.ts')
    return { ...tree, manifests: locatePipedManifests(context, piped, tree.manifests) }
  }

  async function renderTree(): Promise<InputTree> {
    const { renderSources } = await import('./render/render-sources.ts')
    const settings = {
      pullsCharts: render === 'all',
      kubernetesVersion,
      usesDiskCache: options.cache !== false,
      isCopy,
    }
    const { manifests, findings, summary, crdFiles, looseSources, fluxSources } = await renderSources(
      context,
      found,
      settings,
    )
    const tree = await parseSources(looseSources)
    // Flux may apply a file through an entry point that is not in the repository.
    const fluxNames = new Set(fluxSources.values().map(({ name }) => name))
    const looseManifests = tree.manifests.map((manifest) =>
      fluxNames.has(manifest.document.file) ? { ...manifest, hasPlaceholders: true } : manifest,
    )
    const isChanged = looseSources.length < found.sources.length || manifests.length + fluxNames.size > 0
    return {
      ...tree,
      manifests: [...looseManifests, ...manifests],
      crdFiles,
      rendering: isChanged ? { findings, summary } : undefined,
    }
  }

  if (render === 'none') return parseSources()
  if (hasRootFile(context, found)) return renderTree()
  const tree = await parseSources()
  if (tree.manifests.some(isDeployerObject)) return renderTree()
  const isInRepository = inputs.some((input) => input.startsWith('git:')) || hasAncestorFile(context, found, ['.git'])
  if (!isInRepository) return tree
  const searchRoots = async (): Promise<InputTree | undefined> => {
    const { MissingToolError } = await import('./render/toolchain.ts')
    try {
      const rendered = await renderTree()
      return rendered.rendering && rendered
    } catch (error) {
      // The roots that need the tool may have nothing to do with the files.
      if (error instanceof MissingToolError) return undefined
      throw error
    }
  }
  return searchesRoots ? ((await searchRoots()) ?? tree) : { ...tree, searchRoots }
}

/** Returns true if a kustomization or a Chart.yaml is among the sources, or in a directory above one. */
function hasRootFile(context: InputContext, found: FoundSources): boolean {
  // The path of a git input follows a colon.
  const isRootFile = ({ name }: Source): boolean => ROOT_FILES.includes(basename(name).replace(/^git.*:/, ''))
  return found.sources.some(isRootFile) || hasAncestorFile(context, found, ROOT_FILES)
}

function hasAncestorFile(context: InputContext, { sources, inputs }: FoundSources, names: readonly string[]): boolean {
  const paths = [
    ...sources.map(({ name }) => name).filter((name) => isPathInput(context, name)),
    ...inputs.filter((input) => isPathInput(context, input)).map((input) => join(input, '*')),
  ]
  return findAncestorFiles(context.files, paths, names).length > 0
}

function isDeployerObject({ group, kind = '', document }: Manifest): boolean {
  const isDeployerKind = group === 'argoproj.io' ? kind.startsWith('Application') : group.endsWith('.fluxcd.io')
  return isDeployerKind && document.file !== STDIN_NAME
}
