import { mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { collectCrds } from '@crdkit/schema/internal/crd'
import { readSource } from '@crdkit/schema/internal/read'
import { beforeAll, expect, it } from 'vitest'
import { createGeneratedProject, getCompileErrors, ROOT } from '../generated/compiler.ts'
import { CRDS } from './support/kinds.ts'

const PREAMBLE = `
import * as api from '@crdkit/client'
import { connect } from '@crdkit/client/node'
import type { Kind, ObjectMeta } from '@crdkit/runtime'
import type * as k8s from '@kubernetes/client-node'
import type { PodSpec } from '@crdkit/kubeblocks'
import { createDeploymentClient, type Deployment } from '@crdkit/kubernetes/apps/v1'
import { createTokenReviewClient } from '@crdkit/kubernetes/authentication/v1'
import * as core from '@crdkit/kubernetes/core/v1'
import type { NetworkPolicy } from '@crdkit/kubernetes/networking/v1'
import * as v1 from './example.com/v1/index.js'
declare const cluster: api.Connection, kind: Kind, widget: v1.Widget, gadget: v1.Gadget, text: string
declare const theirs: { meta: k8s.V1ObjectMeta; pod: k8s.V1PodSpec; map: k8s.V1ConfigMap }, pod: Pick<PodSpec, 'containers' | 'volumes' | 'overhead'>
const widgets = v1.createWidgetClient(cluster, { namespace: 'x' }), gadgets = v1.createGadgetClient(cluster)
const pods = core.createPodClient(cluster), secrets = core.createSecretClient(cluster), namespaces = core.createNamespaceClient(cluster)
const deployments = createDeploymentClient(cluster), reviews = createTokenReviewClient(cluster)
const heads = api.createClient(api.metadataOf(core.SecretKind), cluster), head = await heads.get('a')
const review = { apiVersion: 'authentication.k8s.io/v1', kind: 'TokenReview', spec: { token: text } } as const
declare const deployment: Deployment, builtInPod: core.PodSpec
const id = { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'a' } } as const
const stored = await widgets.get('a'), anything = api.createClient(kind, cluster, { namespace: 'x' })`

const VALID_USES = [
  `stored satisfies v1.DefaultedWidget; stored.spec.replicas satisfies number`,
  `stored.metadata satisfies { name: string; namespace: string; uid: string; resourceVersion: string }`,
  `void ((await widgets.list()) satisfies v1.WidgetList); void ((await gadgets.list()) satisfies v1.GadgetList)`,
  `await widgets.create(widget); await widgets.update(stored); await widgets.apply(stored)`,
  `await gadgets.create(gadget); await gadgets.update(await gadgets.get('a', { namespace: undefined }))`,
  `await widgets.patch('a', { metadata: { labels: { a: null } }, spec: { colour: null, settings: { any: [1] } } })`,
  `await widgets.patch('a', { spec: { zones: { east: null } } } satisfies api.Patch<typeof v1.WidgetKind>)`,
  `await gadgets.patch('a', { status: { phase: 'On' } })`,
  `await widgets.patch('a', [{ op: 'add', path: '/spec/ports/-', value: {} }, { op: 'remove', path: '/metadata/labels/a~1b' }])`,
  `await widgets.patch('a', [{ op: 'move', from: '/spec/settings/x/y', path: '/spec/zones/east/ports/0/name' }])`,
  `await widgets.patch('a', [{ op: 'remove', path: text }]); await widgets.patch('a', [] as api.JsonPatchOperation[])`,
  `await widgets.patch('a', [{ op: 'remove', path: \`/spec/tags/\${text.length}\` }, { op: 'remove', path: \`/spec/\${text}\` }])`,
  `await widgets.patch('a', [{ op: 'test', path: '/status/phase', value: 'Ready' }, { op: 'remove', path: '/spec/tags' }])`,
  `await widgets.patchStatus('a', { status: { phase: 'Ready' } }); await widgets.patchStatus('a', [{ op: 'remove', path: '/status' }])`,
  `await widgets.apply({ ...id, spec: { ports: [{ name: 'http' }], zones: { east: { ports: [{ name: 'a' }] } } } }, { force: true })`,
  `await widgets.applyStatus({ ...id, status: { conditions: [{ type: 'Ready' }] } })`,
  `await widgets.mutate('a', (now) => ({ ...now, spec: { ...now.spec, replicas: now.spec.replicas + 1 } }))`,
  `await widgets.mutateStatus('a', async (now) => (now.status ? undefined : { ...now, status: { phase: 'Ready' } }))`,
  `await widgets.setCondition('a', { type: 'Ready', status: 'True' }); await widgets.setScale('a', 2)`,
  `stored.status = { conditions: api.withCondition(stored.status?.conditions, { type: 'Ready', status: 'False' }) }`,
  `await widgets.waitFor('a', (now) => api.isConditionTrue(now, 'Ready'))`,
  `await widgets.create(api.withOwner(widget, stored)); await widgets.create(api.withOwner({ ...id, spec: { tags: ['a'] } }, stored))`,
  `await widgets.create(api.withOwner({ apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'b' } }, stored))`,
  `for await (const { object } of widgets.watch({ since: await widgets.list() })) object satisfies v1.DefaultedWidget`,
  `widgets.informer({ allNamespaces: true, onUpdate: (now, old) => now.spec.replicas - old.spec.replicas })`,
  `await anything.create({ ...id, spec: {} }); await anything.create(widget); await anything.setScale('a', 1)`,
  `await anything.patchStatus('a', { status: { x: 1 } }); await anything.apply({ ...id, spec: { x: 1 } })`,
  `await anything.patch('a', [{ op: 'remove', path: '/x/y' }]); await anything.setCondition('a', { type: 'A', status: 'True', x: 1 })`,
  `void (<K extends Kind>(client: api.Client<K>) => client.get('a').then(({ metadata }) => metadata.uid satisfies string))`,
  `await widgets.apply(widget); await widgets.applyStatus(widget); await gadgets.apply(gadget); await anything.apply(widget)`,
  `await widgets.patch(stored, { spec: { colour: 'red' } }); await widgets.removeFinalizer(stored, 'a'); await widgets.delete(stored)`,
  `void ([widgets, gadgets, anything] satisfies api.Client[]); void ([widgets.informer(), gadgets.informer()] satisfies api.Informer[])`,
  `void (<K extends Kind>(client: api.Client<K>) => [client.get('a', { namespace: text }), client.list({ allNamespaces: true })])`,
  `void (<K extends Kind>(of: K, namespace?: string) => api.createClient(of, cluster, { namespace }).informer({ namespace }))`,
  `void (<K extends Kind>(client: api.Client<K>, part: api.ApplyConfiguration<K>) => client.apply(part).then((x) => client.delete(x)))`,
  `widgets satisfies api.Client<typeof v1.WidgetKind>; api.createClient(v1.WidgetKind, cluster) satisfies typeof widgets`,
  `widgets.informer().index(({ spec }) => spec.tags)('a') satisfies v1.DefaultedWidget[]`,
  `api.fromClientNode(theirs.meta) satisfies ObjectMeta; api.toClientNode(stored.metadata) satisfies k8s.V1ObjectMeta`,
  `api.fromClientNode<PodSpec>(theirs.pod) satisfies PodSpec`,
  `void ((policy: NetworkPolicy) => api.toClientNode(policy).spec?.ingress?.[0]?._from?.length)`,
  `void ((policy: k8s.V1NetworkPolicy) => api.fromClientNode(policy).spec?.ingress?.[0]?.from?.length)`,
  `api.toClientNode(pod) satisfies k8s.V1PodSpec`,
  `api.toClientNode(stored) satisfies k8s.KubernetesObject; api.toClientNode(widget.metadata) satisfies k8s.V1ObjectMeta`,
  `api.withOwner(theirs.map, stored) satisfies k8s.V1ConfigMap; await widgets.create(api.withOwner(widget, theirs.map))`,
  `api.toClientNode(api.withOwner(api.fromClientNode(theirs.map), stored)) satisfies k8s.V1ConfigMap`,
  `api.toClientNode<k8s.V1PodSpec>(builtInPod) satisfies k8s.V1PodSpec; api.fromClientNode<core.PodSpec>(theirs.pod) satisfies core.PodSpec`,
  `void ([pods, secrets, namespaces, deployments, reviews, heads] satisfies api.Client[])`,
  `void ((await secrets.list()) satisfies core.SecretList); await secrets.update(await secrets.get('a'))`,
  `await deployments.apply(deployment); await deployments.setScale('a', 1); await deployments.setCondition('a', { type: 'A', status: 'True' })`,
  `await secrets.apply(api.withOwner({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'a' }, stringData: { a: 'b' } }, stored))`,
  `void ((await reviews.create(review)).status.authenticated satisfies boolean | undefined)`,
  `await deployments.strategicPatch('a', { spec: { template: { spec: { containers: [{ name: 'a', env: [{ name: 'B', $patch: 'delete' }] }] } } } })`,
  `await deployments.strategicPatch('a', { metadata: { labels: { a: null }, '$deleteFromPrimitiveList/finalizers': ['a'] } })`,
  `await deployments.strategicPatch('a', { spec: { strategy: { $retainKeys: ['type'], type: 'Recreate' }, paused: null } })`,
  `await pods.strategicPatchStatus('a', { status: { conditions: [{ type: 'A' }] } }); await anything.strategicPatch('a', { x: [{ $patch: 'replace' }] })`,
  `void ((await api.readLog(pods, 'a', { tailLines: 1 })) satisfies string); await api.evict(pods, await pods.get('a')); await api.evict(anything, 'a')`,
  `for await (const line of api.followLog(pods, 'a', { namespace: text })) line satisfies string`,
  `head.metadata.namespace satisfies string; await secrets.delete(head); await widgets.create(api.withOwner(widget, head))`,
  `heads.informer({ allNamespaces: true, onAdd: ({ kind }) => kind satisfies 'Secret' })`,
  `void (<K extends Kind>(of: K) => api.createClient(api.metadataOf(of), cluster).list({ allNamespaces: true }))`,
  `void (<K extends Kind>(client: api.Client<K>, x: api.Stored<K>) => [client.mutateStatus(x, () => undefined), client.watch()])`,
  `void (<K extends Kind>(client: api.Client<K>, x: Parameters<api.ObjectClient<K>['create']>[0]): Promise<api.Stored<K>> => client.create(x))`,
  `{ const { get, updateStatus } = widgets; await updateStatus(await get('a')) }`,
  `await connect({ kubeconfig: text, context: undefined }); api.fetchTransport({ server: text, fetch })`,
]

const INVALID_USES: [code: string, error: string][] = [
  [`v1.createGadgetClient(cluster, { namespace: 'x' })`, `'string' is not assignable to type 'undefined'`],
  [`gadgets.get('a', { namespace: 'x' })`, `'string' is not assignable to type 'undefined'`],
  [`gadgets.list({ allNamespaces: true })`, `'true' is not assignable to type 'undefined'`],
  [`gadgets.create({ ...gadget, metadata: { name: 'a', namespace: 'x' } })`, `'namespace' does not exist`],
  [`gadgets.updateStatus(gadget)`, 'a kind with a status subresource'],
  [`gadgets.getScale('a')`, 'a kind with a scale subresource'],
  [`gadgets.setCondition('a', { type: 'A', status: 'True' })`, 'a kind with status.conditions'],
  [`widgets.create(gadget)`, `'"Gadget"' is not assignable to type '"Widget"'`],
  [`widgets.create({ ...id, spec: { color: 'red' } })`, `Did you mean to write 'colour'?`],
  [`widgets.patch('a', { spec: { color: 'red' } })`, `Did you mean to write 'colour'?`],
  [`widgets.patch('a', { spec: { replicas: 'two' } })`, `'string' is not assignable to type 'number'`],
  [`widgets.patch('a', { spec: { ports: [{ name: 'a' }] } })`, `'port' is missing`],
  [`widgets.patch('a', { status: { phase: 'Ready' } })`, `'status' does not exist`],
  [`widgets.patch('a', { spec: {} }, { force: true })`, `'force' does not exist`],
  [`widgets.patch('a', [{ op: 'remove', path: '/spec/color' }])`, 'a path to a field'],
  [`widgets.patch('a', [{ op: 'remove', path: 'spec' }])`, 'a path to a field'],
  [
    `widgets.patch('a', [{ op: 'remove', path: '/spec/tags' }, { op: 'remove', path: '/status/phase' }])`,
    'a path to a field',
  ],
  [`widgets.patchStatus('a', { phase: 'Ready' })`, `'phase' does not exist`],
  [`widgets.patchStatus('a', { status: { phase: 'Redy' } })`, `Did you mean '"Ready"'?`],
  [`widgets.patchStatus('a', { status: {}, spec: {} })`, `'spec' does not exist`],
  [`widgets.apply({ ...id, spec: { color: 'red' } })`, `Did you mean to write 'colour'?`],
  [`widgets.apply({ ...id, spec: { ports: [{ name: 'a', prot: 1 }] } })`, `'prot' does not exist`],
  [`widgets.apply({ ...id, spec: { ports: [{ port: 80 }] } })`, `'name' is missing`],
  [`widgets.apply({ ...id, spec: { zones: { east: { ports: [{ port: 80 }] } } } })`, `'name' is missing`],
  [`widgets.apply({ ...id, metadata: {} })`, `'name' is missing`],
  [`widgets.apply({ ...id, status: {} })`, `'status' does not exist`],
  [`widgets.applyStatus({ ...id, status: { conditions: [{ reason: 'x' }] } })`, `'type' is missing`],
  [`widgets.setCondition('a', { type: 'Ready', status: 'Yes' })`, `'"Yes"' is not assignable`],
  [`widgets.mutate('a', (now) => now.spec)`, `'DefaultedWidgetSpec' is not assignable`],
  [`widgets.apply({ ...widget, spec: { color: 'red' } })`, `Did you mean to write 'colour'?`],
  [`widgets.apply(gadget)`, `'"Gadget"' is not assignable to type '"Widget"'`],
  [`widgets.delete(await gadgets.get('a'))`, `'"Gadget"' is not assignable to type '"Widget"'`],
  [`widgets.delete(widget)`, `'NameOrObject<WidgetKind>'`],
  [`api.createClient(v1.WidgetKind, cluster).gett('a')`, `'gett' does not exist on type 'Client<WidgetKind>'`],
  [`reviews.get('a')`, 'a kind with the verb get'],
  [`reviews.watch()`, 'a kind with the verb watch'],
  [`void ((await reviews.create({ ...review, metadata: {} })).metadata.uid satisfies string)`, `'string | undefined'`],
  [`namespaces.deleteCollection({ all: true })`, 'a kind with the verb deletecollection'],
  [`core.createComponentStatusClient(cluster).informer()`, 'a kind with the verb watch'],
  [`secrets.patchStatus('a', { status: {} })`, 'a kind with a status subresource'],
  [`widgets.strategicPatch('a', { spec: {} })`, 'custom resources lack'],
  [`deployments.strategicPatch('a', { spec: { replica: 1 } })`, `Did you mean to write 'replicas'?`],
  [
    `pods.strategicPatch('a', { spec: { containers: [{ name: 'a', $patch: 'remove' }] } })`,
    `'"remove"' is not assignable`,
  ],
  [`api.readLog(secrets, 'a')`, 'the client of Pods'],
  [`api.evict(pods, stored)`, `'"example.com/v1"' is not assignable to type '"v1"'`],
  [`heads.delete('a')`, 'a kind with the verb delete'],
  [`api.fromClientNode<core.PodSpec>(theirs.meta)`, `'containers' is missing`],
  [`api.toClientNode<k8s.V1PodSpec>(deployment)`, 'no properties in common'],
  [`void head.data`, `'data' does not exist`],
  [`void (await widgets.find('a')).spec`, `possibly 'undefined'`],
]

const LINES = [...PREAMBLE.split('\n'), ...VALID_USES, ...INVALID_USES.map(([code]) => code)]
let errors: string[] = []
const isErrorOnLine = (code: string, error: string): boolean => error.startsWith(`use.ts(${LINES.indexOf(code) + 1},`)

beforeAll(() => {
  const crds = collectCrds(readSource(CRDS, readFileSync(CRDS)))
  const project = createGeneratedProject(crds, { 'use.ts': LINES.join('\n') })
  mkdirSync(join(project, 'node_modules'))
  symlinkSync(join(ROOT, 'node_modules/@kubernetes'), join(project, 'node_modules/@kubernetes'))
  errors = getCompileErrors(project)
})

it('compiles every valid use', () => {
  expect(errors.filter((error) => !INVALID_USES.some(([code]) => isErrorOnLine(code, error)))).toEqual([])
})

it.each(INVALID_USES)('does not compile %s', (code, expected) => {
  expect(errors.filter((error) => isErrorOnLine(code, error)).join('\n')).toContain(expected)
})
