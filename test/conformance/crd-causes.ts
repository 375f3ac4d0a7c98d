// Normalizes the causes of a CRD's rejection for comparison: the field and the reason of each.
import type { Issue } from 'crdkit'
import type { RecordedResponse } from './cases.ts'

/**
 * The server validates a CRD after converting it to its internal type, and reports the fields of that type. Fields that
 * all versions share move up to `spec`, and a few have other names. These replacements restore the v1 names.
 */
const EXTERNAL_FIELD_NAMES: readonly (readonly [RegExp, string])[] = [
  [/^spec\.validation\b/, 'spec.versions[*].schema'],
  [/^spec\.(subresources|additionalPrinterColumns|selectableFields)\b/, 'spec.versions[*].$1'],
  [/^spec\.version$/, 'spec.versions[0].name'],
  [/\.JSONPath$/, '.jsonPath'],
  [/^spec\.conversion\.webhookClientConfig\b/, 'spec.conversion.webhook.clientConfig'],
  [/^spec\.conversion\.conversionReviewVersions\b/, 'spec.conversion.webhook.conversionReviewVersions'],
]

/** The server derives this field from `spec.versions`, and so reports an error in that field twice. */
const STORED_VERSIONS = 'status.storedVersions'

/** The server writes `properties[spec]` where crdkit writes `properties.spec`. */
function toDottedPath(field: string): string {
  return field.replace(/\.?\[([^\]]*)\]/g, '.$1')
}

function sortUnique(causes: string[]): string[] {
  return [...new Set(causes)].sort()
}

/** Returns the server's causes, each as `field: reason`. A 400 has none, and counts as the one cause `BadRequest`. */
export function formatServerCauses({ causes }: Pick<RecordedResponse, 'causes'>, crd: any): string[] {
  if (!causes) return ['BadRequest']
  const toExternalFields = (field: string): string[] => {
    const name = EXTERNAL_FIELD_NAMES.reduce((name, rule) => name.replace(...rule), field)
    return name.includes('[*]') ? Object.keys(crd.spec.versions).map((index) => name.replace('*', index)) : [name]
  }
  return sortUnique(
    causes
      .filter(({ field }) => !field?.startsWith(STORED_VERSIONS))
      .flatMap(({ field = '', reason }) => toExternalFields(field).map((name) => `${toDottedPath(name)}: ${reason}`)),
  )
}

/** Returns crdkit's `issues` in the format of {@link formatServerCauses}. */
export function formatCrdkitCauses(issues: readonly Issue[]): string[] {
  if (issues.some(({ reason }) => reason === 'BadRequest')) return ['BadRequest']
  return sortUnique(issues.map(({ field, reason }) => `${toDottedPath(field)}: ${reason}`))
}
