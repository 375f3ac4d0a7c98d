// Generates random requests by three managers, each based on the stored object.
import type { JsonObject, JsonValue, Kind } from '@crdkit/runtime'
import { getOwn, isObject } from '@crdkit/runtime/internal'
import type { RandomSource } from '../support/arbitraries/random.ts'
import type { TestRequest } from './compare.ts'

/** An object under test, with generators for its content. */
export interface TestTarget {
  readonly name: string
  readonly versions: readonly Kind[]
  /** Returns a new object that is likely to be valid. */
  generateObject(random: RandomSource, kind: Kind): any
  /** Returns a modified copy of `object`. */
  generateUpdate(random: RandomSource, kind: Kind, object: any): any
  /** Adds the directives of a strategic merge patch. */
  addDirectives?(random: RandomSource, patch: any): any
  /** What each manager applied last. */
  readonly applied: Map<string, JsonObject>
}

const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration'

export function generateRequest(random: RandomSource, testTarget: TestTarget, kind: Kind, old: any): TestRequest {
  const fieldManager = random.pick(['ann', 'bob', 'kubectl'])
  const common = {
    kind,
    versions: testTarget.versions,
    fieldManager,
    unknownFields: random.pick(['warn', 'warn', 'error']),
  }
  if (!old) return { ...common, type: random.pick(['apply', 'create']), body: testTarget.generateObject(random, kind) }
  if (kind.subresources.scale && random.pickBoolean(0.15))
    return { ...common, ...generateScaleRequest(random, old), subresource: 'scale' }
  if (random.pickBoolean(0.08))
    return { ...common, type: 'mergePatch', body: { metadata: generateMetadataPatch(random, old) } }

  const subresource = kind.subresources.status && random.pickBoolean(0.2) ? 'status' : undefined
  const target = random.pickBoolean(0.5)
    ? testTarget.generateObject(random, kind)
    : testTarget.generateUpdate(random, kind, toManifest(old))
  const type = random.pick(['apply', 'apply', 'apply', 'apply', 'update', 'mergePatch', 'jsonPatch'])
  if (type === 'apply') {
    const last = testTarget.applied.get(fieldManager)
    const base = last && random.pickBoolean(0.5) ? { ...last, apiVersion: kind.apiVersion } : target
    const body = copyIdentity(random.pickBoolean(0.5) ? base : dropRandomFields(random, base), old)
    testTarget.applied.set(fieldManager, body)
    return { ...common, subresource, type, body, force: random.pickBoolean(0.5) }
  }
  if (type === 'update') {
    const { resourceVersion, uid } = old.metadata
    const metadata = { ...target.metadata, resourceVersion: random.pickBoolean(0.03) ? '1' : resourceVersion, uid }
    return { ...common, subresource, type, body: { ...target, metadata } }
  }
  if (type === 'jsonPatch')
    return {
      ...common,
      subresource,
      type,
      body: random.generateArray(1, 2, () => generateOperation(random, old, target)),
    }
  const patch = dropRandomFields(random, target, 0.03)
  const { apiVersion: _, kind: __, ...body } = copyIdentity(patch, old)
  if (!testTarget.addDirectives || random.pickBoolean(0.3)) return { ...common, subresource, type, body }
  return { ...common, subresource, type: 'strategicMergePatch', body: testTarget.addDirectives(random, body) }
}

/** Returns the stored object `old` without its server-set metadata. */
export function toManifest(old: any) {
  const { uid, resourceVersion, generation, creationTimestamp, managedFields, ...metadata } = old.metadata
  return { ...old, metadata }
}

function copyIdentity(body: any, { apiVersion, kind, metadata: { name } }: any) {
  return { ...body, apiVersion, kind, metadata: { ...body.metadata, name } }
}

/** Returns a copy of `value` with some fields and items removed, and some fields set to null. */
function dropRandomFields(random: RandomSource, value: JsonValue, nullRate = 0.005): any {
  if (Array.isArray(value))
    return value.filter(() => !random.pickBoolean(0.25)).map((item) => dropRandomFields(random, item, nullRate))
  if (!isObject(value)) return value
  const kept = Object.entries(value).filter(([key]) => key === 'name' || !random.pickBoolean(0.15))
  return Object.fromEntries(
    kept.map(([key, field]) => [key, random.pickBoolean(nullRate) ? null : dropRandomFields(random, field, nullRate)]),
  )
}

/**
 * Returns metadata that resets, backdates or overfills `managedFields`, or sets the last-applied annotation or a uid.
 */
function generateMetadataPatch(random: RandomSource, old: any): JsonObject {
  const entries: any[] = old.metadata.managedFields ?? []
  const backdateEntry = (entry: any) => ({ ...entry, time: `2020-01-0${random.pickInteger(1, 4)}T00:00:00Z` })
  const generateManyUpdaters = () =>
    random
      .generateArray(9, 12, () => random.pick(entries))
      .map((entry, index) => backdateEntry({ ...entry, operation: 'Update', manager: `m${index}` }))
  return random.pick<() => JsonObject>([
    () => ({ managedFields: entries.map(backdateEntry) }),
    () => ({ managedFields: entries.map(backdateEntry) }),
    () => ({ annotations: { [LAST_APPLIED]: JSON.stringify({ ...toManifest(old), metadata: {} }) } }),
    () => ({ managedFields: entries.length > 0 ? generateManyUpdaters() : [] }),
    () => ({ managedFields: random.pick([[{}], [], [{ manager: 'x' }]]) }),
    () => ({ uid: 'another' }),
  ])()
}

function generateScaleRequest(
  random: RandomSource,
  { metadata: { name } }: any,
): Pick<TestRequest, 'type' | 'body' | 'force'> {
  const spec = { replicas: random.pick([1, 2, 3, 0]) }
  const scale = { apiVersion: 'autoscaling/v1', kind: 'Scale', metadata: { name }, spec }
  return random.pick<Pick<TestRequest, 'type' | 'body' | 'force'>>([
    { type: 'update', body: scale },
    { type: 'mergePatch', body: random.pickBoolean(0.1) ? {} : { spec } },
    { type: 'jsonPatch', body: [{ op: 'replace', path: '/spec/replicas', value: spec.replicas }] },
    { type: 'apply', body: scale, force: random.pickBoolean(0.5) },
    { type: 'apply', body: { ...scale, spec: random.pickBoolean(0.2) ? undefined : spec } },
  ])
}

function generateOperation(random: RandomSource, old: any, target: any): JsonObject {
  const op = random.pick(['add', 'add', 'replace', 'replace', 'remove', 'remove', 'test', 'copy', 'move'])
  const [path, value] = generatePointer(random, op === 'remove' || random.pickBoolean(0.4) ? old : target)
  if (op === 'test' && !canBeTested(value)) return { op: 'add', path, value }
  return op === 'copy' || op === 'move' ? { op, path, from: generatePointer(random, old)[0] } : { op, path, value }
}

/** Returns a random JSON pointer into an object's content, and the value there. */
function generatePointer(random: RandomSource, { apiVersion, kind, metadata, ...content }: any): [string, JsonValue] {
  const { labels = {}, finalizers = [] } = metadata
  let value: JsonValue = { ...content, metadata: { labels, finalizers } }
  let path = ''
  while (typeof value === 'object' && value && Object.keys(value).length > 0) {
    if (path !== '' && path !== '/metadata' && random.pickBoolean(0.2)) break
    const key: string = random.pick(Object.keys(value))
    const usesSpecialIndex = Array.isArray(value) && random.pickBoolean(0.3)
    path += `/${usesSpecialIndex ? random.pick(['-', '-1', '-2', '5']) : key.replaceAll('~', '~0').replaceAll('/', '~1')}`
    value = getOwn(value as JsonObject, key) as JsonValue
  }
  return random.pickBoolean(0.05) ? [`${path}/absent`, null] : [path, value]
}

/**
 * Returns false if `value` has a null list item. The real server panics and closes the connection on a `test` of one.
 */
export function canBeTested(value: unknown): boolean {
  return !/[[,]null[,\]]/.test(JSON.stringify(value))
}
