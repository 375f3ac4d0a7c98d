// Built-in kinds by Kubernetes version and feature gate. The mutation test compares the same rules with real servers.
import { validatePod } from '@crdkit/kubernetes/core/v1'
import { validateDeviceTaintRule } from '@crdkit/kubernetes/resource/v1'
import type { KubernetesVersion } from '@crdkit/runtime'
import { KUBERNETES_VERSIONS } from '@crdkit/runtime/internal'
import { startMemoryServer } from '@crdkit/testing'
import { admit, type BuiltInKindOptions, builtInKind } from 'crdkit'
import { describe, expect, it } from 'vitest'
import { extractRelease } from '../../scripts/kubernetes/extract.ts'
import { printRecording, readRecording } from '../../scripts/kubernetes/files.ts'
import { addRelease } from '../../scripts/kubernetes/merge.ts'
import { createPod, createWorkload, validateFiles } from '../admission/manifests.ts'
import { applyChanges } from './edge-case.ts'

function createObject(apiVersion: string, kind: string, spec: object, name = 'web'): any {
  return { apiVersion, kind, metadata: { name }, spec }
}

function createPodWithSpec(spec: object, container: object = {}): any {
  const pod = createPod(container)
  return { ...pod, spec: { ...pod.spec, ...spec } }
}

function admitAs(object: any, options: BuiltInKindOptions, old?: unknown): any {
  const kind = builtInKind(object.apiVersion, object.kind, options)
  return kind ? admit(kind, object, { old }) : { ok: false }
}

/** Returns the versions for which `predicate` is true, as in `1.32-1.34`. */
function findVersions(predicate: (kubernetesVersion: KubernetesVersion) => boolean): string {
  const versions = KUBERNETES_VERSIONS.filter(predicate)
  const start = KUBERNETES_VERSIONS.indexOf(versions[0]!)
  expect(versions).toEqual(KUBERNETES_VERSIONS.slice(start, start + versions.length))
  return `${versions[0]}-${versions.at(-1)}`
}

const SCALE_TO_ZERO = createObject('autoscaling/v2', 'HorizontalPodAutoscaler', {
  scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' },
  minReplicas: 0,
  maxReplicas: 1,
  metrics: [{ type: 'External', external: { metric: { name: 'queue' }, target: { type: 'Value', value: 1 } } }],
})
const TAINT_RULE = createObject('resource.k8s.io/v1', 'DeviceTaintRule', {
  taint: { key: 'hot', effect: 'NoSchedule' },
})
const IMAGE_VOLUME_POD = createPodWithSpec(
  { volumes: [{ name: 'model', image: { reference: 'model' } }] },
  { volumeMounts: [{ name: 'model', mountPath: '/model' }] },
)
const BETA_BINDING = createObject('admissionregistration.k8s.io/v1beta1', 'MutatingAdmissionPolicyBinding', {
  policyName: 'web',
})

describe('admit', () => {
  it.for([
    [
      'a removed API version',
      '1.30-1.31',
      createObject('flowcontrol.apiserver.k8s.io/v1beta3', 'FlowSchema', {
        priorityLevelConfiguration: { name: 'low' },
      }),
    ],
    ['a new kind', '1.37-1.38', TAINT_RULE],
    [
      'a removed field',
      '1.30-1.30',
      createPodWithSpec({ resourceClaims: [{ name: 'a', source: { resourceClaimName: 'a' } }] }),
    ],
    ['a new field', '1.38-1.38', createPodWithSpec({ podNetwork: 'Default' })],
    ['a relaxed variable name', '1.32-1.38', createPod({ env: [{ name: '1st' }] })],
    ['a relaxed Service name', '1.36-1.38', createObject('v1', 'Service', { ports: [{ port: 80 }] }, '3scale')],
    ['leading zeros in an address', '1.30-1.35', createPodWithSpec({ hostAliases: [{ ip: '192.0.2.01' }] })],
    ["an error in a StatefulSet's template", '1.30-1.33', createWorkload('StatefulSet', { name: 'Web' })],
    [
      'a reserved name',
      '1.30-1.36',
      createObject(
        'admissionregistration.k8s.io/v1',
        'ValidatingAdmissionPolicyBinding',
        { policyName: 'a', validationActions: ['Deny'] },
        'a.static.k8s.io',
      ),
    ],
    ['minReplicas: 0', '1.37-1.38', SCALE_TO_ZERO],
  ] as const)('accepts %s in %s', ([, versions, object]) => {
    expect(findVersions((kubernetesVersion) => admitAs(object, { kubernetesVersion }).ok)).toBe(versions)
  })

  it("checks the restartPolicy of a StatefulSet's template in every version", () => {
    const object = applyChanges(createWorkload('StatefulSet') as any, { 'spec.template.spec.restartPolicy': 'Never' })
    expect(findVersions((kubernetesVersion) => !admitAs(object, { kubernetesVersion }).ok)).toBe('1.30-1.38')
  })

  it('sets the defaults of the version', () => {
    const getStrategy = (kubernetesVersion: KubernetesVersion) =>
      admitAs(createWorkload('StatefulSet'), { kubernetesVersion }).value.spec.updateStrategy
    expect(findVersions((version) => getStrategy(version).rollingUpdate.maxUnavailable === 1)).toBe('1.37-1.38')
  })

  it('drops an image volume and its mounts while their gate is off', () => {
    const { spec } = admitAs(IMAGE_VOLUME_POD, { kubernetesVersion: '1.34' }).value
    expect([spec.volumes, spec.containers[0].volumeMounts]).toEqual([undefined, undefined])
    const enabled = admitAs(IMAGE_VOLUME_POD, { kubernetesVersion: '1.34', featureGates: { ImageVolume: true } })
    expect(enabled.value.spec.volumes).toEqual([{ name: 'model', image: { reference: 'model', pullPolicy: 'Always' } }])
  })

  it('takes the version in a generated function', () => {
    const pod = createPodWithSpec({ hostnameOverride: 'till' })
    expect(findVersions((kubernetesVersion) => validatePod(pod, { kubernetesVersion }).ok)).toBe('1.34-1.38')
    expect(validateDeviceTaintRule(TAINT_RULE).ok).toBe(true)
    expect(validateDeviceTaintRule(TAINT_RULE, { kubernetesVersion: '1.36' })).toMatchObject({
      issues: [{ message: 'Kubernetes 1.36 does not serve DeviceTaintRule in resource.k8s.io/v1' }],
    })
  })
})

describe('feature gates', () => {
  it.for([
    [{}, false],
    [{ HPAScaleToZero: true }, true],
    [{ AllAlpha: true }, true],
    [{ AllAlpha: true, HPAScaleToZero: false }, false],
  ] as const)('%j gives %s for minReplicas: 0', ([featureGates, ok]) => {
    expect(admitAs(SCALE_TO_ZERO, { featureGates }).ok).toBe(ok)
  })

  it.for([
    [{ HpaScaleToZero: true }, 'The nearest names are HPAScaleToZero, '],
    [{ UserNamespaces: true }, 'UserNamespacesSupport'],
    [{ constructor: true }, 'no feature gate "constructor"'],
    [{ AppArmorFields: true }, 'It exists from 1.30 to 1.32.'],
    [{ HPAScaleToZero: 'true' }, 'must be true or false'],
  ] as const)('rejects %j', async ([featureGates, message]: any) => {
    expect(() => builtInKind('v1', 'Pod', { featureGates })).toThrow(message)
    await expect(startMemoryServer({ featureGates })).rejects.toThrow(message)
    await expect(validateFiles({ 'pod.yaml': createPod() }, { featureGates })).rejects.toThrow(message)
  })
})

describe('validate', () => {
  it('warns of each dropped field, unless the gate is on or the live object shows that it is', async () => {
    const live = { ...IMAGE_VOLUME_POD, metadata: { ...IMAGE_VOLUME_POD.metadata, uid: '1' } }
    const files = { 'pod.yaml': IMAGE_VOLUME_POD, 'live.yaml': live }
    const options = { manifests: ['pod.yaml'], kubernetesVersion: '1.34' }
    const { ok, diagnostics } = await validateFiles(files, options)
    expect({ ok, messages: diagnostics.map(({ message }) => message).sort() }).toEqual({
      ok: true,
      messages: ['containers[0].volumeMounts[0]', 'volumes[0]'].map((field) =>
        expect.stringContaining(`spec.${field} is dropped: the feature gate ImageVolume is off in Kubernetes 1.34`),
      ),
    })
    expect((await validateFiles(files, { ...options, featureGates: { ImageVolume: true } })).outline).toEqual([])
    expect((await validateFiles(files, { ...options, old: ['live.yaml'] })).outline).toEqual([])
  })

  it.for([
    [TAINT_RULE, {}, 'warning DependsOnCluster'],
    [TAINT_RULE, { kubernetesVersion: '1.36' }, 'error UnservedVersion'],
    [BETA_BINDING, {}, 'error UnservedVersion'],
    [BETA_BINDING, { kubernetesVersion: '1.34' }, 'error UnservedVersion'],
    [SCALE_TO_ZERO, {}, 'warning DependsOnCluster'],
    [SCALE_TO_ZERO, { kubernetesVersion: '1.36' }, 'error FieldValueInvalid'],
  ] as const)('reports an object that only other clusters accept: %#', async ([object, options, expected]) => {
    expect((await validateFiles({ 'a.yaml': [object, createPod()] }, options)).outline).toEqual([`a.yaml ${expected}`])
  })

  it('names the versions that have an unknown field', async () => {
    const { diagnostics } = await validateFiles({ 'a.yaml': createPodWithSpec({ podNetwork: 'Default' }) })
    expect(diagnostics).toMatchObject([{ hint: expect.stringContaining('in Kubernetes from 1.38') }])
  })

  it('reports a malformed value in a gated field without throwing', async () => {
    const pod = createPodWithSpec({ volumes: [null, 7, { image: 'model' }], resources: [] }, { volumeMounts: { a: 1 } })
    expect((await validateFiles({ 'a.yaml': pod }, { kubernetesVersion: '1.33' })).ok).toBe(false)
  })
})

describe('the in-memory API server', () => {
  const listResources = async (options: BuiltInKindOptions, apiVersion: string): Promise<string[]> => {
    await using server = await startMemoryServer(options)
    const { groups } = await server.cluster.request<any>({ path: '/apis' })
    if (!JSON.stringify(groups).includes(`"${apiVersion}"`)) return []
    const { resources } = await server.cluster.request<any>({ path: `/apis/${apiVersion}` })
    return resources.map(({ name }: any) => name)
  }

  it.for(KUBERNETES_VERSIONS)('lists the recorded resources of %s', async (kubernetesVersion) => {
    const { resources } = extractRelease(readRecording(), kubernetesVersion)
    for (const apiVersion of ['storage.k8s.io/v1', 'resource.k8s.io/v1', BETA_BINDING.apiVersion]) {
      const expected = resources.filter(({ groupVersion }) => groupVersion === apiVersion).map(({ name }) => name)
      expect(await listResources({ kubernetesVersion }, apiVersion)).toEqual(expected)
    }
  })

  it('does not serve beta mutating policies if their gate is turned off', async () => {
    const options = { kubernetesVersion: '1.34', featureGates: { MutatingAdmissionPolicy: false } } as const
    expect(await listResources(options, BETA_BINDING.apiVersion)).toEqual([])
  })

  it('rejects a field of a later version in a server-side apply', async () => {
    await using server = await startMemoryServer({ kubernetesVersion: '1.33' })
    const request = server.cluster.request({
      method: 'PATCH',
      path: '/api/v1/namespaces/default/pods/web',
      query: { fieldManager: 'test' },
      contentType: 'application/apply-patch+yaml',
      body: { ...createPodWithSpec({ hostnameOverride: 'till' }), metadata: { name: 'web' } },
    })
    await expect(request).rejects.toThrow('.spec.hostnameOverride: field not declared in schema')
  })
})

describe('the recording', () => {
  it('covers the supported versions', () => {
    expect(readRecording().versions).toEqual(KUBERNETES_VERSIONS)
  })

  it('bounds what a new release removes, and keeps the earlier releases', () => {
    const recording = readRecording()
    const newest = extractRelease(recording, KUBERNETES_VERSIONS.at(-1)!)
    expect(printRecording(addRelease(recording, newest))).toEqual(printRecording(recording))

    const id = 'io.k8s.api.core.v1.PodSpec'
    const { hostname, ...properties } = newest.types[id]!.properties!
    const types = { ...newest.types, [id]: { ...newest.types[id], properties: { ...properties, host: hostname! } } }
    const extended = addRelease(recording, { ...newest, version: '1.99', types })
    expect(extended.facts[id]!.history).toMatchObject({ hostname: { until: newest.version }, host: { since: '1.99' } })
    expect(extractRelease(extended, '1.31').types).toEqual(extractRelease(recording, '1.31').types)
  })
})
