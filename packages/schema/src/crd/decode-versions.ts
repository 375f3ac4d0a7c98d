// Decodes the schemas of a CRD without the server's checks, for a reader that only describes them. A CRD with an
// invalid rule, such as one that is being edited, still has its fields.
import { EMPTY_SCHEMA, type Schema } from '../model/schema.ts'
import { InputError } from '../read/input-error.ts'
import type { SourceDocument } from '../read/source.ts'
import { toCrdDiagnostic } from './collect-crds.ts'
import { DecodeContext } from './decode/decode-context.ts'
import { decodeDocument } from './decode/document.ts'
import { SchemaPool } from './decode/schema-pool.ts'
import { CrdError } from './issues/crd-error.ts'
import { getDeprecationWarning } from './parse-model.ts'

export interface DecodedVersion {
  readonly name: string | undefined
  readonly scope: string | undefined
  readonly deprecationWarning: string | undefined
  readonly schema: Schema
}

/** Returns the versions of the CRD `document`, in its order. @throws InputError if a field has the wrong type. */
export function decodeCrdVersions(document: SourceDocument): DecodedVersion[] {
  try {
    const { spec } = decodeDocument(document.value, new DecodeContext(document.value, () => true, new SchemaPool()))
    return (spec.versions ?? []).map((version) => ({
      name: version.name,
      scope: spec.scope,
      deprecationWarning: getDeprecationWarning(version, spec),
      schema: version.schema?.openAPIV3Schema ?? EMPTY_SCHEMA,
    }))
  } catch (error) {
    if (!(error instanceof CrdError)) throw error
    throw new InputError(...error.issues.slice(0, 1).map((issue) => toCrdDiagnostic(issue, document)))
  }
}
