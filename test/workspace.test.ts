import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { load } from 'js-yaml'
import { expect, it } from 'vitest'
import { getEntryPoints } from '../scripts/manifest.mjs'
import { listPackages, listPublishedPackages, readManifest, root } from '../scripts/workspace.mjs'

const manifests = listPublishedPackages().map(({ manifest }) => manifest)

// npm does not read the manifests inside a git dependency, so the root lists all their dependencies.
it('lists at the root every package and all that they depend on', () => {
  const thirdParty = manifests.flatMap(({ dependencies = {} }) => Object.entries(dependencies))
  const workspacePackages = manifests.map(({ name }) => [name, expect.stringMatching(/^file:/)])
  expect(readManifest(root).dependencies).toEqual(Object.fromEntries([...thirdParty, ...workspacePackages]))
})

it("needs no package of @types but Node's for its public types", () => {
  const declarations = listPackages('packages').flatMap(({ directory, manifest }) =>
    getEntryPoints(manifest)
      .filter(({ subpath }) => !subpath.includes('internal'))
      .map(({ name }) => join(directory, `dist/${name}.d.ts`)),
  )
  const flags = ['--ignoreConfig', '--listFilesOnly', '--module', 'nodenext', '--types', 'node']
  const tsc = join(root, 'node_modules/typescript/bin/tsc')
  const files = execFileSync(process.execPath, [tsc, ...flags, ...declarations], { cwd: root, encoding: 'utf8' })
  expect(new Set(files.match(/(?<=node_modules\/)@types\/[^/]+/g))).toEqual(new Set(['@types/node']))
})

it("releases by the job's identity, with no stored token", () => {
  const workflow = readFileSync(join(root, '.github/workflows/release.yml'), 'utf8')
  expect(load(workflow)).toMatchObject({
    jobs: { publish: { environment: 'npm', permissions: { 'id-token': 'write' } } },
  })
  expect(workflow).not.toMatch(/secrets\.|NPM_TOKEN|NODE_AUTH_TOKEN/)
})
