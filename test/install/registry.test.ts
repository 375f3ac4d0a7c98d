import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it, vi } from 'vitest'
import { createTempDirectory } from '../support/files.ts'
import {
  createProjectWithPackages,
  expectGeneratedCodeWorks,
  expectPregeneratedPackageWorks,
  getToolPath,
  root,
  runProgram,
} from './project.ts'

let verdaccio: ChildProcess
let env: Record<string, string>

async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

beforeAll(async () => {
  const address = `127.0.0.1:${await findFreePort()}`
  const ours = { access: '$all', publish: '$all' }
  const config = {
    storage: 'storage',
    uplinks: { usual: { url: (await runProgram(root, 'npm', ['config', 'get', 'registry'])).trim() } },
    packages: { '@crdkit/*': ours, crdkit: ours, '**': { access: '$all', proxy: 'usual' } },
    web: { enable: false },
  }
  const directory = createTempDirectory({
    'config.yaml': JSON.stringify(config),
    npmrc: `//${address}/:_authToken=anonymous\n`,
  })
  const args = [getToolPath('verdaccio/bin/verdaccio'), '--config', join(directory, 'config.yaml'), '--listen', address]
  verdaccio = spawn(process.execPath, args, { stdio: 'ignore' })
  await vi.waitFor(() => fetch(`http://${address}/-/ping`), { timeout: 60_000, interval: 200 })

  env = {
    npm_config_registry: `http://${address}/`,
    npm_config_userconfig: join(directory, 'npmrc'),
    npm_config_audit: 'false',
  }
  await runProgram(root, process.execPath, ['scripts/publish.mjs'], env)
})

afterAll(() => {
  verdaccio?.kill()
})

it('installs a pregenerated package, with no compiler, YAML parser or Kubernetes client', async () => {
  const project = await createProjectWithPackages(['@crdkit/yugabyte'], env)
  await expectPregeneratedPackageWorks(project)

  const { packages } = JSON.parse(readFileSync(join(project, 'package-lock.json'), 'utf8'))
  const installed = Object.keys(packages).map((path) => path.replace('node_modules/', ''))
  const ours = installed.filter((name) => name.startsWith('@crdkit/'))
  expect(ours).toEqual(['@crdkit/cel', '@crdkit/client', '@crdkit/runtime', '@crdkit/yugabyte'])
  const dependencies = ours.flatMap((name) => Object.keys(packages[`node_modules/${name}`].dependencies ?? {}))
  expect([...new Set(dependencies)].filter((name) => !ours.includes(name))).toEqual([
    're2js',
    'https-proxy-agent',
    'js-yaml',
    'socks-proxy-agent',
    'fast-json-patch',
    'tiny-merge-patch',
  ])
  expect(installed.join()).not.toMatch(/typescript|ts-morph|@kubernetes/)

  const connectScript =
    "import('@crdkit/client/node').then(({ connect }) => connect()).catch((e) => console.log(e.message))"
  expect(await runProgram(project, process.execPath, ['-e', connectScript])).toContain('There is no kubeconfig')
})

it('installs crdkit with its dependencies, and its generated code compiles and runs', async () => {
  await expectGeneratedCodeWorks(await createProjectWithPackages(['crdkit'], env))
})

it('publishes nothing twice', async () => {
  expect(await runProgram(root, process.execPath, ['scripts/publish.mjs'], env)).toMatch(
    /^(\S+ is published already\n)+$/,
  )
})
