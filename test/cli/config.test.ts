import { spawnSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { createTempDirectory, readFiles, runCrdkit, writeFiles } from '../support/cli.ts'
import { createCrdYaml, createWidgetYaml, WIDGET_CRD } from './fixtures.ts'

const CONFIG = `targets:
  widgets:
    inputs: [crds]
    filter: {kinds: [Widget]}
    outputs: {code: out/widgets, docs: out/widgets/docs, schema: out/widgets/schema}
    names: {Widget.spec.source: Origin}
  gadgets:
    inputs: ['crds/g*.yaml']
    outputs: {code: out}
`

function createProject(config = CONFIG): string {
  const crds = { 'crds/widget.yaml': WIDGET_CRD, 'crds/gadget.yaml': createCrdYaml('Gadget') }
  return createTempDirectory({
    ...crds,
    'crdkit.config.yaml': config,
    'deploy/a.yaml': createWidgetYaml('a', 'size: 1'),
  })
}

describe.concurrent('with a config file', () => {
  test('commands without arguments write nested outputs, and --check detects changes to them', async () => {
    const cwd = createProject()
    for (const command of ['docs', 'schema', 'generate']) {
      expect(await runCrdkit([command], { cwd })).toMatchObject({ status: 0, stderr: '' })
    }
    const files = readFiles(join(cwd, 'out'))
    expect(files['widgets/example.com/v1/Widget.ts']).toContain('interface Origin')
    expect(files['example.com/v1/Gadget.ts']).toContain('interface Gadget')
    expect(files['widgets/example.com/v1/Gadget.ts']).toBeUndefined()
    expect(Object.keys(files).join()).toMatch(/widgets\/docs\/.*\.md.*widgets\/schema\/.*\.json/)
    expect(await runCrdkit(['generate', '--check'], { cwd })).toMatchObject({ status: 0 })

    writeFiles(cwd, { 'crds/gadget.yaml': createCrdYaml('Gizmo') })
    const { status, stdout } = await runCrdkit(['generate', '--check'], { cwd })
    expect(status).toBe(1)
    expect(stdout).toContain('missing:   out/example.com/v1/Gizmo.ts\n')
    expect(stdout).toContain('stale:     out/example.com/v1/index.ts\n')
    expect(stdout).toContain('left over: out/example.com/v1/Gadget.ts\n')
    expect(readFiles(join(cwd, 'out'))).toEqual(files)
  })

  test('if one target fails, no target is written', async () => {
    const cwd = createProject()
    rmSync(join(cwd, 'crds/gadget.yaml'))
    const { status, stderr } = await runCrdkit(['generate'], { cwd })
    expect(status).toBe(2)
    expect(stderr).toMatch(/^crdkit.config.yaml:8:14: error: no YAML or JSON file matches/)
    expect(Object.keys(readFiles(cwd)).filter((path) => path.startsWith('out'))).toEqual([])
  })

  test('validate finds it from a subdirectory, and uses every target', async () => {
    const { status, stdout } = await runCrdkit(['validate', 'a.yaml'], { cwd: join(createProject(), 'deploy') })
    expect({ status, stdout }).toEqual({ status: 0, stdout: '1 object checked: 1 valid, 0 invalid\n' })
  })

  test('--config accepts JSON with paths relative to its directory, and --target selects a target', async () => {
    const createTarget = (code: string): object => ({ inputs: ['../crd.yaml'], outputs: { code } })
    const config = JSON.stringify({ targets: { a: createTarget('a'), b: createTarget('b') } })
    const cwd = createTempDirectory({ 'crd.yaml': createCrdYaml('Gadget'), 'ci/other.json': config })
    expect(await runCrdkit(['generate', '--config', 'ci/other.json', '--target', 'b'], { cwd })).toMatchObject({
      status: 0,
    })
    expect(Object.keys(readFiles(cwd)).filter((path) => path.endsWith('Gadget.ts'))).toEqual([
      'ci/b/example.com/v1/Gadget.ts',
    ])
  })

  test('importExtension sets the extension of imports, and the flag overrides it', async () => {
    const cwd = createProject(`${CONFIG}    importExtension: ts\n`)
    const generateIndex = async (...flags: string[]) => {
      await runCrdkit(['generate', '--target', 'gadgets', ...flags], { cwd })
      return readFiles(cwd)['out/example.com/v1/index.ts']
    }
    expect(await generateIndex()).toContain("from './Gadget.ts'")
    expect(await generateIndex('--import-extension', 'none')).toContain("from './Gadget'")
  })

  test.each([
    ['{code: out}', '{code: out}\n    importExtension: .ts', /^crdkit.config.yaml:10:22: error: .*one of js, ts, none/],
    [
      'inputs: [crds]',
      'input: [crds]',
      /^crdkit.config.yaml:3:5: error: .*no setting "input"\n.*\n.*\n.*"inputs"\?\n$/,
    ],
    ['inputs: [crds]', 'inputs: crds', /^crdkit.config.yaml:3:13: error: targets.widgets.inputs must be a list/],
    ['[Widget]', '[Widget, 1]', /^crdkit.config.yaml:4:30: error: .*must be a string/],
    ['    inputs: [crds]\n', '', /^crdkit.config.yaml:2:3: error: targets.widgets needs "inputs"/],
    ['{code: out}', '{code: out/widgets/}', /^crdkit.config.yaml:9:21: error: .*"widgets" and "gadgets" both write/],
    ['spec.source', 'spec.sauce', /^crdkit.config.yaml:6:13: error: .*spec.sauce/],
    ['[crds]', '[crds', /^crdkit.config.yaml:\d+:\d+: error: /],
  ])('%j changed to %j is an error with a source location', async (from, to, message) => {
    const { status, stderr } = await runCrdkit(['generate'], { cwd: createProject(CONFIG.replace(from, to)) })
    expect(status).toBe(2)
    expect(stderr).toMatch(message)
  })

  test.each([
    ['generate --target widget', /no target "widget"\n.*Did you mean "widgets"/],
    ['generate --import-extension mjs', /choices are js, ts, none/],
    ['docs --target gadgets', /no target has outputs.docs/],
    ['generate crds -o x --target widgets', /not both/],
  ])('crdkit %s is rejected', async (line, message) => {
    const { status, stderr } = await runCrdkit(line.split(' '), { cwd: createProject() })
    expect(status).toBe(2)
    expect(stderr).toMatch(message)
  })
})

test("the config's validator and types are up to date with its schema", () => {
  const script = join(import.meta.dirname, '../../scripts/build-config.mjs')
  expect(spawnSync(process.execPath, [script, '--check'], { encoding: 'utf8' })).toMatchObject({
    status: 0,
    stderr: '',
  })
})
