// A user's Jest tests. Jest gives them globals of their own, so what Node makes fails `instanceof` here.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ApiError } from '@crdkit/client'
import { connect } from '@crdkit/client/node'
import { ConfigMapKind, createConfigMapClient } from '@crdkit/kubernetes/core/v1'
import { createOperator } from '@crdkit/operator'
import { startOperator } from '@crdkit/operator/testing'
import { findPrograms, startMemoryServer, startServer } from '@crdkit/testing'
import { defaultYBUniverse } from '@crdkit/yugabyte'
import { admit, builtInKind, kindOf, parseCrd, readDocuments } from 'crdkit'
import * as packaged from 'widgets'
import { createWidgetClient, validateWidget, type Widget, WidgetKind } from './generated/example.com/v1'

const CRD_FILE = join(__dirname, '../widget.yaml')
const widget: Widget = { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'a' }, spec: {} }
const big = { ...widget, spec: { size: 11 } }
const rejected = { ok: false, issues: [{ message: expect.stringContaining('a big widget must be dark') }] }

test('generated source and a generated package run rules', () => {
  expect(validateWidget(structuredClone(big))).toMatchObject(rejected)
  expect(packaged.validateWidget(big)).toMatchObject(rejected)
})

test('a ready-made package fills in defaults', () => {
  const universe = { apiVersion: 'operator.yugabyte.io/v1alpha1', kind: 'YBUniverse', metadata: {}, spec: {} } as const
  expect(defaultYBUniverse(universe).spec?.enableYSQL).toBe(true)
})

test('crdkit reads a CRD from bytes, and finds a built-in kind', () => {
  expect(builtInKind('v1', 'Secret')?.plural).toBe('secrets')
  const [document] = readDocuments(readFileSync(CRD_FILE))
  expect(admit(kindOf(parseCrd(document), 'v1'), big)).toMatchObject(rejected)
})

test('an operator runs on the server in memory', async () => {
  const server = await startMemoryServer({ crds: CRD_FILE })
  const operator = createOperator(server.cluster, { name: 'widgets', leaderElection: true })
  operator.control(WidgetKind, {
    owns: [ConfigMapKind],
    async reconcile({ metadata: { name }, spec: { colour } }, context) {
      await context.apply({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name }, data: { colour } })
    },
  })
  const running = await startOperator(operator)
  try {
    const widgets = createWidgetClient(server.cluster, { validate: true })
    await widgets.create(widget)
    await expect(widgets.patch('a', { spec: { size: 11 } })).rejects.toThrow('a big widget must be dark')
    await widgets.apply({ ...widget, spec: { colour: 'blue' } }, { fieldManager: 'jest', force: true })
    const child = await createConfigMapClient(server.cluster).waitFor('a', ({ data }) => data?.colour === 'blue')
    expect(child.metadata.ownerReferences).toMatchObject([{ kind: 'Widget', name: 'a' }])
  } finally {
    await running.stop()
    await server.stop()
  }
}, 60_000)

const testWithServer = findPrograms() || process.env.CRDKIT_REQUIRE_SERVER ? test : test.skip

testWithServer(
  'a client connects through a kubeconfig',
  async () => {
    const server = await startServer({ crds: CRD_FILE })
    try {
      const connection = await connect({ kubeconfig: server.kubeconfig })
      const widgets = createWidgetClient(connection, { namespace: 'default' })
      expect((await widgets.create(widget)).spec).toEqual({ size: 1, colour: 'red' })
      await expect(widgets.get('absent')).rejects.toBeInstanceOf(ApiError)
      connection.close()
    } finally {
      await server.stop()
    }
  },
  120_000,
)
