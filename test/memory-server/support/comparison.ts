// Runs one random sequence on a real server and on a new in-memory API server, up to their first difference.

import { isDeepStrictEqual } from 'node:util'
import { nodeTransport } from '@crdkit/client/node'
import { startMemoryServer, type TestServer } from '@crdkit/testing'
import { deleteFromEtcd } from '../../support/etcd.ts'
import { SERVER_VERSION } from '../../support/server-version.ts'
import { type AliasedResponse, AliasingClient } from './aliasing-client.ts'
import {
  createRequestGenerator,
  getCollectionPath,
  type History,
  NAMES,
  type Request,
  SELECTOR,
} from './random-requests.ts'

const REQUESTS_PER_SEQUENCE = 12

/** Of several errors, the real server reports the first in Go's random map iteration order. */
const MAX_ATTEMPTS_PER_ERROR = 40

interface Difference {
  sent: Request[]
  /** The two messages, which are not always compared. */
  texts?: string[]
  real: unknown
  memory: unknown
}

export interface SequenceResult {
  /** Such as `PUT 422` for each request, and `ADDED` for each event. */
  labels: string[]
  difference?: Difference
}

const getCurrentSecond = () => Math.floor(Date.now() / 1000) * 1000

/**
 * Returns the second in which the real server read its clock for the last request, or `undefined` if it is ambiguous.
 */
function inferServerSecond({ method }: Request, { code, body }: AliasedResponse, start: number): number | undefined {
  const end = getCurrentSecond()
  if (start === end || code >= 400 || method === 'GET') return start
  // The response to a deletecollection does not show the `deletionTimestamp` that it set.
  if (body.items) return undefined
  const { creationTimestamp, deletionTimestamp, managedFields = [] } = body.metadata
  const timestamps = [creationTimestamp, deletionTimestamp, ...managedFields.map(({ time }: any) => time)].map(
    Date.parse,
  )
  const latest = Math.max(start, ...timestamps.filter((time) => time <= end))
  // A create reads the clock twice.
  return code === 201 && timestamps.some((time) => time < latest) ? undefined : latest
}

/** Returns `response` without Go's parser messages, the order of causes, and the resourceVersions in its message. */
function normalizeResponse(response: AliasedResponse): AliasedResponse {
  if (response.code < 400 || typeof response.body === 'string') return response
  const { message, details, ...status } = response.body
  const causes = details?.causes?.map(({ reason, field, message }: any) =>
    field === 'patch'
      ? field
      : `${reason} ${field}: ${message.replace(/: (json: )?(cannot unmarshal|cannot parse|parsing time) .*/s, '')}`,
  )
  const words =
    response.code === 404 || response.code === 409
      ? message.replace(/\(\d+\)/g, '').replace(/StorageError.*AdditionalErrorMsg: /, '')
      : undefined
  return { ...response, body: { ...status, words, details: { ...details, causes: causes?.sort() } } }
}

/** Yields random requests, then deletes every object, so that each watch ends with an event and none is missed. */
async function* generateRequests(crd: any, history: History, seed: number): AsyncGenerator<Request> {
  const generateRequest = createRequestGenerator(crd, history)
  for (let index = 0; index < REQUESTS_PER_SEQUENCE; index++) yield generateRequest(seed * 100 + index)
  const collection = getCollectionPath(crd, crd.spec.versions.at(-1).name)
  yield { method: 'DELETE', path: collection }
  for (const name of new Set(NAMES)) {
    const body = { metadata: { finalizers: null } }
    yield { method: 'PATCH', path: `${collection}/${name}`, contentType: 'application/merge-patch+json', body }
  }
}

function recordHistory(history: History, { path, query }: Request, { code, body }: AliasedResponse): void {
  const isRemoved = code === 404 || body.status === 'Success'
  if (!isRemoved && (body.kind !== 'Widget' || query?.dryRun)) return
  const name = isRemoved ? path.split('widgets/')[1] : body.metadata.name
  history.set(name, [...(history.get(name) ?? []), isRemoved ? undefined : body])
}

/**
 * Compares the sequence for `seed`. `crd` must be installed on `server`. The in-memory clock is set to the second in
 * which the real server handled each request, so that timestamps can be compared. If that second is ambiguous, returns
 * `undefined` before comparing the request, so a retry never depends on a difference and cannot hide one.
 */
export async function compareSequence(server: TestServer, crd: any, seed: number): Promise<SequenceResult | undefined> {
  let second = getCurrentSecond()
  const memoryServer = await startMemoryServer({ crds: crd, now: () => second, kubernetesVersion: SERVER_VERSION })
  const transport = nodeTransport({ server: server.url, token: server.token, tls: { ca: server.ca } })
  const [real, memory] = [new AliasingClient(transport), new AliasingClient(memoryServer.transport)]
  const collection = getCollectionPath(crd, crd.spec.versions.at(-1).name)
  const queries: Record<string, string>[] = [{}, { labelSelector: SELECTOR }]
  const watches = await Promise.all(
    queries.map((query) => Promise.all([real.watch(collection, query), memory.watch(collection, query)])),
  )
  const history: History = new Map()
  const sent: Request[] = []
  const labels: string[] = []
  try {
    for await (const request of generateRequests(crd, history, seed)) {
      sent.push(request)
      const start = getCurrentSecond()
      let realResponse = await real
        .send(request)
        .catch((cause) => Promise.reject(new Error(JSON.stringify(sent), { cause })))
      const serverSecond = inferServerSecond(request, realResponse, start)
      if (serverSecond === undefined) return undefined
      second = serverSecond
      const memoryResponse = await memory.send(request)
      const hasDifference = () => !isDeepStrictEqual(normalizeResponse(realResponse), normalizeResponse(memoryResponse))
      // A rejected request changes nothing, so it is repeated to see if the real server ever returns the same error.
      for (
        let attempt = 1;
        hasDifference() && realResponse.code >= 400 && memoryResponse.code >= 400 && attempt < MAX_ATTEMPTS_PER_ERROR;
        attempt++
      ) {
        realResponse = await real.send(request)
      }
      if (hasDifference()) {
        const texts = [realResponse.body.message, memoryResponse.body.message]
        return {
          labels,
          difference: { sent, texts, real: normalizeResponse(realResponse), memory: normalizeResponse(memoryResponse) },
        }
      }
      labels.push(`${request.contentType?.replace('application/', '') ?? request.method} ${realResponse.code}`)
      recordHistory(history, request, realResponse)
    }
    for (const [realWatch, memoryWatch] of watches) {
      const events = await memoryWatch.waitForEvents()
      const eventsByServer = { memory: events, real: await realWatch.waitForEvents(events.length) }
      if (!isDeepStrictEqual(eventsByServer.real, eventsByServer.memory))
        return { labels, difference: { sent, ...eventsByServer } }
      labels.push(...events.map(({ type }) => type))
    }
    return { labels }
  } finally {
    for (const watch of watches.flat()) watch.close()
    transport.close?.()
    await memoryServer.stop()
    const keyPrefix = `/registry/${crd.spec.group}/widgets/${crd.spec.scope === 'Namespaced' ? 'default/' : ''}`
    for (const name of new Set(NAMES)) await deleteFromEtcd(server, keyPrefix + name)
  }
}
