// Policies on the in-memory API server, in the cases that policies-differential.test.ts does not generate.
import { createConnection, fetchTransport } from '@crdkit/client'
import { ConfigMapKind } from '@crdkit/kubernetes/core/v1'
import type { MemoryServerOptions } from '@crdkit/testing'
import { describe, expect, it, vi } from 'vitest'
import { startTestFixture } from '../memory-server/support/server.ts'
import { createConfigMap, createMutatingPolicy, createValidatingPolicy, matchResources } from './policies.ts'
import { WIDGET_CRD } from './random-policies.ts'

const CONFIG_MAPS = '/api/v1/namespaces/default/configmaps'

async function startServer(objects: any[], options: MemoryServerOptions = {}) {
  const { server } = await startTestFixture({ objects, ...options })
  const post = (body = createConfigMap(), path = CONFIG_MAPS, cluster = server.cluster) =>
    cluster.request<any>({ method: 'POST', path, body })
  return { server, post }
}

const appendToTrace = (text: string) => `Object{data: {'trace': object.?data.trace.orValue('') + '${text}'}}`

it('runs policies in the order of their names, and those with IfNeeded twice', async () => {
  const { post } = await startServer([
    ...createMutatingPolicy('b', appendToTrace('b')),
    ...createMutatingPolicy('a', appendToTrace('a'), { reinvocationPolicy: 'IfNeeded' }),
    ...createValidatingPolicy('second', "object.metadata.name != 'denied'"),
    ...createValidatingPolicy('first', "object.metadata.name != 'denied'"),
  ])
  expect((await post()).data).toEqual({ trace: 'aba' })
  await expect(post(createConfigMap({}, { name: 'denied' }))).rejects.toThrow("ValidatingAdmissionPolicy 'first'")
})

it('runs the built-in plugins again after a mutation', async () => {
  const patch = "[JSONPatch{op: 'remove', path: '/spec/tolerations'}]"
  const { post } = await startServer(createMutatingPolicy('a', patch, { matchConstraints: matchResources('pods') }))
  const pod = { metadata: { name: 'web' }, spec: { containers: [{ name: 'web', image: 'web' }] } }
  expect((await post(pod, '/api/v1/namespaces/default/pods')).spec.tolerations).toHaveLength(2)
})

it('stops enforcing a policy when its binding is deleted', async () => {
  const { server, post } = await startServer(
    createValidatingPolicy('deny', 'false', { matchConstraints: matchResources('*') }),
  )
  await expect(post()).rejects.toMatchObject({ code: 422 })
  await server.cluster.request({
    method: 'DELETE',
    path: '/apis/admissionregistration.k8s.io/v1/validatingadmissionpolicybindings/deny',
  })
  expect((await post()).metadata.name).toBe('settings')
})

it('logs audit annotations', async () => {
  const auditAnnotations = [{ key: 'size', valueExpression: 'string(size(object.data))' }]
  const { server, post } = await startServer(
    createValidatingPolicy('audit', 'false', { auditAnnotations }, { validationActions: ['Audit'] }),
  )
  await post(createConfigMap({ a: '1' }))
  expect(server.requests.at(-1)?.auditAnnotations).toEqual({
    'audit/size': '1',
    'validation.policy.admission.k8s.io/validation_failure':
      '[{"message":"failed expression: false","policy":"audit","binding":"audit","expressionIndex":0,"validationActions":["Audit"]}]',
  })
})

it('shows a policy the Scale of a scale request', async () => {
  const matchConstraints = matchResources('deployments/scale')
  const template = { metadata: { labels: { app: 'web' } }, spec: { containers: [{ name: 'web', image: 'web' }] } }
  const { server } = await startServer([
    {
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      metadata: { name: 'web' },
      spec: { selector: { matchLabels: { app: 'web' } }, template },
    },
    ...createMutatingPolicy(
      'double',
      "[JSONPatch{op: 'replace', path: '/spec/replicas', value: object.spec.replicas * 2}]",
      {
        matchConstraints,
      },
    ),
    ...createValidatingPolicy('limit', "request.kind.kind == 'Scale' && object.spec.replicas <= 6", {
      matchConstraints,
    }),
  ])
  const path = '/apis/apps/v1/namespaces/default/deployments/web/scale'
  const scale = (replicas: number) =>
    server.cluster.request<any>({ method: 'PATCH', path, body: { spec: { replicas } } })
  expect((await scale(3)).spec.replicas).toBe(6)
  await expect(scale(4)).rejects.toThrow("'limit' denied request")
})

it('converts an autoscaler to the version that a policy names, in which it cannot be mutated', async () => {
  const matchConstraints = matchResources('horizontalpodautoscalers', 'v1')
  const matchConditions = [{ name: 'cpu', expression: 'object.spec.targetCPUUtilizationPercentage == 50' }]
  const { post } = await startServer(createMutatingPolicy('cpu', 'Object{}', { matchConstraints, matchConditions }))
  const create = (averageUtilization: number) => {
    const metrics = [
      { type: 'Resource', resource: { name: 'cpu', target: { type: 'Utilization', averageUtilization } } },
    ]
    const spec = { maxReplicas: 3, scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' }, metrics }
    return post({ metadata: { name: 'web' }, spec }, '/apis/autoscaling/v2/namespaces/default/horizontalpodautoscalers')
  }
  await expect(create(50)).rejects.toThrow(
    'converting (v1.HorizontalPodAutoscaler) to (v2.HorizontalPodAutoscaler): unknown conversion',
  )
  await create(60)
})

it('rejects the JSON patch on which the server crashes, even under Ignore', async () => {
  const patch = "[JSONPatch{op: 'add', path: '/metadata/ownerReferences', value: [Object.metadata.ownerReferences{}]}]"
  const { post } = await startServer(createMutatingPolicy('owner', patch, { failurePolicy: 'Ignore' }))
  await expect(post()).rejects.toMatchObject({ code: 500, message: expect.stringContaining('crashes') })
})

it('drops the labels of a custom resource if a JSON patch adds one that is not a string', async () => {
  const patch = "[JSONPatch{op: 'add', path: '/metadata/labels/count', value: 1}]"
  const { post } = await startServer(
    createMutatingPolicy('count', patch, { matchConstraints: matchResources('widgets') }),
    { crds: WIDGET_CRD },
  )
  const widget = { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'a', labels: { tier: 'web' } } }
  expect((await post(widget, '/apis/example.com/v1/namespaces/default/widgets')).metadata).not.toHaveProperty('labels')
})

it('validates a null that a JSON patch writes into a custom resource', async () => {
  const patch = "[JSONPatch{op: 'add', path: '/spec/hostname', value: null}]"
  const { post } = await startServer(
    createMutatingPolicy('null', patch, { matchConstraints: matchResources('widgets') }),
    { crds: WIDGET_CRD },
  )
  const widget = { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'a' }, spec: {} }
  await expect(post(widget, '/apis/example.com/v1/namespaces/default/widgets')).rejects.toThrow(
    'must be of type string',
  )
})

it('discards a JSON patch that tests an absent key for null', async () => {
  const patch =
    "[JSONPatch{op: 'test', path: '/data/a', value: null}, JSONPatch{op: 'add', path: '/data/a', value: '1'}]"
  const { post } = await startServer(createMutatingPolicy('absent', patch))
  expect((await post(createConfigMap({ b: '2' }))).data).toEqual({ b: '2' })
})

it('has no name in a deletecollection', async () => {
  const { server } = await startServer([createConfigMap(), ...createValidatingPolicy('named', 'has(request.name)')])
  await expect(server.cluster.request({ method: 'DELETE', path: CONFIG_MAPS })).rejects.toThrow(
    'configmaps "Unknown" is forbidden',
  )
})

describe('by Kubernetes version', () => {
  it('charges for the functions of Kubernetes from 1.32', async () => {
    const objects = createValidatingPolicy(
      'checks',
      "['a', 'b', 'c'].all(verb, authorizer.path('/').check(verb).allowed())",
    )
    const [before, after] = [
      await startServer(objects, { kubernetesVersion: '1.31' }),
      await startServer(objects, { kubernetesVersion: '1.32' }),
    ]
    await before.post()
    await expect(after.post()).rejects.toThrow('actual cost limit exceeded')
  })

  it('rejects a function that is too new', async () => {
    const objects = createValidatingPolicy('sorted', '[2, 1].sort() == [1, 2]')
    await expect(startServer(objects, { kubernetesVersion: '1.34' })).rejects.toThrow('sort() needs Kubernetes 1.35')
    await (await startServer(objects, { kubernetesVersion: '1.35' })).post()
  })
})

describe('an impersonated user', () => {
  const apiVersion = 'rbac.authorization.k8s.io/v1'
  const createBinding = (kind: string, name: string) => ({
    apiVersion,
    kind: 'RoleBinding',
    metadata: { name },
    roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind, name },
    subjects: [{ kind: 'Group', name: 'developers' }],
  })
  const writer = [
    {
      apiVersion,
      kind: 'Role',
      metadata: { name: 'writer' },
      rules: [{ apiGroups: [''], resources: ['configmaps'], verbs: ['create'] }],
    },
    createBinding('Role', 'writer'),
  ]

  async function postAsAlice(objects: any[]) {
    const { server, post } = await startServer(objects)
    const headers = { 'impersonate-user': 'alice', 'impersonate-group': 'developers' }
    return post(
      createConfigMap(),
      CONFIG_MAPS,
      createConnection(fetchTransport({ server: server.url, headers }), { retries: 0 }),
    )
  }

  it('needs a role', async () => {
    await expect(postAsAlice([])).rejects.toThrow(
      'configmaps is forbidden: User "alice" cannot create resource "configmaps" in API group "" in the namespace "default"',
    )
    await expect(postAsAlice([createBinding('ClusterRole', 'edit')])).rejects.toMatchObject({ code: 501 })
    await postAsAlice([createBinding('ClusterRole', 'cluster-admin')])
  })

  it('is the user of request.userInfo and authorizer', async () => {
    const messageExpression = "request.userInfo.username + ' in ' + request.userInfo.groups.join(', ')"
    const validations = ['create', 'delete'].map((verb) => ({
      expression: `authorizer.requestResource.check('${verb}').allowed()`,
      messageExpression: `${messageExpression} + ' cannot ${verb}'`,
    }))
    await expect(postAsAlice([...writer, ...createValidatingPolicy('owners', '', { validations })])).rejects.toThrow(
      'alice in developers, system:authenticated cannot delete',
    )
  })
})

describe('match conditions of a webhook', () => {
  it('select the requests for a hook', async () => {
    const review = vi.fn(({ request }) => ({ response: { uid: request.uid, allowed: true } }))
    const matchConditions = [{ name: 'on', expression: "object.data.mode == 'on'" }]
    const { post } = await startServer([], {
      hooks: [{ type: 'validating', kind: ConfigMapKind, matchConditions, review }],
    })
    await post(createConfigMap({ mode: 'off' }, { name: 'off' }))
    await post(createConfigMap({ mode: 'on' }, { name: 'on' }))
    await expect(post()).rejects.toMatchObject({ code: 403, message: expect.stringContaining('no such key: data') })
    expect(review.mock.calls.map(([{ request }]) => request.name)).toEqual(['on'])
  })

  it('are type-checked in a configuration', async () => {
    const webhook = {
      name: 'check.example.com',
      clientConfig: { url: 'https://example.com/' },
      sideEffects: 'None',
      admissionReviewVersions: ['v1'],
      matchConditions: [{ name: 'a', expression: 'params.enabled == true' }],
    }
    const configuration = {
      apiVersion: 'admissionregistration.k8s.io/v1',
      kind: 'ValidatingWebhookConfiguration',
      metadata: { name: 'a' },
      webhooks: [webhook],
    }
    await expect(startServer([configuration])).rejects.toThrow(
      `webhooks[0].matchConditions[0].expression: Invalid value: "params.enabled == true": compilation failed: ERROR: <input>:1:1: undeclared reference to 'params'`,
    )
  })
})
