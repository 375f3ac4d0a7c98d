// Without a conversion webhook, conversion only replaces `apiVersion` and prunes the object by the target version's
// schema.
import type { CrdModel, CrdVersion } from '@crdkit/schema/internal/model'
import { type CheckId, type Difference, getDifferenceIdentity, isBreaking } from '../findings/finding.ts'
import { formatSchemaPath } from '../findings/schema-path.ts'
import { compareSchemas } from './compare-schemas.ts'
import { findExtraFields } from './extra-fields.ts'

/** The checks that report a pruned value rather than a rejected one. */
const DATA_LOSS_CHECKS: ReadonlySet<CheckId> = new Set(['field-removed', 'unknown-fields-pruned'])

/** Returns the effects on stored objects when `version` becomes served or becomes the storage version. */
export function compareWithStored(old: CrdModel, next: CrdModel, version: CrdVersion): Difference[] {
  const stored = findStorageVersion(old)
  if (!stored || stored.name === version.name) return []
  const message = `is now the storage version; objects stay ${stored.name} until rewritten`
  const moved: Difference[] = version.storage ? [{ check: 'storage-changed', message, identity: [stored.name] }] : []
  const wasServedUnconverted =
    old.conversion === 'None' && old.versions.some(({ name, served }) => served && name === version.name)
  const isExposed = version.served && !wasServedUnconverted
  if (next.conversion === 'Webhook' || !(isExposed || version.storage)) return moved

  const context = `compared with the stored ${stored.name}, and with no conversion webhook`
  const breakingDifferences = compareSchemas(stored.schema, version.schema).differences.filter(isBreaking)
  return moved.concat(
    breakingDifferences.flatMap((difference): Difference[] => {
      const { check, path, message, violation } = difference
      const found: Omit<Difference, 'check'> = {
        path,
        message: `${context}: ${message}`,
        identity: [stored.name, ...getDifferenceIdentity(difference)],
      }
      if (version.storage && DATA_LOSS_CHECKS.has(check)) {
        return [{ check: 'storage-drops-field', ...found, violation, sourceVersion: stored.name }]
      }
      return isExposed ? [{ check: 'versions-disagree', ...found }] : []
    }),
  )
}

/** Reports the fields that `version` accepts and the storage version prunes, unless `old` already pruned them. */
export function compareUnstoredFields(old: CrdModel | undefined, next: CrdModel, version: CrdVersion): Difference[] {
  const paths = findUnstoredPaths(next, version)
  if (paths.length === 0) return []
  const [stored, oldStorageVersion] = [findStorageVersion(next) as CrdVersion, old && findStorageVersion(old)]
  const before = old?.versions.find(({ name }) => name === version.name)
  const known = new Set([
    ...(old && before ? findUnstoredPaths(old, before) : []),
    // These are breaking changes of the storage version.
    ...(oldStorageVersion
      ? findExtraFields(oldStorageVersion.schema, stored.schema).map(({ path }) => formatSchemaPath(path))
      : []),
  ])
  const message = `is accepted but never stored: the storage version ${stored.name} lacks it, and there is no conversion webhook`
  return paths.filter((path) => !known.has(path)).map((path) => ({ check: 'field-not-stored', path, message }))
}

function findUnstoredPaths(crd: CrdModel, version: CrdVersion): string[] {
  const stored = findStorageVersion(crd)
  if (!stored || !version.served || crd.conversion === 'Webhook') return []
  return findExtraFields(version.schema, stored.schema).map(({ path }) => formatSchemaPath(path))
}

/** Returns the storage version, or undefined if a version filter excluded it. */
function findStorageVersion({ versions }: CrdModel): CrdVersion | undefined {
  return versions.find(({ storage }) => storage)
}
