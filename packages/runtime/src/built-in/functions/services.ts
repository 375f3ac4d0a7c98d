// A Service's defaults, and how an update keeps or releases its allocated cluster IPs and node ports.
import { createInvalidIssue } from '../../issues/builders.ts'
import { extendFieldPath } from '../../issues/field-path.ts'
import { deepEqual } from '../../json/values.ts'
import type { Issue } from '../../model/issue.ts'
import type { JsonObject, JsonValue } from '../../model/json.ts'
import type { Write } from '../../write/request.ts'
import type { CheckContext } from '../named-functions.ts'
import { getIpFamily, readLenientIp } from '../networks.ts'
import { lenientIp } from './shared-formats.ts'

type ServiceSpec = JsonObject & {
  clusterIP?: string
  clusterIPs?: string[]
  ipFamilies?: string[]
  ports?: { name?: string; nodePort?: number }[]
}

const needsClusterIp = (spec: ServiceSpec): boolean => spec.type !== 'ExternalName'
const isLoadBalancer = (spec: ServiceSpec): boolean => spec.type === 'LoadBalancer'
const hasNodePorts = (spec: ServiceSpec): boolean => spec.type === 'NodePort' || isLoadBalancer(spec)
const allocatesNodePorts = (spec: ServiceSpec): boolean =>
  spec.type === 'NodePort' || (isLoadBalancer(spec) && spec.allocateLoadBalancerNodePorts === true)
const hasHealthCheck = (spec: ServiceSpec): boolean => isLoadBalancer(spec) && spec.externalTrafficPolicy === 'Local'
const isExternallyAccessible = (spec: ServiceSpec): boolean =>
  hasNodePorts(spec) || (spec.type === 'ClusterIP' && 'externalIPs' in spec)

/** The fields that only some Services may have, each with the predicate for those Services. */
const DEPENDENT_FIELDS = {
  clusterIP: needsClusterIp,
  clusterIPs: needsClusterIp,
  ipFamilies: needsClusterIp,
  ipFamilyPolicy: needsClusterIp,
  internalTrafficPolicy: needsClusterIp,
  externalTrafficPolicy: isExternallyAccessible,
  healthCheckNodePort: hasHealthCheck,
  allocateLoadBalancerNodePorts: isLoadBalancer,
  loadBalancerClass: isLoadBalancer,
}

export function completeServicePort(port: JsonObject): void {
  port.targetPort ||= port.port as number
}

export function completeServiceSpec(spec: JsonObject): void {
  if (spec.sessionAffinity === 'None') delete spec.sessionAffinityConfig
  if (spec.sessionAffinity === 'ClientIP') spec.sessionAffinityConfig ??= { clientIP: { timeoutSeconds: 10_800 } }
  if (isExternallyAccessible(spec)) spec.externalTrafficPolicy ??= 'Cluster'
  if (needsClusterIp(spec)) spec.internalTrafficPolicy ??= 'Cluster'
  if (isLoadBalancer(spec)) spec.allocateLoadBalancerNodePorts ??= true
}

/**
 * Normalizes a Service against its old version. New IPs, node ports and IP families are not set: the cluster assigns
 * them.
 */
export function prepareService({ operation, object, old }: Write): void {
  if (operation === 'updateStatus') return
  const spec = object.spec as ServiceSpec
  const stored = old && addClusterIps(old.spec as ServiceSpec)
  if (stored) keepAllocations(spec, stored)
  // A client that knows only `clusterIP` omits `clusterIPs` or leaves it unchanged.
  const isListStale = spec.clusterIP !== stored?.clusterIP && deepEqual(spec.clusterIPs, stored?.clusterIPs)
  if (isListStale) delete spec.clusterIPs
  Object.assign(spec, addClusterIps(spec))
  if (stored) dropInapplicableFields(spec, stored)
  if (needsClusterIp(spec)) chooseFamilyPolicy(spec, stored)
  else if (/^(Cluster|Local)$/.test(String(spec.internalTrafficPolicy))) delete spec.internalTrafficPolicy
  if (!isLoadBalancer(spec)) object.status = { ...(object.status as JsonObject), loadBalancer: {} }
}

function addClusterIps(spec: ServiceSpec): ServiceSpec {
  return spec.clusterIP ? { clusterIPs: [spec.clusterIP], ...spec } : spec
}

/** Copies the allocated cluster IPs and node ports that `spec` omits from `stored`. */
function keepAllocations(spec: ServiceSpec, stored: ServiceSpec): void {
  for (const field of ['clusterIP', 'clusterIPs', 'healthCheckNodePort'] as const) {
    const value = stored[field]
    if (value && DEPENDENT_FIELDS[field](spec)) (spec as JsonObject)[field] ??= structuredClone(value)
  }
  if (!allocatesNodePorts(spec) || !allocatesNodePorts(stored)) return
  const usedPorts = new Set(spec.ports?.map(({ nodePort }) => nodePort))
  const storedByName = new Map(stored.ports?.map(({ name, nodePort }) => [name, nodePort]))
  for (const port of spec.ports ?? []) {
    const nodePort = storedByName.get(port.name)
    if (nodePort && !usedPorts.has(nodePort)) port.nodePort ??= nodePort
  }
}

/** Removes the fields that do not apply after a change of `type`, unless the update changes them too. */
function dropInapplicableFields(spec: ServiceSpec, stored: ServiceSpec): void {
  for (const [field, applies] of Object.entries(DEPENDENT_FIELDS)) {
    if (applies(stored) && !applies(spec) && deepEqual(spec[field], stored[field])) delete spec[field]
  }
  const storedPorts = new Set(stored.ports?.map(({ nodePort }) => nodePort))
  const hasNewPort = spec.ports?.some(({ nodePort }) => nodePort && !storedPorts.has(nodePort))
  if (hasNodePorts(stored) && !hasNodePorts(spec) && !hasNewPort) {
    for (const port of spec.ports ?? []) delete port.nodePort
  }
}

function chooseFamilyPolicy(spec: ServiceSpec, stored: ServiceSpec | undefined): void {
  const isHeadlessWithoutSelector = spec.clusterIP === 'None' && !spec.selector
  spec.ipFamilyPolicy ??= stored?.ipFamilyPolicy ?? (isHeadlessWithoutSelector ? 'RequireDualStack' : 'SingleStack')
  if (spec.ipFamilyPolicy !== 'SingleStack') return
  // Changing only the policy to `SingleStack` releases the second IP family.
  for (const field of ['clusterIPs', 'ipFamilies'] as const) {
    if (deepEqual(spec[field], stored?.[field])) spec[field]?.splice(1)
  }
}

/** Returns issues if `clusterIP`, `clusterIPs` and `ipFamilies` are inconsistent. */
export function clusterIpFaults(value: JsonValue, { fieldPath }: CheckContext): Issue[] {
  const { clusterIP, clusterIPs: texts, ipFamilies = [] } = value as ServiceSpec
  if (!texts) return []
  const list = extendFieldPath(fieldPath, 'clusterIPs')
  if (!clusterIP) return [createInvalidIssue(list, texts, 'needs clusterIP, with the first of these addresses')]
  if (texts[0] !== clusterIP) return [createInvalidIssue(list, texts, 'must start with the address in clusterIP')]
  if (clusterIP === 'None')
    return texts.length > 1 ? [createInvalidIssue(list, texts, 'None must be the only entry')] : []
  const families = texts.map(readLenientIp).map((address) => address && getIpFamily(address))
  const issues = texts.flatMap((text, index) => {
    const expected = ipFamilies[index] ?? families[index]
    const errors =
      families[index] && families[index] !== expected ? [`must be ${expected}, as ipFamilies says`] : lenientIp(text)
    return errors.map((error) => createInvalidIssue(extendFieldPath(list, index), text, error))
  })
  if (new Set(families).size < families.length)
    issues.push(createInvalidIssue(list, texts, 'may have one address of each family'))
  return issues
}

/** Drops `deprecatedTopology` from each endpoint, unless an update leaves `endpoints` unchanged. */
export function prepareEndpointSlice({ object, old }: Write): void {
  if (old && deepEqual(object.endpoints, old.endpoints)) return
  for (const endpoint of (object.endpoints ?? []) as JsonObject[]) delete endpoint.deprecatedTopology
}

/** Defaults `policyTypes` to `Ingress`, plus `Egress` if the policy has egress rules. */
export function completeNetworkPolicySpec(spec: JsonObject): void {
  spec.policyTypes ??= spec.egress ? ['Ingress', 'Egress'] : ['Ingress']
}
