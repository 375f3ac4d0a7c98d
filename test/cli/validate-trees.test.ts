import { describe, expect, test } from 'vitest'
import { createTempDirectory, type Run, runCrdkit } from '../support/cli.ts'
import { CONFIG_MAP, createCrdYaml, createWidgetYaml, joinDocuments, WIDGET_CRD } from './fixtures.ts'

type Files = Record<string, string | Uint8Array>

interface ValidateResult extends Run {
  summary: any
  objects: any
  /** Each distinct finding as `FILE:LINE SEVERITY FIELD-OR-REASON`. */
  findingLines: string[]
}

/** Runs `crdkit validate` in a git repository with the Widget CRD and `files`. */
async function runValidate(line: string, files: Files, flags = ['--crds', '.crds']): Promise<ValidateResult> {
  const cwd = createTempDirectory({ '.git/HEAD': '', '.crds/widget.yaml': WIDGET_CRD, ...files })
  const args = ['validate', ...line.split(' ').filter(Boolean), ...flags, '--render', 'none', '--format', 'json']
  const { status, stdout, stderr } = await runCrdkit(args, { cwd })
  const { summary, findings = [], objects } = stdout ? JSON.parse(stdout) : ({} as any)
  const findingLines: string[] = findings.map(
    (each: any) =>
      `${each.file}:${each.line} ${each.severity} ${each.path?.length ? each.path.join('.') : each.reason}`,
  )
  return { status, summary, objects, stdout, stderr, findingLines: [...new Set(findingLines)] }
}

const createObject = (apiVersion: string, kind: string, name: string, rest = '') =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata: {name: ${name}}\n${rest}\n`
const createDeployment = (name: string, spec: string) => createObject('apps/v1', 'Deployment', name, `spec: ${spec}`)
const CONTAINERS = 'spec: {containers: [{name: a, image: a}]}'

describe.concurrent('--render none', () => {
  const tree = {
    'app/kustomization.yaml': `
patches:
  - {path: patches/part.yaml}
  - {path: patches/json.yaml, target: {kind: Widget}}
  - {path: patches/any.yaml, target: {labelSelector: a=b}}
  - {path: patches/crd.yaml}
  - {path: ../shared/far.yaml}
patchesStrategicMerge: [patches/merge.yaml]
configMapGenerator: [{name: a, files: [conf=template.yaml]}]
`,
    'app/patches/part.yaml': createWidgetYaml(
      'a',
      'note: null',
      'source: {$patch: replace}',
      'tags: [{$patch: replace}, a]',
    ),
    'app/patches/json.yaml': '- {op: remove, path: /spec/note}',
    'app/patches/any.yaml': createObject('v1', 'Whatever', '_', 'spec: {a: 1}'),
    'app/patches/crd.yaml': createObject('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'widgets.example.com'),
    'app/patches/merge.yaml': createDeployment('a', '{template: {spec: {containers: [{name: a, $patch: delete}]}}}'),
    'app/template.yaml': 'a: {{ b }}: c',
    'shared/far.yaml': createWidgetYaml('a', 'mode: Fast'),
  }

  test.each(['.', Object.keys(tree).slice(1).join(' ')])(
    'patches are validated as partial objects, with the inputs %s',
    async (inputs) => {
      const result = await runValidate(`${inputs} --strict --fail-on-warnings`, tree)
      expect(result.findingLines).toEqual([])
      expect(result).toMatchObject({ status: 0, summary: { valid: 4 } })
    },
  )

  test('a patch reports the errors that no other patch can fix', async () => {
    const { findingLines } = await runValidate('app/patches/part.yaml app/patches/merge.yaml --strict', {
      ...tree,
      'app/patches/part.yaml': createWidgetYaml('a', 'mdoe: Fast', 'mode: fast', 'size: 0'),
      'app/patches/merge.yaml': createDeployment('a', '{template: {spec: {restartPolicy: Often, volumse: []}}}'),
    })
    expect(findingLines.sort()).toEqual([
      'app/patches/merge.yaml:4 error spec.template.spec.restartPolicy',
      'app/patches/merge.yaml:4 error spec.template.spec.volumse',
      'app/patches/part.yaml:5 error spec.mdoe',
      'app/patches/part.yaml:6 error spec.mode',
      'app/patches/part.yaml:7 error spec.size',
    ])
  })

  test('an invalid kustomization is reported as the cause', async () => {
    const { stderr } = await runValidate('app/patches/part.yaml', { ...tree, 'app/kustomization.yaml': 'patches: [' })
    expect(stderr).toMatch(/^app\/kustomization.yaml:1:\d+: warning: this kustomization is not used: invalid YAML/)
  })
})

describe.concurrent('--unrendered', () => {
  const formatVariable = (name: string) => `'\${${name}}'`
  const CIPHERTEXT = "'ENC[AES256_GCM,data:YQ==,type:str]'"

  test('a placeholder is valid in any field, and checks that depend on it are skipped', async () => {
    const pod = `{volumes: [{name: ${formatVariable('V')}}], containers: [{name: a, image: a, volumeMounts: [{name: v, mountPath: /v}],
      ports: [{containerPort: ${formatVariable('A')}}], resources: {requests: {cpu: 2}, limits: {cpu: ${formatVariable('CPU:=1')}}}}]}`
    const manifests = [
      createWidgetYaml(
        formatVariable('APP'),
        ...['size', 'mode', 'code', 'since', 'memory', 'source', 'tags', 'port'].map(
          (key) => `${key}: ${formatVariable(key)}`,
        ),
      ),
      createWidgetYaml('b', 'size: 5', `limit: ${formatVariable('LIMIT')}`),
      createObject('v1', 'Namespace', formatVariable('NS')),
      createObject(
        'v1',
        'Service',
        'a',
        `spec: {type: ${formatVariable('TYPE')}, ports: [{port: 80, nodePort: 30080}]}`,
      ),
      createObject('v1', 'Pod', 'a', `spec: ${pod}`),
      createObject('v1', 'Secret', 'a', `data: {a: ${CIPHERTEXT}}\nsops: {version: 3.9.0}`),
      createObject(
        'v1',
        'Secret',
        'b',
        `type: kubernetes.io/dockerconfigjson\nstringData: {.dockerconfigjson: ${CIPHERTEXT}}`,
      ),
      createObject('v1', 'ConfigMap', 'a', `data: {${formatVariable('KEY')}: a}`),
      createObject(CIPHERTEXT, CIPHERTEXT, 'a'),
    ]
    const { findingLines, summary } = await runValidate('m.yaml --strict --unrendered', {
      'm.yaml': joinDocuments(...manifests),
    })
    expect(findingLines).toEqual([])
    expect(summary).toMatchObject({ valid: 8, skipped: { unrendered: 1 } })
  })

  test('other fields are validated, including rules and built-in kinds', async () => {
    const disabled = 'a, annotations: {kustomize.toolkit.fluxcd.io/substitute: disabled}'
    const { findingLines } = await runValidate('. --strict --unrendered', {
      'a.yaml': createWidgetYaml(formatVariable('APP'), 'size: 11', `mode: ${formatVariable('MODE')}`),
      'b.yaml': createWidgetYaml('a', 'size: 1', `ntoe: ${formatVariable('NOTE')}`, "code: '$${ESCAPED}'"),
      'c.yaml': createDeployment('a', `{replicas: ${formatVariable('N')}, template: {${CONTAINERS}}}`),
      'd.yaml': createWidgetYaml(disabled, 'size: 1', `code: ${formatVariable('CODE')}`),
    })
    expect(findingLines).toEqual([
      'a.yaml:4 error spec',
      'b.yaml:6 error spec.ntoe',
      'b.yaml:7 error spec.code',
      'c.yaml:4 error spec.selector',
      'c.yaml:4 error spec.template.metadata.labels',
      'd.yaml:6 error spec.code',
    ])
  })
})

describe.concurrent('duplicates', () => {
  const repeatedKeyWidget = createWidgetYaml('a', 'size: 0', 'size: 1')
  const files = {
    'a.yaml': repeatedKeyWidget,
    'b.json': `{"apiVersion": "v1", "kind": "List", "items": [\n{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a",\n"name": "b"}}]}`,
    'c.yaml': Buffer.from(`\ufeff${repeatedKeyWidget.replaceAll('\n', '\r\n')}`, 'utf16le'),
    'd.yaml': joinDocuments(CONFIG_MAP, CONFIG_MAP.replace('settings', 'settings, namespace: other'), CONFIG_MAP),
    'hook.yaml': joinDocuments(
      CONFIG_MAP,
      CONFIG_MAP.replace('settings', 'settings, annotations: {helm.sh/hook: test}'),
    ),
    'merged.yaml': createWidgetYaml('a', '<<: {size: 0}', 'size: 1'),
    'values.yaml': 'appVersion: 1.2.3\nkind: Deployment\na: 1\na: 2\n',
  }
  const getExpectedFindings = (severity: string) => [
    `a.yaml:6 ${severity} RepeatedKey`,
    `b.json:3 ${severity} RepeatedKey`,
    `c.yaml:6 ${severity} RepeatedKey`,
    `d.yaml:9 ${severity} RepeatedObject`,
  ]

  test.each([
    ['', 0, 'warning'],
    ['--fail-on-warnings', 1, 'warning'],
    ['--strict', 1, 'error'],
  ])('with %j they exit with %i', async (flag, status, severity) => {
    const result = await runValidate(`. ${flag}`, files)
    expect(result.findingLines).toEqual(getExpectedFindings(severity))
    expect(result.status).toBe(status)
  })

  test("a Secret's values are not shown", async () => {
    const cwd = createTempDirectory({
      's.yaml': createObject('v1', 'Secret', 'a', 'stringData: {a: hunter1, a: [hunter2]}'),
    })
    const { stdout } = await runCrdkit(['validate', 's.yaml', '--apply', 'server'], { cwd })
    expect(stdout).toContain('the key "stringData.a" is repeated')
    expect(stdout).toContain('stringData.a: expected string')
    expect(stdout).not.toContain('hunter')
  })
})

describe.concurrent('exclusions', () => {
  const invalidWidget = createWidgetYaml('a', 'size: 0')

  test('--exclude has .gitignore syntax, and also applies to --old', async () => {
    const files = Object.fromEntries(
      ['a/x', 'b/a/x', 'b/x.tmpl', 'c/test/x', 'test/x'].map((path) => [`${path}.yaml`, invalidWidget]),
    )
    const line = '. --exclude ./a --exclude *.tmpl.yaml --exclude test/ --old .base'
    const { findingLines, summary } = await runValidate(line, { ...files, '.base/a/x.yaml': '{{ broken' })
    expect(findingLines.filter((each) => each.includes('error'))).toEqual(['b/a/x.yaml:5 error spec.size'])
    expect(summary.excludedFiles).toBe(4)
  })

  test('--skip matches groups and kinds, and the summary lists the kinds without a CRD', async () => {
    const kinds = ['a.example.org/v1 A', 'b.example.net/v1 B', 'b.example.net/v1 C', 'v1 Service', 'apps/v1 Deployment']
    const manifests = kinds.map((text) => createObject(...(text.split(' ') as [string, string]), 'a'))
    const { summary } = await runValidate('m.yaml --skip *.example.org,b.example.net/b --skip core/Service --strict', {
      'm.yaml': joinDocuments(...manifests),
    })
    expect(summary).toMatchObject({ invalid: 2, skipped: { filteredOut: 3 }, kindsWithoutCrd: ['b.example.net/C'] })
  })

  test('--allow-empty skips the non-manifest files that a pre-commit hook passes', async () => {
    const files = {
      'chart/Chart.yaml': 'apiVersion: v2',
      'chart/templates/a.yaml': '{{ a }}: {{',
      'package.json': '{}',
    }
    const { status, findingLines } = await runValidate(`${Object.keys(files).join(' ')} --allow-empty`, files)
    expect(findingLines).toEqual([])
    expect(status).toBe(0)
  })

  test.each([
    ['--skip v1/Secret', /expected GROUP or GROUP\/KIND/],
    ['--exclude !a', /cannot exclude "!a"/],
    ['--apply client --force-conflicts', /needs --apply server/],
  ])('%s is rejected', async (flags, message) => {
    expect(await runValidate(`. ${flags}`, {})).toMatchObject({ status: 2, stderr: expect.stringMatching(message) })
  })

  test('the config file has every setting, with paths relative to its directory, and --exclude adds to it', async () => {
    const config = `validate: {manifests: [../deploy], crds: [../.crds], exclude: [../deploy/a.yaml], skip: [other.org], strict: true}`
    const files = {
      'ci/config.yaml': config,
      'deploy/a.yaml': invalidWidget,
      'deploy/b.yaml': invalidWidget,
      'deploy/c.yaml': joinDocuments(
        CONFIG_MAP,
        CONFIG_MAP,
        createObject('other.org/v1', 'A', 'a'),
        createWidgetYaml('a', 'size: 1'),
      ),
    }
    const { status, findingLines } = await runValidate('--exclude b.yaml', files, ['--config', 'ci/config.yaml'])
    expect(findingLines).toEqual(['deploy/c.yaml:5 error RepeatedObject'])
    expect(status).toBe(1)
  })
})

test.concurrent('--print keeps all digits of an integer', async () => {
  const files = {
    '.crds/widget.yaml': createCrdYaml('Widget', {
      spec: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true },
    }),
    'a.yaml': createWidgetYaml('a', 'a: &a [-9223372036854775807]', 'b: *a'),
  }
  const [json, yaml] = await Promise.all([
    runValidate('a.yaml --print', files),
    runCrdkit(['validate', 'a.yaml', '--print', '--crds', '.crds'], { cwd: createTempDirectory(files) }),
  ])
  for (const { stdout } of [json, yaml]) expect(stdout.match(/ -9223372036854775807$/gm)).toHaveLength(2)
})

test.concurrent('an object is measured as JSON, with its aliases expanded', async () => {
  const formatTags = (count: number) => `tags: [&a ${'x'.repeat(2 ** 20)}${', *a'.repeat(count - 1)}]`
  const { findingLines } = await runValidate('.', {
    '.crds/widget.yaml': createCrdYaml('Widget', {
      spec: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true },
    }),
    ...Object.fromEntries([1, 2, 3].map((count) => [`${count}.yaml`, createWidgetYaml('a', formatTags(count))])),
  })
  expect(findingLines).toEqual(['2.yaml:1 error TooLargeToStore', '3.yaml:1 error RequestEntityTooLarge'])
})
