// For crdkit's own packages, which depend on this exact version. Anything here may change in any release.
export { compileCheck } from './built-in/expressions.ts'
export {
  type CompileTarget,
  checkRule,
  type RuleCheck,
  type RuleContext,
  type RuleError,
  type RuleExpression,
} from './check/check-rule.ts'
export { runRulesOnDefault } from './check/defaults.ts'
export { EXPRESSION_LIMIT } from './cost/meter.ts'
export { type Invocation, resolveInvocation, resolveTypeName } from './declarations/resolve-names.ts'
export {
  type BoundLocation,
  type CostDrivers,
  estimateCost,
  getMaxCardinality,
  getResourceFieldSchema,
} from './estimate/index.ts'
export { compileExpression, runExpression } from './evaluate/compile.ts'
export { getFullEnvironment, type LibraryImport, libraryImports } from './libraries/all.ts'
export { compilePattern, PatternError } from './patterns/compile-pattern.ts'
export { fullRuleEngine } from './rules/full-engine.ts'
export * from './syntax/ast.ts'
export { escapeName, unescapeName } from './syntax/names.ts'
export { parse } from './syntax/parser.ts'
export { Double } from './values/numbers.ts'
export { Duration } from './values/time.ts'
export { CelError, getTypeName as celTypeName, type Value as CelValue } from './values/value.ts'
