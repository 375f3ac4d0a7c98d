import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { createTempDirectory, readFiles, runCrdkit } from '../support/cli.ts'
import { createCrdYaml, createWidgetYaml, WIDGET_CRD } from './fixtures.ts'

const createChartYaml = (name: string): string => `apiVersion: v2\nname: ${name}\nversion: 1.0.0\n`
const wrapInTemplate = (text: string): string => `{{- if .Values.crds }}\n${text}{{- end }}\n`

/** Returns a chart archive of `files`, with the directory `name` at its root, as `helm package` does. */
function packChart(name: string, files: Record<string, string | Uint8Array>, ...flags: string[]): Buffer {
  const chartFiles = { 'Chart.yaml': createChartYaml(name), ...files }
  const cwd = createTempDirectory(
    Object.fromEntries(Object.entries(chartFiles).map(([path, text]) => [`${name}/${path}`, text])),
  )
  return execFileSync('tar', ['czf', '-', ...flags, name], { cwd })
}

const CHART = {
  'Chart.yaml': `${createChartYaml('shop')}dependencies: [{name: inner}, {name: loose}]\n`,
  'values.yaml': 'note: "{{ .Release.Name }}"\n',
  'crds/widget.yaml': WIDGET_CRD,
  'files/board.json': '{"title": {{ .Values.title }}}',
  'templates/map.yaml': wrapInTemplate('kind: ConfigMap\n'),
  'templates/plain.yaml': createCrdYaml('Plain', { spec: { type: 'object', description: 'Takes {{ .Name }}.' } }),
  'templates/guarded.yaml': wrapInTemplate(createCrdYaml('Guarded')),
  'templates/labelled.yaml': createCrdYaml('Labelled').replace(
    'metadata:\n',
    'metadata:\n  labels: {app: "{{ .Chart.Name }}"}\n',
  ),
  'charts/loose/Chart.yaml': createChartYaml('loose'),
  'charts/loose/crds/loose.yaml': createCrdYaml('Loose'),
  'charts/loose/templates/map.yaml': wrapInTemplate('kind: ConfigMap\n'),
  'charts/inner-1.0.0.tgz': packChart('inner', {
    [`crds/${'long/'.repeat(30)}inner.yaml`]: createCrdYaml('Inner'),
    'charts/deep-1.0.0.tgz': packChart('deep', { 'crds/deep.yaml': createCrdYaml('Deep') }),
  }),
}

const cwd = createTempDirectory({
  ...Object.fromEntries(Object.entries(CHART).map(([path, text]) => [`charts/shop/${path}`, text])),
  'charts/backup.tgz': 'no archive, and in no chart',
  'shop.tgz': packChart('shop', CHART),
  'pax.tgz': packChart('shop', CHART, '--format=pax'),
  'widget.yaml': createWidgetYaml('w', 'size: 11'),
})

describe.concurrent('the CRDs of a chart', () => {
  test.each(['charts/shop', 'charts', 'charts/*', 'shop.tgz', 'pax.tgz', '-'])('come from %s', async (input) => {
    const out = createTempDirectory()
    const stdin = readFileSync(join(cwd, 'shop.tgz'))
    const { status, stderr } = await runCrdkit(['schema', input, '-o', out], { cwd, stdin })
    expect(stderr).toMatch(
      /^warning: .*shop has CRDs only in templates.*: templates.guarded.yaml, templates.labelled.yaml\n.*helm template.*\n$/,
    )
    expect(Object.keys(readFiles(out))).toEqual(
      ['deep', 'inner', 'loose', 'plain', 'widget'].map((kind) => `example.com/${kind}_v1.json`),
    )
    expect(status).toBe(0)
  })

  test.each([
    ['validate widget.yaml --crds shop.tgz', 1, /must not exceed limit/],
    ['validate charts/shop --render none', 0, /4 templates that crdkit cannot check.*5 valid/s],
    ['diff charts/shop shop.tgz', 0, /\nNo /],
    ['cost shop.tgz', 0, /2 expressions in 5 CRDs/],
    ['validate charts/shop/templates/map.yaml --render none', 2, /unrendered Helm template/],
  ])('%s exits with %i', async (command, status, expectedOutput) => {
    const run = await runCrdkit(command.split(' '), { cwd })
    expect(run.stderr + run.stdout).toMatch(expectedOutput)
    expect(run.status).toBe(status)
  })
})

test.concurrent.each([
  [
    'a file is invalid, and the error has its path in the archive',
    packChart('a', { 'crds/x.yaml': wrapInTemplate(WIDGET_CRD) }),
    /^in.tgz\/a\/crds\/x.yaml:1:1: error/,
  ],
  [
    'every CRD is in a template',
    packChart('a', { 'templates/x.yaml': wrapInTemplate(WIDGET_CRD) }),
    /only in templates.*no CRD found/s,
  ],
  [
    'a subchart was not downloaded',
    packChart('a', { 'Chart.yaml': `${createChartYaml('a')}dependencies: [{name: db}]` }),
    /lacks subcharts.*: db\n/,
  ],
  ['it is not a chart', execFileSync('tar', ['czf', '-', 'widget.yaml'], { cwd }), /not a Helm chart/],
  [
    'it is truncated',
    packChart('a', { 'crds/x.yaml': WIDGET_CRD }).subarray(0, -20),
    /cannot unpack in.tgz: unexpected end/,
  ],
  ['it is not a tar archive', gzipSync(WIDGET_CRD), /cannot unpack in.tgz: it is not a tar archive/],
  ['it is too large', Buffer.concat(Array(257).fill(gzipSync(Buffer.alloc(2 ** 20)))), /limit of 256 MiB/],
])('an archive is unusable if %s', async (_, bytes, expectedOutput) => {
  const { status, stderr } = await runCrdkit(['cost', 'in.tgz'], { cwd: createTempDirectory({ 'in.tgz': bytes }) })
  expect(stderr).toMatch(expectedOutput)
  expect(status).toBe(2)
})
