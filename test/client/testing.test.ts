import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { connect } from 'node:net'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { readDocuments } from '@crdkit/schema'
import { findPrograms, startServer } from '@crdkit/testing'
import { afterEach, expect, it, onTestFinished, vi } from 'vitest'
import { createTempDirectory } from '../support/files.ts'
import { describeWithBinaries } from '../support/server.ts'
import { waitUntil } from '../support/wait-until.ts'
import { buildWidget, CRDS, createWidgetClient } from './support/kinds.ts'

afterEach(() => {
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
})

async function expectServerRemoved({
  url,
  etcdUrl,
  kubeconfig,
}: Record<'url' | 'etcdUrl' | 'kubeconfig', string>): Promise<void> {
  expect(existsSync(dirname(kubeconfig))).toBe(false)
  for (const address of [url, etcdUrl]) {
    const socket = connect(Number(new URL(address).port), '127.0.0.1')
    await expect(once(socket, 'connect').finally(() => socket.destroy())).rejects.toThrow('ECONNREFUSED')
  }
}

it('explains how to install missing server binaries', async () => {
  vi.stubEnv('KUBEBUILDER_ASSETS', createTempDirectory())
  vi.stubEnv('PATH', '')
  await expect(startServer()).rejects.toThrow('micromamba create')
})

it('rejects input without a CRD before it starts any process', async () => {
  const directory = createTempDirectory({ 'other.yaml': 'kind: ConfigMap', 'broken/a.yaml': 'a: [' })
  await expect(startServer({ crds: join(directory, 'other.yaml') })).rejects.toThrow(
    'holds no CustomResourceDefinition',
  )
  await expect(startServer({ crds: join(directory, 'broken') })).rejects.toThrow('a.yaml:1')
  await expect(startServer({ crds: [buildWidget('a')] })).rejects.toThrow('must have the kind CustomResourceDefinition')
})

describeWithBinaries('a test server', () => {
  it('installs, replaces and rejects CRDs, and cleans up when it stops', async () => {
    const directory = createTempDirectory({
      'nested/crds.yml': `kind: Namespace\n---\n${readFileSync(CRDS)}`,
      'README.md': ': [',
    })
    const server = await startServer({ crds: pathToFileURL(directory), connection: { fieldManager: 'test' } })
    onTestFinished(() => server.stop())
    const widgets = createWidgetClient(server.cluster)
    expect((await widgets.create(buildWidget('a'))).metadata.managedFields).toMatchObject([{ manager: 'test' }])

    const [crd] = readDocuments(readFileSync(CRDS)) as any[]
    crd.spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.added = { type: 'string' }
    await server.installCrds(crd)
    await widgets.create(buildWidget('b', { added: 'x' }))

    const names = { kind: 'Widget', plural: 'rivals' }
    const conflictingCrd = { ...crd, metadata: { name: 'rivals.example.com' }, spec: { ...crd.spec, names } }
    await expect(server.installCrds(conflictingCrd)).rejects.toThrow('were not accepted')
    await expect(server.installCrds({ ...crd, metadata: { name: 'wrong' } })).rejects.toMatchObject({ code: 422 })

    await server.stop()
    await expectServerRemoved(server)
  })

  it('warns about a binary that KUBEBUILDER_ASSETS lacks, and allows privileged Pods', async () => {
    const { etcd, kubeApiserver } = findPrograms()!
    const assets = createTempDirectory()
    symlinkSync(etcd, join(assets, 'etcd'))
    vi.stubEnv('KUBEBUILDER_ASSETS', assets)
    vi.stubEnv('PATH', dirname(kubeApiserver))
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    const server = await startServer()
    onTestFinished(() => server.stop())
    expect
      .soft(warn.mock.calls)
      .toEqual([[`Warning: KUBEBUILDER_ASSETS (${assets}) has no kube-apiserver, so ${kubeApiserver} is used`]])

    const spec = { containers: [{ name: 'a', image: 'a', securityContext: { privileged: true } }] }
    const body = { metadata: { name: 'a' }, spec }
    const pod = await server.cluster.request({ method: 'POST', path: '/api/v1/namespaces/default/pods', body })
    expect(pod).toMatchObject({ spec })
  })

  it('fails with the last output of the binary, and cleans up', async () => {
    const temporary = createTempDirectory()
    vi.stubEnv('TMPDIR', temporary)
    await expect(startServer({ args: ['--no-such-flag'] })).rejects.toThrow(/kube-apiserver has exited.*no-such-flag/s)
    expect(readdirSync(temporary)).toEqual([])
  })

  it.each(['is killed', 'ends by itself'])('does not outlive a process that %s', async (how) => {
    const script = join(import.meta.dirname, 'support/abandon-server.ts')
    const child = spawn(process.execPath, [script], { stdio: ['pipe', 'pipe', 'inherit'] })
    onTestFinished(() => void child.kill())
    const server = JSON.parse(String(await once(child.stdout, 'data')))
    expect(existsSync(server.kubeconfig)).toBe(true)

    if (how === 'is killed') child.kill('SIGKILL')
    else child.stdin.end()
    expect(await once(child, 'exit')).toEqual(how === 'is killed' ? [null, 'SIGKILL'] : [0, null])
    await waitUntil(() => expectServerRemoved(server))
  })
})
