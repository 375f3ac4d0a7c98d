// Sends requests to a real API server, and normalizes its responses and the results of `admit` to one format.
import { Agent, request } from 'node:https'
import { text } from 'node:stream/consumers'
import type { AdmitResult, JsonObject } from '@crdkit/runtime'
import type { TestServer } from '@crdkit/testing'
import type { CrdDocument } from '../support/arbitraries.ts'
import { putInEtcd } from '../support/etcd.ts'

/** A write to the object named `sample`, or the create of another. */
export interface Write {
  readonly operation: 'create' | 'update' | 'updateStatus'
  readonly object: JsonObject
  readonly old?: JsonObject
}

/** A response without its nondeterministic parts: the order of causes, the message of a 400, and generated fields. */
export type NormalizedResponse =
  | { result: 'accepted'; object: unknown; warnings: string[] }
  | { result: 'invalid'; causes: string[]; warnings: string[] }
  | { result: 'bad request' }

interface HttpResponse {
  readonly code: number
  readonly body: any
  readonly warnings: string[]
}

/** Sends requests to one server. It does not use our client, so that it sees every warning and can send any body. */
export class ServerOracle {
  readonly #server: TestServer
  readonly #agent: Agent

  constructor(server: TestServer) {
    this.#server = server
    this.#agent = new Agent({ ca: server.ca, keepAlive: true })
  }

  close(): void {
    this.#agent.destroy()
  }

  /** Writes `object` directly to etcd, so that it may violate the schema, and returns it as the server reads it. */
  async store(crd: CrdDocument, object: JsonObject): Promise<JsonObject> {
    const namespace = crd.spec.scope === 'Namespaced' ? 'default' : undefined
    const system = { resourceVersion: undefined, uid: 'u-1', generation: 3, creationTimestamp: '2024-01-01T00:00:00Z' }
    const metadata = { ...(object.metadata as JsonObject), name: 'sample', namespace, ...system }
    const key = ['/registry', crd.spec.group, crd.spec.names.plural, namespace, 'sample'].filter(Boolean).join('/')
    const value = { ...object, kind: crd.spec.names.kind, metadata }
    await putInEtcd(this.#server, key, value)
    const read = await this.#send('GET', `${getCollectionPath(crd)}/sample`)
    if (read.code !== 200) throw new Error(`The server cannot read ${JSON.stringify(value)}: ${read.body.message}`)
    return read.body
  }

  /** Sends `write` as a dry run, and returns the normalized response. */
  async sendDryRun(crd: CrdDocument, write: Write): Promise<NormalizedResponse> {
    const suffix = { create: '', update: '/sample', updateStatus: '/sample/status' }[write.operation]
    const path = `${getCollectionPath(crd)}${suffix}?dryRun=All&fieldValidation=Warn`
    const { code, body, warnings } = await this.#send(write.old ? 'PUT' : 'POST', path, write.object)
    if (code === 400) return { result: 'bad request' }
    if (code === 422) return normalizeRejection(body.details.causes, warnings, write)
    if (code >= 300) throw new Error(`Unexpected status ${code} for ${JSON.stringify(write)}: ${body.message}`)
    return normalizeAcceptance(body, warnings, write)
  }

  #send(method: string, path: string, body?: JsonObject): Promise<HttpResponse> {
    const headers = { authorization: `Bearer ${this.#server.token}`, 'content-type': 'application/json' }
    return new Promise((resolve, reject) => {
      const sent = request(`${this.#server.url}${path}`, { method, headers, agent: this.#agent }, (response) => {
        const warnings = (response.headersDistinct.warning ?? []).map(readWarning)
        resolve(text(response).then((json) => ({ code: response.statusCode!, body: JSON.parse(json), warnings })))
      })
      sent.on('error', reject).end(body && JSON.stringify(body))
    })
  }
}

/** Converts the `result` of `admit` to a normalized response. */
export function normalizeAdmitResult(result: AdmitResult<unknown>, write: Write): NormalizedResponse {
  if (result.ok) return normalizeAcceptance(result.value, result.warnings, write)
  if (result.issues[0]?.reason === 'BadRequest') return { result: 'bad request' }
  return normalizeRejection(result.issues, result.warnings, write)
}

function getCollectionPath({ spec }: CrdDocument): string {
  return `/apis/${spec.group}/v1/${spec.scope === 'Namespaced' ? 'namespaces/default/' : ''}${spec.names.plural}`
}

/** Node reads headers as Latin-1. */
export function readWarning(header: string): string {
  return Buffer.from(header, 'latin1').toString().slice('299 - "'.length, -1).replace(/\\(.)/g, '$1')
}

function normalizeAcceptance(object: any, warnings: string[], { old, object: sent }: Write): NormalizedResponse {
  const generatedFields = old ? [] : ['uid', 'creationTimestamp', 'generation', 'resourceVersion', 'namespace']
  if (!(sent.metadata as JsonObject).name) generatedFields.push('name')
  // A dry run returns `selfLink`, although it is never stored.
  const ignored = ['managedFields', 'selfLink', ...generatedFields]
  const metadata = Object.entries(object.metadata).filter(([key]) => !ignored.includes(key))
  return {
    result: 'accepted',
    object: { ...object, metadata: Object.fromEntries(metadata) },
    warnings: warnings.toSorted(),
  }
}

function normalizeRejection(
  causes: { reason: string; field: string; message: string }[],
  warnings: string[],
  write: Write,
): NormalizedResponse {
  const isNameGenerated = !(write.object.metadata as JsonObject).name
  const texts = causes.map(({ reason, field, message }) => {
    const shown = isNameGenerated && field === 'metadata.name' ? message.replace(/\w{5}":/, '":') : message
    // Drop the messages of Go's JSON and time parsers for malformed metadata: crdkit's differ.
    return `${reason} ${field}: ${shown.replace(/: (json: )?(cannot unmarshal|cannot parse|parsing time) .*/s, '')}`
  })
  return { result: 'invalid', causes: texts.sort(), warnings: warnings.toSorted() }
}
