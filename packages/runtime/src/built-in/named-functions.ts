// The signatures of the functions that the rules of built-in kinds may name. `functions/` has the implementations.
import type { FieldPath } from '../issues/field-path.ts'
import { getOwn } from '../json/values.ts'
import type { BuiltIn } from '../model/descriptor.ts'
import type { Issue } from '../model/issue.ts'
import type { JsonObject, JsonValue } from '../model/json.ts'
import type { ResourceJson, Write } from '../write/request.ts'
import type { ServerConfig } from './server-config.ts'

/** The context of the value that a check validates. */
export interface CheckContext {
  readonly fieldPath: FieldPath
  /** The old object's value at the same path. */
  readonly old: JsonValue | undefined
  /** The value of the type that the check belongs to. */
  readonly owner: JsonObject
  readonly write: Write
  readonly server: ServerConfig
}

/** The function signature for each rule key that names a function. */
export interface FunctionRoles {
  /** Returns the error messages for `text`. */
  format: (text: string) => string[]
  /** Returns the issues of `value`. */
  use: (value: JsonValue, context: CheckContext) => Issue[]
  /** Returns the error messages for a `name`, or for a `generateName` if `isPrefix` is set. */
  nameRule: (name: string, isPrefix: boolean, server: ServerConfig) => string[]
  /** Sets computed defaults on a `struct` whose fields are decoded and have their static defaults. */
  completedBy: (struct: JsonObject, server: ServerConfig) => void
  /**
   * Mutates `write.object`, but never `write.old`, with which it may share references. `sent` is the object before its
   * status was reset. Gated fields have been dropped, and a generated name is not set yet.
   */
  preparedBy: (write: Write, sent: ResourceJson, server: ServerConfig) => void
}

/** Returns the function that the kind's rules refer to as `name`. */
export function getNamedFunction<Role extends keyof FunctionRoles>(
  builtIn: BuiltIn,
  name: string,
): FunctionRoles[Role] {
  const found = getOwn(builtIn.functions, name)
  if (!found) throw new TypeError(`The descriptor lacks the function ${name}. Generate it again.`)
  return found as FunctionRoles[Role]
}
