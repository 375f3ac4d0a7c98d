// The range of node ports is a flag of the server, so a port outside the default range is a warning.
import { formatPath, getValueAtPath, type Path } from '@crdkit/runtime/internal'
import type { Manifest } from '../../manifests/manifest.ts'
import type { ValidationFinding } from '../../report/report.ts'
import type { ValidationContext } from '../context.ts'
import { MAX_FINDINGS_PER_OBJECT } from '../limits.ts'
import { createErrorFinding } from '../results.ts'

const DEFAULT_RANGE = { first: 30_000, last: 32_767 }

/** Returns a warning for each node port of a Service outside the default range, unless its stored object has it. */
export function findNodePortWarnings(manifest: Manifest, { oldObjects }: ValidationContext): ValidationFinding[] {
  const service = manifest.document.value
  if (manifest.kind !== 'Service' || !/^(NodePort|LoadBalancer)$/.test(String(getValueAtPath(service, 'spec.type'))))
    return []
  const old = oldObjects.find(manifest, 'Namespaced')?.document.value
  const allocated = new Set(getValueAtPath(old, 'metadata.uid') ? listNodePorts(old).map(({ port }) => port) : [])
  const { first, last } = DEFAULT_RANGE
  const outside = listNodePorts(service).filter(({ port }) => (port < first || port > last) && !allocated.has(port))
  return outside.slice(0, MAX_FINDINGS_PER_OBJECT).map(({ path, port }) => {
    const message = `${formatPath(path)}: ${port} is outside the default range of node ports, ${first} to ${last}`
    const hint = 'The server rejects it, unless its --service-node-port-range includes the port.'
    return { ...createErrorFinding(manifest, 'DependsOnCluster', path, message, hint), severity: 'warning' }
  })
}

/** Returns the node ports that `service` sets. A zero asks the server for a port. */
function listNodePorts(service: unknown): { path: Path; port: number }[] {
  const ports = getValueAtPath(service, 'spec.ports')
  const paths = Array.isArray(ports) ? ports.map((_, index) => ['spec', 'ports', index, 'nodePort']) : []
  return [...paths, ['spec', 'healthCheckNodePort']].flatMap((path) => {
    const port = getValueAtPath(service, path)
    return typeof port === 'number' && port !== 0 ? [{ path, port }] : []
  })
}
