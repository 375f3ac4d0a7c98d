import type { ServerResponse } from 'node:http'
import {
  type Client,
  ConnectionError,
  createClient,
  evict,
  followLog,
  metadataOf,
  readLog,
  withOwner,
} from '@crdkit/client'
import { createStatefulSetClient, type StatefulSet, StatefulSetKind } from '@crdkit/kubernetes/apps/v1'
import { createSelfSubjectReviewClient, createTokenReviewClient } from '@crdkit/kubernetes/authentication/v1'
import {
  createLocalSubjectAccessReviewClient,
  createSubjectAccessReviewClient,
} from '@crdkit/kubernetes/authorization/v1'
import { createJobClient } from '@crdkit/kubernetes/batch/v1'
import { LeaseKind } from '@crdkit/kubernetes/coordination/v1'
import {
  type Binding,
  ConfigMapKind,
  createBindingClient,
  createNamespaceClient,
  createPodClient,
  createSecretClient,
  createServiceClient,
  defaultService,
  NamespaceKind,
  type Pod,
  type PodSpec,
  SecretKind,
  ServiceKind,
} from '@crdkit/kubernetes/core/v1'
import { createPodDisruptionBudgetClient } from '@crdkit/kubernetes/policy/v1'
import { ClusterRoleKind } from '@crdkit/kubernetes/rbac/v1'
import type { Kind, ObjectMeta } from '@crdkit/runtime'
import { describe, expect } from 'vitest'
import { describeWithBothServers } from '../support/server.ts'
import { waitUntil } from '../support/wait-until.ts'
import { createItWithFixture } from './support/fixture.ts'
import { startKubelet } from './support/kubelet.ts'

const labels = { app: 'db' }
const containers = [
  { name: 'db', image: 'db:1' },
  { name: 'proxy', image: 'proxy:1' },
]
const statefulSet: StatefulSet = {
  apiVersion: 'apps/v1',
  kind: 'StatefulSet',
  metadata: { name: 'db' },
  spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: { containers } } },
}

function buildPod(spec: Partial<PodSpec> = {}, metadata: ObjectMeta = {}): Pod {
  return { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'db', labels, ...metadata }, spec: { containers, ...spec } }
}

const OBJECTS: [Kind, name: string, fields: object][] = [
  [SecretKind, 'db', { data: { password: 'aGk=' } }],
  [ConfigMapKind, 'db', { data: { colour: 'red' } }],
  [ServiceKind, 'db', { spec: { ports: [{ port: 5432 }] } }],
  [StatefulSetKind, 'db', { spec: statefulSet.spec }],
  [LeaseKind, 'db', { spec: { holderIdentity: 'me', renewTime: '2026-01-02T03:04:05.000000Z' } }],
  [NamespaceKind, 'db', {}],
  [ClusterRoleKind, 'system:web', { rules: [{ apiGroups: [''], resources: ['pods'], verbs: ['get'] }] }],
]

describeWithBothServers('built-in kinds', {}, (server, isReal) => {
  const it = createItWithFixture(server)
  const itOnRealServer = isReal ? it : () => {}

  for (const [kind, name, fields] of OBJECTS) {
    it(`${kind.kind} goes through create, list, apply, watch, update and delete`, async ({ connection, warnings }) => {
      const client = createClient(kind, connection)
      const object = { apiVersion: kind.apiVersion, kind: kind.kind, metadata: { name }, ...fields }
      const created = await client.create(object, { validate: true })
      expect(created).toMatchObject(object)

      const fieldSelector = { 'metadata.name': name }
      expect(await client.list({ fieldSelector })).toMatchObject({ apiVersion: kind.apiVersion, kind: kind.listKind })
      expect((await client.iterate({ fieldSelector }).next()).value).toEqual(created)
      expect((await client.table({ fieldSelector })).rows).toMatchObject([{ metadata: { name } }])
      const events = client.watch({ fieldSelector })
      const readNextEvent = async () => (await events.next()).value
      expect(await readNextEvent()).toEqual({ type: 'ADDED', object: created })

      const applied = await client.apply({ ...object, metadata: { name, labels } })
      expect(await readNextEvent()).toEqual({ type: 'MODIFIED', object: applied })
      const annotate = (current: typeof created) => ({
        ...current,
        metadata: { ...current.metadata, annotations: labels },
      })
      const updated = await client.mutate(created, annotate, { validate: true })
      expect(await readNextEvent()).toEqual({ type: 'MODIFIED', object: updated })
      expect(updated.metadata).toMatchObject({ labels, annotations: labels })

      if (kind === NamespaceKind) {
        // This server has no controller that empties a Namespace and removes its finalizer.
        const body = { ...(await client.delete(created)), spec: {} }
        expect(await readNextEvent()).toMatchObject({ object: { status: { phase: 'Terminating' } } })
        await connection.request({ method: 'PUT', path: `/api/v1/namespaces/${name}/finalize`, body })
      } else {
        expect(await client.delete(created)).toBeUndefined()
      }
      expect(await readNextEvent()).toMatchObject({ type: 'DELETED', object: { kind: kind.kind } })
      expect(await client.find(name)).toBeUndefined()
      expect(warnings).toEqual([])
    })
  }

  it('a list item or a metadata-only object can own another object', async ({ connection }) => {
    const secrets = createSecretClient(connection)
    const buildSecret = (name: string) => ({ apiVersion: 'v1', kind: 'Secret', metadata: { name } }) as const
    const owner = await secrets.create({ ...buildSecret('owner'), stringData: { password: 'hi' } })
    const [partialSecret] = (await createClient(metadataOf(SecretKind), connection).list()).items
    const [item] = (await secrets.list()).items
    expect(partialSecret).toEqual({ apiVersion: 'v1', kind: 'Secret', metadata: owner.metadata, metadataOnly: true })

    const child = await secrets.create(withOwner(withOwner(buildSecret('child'), partialSecret!), item!))
    expect(child.metadata.ownerReferences).toMatchObject([
      { apiVersion: 'v1', kind: 'Secret', uid: owner.metadata.uid },
    ])
    expect(await secrets.deleteCollection({ all: true })).toEqual([child, owner])
  })

  it('no write modifies a recreated object', async ({ connection }) => {
    const sets = createStatefulSetClient(connection)
    const old = await sets.create(statefulSet)
    await sets.setCondition(old, { type: 'Ready', status: 'True' })
    expect((await sets.setScale(old, 0)).spec.replicas).toBe(0)
    await sets.delete(old)
    const later = await sets.create(statefulSet)
    const status = { collisionCount: 1 }
    for (const write of [
      () => sets.patch(old, { spec: { replicas: 2 } }),
      () => sets.strategicPatch(old, { spec: { replicas: 2 } }),
      () => sets.patchStatus(old, { status }),
      () => sets.strategicPatchStatus(old, { status }),
      () => sets.setScale(old, 2),
      () => sets.apply({ ...statefulSet, metadata: { name: 'db', uid: old.metadata.uid } }),
      () => sets.delete(old),
    ]) {
      await expect(write(), `${write}`).rejects.toMatchObject({ reason: 'NotFound' })
    }
    expect(await sets.get('db')).toEqual(later)
  })

  it('warns about a status only if the server dropped part of it', async ({ connection, warnings }) => {
    const services = createServiceClient(connection)
    const spec = { ports: [{ port: 80, targetPort: 80 }] }
    const service = defaultService({ apiVersion: 'v1', kind: 'Service', metadata: { name: 'db' }, spec })
    await services.apply(await services.create(service))
    expect(warnings).toEqual([])
    await services.apply({ ...service, status: { loadBalancer: { ingress: [{ hostname: 'example.com' }] } } })
    expect(warnings).toEqual([expect.stringContaining('ignore the status of a Service')])
  })

  it('a strategic merge patch merges lists by their keys', async ({ connection }) => {
    const sets = createStatefulSetClient(connection)
    await sets.create(statefulSet)
    const patchContainer = async (container: object) =>
      (await sets.strategicPatch('db', { spec: { template: { spec: { containers: [container] } } } })).spec.template
        .spec
    expect(await patchContainer({ name: 'db', image: 'db:2' })).toMatchObject({
      containers: [{ image: 'db:2' }, containers[1]],
    })
    expect(await patchContainer({ name: 'db', $patch: 'delete' })).toMatchObject({ containers: [containers[1]] })

    await sets.strategicPatchStatus('db', { status: { conditions: [{ type: 'A', status: 'True' }] } })
    const { status } = await sets.strategicPatchStatus('db', {
      status: { conditions: [{ type: 'B', status: 'True' }] },
    })
    expect(status.conditions?.map(({ type }) => type).sort()).toEqual(['A', 'B'])
  })

  itOnRealServer('a review needs no name, and returns its result', async ({ connection, namespace, server }) => {
    const authentication = { apiVersion: 'authentication.k8s.io/v1' } as const
    const review = { ...authentication, kind: 'TokenReview', spec: { token: server.token } } as const
    const { status } = await createTokenReviewClient(connection).create(review, { validate: true })
    expect(status).toMatchObject({ authenticated: true, user: { username: 'admin' } })
    const self = await createSelfSubjectReviewClient(connection).create({
      ...authentication,
      kind: 'SelfSubjectReview',
    })
    expect(self.status.userInfo?.username).toBe('admin')

    const spec = { user: 'nobody', resourceAttributes: { namespace, verb: 'get', resource: 'secrets' } }
    const access = { apiVersion: 'authorization.k8s.io/v1', spec } as const
    const reviews = [
      await createSubjectAccessReviewClient(connection).create({ ...access, kind: 'SubjectAccessReview' }),
      await createLocalSubjectAccessReviewClient(connection).create({ ...access, kind: 'LocalSubjectAccessReview' }),
    ]
    expect(reviews.map(({ status }) => status.allowed)).toEqual([false, false])
  })

  itOnRealServer('create returns a Binding as it was sent, since the response is a Status', async ({ connection }) => {
    const pods = createPodClient(connection)
    await pods.create(buildPod())
    const binding: Binding = { apiVersion: 'v1', kind: 'Binding', metadata: { name: 'db' }, target: { name: 'n' } }
    expect(await createBindingClient(connection).create(binding)).toEqual(binding)
    expect((await pods.get('db')).spec.nodeName).toBe('n')
  })

  describe('delete returns the object only while its deletion is pending', () => {
    const finalizer = 'example.com/x'

    it("during a Pod's grace period", async ({ connection }) => {
      const pods = createPodClient(connection)
      expect(await pods.delete(await pods.create(buildPod()))).toBeUndefined()
      const running = await pods.create(buildPod({ nodeName: 'n' }, { finalizers: [finalizer] }))
      expect((await pods.delete(running))?.metadata.deletionGracePeriodSeconds).toBe(30)
      expect(await pods.removeFinalizer(running, finalizer)).toEqual(await pods.get('db'))
      expect(await pods.delete(running, { gracePeriodSeconds: 0 })).toBeUndefined()
      expect(await pods.find('db')).toBeUndefined()
    })

    it('until a Namespace is empty', async ({ connection, namespace }) => {
      const namespaces = createNamespaceClient(connection)
      await namespaces.delete(await namespaces.addFinalizer(namespace, finalizer))
      expect(await namespaces.removeFinalizer(namespace, finalizer)).toEqual(await namespaces.get(namespace))
    })

    it("and does not orphan a Job's Pods", async ({ connection }) => {
      const jobs = createJobClient(connection)
      const spec = { template: { spec: { containers, restartPolicy: 'Never' as const } } }
      await jobs.create({ apiVersion: 'batch/v1', kind: 'Job', metadata: { name: 'db' }, spec })
      expect(await jobs.delete('db')).toBeUndefined()
    })
  })

  if (!isReal) return
  describe('a Pod', () => {
    it('is evicted only if its budget allows, and never through the object of a deleted predecessor', async ({
      connection,
    }) => {
      const pods = createPodClient(connection)
      const budgets = createPodDisruptionBudgetClient(connection)
      const earlier = await pods.create(buildPod())
      await evict(pods, earlier)
      await evict(pods, earlier, { ignoreNotFound: true })

      await pods.create(buildPod({ nodeName: 'n' }))
      const conditions = [{ type: 'Ready', status: 'True' }]
      const running = await pods.patchStatus('db', { status: { phase: 'Running', conditions } })
      await expect(evict(pods, earlier)).rejects.toMatchObject({ reason: 'NotFound' })
      await evict(pods, running, { dryRun: true })

      const spec = { minAvailable: 1, selector: { matchLabels: labels } }
      await budgets.create({ apiVersion: 'policy/v1', kind: 'PodDisruptionBudget', metadata: { name: 'db' }, spec })
      await budgets.patchStatus('db', { status: { observedGeneration: 1 } })
      await expect(evict(pods, running)).rejects.toMatchObject({ code: 429, causes: [{ reason: 'DisruptionBudget' }] })
      expect((await pods.get('db')).metadata.deletionTimestamp).toBeUndefined()

      await budgets.patchStatus('db', { status: { disruptionsAllowed: 1 } })
      await evict(pods, 'db', { gracePeriodSeconds: 7 })
      expect((await pods.get('db')).metadata.deletionGracePeriodSeconds).toBe(7)
    })

    it('has a log that stays text, even if it is JSON', async ({ connection, namespace, warnings }) => {
      const urls: URL[] = []
      const nodeName = await startKubelet(connection, (url, response) => {
        urls.push(url)
        response.end('{"level":"grün"}\n')
      })
      const pods = createPodClient(connection)
      await pods.create(buildPod({ nodeName }))
      const options = { previous: true, tailLines: 0, sinceSeconds: 5, limitBytes: 99, timestamps: true }
      expect(await readLog(pods, 'db', { container: 'proxy', ...options })).toBe('{"level":"grün"}\n')
      expect(urls[0]?.pathname).toBe(`/containerLogs/${namespace}/db/proxy`)
      for (const [name, value] of Object.entries(options)) expect(urls[0]?.searchParams.get(name)).toBe(`${value}`)
      expect(warnings).toEqual([])

      await expect(readLog(pods, 'db')).rejects.toThrow('a container name must be specified')
      await expect(followLog(pods, 'absent').next()).rejects.toMatchObject({ reason: 'NotFound' })
      const unscheduled = await pods.create(buildPod({}, { name: 'waiting' }))
      expect(await readLog(pods, unscheduled, { container: 'db' })).toBe('')
      await expect(readLog(createSecretClient(connection) as Client, 'db')).rejects.toThrow('the client of Pods')
    })

    it('has a log that can be followed until it ends, the caller stops, or the connection is lost', async ({
      connection,
      proxy,
    }) => {
      const streams: ServerResponse[] = []
      const nodeName = await startKubelet(connection, (url, response) => {
        streams.push(response)
        response.write(`follow=${url.searchParams.get('follow')}\nse`)
      })
      const pods = createPodClient(connection)
      await pods.create(buildPod({ nodeName }))
      const openLog = async (signal?: AbortSignal) => {
        const lines = followLog(pods, 'db', { container: 'db', signal })
        expect((await lines.next()).value).toBe('follow=true')
        return lines
      }

      const completed = await openLog()
      streams[0]?.end('cond\n\nlast')
      const rest: string[] = []
      for await (const line of completed) rest.push(line)
      expect(rest).toEqual(['second', '', 'last'])

      const controller = new AbortController()
      const [aborted, returned] = [await openLog(controller.signal), await openLog()]
      const finalResults = Promise.all([aborted.next(), returned.next()])
      controller.abort()
      await returned.return?.()
      expect(await finalResults).toMatchObject([{ done: true }, { done: true }])
      await waitUntil(() => expect(streams.map(({ closed }) => closed)).toEqual([true, true, true]))

      const disconnected = await openLog()
      proxy.disconnectAll()
      await expect(disconnected.next()).rejects.toBeInstanceOf(ConnectionError)
    })
  })
})
