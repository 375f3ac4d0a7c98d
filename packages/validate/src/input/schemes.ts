// The table of input schemes, through which every command resolves its inputs.
import { sep } from 'node:path'
import { InputError } from '@crdkit/schema/internal/read'
import type { InputContext, InputScheme } from './context.ts'
import { findFiles, isChartArchive, isCrdModule, joinBasePath } from './files.ts'
import { createOutsideLinkProblem } from './links.ts'
import { loadModules } from './modules.ts'
import { readLimitedStream } from './size-limit.ts'
import { createFileSource, createSources, type Source } from './source.ts'

/** The name of standard input in messages. */
export const STDIN_NAME = '<stdin>'

const BUILT_IN_SCHEMES: readonly InputScheme[] = [
  {
    matches: (text) => text === '-' || text === STDIN_NAME,
    findSources: async (context) =>
      createSources(context, STDIN_NAME, await readLimitedStream(STDIN_NAME, context.openStdin())),
  },
  {
    matches: isGitInput,
    async findSources(context, input, options) {
      const { findGitSources } = await import('./git/read-input.ts')
      return findGitSources(context, input, options)
    },
  },
  {
    matches: isCatalogInput,
    async findSources(context, input) {
      const { findCatalogSources } = await import('./catalog/read-input.ts')
      return findCatalogSources(context, input)
    },
  },
  {
    // Every URL matches, so that one with another protocol gets an error that says so.
    matches: (text) => /^[a-z][a-z\d+.-]+:\/\//i.test(text),
    async findSources(context, { text }) {
      const { downloadInput } = await import('./download.ts')
      const { name, bytes } = await downloadInput(context, text)
      return createSources(context, name, bytes)
    },
  },
]

/** A file, a directory or a glob: any input that no other scheme matches. */
const PATH_SCHEME: InputScheme = {
  matches: () => true,
  async findSources(context, input, { excludes, onlyCrds }) {
    const { files } = context
    const outsideLinks = new Set<string>()
    const options = { includesModules: onlyCrds, onOutsideLink: (path: string) => outsideLinks.add(path) }
    const foundFiles = (await findFiles(files, input.text, input.base, options)).filter((file) => !excludes?.(file))
    const { moduleSources, otherFiles } = await loadModules(context, input, foundFiles)
    const sources = [...moduleSources]
    for (const { path, named } of otherFiles) {
      if (isChartArchive(path)) {
        const unpack = (): Promise<Source[]> => createSources(context, path, files.readBytes(path))
        sources.push(...(await files.memoize(path, `archive ${path}`, unpack)))
      } else sources.push(createFileSource(context, path, named))
    }
    for (const path of outsideLinks) {
      if (excludes?.({ path, named: false }) || (isCrdModule(path) && !onlyCrds)) continue
      // Such a directory is often a build tool's output, with no manifest.
      if (files.stat(path)?.type === 'directory') context.reportWarning(createOutsideLinkProblem(path))
      else sources.push(createOutsideLinkSource(path))
    }
    return sources
  },
}

function createOutsideLinkSource(name: string): Source {
  return {
    name,
    named: false,
    read() {
      throw new InputError(createOutsideLinkProblem(name))
    },
  }
}

/** Returns the scheme of `text`, which is an input or the name of a source. */
export function getScheme({ schemes }: InputContext, text: string): InputScheme {
  const matchesText = (scheme: InputScheme): boolean => scheme.matches(text)
  return schemes.find(matchesText) ?? BUILT_IN_SCHEMES.find(matchesText) ?? PATH_SCHEME
}

/** Returns true if `text`, an input or the name of a source, is a file, a directory or a glob. */
export function isPathInput(context: InputContext, text: string): boolean {
  return text !== '' && getScheme(context, text) === PATH_SCHEME
}

/** Returns true for `git+URL#REF:PATH` and `git:REF:PATH`. */
export function isGitInput(text: string): boolean {
  return /^git(:(?!\/\/)|\+.*[:/#])/s.test(text)
}

export function isCatalogInput(text: string): boolean {
  return text.startsWith('catalog:')
}

/** Returns the input `text` for a message: without the credentials and the query of a URL. */
export function formatInputName(text: string): string {
  if (text === '-') return 'standard input'
  if (!text.startsWith('git+')) return text.replace(/^(https:.*?)[?#].*/, '$1')
  return text.replace(/:\/\/[^/]*@/, '://').replace(/^([^#?]*)\?[^#]*/, '$1')
}

/** Returns the input `text`, whose relative path starts at `base`, as an input that starts at the working directory. */
export function rebaseInput(context: InputContext, base: string, text: string): string {
  if (isPathInput(context, text)) return joinBasePath(base, text)
  const relativeBase = context.files.getRelativePath(base).replaceAll(sep, '/') || '.'
  return text.replace(/^git(:[^:]*:|\+)(?=\.\.?([/#]|$))/, (prefix) => `${prefix}./${relativeBase}/`)
}
