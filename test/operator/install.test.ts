// The generated RBAC, webhooks and Deployment, and the storage version migration, on kube-apiserver.
import { createClient } from '@crdkit/client'
import { createDeploymentClient } from '@crdkit/kubernetes/apps/v1'
import { JobKind } from '@crdkit/kubernetes/batch/v1'
import { ConfigMapKind, SecretKind } from '@crdkit/kubernetes/core/v1'
import { createOperator, type Operator, type OperatorOptions } from '@crdkit/operator'
import { manifestsOf } from '@crdkit/operator/manifests'
import { installOperator } from '@crdkit/operator/testing'
import { expect, it } from 'vitest'
import { describeWithServer } from '../support/server.ts'
import { waitUntil } from '../support/wait-until.ts'
import {
  buildGadget,
  buildWidget,
  CRD_DOCUMENTS,
  CRDS,
  createConfigMap,
  GadgetKind,
  GadgetV2Kind,
  WidgetKind,
} from './support/kinds.ts'
import { createRecordingLogger } from './support/memory-fixture.ts'

const args = ['--enable-admission-plugins=OwnerReferencesPermissionEnforcement']
const timeoutMs = 90_000

function defineOperator(options: OperatorOptions, declare: (operator: Operator) => unknown, logs: any[] = []) {
  return (connection: any) => {
    const operator = createOperator(connection, { logger: createRecordingLogger(logs), ...options })
    declare(operator)
    return operator
  }
}

describeWithServer('on a real server', { crds: CRDS, args }, (server) => {
  it('installs with only the derived permissions, and with webhooks that do not block its finalizer', async () => {
    const widgets: any = createClient(WidgetKind, server().cluster)
    await widgets.create(buildWidget('old', { text: 'denied' }, { labels: { checked: 'true' } }))
    const logs: any[] = []
    const options = { name: 'widgets', leaderElection: true, probes: { port: 8080 }, webhooks: { port: 9443 } }
    const declare = (operator: Operator) => {
      operator.control(WidgetKind, {
        owns: [
          { kind: JobKind, recreate: true },
          { kind: ConfigMapKind, delete: true },
        ],
        async reconcile({ metadata: { name }, spec }: any, context) {
          const template = { spec: { restartPolicy: 'Never', containers: [{ name: 'a', image: spec.text }] } } as const
          await context.apply({ apiVersion: 'batch/v1', kind: 'Job', metadata: { name }, spec: { template } })
          await context.create(createConfigMap(name), { owner: false })
        },
        finalize: async ({ metadata }, context) => void (await context.delete(ConfigMapKind, metadata.name)),
      })
      operator.mutate(WidgetKind, ({ spec }: any) => void Object.assign(spec, { size: 1 }), {
        matchConditions: [{ name: 'no-source', expression: '!has(object.spec.source)' }],
        reinvocationPolicy: 'IfNeeded',
      })
      operator.validate(WidgetKind, ({ spec }: any, { deny }) => void (spec.text === 'denied' && deny('not that')), {
        objectSelector: { matchLabels: { checked: 'true' } },
        namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': 'default' } },
      })
    }
    const installed = await installOperator(server(), defineOperator(options, declare, logs), { timeoutMs })
    await using _cleanup = installed
    const createDryRun = (spec: object, labels = {}) =>
      widgets.create(buildWidget('new', spec, { labels }), { dryRun: true })
    await expect(createDryRun({ text: 'denied' }, { checked: 'true' })).rejects.toThrow('not that')
    expect((await createDryRun({ text: 'denied' })).spec.size).toBe(1)
    expect((await createDryRun({ source: 'a' })).spec.size).toBeUndefined()
    await expect(createClient(SecretKind, installed.connection).list()).rejects.toMatchObject({ code: 403 })

    await installed.waitUntilIdle()
    expect((await widgets.get('old')).metadata.finalizers).toEqual(['example.com/widgets'])
    await widgets.patch('old', { spec: { text: 'next' } })
    await installed.waitUntilIdle()
    expect((await createClient(JobKind, server().cluster).get('old')).spec.template.spec?.containers[0]?.image).toBe(
      'next',
    )
    await widgets.delete('old')
    await installed.waitUntilIdle()
    expect(await createClient(ConfigMapKind, server().cluster).find('old')).toBeUndefined()
    expect(logs.filter(({ level }) => level === 'warn' || level === 'error')).toEqual([])
    await installed.stop()
    await createDryRun({ text: 'denied' }, { checked: 'true' })
  })

  it('migrates every object to the storage version, and only then updates storedVersions', async () => {
    const { cluster } = server()
    const gadgets: any = createClient(GadgetKind, cluster)
    const created = await Promise.all([1, 2].map((size) => gadgets.create(buildGadget(`size-${size}`, { size }))))
    const crd: any = structuredClone(CRD_DOCUMENTS[1])
    for (const version of crd.spec.versions) version.storage = version.name === 'v2'
    const path = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions/gadgets.example.com'
    const getStoredVersions = async () => (await cluster.request<any>({ path })).status.storedVersions
    const logs: any[] = []
    const declare = (operator: Operator) => {
      const toHub = ({ spec }: any) => ({ spec: { width: spec.size } })
      operator.convert({
        hub: GadgetV2Kind,
        spoke: GadgetKind,
        toHub,
        fromHub: ({ spec }: any) => ({ spec: { size: spec.width } }),
      })
      operator.validate(GadgetV2Kind, (_, { deny }) => deny('frozen'))
      operator.migrateStorage(GadgetV2Kind)
    }
    const configurations = '/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations'
    const unreachable = {
      name: 'unreachable.example.com',
      admissionReviewVersions: ['v1'],
      sideEffects: 'None',
      clientConfig: { url: `${server().url}/no-webhook` },
      matchConditions: [{ name: 'first', expression: 'request.name == "size-1"' }],
      rules: [{ apiGroups: ['example.com'], apiVersions: ['*'], resources: ['gadgets'], operations: ['UPDATE'] }],
    }
    await cluster.request({
      method: 'POST',
      path: configurations,
      body: { metadata: { name: 'other' }, webhooks: [unreachable] },
    })

    const define = defineOperator({ name: 'gadgets', webhooks: { port: 9443 } }, declare, logs)
    await using installed = await installOperator(server(), define, { crds: [crd], timeoutMs })
    const advanceUntil = (assertion: () => unknown) =>
      waitUntil(() => installed.advanceClock(5000).then(assertion), { intervalMs: 100 })
    await advanceUntil(() =>
      expect(logs.at(-1).err?.message).toContain('1 of 2 objects of Gadget could not be migrated'),
    )
    expect(await getStoredVersions()).toEqual(['v1', 'v2'])
    await cluster.request({ method: 'DELETE', path: `${configurations}/other` })
    await advanceUntil(async () => expect(await getStoredVersions()).toEqual(['v2']))

    // Without the old version and the webhook, only an object that is stored as v2 can be read.
    await server().installCrds({ ...crd, spec: { ...crd.spec, versions: crd.spec.versions.slice(1) } })
    const { items } = await createClient(GadgetV2Kind, cluster).list()
    expect(items.map(({ spec }) => spec)).toEqual([{ width: 1 }, { width: 2 }])
    for (const [index, { metadata }] of items.entries())
      expect(metadata.resourceVersion).not.toBe(created[index].metadata.resourceVersion)
  })

  it('has a Deployment whose strategy server-side apply can switch', async () => {
    const deployments = createDeploymentClient(server().cluster)
    for (const leaderElection of [true, false, true]) {
      const define = defineOperator({ name: 'switch', leaderElection }, (operator) => operator.addTask('a', () => {}))
      const deployment: any = manifestsOf(define, { namespace: 'default', image: 'a' }).at(-1)
      expect((await deployments.apply(deployment)).spec.strategy?.type).toBe(
        leaderElection ? 'RollingUpdate' : 'Recreate',
      )
    }
  })
})
