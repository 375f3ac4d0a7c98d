// Pod Security, LimitRanges and allocation conflicts in `validate`.
import { Workspace } from '@crdkit/validate'
import { describe, expect, it } from 'vitest'
import { createTempDirectory, writeFiles } from '../support/files.ts'
import { describeWithRenderers } from '../support/renderers.ts'
import {
  createLimitRange,
  createNamespace,
  createPod,
  createWorkload,
  type Files,
  formatFiles,
  PRIVILEGED,
  validateFiles,
} from './manifests.ts'

const WORKLOADS = ['Deployment', 'ReplicaSet', 'StatefulSet', 'DaemonSet', 'Job', 'CronJob', 'ReplicationController']
const BASELINE = createNamespace('baseline')
const MAX_CPU = createLimitRange({ type: 'Container', max: { cpu: '1' } })
const TWO_CPUS = { resources: { limits: { cpu: '2' } } }

describe('Pod Security', () => {
  it('reports each violation at its field, and names the Namespace', async () => {
    const pod = createPod({ ...PRIVILEGED, ports: [{ containerPort: 80, hostPort: 80 }] })
    const { diagnostics, lines } = await validateFiles({ 'a.yaml': pod, 'z.yaml': BASELINE })
    expect(lines).toEqual(['hostPort: 80', 'privileged: true'])
    expect(diagnostics[0]).toMatchObject({
      severity: 'error',
      reason: 'PodSecurity',
      message: 'Pod/web: violates PodSecurity "baseline:latest": hostPort (container "web" uses hostPort 80)',
      field: 'spec.containers[0].ports[0].hostPort',
      hint: 'Required by Namespace/shop at z.yaml:6.',
    })
  })

  it.for(WORKLOADS)('rejects the Pod of a %s once, and accepts a compliant one', async (kind) => {
    const rejected = await validateFiles({ 'a.yaml': [createWorkload(kind, PRIVILEGED), BASELINE] })
    expect(rejected.outline).toEqual(['a.yaml error PodSecurity'])
    expect(rejected.lines).toEqual(['privileged: true'])
    expect(rejected.diagnostics[0]).toMatchObject({
      message: expect.stringContaining(`${kind}/web: its Pod: violates`),
      field: expect.stringMatching(/^spec\..*template\.spec\.containers\[0\]\.securityContext\.privileged$/),
    })
    expect((await validateFiles({ 'a.yaml': [createWorkload(kind), BASELINE] })).outline).toEqual([])
  })

  it('warns once for the mode warn', async () => {
    const files = { 'a.yaml': [createWorkload('Deployment', PRIVILEGED), createNamespace('baseline', 'warn')] }
    expect(await validateFiles(files)).toMatchObject({
      ok: true,
      outline: ['a.yaml warning PodSecurity'],
      lines: ['privileged: true'],
    })
  })

  it('rejects a malformed label, and does not apply that Namespace', async () => {
    const { outline, lines } = await validateFiles({ 'a.yaml': [createPod(PRIVILEGED), createNamespace('Baseline')] })
    expect(outline).toEqual(['a.yaml error FieldValueInvalid'])
    expect(lines).toEqual(['pod-security.kubernetes.io/enforce: Baseline'])
  })

  it.for([{}, { apply: 'server' }, { apply: 'client' }] as const)('takes --namespace with %o', async (options) => {
    const files = { 'a.yaml': [createPod(PRIVILEGED, {}), BASELINE] }
    expect((await validateFiles(files, { ...options, namespace: 'shop' })).outline).toEqual([
      'a.yaml error PodSecurity',
    ])
  })
})

describe('LimitRange', () => {
  it('rejects the Pod and the claim of a StatefulSet at their fields', async () => {
    const spec = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '2Gi' } } }
    const statefulSet = createWorkload('StatefulSet', TWO_CPUS, {
      volumeClaimTemplates: [{ metadata: { name: 'data' }, spec }],
    })
    const maxStorage = createLimitRange(
      { type: 'PersistentVolumeClaim', max: { storage: '1Gi' } },
      { name: 'storage', namespace: 'shop' },
    )
    const { diagnostics, lines } = await validateFiles({ 'a.yaml': [statefulSet, MAX_CPU, maxStorage] })
    expect(diagnostics.map(({ message }) => message)).toEqual([
      'StatefulSet/web: its Pod: maximum cpu usage per Container is 1, but limit is 2',
      'StatefulSet/web: its claim "data": maximum storage usage per PersistentVolumeClaim is 1Gi, but request is 2Gi',
    ])
    expect(lines).toEqual(["cpu: '2'", 'storage: 2Gi'])
  })

  it('names the LimitRange whose default makes a Pod invalid', async () => {
    const deployment = createWorkload('Deployment', { resources: { requests: { cpu: '2' } } })
    expect((await validateFiles({ 'a.yaml': deployment, 'b.yaml': MAX_CPU })).diagnostics).toMatchObject([
      { reason: 'FieldValueInvalid', hint: expect.stringContaining('LimitRange/limits at b.yaml') },
    ])
  })

  it('returns the defaults in the stored Pod, and never a Secret', async () => {
    const secret = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'a' }, stringData: { a: 'b' } }
    const files = { 'a.yaml': [createPod(), secret, MAX_CPU] }
    expect((await validateFiles(files, { includeStoredObjects: true })).storedObjects).toMatchObject([
      { spec: { containers: [{ resources: { limits: { cpu: '1' }, requests: { cpu: '1' } } }] } },
      { kind: 'LimitRange' },
    ])
  })

  it('applies to an object without a namespace if it has none either', async () => {
    const limitRange = createLimitRange({ type: 'Container', max: { cpu: '1' } }, {})
    expect((await validateFiles({ 'a.yaml': [createPod(TWO_CPUS, {}), limitRange] })).outline).toEqual([
      'a.yaml error LimitRange',
    ])
  })
})

describe('unknown outcomes', () => {
  it('are reported once for each cause', async () => {
    const pods = [{ name: 'a' }, { name: 'b' }, { name: 'c', namespace: 'other' }, { name: 'd', namespace: 'other' }]
    const objects = pods.map((metadata) => createPod({ ...PRIVILEGED, ...TWO_CPUS }, metadata))
    const { ok, diagnostics } = await validateFiles({ 'a.yaml': [...objects, BASELINE, MAX_CPU] })
    expect(ok).toBe(true)
    expect(diagnostics.map(({ message }) => message)).toEqual([
      'Pod/a: not checked against LimitRange/limits, Pod Security, because a manifest has no namespace (also for 1 other object)',
      'Pod/c: not checked against Pod Security, because Namespace/other is not among the inputs (also for 1 other object)',
    ])
  })

  it('are not reported without an admission configuration', async () => {
    const files = { 'a.yaml': [createPod(PRIVILEGED, {}), createNamespace('privileged')] }
    expect((await validateFiles(files)).outline).toEqual([])
  })

  it('include a bound on a placeholder, but not a violation next to one', async () => {
    const resources = { limits: { cpu: ['$', '{CPU}'].join('') } }
    const smallCpu = createLimitRange({ type: 'Container', max: { cpu: '100m' } })
    const validate = async (container: object, config: object) =>
      (await validateFiles({ 'a.yaml': [createWorkload('Job', container), config] }, { unrendered: true })).outline
    expect(await validate({ resources }, smallCpu)).toEqual(['a.yaml warning AdmissionUndecided'])
    expect(await validate({ name: resources.limits.cpu, ...PRIVILEGED }, BASELINE)).toEqual([
      'a.yaml warning AdmissionUndecided',
    ])
    expect(await validate({ resources, ...PRIVILEGED }, BASELINE)).toEqual(['a.yaml error PodSecurity'])
  })
})

describe('the cluster of a file', () => {
  const POD = createPod(TWO_CPUS)
  const CONFIG_MAP = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'a' } }

  it.for<[string, Files]>([
    ['other directories', { 'policies/a.yaml': MAX_CPU, 'apps/b.yaml': POD }],
    ['one environment', { 'infra/prod/a.yaml': MAX_CPU, 'apps/production/b.yaml': POD }],
    ['a shared directory', { 'clusters/base/a.yaml': MAX_CPU, 'clusters/east/b.yaml': POD }],
    ['directories that repeat a Namespace', { 'a/a.yaml': [MAX_CPU, BASELINE], 'b/b.yaml': [POD, BASELINE] }],
  ])('includes %s', async ([, files]) => {
    expect((await validateFiles(files)).diagnostics).toMatchObject([{ reason: 'LimitRange' }])
  })

  it.for<[string, Files]>([
    ['another environment', { 'infra/prod/a.yaml': MAX_CPU, 'apps/staging/b.yaml': POD }],
    ['a file of another environment', { 'all-prod.yaml': MAX_CPU, 'all-dev.yaml': POD }],
    ['another directory of clusters/', { 'clusters/east/a.yaml': MAX_CPU, 'clusters/west/b.yaml': POD }],
    ['a directory with the same object', { 'east/a.yaml': [MAX_CPU, CONFIG_MAP], 'west/b.yaml': [POD, CONFIG_MAP] }],
  ])('excludes %s', async ([, files]) => {
    expect((await validateFiles(files)).outline).toEqual([])
  })

  it('selects among several definitions of a Namespace, or reports that it cannot', async () => {
    const { outline, diagnostics } = await validateFiles({
      'east/a.yaml': [BASELINE, createPod(PRIVILEGED)],
      'west/a.yaml': [createNamespace('privileged'), createPod(PRIVILEGED)],
      'z.yaml': createPod(PRIVILEGED, { name: 'shared', namespace: 'shop' }),
    })
    expect(outline).toEqual(['east/a.yaml error PodSecurity', 'z.yaml warning AdmissionUndecided'])
    expect(diagnostics[1]!.message).toContain('its definitions differ in east/a.yaml, west/a.yaml')
  })
})

describe('--policies', () => {
  const OPTIONS = { manifests: ['staging'], policies: ['prod'] }

  it('applies to every manifest, and is not counted', async () => {
    const result = await validateFiles({ 'staging/a.yaml': createPod(PRIVILEGED), 'prod/a.yaml': BASELINE }, OPTIONS)
    expect(result).toMatchObject({ outline: ['staging/a.yaml error PodSecurity'], summary: { valid: 0, invalid: 1 } })
  })

  it('is overridden by a manifest of the same object', async () => {
    const files = { 'staging/a.yaml': [createPod(PRIVILEGED), createNamespace('privileged')], 'prod/a.yaml': BASELINE }
    expect((await validateFiles(files, OPTIONS)).outline).toEqual([])
  })

  it('fails for an object that the server would reject', async () => {
    const files = { 'staging/a.yaml': createPod(), 'prod/a.yaml': createNamespace('Baseline') }
    await expect(validateFiles(files, OPTIONS)).rejects.toThrow(/--policies: Namespace\/shop: .*must be one of/)
  })

  it('fails for a misspelt kind, and warns about an input without objects', async () => {
    const validate = (content: Files[string]) =>
      validateFiles({ 'staging/a.yaml': createPod(), 'prod/a.yaml': content }, OPTIONS)
    await expect(validate({ ...MAX_CPU, kind: 'Limitrange' })).rejects.toThrow(/--policies: Limitrange/)
    expect((await validate('')).diagnostics).toMatchObject([{ message: '--policies prod/a.yaml contains no object' }])
  })
})

describeWithRenderers('overlays', () => {
  const FILES = {
    'app/kustomization.yaml': { resources: ['pod.yaml'] },
    'app/pod.yaml': createPod(TWO_CPUS),
    'limits/kustomization.yaml': { resources: ['limits.yaml'] },
    'limits/limits.yaml': createLimitRange({ type: 'Container', max: { cpu: '1' } }, {}),
    'east/kustomization.yaml': { resources: ['../app', '../limits'], namespace: 'shop' },
    'west/kustomization.yaml': { resources: ['../app'] },
  }

  it('are separate clusters', async () => {
    const { outline, summary } = await validateFiles(FILES)
    expect(outline).toEqual(['app/pod.yaml error LimitRange'])
    expect(summary).toMatchObject({ valid: 2, invalid: 1 })
  })

  it('are rendered for --policies', async () => {
    const { outline } = await validateFiles(FILES, { manifests: ['west'], policies: ['east'] })
    expect(outline).toEqual(['app/pod.yaml error LimitRange'])
  })
})

it('a Workspace validates again after a change to the configuration', async () => {
  const rootDirectory = createTempDirectory(formatFiles({ 'a.yaml': createPod({ ...PRIVILEGED, ...TWO_CPUS }) }))
  const workspace = new Workspace({ rootDirectory })
  const listReasons = async (config: object) => {
    writeFiles(rootDirectory, formatFiles({ 'config.yaml': config }))
    workspace.invalidate('config.yaml')
    return (await workspace.validate({ manifests: ['.'] })).diagnostics.map(({ reason }) => reason)
  }
  expect(await listReasons(createNamespace('privileged'))).toEqual([])
  expect(await listReasons(BASELINE)).toEqual(['PodSecurity'])
  expect(await listReasons(MAX_CPU)).toEqual(['LimitRange'])
  expect(await listReasons(createLimitRange({ type: 'Container', max: { cpu: '2' } }))).toEqual([])
})

describe('allocation conflicts', () => {
  const createService = (name: string, spec: object) => ({
    apiVersion: 'v1',
    kind: 'Service',
    metadata: { name },
    spec: { type: 'LoadBalancer', externalTrafficPolicy: 'Local', ports: [{ port: 80 }], ...spec },
  })
  const NODE_PORT = { ports: [{ port: 80, nodePort: 30080 }] }

  it.for<[string, object, object]>([
    ['nodePort: 30080', NODE_PORT, NODE_PORT],
    ['healthCheckNodePort: 30080', NODE_PORT, { healthCheckNodePort: 30080 }],
    ['clusterIP: 10.0.0.9', { clusterIPs: ['10.0.0.9'], clusterIP: '10.0.0.9' }, { clusterIP: '10.0.0.9' }],
  ])('rejects the later %s', async ([line, first, second]) => {
    const result = await validateFiles({ 'a.yaml': createService('a', first), 'b.yaml': createService('b', second) })
    expect(result).toMatchObject({ ok: false, outline: ['b.yaml error AllocationConflict'], lines: [line] })
    expect(result.diagnostics[0]!.hint).toMatch(/^Service\/a requests it at a\.yaml:\d+\.$/)
  })

  it('is a warning across directories, and nothing across environments or for one Service', async () => {
    const validate = async (first: string, second: string, name = 'b') =>
      (await validateFiles({ [first]: createService('a', NODE_PORT), [second]: createService(name, NODE_PORT) }))
        .outline
    expect(await validate('a/a.yaml', 'b/b.yaml')).toEqual(['b/b.yaml warning AllocationConflict'])
    expect(await validate('dev/a.yaml', 'prod/b.yaml')).toEqual([])
    expect(await validate('a.yaml', 'b.yaml', 'a')).toEqual([])
  })
})
