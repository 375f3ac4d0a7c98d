// Runs a copy of the CLI's bundle, which has no node_modules and its own code cache.
import { spawnSync } from 'node:child_process'
import { cpSync, globSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { beforeEach, expect, test } from 'vitest'
import { CLI, createTempDirectory } from '../support/cli.ts'

const directory = createTempDirectory({
  'package.json': '{ "type": "module" }',
  'service.yaml': 'apiVersion: v1\nkind: Service\nmetadata: { name: web }\nspec: { ports: [{ port: 80 }] }\n',
})
const cacheDirectory = join(directory, '.cache')
for (const name of ['cli', 'cli.js'])
  cpSync(join(dirname(CLI), name), join(directory, 'dist', name), { recursive: true })

beforeEach(() => rmSync(cacheDirectory, { recursive: true, force: true }))

function runCopy(...args: string[]) {
  const options = { cwd: directory, encoding: 'utf8', env: { ...process.env, NODE_DEBUG: 'crdkit' } } as const
  const { stdout, stderr } = spawnSync(process.execPath, ['dist/cli.js', ...args], options)
  return { stdout, chunks: [...stderr.matchAll(/load (.+)\.cjs/g)].map(([, name]) => name).sort() }
}

test('--help loads no implementation', () => {
  const { stdout, chunks } = runCopy('--help')
  expect(stdout).toContain('Usage: crdkit')
  expect(chunks.filter((name) => !/^(crdkit|program|rolldown)/.test(name))).toEqual([
    'commander',
    'validate-text-safe-text',
  ])
})

test('validate loads only the kind and the features that its input needs', () => {
  const { stdout, chunks } = runCopy('validate', 'service.yaml')
  expect(stdout).toBe('1 object checked: 1 valid, 0 invalid\n')
  expect(chunks.filter((name) => /^kubernetes-.*-[A-Z]/.test(name))).toEqual(['kubernetes-core-v1-Service'])
  expect(chunks.filter((name) => /^(re2js|client|generator|validate-render|runtime-apply)/.test(name))).toEqual([])
})

test('a valid entry of the code cache is kept, and a corrupt one is replaced', () => {
  const help = runCopy('--help')
  const [path] = globSync(join(cacheDirectory, '*/*'))
  const [entry, modifiedAt] = [readFileSync(path), statSync(path).mtimeMs]
  expect(runCopy('--help')).toEqual(help)
  expect(statSync(path).mtimeMs).toBe(modifiedAt)
  for (const corruptEntry of [Buffer.alloc(0), entry.subarray(0, 100), Buffer.from(entry).fill(0xff, 64, 256)]) {
    writeFileSync(path, corruptEntry)
    expect(runCopy('--help')).toEqual(help)
    expect(readFileSync(path).equals(corruptEntry)).toBe(false)
  }
})

test('an edit that keeps the length of a chunk takes effect', () => {
  runCopy('--help')
  for (const path of globSync(join(directory, 'dist/cli/{program,pack-*}.cjs')))
    writeFileSync(path, readFileSync(path, 'utf8').replace('Exit status', 'EXIT STATUS'))
  expect(runCopy('--help').stdout).toContain('EXIT STATUS')
})

test('runs if the code cache cannot be created', () => {
  writeFileSync(cacheDirectory, '')
  expect(runCopy('--help').stdout).toContain('Usage: crdkit')
})
