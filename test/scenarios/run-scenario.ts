import { spawnSync } from 'node:child_process'
import { cpSync, readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { root } from '../../scripts/workspace.mjs'
import { createTempDirectory } from '../support/files.ts'

const directory = import.meta.dirname

export const SCENARIOS = readdirSync(directory, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name)

/** Runs the scenario `name` in a new project that uses the packages installed in `modulesDirectory`. */
export function runScenario(name: string, modulesDirectory: string): void {
  const project = createTempDirectory({ 'package.json': '{"type": "module"}' })
  symlinkSync(modulesDirectory, join(project, 'node_modules'))
  const cwd = join(project, 'work')
  cpSync(join(directory, name), cwd, { recursive: true })
  const env = { ...process.env, CRDKIT_CACHE_DIR: join(project, 'cache') }
  const script = join(directory, 'run-steps.sh')
  const { status, stderr } = spawnSync('bash', [script, root], { cwd, env, encoding: 'utf8' })
  expect(status, stderr).toBe(0)
}
