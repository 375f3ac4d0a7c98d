interface TypeMeta {
  apiVersion: string
  kind: string
}

/** `T` without `apiVersion` and `kind`. `Omit` would lose the declared fields of a type with an index signature. */
export type ObjectFields<T> = { [Key in keyof T as Key extends keyof TypeMeta ? never : Key]: T[Key] }

/** Returns a shallow copy of `fields` that starts with `apiVersion` and `kind`. They replace any in `fields`. */
export function buildObject<T extends TypeMeta>(
  apiVersion: T['apiVersion'],
  kind: T['kind'],
  fields: ObjectFields<T>,
): T {
  const typeMeta = { apiVersion, kind }
  return { ...typeMeta, ...fields, ...typeMeta } as T
}
