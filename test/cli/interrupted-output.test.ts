// CLI runs that are interrupted by another run, a signal or a full disk. A preloaded script fixes the point of the
// interruption, so the tests are deterministic.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { describe, expect, test } from 'vitest'
import { CLI, createTempDirectory, readFiles, runCrdkit, writeFiles } from '../support/cli.ts'
import { createCrdYaml, createWidgetYaml, joinDocuments, WIDGET_CRD } from './fixtures.ts'

const createCrds = (field: string, groups: string[]): string =>
  joinDocuments(
    ...groups.map((group) =>
      createCrdYaml('Widget', { group, spec: { type: 'object', title: field, description: field } }),
    ),
  )

const inputs = createTempDirectory({
  'old.yaml': createCrds('Old', ['a.example.com', 'b.example.com']),
  'new.yaml': createCrds('New', ['a.example.com', 'b.example.com', 'c.example.com']),
})

/** Helpers with which a preloaded script synchronizes with another run in the same directory. */
const PRELUDE = `
const fs = require('node:fs')
const emitEvent = (event) => fs.closeSync(fs.openSync(event, 'w'))
const waitForEvent = (event, timeoutMs = 100_000) => {
  const buffer = new Int32Array(new SharedArrayBuffer(4))
  for (const end = Date.now() + timeoutMs; !fs.existsSync(event) && Date.now() < end; ) Atomics.wait(buffer, 0, 0, 10)
}`

/** Returns a script that runs `action` just before call number `callNumber` of `fs[name]`. */
function createCallHook(callNumber: number, name: string, action: string): string {
  return `${PRELUDE}
const original = fs.${name}
let callCount = 0
fs.${name} = (...args) => {
  if (++callCount === ${callNumber}) { ${action} }
  return original(...args)
}
require('node:module').syncBuiltinESMExports()`
}

/** Runs `crdkit COMMAND INPUT -o out` with `script` preloaded. */
async function runCommand(cwd: string, command: string, input: string, script = '') {
  const preload = join(createTempDirectory({ 'script.cjs': script }), 'script.cjs')
  // The script would count the calls that fill the caches.
  const env = { ...process.env, NODE_DISABLE_COMPILE_CACHE: '1', CRDKIT_NO_CACHE: '1' }
  const child = spawn(process.execPath, ['-r', preload, CLI, command, join(inputs, input), '-o', 'out'], { cwd, env })
  const [stderr, [status, signal]] = await Promise.all([text(child.stderr), once(child, 'close')])
  return { status, signal, stderr }
}

/** Returns the files and all entries of the output directory, including empty directories and locks. */
function readOutput(cwd: string): object {
  const out = join(cwd, 'out')
  return { entries: readdirSync(out, { recursive: true }).sort(), files: readFiles(out) }
}

async function runInNewDirectory(command: string, input: string): Promise<string> {
  const cwd = createTempDirectory()
  expect(await runCommand(cwd, command, input)).toMatchObject({ status: 0 })
  return cwd
}

test.each(['generate', 'docs', 'schema'])('two concurrent runs of %s are serialized', async (command) => {
  const cwd = createTempDirectory()
  // The second run starts to write while the first pauses between two renames, for up to two seconds.
  const first = createCallHook(2, 'renameSync', "emitEvent('halfway'); waitForEvent('done', 2000)")
  const second = createCallHook(
    1,
    'mkdirSync',
    "emitEvent('ready'); waitForEvent('halfway'); process.on('exit', () => emitEvent('done'))",
  )
  const [expected, ...results] = await Promise.all([
    runInNewDirectory(command, 'old.yaml'),
    runCommand(cwd, command, 'new.yaml', `${first}; waitForEvent('ready')`),
    runCommand(cwd, command, 'old.yaml', second),
  ])
  expect(results).toMatchObject([{ status: 0 }, { status: 0 }])
  expect(readOutput(cwd)).toEqual(readOutput(expected))
})

describe('a run that is interrupted', async () => {
  const [oldRun, newRun] = await Promise.all([
    runInNewDirectory('schema', 'old.yaml'),
    runInNewDirectory('schema', 'new.yaml'),
  ])
  const createKillStatement = (signal: string): string => `process.kill(process.pid, '${signal}')`

  test.each(['SIGINT', 'SIGTERM'])('by %s during the renames finishes them first', async (signal) => {
    const cwd = createTempDirectory(readFiles(oldRun))
    expect(
      await runCommand(cwd, 'schema', 'new.yaml', createCallHook(2, 'renameSync', createKillStatement(signal))),
    ).toMatchObject({ signal })
    expect(readOutput(cwd)).toEqual(readOutput(newRun))
  })

  test('by Ctrl-C before the renames keeps the previous output', async () => {
    const cwd = createTempDirectory(readFiles(oldRun))
    const result = await runCommand(
      cwd,
      'schema',
      'new.yaml',
      createCallHook(3, 'writeFileSync', createKillStatement('SIGINT')),
    )
    expect(result).toEqual({ status: null, signal: 'SIGINT', stderr: '' })
    expect(readOutput(cwd)).toEqual(readOutput(oldRun))
  })

  test('by SIGKILL leaves temporary files that --check reports and the next run removes', async () => {
    const cwd = createTempDirectory(readFiles(oldRun))
    await runCommand(cwd, 'schema', 'new.yaml', createCallHook(1, 'renameSync', createKillStatement('SIGKILL')))
    expect(await runCrdkit(['schema', join(inputs, 'old.yaml'), '-o', 'out', '--check'], { cwd })).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('left over: out/c.example.com/widget_v1.json.crdkit-draft'),
    })
    // Instead of waiting until the killed run's lock is stale.
    utimesSync(join(cwd, 'out/.crdkit-lock'), 1, 1)
    expect(await runCommand(cwd, 'schema', 'old.yaml')).toMatchObject({ status: 0 })
    expect(readOutput(cwd)).toEqual(readOutput(oldRun))
  })

  test("by a write error keeps another process's file in a directory that it created", async () => {
    const cwd = createTempDirectory()
    const script = createCallHook(
      2,
      'writeFileSync',
      "emitEvent('out/a.example.com/mine.txt'); args[0] = 'no/such/directory'",
    )
    expect(await runCommand(cwd, 'schema', 'new.yaml', script)).toMatchObject({ status: 2 })
    expect(readOutput(cwd)).toMatchObject({ entries: ['a.example.com', 'a.example.com/mine.txt'] })
  })
})

describe('standard output that exceeds the file size limit', () => {
  const cwd = createTempDirectory({
    'crd.yaml': WIDGET_CRD,
    'valid.yaml': createWidgetYaml('a', 'size: 1'),
    'invalid.yaml': createWidgetYaml('a', 'size: 0'),
  })

  test.each([
    'validate valid.yaml --crds crd.yaml --print',
    'validate invalid.yaml --crds crd.yaml --format sarif',
    'diff crd.yaml crd.yaml --format json',
    'generate crd.yaml -o out --check',
    'docs --help',
  ])('fails %s', async (line) => {
    // bash counts the limit in KiB, so four more bytes can be written.
    writeFiles(cwd, { 'log.txt': '.'.repeat(1020) })
    const child = spawn('bash', ['-c', `ulimit -f 1; "$@" ${line} >>log.txt`, 'bash', process.execPath, CLI], { cwd })
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')])
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('cannot write the output: EFBIG') })
  })
})
