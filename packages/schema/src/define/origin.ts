// While crdkit runs a module, it records the line that creates each schema, so that a diagnostic can point at it.

/**
 * The key in `globalThis` of the `OriginRecorder`. It is a registered symbol because the module may import another
 * installed copy of the builder than the command's.
 */
export const ORIGIN_RECORDER: unique symbol = Symbol.for('crdkit.originRecorder')

export interface OriginRecorder {
  /** Records that the current call creates `node`, from `base` if that is set. */
  recordCall(node: object, base?: object): void
  /** Records that `copy` has the origins of `node`. */
  recordCopy(copy: object, node: object): void
}

export function getOriginRecorder(): OriginRecorder | undefined {
  return (globalThis as { [ORIGIN_RECORDER]?: OriginRecorder })[ORIGIN_RECORDER]
}

/** Returns a deep copy of the JSON `value`, in which no object occurs twice. */
export function copyWithOrigins<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(copyWithOrigins) as T
  const copy = Object.fromEntries(Object.entries(value).map(([key, child]) => [key, copyWithOrigins(child)]))
  getOriginRecorder()?.recordCopy(copy, value)
  return copy as T
}
