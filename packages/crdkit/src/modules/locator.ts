// Maps a path in a CRD that a module exported to the TypeScript that wrote it.
import { readFileSync, realpathSync } from 'node:fs'
import { relative, resolve } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { getValueAtPath, type Path } from '@crdkit/runtime/internal'
import { decodeText, type Location } from '@crdkit/schema/internal/read'
import type { CallSite, ModuleFailure, ModuleResult } from './protocol.ts'
import { SourceText, type Token } from './source-text.ts'

/** Keys whose strings are distinctive enough to search a whole file for, as when a constant holds a list of rules. */
const DISTINCTIVE_KEYS: readonly unknown[] = ['rule', 'messageExpression', 'jsonPath', 'pattern']

/** The options that are not a keyword in camel case. */
const OPTION_NAMES: ReadonlyMap<unknown, string> = new Map([
  ['x-kubernetes-validations', 'rules'],
  ['additionalPrinterColumns', 'printerColumns'],
  ['deprecationWarning', 'deprecated'],
])

const STACK_POSITION = /(file:\/\/\S*?\.m?ts):(\d+)(?::(\d+))?/

/** Locates positions in the files of one run of modules. It reads a file only when a diagnostic needs it. */
export class ModuleLocator {
  readonly #rootDirectory: string
  readonly #dependencies: readonly string[]
  /** The path of each module as the user wrote it, by its real path. */
  readonly #moduleNames: ReadonlyMap<string, string>
  readonly #texts = new Map<string, SourceText>()

  constructor(rootDirectory: string, modulePaths: readonly string[], dependencies: readonly string[]) {
    this.#rootDirectory = rootDirectory
    this.#dependencies = dependencies
    this.#moduleNames = new Map(modulePaths.map((path) => [realpathSync(resolve(rootDirectory, path)), path]))
  }

  /** Returns the location of `path` in `crd`, as `SourceDocument.locate` does. Undefined if no call of the builder made it. */
  locatePath(
    crd: unknown,
    { sitesByNode }: ModuleResult,
    path: Path,
    part?: 'key' | 'value',
    index?: number,
  ): Location | undefined {
    const getSites = (length: number): readonly CallSite[] =>
      sitesByNode.get(getValueAtPath(crd, path.slice(0, length)) as object) ?? []
    const depth = [...path.keys(), path.length].findLast((length) => getSites(length).length > 0) ?? 0
    const calls = getSites(depth).map((site) => this.#readCall(site))
    const keys = path.flatMap((_, position) => (position < depth ? [] : toOptionKeys(crd, path, position)))
    const value = getValueAtPath(crd, path)

    if (typeof value === 'string' && part !== 'key') {
      const isLiteral = (token: Token): boolean => token.role === 'string' && token.value === value
      for (const { text, tokens } of calls) {
        const literal = tokens.slice(findKeys(tokens, keys) + 1).find(isLiteral) ?? tokens.find(isLiteral)
        if (literal) return text.locateToken(literal, index)
      }
      if (
        DISTINCTIVE_KEYS.includes(path.at(-1)) &&
        !calls.some(({ tokens }) => tokens[findKeys(tokens, keys)]?.value === path.at(-1))
      ) {
        for (const text of [...calls.map((call) => call.text), ...this.#readImportedFiles()]) {
          const literal = text.tokens.find(isLiteral)
          if (literal) return text.locateToken(literal, index)
        }
      }
    }
    for (const { text, tokens } of calls) {
      const key = tokens[findKeys(tokens, keys)]
      if (key) return text.locateToken(key)
    }
    const firstCall = calls.at(-1)
    return firstCall?.text.locate(firstCall.offset)
  }

  /** Returns the innermost position in TypeScript of the stack of `failure`. */
  locateFailure({ stack, optionName }: ModuleFailure): Location | undefined {
    const [, url, line, column = 1] = STACK_POSITION.exec(stack) ?? []
    if (!url || !this.#dependencies.includes(fileURLToPath(url))) return undefined
    const { text, tokens, offset } = this.#readCall({ url, line: Number(line), column: Number(column) })
    const key = tokens.find(({ role, value }) => role === 'key' && value === optionName)
    return key ? text.locateToken(key) : text.locate(offset)
  }

  #readCall({ url, line, column }: CallSite): { text: SourceText; offset: number; tokens: Token[] } {
    const text = this.#readText(url)
    const offset = text.getOffset(line, column)
    return { text, offset, tokens: text.getArgumentTokens(offset) }
  }

  #readImportedFiles(): SourceText[] {
    return this.#dependencies
      .filter((path) => /\.m?ts$/.test(path) && !this.#moduleNames.has(path))
      .map((path) => this.#readText(pathToFileURL(path).href))
  }

  #readText(url: string): SourceText {
    const path = fileURLToPath(url)
    const name = this.#moduleNames.get(path) ?? relative(this.#rootDirectory, path)
    return this.#texts.getOrInsertComputed(path, () => new SourceText(name, decodeText(readFileSync(path))))
  }
}

/** Returns the keys that lead to the segment of `path` at `position` in the source. */
function toOptionKeys(crd: unknown, path: Path, position: number): string[] {
  const segment = path[position]
  if (typeof segment === 'string') {
    const keyword = segment.replace('x-kubernetes-', '').replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())
    return position === 0 ? [] : [OPTION_NAMES.get(segment) ?? keyword]
  }
  const list = getValueAtPath(crd, path.slice(0, position))
  if (position === 2 && path[1] === 'versions') return [String(getValueAtPath(list, [segment as number, 'name']))]
  // To reach a key of an item, skip that key in each earlier item.
  const key = String(path[position + 1])
  const earlierItems = Array.isArray(list) ? list.slice(0, segment) : []
  return earlierItems.filter((item) => getValueAtPath(item, [key]) !== undefined).map(() => key)
}

/** Returns the index of the last of `keys` that occurs in `tokens`, each after the one before, or -1. */
function findKeys(tokens: readonly Token[], keys: readonly string[]): number {
  return keys.reduce((previous, key) => {
    const next = tokens.findIndex(({ role, value }, index) => index > previous && role === 'key' && value === key)
    return Math.max(previous, next)
  }, -1)
}
