import { admit, type JsonObject, type JsonValue } from '@crdkit/runtime'
import { getEffectiveRootSchema } from '../analysis/effective-schema.ts'
import { type CrdModel, type CrdVersion, createKindFromModel, type Schema } from '../model/index.ts'
import { collectSearchHints } from './hints.ts'
import { ExampleSearch } from './search.ts'

export { collectSearchHints, ExampleSearch }

const MAX_NAME_CANDIDATES = 4

/**
 * Returns a small object that the server would create, or undefined if none was found. It has the required fields, a
 * `spec` if the kind has one, and any fields that its rules require. It has no namespace. The result is deterministic.
 */
export function buildExample(crd: CrdModel, version: CrdVersion): JsonObject | undefined {
  // For a built-in kind, `admit` runs only a subset of the server's validation.
  if (version.builtIn) return undefined
  const kind = createKindFromModel(crd, version)
  const root = getEffectiveRootSchema(version.schema)
  const search = new ExampleSearch()
  const countObjectIssues = (object: JsonObject): number => {
    const result = admit(kind, object)
    return result.ok ? 0 : result.issues.length
  }

  const spec = root.properties.get('spec')
  // A separate search, so that a failed search for `spec` does not use up the attempts for an object without one.
  const specs = spec ? new ExampleSearch().takeValues(spec, 1) : []
  const bodies: JsonObject[] = [...specs.map((value) => ({ spec: value })), {}]
  const names = getNameCandidates(root, search)
  const initialObjects = bodies.flatMap((body): JsonObject[] =>
    names.flatMap((name): JsonObject[] => {
      const identityFields = { apiVersion: kind.apiVersion, kind: kind.kind, metadata: { name } }
      const start = search.addRequiredFields(root, { ...identityFields, ...body })
      return start ? [start] : []
    }),
  )
  const [best] = initialObjects
    .map((start) => ({ start, issues: countObjectIssues(start) }))
    .sort((a, b) => a.issues - b.issues)
  const [example] = best ? search.searchObjects(best.start, root, countObjectIssues) : []
  return example
}

/** Returns candidates for `metadata.name`, including the literals of root rules, which often fix a singleton's name. */
function getNameCandidates(root: Schema, search: ExampleSearch): JsonValue[] {
  const name = root.properties.get('metadata')?.properties.get('name') as Schema
  return [...search.takeValues(name, MAX_NAME_CANDIDATES), ...collectSearchHints(root).values]
}

export type { SearchHints } from './hints.ts'
export { getPositiveBranches } from './hints.ts'
export { countIssues, type ObjectScorer } from './search.ts'
