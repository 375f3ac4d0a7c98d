// Checks that the RBAC verbs that docs/client.md lists for each call are sufficient, and that each is necessary.
import type { Client, Stored } from '@crdkit/client'
import type { Kind } from '@crdkit/runtime'
import { expect } from 'vitest'
import { describeWithServer } from '../support/server.ts'
import { waitUntil } from '../support/wait-until.ts'
import { type ClientFixture, createItWithFixture } from './support/fixture.ts'
import { buildWidget, CRDS } from './support/kinds.ts'

const status = { phase: 'Ready' }
const validate = true

/** Each call receives the stored object, and a copy from before its last change. */
const CALLS: [verbs: string[], call: (widgets: Client, latest: Stored<Kind>, old: Stored<Kind>) => Promise<unknown>][] =
  [
    [['get'], (widgets) => widgets.get('a')],
    [['list'], (widgets) => Promise.all([widgets.list(), widgets.table(), widgets.iterate().next()])],
    [['create'], (widgets) => widgets.create(buildWidget('b'))],
    [['update'], (widgets, latest) => widgets.update(latest)],
    [['update', 'get'], (widgets, latest) => widgets.update(latest, { validate })],
    [['patch'], (widgets, _, old) => widgets.patch(old, { spec: { replicas: 5 } })],
    [['patch'], (widgets) => widgets.apply(buildWidget('a'))],
    [['patch', 'create'], (widgets) => widgets.apply(buildWidget('b'))],
    [['get', 'update'], (widgets) => widgets.mutate('a', (current) => current)],
    [['delete'], (widgets, _, old) => widgets.delete(old)],
    [['deletecollection'], (widgets) => widgets.deleteCollection({ all: true })],
    [['get', 'patch'], (widgets) => widgets.addFinalizer('a', 'example.com/x', { dryRun: true })],
    [['update/status'], (widgets, latest) => widgets.updateStatus(latest)],
    [['update/status', 'get/status'], (widgets, latest) => widgets.updateStatus(latest, { validate })],
    [['get', 'update/status'], (widgets) => widgets.mutateStatus('a', (current) => current)],
    [['patch/status'], (widgets) => widgets.patchStatus('a', { status })],
    [['patch/status', 'get'], (widgets, _, old) => widgets.patchStatus(old, { status })],
    [['get/scale'], (widgets) => widgets.getScale('a')],
    [['patch/scale'], (widgets) => widgets.setScale('a', 5)],
    [['patch/scale', 'get'], (widgets, _, old) => widgets.setScale(old, 5)],
    [['get', 'patch/status'], (widgets) => widgets.setCondition('a', { type: 'Ready', status: 'True' })],
  ]

/** Creates a group for each of `verbs`, which is authorized for only that verb. */
async function createGroups({ server, namespace }: ClientFixture, verbs: string[]): Promise<void> {
  const apiGroup = 'rbac.authorization.k8s.io'
  const create = (plural: string, body: object) =>
    server.cluster.request({ method: 'POST', path: `/apis/${apiGroup}/v1/namespaces/${namespace}/${plural}`, body })
  for (const group of verbs) {
    const [verb, subresource] = group.split('/')
    const metadata = { name: group.replace('/', '-') }
    const resources = [subresource ? `widgets/${subresource}` : 'widgets']
    await create('roles', { metadata, rules: [{ apiGroups: ['example.com'], resources, verbs: [verb] }] })
    const roleRef = { apiGroup, kind: 'Role', ...metadata }
    await create('rolebindings', { metadata, roleRef, subjects: [{ apiGroup, kind: 'Group', name: group }] })
  }
}

describeWithServer('permissions', { crds: CRDS }, (server) => {
  createItWithFixture(server)('of each call are those in the manual', async (fixture) => {
    const { widgets, other, proxy } = fixture
    await createGroups(fixture, [...new Set(CALLS.flatMap(([verbs]) => verbs))])

    async function callWithVerbs(verbs: string[], call: (typeof CALLS)[number][1]): Promise<unknown> {
      await other.deleteCollection({ all: true })
      const old = await other.create(buildWidget('a'))
      const latest = await other.patch('a', { spec: { replicas: 2 } })
      proxy.headers = { 'impersonate-user': 'someone', 'impersonate-group': ['nobody', ...verbs] }
      return call(widgets, latest, old)
    }
    for (const [verbs, call] of CALLS) {
      // A new role takes a moment to reach the authorizer.
      await waitUntil(() => callWithVerbs(verbs, call))
      for (const missing of verbs) {
        const others = verbs.filter((verb) => verb !== missing)
        await expect(callWithVerbs(others, call), `${call} without ${missing}`).rejects.toMatchObject({ code: 403 })
      }
    }
  })
})
