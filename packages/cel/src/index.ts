// Entry point for generated code: the rule engine and its libraries.
export type { Library } from './declarations/library.ts'
export * from './libraries/published.ts'
export { ruleEngine } from './rules/engine.ts'
