// Tests the public API of @crdkit/kubernetes.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { CustomResourceDefinitionKind, isCustomResourceDefinition } from '@crdkit/kubernetes/apiextensions/v1'
import { admit, builtInKind } from 'crdkit'
import { expect, it } from 'vitest'
import { getCompileErrors, ROOT } from '../generated/compiler.ts'
import { createTempDirectory } from '../support/files.ts'
import { listBuiltInKinds } from './kinds.ts'
import { SERVER_VERSION } from './test-server.ts'

it('has types that are assignable to their copies in CRDs', () => {
  const program = `
    import type * as kubeblocks from '@crdkit/kubeblocks'
    import type { PodSpec, ResourceRequirements, Toleration } from '@crdkit/kubernetes/core/v1'
    import type * as jiva from '@crdkit/openebs-jiva'
    import type * as yugabyte from '@crdkit/yugabyte'

    declare const [pod, resources, toleration]: [PodSpec, ResourceRequirements, Toleration]
    export const pods: kubeblocks.PodSpec[] = [pod]
    export const limits: [kubeblocks.ResourceRequirements, jiva.ResourceRequirements] = [resources, resources]
    export const tolerations: [kubeblocks.Toleration, kubeblocks.ClusterDefinitionToleration, jiva.Toleration] = [
      toleration,
      toleration,
      toleration,
    ]
    // @ts-expect-error Its enum of operators lacks Gt and Lt, which Kubernetes 1.35 added.
    export const other: yugabyte.Toleration = toleration`
  expect(getCompileErrors(createTempDirectory({ 'fit.ts': program }))).toEqual([])
})

it('has types that guarantee what the server defaults, and no more', () => {
  const program = `
    import type { DefaultedDeployment, StatefulSetSpec } from '@crdkit/kubernetes/apps/v1'
    import type { ContainerPort, DefaultedContainer, PersistentVolumeClaim, PodTemplateSpec } from '@crdkit/kubernetes/core/v1'
    import type { DefaultedRole } from '@crdkit/kubernetes/rbac/v1'

    declare const [deployment, container, role]: [DefaultedDeployment, DefaultedContainer, DefaultedRole]
    declare const claim: PersistentVolumeClaim
    export const replicas: number = deployment.spec.replicas
    export const template: PodTemplateSpec = deployment.spec.template
    export const claims: StatefulSetSpec['volumeClaimTemplates'] = [claim, { metadata: { name: 'data' } }]
    // @ts-expect-error The strategy Recreate has none.
    export const rolling: object = deployment.spec.strategy.rollingUpdate
    // @ts-expect-error Its "default" in the OpenAPI is only Go's zero.
    export const port: ContainerPort = {}
    // @ts-expect-error A zero is left out.
    export const tty: boolean = container.tty
    // @ts-expect-error A role without rules comes back with null.
    export const rules: object[] | undefined = role.rules`
  expect(getCompileErrors(createTempDirectory({ 'exact.ts': program }))).toEqual([])
})

it('has the same schemas as CommonJS, where modules and types form cycles too', () => {
  const program = `for (const conditions of Object.values(require('./package.json').exports).filter((entry) => entry.require)) {
      const [commonjs, esm] = [require(conditions.require), require(conditions.default)]
      assert.deepEqual(Object.keys(commonjs).sort(), Object.keys(esm))
      const listNodes = (exports) => {
        const nodes = new Set(Object.keys(esm).flatMap((name) => exports[name].schema ?? []))
        for (const node of nodes) for (const child of Object.values(node ?? {})) if (typeof child !== 'string') nodes.add(child)
        return [...nodes].map((node) => Object.keys(node ?? { missing: true }).join())
      }
      assert.deepEqual(listNodes(commonjs), listNodes(esm))
    }`
  const options = { cwd: join(ROOT, 'generated/kubernetes'), encoding: 'utf8' } as const
  expect(spawnSync(process.execPath, ['--input-type=commonjs', '-e', program], options)).toMatchObject({
    status: 0,
    stderr: '',
  })
})

it('finds every kind by its apiVersion and name', () => {
  const formatIdentity = ({ apiVersion, kind, plural }: any) => `${apiVersion} ${kind} ${plural}`
  const found = listBuiltInKinds().map(({ apiVersion, kind }) =>
    builtInKind(apiVersion, kind, { kubernetesVersion: SERVER_VERSION }),
  )
  expect(found.map(formatIdentity)).toEqual(listBuiltInKinds().map(formatIdentity))
  expect(
    admit(builtInKind('v1', 'Secret')!, { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'a' } }),
  ).toMatchObject({
    value: { type: 'Opaque' },
  })
})

it.each([
  ['v1', 'Widget'],
  ['v1', 'constructor'],
  ['core/v1', 'Pod'],
  ['rbac/v1', 'Role'],
  ['meta.k8s.io/v1', 'Status'],
  ['apps.example.com/v1', 'Deployment'],
  ['extensions/v1beta1', 'Ingress'],
  ['../v1', 'Pod'],
  ['', ''],
])('finds no kind %s %s', (apiVersion, kind) => {
  expect(builtInKind(apiVersion, kind)).toBeUndefined()
})

it('loads a group version lazily', () => {
  const program = `
    import { Session } from 'node:inspector'
    import { builtInKind } from 'crdkit'
    const session = new Session()
    const groups = new Set()
    session.connect()
    session.on('Debugger.scriptParsed', ({ params }) => groups.add(/kubernetes.dist.(\\w+)/.exec(params.url)?.[1]))
    session.post('Debugger.enable')
    const loaded = () => [...groups].filter(Boolean).sort()
    const before = loaded()
    builtInKind('coordination.k8s.io/v1', 'Lease')
    console.log(JSON.stringify([before, loaded()]))`
  const options = { cwd: join(ROOT, 'test'), encoding: 'utf8' } as const
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', program], options)
  expect({ stdout, stderr }).toEqual({ stdout: '[[],["coordination","meta"]]\n', stderr: '' })
})

it('follows a recursive type, and terminates for a cyclic value', () => {
  const createCrd = (openAPIV3Schema: object) => ({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'widgets.example.com' },
    spec: {
      group: 'example.com',
      scope: 'Cluster',
      names: { kind: 'Widget', plural: 'widgets' },
      versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema } }],
    },
  })
  const createNestedCrd = (type: unknown) =>
    createCrd({ type: 'object', properties: { a: { type: 'object', properties: { b: { type } } } } })
  const cyclic: any = {}
  Object.assign(cyclic, { not: cyclic, allOf: [cyclic, cyclic] })
  expect([createNestedCrd('string'), createNestedCrd(1), createCrd(cyclic)].map(isCustomResourceDefinition)).toEqual([
    true,
    false,
    false,
  ])
  expect(
    [createNestedCrd('string'), createNestedCrd(1), createCrd(cyclic)].map(
      (each) => admit(CustomResourceDefinitionKind, each).ok,
    ),
  ).toEqual([true, false, false])
})
