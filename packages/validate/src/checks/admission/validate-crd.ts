import { isCrdDocument } from '@crdkit/schema/internal/crd'
import type { ManifestResult } from '../../report/report.ts'
import { getCrdKind } from '../apply/crd.ts'
import type { ValidationContext } from '../context.ts'
import { validateWrite } from '../validate-write.ts'
import { isAdmissionFinding } from './findings.ts'

/** Adds the findings of admission policies to the result of a valid CRD, which has not passed the write handler. */
export function applyPoliciesToCrd(crdResult: ManifestResult, context: ValidationContext): ManifestResult {
  const { manifest, outcome } = crdResult
  const hasBindings = context.admission?.find(manifest)?.options.hasBindings
  if (outcome === 'invalid' || !hasBindings || !isCrdDocument(manifest.document.value)) return crdResult
  const target = { kind: getCrdKind(context), converter: undefined }
  const { findings, issues, undecided = [] } = validateWrite(manifest, target, { ...context, getKubectl: undefined })
  const policyFindings = findings.filter(isAdmissionFinding)
  const isDenied = policyFindings.some(({ severity }) => severity === 'error')
  return {
    ...crdResult,
    ...(isDenied && { outcome: 'invalid', issues }),
    findings: [...crdResult.findings, ...policyFindings],
    undecided,
  }
}
