// Extracts one release from the recording. Merging the extracted releases gives the recording again.
import { getFieldFacts, joinFieldFacts } from './field-facts.ts'
import type { ApiResource, Recording, Release, TypeFacts, VersionRange } from './release.ts'
import { findKindTypeName, listReferencedTypeNames, type OpenApiSchema } from './served.ts'

export function extractRelease(recording: Recording, version: string): Release {
  const isInRange = ({ since = version, until = version }: VersionRange = {}): boolean =>
    since <= version && version <= until
  const resources = recording.resources.filter(isInRange).map(({ since: _, until: __, ...resource }) => resource)
  const types: Record<string, OpenApiSchema> = {}
  const facts: Record<string, TypeFacts> = {}
  for (const [id, schema] of Object.entries(recording.types)) {
    const recorded = recording.facts[id]
    const { history = {}, selectableFields } = recorded ?? {}
    const fields = Object.entries(schema.properties ?? {}).filter(([name]) => isInRange(history[name]))
    types[id] = schema.properties ? { ...schema, properties: Object.fromEntries(fields) } : schema
    if (!recorded) continue
    const fieldFacts = fields.map(
      ([name]) => [name, history[name]?.earlier?.find(isInRange) ?? getFieldFacts(recorded, name)] as const,
    )
    facts[id] = { ...joinFieldFacts(fieldFacts), ...(selectableFields && { selectableFields }) }
  }
  const featureGates = Object.entries(recording.featureGates).flatMap(([name, changes]) => {
    const [, state = 'removed'] = Object.entries(changes).findLast(([since]) => since <= version) ?? []
    return state === 'removed' ? [] : [[name, state]]
  })
  return {
    version,
    resources,
    types: pickReachableTypes(types, resources),
    facts,
    featureGates: Object.fromEntries(featureGates),
  }
}

/** Returns the `types` that the kinds of `resources` reference, directly or transitively. */
export function pickReachableTypes(types: Release['types'], resources: readonly ApiResource[]): Release['types'] {
  const kinds = resources.filter(({ name }) => !name.includes('/'))
  const reached = new Set(kinds.map(({ groupVersion, kind }) => findKindTypeName(types, groupVersion, kind)))
  for (const id of reached) for (const next of listReferencedTypeNames(types[id] as OpenApiSchema)) reached.add(next)
  return Object.fromEntries(Object.entries(types).filter(([id]) => reached.has(id)))
}
