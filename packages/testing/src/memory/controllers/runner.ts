import { setImmediate } from 'node:timers/promises'
import type { ServerState } from '../state.ts'
import { type Controller, findObjectByAddress, type ObjectAddress } from './controller.ts'

type Reconciliation = [Controller, ObjectAddress]

const RETRY_DELAY_MS = 200

/** Runs the controllers between a write and its response, so that a test need not wait for their effects. */
export class ControllerRunner {
  readonly #state: ServerState
  readonly #queue = new Map<string, Reconciliation>()
  /** Reconciles that threw, for example because a hook denied a write. */
  readonly #failedJobs = new Map<string, Reconciliation>()
  /** The jobs of each paused controller. */
  readonly #deferredJobs = new Map<Controller, Map<string, Reconciliation>>()
  #retryTimer: NodeJS.Timeout | undefined
  #pendingDrain: Promise<void> | undefined
  #isStopped = false

  constructor(state: ServerState, controllers: readonly Controller[]) {
    this.#state = state
    state.store.listeners.add((collection, change) => {
      for (const [index, controller] of controllers.entries()) {
        const queue = this.#deferredJobs.get(controller) ?? this.#queue
        for (const address of controller.getAffectedAddresses(collection, change)) {
          queue.set(`${index} ${address.collection} ${address.namespace} ${address.name}`, [controller, address])
        }
      }
    })
  }

  /** Resolves when the queue is empty. `undefined` if it is not being processed. */
  get pendingDrain(): Promise<void> | undefined {
    return this.#pendingDrain
  }

  /**
   * Processes the queue until it is empty. Returns `undefined` if it is already being processed: the caller may be a
   * hook that a reconcile is awaiting, so waiting would deadlock.
   */
  drainQueue(): Promise<void> | undefined {
    if (this.#pendingDrain || this.#isStopped || this.#queue.size === 0) return undefined
    this.#pendingDrain = this.#processQueue()
    return this.#pendingDrain
  }

  /** Defers the jobs of `controllers`. Returns a function that runs them. */
  pause(controllers: readonly Controller[]): () => Promise<void> {
    const jobs = new Map<string, Reconciliation>()
    for (const controller of controllers) this.#deferredJobs.set(controller, jobs)
    return async () => {
      for (const controller of controllers) this.#deferredJobs.delete(controller)
      for (const [key, job] of jobs) this.#queue.set(key, job)
      await this.drainQueue()
    }
  }

  stop(): void {
    this.#isStopped = true
    clearTimeout(this.#retryTimer)
  }

  async #processQueue(): Promise<void> {
    for (const [key, job] of this.#queue) {
      // Yields to the event loop, so that watches can send their events.
      await setImmediate()
      if (this.#isStopped) break
      this.#queue.delete(key)
      const [controller, address] = job
      const stored = findObjectByAddress(this.#state, address)
      if (stored) await controller.reconcile(address, stored).catch(() => this.#scheduleRetry(key, job))
    }
    this.#pendingDrain = undefined
  }

  #scheduleRetry(key: string, job: Reconciliation): void {
    this.#failedJobs.set(key, job)
    this.#retryTimer ??= setTimeout(() => {
      this.#retryTimer = undefined
      for (const failure of this.#failedJobs) this.#queue.set(...failure)
      this.#failedJobs.clear()
      void this.drainQueue()
    }, RETRY_DELAY_MS).unref()
  }
}
