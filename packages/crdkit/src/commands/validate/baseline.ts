// `--baseline`: accepts single findings. An entry accepts one finding, and only for the objects in its `places`.
import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { dirname, relative, resolve, sep } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { ValidateOptions } from '@crdkit/validate'
import type { Report } from '@crdkit/validate/internal/report'
import { formatCount } from '@crdkit/validate/internal/text'
import { type BaselineFinding, readBaseline, updateEntries, writeBaseline } from '../../baseline/baseline-file.ts'
import type { ValidateFlags } from './flags.ts'

const ID_LENGTH = 16

/** These say that an object was not checked, and one of them stands for many objects. `--skip` is for them. */
const UNACCEPTABLE_REASONS = new Set(['MissingCrd', 'UnusableCrd'])

type IsAccepted = NonNullable<ValidateOptions['isAccepted']>

export interface ValidateBaseline {
  readonly isAccepted: IsAccepted
  /** With `--update-baseline`, writes the file. Returns a line that describes the use of the baseline. */
  complete(report: Report): string
}

export function openBaseline(
  path: string,
  { updateBaseline = false, failOnWarnings }: ValidateFlags,
): ValidateBaseline {
  const entries = readBaseline(path, updateBaseline)
  const knownKeys = new Set(entries.flatMap(({ id, places }) => places.map((place) => `${id} ${place}`)))
  const matchedKeys = new Set<string>()
  const added = new Map<string, BaselineFinding>()
  const toBaselinePath = (file: string): string => relative(dirname(path), file).replaceAll(sep, '/')

  return {
    isAccepted(finding, { kind, name }) {
      if (UNACCEPTABLE_REASONS.has(finding.reason) || !finding.location) return false
      const id = computeFindingId(finding)
      // A line number would change with every edit above it.
      const place = `${kind}/${name} ${toBaselinePath(finding.location.file)}`
      const key = `${id} ${place}`
      if (knownKeys.has(key)) matchedKeys.add(key)
      else if (updateBaseline && (finding.severity === 'error' || failOnWarnings))
        added.set(key, { id, change: finding.message, place })
      return knownKeys.has(key) || added.has(key)
    },

    complete({ results, hasUnusableInput }) {
      const checkedFiles = new Set(results.map(({ manifest }) => toBaselinePath(manifest.document.file)))
      const uncheckedFiles = new Set(
        results.flatMap(({ manifest, outcome }) =>
          ['valid', 'invalid', 'tolerated'].includes(outcome) || manifest.role === 'tool'
            ? []
            : [toBaselinePath(manifest.document.file)],
        ),
      )
      const checkedObjects = new Set(results.map(({ manifest }) => `${manifest.kind}/${manifest.name}`))
      // A run on a part of the repository says nothing about the entries for the rest.
      const isStale = (id: string, place: string): boolean => {
        const [, object = '', file = ''] = /^(\S*) (.*)$/s.exec(place) ?? []
        const isChecked = (checkedFiles.has(file) || checkedObjects.has(object)) && !uncheckedFiles.has(file)
        return (
          !matchedKeys.has(`${id} ${place}`) &&
          ((isChecked && !hasUnusableInput) || !existsSync(resolve(dirname(path), file)))
        )
      }
      const stale = entries.flatMap(({ id, places }) =>
        places.flatMap((place) => (isStale(id, place) ? [{ id, place }] : [])),
      )
      if (!updateBaseline) {
        const staleText = stale.length > 0 ? `, ${stale.length} stale (--update-baseline removes them)` : ''
        return `${path}: ${formatCount(matchedKeys.size, 'finding')} accepted${staleText}`
      }
      const updated = updateEntries(entries, stale, [...added.values()])
      if (entries.length === 0 || !isDeepStrictEqual(updated, entries)) writeBaseline(path, 'validate', updated)
      return `${path}: ${formatCount(added.size, 'finding')} added, ${stale.length} stale removed`
    },
  }
}

/**
 * Returns the id of `finding`. Ids are stored in users' baselines, so the algorithm must never change. It prefers the
 * server's message to crdkit's, and ignores list indexes, which change when an item is inserted.
 */
function computeFindingId({ reason, message, issue }: Parameters<IsAccepted>[0]): string {
  const text = JSON.stringify([reason, issue?.field, issue?.message ?? message]).replace(/\[\d+\]/g, '[]')
  return createHash('sha256').update(text).digest('hex').slice(0, ID_LENGTH)
}
