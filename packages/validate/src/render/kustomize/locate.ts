// Finds the base, patch or kustomization field that set a field of a built object. kustomize records only the file that
// an object came from, so each source that applies to the object is compared with the built value, latest first.
import type { JsonValue } from '@crdkit/runtime'
import { deepEqual, getValueAtPath, isObject, type Path } from '@crdkit/runtime/internal'
import type { Location, SourceDocument } from '@crdkit/schema/internal/read'
import { toRecord } from '../../manifests/manifest.ts'
import { countExistingSegments, getItems, getString, getSubdocument, isScalar } from '../documents.ts'
import type { KustomizationNode } from './load.ts'
import { listPatches, type Patch } from './patches.ts'

/** The keys that identify an item of a list in a strategic merge patch. */
const MERGE_KEYS = ['mountPath', 'devicePath', 'containerPort', 'port', 'name', 'ip', 'topologyKey', 'type', 'key']

export interface ObjectSources {
  /** The resource, or the item of a generator. */
  readonly base: SourceDocument
  /** The kustomizations that apply to the object, in order. */
  readonly layers: readonly KustomizationNode[]
}

/** A value in a source. `depth` is the number of segments of the requested path that it corresponds to. */
interface Match {
  readonly document: SourceDocument
  readonly path: Path
  readonly depth: number
  readonly value: unknown
}

/** Returns the source location of `path` in the built `object`. The last two parameters are those of `locate`. */
export function locateField(
  object: unknown,
  { base, layers }: ObjectSources,
  path: Path,
  part?: 'key' | 'value',
  index?: number,
): Location {
  const baseMatch = matchPath(base, [], object, path, 0)
  if (path.length === 0) return base.locate([])
  const matches = layers
    .flatMap((layer) => [
      ...matchGenerators(layer, object, path),
      ...listPatches(layer).flatMap((patch) => (mayTarget(patch, object, base) ? matchPatch(patch, object, path) : [])),
      ...matchSettings(layer, object, path),
    ])
    .reverse()
  const match = selectMatch(baseMatch, matches, object, path)
  const isExact = match.depth === path.length
  return match.document.locate(match.path, isExact ? part : 'key', isExact ? index : undefined)
}

/** `matches` are those of patches and settings, latest first. */
function selectMatch(baseMatch: Match, matches: readonly Match[], object: unknown, path: Path): Match {
  const value = getValueAtPath(object, path)
  const candidates = [baseMatch, ...matches]
  const exactMatches = candidates.filter(({ depth }) => depth === path.length)
  if (value === undefined) {
    const deletion = matches.find((match) => match.depth === path.length && match.value === null)
    if (deletion) return deletion
  } else {
    // The base is preferred if it has the same value, so that its error is one finding in all overlays.
    const equalMatch = exactMatches.find((match) => deepEqual(match.value as JsonValue, value))
    const match = equalMatch ?? (isScalar(value) ? exactMatches.find((other) => other !== baseMatch) : undefined)
    if (match) return match
  }
  const existingDepth = countExistingSegments(object, path)
  const getDepth = ({ depth }: Match): number => Math.min(depth, existingDepth)
  return candidates.reduce((best, match) => (getDepth(match) > getDepth(best) ? match : best))
}

/** Follows `path` from `depth` on, in `object` and in the value at `start` of `document`, as far as the latter has it. */
function matchPath(document: SourceDocument, start: Path, object: unknown, path: Path, depth: number): Match {
  const value = getValueAtPath(document.value, start)
  const segment = path[depth]
  const sourceSegment =
    typeof segment === 'number' ? findItemIndex(value, getValueAtPath(object, path.slice(0, depth)), segment) : segment
  return sourceSegment === undefined || getValueAtPath(value, [sourceSegment]) === undefined
    ? { document, path: start, depth, value }
    : matchPath(document, [...start, sourceSegment], object, path, depth + 1)
}

/** Returns the index in `sourceList` of the item that became item `index` of `builtList`. A patch can reorder items. */
function findItemIndex(sourceList: unknown, builtList: unknown, index: number): number | undefined {
  if (!Array.isArray(sourceList) || !Array.isArray(builtList)) return undefined
  const item: JsonValue = builtList[index]
  const key = MERGE_KEYS.find((name) => isScalar(toRecord(item)[name]))
  const indexes = [index, ...sourceList.keys()]
  const found =
    indexes.find((candidate) => deepEqual(sourceList[candidate], item)) ??
    indexes.find((candidate) => key && toRecord(sourceList[candidate])[key] === toRecord(item)[key])
  return found ?? (sourceList.length === builtList.length ? index : undefined)
}

/** Returns true if `patch` may apply to `object`, which had the name of `base` before any prefix or suffix. */
function mayTarget({ document, target }: Patch, object: unknown, base: SourceDocument): boolean {
  const { kind, name } = isObject(target)
    ? target
    : { kind: getString(document, 'kind'), name: getString(document, 'metadata', 'name') }
  const builtName = getString({ value: object }, 'metadata', 'name') ?? ''
  const baseName = getString(base, 'metadata', 'name') ?? builtName
  // A regular expression is assumed to match.
  const mayMatch = (selector: unknown, test: (text: string) => boolean): boolean =>
    typeof selector !== 'string' || !/^[\w.-]+$/.test(selector) || test(selector)
  return (
    mayMatch(kind, (text) => text === toRecord(object).kind) &&
    mayMatch(
      name,
      (text) => text === builtName || (builtName.includes(text) && text.includes(baseName)) || text === baseName,
    )
  )
}

function matchPatch({ document }: Patch, object: unknown, path: Path): Match[] {
  // The header of a patch only selects its target.
  const isHeader = /^(apiVersion|kind|metadata\.name(space)?)$/.test(path.join('.'))
  if (!Array.isArray(document.value)) return isHeader ? [] : [matchPath(document, [], object, path, 0)]
  return document.value.flatMap((operation, index): Match[] => {
    const { op, path: pointer, value } = toRecord(operation)
    const tokens = String(pointer)
      .split('/')
      .slice(1)
      .map((token) => token.replaceAll('~1', '/').replaceAll('~0', '~'))
    const matchesToken = (token: string, depth: number): boolean =>
      depth >= path.length ||
      token === String(path[depth]) ||
      (token === '-' && deepEqual(value as JsonValue, getValueAtPath(object, path.slice(0, depth + 1))))
    if (op === 'test' || tokens.length > path.length || !tokens.every(matchesToken)) return []
    if (value !== undefined) return [matchPath(document, [index, 'value'], object, path, tokens.length)]
    return [{ document, path: [index, 'path'], depth: tokens.length, value: null }]
  })
}

/** Matches the literal or the file of a generator that provides a key of `data`. */
function matchGenerators({ document }: KustomizationNode, object: unknown, path: Path): Match[] {
  const [field, key] = path
  if (field !== 'data' || typeof key !== 'string') return []
  return findGenerators(document, object)
    .flatMap((generator) => [...getItems(generator, 'literals'), ...getItems(generator, 'files')])
    .filter(({ value }) => String(value).startsWith(`${key}=`) || `/${value}`.endsWith(`/${key}`))
    .map((item) => ({ document: item, path: [], depth: path.length, value: undefined }))
}

/** Returns the generators of `kustomization` that may have created `object`, the best match first. */
export function findGenerators(kustomization: SourceDocument, object: unknown): SourceDocument[] {
  const name = getString({ value: object }, 'metadata', 'name') ?? ''
  const field = { ConfigMap: 'configMapGenerator', Secret: 'secretGenerator' }[String(toRecord(object).kind)]
  const getName = (generator: SourceDocument): string => getString(generator, 'name') ?? ''
  return getItems(kustomization, String(field))
    .filter((generator) => name.includes(getName(generator)))
    .sort((a, b) => getName(b).length - getName(a).length)
}

/** Matches the fields of a kustomization that set a name, a namespace, a label, an image or a number of replicas. */
function matchSettings({ document }: KustomizationNode, object: unknown, path: Path): Match[] {
  const value = getValueAtPath(object, path)
  const key = path.at(-1) ?? ''
  const getField = (...fieldPath: Path): SourceDocument => getSubdocument(document, ...fieldPath)
  const isName = path.join('.') === 'metadata.name'
  const equalSettings = [
    ...(key === 'namespace' || isName ? [getField('namespace')] : []),
    ...(key === 'replicas' ? getItems(document, 'replicas').map((item) => getSubdocument(item, 'count')) : []),
    getField('commonLabels', key),
    getField('commonAnnotations', key),
    getField('generatorOptions', 'labels', key),
    getField('generatorOptions', 'annotations', key),
    ...getItems(document, 'labels').map((item) => getSubdocument(item, 'pairs', key)),
  ].filter((setting) => setting.value !== undefined && setting.value === value)
  const partialSettings = [
    // An affix is the cause only if it has a character that no name may have.
    ...(isName ? [getField('namePrefix'), getField('nameSuffix')] : []).filter((affix) =>
      /[^a-z\d.-]/.test(getString(affix) ?? ''),
    ),
    ...(key === 'image' ? getItems(document, 'images') : []).flatMap((image) =>
      ['newName', 'newTag', 'digest'].map((field) => getSubdocument(image, field)),
    ),
  ].filter((setting) => getString(setting) && String(value).includes(String(setting.value)))
  return [...equalSettings, ...partialSettings].map((setting) => ({
    document: setting,
    path: [],
    depth: path.length,
    value,
  }))
}
