// The defaults of a pod that depend on other fields.
import { getOwn, isObject } from '../../json/values.ts'
import type { JsonObject, JsonValue } from '../../model/json.ts'
import { listContainers, type Pod, type PodSpec, type ResourceRequirements } from '../pod-json.ts'
import { sumPodResources } from '../pod-totals.ts'
import { getQuantityNanos, isHugePages, roundResourceList } from '../resource-list.ts'
import type { ServerConfig } from '../server-config.ts'

const REGISTRY = /^([a-z\d]([a-z\d.-]*[a-z\d])?|\[[\da-f:]+\])(:\d+)?\//i
const REPOSITORY_PART = /^[a-z\d]+((\.|__?|-+)[a-z\d]+)*$/

export function completeContainer(container: JsonObject): void {
  container.imagePullPolicy ??= getDefaultPullPolicy(container.image)
}

/** Defaults the `pullPolicy` of an image volume, as for a container. */
export function completeImageVolume(volume: JsonObject): void {
  volume.pullPolicy ??= getDefaultPullPolicy(volume.reference)
}

/** Returns `Always` for the tag `latest`, and `IfNotPresent` otherwise. */
function getDefaultPullPolicy(image: JsonValue = ''): string {
  return usesLatestTag(String(image)) ? 'Always' : 'IfNotPresent'
}

/** Returns true if `image` is a valid reference with the tag `latest`, or with neither tag nor digest. */
function usesLatestTag(image: string): boolean {
  const name = image.replace(/:latest(@sha\d+:[\da-f]{64,})?$/, '')
  // The length limit applies to the repository path, which is `library/NAME` for an official image.
  const path = name.includes('/') ? name.replace(/^([^/]*[.:][^/]*|localhost)\//, '') : `library/${name}`
  // 64 hex digits are an image ID, which is not a valid reference.
  if (path.length > 255 || /^[\da-f]{64}$/.test(image)) return false
  // The part before the first slash is a registry host, or else a repository component that is equally valid.
  return name
    .replace(REGISTRY, '')
    .split('/')
    .every((part) => REPOSITORY_PART.test(part))
}

/** Defaults a volume without a source to `emptyDir`. */
export function completeVolume(volume: JsonObject): void {
  if (Object.keys(volume).every((field) => field === 'name')) volume.emptyDir = {}
}

/** Syncs `serviceAccountName` with its deprecated alias `serviceAccount`, and rounds `overhead`. */
export function completePodSpec(struct: JsonObject): void {
  const spec = struct as PodSpec
  const account = spec.serviceAccountName ?? spec.serviceAccount
  if (account) Object.assign(spec, { serviceAccount: account, serviceAccountName: account })
  if (spec.overhead) roundResourceList(spec.overhead)
}

/** Rounds `limits` and `requests` to milli-units. */
export function completeResources({ limits, requests }: JsonObject): void {
  for (const resourceList of [limits, requests]) if (isObject(resourceList)) roundResourceList(resourceList)
}

/** Sets the defaults that apply to a Pod but not to a pod template. */
export function completePod(pod: JsonObject, server: ServerConfig): void {
  const { spec } = pod as Pod
  spec.enableServiceLinks ??= true
  if (spec.terminationGracePeriodSeconds < 0) spec.terminationGracePeriodSeconds = 1
  for (const { resources, ports = [] } of listContainers(spec)) {
    if (resources.limits) resources.requests = { ...resources.limits, ...resources.requests }
    if (spec.hostNetwork) for (const port of ports) port.hostPort ??= port.containerPort
  }
  if (server.isEnabled('PodLevelResources')) setPodLevelResourceDefaults(spec, server)
}

/** Defaults missing pod-level resources from the totals of the containers, or else from the pod-level limits. */
function setPodLevelResourceDefaults(spec: PodSpec, server: ServerConfig): void {
  const { resources } = spec
  if (!resources?.limits && !resources?.requests) return
  for (const [resource, total] of sumPodResources(spec, 'limits')) {
    if (isHugePages(resource) && !resources.requests?.[resource]) {
      resources.limits = { [resource]: total, ...resources.limits }
    }
  }
  const derivesLimits = server.isEnabled('PodLevelResourcesFixDefaulting')
  if (!resources.limits && !derivesLimits) return
  const containerRequests = [...sumPodResources(spec, 'requests')].filter(
    ([name]) => name === 'cpu' || name === 'memory',
  )
  resources.requests = { ...resources.limits, ...Object.fromEntries(containerRequests), ...resources.requests }
  if (derivesLimits) setPodLevelLimits(spec, resources)
}

/** Defaults the pod's limit of each requested resource that all containers limit: their total, or the request if greater. */
function setPodLevelLimits(spec: PodSpec, resources: ResourceRequirements): void {
  for (const [resource, total] of sumPodResources(spec, 'limits')) {
    const request = getOwn(resources.requests, resource)
    if (!request || !listContainers(spec).every((container) => getOwn(container.resources.limits, resource))) continue
    const limit = getQuantityNanos(request) > getQuantityNanos(total) ? request : total
    resources.limits = { [resource]: limit, ...resources.limits }
  }
}
