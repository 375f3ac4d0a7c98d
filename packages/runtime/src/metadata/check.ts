// The checks that every Kubernetes object's metadata must pass.
// The server quirks here are those of apimachinery's pkg/api/validation/objectmeta.go.

import {
  maskTrailingDash,
  validateDns1123Label,
  validateDns1123Subdomain,
  validateLabelValue,
  validateQualifiedName,
} from '../formats/names.ts'
import {
  compareCodePoints,
  getUnicodePattern,
  getUtf8Length,
  quoteGoString,
  toGoLowerCase,
  UNPRINTABLE_CLASS,
} from '../go/text.ts'
import {
  createForbiddenIssue,
  createInvalidIssue,
  createNotSupportedIssue,
  createRequiredIssue,
  createTooLongIssue,
} from '../issues/builders.ts'
import { extendFieldPath, type FieldPath } from '../issues/field-path.ts'
import { serverHas } from '../model/emulated-version.ts'
import type { Issue } from '../model/issue.ts'
import type { ManagedFieldsEntry, ObjectMeta } from '../model/meta.ts'
import { checkOwners, createEmptyValueIssue } from './owners.ts'

/** Returns the error messages for `name`, which is a `generateName` prefix if `isPrefix` is true. */
export type NameRule = (name: string, isPrefix: boolean) => string[]

/** The field path of the root object's metadata. */
export const METADATA_PATH: FieldPath = { field: 'metadata', path: ['metadata'] }

/** The maximum total size of an object's annotations, keys included. */
export const MAX_ANNOTATION_BYTES = 262_144

const OPERATIONS = ['Apply', 'Update']

/** Validates the name of a new object. The rules of built-in kinds refer to this function by name. */
export function subdomainName(name: string, isPrefix: boolean): string[] {
  return validateDns1123Subdomain(isPrefix ? maskTrailingDash(name) : name)
}

/** Validates that `name` is a valid URL path segment. Server quirk: an update or an embedded resource needs no more. */
export function pathSegmentName(name: string, isPrefix: boolean): string[] {
  if (!isPrefix && (name === '.' || name === '..')) return [`may not be '${name}'`]
  return ['/', '%'].filter((character) => name.includes(character)).map((character) => `may not contain '${character}'`)
}

/** Validates decoded `metadata`. The namespace may be missing, as the request's URL supplies one. */
export function checkMetadata(metadata: ObjectMeta, fieldPath: FieldPath, nameRule: NameRule): Issue[] {
  const { name, generateName, namespace, generation = 0, finalizers } = metadata
  const issues: Issue[] = []
  if (generateName) addInvalidIssues(issues, fieldPath, 'generateName', generateName, nameRule(generateName, true))
  if (name) addInvalidIssues(issues, fieldPath, 'name', name, nameRule(name, false))
  else issues.push(createRequiredIssue(extendFieldPath(fieldPath, 'name'), 'name or generateName is required'))
  if (namespace) addInvalidIssues(issues, fieldPath, 'namespace', namespace, validateDns1123Label(namespace))
  if (generation < 0)
    issues.push(
      createInvalidIssue(extendFieldPath(fieldPath, 'generation'), generation, 'must be greater than or equal to 0'),
    )
  checkLabelsAnnotationsAndOwners(issues, metadata, fieldPath)
  if (finalizers) checkFinalizers(issues, finalizers, fieldPath)
  return issues
}

/** Validates the change from `old` to `metadata`. Server quirk: none of this is ratcheted. */
export function checkMetadataUpdate(metadata: ObjectMeta, old: ObjectMeta, fieldPath: FieldPath): Issue[] {
  const issues: Issue[] = []
  const added = old.deletionTimestamp ? findAddedFinalizers(metadata, old) : []
  if (added.length > 0) {
    const found = `found new finalizers []string{${added.map(quoteGoString).join(', ')}}`
    issues.push(
      createForbiddenIssue(
        extendFieldPath(fieldPath, 'finalizers'),
        `no new finalizers can be added if the object is being deleted, ${found}`,
      ),
    )
  }
  for (const key of ['deletionTimestamp', 'deletionGracePeriodSeconds'] as const) {
    if (metadata[key] !== old[key])
      issues.push(createInvalidIssue(extendFieldPath(fieldPath, key), metadata[key] ?? null, 'field is immutable'))
  }
  checkLabelsAnnotationsAndOwners(issues, metadata, fieldPath)
  return issues
}

/** Validates `managedFields` entries. The server overwrites those of the root, so this is for embedded resources. */
export function checkManagedFields(entries: readonly ManagedFieldsEntry[], fieldPath: FieldPath): Issue[] {
  const issues: Issue[] = []
  for (const [index, { operation = '', fieldsType, manager = '', subresource = '' }] of entries.entries()) {
    const getEntryPath = (key: string): FieldPath => extendFieldPath(fieldPath, 'managedFields', index, key)
    if (!OPERATIONS.includes(operation)) issues.push(createOperationIssue(getEntryPath('operation'), operation))
    if (fieldsType && fieldsType !== 'FieldsV1')
      issues.push(createInvalidIssue(getEntryPath('fieldsType'), fieldsType, 'must be `FieldsV1`'))
    if (getUtf8Length(manager) > 128) issues.push(createTooLongIssue(getEntryPath('manager'), 128))
    // Only up to the maximum length, because each message repeats the whole name.
    const unprintable = manager.slice(0, 128).matchAll(getUnicodePattern(UNPRINTABLE_CLASS))
    for (const { 0: character, index: offset } of unprintable) {
      const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')
      const position = getUtf8Length(manager.slice(0, offset))
      issues.push(
        createInvalidIssue(getEntryPath('manager'), manager, `invalid character U+${code} (at position ${position})`),
      )
    }
    if (getUtf8Length(subresource) > 256) issues.push(createTooLongIssue(getEntryPath('subresource'), 256))
  }
  return issues
}

function createOperationIssue(fieldPath: FieldPath, operation: string): Issue {
  if (!serverHas('enumOfOperations')) return createInvalidIssue(fieldPath, operation, 'must be `Apply` or `Update`')
  return operation ? createNotSupportedIssue(fieldPath, operation, OPERATIONS) : createEmptyValueIssue(fieldPath)
}

/** Returns the server's warnings for the finalizers that `metadata` adds to `old`. */
export function getFinalizerWarnings(metadata: ObjectMeta, old: ObjectMeta | undefined): string[] {
  return findAddedFinalizers(metadata, old)
    .filter((name) => !name.includes('/') && !['orphan', 'foregroundDeletion', 'kubernetes'].includes(name))
    .map((name) => {
      const advice = `prefer a domain-qualified finalizer name${name.includes('.') ? ' including a path (/)' : ''}`
      return `metadata.finalizers: ${quoteGoString(name)}: ${advice} to avoid accidental conflicts with other finalizer writers`
    })
}

function findAddedFinalizers(metadata: ObjectMeta, old: ObjectMeta | undefined): string[] {
  const before = new Set(old?.finalizers)
  return [...new Set(metadata.finalizers)].filter((name) => !before.has(name)).sort(compareCodePoints)
}

function checkLabelsAnnotationsAndOwners(
  issues: Issue[],
  { labels, annotations, ownerReferences }: ObjectMeta,
  fieldPath: FieldPath,
): void {
  if (labels) {
    for (const key of Object.keys(labels)) {
      const value = labels[key] as string
      addInvalidIssues(issues, fieldPath, 'labels', key, validateQualifiedName(key), key)
      addInvalidIssues(issues, fieldPath, 'labels', value, validateLabelValue(value), key)
    }
  }
  if (annotations) checkAnnotations(issues, annotations, fieldPath)
  if (ownerReferences) checkOwners(issues, ownerReferences, extendFieldPath(fieldPath, 'ownerReferences'))
}

function checkAnnotations(issues: Issue[], annotations: { [key: string]: string }, fieldPath: FieldPath): void {
  let units = 0
  for (const key of Object.keys(annotations)) {
    addInvalidIssues(issues, fieldPath, 'annotations', key, validateQualifiedName(toGoLowerCase(key)), key)
    units += key.length + (annotations[key] as string).length
  }
  // A UTF-16 unit is at most three bytes, so small annotations need no counting.
  if (
    3 * units > MAX_ANNOTATION_BYTES &&
    getUtf8Length(Object.entries(annotations).flat().join('')) > MAX_ANNOTATION_BYTES
  ) {
    issues.push(createTooLongIssue(extendFieldPath(fieldPath, 'annotations'), MAX_ANNOTATION_BYTES))
  }
}

function checkFinalizers(issues: Issue[], finalizers: string[], fieldPath: FieldPath): void {
  for (const [index, name] of finalizers.entries())
    addInvalidIssues(issues, fieldPath, 'finalizers', name, validateQualifiedName(name), index)
  if (finalizers.includes('orphan') && finalizers.includes('foregroundDeletion')) {
    issues.push(
      createInvalidIssue(
        extendFieldPath(fieldPath, 'finalizers'),
        finalizers,
        'finalizer orphan and foregroundDeletion cannot be both set',
      ),
    )
  }
}

/**
 * Adds an issue for each of `errors`. The server's `field` names only the map or list, so `element` is only in `path`.
 */
function addInvalidIssues(
  issues: Issue[],
  fieldPath: FieldPath,
  key: string,
  value: string,
  errors: string[],
  element?: string | number,
): void {
  for (const error of errors) {
    const issue = createInvalidIssue(extendFieldPath(fieldPath, key), value, error)
    if (element !== undefined) issue.path.push(element)
    issues.push(issue)
  }
}
