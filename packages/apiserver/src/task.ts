/**
 * A computation that yields each promise that it needs resolved. Only webhooks and lazy imports are asynchronous, so one
 * implementation serves both a server (`runAsync`) and a synchronous caller that has neither (`runSync`).
 */
export type Task<T> = Generator<Promise<unknown>, T, unknown>

/** The `await` of a task: `yield* awaitValue(value)`. It suspends only if `value` is a promise. */
export function* awaitValue<T>(value: T | Promise<T>): Task<T> {
  return value instanceof Promise ? ((yield value) as T) : value
}

/** @throws {TypeError} if `task` yields a promise. */
export function runSync<T>(task: Task<T>): T {
  const result = task.next()
  if (!result.done) throw new TypeError('runSync cannot run a task that awaits a promise; use runAsync')
  return result.value
}

/** Returns the result of `task`, as a promise only if it yields one. */
export function runEagerly<T>(task: Task<T>, resolved?: unknown): T | Promise<T> {
  const result = task.next(resolved)
  return result.done ? result.value : result.value.then((value) => runEagerly(task, value))
}

/** Runs `task` synchronously up to its first promise. A rejected promise ends the task: it cannot catch the error. */
export async function runAsync<T>(task: Task<T>): Promise<T> {
  return runEagerly(task)
}
