import { createAbortableIterator } from '../abortable-iterator.ts'
import type { Endpoint } from '../calls/endpoint.ts'
import type { WatchOptions } from '../types/options.ts'
import type { WatchEvent } from '../types/watching.ts'
import { Reflector } from './reflector.ts'
import { Store } from './store.ts'

export function watchCollection(
  endpoint: Endpoint,
  { since, ...options }: WatchOptions,
): AsyncIterableIterator<WatchEvent> {
  return createAbortableIterator([options.signal, endpoint.connection.closed], async function* (signal) {
    // After a new list, the store determines which objects changed or were deleted in the meantime.
    const store = new Store()
    if (since) {
      store.applyUpdate({
        type: 'list',
        objects: since.items,
        version: since.metadata.resourceVersion,
        mayBeRestored: false,
      })
    }
    const resourceVersion = since?.metadata.resourceVersion ?? options.resourceVersion
    const reflector = new Reflector(endpoint, { ...options, resourceVersion, hasBaseline: store.isSynced, signal })
    for await (const update of reflector.listAndWatch()) {
      const changes = store.applyUpdate(update)
      if (update.type === 'events' || !update.isBaseline) yield changes.map(({ type, object }) => ({ type, object }))
    }
  })
}
