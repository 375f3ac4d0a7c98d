// The checks of the level `baseline`. The server quirks here are those of k8s.io/pod-security-admission's policy/.
import { compareCodePoints, quoteGoString } from '@crdkit/runtime/internal'
import { type PodField, type PodFields, selectFields } from './pod-fields.ts'
import {
  createViolation,
  formatNamedList,
  formatOwners,
  formatUsers,
  listContainerNames,
  listValues,
  type PodCheck,
  pluralize,
  quoteList,
  type Violation,
} from './violation.ts'

const DEFAULT_CAPABILITIES = new Set([
  'AUDIT_WRITE',
  'CHOWN',
  'DAC_OVERRIDE',
  'FOWNER',
  'FSETID',
  'KILL',
  'MKNOD',
  'NET_BIND_SERVICE',
  'SETFCAP',
  'SETGID',
  'SETPCAP',
  'SETUID',
  'SYS_CHROOT',
])

/** Each value with the minor version that first allows it. */
type AllowList = ReadonlyMap<string, number>

const SAFE_SYSCTLS: AllowList = new Map([
  ['kernel.shm_rmid_forced', 0],
  ['net.ipv4.ip_local_port_range', 0],
  ['net.ipv4.ip_unprivileged_port_start', 0],
  ['net.ipv4.ping_group_range', 0],
  ['net.ipv4.tcp_syncookies', 0],
  ['net.ipv4.ip_local_reserved_ports', 27],
  ['net.ipv4.tcp_fin_timeout', 29],
  ['net.ipv4.tcp_keepalive_intvl', 29],
  ['net.ipv4.tcp_keepalive_probes', 29],
  ['net.ipv4.tcp_keepalive_time', 29],
  ['net.ipv4.tcp_rmem', 32],
  ['net.ipv4.tcp_wmem', 32],
  ['net.ipv4.tcp_notsent_lowat', 37],
  ['net.ipv4.tcp_slow_start_after_idle', 37],
])

const SELINUX_TYPES: AllowList = new Map([
  ['container_t', 0],
  ['container_init_t', 0],
  ['container_kvm_t', 0],
  ['container_engine_t', 31],
])

const APP_ARMOR_ANNOTATION_PREFIX = 'container.apparmor.security.beta.kubernetes.io/'
const POD_SECCOMP_ANNOTATION = 'seccomp.security.alpha.kubernetes.io/pod'
const CONTAINER_SECCOMP_ANNOTATION_PREFIX = 'container.seccomp.security.alpha.kubernetes.io/'

/** In the order of the server's message. */
export const BASELINE_CHECKS: readonly PodCheck[] = [
  checkAppArmor,
  checkAddedCapabilities,
  checkHostNamespaces,
  checkHostPathVolumes,
  checkHostPorts,
  checkProbeHosts,
  checkPrivileged,
  checkBaselineProcMount,
  checkSeLinux,
  checkBaselineSeccomp,
  checkSysctls,
  checkHostProcess,
]

/** Returns true if `pod` has a user namespace, and version `minor` relaxes checks for that. */
export function isRelaxedByUserNamespace(pod: PodFields, minor: number): boolean {
  return minor >= 35 && pod.getValue('spec.hostUsers') === false
}

function isAllowed(allowList: AllowList, value: string, minor: number): boolean {
  return (allowList.get(value) ?? Number.POSITIVE_INFINITY) <= minor
}

/** Returns the `type` of each AppArmor or seccomp profile that is set and confines nothing. */
function selectUnconfinedProfiles(pod: PodFields, profile: string): PodField[] {
  return pod
    .selectInAllContexts(`${profile}.type`)
    .filter(({ value }) => value !== undefined && value !== 'RuntimeDefault' && value !== 'Localhost')
}

/** Returns the annotations for which `isForbidden` is true, each with `KEY="VALUE"` as its value. */
function selectAnnotations(pod: PodFields, isForbidden: (key: string, value: string) => boolean): PodField[] {
  return pod
    .select<string>('metadata.annotations.*')
    .filter(({ path, value }) => isForbidden(path.at(-1) as string, value))
    .map(({ path, value }) => ({ path, value: `${path.at(-1)}=${quoteGoString(value)}` }))
}

function checkAppArmor(pod: PodFields): Violation | undefined {
  const types = selectUnconfinedProfiles(pod, 'appArmorProfile')
  const annotations = selectAnnotations(
    pod,
    (key, value) => key.startsWith(APP_ARMOR_ANNOTATION_PREFIX) && !/^$|^runtime\/default$|^localhost\//.test(value),
  )
  const owners = [formatOwners(types), annotations.length > 0 && pluralize('annotation', annotations)].filter(Boolean)
  const values = [...listValues(types), ...listValues(annotations)]
  const detail = `${owners.join(' and ')} must not set AppArmor profile type to ${quoteList(values)}`
  return createViolation([...types, ...annotations], pluralize('forbidden AppArmor profile', values), detail)
}

export function checkAddedCapabilities(pod: PodFields): Violation | undefined {
  const added = pod
    .selectInContainerContexts<string>('capabilities.add.*')
    .filter(({ value }) => !DEFAULT_CAPABILITIES.has(value))
  return createViolation(added, 'non-default capabilities', describeAddedCapabilities(added))
}

export function describeAddedCapabilities(added: readonly PodField[]): string {
  return `${formatOwners(added)} must not include ${quoteList(listValues(added))} in securityContext.capabilities.add`
}

function checkHostNamespaces(pod: PodFields): Violation | undefined {
  const shared = pod.select('spec.hostNetwork|hostPID|hostIPC').filter(({ value }) => value)
  return createViolation(shared, 'host namespaces', shared.map(({ path }) => `${path.at(-1)}=true`).join(', '))
}

export function checkHostPathVolumes(pod: PodFields): Violation | undefined {
  const volumes = pod
    .select<{ name: string; hostPath?: object }>('spec.volumes.*')
    .filter(({ value }) => value.hostPath)
  const names = volumes.map(({ value }) => value.name)
  return createViolation(volumes, 'hostPath volumes', formatNamedList('volume', names))
}

function checkHostPorts(pod: PodFields): Violation | undefined {
  const ports = selectFields(pod.containers, 'ports.*.hostPort').filter(({ value }) => value)
  const numbers = listValues(ports)
  const users = formatUsers('container', listContainerNames(ports))
  return createViolation(ports, 'hostPort', `${users} ${pluralize('hostPort', numbers)} ${numbers.join(', ')}`)
}

function checkProbeHosts(pod: PodFields, minor: number): Violation | undefined {
  if (minor < 34) return undefined
  const hosts = ['livenessProbe|readinessProbe|startupProbe', 'lifecycle.postStart|preStop']
    .flatMap((handlers) => selectFields(pod.containers, `${handlers}.httpGet|tcpSocket.host`))
    .filter(({ value }) => value)
  // Server quirk: only this check sorts the containers.
  const users = formatUsers('container', listContainerNames(hosts).sort(compareCodePoints))
  const reason = 'probe or lifecycle host'
  return createViolation(hosts, reason, `${users} ${formatNamedList(reason, listValues(hosts))}`)
}

function checkPrivileged(pod: PodFields): Violation | undefined {
  const flags = pod.selectInContainerContexts('privileged').filter(({ value }) => value)
  return createViolation(flags, 'privileged', `${formatOwners(flags)} must not set securityContext.privileged=true`)
}

export function checkBaselineProcMount(pod: PodFields, minor: number): Violation | undefined {
  return isRelaxedByUserNamespace(pod, minor) ? undefined : checkProcMount(pod)
}

export function checkProcMount(pod: PodFields): Violation | undefined {
  const types = pod.selectInContainerContexts('procMount').filter(({ value = 'Default' }) => value !== 'Default')
  const detail = `${formatOwners(types)} must not set securityContext.procMount to ${quoteList(listValues(types))}`
  return createViolation(types, 'procMount', detail)
}

function checkSeLinux(pod: PodFields, minor: number): Violation | undefined {
  const options = pod
    .selectInAllContexts<string | undefined>('seLinuxOptions.type|user|role')
    .filter(({ path, value }) => value && !(path.at(-1) === 'type' && isAllowed(SELINUX_TYPES, value, minor)))
  const { type, user, role } = Object.groupBy(options, ({ path }) => path.at(-1) as string)
  const causes = [
    type && formatNamedList('type', listValues(type)),
    user && 'user may not be set',
    role && 'role may not be set',
  ].filter(Boolean)
  const detail = `${formatOwners(options)} set forbidden securityContext.seLinuxOptions: ${causes.join('; ')}`
  return createViolation(options, 'seLinuxOptions', detail)
}

export function checkBaselineSeccomp(pod: PodFields, minor: number): Violation | undefined {
  if (minor < 19) return checkSeccompAnnotations(pod)
  const types = selectUnconfinedProfiles(pod, 'seccompProfile')
  const values = quoteList(listValues(types))
  const detail = `${formatOwners(types)} must not set securityContext.seccompProfile.type to ${values}`
  return createViolation(types, 'seccompProfile', detail)
}

function checkSeccompAnnotations(pod: PodFields): Violation | undefined {
  const keys = new Set(pod.containers.map(({ containerName }) => CONTAINER_SECCOMP_ANNOTATION_PREFIX + containerName))
  keys.add(POD_SECCOMP_ANNOTATION)
  const annotations = selectAnnotations(
    pod,
    (key, value) => keys.has(key) && !/^(runtime|docker)\/default$|^localhost\//.test(value),
  )
  const detail = `forbidden ${pluralize('annotation', annotations)} ${listValues(annotations).join(', ')}`
  return createViolation(annotations, 'seccompProfile', detail)
}

function checkSysctls(pod: PodFields, minor: number): Violation | undefined {
  const names = pod
    .select<string>('spec.securityContext.sysctls.*.name')
    .filter(({ value }) => !isAllowed(SAFE_SYSCTLS, value, minor))
  return createViolation(names, 'forbidden sysctls', names.map(({ value }) => value).join(', '))
}

function checkHostProcess(pod: PodFields): Violation | undefined {
  const flags = pod.selectInAllContexts('windowsOptions.hostProcess').filter(({ value }) => value)
  const detail = `${formatOwners(flags)} must not set securityContext.windowsOptions.hostProcess=true`
  return createViolation(flags, 'hostProcess', detail)
}
