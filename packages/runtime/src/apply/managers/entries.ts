// Decodes `metadata.managedFields` into field sets, and encodes it again.
import { formatGoStructJson } from '../../go/json.ts'
import { compareCodePoints } from '../../go/text.ts'
import type { JsonValue } from '../../model/json.ts'
import type { ManagedFieldsEntry } from '../../model/meta.ts'
import { EMPTY, type FieldSet, readFieldsV1, unionAllSets, writeFieldsV1 } from '../fields/field-set.ts'

/** The identity of a `managedFields` entry. */
export interface ManagerId {
  readonly manager: string
  readonly operation: 'Apply' | 'Update'
  readonly apiVersion: string
  readonly subresource?: string | undefined
}

/** A decoded `managedFields` entry. */
export interface ManagerEntry extends ManagerId {
  /** RFC 3339 in UTC and whole seconds, so that times compare as strings. */
  readonly time?: string | undefined
  readonly fields: FieldSet
}

const MAX_UPDATERS = 10

/**
 * Returns the unique key of a manager, which also orders conflicts. Only an `Update` manager's includes `apiVersion`.
 */
export function formatManagerId({ manager, operation, apiVersion, subresource }: ManagerId): string {
  return formatGoStructJson({
    manager,
    operation,
    apiVersion: operation === 'Update' ? apiVersion : undefined,
    subresource,
  })
}

/** Splits `entries` into the entry of `managerId` and the others. */
export function splitEntries(
  entries: readonly ManagerEntry[],
  managerId: ManagerId,
): { own?: ManagerEntry; others: ManagerEntry[] } {
  const id = formatManagerId(managerId)
  const own = entries.find((entry) => entry.manager === managerId.manager && formatManagerId(entry) === id)
  return { ...(own && { own }), others: entries.filter((entry) => entry !== own) }
}

/** Decodes `rawEntries`. Returns an empty list if any entry is malformed. */
export function decodeManagedFields(rawEntries: readonly ManagedFieldsEntry[] = []): ManagerEntry[] {
  const entries = new Map<string, ManagerEntry>()
  for (const { manager = '', operation, apiVersion, subresource, time, fieldsType, fieldsV1 = {} } of rawEntries) {
    if ((operation !== 'Apply' && operation !== 'Update') || !apiVersion || fieldsType !== 'FieldsV1') return []
    try {
      const fields = readFieldsV1(fieldsV1 as JsonValue)
      const entry: ManagerEntry = { manager, operation, apiVersion, subresource, time, fields }
      entries.set(formatManagerId(entry), entry)
    } catch (error) {
      if (error instanceof SyntaxError) return []
      throw error
    }
  }
  return [...entries.values()]
}

/** Encodes the non-empty `entries`, in the server's order. */
export function encodeManagedFields(entries: readonly ManagerEntry[]): ManagedFieldsEntry[] {
  return entries
    .filter(({ fields }) => fields !== EMPTY)
    .sort(
      createKeyComparator((entry) => [entry.operation, entry.time, entry.manager, entry.apiVersion, entry.subresource]),
    )
    .map(({ manager, operation, apiVersion, time, fields, subresource }) => ({
      ...(manager && { manager }),
      operation,
      apiVersion,
      ...(time && { time }),
      fieldsType: 'FieldsV1',
      fieldsV1: writeFieldsV1(fields),
      ...(subresource && { subresource }),
    }))
}

/** Limits `Update` entries to `MAX_UPDATERS` by merging the oldest into one `ancient-changes` entry per version. */
export function capUpdateManagers(entries: readonly ManagerEntry[]): readonly ManagerEntry[] {
  const updates = entries.filter(({ operation, fields }) => operation === 'Update' && fields !== EMPTY)
  let excess = updates.length - MAX_UPDATERS
  if (excess <= 0) return entries
  // The sets of each entry are merged once, at the end.
  const kept = new Map(entries.map((entry) => [formatManagerId(entry), { entry, sets: [entry.fields] }]))
  const oldest = new Map<string, ManagerEntry>()
  for (const entry of updates.sort(createKeyComparator((update) => [update.time, formatManagerId(update)]))) {
    const { apiVersion, time } = entry
    const first = oldest.get(apiVersion)
    // Merging reduces the count only from the second entry of a version on.
    if (!first) oldest.set(apiVersion, entry)
    else if (excess-- > 0) {
      const ancient: ManagerId = { manager: 'ancient-changes', operation: 'Update', apiVersion }
      const base = kept.get(formatManagerId(ancient)) ?? { entry: first, sets: [first.fields] }
      base.sets.push(entry.fields)
      kept.delete(formatManagerId(base.entry))
      kept.set(formatManagerId(ancient), { entry: { ...ancient, time, fields: EMPTY }, sets: base.sets })
      kept.delete(formatManagerId(entry))
    }
  }
  return Array.from(kept.values(), ({ entry, sets }) => ({ ...entry, fields: unionAllSets(sets) }))
}

/** Returns a comparator that orders entries by the first sort key that differs. */
function createKeyComparator(
  getSortKeys: (entry: ManagerEntry) => (string | undefined)[],
): (a: ManagerEntry, b: ManagerEntry) => number {
  return (a, b) => {
    const others = getSortKeys(b)
    const orders = getSortKeys(a).map((key, index) => compareCodePoints(key ?? '', others[index] ?? ''))
    return orders.find((order) => order !== 0) ?? 0
  }
}
