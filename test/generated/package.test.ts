import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { checkTypes } from '../../packages/crdkit/src/commands/generate/type-check.ts'
import { createTempDirectory, readFiles, runCrdkit, writeFiles } from '../support/cli.ts'
import { describeWithServer } from '../support/server.ts'
import { ROOT } from './compiler.ts'
import { createCrdDocument, integer, object } from './crds.ts'
import { FAMILIES } from './families.ts'

const schema = object({ spec: object({ size: { ...integer, default: 3 } }) })
const WIDGET = JSON.stringify(createCrdDocument('Widget', schema))
const GENERATE = ['generate', 'crd.json', '-o', 'out', '--package', '@acme/widgets']

describe('a package', () => {
  const cwd = createTempDirectory({ 'crd.json': WIDGET })
  const out = join(cwd, 'out')
  const settings = ['--package-version', '2.0.0-rc.1', '--package-license', 'MIT', '--package-description', 'Widgets']
  const runCheck = () => runCrdkit([...GENERATE, ...settings, '--check'], { cwd })

  beforeAll(async () => {
    expect(await runCrdkit([...GENERATE, ...settings], { cwd })).toMatchObject({ status: 0, stderr: '' })
  })

  test('has a manifest that depends on just what it imports', () => {
    const manifest = JSON.parse(readFiles(out)['package.json']!)
    expect(manifest).toMatchObject({
      version: '2.0.0-rc.1',
      license: 'MIT',
      description: 'Widgets',
      sideEffects: false,
    })
    expect(Object.keys(manifest.dependencies)).toEqual(['@crdkit/client', '@crdkit/runtime'])
    expect(Object.keys(manifest.exports)).toEqual(['.', './example.com/v1', './package.json'])
    const targets = Object.values<any>(manifest.exports).flatMap((entry) =>
      entry.default ? Object.values(entry) : entry,
    )
    expect(targets.filter((target) => !existsSync(join(out, target)))).toEqual([])
  })

  test('runs on plain Node', () => {
    symlinkSync(join(ROOT, 'packages/crdkit/node_modules'), join(cwd, 'node_modules'))
    const program = `import { defaultWidget } from '@acme/widgets'
      import { WidgetKind } from '@acme/widgets/example.com/v1'
      console.log(WidgetKind.plural, defaultWidget({ spec: {} }).spec.size)`
    const output = execFileSync(process.execPath, ['--input-type=module', '-e', program], {
      cwd: out,
      encoding: 'utf8',
    })
    expect(output).toBe('widgets 3\n')
  })

  test('has the same exports as CommonJS', () => {
    const program = `const [commonjs, esm] = [require('./dist/cjs/index.js'), require('./dist/index.js')]
      assert.deepEqual(Object.keys(commonjs).sort(), Object.keys(esm))
      console.log(commonjs.defaultWidget({ spec: {} }).spec.size)`
    expect(
      execFileSync(process.execPath, ['--input-type=commonjs', '-e', program], { cwd: out, encoding: 'utf8' }),
    ).toBe('3\n')
  })

  test('has the same dist/ for any import extension', async () => {
    const flags = ['-o', 'other', '--import-extension', 'ts', '--type-check']
    expect(await runCrdkit([...GENERATE, ...flags], { cwd })).toMatchObject({ status: 0, stderr: '' })
    expect(readFiles(join(cwd, 'other'))['index.ts']).toContain("from './example.com/v1/index.ts'")
    expect(readFiles(join(cwd, 'other/dist'))).toEqual(readFiles(join(out, 'dist')))
  })

  test('has its dist/ checked only if it exists', async () => {
    rmSync(join(out, 'dist/index.js'))
    expect(await runCheck()).toMatchObject({ status: 1, stdout: expect.stringMatching(/missing: +out.dist.index\.js/) })
    rmSync(join(out, 'dist'), { recursive: true })
    expect(await runCheck()).toMatchObject({ status: 0 })
    writeFiles(cwd, { 'crd.json': WIDGET.replace('"default":3', '"default":4') })
    expect(await runCheck()).toMatchObject({ status: 1, stdout: expect.stringMatching(/stale: +\S+Widget\.ts/) })
  })
})

test('a package with one kind in two groups has no root export', async () => {
  const cwd = createTempDirectory({
    'crd.json': WIDGET + JSON.stringify(createCrdDocument('Widget', schema, { group: 'example.org' })),
  })
  expect(await runCrdkit(GENERATE, { cwd })).toMatchObject({ status: 0 })
  const files = readFiles(join(cwd, 'out'))
  const { exports } = JSON.parse(files['package.json']!)
  expect(Object.keys(exports)).toEqual(['./example.com/v1', './example.org/v1', './package.json'])
  expect(files['README.md']).toContain("from '@acme/widgets/example.com/v1'")
})

test.each([
  [['--package', 'My Widgets'], /not a valid npm package name/],
  [['--package', 'widgets', '--package-version', '1.0'], /not a valid npm package version/],
  [['--package-version', '1.0.0'], /the package has no name/],
])('rejects %j', async (flags, message) => {
  const cwd = createTempDirectory({ 'crd.json': WIDGET })
  const run = await runCrdkit(['generate', 'crd.json', '-o', 'out', ...flags], { cwd })
  expect(run).toMatchObject({ status: 2, stderr: expect.stringMatching(message) })
  expect(existsSync(join(cwd, 'out'))).toBe(false)
})

function generateWithSettings(settings: string) {
  const config = `targets:\n  a:\n    inputs: [crd.json]\n    outputs: { code: out }\n    package:\n      name: widgets\n${settings}`
  const cwd = createTempDirectory({ 'crd.json': WIDGET, 'crdkit.config.yaml': config })
  return runCrdkit(['generate'], { cwd }).then((run) => ({ ...run, out: join(cwd, 'out') }))
}

test('the config sets additional package fields, and the release that it describes', async () => {
  const { status, stderr, out } = await generateWithSettings(`
      describes: Widgets *1.4*
      publishConfig: { access: public }
      repository: github:acme/widgets
      devDependencies: { typescript: ^5.8.0 }
      keywords: [crd, acme]
      files: [NOTICE]
      engines: { npm: '>=10' }
      dependencies: { '@crdkit/runtime': 0.1.0 }`)
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
  const files = readFiles(out)
  const manifest = JSON.parse(files['package.json']!)
  expect(manifest).toMatchObject({
    publishConfig: { access: 'public' },
    repository: 'github:acme/widgets',
    devDependencies: { typescript: '^5.8.0' },
    keywords: ['kubernetes', 'crd', 'example.com', 'acme'],
    files: ['dist', 'docs', 'NOTICE'],
    engines: { node: '>=26', npm: '>=10' },
    dependencies: { '@crdkit/client': expect.stringMatching(/^\^/), '@crdkit/runtime': '0.1.0' },
  })
  expect(manifest).not.toHaveProperty('describes')
  expect(files['README.md']).toContain('**This package describes Widgets \\*1.4\\*.** Other releases differ')
})

test.each([
  ['exports: {}', /yaml:7:7: error: package cannot set "exports"/],
  ['licence: MIT', /yaml:7:7: error: package has no setting "licence".*Did you mean "license"/s],
  ['keywords: crd', /yaml:7:17: error: .*keywords must be a list/],
])('the package setting %j is rejected at its line', async (setting, message) => {
  expect(await generateWithSettings(`      ${setting}`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  })
})

test('code that does not compile is reported as diagnostics, each at its line', () => {
  const source = { path: 'example.com/v1/index.ts', text: "// A type error\nexport const size: number = 'big'\n" }
  expect(() => checkTypes([source], 'out')).toThrow(
    expect.objectContaining({
      name: 'InputError',
      problems: [
        { message: expect.stringContaining('does not compile'), hint: expect.stringContaining('a bug in crdkit') },
        {
          message: "TS2322: Type 'string' is not assignable to type 'number'.",
          location: {
            file: join('out', source.path),
            line: 2,
            column: 14,
            lineText: "export const size: number = 'big'",
          },
        },
      ],
    }),
  )
})

const readReadmeHead = (family: string) =>
  readFileSync(join(ROOT, 'generated', family, 'README.md'), 'utf8')
    .split('\n', 15)
    .join('\n')

test.each(Object.keys(FAMILIES))('the README of %s opens with the revision that its CRDs name', (family) => {
  const [crd] = Object.values(readFiles(join(ROOT, 'schemas', family)))
  const [, repository, revision] = /github\.com\/(\S+)\n# at revision (\w{12})/.exec(crd!)!
  expect(readReadmeHead(family)).toContain(
    `revision ${revision} of the GitHub repository ${repository}.** Other releases`,
  )
})

const crds = [join(ROOT, 'schemas/portworx'), join(ROOT, 'schemas/polardbx')]

describeWithServer("the command in a pregenerated package's README", { crds }, (server) => {
  test('generates the same package from a cluster', async () => {
    const args = /^npx crdkit (.* cluster:.*)$/m.exec(readReadmeHead('portworx'))![1]!.split(' ')
    const cwd = createTempDirectory()
    expect(await runCrdkit(args, { cwd, env: { KUBECONFIG: server().kubeconfig } })).toMatchObject({
      status: 0,
      stderr: '',
    })
    const [regenerated, pregenerated] = [cwd, join(ROOT, 'generated')].map((parent) => {
      const { name, exports } = JSON.parse(readFileSync(join(parent, 'portworx/package.json'), 'utf8'))
      return { name, exports, code: readFiles(join(parent, 'portworx/core.libopenstorage.org')) }
    })
    expect(regenerated).toEqual(pregenerated)
  })
})

test('an error in the names setting is reported at its line', async () => {
  const config =
    'targets:\n  a:\n    inputs: [crd.json]\n    outputs: { code: out }\n    names:\n      Widget.spce: Plan\n'
  const run = await runCrdkit(['generate'], {
    cwd: createTempDirectory({ 'crd.json': WIDGET, 'crdkit.config.yaml': config }),
  })
  expect(run).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/crdkit\.config\.yaml:6:7.*no type is declared/),
  })
})
