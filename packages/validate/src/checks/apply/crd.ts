import type { Issue, Kind } from '@crdkit/runtime'
import type { SourceDocument } from '@crdkit/schema/internal/read'
import type { Manifest } from '../../manifests/manifest.ts'
import type { ValidationContext } from '../context.ts'
import { ManifestWriter } from '../writer.ts'
import { isConflict, isLastAppliedSizeError } from './hints.ts'

interface AppliedCrd {
  /** The result of the merge with the old CRD, which is what the server validates. It has the manifest's locations. */
  readonly merged?: SourceDocument
  /** The errors that only an apply has: conflicts, and an oversized last-applied annotation. */
  readonly issues: readonly Issue[]
}

/** Returns the built-in kind CustomResourceDefinition, which has the fields of a CRD but no validation rules. */
export function getCrdKind({ registry }: ValidationContext): Kind {
  return registry.builtIn.find('apiextensions.k8s.io/v1', 'CustomResourceDefinition') as Kind
}

/** Applies the CRD `manifest` over `old`. Returns `undefined` without `--apply`, and for a successful create. */
export function applyCrd(
  manifest: Manifest,
  old: Manifest | undefined,
  context: ValidationContext,
): AppliedCrd | undefined {
  const kubectl = context.getKubectl?.(manifest)
  if (!kubectl) return undefined
  const { document } = manifest
  const kind = getCrdKind(context)
  const writer = new ManifestWriter(manifest, { kind, converter: undefined }, context)
  const result = kubectl.apply(kind, document.value, old?.document.value, writer)
  if (!result.ok)
    return {
      issues: result.issues.filter((issue) => isConflict(issue) || isLastAppliedSizeError(issue, document.value)),
    }
  const merged = { value: result.value, file: document.file, locate: document.locate.bind(document) }
  return old ? { merged, issues: [] } : undefined
}
