// The messages between the server and its worker threads. Every path is absolute.
import type { Diagnostic } from 'vscode-languageserver'

export interface CheckRequest {
  /** The text of each buffer that changed since the last request. It is undefined if the buffer was closed. */
  readonly buffers: ReadonlyMap<string, string | undefined>
  /** What changed on disk since the last request. */
  readonly changedPaths: readonly string[]
  /** `file` checks each of `paths` alone, and `tree` the whole project. */
  readonly scope: 'file' | 'tree'
  readonly paths: readonly string[]
}

export interface CheckResponse {
  /** Lacks the `paths` that the check did not cover. */
  readonly diagnostics: ReadonlyMap<string, readonly Diagnostic[]>
  /** Why the check could not run. */
  readonly errorMessage?: string
}
