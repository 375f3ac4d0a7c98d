import { cpSync, existsSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { beforeAll, expect, it } from 'vitest'
import { listPublishedPackages } from '../../scripts/workspace.mjs'
import { createTempDirectory } from '../support/files.ts'
import {
  createProjectWithPackages,
  expectBuiltInKindsWork,
  expectGeneratedCodeWorks,
  expectPregeneratedPackageWorks,
  getToolPath,
  runProgram,
  tarballs,
} from './project.ts'

const manifests = listPublishedPackages().map(({ manifest }) => manifest)
let project: string

beforeAll(async () => {
  project = await createProjectWithPackages(tarballs)
})

it('installs a crdkit command whose generated code compiles and runs', () => expectGeneratedCodeWorks(project))

it('installs the pregenerated packages', () => expectPregeneratedPackageWorks(project))

it('installs the built-in kinds', () => expectBuiltInKindsWork(project))

it('creates a project with init, which passes its checks and tests and has the files that its image needs', async () => {
  // Outside `project`, so that no package resolves from its node_modules.
  const directory = join(createTempDirectory(), 'sites')
  await runProgram(project, 'npx', ['--no', 'crdkit', 'init', directory])
  await runProgram(directory, 'npm', ['install', '--prefer-offline', '--no-audit'])
  await runProgram(directory, 'npm', ['run', 'check'])
  expect(await runProgram(directory, 'npm', ['test'])).toMatch(/pass 1\n/)

  // The Dockerfile's COPY and `npm ci` instructions, without a container engine.
  const image = createTempDirectory()
  const dockerfile = readFileSync(join(directory, 'Dockerfile'), 'utf8')
  for (const [, paths, npmArguments] of dockerfile.matchAll(/^(?:COPY (.*) \S+$|RUN npm (ci \S+))/gm)) {
    for (const path of paths?.split(' ') ?? []) cpSync(join(directory, path), join(image, path), { recursive: true })
    if (npmArguments) await runProgram(image, 'npm', [...npmArguments.split(' '), '--prefer-offline', '--no-audit'])
  }
  // With no kubeconfig, the program fails only after it has loaded all its modules.
  const env = { KUBECONFIG: join(image, 'absent'), KUBERNETES_SERVICE_HOST: '' }
  await expect(runProgram(image, process.execPath, ['src/main.ts'], env)).rejects.toThrow('no kubeconfig at')
})

it.each(manifests)('$name has a README, a licence and engines', ({ name, license, engines }) => {
  const present = ['README.md', 'LICENSE'].filter((file) => existsSync(join(project, 'node_modules', name, file)))
  expect({ present, license, engines }).toEqual({
    present: ['README.md', 'LICENSE'],
    license: 'MIT',
    engines: { node: '>=26' },
  })
})

// The five pregenerated packages have one layout, so one of them is checked.
const distinctTarballs = tarballs.filter((path) => !/crdkit-(kubeblocks|openebs-jiva|polardbx|portworx)-/.test(path))

it.each(distinctTarballs.map((path) => [basename(path), path]))(
  '%s is clean under publint and Are the Types Wrong',
  async (_, path) => {
    expect(
      await runProgram(project, getToolPath('.bin/publint'), ['run', path, '--strict', '--level', 'warning']),
    ).toContain('All good')
    await runProgram(project, getToolPath('.bin/attw'), [path, '--no-definitely-typed', '--profile', 'node16'])
  },
)
