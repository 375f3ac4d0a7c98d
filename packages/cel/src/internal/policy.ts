// The CEL of admission policies and of webhooks' match conditions, for `@crdkit/apiserver`.
export { EXPRESSION_LIMIT } from '../cost/meter.ts'
export { Activation, type ActivationInputs } from '../policy/activation.ts'
export { type AuthorizationCheck, type AuthorizationDecision, AuthorizerValue } from '../policy/authorizer.ts'
export {
  compilePolicyExpression,
  ExpressionError,
  type ExpressionRole,
  type ExpressionScope,
  type PolicyExpression,
} from '../policy/compile.ts'
export { GoValue, PatchPanic, type PatchValue, toApplyConfiguration, toJsonPatch } from '../policy/patch-values.ts'
export { findPatchedPaths } from '../policy/patched-paths.ts'
export { toPartialValue, Unknown, type UnknownField } from '../policy/unknown.ts'
export { fromRaw as toCelValue } from '../schema/untyped.ts'
export { CelError, type Result as CelResult } from '../values/value.ts'
