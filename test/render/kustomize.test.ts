import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { dump } from 'js-yaml'
import { expect, test } from 'vitest'
import { runSystemProgram } from '../../packages/validate/src/input/run-program.ts'
import { createTempDirectory, readFiles, writeFiles } from '../support/files.ts'
import { describeWithRenderers } from '../support/renderers.ts'
import { createKiln, createRepository, type Files, validateRepository } from './support.ts'

const BASE = {
  'base/kustomization.yaml': 'resources: [kiln.yaml]',
  'base/kiln.yaml': createKiln('a', 'heat: 900'),
  'dev/kustomization.yaml': 'resources: [../base]\nnamePrefix: dev-',
  'prod/kustomization.yaml': 'resources: [../base]\npatches: [{path: patch.yaml}]',
  'prod/patch.yaml': createKiln('a', 'fuel: gas'),
}
const createDeployment = (containers: string) => `apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
${containers}`

describeWithRenderers('the location of a finding', () => {
  test('is the base, once for all overlays', async () => {
    const { diagnostics, summary } = await validateRepository({
      ...BASE,
      'base/kiln.yaml': createKiln('a', 'heat: 2000'),
    })
    expect(diagnostics).toMatchObject([
      { file: 'base/kiln.yaml', range: { start: { line: 6 } }, roots: ['dev', 'prod'] },
    ])
    expect(summary).toMatchObject({ invalid: 2, rendering: { roots: 2 } })
  })

  test('is the patch or the setting that set the field', async () => {
    const createOverlay = (settings: string) => `resources: [../base]\n${settings}`
    const { findings } = await validateRepository({
      ...BASE,
      'prod/patch.yaml': createKiln('a', 'fuel: coal'),
      'rule/kustomization.yaml': createOverlay('patches: [{path: patch.yaml}]'),
      'rule/patch.yaml': createKiln('a', 'fuel: gas', 'minHeat: 1000'),
      'json/kustomization.yaml': createOverlay(`patches:
  - target: {kind: Kiln}
    patch: |
      - {op: add, path: /spec/fuel, value: gas}
      - {op: replace, path: /spec/heat, value: 2000}`),
      'removed/kustomization.yaml': createOverlay(
        `patches:\n  - {target: {kind: Kiln}, patch: '- {op: remove, path: /spec/heat}'}`,
      ),
      'namespace/kustomization.yaml': createOverlay('namespace: Not_Valid'),
      'label/kustomization.yaml': createOverlay('labels:\n  - pairs: {team: a b}'),
      'generator/kustomization.yaml': 'configMapGenerator:\n  - name: a\n    literals:\n      - a=1\n      - b c=2',
    })
    expect(findings).toEqual([
      'generator/kustomization.yaml:5 FieldValueInvalid',
      'json/kustomization.yaml:6 FieldValueInvalid',
      'label/kustomization.yaml:3 FieldValueInvalid',
      'namespace/kustomization.yaml:2 FieldValueInvalid',
      'prod/patch.yaml:6 FieldValueNotSupported',
      'removed/kustomization.yaml:3 FieldValueRequired',
      'rule/patch.yaml:7 FieldValueInvalid',
    ])
  })

  test('follows a list item that a patch has moved', async () => {
    const { findings } = await validateRepository({
      'kustomization.yaml': 'resources: [web.yaml]\npatches: [{path: patch.yaml}]',
      'web.yaml': createDeployment('      - {name: a, image: a}\n      - {name: b, image: b, imagePullPolicy: Often}'),
      'patch.yaml': createDeployment('      - {name: c, image: c, terminationMessagePolicy: Never}'),
    })
    expect(findings).toEqual(['patch.yaml:10 FieldValueNotSupported', 'web.yaml:11 FieldValueNotSupported'])
  })
})

describeWithRenderers('a root that cannot be built', () => {
  test('has its cause located, and hides no other error', async () => {
    const createApp = (name: string, kustomization: string, files: Files = {}) => ({
      [`${name}/kustomization.yaml`]: kustomization,
      [`${name}/kiln.yaml`]: createKiln(name, 'heat: 2000'),
      ...Object.fromEntries(Object.entries(files).map(([path, text]) => [`${name}/${path}`, text])),
    })
    const { findings, text, rendering } = await validateRepository({
      ...createApp('field', 'resources: [kiln.yaml]\nnamePrefx: a'),
      ...createApp('missing', 'resources:\n  - kiln.yaml\n  - klin.yaml'),
      ...createApp('syntax', 'resources: [kiln.yaml, b.yaml]', { 'b.yaml': createKiln('b', 'heat: 1', 'heat: 2') }),
      ...createApp('patch', 'resources: [kiln.yaml]\npatches: [{path: b.yaml}]', {
        'b.yaml': createKiln('b', 'heat: 1'),
      }),
      ...createApp('cycle', 'resources: [kiln.yaml, .]'),
      ...createApp('works', 'resources: [kiln.yaml]'),
    })
    expect(findings.filter((finding) => !finding.endsWith('kiln.yaml:6 FieldValueInvalid'))).toEqual([
      'cycle/kustomization.yaml:1 RenderFailed',
      'field/kustomization.yaml:2 RenderFailed',
      'missing/kustomization.yaml:3 RenderFailed',
      'patch/b.yaml:4 RenderFailed',
      'syntax/b.yaml:7 RepeatedKey',
    ])
    expect(findings).toHaveLength(11)
    expect(text).toMatch(/unknown field "namePrefx"\nDid you mean "namePrefix"/)
    expect(text).not.toMatch(/(dir|file)-[\da-f]{16}|crdkit-render/)
    expect(rendering).toMatchObject({ roots: 1, failed: 5 })
  })

  test('is built again without the kustomization that fails', async () => {
    const { findings } = await validateRepository({
      'kustomization.yaml': 'resources: [broken, works]',
      'broken/kustomization.yaml': 'resources: []\nnamePrefx: a',
      'works/kustomization.yaml': 'resources: [kiln.yaml]',
      'works/kiln.yaml': createKiln('a', 'fuel: gas'),
    })
    expect(findings).toEqual(['broken/kustomization.yaml:2 RenderFailed', 'works/kiln.yaml:5 FieldValueRequired'])
  })

  test("does not show a Secret's values", async () => {
    const secret = 'apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData: {a: hunter2}\n'
    const { text, rendering } = await validateRepository({
      'a/kustomization.yaml': 'secretGenerator: [{name: a, literals: [a=hunter2, a=hunter3]}]',
      'b/kustomization.yaml': dump({ patches: [{ patch: `${secret} broken: [` }] }),
      'c/kustomization.yaml': 'secretGenerator: [{name: a, literals: [hunter2]}]',
    })
    expect(rendering?.failed).toBe(3)
    expect(text).not.toContain('hunter')
  })
})

describeWithRenderers('a build', () => {
  test('reads nothing outside the repository, runs no plugin, and changes no file', async () => {
    const outside = createTempDirectory({ 'kiln.yaml': createKiln('outside', 'heat: 2000') })
    const path = join(outside, 'kiln.yaml')
    const plugin = {
      apiVersion: 'example.com/v1',
      kind: 'Plugin',
      metadata: { name: 'a', annotations: { 'config.kubernetes.io/function': 'exec: {path: ./run.sh}' } },
    }
    const directory = createRepository({
      'absolute/kustomization.yaml': dump({ Resources: [path] }),
      '.git/config': 'token: [hunter2',
      'git/kustomization.yaml': 'resources: [config]',
      'link/kustomization.yaml': 'resources: [kiln]',
      'built-in/kustomization.yaml': dump({
        transformers: [dump({ apiVersion: 'builtin', kind: 'PatchTransformer', metadata: { name: 'a' }, path })],
      }),
      'plugin/kustomization.yaml': 'resources: [kiln.yaml]\ngenerators: [plugin.yaml]',
      'plugin/kiln.yaml': createKiln('a', 'heat: 900'),
      'plugin/plugin.yaml': dump(plugin),
      'plugin/run.sh': '#!/bin/sh\ntouch ran',
    })
    symlinkSync(path, join(directory, 'link/kiln'))
    symlinkSync('../.git/config', join(directory, 'git/config'))
    const before = readFiles(directory)
    const { diagnostics, rendering, summary } = await validateRepository(directory)
    expect(diagnostics.map(({ message }) => message)).toEqual(
      Array(4).fill(expect.stringContaining('is outside the repository')),
    )
    expect({ ...rendering, valid: summary.valid }).toMatchObject({ valid: 1, notRendered: { plugins: 1 } })
    expect(readFiles(directory)).toEqual(before)
  })

  test('checks the local part of a root that has remote parts', async () => {
    const { findings, rendering } = await validateRepository({
      'kustomization.yaml': dump({
        resources: ['kiln.yaml', 'file:///absent/repository//base?ref=v1'],
        helmCharts: [{ name: 'a', repo: 'file:///absent', valuesFile: 'values.yaml' }],
        patches: [{ path: 'remote.yaml' }, { path: 'local.yaml' }],
      }),
      'kiln.yaml': createKiln('a', 'fuel: gas'),
      'local.yaml': createKiln('a', 'heat: 2000'),
      'remote.yaml': createKiln('b', 'fuel: coal'),
      'values.yaml': 'kind: a\nspec: b',
    })
    expect(findings).toEqual(['local.yaml:6 FieldValueInvalid', 'remote.yaml:6 FieldValueNotSupported'])
    expect(rendering?.notRendered).toEqual({ remoteBases: 1, remoteCharts: 1 })
  })

  test('gives the same objects in a batch as alone', async () => {
    const createPod = (name: string, configMap: string) =>
      dump({
        apiVersion: 'v1',
        kind: 'Pod',
        metadata: { name },
        spec: { containers: [{ name: 'a', image: 'a', envFrom: [{ configMapRef: { name: configMap } }] }] },
      })
    const roots: [string, string][] = [
      ['configMapGenerator: [{name: env, literals: [a=1]}]', createPod('a', 'env')],
      ['configMapGenerator: [{name: env, literals: [a=2]}]', createPod('a', 'env')],
      ['configMapGenerator: [{name: single, literals: [a=3]}]', createPod('a', 'single')],
      ['namespace: other', createPod('123', 'env')],
      ...Array.from({ length: 4 }, (): [string, string] => ['', createPod('a', 'single')]),
      ...Array.from({ length: 4 }, (_, index): [string, string] => [`namespace: n${index}`, createPod('a', 'env')]),
    ]
    const directory = createRepository(
      Object.fromEntries(
        roots.flatMap(([settings, pod], index) => [
          [`${index + 10}/kustomization.yaml`, `resources: [pod.yaml]\n${settings}`],
          [`${index + 10}/pod.yaml`, pod],
        ]),
      ),
    )
    const together = await validateRepository(directory, { includeStoredObjects: true })
    const alone = await Promise.all(
      roots.map((_, index) =>
        validateRepository(directory, { manifests: [`${index + 10}`], includeStoredObjects: true }),
      ),
    )
    expect(together.storedObjects).toHaveLength(roots.length + 3)
    expect(together.storedObjects).toEqual(alone.flatMap(({ storedObjects }) => storedObjects))
  })

  const podSpec = (name: string) => ({ spec: { containers: [{ name, image: name }] } })
  const podHeader = { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'a' } }
  const widgetHeader = { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'a' } }
  const pod = { ...podHeader, ...podSpec('a') }
  const widgetPatch = { patch: dump({ ...widgetHeader, spec: podSpec('b') }) }
  const addPod = { target: { kind: 'Widget' }, patch: dump([{ op: 'add', path: '/spec', value: pod }]) }

  test.each([
    ['a custom object', { ...widgetHeader, spec: podSpec('a') }, [widgetPatch], false],
    ['a built-in object', pod, [{ patch: dump({ ...podHeader, ...podSpec('b') }) }], true],
    ['a target without a kind', pod, [{ target: {}, patch: dump({ ...widgetHeader, ...podSpec('b') }) }], true],
    ['an embedded built-in object', { ...widgetHeader, spec: pod }, [widgetPatch], true],
    ['a built-in object that a JSON patch embeds', widgetHeader, [addPod, widgetPatch], true],
  ])('loads the built-in schema only if a patch of %s needs it', async (_, object, patches, needsSchema) => {
    const builds: { hasSchema: boolean; stdout: string }[] = []
    await validateRepository(
      { 'kustomization.yaml': dump({ resources: ['object.yaml'], patches }), 'object.yaml': dump(object) },
      {},
      {
        async runProgram(request) {
          const result = await runSystemProgram(request)
          const [command, directory] = request.args
          if (command !== 'build') return result
          const { openapi } = JSON.parse(readFileSync(join(directory!, 'kustomization.yaml'), 'utf8'))
          builds.push({ hasSchema: !openapi, stdout: result.stdout })
          return result
        },
      },
    )
    // With the schema, the lists of containers are merged. Without it, that of the patch replaces the other.
    expect(builds.map(({ hasSchema, stdout }) => [hasSchema, stdout.match(/image: /g)?.length])).toEqual([
      [needsSchema, needsSchema ? 2 : 1],
    ])
  })

  test('is cached by content, in files that only the user can read', async () => {
    const directory = createRepository(BASE)
    const cacheDirectory = createTempDirectory()
    const countRuns = async () => (await validateRepository(directory, {}, { cacheDirectory })).runs.length
    expect([await countRuns(), await countRuns()]).toEqual([2, 0])
    writeFiles(directory, { 'prod/patch.yaml': createKiln('a', 'fuel: wood') })
    expect(await countRuns()).toBe(1)
    const modes = readdirSync(join(cacheDirectory, 'rendered')).map(
      (name) => statSync(join(cacheDirectory, 'rendered', name)).mode & 0o777,
    )
    expect(modes).toEqual([0o600, 0o600, 0o600, 0o600])
  })

  test('runs only for the roots that the given files affect', async () => {
    const { runs, summary } = await validateRepository(BASE, { manifests: ['prod/patch.yaml'] })
    expect(summary).toMatchObject({ valid: 1, rendering: { roots: 1 } })
    expect(runs.map(({ args }) => existsSync(args.at(-1)!))).toEqual([false])
  })

  test('of a changed file uses the CRDs that other roots deploy', async () => {
    const directory = createRepository({ ...BASE, 'crds/kustomization.yaml': 'resources: [../.crds/kiln.yaml]' })
    const { ok, summary } = await validateRepository(directory, { manifests: ['prod/patch.yaml'], crds: undefined })
    expect({ ok, valid: summary.valid }).toEqual({ ok: true, valid: 1 })
  })

  test('drops the findings in an excluded file', async () => {
    const files = { ...BASE, 'prod/patch.yaml': createKiln('a', 'fuel: coal') }
    expect(await validateRepository(files, { exclude: ['patch.yaml'] })).toMatchObject({ ok: true, findings: [] })
  })

  test('pairs each overlay with its own old objects', async () => {
    const createRevision = (prefix: string, sites: Record<string, string>) =>
      Object.entries(sites).flatMap(([overlay, site]) => [
        [`${prefix}${overlay}/kustomization.yaml`, 'resources: [../base]\npatches: [{path: patch.yaml}]'],
        [`${prefix}${overlay}/patch.yaml`, createKiln('a', `site: ${site}`)],
        [`${prefix}base/kustomization.yaml`, BASE['base/kustomization.yaml']],
        [`${prefix}base/kiln.yaml`, BASE['base/kiln.yaml']],
      ])
    const files = [
      ...createRevision('.old/', { dev: 'a', prod: 'b' }),
      ...createRevision('', { dev: 'a', prod: 'c', qa: 'd' }),
    ]
    const { findings, summary } = await validateRepository(Object.fromEntries(files), { old: ['.old'] })
    expect(findings).toEqual(['prod/patch.yaml:6 FieldValueInvalid'])
    expect(summary.updates).toBe(2)
  })
})

test('a missing tool is named, and plain files need none', async () => {
  const programs: string[] = []
  const runProgram = async ({ program }: { program: string }) => {
    programs.push(program)
    return { status: 'notInstalled', stdout: '', stderr: '' } as const
  }
  await expect(validateRepository(BASE, {}, { runProgram })).rejects.toThrow(
    /neither kustomize nor kubectl.*--render none/s,
  )
  expect(await validateRepository(BASE, { render: 'none' }, { runProgram })).toMatchObject({ ok: true })
  const plain = await validateRepository({ 'a.yaml': createKiln('a', 'heat: 2000') }, {}, { runProgram })
  expect(plain.findings).toEqual(['a.yaml:6 FieldValueInvalid'])
  expect(programs).toEqual(['kustomize', 'kubectl'])
})

describeWithRenderers('a program', () => {
  test('is ended at its timeout, which fails the root', async () => {
    const { text } = await validateRepository(
      BASE,
      { manifests: ['dev'] },
      {
        runProgram: (request) =>
          runSystemProgram(request.args[0] === 'version' ? request : { ...request, timeoutMs: 1 }),
      },
    )
    expect(text).toContain('timed out after 60 s')
  })
})
