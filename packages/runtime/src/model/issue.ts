/** The keys and indexes that lead from the root of an object to one of its values. */
export type Path = (string | number)[]

/** One cause of a rejection. `reason`, `field` and `message` are as kube-apiserver has them in `details.causes`. */
export interface Issue {
  /** Such as `FieldValueRequired` or `FieldValueInvalid`. */
  reason: string
  /** Such as `spec.nodes[0].name`. The server joins keys without escaping, so use `path` to find the value. */
  field: string
  message: string
  /** The path of the value, even if it is missing. */
  path: Path
}
