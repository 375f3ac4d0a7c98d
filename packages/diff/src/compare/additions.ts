import type { CrdModel } from '@crdkit/schema/internal/model'
import { formatSchemaPath } from '../findings/schema-path.ts'
import { findExtraFields } from './extra-fields.ts'

/** A CRD, version or field that the upgrade adds. Its descendants are not listed separately. */
export interface Addition {
  readonly added: 'crd' | 'version' | 'field'
  /** `<plural>.<group>` */
  readonly crd: string
  readonly version?: string
  readonly path?: string
}

export function findAdditions(old: readonly CrdModel[], next: readonly CrdModel[]): Addition[] {
  const predecessors = new Map(old.map((crd) => [crd.name, crd]))
  return next.flatMap(({ name: crd, versions }): Addition[] => {
    const oldCrd = predecessors.get(crd)
    if (!oldCrd) return [{ added: 'crd', crd }]
    return versions.flatMap(({ name: version, schema }): Addition[] => {
      const oldVersion = oldCrd.versions.find(({ name }) => name === version)
      if (!oldVersion) return [{ added: 'version', crd, version }]
      const fields = findExtraFields(schema, oldVersion.schema)
      return fields.map(({ path }) => ({ added: 'field', crd, version, path: formatSchemaPath(path) }))
    })
  })
}
