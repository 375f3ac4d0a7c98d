import type { Deployment } from '@crdkit/kubernetes/apps/v1'
import type { Container, Service } from '@crdkit/kubernetes/core/v1'
import type { PodDisruptionBudget } from '@crdkit/kubernetes/policy/v1'
import type { Declarations } from '../declarations.ts'
import { DEFAULT_DRAIN_MS, DEFAULT_STOP_TIMEOUT_MS } from '../manager/lifecycle.ts'
import type { OperatorOptions } from '../types.ts'
import { DEFAULT_CERTIFICATE_DIRECTORY } from '../webhooks/server.ts'
import { createOperatorLabels, createOperatorMetadata, type ManifestOptions } from './options.ts'

/** The time reserved for releasing the lease and flushing Events. */
const SHUTDOWN_MARGIN_SECONDS = 15

/**
 * `rollingUpdate` is explicit, so that a server-side apply of `Recreate` removes it. The server's default would have no
 * manager, would stay, and is invalid with that type.
 */
const ROLLING_UPDATE = { type: 'RollingUpdate', rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } } as const

/** Returns a Deployment that meets the `restricted` Pod Security Standard. `secretName` is the webhooks' TLS Secret. */
export function createOperatorDeployment(
  { options: operator, hasLeaderWork }: Declarations,
  options: ManifestOptions,
  secretName?: string,
): Deployment {
  const { name, leaderElection, webhooks, stopTimeoutMs = DEFAULT_STOP_TIMEOUT_MS } = operator
  const { namespace, pod = {}, podLabels, podAnnotations } = options
  const volumes = [...(secretName ? [{ name: 'certificate', secret: { secretName } }] : []), ...(pod.volumes ?? [])]
  const stopMs = Math.min(Math.max(stopTimeoutMs, webhooks?.drainMs ?? DEFAULT_DRAIN_MS), 3_600_000)
  const container = createContainer(operator, options, secretName !== undefined)
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: createOperatorMetadata({ name, namespace }, namespace),
    spec: {
      replicas: getReplicaCount(operator, options),
      selector: { matchLabels: createOperatorLabels(name) },
      // Without a lease, two replicas would reconcile concurrently during a rolling update.
      strategy: hasLeaderWork && !leaderElection ? { type: 'Recreate' } : ROLLING_UPDATE,
      template: {
        metadata: {
          labels: { ...podLabels, ...createOperatorLabels(name) },
          ...(podAnnotations && { annotations: podAnnotations }),
        },
        spec: {
          serviceAccountName: name,
          terminationGracePeriodSeconds: Math.ceil(stopMs / 1000) + SHUTDOWN_MARGIN_SECONDS,
          ...pod,
          securityContext: { runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' }, ...pod.securityContext },
          containers: [container, ...(pod.containers ?? [])],
          ...(volumes.length > 0 && { volumes }),
        },
      },
    },
  }
}

/** Returns the PodDisruptionBudget, or an empty list. By default one replica has none, since it could not protect it. */
export function createDisruptionBudgets(operator: OperatorOptions, options: ManifestOptions): PodDisruptionBudget[] {
  const { name } = operator
  const { namespace, disruptionBudget = getReplicaCount(operator, options) > 1 && {} } = options
  if (!disruptionBudget) return []
  const spec = {
    selector: { matchLabels: createOperatorLabels(name) },
    ...(!('minAvailable' in disruptionBudget) && { maxUnavailable: 1 }),
    // Otherwise a crashing operator would block the drain of its node.
    unhealthyPodEvictionPolicy: 'AlwaysAllow' as const,
    ...disruptionBudget,
  }
  const metadata = createOperatorMetadata({ name, namespace }, namespace)
  return [{ apiVersion: 'policy/v1', kind: 'PodDisruptionBudget', metadata, spec }]
}

function getReplicaCount({ leaderElection }: OperatorOptions, { replicas }: ManifestOptions): number {
  return replicas ?? (leaderElection ? 2 : 1)
}

function createContainer(
  operator: OperatorOptions,
  { image, container }: ManifestOptions,
  hasCertificate: boolean,
): Container {
  const ports = getPorts(operator).map(({ name, port }) => ({ name, containerPort: port }))
  const mountPath = operator.webhooks?.certificateFolder ?? DEFAULT_CERTIFICATE_DIRECTORY
  const volumeMounts = [
    ...(hasCertificate ? [{ name: 'certificate', mountPath, readOnly: true }] : []),
    ...(container?.volumeMounts ?? []),
  ]
  return {
    name: 'operator',
    image,
    ...(ports.length > 0 && { ports }),
    ...(operator.probes && {
      livenessProbe: { httpGet: { path: '/healthz', port: 'probes' }, initialDelaySeconds: 15, timeoutSeconds: 5 },
      readinessProbe: { httpGet: { path: '/readyz', port: 'probes' }, periodSeconds: 5, timeoutSeconds: 5 },
    }),
    resources: { requests: { cpu: '50m', memory: '128Mi' } },
    securityContext: { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: ['ALL'] } },
    ...container,
    ...(volumeMounts.length > 0 && {
      volumeMounts: [...new Map(volumeMounts.map((mount) => [mount.mountPath, mount])).values()],
    }),
  }
}

/** Returns the Service for the webhooks and the metrics, or an empty list if the operator opens no port. */
export function createOperatorServices(operator: OperatorOptions, namespace: string): Service[] {
  const ports = getPorts(operator).map(({ name, port }) => ({
    name,
    port: name === 'webhooks' ? 443 : port,
    targetPort: name,
  }))
  if (ports.length === 0) return []
  const metadata = createOperatorMetadata({ name: operator.name, namespace }, namespace)
  return [
    { apiVersion: 'v1', kind: 'Service', metadata, spec: { selector: createOperatorLabels(operator.name), ports } },
  ]
}

function getPorts(operator: OperatorOptions): { name: string; port: number }[] {
  return (['probes', 'webhooks'] as const).flatMap((name) => {
    const port = operator[name]?.port
    if (port === 0) throw new TypeError(`${name}.port is 0, but the manifests need a fixed port`)
    return port ? [{ name, port }] : []
  })
}
