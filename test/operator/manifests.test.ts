import { ConfigMapKind, NodeKind, PodKind, SecretKind } from '@crdkit/kubernetes/core/v1'
import { createOperator, type Operator, type OperatorOptions } from '@crdkit/operator'
import { type ManifestOptions, manifestsOf, toYaml } from '@crdkit/operator/manifests'
import { readDocuments } from '@crdkit/schema'
import { expect, it } from 'vitest'
import { CRD_DOCUMENTS, GadgetKind, GadgetV2Kind, WidgetKind } from './support/kinds.ts'

function createManifests(
  declare: (operator: Operator) => unknown,
  operatorOptions: Partial<OperatorOptions> = {},
  options: Partial<ManifestOptions> = {},
): any[] {
  const define = (connection: any) => {
    const operator = createOperator(connection, { name: 'widgets', ...operatorOptions })
    declare(operator)
    return operator
  }
  return manifestsOf(define, { namespace: 'home', image: 'widgets:1', ...options })
}

const formatRules = (objects: any[]) =>
  objects.flatMap(({ metadata, rules = [] }) =>
    rules.map((rule: any) =>
      [metadata.namespace ?? '*', rule.resources, ...(rule.resourceNames ?? []), rule.verbs].join(' '),
    ),
  )
const addOwningController = (operator: Operator) =>
  operator.control(WidgetKind, { owns: [ConfigMapKind], reconcile() {} })
const addConversion = (operator: Operator) =>
  operator.convert({ hub: GadgetKind, spoke: GadgetV2Kind, toHub: () => ({}), fromHub: () => ({}) })
const webhooks = { port: 9443 }

it('grants only the declared permissions, and opens no port by default', () => {
  const objects = createManifests(addOwningController, { events: false })
  expect(objects.map(({ kind }) => kind)).toEqual(['ServiceAccount', 'ClusterRole', 'ClusterRoleBinding', 'Deployment'])
  expect(objects.at(-1).spec).toMatchObject({ replicas: 1, strategy: { type: 'Recreate' } })
  expect(formatRules(objects)).toEqual([
    '* configmaps create,get,list,patch,watch',
    '* widgets get,list,patch,watch',
    '* widgets/finalizers update',
    '* widgets/status patch',
  ])
})

it('limits roles to the namespaces, and adds the permissions for prune, finalizers, the Lease and context.client', () => {
  const permissions = [
    { kind: NodeKind, verbs: ['get'] },
    { kind: PodKind, subresource: 'log', verbs: ['get'] },
  ]
  const objects = createManifests(
    (operator) => {
      operator.control(WidgetKind, { owns: [ConfigMapKind], prune: true, reconcile() {}, finalize() {} })
      operator.control(GadgetKind, { reconcile() {} })
    },
    { namespaces: ['shop'], leaderElection: true, permissions },
  )
  expect(formatRules(objects)).toEqual([
    '* nodes get',
    '* gadgets get,list,patch,watch',
    'shop configmaps create,delete,get,list,patch,watch',
    'shop pods/log get',
    'shop events create,patch',
    'shop widgets get,list,patch,watch',
    'shop widgets/finalizers update',
    'shop widgets/status patch',
    'default events create,patch',
    'home leases create',
    'home leases widgets get,update',
  ])
})

it("configures webhooks, and excludes built-in objects in kube-system and the operator's namespace", () => {
  const objects = createManifests(
    (operator) => {
      addConversion(operator)
      operator.mutate(PodKind, () => {})
      operator.validate(WidgetKind, () => {}, { failurePolicy: 'Ignore' })
    },
    { webhooks },
    { certificate: 'cert-manager', crds: CRD_DOCUMENTS },
  )
  const findByKind = (kind: string) => objects.findLast((object) => object.kind === kind)
  const metadata = { annotations: { 'cert-manager.io/inject-ca-from': 'home/widgets' } }
  const clientConfig = { service: { name: 'widgets', namespace: 'home', path: '/convert/gadgets.example.com' } }
  expect(objects[0]).toEqual(CRD_DOCUMENTS[0])
  expect(findByKind('CustomResourceDefinition')).toMatchObject({
    metadata,
    spec: { conversion: { webhook: { clientConfig } } },
  })
  expect(findByKind('Certificate').spec).toMatchObject({ dnsNames: ['widgets.home.svc'], secretName: 'widgets-tls' })
  expect(findByKind('Deployment').spec.template.spec.volumes).toMatchObject([{ secret: { secretName: 'widgets-tls' } }])
  expect(findByKind('MutatingWebhookConfiguration')).toMatchObject({
    metadata,
    webhooks: [{ namespaceSelector: { matchExpressions: [{ operator: 'NotIn', values: ['kube-system', 'home'] }] } }],
  })
  expect(findByKind('ValidatingWebhookConfiguration').webhooks[0]).toMatchObject({
    failurePolicy: 'Ignore',
    sideEffects: 'None',
  })
  expect(findByKind('ValidatingWebhookConfiguration').webhooks[0].namespaceSelector).toBeUndefined()
})

it('adds the delete verb only for the kinds that need it', () => {
  const owns = [ConfigMapKind, { kind: PodKind, recreate: true }, SecretKind]
  const objects = createManifests((operator) =>
    operator.control(WidgetKind, { owns, prune: [ConfigMapKind], reconcile() {} }),
  )
  expect(
    formatRules(objects)
      .filter((rule) => rule.includes('delete'))
      .map((rule) => rule.split(' ')[1]),
  ).toEqual(['configmaps', 'pods'])
})

it.each([
  [{}, {}, undefined],
  [{ leaderElection: true }, {}, { maxUnavailable: 1 }],
  [{ leaderElection: true }, { disruptionBudget: { minAvailable: 1 } }, { minAvailable: 1 }],
  [{ leaderElection: true }, { disruptionBudget: false as const }, undefined],
])('with %o and %o has the disruption budget %o', (operatorOptions, options, expected) => {
  const budget = createManifests(addOwningController, operatorOptions, options).find(
    ({ kind }) => kind === 'PodDisruptionBudget',
  )
  const selector = { matchLabels: { 'app.kubernetes.io/name': 'widgets' } }
  expect(budget?.spec).toEqual(expected && { ...expected, selector, unhealthyPodEvictionPolicy: 'AlwaysAllow' })
})

it('rolls an operator that has only webhooks, and adds to its pod and selectors without losing its own settings', () => {
  const team = { key: 'team', operator: 'Exists' }
  const objects = createManifests(
    (operator) => operator.mutate(PodKind, () => {}, { namespaceSelector: { matchExpressions: [team] } }),
    { webhooks },
    {
      certificate: 'cert-manager',
      container: { volumeMounts: [{ name: 'scratch', mountPath: '/scratch' }] },
      pod: { volumes: [{ name: 'scratch', emptyDir: {} }], securityContext: { fsGroup: 1 }, priorityClassName: 'high' },
      podLabels: { team: 'a' },
      podAnnotations: { note: 'b' },
    },
  )
  const volumes = [{ name: 'certificate' }, { name: 'scratch' }]
  expect(objects.at(-2).spec).toMatchObject({
    strategy: { type: 'RollingUpdate' },
    template: {
      metadata: { labels: { team: 'a', 'app.kubernetes.io/name': 'widgets' }, annotations: { note: 'b' } },
      spec: {
        volumes,
        containers: [{ volumeMounts: volumes }],
        securityContext: { fsGroup: 1, runAsNonRoot: true },
        priorityClassName: 'high',
      },
    },
  })
  expect(objects.at(-1).webhooks[0].namespaceSelector.matchExpressions).toMatchObject([{ operator: 'NotIn' }, team])
})

it("writes YAML that round-trips through kubectl's parser", () => {
  const args = ['no', '0555', '1__0', '0O7', '<<', 'a\n---\nb: c', '']
  const objects = createManifests(addOwningController, {}, { container: { args }, crds: CRD_DOCUMENTS })
  objects.at(-1).metadata.annotations = { y: 'n', on: 'off', '010': 'x' }
  expect(readDocuments(toYaml(objects))).toEqual(objects)
})

it.each<[string, () => unknown]>([
  ['options.replicas is 2, which requires', () => createManifests(addOwningController, {}, { replicas: 2 })],
  ['need a fixed port', () => createManifests(addOwningController, { probes: { port: 0 } })],
  ['an option such as webhooks', () => createManifests(addConversion)],
  [
    'need a certificate',
    () => createManifests(addConversion, { webhooks }, { certificate: { secretName: 'a', ca: 'ca.crt' } }),
  ],
  ['pass it in crds', () => createManifests(addConversion, { webhooks }, { certificate: 'cert-manager' })],
  ['as objects', () => createManifests(addOwningController, {}, { crds: ['crd.yaml'] })],
])('rejects invalid options: %s', (message, write) => {
  expect(write).toThrow(message)
})

it('writes YAML with integers beyond 2^53 and more than 100 levels', () => {
  let spec: object = { limit: 2n ** 63n - 1n }
  for (let level = 0; level < 105; level++) spec = { inner: spec }
  const object = { apiVersion: 'example.com/v1', kind: 'Widget', spec }
  expect(readDocuments(toYaml([object]))).toEqual([object])
})
