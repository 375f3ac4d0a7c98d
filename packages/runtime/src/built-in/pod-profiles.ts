// The deprecated annotations for a pod's seccomp and AppArmor profiles.
import type { Profile, SecurityContext } from './pod-json.ts'

export const SECCOMP_POD_ANNOTATION = 'seccomp.security.alpha.kubernetes.io/pod'
/** These two prefixes are followed by a container name. */
export const SECCOMP_CONTAINER_PREFIX = 'container.seccomp.security.alpha.kubernetes.io/'
export const APP_ARMOR_CONTAINER_PREFIX = 'container.apparmor.security.beta.kubernetes.io/'

/** The profiles that preparing a Pod has copied from an annotation to a field. The server warns about those. */
export const profilesFromAnnotations: WeakSet<Profile> = /* @__PURE__ */ new WeakSet()

/** Returns the profile for the annotation `value`, or undefined if it is invalid. */
export function parseProfileAnnotation(value: string, kind: keyof SecurityContext): Profile | undefined {
  if (value.startsWith('localhost/')) return { type: 'Localhost', localhostProfile: value.slice('localhost/'.length) }
  if (value === 'unconfined') return { type: 'Unconfined' }
  const isDefault = value === 'runtime/default' || (value === 'docker/default' && kind === 'seccompProfile')
  return isDefault ? { type: 'RuntimeDefault' } : undefined
}

/** Returns the annotation value for `profile`, or undefined if it is invalid. */
export function formatProfileAnnotation({ type, localhostProfile }: Profile): string | undefined {
  if (type === 'Localhost') return localhostProfile === undefined ? undefined : `localhost/${localhostProfile}`
  if (type === 'Unconfined') return 'unconfined'
  return type === 'RuntimeDefault' ? 'runtime/default' : undefined
}
