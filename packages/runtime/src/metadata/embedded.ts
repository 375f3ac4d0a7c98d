import { validateDns1035Label } from '../formats/names.ts'
import { toGoLowerCase } from '../go/text.ts'
import { createInvalidIssue, createRequiredIssue } from '../issues/builders.ts'
import { extendFieldPath, type FieldPath } from '../issues/field-path.ts'
import { isObject } from '../json/values.ts'
import type { Issue } from '../model/issue.ts'
import type { JsonObject, JsonValue } from '../model/json.ts'
import type { ObjectMeta } from '../model/meta.ts'
import type { SchemaPlan } from '../schema/plan.ts'
import { resolveFieldPath, visitContainers } from '../schema/visit.ts'
import { checkManagedFields, checkMetadata, pathSegmentName } from './check.ts'
import { readMetadata } from './read.ts'

/** Checks the type and metadata of every embedded resource in a decoded value. */
export function checkEmbeddedResources(root: SchemaPlan, value: JsonValue): Issue[] {
  const issues: Issue[][] = []
  visitContainers(root, value, (plan, resource, path) => {
    if (plan.isEmbedded && isObject(resource)) issues.push(checkResource(resource, resolveFieldPath(root, path)))
  })
  return issues.flat()
}

function checkResource(resource: JsonObject, fieldPath: FieldPath): Issue[] {
  const issues: Issue[] = []
  for (const key of ['apiVersion', 'kind']) {
    const value = resource[key]
    const error = value !== undefined && findTypeFieldError(key, value)
    if (value === undefined) issues.push(createRequiredIssue(extendFieldPath(fieldPath, key)))
    else if (error) issues.push(createInvalidIssue(extendFieldPath(fieldPath, key), value, error))
  }
  if (resource.metadata === undefined) return issues
  const metadataPath = extendFieldPath(fieldPath, 'metadata')
  const rawMetadata = resource.metadata
  const initialIssueCount = issues.length
  // Decoding has normalized it already, unless the root object has the wrong `kind`.
  const metadata: ObjectMeta = readMetadata(rawMetadata, {
    getFieldPath: () => metadataPath,
    onMalformed: (_, message) => {
      if (issues.length === initialIssueCount) issues.push(createInvalidIssue(metadataPath, rawMetadata, message))
    },
    onUnknown: () => {},
  })
  if (issues.length > initialIssueCount) return issues
  return issues.concat(
    // An embedded resource needs no name.
    checkMetadata({ name: 'unnamed', ...metadata }, metadataPath, pathSegmentName),
    checkManagedFields(metadata.managedFields ?? [], metadataPath),
  )
}

function findTypeFieldError(key: string, value: JsonValue): string | false {
  if (typeof value !== 'string') return 'must be a string'
  if (value === '') return 'must not be empty'
  if (key === 'apiVersion') return value.split('/').length > 2 && `unexpected GroupVersion string: ${value}`
  const errors = validateDns1035Label(toGoLowerCase(value))
  return errors.length > 0 && `may have mixed case, but should otherwise match: ${errors.join()}`
}
