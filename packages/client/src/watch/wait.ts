import { stringifyJson } from '@crdkit/runtime/internal'
import { LinkedAbortController, raceWithSignal } from '../abort.ts'
import type { Endpoint } from '../calls/endpoint.ts'
import { getObjectIdentity, type ObjectIdentity } from '../calls/target.ts'
import { TimeoutError } from '../errors.ts'
import type { NameOrObject, StoredObject } from '../types/objects.ts'
import type { WaitOptions } from '../types/options.ts'
import { Reflector } from './reflector.ts'
import { Store, type StoreChange } from './store.ts'

const DEFAULT_WAIT_TIMEOUT_MS = 60_000

/** The maximum number of characters of `status` in a timeout message. */
const MAX_STATUS_LENGTH = 1000

export async function waitFor(
  endpoint: Endpoint,
  name: string,
  predicate: (object: StoredObject) => unknown,
  options: WaitOptions,
): Promise<StoredObject> {
  return watchSingleObject(
    endpoint,
    { name },
    'did not reach the awaited state',
    options,
    async (observations, signal) => {
      for await (const { changes } of observations) {
        for (const { type, object } of changes) {
          if (type !== 'DELETED' && (await raceWithSignal(Promise.resolve(predicate(object)), signal))) return object
        }
      }
      throw signal.reason
    },
  )
}

export async function waitForDeletion(endpoint: Endpoint, target: NameOrObject, options: WaitOptions): Promise<void> {
  const identity = getObjectIdentity(target)
  return watchSingleObject(endpoint, identity, 'was not deleted', options, async (observations, signal) => {
    let uid = identity.uid
    for await (const { store } of observations) {
      const [current] = store.list()
      uid ??= current?.metadata.uid
      if (!current || current.metadata.uid !== uid) return
    }
    throw signal.reason
  })
}

/** The changes from one list or one chunk of events, and the store, which holds at most the watched object. */
interface Observation {
  changes: StoreChange[]
  store: Store
}

/**
 * Watches the object `identity.name` until `consume` resolves, and returns its result. `timeoutMessage` follows the
 * kind and name in the `TimeoutError`: `Widget "a" was not deleted`.
 */
async function watchSingleObject<T>(
  endpoint: Endpoint,
  identity: ObjectIdentity,
  timeoutMessage: string,
  { timeoutMs = DEFAULT_WAIT_TIMEOUT_MS, ...options }: WaitOptions,
  consume: (observations: AsyncIterable<Observation>, signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const { name = '' } = identity
  // Throws if the name is invalid.
  endpoint.objectPath(identity, options)
  const selection = {
    namespace: endpoint.resolveNamespace(options, identity),
    fieldSelector: { 'metadata.name': name },
  }
  const controller = new LinkedAbortController(options.signal, endpoint.connection.closed)
  controller.abortAfter(timeoutMs, `${endpoint.kind.kind} ${JSON.stringify(name)} ${timeoutMessage}`)
  const { signal } = controller
  const store = new Store()

  async function* observeChanges(): AsyncGenerator<Observation> {
    const reflector = new Reflector(endpoint, { ...options, ...selection, signal })
    for await (const update of reflector.listAndWatch()) yield { changes: store.applyUpdate(update), store }
  }

  try {
    return await consume(observeChanges(), signal)
  } catch (error) {
    const isWaitTimeout = error instanceof TimeoutError && error === signal.reason && !options.signal?.aborted
    throw isWaitTimeout ? new TimeoutError(`${error.message}. ${describeLastSeen(store)}`) : error
  } finally {
    controller.abort()
  }
}

/** Describes the stored object's generation, finalizers and status. Other fields are omitted: they can hold secrets. */
function describeLastSeen(store: Store): string {
  if (!store.isSynced) return 'The server had not responded'
  const [object] = store.list()
  if (!object) return 'It did not exist'

  const { generation, deletionTimestamp, finalizers = [] } = object.metadata
  const status = stringifyJson(object.status)
  const details = [
    generation !== undefined && `generation ${generation}`,
    deletionTimestamp !== undefined && `being deleted, finalizers ${JSON.stringify(finalizers)}`,
    status
      ? `status ${status.slice(0, MAX_STATUS_LENGTH)}${status.length > MAX_STATUS_LENGTH ? '…' : ''}`
      : 'no status',
  ]
  return `Last seen: ${details.filter(Boolean).join(', ')}`
}
