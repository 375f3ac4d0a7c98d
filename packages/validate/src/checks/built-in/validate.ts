import type { Manifest } from '../../manifests/manifest.ts'
import type { ManifestResult } from '../../report/report.ts'
import type { ValidationContext } from '../context.ts'
import { createInvalidResult } from '../results.ts'
import { validateWrite } from '../validate-write.ts'
import { findGatedFieldWarnings } from './gated-fields.ts'
import { findNodePortWarnings } from './node-ports.ts'
import { createUnservedKindError, validateKindOfOtherServer } from './not-served.ts'
import { tolerateScaleToZero } from './scale-to-zero.ts'

/** Validates an object in one of Kubernetes' own API groups. */
export function validateBuiltInObject(
  manifest: Manifest,
  kindName: string,
  context: ValidationContext,
): ManifestResult {
  const { builtIn } = context.registry
  const kind = builtIn.find(manifest.apiVersion ?? '', kindName)
  if (!kind) {
    return (
      validateKindOfOtherServer(manifest, kindName, context) ??
      createInvalidResult(manifest, createUnservedKindError(manifest, kindName, builtIn.listAll()))
    )
  }
  const result = tolerateScaleToZero(validateWrite(manifest, { kind, converter: 'the server' }, context), context)
  const warnings = [...findGatedFieldWarnings(manifest, kind, context), ...findNodePortWarnings(manifest, context)]
  return warnings.length > 0 ? { ...result, findings: [...warnings, ...result.findings] } : result
}
