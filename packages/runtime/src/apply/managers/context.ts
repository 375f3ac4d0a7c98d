// Shared by update and apply: the field manager's context, and the effect of a write on other managers' entries.
// The server quirks here are those of structured-merge-diff's merge/update.go.

import { createIssue } from '../../issues/builders.ts'
import type { Issue } from '../../model/issue.ts'
import type { JsonObject } from '../../model/json.ts'
import { compareValues, type FieldChanges } from '../fields/compare.ts'
import { createFieldSetFromPaths, EMPTY, type FieldSet, subtractSets, subtractSubtrees } from '../fields/field-set.ts'
import type { MergeSchema } from '../fields/merge-schema.ts'
import { reconcileWithSchema } from '../fields/removal.ts'
import { restoreIntegerKeys } from '../fields/rounded-keys.ts'
import { formatTypedValidationIssues, validateTyped } from '../fields/typed-validation.ts'
import type { ManagerEntry } from './entries.ts'

/** The context of one write. Objects are passed in its `apiVersion`, and without `managedFields`. */
export interface FieldManagerContext {
  readonly apiVersion: string
  readonly subresource: string | undefined
  readonly manager: string
  readonly time: string
  readonly schema: MergeSchema
  /** The fields that this endpoint neither stores nor assigns: `status`, or `spec` on the status subresource. */
  readonly ignored: FieldSet
  /** The live object of a create. */
  readonly emptyObject: JsonObject
  /** Returns the merge schema of `apiVersion`. */
  getVersionSchema(apiVersion: string): MergeSchema
  convert(object: JsonObject, apiVersion: string): JsonObject
}

/** Thrown if an object does not conform to its merge schema. */
export class TypedValidationError extends Error {
  readonly issues: Issue[]

  constructor(errorPrefix: string, issues: Issue[]) {
    super(errorPrefix ? `${errorPrefix}: ${formatTypedValidationIssues(issues)}` : formatTypedValidationIssues(issues))
    this.issues = issues
  }
}

/** Thrown if `managedFields` name a version that the CRD does not have, so that there is no schema to conform to. */
export class RemovedVersionError extends TypedValidationError {
  constructor(apiVersion: string) {
    const message = `request to convert CR to an invalid group/version: ${apiVersion}`
    super('', [createIssue(['metadata', 'managedFields'], 'InternalError', message)])
    this.message = message
  }
}

const SYSTEM_METADATA = [
  'name',
  'namespace',
  'uid',
  'resourceVersion',
  'generation',
  'creationTimestamp',
  'selfLink',
  'managedFields',
]

/** The fields that no manager ever owns. */
export const UNMANAGED_FIELDS: FieldSet = createFieldSetFromPaths(
  ['apiVersion'],
  ['kind'],
  ['metadata'],
  ...SYSTEM_METADATA.map((key) => ['metadata', key]),
)

/** @throws {TypedValidationError} whose message starts with `errorPrefix`, if `object` does not conform to `schema`. */
export function assertValidTyped(
  schema: MergeSchema,
  object: JsonObject,
  errorPrefix: string,
  allowsDuplicates = true,
): void {
  const issues = validateTyped(schema, object, { allowsDuplicates })
  if (issues.length > 0) throw new TypedValidationError(errorPrefix, issues)
}

/**
 * Converts `object` to `apiVersion`. Server quirk: conversion does not prune, so a field that `apiVersion` lacks causes
 * a `TypedValidationError`. So does a duplicate list item.
 */
export function convertToVersion(
  context: FieldManagerContext,
  object: JsonObject,
  apiVersion: string,
  errorPrefix: string,
): JsonObject {
  if (apiVersion === object.apiVersion) return object
  const converted = context.convert(object, apiVersion)
  assertValidTyped(context.getVersionSchema(apiVersion), converted, errorPrefix, false)
  return converted
}

/** Returns `entries` with their field sets adapted to the current schemas. */
export function reconcileEntries(
  context: FieldManagerContext,
  entries: readonly ManagerEntry[],
  live: JsonObject,
): ManagerEntry[] {
  const liveByVersion = new Map<string, JsonObject>()
  return entries.map((entry) => {
    const object = liveByVersion.getOrInsertComputed(entry.apiVersion, (version) =>
      convertToVersion(context, live, version, ''),
    )
    const schema = context.getVersionSchema(entry.apiVersion)
    return { ...entry, fields: restoreIntegerKeys(schema, reconcileWithSchema(schema, entry.fields), object) }
  })
}

/** Returns a memoized function that gives the changes from `live` to `next` in an API version. */
export function createChangeLookup(
  context: FieldManagerContext,
  live: JsonObject,
  next: JsonObject,
): (apiVersion: string) => FieldChanges {
  const { written, removed } = compareValues(context.schema, live, next)
  const own = {
    written: subtractSubtrees(written, context.ignored),
    removed: subtractSubtrees(removed, context.ignored),
  }
  const changesByVersion = new Map([[context.apiVersion, own]])
  // Server quirk: `ignored` does not apply to the entries of another version.
  return (apiVersion) =>
    changesByVersion.getOrInsertComputed(apiVersion, () =>
      compareValues(
        context.getVersionSchema(apiVersion),
        convertToVersion(context, live, apiVersion, 'failed to convert old object'),
        convertToVersion(context, next, apiVersion, 'failed to convert new object'),
      ),
    )
}

/** Returns `entries` without the changed fields. An entry that becomes empty is dropped. */
export function removeChangedFields(
  entries: readonly ManagerEntry[],
  getChanges: (apiVersion: string) => FieldChanges,
): ManagerEntry[] {
  return entries
    .map((entry) => {
      const { written, removed } = getChanges(entry.apiVersion)
      return { ...entry, fields: subtractSets(subtractSets(entry.fields, written), removed) }
    })
    .filter(({ fields }) => fields !== EMPTY)
}
