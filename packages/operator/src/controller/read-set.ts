import type { RawRequest } from '@crdkit/client'
import { ApiError } from '@crdkit/client'
import type { Kind } from '@crdkit/runtime'
import { type AnyStored, formatObjectKey, type ObjectKey } from '../support/identity.ts'
import { parseObjectPath } from '../support/requests.ts'

/** The state of one object as a reconcile saw it. `object` is `undefined` if it was absent. */
export interface Read {
  object: AnyStored | undefined
}

interface ListRead {
  kind: Kind
  objects: readonly AnyStored[]
  matches(object: AnyStored): boolean
}

/**
 * What one reconcile has read. Its writes are conditional on that, not on the cache, which can advance between a read
 * and the write that was computed from it.
 */
export class ReadSet {
  /** `null` marks an object that the reconcile has written since it read it. */
  readonly #reads = new Map<string, Read | null>()
  readonly #lists: ListRead[] = []

  recordGet(kind: Kind, key: ObjectKey, object: AnyStored | undefined): void {
    this.#reads.set(getObjectId(kind, key), { object })
  }

  /** Records a list. `objects` are all the cached objects for which `matches` returns true. */
  recordList(kind: Kind, objects: readonly AnyStored[], matches: (object: AnyStored) => boolean): void {
    this.#lists.push({ kind, objects, matches })
  }

  recordWrite(kind: Kind, key: ObjectKey): void {
    this.#reads.set(getObjectId(kind, key), null)
  }

  /** Records a call of `context.client` for one object of `kinds`. `outcome` is the response or the error. */
  recordRequest(kinds: readonly Kind[], { method = 'GET', path }: RawRequest, outcome: unknown): void {
    const { apiVersion, plural, namespace, name } = parseObjectPath(path) ?? {}
    const kind = kinds.find((candidate) => candidate.apiVersion === apiVersion && candidate.plural === plural)
    const object = outcome as AnyStored | undefined
    const key = { namespace, name: name ?? object?.metadata?.name ?? '' }
    if (!kind || !key.name) return
    if (outcome instanceof Error) {
      if (method === 'GET' && outcome instanceof ApiError && outcome.code === 404) this.recordGet(kind, key, undefined)
    } else if (method !== 'GET') this.recordWrite(kind, key)
    else if (object?.kind === kind.kind) this.recordGet(kind, key, structuredClone(object))
  }

  /** Returns the latest `get` of an object, or else its latest occurrence in a list. */
  find(kind: Kind, key: ObjectKey): Read | undefined {
    const read = this.#reads.get(getObjectId(kind, key))
    if (read !== undefined) return read ?? undefined
    for (const { objects } of this.#getLists(kind).toReversed()) {
      const object = objects.find(({ metadata }) => metadata.name === key.name && metadata.namespace === key.namespace)
      if (object) return { object }
    }
    return undefined
  }

  /** Returns true if `object` matches a list that the reconcile made, but was in none of its reads. */
  wasMissingFromList(kind: Kind, object: AnyStored): boolean {
    if (this.#reads.has(getObjectId(kind, object.metadata)) || this.find(kind, object.metadata)) return false
    return this.#getLists(kind).some(({ matches }) => matches(object))
  }

  #getLists(kind: Kind): ListRead[] {
    return this.#lists.filter((list) => list.kind === kind)
  }
}

/** Identifies an object by its kind and name, in any version. */
export function getObjectId({ group, kind }: Kind, key: ObjectKey): string {
  return `${group}/${kind}/${formatObjectKey(key)}`
}
