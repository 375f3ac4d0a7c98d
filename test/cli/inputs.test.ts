import { symlinkSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { createTempDirectory, type RunOptions, readFiles, runCrdkit } from '../support/cli.ts'
import { describeWithServer } from '../support/server.ts'
import { CONFIG_MAP, createCrdYaml, createWidgetYaml, joinDocuments, WIDGET_CRD } from './fixtures.ts'

const cwd = createTempDirectory({
  'crds/widget.yaml': createCrdYaml('Widget', { versions: ['v1', 'v2'] }),
  'crds/deep/gadget.YML': createCrdYaml('Gadget', { group: 'tools.example.org' }),
  'crds/README.md': '# Not: [YAML',
  'crds/package.json': '{ "name": "not-kubernetes" }',
  'crds/.git/broken.yaml': 'a: [',
  'crds/node_modules/broken.yaml': 'a: [',
  'odd [1].txt': createCrdYaml('Odd'),
  'settings.yaml': CONFIG_MAP,
  'mixed.yaml': joinDocuments(createCrdYaml('Good'), createCrdYaml('Bad', { spec: { type: 'list' } })),
  'huge.yaml': '',
})
symlinkSync('..', join(cwd, 'crds/deep/loop'))
truncateSync(join(cwd, 'huge.yaml'), 2 ** 30)

/** Runs `crdkit generate` with `args`, and returns `VERSION/KIND` for each generated kind. */
async function generateKinds(args: string[], options?: Partial<RunOptions>): Promise<string[]> {
  const output = createTempDirectory()
  const { status, stderr } = await runCrdkit(['generate', ...args, '-o', output], { cwd, ...options })
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
  return Object.keys(readFiles(output)).flatMap((path) => /\w+\/[A-Z]\w+(?=\.ts$)/.exec(path) ?? [])
}

describe.concurrent('inputs and filters', () => {
  test.each([
    [['crds'], ['v1/Widget', 'v2/Widget', 'v1/Gadget']],
    [['crds/w*'], ['v1/Widget', 'v2/Widget']],
    [['crds/*'], ['v1/Widget', 'v2/Widget', 'v1/Gadget']],
    [[`${cwd}/crds/*/*.{YML,yaml}`], ['v1/Gadget']],
    [['odd [1].txt', 'settings.yaml'], ['v1/Odd']],
    [['crds', '--group', '*.example.org'], ['v1/Gadget']],
    [['crds', '--kind', 'widget,Gadget', '--version', 'v2'], ['v2/Widget']],
    [['mixed.yaml', '--kind', 'Good'], ['v1/Good']],
  ])('%j', async (args, kinds) => {
    expect(await generateKinds(args)).toEqual(kinds)
  })

  test('standard input', async () => {
    expect(await generateKinds(['-'], { stdin: createCrdYaml('Piped') })).toEqual(['v1/Piped'])
  })

  test('a filter value that matches nothing is a warning', async () => {
    const { status, stderr } = await runCrdkit(
      ['generate', 'crds', '--kind', 'Widget,Gadgte', '-o', createTempDirectory()],
      { cwd },
    )
    expect(status).toBe(0)
    expect(stderr).toBe('warning: "Gadgte" is not among the kinds of the input\n  Did you mean "Gadget"?\n')
  })

  test('--skip-unsupported-rules turns an error into a warning', async () => {
    const stdin = createCrdYaml('New', {
      spec: { type: 'object', 'x-kubernetes-validations': [{ rule: 'fromTheFuture(self)' }] },
    })
    const args = ['generate', '-', '-o', createTempDirectory()]
    expect(await runCrdkit(args, { cwd, stdin })).toMatchObject({ status: 2 })
    const { status, stderr } = await runCrdkit([...args, '--skip-unsupported-rules'], { cwd, stdin })
    expect(status).toBe(0)
    expect(stderr).toMatch(/warning: .*fromTheFuture/s)
  })
})

describe.concurrent('invalid input exits with 2 and writes nothing', () => {
  test.each([
    [['absent.yaml'], /^error: cannot read absent.yaml: no such file or directory\n$/],
    [['crds/*.json5'], /no YAML or JSON file matches crds\/\*.json5/],
    [['settings.yaml'], /no CRD found in settings.yaml\n.*found only ConfigMap/],
    [['-'], /no CRD found in standard input/],
    [['-', '-'], /only once/],
    [['crds', '--group', 'example.net'], /no CRD is left/],
    [['huge.yaml'], /huge.yaml is larger than 256 MiB/],
    [['crds', 'mixed.yaml'], /^mixed.yaml:\d+:\d+: error: .*properties.spec.type.*"list".*\n.*type: list\n/],
  ])('%j', async (args, message) => {
    const output = createTempDirectory()
    const { status, stdout, stderr } = await runCrdkit(['generate', ...args, '-o', output], { cwd })
    expect({ status, stdout, files: readFiles(output) }).toEqual({ status: 2, stdout: '', files: {} })
    expect(stderr).toMatch(message)
  })
})

describeWithServer(
  'a live cluster',
  { crds: [join(createTempDirectory({ 'crd.yaml': WIDGET_CRD }), 'crd.yaml')] },
  (server) => {
    test.concurrent('generates the same code as the file that was applied', async () => {
      const [live, file] = [createTempDirectory(), createTempDirectory()]
      await runCrdkit(['generate', 'cluster:', '-o', live], { cwd, env: { KUBECONFIG: server().kubeconfig } })
      await runCrdkit(['generate', '-', '-o', file], { cwd, stdin: WIDGET_CRD })
      expect(readFiles(live)).toHaveProperty(['example.com/v1/Widget.ts'])
      expect(readFiles(live)).toEqual(readFiles(file))
    })

    test.concurrent('provides the CRDs for validate', async () => {
      const args = ['validate', '-', '--crds', 'cluster:', '--kubeconfig', server().kubeconfig]
      const { status, stdout } = await runCrdkit(args, { cwd, stdin: createWidgetYaml('a', 'size: 11') })
      expect(status).toBe(1)
      expect(stdout).toContain('size must not exceed limit')
    })

    test.concurrent('has a path as its SARIF location', async () => {
      const oldDirectory = createTempDirectory({
        'crd.yaml': WIDGET_CRD.replace('scope: Namespaced', 'scope: Cluster'),
      })
      const args = [
        'validate',
        'cluster:',
        '--old',
        oldDirectory,
        '--format',
        'sarif',
        '--kubeconfig',
        server().kubeconfig,
      ]
      const [{ results }] = JSON.parse((await runCrdkit(args, { cwd })).stdout).runs
      expect(results[0].locations[0].physicalLocation.artifactLocation.uri).toBe('cluster/widgets.example.com')
    })

    test.concurrent('an unknown context is unusable input', async () => {
      const args = ['generate', 'cluster:elsewhere', '--kubeconfig', server().kubeconfig, '-o', createTempDirectory()]
      const { status, stderr } = await runCrdkit(args, { cwd })
      expect(status).toBe(2)
      expect(stderr).toMatch(/^error: cannot list the CRDs of "cluster:elsewhere": .*elsewhere/)
    })
  },
)
