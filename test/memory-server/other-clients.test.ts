// Third-party clients against the in-memory API server, through its kubeconfig.
import { execFile } from 'node:child_process'
import { delimiter, dirname, join } from 'node:path'
import type { MemoryServer } from '@crdkit/testing'
import * as k8s from '@kubernetes/client-node'
import { expect, it, onTestFinished } from 'vitest'
import { buildWidget, CRDS } from '../client/support/kinds.ts'
import { describeWithBinaries } from '../support/server.ts'
import { waitUntil } from '../support/wait-until.ts'
import { startTestFixture } from './support/server.ts'

/** Runs kubectl with `command`. Resolves to its output, or rejects with its stderr. */
function runKubectl({ kubeconfig }: MemoryServer, command: string, input?: object): Promise<string> {
  const env = { ...process.env, PATH: [process.env.KUBEBUILDER_ASSETS, process.env.PATH].join(delimiter) }
  const args = ['--kubeconfig', kubeconfig, '--cache-dir', join(dirname(kubeconfig), 'cache'), ...command.split(' ')]
  return new Promise((resolve, reject) => {
    const child = execFile('kubectl', args, { env }, (error, stdout, stderr) =>
      error ? reject(new Error(stderr || error.message)) : resolve((stdout + stderr).trim()),
    )
    child.stdin!.end(JSON.stringify(input))
  })
}

function waitForWatch({ requests }: MemoryServer): Promise<void> {
  return waitUntil(() => expect(requests).toContainEqual(expect.objectContaining({ verb: 'watch', code: 200 })))
}

describeWithBinaries('kubectl', () => {
  it('applies CRDs and their objects, and gets them', async () => {
    const { server, widgets } = await startTestFixture({ kinds: [] })
    expect(await runKubectl(server, `apply -f ${CRDS}`)).toContain('widgets.example.com created')
    await runKubectl(server, 'wait crd/widgets.example.com --for=condition=Established')
    const applyWidget = (spec: object, flags = '') => runKubectl(server, `apply -f -${flags}`, buildWidget('a', spec))
    expect(await applyWidget({ colour: 'red', tags: ['x'] })).toBe('widget.example.com/a created')
    expect(await applyWidget({ colour: 'blue' })).toBe('widget.example.com/a configured')
    expect(await applyWidget({ colour: 'blue' })).toBe('widget.example.com/a unchanged')
    expect((await widgets.get('a')).spec).toEqual({ colour: 'blue', replicas: 1 })
    await expect(applyWidget({ color: 'red' })).rejects.toThrow('unknown field "spec.color"')
    await expect(applyWidget({ replicas: -1 })).rejects.toThrow('* spec.replicas: Invalid value: -1')
    await expect(applyWidget({ colour: 'red' }, ' --server-side --field-manager=other')).rejects.toThrow('1 conflict')
    expect(await applyWidget({ colour: 'red' }, ' --server-side')).toBe('widget.example.com/a serverside-applied')
    await runKubectl(server, 'scale widget/a --replicas=2')
    expect(await runKubectl(server, 'get widgets -o wide')).toMatch(/^NAME +COLOUR +REPLICAS\na +red +2$/)
    await expect(runKubectl(server, 'get widget b')).rejects.toThrow('(NotFound): widgets.example.com "b" not found')
  })

  it('applies a built-in kind, and keeps the list items that other clients added', async () => {
    const { server } = await startTestFixture()
    const labels = { app: 'web' }
    const createDeployment = (name: string, image: string) => ({
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      metadata: { name: 'web' },
      spec: {
        selector: { matchLabels: labels },
        template: { metadata: { labels }, spec: { containers: [{ name, image }] } },
      },
    })
    await runKubectl(server, 'apply -f -', createDeployment('main', 'web:1'))
    await runKubectl(server, `patch deploy web -p ${JSON.stringify(createDeployment('proxy', 'proxy:1'))}`)
    expect(await runKubectl(server, 'apply -f -', createDeployment('main', 'web:2'))).toBe(
      'deployment.apps/web configured',
    )
    expect(await runKubectl(server, 'get deploy web -o jsonpath={..image}')).toBe('proxy:1 web:2')
    expect(await runKubectl(server, 'get all -A -o name')).toBe('deployment.apps/web')
  })

  it('waits for a condition, and for a deletion to complete', async () => {
    const { server, widgets } = await startTestFixture({
      objects: [buildWidget('a', {}, { finalizers: ['example.com/f'] })],
    })
    const waiting = runKubectl(server, 'wait widget/a --for=condition=Ready')
    await Promise.race([waiting, waitForWatch(server)])
    await widgets.setCondition('a', { type: 'Ready', status: 'True', reason: 'Made' })
    expect(await waiting).toBe('widget.example.com/a condition met')

    server.requests.length = 0
    const deleting = runKubectl(server, 'delete widget a')
    await Promise.race([deleting, waitForWatch(server)])
    await widgets.removeFinalizer('a', 'example.com/f')
    expect(await deleting).toContain('"a" deleted')
    expect(await widgets.find('a')).toBeUndefined()
  })
})

it('@kubernetes/client-node reads, writes and watches built-in and custom kinds', async () => {
  const { server } = await startTestFixture()
  const config = new k8s.KubeConfig()
  config.loadFromFile(server.kubeconfig)
  const namespace = 'default'
  expect(await config.makeApiClient(k8s.VersionApi).getCode()).toMatchObject({ major: '1', minor: '36' })

  const core = config.makeApiClient(k8s.CoreV1Api)
  await core.createNamespacedConfigMap({ namespace, body: { metadata: { name: 'c' }, data: { a: 'b' } } })
  await core.patchNamespacedConfigMap({ namespace, name: 'c', body: [{ op: 'add', path: '/data/c', value: 'd' }] })
  expect((await core.listNamespacedConfigMap({ namespace })).items).toMatchObject([{ data: { a: 'b', c: 'd' } }])
  await expect(core.readNamespacedSecret({ namespace, name: 'absent' })).rejects.toMatchObject({ code: 404 })

  const custom = config.makeApiClient(k8s.CustomObjectsApi)
  const resource = { group: 'example.com', version: 'v1', plural: 'widgets', namespace }
  const informer = k8s.makeInformer(config, '/apis/example.com/v1/namespaces/default/widgets', () =>
    custom.listNamespacedCustomObject(resource),
  )
  const events: string[] = []
  for (const verb of ['add', 'update', 'delete'] as const)
    informer.on(verb, (object: any) => events.push(`${verb} ${object.spec.replicas}`))
  await informer.start()
  onTestFinished(() => informer.stop())

  await custom.createNamespacedCustomObject({ ...resource, body: buildWidget('a') })
  // `KubernetesObjectApi` finds the path by discovery.
  const objects = k8s.KubernetesObjectApi.makeApiClient(config)
  await objects.patch(
    buildWidget('a', { replicas: 2 }),
    undefined,
    undefined,
    'me',
    true,
    k8s.PatchStrategy.ServerSideApply,
  )
  await objects.delete(buildWidget('a'))
  await waitUntil(() => expect(events).toEqual(['add 1', 'update 2', 'delete 2']))
})
