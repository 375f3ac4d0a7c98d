// Converts a HorizontalPodAutoscaler between autoscaling/v1 and v2, for a policy that names the other version. The server
// also has in annotations what v1 has no field for, which is omitted here.
import type { JsonObject } from '@crdkit/runtime'
import { getValueAtPath, type ResourceJson } from '@crdkit/runtime/internal'

/** Returns `object` in the other version. It keeps the fields of its own version, which decoding then prunes. */
export function convertAutoscaler(object: ResourceJson): object {
  const [spec = {}, status = {}] = [object.spec, object.status] as (JsonObject | undefined)[]
  if (object.apiVersion === 'autoscaling/v2') {
    return {
      ...object,
      apiVersion: 'autoscaling/v1',
      spec: { ...spec, targetCPUUtilizationPercentage: findCpuUtilization(spec.metrics, 'target') },
      status: { ...status, currentCPUUtilizationPercentage: findCpuUtilization(status.currentMetrics, 'current') },
    }
  }
  const target = { type: 'Utilization', averageUtilization: spec.targetCPUUtilizationPercentage }
  const metrics =
    target.averageUtilization === undefined ? [] : [{ type: 'Resource', resource: { name: 'cpu', target } }]
  return { ...object, apiVersion: 'autoscaling/v2', spec: { ...spec, metrics } }
}

function findCpuUtilization(metrics: unknown, field: 'target' | 'current'): unknown {
  return ((metrics ?? []) as JsonObject[])
    .filter((metric) => getValueAtPath(metric, 'resource.name') === 'cpu')
    .map((metric) => getValueAtPath(metric, `resource.${field}.averageUtilization`))
    .find((utilization) => utilization !== undefined)
}
