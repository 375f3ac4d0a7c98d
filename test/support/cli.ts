import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { listFilesRecursively } from './files.ts'

export { createTempDirectory, readFiles, writeFiles } from './files.ts'

const root = join(import.meta.dirname, '../..')

/** The path of the built CLI. */
export const CLI: string = join(root, 'packages/crdkit/dist/cli.js')

export interface RunOptions {
  readonly cwd: string
  readonly stdin?: string | Uint8Array
  readonly env?: Record<string, string>
}

export interface Run {
  readonly status: number | null
  readonly stdout: string
  readonly stderr: string
}

buildIfStale()

/** Runs the built CLI with `args` in a child process. */
export async function runCrdkit(args: readonly string[], { cwd, stdin = '', env }: RunOptions): Promise<Run> {
  const child = spawn(process.execPath, [CLI, ...args], { cwd, env: { ...process.env, ...env } })
  // A command that rejects its arguments exits without reading stdin.
  child.stdin.on('error', () => {}).end(stdin)
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  return { status, stdout, stderr }
}

/** `npm test` builds first. This is for running one test file after an edit. */
function buildIfStale(): void {
  const builtAt = statSync(CLI, { throwIfNoEntry: false })?.mtimeMs ?? 0
  const sources = readdirSync(join(root, 'packages')).flatMap((name) => {
    const directory = join(root, 'packages', name, 'src')
    return statSync(directory, { throwIfNoEntry: false }) ? listFilesRecursively(directory) : []
  })
  if (sources.some((path) => !path.endsWith('.test.ts') && statSync(path).mtimeMs > builtAt)) {
    spawnSync(process.execPath, [join(root, 'scripts/build.mjs'), '--js'], { stdio: 'inherit' })
  }
}
