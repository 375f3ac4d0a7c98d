// What one file's check reports without rendering, in each kind of repository.
import { join } from 'node:path'
import { EditorSession, type FileFinding } from '@crdkit/validate/internal/editor'
import { dump } from 'js-yaml'
import { describe, expect, it } from 'vitest'
import { CONFIG_MAP, createCrdYaml, createWidgetYaml, joinDocuments, WIDGET_CRD } from '../cli/fixtures.ts'
import { createTempDirectory } from '../support/files.ts'

function createSession(files: Record<string, string>, options = {}) {
  const rootDirectory = createTempDirectory({ 'api/crd.yaml': WIDGET_CRD, ...files })
  const session = new EditorSession({
    rootDirectory,
    options: { manifests: ['.'], ...options },
    isTrusted: false,
    isRecursive: true,
    onLoaded() {},
    runProgram: () => expect.unreachable('a program ran'),
  })
  /** With `text`, edits the file first. */
  function check(path: string, text?: string): Promise<FileFinding[]> {
    if (text !== undefined) session.setBuffer(join(rootDirectory, path), text)
    return session.checkFile(join(rootDirectory, path))
  }
  const listReasons = async (path: string, text?: string): Promise<string[]> =>
    (await check(path, text)).map(({ reason }) => reason)
  return { check, listReasons }
}

const INVALID = createWidgetYaml('web', 'size: 0')
const CHART = 'apiVersion: v2\nname: chart\nversion: 1.0.0\n'

function createFluxKustomization(spec: object): string {
  return dump({ apiVersion: 'kustomize.toolkit.fluxcd.io/v1', kind: 'Kustomization', metadata: { name: 'apps' }, spec })
}

it.each(['a: [\n', 'a: b: c\n', '--- text\n'])('checks the documents around the syntax error %j', async (broken) => {
  const text = joinDocuments(INVALID, broken, createWidgetYaml('db', 'size: x'), 'b: "\n')
  const findings = await createSession({}).check('web.yaml', text)
  const { Unreadable = [], ...others } = Object.groupBy(findings, ({ reason }) => reason)
  expect(Unreadable).toHaveLength(2)
  expect(others).toMatchObject({
    FieldValueInvalid: [{ location: { line: 5 } }],
    FieldValueTypeInvalid: [{ location: { line: 13 } }],
  })
})

it('quotes no value of a Secret', async () => {
  const header = 'apiVersion: v1\nkind: Secret\nmetadata: {name: a}\n'
  const bodies = ['data: {a: hunter2!}', 'stringData: {a: [hunter2]}', 'data: {a:hunter2}', 'data: {a: *hunter2}']
  for (const body of bodies) {
    const findings = await createSession({}).check('secret.yaml', `${header}${body}\n`)
    expect(findings).not.toEqual([])
    expect(
      JSON.stringify(findings.map(({ message, hint, replacement }) => [message, hint, replacement])),
    ).not.toContain('hunter2')
  }
})

it.each(
  Object.entries({
    'chart/templates/widget.yaml': createWidgetYaml('web', 'size: {{ .Values.size }}'),
    'chart/templates/quoted.yaml': createWidgetYaml('web', 'size: "{{ .Values.size }}"'),
    'chart/templates/_helpers.tpl': '{{- define "name" -}}\nkind: x\n{{- end }}\n',
    'chart/values.yaml': 'kind: Deployment\nimage: {tag: latest}\n',
    'chart/Chart.yaml': CHART,
    'roles/web/templates/widget.yaml.j2': createWidgetYaml('web', 'size: {{ size }}'),
    '.github/workflows/ci.yml': `on: push\njobs:\n  test:\n    if: \${{ github.ref }}\n`,
    'compose.yaml': 'services:\n  web: {image: nginx}\n',
    'stack.yaml': 'Resources:\n  A: {Type: !Ref B}\n',
    'tsconfig.json': '{\n  // A comment\n  "compilerOptions": {},\n}\n',
    'kind.yaml': 'apiVersion: kind.x-k8s.io/v1alpha4\nkind: Cluster\n',
    'base/kustomization.yaml': 'apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\nresources: []\n',
    'renovate.json5': '{\n  // A comment\n  extends: ["a:b"],\n}\n',
    'empty.yaml': '',
  }),
)('reports nothing in %s', async (path, text) => {
  expect(await createSession({ 'chart/Chart.yaml': CHART }).check(path, text)).toEqual([])
})

describe('a missing CRD', () => {
  const gadget = INVALID.replace('Widget', 'Thing')
  const crd = WIDGET_CRD.replaceAll('Widget', 'Thing').replaceAll('widgets', 'things')

  it('is not reported if a template may define it', async () => {
    const files = {
      'chart/Chart.yaml': CHART,
      'chart/templates/crd.yaml': `{{- if .Values.crds }}\n${crd}{{- end }}\n`,
    }
    expect(await createSession(files).check('web.yaml', gadget)).toEqual([])
  })

  it('has the syntax error of its file as the cause', async () => {
    expect(await createSession({ 'thing.yaml': `${crd}a: b: c\n` }).check('web.yaml', gadget)).toMatchObject([
      { reason: 'MissingCrd', causes: [{ location: { file: 'thing.yaml' } }] },
    ])
  })
})

describe('with kustomize', () => {
  const base = {
    'base/kustomization.yaml': 'resources: [web.yaml]\n',
    'base/web.yaml': createWidgetYaml('web', 'limit: 5'),
  }
  const sizePatch = createWidgetYaml('web', 'size: 3')
  const jsonPatch = { target: { kind: 'Widget' }, patch: '- {op: add, path: /spec/size, value: 3}' }
  const createOverlay = (fields: object) => ({ 'prod/kustomization.yaml': dump({ resources: ['../base'], ...fields }) })

  it('checks a patch in another directory as a partial object', async () => {
    const { listReasons } = createSession({ ...base, ...createOverlay({ patches: [{ path: '../patches/web.yaml' }] }) })
    expect(await listReasons('patches/web.yaml', createWidgetYaml('web', 'note: a'))).toEqual([])
    expect(await listReasons('patches/web.yaml', createWidgetYaml('web', 'noet: a'))).toEqual(['BadRequest'])
    await listReasons('prod/kustomization.yaml', 'resources: [../base]\n')
    expect(await listReasons('patches/web.yaml', createWidgetYaml('web', 'note: a'))).toEqual(['FieldValueRequired'])
  })

  it.each(
    Object.entries({
      'a patch file': { ...createOverlay({ patches: [{ path: 'size.yaml' }] }), 'prod/size.yaml': sizePatch },
      'an inline patch': createOverlay({ patches: [{ patch: sizePatch }] }),
      'a JSON patch': createOverlay({ patches: [jsonPatch] }),
      'a replacement': createOverlay({
        replacements: [{ targets: [{ select: { name: 'web' }, fieldPaths: ['spec.size'] }] }],
      }),
      'a component': {
        ...createOverlay({ components: ['../size'] }),
        'size/kustomization.yaml': dump({ patches: [jsonPatch] }),
      },
      'a Flux Kustomization': { 'flux.yaml': createFluxKustomization({ path: './base', patches: [jsonPatch] }) },
    }),
  )('accepts a base that %s completes, and reports its other errors', async (_name, files) => {
    const { listReasons } = createSession({ ...base, ...files })
    expect(await listReasons('base/web.yaml')).toEqual([])
    expect(await listReasons('base/web.yaml', createWidgetYaml('web', 'mode: slow'))).toEqual([
      'FieldValueNotSupported',
    ])
  })

  it.each([createWidgetYaml('db', 'size: 3'), createWidgetYaml('web', 'note: a')])(
    'reports a missing field that the patch %j does not add',
    async (patch) => {
      const { listReasons } = createSession({ ...base, ...createOverlay({ patches: [{ patch }] }) })
      expect(await listReasons('base/web.yaml')).toEqual(['FieldValueRequired'])
    },
  )

  it('accepts any name for a Namespace that a kustomization renames', async () => {
    const { listReasons } = createSession({ ...base, ...createOverlay({ namespace: 'shop' }) })
    expect(await listReasons('base/web.yaml', 'apiVersion: v1\nkind: Namespace\nmetadata: {name: _}\n')).toEqual([])
  })

  it('reports a rule unless a patch writes a field that it reads', async () => {
    const text = createWidgetYaml('web', 'size: 20')
    for (const [line, reasons] of [
      ['limit: 30', []],
      ['note: a', ['FieldValueInvalid']],
    ] as const) {
      const overlay = createOverlay({ patches: [{ patch: createWidgetYaml('web', line) }] })
      expect(await createSession({ ...base, ...overlay }).listReasons('base/web.yaml', text)).toEqual(reasons)
    }
  })
})

it('accepts a variable only in a repository that uses Flux', async () => {
  const text = createWidgetYaml('web', `size: \${SIZE}`)
  const files = { 'flux.yaml': createFluxKustomization({ path: './apps' }) }
  expect(await createSession(files).listReasons('apps/web.yaml', text)).toEqual([])
  expect(await createSession({}).listReasons('apps/web.yaml', text)).toEqual(['FieldValueTypeInvalid'])
})

describe('objects in other files', () => {
  const createPolicy = (expression: string): string => {
    const header = { apiVersion: 'admissionregistration.k8s.io/v1', metadata: { name: 'size' } }
    const resourceRules = [
      { apiGroups: ['example.com'], apiVersions: ['*'], operations: ['*'], resources: ['widgets'] },
    ]
    const paramKind = { apiVersion: 'v1', kind: 'ConfigMap' }
    const paramRef = { name: 'settings', namespace: 'shop', parameterNotFoundAction: 'Deny' }
    const spec = { paramKind, matchConstraints: { resourceRules }, validations: [{ expression }] }
    const bindingSpec = { policyName: 'size', validationActions: ['Deny'], paramRef }
    return joinDocuments(
      dump({ ...header, kind: 'ValidatingAdmissionPolicy', spec }),
      dump({ ...header, kind: 'ValidatingAdmissionPolicyBinding', spec: bindingSpec }),
    )
  }
  const createParams = (max: number) => `${CONFIG_MAP.replace('}', ', namespace: shop}')}data: {max: '${max}'}\n`
  const files = {
    'policies/size.yaml': createPolicy('object.spec.size <= int(params.data.max)'),
    'policies/params.yaml': createParams(3),
    'apps/web.yaml': createWidgetYaml('web, namespace: shop', 'size: 5'),
  }

  it.each([{}, { manifests: ['apps'], policies: ['policies'] }])(
    'follows unsaved edits to a policy and its params, with the options %j',
    async (options) => {
      const { listReasons } = createSession(files, options)
      expect(await listReasons('apps/web.yaml')).toEqual(['AdmissionPolicy'])
      await listReasons('policies/params.yaml', createParams(5))
      expect(await listReasons('apps/web.yaml')).toEqual([])
      await listReasons('policies/size.yaml', createPolicy('object.spec.size < int(params.data.max)'))
      expect(await listReasons('apps/web.yaml')).toEqual(['AdmissionPolicy'])
    },
  )

  it('throws for no prefix of a file, as it is typed', async () => {
    const patches = [{ target: { kind: 'Widget' }, patch: '- {op: add, path: /spec/size, value: 3}' }]
    const texts = {
      ...files,
      'api/crd.yaml': createCrdYaml('Widget', { spec: { type: 'object', required: ['limit'] } }),
      'apps/kustomization.yaml': dump({
        resources: ['web.yaml'],
        patches,
        replacements: [{ targets: [{ fieldPaths: ['a'] }] }],
      }),
      'flux.yaml': createFluxKustomization({ path: './apps', components: ['../size'], patches }),
    }
    const { check } = createSession(texts)
    const step = process.env.CRDKIT_RUNS ? 1 : 11
    for (const [path, text] of Object.entries(texts)) {
      for (let length = 0; length < text.length; length += step) {
        await expect(check(path, text.slice(0, length))).resolves.toBeInstanceOf(Array)
        await expect(check('apps/web.yaml')).resolves.toBeInstanceOf(Array)
      }
      await check(path, text)
    }
  })

  it('ignores a policy that is not among the manifests', async () => {
    expect(await createSession(files, { manifests: ['apps'] }).check('apps/web.yaml')).toEqual([])
  })

  it('reports the later of two Services with one node port', async () => {
    const createService = (name: string) =>
      `apiVersion: v1\nkind: Service\nmetadata: {name: ${name}}\nspec: {type: NodePort, ports: [{port: 80, nodePort: 30080}]}\n`
    const { listReasons } = createSession({ 'a.yaml': createService('a'), 'b.yaml': createService('b') })
    expect([await listReasons('a.yaml'), await listReasons('b.yaml')]).toEqual([[], ['AllocationConflict']])
  })
})
