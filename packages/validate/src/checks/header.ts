// Documents without a valid `apiVersion` or `kind`: manifests with an error in one of them, or unrelated YAML.

import { type Manifest, toRecord } from '../manifests/manifest.ts'
import type { ValidationFinding } from '../report/report.ts'
import { findClosestMatch, formatSuggestion } from '../text/format.ts'
import { createErrorFinding } from './results.ts'

/**
 * The pattern of each key's value. It distinguishes a misspelt key from `appVersion` or `kinds` in an unrelated file.
 */
const HEADER_VALUE_PATTERNS = { apiVersion: /^([a-z\d.-]+\/)?v\d+((alpha|beta)\d+)?$/, kind: /^[A-Z][A-Za-z\d]*$/ }

/** Returns true if `document` has a misspelt `apiVersion` or `kind`, and at least one other key of an object. */
export function hasMisspeltHeader({ document }: Manifest): boolean {
  const fields = toRecord(document.value)
  const present = ['metadata', 'spec', 'apiVersion', 'kind'].filter((key) => Object.hasOwn(fields, key))
  const misspelt = Object.entries(HEADER_VALUE_PATTERNS).filter(([expectedKey, pattern]) => {
    const keys = Object.keys(fields).filter((key) => key !== 'version' && pattern.test(String(fields[key])))
    return !present.includes(expectedKey) && findClosestMatch(expectedKey, keys) !== undefined
  })
  return misspelt.length > 0 && present.length + misspelt.length >= 2
}

export function createNotAnObjectError(manifest: Manifest): ValidationFinding {
  const { value } = manifest.document
  const fields = toRecord(value)
  if (fields !== value) {
    const hint = Array.isArray(value) ? 'Separate objects with ---, or put them in the "items" of a List.' : undefined
    return createErrorFinding(
      manifest,
      'NotAnObject',
      [],
      'expected an object with apiVersion, kind and metadata',
      hint,
    )
  }
  const missingKey = manifest.apiVersion === undefined ? 'apiVersion' : 'kind'
  const misspeltKey = findClosestMatch(missingKey, Object.keys(fields))
  const message = `${missingKey} ${Object.hasOwn(fields, missingKey) ? 'must be a string that is not empty' : 'is required'}`
  const location = manifest.document.locate([misspeltKey ?? missingKey], 'key')
  return {
    severity: 'error',
    reason: 'NotAnObject',
    message,
    location,
    hint: misspeltKey && formatSuggestion(misspeltKey, [missingKey]),
    replacement: misspeltKey === undefined ? undefined : { from: misspeltKey, to: missingKey },
  }
}
