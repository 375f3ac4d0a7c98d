// Runs each write through `crdkit validate`, the in-memory API server and kube-apiserver, and expects one result.
import { rootCertificates } from 'node:tls'
import { expect, it, vi } from 'vitest'
import { createTempDirectory, runCrdkit } from '../support/cli.ts'
import { describeWithBothServers } from '../support/server.ts'

const CRDS = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions'
const CORE = '/api/v1/namespaces/default'

function createCrd(group, { version = 'v1', caBundle = btoa(rootCertificates[0]), ...spec }: any = {}) {
  const webhook = { conversionReviewVersions: ['v1'], clientConfig: { url: 'https://127.0.0.1:1/', caBundle } }
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `kilns.${group}.example.com` },
    spec: {
      group: `${group}.example.com`,
      scope: 'Cluster',
      names: { kind: 'Kiln', plural: 'kilns' },
      versions: [{ name: version, served: true, storage: true, schema: { openAPIV3Schema: { type: 'object' } } }],
      conversion: { strategy: 'Webhook', webhook },
      ...spec,
    },
  }
}

const createPod = (name, spec) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name },
  spec: { containers: [{ name: 'a', image: 'a' }], ...spec },
})
const NOT_READY = { key: 'node.kubernetes.io/not-ready', operator: 'Exists', effect: 'NoExecute' }

/** The object fits in etcd only without `managedFields`, which repeat every key. */
const createWideObject = () => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name: 'wide' },
  data: Object.fromEntries(Array.from({ length: 4000 }, (_, index) => [`${index}`.padEnd(250, 'k'), 'v'])),
})

// Each update has the last segment of the `field` of each expected error.
const UPDATES: [name: string, path: string, old: any, object: any, expectedFields: string[]][] = [
  ['replaces a caBundle with a placeholder', CRDS, createCrd('a'), createCrd('a', { caBundle: 'Cg==' }), ['caBundle']],
  [
    'changes the scope and drops the storage version',
    CRDS,
    createCrd('c'),
    createCrd('c', { scope: 'Namespaced', version: 'v2' }),
    ['scope', 'storedVersions[0]'],
  ],
  [
    'omits what admission restores in a Pod',
    `${CORE}/pods`,
    createPod('restored', { priority: 0, tolerations: [{ ...NOT_READY, tolerationSeconds: 300 }] }),
    createPod('restored', {}),
    [],
  ],
]

const getLastSegments = (errors) => errors.map(({ field }) => field.split('.').at(-1))

describeWithBothServers('validate and a server', {}, (server) => {
  const cwd = createTempDirectory({
    'wide.json': JSON.stringify(createWideObject()),
    'unknown.json': JSON.stringify({
      ...createPod('a', { priorityClassName: 'unknown' }),
      metadata: { name: 'a', namespace: 'unknown' },
    }),
    ...Object.fromEntries(
      UPDATES.flatMap(([, , old, object], index) => [
        [`old-${index}.json`, JSON.stringify(old)],
        [`new-${index}.json`, JSON.stringify(object)],
      ]),
    ),
  })
  const runValidate = async (...args) =>
    JSON.parse((await runCrdkit(['validate', ...args, '--format', 'json'], { cwd })).stdout).findings

  for (const [index, [name, path, old, object, expectedFields]] of UPDATES.entries()) {
    it(`agree on an update that ${name}`, async () => {
      const { cluster } = server()
      const objectPath = `${path}/${old.metadata.name}`
      await cluster.request({ method: 'POST', path, body: old })
      if (path === CRDS) {
        await vi.waitFor(async () => {
          const { status } = await cluster.request<any>({ path: objectPath })
          expect(status.conditions).toContainEqual(expect.objectContaining({ type: 'Established', status: 'True' }))
        }, 20_000)
      }
      const body = [{ op: 'replace', path: '/spec', value: object.spec }]
      const causes = await cluster
        .request({ method: 'PATCH', path: objectPath, contentType: 'application/json-patch+json', body })
        .then(
          () => [],
          (error) => error.status.details.causes,
        )
      expect(getLastSegments(causes)).toEqual(expectedFields)
      const findings = await runValidate(`new-${index}.json`, '--old', `old-${index}.json`)
      expect(getLastSegments(findings).sort()).toEqual(expectedFields)
    })
  }

  it('accept an object that fits in etcd only without managedFields', async () => {
    const body = createWideObject()
    const { metadata } = await server().cluster.request<any>({ method: 'POST', path: `${CORE}/configmaps`, body })
    expect(metadata.managedFields).toBeUndefined()
    expect(await runValidate('wide.json')).toEqual([])
  })

  it('differ on a missing Namespace or PriorityClass, which validate cannot know', async () => {
    const body = createPod('a', { priorityClassName: 'unknown' })
    const create = (path) => server().cluster.request({ method: 'POST', path, body })
    await expect(create(`${CORE}/pods`)).rejects.toThrow('no PriorityClass with name unknown')
    await expect(create('/api/v1/namespaces/unknown/pods')).rejects.toThrow('namespaces "unknown" not found')
    expect(await runValidate('unknown.json')).toEqual([])
  })
})
