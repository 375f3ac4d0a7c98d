import type { Issue } from '@crdkit/runtime'
import { createInvalidIssue, createIssue, type Path, type ResourceJson } from '@crdkit/runtime/internal'

const PORT_IS_ALLOCATED = 'provided port is already allocated'

/** A cluster IP or a node port that a Service names. */
export interface AllocationRequest {
  readonly value: string | number
  /** The field of the Service that has `value`. */
  readonly path: Path
  /** The server's error if another Service has `value`. */
  readonly issue: Issue
}

interface RequestingSpec {
  clusterIP?: string
  clusterIPs?: string[] | null
  healthCheckNodePort?: number
  ports?: ({ nodePort?: number } | null)[] | null
}

/** Returns the requests of a valid `service`, which need not be decoded, in the order in which the server allocates. */
export function listAllocationRequests(service: ResourceJson | undefined): AllocationRequest[] {
  const { clusterIP, clusterIPs, healthCheckNodePort, ports } = (service?.spec ?? {}) as RequestingSpec
  const addresses = clusterIPs?.length ? clusterIPs : [clusterIP ?? '']
  const requests: AllocationRequest[] = []
  for (const [index, value] of addresses.entries()) {
    if (!value || value === 'None') continue
    const detail = `failed to allocate IP ${value}: provided IP is already allocated`
    const path = clusterIPs?.length ? ['spec', 'clusterIPs', index] : ['spec', 'clusterIP']
    requests.push({ value, path, issue: createInvalidIssue(['spec', 'clusterIPs'], addresses, detail) })
  }
  for (const [index, port] of (ports ?? []).entries()) {
    const path = ['spec', 'ports', index, 'nodePort']
    const value = port?.nodePort
    if (value) requests.push({ value, path, issue: createInvalidIssue(path, value, PORT_IS_ALLOCATED) })
  }
  if (healthCheckNodePort) {
    const path = ['spec', 'healthCheckNodePort']
    const message = `failed to allocate requested HealthCheck NodePort ${healthCheckNodePort}: ${PORT_IS_ALLOCATED}`
    requests.push({ value: healthCheckNodePort, path, issue: createIssue(path, 'InternalError', message) })
  }
  return requests
}
