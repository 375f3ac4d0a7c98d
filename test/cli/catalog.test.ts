import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type CatalogOptions, type ValidateOptions, Workspace, type WorkspaceOptions } from '@crdkit/validate'
import { syncCatalog } from '@crdkit/validate/internal/catalog-lookup'
import { createInputContext } from '@crdkit/validate/internal/input'
import { dump, load } from 'js-yaml'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { createTempDirectory, runCrdkit, writeFiles } from '../support/cli.ts'
import { TestRepository, writeGitConfig } from '../support/git.ts'
import { createCrdYaml, createWidgetYaml, joinDocuments } from './fixtures.ts'

afterEach(() => vi.unstubAllEnvs())

/** Each release accepts only its own version as `spec.release`. */
function createReleaseCrd(version: string, kind = 'Widget', group = 'example.com'): string {
  return createCrdYaml(kind, {
    group,
    spec: { type: 'object', properties: { release: { type: 'string', enum: [version] } } },
  })
}

const vendor = new TestRepository()
for (const version of ['1.0.0', '1.1.0', '2.0.0'])
  vendor.commit({ 'crds/widget.yaml': createReleaseCrd(version) }, `v${version}`)
vendor.commit(
  { 'crds/widget.yaml': createReleaseCrd('3.0.0'), 'crds/gizmo.yaml': createReleaseCrd('3.0.0', 'Gizmo') },
  'v3.0.0',
)
const charts = new TestRepository()
charts.commit({ 'stack/Chart.yaml': 'name: stack\nappVersion: v1.1.0\n' }, 'stack-40.2.0')

const VENDOR_URL = 'https://git.example.com/acme/widgets'
const GIT_CONFIG = writeGitConfig({ [VENDOR_URL]: vendor })
const WIDGETS = {
  repository: VENDOR_URL,
  latest: '2.0.0',
  crds: [{ paths: ['crds'] }],
  kinds: { 'example.com': ['Widget'] },
  charts: [
    { name: 'widgets' },
    { name: 'legacy', majorVersions: { 7: 1 } },
    { name: 'stack', appVersion: { repository: charts.url, tag: 'stack-{version}', path: 'stack/Chart.yaml' } },
  ],
}
const sharedCacheDirectory = createTempDirectory()

interface RunOptions extends Partial<WorkspaceOptions> {
  readonly project?: NonNullable<CatalogOptions['projects']>[string]
  readonly flags?: Partial<ValidateOptions>
}

function createOptions(
  rootDirectory: string,
  { project, flags, ...rest }: RunOptions,
): [WorkspaceOptions, ValidateOptions] {
  vi.stubEnv('GIT_CONFIG_GLOBAL', GIT_CONFIG)
  const getCatalogOptions = () => ({ projects: { widgets: { ...WIDGETS, ...project } } })
  return [
    { rootDirectory, cacheDirectory: sharedCacheDirectory, getCatalogOptions, ...rest },
    { manifests: ['apps'], render: 'none', ...flags },
  ]
}

async function validate(directory: string, options: RunOptions = {}) {
  const [workspaceOptions, flags] = createOptions(directory, options)
  const result = await new Workspace(workspaceOptions).validate(flags)
  const releases = result.summary.catalog?.releases.map(
    ({ project, version, reason }) => `${project} ${version}: ${reason}`,
  )
  return { ...result, releases, messages: result.diagnostics.map(({ message, hint }) => `${message} | ${hint}`) }
}

async function syncLockfile(directory: string, options: RunOptions = {}, update = false): Promise<any> {
  const [workspaceOptions, flags] = createOptions(directory, options)
  const { path, text } = await syncCatalog(createInputContext(workspaceOptions), flags, update)
  writeFileSync(join(directory, path), text)
  return load(text)
}

/** Creates a git repository with a Widget of `release` in `apps/`. */
function createTree(release: string, files: Record<string, string> = {}): string {
  return createTempDirectory({
    '.git/HEAD': '',
    'apps/widget.yaml': createWidgetYaml('a', `release: ${release}`),
    ...files,
  })
}

function createObjectYaml(apiVersion: string, kind: string, spec: object, name = 'a'): string {
  return dump({ apiVersion, kind, metadata: { name }, spec })
}

function createHelmRelease(chart: string | undefined, version: string | undefined, sourceName = 'acme'): string {
  const spec = { chart, version, sourceRef: { kind: 'HelmRepository', name: sourceName } }
  return createObjectYaml('helm.toolkit.fluxcd.io/v2', 'HelmRelease', { chart: { spec } })
}

const createFluxSource = (kind: string, url: string, ref: object) =>
  createObjectYaml('source.toolkit.fluxcd.io/v1', kind, { url, ref })
const createApplication = (spec: object) => createObjectYaml('argoproj.io/v1alpha1', 'Application', spec)

describe('the input catalog:', () => {
  const validateWith = (input: string, release = '1.0.0') => validate(createTree(release), { flags: { crds: [input] } })

  it('reads a release, also one that is newer than the catalog', async () => {
    expect(await validateWith('catalog:widgets@v1.0.0')).toMatchObject({ ok: true, messages: [], releases: undefined })
    expect(await validateWith('catalog:widgets@3.0.0', '3.0.0')).toMatchObject({ ok: true, messages: [] })
    expect(await validateWith('catalog:widgets@3.0.0')).toMatchObject({ ok: false })
  })

  it('reads the newest release without a version, and says which that is', async () => {
    const { ok, messages } = await validateWith('catalog:widgets', '2.0.0')
    expect([ok, messages]).toEqual([true, [expect.stringContaining('write catalog:widgets@2.0.0')]])
  })

  it.each([
    ['catalog:widgts', 'Did you mean "widgets"?'],
    ['catalog:certmanager@1.0.0', 'Did you mean "cert-manager"?'],
    ['catalog:kube-prometheus-stack', '"prometheus-operator"'],
    ['catalog:widgets@1.2', 'widgets has no release 1.2\nThe nearest are 1.0.0, 1.1.0, 2.0.0, 3.0.0.'],
    ['catalog:widgets@--upload-pack=false', 'is not a version of widgets'],
  ])('rejects %s', async (input, message) => {
    await expect(validateWith(input)).rejects.toThrow(message)
  })
})

describe('validate without --crds', () => {
  it.each([
    ['a HelmRelease', 'a.yaml', createHelmRelease('widgets', 'v1.1.0')],
    ['a range', 'a.yaml', createHelmRelease('widgets', '>=1.0.0, <2.0.0')],
    ['a chart with its own versions', 'a.yaml', createHelmRelease('stack', '40.2.0')],
    ['a range of a chart with another major version', 'a.yaml', createHelmRelease('legacy', '7.x')],
    ['a range of a chart with its own versions', 'a.yaml', createHelmRelease('stack', '40.x')],
    [
      'a patch',
      'a.yaml',
      joinDocuments(createHelmRelease('widgets', undefined), createHelmRelease(undefined, '1.1.0')),
    ],
    [
      'an inline OCIRepository in a ResourceSet',
      'a.yaml',
      createObjectYaml('fluxcd.controlplane.io/v1', 'ResourceSet', {
        resources: [
          load(
            createObjectYaml('helm.toolkit.fluxcd.io/v2', 'HelmRelease', {
              chart: { kind: 'OCIRepository', spec: { url: 'oci://mirror.example/widgets', ref: { semver: '1.1.x' } } },
            }),
          ),
        ],
      }),
    ],
    ['an OCIRepository', 'a.yaml', createFluxSource('OCIRepository', 'oci://mirror.example/widgets', { tag: '1.1.0' })],
    [
      'an inline OCIRepository',
      'a.yaml',
      createObjectYaml('helm.toolkit.fluxcd.io/v2', 'HelmRelease', {
        chart: { kind: 'OCIRepository', spec: { url: 'oci://mirror.example/widgets', ref: { tag: '1.1.0' } } },
      }),
    ],
    [
      'a GitRepository',
      'a.yaml',
      createFluxSource('GitRepository', 'ssh://git@git.example.com/acme/widgets.git', { tag: 'v1.1.0' }),
    ],
    [
      'an Argo CD chart',
      'a.yaml',
      createApplication({ sources: [{ repoURL: 'x', chart: 'widgets', targetRevision: '1.1.*' }] }),
    ],
    [
      'an Argo CD repository',
      'a.yaml',
      createApplication({ source: { repoURL: VENDOR_URL, targetRevision: 'v1.1.0' } }),
    ],
    [
      'a dependency',
      'Chart.yaml',
      dump({ name: 'widgets', version: '1.0.0', dependencies: [{ name: 'widgets', version: '1.1.0' }] }),
    ],
    ['helmCharts', 'kustomization.yaml', dump({ helmCharts: [{ name: 'stack', version: '40.2.0' }] })],
    ['a release asset', 'kustomization.yaml', dump({ resources: [`${VENDOR_URL}/releases/download/v1.1.0/all.yaml`] })],
    ['a remote base', 'kustomization.yaml', dump({ resources: [`${VENDOR_URL}.git//config?timeout=9&ref=v1.1.0`] })],
    ['a helmfile', 'helmfile.yaml', dump({ releases: [{ chart: 'acme/widgets', version: '1.1.0' }] })],
  ])('infers the release from %s elsewhere in the repository', async (_, file, text) => {
    const { messages, releases } = await validate(createTree('1.1.0', { [`infra/${file}`]: text }))
    expect([messages, releases]).toEqual([[], [expect.stringMatching(`^widgets 1.1.0: .* at infra/${file}:\\d+$`)]])
  })

  it.each([
    ['no evidence', {}],
    ['a placeholder', { 'a.yaml': createHelmRelease('widgets', '{{version}}') }],
    ["another publisher's chart", { 'a.yaml': createHelmRelease('widgets', '1.0.0', 'bitnami') }],
    ['a fork', { 'a.yaml': createFluxSource('GitRepository', 'https://fork.example/acme/widgets', { tag: 'v1.0.0' }) }],
    ['a second checkout', { '.base/.git/HEAD': '', '.base/a.yaml': createHelmRelease('widgets', '1.0.0') }],
    ['an excluded file', { 'archive/a.yaml': createHelmRelease('widgets', '1.0.0') }],
  ])('takes the newest release for %s', async (_, files) => {
    const { messages, releases } = await validate(createTree('2.0.0', files), { flags: { exclude: ['archive'] } })
    expect([messages, releases]).toEqual([[], [expect.stringContaining("widgets 2.0.0: the catalog's newest release")]])
  })

  it('prefers the config file to evidence, and Chart.lock to Chart.yaml', async () => {
    const directory = createTree('1.0.0', {
      'chart/Chart.yaml': dump({ dependencies: [{ name: 'widgets', version: '1.x' }] }),
      'chart/Chart.lock': dump({ dependencies: [{ name: 'widgets', version: '1.0.0' }] }),
    })
    const { releases } = await validate(directory, { flags: { manifests: ['.'] } })
    expect(releases).toEqual(['widgets 1.0.0: chart widgets 1.0.0 at chart/Chart.lock:3'])
    expect((await validate(directory, { project: { version: '1.1.0' } })).releases).toEqual([
      'widgets 1.1.0: set in the config file',
    ])
  })

  it('gives each manifest the nearest release, which may have kinds that the catalog lacks', async () => {
    const gizmo = createObjectYaml('example.com/v1', 'Gizmo', {})
    const directory = createTree('3.0.0', {
      'apps/prod/a.yaml': joinDocuments(createWidgetYaml('b', 'release: 1.0.0'), gizmo),
      'apps/staging/a.yaml': joinDocuments(createWidgetYaml('c', 'release: 3.0.0'), gizmo),
      'infra/prod/a.yaml': createHelmRelease('widgets', '1.0.0'),
      'infra/staging/a.yaml': createHelmRelease('widgets', '3.0.0'),
    })
    const { diagnostics, summary } = await validate(directory)
    expect(diagnostics).toMatchObject([
      { file: 'apps/prod/a.yaml', hint: expect.stringMatching(/^widgets 1.0.0 has no such kind/) },
    ])
    expect(summary.valid).toBe(4)
  })

  it('suggests a kind for a misspelt one, and names a kind of no project once', async () => {
    const other = (name: string) => createObjectYaml('other.example/v1', 'Other', {}, name)
    const manifests = joinDocuments(createObjectYaml('example.com/v1', 'Widgte', {}), other('a'), other('b'))
    const { messages } = await validate(createTempDirectory({ 'apps/a.yaml': manifests }))
    expect(messages).toEqual([
      expect.stringContaining('Did you mean "Widget"?'),
      expect.stringContaining('also for 1 other object'),
    ])
  })

  it('looks up no kind that the tree defines, that is skipped, or with --crds', async () => {
    const [crd, offline] = [createReleaseCrd('0.1.0'), { offline: true, cacheDirectory: undefined }]
    const results = await Promise.all([
      validate(createTree('0.1.0', { 'apps/crd.yaml': crd }), offline),
      validate(createTree('0.1.0'), { ...offline, flags: { skip: ['example.com'], allowEmpty: true } }),
      validate(createTree('0.1.0', { 'crd.yaml': createCrdYaml('Other') }), {
        ...offline,
        flags: { crds: ['crd.yaml'], allowMissingCrds: true, allowEmpty: true },
      }),
    ])
    expect(results.map(({ ok, summary }) => [ok, summary.catalog])).toEqual(Array(3).fill([true, undefined]))
  })

  it('fails if a fetch fails, unless missing CRDs are allowed', async () => {
    const directory = createTree('2.0.0')
    const project = { repository: `${vendor.url}/missing` }
    const { ok, diagnostics } = await validate(directory, { project })
    expect(ok).toBe(false)
    expect(diagnostics.at(-1)).toMatchObject({
      reason: 'CatalogUnavailable',
      message: expect.stringMatching(/^cannot load the CRDs of widgets: cannot fetch v2.0.0/),
    })
    const allowed = await validate(directory, {
      project,
      flags: { allowMissingCrds: true, allowEmpty: true, failOnWarnings: true },
    })
    expect(allowed).toMatchObject({
      ok: true,
      summary: { skipped: { missingCrd: 1 }, catalog: { skipped: [{ project: 'widgets' }] } },
    })
  })

  it('reports a release that does not exist where it is stated', async () => {
    const { diagnostics } = await validate(createTree('2.0.0', { 'a.yaml': createHelmRelease('widgets', '1.0.7') }))
    expect(diagnostics.at(-1)).toMatchObject({
      file: 'a.yaml',
      message: expect.stringContaining('widgets has no release 1.0.7'),
    })
  })

  it('accepts the kinds that Flux Operator adds to an Alert', async () => {
    const group = 'notification.toolkit.fluxcd.io'
    const items = { type: 'object', properties: { kind: { type: 'string', enum: ['Bucket'] } } }
    const spec = { type: 'object', properties: { eventSources: { type: 'array', items } } }
    const flux = new TestRepository()
    flux.commit({ 'crds/alert.yaml': createCrdYaml('Alert', { group, spec }) }, 'v2.0.0')
    const alert = createObjectYaml(`${group}/v1`, 'Alert', {
      eventSources: [{ kind: 'FluxInstance' }, { kind: 'Pod' }],
    })
    const project = { repository: flux.url, kinds: { [group]: ['Alert'] } }
    const { diagnostics } = await validate(createTempDirectory({ 'apps/a.yaml': alert }), { project })
    expect(diagnostics).toMatchObject([{ field: 'spec.eventSources[1].kind' }])
  })

  it('selects the channel of Gateway API by the URL that installs it', async () => {
    const gatewayApi = new TestRepository()
    const createChannel = (name: string) => [
      `config/crd/${name}/gateway.networking.k8s.io_gateways.yaml`,
      createReleaseCrd(name, 'Gateway', 'gateway.networking.k8s.io').replace(
        'metadata:',
        'metadata:\n  annotations: {api-approved.kubernetes.io: unapproved}',
      ),
    ]
    gatewayApi.commit(Object.fromEntries(['standard', 'experimental'].map(createChannel)), 'v1.2.0')
    const url = 'https://github.com/kubernetes-sigs/gateway-api'
    vi.stubEnv('GIT_CONFIG_GLOBAL', writeGitConfig({ [url]: gatewayApi }))
    for (const [release, resource] of [
      ['standard', `${url}/releases/download/v1.2.0/standard-install.yaml`],
      ['experimental', `${url}/releases/download/v1.2.0/experimental-install.yaml`],
      ['experimental', 'github.com/kubernetes-sigs/gateway-api/config/crd/experimental?ref=v1.2.0'],
      [
        'standard',
        'https://raw.githubusercontent.com/kubernetes-sigs/gateway-api/refs/tags/v1.2.0/config/crd/standard/a.yaml',
      ],
    ]) {
      const rootDirectory = createTempDirectory({
        '.git/HEAD': '',
        'infra/kustomization.yaml': dump({ resources: [resource] }),
        'apps/a.yaml': createObjectYaml('gateway.networking.k8s.io/v1', 'Gateway', { release }),
      })
      const workspace = new Workspace({ rootDirectory, cacheDirectory: sharedCacheDirectory })
      expect(await workspace.validate({ manifests: ['apps'] }), resource).toMatchObject({ ok: true, diagnostics: [] })
    }
  })
})

describe('the lockfile', () => {
  it('keeps the release of a range and of the newest, until an update', async () => {
    const directory = createTree('2.0.0')
    expect(await syncLockfile(directory)).toMatchObject({
      format: 1,
      releases: [{ project: 'widgets', version: '2.0.0', requests: ['newest'] }],
    })
    const upgraded = { project: { latest: '3.0.0' } }
    expect((await validate(directory, upgraded)).releases).toEqual([
      expect.stringContaining('widgets 2.0.0: locked in crdkit-lock.yaml'),
    ])
    expect((await syncLockfile(directory, upgraded)).releases).toMatchObject([{ version: '2.0.0' }])

    writeFiles(directory, { 'a.yaml': createHelmRelease('widgets', '>=2') })
    expect((await validate(directory, upgraded)).messages).toContain(
      'crdkit-lock.yaml lacks widgets 3.0.0 | Run crdkit catalog sync.',
    )
    expect((await syncLockfile(directory)).releases).toMatchObject([{ version: '2.0.0', requests: ['>=2'] }])
    expect(await validate(directory, upgraded)).toMatchObject({ ok: true, messages: [] })
    expect((await syncLockfile(directory, upgraded, true)).releases).toMatchObject([{ version: '3.0.0' }])
  })

  it('makes a moved tag and other content an error', async () => {
    const moving = new TestRepository()
    moving.commit({ 'crds/widget.yaml': createReleaseCrd('first') }, 'v2.0.0')
    const [directory, project] = [createTree('first'), { repository: moving.url }]
    const teammate = { project, cacheDirectory: createTempDirectory(), flags: { allowMissingCrds: true } }
    await syncLockfile(directory, { project })
    moving.commit({ 'crds/widget.yaml': createReleaseCrd('second') }, 'v2.0.0')
    expect(await validate(directory, { project })).toMatchObject({ ok: true })
    await expect(validate(directory, teammate)).rejects.toThrow(`the tag v2.0.0 of ${moving.url} has moved`)
    await expect(syncLockfile(directory, teammate)).rejects.toThrow('has moved')

    const lock = await syncLockfile(directory, teammate, true)
    writeFiles(directory, { 'apps/widget.yaml': createWidgetYaml('a', 'release: second') })
    // This cache has the first commit.
    expect(await validate(directory, { project })).toMatchObject({ ok: true })
    lock.releases[0].sources[0].sha256 = 'a'.repeat(64)
    writeFiles(directory, { 'crdkit-lock.yaml': dump(lock) })
    await expect(validate(directory, { project })).rejects.toThrow('do not match their hash')
  })

  it.each([
    ['format: 2', 'crdkit-lock.yaml:1:9: crdkit-lock.yaml has format 2, which needs a newer crdkit'],
    ['format: 1\nreleases: [{project: 1}]', 'crdkit-lock.yaml:2:22: releases.0.project must be a string'],
    ['', 'must contain exactly one document'],
  ])('is rejected with the content %j', async (text, message) => {
    await expect(validate(createTree('2.0.0', { 'crdkit-lock.yaml': text }))).rejects.toThrow(message)
  })
})

it('works from the command line: two runs at once, and then offline', async () => {
  const repository = VENDOR_URL.replace('//', '//user:hunter2@')
  const cwd = createTree('1.1.0', {
    'crdkit.config.yaml': dump({
      catalog: { widgets: { ...WIDGETS, repository, charts: WIDGETS.charts.slice(-1) } },
      validate: { manifests: ['apps'] },
    }),
    'infra/a.yaml': createHelmRelease('stack', '40.2.0'),
  })
  const env = { GIT_CONFIG_GLOBAL: writeGitConfig({ [repository]: vendor }), CRDKIT_CACHE_DIR: createTempDirectory() }
  const [first, second, list, diff] = await Promise.all([
    runCrdkit(['catalog', 'sync'], { cwd, env }),
    runCrdkit(['catalog', 'sync'], { cwd, env }),
    runCrdkit(['catalog', 'list'], { cwd, env }),
    runCrdkit(['diff', 'catalog:widgets@1.0.0', 'catalog:widgets@1.1.0'], { cwd, env }),
  ])
  expect([first, second, diff]).toMatchObject([
    { status: 0, stderr: '' },
    { status: 0, stderr: '' },
    { status: 1, stderr: '' },
  ])
  expect(list.stdout).toMatch(/^cert-manager +\d.*cert-manager\.io[\s\S]*^widgets +2\.0\.0 +example\.com$/m)
  expect(readFileSync(join(cwd, 'crdkit-lock.yaml'), 'utf8')).not.toContain('hunter2')

  const offline = await runCrdkit(['validate', '--offline'], { cwd, env })
  expect(offline.stdout).toMatch(
    /^Using widgets 1\.1\.0: chart stack 40\.2\.0 at infra\/a\.yaml:9\n1 object checked: 1 valid/,
  )
  const cold = await runCrdkit(['validate'], {
    cwd,
    env: { CRDKIT_OFFLINE: '1', CRDKIT_CACHE_DIR: createTempDirectory() },
  })
  expect(cold).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/cannot load the CRDs of widgets: .* crdkit is offline/),
  })
})
