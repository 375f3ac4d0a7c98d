// What a config file that crdkit finds by itself can make `validate` do.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { startMemoryServer } from '@crdkit/testing'
import { expect, test } from 'vitest'
import { createTempDirectory, runCrdkit } from '../support/cli.ts'

const BROKEN = 'token = a\n[a]: b: PRIVATE_TEXT\n'

function createCheckout(validate: object, files: Record<string, string> = {}): string {
  const parent = createTempDirectory({
    'private.txt': BROKEN,
    'checkout/.git/config': BROKEN,
    'checkout/crdkit.config.json': JSON.stringify({ validate }),
    'checkout/map.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: a }\n',
    ...files,
  })
  return join(parent, 'checkout')
}

test.each([
  [{ manifests: ['../private.txt'] }, [], false],
  [{ manifests: ['map.yaml'], crds: ['.git/config'] }, [], false],
  [{ manifests: ['../private.txt'] }, ['--config', 'crdkit.config.json'], true],
  [{ manifests: ['map.yaml'] }, ['../private.txt'], true],
])('with the settings %j and the arguments %j, quotes a private file: %s', async (settings, args, isQuoted) => {
  const { status, stdout, stderr } = await runCrdkit(['validate', ...args], { cwd: createCheckout(settings) })
  expect(status).toBe(2)
  expect(stdout + stderr).toContain('invalid YAML')
  expect((stdout + stderr).includes('PRIVATE_TEXT')).toBe(isQuoted)
})

test("runs the credential plugin of the checkout's kubeconfig only if the config file is named", async () => {
  await using server = await startMemoryServer()
  const exec = {
    apiVersion: 'client.authentication.k8s.io/v1',
    interactiveMode: 'Never',
    command: process.execPath,
    args: ['-e', 'fs.writeFileSync("plugin-ran", "")'],
  }
  const kubeconfig = JSON.stringify({
    clusters: [{ name: 'a', cluster: { server: server.url, 'insecure-skip-tls-verify': true } }],
    users: [{ name: 'a', user: { exec } }],
    contexts: [{ name: 'a', context: { cluster: 'a', user: 'a' } }],
    'current-context': 'a',
  })
  const settings = { manifests: ['map.yaml'], crds: ['cluster:'], kubeconfig: 'kubeconfig' }
  const cwd = createCheckout(settings, { 'checkout/kubeconfig': kubeconfig })

  expect(await runCrdkit(['validate'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--config'),
  })
  expect(existsSync(join(cwd, 'plugin-ran'))).toBe(false)
  await runCrdkit(['validate', '--config', 'crdkit.config.json'], { cwd })
  expect(existsSync(join(cwd, 'plugin-ran'))).toBe(true)
})
