// The documents that define custom kinds: CRDs, and the objects from which Crossplane and Gatekeeper derive CRDs.
import type { JsonObject } from '@crdkit/runtime'
import { isObject } from '@crdkit/runtime/internal'
import type { SourceDocument } from '../read/source.ts'
import { XRD_DERIVATION } from './crossplane/xrd.ts'
import { isCrdDocument } from './decode/document.ts'
import type { CrdDerivation } from './derivation.ts'
import { TEMPLATE_DERIVATION } from './gatekeeper/constraint-template.ts'
import { type CrdSummary, summarizeCrd } from './summary.ts'

const DERIVATIONS = [XRD_DERIVATION, TEMPLATE_DERIVATION]

function findDerivation(value: unknown): CrdDerivation | undefined {
  if (!isObject(value)) return undefined
  return DERIVATIONS.find(({ group, kind }) => value.kind === kind && `${value.apiVersion}`.startsWith(`${group}/`))
}

/** Returns true if `value` is an XRD or a ConstraintTemplate. */
export function derivesCrds(value: unknown): boolean {
  return findDerivation(value) !== undefined
}

/** Returns the CRDs that `document` defines: itself, those derived from it, or none. All have locations in its file. */
export function expandToCrds(document: SourceDocument): SourceDocument[] {
  const derivation = findDerivation(document.value)
  if (!derivation) return isCrdDocument(document.value) ? [document] : []
  return derivation.deriveCrds(document.value as JsonObject).map((value, index) => ({
    value,
    file: document.file,
    locate: (path, ...rest) => document.locate(derivation.toSourcePath(path, index), ...rest),
  }))
}

/** Returns the summaries of the CRDs of {@link expandToCrds}, in the same order. `value` may lack its schemas. */
export function summarizeDefinedCrds(value: unknown): CrdSummary[] {
  const crds = findDerivation(value)?.deriveCrds(value as JsonObject) ?? (isCrdDocument(value) ? [value] : [])
  return crds.map(summarizeCrd)
}

/** Returns the CRDs that `documents` define. An explicit CRD overrides a derived one of the same name. */
export function findCrdDocuments(documents: readonly SourceDocument[]): SourceDocument[] {
  const explicit = documents.filter(({ value }) => isCrdDocument(value))
  const derived = documents.filter(({ value }) => derivesCrds(value)).flatMap(expandToCrds)
  if (derived.length === 0) return explicit
  const names = new Set(explicit.map(({ value }) => summarizeCrd(value).name))
  return [...explicit, ...derived.filter(({ value }) => !names.has(summarizeCrd(value).name))]
}
