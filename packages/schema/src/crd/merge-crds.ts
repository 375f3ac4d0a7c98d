import { formatPath, getOwn, type Path } from '@crdkit/runtime/internal'
import type { CrdModel, CrdVersion } from '../model/crd.ts'
import { compareVersionNames } from '../model/version-order.ts'
import { InputError, type Problem } from '../read/input-error.ts'
import type { SourceDocument } from '../read/source.ts'

const MAX_CONFLICTS = 1000

/** A CRD and the document that it came from. */
export interface ParsedCrd {
  readonly crd: CrdModel
  readonly document: SourceDocument
}

/** Merges the `definitions` that have the same name. @throws InputError naming both sides of each conflict. */
export function mergeDefinitions(definitions: readonly ParsedCrd[]): CrdModel[] {
  const byName = new Map<string, ParsedCrd[]>()
  const byKind = new Map<string, ParsedCrd>()
  const conflicts: Problem[] = []
  for (const definition of definitions) {
    const { name, group, names } = definition.crd
    const sameName = byName.get(name) ?? []
    const kind = `${names.kind}.${group}`
    const owner = byKind.getOrInsert(kind, definition)
    if (owner.crd.name !== name)
      conflicts.push(createConflictDiagnostic(definition, owner, `both define the kind ${names.kind}`))
    for (const earlier of sameName) {
      const difference = describeCrdDifference(earlier.crd, definition.crd)
      if (!difference) continue
      conflicts.push(createConflictDiagnostic(definition, earlier, `they differ in ${difference}`))
      break
    }
    // An exact copy need not be compared with later definitions.
    if (!sameName.some(({ crd }) => !findDifferencePath(crd, definition.crd)))
      byName.set(name, [...sameName, definition])
  }
  if (conflicts.length > 0) throw new InputError(...conflicts.slice(0, MAX_CONFLICTS))
  return [...byName.keys()].sort().map((name) => mergeCrdVersions((byName.get(name) ?? []).map(({ crd }) => crd)))
}

function createConflictDiagnostic(later: ParsedCrd, earlier: ParsedCrd, cause: string): Problem {
  const { file, line } = earlier.document.locate(['metadata', 'name'])
  const other = earlier.crd.name === later.crd.name ? 'its definition' : earlier.crd.name
  return {
    message: `${later.crd.name} conflicts with ${other} at ${file}:${line}: ${cause}`,
    location: later.document.locate(['metadata', 'name']),
    hint: 'A cluster can have only one of the two. Remove one from the input.',
  }
}

/**
 * Describes the first conflict between `a` and `b`. The storage version may differ: it changes between releases, and a
 * CRD's only version is always its storage version.
 */
function describeCrdDifference(a: CrdModel, b: CrdModel): string | undefined {
  const inNames = findDifferencePath({ scope: a.scope, names: a.names }, { scope: b.scope, names: b.names })
  if (inNames) return formatPath(['spec', ...inNames])
  const omitIgnoredFields = (version: CrdVersion): object => ({ ...version, storage: undefined, compiled: undefined })
  for (const version of a.versions) {
    const other = b.versions.find(({ name }) => name === version.name)
    const path = other && findDifferencePath(omitIgnoredFields(version), omitIgnoredFields(other))
    if (path) return `version ${version.name}, at ${formatPath(path)}`
  }
  return undefined
}

/** Keys that exist in the model but not in a document, and are omitted from paths. */
const GROUPING_KEYS = new Set(['checks', 'extensions'])

/** Returns the path of the first difference between the model values `a` and `b`. */
function findDifferencePath(a: unknown, b: unknown): Path | undefined {
  if (a === b) return undefined
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b || Array.isArray(a) !== Array.isArray(b)) return []
  const [left, right] = [a, b].map((part) => (part instanceof Map ? Object.fromEntries(part) : part))
  for (const key of Object.keys({ ...left, ...right })) {
    const path = findDifferencePath(getOwn(left, key), getOwn(right, key))
    if (!path) continue
    return GROUPING_KEYS.has(key) && !(a instanceof Map) ? path : [Array.isArray(a) ? Number(key) : key, ...path]
  }
  return undefined
}

function mergeCrdVersions(crds: CrdModel[]): CrdModel {
  const allVersions = crds.flatMap(({ versions }) => versions).sort((a, b) => compareVersionNames(a.name, b.name))
  const stored = allVersions.find(({ storage }) => storage)?.name
  const distinct = allVersions.filter(({ name }, index) => name !== allVersions[index - 1]?.name)
  return {
    ...(crds[0] as CrdModel),
    conversion: crds.some(({ conversion }) => conversion === 'Webhook') ? 'Webhook' : 'None',
    versions: distinct.map((version) => ({ ...version, storage: version.name === stored })),
  }
}
