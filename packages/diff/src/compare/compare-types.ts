import { getSchemaTypeName, getValueTypes } from '@crdkit/schema/internal/analysis'
import { EMPTY_SCHEMA, type Schema } from '@crdkit/schema/internal/model'
import { type DifferenceDetails, type DifferenceReporter, describeChange } from '../findings/finding.ts'
import { getIdFingerprint } from '../findings/fingerprint.ts'
import type { SchemaPath } from '../findings/schema-path.ts'
import { ANY_TYPE_PARTIALS, createSchemaViolation, stripConstraints } from '../findings/violation.ts'
import { getParsedRules } from '../proof/parsed-rule.ts'

/** Reports a type change. Returns true if the type of `next` includes every value of the type of `old`. */
export function compareTypes(old: Schema, next: Schema, path: SchemaPath, report: DifferenceReporter): boolean {
  const types = [getSchemaTypeName(old), getSchemaTypeName(next)] as const
  if (types[0] === types[1]) return true
  const change = describeChange('type', ...types)
  if (getValueTypes(old).every((type) => getValueTypes(next).includes(type))) {
    report('type-widened', `${change}, so readers may meet values that they do not expect`, { identity: types })
    return true
  }
  // The node is not compared further, so its constraints are part of this finding's identity.
  const ruleKeys = getParsedRules(next).map(({ key }) => key)
  const identity = [...types, getIdFingerprint(next), ruleKeys.sort()]
  report('type-changed', change, {
    identity,
    violation: createSchemaViolation(path, createTypeOnlySchema(next), [{}, ...ANY_TYPE_PARTIALS]),
  })
  return false
}

function createTypeOnlySchema({ type, extensions: { intOrString } }: Schema): Schema {
  return { ...EMPTY_SCHEMA, type, extensions: intOrString ? { intOrString } : { preserveUnknownFields: true } }
}

export function compareEmbedding(old: Schema, next: Schema, path: SchemaPath, report: DifferenceReporter): void {
  if (next.extensions.embeddedResource === old.extensions.embeddedResource) return
  const partial = { fields: new Map([['metadata', { value: { name: 'example', generation: 1 } }]]) }
  const details: DifferenceDetails = {
    identity: [next.extensions.embeddedResource],
    violation: createSchemaViolation(path, stripConstraints(next), [{}, partial]),
  }
  if (next.extensions.embeddedResource) {
    report(
      'embedded-resource',
      'is now an embedded resource, so its apiVersion, kind and metadata are checked',
      details,
    )
  } else if (next.properties.has('metadata')) {
    report('embedded-resource', 'is no longer an embedded resource, so its metadata is pruned like any field', details)
  }
}
