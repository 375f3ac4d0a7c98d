// Sends built-in objects to a real API server, with the admission plugins that could mask its validation disabled.

import { Agent, request } from 'node:https'
import { text } from 'node:stream/consumers'
import type { JsonObject, Kind } from '@crdkit/runtime'
import type { ServerOptions, TestServer } from '@crdkit/testing'
import { readWarning } from '../differential/server-oracle.ts'
import { FEATURE_GATES_FLAG, SERVER_VERSION } from './test-server.ts'

/**
 * The default plugins. They depend on the cluster's state, and would call the webhooks that a test stores.
 * NamespaceLifecycle stays on: if no plugin watches namespaces, the server sometimes never creates `default`.
 */
const ADMISSION_PLUGINS = `
  CertificateApproval CertificateSigning CertificateSubjectRestriction ClusterTrustBundleAttest DefaultIngressClass
  DefaultStorageClass DefaultTolerationSeconds LimitRanger MutatingAdmissionWebhook
  PersistentVolumeClaimResize PodSecurity Priority ResourceQuota RuntimeClass
  ServiceAccount StorageObjectInUseProtection TaintNodesByCondition ValidatingAdmissionPolicy ValidatingAdmissionWebhook
  ${SERVER_VERSION >= '1.32' ? 'MutatingAdmissionPolicy' : ''} ${SERVER_VERSION >= '1.33' ? 'PodTopologyLabels' : ''}`

/** The service CIDR is dual-stack, so that a Service may request either IP family. */
export const REFERENCE_SERVER_OPTIONS: ServerOptions = {
  args: [
    `--disable-admission-plugins=${ADMISSION_PLUGINS.trim().split(/\s+/)}`,
    '--service-cluster-ip-range=10.0.0.0/24,fd00:10::/112',
    `--feature-gates=${FEATURE_GATES_FLAG}`,
  ],
}

/** Errors that depend on the cluster's addresses, ports or namespaces, or on the request's URL. */
const STATE_DEPENDENT_ERROR =
  /failed to allocate|provided port|not configured|admin-access|namespace sent on the request/

export interface Cause {
  readonly reason?: string
  readonly field?: string
  readonly message: string
}

/** `undecided` is a rejection that depends on the state of the cluster, or a server failure. */
export type ServerResult =
  | { outcome: 'accepted'; object: JsonObject; warnings: string[] }
  | { outcome: 'malformed' | 'invalid' | 'undecided'; causes: Cause[] }

export class ReferenceServerClient {
  readonly #server: TestServer
  readonly #agent: Agent

  constructor(server: TestServer) {
    this.#server = server
    this.#agent = new Agent({ ca: server.ca, keepAlive: true, maxSockets: 4 })
  }

  close(): void {
    this.#agent.destroy()
  }

  /** Returns the result of a dry-run create of `object`, or of a dry-run update if `old` is set. */
  async sendDryRun(kind: Kind, object: JsonObject, old?: JsonObject): Promise<ServerResult> {
    const path = `${getResourcePath(kind, old)}?dryRun=All&fieldValidation=Strict`
    const { code, body, warnings } = await this.#sendRequest(
      old ? 'PUT' : 'POST',
      path,
      old ? copyResourceVersion(old, object) : object,
    )
    if (code < 300) return { outcome: 'accepted', object: body, warnings }
    // The server's own controllers write the status of some kinds soon after they are stored.
    if (old && /the object has been modified/.test(body.message)) {
      return this.sendDryRun(kind, object, (await this.#sendRequest('GET', getResourcePath(kind, old))).body)
    }
    const causes: Cause[] = body.details?.causes ?? [{ message: body.message }]
    if ((code !== 400 && code !== 422) || STATE_DEPENDENT_ERROR.test(body.message))
      return { outcome: 'undecided', causes }
    return { outcome: code === 400 ? 'malformed' : 'invalid', causes }
  }

  /** Stores `object`, with its status if it has one, while `callback` runs. */
  async runWithStoredObject<T>(
    kind: Kind,
    object: JsonObject,
    callback: (stored: JsonObject) => Promise<T>,
  ): Promise<T> {
    const { code, body } = await this.#sendRequest('POST', getResourcePath(kind), object)
    if (code >= 300) throw new Error(`The server does not store a ${kind.kind}: ${body.message}`)
    try {
      const { status } = object
      return await callback(
        status
          ? (await this.#sendRequest('PUT', `${getResourcePath(kind, body)}/status`, { ...body, status })).body
          : body,
      )
    } finally {
      // By default a Job or a scheduled Pod would wait for a controller, and none runs here.
      await this.#sendRequest(
        'DELETE',
        `${getResourcePath(kind, body)}?propagationPolicy=Background&gracePeriodSeconds=0`,
      )
    }
  }

  #sendRequest(
    method: string,
    path: string,
    body?: JsonObject,
  ): Promise<{ code: number; body: any; warnings: string[] }> {
    const headers = { authorization: `Bearer ${this.#server.token}`, 'content-type': 'application/json' }
    return new Promise((resolve, reject) => {
      const options = { method, headers, agent: this.#agent, maxHeaderSize: 1 << 20 }
      const sent = request(`${this.#server.url}${path}`, options, (response) => {
        const warnings = (response.headersDistinct.warning ?? []).map(readWarning)
        resolve(text(response).then((json) => ({ code: response.statusCode!, body: JSON.parse(json), warnings })))
      })
      // The server panics and disconnects on a few objects, such as a Job with a successPolicy and no completions.
      sent.on('error', (error) =>
        error.message === 'socket hang up'
          ? resolve({ code: 500, body: { message: error.message }, warnings: [] })
          : reject(error),
      )
      sent.end(body && JSON.stringify(body))
    })
  }
}

function getResourcePath({ group, version, scope, plural }: Kind, stored?: any): string {
  const api = group ? `/apis/${group}/${version}` : `/api/${version}`
  const name = stored ? `/${encodeURIComponent(stored.metadata.name)}` : ''
  return `${api}${scope === 'Namespaced' ? '/namespaces/default' : ''}/${plural}${name}`
}

/** Returns `object` with the `resourceVersion` of `old`. Some kinds reject an update without one. */
function copyResourceVersion(old: any, object: any): JsonObject {
  const { metadata } = object
  const isStruct = typeof metadata === 'object' && !Array.isArray(metadata)
  return isStruct ? { ...object, metadata: { ...metadata, resourceVersion: old.metadata.resourceVersion } } : object
}
