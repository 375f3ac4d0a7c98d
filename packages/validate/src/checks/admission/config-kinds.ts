// The kinds that configure admission. The params of policies may be of any other kind.
import { ADMISSION_GROUP, POD_SECURITY_LABEL_PREFIX } from '@crdkit/apiserver/internal'
import { getValueAtPath } from '@crdkit/runtime/internal'
import type { Manifest } from '../../manifests/manifest.ts'

/** By `GROUP/KIND`, the name of the collection. */
const CONFIG_COLLECTIONS = new Map([
  ['/Namespace', 'namespaces'],
  ['/LimitRange', 'limitranges'],
  [`${ADMISSION_GROUP}/MutatingAdmissionPolicy`, `mutatingadmissionpolicies.${ADMISSION_GROUP}`],
  [`${ADMISSION_GROUP}/MutatingAdmissionPolicyBinding`, `mutatingadmissionpolicybindings.${ADMISSION_GROUP}`],
  [`${ADMISSION_GROUP}/ValidatingAdmissionPolicy`, `validatingadmissionpolicies.${ADMISSION_GROUP}`],
  [`${ADMISSION_GROUP}/ValidatingAdmissionPolicyBinding`, `validatingadmissionpolicybindings.${ADMISSION_GROUP}`],
])

export const CONFIG_KINDS: ReadonlySet<string> = new Set(
  CONFIG_COLLECTIONS.keys().map((key) => key.slice(key.indexOf('/') + 1)),
)

export interface TypeMeta {
  readonly apiVersion: string
  readonly kind: string
}

export function getGroupKind({ group, kind }: Pick<Manifest, 'group' | 'kind'>): string {
  return `${group}/${kind}`
}

/** Returns `undefined` unless the kind of `manifest` configures admission. */
export function findConfigCollection(manifest: Manifest): string | undefined {
  return CONFIG_COLLECTIONS.get(getGroupKind(manifest))
}

export function isPolicyBinding({ group, kind }: Manifest): boolean {
  return group === ADMISSION_GROUP && kind?.endsWith('AdmissionPolicyBinding') === true
}

/** Returns true if `manifest` can affect the admission of other objects. A policy does so only through a binding. */
export function enablesAdmission(manifest: Manifest): boolean {
  const { group, kind, document } = manifest
  if (group !== '') return isPolicyBinding(manifest)
  if (kind !== 'Namespace') return kind === 'LimitRange'
  return ['enforce', 'warn'].some((mode) => {
    const level = getValueAtPath(document.value, ['metadata', 'labels', POD_SECURITY_LABEL_PREFIX + mode])
    return level !== undefined && level !== 'privileged'
  })
}

/** Returns the `paramKind` of `manifest`, if it is a policy that has one. */
export function findParamKind({ group, document }: Manifest): TypeMeta | undefined {
  if (group !== ADMISSION_GROUP) return undefined
  const [apiVersion, kind] = ['apiVersion', 'kind'].map((key) =>
    getValueAtPath(document.value, ['spec', 'paramKind', key]),
  )
  return typeof apiVersion === 'string' && typeof kind === 'string' ? { apiVersion, kind } : undefined
}

/** Returns the `GROUP/KIND` of a `paramKind`. */
export function getParamGroupKind({ apiVersion, kind }: TypeMeta): string {
  return getGroupKind({ group: apiVersion.slice(0, Math.max(apiVersion.indexOf('/'), 0)), kind })
}

/** Returns true if `manifest` may affect the admission of a Pod or a claim. */
export function mayApplyToPods(manifest: Manifest): boolean {
  if (manifest.group !== ADMISSION_GROUP) return enablesAdmission(manifest)
  const rules = getValueAtPath(manifest.document.value, 'spec.matchConstraints.resourceRules')
  return [rules]
    .flat()
    .flatMap((rule) => getValueAtPath(rule, 'resources') ?? [])
    .some((resource) => /^(\*|pods|persistentvolumeclaims)(\/|$)/.test(String(resource)))
}
