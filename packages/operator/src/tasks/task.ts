import { type Client, type Connection, createClient } from '@crdkit/client'
import type { Kind } from '@crdkit/runtime'
import { ReconcileCancellation } from '../controller/cancellation.ts'
import type { ControllerServices } from '../controller/controller.ts'
import { type RequeueAction, validateDelay, WorkQueue } from '../controller/queue.ts'
import { assertPositive, TerminalError } from '../support/errors.ts'
import type { Logger } from '../support/logger.ts'

/** The API of one run of a task. Its requests fail once that ends or the lease is lost. */
export interface TaskContext {
  /** Returns a client of `kind`. Declare its verbs in the operator's `permissions`. */
  client<K extends Kind>(kind: K): Client<K>
  readonly connection: Connection
  /** Returns the current time, which `advanceClock` moves in a test. */
  now(): Date
  /** Aborts when the operator stops, and when the lease is lost. The task must then end. */
  readonly signal: AbortSignal
  readonly log: Logger
}

export interface TaskResult {
  /** Runs the task again after this delay, instead of `intervalMs`. */
  requeueAfterMs?: number | undefined
}

// biome-ignore lint/suspicious/noConfusingVoidType: a function without a `return` returns `void`.
export type TaskHandler = (context: TaskContext) => TaskResult | void | Promise<TaskResult | void>

export interface TaskOptions {
  /** The delay from the end of one successful run to the next. Default: the task is not repeated. */
  intervalMs?: number | undefined
}

const BACKOFF = { firstMs: 1000, longestMs: 300_000 }

/** Runs a function on the leader, and retries it with backoff. */
export class LeaderTask {
  readonly name: string
  readonly intervalMs: number | undefined
  readonly queue: WorkQueue
  readonly #handler: TaskHandler
  readonly #services: ControllerServices
  #cancellation: ReconcileCancellation | undefined

  constructor(name: string, handler: TaskHandler, { intervalMs }: TaskOptions, services: ControllerServices) {
    assertPositive({ intervalMs })
    if (typeof handler !== 'function') throw new TypeError(`The handler of the task ${name} must be a function`)
    this.name = name
    this.intervalMs = intervalMs
    this.#handler = handler
    this.#services = services
    const { metrics, clock } = services
    const processKey = (): Promise<RequeueAction> => this.#runHandler()
    this.queue = new WorkQueue({ name: `task/${name}`, concurrency: 1, backoff: BACKOFF, metrics, clock, processKey })
  }

  start(): void {
    this.queue.add(this.name)
  }

  /** Aborts the signal of the current run, and resolves once it has ended. */
  stop(reason: unknown): Promise<void> {
    const idle = this.queue.stop()
    this.#cancellation?.cancel(reason)
    return idle
  }

  abortRequests(reason: unknown): void {
    this.#cancellation?.abort(reason)
  }

  async #runHandler(): Promise<RequeueAction> {
    const { assertLeading, clock } = this.#services
    const log = this.#services.log.child({ task: this.name })
    const cancellation = new ReconcileCancellation()
    const connection = cancellation.wrapConnection(this.#services.connection)
    this.#cancellation = cancellation
    try {
      assertLeading()
      const result = await this.#handler({
        client: (kind) => createClient(kind, connection),
        connection,
        now: () => new Date(clock.getTime()),
        signal: cancellation.signal,
        log,
      })
      const delayMs = validateDelay(result?.requeueAfterMs) ?? this.intervalMs
      return delayMs === undefined ? { type: 'none' } : { type: 'after', delayMs }
    } catch (err) {
      if (cancellation.signal.aborted) return { type: 'none' }
      const isTerminal = err instanceof TerminalError
      log.error({ err }, isTerminal ? 'A task failed with a TerminalError' : 'A task failed, and will be retried')
      return { type: isTerminal ? 'none' : 'retry' }
    } finally {
      cancellation.end()
    }
  }
}
