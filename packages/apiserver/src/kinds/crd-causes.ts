// crdkit reports an error in a CRD at its path in the file. The server reports the path in its internal form of the CRD,
// which apiextensions-apiserver's pkg/apis/apiextensions/v1/conversion.go produces.
import type { Issue, JsonObject } from '@crdkit/runtime'
import { deepEqual, getValueAtPath, type Path, type ResourceJson } from '@crdkit/runtime/internal'

/** The fields of a version that move to `spec` if they are equal in all versions, with their names there. */
const HOISTED_FIELDS: { readonly [field: string]: string } = {
  schema: 'validation',
  subresources: 'subresources',
  additionalPrinterColumns: 'additionalPrinterColumns',
  selectableFields: 'selectableFields',
}

const RENAMED_FIELDS: [externalName: RegExp, internalName: string][] = [
  [/(?<=additionalPrinterColumns\[\d+\]\.)jsonPath$/, 'JSONPath'],
  [/(?<=^spec\.conversion\.)webhook\.clientConfig/, 'webhookClientConfig'],
  [/(?<=^spec\.conversion\.)webhook\.(?=conversionReviewVersions)/, ''],
]

/** Returns `issues` with the server's `field`. An error in a hoisted field is reported once, not for each version. */
export function toServerCauses(crd: ResourceJson, issues: readonly Issue[]): Issue[] {
  const versions = (getValueAtPath(crd, 'spec.versions') ?? []) as JsonObject[]
  return issues.flatMap((issue) => {
    const [, specField, index, field = '', ...rest] = issue.path
    const hoistedName = specField === 'versions' && rest.length > 0 ? HOISTED_FIELDS[field] : undefined
    const first = versions[0]?.[field]
    const isHoisted = hoistedName && first && versions.every((version) => deepEqual(version[field], first))
    if (isHoisted && index !== 0) return []
    const path = isHoisted ? ['spec', hoistedName, ...rest] : issue.path
    return renameToInternalField({ ...issue, field: formatSchemaPath(path) })
  })
}

export function renameToInternalField(issue: Issue): Issue {
  return { ...issue, field: RENAMED_FIELDS.reduce((field, rule) => field.replace(...rule), issue.field) }
}

/** Formats `path` with the name of each schema property in brackets, like an index. */
function formatSchemaPath([root = '', ...segments]: Path): string {
  let field = String(root)
  let isProperty = false
  for (const segment of segments) {
    field += isProperty || typeof segment === 'number' ? `[${segment}]` : `.${segment}`
    isProperty = !isProperty && segment === 'properties'
  }
  return field
}
