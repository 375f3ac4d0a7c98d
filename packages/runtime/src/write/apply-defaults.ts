import type { Kind } from '../model/kind.ts'
import type { Resource } from '../model/meta.ts'
import { getStrategy } from './strategy-cache.ts'

/**
 * Returns a copy of `object` with the schema's defaults set, and with nulls handled as the server handles them.
 * Nothing is pruned or validated; `admit` does that.
 *
 * @throws {TypeError} if `object` cannot be serialized as JSON, for example because it is cyclic.
 */
export function applyDefaults<Written extends Resource, Defaulted extends Resource>(
  kind: Kind<Written, Defaulted>,
  object: NoInfer<Written>,
): Defaulted {
  return getStrategy(kind).applyDefaults(object) as unknown as Defaulted
}
