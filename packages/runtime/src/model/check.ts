import type { ServerCondition } from './history.ts'
import type { JsonValue } from './json.ts'

/**
 * One constraint that the server enforces on a built-in type, beyond the types of its fields. It belongs to the node of
 * that type, and runs wherever the type occurs. `schemas/kubernetes/README.md` says how to write one.
 */
export interface Check extends ServerCondition {
  /** Selects the values to check, as a path from the type, such as `ports[].name`. Default: the type itself. */
  readonly for?: string
  /** A CEL condition. A value for which it is false is not checked. */
  readonly when?: string
  readonly on?: 'create' | 'update'

  /** Fields that must be set. */
  readonly required?: readonly string[]
  /** Fields that may not be set. */
  readonly forbidden?: readonly string[]
  readonly atLeastOne?: readonly string[]
  readonly atMostOne?: readonly string[]

  /** OpenAPI keywords that the value must pass. */
  readonly enum?: readonly JsonValue[]
  readonly minimum?: number
  readonly maximum?: number
  readonly minLength?: number
  readonly maxLength?: number
  readonly minItems?: number
  readonly maxItems?: number
  readonly minProperties?: number
  readonly maxProperties?: number

  /** The name of a function that returns the error messages for a string. */
  readonly format?: string
  /** The selected values must be unique. A CEL expression gives the key to compare. */
  readonly unique?: true | string
  /** An update may not change the value, except at the relative paths in `except`. */
  readonly immutable?: true
  readonly except?: readonly string[]
  /** A CEL expression that must be true. */
  readonly rule?: string
  /** The name of a validation function, for what CEL cannot express. */
  readonly use?: string
  /** The server does not validate the value, so all issues at or under it are dropped, except under `except`. */
  readonly exempt?: true
  /**
   * The server's name for the value, in the syntax of `field`. It applies to the issues of all checks, at or under it.
   */
  readonly alias?: string

  /**
   * Makes each violation a warning with this text, instead of an issue. It may have the placeholders `{field}`,
   * `{detail}`, `{value}` and `{quoted}`.
   */
  readonly warning?: string
  /** An update gives no warning at or under the value, unless it changes one of these paths from the type. */
  readonly silentUnlessChanged?: readonly string[]
  /** On a kind: the warning of every response. `{kind}` is the kind's name. */
  readonly deprecation?: string

  readonly message?: string
  /** Overrides the constraint's default reason. */
  readonly reason?:
    | 'Invalid'
    | 'Required'
    | 'Forbidden'
    | 'Duplicate'
    | 'NotFound'
    | 'NotSupported'
    | 'TooLong'
    | 'TooMany'
  /** The path, relative to the value, at which the issue is reported. */
  readonly at?: string
  /** The field that the server reports, if not the actual one: relative, as `../name`, or absolute, as `/spec.name`. */
  readonly field?: string
}
