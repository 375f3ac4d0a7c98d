import type { Kind } from '@crdkit/runtime'

/**
 * The function type `F`, deferred until the compiler has inferred `K`. Otherwise it types a callback's result first,
 * and widens `'Ready'` to a `string` that no enum accepts. The indexed access lets code that is generic in `K` still
 * pass an `F`.
 */
export type AfterInference<K extends Kind, F> = (K extends unknown ? { value: F } : { value: F })['value']
