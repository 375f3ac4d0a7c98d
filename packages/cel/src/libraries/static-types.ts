import { OLDEST_VERSION } from '@crdkit/runtime/internal'
import type { Library, LibraryDefinition } from '../declarations/library.ts'
import { checkTypes } from '../types/checker.ts'

/**
 * Resolves overloads by static types, as the server does. Without it they are resolved by the runtime values, which has
 * the same result for nearly every rule and keeps the type checker out of the bundle.
 */
export const staticTypesLibrary: Library = {
  name: 'staticTypes',
  define: (): LibraryDefinition => ({
    since: OLDEST_VERSION,
    functions: {},
    resolveCalls: (expression, context) => checkTypes(expression, context).calls,
  }),
}
