import { spawnSync } from 'node:child_process'
import { chmodSync, existsSync, readFileSync, statSync, truncateSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { CLI, createTempDirectory, type Run, runCrdkit, writeFiles } from '../support/cli.ts'
import { listFilesRecursively } from '../support/files.ts'
import { createCrdYaml, createWidgetYaml, joinDocuments, WIDGET_CRD } from './fixtures.ts'

const ARGS = ['validate', 'm.yaml', '--crds', 'crds', '--print']

function createProject(): string {
  return createTempDirectory({
    'crds/widget.yaml': WIDGET_CRD,
    'crds/gizmo.yaml': createCrdYaml('Gizmo'),
    'm.yaml': joinDocuments(
      createWidgetYaml('good', 'size: 1'),
      createWidgetYaml('rule', 'size: 11'),
      createWidgetYaml('code', 'size: 1', 'code: a'),
    ),
  })
}

function runValidate(cwd: string, ...flags: string[]): Promise<Run> {
  return runCrdkit([...ARGS, ...flags], { cwd, env: { CRDKIT_CACHE_DIR: join(cwd, 'cache') } })
}

const listCacheEntries = (cwd: string): string[] => listFilesRecursively(join(cwd, 'cache'))
const expectedRun = await runValidate(createProject(), '--no-cache')

test('the expected result depends on a default, a rule and a pattern', () => {
  expect(expectedRun.stdout).toContain('limit: 10')
  expect(expectedRun.stderr).toMatch(/must not exceed limit.*spec.code.*1 valid, 2 invalid/s)
})

test('a second run has the same result from the cache entries of the first, which compiled only one CRD', async () => {
  const cwd = createProject()
  expect(await runValidate(cwd)).toEqual(expectedRun)
  const getInodes = (): number[] => listCacheEntries(cwd).map((path) => statSync(path).ino)
  const initialInodes = getInodes()
  expect(initialInodes, 'the hash key, the index and Widget').toHaveLength(3)
  expect(await runValidate(cwd)).toEqual(expectedRun)
  expect(getInodes()).toEqual(initialInodes)
})

test('a changed CRD is recompiled, even with the same size and mtime', async () => {
  const cwd = createProject()
  const file = join(cwd, 'crds/widget.yaml')
  utimesSync(file, 1, 1)
  await runValidate(cwd)
  writeFileSync(file, WIDGET_CRD.replace('default: 10', 'default: 12'))
  utimesSync(file, 1, 1)
  expect((await runValidate(cwd)).stderr).toContain('2 valid, 1 invalid')
})

test('an entry for one Kubernetes version is not used for another', async () => {
  const cwd = createProject()
  writeFiles(cwd, { 'crds/widget.yaml': WIDGET_CRD.replace('self.size <= self.limit', "isSemver('1.0.0')") })
  expect(await runValidate(cwd)).toMatchObject({ status: 1 })
  expect(await runValidate(cwd, '--kubernetes-version', '1.30')).toMatchObject({ status: 2 })
})

describe('the result is the same with a cache that is', () => {
  test.each<[string, (entry: Buffer, other: Buffer) => Buffer]>([
    ['empty', () => Buffer.alloc(0)],
    ['truncated', (entry) => entry.subarray(0, -1)],
    [
      'changed in one character',
      (entry) => Buffer.from(entry.toString('latin1').replaceAll('Widget', 'Wodget'), 'latin1'),
    ],
    ['swapped with another entry', (_, other) => other],
  ])('%s', async (_, corruptEntry) => {
    const cwd = createProject()
    await runValidate(cwd)
    const paths = listCacheEntries(cwd)
    const originalEntries = paths.map((path) => readFileSync(path))
    for (const [index, path] of paths.entries())
      writeFileSync(path, corruptEntry(originalEntries[index]!, originalEntries.at(index - 1)!))
    expect(await runValidate(cwd)).toEqual(expectedRun)
    const getInodes = (): number[] => listCacheEntries(cwd).map((path) => statSync(path).ino)
    const repairedInodes = getInodes()
    expect(await runValidate(cwd)).toEqual(expectedRun)
    expect(getInodes(), 'no entry is written again').toEqual(repairedInodes)
  })

  test('full', () => {
    const cwd = createProject()
    const env = { ...process.env, CRDKIT_CACHE_DIR: join(cwd, 'cache') }
    const args = ['-c', 'ulimit -f 0; exec "$@"', '-', process.execPath, CLI, ...ARGS]
    expect(spawnSync('bash', args, { cwd, env, encoding: 'utf8' })).toMatchObject(expectedRun)
    expect(listCacheEntries(cwd), 'no temporary file remains').toEqual([])
  })

  test('read-only', async () => {
    const cwd = createProject()
    writeFiles(cwd, { 'cache/built/other': '' })
    chmodSync(join(cwd, 'cache/built'), 0o555)
    onTestFinished(() => chmodSync(join(cwd, 'cache/built'), 0o755))
    expect(await runValidate(cwd)).toEqual(expectedRun)
  })

  test('not a directory, which fails for root too', async () => {
    const cwd = createProject()
    writeFiles(cwd, { cache: '' })
    expect(await runValidate(cwd)).toEqual(expectedRun)
  })

  test('written by concurrent runs', async () => {
    const cwd = createProject()
    expect(await Promise.all([runValidate(cwd), runValidate(cwd), runValidate(cwd)])).toEqual([
      expectedRun,
      expectedRun,
      expectedRun,
    ])
    expect(await runValidate(cwd)).toEqual(expectedRun)
  })
})

test('the oldest entries are evicted above 256 MiB', async () => {
  const cwd = createProject()
  const [older, newer] = ['older', 'newer'].map((name, age) => {
    const path = join(cwd, 'cache/built', name)
    writeFiles(cwd, { [`cache/built/${name}`]: '' })
    truncateSync(path, 200 * 2 ** 20)
    utimesSync(path, age, age)
    return path
  })
  expect(await runValidate(cwd)).toEqual(expectedRun)
  expect(listCacheEntries(cwd)).toHaveLength(4)
  expect([existsSync(older!), existsSync(newer!)]).toEqual([false, true])
})

test.each([
  [['--no-cache'], {}],
  [[], { CRDKIT_NO_CACHE: '1' }],
])('%j %j disables the cache', async (flags, env) => {
  const cwd = createProject()
  expect(await runCrdkit([...ARGS, ...flags], { cwd, env: { ...env, CRDKIT_CACHE_DIR: 'cache' } })).toEqual(expectedRun)
  expect(existsSync(join(cwd, 'cache'))).toBe(false)
})

test("these tests do not write to the user's cache", async () => {
  const cwd = createProject()
  await runCrdkit(ARGS, { cwd, env: { XDG_CACHE_HOME: join(cwd, 'home') } })
  expect(existsSync(join(cwd, 'home'))).toBe(false)
})
