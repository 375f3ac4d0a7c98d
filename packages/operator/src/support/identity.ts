// Identifiers of kinds and objects.
import type { MetadataKind, Stored } from '@crdkit/client'
import type { Kind } from '@crdkit/runtime'

/** Names one object of a known kind. */
export interface ObjectKey {
  name: string
  namespace?: string | undefined
}

/** A stored object of any kind. */
export type AnyStored = Stored<Kind>

/** The kind that a `MetadataKind` wraps, or else `K`. */
export type WholeKind<K extends Kind> = K extends MetadataKind<infer Whole> ? Whole : K

/** Formats an `ObjectKey` as `namespace/name`, for maps and queues. A namespace never contains a slash. */
export function formatObjectKey({ namespace, name }: ObjectKey): string {
  return `${namespace ?? ''}/${name}`
}

export function parseObjectKey(key: string): ObjectKey {
  const slashIndex = key.indexOf('/')
  return { namespace: key.slice(0, slashIndex) || undefined, name: key.slice(slashIndex + 1) }
}

/** Returns the key of `target`, an object of `kind`. A namespaced one without a namespace gets `defaultNamespace`. */
export function resolveObjectKey(
  kind: Kind,
  target: string | ObjectKey,
  defaultNamespace: string | undefined,
): ObjectKey {
  const { name, namespace } = typeof target === 'string' ? { name: target, namespace: undefined } : target
  if (kind.scope === 'Cluster') return { name }
  if (!namespace && !defaultNamespace) throw new TypeError(`The ${kind.kind} ${JSON.stringify(name)} needs a namespace`)
  return { name, namespace: namespace || defaultNamespace }
}

export function isMetadataKind(kind: Kind): kind is MetadataKind {
  return 'metadataOnly' in kind
}

export function getWholeKind(kind: Kind): Kind {
  return isMetadataKind(kind) ? kind.whole : kind
}

/** Returns true if an object or a reference has the group and kind of `expected`, in any version. */
export function isOfKind({ apiVersion, kind }: { apiVersion: string; kind: string }, expected: Kind): boolean {
  return kind === expected.kind && apiVersion.slice(0, Math.max(apiVersion.indexOf('/'), 0)) === expected.group
}

/** Returns `<plural>.<group>`, such as `deployments.apps`, which is also the name of the kind's CRD. */
export function formatGroupResource({ plural, group }: Pick<Kind, 'plural' | 'group'>): string {
  return group ? `${plural}.${group}` : plural
}

/** Returns true if resourceVersion `a` is greater than `b`. Both are decimal strings of any length, of one resource. */
export function isLaterVersion(a: string, b: string): boolean {
  return a.length === b.length ? a > b : a.length > b.length
}

/** Returns true if two kinds or objects have the same `apiVersion` and `kind`. */
export function isSameVersion(a: Pick<Kind, 'apiVersion' | 'kind'>, b: Pick<Kind, 'apiVersion' | 'kind'>): boolean {
  return a.apiVersion === b.apiVersion && a.kind === b.kind
}
