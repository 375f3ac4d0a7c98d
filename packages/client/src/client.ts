import type { Kind, Resource } from '@crdkit/runtime'
import { deleteCollection, deleteObject } from './calls/delete.ts'
import { ENDPOINT, Endpoint } from './calls/endpoint.ts'
import { addFinalizer, mutateObject, removeFinalizer, setCondition } from './calls/mutate.ts'
import { getObject, getTable, ignoreNotFoundError, iterateObjects, listObjects } from './calls/read.ts'
import { getScale, setScale } from './calls/scale.ts'
import { applyObject, createObject, patchObject, updateObject } from './calls/write.ts'
import type { Connection } from './connection/connection.ts'
import type { Client } from './types/client.ts'
import type { ApplyOptions, ClientOptions } from './types/options.ts'
import { CachingInformer } from './watch/informer.ts'
import { waitFor, waitForDeletion } from './watch/wait.ts'
import { watchCollection } from './watch/watch.ts'

/**
 * Creates the client of `kind` on `connection`. It is cheap, and holds no socket of its own. For a kind that is known
 * only at run time, every method compiles, and rejects if the kind lacks its verb or subresource.
 */
export function createClient<K extends Kind>(kind: K, connection: Connection, options?: ClientOptions<K>): Client<K>
export function createClient(kind: Kind, connection: Connection, defaults: ClientOptions = {}): Client {
  if (typeof connection?.request !== 'function') {
    throw new TypeError(
      'The connection argument must be the result of `await connect()`, or of `createConnection(transport)`',
    )
  }
  const endpoint = new Endpoint(kind, connection, defaults)
  const client: Client & { [ENDPOINT]: Endpoint } = {
    [ENDPOINT]: endpoint,
    kind,

    get: (name, options = {}) => getObject(endpoint, name, options),
    find: (name, options = {}) => ignoreNotFoundError(getObject(endpoint, name, options)),
    list: (options = {}) => listObjects(endpoint, options),
    iterate: (options = {}) => iterateObjects(endpoint, options),
    table: (options = {}) => getTable(endpoint, options),

    create: (object, options = {}) => createObject(endpoint, object, options),
    update: (object, options = {}) => updateObject(endpoint, object, {}, options),
    patch: (target, body, options = {}) => patchObject(endpoint, target, { body }, options),
    strategicPatch: (target, body, options = {}) => patchObject(endpoint, target, { body, isStrategic: true }, options),
    apply: (object: Resource, options: ApplyOptions = {}) => applyObject(endpoint, object, undefined, options),
    mutate: (target, change, options = {}) => mutateObject(endpoint, target, { change }, options),
    delete: (target, options = {}) => deleteObject(endpoint, target, options),
    deleteCollection: (options = {}) => deleteCollection(endpoint, options),

    updateStatus: (object, options = {}) => updateObject(endpoint, object, { subresource: 'status' }, options),
    patchStatus: (target, body, options = {}) =>
      patchObject(endpoint, target, { subresource: 'status', body }, options),
    strategicPatchStatus: (target, body, options = {}) =>
      patchObject(endpoint, target, { subresource: 'status', body, isStrategic: true }, options),
    applyStatus: (object: Resource, options: ApplyOptions = {}) => applyObject(endpoint, object, 'status', options),
    mutateStatus: (target, change, options = {}) =>
      mutateObject(endpoint, target, { subresource: 'status', change }, options),
    setCondition: (target, condition, options = {}) => setCondition(endpoint, target, condition, options),

    getScale: (name, options = {}) => getScale(endpoint, name, options),
    setScale: (target, replicas, options = {}) => setScale(endpoint, target, replicas, options),

    addFinalizer: (target, finalizer, options = {}) => addFinalizer(endpoint, target, finalizer, options),
    removeFinalizer: (target, finalizer, options = {}) => removeFinalizer(endpoint, target, finalizer, options),

    watch: (options = {}) => watchCollection(endpoint, options),
    informer: (options = {}) => new CachingInformer(endpoint, options),
    waitFor: (name, test, options = {}) => waitFor(endpoint, name, test, options),
    waitForDeletion: (target, options = {}) => waitForDeletion(endpoint, target, options),
  }
  return client
}
