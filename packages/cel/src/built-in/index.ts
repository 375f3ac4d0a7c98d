// Entry point for the generated code of built-in kinds: the evaluator of the CEL expressions in their checks.
import type { CheckExpressions } from '@crdkit/runtime/internal'
import { evaluateCheck } from './expressions.ts'

/** For generated code: evaluates the expressions of a built-in kind's checks. Each is compiled on first use. */
export const checkExpressions: CheckExpressions = evaluateCheck
