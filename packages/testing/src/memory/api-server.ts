import { randomBytes, randomUUID } from 'node:crypto'
import {
  createSystemNamespace,
  formatTimestamp,
  StatusError,
  SYSTEM_NAMESPACES,
  toStatusError,
} from '@crdkit/apiserver/internal'
import type { FeatureGates, KubernetesVersion } from '@crdkit/runtime'
import type { Controller } from './controllers/controller.ts'
import { CrdController } from './controllers/crds.ts'
import { GarbageCollector } from './controllers/garbage-collector.ts'
import { NamespaceController } from './controllers/namespaces.ts'
import { ControllerRunner } from './controllers/runner.ts'
import { VolumeController } from './controllers/volumes.ts'
import { FaultInjector } from './faults/faults.ts'
import { createRequestLogEntry, type LoggedRequest } from './faults/request-log.ts'
import { ConnectionResetError, type HttpRequest, type HttpResponse, type RequestHandler } from './protocol/http.ts'
import { parseResourceRoute, type ResourceRoute } from './protocol/route.ts'
import { createErrorResponse, dispatchRequest } from './router.ts'
import { ServerState } from './state.ts'

export interface ApiServerOptions {
  readonly kubernetesVersion: KubernetesVersion
  readonly featureGates: FeatureGates | undefined
  readonly now: () => number
  readonly historyLength: number
  readonly collectGarbage: boolean
  readonly logRequests: boolean
}

/**
 * The server without its transports. Each request passes logging, fault injection, authentication, its verb handler and
 * the controllers, in that order.
 */
export class ApiServer {
  readonly token: string = randomBytes(24).toString('hex')
  readonly requests: LoggedRequest[] = []
  readonly state: ServerState
  readonly faults: FaultInjector
  readonly controllers: ControllerRunner
  readonly #garbageControllers: readonly Controller[]
  readonly #shouldLogRequests: boolean
  #isStopped = false

  constructor({ kubernetesVersion, featureGates, now, historyLength, collectGarbage, logRequests }: ApiServerOptions) {
    const state = new ServerState(now, historyLength, kubernetesVersion, featureGates)
    for (const name of SYSTEM_NAMESPACES) {
      state.store.put('namespaces', undefined, createSystemNamespace(name, randomUUID(), formatTimestamp(now())))
    }
    this.#garbageControllers = collectGarbage
      ? [new GarbageCollector(state), new NamespaceController(state), new VolumeController(state)]
      : []
    this.controllers = new ControllerRunner(state, [new CrdController(state), ...this.#garbageControllers])
    this.#shouldLogRequests = logRequests
    this.faults = new FaultInjector(state)
    this.state = state
  }

  readonly handleRequest: RequestHandler = async (request) => {
    if (this.#isStopped) throw new ConnectionResetError()
    let logEntry: LoggedRequest | undefined
    const auditAnnotations = new Map<string, string>()
    let response: HttpResponse
    try {
      const route = parseResourceRoute(request.method, request.path)
      logEntry = createRequestLogEntry(request, route)
      if (this.#shouldLogRequests) this.requests.push(logEntry)
      response = await this.faults.intercept(logEntry, () =>
        this.#authenticateAndDispatch(request, route, auditAnnotations),
      )
    } catch (error) {
      if (error instanceof ConnectionResetError) throw error
      response = createErrorResponse(toStatusError(error))
    }
    if (logEntry) logEntry.code = response.code
    if (logEntry && auditAnnotations.size > 0) logEntry.auditAnnotations = Object.fromEntries(auditAnnotations)
    return response
  }

  /** Runs `createObjects`, whose objects keep their identity. Garbage is collected afterwards, when all owners exist. */
  async seed(createObjects: () => Promise<void>): Promise<void> {
    this.state.serverFields.keepsIdentity = true
    const resumeControllers = this.controllers.pause(this.#garbageControllers)
    await createObjects()
    this.state.serverFields.keepsIdentity = false
    await resumeControllers()
  }

  stop(): void {
    this.#isStopped = true
    this.controllers.stop()
    for (const watch of this.state.watches) watch.resetConnection()
    this.state.logs.resetConnections()
  }

  async #authenticateAndDispatch(
    request: HttpRequest,
    route: ResourceRoute | undefined,
    auditAnnotations: Map<string, string>,
  ): Promise<HttpResponse> {
    const { authorization } = request.headers
    // kubectl sends no credentials over plain HTTP, so only a wrong token is rejected.
    if (authorization && authorization !== `Bearer ${this.token}`)
      throw new StatusError(401, 'Unauthorized', 'Unauthorized')
    const response = await dispatchRequest(this.state, request, route, auditAnnotations)
    if (request.method !== 'GET') await this.controllers.drainQueue()
    return response
  }
}
