// Reads a file as a part of a directory input, except that a syntax error loses only its own document.
import {
  decodeText,
  InputError,
  ignoreInputError,
  type Problem,
  type SourceDocument,
  splitSource,
} from '@crdkit/schema/internal/read'
import type { InputContext } from '../input/context.ts'
import { FOREIGN_SYNTAX, hasManifestHeader } from '../input/file-category.ts'
import { CHART_FILE, isManifestFile } from '../input/files.ts'
import { createFileSource, type Source, type TextSource } from '../input/source.ts'
import { findAncestorFiles, isKustomizationFile } from '../manifests/file-roles.ts'
import type { Manifest, ReadFailure } from '../manifests/manifest.ts'
import { type ManifestTree, parseManifestSources } from '../manifests/read-tree.ts'
import type { KustomizationGraph } from './kustomization-graph.ts'

export interface OpenFile {
  readonly manifests: readonly Manifest[]
  readonly unreadable: readonly ReadFailure[]
}

export function readOpenFile(context: InputContext, graph: KustomizationGraph, name: string): OpenFile {
  const source = createFileSource(context, name, false)
  if (isOtherFormat(source, graph)) return { manifests: [], unreadable: [] }
  const file = parseWithRoles(context, graph, [source])
  const [failure] = file.unreadable
  if (!failure) return file
  const { validSource, problems } = context.cache.memoize('valid documents', source, [], () => splitAtErrors(source))
  const otherProblems = problems.filter(({ location }) => location?.line !== failure.location?.line)
  return {
    manifests: parseWithRoles(context, graph, [validSource]).manifests,
    unreadable: [failure, ...otherProblems.map((problem) => ({ ...failure, hint: undefined, ...problem }))],
  }
}

/** Parses `sources`. The kustomizations and charts that they belong to decide which are patches or templates. */
export function parseWithRoles(context: InputContext, graph: KustomizationGraph, sources: readonly Source[]): OpenFile {
  const names = new Set(sources.map(({ name }) => name))
  const charts = findAncestorFiles(context.files, [...names], [CHART_FILE]).map((path) =>
    createFileSource(context, context.files.getRelativePath(path), false),
  )
  const roots = new Set([...charts, ...sources.flatMap(({ name }) => graph.listReferrers(name))])
  const allSources = [...sources, ...roots.values().filter(({ name }) => !names.has(name))]
  const { manifests, unreadable } = parseManifestSources(
    // The warnings are about the templates that are skipped.
    { ...context, reportWarning() {} },
    { ...createTree([]), inputs: [], sources: allSources },
    { manifests: [], render: 'none' },
  )
  return {
    manifests: manifests.filter(({ document }) => names.has(document.file)),
    unreadable: unreadable.filter(({ file }) => names.has(file)),
  }
}

export function createTree(manifests: readonly Manifest[], unreadable: readonly ReadFailure[] = []): ManifestTree {
  return { manifests, unreadable, skippedFiles: [], excludedFiles: 0, firstInput: '', isExcluded: () => false }
}

/** A directory input omits a file with another extension. It is checked only if it is a manifest and no template. */
function isOtherFormat({ name, bytes }: TextSource, graph: KustomizationGraph): boolean {
  if (isManifestFile(name) || isKustomizationFile(name) || graph.listReferrers(name).length > 0) return false
  const text = decodeText(bytes())
  return !hasManifestHeader(text) || FOREIGN_SYNTAX.test(text)
}

/** Returns a source with the documents of `source` that can be parsed, and the errors of the others. */
function splitAtErrors(source: TextSource): { validSource: Source; problems: Problem[] } {
  const text = ignoreInputError(() => decodeText(source.bytes())) ?? ''
  const problems: Problem[] = []
  const documents: SourceDocument[] = []
  // Text after a separator would prevent splitting. Removing it moves no other line.
  for (const part of ignoreInputError(() => splitSource(source.name, text.replace(/^---.*/gm, '---'))) ?? []) {
    try {
      for (const document of part.read()) documents.push(document)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      problems.push(...error.problems)
    }
  }
  return { validSource: { ...source, read: () => documents }, problems }
}
