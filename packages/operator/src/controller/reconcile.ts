// One reconcile: adds the finalizer, calls `reconcile` or `finalize`, prunes children and writes the status.
import { hasStatusReason } from '../support/errors.ts'
import { createReconcileContext, type ReconcileScope } from './context.ts'
import { getRemovableFinalizers } from './plan.ts'
import { pruneChildren } from './prune.ts'
import { validateDelay } from './queue.ts'

/** Resolves to the requeue delay in milliseconds, or `undefined` for no requeue. */
export async function reconcileOnce(scope: ReconcileScope, assertLeading: () => void): Promise<number | undefined> {
  const { plan, reconciled, children, cancellation, log } = scope
  const { finalizer, options } = plan
  /** Returns the arguments of `reconcile` or `finalize`. Checks the lease last, immediately before the call. */
  const createArguments = (): Parameters<typeof options.reconcile> => {
    const [object, context] = [structuredClone(reconciled.object), createReconcileContext(scope)]
    assertLeading()
    return [object, context]
  }

  if (reconciled.object.metadata.deletionTimestamp) {
    // `reconcile` is skipped, since applying children would delay a foreground deletion.
    const finalizers = getRemovableFinalizers(plan, reconciled.object)
    if (finalizers.length === 0) return undefined
    const { status, requeueAfterMs } = (await options.finalize?.(...createArguments())) || {}
    cancellation.assertActive()
    // The next call of `finalize` may need the fields that `reconcile` wrote.
    await ignoreNotFound(reconciled.writeResult(status, 'merge'))
    if (requeueAfterMs === undefined)
      for (const finalizerName of finalizers) await reconciled.removeFinalizer(finalizerName)
    return validateDelay(requeueAfterMs)
  }

  // Before any side effect, since no finalizer can be added once a deletion has begun.
  if (finalizer && !(await ignoreNotFound(reconciled.addFinalizer(finalizer)))) return undefined
  if (reconciled.object.metadata.deletionTimestamp) return 0
  const result = (await options.reconcile(...createArguments())) || {}
  cancellation.assertActive()
  // A reconcile that applied nothing, or whose signal aborted, has probably returned early.
  const { keepChildren = children.appliedIds.size === 0 } = result
  try {
    if (options.prune && !keepChildren && !cancellation.signal.aborted) await pruneChildren(children, log)
  } catch (error) {
    // The status can hold the only record of a side effect, so a failed prune must not discard it.
    if (result.status) await ignoreNotFound(reconciled.writeResult(result.status, 'replace', { hasFailed: true }))
    throw error
  }
  await ignoreNotFound(reconciled.writeResult(result.status, 'replace'))
  return validateDelay(result.requeueAfterMs)
}

/** Returns false if `write` rejects with NotFound. That is not a failure, since a delete event will follow. */
async function ignoreNotFound(write: Promise<void>): Promise<boolean> {
  try {
    await write
    return true
  } catch (error) {
    if (hasStatusReason(error, 'NotFound')) return false
    throw error
  }
}
