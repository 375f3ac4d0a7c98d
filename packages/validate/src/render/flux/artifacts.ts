// The artifacts of an ArtifactGenerator, which copies parts of a repository into a new layout.
import { dirname, join, posix, resolve, sep } from 'node:path'
import type { SourceDocument } from '@crdkit/schema/internal/read'
import picomatch from 'picomatch'
import { isWithin } from '../../input/file-cache.ts'
import type { ValidationFinding } from '../../report/report.ts'
import { getItems, getString, getSubdocument } from '../documents.ts'
import { createMissingReferenceError } from '../plan.ts'
import type { SourceTree, TreeEntry } from '../repository.ts'
import type { SourceFile } from '../source-file.ts'
import { matchGlob, type SourceRoot } from '../source-root.ts'

const SOURCE_PATH = /^@([^/]+)\/?(.*)$/
const CAPTURE = /\{(\w+)\}/g

export interface Artifact {
  readonly name: string
  readonly namespace: string | undefined
  /** Returns `undefined` if a part comes from another repository, or is merged or extracted. */
  getTree(): SourceTree | undefined
}

/** Returns the local source of the item `source` of a generator's `sources`, if it has one, given a `path` in it. */
export type SourceResolver = (source: SourceDocument, path: string) => SourceRoot | undefined

/** Returns the artifacts of the ArtifactGenerator `generator`, and an error for each glob that matches nothing. */
export function expandArtifactGenerator(
  generator: SourceDocument,
  resolveSource: SourceResolver,
): { artifacts: Artifact[]; findings: ValidationFinding[] } {
  const spec = getSubdocument(generator, 'spec')
  const findings: ValidationFinding[] = []
  const matchCache = new Map<string, [string, TreeEntry][] | undefined>()

  /** Returns the entries that `@ALIAS/GLOB` matches, or `undefined` if the source is not local. */
  function matchSourcePath(text: string, field: SourceDocument): [string, TreeEntry][] | undefined {
    return matchCache.getOrInsertComputed(text, () => {
      const [, alias, glob = ''] = SOURCE_PATH.exec(text) ?? []
      const source = getItems(spec, 'sources').find((item) => getString(item, 'alias') === alias)
      const root = source && resolveSource(source, picomatch.scan(glob).base)
      const matches = root && matchGlob(root, glob)
      if (matches?.length === 0)
        findings.push(createMissingReferenceError(field, `${JSON.stringify(text)} matches no file`))
      return matches
    })
  }

  function listCaptures(): Record<string, string | undefined>[] {
    const field = getSubdocument(spec, 'pathPattern')
    const pattern = getString(field)
    if (pattern === undefined) return [{}]
    const segments = SOURCE_PATH.exec(pattern)?.[2]?.split('/') ?? []
    return (matchSourcePath(pattern.replace(CAPTURE, '*'), field) ?? [])
      .filter(([, entry]) => entry.type === 'directory')
      .map(([path]) => Object.fromEntries(segments.map((segment, index) => [segment, path.split('/')[index]])))
  }

  const artifacts = listCaptures().flatMap((captures) =>
    getItems(spec, 'artifacts').map((item): Artifact => {
      const expand = (field: SourceDocument, key: string): string | undefined =>
        getString(field, key)?.replace(CAPTURE, (capture) => captures[capture] ?? capture)
      const name = expand(item, 'name') ?? ''
      const copies = getItems(item, 'copy').map((copy) => {
        const from = expand(copy, 'from') ?? ''
        const isPlain = [undefined, 'Overwrite'].includes(getString(copy, 'strategy'))
        const matches = isPlain ? matchSourcePath(from, getSubdocument(copy, 'from')) : undefined
        const excludes = getItems(copy, 'exclude').flatMap((exclude) => getString(exclude) ?? [])
        return matches && (() => listCopiedFiles(from, expand(copy, 'to') ?? '', matches, excludes))
      })
      let tree: SourceTree | undefined
      return {
        name,
        namespace: expand(item, 'namespace') ?? getString(generator, 'metadata', 'namespace'),
        getTree() {
          if (!copies.includes(undefined))
            tree ??= new ArtifactTree(
              name,
              copies.flatMap((copy) => copy?.() ?? []),
            )
          return tree
        },
      }
    }),
  )
  return { artifacts, findings }
}

/** Returns the files of `matches` by their path in the artifact. The rules are those of `cp -r`. */
function listCopiedFiles(
  from: string,
  to: string,
  matches: readonly [string, TreeEntry][],
  excludes: readonly string[],
): [string, SourceFile][] {
  const glob = SOURCE_PATH.exec(from)?.[2] ?? ''
  const destination = SOURCE_PATH.exec(to)?.[2] ?? ''
  const { base, isGlob } = picomatch.scan(glob)
  const isExcluded = picomatch(
    excludes.flatMap((exclude) => [exclude, `**/${exclude}`]),
    { dot: true },
  )
  const getDestination = (path: string): string => {
    if (isGlob) return posix.join(destination, glob.endsWith('/**') ? posix.relative(base, path) : path)
    const isRenamed = path === glob && /[^/]$/.test(destination)
    return isRenamed ? destination : posix.join(destination, posix.relative(posix.dirname(glob), path))
  }
  return matches.flatMap(([path, entry]) =>
    entry.type === 'file' && !isExcluded(path) ? [[getDestination(path), entry.file]] : [],
  )
}

class ArtifactTree implements SourceTree {
  readonly root = resolve(sep, 'artifact')
  readonly description: string
  readonly #files: ReadonlyMap<string, SourceFile>
  readonly #directories = new Map<string, Set<string>>()

  constructor(name: string, files: readonly [string, SourceFile][]) {
    this.description = `the artifact ${name}`
    this.#files = new Map(files.map(([path, file]) => [join(this.root, path), file]))
    for (let path of this.#files.keys()) {
      for (; path !== this.root && isWithin(path, this.root); path = dirname(path))
        this.#directories.getOrInsertComputed(dirname(path), () => new Set()).add(path.slice(dirname(path).length + 1))
    }
  }

  find(path: string): TreeEntry {
    const normalizedPath = resolve(path)
    const file = this.#files.get(normalizedPath)
    if (file) return { type: 'file', file }
    return this.#directories.has(normalizedPath) ? { type: 'directory', path: normalizedPath } : { type: 'missing' }
  }

  list(directory: string): readonly string[] {
    return [...(this.#directories.get(directory) ?? [])].sort()
  }
}
