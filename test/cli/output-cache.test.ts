// Runs the commands in this process. For a long run: CRDKIT_RUNS=500 CRDKIT_SEED=7 npx vitest run test/cli/output-cache
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { dump } from 'js-yaml'
import { describe, expect, test, vi } from 'vitest'
import { inputContext } from '../../packages/crdkit/src/input/context.ts'
import { runProgram } from '../../packages/crdkit/src/program/program.ts'
import { Printer } from '../../packages/crdkit/src/terminal/printer.ts'
import { createCrdDocument, integer, type Json, list, object, string, strings } from '../generated/crds.ts'
import { createTempDirectory, writeFiles } from '../support/files.ts'

const numRuns = Number(process.env.CRDKIT_RUNS ?? 10)
const seed = Number(process.env.CRDKIT_SEED ?? 1)

/** Runs `args` as a new process would. `checkedCount` is the number of CRDs that it compiled, if it compiled at all. */
async function runInProcess(root: string, args: string[], cacheDirectory = join(root, 'cache')) {
  const lines: string[] = []
  const savedDirectory = inputContext.cacheDirectory
  using _printed = vi.spyOn(Printer.prototype, 'printRaw').mockImplementation((line) => void lines.push(line))
  using progress = vi.spyOn(inputContext, 'reportProgress')
  inputContext.files.invalidate(root)
  Object.assign(inputContext, { cacheDirectory })
  await runProgram([...args, '--config', join(root, 'crdkit.config.yaml')])
  Object.assign(inputContext, { cacheDirectory: savedDirectory })
  const status = process.exitCode
  process.exitCode = undefined
  const checked = /Checking (\d+)/.exec(progress.mock.calls.join())
  return { status, output: lines.join('\n'), checkedCount: checked ? Number(checked[1]) : undefined }
}

function createConfig(settings: Json = {}): string {
  const outputs = { code: 'out/code', docs: 'out/docs', schema: 'out/schema' }
  return dump({ targets: { main: { inputs: ['crds'], outputs, ...settings } } })
}

const printCrd = (kind: string, group: string, fields: Json, names?: Json): string =>
  dump(createCrdDocument(kind, object({ spec: object(fields) }), { group, ...(names && { names }) }), { noRefs: true })

describe.each(['generate', 'docs', 'schema'])('%s', (command) => {
  const createProject = (): string =>
    createTempDirectory({
      'crdkit.config.yaml': createConfig({ package: { name: 'widgets' } }),
      'crds/all.yaml': [
        printCrd('Widget', 'a.example', { size: integer }),
        printCrd('Gadget', 'b.example', { size: integer }),
      ].join('---\n'),
      'crds/other.yaml': printCrd('Gizmo', 'c.example', { size: integer }),
    })

  test('compiles only the CRDs that changed, or whose files did', async () => {
    const root = createProject()
    expect(await runInProcess(root, [command])).toMatchObject({ status: 0, checkedCount: 3 })
    expect(await runInProcess(root, [command, '--check'])).toMatchObject({ status: 0, checkedCount: undefined })
    const path = join(root, 'crds/all.yaml')
    writeFileSync(path, readFileSync(path, 'utf8').replace('integer', 'string'))
    expect(await runInProcess(root, [command, '--check'])).toMatchObject({ status: 1, checkedCount: 1 })
    expect(await runInProcess(root, [command])).toMatchObject({ status: 0, checkedCount: 1 })
    rmSync(join(root, 'out', command === 'generate' ? 'code' : command, 'c.example'), { recursive: true })
    expect(await runInProcess(root, [command])).toMatchObject({ status: 0, checkedCount: 1 })
    expect(await runInProcess(root, [command, '--no-cache'])).toMatchObject({ status: 0, checkedCount: 3 })
  })

  test('writes no cache with --no-cache, and works with one that it cannot write', async () => {
    const root = createProject()
    await runInProcess(root, [command, '--no-cache'])
    expect(existsSync(join(root, 'cache'))).toBe(false)
    expect(await runInProcess(root, [command], join(root, 'crds/all.yaml/cache'))).toMatchObject({
      status: 0,
      output: expect.stringMatching(/^\S+: \d+ files up to date$/),
    })
  })
})

const GROUPS = ['a.example', 'b.example', 'b.example.com']
const createRuleField = (rule: string): Json => list(string, { 'x-kubernetes-validations': [{ rule }] })
const SPECS: Json[] = [
  { size: integer },
  { port: strings('name host'), size: { ...integer, default: 1 } },
  { port: strings('name host'), backup: strings('name host') },
  { port: strings('name path'), name: { ...string, pattern: '^a+$' } },
  { overBudget: createRuleField('self.all(a, self.all(b, a == b))') },
  { unsupported: createRuleField('self.unknownFunction()') },
]
const SETTINGS: Json[] = [
  {},
  { package: { name: 'widgets' } },
  { package: { name: 'widgets' }, importExtension: 'ts', pagePerKind: true },
  { names: { 'Widget.spec': 'Options' } },
  { filter: { groups: ['a.example', 'b.example'] } },
  { filter: { kinds: ['Widget'] } },
]

const crdArbitrary = fc
  .tuple(
    fc.constantFrom('Widget', 'Gadget', 'WidgetPort'),
    fc.constantFrom(...GROUPS),
    fc.constantFrom(...SPECS),
    fc.nat(5),
  )
  .map(([kind, group, fields, roll]) =>
    printCrd(kind, group, fields, roll === 0 ? { shortNames: ['same'] } : undefined),
  )

/** An edit of one of the files under `directory`, which `fileIndex` selects. */
const createEditArbitrary = (directory: string, ...edits: ((path: string) => void)[]) =>
  fc.tuple(fc.nat(), fc.constantFrom(...edits)).map(([fileIndex, edit]) => (root: string) => {
    const paths = listFiles(join(root, directory))
    if (paths.length > 0) edit(paths[fileIndex % paths.length]!)
  })

function listFiles(directory: string): string[] {
  const entries = existsSync(directory) ? readdirSync(directory, { recursive: true, withFileTypes: true }) : []
  return entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .sort()
}

const createRewrite = (pattern: RegExp, replacement: string) => (path: string) =>
  writeFileSync(path, readFileSync(path, 'latin1').replace(pattern, replacement), 'latin1')

const writeInput = (path: string, text: string) => (root: string) => writeFiles(root, { [path]: text })

const changeArbitrary = fc.oneof(
  fc.constant(() => {}),
  fc.tuple(fc.nat(2), crdArbitrary).map(([index, crd]) => writeInput(`crds/${index}.yaml`, crd)),
  createEditArbitrary('crds', rmSync, createRewrite(/integer/, 'string'), createRewrite(/^/, '# A comment\n')),
  createEditArbitrary('crds', createRewrite(/port:/, 'socket:'), createRewrite(/served: true/, 'served: false')),
  createEditArbitrary(
    'out',
    rmSync,
    createRewrite(/$/, '\n'),
    createRewrite(/\n/g, '\r\n'),
    createRewrite(/^/, 'x'),
    (path) => {
      rmSync(path)
      symlinkSync('../missing', path)
    },
  ),
  createEditArbitrary('cache', rmSync, createRewrite(/.{9}$/s, 'corrupted')),
  fc.constantFrom(
    ...SETTINGS.map((settings) =>
      writeInput('crdkit.config.yaml', createConfig({ ...settings, skipUnsupportedRules: true })),
    ),
    writeInput('out/code/crdkit-names.txt', 'not a lockfile'),
    writeInput('crds/templates/crd.yaml', 'kind: CustomResourceDefinition\n{{ if .Values.a }}\nspec: {'),
    writeInput(
      'out/code/crdkit-names.txt',
      '# Generated by crdkit generate as crdkit-names.txt. Do not edit.\nformat 1\n[a.example/v1]\nLocked is Widget.spec.port\n',
    ),
  ),
)

test('the cache changes no output, file or exit code, in any history of changes', { timeout: 0 }, async () => {
  const stepArbitrary = fc.record({ change: changeArbitrary, check: fc.nat(3).map((roll) => roll === 0) })
  const historyArbitrary = fc.record({
    commands: fc.constantFrom(['generate'], ['generate', 'docs'], ['schema']),
    settings: fc.constantFrom(...SETTINGS),
    specs: fc.array(fc.constantFrom(...SPECS), { minLength: 4, maxLength: 4 }),
    steps: fc.array(stepArbitrary, { minLength: 5, maxLength: 8 }),
  })
  const checkedCounts = new Set<number | undefined>()
  await fc.assert(
    fc.asyncProperty(historyArbitrary, async ({ commands, settings, specs, steps }) => {
      const crds = specs.map((fields, index) => printCrd(index < 3 ? 'Widget' : 'Gadget', GROUPS[index % 3]!, fields))
      const root = createTempDirectory({
        'crdkit.config.yaml': createConfig({ ...settings, skipUnsupportedRules: true }),
        'crds/0.yaml': crds.slice(0, 2).join('---\n'),
        'crds/bundle.yaml': crds.slice(2).join('---\n'),
        'out/README': '',
      })
      const [outputDirectory, backupDirectory] = [join(root, 'out'), join(root, 'backup')]
      const runAndRead = async (args: string[]) => {
        const { checkedCount, ...result } = await runInProcess(root, args)
        checkedCounts.add(checkedCount)
        return { ...result, files: listFiles(outputDirectory).map((path) => [path, readFileSync(path, 'utf8')]) }
      }
      for (const { change, check } of [{ change: () => {}, check: false }, ...steps]) {
        change(root)
        for (const command of commands) {
          const args = check ? [command, '--check'] : [command]
          cpSync(outputDirectory, backupDirectory, { recursive: true, verbatimSymlinks: true })
          const expected = await runAndRead([...args, '--no-cache'])
          rmSync(outputDirectory, { recursive: true })
          renameSync(backupDirectory, outputDirectory)
          expect(await runAndRead(args)).toEqual(expected)
        }
      }
    }),
    { numRuns, seed },
  )
  // Some runs reused everything, and some a part.
  expect([...checkedCounts]).toEqual(expect.arrayContaining([undefined, 1]))
})
