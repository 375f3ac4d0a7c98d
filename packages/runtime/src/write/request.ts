// The types that the stages of a write share.
import { attachExplanation, type Explanation, getExplanation } from '../issues/explain.ts'
import type { Issue } from '../model/issue.ts'
import type { JsonObject } from '../model/json.ts'
import type { ObjectMeta } from '../model/meta.ts'

/** A decoded object. It is a copy that belongs to the write, so a stage may mutate it. */
export type ResourceJson = JsonObject & { metadata: ObjectMeta }

/** The operation of a request. `read` validates an object that was read from a server. */
export type Operation = 'create' | 'update' | 'updateStatus' | 'read'

/** A request whose objects have been decoded. */
export interface Write {
  readonly operation: Operation
  readonly object: ResourceJson
  /** The stored object, on an update. */
  readonly old: ResourceJson | undefined
}

/** Collects the issues and warnings of a write across all stages. Any issue rejects the write. */
export class IssueCollector {
  readonly issues: Issue[] = []
  readonly warnings: string[] = []

  /** Adds `issues`, with `check` as the explanation of those that have none. */
  reject(check: Explanation['check'], issues: readonly Issue[]): undefined {
    for (const issue of issues) this.issues.push(getExplanation(issue) ? issue : attachExplanation(issue, { check }))
  }

  warn(warnings: readonly string[]): void {
    for (const warning of warnings) this.warnings.push(warning)
  }
}
