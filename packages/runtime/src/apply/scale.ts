// The scale subresource: a request writes a `Scale`, whose replicas and their managers are copied to the parent.
// The server quirks here are those of apiextensions-apiserver's pkg/registry/customresource/etcd.go, and of
// apimachinery's pkg/util/managedfields/scalehandler.go.
import { decodeBuiltIn } from '../built-in/decode.ts'
import { quoteGoString } from '../go/text.ts'
import { createInvalidIssue } from '../issues/builders.ts'
import { deepEqual, getOwn } from '../json/values.ts'
import { OBJECT_META } from '../metadata/schema.ts'
import type { SchemaNode } from '../model/descriptor.ts'
import type { JsonObject, JsonValue } from '../model/json.ts'
import type { Kind } from '../model/kind.ts'
import { getSchemaPlan } from '../schema/plan.ts'
import type { ResourceJson } from '../write/request.ts'
import type { Strategy } from '../write/strategy.ts'
import { replaceManagedFields, setBuiltInDefaults, type WriteEndpoint } from './endpoint.ts'
import { createFieldSetFromPaths, EMPTY, type FieldSet, intersectSets, subtractSets } from './fields/field-set.ts'
import { formatObjectIdentity } from './fields/format.ts'
import { getMergeSchema, toObjectOrEmpty } from './fields/merge-schema.ts'
import { decodeManagedFields, encodeManagedFields, formatManagerId, type ManagerEntry } from './managers/entries.ts'
import type { WriteRequest } from './request.ts'
import { createInvalidError, createStatusError, type StatusError } from './status-error.ts'

const TYPE = { apiVersion: 'autoscaling/v1', kind: 'Scale' }
const STRING: SchemaNode = { type: 'string' }
const INT32: SchemaNode = { type: 'integer', format: 'int32' }

const SCALE: SchemaNode = {
  type: 'object',
  properties: {
    apiVersion: STRING,
    kind: STRING,
    metadata: OBJECT_META,
    spec: { type: 'object', properties: { replicas: INT32 }, zeroOmitted: ['replicas'] },
    status: {
      type: 'object',
      properties: { replicas: INT32, selector: STRING },
      zeroOmitted: ['selector'],
      zeroFilled: ['replicas'],
    },
  },
  zeroFilled: ['metadata', 'spec', 'status'],
}

const REPLICAS = createFieldSetFromPaths(['spec', 'replicas'])

/** Server quirk: a write sees this sentinel if the object has no replicas, and must replace it. */
const NO_REPLICAS = -(2 ** 31)

/** Returns the `Scale` of `object`. `spec.replicas` is `defaultReplicas` if the object has none. */
export function getScale(kind: Kind, object: JsonObject, defaultReplicas = 0): ResourceJson {
  const { specReplicasPath, statusReplicasPath, labelSelectorPath } = kind.subresources.scale ?? {}
  const readPath = (path: string | undefined): JsonValue | undefined =>
    path
      ? splitJsonPath(path).reduce<JsonValue | undefined>((value, key) => getOwn(toObjectOrEmpty(value), key), object)
      : undefined
  const { name, namespace, uid, resourceVersion, creationTimestamp } = toObjectOrEmpty(object.metadata)
  const selector = readPath(labelSelectorPath)
  return decodeScale({
    metadata: { name, namespace, uid, resourceVersion, creationTimestamp },
    spec: { replicas: readPath(specReplicasPath) ?? defaultReplicas },
    status: { replicas: readPath(statusReplicasPath), selector: typeof selector === 'string' ? selector : undefined },
  }).value as ResourceJson
}

/** Returns the endpoint of the scale subresource of `parent`. */
export function createScaleEndpoint(
  kind: Kind,
  parent: WriteEndpoint,
  { type, versions = [] }: WriteRequest,
): WriteEndpoint {
  const old = parent.live as ResourceJson
  const getReplicasFields = (apiVersion: string): FieldSet => {
    const { scale } = (versions.find((other) => other.apiVersion === apiVersion) ?? kind).subresources
    return scale ? createFieldSetFromPaths(splitJsonPath(scale.specReplicasPath)) : EMPTY
  }
  const entries = decodeManagedFields(old.metadata.managedFields)
  const managers = entries.filter(
    ({ fields, apiVersion }) => intersectSets(fields, getReplicasFields(apiVersion)) !== EMPTY,
  )
  const scaleEntries = encodeManagedFields(
    managers.map((entry) => ({ ...entry, apiVersion: TYPE.apiVersion, fields: REPLICAS })),
  )
  const live = getScale(kind, old, NO_REPLICAS)
  const strategy: Strategy = { ...parent.strategy, ...TYPE, decode: decodeScale }
  const schema = getMergeSchema(SCALE)
  const emptyObject = decodeScale({}).value as JsonObject

  // Server quirk: on a custom resource, an apply can only co-own a replica count that already has a manager.
  if (!kind.builtIn && type === 'apply' && managers.length === 0) {
    throw createConversionError(
      'failed to create manager for existing fields: failed to convert live object',
      emptyObject,
    )
  }
  return {
    ...parent,
    strategy,
    fieldManagerContext: {
      ...parent.fieldManagerContext,
      apiVersion: TYPE.apiVersion,
      schema,
      ignored: EMPTY,
      emptyObject,
      getVersionSchema: () => schema,
    },
    live: replaceManagedFields(live, scaleEntries),
    setDefaults(applied, sent) {
      if (!kind.builtIn && !deepEqual(applied, live)) throw createConversionError('failed to convert new object', sent)
      return setBuiltInDefaults(strategy, applied)
    },
    toParentObject(scale) {
      const after = decodeManagedFields(scale.metadata.managedFields)
      return replaceManagedFields(
        applyScale(kind, old, scale),
        encodeManagedFields(mergeScaleEntries(kind, entries, after, getReplicasFields)),
      )
    },
  }
}

/** Returns `old` with the replicas of `scale`, and with its identifying metadata for the precondition checks. */
function applyScale(kind: Kind, old: ResourceJson, scale: ResourceJson): JsonObject {
  const path = kind.subresources.scale?.specReplicasPath as string
  const { replicas = 0 } = toObjectOrEmpty(scale.spec)
  if (replicas === NO_REPLICAS)
    throw createStatusError(400, `the spec replicas field ${quoteGoString(path)} cannot be empty`)
  if (kind.builtIn && Number(replicas) < 0) {
    const cause = createInvalidIssue(['spec', 'replicas'], replicas, 'must be greater than or equal to 0')
    throw createInvalidError({ group: 'autoscaling', kind: TYPE.kind, name: scale.metadata.name }, [cause])
  }
  const metadata = { ...old.metadata, name: '' }
  for (const key of ['name', 'namespace', 'uid', 'resourceVersion'] as const) {
    if (scale.metadata[key]) metadata[key] = scale.metadata[key]
  }
  return setNestedValue({ ...old, metadata } as ResourceJson, splitJsonPath(path), replicas) as JsonObject
}

/**
 * Returns the parent's `entries`, with the replicas field assigned to its managers in `scaleEntries`.
 * Server quirk: a new entry has no time. An `Update` manager always gets one, as the `Scale` has another API version.
 */
function mergeScaleEntries(
  { apiVersion }: Kind,
  entries: readonly ManagerEntry[],
  scaleEntries: readonly ManagerEntry[],
  getReplicasFields: (apiVersion: string) => FieldSet,
): ManagerEntry[] {
  const managers = new Map(
    scaleEntries
      .filter(({ fields }) => intersectSets(fields, REPLICAS) !== EMPTY)
      .map((manager) => [formatManagerId(manager), manager]),
  )
  const kept = entries.map((entry) =>
    managers.delete(formatManagerId(entry))
      ? entry
      : { ...entry, fields: subtractSets(entry.fields, getReplicasFields(entry.apiVersion)) },
  )
  const fields = getReplicasFields(apiVersion)
  return [...kept, ...Array.from(managers.values(), (manager) => ({ ...manager, apiVersion, time: undefined, fields }))]
}

function createConversionError(errorPrefix: string, scale: JsonObject): StatusError {
  const cause = `request to convert CR to an invalid group/version: ${TYPE.apiVersion}`
  return createStatusError(500, `${errorPrefix} (${formatObjectIdentity(scale)}) to proper version: ${cause}`)
}

export function decodeScale(input: unknown): ReturnType<Strategy['decode']> {
  const decoded = decodeBuiltIn(getSchemaPlan(SCALE), input)
  return { ...decoded, value: { ...TYPE, ...toObjectOrEmpty(decoded.value) } }
}

function splitJsonPath(jsonPath: string): string[] {
  return jsonPath.replace(/^\./, '').split('.')
}

/** Returns `target` with `value` at `keys`, creating missing parents. Server quirk: a null parent is an error. */
function setNestedValue(target: JsonValue | undefined, keys: string[], value: JsonValue, depth = 0): JsonValue {
  const key = keys[depth]
  if (key === undefined) return value
  if (target === null) {
    throw createStatusError(
      500,
      `value cannot be set because .${keys.slice(0, depth).join('.')} is not a map[string]interface{}`,
    )
  }
  const object = toObjectOrEmpty(target)
  return { ...object, [key]: setNestedValue(getOwn(object, key), keys, value, depth + 1) }
}
