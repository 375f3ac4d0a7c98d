import type { PrinterColumn } from '@crdkit/runtime'
import type { CrdVersion } from '@crdkit/schema/internal/model'
import {
  type Difference,
  type DifferenceReporter,
  formatJsonValue,
  getDifferenceIdentity,
  isBreaking,
} from '../findings/finding.ts'
import { reportUnhandledChanges } from './compare-checks.ts'
import { compareSchemas } from './compare-schemas.ts'
import { compareSubresources, isImpliedByScale } from './subresources.ts'

const HANDLED_PROPERTIES: ReadonlySet<string> = new Set<keyof CrdVersion>([
  'served',
  'storage',
  'deprecationWarning',
  'schema',
  'compiled',
  'subresources',
  'printerColumns',
  'selectableFields',
])

/** Returns the differences between the version `old` and its successor `next`, which is undefined if it was removed. */
export function compareVersions(old: CrdVersion, next: CrdVersion | undefined): Difference[] {
  if (!next) return [describeVersionRemoval(old)]
  const differences: Difference[] = []
  const report: DifferenceReporter = (check, message, details) => differences.push({ check, message, ...details })
  if (old.served && !next.served) report('version-unserved', 'the version is no longer served')
  if (!old.deprecationWarning && next.deprecationWarning) report('version-deprecated', 'the version is now deprecated')
  compareColumns(old.printerColumns, next.printerColumns, report)
  for (const field of old.selectableFields.filter((oldField) => !next.selectableFields.includes(oldField))) {
    report('other', `${field} can no longer be used in a field selector`, { identity: ['selectableFields', field] })
  }
  reportUnhandledChanges(old, next, HANDLED_PROPERTIES, report)

  const schemas = compareSchemas(old.schema, next.schema)
  const objectDifferences = [
    ...compareSubresources(old, next, schemas.changes),
    ...schemas.differences.filter((difference) => !isImpliedByScale(difference, old, next)),
  ]
  if (old.served || old.storage) return [...differences, ...objectDifferences]
  // No client writes through an unserved version, so its breaking changes are warnings.
  return [
    ...differences,
    ...objectDifferences.map((difference) => (isBreaking(difference) ? toWarning(difference) : difference)),
  ]
}

function toWarning(difference: Difference): Difference {
  return {
    check: 'other',
    path: difference.path,
    message: difference.message,
    identity: getDifferenceIdentity(difference),
  }
}

function describeVersionRemoval({ served, storage }: CrdVersion): Difference {
  if (storage) return { check: 'version-removed', message: 'the version was removed, though objects are stored in it' }
  if (served) return { check: 'version-removed', message: 'the version was removed, though it was served' }
  return { check: 'other', message: 'the unserved version was removed, which fails if status.storedVersions lists it' }
}

function compareColumns(
  old: readonly PrinterColumn[],
  next: readonly PrinterColumn[],
  report: DifferenceReporter,
): void {
  const serializeColumns = (columns: readonly PrinterColumn[], columnName: string): string[] =>
    columns
      .filter(({ name }) => name === columnName)
      .map(({ type, jsonPath, format = '', priority = 0 }) => formatJsonValue([type, jsonPath, format, priority]))
      .sort()
  for (const name of new Set([...old, ...next].map((column) => column.name))) {
    const [before, after] = [serializeColumns(old, name), serializeColumns(next, name)]
    if (before.join() === after.join()) continue
    const changeText = before.length === 0 ? 'was added' : after.length === 0 ? 'was removed' : 'changed'
    report('other', `the printer column ${formatJsonValue(name)} ${changeText}`, {
      identity: ['printerColumns', name, before, after],
    })
  }
}
