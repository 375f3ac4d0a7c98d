// Resolves a Flux `sourceRef` to the repository, or to an artifact that is generated from it.
import type { SourceDocument } from '@crdkit/schema/internal/read'
import type { ObjectReference } from '../cluster.ts'
import { getString } from '../documents.ts'
import { isOfKind } from '../inventory.ts'
import type { RenderedObject } from '../plan.ts'
import type { SourceRoot } from '../source-root.ts'
import { type Artifact, expandArtifactGenerator } from './artifacts.ts'
import { type FluxContext, parseReference } from './context.ts'

/** The name of the source and of the Kustomization that Flux's bootstrap creates. */
export const BOOTSTRAP_NAME = 'flux-system'

const expansions = new WeakMap<RenderedObject, ReturnType<typeof expandArtifactGenerator>>()

/** Returns the local source that the field `reference` of `referrer` names, given a `path` that it is used with. */
export function resolveSource(
  context: FluxContext,
  referrer: SourceDocument,
  reference: SourceDocument,
  path: string,
): SourceRoot | undefined {
  const { session, cluster } = context
  const target = parseReference(referrer, reference)
  const artifact = findArtifact(context, target)
  if (artifact) {
    const tree = artifact.getTree()
    return tree && { tree, directory: tree.root }
  }
  const source = cluster.findDefinition(target)
  const url = source && getString(source.document, 'spec', 'url')
  const isOwn =
    (cluster.isBootstrapped && target.name === BOOTSTRAP_NAME) ||
    session.ownSources.isOwnSource(
      `${target.kind}/${target.name}`,
      target.kind === 'GitRepository' ? url : undefined,
      path,
    )
  return isOwn
    ? { tree: session.repository, directory: session.ownSources.findBaseDirectory(referrer, path) }
    : undefined
}

/** Returns the artifact of `target`, if it is an ExternalArtifact that a known ArtifactGenerator produces. */
export function findArtifact(context: FluxContext, { kind, namespace, name }: ObjectReference): Artifact | undefined {
  if (kind !== 'ExternalArtifact') return undefined
  return listArtifacts(context).find(
    (artifact) => artifact.name === name && (!namespace || !artifact.namespace || artifact.namespace === namespace),
  )
}

export function listArtifacts(context: FluxContext): Artifact[] {
  return context.cluster
    .listDefinitions('ArtifactGenerator')
    .filter(({ document }) => isOfKind(document, 'ArtifactGenerator', 'fluxcd.io'))
    .flatMap((generator) => expandGenerator(context, generator).artifacts)
}

export function expandGenerator(
  context: FluxContext,
  generator: RenderedObject,
): ReturnType<typeof expandArtifactGenerator> {
  return expansions.getOrInsertComputed(generator, ({ document }) =>
    expandArtifactGenerator(document, (source, path) =>
      // Artifacts of artifacts are not followed, as they could form a cycle.
      getString(source, 'kind') === 'ExternalArtifact' ? undefined : resolveSource(context, document, source, path),
    ),
  )
}
