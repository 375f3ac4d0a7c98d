// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are Flux's variables
import { Readable } from 'node:stream'
import { dump } from 'js-yaml'
import { describe, expect, test } from 'vitest'
import { substituteVariables, UNKNOWN } from '../../packages/validate/src/render/flux/substitute.ts'
import { describeWithRenderers } from '../support/renderers.ts'
import { createChartYaml, createKiln, createObject, validateRepository } from './support.ts'

const FLUX = 'flux-system'
const SOURCE_REF = { kind: 'GitRepository', name: FLUX, namespace: FLUX }

/** `path` is on line 5, and the fields of `spec` follow. */
const createKustomization = (name: string, path: string, spec: object = {}) =>
  createObject(
    'kustomize.toolkit.fluxcd.io/v1',
    'Kustomization',
    { name, namespace: FLUX },
    { path, ...spec, sourceRef: SOURCE_REF, ...spec },
  )

const BOOTSTRAP = {
  'instance.yaml': createObject(
    'fluxcd.controlplane.io/v1',
    'FluxInstance',
    { name: 'flux' },
    { sync: { path: 'cluster' } },
  ),
}

describeWithRenderers('Flux', () => {
  test('applies the patches, variables and namespace that a parent gives its children', async () => {
    const patch = dump([
      { op: 'add', path: '/spec/postBuild', value: { substituteFrom: [{ kind: 'ConfigMap', name: 'settings' }] } },
    ])
    const { findings, diagnostics } = await validateRepository({
      ...BOOTSTRAP,
      'cluster/apps.yaml': createKustomization('apps', './apps', {
        patches: [{ target: { kind: 'Kustomization' }, patch }],
      }),
      'cluster/settings.yaml': `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings, namespace: ${FLUX}}\ndata:\n  HEAT: "900"\n  FUEL: coal\n`,
      'cluster/notes.yaml': 'not: a manifest',
      '.sourceignore': 'notes.yaml',
      'apps/kustomization.yaml': 'resources: [shop.yaml]',
      'apps/shop.yaml': createKustomization('shop', './shop', { targetNamespace: 'shop' }),
      'shop/a.yaml': createKiln('a', 'heat: ${HEAT}', 'fuel: ${FUEL}'),
      'shop/b.yaml': createKiln('b', 'heat: ${MAX:=2000}'),
      'shop/c.yaml': createKiln('c', 'heat: ${HAET}'),
      'shop/namespace.yaml': 'apiVersion: v1\nkind: Namespace\nmetadata: {name: _}',
    })
    expect(findings).toEqual([
      'cluster/settings.yaml:6 FieldValueNotSupported',
      'shop/b.yaml:6 FieldValueInvalid',
      'shop/c.yaml:6 Substitution',
    ])
    expect(diagnostics[0]?.roots).toEqual(['Kustomization flux-system/shop'])
  })

  test('reads --old from standard input once, if a file turns out to need rendering', async () => {
    const { findings, rendering } = await validateRepository(
      {
        'cluster/apps.yaml': createKustomization('apps', './apps', { postBuild: { substitute: { HEAT: '900' } } }),
        'apps/a.yaml': createKiln('a', 'heat: ${HEAT}', 'site: east'),
      },
      { manifests: ['apps'], old: ['-'] },
      { openStdin: () => Readable.from([Buffer.from(createKiln('a', 'heat: 900', 'site: west'))]) },
    )
    expect(rendering?.roots).toBe(1)
    expect(findings).toEqual(['apps/a.yaml:7 FieldValueInvalid'])
  })

  test('leaves the values of Secrets and of SOPS unknown, and applies server-side', async () => {
    const spec = {
      decryption: { provider: 'sops' },
      postBuild: { substituteFrom: [{ kind: 'Secret', name: 'absent' }] },
    }
    const large = dump({
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name: 'a' },
      data: { a: 'a'.repeat(300_000) },
    })
    const { findings } = await validateRepository({
      'cluster/apps.yaml': createKustomization('apps', './apps', spec),
      'apps/a.yaml': createKiln('a', 'heat: ${HEAT:=2000}', 'fuel: coal'),
      'apps/b.yaml': `${createKiln('b', "heat: 'ENC[AES256_GCM,data:YQ==,type:int]'")}sops: {version: 3.9.0}`,
      'apps/large.yaml': large,
      'apps/null.yaml': createKiln('c', 'heat: 1', 'fuel: null'),
    })
    expect(findings.map((finding) => finding.split(' ')[0])).toEqual(['apps/a.yaml:7', 'apps/null.yaml:7'])
  })

  test('checks references, and leaves out what is not deployed', async () => {
    const createRelease = (name: string, spec: object) =>
      createObject('helm.toolkit.fluxcd.io/v2', 'HelmRelease', { name, namespace: 'a' }, spec)
    const { findings } = await validateRepository({
      ...BOOTSTRAP,
      'cluster/a.yaml': createKustomization('first', './apps'),
      'cluster/b.yaml': createKustomization('second', './empty', {
        dependsOn: [{ name: 'first' }, { name: 'disabled' }],
      }),
      'cluster/c.yaml': createKustomization('third', './empty', { sourceRef: { ...SOURCE_REF, name: 'flux-sytem' } }),
      'empty/README.md': '',
      'apps/source.yaml': createObject(
        'source.toolkit.fluxcd.io/v1',
        'OCIRepository',
        { name: 'web', namespace: 'a' },
        {},
      ),
      'apps/found.yaml': createRelease('a', { chartRef: { kind: 'OCIRepository', name: 'web' } }),
      'apps/elsewhere.yaml': createRelease('b', { chartRef: { kind: 'OCIRepository', name: 'web', namespace: 'b' } }),
      'disabled/ks.yaml': createKustomization('disabled', './disabled/app', { dependsOn: [{ name: 'absent' }] }),
      'disabled/app/a.yaml': createKiln('a', 'heat: ${HEAT}'),
    })
    expect(findings).toEqual([
      'apps/elsewhere.yaml:5 MissingReference',
      'cluster/b.yaml:6 MissingReference',
      'cluster/c.yaml:6 MissingReference',
    ])
  })

  test('builds from the artifacts of an ArtifactGenerator', async () => {
    const copy = [
      { from: '@repo/apps/**', to: '@artifact/moved/' },
      { from: '@repo/absent/**', to: '@artifact/' },
    ]
    const { findings, text } = await validateRepository({
      ...BOOTSTRAP,
      'cluster/generator.yaml': createObject(
        'source.extensions.fluxcd.io/v1beta1',
        'ArtifactGenerator',
        { name: 'a', namespace: FLUX },
        {
          sources: [{ alias: 'repo', ...SOURCE_REF }],
          artifacts: [{ name: 'apps', copy }],
        },
      ),
      'cluster/apps.yaml': createKustomization('apps', './moved', {
        sourceRef: { kind: 'ExternalArtifact', name: 'apps' },
      }),
      'apps/kustomization.yaml': 'resources:\n  - a.yaml\n  - ../shared/b.yaml',
      'apps/a.yaml': createKiln('a', 'heat: 2000'),
      'shared/b.yaml': createKiln('b', 'heat: 1'),
    })
    expect(findings).toEqual([
      'apps/a.yaml:6 FieldValueInvalid',
      'apps/kustomization.yaml:3 RenderFailed',
      'cluster/generator.yaml:6 MissingReference',
    ])
    expect(text).toContain('does not exist in the artifact apps')
  })

  test('renders a local chart with the values and the post-renderers of its HelmRelease', async () => {
    const patch = dump([{ op: 'add', path: '/spec/fuel', value: 'coal' }])
    const { findings } = await validateRepository({
      ...BOOTSTRAP,
      'cluster/release.yaml': createObject(
        'helm.toolkit.fluxcd.io/v2',
        'HelmRelease',
        { name: 'a', namespace: FLUX },
        {
          chart: { spec: { chart: './chart', sourceRef: SOURCE_REF } },
          values: { heat: 2000 },
          postRenderers: [{ kustomize: { patches: [{ target: { kind: 'Kiln' }, patch }] } }],
        },
      ),
      'chart/Chart.yaml': createChartYaml('pottery'),
      'chart/templates/kiln.yaml': createKiln('a', 'heat: {{ required "heat" .Values.heat }}'),
    })
    expect(findings).toEqual([
      'cluster/release.yaml:6 FieldValueInvalid',
      'cluster/release.yaml:7 FieldValueNotSupported',
    ])
  })

  test('finds the root of a changed file that no kustomization lists, and recreates with force', async () => {
    const createRevision = (prefix: string, site: string) =>
      [true, false].flatMap((force) => [
        [
          `${prefix}cluster/${force}.yaml`,
          createKustomization(`${force}`.repeat(2), `./${force}`, { force, postBuild: { substitute: { HEAT: '1' } } }),
        ],
        [`${prefix}${force}/a.yaml`, createKiln(`a-${force}`, 'heat: ${HEAT}', `site: ${site}`)],
      ])
    const files = Object.fromEntries([...createRevision('', 'new'), ...createRevision('.old/', 'old')])
    const { findings } = await validateRepository(files, { manifests: ['true/a.yaml', 'false/a.yaml'], old: ['.old'] })
    expect(findings).toEqual(['false/a.yaml:7 FieldValueInvalid'])
  })
})

test.each([
  [{}, true, ['a.yaml:5 DependsOnCluster']],
  [{ kubernetesVersion: '1.36' }, false, ['a.yaml:5 FieldValueInvalid']],
  [{ kubernetesVersion: '1.37' }, true, []],
])('an autoscaler that scales to zero, with the options %j', async (options, ok, findings) => {
  const metrics = [{ type: 'External', external: { metric: { name: 'a' }, target: { type: 'Value', value: '1' } } }]
  const spec = {
    minReplicas: 0,
    maxReplicas: 1,
    metrics,
    scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'a' },
  }
  const files = { 'a.yaml': createObject('autoscaling/v2', 'HorizontalPodAutoscaler', { name: 'a' }, spec) }
  expect(await validateRepository(files, options)).toMatchObject({ ok, findings })
})

describe("Flux's substitution", () => {
  const variables: Record<string, string | typeof UNKNOWN> = { A: 'one.two.three', EMPTY: '', SECRET: UNKNOWN }
  test.each([
    ['${A} $${A} $A $$', 'one.two.three ${A} $A $'],
    ['${EMPTY:=a} ${B:-${A}-b} ${B=c}', 'a one.two.three-b c'],
    ['${A:4} ${A:0:3} ${#A} ${A^^} ${A^}', 'two.three one 13 ONE.TWO.THREE One.two.three'],
    ['${A/./-} ${A//./-} ${A/#one/1} ${A/%three/3}', 'one-two.three one-two-three 1.two.three one.two.3'],
    ['${A#*.} ${A##*.} ${A%.*} ${A%%.*}', 'two.three three one.two one'],
    ['${SECRET:=a}-${B}', '${SECRET}-'],
  ])('turns %s into %s', (text, expected) => {
    expect(substituteVariables(text, (name) => variables[name], false).text).toBe(expected)
  })

  test.each(['${a.b}', '${}', '${A:=b'])('rejects %s', (text) => {
    expect(substituteVariables(text, () => 'a', false).invalidExpression).toBe(text)
  })
})

describeWithRenderers('Argo CD', () => {
  const repoURL = 'https://git.example.com/acme/deploy.git'
  const GIT_CONFIG = { '.git/config': '[remote "origin"]\n\turl = git@git.example.com:acme/deploy\n' }
  const createApplication = (name: string, source: object, spec: object = {}) =>
    createObject('argoproj.io/v1alpha1', 'Application', { name }, { source: { repoURL, ...source }, ...spec })

  test('renders directories, kustomizations and charts with the settings of each Application', async () => {
    const large = dump({
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name: 'a' },
      data: { a: 'a'.repeat(300_000) },
    })
    const { findings, rendering } = await validateRepository({
      ...GIT_CONFIG,
      'root.yaml': createApplication('root', { path: 'apps' }),
      'apps/client.yaml': createApplication('client', { path: 'client' }),
      'apps/server.yaml': createApplication(
        'server',
        { path: 'server' },
        { syncPolicy: { syncOptions: ['ServerSideApply=true'] } },
      ),
      'apps/overlay.yaml': createApplication('overlay', { path: 'overlay', kustomize: { namePrefix: 'A_' } }),
      'apps/chart.yaml': createApplication('chart', {
        path: 'chart',
        helm: { valueFiles: ['../envs/prod.yaml'], parameters: [{ name: 'fuel', value: 'gas' }] },
      }),
      'apps/typo.yaml': createApplication('typo', { path: 'clinet' }),
      'apps/remote.yaml': createApplication('remote', {
        repoURL: 'https://git.example.com/other/other',
        path: 'client',
      }),
      'client/large.yaml': large,
      'server/large.yaml': large,
      'server/vault.yaml': createKiln('vault', 'heat: <path:kilns#heat>'),
      'overlay/kustomization.yaml': 'resources: [kiln.yaml]',
      'overlay/kiln.yaml': createKiln('a', 'heat: 1'),
      'chart/Chart.yaml': createChartYaml('pottery'),
      'chart/templates/kiln.yaml': createKiln(
        'b',
        'heat: {{ required "heat" .Values.heat }}',
        'fuel: {{ .Values.fuel }}',
      ),
      'envs/prod.yaml': 'fuel: coal\nheat: 2000',
    })
    expect(findings).toEqual([
      'apps/overlay.yaml:5 FieldValueInvalid',
      'apps/typo.yaml:5 MissingReference',
      'client/large.yaml:3 FieldValueTooLong',
      'envs/prod.yaml:2 FieldValueInvalid',
    ])
    expect(rendering?.notRendered.remoteSources).toBe(1)
  })

  test('generates the Applications of an ApplicationSet', async () => {
    const createSet = (name: string, generator: object, path: string, goTemplate = false) =>
      createObject(
        'argoproj.io/v1alpha1',
        'ApplicationSet',
        { name },
        {
          generators: [generator],
          goTemplate,
          template: {
            metadata: { name: goTemplate ? '{{ .env }}-{{ .path.basename | upper }}' : '{{path.basename}}' },
            spec: { source: { repoURL, path } },
          },
        },
      )
    const createGit = (...directories: object[]) => ({ git: { repoURL, directories } })
    const list = { list: { elements: [{ env: 'dev' }, { env: 'prod' }] } }
    const { findings, diagnostics, rendering } = await validateRepository({
      ...GIT_CONFIG,
      'sets/git.yaml': createSet('git', createGit({ path: 'apps/*' }, { path: 'apps/b', exclude: true }), '{{path}}'),
      'sets/matrix.yaml': createSet(
        'matrix',
        { matrix: { generators: [list, createGit({ path: 'envs/{{.env}}/*' })] } },
        '{{ .path.path }}',
        true,
      ),
      'sets/clusters.yaml': createSet('clusters', { clusters: {} }, 'apps/{{name}}'),
      'apps/a/kiln.yaml': createKiln('a', 'heat: 2000'),
      'apps/b/kiln.yaml': createKiln('b', 'heat: 2000'),
      'envs/dev/c/kiln.yaml': createKiln('c', 'heat: 2000'),
    })
    expect(findings.filter((finding) => finding.startsWith('sets/'))).toEqual(['sets/matrix.yaml:5 MissingReference'])
    expect(Object.fromEntries(diagnostics.map(({ file, roots }) => [file, roots]))).toEqual({
      'apps/a/kiln.yaml': ['Application a'],
      'envs/dev/c/kiln.yaml': ['Application dev-C'],
    })
    expect(rendering?.notRendered).toEqual({ generators: 1 })
  })
})
