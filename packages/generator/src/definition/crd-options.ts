// Converts everything in a CRD but its schemas to the options of `defineCrd`.
import type { JsonObject, JsonValue } from '@crdkit/runtime'
import { deepEqual, getOwn, getValueAtPath } from '@crdkit/runtime/internal'
import {
  areValidOptions,
  COLUMN_OPTIONS,
  type ConversionOptions,
  type CrdDocument,
  type CrdOptions,
  checkConversion,
  defineCrd,
  mergeKeys,
  NAME_OPTIONS,
  SCALE_OPTIONS,
  s,
  type VersionOptions,
} from '@crdkit/schema/internal/define'

/** Returns the options that reproduce `crd`, once each version gets its `schema`. */
export function convertCrd({ metadata: { labels, annotations }, spec }: CrdDocument): CrdOptions {
  const versions = spec.versions as JsonObject[]
  const names = Object.keys(NAME_OPTIONS).map((name) => [name, getValueAtPath(spec, ['names', name]) ?? undefined])
  const options = mergeKeys({
    group: spec.group,
    ...Object.fromEntries(names),
    scope: spec.scope,
    labels,
    annotations,
    conversion: isValidConversion(spec.conversion) ? spec.conversion : undefined,
  }) as unknown as Omit<CrdOptions, 'versions'>
  const versionOptions = versions.map((version) => [
    version.name,
    convertVersion(version, options, versions.length === 1),
  ])
  const raw = findDifferences(spec, defineCrd({ ...options, versions: {} }).spec, 'versions')
  return { ...options, ...(raw && { raw }), versions: Object.fromEntries(versionOptions) }
}

function convertVersion(
  version: JsonObject,
  crdOptions: Omit<CrdOptions, 'versions'>,
  isOnlyVersion: boolean,
): VersionOptions {
  const hasStatusField = getValueAtPath(version, 'schema.openAPIV3Schema.properties.status') !== undefined
  const hasStatusSubresource = Boolean(getValueAtPath(version, 'subresources.status'))
  const scale = getValueAtPath(version, 'subresources.scale')
  const columns = version.additionalPrinterColumns as JsonObject[] | null | undefined
  const options: VersionOptions = mergeKeys({
    served: version.served ? undefined : false,
    storage: (version.storage && !isOnlyVersion) || undefined,
    deprecated: version.deprecated ? (version.deprecationWarning ?? true) : undefined,
    statusSubresource: hasStatusSubresource === hasStatusField ? undefined : hasStatusSubresource,
    scale: areValidOptions(scale, SCALE_OPTIONS) ? scale : undefined,
    printerColumns: columns?.every((column) => areValidOptions(column, COLUMN_OPTIONS)) ? columns : undefined,
    selectableFields: (version.selectableFields as JsonObject[] | null | undefined)?.map(({ jsonPath }) => jsonPath),
  })
  const schema = s.object(hasStatusField ? { status: s.unknown() } : {})
  const versions = { [version.name as string]: { storage: isOnlyVersion, ...options, schema } }
  const raw = findDifferences(
    version,
    getValueAtPath(defineCrd({ ...crdOptions, versions }), ['spec', 'versions', 0]) as JsonObject,
    'schema',
  )
  if (!raw) return options
  // Columns with a zero value, such as `priority: 0`, would otherwise be written twice.
  return { ...mergeKeys(options, 'additionalPrinterColumns' in raw ? { printerColumns: undefined } : {}), raw }
}

/** Returns the `raw` option that turns `built` into `expected`, but for `ignoredKey`. Undefined if they are equal. */
function findDifferences(
  expected: JsonObject,
  built: JsonObject,
  ignoredKey: string,
): Record<string, JsonValue | undefined> | undefined {
  const keys = Object.keys({ ...expected, ...built }).filter(
    (key) => key !== ignoredKey && !deepEqual(getOwn(expected, key), getOwn(built, key)),
  )
  return keys.length > 0 ? Object.fromEntries(keys.map((key) => [key, getOwn(expected, key)])) : undefined
}

function isValidConversion(conversion: unknown): boolean {
  try {
    checkConversion(conversion as ConversionOptions)
    return true
  } catch (error) {
    if (error instanceof TypeError) return false
    throw error
  }
}
