// Converts objects between a served version and the storage version. The server quirks here are those of
// apiextensions-apiserver's pkg/apiserver/customresource_handler.go.
import type { JsonObject, Kind } from '@crdkit/runtime'
import { decodeValue, deepEqual, getStrategy, type ResourceJson } from '@crdkit/runtime/internal'
import { addNullFields } from '@crdkit/runtime/internal/apply'
import { setValueAtPath } from '../json.ts'
import type { KindVersions, ServedKind } from '../kinds/served-kind.ts'
import { createGenericError, createNotImplementedError } from '../status.ts'
import { awaitValue, type Task } from '../task.ts'
import { omitEmptyMetadata } from './empty-metadata.ts'

export type ConversionWebhook = (object: ResourceJson, apiVersion: string) => Promise<ResourceJson>

/** The fields of an Event that have one name in the core group, and another in events.k8s.io. */
const EVENT_FIELDS = [
  ['involvedObject', 'regarding'],
  ['message', 'note'],
  ['reportingComponent', 'reportingController'],
  ['source', 'deprecatedSource'],
  ['firstTimestamp', 'deprecatedFirstTimestamp'],
  ['lastTimestamp', 'deprecatedLastTimestamp'],
  ['count', 'deprecatedCount'],
]

export class StorageCodec {
  readonly #findWebhook: (storage: Kind) => ConversionWebhook | undefined

  constructor(findWebhook: (storage: Kind) => ConversionWebhook | undefined = () => undefined) {
    this.#findWebhook = findWebhook
  }

  /** Converts `object` to the storage version of `served`. */
  encode({ kindVersions }: ServedKind, object: ResourceJson): Task<ResourceJson> {
    return this.convert(kindVersions, object, kindVersions.storage)
  }

  /** Converts `stored` to the version of `served`. Server quirk: it gets the defaults of its stored version only. */
  *decode({ kind, kindVersions, readCache }: ServedKind, stored: ResourceJson): Task<ResourceJson> {
    let object = readCache.get(stored)
    if (object) return object
    const storedKind = kindVersions.versions.find(({ apiVersion }) => apiVersion === stored.apiVersion)
    if (!storedKind && !kind.builtIn)
      throw createGenericError(`request to convert CR from an invalid group/version: ${stored.apiVersion}`)
    object = omitEmptyMetadata(stored)
    if (storedKind && !storedKind.builtIn) object = pruneObject(storedKind, object, { defaults: true })
    object = yield* this.convert(kindVersions, object, kind)
    if (kind.builtIn) object = addNullFields(getStrategy(kind).root.node, object) as ResourceJson
    // The output of a webhook is not cached, because a test may replace the webhook or count its calls.
    if (storedKind === kind || !this.#findWebhook(kindVersions.storage))
      readCache.set(stored, deepEqual(object, stored) ? stored : object)
    return object
  }

  /** Converts `object` to the version `target`, and prunes the fields that `target` lacks. */
  *convert(kindVersions: KindVersions, object: ResourceJson, target: Kind): Task<ResourceJson> {
    if (object.apiVersion === target.apiVersion) return object
    const converted =
      this.convertLocally(kindVersions, object, target.apiVersion) ??
      (yield* this.convertByWebhook(kindVersions, object, target.apiVersion))
    return pruneObject(target, converted, { defaults: false })
  }

  /** Converts without pruning. Returns `undefined` if the conversion requires a webhook. */
  convertLocally(
    { storage, needsWebhook }: KindVersions,
    object: ResourceJson,
    apiVersion: string,
  ): ResourceJson | undefined {
    const { builtIn, group, kind } = storage
    if (!builtIn)
      return needsWebhook || this.#findWebhook(storage) ? undefined : setValueAtPath(object, 'apiVersion', apiVersion)
    // The versions of the flow control kinds have the same fields.
    if (group === 'flowcontrol.apiserver.k8s.io') return setValueAtPath(object, 'apiVersion', apiVersion)
    if (kind !== 'Event')
      throw createNotImplementedError(`the conversion of a ${kind} from ${object.apiVersion} to ${apiVersion}`)
    const renameField = (key: string): string =>
      EVENT_FIELDS.find((names) => names.includes(key))?.[apiVersion === 'v1' ? 0 : 1] ?? key
    const fields = Object.entries(object).map(([key, value]) => [renameField(key), value])
    return { ...Object.fromEntries(fields), apiVersion }
  }

  /** Converts without pruning. */
  convertByWebhook({ storage }: KindVersions, object: ResourceJson, apiVersion: string): Task<ResourceJson> {
    const webhook = this.#findWebhook(storage)
    if (webhook) return awaitValue(webhook(object, apiVersion))
    throw createGenericError(
      `conversion webhook for ${object.apiVersion}, Kind=${object.kind} failed: ` +
        'the in-memory API server does not call webhook URLs. Add a hook of the type "conversion".',
    )
  }
}

/** Prunes `object` to the schema of `kind`. It skips `metadata`, which is already decoded and often the larger part. */
function pruneObject(kind: Kind, object: ResourceJson, { defaults }: { defaults: boolean }): ResourceJson {
  const strategy = getStrategy(kind)
  const body = { ...object, metadata: {} }
  const { value } = kind.builtIn
    ? strategy.decode(body)
    : decodeValue(strategy.root, body, { prune: true, defaults, isResource: true })
  const pruned = { ...(value as JsonObject), apiVersion: kind.apiVersion, kind: kind.kind, metadata: object.metadata }
  return pruned as unknown as ResourceJson
}
