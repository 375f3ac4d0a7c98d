import type { Kind } from '@crdkit/runtime'
import type { ResourceJson } from '@crdkit/runtime/internal'
import { getDescriptor, getStrategy } from '@crdkit/runtime/internal'
import { formatQualifiedName, type ObjectIdentifier } from '../status.ts'
import { getKindTraits, type KindTraits } from './traits.ts'

/** The versions of one kind, which share their objects. */
export interface KindVersions {
  /** Includes the versions that are not served. */
  readonly versions: readonly Kind[]
  /** The version in which objects are written. */
  readonly storage: Kind
  /** True if its CRD has the conversion strategy `Webhook`. */
  readonly needsWebhook?: boolean
  /** True if its CRD is being deleted. */
  readonly isTerminating?: boolean
}

/** One version of a kind that has a path on the server. */
export interface ServedKind {
  readonly kind: Kind
  readonly kindVersions: KindVersions
  readonly traits: KindTraits
  /** Sent with every response. */
  readonly deprecationWarning: string | undefined
  /** The name of its collection in the store. */
  readonly collection: string
  /** Maps a stored object to its form in this version. A schema change creates a new `ServedKind`, with an empty cache. */
  readonly readCache: WeakMap<ResourceJson, ResourceJson>
}

export function createServedKind(kind: Kind, kindVersions: KindVersions): ServedKind {
  return {
    kind,
    kindVersions,
    traits: getKindTraits(kind),
    deprecationWarning: kind.builtIn ? getStrategy(kind).staticWarnings[0] : getDescriptor(kind).deprecationWarning,
    collection: getCollectionName(kindVersions.storage),
    readCache: new WeakMap(),
  }
}

export function getCollectionName(kind: Pick<Kind, 'group' | 'plural'>): string {
  return formatQualifiedName(createIdentifier(kind))
}

export function createIdentifier({ group, plural }: Pick<Kind, 'group' | 'plural'>, name = ''): ObjectIdentifier {
  return { name, group, kind: plural }
}

/** Identifies `object` in the error of an admission plugin, which may precede the generation of its name. */
export function identifyObject({ metadata }: ResourceJson, { kind }: ServedKind): ObjectIdentifier {
  return createIdentifier(kind, metadata.name || metadata.generateName)
}
