// Admission policies in `validate`, from the manifests and from `--policies cluster:`.
import { startMemoryServer } from '@crdkit/testing'
import { Workspace } from '@crdkit/validate'
import { describe, expect, it } from 'vitest'
import { runCrdkit } from '../support/cli.ts'
import { createTempDirectory, writeFiles } from '../support/files.ts'
import {
  createLimitRange,
  createNamespace,
  createPod,
  createWorkload,
  formatFiles,
  PRIVILEGED,
  validateFiles,
} from './manifests.ts'
import { createMutatingPolicy, matchResources } from './policies.ts'

const API_VERSION = 'admissionregistration.k8s.io/v1'

function createPolicy(resource: string, spec: object, bindingSpec: object = {}, kind = 'ValidatingAdmissionPolicy') {
  const metadata = { name: 'policy' }
  const resourceRules = [{ apiGroups: ['*'], apiVersions: ['*'], operations: ['CREATE'], resources: [resource] }]
  const actions = kind === 'ValidatingAdmissionPolicy' && { validationActions: ['Deny'] }
  return [
    {
      apiVersion: API_VERSION,
      kind: `${kind}Binding`,
      metadata,
      spec: { policyName: 'policy', ...actions, ...bindingSpec },
    },
    { apiVersion: API_VERSION, kind, metadata, spec: { matchConstraints: { resourceRules }, ...spec } },
  ]
}

const createValidation = (expression: string, fields: object = {}) => ({ validations: [{ expression, ...fields }] })

const DEPLOYMENT = createWorkload('Deployment', {}, { replicas: 9 })

const QUOTA_CRD = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'quotas.example.com' },
  spec: {
    group: 'example.com',
    scope: 'Namespaced',
    names: { kind: 'Quota', plural: 'quotas' },
    versions: [
      {
        name: 'v1',
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: 'object', properties: { max: { type: 'integer', default: 5 } } } },
      },
    ],
  },
}
const QUOTA = { apiVersion: 'example.com/v1', kind: 'Quota', metadata: { name: 'quota', namespace: 'shop' } }
const QUOTA_POLICY = createPolicy(
  'deployments',
  {
    paramKind: { apiVersion: 'example.com/v1', kind: 'Quota' },
    ...createValidation('object.spec.replicas <= params.max'),
  },
  { paramRef: { name: 'quota', parameterNotFoundAction: 'Deny' } },
)

describe('a validating policy', () => {
  it('reads a defaulted param, and points at the field and at its own validation', async () => {
    const { diagnostics, lines } = await validateFiles({
      'a.yaml': [DEPLOYMENT, QUOTA],
      'b.yaml': [...QUOTA_POLICY, QUOTA_CRD],
    })
    expect(lines).toEqual(['replicas: 9'])
    expect(diagnostics[0]).toMatchObject({
      reason: 'AdmissionPolicy',
      message: `Deployment/web: ValidatingAdmissionPolicy 'policy' with binding 'policy' denied request: failed expression: object.spec.replicas <= params.max`,
      hint: expect.stringMatching(/^Required by ValidatingAdmissionPolicy\/policy at b\.yaml:\d+\.$/),
    })
  })

  it('is evaluated again after its param is added or changed', async () => {
    const rootDirectory = createTempDirectory(formatFiles({ 'a.yaml': [DEPLOYMENT, ...QUOTA_POLICY, QUOTA_CRD] }))
    const workspace = new Workspace({ rootDirectory })
    const listMessages = async (params: object[]) => {
      writeFiles(rootDirectory, formatFiles({ 'params.yaml': params }))
      workspace.invalidate('params.yaml')
      return (await workspace.validate({ manifests: ['.'] })).diagnostics.map(({ message }) => message)
    }
    expect(await listMessages([])).toEqual([expect.stringContaining('Quota/quota in the namespace shop is not among')])
    expect(await listMessages([QUOTA])).toEqual([expect.stringContaining('denied request')])
    expect(await listMessages([{ ...QUOTA, max: 9 }])).toEqual([])
  })

  it("applies to a workload's Pod, which has the labels of its controller", async () => {
    const policy = createPolicy('pods', createValidation("!('pod-template-hash' in object.metadata.labels)"))
    const { diagnostics } = await validateFiles({ 'a.yaml': [DEPLOYMENT, createWorkload('Job'), ...policy] })
    expect(diagnostics).toMatchObject([
      { message: expect.stringMatching(/^Deployment\/web: its Pod: /), field: 'spec.template.metadata.labels' },
    ])
  })

  it('applies to a CRD', async () => {
    const policy = createPolicy('customresourcedefinitions', createValidation("object.spec.scope == 'Cluster'"))
    expect((await validateFiles({ 'a.yaml': [QUOTA_CRD, ...policy] })).lines).toEqual(['scope: Namespaced'])
  })

  it('is reported once if it depends on the user', async () => {
    const policy = createPolicy('pods', createValidation("request.userInfo.username == 'admin'"))
    const { ok, diagnostics } = await validateFiles({ 'a.yaml': [createPod(), DEPLOYMENT, ...policy] })
    expect(ok).toBe(true)
    expect(diagnostics.map(({ message }) => message)).toEqual([
      'Pod/web: not checked against ValidatingAdmissionPolicy/policy, because the outcome depends on request.userInfo (also for 1 other object)',
    ])
  })

  it('is not applied if it does not type-check', async () => {
    const policy = createPolicy('pods', createValidation('request.unknown'))
    const { outline } = await validateFiles({ 'a.yaml': createPod(), 'b.yaml': policy })
    expect(outline).toEqual(['b.yaml error FieldValueInvalid'])
  })

  it.for(['Deny', 'Warn'])('never quotes a Secret with the action %s', async (action) => {
    const secret = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'a' }, data: { a: 'aHVudGVyMg==' } }
    const validation = createValidation('false', { messageExpression: "'bad ' + object.data.a" })
    const policy = createPolicy('secrets', validation, { validationActions: [action] })
    const { diagnostics } = await validateFiles({ 'a.yaml': [secret, ...policy] })
    expect(diagnostics).toMatchObject([{ reason: 'AdmissionPolicy' }])
    expect(JSON.stringify(diagnostics)).not.toContain('aHVudGVyMg')
  })
})

describe('a mutating policy', () => {
  const expression = `[JSONPatch{op: 'remove', path: '/spec/containers/0/securityContext'}]`
  const createMutation = (spec: object = {}) =>
    createPolicy(
      'pods',
      { reinvocationPolicy: 'Never', mutations: [{ patchType: 'JSONPatch', jsonPatch: { expression } }], ...spec },
      {},
      'MutatingAdmissionPolicy',
    )
  const OBJECTS = [createPod(PRIVILEGED), createNamespace('baseline')]

  it('runs before Pod Security, and shows in the stored object', async () => {
    const result = await validateFiles({ 'a.yaml': [...OBJECTS, ...createMutation()] }, { includeStoredObjects: true })
    expect(result.outline).toEqual([])
    expect(result.storedObjects[0]).toMatchObject({ kind: 'Pod' })
    expect(JSON.stringify(result.storedObjects[0])).not.toContain('privileged')
  })

  it.each([
    ["[JSONPatch{op: 'add', path: '/max', value: null}]", 'null'],
    ["Object{metadata: Object.metadata{finalizers: 'a.test/b'.split(',')}}", 'expected list, got &{[a.test/b]}'],
  ])('is rejected with %s, as by the server', async (mutation, message) => {
    const policy = createMutatingPolicy('policy', mutation, { matchConstraints: matchResources('quotas') })
    const crd = structuredClone(QUOTA_CRD)
    Object.assign(crd.spec.versions[0]!.schema.openAPIV3Schema.properties.max, { default: undefined })
    const { diagnostics } = await validateFiles({ 'a.yaml': [JSON.parse(JSON.stringify(crd)), QUOTA, ...policy] })
    expect(diagnostics).toMatchObject([{ severity: 'error', message: expect.stringContaining(message) }])
  })

  it('that is undecided leaves the checks of its fields undecided', async () => {
    const matchConditions = [{ name: 'admin', expression: "request.userInfo.username == 'admin'" }]
    const { outline } = await validateFiles({ 'a.yaml': [...OBJECTS, ...createMutation({ matchConditions })] })
    expect(outline).toEqual(['a.yaml warning AdmissionUndecided'])
  })
})

it('reads policies, params, Namespaces and LimitRanges from the cluster that the config file names', async () => {
  const limitRange = createLimitRange({ type: 'Container', max: { cpu: '1' } })
  await using server = await startMemoryServer({
    crds: [QUOTA_CRD],
    objects: [createNamespace('baseline'), limitRange, QUOTA, ...QUOTA_POLICY] as any,
  })
  const { kubeconfig } = server
  const pods = [createPod(PRIVILEGED), createPod({ resources: { limits: { cpu: '2' } } }, { name: 'b' })]
  const cwd = createTempDirectory(
    formatFiles({
      'a.yaml': [DEPLOYMENT, ...pods],
      'crdkit.config.yaml': { validate: { policies: ['cluster:'], namespace: 'shop', kubeconfig } },
    }),
  )
  const { status, stdout } = await runCrdkit(['validate', 'a.yaml', '--format', 'json'], { cwd })
  expect(JSON.parse(stdout).findings).toMatchObject([
    { reason: 'AdmissionPolicy' },
    { reason: 'PodSecurity', hint: expect.stringContaining('cluster:/namespaces/shop') },
    { reason: 'LimitRange', message: expect.stringMatching(/^pods "b" is forbidden: maximum cpu/) },
  ])
  expect(status).toBe(1)
})
