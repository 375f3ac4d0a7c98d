import type { Combinator, Keyword } from '../issues/explain.ts'
import type { SchemaNode } from '../model/descriptor.ts'
import type { Path } from '../model/issue.ts'
import type { JsonValue } from '../model/json.ts'

/** A keyword that a value violates. Its message is built only if it is not ratcheted. */
export interface Violation {
  readonly keyword: Keyword
  readonly node: SchemaNode
  readonly value: JsonValue
  readonly path: Path
  /**
   * The missing or forbidden key, the number of branches that matched, the format that replaces the type, which
   * number is out of its format's range, or the `Arithmetic` of a comparison.
   */
  readonly detail: string | number | undefined
  readonly branch: Branch | undefined
}

/** The outermost combinator around a check, and the path length of the value that the combinator validates. */
export interface Branch {
  readonly combinator: Combinator
  readonly depth: number
}
