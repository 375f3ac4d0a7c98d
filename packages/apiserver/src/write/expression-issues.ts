import type { RequestResult } from '@crdkit/runtime/apply'
import { getStrategy, isObject, type ResourceJson } from '@crdkit/runtime/internal'
import { ADMISSION_GROUP } from '../admission/api-group.ts'
import type { AdmissionAttributes } from '../admission/plugin.ts'
import { createInvalidError } from '../status.ts'
import type { WriteContext } from './context.ts'

/**
 * Adds to `result`, the outcome of plain validation, the type errors in the CEL of a policy or a webhook configuration.
 * Each replaces the syntax error that the checks of the kind have for the same field.
 */
export function addExpressionIssues<T>(
  { validateExpressions }: WriteContext,
  attributes: AdmissionAttributes,
  { object, old }: { readonly object: unknown; readonly old: unknown },
  result: RequestResult<T>,
): RequestResult<T> {
  const { kind } = attributes.served
  if (!validateExpressions || kind.group !== ADMISSION_GROUP) return result
  const otherIssues = result.ok ? [] : result.issues
  if (!result.ok && (result.status.code !== 422 || otherIssues.some(({ reason }) => reason === 'BadRequest')))
    return result
  const { value } = getStrategy(kind).decode(object)
  const typeIssues = isObject(value)
    ? validateExpressions(attributes, value as ResourceJson, old as ResourceJson | undefined)
    : []
  if (typeIssues.length === 0) return result
  const invalidFields = new Set(typeIssues.map(({ field }) => field))
  const issues = [...otherIssues.filter(({ field }) => !invalidFields.has(field)), ...typeIssues]
  const name = (value as Partial<ResourceJson>).metadata?.name ?? ''
  const { status } = createInvalidError({ name, group: kind.group, kind: kind.kind }, issues)
  return { ok: false, issues, warnings: result.warnings, status } as unknown as RequestResult<T>
}
