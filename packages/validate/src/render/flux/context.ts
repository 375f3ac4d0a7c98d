import type { SourceDocument } from '@crdkit/schema/internal/read'
import type { Cluster, ObjectReference } from '../cluster.ts'
import { getString } from '../documents.ts'
import type { RenderedObject } from '../plan.ts'
import type { RenderSession } from '../session.ts'

/** The Flux installation of one cluster. */
export interface FluxContext {
  readonly session: RenderSession
  readonly cluster: Cluster
  /** True if the repository has bootstrapped clusters, and none includes this entry point. Its parents are unknown. */
  readonly isOrphaned: boolean
  /** True if an unset variable fails the build, as it does by default from Flux 2.9. */
  readonly isStrict: boolean
}

/** Returns the target of the field `reference` of `referrer`, whose namespace is the default. */
export function parseReference(referrer: SourceDocument, reference: SourceDocument, defaultKind = ''): ObjectReference {
  return {
    kind: getString(reference, 'kind') ?? defaultKind,
    namespace: getString(reference, 'namespace') ?? getString(referrer, 'metadata', 'namespace'),
    name: getString(reference, 'name') ?? '',
  }
}

/**
 * Returns the object that the field `reference` of `referrer` names. If it is unknown what else the cluster has, that
 * may be the only unrendered document of that name. `isRaw` is that of `Cluster.findObject`.
 */
export async function findSettingsObject(
  { session, cluster }: FluxContext,
  referrer: SourceDocument,
  reference: SourceDocument,
  isRaw = false,
): Promise<RenderedObject | undefined> {
  const target = parseReference(referrer, reference)
  const object = await cluster.findObject(target, isRaw)
  if (object || cluster.isBootstrapped) return object
  const [document, other] = session.inventory.findReferenced(target)
  return document && !other
    ? {
        document,
        role: 'object',
        dependsOn: (predicate) =>
          session.inventory.manifests.some((file) => file.name === document.file && predicate(file)),
      }
    : undefined
}
