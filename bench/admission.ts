import { POLICY_OBJECTS } from './admission-policies.ts'
import { CLI, SCRATCH_DIRECTORY, writeYaml } from './corpus.ts'
import { formatRatio, formatSeconds, measureInterleaved, type Row, runNode } from './measure.ts'

const ROUNDS = Number(process.env.CRDKIT_RUNS ?? 3)
const OBJECT_COUNT = 10_000

/**
 * Measures `crdkit validate` on Deployments with and without 50 policies. Each policy runs twice for a Deployment: on the
 * object, and on the Pod of its template.
 */
export function benchmarkAdmission(): Row[] {
  const manifests = writeYaml(
    'deployments.yaml',
    Array.from({ length: OBJECT_COUNT }, (_, index) => createDeployment(`service-${index}`)),
  )
  const policies = writeYaml('policies.yaml', POLICY_OBJECTS)
  // A check that is undecided is a warning, and so fails the run.
  const args = [CLI, 'validate', manifests, '--fail-on-warnings']
  const { plain, admitted } = measureInterleaved(ROUNDS, {
    plain: () => runNode(args, SCRATCH_DIRECTORY),
    admitted: () => runNode([...args, '--policies', policies], SCRATCH_DIRECTORY),
  })
  return [
    { workload: '`crdkit validate` on 10,000 Deployments', crdkit: formatSeconds(plain), peer: '', ratio: '' },
    {
      workload: 'The same under 50 policies',
      crdkit: formatSeconds(admitted),
      peer: '',
      ratio: `${formatRatio(admitted / plain)} the time`,
    },
  ]
}

/** Returns a Deployment that satisfies every policy. */
function createDeployment(name: string): object {
  const labels = { app: name, team: 'checkout' }
  const container = {
    name: 'app',
    image: `registry.example.com/${name}:1.4.2`,
    ports: [{ name: 'http', containerPort: 8080 }],
    env: [
      { name: 'LOG_LEVEL', value: 'info' },
      { name: 'DATABASE_PASSWORD', valueFrom: { secretKeyRef: { name, key: 'password' } } },
    ],
    resources: { requests: { cpu: '100m', memory: '128Mi' }, limits: { memory: '256Mi' } },
    readinessProbe: { httpGet: { path: '/ready', port: 'http' } },
    securityContext: { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: ['ALL'] } },
    volumeMounts: [{ name: 'config', mountPath: '/etc/app' }],
  }
  const podSpec = {
    serviceAccountName: name,
    automountServiceAccountToken: false,
    securityContext: { runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' } },
    containers: [container],
    volumes: [{ name: 'config', configMap: { name } }],
  }
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name, namespace: 'shop', labels: { ...labels } },
    spec: { replicas: 2, selector: { matchLabels: { app: name } }, template: { metadata: { labels }, spec: podSpec } },
  }
}
