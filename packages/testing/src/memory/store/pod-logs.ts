// The logs that a test gives to Pods, in place of a kubelet.
import type { ObjectStore } from './store.ts'

export interface PodLogOptions {
  /** Default: that of `pod`, or `default`. */
  namespace?: string | undefined
  /** Default: every container that has no log of its own. */
  container?: string | undefined
  /** The log of the container's run before its last restart. */
  previous?: boolean | undefined
}

type PodReference = string | { metadata?: { name?: string | undefined; namespace?: string | undefined } | undefined }

/** The logs that the server returns. A Pod need not exist yet, and its logs are removed with it. */
export interface PodLogs {
  /** Replaces the log of `pod`. Each line ends with a line break, and has the current time. */
  set(pod: PodReference, text: string, options?: PodLogOptions): void
  /** Adds lines to the log of `pod`, and sends them to its followers. */
  append(pod: PodReference, text: string, options?: PodLogOptions): void
}

export interface LogLine {
  /** In milliseconds. */
  readonly time: number
  readonly text: string
}

export class PodLogStore implements PodLogs {
  /** Each is called after a change to a log or a Pod. */
  readonly listeners = new Set<() => void>()
  /** Aborts to reset the connections of the current followers. */
  #resetController = new AbortController()
  readonly #logsByPod = new Map<string, Map<string, LogLine[]>>()
  readonly #now: () => number

  constructor(store: ObjectStore, now: () => number) {
    this.#now = now
    store.listeners.add((collection, { before, after }) => {
      if (collection !== 'pods') return
      if (before && !after) this.#logsByPod.delete(getPodKey(before, {}))
      this.#notifyListeners()
    })
  }

  get resetSignal(): AbortSignal {
    return this.#resetController.signal
  }

  set(pod: PodReference, text: string, options: PodLogOptions = {}): void {
    this.#logsByPod.get(getPodKey(pod, options))?.delete(getLogKey(options))
    this.append(pod, text, options)
  }

  append(pod: PodReference, text: string, options: PodLogOptions = {}): void {
    const logs = this.#logsByPod.getOrInsertComputed(getPodKey(pod, options), () => new Map())
    const lines = logs.getOrInsert(getLogKey(options), [])
    const time = this.#now()
    for (const [line] of text.matchAll(/[^\n]*\n|[^\n]+/g))
      lines.push({ time, text: line.endsWith('\n') ? line : `${line}\n` })
    this.#notifyListeners()
  }

  /** Returns the lines of a log. `append` extends that array, and `set` replaces it. */
  find(pod: PodReference, options: PodLogOptions): readonly LogLine[] | undefined {
    const logs = this.#logsByPod.get(getPodKey(pod, options))
    return logs?.get(getLogKey(options)) ?? logs?.get(getLogKey({ previous: options.previous }))
  }

  resetConnections(): void {
    this.#resetController.abort()
    this.#resetController = new AbortController()
    this.#notifyListeners()
  }

  #notifyListeners(): void {
    for (const listener of this.listeners) listener()
  }
}

function getPodKey(pod: PodReference, options: PodLogOptions): string {
  const { name, namespace } = typeof pod === 'string' ? { name: pod, namespace: undefined } : (pod.metadata ?? {})
  return `${options.namespace ?? namespace ?? 'default'}/${name}`
}

function getLogKey({ container = '', previous = false }: PodLogOptions): string {
  return `${container}/${previous}`
}
