// Sends one request to a real server and to `admitRequest`, and reports how the responses differ.
import { Agent, request as sendHttps } from 'node:https'
import { json } from 'node:stream/consumers'
import { isDeepStrictEqual } from 'node:util'
import type { Kind } from '@crdkit/runtime'
import { admitRequest, type WriteRequest } from '@crdkit/runtime/apply'
import { getScale } from '@crdkit/runtime/internal/apply'
import type { TestServer } from '@crdkit/testing'

export type Server = Pick<TestServer, 'url' | 'token' | 'ca' | 'kubeconfig'>

/** A request without the stored object, which is read from the server. */
export type TestRequest = Omit<WriteRequest, 'old' | 'now'> & { kind: Kind }

const agent = new Agent({ keepAlive: true })

const ROUTES = {
  create: ['POST', 'application/json'],
  update: ['PUT', 'application/json'],
  apply: ['PATCH', 'application/apply-patch+yaml'],
  mergePatch: ['PATCH', 'application/merge-patch+json'],
  jsonPatch: ['PATCH', 'application/json-patch+json'],
  strategicMergePatch: ['PATCH', 'application/strategic-merge-patch+json'],
}

export function sendRequest(server: Server, path: string, method = 'GET', body?: unknown, type = 'application/json') {
  const headers = { authorization: `Bearer ${server.token}`, 'content-type': type }
  return new Promise<{ code: number; body: any }>((resolve, reject) => {
    sendHttps(server.url + path, { method, headers, agent, ca: server.ca }, (response) =>
      json(response).then((body) => resolve({ code: response.statusCode!, body }), reject),
    )
      .on('error', (error) => reject(new Error(`${method} ${path} ${JSON.stringify(body)}`, { cause: error })))
      .end(body === undefined ? undefined : JSON.stringify(body))
  })
}

export function getResourcePath({ group, apiVersion, scope, plural }: Kind, name = '') {
  const namespace = scope === 'Namespaced' ? '/namespaces/default' : ''
  return `/${group ? 'apis' : 'api'}/${apiVersion}${namespace}/${plural}${name && `/${name}`}`
}

export async function readObject(server: Server, kind: Kind, name: string) {
  const { code, body } = await sendRequest(server, getResourcePath(kind, name))
  return code === 200 ? body : undefined
}

/** Returns `object` without the fields that storage adds. */
export function normalizeObject(object: any, isNew: boolean) {
  const { resourceVersion, ...metadata } = object.metadata
  if (isNew) for (const key of ['uid', 'creationTimestamp', 'generation', 'namespace']) delete metadata[key]
  if (object.kind === 'Widget') return { ...object, metadata }
  // Each built-in kind has its own rule for incrementing `generation`.
  delete metadata.generation
  // The server writes some absent fields as null.
  return JSON.parse(JSON.stringify({ ...object, metadata }, (_, value) => value ?? undefined))
}

/**
 * Returns a status without the parts that depend on Go's map order. The conformance tests cover validation messages.
 */
function normalizeStatus({ code, reason, message, details }: any) {
  if (code === 422) {
    return {
      code,
      reason,
      causes: [...new Set(details.causes?.map((cause: any) => `${cause.field} ${cause.reason}`))].sort(),
    }
  }
  const causes = details?.causes?.map((cause: any) => `${cause.field} ${cause.reason} ${cause.message}`).sort()
  // The server reports only some typed validation errors, and names the Go type of a value that it cannot decode.
  const isNondeterministic =
    /: errors:\n|not declared in schema|declared merge key|expected .*, got (\[|map)|cannot unmarshal|cannot be handled as|proper version/.test(
      message,
    )
  const subject = message.replace(/(^map: |: errors:|: \.|: cannot|: json|as a |proper version).*/s, '')
  return { code, reason, causes, subject, message: isNondeterministic ? undefined : message }
}

/** Returns every whole second since `start`, in any of which the server may have read its clock. */
export function listSecondsSince(start: number): Date[] {
  const first = Math.floor(start / 1000)
  return Array.from(
    { length: Math.floor(Date.now() / 1000) - first + 1 },
    (_, index) => new Date((first + index) * 1000),
  )
}

/** Of several errors, the server reports the first in Go's random map order, so a rejected request is retried. */
const MAX_ATTEMPTS = 40

/**
 * Sends `testRequest` to both implementations. Returns the server's status code, and the difference if there is one.
 */
export async function compareRequest(server: Server, name: string, old: any, testRequest: TestRequest) {
  let result = await compareOnce(server, name, old, testRequest)
  // A rejected request changes nothing, so it can be repeated until the server returns our error.
  for (let attempts = 1; result.difference && result.code >= 400 && attempts < MAX_ATTEMPTS; attempts++) {
    result = await compareOnce(server, name, old, testRequest)
  }
  return result
}

async function compareOnce(server: Server, name: string, old: any, { kind, ...request }: TestRequest) {
  const { type, body, subresource, fieldManager, force, unknownFields } = request
  const [method, contentType] = ROUTES[type as keyof typeof ROUTES]
  const fieldValidation = unknownFields === 'warn' ? 'Warn' : 'Strict'
  const query = new URLSearchParams({ fieldManager, fieldValidation, ...(force && { force: 'true' }) })
  const path = getResourcePath(kind, type === 'create' ? '' : name) + (subresource ? `/${subresource}` : '')
  const start = Date.now()
  const response = await sendRequest(server, `${path}?${query}`, method, body, contentType)
  const times = listSecondsSince(start)

  const normalizeResult = (object: any, scale: unknown) => ({ object: normalizeObject(object, !old), scale })
  const isScale = subresource === 'scale'
  // The in-memory API server prints the selector of a built-in kind.
  if (isScale && kind.builtIn) delete response.body.status.selector
  const theirs =
    response.code < 300
      ? normalizeResult(
          isScale ? await readObject(server, kind, name) : response.body,
          isScale && normalizeObject(response.body, false),
        )
      : normalizeStatus(response.body)
  const candidates = times.map((now) => {
    const result = admitRequest(kind, { ...request, old, now })
    if (!result.ok) return normalizeStatus(result.status)
    return normalizeResult(result.value, isScale && normalizeObject(getScale(kind, result.value as any), false))
  })
  // The checks of built-in kinds are not all modelled, and the conformance tests know which.
  const failsChecks = kind.builtIn && response.code === 422 && response.body.details.kind === kind.kind
  const isSame = candidates.some((ours) =>
    failsChecks ? !('code' in ours) || ours.code === 422 : isDeepStrictEqual(ours, theirs),
  )
  const difference = {
    request: { ...request, versions: kind.apiVersion },
    old,
    ours: candidates[0],
    theirs,
    message: response.body.message,
  }
  return { code: response.code, difference: isSame ? undefined : difference }
}
