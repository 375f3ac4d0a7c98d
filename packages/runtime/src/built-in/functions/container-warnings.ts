// The server's warnings for the containers of a pod. Upstream: Kubernetes' pkg/api/pod/warnings.go.
import { quoteGoString } from '../../go/text.ts'
import { MAX_ISSUES_PER_PASS } from '../../issues/builders.ts'
import { extendFieldPath, type FieldPath } from '../../issues/field-path.ts'
import { deepEqual, getOwn } from '../../json/values.ts'
import type { Issue } from '../../model/issue.ts'
import type { JsonValue } from '../../model/json.ts'
import { createWarningIssue, getKeyPath } from '../checks/warnings.ts'
import type { CheckContext } from '../named-functions.ts'
import { type ContainerPort, listContainers, type Pod, type PodSpec } from '../pod-json.ts'
import {
  APP_ARMOR_CONTAINER_PREFIX,
  parseProfileAnnotation,
  profilesFromAnnotations,
  SECCOMP_CONTAINER_PREFIX,
  SECCOMP_POD_ANNOTATION,
} from '../pod-profiles.ts'

type EnvVar = { name: string; value?: string; valueFrom?: object }

interface DeclaredPort extends ContainerPort {
  readonly fieldPath: FieldPath
}

/** Finds each variable that repeats a name, unless its value extends the earlier one, as `$(PATH):/bin` does. */
export function findHiddenVariables(env: JsonValue, { fieldPath }: CheckContext): Issue[] {
  const names = new Set<string>()
  return (env as EnvVar[]).flatMap(({ name, value = '', valueFrom }, index) => {
    const isRepeated = names.has(name)
    names.add(name)
    if (!isRepeated || (!valueFrom && value.includes(`$(${name})`) && value !== `$(${name})`)) return []
    const detail = `hides previous definition of ${quoteGoString(name)}, which may be dropped when using apply`
    return createWarningIssue(extendFieldPath(fieldPath, index), detail)
  })
}

/** Finds the ports of a pod that share a number or a name, in one container or in two. */
export function findPortConflicts(spec: JsonValue, { fieldPath }: CheckContext): Issue[] {
  const ports = (['initContainers', 'containers'] as const).flatMap((key) =>
    ((spec as PodSpec)[key] ?? []).flatMap(({ ports = [] }, containerIndex) =>
      ports.map((port, index) => ({
        ...port,
        fieldPath: extendFieldPath(fieldPath, key, containerIndex, 'ports', index),
      })),
    ),
  )
  const portsByNumber = new Map<string, DeclaredPort[]>()
  const fieldsByName = new Map<string, string>()
  const issues: Issue[] = []
  let comparisonCount = 0
  for (const port of ports) {
    const addWarning = (detail: string): number => issues.push(createWarningIssue(port.fieldPath, detail))
    if (port.hostIP && !port.hostPort) addWarning(`hostIP set without hostPort: ${formatGoPort(port)}`)
    const earlierPorts = portsByNumber.getOrInsert(`${port.containerPort}/${port.protocol}`, [])
    // The number of pairs is quadratic.
    comparisonCount += earlierPorts.length
    for (const earlier of comparisonCount <= MAX_ISSUES_PER_PASS ? earlierPorts : []) {
      const conflict = getPortConflict(port, earlier)
      if (conflict) addWarning(`${conflict} port definition with ${earlier.fieldPath.field}`)
    }
    earlierPorts.push(port)
    const first = port.name && fieldsByName.getOrInsert(port.name, port.fieldPath.field)
    if (first && first !== port.fieldPath.field) {
      const effect = `services and probes that select ports by name will use ${first}`
      addWarning(`duplicate port name ${quoteGoString(port.name as string)} with ${first}, ${effect}`)
    }
  }
  return issues
}

/** Returns how two ports with one number and protocol conflict, or undefined if their host ports tell them apart. */
function getPortConflict(left: ContainerPort, right: ContainerPort): string | undefined {
  const hasSameHostPort = left.hostPort === right.hostPort
  if (hasSameHostPort && left.hostIP === right.hostIP) return 'duplicate'
  if (!left.hostPort || !right.hostPort) return 'overlapping'
  return hasSameHostPort && !(left.hostIP && right.hostIP) ? 'dangerously ambiguous' : undefined
}

function formatGoPort({ name = '', containerPort, protocol, hostIP }: ContainerPort): string {
  return `{Name:${name} HostPort:0 ContainerPort:${containerPort} Protocol:${protocol} HostIP:${hostIP}}`
}

/** Finds the seccomp and AppArmor annotations of a pod or template that no field replaces. */
export function findProfileAnnotations(annotations: JsonValue, { fieldPath, owner, write }: CheckContext): Issue[] {
  const { spec } = owner as Partial<Pod>
  if (!spec) return []
  const getAnnotation = (key: string): string | undefined => getOwn(annotations as { [key: string]: string }, key)
  const issues: Issue[] = []
  const addWarning = (key: string, status: string, field: string): void => {
    if (getAnnotation(key) !== undefined)
      issues.push(createWarningIssue(getKeyPath(fieldPath, key), `${status}; use the "${field}" field instead`))
  }
  const addSeccompWarning = (key: string): void => addWarning(key, 'non-functional in v1.27+', 'seccompProfile')
  const { seccompProfile, appArmorProfile: podProfile } = spec.securityContext
  if (!seccompProfile) addSeccompWarning(SECCOMP_POD_ANNOTATION)
  const isWindowsPod = owner === write.object && spec.os?.name === 'windows'
  for (const { name, securityContext = {} } of listContainers(spec)) {
    if (!securityContext.seccompProfile) addSeccompWarning(SECCOMP_CONTAINER_PREFIX + name)
    const key = APP_ARMOR_CONTAINER_PREFIX + name
    const { appArmorProfile } = securityContext
    const hasField = appArmorProfile && !profilesFromAnnotations.has(appArmorProfile)
    const isInherited =
      podProfile && deepEqual(podProfile, parseProfileAnnotation(getAnnotation(key) ?? '', 'appArmorProfile'))
    if (!hasField && !isInherited && !isWindowsPod) addWarning(key, 'deprecated since v1.30', 'appArmorProfile')
  }
  return issues
}
