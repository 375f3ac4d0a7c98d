// The structure of the built-in types that a CRD can embed.
export { type BuiltInType, isObjectMeta } from './built-in-type.ts'
export { findCopiedType, findTypeOfNode, getElementNode, hasExtraFields, isExactCopy } from './recognize.ts'
export { BUILT_IN_TYPES } from './types.generated.ts'
