import type { SchemaNode } from '../model/descriptor.ts'
import type { Issue } from '../model/issue.ts'

/** A schema keyword that a value can fail. */
export type Keyword =
  | 'type'
  | 'format'
  | 'enum'
  | 'required'
  | 'pattern'
  | 'minLength'
  | 'maxLength'
  | 'minimum'
  | 'maximum'
  | 'multipleOf'
  | 'minItems'
  | 'maxItems'
  | 'minProperties'
  | 'maxProperties'
  | 'additionalProperties'
  | Combinator

/** As a failed check, this is the summary issue; failures inside its branches are separate issues. */
export type Combinator = 'allOf' | 'anyOf' | 'oneOf' | 'not'

/** The structured cause of an issue, so that callers need not parse its message. */
export interface Explanation {
  readonly check:
    | Keyword
    | 'request'
    | 'unknownField'
    | 'metadata'
    | 'embeddedResource'
    | 'listType'
    | 'scale'
    | 'builtIn'
    | 'rule'
    | 'rulesNotRun'
  /** The node that holds the keyword: for `required` and `additionalProperties`, that of the enclosing object. */
  readonly node?: SchemaNode | undefined
  /** For `unknownField`: the declared fields of the enclosing object. */
  readonly knownFields?: readonly string[]
  /** Set if the check is inside a branch: the outermost combinator, whose summary is another issue. */
  readonly branchOf?: Combinator | undefined
}

// Kept in a WeakMap rather than on the issues, so that an issue is exactly the plain data that its type declares.
const explanations = /* @__PURE__ */ new WeakMap<Issue, Explanation>()

/** Returns the explanation of an `issue` that `admit` or `checkValue` returned. */
export function getExplanation(issue: Issue): Explanation | undefined {
  return explanations.get(issue)
}

/** Attaches `explanation` to `issue`, and returns `issue`. */
export function attachExplanation(issue: Issue, explanation: Explanation): Issue {
  explanations.set(issue, explanation)
  return issue
}
