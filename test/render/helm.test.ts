import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { Readable } from 'node:stream'
import { dump } from 'js-yaml'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { createTempDirectory } from '../support/files.ts'
import { describeWithRenderers } from '../support/renderers.ts'
import { createChartYaml, createKiln, createObject, createRepository, validateRepository } from './support.ts'

const TEMPLATE = createKiln(
  '{{ .Release.Name }}',
  'heat: {{ .Values.kiln.heat }}',
  '{{- with .Values.extra }}',
  '{{- toYaml . | nindent 2 }}',
  '{{- end }}',
)
const SCHEMA = {
  type: 'object',
  properties: { kiln: { type: 'object', additionalProperties: false, properties: { heat: { type: 'integer' } } } },
}
const createChart = (directory: string, files: Record<string, string> = {}) =>
  Object.fromEntries(
    Object.entries({
      'Chart.yaml': createChartYaml('pottery'),
      'values.yaml': 'kiln:\n  heat: 900\n',
      'templates/kiln.yaml': TEMPLATE,
      ...files,
    }).map(([path, text]) => [`${directory}/${path}`, text]),
  )

describeWithRenderers('a local chart', () => {
  test('is rendered with each values file, and a finding is at the values entry or the template line', async () => {
    const { findings, text, rendering } = await validateRepository(
      createChart('chart', {
        'values-prod.yaml': 'kiln:\n  heat: 2000\n',
        'ci/fuel-values.yaml': 'other: 1\nextra:\n  fuel: coal\n',
        'templates/literal.yaml': createKiln('{{ .Release.Name }}-b', 'heat: 1', 'fuel: peat'),
        'examples/kiln.yaml': createKiln('example', 'heat: 3000'),
      }),
    )
    expect(findings).toEqual([
      'chart/ci/fuel-values.yaml:3 FieldValueNotSupported',
      'chart/examples/kiln.yaml:6 FieldValueInvalid',
      'chart/templates/literal.yaml:7 FieldValueNotSupported',
      'chart/values-prod.yaml:2 FieldValueInvalid',
    ])
    expect(text).toContain('Rendered from chart/templates/kiln.yaml through chart/values-prod.yaml.')
    expect(rendering?.roots).toBe(3)
  })

  test('that fails has the error located, unless it only asks for values that another file gives', async () => {
    const required = createKiln('a', 'heat: {{ required "heat is required" .Values.heat }}')
    const { findings, rendering } = await validateRepository({
      ...createChart('schema', {
        'values.schema.json': JSON.stringify(SCHEMA),
        'values.yaml': 'kiln:\n  heat: 1\n  haet: 1',
      }),
      ...createChart('required', { 'templates/kiln.yaml': required }),
      ...createChart('given', { 'templates/kiln.yaml': required, 'ci/a-values.yaml': 'heat: 1' }),
    })
    expect(findings).toEqual(['required/templates/kiln.yaml:6 RenderFailed', 'schema/values.yaml:3 RenderFailed'])
    expect(rendering).toEqual({ roots: 1, failed: 2, notRendered: { incompleteRoots: 1 } })
  })

  test('gets its file:// dependencies, and can be a part of a kustomization', async () => {
    const { findings } = await validateRepository({
      'lib/Chart.yaml': createChartYaml('lib', { type: 'library' }),
      'lib/templates/_heat.tpl': '{{ define "heat" }}900{{ end }}',
      ...createChart('app/charts/pottery', {
        'Chart.yaml': createChartYaml('pottery', {
          dependencies: [{ name: 'lib', version: '1.0.0', repository: 'file://../../../lib' }],
        }),
        'templates/kiln.yaml': createKiln(
          'a',
          'heat: {{ include "heat" . }}',
          'fuel: {{ .Values.fuel | default "gas" }}',
        ),
      }),
      'app/kustomization.yaml': 'helmCharts:\n  - name: pottery\n    valuesInline:\n      fuel: coal\nnamePrefix: a-',
    })
    expect(findings).toEqual(['app/kustomization.yaml:4 FieldValueNotSupported'])
  })
})

test('piped output is located by its Source comments', async () => {
  const output = ['pottery', 'other'].map(
    (chart) => `---\n# Source: ${chart}/templates/kiln.yaml\n${createKiln(chart, 'heat: 2000')}`,
  )
  const openStdin = () => Readable.from([Buffer.from(output.join(''))])
  const { findings } = await validateRepository(createChart('charts/a'), { manifests: ['-'] }, { openStdin })
  expect(findings).toEqual([
    'charts/a/templates/kiln.yaml:6 FieldValueInvalid',
    'other/templates/kiln.yaml:6 FieldValueInvalid',
  ])
})

describeWithRenderers('a chart repository', () => {
  const requests: string[] = []
  const source = createTempDirectory(createChart('pottery', { 'values.schema.json': JSON.stringify(SCHEMA) }))
  const archive = execFileSync('tar', ['czf', '-', 'pottery'], { cwd: source })
  const index = dump({
    apiVersion: 'v1',
    entries: { pottery: [{ apiVersion: 'v2', name: 'pottery', version: '1.0.0', urls: ['pottery-1.0.0.tgz'] }] },
  })
  const server = createServer((request, response) => {
    requests.push(request.url!)
    response.end(request.url!.endsWith('.tgz') ? archive : index)
  })
  let url: string
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening')
    url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
    vi.stubEnv('HELM_CACHE_HOME', createTempDirectory())
  })
  afterAll(() => {
    server.close()
    vi.unstubAllEnvs()
  })

  const createRelease = (name: string, version: string, values: object) =>
    createObject(
      'helm.toolkit.fluxcd.io/v2',
      'HelmRelease',
      { name },
      {
        chart: { spec: { chart: 'pottery', version, sourceRef: { kind: 'HelmRepository', name: 'charts' } } },
        values,
      },
    )
  const createFiles = () => ({
    'flux/source.yaml': createObject('source.toolkit.fluxcd.io/v1', 'HelmRepository', { name: 'charts' }, { url }),
    'flux/schema.yaml': createRelease('a', '1.0.0', { kiln: { haet: 1 } }),
    'flux/object.yaml': createRelease('b', '1.0.0', { kiln: { heat: 2000 } }),
    'flux/variable.yaml': createRelease('c', '1.0.0', { kiln: { heat: '$' + '{HEAT}' } }),
    'argo/app.yaml': createObject(
      'argoproj.io/v1alpha1',
      'Application',
      { name: 'a' },
      {
        source: { repoURL: url, chart: 'pottery', targetRevision: '1.0.0', helm: { values: 'extra: {fuel: coal}' } },
      },
    ),
    'umbrella/Chart.yaml': createChartYaml('umbrella', {
      dependencies: [{ name: 'pottery', version: '1.0.0', repository: url }],
    }),
    'umbrella/values.yaml': 'pottery:\n  kiln:\n    heat: 3000\n',
  })

  test('is not contacted by default, even for a schema', async () => {
    const files = {
      ...createFiles(),
      ...createChart('local', { 'values.schema.json': JSON.stringify({ $ref: `${url}/schema.json` }) }),
    }
    const { findings, rendering } = await validateRepository(files, {}, { offline: false })
    expect({ findings, requests, rendering }).toMatchObject({
      findings: [],
      requests: [],
      rendering: { notRendered: { remoteCharts: 5 } },
    })
  })

  test('is pulled from once with --render all', async () => {
    const directory = createRepository(createFiles())
    const cacheDirectory = createTempDirectory()
    for (const offline of [false, true]) {
      expect((await validateRepository(directory, { render: 'all' }, { offline, cacheDirectory })).findings).toEqual([
        'argo/app.yaml:5 FieldValueNotSupported',
        'flux/object.yaml:6 FieldValueInvalid',
        'flux/schema.yaml:6 RenderFailed',
        'umbrella/values.yaml:3 FieldValueInvalid',
      ])
    }
    expect(requests).toEqual(['/index.yaml', '/pottery-1.0.0.tgz'])
  })

  test('reports a version that does not exist', async () => {
    const files = {
      'flux/source.yaml': createFiles()['flux/source.yaml'],
      'flux/a.yaml': createRelease('a', '--help', {}),
    }
    const { findings } = await validateRepository(files, { render: 'all' }, { offline: false })
    expect(findings).toEqual(['flux/a.yaml:5 RenderFailed'])
  })
})
