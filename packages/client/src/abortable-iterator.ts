import { LinkedAbortController } from './abort.ts'

/**
 * Returns an iterator over the items in the batches that `produce` yields. It ends without an error when one of
 * `parents` aborts or the caller calls `return`. Both abort the signal passed to `produce`.
 */
export function createAbortableIterator<T>(
  parents: (AbortSignal | undefined)[],
  produce: (signal: AbortSignal) => AsyncIterable<T[]>,
): AsyncIterableIterator<T> {
  const returnController = new AbortController()

  async function* generateItems(): AsyncGenerator<T, undefined> {
    const controller = new LinkedAbortController(...parents, returnController.signal)
    try {
      for await (const batch of produce(controller.signal)) {
        for (const item of batch) {
          if (controller.signal.aborted) return
          yield item
        }
      }
    } catch (error) {
      if (!controller.signal.aborted) throw error
    } finally {
      controller.abort()
    }
  }

  const items = generateItems()
  return {
    next: () => items.next(),
    // A generator would queue this call behind a pending `next`, which may never resolve.
    return() {
      returnController.abort()
      return items.return(undefined)
    },
    [Symbol.asyncIterator]() {
      return this
    },
  }
}
