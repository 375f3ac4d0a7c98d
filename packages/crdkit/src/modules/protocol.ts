// What the worker thread sends. The structured clone keeps the identity of the objects within one message.

/** The position of a call in a TypeScript file. `line` and `column` count from 1. */
export interface CallSite {
  readonly url: string
  readonly line: number
  readonly column: number
}

export interface ModuleResult {
  readonly crds: readonly unknown[]
  /** For each of `crds` and each schema in them, the calls that made it, the last one first. */
  readonly sitesByNode: ReadonlyMap<object, readonly CallSite[]>
}

export interface ModuleFailure {
  readonly message: string
  readonly stack: string
  /** The option that the builder rejected. */
  readonly optionName?: string | undefined
}

export interface WorkerMessage {
  /** In the order of the modules. */
  readonly results: readonly (ModuleResult | ModuleFailure)[]
  /** The absolute path of every file that was loaded. */
  readonly dependencies: readonly string[]
}
