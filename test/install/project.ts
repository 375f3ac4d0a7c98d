// Creates a user's project in an empty directory outside the checkout, and runs plain npm in it.
import { execFile } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect } from 'vitest'
import { getEntryPoints } from '../../scripts/manifest.mjs'
import { listPublishedPackages } from '../../scripts/workspace.mjs'
import { SITE_MODULE } from '../define/support.ts'
import { createTempDirectory, writeFiles } from '../support/files.ts'

export const root = join(import.meta.dirname, '../..')
export const tarballs = readdirSync(join(root, 'release')).map((name) => join(root, 'release', name))

export const getToolPath = (path: string) => join(import.meta.dirname, 'node_modules', path)

export const TSC_5 = getToolPath('typescript/bin/tsc')
export const TSC_7 = join(root, 'node_modules/typescript/bin/tsc')

/** Every specifier from which a program can import values. */
export const entryPoints = listPublishedPackages()
  .flatMap(({ manifest }) => getEntryPoints(manifest).map(({ subpath }) => manifest.name + subpath.slice(1)))
  .filter((specifier) => specifier !== '@crdkit/kubernetes/meta/v1' && !specifier.endsWith('-worker'))

/** What each program of `consumer/` prints. */
export const OUTPUTS = {
  yugabyte: { enableYSQL: true, rejected: 'spec.replicationFactor', get: 'function' },
  secret: { type: 'Opaque', rejected: 'data[password]', replicas: 1, get: 'function' },
  widget: { size: 1, errorMessage: 'Invalid value: a big widget must be dark', client: 'function' },
}

export const readConsumerFile = (name: string) => readFileSync(join(import.meta.dirname, 'consumer', name), 'utf8')

/** The environment without the `npm_*` variables of `npm run`, which would point a nested npm at the checkout. */
const cleanEnvironment = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_')))

export async function runProgram(cwd: string, program: string, args: string[], env = {}): Promise<string> {
  const options = { cwd, env: { ...cleanEnvironment, ...env }, maxBuffer: 1e8 }
  const { stdout } = await promisify(execFile)(program, args, options).catch((error) => {
    throw new Error(`${error.message}${error.stdout}`)
  })
  return stdout
}

export async function createProjectWithPackages(packages: string[], env = {}): Promise<string> {
  const project = createTempDirectory({ 'package.json': '{ "private": true, "type": "module" }' })
  await runProgram(project, 'npm', ['install', ...packages], env)
  return project
}

/** Compiles one program of `consumer/`, runs it and checks its output. */
async function expectOutput(project: string, program: keyof typeof OUTPUTS): Promise<void> {
  writeFiles(project, { [`${program}.ts`]: readConsumerFile(`${program}.ts`) })
  const strictness = ['--strict', '--exactOptionalPropertyTypes', '--erasableSyntaxOnly', '--verbatimModuleSyntax']
  const flags = [...strictness, '--module', 'nodenext', '--target', 'es2022', '--rootDir', '.', '--outDir', 'out']
  await runProgram(project, process.execPath, [TSC_7, ...flags, `${program}.ts`])
  expect(JSON.parse(await runProgram(project, process.execPath, [`out/${program}.js`]))).toEqual(OUTPUTS[program])
}

export async function expectPregeneratedPackageWorks(project: string): Promise<void> {
  await expectOutput(project, 'yugabyte')
}

export async function expectBuiltInKindsWork(project: string): Promise<void> {
  await expectOutput(project, 'secret')
}

export async function expectGeneratedCodeWorks(project: string): Promise<void> {
  const generate = ['generate', join(import.meta.dirname, 'consumer/widget.yaml'), '-o']
  await runProgram(project, 'npx', ['--no', 'crdkit', ...generate, 'generated'])
  await runProgram(project, 'npx', ['--no', 'crdkit', ...generate, 'packaged', '--package', 'widgets'])
  await expectOutput(project, 'widget')
  writeFiles(project, { 'site.crd.ts': SITE_MODULE })
  await runProgram(project, 'npx', ['--no', 'crdkit', 'crd', 'site.crd.ts', '-o', 'crds'])
  expect(readFileSync(join(project, 'crds/sites.example.com.yaml'), 'utf8')).toContain('imagePullPolicy')
  const lookUp = "console.log(require('crdkit').builtInKind('apps/v1', 'Deployment').plural)"
  expect(await runProgram(project, process.execPath, ['--input-type=commonjs', '-e', lookUp])).toBe('deployments\n')
}
