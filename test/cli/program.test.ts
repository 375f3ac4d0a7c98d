import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { CLI, createTempDirectory, runCrdkit } from '../support/cli.ts'
import { createWidgetYaml, joinDocuments, WIDGET_CRD } from './fixtures.ts'

const cwd = createTempDirectory({
  'crd.yaml': WIDGET_CRD,
  'one.yaml': createWidgetYaml('a', 'size: 0'),
  'many.yaml': joinDocuments(...Array.from({ length: 2000 }, (_, index) => createWidgetYaml(`w${index}`, 'size: 0'))),
  'as-terminal.cjs': `for (const stream of [process.stdout, process.stderr]) {
    Object.assign(stream, { isTTY: true, columns: 80, hasColors: () => true })
  }`,
})

test.concurrent.each(['generate', 'validate', 'diff', 'docs', 'schema'])('%s has help with examples', async (name) => {
  const { status, stdout } = await runCrdkit([name, '--help'], { cwd })
  expect(status).toBe(0)
  expect(stdout).toMatch(new RegExp(`Examples:\n.*\n.*crdkit ${name}`))
})

test('--version prints the version of the package', async () => {
  const { version } = JSON.parse(readFileSync(join(dirname(CLI), '../package.json'), 'utf8'))
  expect(await runCrdkit(['--version'], { cwd })).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' })
})

test.concurrent.each([
  ['', /Usage: crdkit/],
  ['validat', /Did you mean validate/],
  ['validate', /no manifests to check/],
  ['validate one.yaml --format xml', /Allowed choices/],
  ['validate one.yaml --print --format sarif', /--print/],
  ['generate crd.yaml', /no output directory/],
  ['generate', /no input, and no config file/],
  ['generate crd.yaml -o crd.yaml', /cannot write .*not a directory/],
  ['--\u001b[2J', /unknown option '--\\u001b/],
])('the usage error %j exits with 2', async (line, message) => {
  const { status, stdout, stderr } = await runCrdkit(line.split(' ').filter(Boolean), { cwd })
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' })
  expect(stderr).toMatch(message)
  expect(stderr).not.toMatch(/^\s+at /m)
})

test('closing standard output early does not change the exit code', async () => {
  const child = spawn(process.execPath, [CLI, 'validate', 'many.yaml', '--crds', 'crd.yaml'], { cwd })
  child.stdout.destroy()
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')])
  expect({ status, stderr }).toEqual({ status: 1, stderr: '' })
})

test('output is coloured only on a terminal', async () => {
  const args = ['validate', 'one.yaml', '--crds', 'crd.yaml']
  const [terminal, pipe] = await Promise.all([
    runCrdkit(args, { cwd, env: { NODE_OPTIONS: '--require ./as-terminal.cjs' } }),
    runCrdkit(args, { cwd, env: { FORCE_COLOR: '1' } }),
  ])
  expect(terminal.stdout).toContain('\u001b[31m')
  expect(pipe.stdout + pipe.stderr).not.toContain('\u001b')
})
