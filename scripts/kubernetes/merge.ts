// Merges releases into one recording, in which each resource, field and feature gate says which versions have it.
import { isDeepStrictEqual } from 'node:util'
import { extractRelease, pickReachableTypes } from './extract.ts'
import { getFieldFacts, joinFieldFacts } from './field-facts.ts'
import type { FieldHistory, Recording, Release, VersionRange } from './release.ts'
import type { OpenApiSchema } from './served.ts'

/**
 * The version that the TypeScript types were first published for. It decides whether a field is required and whether it
 * has an enum, or the first later version with the field does. Otherwise a new release would stop programs compiling.
 */
const TYPES_BASELINE = '1.34'

/** Returns `recording` with `release` added, or in place of the release of the same version. */
export function addRelease(recording: Recording, release: Release): Recording {
  const others = recording.versions.filter((version) => version !== release.version)
  return mergeReleases([...others.map((version) => extractRelease(recording, version)), release])
}

export function mergeReleases(unsorted: readonly Release[]): Recording {
  const releases = unsorted.toSorted((a, b) => (a.version < b.version ? -1 : 1))
  const resources = mergeResources(releases)
  const ids = new Set(releases.flatMap(({ types }) => Object.keys(types)))
  const types = pickReachableTypes(
    Object.fromEntries(ids.values().map((id) => [id, mergeType(id, releases)])),
    resources,
  )
  const withFacts = Object.keys(types).filter((id) => releases.some(({ facts }) => facts[id]))
  return {
    versions: releases.map(({ version }) => version),
    resources,
    types,
    facts: Object.fromEntries(withFacts.map((id) => [id, mergeFacts(id, releases)])),
    featureGates: mergeFeatureGates(releases),
  }
}

/** Returns the range of `subset`, with an open bound where it reaches the end of `all`. `subject` is for errors. */
function getRange(subset: readonly Release[], all: readonly Release[], subject: string): VersionRange {
  const [first, last] = [all.indexOf(subset[0] as Release), all.indexOf(subset.at(-1) as Release)]
  if (last - first + 1 !== subset.length)
    throw new Error(`${subject} is not in consecutive versions: ${subset.map(({ version }) => version)}`)
  return {
    ...(first > 0 && { since: (all[first] as Release).version }),
    ...(last < all.length - 1 && { until: (all[last] as Release).version }),
  }
}

function mergeResources(releases: readonly Release[]): Recording['resources'] {
  const rows = releases.flatMap((release) => release.resources.map((resource) => ({ release, resource })))
  const byPath = Map.groupBy(rows, ({ resource }) => `${resource.groupVersion}/${resource.name}`)
  return [...byPath].map(([path, sameRows]) => {
    const serving = sameRows.map(({ release }) => release)
    return { ...(sameRows.at(-1) as (typeof rows)[0]).resource, ...getRange(serving, releases, path) }
  })
}

/** Returns each field of the type `id`, sorted by name, with the releases that have it. */
function listFields(id: string, releases: readonly Release[]): [name: string, releases: Release[]][] {
  const names = new Set(releases.flatMap(({ types }) => Object.keys(types[id]?.properties ?? {})))
  return [...names].sort().map((name) => [name, releases.filter(({ types }) => types[id]?.properties?.[name])])
}

function mergeType(id: string, releases: readonly Release[]): OpenApiSchema {
  const newest = releases.findLast(({ types }) => types[id])?.types[id] as OpenApiSchema
  if (!newest.properties) return newest
  const required: string[] = []
  const properties: Record<string, OpenApiSchema> = {}
  for (const [name, having] of listFields(id, releases)) {
    const baseline = having.find(({ version }) => version >= TYPES_BASELINE)
    const getField = ({ types }: Release): OpenApiSchema => types[id]?.properties?.[name] as OpenApiSchema
    const original = baseline ?? (having.at(-1) as Release)
    if (original.types[id]?.required?.includes(name)) required.push(name)
    properties[name] = mergeField(having.map(getField), getField(original))
  }
  const { type, required: _, properties: __, ...extensions } = newest
  return { type: type as string, ...(required.length > 0 && { required }), properties, ...extensions }
}

/** Returns the last of `schemas`. If `original` has an enum, the result has the members of all, and otherwise none. */
function mergeField(schemas: readonly OpenApiSchema[], original: OpenApiSchema | undefined): OpenApiSchema {
  const { enum: _, ...merged } = schemas.at(-1) as OpenApiSchema
  for (const key of ['items', 'additionalProperties'] as const) {
    const elements = schemas.flatMap((schema) => schema[key] ?? [])
    if (merged[key]) merged[key] = mergeField(elements, original?.[key])
  }
  const members = new Set(schemas.flatMap((schema) => schema.enum ?? []))
  return original?.enum ? { ...merged, enum: [...members].sort() } : merged
}

function mergeFacts(id: string, releases: readonly Release[]): Recording['facts'][string] {
  const withType = releases.filter(({ types }) => types[id])
  const history: Record<string, FieldHistory> = {}
  const fields = listFields(id, releases).map(([name, having]) => {
    const timeline = having.map(({ version, facts }) => ({ version, facts: getFieldFacts(facts[id], name) }))
    const earlier = timeline
      .slice(0, -1)
      .filter(({ facts }, index) => !isDeepStrictEqual(facts, timeline[index + 1]?.facts))
      .map(({ version, facts }) => ({ until: version, ...facts }))
    const entry = { ...getRange(having, withType, `${id}.${name}`), ...(earlier.length > 0 && { earlier }) }
    if (Object.keys(entry).length > 0) history[name] = entry
    return [name, timeline.at(-1)?.facts ?? {}] as const
  })
  const { selectableFields } = withType.at(-1)?.facts[id] ?? {}
  return {
    ...joinFieldFacts(fields),
    ...(selectableFields && { selectableFields }),
    ...(Object.keys(history).length > 0 && { history }),
  }
}

function mergeFeatureGates(releases: readonly Release[]): Recording['featureGates'] {
  const names = new Set(releases.flatMap(({ featureGates }) => Object.keys(featureGates)))
  const timelines = [...names].sort().map((name) => {
    const getState = (index: number): string => releases[index]?.featureGates[name] ?? 'removed'
    const changes = releases.flatMap(({ version }, index) =>
      getState(index) === getState(index - 1) ? [] : [[version, getState(index)]],
    )
    return [name, Object.fromEntries(changes)]
  })
  return Object.fromEntries(timelines)
}
