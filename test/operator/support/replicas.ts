import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { buildSync } from 'esbuild'
import { createTempDirectory } from '../../support/files.ts'
import { CRDS } from './kinds.ts'

export interface JournalEntry {
  at: number
  identity: string
  call: 'reconcile' | 'finalized' | 'rejected foreign' | 'rejected taken'
  uid: string
}

/** Keeps `count` replica processes running, as a Deployment does: one that exits is replaced. */
export class Replicas {
  readonly processes = new Map<string, ChildProcess>()
  startCount = 0
  log = ''
  readonly #directory = createTempDirectory({ journal: '' })
  readonly #server: string
  #isClosing = false

  constructor(server: string, count: number) {
    this.#server = server
    // Bundled once, since each start would otherwise load all packages from source.
    buildSync({
      entryPoints: [join(import.meta.dirname, 'replica.ts')],
      outfile: join(this.#directory, 'replica.cjs'),
      tsconfig: join(import.meta.dirname, '../../../tsconfig.json'),
      platform: 'node',
      bundle: true,
      logLevel: 'error',
    })
    for (let index = 0; index < count; index++) this.#startReplica()
  }

  get journal(): JournalEntry[] {
    const lines = readFileSync(join(this.#directory, 'journal'), 'utf8').split('\n').slice(0, -1)
    return lines.map((line) => JSON.parse(line))
  }

  async close(): Promise<void> {
    this.#isClosing = true
    await Promise.all(Array.from(this.processes.values(), (child) => child.kill('SIGKILL') && once(child, 'exit')))
  }

  #startReplica(): void {
    const identity = `replica-${++this.startCount}`
    const child = spawn(process.execPath, ['replica.cjs', this.#server, identity, 'journal', CRDS], {
      cwd: this.#directory,
    })
    this.processes.set(identity, child)
    child.stderr.on('data', (text) => {
      this.log = `${this.log}${text}`.slice(-5000)
    })
    child.on('exit', () => {
      this.processes.delete(identity)
      if (!this.#isClosing) this.#startReplica()
    })
  }
}
