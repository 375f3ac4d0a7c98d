// Detects duplicate keys and duplicate objects in a file or a cluster, which `admit` cannot see in a parsed object.

import type { JsonValue } from '@crdkit/runtime'
import { deepEqual, formatPath } from '@crdkit/runtime/internal'
import { getHookAnnotation, type Manifest } from '../manifests/manifest.ts'
import type { ManifestResult, ValidationFinding } from '../report/report.ts'
import { escapeUnprintable } from '../text/safe-text.ts'
import type { ValidationContext } from './context.ts'
import { truncateFindings } from './limits.ts'
import { addErrors, createErrorFinding } from './results.ts'
import { isPlaceholder } from './unrendered/placeholders.ts'

/** Adds the duplicate errors to `results`, which must be in file order. */
export function checkDuplicates(results: readonly ManifestResult[], context: ValidationContext): ManifestResult[] {
  const firstOccurrences = new Map<string, Manifest>()
  const repeatedNames = findRepeatedNames(results)
  return results.map((result) => {
    const { manifest, outcome } = result
    if (outcome === 'filteredOut' || outcome === 'notKubernetes') return result
    const isSent = manifest.role === 'object' && outcome !== 'builtIn'
    const duplicateErrors = findDuplicateKeys(manifest)
    if (isSent && manifest.name !== undefined && repeatedNames.has(manifest.name)) {
      const identity = getIdentity(manifest, context)
      const first = firstOccurrences.get(identity)
      if (!first) firstOccurrences.set(identity, manifest)
      else if (!isHarmlessCopy(manifest, first)) duplicateErrors.push(createDuplicateObjectError(manifest, first))
    }
    return addErrors(result, duplicateErrors, context.strict)
  })
}

/** Only the objects with these names need an identity, which takes several times the memory of a name. */
function findRepeatedNames(results: readonly ManifestResult[]): Set<string | undefined> {
  const names = new Set<string | undefined>()
  const repeatedNames = new Set<string | undefined>()
  for (const { manifest } of results) (names.has(manifest.name) ? repeatedNames : names).add(manifest.name)
  return repeatedNames
}

function findDuplicateKeys(manifest: Manifest): ValidationFinding[] {
  const { kept, notices } = truncateFindings(manifest.document.repeatedKeys ?? [], manifest)
  const findings = kept.map(
    ({ path, location, first }): ValidationFinding => ({
      severity: 'error',
      reason: 'RepeatedKey',
      message: `the key "${escapeUnprintable(formatPath(path))}" is repeated`,
      location,
      hint: `It is on line ${first.line} too. kubectl takes the later value, and kustomize rejects the file.`,
    }),
  )
  return [...findings, ...notices]
}

/**
 * Includes the cluster or else the file, as two files may target two clusters, and the hook, which is applied at a
 * different time.
 */
function getIdentity({ document, root, group, kind, namespace, name }: Manifest, context: ValidationContext): string {
  const effectiveNamespace = namespace ?? context.namespace ?? ''
  return `${root?.cluster ?? document.file}\n${group}/${kind}/${effectiveNamespace}/${name}\n${getHookAnnotation(document.value) ?? ''}`
}

/** Returns true if two roots apply the same object, as they often do a Namespace, or if its identity is unknown. */
function isHarmlessCopy(manifest: Manifest, first: Manifest): boolean {
  if (manifest.root === first.root) return false
  return (
    isPlaceholder(`${manifest.namespace}/${manifest.name}`) ||
    deepEqual(manifest.document.value as JsonValue, first.document.value as JsonValue)
  )
}

function createDuplicateObjectError(manifest: Manifest, first: Manifest): ValidationFinding {
  const { file, line } = first.document.locate([])
  const hint = first.root
    ? `${first.root.name} has it too, from ${file}:${line}. One would overwrite the other.`
    : `It starts on line ${line} too. The later one would overwrite the earlier.`
  return createErrorFinding(manifest, 'RepeatedObject', [], 'this object is repeated', hint)
}
