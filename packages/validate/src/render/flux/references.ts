// Checks the references that Flux resolves among the objects of a cluster: `dependsOn`, `sourceRef` and `chartRef`.
import { formatPath, type Path } from '@crdkit/runtime/internal'
import type { SourceDocument } from '@crdkit/schema/internal/read'
import type { ValidationFinding } from '../../report/report.ts'
import { findClosestMatch } from '../../text/format.ts'
import { getKindPattern, matchesReference, type ObjectReference } from '../cluster.ts'
import { getItems, getString, getSubdocument } from '../documents.ts'
import { isOfKind } from '../inventory.ts'
import { createMissingReferenceError, hasErrors, type RenderOutput } from '../plan.ts'
import { type FluxContext, parseReference } from './context.ts'
import { BOOTSTRAP_NAME, findArtifact, listArtifacts } from './sources.ts'

/** The kinds of which the bootstrap creates an object. */
const BOOTSTRAP_KINDS = new Set(['Kustomization', 'GitRepository', 'OCIRepository'])
const RESOURCE_SET_HEADER = /^kind: *["']?ResourceSet\b/m
const TARGET_KINDS = new Set(
  'Kustomization HelmRelease GitRepository OCIRepository Bucket HelmRepository HelmChart ExternalArtifact'.split(' '),
)

/** Returns the errors of the references of `document`, if it is a Kustomization or a HelmRelease. */
export async function checkReferences(context: FluxContext, document: SourceDocument): Promise<ValidationFinding[]> {
  const kind = getString(document, 'kind') ?? ''
  if (context.isOrphaned || !['Kustomization', 'HelmRelease'].includes(kind) || !isOfKind(document, kind, 'fluxcd.io'))
    return []
  const paths: Path[] = [
    ...getItems(document, 'spec', 'dependsOn').map((_, index) => ['spec', 'dependsOn', index]),
    ['spec', 'sourceRef'],
    ['spec', 'chartRef'],
    ['spec', 'chart', 'spec', 'sourceRef'],
  ]
  const findings: ValidationFinding[] = []
  for (const path of paths) {
    const field = getSubdocument(document, ...path)
    const target = parseReference(document, field, path[1] === 'dependsOn' ? kind : '')
    if (!TARGET_KINDS.has(target.kind) || target.name === '' || `${target.namespace}${target.name}`.includes('${'))
      continue
    const finding = await checkReference(context, target, field, formatPath(path))
    if (finding) findings.push(finding)
  }
  return findings
}

async function checkReference(
  context: FluxContext,
  target: ObjectReference,
  field: SourceDocument,
  fieldName: string,
): Promise<ValidationFinding | undefined> {
  const { session, cluster } = context
  const { kind, namespace, name } = target
  const implicitTargets = BOOTSTRAP_KINDS.has(kind) ? [{ name: BOOTSTRAP_NAME, namespace: BOOTSTRAP_NAME }] : []
  const isImplicit = implicitTargets[0]?.name === name && (!cluster.isBootstrapped || (namespace ?? name) === name)
  if (isImplicit || findArtifact(context, target) || (await cluster.findObject(target))) return undefined

  const rendered = (await cluster.listObjects(kind)).map(({ document }) => document)
  const outputs = await Promise.all(cluster.builds.filter((build) => build.isStarted).map((build) => build.render()))
  // The target may be in a part that is broken, or that has another entry point.
  const isFullyKnown =
    cluster.isBootstrapped && !outputs.some(hasErrors) && !cluster.builds.some(({ options }) => options.isUnresolved)
  const renderedFiles = new Set(rendered.map(({ file }) => file))
  const unrendered = isFullyKnown
    ? []
    : session.inventory.findDocuments(kind).filter(({ file }) => !renderedFiles.has(file))
  const mayExist =
    unrendered.some((document) => matchesReference({ document }, target)) ||
    rendered.some((document) => getString(document, 'metadata', 'name')?.includes('${')) ||
    (!isFullyKnown &&
      session.inventory.manifests.some(
        (file) => file.matches(getKindPattern(kind)) && file.problems.length > 0 && file.text.includes(name),
      ))
  if (mayExist) return undefined

  const others = [
    ...[...rendered, ...unrendered]
      .filter(({ file }) => cluster.isBootstrapped || file !== field.file || kind !== 'Kustomization')
      .map((document) => parseReference(document, getSubdocument(document, 'metadata'))),
    ...(kind === 'ExternalArtifact' ? listArtifacts(context) : []),
    ...(cluster.isBootstrapped ? implicitTargets : []),
  ]
  const namesake = others.find((other) => other.name === name)
  const names = [
    ...rendered.map((document) => getString(document, 'metadata', 'name') ?? ''),
    ...[...others, ...implicitTargets].map((other) => other.name),
  ]
  const similarName = findClosestMatch(name, names)
  const hasNeighbor = others.some((other) => (other.namespace ?? namespace) === namespace)
  if (!namesake && !similarName && !isExpectedInRepository(context, target, hasNeighbor, outputs)) return undefined
  const hint = namesake
    ? `There is one in the namespace ${namesake.namespace}.`
    : similarName && `Did you mean ${JSON.stringify(similarName)}?`
  const message = `${fieldName}: the repository deploys no ${kind} ${[namespace ?? [], name].flat().join('/')}`
  const wrongField = namesake && getString(field, 'namespace') ? 'namespace' : 'name'
  return createMissingReferenceError(getSubdocument(field, wrongField), message, hint)
}

/** `hasNeighbor` is true if the repository has other objects of the kind of `target` in its namespace. */
function isExpectedInRepository(
  { session, cluster }: FluxContext,
  { kind, namespace }: ObjectReference,
  hasNeighbor: boolean,
  outputs: readonly RenderOutput[],
): boolean {
  const omissions = outputs.flatMap((output) => output.omissions)
  const remoteNamespaces = cluster.builds.flatMap(({ options: { isRemote, definition } }) =>
    isRemote && definition
      ? [
          getString(definition.document, 'spec', 'targetNamespace') ??
            getString(definition.document, 'metadata', 'namespace'),
        ]
      : [],
  )
  const mayBeGenerated = session.inventory.manifests.some(
    (file) => file.matches(getKindPattern(kind)) && file.matches(RESOURCE_SET_HEADER),
  )
  if (mayBeGenerated || remoteNamespaces.some((remote) => (remote ?? namespace) === (namespace ?? remote))) return false
  const hasRemotePart =
    remoteNamespaces.length > 0 || omissions.some(({ type }) => type === 'remoteBases' || type === 'plugins')
  return hasNeighbor || (cluster.isBootstrapped && !hasRemotePart)
}
