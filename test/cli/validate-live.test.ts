// Checks of `crdkit validate` that depend on what a real kube-apiserver and etcd do.
import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { KUBECTL } from '../apply/kubectl.ts'
import { createTempDirectory, runCrdkit } from '../support/cli.ts'
import { describeWithServer } from '../support/server.ts'

const createTemplate = (image: string) => ({ spec: { restartPolicy: 'Never', containers: [{ name: 'a', image }] } })
const createJob = (name: string, image: string) =>
  JSON.stringify({ apiVersion: 'batch/v1', kind: 'Job', metadata: { name }, spec: { template: createTemplate(image) } })
const createPodTemplate = (name: string, image: string) =>
  JSON.stringify({ apiVersion: 'v1', kind: 'PodTemplate', metadata: { name }, template: createTemplate(image) })

describeWithServer('validate compared with kube-apiserver', {}, (server) => {
  const cwd = createTempDirectory({
    'job.json': createJob('job', 'a'),
    'changed.json': createJob('job', 'b'),
    'fits.json': createPodTemplate('fits', 'a'.repeat(1_560_000)),
    'large.json': createPodTemplate('large', 'a'.repeat(1_580_000)),
  })
  const runKubectl = (...args: string[]) =>
    promisify(execFile)(KUBECTL, ['--kubeconfig', server().kubeconfig, '--cache-dir', cwd, ...args], { cwd })

  test('a built-in object fails at the size that etcd rejects', async () => {
    await runKubectl('create', '-f', 'fits.json')
    await expect(runKubectl('create', '-f', 'large.json')).rejects.toThrow('too large')
    const { stdout } = await runCrdkit(['validate', 'fits.json', 'large.json', '--format', 'json'], { cwd })
    expect(JSON.parse(stdout).findings).toMatchObject([{ file: 'large.json', reason: 'TooLargeToStore' }])
  })

  test('a live Job keeps its generated selector, and its template is immutable', async () => {
    await runKubectl('apply', '-f', 'job.json')
    const flags = ['--old', 'cluster:', '--kubeconfig', server().kubeconfig, '--format', 'json']
    const { stdout } = await runCrdkit(['validate', 'job.json', 'changed.json', ...flags], { cwd })
    const { summary, findings } = JSON.parse(stdout)
    expect(summary).toMatchObject({ valid: 1, invalid: 1, updates: 2 })
    expect(findings).toMatchObject([{ file: 'changed.json', field: 'spec.template' }])
  })
})
