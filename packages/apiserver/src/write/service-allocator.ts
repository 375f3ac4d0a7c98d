// Allocates the cluster IPs and node ports of Services sequentially, skipping those in use.
import type { Issue, JsonObject } from '@crdkit/runtime'
import { createInvalidIssue, type ResourceJson } from '@crdkit/runtime/internal'
import { setValueAtPath } from '../json.ts'
import { createInternalError, createInvalidError, type StatusError } from '../status.ts'
import { listAllocationRequests } from './allocation-requests.ts'

interface AllocatedSpec {
  type?: string
  clusterIP?: string
  clusterIPs?: string[]
  ipFamilies?: string[]
  ipFamilyPolicy?: string
  allocateLoadBalancerNodePorts?: boolean
  externalTrafficPolicy?: string
  healthCheckNodePort?: number
  selector?: object
  ports?: { nodePort?: number }[]
}

const FIRST_NODE_PORT = 30_000
const NODE_PORT_COUNT = 2768

export class ServiceAllocator {
  /** The uid of the Service that has each address and node port. */
  readonly #ownerUids = new Map<string | number, string | undefined>()
  #addressCount = 1
  #portCount = 0

  /** Records a stored change of a Service from `before` to `after`. */
  recordChange(before: ResourceJson | undefined, after: ResourceJson | undefined): void {
    for (const { value } of listAllocationRequests(before)) this.#ownerUids.delete(value)
    for (const { value } of listAllocationRequests(after)) this.#ownerUids.set(value, after?.metadata.uid)
  }

  /**
   * Returns a copy of `service` with its missing IPs and ports. The prepare step has already copied those of `stored`.
   *
   * @throws {StatusError} if `service` requests an IP or a port that another Service has.
   */
  allocate(service: ResourceJson, stored: ResourceJson | undefined, dryRun: boolean): ResourceJson {
    const spec = { ...(service.spec as AllocatedSpec) }
    if (spec.type === 'ExternalName') return service
    this.#assertAvailable(service)
    spec.clusterIP ??= this.#allocateAddress()
    spec.clusterIPs ??= [spec.clusterIP]
    const isDualStack = spec.clusterIP === 'None' && !spec.selector && spec.ipFamilyPolicy !== 'SingleStack'
    spec.ipFamilies ??=
      (stored?.spec as AllocatedSpec | undefined)?.ipFamilies ?? (isDualStack ? ['IPv4', 'IPv6'] : ['IPv4'])

    // Server quirk: a dry run gets placeholder ports, which follow the highest requested one, or else 32768.
    let lastPort =
      Math.max(0, ...(spec.ports ?? []).map(({ nodePort = 0 }) => nodePort)) || FIRST_NODE_PORT + NODE_PORT_COUNT
    const allocatePort = (): number => (dryRun ? ++lastPort : this.#allocatePort())
    const isLoadBalancer = spec.type === 'LoadBalancer'
    if (spec.type === 'NodePort' || (isLoadBalancer && spec.allocateLoadBalancerNodePorts !== false)) {
      spec.ports &&= spec.ports.map((port) => ({ ...port, nodePort: port.nodePort ?? allocatePort() }))
    }
    if (isLoadBalancer && spec.externalTrafficPolicy === 'Local') spec.healthCheckNodePort ??= allocatePort()
    return setValueAtPath(service, 'spec', spec as JsonObject)
  }

  #assertAvailable(service: ResourceJson): void {
    const { name = '', uid } = service.metadata
    const createError = (issue: Issue): StatusError =>
      issue.reason === 'InternalError'
        ? createInternalError(issue.message)
        : createInvalidError({ name, group: '', kind: 'Service' }, [issue])
    const lastPort = FIRST_NODE_PORT + NODE_PORT_COUNT - 1
    for (const { value, path, issue } of listAllocationRequests(service)) {
      if ((this.#ownerUids.get(value) ?? uid) !== uid) throw createError(issue)
      if (path.at(-1) === 'nodePort' && (Number(value) < FIRST_NODE_PORT || Number(value) > lastPort)) {
        const detail = `provided port is not in the valid range. The range of valid ports is ${FIRST_NODE_PORT}-${lastPort}`
        throw createError(createInvalidIssue(path, value, detail))
      }
    }
  }

  #allocateAddress(): string {
    for (;;) {
      const count = ++this.#addressCount
      const address = `10.${(count >> 16) & 255}.${(count >> 8) & 255}.${count & 255}`
      if (!this.#ownerUids.has(address)) return address
    }
  }

  #allocatePort(): number {
    for (let attempt = 0; attempt < NODE_PORT_COUNT; attempt++) {
      const port = FIRST_NODE_PORT + (this.#portCount++ % NODE_PORT_COUNT)
      if (!this.#ownerUids.has(port)) return port
    }
    throw createInternalError('failed to allocate a nodePort: range is full')
  }
}
