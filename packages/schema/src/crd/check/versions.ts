// The server's checks are in pkg/apis/apiextensions/validation/validation.go of apiextensions-apiserver. It reads the
// path of a selectable field with `ValidFieldPath`, in pkg/apiserver/schema/cel/validation.go.
import { createDuplicateIssue, createTooManyIssue, getUtf8Length, validateDns1035Label } from '@crdkit/runtime/internal'
import type { Schema } from '../../model/schema.ts'
import type { RawColumn, RawScale, RawVersion } from '../decode/spec.ts'
import type { CrdIssueCollector } from '../issues/issue-collector.ts'

const COLUMN_TYPES = ['boolean', 'date', 'integer', 'number', 'string']
const COLUMN_FORMATS = ['byte', 'date', 'date-time', 'double', 'float', 'int32', 'int64', 'password']
const MAX_WARNING_BYTES = 256
const MAX_SELECTABLE_FIELDS = 8

/** Checks `spec.versions`, which is at `collector.path`, except for the schemas. */
export function checkVersions(versions: readonly RawVersion[], collector: CrdIssueCollector): void {
  const names = versions.map(({ name = '' }) => name)
  if (new Set(names).size < names.length) collector.addInvalid([], names, 'must contain unique version names')
  if (versions.filter(({ storage }) => storage).length !== 1) {
    collector.addInvalid([], names, 'must have exactly one version marked as storage version')
  }
  for (const [index, version] of versions.entries())
    collector.runAtPath([index], () => checkVersion(version, collector))
}

function checkVersion(version: RawVersion, collector: CrdIssueCollector): void {
  const { name = '', deprecationWarning, subresources, additionalPrinterColumns = [], selectableFields = [] } = version
  collector.addSyntaxErrors(['name'], name, validateDns1035Label(name))
  if (deprecationWarning !== undefined) {
    collector.addSyntaxErrors(
      ['deprecationWarning'],
      deprecationWarning,
      validateDeprecationWarning(deprecationWarning, version),
    )
  }
  const scale = subresources?.scale
  if (scale) collector.runAtPath(['subresources', 'scale'], () => checkScale(scale, collector))
  for (const [index, column] of additionalPrinterColumns.entries()) {
    collector.runAtPath(['additionalPrinterColumns', index], () => checkColumn(column, collector))
  }
  const schema = version.schema?.openAPIV3Schema
  const paths = selectableFields.map(({ jsonPath = '' }) => jsonPath)
  if (schema) collector.runAtPath(['selectableFields'], () => checkSelectableFields(paths, schema, collector))
  else collector.addRequired(['schema', 'openAPIV3Schema'], 'every version needs a schema')
}

function validateDeprecationWarning(warning: string, { deprecated }: RawVersion): string[] {
  if (!deprecated) return ['can only be set for deprecated versions']
  if (warning === '') return ['must not be an empty string']
  if (getUtf8Length(warning) > MAX_WARNING_BYTES) return [`must be <= ${MAX_WARNING_BYTES} characters long`]
  return /[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/u.test(warning) ? ['must only contain printable UTF-8 characters'] : []
}

function checkScale(scale: RawScale, collector: CrdIssueCollector): void {
  const checkPath = (key: keyof RawScale, ...parents: string[]): void => {
    if (parents.some((parent) => scale[key]?.startsWith(`${parent}.`))) return
    collector.addRequiredOrInvalid([key], scale[key], `should be a json path under ${parents.join(' or ')}`)
  }
  checkPath('specReplicasPath', '.spec')
  checkPath('statusReplicasPath', '.status')
  if (scale.labelSelectorPath) checkPath('labelSelectorPath', '.spec', '.status')
}

function checkColumn({ name, type = '', format, jsonPath }: RawColumn, collector: CrdIssueCollector): void {
  if (!name) collector.addRequired(['name'])
  if (!COLUMN_TYPES.includes(type)) collector.addRequiredOrInvalid(['type'], type, `must be one of ${COLUMN_TYPES}`)
  if (format && !COLUMN_FORMATS.includes(format))
    collector.addInvalid(['format'], format, `must be one of ${COLUMN_FORMATS}`)
  // Server quirk: only the first character is checked. The path is parsed when a client asks for a table.
  if (!jsonPath?.startsWith('.'))
    collector.addRequiredOrInvalid(['jsonPath'], jsonPath, 'must be a simple json path starting with .')
}

function checkSelectableFields(paths: readonly string[], root: Schema, collector: CrdIssueCollector): void {
  const seen = new Set<string>()
  for (const [index, path] of paths.entries()) {
    const error = validateSelectableField(path, root)
    if (error) collector.addRequiredOrInvalid([index, 'jsonPath'], path, error)
    else if (seen.has(path)) collector.add(createDuplicateIssue(collector.resolvePath(index, 'jsonPath'), path))
    seen.add(path)
  }
  if (seen.size > MAX_SELECTABLE_FIELDS)
    collector.add(createTooManyIssue(collector.resolvePath(), seen.size, MAX_SELECTABLE_FIELDS))
}

function validateSelectableField(path: string, root: Schema): string | undefined {
  // Server quirk: whatever follows a dot is a field's name, even another dot or a bracket.
  const segments = path.match(/\.([^.[\]]+|.)/g) ?? []
  if (!path || segments.join('') !== path) return 'must be a path of field names, such as .spec.colour'
  const names = segments.map((segment) => segment.slice(1))
  if (names[0] === 'metadata') return 'must not point to fields in metadata'
  let schema: Schema | boolean | undefined = root
  for (const name of names) {
    if (typeof schema !== 'object') return 'does not refer to a valid field'
    schema = schema.properties.size > 0 ? schema.properties.get(name) : schema.additionalProperties
  }
  if (typeof schema !== 'object') return 'does not refer to a valid field'
  const isSelectable = schema.type === 'string' || schema.type === 'boolean' || schema.type === 'integer'
  return isSelectable ? undefined : 'must point to a field of type string, boolean or integer'
}
