import { spawnSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { getCompileErrors } from '../generated/compiler.ts'
import { createCrdDocument, type Json, object, strings } from '../generated/crds.ts'
import { createTempDirectory, readFiles, runCrdkit, writeFiles } from '../support/cli.ts'

const LOCKFILE = 'out/crdkit-names.txt'
const [a, b] = [strings('a'), strings('b')] as [Json, Json]
const OLD = { web: object({ auth: a }) }
const NEW = { ...OLD, webAuth: b }

function createCrdText(spec: Json, { kind = 'Widget', group = 'example.com', versions = ['v1'] } = {}): string {
  const document: any = createCrdDocument(kind, object({ spec: object(spec) }), { group })
  const [version] = document.spec.versions
  document.spec.versions = versions.map((name, index) => ({ ...version, name, storage: index === 0 }))
  return JSON.stringify(document)
}

function runGenerate(cwd: string, crds: string, ...flags: string[]) {
  writeFiles(cwd, { 'crds.json': crds })
  return runCrdkit(['generate', 'crds.json', '-o', 'out', ...flags], { cwd })
}

async function createGeneratedWorkspace(crds: string, ...flags: string[]): Promise<string> {
  const cwd = createTempDirectory()
  expect(await runGenerate(cwd, crds, ...flags)).toMatchObject({ status: 0, stderr: '' })
  return cwd
}

test('removed exports are reported once, and by --check beforehand', async () => {
  const cwd = await createGeneratedWorkspace(createCrdText(NEW))
  const stderr = 'warning: out: removed from the exports of example.com/v1: WidgetWebAuth\n'
  expect(await runGenerate(cwd, createCrdText(OLD), '--check')).toMatchObject({ status: 1, stderr })
  expect(await runGenerate(cwd, createCrdText(OLD))).toMatchObject({ status: 0, stderr })
  expect(await runGenerate(cwd, createCrdText(OLD), '--check')).toMatchObject({ status: 0, stderr: '' })
})

test('--check fails for a stale lockfile, but not for a directory that has none', async () => {
  const cwd = await createGeneratedWorkspace(createCrdText(OLD))
  writeFiles(cwd, { [LOCKFILE]: readFiles(cwd)[LOCKFILE]!.replace(/^WidgetWeb .*\n/m, '') })
  const stale = await runGenerate(cwd, createCrdText(OLD), '--check')
  expect(stale).toMatchObject({ status: 1, stdout: expect.stringMatching(/stale: +out.crdkit-names\.txt\n1 file/) })
  rmSync(join(cwd, LOCKFILE))
  expect(await runGenerate(cwd, createCrdText(OLD), '--check')).toMatchObject({ status: 0, stderr: '' })
})

test('a lockfile is the same with CRLF, a BOM or in UTF-16', async () => {
  const cwd = await createGeneratedWorkspace(createCrdText(OLD))
  await runGenerate(cwd, createCrdText(NEW))
  const text = `\ufeff${readFiles(cwd)[LOCKFILE]!.replaceAll('\n', '\r\n')}`
  for (const lockfile of [text, Buffer.from(text, 'utf16le')]) {
    writeFiles(cwd, { [LOCKFILE]: lockfile })
    expect(await runGenerate(cwd, createCrdText(NEW), '--check')).toMatchObject({ status: 0, stderr: '' })
  }
})

test('git merges the lockfiles of two branches, and following the hint resolves a conflict', async () => {
  const cwd = await createGeneratedWorkspace(createCrdText(OLD))
  const base = readFiles(cwd)[LOCKFILE]!
  const generateBranch = async (fields: Json) => {
    writeFiles(cwd, { [LOCKFILE]: base })
    await runGenerate(cwd, createCrdText({ ...OLD, ...fields }))
    return readFiles(cwd)[LOCKFILE]!
  }
  writeFiles(cwd, { base, ours: await generateBranch({ m: b }) })
  const mergeBranch = async (fields: Json) => {
    writeFiles(cwd, { theirs: await generateBranch(fields) })
    const { status, stdout } = spawnSync('git', ['merge-file', '-p', 'ours', 'base', 'theirs'], {
      cwd,
      encoding: 'utf8',
    })
    writeFiles(cwd, { [LOCKFILE]: stdout })
    return status
  }
  const c = strings('c')
  expect(await mergeBranch({ z: c })).toBe(0)
  expect((await runGenerate(cwd, createCrdText({ ...OLD, m: b, z: c }), '--check')).stdout).not.toContain(
    'crdkit-names.txt',
  )

  expect(await mergeBranch({ n: c })).toBe(1)
  const both = createCrdText({ ...OLD, m: b, n: c })
  writeFiles(cwd, { 'crds.json': both })
  const files = readFiles(cwd)
  const line = files[LOCKFILE]!.split('\n').indexOf('<<<<<<< ours') + 1
  expect(await runGenerate(cwd, both)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`.txt:${line}:1: error`),
  })
  expect(readFiles(cwd)).toEqual(files)
  writeFiles(cwd, { [LOCKFILE]: files[LOCKFILE]!.replace(/^[<=>]{7}.*\n/gm, '') })
  expect(await runGenerate(cwd, both)).toMatchObject({ status: 0, stderr: '' })
})

test('the reference has the names of the code', async () => {
  const cwd = await createGeneratedWorkspace(createCrdText(OLD))
  await runGenerate(cwd, createCrdText(NEW))
  const target = '{ inputs: [crds.json], outputs: { code: out, docs: a }, pagePerKind: true }'
  writeFiles(cwd, { 'crdkit.config.yaml': `targets: { widgets: ${target} }` })
  const runDocs = (...args: string[]) => runCrdkit(['docs', ...args], { cwd })
  await runDocs()
  await runDocs('crds.json', '-o', 'b', '--names-from', 'out', '--page-per-kind')
  await runDocs('crds.json', '-o', 'out/docs')
  const files = readFiles(cwd)
  for (const page of ['a/example.com/v1/Widget.md', 'b/example.com/v1/Widget.md', 'out/docs/example.com/v1.md']) {
    expect(files[page]).toMatch(/`webAuth`.*\[WidgetSpecWebAuth\]/)
  }
  expect(await runDocs('crds.json', '-o', 'c', '--names-from', 'a')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('a has no crdkit-names.txt'),
  })
})

test("a package's root keeps its exports, and none changes its type", { timeout: 120_000 }, async () => {
  const flags = ['--package', 'widgets']
  const createTitledSpec = (schema: Json) => ({ plan: { ...schema, title: 'Plan' } })
  const other = { kind: 'Gadget', group: 'example.org' }
  const cwd = await createGeneratedWorkspace(createCrdText(OLD) + createCrdText(createTitledSpec(a), other), ...flags)
  // Widget gains a version, and a name that the root has from Gadget.
  const upgraded =
    createCrdText(createTitledSpec(b), { versions: ['v2', 'v1'] }) + createCrdText(createTitledSpec(a), other)
  expect(await runGenerate(cwd, upgraded, ...flags)).toMatchObject({ status: 0 })
  const use = `import { type Plan, validateGadget, validateWidget, type Widget, WidgetKind } from './out/index.js'
    export const plan: Plan = { a: '' }
    export const apiVersion: Widget['apiVersion'] = 'example.com/v1'
    export const values = [validateGadget, validateWidget, WidgetKind]`
  rmSync(join(cwd, 'out/dist'), { recursive: true })
  writeFiles(cwd, { 'use.ts': use })
  expect(getCompileErrors(cwd)).toEqual([])
  expect(await runGenerate(cwd, upgraded, ...flags, '--check')).toMatchObject({ status: 0, stderr: '' })

  const last = await runGenerate(cwd, createCrdText(OLD, { versions: ['v2'] }), ...flags)
  expect(last.stderr).toMatch(/removed from the exports of example\.com\/v1: .*validateWidget/)
  expect(last.stderr).toContain('the package has no root export any more')
  expect(JSON.parse(readFiles(cwd)['out/package.json']!).exports).not.toHaveProperty(['.'])
})
