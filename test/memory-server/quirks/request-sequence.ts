// Sends the same request sequence to two servers over HTTP, and lists the differences between their responses.
// It shares no code with the differential test, nor with our client.
import http from 'node:http'
import https from 'node:https'
import { text as readText } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'

/**
 * One request. In its path and body, `$ns` is the namespace of the sequence. `$uid`, `$version` and `$continue` are the
 * latest that the server has returned, and `$first` is the first `resourceVersion`.
 */
export interface RequestSpec {
  method: string
  path: string
  /** A string is sent as it is. */
  body?: unknown
  headers?: Record<string, string>
  /** Matches the paths in the response, such as `body.message`, that are known to differ. */
  ignoredPaths?: RegExp
  /** The request is repeated until it gets this status code, because a real server processes CRDs asynchronously. */
  pollUntilCode?: number
}

export type RequestSequences = Record<string, RequestSpec[]>

type Headers = RequestSpec['headers']
const createPatchBuilder = (type: string) => (path: string, body: unknown) =>
  createRequest('PATCH', path, body, { 'content-type': `application/${type}` })

export const createRequest = (method: string, path: string, body?: unknown, headers?: Headers): RequestSpec => ({
  method,
  path,
  body,
  headers,
})
export const get = (path: string, accept?: string) => createRequest('GET', path, undefined, accept ? { accept } : {})
export const post = (path: string, body: unknown, headers?: Headers) => createRequest('POST', path, body, headers)
export const put = (path: string, body: unknown) => createRequest('PUT', path, body)
export const remove = (path: string, body?: unknown) => createRequest('DELETE', path, body)
export const mergePatch = createPatchBuilder('merge-patch+json')
export const jsonPatch = createPatchBuilder('json-patch+json')
export const strategicMergePatch = createPatchBuilder('strategic-merge-patch+json')
export const apply = createPatchBuilder('apply-patch+yaml')
export const ignorePaths = (paths: RegExp, request: RequestSpec): RequestSpec => ({ ...request, ignoredPaths: paths })

export const pollUntilStatus = (code: number, request: RequestSpec): RequestSpec => ({
  ...request,
  pollUntilCode: code,
})

/**
 * Ignores messages, for an error in which the real server quotes a Go parser or type, or that crdkit's rules report.
 */
export const ignoreMessage = (request: RequestSpec) => ignorePaths(/message$/, request)

interface ServerEndpoint {
  url: string
  token: string
  ca?: string
}

const agents = { 'http:': new http.Agent({ keepAlive: true }), 'https:': new https.Agent({ keepAlive: true }) }

function sendRequest(
  { url, token, ca }: ServerEndpoint,
  { method, path, headers }: RequestSpec,
  body: string | undefined,
) {
  const protocol = new URL(url).protocol as keyof typeof agents
  const content = body !== undefined && {
    'content-type': 'application/json',
    'content-length': Buffer.byteLength(body),
  }
  const allHeaders = { authorization: `Bearer ${token}`, 'user-agent': 'quirks/1.0', ...content, ...headers }
  return new Promise<http.IncomingMessage>((resolve, reject) => {
    const options = { method, path, ca, agent: agents[protocol], headers: allHeaders }
    ;(protocol === 'https:' ? https : http).request(url, options, resolve).on('error', reject).end(body)
  })
}

/** Replaces a number that `JSON.parse` may have rounded with its source text. */
function preserveLargeNumber(_key: string, value: unknown, context?: { source?: string }) {
  return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER ? `number ${context?.source}` : value
}

function parseResponseBody(text: string): any {
  if (!text.startsWith('{')) return text
  // A watch has one value per line; a pretty-printed response has one value on many lines.
  return text.startsWith('{"type":')
    ? text
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line, preserveLargeNumber))
    : JSON.parse(text, preserveLargeNumber)
}

function createAliasGenerator() {
  const numbers = new Map<string, string>()
  return (id: string) => numbers.getOrInsert(id, `#${numbers.size}`)
}

/** The item key of each list whose order is random or depends on time. Causes can be repeated. */
const UNORDERED_LIST_KEYS: Record<string, (item: any) => unknown> = {
  managedFields: ({ manager, operation, apiVersion, subresource }) => [manager, operation, apiVersion, subresource],
  causes: ({ field, reason, message }) => [field, reason === 'FieldManagerConflict' ? message : reason],
  groups: (group) => group.name ?? group,
  resources: ({ name }) => name,
}

/**
 * Returns a function that sends a request to `endpoint`. In its response, UIDs and resourceVersions are numbered in
 * order of appearance, and timestamps are masked.
 */
function createNormalizingClient(endpoint: ServerEndpoint, namespace: string) {
  const variables: Record<string, string> = { ns: namespace }
  const [getUidAlias, getVersionAlias] = [createAliasGenerator(), createAliasGenerator()]
  const expandVariables = (text: string) =>
    text.replace(/\$(ns|uid|version|first|continue)\b/g, (_, name) => variables[name] ?? '')

  function maskValue(this: any, key: string, value: any): unknown {
    if (Array.isArray(value) && UNORDERED_LIST_KEYS[key])
      return Object.fromEntries(value.map((item) => [UNORDERED_LIST_KEYS[key]!(item), item]))
    if (typeof value !== 'string' || value === '') return value
    if (key === 'continue') return 'a token'
    // The version of a list counts the server's own writes too.
    if (key === 'resourceVersion') return this.name ? getVersionAlias(value) : 'a version'
    return value
      .replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, getUidAlias)
      .replace(/20[2-9]\d-\d\d-\d\dT[\d:]{8}Z|^\d+s$/g, 'a time')
      .replace(/(?<=ResourceVersion in \w+ \(|ResourceVersion in the \w+ \(|current: )\d+/g, 'a version')
      .replace(/(?<=generated-)\w{5}$/, '')
  }

  return async (request: RequestSpec) => {
    const text = typeof request.body === 'string' ? request.body : JSON.stringify(request.body)
    const sendOnce = () =>
      sendRequest(endpoint, { ...request, path: expandVariables(request.path) }, text && expandVariables(text))
    let response = await sendOnce()
    for (
      let attempt = 1;
      request.pollUntilCode && response.statusCode !== request.pollUntilCode && attempt < 300;
      attempt++
    ) {
      response.resume()
      await sleep(100)
      response = await sendOnce()
    }
    const body = parseResponseBody(await readText(response))
    const { uid, resourceVersion: version, continue: token } = body.metadata ?? {}
    if (uid && version) Object.assign(variables, { uid, version, first: variables.first ?? version })
    if (token) variables.continue = token
    const { 'content-type': type, 'retry-after': retryAfter, warning } = response.headers
    return JSON.parse(JSON.stringify({ code: response.statusCode, type, retryAfter, warning, body }, maskValue))
  }
}

function* findDifferences(real: any, memory: any, path: string): Generator<[path: string, description: string]> {
  if (
    real &&
    memory &&
    typeof real === 'object' &&
    typeof memory === 'object' &&
    Array.isArray(real) === Array.isArray(memory)
  ) {
    for (const key of new Set([...Object.keys(real), ...Object.keys(memory)])) {
      yield* findDifferences(real[key], memory[key], path ? `${path}.${key}` : key)
    }
  } else if (real !== memory) {
    yield [path, `is ${JSON.stringify(real)}, but in memory ${JSON.stringify(memory)}`]
  }
}

/** Creates `namespace` on both servers, sends `requests`, and returns a description of each response that differs. */
export async function compareRequestSequence(
  real: ServerEndpoint,
  memory: ServerEndpoint,
  namespace: string,
  requests: RequestSpec[],
) {
  const servers = [real, memory]
  for (const server of servers)
    await createNormalizingClient(server, namespace)(post('/api/v1/namespaces', { metadata: { name: namespace } }))
  const clients = servers.map((server) => createNormalizingClient(server, namespace))
  const differences: string[] = []
  for (const [index, request] of requests.entries()) {
    const [realResponse, memoryResponse] = await Promise.all(clients.map((send) => send(request)))
    const summarizeResponse = ({ code, body }: any) => ({ response: `${code} ${body.message ?? body.kind ?? body}` })
    const comparison =
      realResponse.code === memoryResponse.code
        ? [realResponse, memoryResponse]
        : [summarizeResponse(realResponse), summarizeResponse(memoryResponse)]
    const mismatches = [...findDifferences(comparison[0], comparison[1], '')].filter(
      ([path]) => !request.ignoredPaths?.test(path),
    )
    const requestSummary = `${index}: ${request.method} ${request.path} ${JSON.stringify(request.body ?? request.headers ?? '').slice(0, 150)}`
    if (mismatches.length > 0)
      differences.push([requestSummary, ...mismatches.map((parts) => parts.join(' '))].join('\n    '))
  }
  return differences
}
