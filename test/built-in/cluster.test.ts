// Compares a real server's OpenAPI, discovery and responses for built-in kinds with crdkit's models.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer, type Server } from 'node:https'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { createClient } from '@crdkit/client'
import { isKind } from '@crdkit/runtime'
import { formatApiVersion } from '@crdkit/runtime/internal'
import type { CrdModel, Schema } from '@crdkit/schema/internal/model'
import { readSource } from '@crdkit/schema/internal/read'
import { load, loadAll } from 'js-yaml'
import { afterAll, expect, it, vi } from 'vitest'
import { printRecording, readRecording } from '../../scripts/kubernetes/files.ts'
import { addRelease } from '../../scripts/kubernetes/merge.ts'
import { recordRelease } from '../../scripts/kubernetes/record.ts'
import { createCertificateAuthority } from '../client/support/certificate.ts'
import { getCompileErrors, ROOT } from '../generated/compiler.ts'
import { createTempDirectory, readFiles, runCrdkit } from '../support/cli.ts'
import { describeWithBinaries, describeWithServer } from '../support/server.ts'
import { findBuiltInKind, listBuiltInKinds, loadBuiltInModels } from './kinds.ts'

/** Minimal objects of each kind, so that the response shows what the server adds. */
const SPARSE = load(`
- {apiVersion: v1, kind: Pod, spec: {containers: [{name: a, image: a, livenessProbe: {httpGet: {port: 1}}}]}}
- {apiVersion: v1, kind: Service, spec: {type: ExternalName, externalName: example.com}}
- {apiVersion: v1, kind: LimitRange}
- {apiVersion: v1, kind: Node}
- {apiVersion: v1, kind: Event, involvedObject: {namespace: default}}
- {apiVersion: v1, kind: PersistentVolumeClaim, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1}}}}
- apiVersion: apps/v1
  kind: Deployment
  spec: &workload
    selector: {matchLabels: {a: b}}
    template: {metadata: {labels: {a: b}}, spec: {containers: [{name: a, image: a}]}}
- {apiVersion: apps/v1, kind: Deployment, spec: {<<: *workload, strategy: {type: Recreate}}}
- {apiVersion: apps/v1, kind: DaemonSet, spec: {<<: *workload, updateStrategy: {type: OnDelete}}}
- {apiVersion: apps/v1, kind: StatefulSet, spec: {<<: *workload, updateStrategy: {type: OnDelete}}}
- apiVersion: batch/v1
  kind: CronJob
  spec: {schedule: '@daily', jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}}}
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  spec: {maxReplicas: 2, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}, behavior: {}}
- {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, addressType: IPv4}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: Role}
- {apiVersion: storage.k8s.io/v1, kind: CSINode, spec: {}}
- {apiVersion: storage.k8s.io/v1, kind: CSIDriver, spec: {}}
`) as any[]

/** Returns the paths of the fields that the defaulted type guarantees and `value` lacks. */
function findMissingDefaults(
  { properties, items, additionalProperties: values }: Schema,
  value: any,
  path: string,
): string[] {
  const element = items ?? values
  if (!value) return []
  if (typeof element === 'object')
    return Object.values(value).flatMap((each) => findMissingDefaults(element, each, `${path}[]`))
  return [...properties].flatMap(([name, field]) => {
    const isGuaranteed = field.default !== undefined || field.zeroFilled
    return isGuaranteed && value[name] === undefined
      ? `${path}.${name}`
      : findMissingDefaults(field, value[name], `${path}.${name}`)
  })
}

/** Returns the model of each of `listBuiltInKinds()`. */
function loadServedModels(): CrdModel[] {
  return loadBuiltInModels().filter(({ group, names, versions: [version] }) =>
    findBuiltInKind(formatApiVersion({ group, version: version!.name }), names.kind),
  )
}

describeWithBinaries('the recording', () => {
  it("is unchanged by recording the server's version again", { timeout: 600_000 }, async () => {
    for (const [path, text] of printRecording(addRelease(readRecording(), await recordRelease())))
      expect.soft(text, path).toBe(readFileSync(join(ROOT, path), 'utf8'))
  })
})

describeWithServer('a cluster', { crds: join(ROOT, 'schemas/portworx'), connection: { onWarning() {} } }, (server) => {
  const runCli = (cwd: string, ...args: string[]) => runCrdkit([...args, '--kubeconfig', server().kubeconfig], { cwd })
  let mock: Server | undefined
  afterAll(() => mock?.close().closeAllConnections())

  it('returns objects that match the generated types', async () => {
    const { cluster } = server()
    for (const [index, object] of SPARSE.entries()) {
      const client: any = createClient(findBuiltInKind(object.apiVersion, object.kind)!, cluster)
      await client.create({ ...object, metadata: { name: `sparse-${index}` } })
    }
    const models = loadServedModels()
    const violations: string[] = []
    let responses = 0
    for (const [index, kind] of listBuiltInKinds().entries()) {
      if (!kind.verbs!.includes('watch')) continue
      const { items } = await cluster.request<any>({
        path: `/${kind.group ? 'apis' : 'api'}/${kind.apiVersion}/${kind.plural}`,
      })
      for (const item of items) {
        const object = { apiVersion: kind.apiVersion, kind: kind.kind, ...item }
        if (!isKind(kind, object)) violations.push(`${kind.kind} ${item.metadata.name}`)
        violations.push(...findMissingDefaults(models[index]!.versions[0]!.schema, object, kind.kind))
        responses++
      }
    }
    expect(violations).toEqual([])
    expect(responses).toBeGreaterThan(SPARSE.length)
  })

  it('has OpenAPI paths that match its discovery, except for short names and categories', async () => {
    const paths = new Set(
      listBuiltInKinds().map(({ group, apiVersion }) => `/openapi/v3/${group ? 'apis' : 'api'}/${apiVersion}`),
    )
    const responses = await Promise.all([...paths].map((path) => server().cluster.request({ path })))
    const summarizeModel = ({ name, scope, versions: [version] }: any) => [
      name,
      scope,
      version.builtIn.verbs,
      // A CSINode has a status only in later versions.
      name === 'csinodes.storage.k8s.io' || version.subresources,
    ]
    const fromPaths = loadBuiltInModels(
      responses.flatMap((apiResponse) => readSource('reply.json', JSON.stringify(apiResponse))),
    )
    expect(fromPaths.map(summarizeModel)).toEqual(loadServedModels().map(summarizeModel))
  })

  it('gives its CRDs as `cluster:`, and all the rest as `cluster-openapi:`', async () => {
    const cwd = createTempDirectory()
    expect(await runCli(cwd, 'generate', 'cluster:', '-o', 'custom')).toMatchObject({ status: 0 })
    expect(await runCli(cwd, 'generate', 'cluster-openapi:', '-o', 'built-in')).toMatchObject({ status: 0, stderr: '' })
    const files = readFiles(cwd)
    const listKindFiles = (directory: string) =>
      Object.keys(files).filter((path) => path.startsWith(directory) && /\/[A-Z]\w+\.ts$/.test(path))
    expect(listKindFiles('custom')).toEqual(['custom/core.libopenstorage.org/v1/StorageNode.ts'])
    expect(listKindFiles('built-in')).toHaveLength(listBuiltInKinds().length)
    const { components } = await server().cluster.request<any>({ path: '/openapi/v3/api/v1' })
    expect(files['built-in/core/v1/Secret.ts']).toContain(
      components.schemas['io.k8s.api.core.v1.Secret'].description.slice(0, 40),
    )
    expect(getCompileErrors(cwd)).toEqual([])
  })

  it('gives an aggregated API to every emitter, and ignores an unavailable one if it is filtered out', async () => {
    const [openApi, discovery] = loadAll(readFileSync(join(ROOT, 'test/built-in/orchard-openapi.yaml'), 'utf8'))
    const prefix = 'apis/orchard.example.com/v1'
    const responses: Record<string, unknown> = {
      [`/${prefix}`]: discovery,
      '/openapi/v3': { paths: { [prefix]: { serverRelativeURL: `/openapi/v3/${prefix}` } } },
      [`/openapi/v3/${prefix}`]: openApi,
    }
    mock = createServer(await createCertificateAuthority('orchard'), ({ url }, response) => {
      const apiResponse = responses[url!.split('?')[0]!]
      response
        .writeHead(apiResponse ? 200 : 404, { 'content-type': 'application/json' })
        .end(JSON.stringify(apiResponse ?? {}))
    })
    await once(mock.listen(0, '127.0.0.1'), 'listening')

    const { cluster } = server()
    const postObject = (path: string, name: string, spec: object) =>
      cluster.request({ method: 'POST', path, body: { metadata: { name }, spec } })
    await postObject('/api/v1/namespaces/default/services', 'orchard', {
      type: 'ExternalName',
      externalName: '127.0.0.1',
    })
    await postObject('/apis/apiregistration.k8s.io/v1/apiservices', 'v1.orchard.example.com', {
      group: 'orchard.example.com',
      version: 'v1',
      groupPriorityMinimum: 1000,
      versionPriority: 10,
      insecureSkipTLSVerify: true,
      service: { namespace: 'default', name: 'orchard', port: (mock.address() as AddressInfo).port },
    })
    const expectListed = async () => {
      await cluster.request({ path: `/${prefix}` })
      expect((await cluster.request<any>({ path: '/openapi/v3' })).paths).toHaveProperty([prefix])
    }
    await vi.waitFor(expectListed, { timeout: 90_000, interval: 250 })

    const cwd = createTempDirectory()
    for (const command of ['generate', 'docs', 'schema']) {
      const flags = ['--group', 'orchard.example.com', '-o', command]
      expect(await runCli(cwd, command, 'cluster-openapi:', ...flags)).toMatchObject({ status: 0, stderr: '' })
    }
    const described = Object.entries(readFiles(cwd)).filter(([, text]) => text.includes('What grows on it.'))
    expect(described.map(([path]) => path)).toEqual([
      'docs/orchard.example.com/v1.md',
      'generate/orchard.example.com/v1/Tree.ts',
      'schema/orchard.example.com/tree_v1.json',
    ])

    responses[`/openapi/v3/${prefix}`] = undefined
    expect(
      await runCli(cwd, 'schema', 'cluster-openapi:', '--group', 'core,*.example.com', '-o', 'down'),
    ).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`cannot read /openapi/v3/${prefix}`),
    })
    expect(await runCli(cwd, 'schema', 'cluster-openapi:', '--group', 'core', '-o', 'down')).toMatchObject({
      status: 0,
    })
  })
})
