// A CRD from before apiextensions.k8s.io/v1 may have `spec.preserveUnknownFields: true`. The server then prunes
// nothing, and the schema may be non-structural or absent. This file builds an equivalent structural schema.
import { EMPTY_SCHEMA, NO_KEYWORDS, type Schema } from '../model/schema.ts'
import { checkStructure, RESOURCE_FIELDS } from './check/structure.ts'
import type { RawSpec, RawVersion } from './decode/spec.ts'
import { CrdIssueCollector } from './issues/issue-collector.ts'

const UNCHECKED_BRANCHES_WARNING =
  'the schema is not structural, so its allOf, anyOf, oneOf and not, and what it says of metadata, are not checked'

export interface UnprunedVersion extends RawVersion {
  /** Present if the schema was converted, and so is structural: warnings about the checks that it omits. */
  readonly unprunedWarnings?: readonly string[]
}

/** Returns `spec` with a structural schema for each version that preserves every unknown field. */
export function convertToUnprunedSchemas(spec: RawSpec, collector: CrdIssueCollector): RawSpec {
  const versions = spec.versions?.map((version, index): UnprunedVersion => {
    const root = version.schema?.openAPIV3Schema
    const schemaPath = ['spec', 'versions', index, 'schema', 'openAPIV3Schema']
    // Each of these two constraints has its own exemption.
    if (root)
      collector.checkUnlessExempt('structure', () =>
        collector.runAtPath(schemaPath, () => checkStructure(root, false, collector)),
      )
    else collector.checkUnlessExempt('schemas', () => collector.addRequired(schemaPath, 'every version needs a schema'))
    const { schema, isComplete } = toUnprunedSchema(root ?? EMPTY_SCHEMA, collector.getRawValue(...schemaPath))
    return {
      ...version,
      schema: { openAPIV3Schema: schema },
      unprunedWarnings: isComplete ? [] : [UNCHECKED_BRANCHES_WARNING],
    }
  })
  return { ...spec, versions }
}

function toUnprunedSchema(root: Schema, rawSchema: unknown): { schema: Schema; isComplete: boolean } {
  const converted = preserveUnknownFieldsDeep({ ...root, type: 'object', additionalProperties: undefined }, true)
  const metadata = root.properties.get('metadata')
  const schema = metadata
    ? { ...converted, properties: new Map(converted.properties).set('metadata', metadata) }
    : converted
  const collector = new CrdIssueCollector(rawSchema, () => true)
  checkStructure(schema, false, collector)
  if (collector.issues.length === 0) return { schema, isComplete: true }
  const properties = new Map([...root.properties].filter(([name]) => !RESOURCE_FIELDS.has(name)))
  const plain: Schema = { ...root, type: 'object', additionalProperties: undefined, properties }
  return { schema: preserveUnknownFieldsDeep(plain, false), isComplete: false }
}

function preserveUnknownFieldsDeep(schema: Schema, keepsBranches: boolean): Schema {
  const { type, properties, additionalProperties: values, checks, extensions } = schema
  const items = schema.items ?? (type === 'array' ? EMPTY_SCHEMA : undefined)
  const { allOf, anyOf, oneOf, not, ...plainChecks } = checks
  const isOpen = type === 'object' ? typeof values !== 'object' : !type && !extensions.intOrString
  return {
    ...schema,
    properties: new Map(
      [...properties].map(([name, field]) => [name, preserveUnknownFieldsDeep(field, keepsBranches)]),
    ),
    additionalProperties: typeof values === 'object' ? preserveUnknownFieldsDeep(values, keepsBranches) : values,
    items: items && preserveUnknownFieldsDeep(items, keepsBranches),
    checks: keepsBranches || checks === NO_KEYWORDS ? checks : plainChecks,
    extensions: isOpen ? { ...extensions, preserveUnknownFields: true } : extensions,
  }
}
