// The data in generated code.
export type { Check } from '../model/check.ts'
export type {
  BuiltIn,
  CheckBudget,
  CheckExpressions,
  CheckVariables,
  Formats,
  KindDescriptor,
  Pattern,
  Rule,
  RuleEngine,
  SchemaNode,
  SchemaType,
  TypedValue,
  TypePlan,
} from '../model/descriptor.ts'
export { formatApiVersion, getDescriptor } from '../model/descriptor-access.ts'
export { NUMBER_KEYWORDS, SIZE_KEYWORDS, SIZE_KEYWORDS_BY_TYPE, type SizeKeyword } from '../model/keywords.ts'
