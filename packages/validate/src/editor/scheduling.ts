// Keeps slow work from delaying the responses of a language server.
import { setImmediate } from 'node:timers/promises'
import { InputError, type Problem } from '@crdkit/schema/internal/read'

const TIME_SLICE_MS = 10

/** Calls `action` for each of `items`, including those that it appends, and lets other events run between time slices. */
export async function forEachInSlices<T>(items: Iterable<T>, action: (item: T) => void): Promise<void> {
  let sliceEnd = performance.now() + TIME_SLICE_MS
  for (const item of items) {
    action(item)
    if (performance.now() < sliceEnd) continue
    await setImmediate()
    sliceEnd = performance.now() + TIME_SLICE_MS
  }
}

/** The state of an input that may be loaded in the background. */
export interface LoadState<T> {
  readonly value?: T | undefined
  readonly problems: readonly Problem[]
  /** True until the background load ends. */
  readonly isPending?: boolean
}

/** Returns the result of `load`, or the problems of the `InputError` that it throws. */
export async function tryLoad<T>(load: () => Promise<T>): Promise<LoadState<T>> {
  try {
    return { value: await load(), problems: [] }
  } catch (error) {
    if (error instanceof InputError) return { problems: error.problems }
    throw error
  }
}

/** Runs the downloads, cluster requests and CRD modules of a session, which no check waits for. */
export class BackgroundLoader {
  readonly #loads = new Set<Promise<void>>()
  readonly #onLoaded: () => void

  constructor(onLoaded: () => void) {
    this.#onLoaded = onLoaded
  }

  /** Starts `load`, and returns a state that has `initialValue` until it ends, and also if it fails. */
  start<T>(load: () => Promise<T>, initialValue?: T): LoadState<T> {
    const state: LoadState<T> = { value: initialValue, problems: [], isPending: true }
    const promise = tryLoad(load)
      .catch((error): LoadState<T> => ({ problems: [{ message: String(error) }] }))
      .then((result) => {
        Object.assign(state, result, { isPending: false })
        this.#loads.delete(promise)
        this.#onLoaded()
      })
    this.#loads.add(promise)
    return state
  }

  /** Waits for the running loads. Returns false if there is none. */
  async waitForLoads(): Promise<boolean> {
    return (await Promise.all(this.#loads)).length > 0
  }
}
