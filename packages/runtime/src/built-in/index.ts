// The imports of generated code for built-in kinds. Users keep that code for years, so no export may change or be
// removed.
import type { BuiltIn } from '../model/descriptor.ts'
import { createBuiltInStrategy } from './strategy.ts'

/** For generated code: how a kind from Kubernetes' OpenAPI is decoded, prepared and validated. */
export const builtInStrategy: BuiltIn['strategy'] = createBuiltInStrategy
