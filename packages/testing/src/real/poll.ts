import { setTimeout as sleep } from 'node:timers/promises'

const INTERVAL_MS = 50

/** Calls `isDone` until it resolves to true. After `timeoutMs`, throws with the result of `formatTimeoutMessage`. */
export async function pollUntil(
  isDone: () => Promise<boolean>,
  timeoutMs: number,
  formatTimeoutMessage: () => string,
): Promise<void> {
  const deadline = performance.now() + timeoutMs
  while (!(await isDone())) {
    if (performance.now() > deadline) throw new Error(formatTimeoutMessage())
    await sleep(INTERVAL_MS)
  }
}
