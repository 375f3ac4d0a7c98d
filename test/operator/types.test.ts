import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { getCompileErrors, ROOT } from '../generated/compiler.ts'
import { createTempDirectory } from '../support/files.ts'

const PREAMBLE = `
import { type MetadataKind, metadataOf } from '@crdkit/client'
import { ConfigMapKind, PodKind, SecretKind, ServiceKind } from '@crdkit/kubernetes/core/v1'
import { type Context, defineConversion, generationChanged, type Operator, withoutManagedFields } from '@crdkit/operator'
import { hooksOf } from '@crdkit/operator/testing'
import type { Kind } from '@crdkit/runtime'
import type { MemoryServer } from '@crdkit/testing'
import { StoreKind } from './example/src/generated/example.com/v1/index.js'
import { StoreKind as AlphaKind } from './example/src/generated/example.com/v1alpha1/index.js'
declare const operator: Operator, server: MemoryServer, anyKind: Kind
const head = { apiVersion: 'v1', metadata: { name: 'a' } } as const
void [PodKind, defineConversion, generationChanged, withoutManagedFields, hooksOf, AlphaKind, server, anyKind]
export type Helper = Context<StoreKind, ConfigMapKind | MetadataKind<SecretKind>, ServiceKind>`

const wrapInReconcile = (code: string) =>
  'operator.control(StoreKind, { owns: [ConfigMapKind, metadataOf(SecretKind)], childFilter: generationChanged, ' +
  'watches: [{ kind: ServiceKind, map: (service) => service.spec.clusterIP, references: (store) => store.spec.settings }], ' +
  `async reconcile(store, context) { void [store, context]; ${code} } })`

const VALID_SNIPPETS = [
  wrapInReconcile(
    `(await context.apply({ ...head, kind: 'ConfigMap', data: { a: 'b' } })).metadata.uid satisfies string`,
  ),
  wrapInReconcile(`(await context.apply({ ...head, kind: 'Secret', stringData: { a: 'b' } })).data?.a`),
  wrapInReconcile(`(await context.get(ServiceKind, 'a'))?.spec.ports; (await context.get(SecretKind, 'a'))?.data`),
  wrapInReconcile(
    `context.children(ConfigMapKind)[0]?.data; context.list(StoreKind)[0]?.spec.shards satisfies number | undefined`,
  ),
  wrapInReconcile(`await context.client(PodKind).delete('a'); context satisfies Helper`),
  wrapInReconcile(`return { status: { conditions: [{ type: 'Ready', status: 'True' }] }, requeueAfterMs: 1 }`),
  `operator.control(StoreKind, { filter: generationChanged, reconcile() {}, async finalize() {} })`,
  `operator.control(StoreKind, { owns: [PodKind, SecretKind], childFilter: (child) => child.kind !== 'Pod' || child.status.phase === 'Failed', reconcile() {} })`,
  `operator.control(anyKind, { owns: [anyKind], async reconcile(_, { apply }) { await apply({ ...head, kind: 'Any', spec: {} }); return { status: { a: 1 } } } })`,
  `operator.cache(SecretKind, { transform: withoutManagedFields }).index(({ type }) => type)('a')[0]?.data`,
  `void (<K extends Kind>(kind: K) => operator.control(kind, { reconcile(object, { log }) { log.info({}, object.metadata.name) } }))`,
  `defineConversion({ hub: StoreKind, spoke: AlphaKind, toHub: (_) => ({ status: { conditions: [{ type: '', status: 'True', reason: '', message: '', lastTransitionTime: '' }] } }), fromHub: () => ({}) })`,
  `for (const hook of hooksOf(operator)) server.addHook(hook)`,
  wrapInReconcile(`context.setCondition({ type: 'Ready', status: 'True' }); context.isServed(SecretKind)`),
  wrapInReconcile(`context.list(ServiceKind, { labelSelector: { app: 'a' } })`),
  `operator.control(anyKind, { reconcile: (_, { setCondition }) => setCondition({ type: 'A', status: 'True', reason: 'B' }) })`,
  `operator.control(StoreKind, { owns: [PodKind, { kind: SecretKind, optional: true }], prune: [PodKind], async reconcile(_, { create }) { (await create({ ...head, kind: 'Secret' })).data?.a } })`,
  `operator.mutate(StoreKind, ({ metadata, spec }) => { metadata.labels = { ...metadata.labels, a: 'b' }; if (spec) spec.shards ??= 1 }, { reinvocationPolicy: 'IfNeeded' })`,
  `operator.mutate(PodKind, ({ spec }) => void spec?.containers?.push({ name: 'a', image: 'a' }))`,
  `operator.addTask('a', async ({ client }) => void (await client(PodKind).list()).items[0]?.spec.nodeName)`,
]

const INVALID_SNIPPETS = [
  wrapInReconcile(`await context.apply({ ...head, kind: 'Pod' })`),
  wrapInReconcile(`await context.apply({ ...head, kind: 'Service' })`),
  wrapInReconcile(`await context.apply({ ...head, kind: 'ConfigMap', stringData: {} })`),
  wrapInReconcile(`await context.apply({ ...head, kind: 'ConfigMap', data: { a: 1 } })`),
  wrapInReconcile(`await context.apply({ ...head, apiVersion: 'v2', kind: 'ConfigMap' })`),
  wrapInReconcile(`await context.get(PodKind, 'a')`),
  wrapInReconcile(`context.list(SecretKind)`),
  wrapInReconcile(`context.children(ServiceKind)`),
  wrapInReconcile(`store.spec.replicas`),
  wrapInReconcile(`return { status: { readyShard: 1 } }`),
  wrapInReconcile(`return { status: { conditions: [{ status: 'True' }] } }`),
  wrapInReconcile(`return { readyShards: 1 }`),
  `operator.control(StoreKind, { async reconcile(_, { apply }) { await apply({ ...head, kind: 'ConfigMap' }) } })`,
  `operator.control(StoreKind, { watches: [{ kind: PodKind, map: (pod) => pod.data }], reconcile() {} })`,
  `operator.validate(StoreKind, (store) => store.spec.shards < 9)`,
  `operator.mutate(StoreKind, (store) => ({ ...store }))`,
  `operator.mutate(StoreKind, (store) => void store.spec.shards)`,
  `operator.validate(StoreKind, () => {}, { reinvocationPolicy: 'IfNeeded' })`,
  wrapInReconcile(`context.setCondition({ type: 'Ready', status: 'Yes' })`),
  wrapInReconcile(`await context.create({ ...head, kind: 'Pod' })`),
  wrapInReconcile(`await context.delete(ServiceKind, 'a')`),
  `defineConversion({ hub: StoreKind, spoke: AlphaKind, toHub: () => ({ spec: { replicas: 1 } }), fromHub: () => ({}) })`,
]

it('compiles the example and each valid snippet, and rejects each invalid one', () => {
  const directory = createTempDirectory({ 'use.ts': [PREAMBLE, ...VALID_SNIPPETS, ...INVALID_SNIPPETS].join(';\n') })
  for (const name of ['api', 'src'])
    cpSync(join(ROOT, 'examples/store-operator', name), join(directory, 'example', name), { recursive: true })
  const lines = readFileSync(join(directory, 'use.ts'), 'utf8').split(/;?\n/)
  const errors = getCompileErrors(directory)
  const getSourceLine = (error: string) => lines[Number(/^use\.ts\((\d+)/.exec(error)?.[1]) - 1]!
  expect(errors.filter((error) => !INVALID_SNIPPETS.includes(getSourceLine(error)))).toEqual([])
  expect(INVALID_SNIPPETS.filter((line) => !errors.map(getSourceLine).includes(line))).toEqual([])
})
