// Restricts a write to the object that was read, which may since have been deleted and recreated under the same name.
//
// kube-apiserver has no single precondition for this. It checks the `uid` in a delete, a PUT, a JSON patch's `test`,
// and a merge patch or an apply of the main resource. In a merge patch or an apply of `/status` or `/scale` it ignores
// the `uid`, and checks only the `resourceVersion`.
import { LinkedAbortController, sleep } from '../abort.ts'
import { createApiError } from '../connection/responses.ts'
import { type Backoff, getBackoffDelayMs } from '../connection/retry.ts'
import { hasReason } from '../errors.ts'
import type { NameOrObject, StoredObject } from '../types/objects.ts'
import type { CallOptions, MutateOptions } from '../types/options.ts'
import type { Endpoint } from './endpoint.ts'

/** Identifies the target of a write. Without a `uid`, it matches any object with that name. */
export interface ObjectIdentity {
  name?: string
  namespace?: string
  uid?: string
  /** The version and generation of the copy that the caller read. */
  resourceVersion?: string
  generation?: number
}

/** Returns the write to send for the stored object `current`, or `undefined` for none. */
type WritePlanner<T> = (
  current: StoredObject,
  signal: AbortSignal,
) => PlannedWrite<T> | undefined | Promise<PlannedWrite<T> | undefined>
type PlannedWrite<T> = () => Promise<T>

const CONFLICT_BACKOFF: Backoff = { initialMs: 10, maxMs: 1000 }
const DEFAULT_MAX_ATTEMPTS = 50

export function getObjectIdentity(target: NameOrObject): ObjectIdentity {
  if (typeof target !== 'object' || target === null) return { name: target }
  if (target.metadata?.uid) return target.metadata
  throw new TypeError('The object has no uid, so it was not read from the server: pass its name instead')
}

/** Returns `identity` with the `uid` and `resourceVersion` from a merge patch's metadata, if that has a `uid`. */
export function mergePatchIdentity(
  identity: ObjectIdentity,
  { uid, resourceVersion }: ObjectIdentity = {},
): ObjectIdentity {
  if (!uid || uid === identity.uid) return identity
  if (identity.uid)
    throw new TypeError(`The patch's metadata.uid (${uid}) differs from the object's uid (${identity.uid})`)
  return { ...identity, uid, ...(resourceVersion && { resourceVersion }) }
}

/** Reads the object. Throws `NotFound` also if the stored object has a `uid` other than `identity.uid`. */
export async function readByIdentity(
  endpoint: Endpoint,
  identity: ObjectIdentity,
  options: CallOptions,
): Promise<StoredObject> {
  const current = await endpoint.send({ path: endpoint.objectPath(identity, options) }, options)
  const { name = '', uid } = identity
  if (!uid || current.metadata.uid === uid) return current
  const { kind, group, plural } = endpoint.kind
  throw createApiError({
    apiVersion: 'v1',
    kind: 'Status',
    status: 'Failure',
    code: 404,
    reason: 'NotFound',
    message: `${kind} ${JSON.stringify(name)} with uid ${uid} was deleted, and another object has its name`,
    details: { group, kind: plural, name, uid },
  })
}

/**
 * Awaits `write`, and throws `NotFound` if it failed because the object was recreated. The server reports a `uid`
 * mismatch as a 409 or a 422, like many other errors, so this reads the object to distinguish them.
 */
export async function mapUidMismatchToNotFound<T>(
  endpoint: Endpoint,
  identity: ObjectIdentity,
  options: CallOptions,
  write: Promise<T>,
): Promise<T> {
  try {
    return await write
  } catch (writeError) {
    if (!identity.uid || !(isStaleVersionError(writeError) || hasReason(writeError, 'Invalid'))) throw writeError
    const readError = await readByIdentity(endpoint, identity, options).catch((error: unknown) => error)
    throw hasReason(readError, 'NotFound') ? readError : writeError
  }
}

/**
 * Guards a write in which the server ignores the `uid`: calls `write` with a resourceVersion of the object, which a
 * recreated object cannot have. `requiredVersion` is the caller's own precondition; a conflict on it is not retried.
 */
export async function writeWithVersionGuard<T>(
  endpoint: Endpoint,
  { identity, requiredVersion }: { identity: ObjectIdentity; requiredVersion: string | undefined },
  options: MutateOptions,
  write: (resourceVersion: string | undefined) => Promise<T>,
): Promise<T> {
  if (!identity.uid) return write(requiredVersion)
  if (requiredVersion) {
    if (requiredVersion !== identity.resourceVersion) await readByIdentity(endpoint, identity, options)
    return mapUidMismatchToNotFound(endpoint, identity, options, write(requiredVersion))
  }
  try {
    // The caller's copy is usually current, which saves the read.
    if (identity.resourceVersion) return await write(identity.resourceVersion)
  } catch (error) {
    if (!isStaleVersionError(error)) throw error
  }
  const planWrite: WritePlanner<T> = (current) => () => write(current.metadata.resourceVersion)
  return (await readThenWrite(endpoint, identity, options, planWrite)) as T
}

/**
 * Reads the object, and sends the write that `planWrite` returns. Resolves to the response, or to the stored object if
 * there is no write. Retries only on a stale resourceVersion: after any other error the write may have been applied.
 */
export async function readThenWrite<T = StoredObject>(
  endpoint: Endpoint,
  identity: ObjectIdentity,
  options: MutateOptions,
  planWrite: WritePlanner<T>,
): Promise<T | StoredObject> {
  const controller = new LinkedAbortController(options.signal, endpoint.connection.closed)
  try {
    for (let attempt = 1; ; attempt++) {
      const current = await readByIdentity(endpoint, identity, options)
      const write = await planWrite(current, controller.signal)
      try {
        return write ? await write() : current
      } catch (error) {
        if (!isStaleVersionError(error) || attempt >= (options.maxAttempts ?? DEFAULT_MAX_ATTEMPTS)) throw error
      }
      await sleep(getBackoffDelayMs(attempt, CONFLICT_BACKOFF), controller.signal)
    }
  } finally {
    controller.release()
  }
}

/**
 * Returns true for a `Conflict` on the resourceVersion, and false for a field manager conflict, which no retry fixes.
 */
function isStaleVersionError(error: unknown): boolean {
  return hasReason(error, 'Conflict') && error.conflicts.length === 0
}
