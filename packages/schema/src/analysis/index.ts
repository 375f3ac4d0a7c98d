// Static analysis of which values a schema accepts.

export type { ResolvedValue, Slot, ValueType } from './effective-schema.ts'
export {
  acceptsNull,
  allowsResolvedValue,
  getAdditionalFieldsSchema,
  getCelFormat,
  getCelTypeKey,
  getEffectiveRootSchema,
  getFieldSchema,
  getFieldSlot,
  getItemSchema,
  getSchemaTypeName,
  getValueTypes,
  isFieldRequired,
  isMapSchema,
  isUndeclared,
  resolveMissingValue,
  resolveNullValue,
} from './effective-schema.ts'
export { probeValue } from './probe.ts'
export type { WitnessResult } from './regex-witness.ts'
export { findRegexWitness } from './regex-witness.ts'
export { getLiteralKey, parseRuleTree, serializeRuleTokens } from './rule-tree.ts'
