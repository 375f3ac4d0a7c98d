// The checks of the level `restricted`.
import {
  BASELINE_CHECKS,
  checkAddedCapabilities,
  checkBaselineProcMount,
  checkBaselineSeccomp,
  checkHostPathVolumes,
  checkProcMount,
  describeAddedCapabilities,
  isRelaxedByUserNamespace,
} from './baseline.ts'
import type { PodField, PodFields } from './pod-fields.ts'
import {
  createViolation,
  formatNamedList,
  formatOwners,
  formatUsers,
  listValues,
  type PodCheck,
  type Violation,
} from './violation.ts'

const ALLOWED_VOLUME_TYPES = new Set([
  'configMap',
  'csi',
  'downwardAPI',
  'emptyDir',
  'ephemeral',
  'image',
  'persistentVolumeClaim',
  'projected',
  'secret',
])

/** In the order of the server's message. A check applies from version `since`, and then `replaces` a baseline check. */
const RESTRICTED_CHECKS: readonly { check: PodCheck; since: number; replaces?: PodCheck }[] = [
  { check: exemptWindows(checkPrivilegeEscalation), since: 8 },
  { check: exemptWindows(checkCapabilities), since: 22, replaces: checkAddedCapabilities },
  { check: checkProcMount, since: 35, replaces: checkBaselineProcMount },
  { check: checkVolumeTypes, since: 0, replaces: checkHostPathVolumes },
  { check: checkRunAsNonRoot, since: 0 },
  { check: checkRunAsUser, since: 23 },
  { check: exemptWindows(checkSeccomp), since: 19, replaces: checkBaselineSeccomp },
]

/** Returns the checks of version `minor`, including those of `baseline`. */
export function listRestrictedChecks(minor: number): PodCheck[] {
  const entries = RESTRICTED_CHECKS.filter(({ since }) => since <= minor)
  const inherited = BASELINE_CHECKS.filter((check) => !entries.some(({ replaces }) => replaces === check))
  return [...inherited, ...entries.map(({ check }) => check)]
}

/** Returns `check`, disabled for Windows pods from version 1.25. */
function exemptWindows(check: PodCheck): PodCheck {
  return (pod, minor) => (minor >= 25 && pod.getValue('spec.os.name') === 'windows' ? undefined : check(pod, minor))
}

/** Returns the containers' fields at `pattern` that neither the container's nor the pod's `securityContext` sets. */
function selectUnsetFields(pod: PodFields, pattern: string): PodField[] {
  if (pod.getValue(`spec.securityContext.${pattern}`) !== undefined) return []
  return pod.selectInContainerContexts(pattern).filter(({ value }) => value === undefined)
}

function checkPrivilegeEscalation(pod: PodFields): Violation | undefined {
  const flags = pod.selectInContainerContexts('allowPrivilegeEscalation').filter(({ value }) => value !== false)
  const detail = `${formatOwners(flags)} must set securityContext.allowPrivilegeEscalation=false`
  return createViolation(flags, 'allowPrivilegeEscalation != false', detail)
}

function checkCapabilities(pod: PodFields): Violation | undefined {
  const incompleteDrops = pod
    .selectInContainerContexts<string[] | undefined>('capabilities.drop')
    .filter(({ value }) => !value?.includes('ALL'))
  const added = pod.selectInContainerContexts('capabilities.add.*').filter(({ value }) => value !== 'NET_BIND_SERVICE')
  const causes = [
    incompleteDrops.length > 0 && `${formatOwners(incompleteDrops)} must set securityContext.capabilities.drop=["ALL"]`,
    added.length > 0 && describeAddedCapabilities(added),
  ].filter(Boolean)
  return createViolation([...incompleteDrops, ...added], 'unrestricted capabilities', causes.join('; '))
}

function checkVolumeTypes(pod: PodFields): Violation | undefined {
  const sources = pod.select<{ name: string }>('spec.volumes.*').flatMap(({ path, value: volume }) => {
    const type = Object.keys(volume).find((key) => key !== 'name') ?? 'unknown'
    return ALLOWED_VOLUME_TYPES.has(type) ? [] : { path: [...path, type], value: type, name: volume.name }
  })
  const names = sources.map(({ name }) => name)
  const detail = `${formatUsers('volume', names)} ${formatNamedList('restricted volume type', listValues(sources))}`
  return createViolation(sources, 'restricted volume types', detail)
}

function checkRunAsNonRoot(pod: PodFields, minor: number): Violation | undefined {
  if (isRelaxedByUserNamespace(pod, minor)) return undefined
  const reason = 'runAsNonRoot != true'
  const disabled = pod.selectInAllContexts('runAsNonRoot').filter(({ value }) => value === false)
  const unset = selectUnsetFields(pod, 'runAsNonRoot')
  return (
    createViolation(disabled, reason, `${formatOwners(disabled)} must not set securityContext.runAsNonRoot=false`) ??
    createViolation(unset, reason, `pod or ${formatOwners(unset)} must set securityContext.runAsNonRoot=true`)
  )
}

function checkRunAsUser(pod: PodFields, minor: number): Violation | undefined {
  if (isRelaxedByUserNamespace(pod, minor)) return undefined
  const rootUsers = pod.selectInAllContexts('runAsUser').filter(({ value }) => value === 0)
  return createViolation(rootUsers, 'runAsUser=0', `${formatOwners(rootUsers)} must not set runAsUser=0`)
}

function checkSeccomp(pod: PodFields, minor: number): Violation | undefined {
  const unset = selectUnsetFields(pod, 'seccompProfile')
  const detail = `pod or ${formatOwners(unset)} must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost"`
  return checkBaselineSeccomp(pod, minor) ?? createViolation(unset, 'seccompProfile', detail)
}
