// An object for whose kind the run has no CRD: a built-in kind, a header that no CRD can match, or a missing CRD.

import type { Kind } from '@crdkit/runtime'
import { type CrdSummary, parseCrdModel } from '@crdkit/schema/internal/crd'
import { createKindFromModel } from '@crdkit/schema/internal/model'
import { type Manifest, toRecord } from '../manifests/manifest.ts'
import { OldObjectIndex } from '../manifests/old-object-index.ts'
import { formatSkipEntry } from '../manifests/skip.ts'
import type { ManifestResult, ValidationFinding } from '../report/report.ts'
import { formatCount } from '../text/format.ts'
import { isBuiltIn, resemblesBuiltInGroup } from './built-in/groups.ts'
import { createUnservedKindError } from './built-in/not-served.ts'
import { validateBuiltInObject } from './built-in/validate.ts'
import type { ValidationContext } from './context.ts'
import { addReplacement, createErrorFinding, createInvalidResult } from './results.ts'
import { validateWrite } from './validate-write.ts'

/** A CRD's group is a DNS subdomain with a dot. Its version, and its kind in lower case, are DNS-1035 labels. */
const CRD_GROUP = /^[a-z\d]([a-z\d-]*[a-z\d])?(\.[a-z\d]([a-z\d-]*[a-z\d])?)+$/
const DNS_1035_LABEL = /^[a-z]([a-z\d-]{0,61}[a-z\d])?$/

/** OpenShift's aggregated APIs allow names such as `system:deployer`, which no CRD does. */
const AGGREGATED_GROUP = /\.openshift\.io$/

const PLACEHOLDER_HEADER = { apiVersion: 'example.com/v1', kind: 'Object' }
let schemalessKind: Kind | undefined

/** Validates `manifest`, whose `kind` is not in the registry. */
export function validateWithoutCrd(manifest: Manifest, kind: string, context: ValidationContext): ManifestResult {
  const { group, version } = manifest
  if (isBuiltIn(group, kind)) return validateBuiltInObject(manifest, kind, context)
  const similarCrd = context.registry.findSimilarCrd(group, kind)
  const isValidHeader = CRD_GROUP.test(group) && DNS_1035_LABEL.test(version) && DNS_1035_LABEL.test(kind.toLowerCase())
  const hasMisspeltGroup =
    resemblesBuiltInGroup(group) && context.registry.builtIn.listAll().some((candidate) => candidate.kind === kind)
  if (!similarCrd && (!isValidHeader || hasMisspeltGroup)) {
    return createInvalidResult(manifest, createUnknownKindError(manifest, kind, context))
  }
  // Two kinds of one group that differ only in case would have the same singular name.
  const differsInCase = similarCrd?.group === group && similarCrd.names.kind.toLowerCase() === kind.toLowerCase()
  const createError = (): ValidationFinding => createMissingCrdError(manifest, kind, similarCrd)
  if (!context.allowMissingCrds || !isValidHeader || differsInCase) return createInvalidResult(manifest, createError())
  const findings: ValidationFinding[] = similarCrd ? [{ ...createError(), severity: 'warning' }] : []
  return validateMetadata(manifest, context) ?? { manifest, outcome: 'missingCrd', findings }
}

/** Keeps the `MissingCrd` finding of only the first object of each kind, and adds the number of the others to it. */
export function groupMissingCrds(results: readonly ManifestResult[]): readonly ManifestResult[] {
  const isMissingCrd = ({ reason }: ValidationFinding): boolean => reason === 'MissingCrd'
  const byKind = Map.groupBy(
    results.filter(({ findings }) => findings.some(isMissingCrd)),
    ({ manifest }) => formatSkipEntry(manifest),
  )
  if (byKind.size === 0) return results
  return results.map((result) => {
    const sameKind = byKind.get(formatSkipEntry(result.manifest))
    if (!sameKind || sameKind.length === 1) return result
    const findings = result.findings.flatMap((finding) => {
      if (!isMissingCrd(finding)) return finding
      const message = `${finding.message} (also for ${formatCount(sameKind.length - 1, 'other object')})`
      return result === sameKind[0] ? { ...finding, message } : []
    })
    return { ...result, findings }
  })
}

function createUnknownKindError(manifest: Manifest, kind: string, { registry }: ValidationContext): ValidationFinding {
  const finding = createUnservedKindError(manifest, kind, registry.builtIn.listAll())
  if (finding.hint) return finding
  const hint = 'A custom kind has a lowercase apiVersion with a dot in its group, such as example.com/v1.'
  return { ...finding, hint }
}

function createMissingCrdError(
  manifest: Manifest,
  kind: string,
  similarCrd: CrdSummary | undefined,
): ValidationFinding {
  const message = `no CRD defines the kind ${kind} in ${manifest.apiVersion}`
  const isGroupWrong = similarCrd?.names.kind === kind
  const suggestion = isGroupWrong ? getNearestApiVersion(similarCrd, manifest.version) : similarCrd?.names.kind
  const hint = suggestion
    ? `Did you mean "${suggestion}"?`
    : `Pass its CRD with --crds, or skip it with --skip ${formatSkipEntry(manifest)} or --allow-missing-crds.`
  const finding = createErrorFinding(manifest, 'MissingCrd', [isGroupWrong ? 'apiVersion' : 'kind'], message, hint)
  return addReplacement(finding, isGroupWrong ? (manifest.apiVersion ?? '') : kind, suggestion)
}

function getNearestApiVersion({ group, versions }: CrdSummary, version: string): string {
  const served = versions.filter((candidate) => candidate.served).map(({ name }) => name)
  return `${group}/${served.includes(version) ? version : (served[0] ?? version)}`
}

/** Returns an `invalid` result if the server would reject the `metadata` of `manifest` under any CRD. */
function validateMetadata(manifest: Manifest, context: ValidationContext): ManifestResult | undefined {
  if (AGGREGATED_GROUP.test(manifest.group)) return undefined
  const value = { ...PLACEHOLDER_HEADER, metadata: toRecord(manifest.document.value).metadata }
  const document = { ...manifest.document, value }
  schemalessKind ??= createSchemalessKind()
  // The scope and the plural are unknown, so the object can be matched neither with one of `--old` nor with a policy.
  const createContext: ValidationContext = {
    ...context,
    admission: undefined,
    getKubectl: undefined,
    oldObjects: new OldObjectIndex([], ''),
  }
  const result = validateWrite({ ...manifest, document }, { kind: schemalessKind, converter: undefined }, createContext)
  return result.outcome === 'invalid' ? { ...result, manifest } : undefined
}

function createSchemalessKind(): Kind {
  const crd = parseCrdModel({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'objects.example.com' },
    spec: {
      group: 'example.com',
      scope: 'Namespaced',
      names: { kind: PLACEHOLDER_HEADER.kind, plural: 'objects' },
      versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: { type: 'object' } } }],
    },
  })
  return createKindFromModel(crd, 'v1')
}
