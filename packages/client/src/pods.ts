// The calls that only a Pod has. They are functions and not methods, so that a bundler can drop them when unused.
import type { Kind } from '@crdkit/runtime'
import { createAbortableIterator } from './abortable-iterator.ts'
import { requestDeletion } from './calls/delete.ts'
import { ENDPOINT, type Endpoint } from './calls/endpoint.ts'
import { getObjectIdentity } from './calls/target.ts'
import type { RawRequest } from './connection/connection.ts'
import { splitLines } from './connection/lines.ts'
import type { ObjectClient } from './types/client.ts'
import type { NameOrObject } from './types/objects.ts'
import type { CallOptions, DeleteOptions } from './types/options.ts'

/**
 * The client of Pods, or of a kind that is known only at run time. The string literal appears in the compiler error.
 */
type PodClient<K extends Kind> = ObjectClient<K> &
  (['v1', 'Pod'] extends [K['apiVersion'], K['kind']] ? unknown : 'the client of Pods')

export interface LogOptions extends CallOptions {
  /** Required if the Pod has more than one container. */
  container?: string | undefined
  /** The log of the container's run before its last restart. */
  previous?: boolean | undefined
  /** Starts this many lines before the end. */
  tailLines?: number | undefined
  /** Starts this many seconds ago. */
  sinceSeconds?: number | undefined
  /** Starts at this time, in RFC 3339. */
  sinceTime?: string | undefined
  /** Ends after this many bytes, perhaps inside a line. */
  limitBytes?: number | undefined
  /** Starts each line with its time. */
  timestamps?: boolean | undefined
}

/** Returns a container's current log. It is empty while the Pod is not scheduled to a node. */
export async function readLog<K extends Kind>(
  pods: PodClient<K>,
  pod: NameOrObject<NoInfer<K>>,
  options: LogOptions = {},
): Promise<string> {
  const endpoint = getPodEndpoint(pods)
  return endpoint.connection.request({ ...createLogRequest(endpoint, pod, options), asText: true })
}

/**
 * Yields the lines of a container's log, without line breaks, until the container stops or `options.signal` aborts. A
 * lost connection throws a `ConnectionError`: a log has no offset from which to resume exactly.
 */
export function followLog<K extends Kind>(
  pods: PodClient<K>,
  pod: NameOrObject<NoInfer<K>>,
  options: LogOptions = {},
): AsyncIterableIterator<string> {
  const endpoint = getPodEndpoint(pods)
  return createAbortableIterator([options.signal, endpoint.connection.closed], (signal) => {
    const request = createLogRequest(endpoint, pod, options)
    return splitLines(
      endpoint.connection.stream({ ...request, query: { ...request.query, follow: true }, signal }),
      'log',
    )
  })
}

/**
 * Deletes `pod` if its disruption budgets allow, and resolves once the deletion has begun. Otherwise rejects with a 429
 * that has a cause with the reason `DisruptionBudget`.
 */
export async function evict<K extends Kind>(
  pods: PodClient<K>,
  pod: NameOrObject<NoInfer<K>>,
  options: DeleteOptions = {},
): Promise<void> {
  await requestDeletion(getPodEndpoint(pods), pod, options, (path, deleteOptions, name) => ({
    method: 'POST',
    path: `${path}/eviction`,
    body: { apiVersion: 'policy/v1', kind: 'Eviction', metadata: { name }, deleteOptions },
  }))
}

function createLogRequest(endpoint: Endpoint, pod: NameOrObject, options: LogOptions): RawRequest {
  const { container, previous, tailLines, sinceSeconds, sinceTime, limitBytes, timestamps } = options
  const query = { container, previous, tailLines, sinceSeconds, sinceTime, limitBytes, timestamps }
  return endpoint.prepare({ path: `${endpoint.objectPath(getObjectIdentity(pod), options)}/log`, query }, options)
}

function getPodEndpoint(client: object): Endpoint {
  const endpoint = (client as { [ENDPOINT]?: Endpoint } | undefined)?.[ENDPOINT]
  if (endpoint?.kind.apiVersion === 'v1' && endpoint.kind.kind === 'Pod') return endpoint
  throw new TypeError('Expected the client of Pods: the result of createPodClient')
}
