// A kustomize patch is a partial object. It is validated as a complete one, and only the errors that no other part of
// the object could resolve are reported.
import type { Issue } from '@crdkit/runtime'
import { getExplanation, getValueAtPath, isObject } from '@crdkit/runtime/internal'

/** The directive keys of a strategic merge patch. */
const DIRECTIVE = /^\$(patch$|retainKeys$|setElementOrder\/|deleteFromPrimitiveList\/)/

/** The checks that read a single value, or whose failure additional fields and items cannot resolve. */
const PATCH_INDEPENDENT_CHECKS = new Set(
  `unknownField additionalProperties request metadata type format enum pattern minLength maxLength minimum maximum
  multipleOf maxItems maxProperties`.split(/\s+/),
)

/** Returns the patch `value` without its directives, and without the nulls that delete fields. */
export function stripPatchDirectives(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(stripPatchDirectives)
  if (!isObject(value)) return value
  const entries = Object.entries(value).filter(([key, child]) => child !== null && !DIRECTIVE.test(key))
  return Object.fromEntries(entries.map(([key, child]) => [key, stripPatchDirectives(child)]))
}

/** Returns true if `issue`, which was found in `patch` alone, is certain to exist in the patched object. */
export function persistsAfterPatch(issue: Issue, patch: unknown): boolean {
  const { check, branchOf } = getExplanation(issue) ?? {}
  const patchValue = getValueAtPath(patch, issue.path)
  // The name and the namespace only select the target, and a list item may consist of only a directive.
  const isTargetSelector = issue.path[0] === 'metadata' && (issue.path[1] === 'name' || issue.path[1] === 'namespace')
  const isDirective =
    check === 'type' && isObject(patchValue) && Object.keys(patchValue).some((key) => DIRECTIVE.test(key))
  if (patchValue === undefined || isTargetSelector || isDirective || (branchOf && branchOf !== 'allOf')) return false
  // Most checks of a built-in kind relate several fields.
  return check === 'builtIn' ? issue.reason === 'FieldValueNotSupported' : PATCH_INDEPENDENT_CHECKS.has(check ?? '')
}
