// The checks of built-in kinds, and the feature gates that they depend on.
export { findCheckPathErrors } from '../built-in/checks/lint.ts'
export { parseSelector, type Selector } from '../built-in/checks/selector.ts'
export { FEATURE_GATES } from '../built-in/feature-gates.generated.ts'
export { type FeatureGate, getFeatureGateState, ServerConfig } from '../built-in/server-config.ts'
