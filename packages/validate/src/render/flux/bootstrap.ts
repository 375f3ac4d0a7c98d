// Finds the directories that Flux itself is configured to apply.
import { basename, dirname, join } from 'node:path'
import type { SourceDocument } from '@crdkit/schema/internal/read'
import { createGeneratedDocument, getDocument, getItems, getString, getSubdocument } from '../documents.ts'
import { extendKustomization } from '../kustomize/extend.ts'
import { createStaticPlan, type Plan } from '../plan.ts'
import { findDirectory, findKustomizationFile, getTreePath } from '../repository.ts'
import type { RenderSession } from '../session.ts'
import type { SourceFile } from '../source-file.ts'
import { BOOTSTRAP_NAME } from './sources.ts'

const INSTANCE_TEXT = /\bFluxInstance\b|\bflux-instance\b/
const LENIENT_TEXT = /StrictPostBuildSubstitutions=false|^# Flux Version: v(0|2\.[0-8])\./m
const STRICT_TEXT = /StrictPostBuildSubstitutions=true|^# Flux Version: v/m

export interface Bootstrap {
  /** The path of the directory that Flux applies. */
  readonly path: string
  /** Renders the Kustomization that applies it. */
  readonly plan: Plan
  /** True if that Kustomization is in no file. */
  readonly isImplicit: boolean
}

/** Returns the entry points of `flux bootstrap` and of the Flux Operator. */
export function findBootstraps(session: RenderSession): Bootstrap[] {
  const { inventory } = session
  const bootstraps = [
    ...inventory.manifests.flatMap((file) =>
      basename(file.path) === 'gotk-sync.yaml' ? readSyncFile(session, file) : [],
    ),
    ...inventory.deployerFiles
      .filter((file) => file.matches(INSTANCE_TEXT))
      .flatMap((file) => file.documents.flatMap((document) => readInstance(session, file, document))),
  ]
  return [...new Map(bootstraps.map((bootstrap) => [bootstrap.path, bootstrap])).values()]
}

/** Returns true if the installed Flux is known to reject a variable that is not set. */
export function hasStrictSubstitution({ inventory }: RenderSession): boolean {
  const files = [...inventory.manifests, ...inventory.kustomizations]
  const tracksLatest = inventory.deployerFiles.some(
    (file) =>
      file.matches(INSTANCE_TEXT) && file.matches(/^\s+sync:/m) && !file.matches(/^\s+version: *["']?v?2\.[0-8]\./m),
  )
  return (
    !files.some((file) => file.matches(LENIENT_TEXT)) &&
    (tracksLatest || files.some((file) => file.matches(STRICT_TEXT)))
  )
}

function readSyncFile(session: RenderSession, file: SourceFile): Bootstrap[] {
  const { repository } = session
  const directory = dirname(file.path)
  const path = getTreePath(repository, dirname(directory))
  // The file is empty until the bootstrap has run.
  if (file.documents.length === 0)
    return [{ path, plan: planImplicitKustomization(path, file, getDocument(file)), isImplicit: true }]
  const kustomization = findKustomizationFile(repository, directory)
  if (!kustomization) return []
  return [{ path, plan: session.planNode(session.getLoader().loadFile(directory, kustomization)), isImplicit: false }]
}

/** Reads a FluxInstance, or the HelmRelease of the chart that creates one. */
function readInstance(session: RenderSession, file: SourceFile, document: SourceDocument): Bootstrap[] {
  const isInstance = getString(document, 'kind') === 'FluxInstance'
  const spec = getSubdocument(document, 'spec', ...(isInstance ? [] : ['values', 'instance']))
  const pathField = getSubdocument(spec, 'sync', 'path')
  const text = getString(pathField)
  const directory =
    text && findDirectory(session.repository, join(session.ownSources.findBaseDirectory(document, text), text))
  if (!directory) return []
  const path = getTreePath(session.repository, directory)
  const plan = planImplicitKustomization(path, file, pathField)
  const patches = getSubdocument(spec, 'kustomize', 'patches')
  if (!getItems(patches).some((patch) => getString(patch, 'target', 'kind') === 'Kustomization'))
    return [{ path, plan, isImplicit: true }]
  const kustomization = extendKustomization(createGeneratedDocument({}, pathField), { patches })
  return [{ path, plan: session.planPostRenderer(plan, kustomization), isImplicit: true }]
}

function planImplicitKustomization(path: string, file: SourceFile, source: SourceDocument): Plan {
  const value = {
    apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
    kind: 'Kustomization',
    metadata: { name: BOOTSTRAP_NAME, namespace: BOOTSTRAP_NAME },
    spec: { path, interval: '10m', prune: true, sourceRef: { kind: 'GitRepository', name: BOOTSTRAP_NAME } },
  }
  const document = createGeneratedDocument(value, source)
  return createStaticPlan({ objects: [{ document, role: 'object', dependsOn: (predicate) => predicate(file) }] })
}
