// Compares crdkit's results for installed CRDs and their updates with those of kube-apiserver.

import { rootCertificates } from 'node:tls'
import { admit, type KubernetesVersion } from '@crdkit/runtime'
import {
  CrdError,
  parseCrdModel,
  summarizeCrd,
  validateCrdUpdate,
  validateNameConflicts,
} from '@crdkit/schema/internal/crd'
import { createKindFromModel } from '@crdkit/schema/internal/model'
import type { TestServer } from '@crdkit/testing'
import { expect, it, vi } from 'vitest'
import { CRDS_PATH, sendRecordedRequest } from '../conformance/record-server.ts'
import { putInEtcd } from '../support/etcd.ts'
import { describeWithServer } from '../support/server.ts'
import { SERVER_VERSION } from '../support/server-version.ts'

const OBJECT = { type: 'object' }
const createVersion = (name: string, storage = true, schema: object = OBJECT) => ({
  name,
  served: true,
  storage,
  schema: { openAPIV3Schema: schema },
})
const createSpecVersions = (spec: object) => ({
  versions: [createVersion('v1', true, { type: 'object', properties: { spec } })],
})

function createWebhookConversion(text: string): object {
  const clientConfig = { url: 'https://127.0.0.1:1/', caBundle: btoa(text) }
  return { conversion: { strategy: 'Webhook', webhook: { conversionReviewVersions: ['v1'], clientConfig } } }
}

const [PEM = ''] = rootCertificates
const OPTIONAL_KEY = createSpecVersions({
  type: 'array',
  'x-kubernetes-list-type': 'map',
  'x-kubernetes-list-map-keys': ['name'],
  items: { type: 'object', properties: { name: { type: 'string' } } },
})
const GRANULAR_SET = createSpecVersions({ type: 'array', 'x-kubernetes-list-type': 'set', items: OBJECT })
const UNPRUNED = { preserveUnknownFields: true }
const NO_SCHEMA = { ...UNPRUNED, versions: [{ name: 'v1', served: true, storage: true }] }
const UNTYPED = {
  ...UNPRUNED,
  ...createSpecVersions({ properties: { heat: { type: 'integer' }, list: { type: 'array' } } }),
}

let groupCount = 0

function createCrd(spec: object, group: string): any {
  const fullSpec = {
    group,
    scope: 'Cluster',
    names: { kind: 'Kiln', plural: 'kilns' },
    versions: [createVersion('v1')],
    ...spec,
  }
  const metadata = { name: `${fullSpec.names.plural}.${group}` }
  return { apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition', metadata, spec: fullSpec }
}

/** Writes a CRD directly to etcd, as an older server may have stored it, and returns it as the server reads it. */
async function installCrd(server: TestServer, spec: object, storedVersions = ['v1']): Promise<any> {
  const crd = createCrd(spec, `g${groupCount++}.example.com`)
  const { name } = crd.metadata
  const conditions = ['NamesAccepted', 'Established'].map((type) => ({ type, status: 'True' }))
  const status = { storedVersions, conditions, acceptedNames: summarizeCrd(crd).names }
  await putInEtcd(server, `/registry/apiextensions.k8s.io/customresourcedefinitions/${name}`, {
    ...crd,
    metadata: { name, uid: name, generation: 1 },
    status,
  })
  return server.cluster.request({ path: `${CRDS_PATH}/${name}` })
}

function isUpdateAccepted(crd: object, old: object, kubernetesVersion: KubernetesVersion): boolean {
  try {
    parseCrdModel(crd, { old, kubernetesVersion })
    return validateCrdUpdate(crd, old, kubernetesVersion).length === 0
  } catch (error) {
    if (error instanceof CrdError) return false
    throw error
  }
}

describeWithServer('an installed CRD', {}, (server) => {
  it.each<[string, object, object, string[]?]>([
    ['drops its storage version', {}, { versions: [createVersion('v2')] }],
    ['keeps it and adds a new one', {}, { versions: [createVersion('v1', false), createVersion('v2')] }],
    [
      'drops a version that was stored',
      { versions: [createVersion('v0', false), createVersion('v1')] },
      {},
      ['v0', 'v1'],
    ],
    ['drops one that was not', { versions: [createVersion('v0', false), createVersion('v1')] }, {}],
    ['changes its scope', {}, { scope: 'Namespaced' }],
    ['adds a bundle', {}, createWebhookConversion(PEM)],
    [
      'adds a bundle with other text around it',
      {},
      createWebhookConversion(`Issuer\r\n${PEM.replaceAll('\n', '\r\n')}\nmore`),
    ],
    ['adds a placeholder', {}, createWebhookConversion('\n')],
    ['replaces a bundle with a placeholder', createWebhookConversion(PEM), createWebhookConversion('\n')],
    ['removes a bundle', createWebhookConversion(PEM), createWebhookConversion('')],
    ['has a bundle that was encoded twice', createWebhookConversion(PEM), createWebhookConversion(btoa(PEM))],
    [
      'has a truncated certificate',
      createWebhookConversion(PEM),
      createWebhookConversion(PEM.replace(/\n.{64}\n.{64}/, '')),
    ],
    ['keeps a placeholder', createWebhookConversion('\n'), createWebhookConversion('other')],
    ['keeps an optional list key', OPTIONAL_KEY, OPTIONAL_KEY],
    ['adds one', GRANULAR_SET, OPTIONAL_KEY],
    ['keeps a set of objects', GRANULAR_SET, GRANULAR_SET],
    ['stays unpruned', UNTYPED, UNTYPED],
    ['stays without a schema', NO_SCHEMA, NO_SCHEMA],
    ['removes its schema', UNPRUNED, NO_SCHEMA],
    ['stops being structural', UNPRUNED, UNTYPED],
    ['starts being pruned', UNTYPED, {}],
    ['stops being pruned', {}, UNPRUNED],
  ])('%s', async (_, before, after, storedVersions) => {
    const { cluster } = server()
    const old = await installCrd(server(), before, storedVersions)
    const crd = createCrd(after, old.spec.group)
    const { accepted } = await sendRecordedRequest(cluster, {
      method: 'PATCH',
      path: `${CRDS_PATH}/${crd.metadata.name}`,
      query: { dryRun: 'All' },
      contentType: 'application/json-patch+json',
      body: [{ op: 'replace', path: '/spec', value: crd.spec }],
    })
    expect(isUpdateAccepted(crd, old, SERVER_VERSION)).toBe(accepted)
  })

  it.each([
    ['no schema', NO_SCHEMA],
    ['one that is not structural', UNTYPED],
    [
      'a structural one',
      { ...UNPRUNED, ...createSpecVersions({ type: 'object', properties: { heat: { type: 'integer' } } }) },
    ],
  ])('that is unpruned validates objects with %s', async (_, spec) => {
    const crd = await installCrd(server(), spec)
    const kind = createKindFromModel(parseCrdModel(crd, { isInstalled: true }), 'v1', SERVER_VERSION)
    for (const spec of [{ heat: 1, extra: { a: [1] }, list: [{ b: 1 }] }, { heat: 'hot' }, { heat: null }]) {
      const body = { apiVersion: kind.apiVersion, kind: 'Kiln', metadata: { name: 'a' }, spec, more: 1 }
      const request = {
        method: 'POST',
        path: `/apis/${kind.apiVersion}/kilns`,
        query: { dryRun: 'All' },
        body,
      } as const
      const { object } = await vi.waitFor(() => sendRecordedRequest(server().cluster, request), 20_000)
      const result = admit(kind, body)
      expect(result.ok ? result.value : undefined).toEqual(object && { ...(object as object), metadata: { name: 'a' } })
    }
  })

  it.each([
    { kind: 'Ladle', plural: 'ladles', shortNames: ['l'] },
    { kind: 'Ladle', plural: 'ladles', shortNames: ['l', 'kiln'] },
    { kind: 'Ladle', plural: 'ladles', singular: 'kilns' },
    { kind: 'Ladle', plural: 'ladles', categories: ['kilns'] },
    { kind: 'KilnList', plural: 'ladles' },
    { kind: 'Kiln', plural: 'ladles' },
  ])('conflicts with the names %j only if the server reports it', async (names) => {
    const { cluster } = server()
    const first = await installCrd(server(), {})
    const body = createCrd({ names }, first.spec.group)
    await cluster.request({ method: 'POST', path: CRDS_PATH, body })
    const second = await vi.waitFor(async () => {
      const crd = await cluster.request<any>({ path: `${CRDS_PATH}/${body.metadata.name}` })
      expect(crd.status.conditions).toContainEqual(expect.objectContaining({ type: 'NamesAccepted' }))
      return crd
    }, 20_000)
    expect(validateNameConflicts(summarizeCrd(body), [summarizeCrd(first)]).length > 0).toBe(
      summarizeCrd(second).notServedReason !== undefined,
    )
  })
})
