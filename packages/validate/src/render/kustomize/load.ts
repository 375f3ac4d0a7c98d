// Resolves a kustomization to the graph of all files that its build reads, without running anything.
import { resolve } from 'node:path'
import { isObject } from '@crdkit/runtime/internal'
import type { SourceDocument } from '@crdkit/schema/internal/read'
import { isWithin } from '../../input/file-cache.ts'
import { type FileReference, isInlineReference, listReferences, PLUGIN_FIELDS } from '../../manifests/kustomization.ts'
import { toRecord } from '../../manifests/manifest.ts'
import type { ValidationFinding } from '../../report/report.ts'
import {
  getDocument,
  getItems,
  getReadErrors,
  getString,
  getSubdocument,
  parseEmbeddedDocuments,
} from '../documents.ts'
import { createOmission, createRenderError, type Omission, type Plan } from '../plan.ts'
import { describeUnusableEntry, findKustomizationFile, type SourceTree, suggestPathSegment } from '../repository.ts'
import type { SourceFile } from '../source-file.ts'

const REMOTE_REFERENCE = /^([a-z][a-z+]*:\/\/|git::|[\w.-]+@[\w.-]+[:/]|github\.com[/:])|\.git(\/|$)|\?(ref|version)=/i
const PLAIN_LISTING_FIELDS = new Set(['apiVersion', 'kind', 'metadata', 'resources'])

/** A reference and what it resolves to. With none of `file`, `node` and `plugins`, it is left out of the build. */
export interface Entry extends FileReference {
  readonly file?: SourceFile | undefined
  readonly node?: KustomizationNode | undefined
  /** The configurations of built-in plugins. Other plugins are programs. */
  readonly plugins?: readonly Configuration[] | undefined
}

/** A kustomization, or the configuration of a plugin. */
export interface Configuration {
  readonly document: SourceDocument
  readonly entries: readonly Entry[]
}

export interface KustomizationNode extends Configuration {
  /** Undefined if the kustomization is generated. */
  readonly file: SourceFile | undefined
  /** The builds whose objects are further resources, such as those of `helmCharts`. */
  readonly generators: readonly Plan[]
  /** The files that it reads, other than its resources and those of other nodes. */
  readonly settingFiles: readonly SourceFile[]
  readonly findings: readonly ValidationFinding[]
  readonly omissions: readonly Omission[]
  /** True if something that modifies objects is left out, so that they may lack fields. */
  readonly lacksTransformer: boolean
}

/** Returns the build of the item `chart` of the `helmCharts` of `kustomization`, which is in `directory`. */
export type ChartPlanner = (
  tree: SourceTree,
  directory: string,
  kustomization: SourceDocument,
  chart: SourceDocument,
) => Plan

interface NodeDraft {
  readonly directory: string
  readonly settingFiles: SourceFile[]
  readonly findings: ValidationFinding[]
  readonly omissions: Omission[]
  lacksTransformer: boolean
}

export class KustomizationLoader {
  readonly tree: SourceTree
  readonly #planChart: ChartPlanner
  readonly #nodes = new Map<string, KustomizationNode>()
  readonly #loadingDirectories = new Set<string>()

  constructor(tree: SourceTree, planChart: ChartPlanner) {
    this.tree = tree
    this.#planChart = planChart
  }

  /** Returns the node of the kustomization `file` in `directory`. */
  loadFile(directory: string, file: SourceFile): KustomizationNode {
    return this.#nodes.getOrInsertComputed(directory, () => this.loadDocument(directory, getDocument(file), file))
  }

  /** Returns the node of `document`, which is generated or extends `file`, with paths relative to `directory`. */
  loadDocument(
    directory: string,
    document: SourceDocument,
    file: SourceFile | undefined,
    generators: readonly Plan[] = [],
  ): KustomizationNode {
    const charts = getItems(document, 'helmCharts').map((chart) =>
      this.#planChart(this.tree, directory, document, chart),
    )
    const draft: NodeDraft = {
      directory,
      settingFiles: [...(file ? [file] : []), ...[...generators, ...charts].flatMap(({ files }) => [...files])],
      findings: getReadErrors(file),
      omissions: [],
      lacksTransformer: false,
    }
    if (file) this.#loadingDirectories.add(directory)
    const entries = listReferences(document.value).flatMap((reference) => this.#resolve(reference, document, draft))
    if (file) this.#loadingDirectories.delete(directory)
    return { ...draft, document, file, entries, generators: [...generators, ...charts] }
  }

  #resolve(reference: FileReference, document: SourceDocument, draft: NodeDraft): Entry[] {
    const { role, text, fieldPath } = reference
    const isPlugin = role === 'generator' || role === 'transformer'
    const field = getSubdocument(document, ...fieldPath)
    if (isInlineReference(reference))
      return isPlugin ? [this.#resolvePlugins(reference, parseEmbeddedDocuments(field), draft)] : []

    const omit = (cause: Omission | ValidationFinding): Entry[] => {
      if ('severity' in cause) draft.findings.push(cause)
      else draft.omissions.push(cause)
      draft.lacksTransformer ||= role === 'component' || role === 'patch' || role === 'transformer'
      return [reference]
    }
    const reject = (message: string, hint?: string): Entry[] =>
      omit(createRenderError({ message: `${fieldPath[0]}: ${message}`, location: field.locate([], 'value'), hint }))

    const path = resolve(draft.directory, text)
    const entry = this.tree.find(path)
    if (entry.type === 'file' && role !== 'component') {
      if (!isWithin(path, draft.directory)) draft.findings.push(createLoadRestrictionWarning(text, field))
      if (role !== 'resource') draft.settingFiles.push(entry.file)
      if (!isPlugin) return [{ ...reference, file: entry.file }]
      draft.findings.push(...getReadErrors(entry.file))
      return [this.#resolvePlugins(reference, entry.file.documents, draft)]
    }
    if (entry.type !== 'directory' || !(isPlugin || role === 'resource' || role === 'component')) {
      if (REMOTE_REFERENCE.test(text)) return omit(createOmission('remoteBases', field))
      const hint = entry.type === 'missing' ? suggestPathSegment(this.tree, draft.directory, text) : undefined
      return reject(describeUnusableEntry(this.tree, text, entry), hint)
    }
    const file = findKustomizationFile(this.tree, entry.path)
    if (!file) return reject(`the directory ${JSON.stringify(text)} has no kustomization.yaml`)
    if (this.#loadingDirectories.has(entry.path)) return reject(`${JSON.stringify(text)} includes this kustomization`)
    const node = this.loadFile(entry.path, file)
    if (!isPlugin) return [{ ...reference, node }]

    const nodes = listNodes(node)
    const resources = nodes.flatMap(listResourceFiles)
    draft.settingFiles.push(...nodes.flatMap(({ settingFiles }) => settingFiles), ...resources)
    draft.findings.push(...nodes.flatMap(({ findings }) => findings), ...resources.flatMap(getReadErrors))
    // A kustomization that edits configurations could change the files that they read.
    if (!nodes.every(isPlainListing)) return omit(createOmission('plugins', field))
    const documents = resources.flatMap((resource) => resource.documents)
    return [this.#resolvePlugins(reference, documents, draft)]
  }

  #resolvePlugins(reference: FileReference, documents: readonly SourceDocument[], draft: NodeDraft): Entry {
    const { builtIn = [], external = [] } = Object.groupBy(documents, (document) =>
      getString(document, 'apiVersion') === 'builtin' && !getString(document, 'kind')?.startsWith('HelmChart')
        ? 'builtIn'
        : 'external',
    )
    draft.omissions.push(...external.map((document) => createOmission('plugins', document)))
    draft.lacksTransformer ||= external.length > 0 && reference.fieldPath[0] === 'transformers'
    const plugins = builtIn.map((document) => ({
      document,
      entries: listReferences(document.value, PLUGIN_FIELDS).flatMap((inner) => this.#resolve(inner, document, draft)),
    }))
    return plugins.length > 0 ? { ...reference, plugins } : reference
  }
}

/** Returns `root` and all its descendants, each once. */
export function listNodes(root: KustomizationNode): KustomizationNode[] {
  const nodes = new Set([root])
  for (const { entries } of nodes) for (const { node } of entries) if (node) nodes.add(node)
  return [...nodes]
}

export function listResourceFiles({ entries }: KustomizationNode): SourceFile[] {
  return entries.flatMap(({ role, file }) => (role === 'resource' && file ? [file] : []))
}

export function isComponent({ value }: SourceDocument): boolean {
  return isObject(value) && value.kind === 'Component'
}

function isPlainListing({ document, omissions }: KustomizationNode): boolean {
  return omissions.length === 0 && Object.keys(toRecord(document.value)).every((key) => PLAIN_LISTING_FIELDS.has(key))
}

function createLoadRestrictionWarning(text: string, field: SourceDocument): ValidationFinding {
  return {
    severity: 'warning',
    reason: 'LoadRestriction',
    message: `the file ${JSON.stringify(text)} is not beneath the directory of its kustomization`,
    location: field.locate([], 'value'),
    hint: 'kustomize reads it only with --load-restrictor LoadRestrictionsNone.',
  }
}
