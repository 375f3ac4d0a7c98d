import type { Kind } from '@crdkit/runtime'
import { formatPath, getOwn, getValueAtPath, isObject, type Path } from '@crdkit/runtime/internal'
import { type Manifest, toRecord } from '../manifests/manifest.ts'
import type { ValidationFinding } from '../report/report.ts'
import { escapeUnprintable } from '../text/safe-text.ts'
import { MAX_FINDINGS_PER_OBJECT, truncateFindings } from './limits.ts'
import { createErrorFinding } from './results.ts'

/** Returns an error for each field that `manifest` sets, that is in `admitted`, and that `stored` lacks. */
export function findDroppedFields(
  manifest: Manifest,
  admitted: unknown,
  stored: unknown,
  storageKind: Kind,
): ValidationFinding[] {
  const { document } = manifest
  const paths = findMissingPaths(admitted, stored, []).filter(
    (path) => getValueAtPath(document.value, path) !== undefined,
  )
  const { kept, notices } = truncateFindings(paths.take(MAX_FINDINGS_PER_OBJECT + 1).toArray(), manifest)
  const hint = `Add the field to ${storageKind.version}, or give the CRD a conversion webhook.`
  const findings = kept.map((path) => {
    const message = `${escapeUnprintable(formatPath(path))} is accepted but not stored: the storage version ${storageKind.version} lacks it`
    return {
      ...createErrorFinding(manifest, 'FieldNotStored', path, message, hint),
      location: document.locate(path, 'key'),
    }
  })
  return [...findings, ...notices]
}

/** Yields the outermost paths that exist in `value` and not in `pruned`. */
function* findMissingPaths(value: unknown, pruned: unknown, path: Path): Generator<Path> {
  if (pruned === undefined) yield path
  else if (Array.isArray(value)) {
    for (const [index, item] of value.entries())
      yield* findMissingPaths(item, getValueAtPath(pruned, [index]), [...path, index])
  } else if (isObject(value)) {
    for (const [key, child] of Object.entries(value)) {
      yield* findMissingPaths(child, getOwn(toRecord(pruned), key), [...path, key])
    }
  }
}
