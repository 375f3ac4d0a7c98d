import { dirname } from 'node:path'
import { InputError } from '@crdkit/schema'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { validateManifestObject } from './checks/validate-object.ts'
import { type FileSystem, type ValidateOptions, Workspace, type WorkspaceOptions } from './index.ts'

vi.mock('./checks/validate-object.ts', { spy: true })
afterEach(() => vi.restoreAllMocks())

const ROOT = '/in-memory'

const createCrd = (kind: string, maximum: number) => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: ${kind.toLowerCase()}s.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: ${kind}, plural: ${kind.toLowerCase()}s}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              size: {type: integer, maximum: ${maximum}}
              zone: {type: string, x-kubernetes-validations: [{rule: self == oldSelf}]}
`
const createObject = (kind: string, spec: string) =>
  `apiVersion: example.com/v1\nkind: ${kind}\nmetadata:\n  name: a\nspec:\n  ${spec}\n`

const FILES = {
  'crds/widget.yaml': createCrd('Widget', 10),
  'crds/gadget.yaml': createCrd('Gadget', 10),
  'deploy/widget.yaml': createObject('Widget', 'size: 5'),
  'deploy/gadget.yaml': createObject('Gadget', 'size: 5'),
}
const INPUTS = { manifests: ['deploy'], crds: ['crds'] }

/** `symlinks` maps the path of a directory link to its target. */
function createFixture(
  initialFiles: Record<string, string> = FILES,
  options: Partial<WorkspaceOptions> = {},
  symlinks: Record<string, string> = {},
) {
  const files = new Map(Object.entries(initialFiles).map(([path, text]) => [`${ROOT}/${path}`, text]))
  const readPaths: string[] = []
  const getRealPath = (path: string) =>
    Object.entries(symlinks).reduce((result, [link, target]) => result.replace(`/${link}`, `/${target}`), path)
  const fileSystem: FileSystem = {
    getRealPath,
    stat(path) {
      const text = files.get(getRealPath(path))
      if (text !== undefined) return { type: 'file', size: text.length }
      const isDirectory = path === dirname(path) || fileSystem.readDirectory(path).length > 0
      return isDirectory ? { type: 'directory', size: 0 } : undefined
    },
    readFile(path) {
      readPaths.push(path.slice(ROOT.length + 1))
      return Buffer.from(files.get(getRealPath(path))!)
    },
    readDirectory(path) {
      const prefix = `${getRealPath(path)}/`
      const descendants = [...files.keys()].filter((file) => file.startsWith(prefix))
      const names = new Set(descendants.map((file) => file.slice(prefix.length).split('/')[0]!))
      return [...names].map((name) => ({ name, type: files.has(prefix + name) ? 'file' : 'directory' }))
    },
  }
  const workspace = new Workspace({ rootDirectory: ROOT, fileSystem, ...options })
  return {
    workspace,
    writeFile(path: string, text: string | undefined) {
      if (text === undefined) files.delete(`${ROOT}/${path}`)
      else files.set(`${ROOT}/${path}`, text)
      workspace.invalidate(path)
    },
    /** Returns the diagnostics of one run, and the files that it read and validated. */
    async run(inputs: ValidateOptions = INPUTS) {
      readPaths.length = 0
      vi.mocked(validateManifestObject).mockClear()
      const { diagnostics } = await workspace.validate(inputs)
      return {
        diagnostics: diagnostics.map(({ file, reason }) => `${file} ${reason}`),
        read: [...new Set(readPaths)],
        validated: [...new Set(vi.mocked(validateManifestObject).mock.calls.map(([{ document }]) => document.file))],
      }
    },
  }
}

describe.each<[string, ValidateOptions]>([
  ['in crds', INPUTS],
  ['among the manifests', { manifests: ['.'] }],
  ['in both', { manifests: ['.'], crds: ['crds'] }],
  ['matched by a glob', { manifests: ['*/*.yaml'] }],
])('invalidation with CRDs %s', (_, inputs) => {
  it('reads and validates nothing if nothing changed', async () => {
    const { run } = createFixture()
    expect((await run(inputs)).validated).toEqual(['deploy/gadget.yaml', 'deploy/widget.yaml'])
    expect(await run(inputs)).toEqual({ diagnostics: [], read: [], validated: [] })
  })

  it('reads and validates only a changed manifest', async () => {
    const { run, writeFile } = createFixture()
    await run(inputs)
    writeFile('deploy/widget.yaml', createObject('Widget', 'size: 11'))
    expect(await run(inputs)).toEqual({
      diagnostics: ['deploy/widget.yaml FieldValueInvalid'],
      read: ['deploy/widget.yaml'],
      validated: ['deploy/widget.yaml'],
    })
  })

  it('validates only the manifests of a changed CRD', async () => {
    const { run, writeFile } = createFixture()
    await run(inputs)
    writeFile('crds/widget.yaml', createCrd('Widget', 4))
    expect(await run(inputs)).toEqual({
      diagnostics: ['deploy/widget.yaml FieldValueInvalid'],
      read: ['crds/widget.yaml'],
      validated: ['deploy/widget.yaml'],
    })
  })

  it('detects a deleted CRD, and a file in a new directory', async () => {
    const { run, writeFile } = createFixture()
    await run(inputs)
    writeFile('crds/widget.yaml', undefined)
    expect((await run(inputs)).diagnostics).toEqual(['deploy/widget.yaml MissingCrd'])
    writeFile('crds/widget.yaml', createCrd('Widget', 10))
    writeFile('extra/widget.yaml', createObject('Widget', 'size: 11'))
    const { diagnostics } = await run({ ...inputs, manifests: [...inputs.manifests, 'extra'] })
    expect(diagnostics).toEqual(['extra/widget.yaml FieldValueInvalid'])
  })
})

describe('invalidation', () => {
  it('validates an update again if its old object changes', async () => {
    const object = createObject('Widget', 'zone: a')
    const { run, writeFile } = createFixture({ ...FILES, 'deploy/widget.yaml': object, 'old/widget.yaml': object })
    expect((await run({ ...INPUTS, old: ['old'] })).diagnostics).toEqual([])
    writeFile('old/widget.yaml', createObject('Widget', 'zone: b'))
    expect((await run({ ...INPUTS, old: ['old'] })).diagnostics).toEqual(['deploy/widget.yaml FieldValueInvalid'])
  })

  it('applies a changed kustomization', async () => {
    const { run, writeFile } = createFixture({ ...FILES, 'deploy/data.yaml': createObject('Widget', 'size: 11') })
    const options = { ...INPUTS, render: 'none' } as const
    expect((await run(options)).diagnostics).toEqual(['deploy/data.yaml FieldValueInvalid'])
    writeFile('deploy/kustomization.yaml', 'configMapGenerator: [{name: a, files: [data.yaml]}]')
    expect((await run(options)).diagnostics).toEqual([])
  })

  it('applies changed options', async () => {
    const { run } = createFixture({ 'deploy/widget.yaml': FILES['deploy/widget.yaml'] })
    expect((await run({ manifests: ['deploy'] })).diagnostics).toEqual(['deploy/widget.yaml MissingCrd'])
    expect((await run({ manifests: ['deploy'], allowMissingCrds: true, allowEmpty: true })).diagnostics).toEqual([])
  })

  it('includes a file that was read through a symbolic link', async () => {
    const { run, writeFile } = createFixture(FILES, {}, { link: 'deploy' })
    await run({ ...INPUTS, manifests: ['link'] })
    writeFile('deploy/widget.yaml', createObject('Widget', 'size: 11'))
    const { diagnostics } = await run({ ...INPUTS, manifests: ['link'] })
    expect(diagnostics).toEqual(['link/widget.yaml FieldValueInvalid'])
  })
})

it.each([
  ['size: 1000 # comment', 9, 13],
  ['size: two words', 9, 18],
  ['sizes: 1', 3, 8],
])('returns the range of the error in %j', async (spec, startColumn, endColumn) => {
  const { workspace } = createFixture({ ...FILES, 'deploy/widget.yaml': createObject('Widget', spec) })
  const range = { start: { line: 6, column: startColumn }, end: { line: 6, column: endColumn } }
  expect(await workspace.validate(INPUTS)).toMatchObject({
    ok: false,
    diagnostics: [{ severity: 'error', file: 'deploy/widget.yaml', range }],
  })
})

it('keeps the files and warnings of two workspaces and of two runs apart, and prints nothing', async () => {
  const writes = [vi.spyOn(process.stdout, 'write'), vi.spyOn(process.stderr, 'write')]
  const first = createFixture()
  const second = createFixture({ ...FILES, 'crds/widget.yaml': createCrd('Widget', 4) })
  const results = await Promise.all([first.run({ ...INPUTS, kind: ['Widget', 'Wdget'] }), second.run(), first.run()])
  expect(results.map(({ diagnostics }) => diagnostics)).toEqual([
    ['undefined InputWarning'],
    ['deploy/widget.yaml FieldValueInvalid'],
    [],
  ])
  for (const write of writes) expect(write).not.toHaveBeenCalled()
})

it('reads an input through an added scheme', async () => {
  const { readSource } = await import('@crdkit/schema/internal/read')
  const source = { name: 'test:crd', named: true, read: () => readSource('test:crd', createCrd('Widget', 4)) }
  const { run } = createFixture(FILES, {
    schemes: [{ matches: (text) => text.startsWith('test:'), findSources: async () => [source] }],
  })
  const { diagnostics } = await run({ manifests: ['deploy/widget.yaml'], crds: ['test:crd'] })
  expect(diagnostics).toEqual(['deploy/widget.yaml FieldValueInvalid'])
})

it('rejects a missing input, standard input without openStdin, and a relative rootDirectory', async () => {
  const { run } = createFixture()
  await expect(run({ manifests: ['missing.yaml'] })).rejects.toThrow(InputError)
  await expect(run({ manifests: ['-'] })).rejects.toThrow('openStdin')
  expect(() => new Workspace({ rootDirectory: '.' })).toThrow('rootDirectory must be an absolute path, not "."')
})
