// The server quirks here are those of apimachinery's pkg/api/validation/objectmeta.go.

import { formatGoStructJson } from '../go/json.ts'
import { createInvalidIssue, createPreformattedInvalidIssue, createRequiredIssue } from '../issues/builders.ts'
import { extendFieldPath, type FieldPath } from '../issues/field-path.ts'
import { serverHas } from '../model/emulated-version.ts'
import type { Issue } from '../model/issue.ts'
import type { ObjectMeta, OwnerReference } from '../model/meta.ts'

/** Adds the issues of `owners` to `issues`. Up to 1.36, `field` does not include the index of the reference. */
export function checkOwners(issues: Issue[], owners: readonly OwnerReference[], fieldPath: FieldPath): void {
  let controller: string | undefined
  let ownersJson: string | undefined
  for (const [index, owner] of owners.entries()) {
    const listPath = { field: fieldPath.field, path: [...fieldPath.path, index] }
    const ownerPath = serverHas('indexedOwnerReferences') ? extendFieldPath(fieldPath, index) : listPath
    checkOwnerKeys(issues, owner, ownerPath)
    if (owner.kind === 'Event' && /^\/?v1$/.test(owner.apiVersion)) {
      issues.push(
        createPreformattedInvalidIssue(
          ownerPath,
          formatGoStructJson(owner),
          '/v1, Kind=Event is disallowed from being an owner',
        ),
      )
    }
    if (!owner.controller) continue
    const name = `${owner.kind}/${owner.name}`
    if (controller) {
      ownersJson ??= formatGoStructJson(owners)
      const found = `Found "true" in references for ${controller} and ${name}`
      issues.push(
        createPreformattedInvalidIssue(
          listPath,
          ownersJson,
          `Only one reference can have Controller set to true. ${found}`,
        ),
      )
    }
    controller ??= name
  }
}

function checkOwnerKeys(issues: Issue[], owner: OwnerReference, ownerPath: FieldPath): void {
  const isRequiredReason = serverHas('indexedOwnerReferences')
  for (const key of ['apiVersion', 'kind', 'name', 'uid'] as const) {
    const value = owner[key] ?? ''
    if (key === 'apiVersion' ? /^([^/]*\/)?[^/]+$/.test(value) : value) continue
    const keyPath = extendFieldPath(ownerPath, key)
    if (!isRequiredReason)
      issues.push(createInvalidIssue(keyPath, value, `${key === 'apiVersion' ? 'version ' : ''}must not be empty`))
    else if (value) issues.push(createInvalidIssue(keyPath, value, 'must be <group>/<version> or <version>'))
    else issues.push(createEmptyValueIssue(keyPath))
  }
}

/** Returns the issue of newer servers for an empty string in a required field of `metadata`. */
export function createEmptyValueIssue(fieldPath: FieldPath): Issue {
  return createRequiredIssue(fieldPath, serverHas('declarativeMetadata') ? '' : 'must not be empty')
}

/** Removes duplicate owner references from `metadata`, as the server does. Returns its warning, if there were any. */
export function dedupeOwnerReferences(metadata: ObjectMeta, when = ''): string[] {
  const distinct = new Map<string, OwnerReference>()
  const repeated: string[] = []
  for (const owner of metadata.ownerReferences ?? []) {
    const text = JSON.stringify(owner)
    if (distinct.has(text)) repeated.push(owner.uid)
    else distinct.set(text, owner)
  }
  if (repeated.length === 0) return []
  metadata.ownerReferences = [...distinct.values()]
  return [
    `.metadata.ownerReferences contains duplicate entries${when}; API server dedups owner references in 1.20+, and ` +
      `may reject such requests as early as 1.24; please fix your requests; duplicate UID(s) observed: ${repeated.join(', ')}`,
  ]
}
