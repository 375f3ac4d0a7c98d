import { compareCodePoints } from '@crdkit/runtime/internal'
import type { CrdModel, CrdVersion } from '@crdkit/schema/internal/model'
import { getPackageDirectory } from '@crdkit/schema/internal/model'
import { InputError } from '@crdkit/schema/internal/read'
import { declareTypes } from './declare-types.ts'
import {
  applySettingOverrides,
  assignNamesWithLockfile,
  createKindNameLookup,
  createNameTable,
} from './lockfile/apply-lockfile.ts'
import { findCanonicalLocations } from './lockfile/canonical-locations.ts'
import { collectNamePaths } from './lockfile/collect-paths.ts'
import type { ModuleEntries, NameLockfile } from './lockfile/model.ts'
import { PathResolver } from './lockfile/paths.ts'
import { addLockfileEntries, type LockedApi } from './lockfile/update.ts'
import { filterBuiltInKinds, nameDefinitions } from './name-definitions.ts'
import { nameKinds } from './names/kind-names.ts'
import { requestNames, type ShapeGroup } from './names/requests.ts'
import { NameSettings, type SettingOptions } from './names/settings.ts'
import { getReferencedType } from './types/expression.ts'
import type { KindNames, KindTypes, NamedType } from './types/model.ts'
import { compareByPath, findOccurrences, type Occurrence } from './types/shapes.ts'

/** The options that control type names. */
export interface NamingOptions extends SettingOptions {
  /** The names of earlier runs. Each keeps its schema path, and none is reassigned to another type. */
  readonly lockfile?: NameLockfile | undefined
}

interface ServedVersion {
  readonly crd: CrdModel
  readonly version: CrdVersion
}

/**
 * Finds and names the types of every served version, sorted by group and version, built-in kinds last. The result does
 * not depend on the order of `crds`. Throws `InputError` for an invalid entry of `options.names` or of the lockfile.
 */
export function nameTypes(crds: readonly CrdModel[], options: NamingOptions = {}): LockedApi[] {
  const settings = new NameSettings(options)
  const getModuleEntries = (directory: string): ModuleEntries => options.lockfile?.modules.get(directory) ?? new Map()
  const served = crds
    .flatMap((crd) => crd.versions.filter((version) => version.served).map((version) => ({ crd, version })))
    .sort((a, b) => compareCodePoints(getSortKey(a), getSortKey(b)))
  const custom = served.filter(({ version }) => !version.builtIn)
  const apis = [...Map.groupBy(custom, formatServedApiVersion)].map(([directory, members]) =>
    nameApi(members, settings, getModuleEntries(directory)),
  )
  settings.assertAllUsed()
  const builtIn = nameDefinitions(filterBuiltInKinds(served)).map((api) =>
    addLockfileEntries(api, getModuleEntries(getPackageDirectory(api))),
  )
  const conflictingDirectory = builtIn
    .map(getPackageDirectory)
    .find((directory) => apis.some((api) => getPackageDirectory(api) === directory))
  if (conflictingDirectory)
    throw new InputError({
      message: `both a CRD and the OpenAPI define ${conflictingDirectory}`,
      hint: 'Remove one of them from the inputs.',
    })
  return [...apis, ...builtIn]
}

/** Names and declares the types of one API version. `previous` is its section of the lockfile. */
function nameApi(
  members: readonly [ServedVersion, ...ServedVersion[]],
  settings: NameSettings,
  previous: ModuleEntries,
): LockedApi {
  const apiVersion = formatServedApiVersion(members[0])
  const occurrences = findOccurrences(
    members.map(({ crd, version }) => ({ apiVersion, kind: crd.names.kind, schema: version.schema })),
  )
  const resolver = new PathResolver(occurrences)
  const { configuredNames, usedNameKeys } = settings.matchOccurrences(apiVersion, occurrences)
  const { lockedEntries, canonicalLocations, reassigned } = applySettingOverrides(
    previous,
    findCanonicalLocations(previous, occurrences, resolver),
    configuredNames,
  )
  const table = createNameTable(lockedEntries)
  const kindNames = nameKinds(
    members.map(({ crd }) => crd.names),
    table,
    createKindNameLookup(lockedEntries),
  )
  const shapes = [...Map.groupBy(occurrences.toSorted(compareByPath), ({ shapeId }) => shapeId).values()].map(
    (group): ShapeGroup => {
      return { occurrences: group, requests: requestNames(group, { kinds: kindNames, settings: configuredNames }) }
    },
  )
  for (const { occurrence } of canonicalLocations.values())
    if (resolver.isPlaceholder(occurrence)) shapes.push(createPlaceholderShape(occurrence))
  const named = assignNamesWithLockfile(shapes, canonicalLocations, table, settings)
  const { types, typeByOccurrence } = declareTypes(named, kindNames)
  const typesByName = new Map(types.map((type) => [type.name, type]))
  const api = {
    group: members[0].crd.group,
    version: members[0].version.name,
    groupDirectory: members[0].crd.group,
    kinds: members.map((member) => createKindTypes(member, kindNames, typesByName)),
    types,
  }
  const namePaths = collectNamePaths(
    { names: named.names.values(), typeByOccurrence, lockedLocations: canonicalLocations },
    previous,
    resolver,
  )
  return addLockfileEntries(api, previous, { paths: namePaths, reassigned, usedNameKeys })
}

function createPlaceholderShape(canonical: Occurrence): ShapeGroup {
  return {
    occurrences: [canonical],
    requests: [{ source: 'path', preferredName: '', canonical, occurrences: [canonical] }],
  }
}

function createKindTypes(
  { crd, version }: ServedVersion,
  kindNames: ReadonlyMap<string, KindNames>,
  types: ReadonlyMap<string, NamedType>,
): KindTypes {
  const names = kindNames.get(crd.names.kind)
  const type = names && types.get(names.type)
  if (!names || type?.body.form !== 'object')
    throw new Error(`No object type was declared for the kind ${crd.names.kind}`)
  const { fields } = type.body
  const [spec, status] = ['spec', 'status'].map((fieldName) => {
    const field = fields.find(({ name }) => name === fieldName)
    return field && getReferencedType(field.type)
  })
  return { crd, version, names, type, spec, status }
}

function formatServedApiVersion({ crd, version }: ServedVersion): string {
  return `${crd.group}/${version.name}`
}

function getSortKey({ crd, version }: ServedVersion): string {
  return `${crd.group} ${version.name} ${crd.names.kind}`
}
