import { mkdirSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { type ValidateOptions, Workspace } from '@crdkit/validate'
import { expect, test } from 'vitest'
import { createTempDirectory, runCrdkit } from '../support/cli.ts'

const VALID = 'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: a }\n'
const PRIVATE = 'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: PRIVATE_TEXT }\n'

/** Returns the root of a repository with `links`, by path, beside the directory `outside`. */
function createRepository(links: Record<string, string>): string {
  const parent = createTempDirectory({
    'outside/private.yaml': PRIVATE,
    'outside/broken.yaml': 'PRIVATE_TEXT: [',
    'repository/.git/config': PRIVATE,
    'repository/deploy/valid.yaml': VALID,
    'repository/shared/invalid.yaml': VALID.replace('name: a', 'name: SHARED_TEXT'),
  })
  const root = join(parent, 'repository')
  for (const [path, target] of Object.entries(links)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    symlinkSync(target, join(root, path))
  }
  return root
}

/** Returns the result or the error of a run, and its warnings, as text. */
async function validateToText(links: Record<string, string>, options: ValidateOptions): Promise<string> {
  const warnings: unknown[] = []
  const workspace = new Workspace({
    rootDirectory: createRepository(links),
    onWarning: (warning) => warnings.push(warning),
  })
  return JSON.stringify([await workspace.validate(options).catch((error) => error.problems), warnings])
}

const FILE_LINK = { 'deploy/link.yaml': '../../outside/private.yaml' }
const DIRECTORY_LINK = { 'deploy/link': '../../outside' }

test.each([
  ['a file', FILE_LINK, { manifests: ['deploy'] }],
  ['a file that a glob matches', FILE_LINK, { manifests: ['deploy/*.yaml'] }],
  ['a directory', DIRECTORY_LINK, { manifests: ['deploy'] }],
  ['a directory that a glob passes through', DIRECTORY_LINK, { manifests: ['deploy/**/*.yaml'] }],
  ['a file in .git', { 'deploy/link.yaml': '../.git/config' }, { manifests: ['deploy'] }],
  ['a second link', { 'deploy/link.yaml': '../hop', hop: '../outside/private.yaml' }, { manifests: ['deploy'] }],
  ['a file among the CRDs', FILE_LINK, { manifests: ['shared'], crds: ['deploy'] }],
  ['a file among the old objects', FILE_LINK, { manifests: ['shared'], old: ['deploy'] }],
  [
    'a kustomization above the input',
    { 'kustomization.yaml': '../outside/broken.yaml' },
    { manifests: ['deploy'], render: 'none' },
  ],
])('a search does not follow a link to %s outside the repository', async (_, links, options) => {
  const text = await validateToText(links, options)
  expect(text).toContain('is a symbolic link that leads outside')
  expect(text).not.toContain('PRIVATE_TEXT')
})

test.each([
  ['a link that the user names', FILE_LINK, ['deploy', 'deploy/link.yaml'], 'PRIVATE_TEXT'],
  ['a directory link that the user names', DIRECTORY_LINK, ['deploy/link'], 'PRIVATE_TEXT'],
  ['a directory link before the wildcard of a glob', DIRECTORY_LINK, ['deploy/link/p*'], 'PRIVATE_TEXT'],
  ['a link within the repository', { 'deploy/link': '../shared' }, ['deploy'], 'SHARED_TEXT'],
])('reads %s', async (_, links, manifests, expectedText) => {
  const text = await validateToText(links, { manifests })
  expect(text).toContain(expectedText)
  expect(text).not.toContain('symbolic link')
})

test.each([
  [FILE_LINK, 'deploy/link.yaml is a symbolic link'],
  [{ 'crdkit.config.yaml': '../outside/broken.yaml' }, 'crdkit.config.yaml is a symbolic link'],
])('the command exits with 2 for %o', async (links, message) => {
  const { status, stdout, stderr } = await runCrdkit(['validate', '.'], { cwd: createRepository(links) })
  expect(status).toBe(2)
  expect(stdout + stderr).toContain(message)
  expect(stdout + stderr).not.toContain('PRIVATE_TEXT')
})
