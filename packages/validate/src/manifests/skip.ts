// `--skip`: which kinds a run does not check.
import { InputError } from '@crdkit/schema/internal/read'
import { matchesFilterValue } from '../input/filter.ts'
import type { Manifest } from './manifest.ts'

/** Detects a version in an entry. No group or kind has such a name. */
const VERSION = /^v\d+((alpha|beta)\d+)?$/
const GROUP_AND_KIND = /^((?:\*\.)?[a-z\d][a-z\d.-]*)(?:\/([A-Za-z][A-Za-z\d-]*))?$/

/** Returns a predicate that is true if one of `entries`, each `GROUP` or `GROUP/KIND`, matches a manifest. */
export function createSkipMatcher(entries: readonly string[]): (manifest: Manifest) => boolean {
  const skipped = entries.map(parseEntry)
  return ({ apiVersion, group, kind = '' }) =>
    apiVersion !== undefined &&
    skipped.some(
      (entry) => matchesFilterValue(entry.group, group || 'core') && matchesFilterValue(entry.kind ?? kind, kind),
    )
}

/** Returns the `GROUP/KIND` of a manifest, in the syntax of `--skip`. */
export function formatSkipEntry({ group, kind }: Manifest): string {
  return `${group || 'core'}/${kind}`
}

function parseEntry(entry: string): { group: string; kind: string | undefined } {
  const [, group, kind] = GROUP_AND_KIND.exec(entry) ?? []
  if (group !== undefined && !VERSION.test(group) && !VERSION.test(kind ?? '')) return { group, kind }
  throw new InputError({
    message: `cannot skip ${JSON.stringify(entry)}: expected GROUP or GROUP/KIND, with no version`,
    hint: 'Such as example.com, example.com/Widget or core/Secret.',
  })
}
