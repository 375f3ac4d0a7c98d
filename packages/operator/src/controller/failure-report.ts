// Reports a failed reconcile on its object, as a condition and an Event.
import type { Connection } from '@crdkit/client'
import { getSafeMessage, hasStatusReason } from '../support/errors.ts'
import { TokenBucket } from '../support/time.ts'
import { FAILURE_REASON } from './conditions.ts'
import type { ReconcileScope } from './context.ts'
import { StaleReadError } from './stale-read.ts'

/** Each status write triggers the object's other controllers, and a message with a timestamp differs on every attempt. */
const MESSAGE_UPDATE_LIMIT = { burst: 5, intervalMs: 10_000 }

const MAX_MESSAGE_LENGTH = 1024

export class FailureReporter {
  /** By key, for the objects whose latest reconcile failed. */
  readonly #rateLimiters = new Map<string, TokenBucket>()

  /** Never rejects. `connection` must not be the reconcile's own, which rejects requests after a timeout. */
  async reportFailure(key: string, error: unknown, scope: ReconcileScope, connection: Connection): Promise<void> {
    const { reconciled, secrets, log } = scope
    const message = secrets.redactText(getSafeMessage(error)).slice(0, MAX_MESSAGE_LENGTH).toWellFormed()
    scope.recordEvent(reconciled.object, { type: 'Warning', reason: FAILURE_REASON, note: message })
    const limiter = this.#rateLimiters.getOrInsertComputed(key, () => new TokenBucket(MESSAGE_UPDATE_LIMIT))
    const updatesMessage = limiter.delayMs === 0
    if (updatesMessage) limiter.reserve()
    try {
      await reconciled.writeFailure({ message, updatesMessage }, connection)
    } catch (writeError) {
      if (writeError instanceof StaleReadError || hasStatusReason(writeError, 'NotFound')) return
      log.warn({ cause: getSafeMessage(writeError) }, 'The conditions of a failed reconcile could not be written')
    }
  }

  deleteKey(key: string): void {
    this.#rateLimiters.delete(key)
  }
}
