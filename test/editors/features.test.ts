// `|` marks the cursor.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { Workspace } from '@crdkit/validate'
import { EditorSession, type EditorSessionOptions } from '@crdkit/validate/internal/editor'
import { describe, expect, it } from 'vitest'
import type { ClientCapabilities, TextEdit } from 'vscode-languageserver'
import { TextDocument } from 'vscode-languageserver-textdocument'
import { listCompletions } from '../../packages/crdkit/src/lsp/features/completion.ts'
import { findDefinition } from '../../packages/crdkit/src/lsp/features/definition.ts'
import { getHover } from '../../packages/crdkit/src/lsp/features/hover.ts'
import { listQuickFixes } from '../../packages/crdkit/src/lsp/features/quick-fixes.ts'
import { createCrdYaml } from '../cli/fixtures.ts'
import { createTempDirectory } from '../support/files.ts'
import { TestRepository } from '../support/git.ts'
import { SITE_CRD } from './fixtures.ts'

const SITE = 'apiVersion: example.com/v1\nkind: Site\n'
const SPEC_FIELDS = ['tier', 'example.com/note', 'isPublic', 'modes', 'ports', 'replicas', 'template', 'zones']
const CRD = 'apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\n'

function createEditor(files: Record<string, string>, options: Partial<EditorSessionOptions> = {}) {
  const rootDirectory = createTempDirectory(files)
  const defaults = { options: { manifests: ['.'] }, isTrusted: false, isRecursive: true, onLoaded() {} }
  const session = new EditorSession({ rootDirectory, ...defaults, ...options })
  function openDocument(markedText: string, name = 'site.yaml', capabilities: ClientCapabilities = {}) {
    const path = join(rootDirectory, name)
    const offset = markedText.lastIndexOf('|')
    const text = offset < 0 ? markedText : markedText.slice(0, offset) + markedText.slice(offset + 1)
    const document = TextDocument.create(pathToFileURL(path).href, 'yaml', 1, text)
    const host = {
      getDocument: () => document,
      getKindIndex: () => session.getKindIndex(path),
      getClientCapabilities: () => capabilities,
    }
    return { document, host, params: { textDocument: document, position: document.positionAt(offset) } }
  }
  return { rootDirectory, session, openDocument }
}

const { openDocument, rootDirectory } = createEditor({ 'crds/sites.yaml': SITE_CRD })

async function listLabels(text: string, open = openDocument, name?: string): Promise<string[]> {
  const { host, params } = open(text, name)
  const items = await listCompletions(host, params)
  return items.toSorted((a, b) => a.sortText!.localeCompare(b.sortText!)).map(({ label }) => label)
}

describe('completion', () => {
  it.each([
    ['|', ['apiVersion', 'kind', 'metadata']],
    [`${SITE}|`, ['metadata', 'spec']],
    [`${SITE}spec:\n  |`, SPEC_FIELDS],
    [
      `${SITE}spec:\n  modes: []\n  re|\n  tier: Free\n`,
      ['example.com/note', 'isPublic', 'ports', 'replicas', 'template', 'zones'],
    ],
    [`${SITE}spec:\n  ti|er: Free\n`, SPEC_FIELDS],
    ['spec:\n  tier: |\nkind: "Site" # Comment\napiVersion: example.com/v1', ['Free', 'Paid']],
    [`${SITE}spec:\n  isPublic: t|`, ['true', 'false']],
    [`${SITE}spec:\n  replicas: |`, ['2']],
    [`${SITE}spec:\n  modes:\n  - |`, ['On', 'Auto']],
    [`${SITE}spec:\n  modes: [Auto, |]`, ['On', 'Auto']],
    [`${SITE}spec:\n  ports:\n  - name: a\n  - |`, ['port', 'name']],
    [`${SITE}spec:\n  ports:\n    - name: a\n      |\n    - port: 1`, ['port']],
    [`${SITE}spec:\n  ports:\n  - |\n    port: 1`, ['name']],
    [`${SITE}spec:\n  ports: [{name: a}, {port: 1, |`, ['name']],
    [`${SITE}spec:\n  ports: [\n    {name: a},\n    {po|\n  tier: Free`, ['port', 'name']],
    [`${SITE}spec:\n  zones:\n    east: &east\n      |`, ['weight']],
    [`${SITE}spec:\n{{- if .Values.isPaid }}\n  tier: |\n{{- end }}`, ['Free', 'Paid']],
    [`${SITE}spec:\n  template:\n    |`, ['apiVersion', 'kind', 'metadata']],
    [
      `${SITE}spec:\n  template:\n    apiVersion: v1\n    kind: Pod\n    spec:\n      restartPolicy: |`,
      ['Always', 'OnFailure', 'Never'],
    ],
    [`kind: [broken\n---\n${SITE}spec:\n  tier: |\n---\nkind: Pod`, ['Free', 'Paid']],
    [`\ufeff${SITE}spec:\n\n  tier: |\n`.replaceAll('\n', '\r\n'), ['Free', 'Paid']],
    [
      'apiVersion: v1\nitems:\n- apiVersion: example.com/v1\n  kind: Site\n  spec:\n    tier: |\nkind: List',
      ['Free', 'Paid'],
    ],
    ['apiVersion: example.com/v1\nkind: SiteList\nitems:\n- spec: {tier: |}', ['Free', 'Paid']],
    ['{"spec": {"tier": "|"}, "apiVersion": "example.com/v1", "kind": "Site"}', ['Free', 'Paid']],
    ['{\n"apiVersion": "example.com/v1",\n"spec": {\n"|\n},\n"kind": "Site"\n}', SPEC_FIELDS],
    ['kind: Site\napiVersion: |', ['example.com/v1', 'example.com/v1beta1']],
    ['kind: Certificate\napiVersion: |', expect.arrayContaining(['cert-manager.io/v1'])],
    ['apiVersion: batch/v1\nkind: |', ['CronJob', 'Job']],
    ['apiVersion: apps/v1\nkind: Deployment\nspec:\n  template:\n    spec:\n      restartPolicy: |', ['Always']],
    [`${SITE}metadata:\n  |`, expect.arrayContaining(['name', 'labels', 'ownerReferences'])],
    [`${CRD}spec:\n  scope: |`, ['Cluster', 'Namespaced']],
    [
      `${CRD}spec:\n  versions:\n  - schema:\n      openAPIV3Schema:\n        properties:\n          a:\n            items:\n              x-kubernetes-list-type: |`,
      ['atomic', 'map', 'set'],
    ],
    [`${SITE}spec:\n  tier: # |`, []],
    [`${SITE}spec:\n  # |`, []],
    [`${SITE}spec:\n  example.com/note: >\n    tier: |`, []],
    [`${SITE}spec:\n  unknown:\n    |`, []],
    ['services:\n  web: {}\n|', []],
  ])('proposes for %j', async (text, expected) => {
    expect(await listLabels(text)).toEqual(expected)
  })

  it.each([
    [`${SITE}spec:\n  rep|`, 'replicas', `${SITE}spec:\n  replicas: `],
    [`${SITE}spec:\n  re|p: 1`, 'replicas', `${SITE}spec:\n  replicas: 1`],
    [`${SITE}spec:\n  tier:|`, 'Paid', `${SITE}spec:\n  tier: Paid`],
    [`${SITE}spec:\n  tier: 'F|' # Comment`, 'Free', `${SITE}spec:\n  tier: 'Free' # Comment`],
    [`${SITE}spec:\n  modes:\n    |`, 'On', `${SITE}spec:\n  modes:\n    - "On"`],
    [`${SITE}spec:\n  ports:\n    |`, 'port', `${SITE}spec:\n  ports:\n    - port: `],
    [`${SITE}spec: {"ti|}`, 'tier', `${SITE}spec: {"tier": }`],
    ['kind: Si|', 'Site', SITE.trimEnd()],
    ['apiVersion:\nkind: |', 'Site', SITE.trimEnd()],
  ])('inserts into %j', async (text, label, expected) => {
    const { document, host, params } = openDocument(text)
    const item = (await listCompletions(host, params)).find((candidate) => candidate.label === label)!
    expect(TextDocument.applyEdits(document, [item.textEdit as TextEdit, ...(item.additionalTextEdits ?? [])])).toBe(
      expected,
    )
  })

  it('inserts JSON into a JSON file', async () => {
    const { host, params } = openDocument('{"apiVersion": "example.com/v1", "kind": "Site", "spec": {|}}', 'site.json')
    expect((await listCompletions(host, params))[0]?.textEdit?.newText).toBe('"tier": ')
  })

  it('has the built-in fields of the Kubernetes version', async () => {
    const text = 'apiVersion: v1\nkind: Pod\nspec:\n  |'
    const editor = createEditor({}, { options: { manifests: ['.'], kubernetesVersion: '1.30' } })
    expect(await listLabels(text)).toContain('hostnameOverride')
    expect(await listLabels(text, editor.openDocument)).not.toContain('hostnameOverride')
  })

  it('uses the nearest CRD, and its unsaved text, even with an invalid rule', async () => {
    const editor = createEditor({ 'prod/crd.yaml': SITE_CRD, 'staging/crd.yaml': SITE_CRD })
    const editedCrd = SITE_CRD.replaceAll('Paid', 'Gold').replaceAll('self.isPublic', '((')
    editor.session.setBuffer(join(editor.rootDirectory, 'staging/crd.yaml'), editedCrd)
    const text = `${SITE}spec:\n  tier: |`
    expect(await listLabels(text, editor.openDocument, 'staging/site.yaml')).toEqual(['Free', 'Gold'])
    expect(await listLabels(text, editor.openDocument, 'prod/site.yaml')).toEqual(['Free', 'Paid'])
  })
})

describe('hover', () => {
  const getContents = async (...args: Parameters<typeof openDocument>) => {
    const { host, params } = openDocument(...args)
    return (await getHover(host, params))?.contents as { kind: string; value: string } | undefined
  }

  it.each([
    ['spec:\n  rep|licas: 1', 'replicas <integer>\n\nThe number of pods.\n\nDefault: 2\nMinimum: 0\nMaximum: 9'],
    ['sp|ec: {}', 'spec <object>\n\nA web site.\n\nRule: self.replicas < 5 || self.isPublic (too many replicas)'],
    ['spec: {tier: Fr|ee}', 'tier <string> -required-\n\nValues: Free, Paid'],
    ['spec:\n  modes:\n  - Au|to', 'modes <string>\n\nValues: "On", Auto'],
    ['spec:\n  unk|nown: 1', undefined],
  ])('describes %j', async (text, expected) => {
    expect((await getContents(SITE + text))?.value).toBe(expected)
  })

  it('names the source of a kind', async () => {
    const contents = await getContents('apiVersion: example.com/v1\nkind: Si|te')
    expect(contents?.value).toBe('Site <object>\nexample.com/v1, Namespaced, from crds/sites.yaml')
  })

  it('keeps a description literal, also for a client that has only Markdown', async () => {
    const text = `${SITE}spec:\n  example.com/no|te: a`
    const value =
      'example.com/note <string>\n\n\\u001b]0;title\\u0007 ![image](https://example.com/a.png)\n```\n<b>bold</b>'
    expect(await getContents(text)).toEqual({ kind: 'plaintext', value })
    const capabilities = { textDocument: { hover: { contentFormat: ['markdown' as const] } } }
    expect((await getContents(text, undefined, capabilities))?.value).toBe(`\`\`\`\`text\n${value}\n\`\`\`\``)
  })
})

describe('go to definition', () => {
  async function readDefinition(text: string, open = openDocument) {
    const { host, params } = open(text)
    const { uri, range } = (await findDefinition(host, params))!
    const path = fileURLToPath(uri)
    const crd = TextDocument.create(uri, 'yaml', 1, readFileSync(path, 'utf8'))
    return { path, key: crd.getText(range), offset: crd.offsetAt(range.start) }
  }

  it("leads to the field in the object's version", async () => {
    expect(await readDefinition(`${SITE}spec:\n  ports:\n  - po|rt: 1`)).toEqual({
      path: join(rootDirectory, 'crds/sites.yaml'),
      key: 'port',
      offset: SITE_CRD.lastIndexOf('port:'),
    })
  })

  it('leads to a copy of a CRD of the catalog', async () => {
    const vendor = new TestRepository()
    vendor.commit({ 'crds/sites.yaml': SITE_CRD }, 'v1.0.0')
    const sites = {
      repository: vendor.url,
      latest: '1.0.0',
      crds: [{ paths: ['crds'] }],
      kinds: { 'example.com': ['Site'] },
    }
    const cacheDirectory = createTempDirectory()
    const options = { cacheDirectory, isTrusted: true, getCatalogOptions: () => ({ projects: { sites } }) }
    const editor = createEditor({ 'site.yaml': SITE }, options)
    await editor.session.checkFile(join(editor.rootDirectory, 'site.yaml'))
    await editor.session.waitForLoads()
    const { path, key } = await readDefinition(`${SITE}spec: {ti|er: Free}`, editor.openDocument)
    expect([path.startsWith(cacheDirectory), key]).toEqual([true, 'tier'])
  })
})

describe('quick fixes', () => {
  async function applyFixes(text: string, currentText = text): Promise<string> {
    const directory = createTempDirectory({
      'site.yaml': text,
      'crds.yaml': `${SITE_CRD}---\n${createCrdYaml('Widget')}`,
    })
    const result = await new Workspace({ rootDirectory: directory }).validate({
      manifests: ['site.yaml'],
      crds: ['crds.yaml'],
    })
    const diagnostics = result.diagnostics.map(({ message, range, replacement }) => {
      const [start, end] = [range!.start, range!.end].map(({ line, column }) => ({
        line: line - 1,
        character: column - 1,
      }))
      return { message, range: { start: start!, end: end! }, data: { replacement } }
    })
    const { document, host } = openDocument(currentText)
    const actions = listQuickFixes(host, {
      textDocument: document,
      range: diagnostics[0]!.range,
      context: { diagnostics },
    })
    return TextDocument.applyEdits(
      document,
      actions.flatMap(({ edit }) => edit!.changes![document.uri]!),
    )
  }

  const NAMED_SITE = `${SITE}metadata: {name: a}\n`
  it.each([
    [`${NAMED_SITE}spec: {tier: Free, replcas: 1}`, 'replcas', 'replicas'],
    [`${NAMED_SITE}spec:\n  tier: &tier 'Piad'\n`, 'Piad', 'Paid'],
    [`${NAMED_SITE}spec: {tier: Free, modes: [Onn]}`, 'Onn', '"On"'],
    ['{"apiVersion": "example.com/v1", "kind": "Widgit"}', 'Widgit', 'Widget'],
    ['apiVersion: exmple.com/v1\nkind: Widget', 'exmple', 'example'],
    ['apiVersion: example.com/v2\nkind: Site', 'v2', 'v1'],
    ['apiversion: v1\nkind: Pod', 'apiversion', 'apiVersion'],
    ['apiVersion: apps/v1\nkind: Deploymnet', 'Deploymnet', 'Deployment'],
    ['apiVersion: extensions/v1beta1\nkind: Ingress', 'extensions/v1beta1', 'networking.k8s.io/v1'],
  ])('corrects %j', async (text, from, to) => {
    expect(await applyFixes(text)).toBe(text.replace(from, to))
  })

  it.each([
    ['spec:\n  ports: []\ntier: Free', 'spec:\n  ports: []\n  tier: Free\n'],
    [
      'ports:\n- port: 1\n\n# Next\nspec:\n    tier: Free',
      '\n# Next\nspec:\n    tier: Free\n    ports:\n    - port: 1\n',
    ],
    ['spec:\r\ntier: Free\r\n---\r\n', 'spec:\r\n  tier: Free\r\n---\r\n'],
    ['spec: {}\ntier: Free', 'spec: {}\ntier: Free'],
  ])('moves the under-indented field of %j', async (text, expected) => {
    expect(await applyFixes(NAMED_SITE + text)).toBe(NAMED_SITE + expected)
  })

  it('creates no duplicate key, and leaves text that has changed', async () => {
    const text = `${NAMED_SITE}spec: {tier: Free, replcas: 1, replicas: 1}`
    expect(await applyFixes(text)).toBe(text)
    expect(await applyFixes('apiVersion: v1\nkind: Pode', 'apiVersion: v1\nkind: Node')).toBe(
      'apiVersion: v1\nkind: Node',
    )
  })
})
