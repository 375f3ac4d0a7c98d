import { readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { resolveProjectNames } from '../../packages/crdkit/src/commands/init/names.ts'
import { writeNewFiles } from '../../packages/crdkit/src/commands/init/write-new-files.ts'
import { ROOT } from '../generated/compiler.ts'
import { createTempDirectory, readFiles, runCrdkit } from '../support/cli.ts'

const DEFAULT_FLAGS = { group: 'example.com', kind: 'Site' }

test('the example has the files of init that it does not extend, and current generated files', async () => {
  const cwd = createTempDirectory({ 'store-operator/notes.txt': 'kept' })
  const result = await runCrdkit(['init', 'store-operator', '--kind', 'Store', '--no-vendor'], { cwd })
  expect(result).toMatchObject({ status: 0, stderr: '' })
  const project = readFiles(join(cwd, 'store-operator'))
  expect(project['notes.txt']).toBe('kept')
  expect(project.Dockerfile).not.toContain('vendor')

  const exampleDirectory = join(ROOT, 'examples/store-operator')
  const example = readFiles(exampleDirectory)
  const sourcePaths = Object.keys(project).filter((path) => /^(api|crds|src)\//.test(path))
  expect(Object.keys(example)).toEqual(expect.arrayContaining(sourcePaths))
  for (const path of ['crdkit.config.yaml', 'src/main.ts', 'src/manifests.ts'])
    expect(example[path]).toBe(project[path])
  const { description: _, ...exampleManifest } = JSON.parse(example['package.json']!)
  expect(JSON.parse(project['package.json']!)).toMatchObject(exampleManifest)
  expect(await runCrdkit(['crd', '--check'], { cwd: exampleDirectory })).toMatchObject({ status: 0, stderr: '' })
})

test('names each existing file and symbolic link, and writes nothing', () => {
  const directory = createTempDirectory({ 'package.json': 'mine', api: 'a file' })
  const outside = createTempDirectory()
  symlinkSync(outside, join(directory, 'src'))
  symlinkSync(join(outside, 'absent'), join(directory, 'Dockerfile'))
  const paths = ['README.md', 'package.json', 'api/a.ts', 'src/a.ts', 'src/b.ts', 'Dockerfile']
  const problems = ['package.json', 'api', 'src', 'Dockerfile'].map((path) =>
    expect.objectContaining({ message: `will not overwrite ${join(directory, path)}` }),
  )
  expect(() => writeNewFiles(directory, new Map(paths.map((path) => [path, 'new'])))).toThrow(
    expect.objectContaining({ problems }),
  )
  expect(readFiles(directory)).toEqual({ 'package.json': 'mine', api: 'a file' })
  expect(readdirSync(outside)).toEqual([])
})

test('removes what it wrote if a later write fails', () => {
  const directory = createTempDirectory()
  const files = new Map(['a/b.ts', 'a/b.ts/c.ts'].map((path) => [path, 'new']))
  expect(() => writeNewFiles(join(directory, 'project'), files)).toThrow('c.ts')
  expect(readdirSync(directory)).toEqual([])
})

test.each([
  ['My Café_Operator', 'my-cafe-operator'],
  ["a'); exit(`$(b)`\n", 'a-exit-b'],
  ['parent/sites/', 'sites'],
])('derives a name from the directory %j', (directory, name) => {
  expect(resolveProjectNames(directory, DEFAULT_FLAGS).name).toBe(name)
})

test.each([
  ['Policy', 'policies'],
  ['Gateway', 'gateways'],
  ['DNSClass', 'dnsclasses'],
])('derives the plural of %s', (kind, plural) => {
  expect(resolveProjectNames('a', { ...DEFAULT_FLAGS, kind }).plural).toBe(plural)
})

test.each([
  ['123', {}, 'cannot derive'],
  ['a', { name: "a'" }, '--name must be'],
  ['a', { name: 'a\n' }, '--name must be'],
  ['a', { group: '../a.b' }, '--group must be'],
  ['a', { group: 'apps.k8s.io' }, 'is reserved'],
  ['a', { kind: 'site' }, '--kind must be'],
  ['a', { kind: 'ConfigMap' }, '--kind must not be'],
  ['a', { plural: 'a/b' }, '--plural must be'],
])('rejects the directory %j with %j', (directory, flags, message) => {
  expect(() => resolveProjectNames(directory, { ...DEFAULT_FLAGS, ...flags })).toThrow(message)
})
