// What `crdkit validate` fails on and passes under default settings. Each test validates many files in one process.
import { load } from 'js-yaml'
import { describe, expect, test } from 'vitest'
import { createTempDirectory, readFiles, runCrdkit } from '../support/cli.ts'
import { CONFIG_MAP, createCrdYaml, createWidgetYaml, joinDocuments, WIDGET_CRD } from './fixtures.ts'

type Files = Record<string, string | Uint8Array>

/** Runs `crdkit validate` in a git repository with `files`. `findings` has each distinct `FILE SEVERITY REASON`, sorted. */
async function runValidate(commandLine: string, files: Files) {
  const cwd = createTempDirectory({ '.git/HEAD': '', '.crds/widget.yaml': WIDGET_CRD, ...files })
  const args = ['validate', ...commandLine.split(' '), '--crds', '.crds', '--format', 'json']
  const { status, stdout, stderr } = await runCrdkit(args, { cwd })
  const report = JSON.parse(stdout || '{"findings": []}')
  const findings = report.findings.map(({ file = '-', severity, reason }: any) => `${file} ${severity} ${reason}`)
  return { status, stderr, report, summary: report.summary, findings: [...new Set(findings)].sort() }
}

const createObject = (apiVersion: string, kind: string, body = '', metadata = '') =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata: {name: a, ${metadata}}\n${body}\n`
const createJob = (image: string, metadata = '') =>
  createObject(
    'batch/v1',
    'Job',
    `spec: {template: {spec: {restartPolicy: Never, containers: [{name: a, image: ${image}}]}}}`,
    metadata,
  )
const createClaim = (storage: string, spec = '', metadata = '') =>
  createObject(
    'v1',
    'PersistentVolumeClaim',
    `spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: ${storage}}}, ${spec}}`,
    metadata,
  )

describe.concurrent('--allow-missing-crds', () => {
  test('skips only headers that a CRD can have', async () => {
    const { status, findings, summary } = await runValidate('. --allow-missing-crds', {
      'case.yaml': createObject('example.com/v1', 'widget'),
      'crd-kind.yaml': createObject('apiextensions.k8s.io/v1', 'CustomResourceDefinitoin'),
      'dotless.yaml': createObject('app/v1', 'Deployment'),
      'group.yaml': createObject('rbac.authorisation.k8s.io/v1', 'Role'),
      'lost-group.yaml': createObject('v1', 'Widget'),
      'metadata.yaml': createObject('other.org/v1', 'Gizmo', '', 'labels: {port: 80}'),
      'no-version.yaml': createObject('cert-manager.io', 'Certificate'),
      'uppercase.yaml': createObject('other.org/V1', 'Gizmo'),
      'skipped.yaml': joinDocuments(
        createObject('gateway.networking.k8s.io/v1', 'Gateway'),
        createObject('serving.knative.dev/v1', 'Service'),
      ),
    })
    expect(findings).toEqual([
      'case.yaml error MissingCrd',
      'crd-kind.yaml error UnknownKind',
      'dotless.yaml error UnservedVersion',
      'group.yaml error UnservedVersion',
      'lost-group.yaml error MissingCrd',
      'metadata.yaml error BadRequest',
      'no-version.yaml error UnknownKind',
      'uppercase.yaml error UnknownKind',
    ])
    expect({ status, skipped: summary.skipped.missingCrd }).toEqual({ status: 1, skipped: 2 })
  })
})

describe.concurrent('errors', () => {
  test('a missing CRD is reported once for each kind', async () => {
    const gizmo = createObject('other.org/v1', 'Gizmo')
    const files = { 'a.yaml': gizmo, 'b.yaml': gizmo, 'c.yaml': gizmo, 'd.yaml': createObject('other.org/v1', 'Queue') }
    const { findings, summary, report } = await runValidate('.', files)
    expect(findings).toEqual(['a.yaml error MissingCrd', 'd.yaml error MissingCrd'])
    expect(report.findings[0].message).toContain('also for 2 other objects')
    expect(summary.invalid).toBe(4)
  })

  test('a malformed manifest in a directory fails', async () => {
    const { findings } = await runValidate('. --render none', {
      'fragment.yaml': `${CONFIG_MAP}---\ndata: {a: b}\n`,
      'header.yaml': 'apiversion: v1\nKind: ConfigMap\n',
      'list.yaml': '- {apiVersion: v1, kind: ConfigMap, metadata: {name: a}}\n',
      'app/kustomization.yaml': 'resources: [duplicate.yaml, values.yaml]',
      'app/duplicate.yaml': createWidgetYaml('a', 'size: 1', 'size: 2'),
      'app/values.yaml': 'replicas: 1\n',
    })
    expect(findings).toEqual([
      'app/duplicate.yaml warning RepeatedKey',
      'app/values.yaml error NotAnObject',
      'fragment.yaml error NotAnObject',
      'header.yaml error NotAnObject',
      'list.yaml error NotAnObject',
    ])
  })

  test('an object fails if its invalid CRD is skipped', async () => {
    const manifests = joinDocuments(
      createCrdYaml('Gizmo', { spec: { type: 'list' } }),
      createObject('example.com/v1', 'Gizmo'),
      CONFIG_MAP,
    )
    const { findings } = await runValidate('a.yaml --skip apiextensions.k8s.io', { 'a.yaml': manifests })
    expect(findings).toEqual(['a.yaml error UnusableCrd'])
  })

  test('every kind is measured in its storage encoding', async () => {
    const { findings } = await runValidate('.', {
      'crd.yaml': createCrdYaml('Gizmo', { spec: { type: 'object', description: 'a'.repeat(1_600_000) } }),
      // JSON takes six bytes for `<`, and protobuf one.
      'fits.yaml': createObject('v1', 'ConfigMap', `data: {a: ${'<'.repeat(400_000)}}`),
      'job.yaml': createJob('a'.repeat(1_600_000)),
      'request.yaml': createJob('a'.repeat(3_200_000)),
    })
    expect(findings).toEqual([
      'crd.yaml error TooLargeToStore',
      'job.yaml error TooLargeToStore',
      'request.yaml error RequestEntityTooLarge',
    ])
  })

  test('the findings of one object are truncated', async () => {
    const { report } = await runValidate('a.yaml', {
      'a.yaml': createWidgetYaml('a', 'size: 1', `tags: [${'1,'.repeat(20_000)}]`),
    })
    expect(report.findings).toHaveLength(101)
    expect(report.findings.at(-1).reason).toBe('TooManyFindings')
  })

  test('a version that the target server still serves passes', async () => {
    const level = createObject(
      'flowcontrol.apiserver.k8s.io/v1beta3',
      'PriorityLevelConfiguration',
      'spec: {type: Limited, limited: {limitResponse: {type: Reject}}}',
    )
    expect(await runValidate('a.yaml --kubernetes-version 1.31 --strict', { 'a.yaml': level })).toMatchObject({
      status: 0,
      report: { findings: [{ severity: 'warning', message: expect.stringContaining('unavailable in v1.32+') }] },
    })
  })
})

describe.concurrent("other tools' files", () => {
  const DIALECT_FILES = {
    '.vscode/settings.json': '// Editor\n{"a": 1, /* b */}\n',
    'events.json': '{"a": 1}\n{"a": 2,,}\n',
    'playbook.yaml': '- hosts: all\n  vars:\n    a: {{ b }}: c\n',
    'config.yaml': '{% for host in hosts %}\n- {{ host }}\n{% endfor %}\n',
  }

  test('are skipped', async () => {
    const result = await runValidate('. --fail-on-warnings', {
      ...DIALECT_FILES,
      'a.yaml': CONFIG_MAP,
      'catalog-info.yaml': createObject('backstage.io/v1alpha1', 'Component', 'spec: {type: service}'),
      'k3d.yaml': createObject('k3d.io/v1alpha5', 'Simple', 'servers: 1'),
      'kind.yaml': 'kind: Cluster\napiVersion: kind.x-k8s.io/v1alpha4\n',
      'kubeconfig.yaml': 'apiVersion: v1\nkind: Config\nclusters: []\n',
      'local.yaml': createObject(
        'v1',
        'ConfigMap',
        'data: {a: 1}',
        'annotations: {config.kubernetes.io/local-config: true}',
      ),
      'skaffold.yaml': createObject('skaffold/v4beta11', 'Config', 'build: {}'),
      'talos.yaml': 'apiVersion: v1alpha1\nkind: UserVolumeConfig\nname: data\n',
    })
    expect(result).toMatchObject({ status: 0, findings: [], summary: { valid: 1, skipped: { builtIn: 7 } } })
  })

  test('do not hide a manifest with a syntax error', async () => {
    const files = {
      'app/kustomization.yaml': 'resources: {{ a }}: b',
      'commented.json': '// A\n{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}}',
      'embedded.yaml': `${CONFIG_MAP}data:\n  a: |\n    {% if b %}\n b: [\n`,
      'indented.yaml': '  apiVersion: v1\n  kind: ConfigMap\n  metadata: {name: {{ a }}\n',
      'truncated.json': '{"apiVersion": "v1", "ki',
    }
    const { status, findings } = await runValidate('. --render none', files)
    expect(findings).toEqual(Object.keys(files).map((file) => `${file} error Unreadable`))
    expect(status).toBe(2)
  })

  test('a template of manifests is skipped with a warning', async () => {
    const named = CONFIG_MAP.replace('settings', '"{{ name }}"')
    const { status, report } = await runValidate('.', {
      'a.yaml': CONFIG_MAP,
      'b.j2.yaml': named,
      'c.yaml': `${CONFIG_MAP}data:\n{% for key in keys %}\n  {{ key }}: a\n{% endfor %}\n`,
      'role/tasks/main.yaml': '[]',
      'role/templates/a.yaml': named,
    })
    expect(report.findings.map(({ reason }: any) => reason)).toEqual(['Template', 'Template', 'Template'])
    expect(status).toBe(0)
  })

  test.each(['.', '**/*'])('are skipped among the CRDs of %s, and hidden CRDs are read', async (input) => {
    const ignored = ['.git', '.terraform', 'node_modules', '.base', 'cache'].map((name) => [`${name}/a.yaml`, 'a: ['])
    const cwd = createTempDirectory({
      ...DIALECT_FILES,
      ...Object.fromEntries(ignored),
      '.base/.git/HEAD': '',
      'cache/CACHEDIR.TAG': '',
      '.hidden/widget.yaml': WIDGET_CRD,
    })
    const run = await runCrdkit(['validate', '-', '--crds', input], { cwd, stdin: createWidgetYaml('a', 'size: 1') })
    expect(run).toEqual({ status: 0, stdout: '1 object checked: 1 valid, 0 invalid\n', stderr: '' })
    expect(await runCrdkit(['cost', input], { cwd })).toMatchObject({ status: 0, stderr: '' })
  })
})

describe.concurrent('--old', () => {
  /** Returns the files of `new/` and `.old/` for `[old, new]` manifests by name. */
  const createRevisions = (pairs: Record<string, string[]>) =>
    Object.fromEntries(
      Object.entries(pairs).flatMap(([name, [old, next]]) => [
        [`.old/${name}.yaml`, old!],
        [`new/${name}.yaml`, next!],
      ]),
    )

  test('a recreated object is validated as a create', async () => {
    const createPair = (metadata = '') => [createJob('a', metadata), createJob('b', metadata)]
    const { findings } = await runValidate('new --old .old', {
      ...createRevisions({
        argo: createPair('annotations: {argocd.argoproj.io/sync-options: "Replace=true,Force=true"}'),
        label: createPair('labels: {kustomize.toolkit.fluxcd.io/force: Enabled}'),
        replaced: createPair('annotations: {argocd.argoproj.io/sync-options: Replace=true}'),
      }),
    })
    expect(findings).toEqual(['new/replaced.yaml error FieldValueInvalid'])
  })

  test.each(['', ' --apply client'])('cluster state that one side lacks causes no error%s', async (flags) => {
    const rule = "self.spec == oldSelf.spec || oldSelf.status.phase == 'Paused'"
    const gizmoCrd = load(createCrdYaml('Gizmo')) as any
    Object.assign(gizmoCrd.spec.versions[0], { subresources: { status: {} } }).schema.openAPIV3Schema = {
      type: 'object',
      'x-kubernetes-validations': [{ rule }],
      properties: { spec: { type: 'integer' }, status: { type: 'object', properties: { phase: { type: 'string' } } } },
    }
    const createGizmo = (body: string) => createObject('example.com/v1', 'Gizmo', body)
    const liveMetadata =
      'namespace: default, uid: u, annotations: {kubectl.kubernetes.io/last-applied-configuration: "{}"}'
    const { findings } = await runValidate(`new --old .old${flags}`, {
      '.crds/gizmo.json': JSON.stringify(gizmoCrd),
      ...createRevisions({
        bound: [`${createClaim('1Gi', 'volumeName: pv', liveMetadata)}status: {phase: Bound}`, createClaim('2Gi')],
        grown: [`${createClaim('1Gi')}status: {}`, createClaim('2Gi')],
        running: [createGizmo('spec: 1\nstatus: {phase: Running}'), createGizmo('spec: 2')],
        shrunk: [createClaim('2Gi'), createClaim('1Gi')],
        unknown: [createGizmo('spec: 1'), createGizmo('spec: 2')],
      }),
    })
    expect(findings).toEqual([
      'new/running.yaml error FieldValueInvalid',
      'new/shrunk.yaml error FieldValueForbidden',
      'new/unknown.yaml warning DependsOnCluster',
    ])
  })

  test.each([
    ['apps/shop', 'base/apps/shop', 0],
    ['apps/shop', 'base/apps/shpo', 2],
    ['apps/shop', 'bsae/apps/shop', 2],
    ['apps/web', 'base/web', 2],
  ])('for %s, the missing path %s exits with %i', async (input, oldPath, status) => {
    const files = { 'apps/shop/a.yaml': CONFIG_MAP, 'apps/web/a.yaml': CONFIG_MAP, 'base/apps/web/a.yaml': CONFIG_MAP }
    const result = await runValidate(`${input} --old ${oldPath} --fail-on-warnings`, files)
    expect(result.status).toBe(status)
    expect(result.summary?.missingOldPaths ?? result.stderr).toContain(oldPath)
  })

  test('a hidden path is not among the manifests', async () => {
    const result = await runValidate('. --old .base', {
      'a.yaml': createWidgetYaml('a', 'size: 1'),
      '.base/a.yaml': createWidgetYaml('a', 'size: 0'),
    })
    expect(result).toMatchObject({ status: 0, summary: { valid: 1, updates: 1 } })
  })
})

describe.concurrent('settings', () => {
  test('--fail-on-warnings counts the warnings about inputs, in validate and diff', async () => {
    const files = {
      'chart/Chart.yaml': 'apiVersion: v2\nname: chart\ndependencies: [{name: db}]\n',
      'chart/crds/widget.yaml': WIDGET_CRD,
    }
    expect(await runValidate('chart --fail-on-warnings --render none', files)).toMatchObject({
      status: 1,
      findings: ['- warning InputWarning'],
    })
    const diff = await runCrdkit(['diff', 'chart', 'chart', '--fail-on-warnings'], { cwd: createTempDirectory(files) })
    expect(diff.status).toBe(1)
  })

  test('inputs on the command line keep the settings of the target that writes to -o', async () => {
    const config = 'targets: {a: {inputs: [crds], outputs: {code: out}, importExtension: ts}}'
    const cwd = createTempDirectory({ 'crdkit.config.yaml': config, 'other.yaml': createCrdYaml('Gizmo') })
    await runCrdkit(['generate', 'other.yaml', '-o', 'out'], { cwd })
    expect(readFiles(cwd)['out/example.com/v1/index.ts']).toContain("from './Gizmo.ts'")
  })
})
