import type { Kind } from '@crdkit/runtime'
import type { CrdModel } from '@crdkit/schema/internal/model'
import type { Problem } from '@crdkit/schema/internal/read'
import { getClusterKey, type Manifest } from '../manifests/manifest.ts'
import type { ManifestResult, ValidationFinding } from '../report/report.ts'
import type { ValidationContext } from './context.ts'
import { createNotAnObjectError, hasMisspeltHeader } from './header.ts'
import { validateWithoutCrd } from './missing-crd.ts'
import { addReplacement, createErrorFinding, createInvalidResult, createWarningFinding } from './results.ts'
import { isToolConfig } from './tool-config.ts'
import { validateWrite } from './validate-write.ts'

/** Validates a manifest that is not a CRD. */
export function validateManifestObject(manifest: Manifest, context: ValidationContext): ManifestResult {
  const { apiVersion, group, version, kind } = manifest
  if (!manifest.isMeantAsObject) {
    if (hasMisspeltHeader(manifest)) return createInvalidResult(manifest, createNotAnObjectError(manifest))
    return { manifest, outcome: 'notKubernetes', findings: [] }
  }
  const lookup =
    kind === undefined ? undefined : context.registry.find(group, kind, manifest.document.file, getClusterKey(manifest))
  if (!lookup && isToolConfig(manifest, context.registry)) return { manifest, outcome: 'builtIn', findings: [] }
  if (apiVersion === undefined || kind === undefined)
    return createInvalidResult(manifest, createNotAnObjectError(manifest))
  if (!lookup) return validateWithoutCrd(manifest, kind, context)
  if (lookup.status === 'rejected') return { manifest, outcome: 'invalidCrd', findings: [] }
  if (lookup.status === 'unusable')
    return createUnusableCrdResult(manifest, lookup.name, context.registry.takeUnreported(lookup.problems))
  const { crd } = lookup
  const isServed = crd.versions.some(({ name, served }) => served && name === version)
  if (!isServed) return createInvalidResult(manifest, createUnservedVersionError(manifest, crd))
  return addNameConflictWarning(validateWithCrd(manifest, crd, context), crd, context)
}

function addNameConflictWarning(
  result: ManifestResult,
  crd: CrdModel,
  { registry }: ValidationContext,
): ManifestResult {
  const [conflict] = registry.getNameConflicts(crd, result.manifest.document.file)
  if (!conflict) return result
  const message = `its CRD may not be served: ${conflict.field}: ${conflict.message}`
  return { ...result, findings: [createWarningFinding(result.manifest, 'NameClash', message), ...result.findings] }
}

function validateWithCrd(manifest: Manifest, crd: CrdModel, context: ValidationContext): ManifestResult {
  const getKind = ({ name }: { name: string }): Kind => context.registry.getKind(crd, name)
  const kind = getKind({ name: manifest.version })
  const converter = crd.conversion === 'Webhook' ? "the CRD's webhook" : undefined
  const versions = (): Kind[] => crd.versions.map(getKind)
  const storageVersion = crd.versions.find(({ storage }) => storage)
  const storageKind =
    storageVersion && storageVersion.name !== kind.version && !converter ? getKind(storageVersion) : undefined
  return validateWrite(manifest, { kind, converter, versions, storageKind }, context)
}

function createUnusableCrdResult(manifest: Manifest, name: string, problems: readonly Problem[]): ManifestResult {
  const objectError = createErrorFinding(
    manifest,
    'UnusableCrd',
    ['kind'],
    `cannot be checked, because the CRD ${name} is unusable`,
  )
  const causes = problems.map(
    (problem): ValidationFinding => ({ ...problem, severity: 'error', reason: objectError.reason }),
  )
  return { manifest, outcome: 'invalid', findings: [objectError, ...causes] }
}

function createUnservedVersionError(manifest: Manifest, crd: CrdModel): ValidationFinding {
  const served = crd.versions.filter((version) => version.served).map(({ name }) => name)
  const message = `the version ${JSON.stringify(manifest.version)} is not served`
  const finding = createErrorFinding(
    manifest,
    'UnservedVersion',
    ['apiVersion'],
    message,
    `${crd.name} serves ${served.join(', ') || 'none'}.`,
  )
  return addReplacement(finding, manifest.apiVersion ?? '', served[0] && `${crd.group}/${served[0]}`)
}
