// The target of a request: the object itself, or a subresource's view of it.
// The server quirks here are those of apiextensions-apiserver's pkg/apiserver/customresource_handler.go.
import { getStatusRule } from '../built-in/status-writes.ts'
import { decodeValue } from '../decode/index.ts'
import { deepEqual, omitKey } from '../json/values.ts'
import { METADATA_PATH } from '../metadata/check.ts'
import { readMetadata } from '../metadata/read.ts'
import type { KindDescriptor } from '../model/descriptor.ts'
import { getDescriptor } from '../model/descriptor-access.ts'
import type { JsonObject } from '../model/json.ts'
import type { Kind } from '../model/kind.ts'
import type { ManagedFieldsEntry } from '../model/meta.ts'
import type { ResourceJson } from '../write/request.ts'
import type { Strategy } from '../write/strategy.ts'
import { getStrategy } from '../write/strategy-cache.ts'
import { createFieldSetFromPaths, EMPTY, type FieldSet } from './fields/field-set.ts'
import { getMergeSchema, type MergeSchema, toObjectOrEmpty } from './fields/merge-schema.ts'
import { addNullFields, createZeroStruct } from './fields/zero-values.ts'
import { DROPPED_IF_EMPTY } from './hidden-metadata.ts'
import { type FieldManagerContext, RemovedVersionError } from './managers/context.ts'
import type { WriteRequest } from './request.ts'
import { createStatusError } from './status-error.ts'

/** Converts `object` to `apiVersion`, as a conversion webhook does. */
export type Convert = (object: JsonObject, apiVersion: string) => JsonObject

export interface WriteEndpoint {
  /** Decodes request bodies. */
  readonly strategy: Strategy
  readonly isBuiltIn: boolean
  readonly fieldManagerContext: FieldManagerContext
  /** The result of a GET, or undefined if the object does not exist yet. */
  readonly live: ResourceJson | undefined
  /** Sets defaults on `applied`, the result of merging the apply body `sent` into the live object. */
  setDefaults(applied: JsonObject, sent: JsonObject): DefaultedObject
  /** Returns the parent object after `written` has been written to this endpoint. */
  toParentObject(written: ResourceJson): ResourceJson
}

export interface DefaultedObject {
  readonly object: ResourceJson
  /**
   * The applied metadata, if it had an empty value. The server stores that without returning it, and counts a change.
   */
  readonly hiddenMetadata?: JsonObject | undefined
}

/** Returns the endpoint of the object itself, or of its status subresource. */
export function createObjectEndpoint(
  kind: Kind,
  request: WriteRequest,
  old: ResourceJson | undefined,
  convert: Convert = (object, apiVersion) => ({ ...object, apiVersion }),
): WriteEndpoint {
  const descriptor = getDescriptor(kind)
  const strategy = getStrategy(kind)
  const { apiVersion } = strategy
  const { subresource, versions = [] } = request
  const fieldManagerContext: FieldManagerContext = {
    apiVersion,
    subresource,
    manager: request.fieldManager || 'unknown',
    time: `${(request.now ?? new Date()).toISOString().slice(0, 19)}Z`,
    schema: getKindMergeSchema(kind),
    ignored: getIgnoredFields(descriptor, subresource === 'status'),
    emptyObject: {
      ...(descriptor.builtIn &&
        (addNullFields(strategy.root.node, createZeroStruct(strategy.root.node)) as JsonObject)),
      apiVersion,
      kind: kind.kind,
    },
    getVersionSchema: (version) =>
      getKindMergeSchema([kind, ...versions].find((other) => other.apiVersion === version) ?? kind),
    convert(object, version) {
      if (request.hasAllVersions && ![kind, ...versions].some((other) => other.apiVersion === version))
        throw new RemovedVersionError(version)
      return convert(object, version)
    },
  }
  return {
    strategy,
    isBuiltIn: descriptor.builtIn !== undefined,
    fieldManagerContext,
    live: old,
    setDefaults: (applied) =>
      descriptor.builtIn ? setBuiltInDefaults(strategy, applied) : setCustomResourceDefaults(strategy, applied, old),
    toParentObject: (written) => written,
  }
}

function getKindMergeSchema(kind: Kind): MergeSchema {
  const { schema, hasMapTypes, builtIn } = getDescriptor(kind)
  // The strategy has the schema of one Kubernetes version.
  if (builtIn) return getMergeSchema(getStrategy(kind).root.node)
  if (hasMapTypes) return getMergeSchema(schema)
  throw new Error(
    `The code for ${kind.kind} does not say which of its maps are atomic, and field ownership depends on that. ` +
      'Generate it again with this version of crdkit.',
  )
}

/** Returns the fields that a write to the status subresource, or to the object itself, never comes to own. */
function getIgnoredFields(descriptor: KindDescriptor, isStatusWrite: boolean): FieldSet {
  if (isStatusWrite)
    return createFieldSetFromPaths(...getStatusRule(descriptor).ignoredPaths.map((path) => path.split('.')))
  return descriptor.subresources?.status ? createFieldSetFromPaths(['status']) : EMPTY
}

/** Server quirk: the result of an apply is validated with its nulls, and is pruned only when it is stored. */
function setCustomResourceDefaults(
  { root }: Strategy,
  applied: JsonObject,
  old: ResourceJson | undefined,
): DefaultedObject {
  const object = decodeValue(root, applied, { prune: false, defaults: true, isResource: true, keepsNulls: true }).value
  const { metadata: appliedMetadata = {}, ...rest } = toObjectOrEmpty(object)
  // The metadata has passed typed validation, so any malformed field is one that the server overwrites.
  const metadata = readMetadata(appliedMetadata, {
    getFieldPath: () => METADATA_PATH,
    onMalformed: () => {},
    onUnknown: () => {},
  })
  const keys = old?.metadata.deletionTimestamp
    ? KEYS_CHANGED_BY_DECODING
    : [...KEYS_CHANGED_BY_DECODING, ...DELETION_KEYS]
  const hasHiddenFields = keys.some((key) => !deepEqual(toObjectOrEmpty(appliedMetadata)[key], metadata[key]))
  return {
    object: { ...rest, metadata } as ResourceJson,
    hiddenMetadata: hasHiddenFields ? toObjectOrEmpty(appliedMetadata) : undefined,
  }
}

/** Decoding drops these keys if they are empty, and turns a null label or annotation into an empty string. */
const KEYS_CHANGED_BY_DECODING = [...DROPPED_IF_EMPTY, 'selfLink']

/** Decoding drops a null in these keys too. Once deletion has begun, the server overwrites them. */
const DELETION_KEYS = ['deletionTimestamp', 'deletionGracePeriodSeconds']

export function setBuiltInDefaults(strategy: Strategy, applied: JsonObject): DefaultedObject {
  const { value, malformed } = strategy.decode(applied)
  const [firstIssue] = malformed
  if (firstIssue)
    throw createStatusError(500, `failed to convert new object to proper version: ${firstIssue.message}`, malformed)
  return { object: { metadata: {}, ...toObjectOrEmpty(value) } as ResourceJson }
}

/** Returns `object` as the field manager sees it, or the kind's empty object if `object` is undefined. */
export function toFieldManagerInput(
  { isBuiltIn, fieldManagerContext }: WriteEndpoint,
  object: JsonObject | undefined,
  sent?: unknown,
): JsonObject {
  if (!object) return fieldManagerContext.emptyObject
  const stripped = replaceManagedFields(object)
  return isBuiltIn ? (addNullFields(fieldManagerContext.schema.node, stripped, sent) as JsonObject) : stripped
}

/** Returns a copy of `object` whose `managedFields` are `entries`, or are absent if `entries` is empty. */
export function replaceManagedFields(object: JsonObject, entries: readonly ManagedFieldsEntry[] = []): ResourceJson {
  const metadata = omitKey(toObjectOrEmpty(object.metadata), 'managedFields')
  return {
    ...object,
    metadata: entries.length > 0 ? { ...metadata, managedFields: entries } : metadata,
  } as ResourceJson
}
