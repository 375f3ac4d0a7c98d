import { setImmediate, setTimeout as sleep } from 'node:timers/promises'
import type { Kind } from '@crdkit/runtime'
import { getOperatorInternals, type OperatorInternals } from '../declarations.ts'
import type { OperatorPorts } from '../manager/lifecycle.ts'
import { isSameVersion, type ObjectKey, resolveObjectKey } from '../support/identity.ts'
import type { Operator } from '../types.ts'

export interface StartOptions {
  /** Starts no controller and no task, so that only `reconcile` runs one. */
  manual?: boolean | undefined
  /** How long each method of the result waits for the operator. Default: 30,000. */
  timeoutMs?: number | undefined
}

export interface RunningOperator extends AsyncDisposable {
  readonly ports: OperatorPorts
  /** Resolves once every change on the server has been reconciled. An object that awaits a delay counts as idle. */
  waitUntilIdle(): Promise<void>
  /** Moves the operator's clock forward by `ms`, and runs each requeue, retry and interval that becomes due, in order. */
  advanceClock(ms: number): Promise<void>
  /**
   * With `manual`, reconciles the current state of one object, and rejects with the reconcile's error. `controller` is
   * its kind or its name.
   */
  reconcile(controller: Kind | string, target: string | ObjectKey): Promise<{ requeueAfterMs: number | undefined }>
  /** Stops the operator, and settles as its `run` does. */
  stop(): Promise<void>
}

const MAX_POLL_INTERVAL_MS = 100

/** Runs an operator in the background, and resolves once it has started. */
export async function startOperator(operator: Operator, options: StartOptions = {}): Promise<RunningOperator> {
  const { manual = false, timeoutMs = 30_000 } = options
  const internals = getOperatorInternals(operator)
  const { clock, controllers } = internals
  if (manual) internals.disableWorkers()
  const stopController = new AbortController()
  const running = operator.run({ signal: stopController.signal })
  // A failure before the start rejects here, and a later one in `stop`.
  const ports = await Promise.race([running.then(() => operator.started), operator.started])
  const stop = (): Promise<void> => {
    stopController.abort()
    return running
  }

  async function waitUntilIdle(): Promise<void> {
    const deadline = performance.now() + timeoutMs
    const stopped = running.then(() => Promise.reject(new Error('The operator has stopped')))
    for (let attempt = 1; ; attempt++) {
      const activity = await Promise.race([stopped, findActivity(operator, internals)])
      if (!activity) return
      if (performance.now() > deadline) throw new Error(`The operator was not idle within ${timeoutMs} ms: ${activity}`)
      await sleep(Math.min(attempt, MAX_POLL_INTERVAL_MS))
    }
  }

  async function advanceClock(ms: number): Promise<void> {
    if (!(ms >= 0 && Number.isFinite(ms))) throw new RangeError(`ms must be finite and at least 0, but is ${ms}`)
    await waitUntilIdle()
    const endTime = clock.getTime() + ms
    while (clock.nextDueAt <= endTime) {
      clock.advanceTo(clock.nextDueAt)
      await waitUntilIdle()
    }
    clock.advanceTo(endTime)
  }

  const reconcile: RunningOperator['reconcile'] = async (selector, target) => {
    if (!manual) throw new TypeError('reconcile requires startOperator(operator, { manual: true })')
    const [controller, ...others] = controllers.filter(({ name, plan }) =>
      typeof selector === 'string' ? name === selector : isSameVersion(plan.kind, selector),
    )
    if (!controller || others.length > 0) {
      const names = controllers.map(({ name }) => name).join(', ')
      throw new TypeError(`controller must identify exactly one of the controllers: ${names}`)
    }
    await waitUntilIdle()
    return controller.reconcileKey(resolveObjectKey(controller.plan.kind, target, internals.defaultNamespace))
  }

  return { ports, waitUntilIdle, advanceClock, reconcile, stop, [Symbol.asyncDispose]: stop }
}

/** Returns a description of the work that is pending, or `undefined` if there is none. */
async function findActivity(operator: Operator, internals: OperatorInternals): Promise<string | undefined> {
  const { caches, clock, controllers, events, tasks } = internals
  if (!operator.isLeader) return 'it is not the leader'
  // A task that is not periodic may run until the operator stops.
  const workers = [...controllers, ...tasks.filter(({ intervalMs }) => intervalMs !== undefined)]
  await setImmediate()
  const counts = workers.map(({ queue }) => queue.completedCountIfIdle)
  if (!counts.includes(undefined)) {
    for (const cache of caches.all) {
      if (!(await cache.matchesServer())) return `the cache of ${cache.kind.kind} differs from the server`
    }
    // An informer calls its handlers after it has updated its store.
    await setImmediate()
  }
  const busy = workers.find(
    ({ queue }, index) => counts[index] === undefined || counts[index] !== queue.completedCountIfIdle,
  )
  if (busy) return `${busy.name} is running`
  if (clock.hasImmediateTimer) return 'an object is requeued without a delay'
  return events.isSending ? 'an Event is being sent' : undefined
}
