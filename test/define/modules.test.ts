// `*.crd.ts` modules as inputs: when they run, where their errors point, and what `crdkit crd` writes.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { collectCrds, type EstimatedVersion } from '@crdkit/schema/internal/crd'
import { lintCrd } from '@crdkit/schema/internal/lint'
import { type InputError, type Problem, runCrdModules, Workspace } from 'crdkit'
import { beforeAll, describe, expect, it } from 'vitest'
import { createTempDirectory, readFiles, runCrdkit, writeFiles } from '../support/cli.ts'
import { createWidgetModule, SITE_MODULE } from './support.ts'

const WIDGET = 'apiVersion: example.com/v1\nkind: Widget\nmetadata: { name: a }\nspec: { size: 5 }\n'

/** A module that creates the file `ran` beside itself. */
const TRACED_MODULE = createWidgetModule(
  'spec: s.object({ size: s.integer() })',
  "import fs from 'node:fs'; fs.writeFileSync(import.meta.dirname + '/ran', ''); console.log('noise')",
)

const formatLocation = ({ location }: Problem) =>
  `${location!.file}:${location!.line} ${location!.lineText.slice(location!.column - 1)}`

describe('diagnostics', () => {
  const size = 'size: s.integer()'
  const failures = {
    'option.crd.ts': [createWidgetModule(`spec: s.object({ ${size} }, {\n  requred: true })`), ':4 requred: true })'],
    'syntax.crd.ts': [createWidgetModule('spec: s.object({}),\nstatus: ]'), ':4 status: ]'],
    'import.crd.ts': [createWidgetModule('', "import './absent.ts'"), ':1 '],
    'empty.crd.ts': ['export {}', ':1 '],
  } as const
  const invalid = {
    'rule.crd.ts': [
      createWidgetModule(`spec: s.object({ ${size} }, { rules: [\n{ rule: 'true' },\n{ rule: 'self.sise > 0' },\n] })`),
      /^rule.crd.ts:5 \.?sise > 0' },$/,
    ],
    'computed.crd.ts': [
      createWidgetModule(`spec: s.object({}, { rules: [\n{ rule: 'true' },\n{ rule: 'self.' + 'a' },\n] })`),
      /^computed.crd.ts:5 rule:/,
    ],
    'shared.crd.ts': [
      createWidgetModule(`spec: s.object({ ${size} }, { rules })`, "import { rules } from './rules.js'"),
      /^rules.ts:2 /,
    ],
    'cost.crd.ts': [
      createWidgetModule(
        "spec: k8s.podSpec()\n.at('containers', {\nrules: [{ rule: 'self.all(a, self.all(b, a.image == b.image))' }] })",
      ),
      /^cost.crd.ts:5 /,
    ],
    'default.crd.ts': [
      createWidgetModule('spec: s.object({\nsize: s.integer({\nminimum: 1,\ndefault: 0 }) })'),
      /:6 default/,
    ],
    'column.crd.ts': [
      createWidgetModule(
        "printerColumns: [\n{ name: 'A', type: 'string', jsonPath: '.a' },\n{ name: 'B', type: 'string', jsonPath: 'b' },\n]",
      ),
      /^column.crd.ts:5 'b' },$/,
    ],
  } as const
  const warned = createWidgetModule(`spec: s.object({
    tags: s.array(s.string({ maxLength: 9 }), { listType: 'set', rules: [{ rule: "self.all(t, t != '')" }] }),
    name: s.string({ rules: [{ rule: "self.matches('^a')" }] }),
    args: s.array(s.string()),
    limits: s.object({ cpu: s.integer({ default: 1 }) }).optional(),
    proxy: s.object({ host: s.string(), port: s.integer({ default: 1 }) }).optional(),
    notes: s.string({ description: 'x'.repeat(300_000) }),
  }),
  status: s.object({ conditions: k8s.conditions() }),
  printerColumns: [
    { name: 'A', type: 'string', jsonPath: '.status.conditions[?(@.type=="Ready")].status' },
    { name: 'B', type: 'string', jsonPath: '.status.conditions[0].stats' },
  ]`)
  let directory: string
  beforeAll(() => {
    directory = createTempDirectory({
      ...Object.fromEntries(Object.entries({ ...failures, ...invalid }).map(([file, [text]]) => [file, text])),
      'rules.ts': "export const rules = [\n{ rule: 'self.sise > 0' }]",
      'warned.crd.ts': warned,
      // As a Windows editor may save it, in a package that `npm init` made.
      'site.crd.ts': Buffer.from(`\ufeff${SITE_MODULE.replaceAll('\n', '\r\n')}`, 'utf16le'),
      'package.json': '{ "type": "commonjs" }',
    })
  })

  it('point at the line of an error that a module throws', async () => {
    const error: InputError = await runCrdModules(Object.keys(failures), directory).catch((error) => error)
    expect(error.problems.map(formatLocation)).toEqual(Object.entries(failures).map(([file, [, line]]) => file + line))
  })

  it('point at the line of a rule, default or column that the server would reject', async () => {
    const { documents } = await runCrdModules(Object.keys(invalid), directory)
    const locations = documents.map((document) => {
      try {
        return collectCrds([document], { kubernetesVersion: '1.34' })
      } catch (error) {
        return formatLocation((error as InputError).problems[0]!)
      }
    })
    expect(locations).toEqual(Object.values(invalid).map(([, pattern]) => expect.stringMatching(pattern)))
  })

  it('warn of what a review would flag, and of nothing in a sound CRD', async () => {
    const { documents } = await runCrdModules(['warned.crd.ts', 'site.crd.ts'], directory)
    const [warnings, siteWarnings] = documents.map((document) => {
      const estimates: EstimatedVersion[] = []
      collectCrds([document], { onCost: (estimate) => estimates.push(estimate) })
      return lintCrd(document, estimates).map(({ location, message }) => `${location!.line} ${message}`)
    })
    expect(siteWarnings).toEqual([])
    expect(warnings).toEqual([
      '5 v1: spec.name is unbounded under a rule: it has no maxLength',
      '4 v1: spec.tags is unbounded under a rule: it has no maxItems',
      expect.stringMatching(/^6 v1: spec.args is a list without a list type/),
      expect.stringMatching(/^7 v1: spec.limits is optional .* default of cpu never applies/),
      '14 v1: the path .status.conditions[0].stats is not in the schema',
      expect.stringMatching(/^2 the CRD has 29\d KiB .* too large for client-side apply/),
    ])
  })
})

describe('a Workspace', () => {
  it('runs a module again only after it, or a file that it imports, is invalidated', async () => {
    const rootDirectory = createTempDirectory({
      'api/widget.crd.ts': createWidgetModule('spec: s.object({ size })', "import { size } from '../size.ts'"),
      'size.ts': "import { s } from 'crdkit/define'\nexport const size = s.integer({ maximum: 9 })",
      'widget.yaml': WIDGET,
    })
    let runCount = 0
    const workspace = new Workspace({
      rootDirectory,
      cacheDirectory: createTempDirectory(),
      runModules: (...args) => {
        runCount++
        return runCrdModules(...args)
      },
    })
    const validate = async () => [
      (await workspace.validate({ manifests: ['widget.yaml'], crds: ['api'] })).ok,
      runCount,
    ]
    expect(await validate()).toEqual([true, 1])
    workspace.invalidate('widget.yaml')
    expect(await validate()).toEqual([true, 1])
    writeFiles(rootDirectory, { 'size.ts': readFileSync(join(rootDirectory, 'size.ts'), 'utf8').replace('9', '4') })
    workspace.invalidate('size.ts')
    expect(await validate()).toEqual([false, 2])
  })

  it('runs no module that lies among the manifests or in a chart, and none without runModules', async () => {
    const rootDirectory = createTempDirectory({
      'widget.crd.ts': TRACED_MODULE,
      'chart/Chart.yaml': 'name: a',
      'chart/crds/widget.crd.ts': TRACED_MODULE,
      'widget.yaml': WIDGET,
    })
    const workspace = new Workspace({ rootDirectory, runModules: () => expect.unreachable() })
    await workspace.validate({ manifests: ['.', '**/*', '{*.ts,*.yaml}'], old: ['.'], render: 'none' })
    for (const crds of [['chart'], ['chart/crds']])
      await expect(workspace.validate({ manifests: ['.'], crds })).rejects.toThrow('no CRD found')
    const { diagnostics } = await new Workspace({ rootDirectory }).validate({
      manifests: ['widget.crd.ts', '.'],
      render: 'none',
    })
    expect(diagnostics.map(({ message }) => message).join()).toContain('widget.crd.ts was not run')
    expect(existsSync(join(rootDirectory, 'ran'))).toBe(false)
  })
})

describe('the commands', () => {
  it('validate runs no module for a config file that it found, and reads the output of crd instead', async () => {
    const cwd = createTempDirectory({
      'crdkit.config.yaml':
        'targets: { api: { inputs: [widget.crd.ts], outputs: { crd: crds } } }\nvalidate: { manifests: [., widget.crd.ts] }',
      'widget.crd.ts': TRACED_MODULE,
      'widget.yaml': WIDGET,
    })
    const untrusted = await runCrdkit(['validate', '.'], { cwd })
    expect(untrusted).toMatchObject({ status: 2, stderr: expect.stringContaining('pass --config') })
    expect(existsSync(join(cwd, 'ran'))).toBe(false)

    const trusted = await runCrdkit(['validate', '.', '--config', 'crdkit.config.yaml', '--format', 'json'], { cwd })
    expect(JSON.parse(trusted.stdout).ok).toBe(true)

    expect(await runCrdkit(['crd'], { cwd })).toMatchObject({ status: 0 })
    writeFiles(cwd, { 'widget.crd.ts': 'throw new Error()' })
    expect(await runCrdkit(['validate'], { cwd })).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('was not run'),
    })
  })

  it("validate runs no module in a directory of manifests that the config file's crds repeat", async () => {
    const cwd = createTempDirectory({ 'crdkit.config.yaml': 'validate: { crds: [.] }', 'widget.crd.ts': TRACED_MODULE })
    expect((await runCrdkit(['validate', '.'], { cwd })).stderr).toContain('widget.crd.ts was not run')
    expect(existsSync(join(cwd, 'ran'))).toBe(false)
  })

  it('crd writes one file for each CRD, also into its input directory, and checks it', async () => {
    const cwd = createTempDirectory({ 'site.crd.ts': SITE_MODULE })
    expect(await runCrdkit(['crd', '.', '-o', 'crds'], { cwd })).toMatchObject({ status: 0, stderr: '' })
    expect(readFiles(join(cwd, 'crds'))).toEqual({
      'sites.example.com.yaml': expect.stringMatching(/^# Generated by crdkit crd as .*\napiVersion: apiextensions/),
    })
    expect(await runCrdkit(['crd', '.', '-o', 'crds', '--check'], { cwd })).toMatchObject({ status: 0 })
    writeFiles(cwd, { 'site.crd.ts': SITE_MODULE.replace('253', '63') })
    const stale = await runCrdkit(['crd', '.', '-o', 'crds', '--check'], { cwd })
    expect(stale).toMatchObject({ status: 1, stdout: expect.stringContaining('stale:') })
  })
})
