import { setImmediate } from 'node:timers/promises'

/** Ctrl-C, a cancelled job and a closed terminal. */
const TERMINATION_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/**
 * Runs `work` with termination signals deferred. A signal only aborts `abortSignal`, so that `work` can roll back or
 * complete. After `work` settles, the signal is raised again and terminates the process.
 */
export async function runWithSignalsDeferred<T>(work: (abortSignal: AbortSignal) => Promise<T>): Promise<T> {
  const abortController = new AbortController()
  const deferSignal = (signal: NodeJS.Signals): void => abortController.abort(signal)
  for (const signal of TERMINATION_SIGNALS) process.on(signal, deferSignal)
  try {
    return await work(abortController.signal)
  } finally {
    // Node delivers signals only between event loop tasks.
    await setImmediate()
    for (const signal of TERMINATION_SIGNALS) process.off(signal, deferSignal)
    if (abortController.signal.aborted) {
      const signal: NodeJS.Signals = abortController.signal.reason
      process.removeAllListeners(signal).kill(process.pid, signal)
    }
  }
}
