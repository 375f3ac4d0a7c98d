// Reads and writes the file of accepted findings.
import { existsSync, renameSync, writeFileSync } from 'node:fs'
import type { Path } from '@crdkit/runtime/internal'
import { isObject } from '@crdkit/runtime/internal'
import { dumpYaml, InputError, type SourceDocument } from '@crdkit/schema/internal/read'
import { readFile, runFileOperation } from '@crdkit/validate/internal/input'
import { formatSuggestion } from '@crdkit/validate/internal/text'
import { inputContext } from '../input/context.ts'
import { getTempFilePath } from '../output/reserved-names.ts'

/** One accepted finding. Only `id` and `places` decide what it accepts. */
export interface BaselineEntry {
  readonly id: string
  /** The finding's message, for readers. */
  readonly change: string
  readonly reason: string
  /**
   * For `diff`, each item is the finding's CRD, version and path, separated by spaces and without undefined parts. For
   * `validate`, it is `KIND/NAME FILE`.
   */
  readonly places: readonly string[]
}

/** A finding at one of the `places` of an entry. */
export interface BaselineFinding extends Pick<BaselineEntry, 'id' | 'change'> {
  readonly place: string
}

const FORMAT = 1

export function readBaseline(path: string, allowMissing: boolean): BaselineEntry[] {
  if (!existsSync(path)) {
    if (allowMissing) return []
    throw new InputError({
      message: `the baseline ${path} does not exist`,
      hint: 'Add --update-baseline to create it.',
    })
  }
  const [document, secondDocument] = readFile(inputContext, path)
  if (secondDocument) throwBaselineError(secondDocument, [], 'has more than one document')
  return document ? parseBaselineEntries(document) : []
}

export function writeBaseline(path: string, command: 'diff' | 'validate', entries: readonly BaselineEntry[]): void {
  const header = `# Findings of \`crdkit ${command}\` that have been reviewed. Say why each is acceptable in its \`reason\`.
# --update-baseline keeps reasons, but not comments.
`
  const yaml = dumpYaml({ format: FORMAT, accepted: entries })
  runFileOperation('write', path, () => {
    writeFileSync(getTempFilePath(path), header + yaml)
    renameSync(getTempFilePath(path), path)
  })
}

/**
 * Returns `entries` without the `stale` locations, plus new entries for `findings`. A new location is never added to an
 * existing entry, because that entry's `reason` was not written for it.
 */
export function updateEntries(
  entries: readonly BaselineEntry[],
  stale: readonly Omit<BaselineFinding, 'change'>[],
  findings: readonly BaselineFinding[],
): BaselineEntry[] {
  const staleKeys = new Set(stale.map(({ id, place }) => `${id} ${place}`))
  const keptEntries = entries
    .map((entry) => ({ ...entry, places: entry.places.filter((place) => !staleKeys.has(`${entry.id} ${place}`)) }))
    .filter(({ places }) => places.length > 0)
  const addedEntries = new Map<string, BaselineEntry & { places: string[] }>()
  for (const { id, change, place } of findings)
    addedEntries.getOrInsert(id, { id, change, reason: '', places: [] }).places.push(place)
  return [...keptEntries, ...addedEntries.values()]
}

function parseBaselineEntries(document: SourceDocument): BaselineEntry[] {
  const { format } = (document.value ?? {}) as { format?: unknown }
  if (typeof format !== 'number')
    throwBaselineError(document, [], `needs "format: ${FORMAT}". Is this file a baseline?`)
  if (format !== FORMAT) throwBaselineError(document, ['format'], `has format ${format}, which needs a newer crdkit`)

  const expectMap = (path: Path, value: unknown, keys: readonly string[]): Record<string, unknown> => {
    if (!isObject(value)) throwBaselineError(document, path, 'needs a map here')
    for (const key of Object.keys(value).filter((candidate) => !keys.includes(candidate))) {
      const hint = formatSuggestion(key, keys) ?? `The keys here are ${keys.join(', ')}.`
      const location = document.locate([...path, key], 'key')
      throw new InputError({ message: `the baseline has an unknown key ${JSON.stringify(key)}`, location, hint })
    }
    return value
  }
  const expectList = (path: Path, value: unknown): unknown[] =>
    Array.isArray(value) ? value : throwBaselineError(document, path, `needs a list for "${path.at(-1)}"`)
  const expectString = (path: Path, value: unknown): string =>
    typeof value === 'string' ? value : throwBaselineError(document, path, `needs a string for "${path[2]}"`)

  const { accepted } = expectMap([], document.value, ['format', 'accepted'])
  return expectList(['accepted'], accepted ?? []).map((entry, index) => {
    const getEntryPath = (...rest: Path): Path => ['accepted', index, ...rest]
    const { id, change, reason, places } = expectMap(getEntryPath(), entry, ['id', 'change', 'reason', 'places'])
    return {
      id: expectString(getEntryPath('id'), id),
      change: expectString(getEntryPath('change'), change ?? ''),
      reason: expectString(getEntryPath('reason'), reason ?? ''),
      places: expectList(getEntryPath('places'), places).map((location, itemIndex) =>
        expectString(getEntryPath('places', itemIndex), location),
      ),
    }
  })
}

function throwBaselineError(document: SourceDocument, path: Path, message: string): never {
  throw new InputError({ message: `the baseline ${message}`, location: document.locate(path) })
}
