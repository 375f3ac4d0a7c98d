import { MAX_VALUES } from '../json/wire.ts'
import type { SchemaPlan } from '../schema/plan.ts'
import { copyRoot } from './copy.ts'
import type { Decoded, DecodeOptions, DecodeState } from './state.ts'

/**
 * Returns a copy of `input` that is pruned and defaulted according to `options`, as the server does before validation.
 *
 * @throws {SerializationError} for a cycle, a `bigint` outside int64, or a value that exceeds the size limits.
 */
export function decodeValue(root: SchemaPlan, input: unknown, options: DecodeOptions): Decoded {
  const state: DecodeState = {
    value: undefined,
    unknownFields: [],
    malformed: [],
    hasDefaultedNull: false,
    root,
    options,
    inlineValidator: options.inlineValidator,
    path: [],
    ancestors: [],
    remainingValueCount: MAX_VALUES,
    inDefault: false,
  }
  state.value = copyRoot(state, input)
  return state
}
