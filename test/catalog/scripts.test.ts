// The functions of scripts/catalog.ts, on a repository of our own.
import { execFileSync } from 'node:child_process'
import { readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { createInputContext } from '@crdkit/validate/internal/input'
import { expect, it } from 'vitest'
import { CATALOG } from '../../packages/validate/src/catalog/entries.ts'
import type { CatalogEntry } from '../../packages/validate/src/catalog/entry.ts'
import { inspectProject } from '../../scripts/catalog/inspect.ts'
import { LICENSES } from '../../scripts/catalog/license.ts'
import { buildPackage, formatPackageVersion, getPackageName, isRedistributable } from '../../scripts/catalog/package.ts'
import { listPublishedPackages, readManifest, root } from '../../scripts/workspace.mjs'
import { createCrdYaml } from '../cli/fixtures.ts'
import { createTempDirectory, readFiles } from '../support/files.ts'
import { TestRepository } from '../support/git.ts'

const LICENSE = 'MIT License\n\nCopyright Example\n'
const vendor = new TestRepository()
vendor.commit({ 'LICENSE.md': LICENSE, NOTICE: 'A notice\n', 'old/gadget.yaml': createCrdYaml('Gadget') }, 'v1.9.0')
vendor.commit({ 'new/widget.yaml': createCrdYaml('Widget') }, 'v1.10.0')
vendor.commit({}, 'v2.0.0-rc.1')

const context = createInputContext({ rootDirectory: root, cacheDirectory: createTempDirectory() })
const entry: CatalogEntry = {
  name: 'widgets',
  title: 'Widget Operator',
  repository: vendor.url,
  license: 'MIT',
  crds: [
    { since: '1.10.0', paths: ['new/*.yaml'] },
    { since: '1.9.0', paths: ['old/*.yaml'] },
  ],
  latest: '1.10.0',
  kinds: {},
}

it('finds the newest release and the kinds of every range', async () => {
  expect(await inspectProject(context, entry)).toEqual({
    latest: '1.10.0',
    kinds: { 'example.com': ['Gadget', 'Widget'] },
  })
})

it.each<[Partial<CatalogEntry>, string]>([
  [{ crds: [{ since: '1.9.0', paths: ['new/*.yaml'] }] }, 'widgets 1.9.0 has no file at new/*.yaml'],
  [{ license: 'Apache-2.0' }, 'v1.10.0 has no licence file that is known as Apache-2.0'],
  [{ tag: 'release-{version}' }, 'matches the tag pattern'],
])('rejects an entry with %j', async (fields, message) => {
  await expect(inspectProject(context, { ...entry, ...fields })).rejects.toThrow(message)
})

it("builds a package with the vendor's release, licence and credit", async () => {
  const directory = createTempDirectory()
  await buildPackage(context, entry, directory)
  const packageDirectory = join(directory, 'widgets')
  expect(readManifest(packageDirectory)).toMatchObject({
    name: '@crdkit/widgets',
    version: `1.10.0-crdkit.${readManifest(root).version}`,
    license: 'MIT',
    files: expect.arrayContaining(['dist', 'LICENSE', 'NOTICE']),
  })
  const files = readFiles(packageDirectory)
  expect(files).toMatchObject({ LICENSE, NOTICE: 'A notice\n' })
  expect(files['README.md']).toContain(`\`v1.10.0\` of\n<${vendor.url}>`)
  expect(files['README.md']).toContain('npx crdkit generate catalog:widgets@VERSION')

  symlinkSync(join(root, 'node_modules'), join(directory, 'node_modules'))
  const output = execFileSync(process.execPath, ['-p', "require('@crdkit/widgets').buildWidget({}).apiVersion"], {
    cwd: packageDirectory,
    encoding: 'utf8',
  })
  expect(output).toBe('example.com/v1\n')
})

it('writes no package if the licence has changed', async () => {
  const directory = createTempDirectory()
  await expect(buildPackage(context, { ...entry, license: 'Apache-2.0' }, directory)).rejects.toThrow('no licence file')
  expect(readdirSync(directory)).toEqual([])
})

it('gives every project a known licence and a package name of its own', () => {
  expect(CATALOG.filter(({ license }) => !LICENSES[license])).toEqual([])
  expect(isRedistributable({ ...entry, license: 'AGPL-3.0-only' })).toBe(false)
  const names = [...CATALOG.map(getPackageName), ...listPublishedPackages().map(({ manifest }) => manifest.name)]
  expect(new Set(names).size).toBe(names.length)
})

it('removes leading zeros from a release, which npm rejects', () => {
  expect(formatPackageVersion('25.08.0', '0.2.0')).toBe('25.8.0-crdkit.0.2.0')
})
