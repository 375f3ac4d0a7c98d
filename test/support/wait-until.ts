import { vi } from 'vitest'

/**
 * Calls `assertion` every `intervalMs` until it does not throw, and returns its result. Rejects with its last error
 * after `timeoutMs`. The default of `vi.waitFor`, one second, is too short for a real server on a busy machine.
 */
export function waitUntil<T>(assertion: () => T | Promise<T>, { timeoutMs = 90_000, intervalMs = 5 } = {}): Promise<T> {
  return vi.waitFor(assertion, { timeout: timeoutMs, interval: intervalMs })
}
